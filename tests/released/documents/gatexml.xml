<?xml version='1.0' encoding='UTF-8'?>
<GateDocument version="3" scopegate.name="kiln">
<GateDocumentFeatures>
<Feature><Name className="java.lang.String">site</Name><Value className="java.lang.String">yard</Value></Feature>
<Feature><Name className="java.lang.String">scopegate.layers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="linked-hash-map"><entry><string>Sentence</string><linked-hash-map><entry><string>resource</string><string>sentence-splitter</string></entry><entry><string>rests_on</string><list></list></entry></linked-hash-map></entry><entry><string>Token</string><linked-hash-map><entry><string>resource</string><string>tokeniser</string></entry><entry><string>rests_on</string><list><string>Sentence</string></list></entry></linked-hash-map></entry><entry><string>MultiwordToken</string><linked-hash-map><entry><string>resource</string><string>tokeniser</string></entry><entry><string>rests_on</string><list><string>Sentence</string></list></entry></linked-hash-map></entry><entry><string>Token.upos</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.xpos</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.feats</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.head</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.deprel</string><linked-hash-map><entry><string>resource</string><string>parser</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string></list></entry></linked-hash-map></entry><entry><string>Token.lemma</string><linked-hash-map><entry><string>resource</string><string>lemmatiser</string></entry><entry><string>rests_on</string><list><string>Token</string><string>Token.upos</string><string>Token.xpos</string></list></entry></linked-hash-map></entry><entry><string>VerbGroup</string><linked-hash-map><entry><string>resource</string><string>verb-grouper</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Trigger</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Scope</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Event</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Event.label</string><linked-hash-map><entry><string>resource</string><string>factuality</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string></list></entry></linked-hash-map></entry><entry><string>Sentence.causal</string><linked-hash-map><entry><string>resource</string><string>causal-rule-tagger</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string><string>Trigger</string></list></entry></linked-hash-map></entry><entry><string>Sentence.causal_score</string><linked-hash-map><entry><string>resource</string><string>causal-rule-tagger</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string><string>Trigger</string></list></entry></linked-hash-map></entry><entry><string>Cause</string><linked-hash-map><entry><string>resource</string><string>causal-rule-tagger</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string><string>Trigger</string></list></entry></linked-hash-map></entry><entry><string>Effect</string><linked-hash-map><entry><string>resource</string><string>causal-rule-tagger</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string><string>Trigger</string></list></entry></linked-hash-map></entry><entry><string>Signal</string><linked-hash-map><entry><string>resource</string><string>causal-rule-tagger</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string><string>Trigger</string></list></entry></linked-hash-map></entry><entry><string>CausalRelation</string><linked-hash-map><entry><string>resource</string><string>causal-linker</string></entry><entry><string>rests_on</string><list><string>Sentence</string><string>Token</string><string>Token.upos</string><string>Token.xpos</string><string>Token.lemma</string><string>Token.feats</string><string>Token.head</string><string>Token.deprel</string><string>Cause</string><string>Effect</string></list></entry></linked-hash-map></entry></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</GateDocumentFeatures>
<TextWithNodes><Node id="0"/>The<Node id="3"/> <Node id="4"/>kiln<Node id="8"/> <Node id="9"/>🔥<Node id="11"/> <Node id="12"/>did<Node id="15"/> <Node id="16"/>not<Node id="19"/> <Node id="20"/>cool<Node id="24"/>.<Node id="25"/> <Node id="26"/>It<Node id="28"/> <Node id="29"/>may<Node id="32"/> <Node id="33"/>crack<Node id="38"/> <Node id="39"/>because<Node id="46"/> <Node id="47"/>the<Node id="50"/> <Node id="51"/>café<Node id="55"/>'s<Node id="57"/> <Node id="58"/>flue<Node id="62"/> <Node id="63"/>is<Node id="65"/> <Node id="66"/>blocked<Node id="73"/>.<Node id="74"/>
</TextWithNodes>
<AnnotationSet>
<Annotation Id="0" Type="Sentence" StartNode="0" EndNode="25">
<Feature><Name className="java.lang.String">causal</Name><Value className="java.lang.Boolean">false</Value></Feature>
<Feature><Name className="java.lang.String">causal_score</Name><Value className="java.lang.Double">0.0</Value></Feature>
</Annotation>
<Annotation Id="1" Type="Sentence" StartNode="26" EndNode="74">
<Feature><Name className="java.lang.String">causal</Name><Value className="java.lang.Boolean">true</Value></Feature>
<Feature><Name className="java.lang.String">causal_score</Name><Value className="java.lang.Double">0.9</Value></Feature>
</Annotation>
<Annotation Id="2" Type="Token" StartNode="0" EndNode="3">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">DET</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">DT</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Definite=Def|PronType=Art</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">3</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">det</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">the</Value></Feature>
</Annotation>
<Annotation Id="3" Type="Token" StartNode="4" EndNode="8">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">7</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">nsubj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">kiln</Value></Feature>
</Annotation>
<Annotation Id="4" Type="Token" StartNode="9" EndNode="11">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NUM</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">CD</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">NumForm=Digit|NumType=Card</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">3</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">flat</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">🔥</Value></Feature>
</Annotation>
<Annotation Id="5" Type="Token" StartNode="12" EndNode="15">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">AUX</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VBD</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">7</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">aux</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">do</Value></Feature>
</Annotation>
<Annotation Id="6" Type="Token" StartNode="16" EndNode="19">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PART</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">RB</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Polarity=Neg</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">7</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">advmod</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">not</Value></Feature>
</Annotation>
<Annotation Id="7" Type="Token" StartNode="20" EndNode="24" scopegate.nulls="head;">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">VERB</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VB</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">VerbForm=Inf</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">root</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">cool</Value></Feature>
</Annotation>
<Annotation Id="8" Type="Token" StartNode="24" EndNode="25">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PUNCT</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">.</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">7</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">punct</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">.</Value></Feature>
</Annotation>
<Annotation Id="9" Type="Token" StartNode="26" EndNode="28">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PRON</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">PRP</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">nsubj</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">it</Value></Feature>
</Annotation>
<Annotation Id="10" Type="Token" StartNode="29" EndNode="32">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">AUX</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">MD</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">VerbForm=Fin</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">aux</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">may</Value></Feature>
</Annotation>
<Annotation Id="11" Type="Token" StartNode="33" EndNode="38" scopegate.nulls="head;">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">VERB</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VB</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">VerbForm=Inf</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">root</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">crack</Value></Feature>
</Annotation>
<Annotation Id="12" Type="Token" StartNode="39" EndNode="46">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">SCONJ</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">IN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">18</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">mark</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">because</Value></Feature>
</Annotation>
<Annotation Id="13" Type="Token" StartNode="47" EndNode="50">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">DET</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">DT</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Definite=Def|PronType=Art</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">14</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">det</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">the</Value></Feature>
</Annotation>
<Annotation Id="14" Type="Token" StartNode="51" EndNode="55">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">16</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">nmod:poss</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">café</Value></Feature>
</Annotation>
<Annotation Id="15" Type="Token" StartNode="55" EndNode="57">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PART</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">POS</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">14</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">case</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">'s</Value></Feature>
</Annotation>
<Annotation Id="16" Type="Token" StartNode="58" EndNode="62">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">NOUN</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">NN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Number=Sing</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">18</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">nsubj:pass</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">flue</Value></Feature>
</Annotation>
<Annotation Id="17" Type="Token" StartNode="63" EndNode="65">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">AUX</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VBZ</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">18</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">aux:pass</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">be</Value></Feature>
</Annotation>
<Annotation Id="18" Type="Token" StartNode="66" EndNode="73">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">VERB</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">VBN</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String">Tense=Past|VerbForm=Part|Voice=Pass</Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">advcl</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">block</Value></Feature>
</Annotation>
<Annotation Id="19" Type="Token" StartNode="73" EndNode="74">
<Feature><Name className="java.lang.String">upos</Name><Value className="java.lang.String">PUNCT</Value></Feature>
<Feature><Name className="java.lang.String">xpos</Name><Value className="java.lang.String">.</Value></Feature>
<Feature><Name className="java.lang.String">feats</Name><Value className="java.lang.String"></Value></Feature>
<Feature><Name className="java.lang.String">head</Name><Value className="java.lang.Integer">11</Value></Feature>
<Feature><Name className="java.lang.String">deprel</Name><Value className="java.lang.String">punct</Value></Feature>
<Feature><Name className="java.lang.String">lemma</Name><Value className="java.lang.String">.</Value></Feature>
</Annotation>
<Annotation Id="20" Type="MultiwordToken" StartNode="51" EndNode="57">
</Annotation>
<Annotation Id="21" Type="VerbGroup" StartNode="12" EndNode="24">
<Feature><Name className="java.lang.String">tense</Name><Value className="java.lang.String">past</Value></Feature>
<Feature><Name className="java.lang.String">aspect</Name><Value className="java.lang.String">simple</Value></Feature>
<Feature><Name className="java.lang.String">voice</Name><Value className="java.lang.String">active</Value></Feature>
<Feature><Name className="java.lang.String">finite</Name><Value className="java.lang.Boolean">true</Value></Feature>
</Annotation>
<Annotation Id="22" Type="VerbGroup" StartNode="29" EndNode="38">
<Feature><Name className="java.lang.String">tense</Name><Value className="java.lang.String">none</Value></Feature>
<Feature><Name className="java.lang.String">aspect</Name><Value className="java.lang.String">simple</Value></Feature>
<Feature><Name className="java.lang.String">voice</Name><Value className="java.lang.String">active</Value></Feature>
<Feature><Name className="java.lang.String">finite</Name><Value className="java.lang.Boolean">true</Value></Feature>
</Annotation>
<Annotation Id="23" Type="VerbGroup" StartNode="63" EndNode="73">
<Feature><Name className="java.lang.String">tense</Name><Value className="java.lang.String">present</Value></Feature>
<Feature><Name className="java.lang.String">aspect</Name><Value className="java.lang.String">simple</Value></Feature>
<Feature><Name className="java.lang.String">voice</Name><Value className="java.lang.String">passive</Value></Feature>
<Feature><Name className="java.lang.String">finite</Name><Value className="java.lang.Boolean">true</Value></Feature>
</Annotation>
<Annotation Id="24" Type="Trigger" StartNode="16" EndNode="19">
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">negation</Value></Feature>
<Feature><Name className="java.lang.String">kind</Name><Value className="java.lang.String">negator</Value></Feature>
<Feature><Name className="java.lang.String">list</Name><Value className="java.lang.String">operators</Value></Feature>
</Annotation>
<Annotation Id="25" Type="Scope" StartNode="0" EndNode="24">
<Feature><Name className="java.lang.String">trigger</Name><Value className="java.lang.Integer">24</Value></Feature>
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">negation</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String">negator</Value></Feature>
<Feature><Name className="java.lang.String">segments</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><list><int>0</int><int>14</int></list><list><int>19</int><int>23</int></list></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="26" Type="Event" StartNode="20" EndNode="24">
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NEG</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><int>24</int></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><linked-hash-map><entry><string>trigger</string><int>24</int></entry><entry><string>rule</string><string>negator</string></entry><entry><string>path</string><string>cool -advmod-&gt; not</string></entry><entry><string>effect</string><string>negated</string></entry></linked-hash-map></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="27" Type="Trigger" StartNode="66" EndNode="73">
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">negation</Value></Feature>
<Feature><Name className="java.lang.String">kind</Name><Value className="java.lang.String">prevention</Value></Feature>
<Feature><Name className="java.lang.String">list</Name><Value className="java.lang.String">verbs</Value></Feature>
</Annotation>
<Annotation Id="28" Type="Scope" StartNode="47" EndNode="62">
<Feature><Name className="java.lang.String">trigger</Name><Value className="java.lang.Integer">27</Value></Feature>
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">negation</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String">prevention</Value></Feature>
</Annotation>
<Annotation Id="29" Type="Trigger" StartNode="29" EndNode="32">
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">modality</Value></Feature>
<Feature><Name className="java.lang.String">kind</Name><Value className="java.lang.String">epistemic</Value></Feature>
<Feature><Name className="java.lang.String">list</Name><Value className="java.lang.String">operators</Value></Feature>
</Annotation>
<Annotation Id="30" Type="Scope" StartNode="26" EndNode="38">
<Feature><Name className="java.lang.String">trigger</Name><Value className="java.lang.Integer">29</Value></Feature>
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">modality</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String">epistemic</Value></Feature>
<Feature><Name className="java.lang.String">segments</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><list><int>25</int><int>27</int></list><list><int>32</int><int>37</int></list></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="31" Type="Event" StartNode="33" EndNode="38">
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">MOD</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><int>29</int></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><linked-hash-map><entry><string>trigger</string><int>29</int></entry><entry><string>rule</string><string>epistemic</string></entry><entry><string>path</string><string>crack -aux-&gt; may</string></entry><entry><string>effect</string><string>possible, not certain</string></entry></linked-hash-map></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="32" Type="Event" StartNode="66" EndNode="73">
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">NONE</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
<Annotation Id="33" Type="Trigger" StartNode="39" EndNode="46">
<Feature><Name className="java.lang.String">phenomenon</Name><Value className="java.lang.String">causality</Value></Feature>
<Feature><Name className="java.lang.String">kind</Name><Value className="java.lang.String">reason</Value></Feature>
<Feature><Name className="java.lang.String">list</Name><Value className="java.lang.String">causality</Value></Feature>
</Annotation>
<Annotation Id="34" Type="Cause" StartNode="47" EndNode="73">
<Feature><Name className="java.lang.String">relation</Name><Value className="java.lang.Integer">0</Value></Feature>
<Feature><Name className="java.lang.String">score</Name><Value className="java.lang.Double">0.9</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String">reason</Value></Feature>
<Feature><Name className="java.lang.String">sense</Name><Value className="java.lang.String">cause</Value></Feature>
</Annotation>
<Annotation Id="35" Type="Effect" StartNode="26" EndNode="38">
<Feature><Name className="java.lang.String">relation</Name><Value className="java.lang.Integer">0</Value></Feature>
<Feature><Name className="java.lang.String">score</Name><Value className="java.lang.Double">0.9</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String">reason</Value></Feature>
<Feature><Name className="java.lang.String">sense</Name><Value className="java.lang.String">cause</Value></Feature>
</Annotation>
<Annotation Id="36" Type="Signal" StartNode="39" EndNode="46">
<Feature><Name className="java.lang.String">relation</Name><Value className="java.lang.Integer">0</Value></Feature>
<Feature><Name className="java.lang.String">score</Name><Value className="java.lang.Double">0.9</Value></Feature>
<Feature><Name className="java.lang.String">rule</Name><Value className="java.lang.String">reason</Value></Feature>
<Feature><Name className="java.lang.String">sense</Name><Value className="java.lang.String">cause</Value></Feature>
</Annotation>
<Annotation Id="37" Type="CausalRelation" StartNode="26" EndNode="73">
<Feature><Name className="java.lang.String">relation</Name><Value className="java.lang.Integer">0</Value></Feature>
<Feature><Name className="java.lang.String">sense</Name><Value className="java.lang.String">cause</Value></Feature>
<Feature><Name className="java.lang.String">label</Name><Value className="java.lang.String">MOD</Value></Feature>
<Feature><Name className="java.lang.String">triggers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><int>29</int></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
<Feature><Name className="java.lang.String">explanation</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><linked-hash-map><entry><string>trigger</string><int>29</int></entry><entry><string>rule</string><string>epistemic</string></entry><entry><string>path</string><string>crack -aux-&gt; may</string></entry><entry><string>effect</string><string>possible, not certain</string></entry></linked-hash-map></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
</AnnotationSet>
<AnnotationSet Name="Key">
<Annotation Id="0" Type="Note" StartNode="4" EndNode="8">
<Feature><Name className="java.lang.String">by</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="list"><string>a</string><int>1</int></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</Annotation>
</AnnotationSet>
</GateDocument>
