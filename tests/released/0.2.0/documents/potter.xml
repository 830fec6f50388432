<?xml version='1.0' encoding='UTF-8'?>
<GateDocument version="3" scopegate.name="potter">
<GateDocumentFeatures>
<Feature><Name className="java.lang.String">scopegate.layers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="linked-hash-map"><entry><string>Sentence</string><linked-hash-map><entry><string>resource</string><string>sentence-splitter</string></entry><entry><string>rests_on</string><list></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>sentence-splitter</string></entry><entry><string>features</string><string></string></entry><entry><string>marks</string><string>FAAAAPZTAACo1wAAgCsBAEO/pqNDv6ajQ7+mo0O/pqM=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Token</string><linked-hash-map><entry><string>resource</string><string>tokeniser</string></entry><entry><string>rests_on</string><list><string>Sentence</string></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>tokeniser</string></entry><entry><string>features</string><string>deprel	feats	head	lemma	upos	xpos</string></entry><entry><string>marks</string><string>AwAAAPsPAAD0HwAA5zMAAOY7AADbSwAA2VMAANFjAADHcwAAxnsAALqPAAC0mwAAtqcAAJnPAACX1wAAkOcAAIb7AAB9DwEAbyMBAHMrAQBZTwEAWFcBAE9rAQBBfwEAPbtrYQlw1Bq7i4BCToK5xaQoYraDp2nObDkalamhqO9MR6GZuM6qcDSTA9cAZH02qOhBwqEmYm13hBbA+wDSoKKswdoB+vaMXqcRF4anwp8shp++E8b7rfYn5AfMs9ML</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>MultiwordToken</string><linked-hash-map><entry><string>resource</string><string>tokeniser</string></entry><entry><string>rests_on</string><list><string>Sentence</string></list></entry><entry><string>made</string><list></list></entry></linked-hash-map></entry><entry><string>Token.upos</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.xpos</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.feats</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.head</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.deprel</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.lemma</string><linked-hash-map><entry><string>resource</string><string>lemmatiser</string></entry><entry><string>rests_on</string><list><string>Token</string><string>Token.upos</string><string>Token.xpos</string></list></entry></linked-hash-map></entry><entry><string>VerbGroup</string><linked-hash-map><entry><string>resource</string><string>verb-grouper</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>verb-grouper</string></entry><entry><string>features</string><string>aspect	finite	tense	voice</string></entry><entry><string>marks</string><string>+w8AANFjAACQ5wAA5ntqkU8WlrXme2qR</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Trigger</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>factuality</string></entry><entry><string>features</string><string>kind	list	phenomenon</string></entry><entry><string>marks</string><string>9h8AACAJAAM=</string></entry></linked-hash-map><linked-hash-map><entry><string>by</string><string>assertion context.xml cues.xml	assertion in surgery</string></entry><entry><string>features</string><string>kind	list	phenomenon</string></entry><entry><string>marks</string><string>yI8AADYzE9M=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Scope</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>factuality</string></entry><entry><string>features</string><string>phenomenon	rule	segments	trigger</string></entry><entry><string>marks</string><string>EwAAAEh1a1o=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Event</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>factuality</string></entry><entry><string>features</string><string>explanation	label	triggers</string></entry><entry><string>marks</string><string>+w8AANFjAACQ5wAAvtQpOYsbT5iLG0+Y</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Event.label</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Section</string><linked-hash-map><entry><string>resource</string><string>sections</string></entry><entry><string>rests_on</string><list></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>sections</string></entry><entry><string>features</string><string>category	title</string></entry><entry><string>marks</string><string>gCsBAP2j4+s=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Concept</string><linked-hash-map><entry><string>resource</string><string>terms</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>terms</string></entry><entry><string>features</string><string>code	experiencer	explanation	label	negated	temporality	term	triggers</string></entry><entry><string>marks</string><string>5jsAAMZ7AABeVwEAAmXVqpNm4iAXFjMj</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Concept.term</string><linked-hash-map><entry><string>resource</string><string>terms</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Concept.label</string><linked-hash-map><entry><string>resource</string><string>assertion</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Concept.negated</string><linked-hash-map><entry><string>resource</string><string>assertion</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Concept.temporality</string><linked-hash-map><entry><string>resource</string><string>assertion</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Concept.experiencer</string><linked-hash-map><entry><string>resource</string><string>assertion</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Concept.triggers</string><linked-hash-map><entry><string>resource</string><string>assertion</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Concept.explanation</string><linked-hash-map><entry><string>resource</string><string>assertion</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Lookup</string><linked-hash-map><entry><string>resource</string><string>gate-gazetteer</string></entry><entry><string>rests_on</string><list></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>gate-gazetteer</string></entry><entry><string>features</string><string>majorType	minorType</string></entry><entry><string>marks</string><string>jPsAAOZHE4I=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Salve</string><linked-hash-map><entry><string>resource</string><string>jape</string></entry><entry><string>rests_on</string><list></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>jape salves.jape	jape in surgery</string></entry><entry><string>features</string><string>kind</string></entry><entry><string>marks</string><string>jPsAAIWv6KI=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry><entry><string>Use</string><linked-hash-map><entry><string>resource</string><string>dependency-rules</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>dependency-rules use.xml	dependency-rules in surgery</string></entry><entry><string>features</string><string>verb</string></entry><entry><string>marks</string><string>fQ8BAJX0lb8=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</GateDocumentFeatures>
<TextWithNodes><Node id="0"/>She<Node id="3"/> <Node id="4"/>has<Node id="7"/> <Node id="8"/>nary<Node id="12"/> <Node id="13"/>a<Node id="14"/> <Node id="15"/>rash<Node id="19"/>.<Node id="20"/> <Node id="21"/>She<Node id="24"/> <Node id="25"/>had<Node id="28"/> <Node id="29"/>a<Node id="30"/> <Node id="31"/>burn<Node id="35"/> <Node id="36"/>as<Node id="38"/> <Node id="39"/>an<Node id="41"/> <Node id="42"/>apprentice<Node id="52"/>.<Node id="53"/> <Node id="54"/>She<Node id="57"/> <Node id="58"/>uses<Node id="62"/> <Node id="63"/>zinc<Node id="67"/> <Node id="68"/>paste<Node id="73"/>.<Node id="74"/>
<Node id="75"/>Household<Node id="84"/>:<Node id="85"/> <Node id="86"/>sore<Node id="90"/> <Node id="91"/>wrist<Node id="96"/>.<Node id="97"/>
</TextWithNodes>
<AnnotationSet>
<Annotation Id="0" Type="Sentence" StartNode="0" EndNode="20">
</Annotation>
<Annotation Id="1" Type="Sentence" StartNode="21" EndNode="53">
</Annotation>
<Annotation Id="2" Type="Sentence" StartNode="54" EndNode="74">
</Annotation>
<Annotation Id="3" Type="Sentence" StartNode="75" EndNode="97">
</Annotation>
<Annotation Id="4" Type="Token" StartNode="0" EndNode="3">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PRON</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">PRP</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">5</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">nsubj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">she</Value></Feature>
</Annotation>
<Annotation Id="5" Type="Token" StartNode="4" EndNode="7" scopegate.nulls="head;">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">VERB</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VBZ</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">root</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">have</Value></Feature>
</Annotation>
<Annotation Id="6" Type="Token" StartNode="8" EndNode="12">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">ADJ</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">JJ</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Degree=Pos</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">5</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">obj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">nary</Value></Feature>
</Annotation>
<Annotation Id="7" Type="Token" StartNode="13" EndNode="14">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">DET</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">DT</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Definite=Ind|PronType=Art</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">8</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">det</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">a</Value></Feature>
</Annotation>
<Annotation Id="8" Type="Token" StartNode="15" EndNode="19">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">5</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">obj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">rash</Value></Feature>
</Annotation>
<Annotation Id="9" Type="Token" StartNode="19" EndNode="20">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PUNCT</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">.</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">5</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">punct</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">.</Value></Feature>
</Annotation>
<Annotation Id="10" Type="Token" StartNode="21" EndNode="24">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PRON</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">PRP</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">nsubj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">she</Value></Feature>
</Annotation>
<Annotation Id="11" Type="Token" StartNode="25" EndNode="28" scopegate.nulls="head;">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">VERB</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VBD</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">root</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">have</Value></Feature>
</Annotation>
<Annotation Id="12" Type="Token" StartNode="29" EndNode="30">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">DET</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">DT</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Definite=Ind|PronType=Art</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">13</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">det</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">a</Value></Feature>
</Annotation>
<Annotation Id="13" Type="Token" StartNode="31" EndNode="35">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">obj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">burn</Value></Feature>
</Annotation>
<Annotation Id="14" Type="Token" StartNode="36" EndNode="38">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">ADP</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">IN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">16</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">case</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">as</Value></Feature>
</Annotation>
<Annotation Id="15" Type="Token" StartNode="39" EndNode="41">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">DET</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">DT</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Definite=Ind|PronType=Art</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">16</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">det</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">a</Value></Feature>
</Annotation>
<Annotation Id="16" Type="Token" StartNode="42" EndNode="52">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">obl</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">apprentice</Value></Feature>
</Annotation>
<Annotation Id="17" Type="Token" StartNode="52" EndNode="53">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PUNCT</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">.</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">punct</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">.</Value></Feature>
</Annotation>
<Annotation Id="18" Type="Token" StartNode="54" EndNode="57">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PRON</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">PRP</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">19</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">nsubj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">she</Value></Feature>
</Annotation>
<Annotation Id="19" Type="Token" StartNode="58" EndNode="62" scopegate.nulls="head;">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">VERB</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VBZ</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">root</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">use</Value></Feature>
</Annotation>
<Annotation Id="20" Type="Token" StartNode="63" EndNode="67">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">21</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">compound</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">zinc</Value></Feature>
</Annotation>
<Annotation Id="21" Type="Token" StartNode="68" EndNode="73">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">19</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">obj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">paste</Value></Feature>
</Annotation>
<Annotation Id="22" Type="Token" StartNode="73" EndNode="74">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PUNCT</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">.</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">19</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">punct</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">.</Value></Feature>
</Annotation>
<Annotation Id="23" Type="Token" StartNode="75" EndNode="84" scopegate.nulls="head;">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">root</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">household</Value></Feature>
</Annotation>
<Annotation Id="24" Type="Token" StartNode="84" EndNode="85">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PUNCT</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">:</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">26</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">punct</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">:</Value></Feature>
</Annotation>
<Annotation Id="25" Type="Token" StartNode="86" EndNode="90">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">ADJ</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">JJ</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Degree=Pos</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">26</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">amod</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">sore</Value></Feature>
</Annotation>
<Annotation Id="26" Type="Token" StartNode="91" EndNode="96">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">23</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">appos</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">wrist</Value></Feature>
</Annotation>
<Annotation Id="27" Type="Token" StartNode="96" EndNode="97">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PUNCT</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">.</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">23</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">punct</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">.</Value></Feature>
</Annotation>
<Annotation Id="28" Type="VerbGroup" StartNode="4" EndNode="7">
<Feature><Name className="java.lang.String">tense</Name><Value className="java.lang.String">present</Value></Feature>
<Feature><Name className="java.lang.String">aspect</Name><Value className="java.lang.String">simple</Value></Feature>
<Feature><Name className="java.lang.String">voice</Name><Value className="java.lang.String">active</Value></Feature>
<Feature><Name className="java.lang.String">finite</Name><Value className="java.lang.Boolean">true</Value></Feature>
</Annotation>
<Annotation Id="29" Type="VerbGroup" StartNode="25" EndNode="28">
<Feature><Name className="java.lang.String">tense</Name><Value className="java.lang.String">past</Value></Feature>
<Feature><Name className="java.lang.String">aspect</Name><Value className="java.lang.String">simple</Value></Feature>
<Feature><Name className="java.lang.String">voice</Name><Value className="java.lang.String">active</Value></Feature>
<Feature><Name className="java.lang.String">finite</Name><Value className="java.lang.Boolean">true</Value></Feature>
</Annotation>
<Annotation Id="30" Type="VerbGroup" StartNode="58" EndNode="62">
<Feature><Name className="java.lang.String">tense</Name><Value className="java.lang.String">present</Value></Feature>
<Feature><Name className="java.lang.String">aspect</Name><Value className="java.lang.String">simple</Value></Feature>
<Feature><Name className="java.lang.String">voice</Name><Value className="java.lang.String">active</Value></Feature>
<Feature><Name className="java.lang.String">finite</Name><Value className="java.lang.Boolean">true</Value></Feature>
</Annotation>
<Annotation Id="31" Type="Trigger" StartNode="8" EndNode="14">
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">negation</Value></Feature>
<Feature><Name className="java.lang.String">kind</Name><Value className="java.lang.String">explicit</Value></Feature>
<Feature><Name className="java.lang.String">list</Name><Value className="java.lang.String">triggers</Value></Feature>
</Annotation>
<Annotation Id="32" Type="Scope" StartNode="0" EndNode="19">
<Feature><Name className="java.lang.String">trigger</Name><Value className="java.lang.Integer">31</Value></Feature>
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">negation</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String">negator</Value></Feature>
<Feature><Name className="java.lang.String">segments</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><list><int>0</int><int>7</int></list><list><int>15</int><int>19</int></list></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="33" Type="Event" StartNode="4" EndNode="7">
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NEG</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><int>31</int></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><linked-hash-map><entry><string>trigger</string><int>31</int></entry><entry><string>rule</string><string>negator</string></entry><entry><string>path</string><string>has -obj-&gt; rash -det-&gt; a</string></entry><entry><string>effect</string><string>negated</string></entry></linked-hash-map></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="34" Type="Event" StartNode="25" EndNode="28">
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NONE</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="35" Type="Event" StartNode="58" EndNode="62">
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NONE</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="36" Type="Section" StartNode="75" EndNode="97">
<Feature><Name className="java.lang.String">category</Name><Value className="java.lang.String">family-history</Value></Feature>
<Feature><Name className="java.lang.String">title</Name><Value className="java.lang.String">Household</Value></Feature>
</Annotation>
<Annotation Id="37" Type="Concept" StartNode="15" EndNode="19">
<Feature><Name className="java.lang.String">term</Name><Value className="java.lang.String">rash</Value></Feature>
<Feature><Name className="java.lang.String">code</Name><Value className="java.lang.String">R21</Value></Feature>
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NEG</Value></Feature>
<Feature><Name className="java.lang.String">negated</Name><Value className="java.lang.Boolean">true</Value></Feature>
<Feature><Name className="java.lang.String">temporality</Name><Value className="java.lang.String">recent</Value></Feature>
<Feature><Name className="java.lang.String">experiencer</Name><Value className="java.lang.String">patient</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><int>31</int></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><linked-hash-map><entry><string>trigger</string><int>31</int></entry><entry><string>rule</string><string>negator</string></entry><entry><string>path</string><string>rash -det-&gt; a</string></entry><entry><string>effect</string><string>negated</string></entry></linked-hash-map></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="38" Type="Concept" StartNode="31" EndNode="35">
<Feature><Name className="java.lang.String">term</Name><Value className="java.lang.String">burn</Value></Feature>
<Feature><Name className="java.lang.String">code</Name><Value className="java.lang.String">T30</Value></Feature>
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NONE</Value></Feature>
<Feature><Name className="java.lang.String">negated</Name><Value className="java.lang.Boolean">false</Value></Feature>
<Feature><Name className="java.lang.String">temporality</Name><Value className="java.lang.String">historical</Value></Feature>
<Feature><Name className="java.lang.String">experiencer</Name><Value className="java.lang.String">patient</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><int>40</int></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><linked-hash-map><entry><string>trigger</string><int>40</int></entry><entry><string>rule</string><string>historical</string></entry><entry><string>path</string><string>burn ... as</string></entry><entry><string>effect</string><string>historical: in the past, or of long standing</string></entry></linked-hash-map></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="39" Type="Concept" StartNode="86" EndNode="96">
<Feature><Name className="java.lang.String">term</Name><Value className="java.lang.String">sore wrist</Value></Feature>
<Feature><Name className="java.lang.String">code</Name><Value className="java.lang.String">M25</Value></Feature>
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NONE</Value></Feature>
<Feature><Name className="java.lang.String">negated</Name><Value className="java.lang.Boolean">false</Value></Feature>
<Feature><Name className="java.lang.String">temporality</Name><Value className="java.lang.String">historical</Value></Feature>
<Feature><Name className="java.lang.String">experiencer</Name><Value className="java.lang.String">other</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><linked-hash-map><entry><string>trigger</string><null/></entry><entry><string>rule</string><string>family-history</string></entry><entry><string>path</string><string>under Household</string></entry><entry><string>effect</string><string>historical: in the past, or of long standing</string></entry></linked-hash-map><linked-hash-map><entry><string>trigger</string><null/></entry><entry><string>rule</string><string>family-history</string></entry><entry><string>path</string><string>under Household</string></entry><entry><string>effect</string><string>said of some other person</string></entry></linked-hash-map></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="40" Type="Trigger" StartNode="36" EndNode="52">
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">temporality</Value></Feature>
<Feature><Name className="java.lang.String">kind</Name><Value className="java.lang.String">historical</Value></Feature>
<Feature><Name className="java.lang.String">list</Name><Value className="java.lang.String">cues</Value></Feature>
</Annotation>
<Annotation Id="41" Type="Lookup" StartNode="63" EndNode="73">
<Feature><Name className="java.lang.String">majorType</Name><Value className="java.lang.String">drug</Value></Feature>
<Feature><Name className="java.lang.String">minorType</Name><Value className="java.lang.String">salve</Value></Feature>
</Annotation>
<Annotation Id="42" Type="Salve" StartNode="63" EndNode="73">
<Feature><Name className="java.lang.String">kind</Name><Value className="java.lang.String">salve</Value></Feature>
</Annotation>
<Annotation Id="43" Type="Use" StartNode="68" EndNode="73">
<Feature><Name className="java.lang.String">verb</Name><Value className="java.lang.String">use</Value></Feature>
</Annotation>
</AnnotationSet>
</GateDocument>
