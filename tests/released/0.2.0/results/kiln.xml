<?xml version='1.0' encoding='UTF-8'?>
<GateDocument version="3" scopegate.name="kiln">
<GateDocumentFeatures>
<Feature><Name className="java.lang.String">scopegate.layers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="linked-hash-map"><entry><string>Sentence</string><linked-hash-map><entry><string>resource</string><string>sentence-splitter</string></entry><entry><string>rests_on</string><list></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>sentence-splitter</string></entry><entry><string>features</string><string></string></entry><entry><string>marks</string><string>EAAAAEO/pqM=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</GateDocumentFeatures>
<TextWithNodes><Node id="0"/>The kiln is hot.<Node id="16"/></TextWithNodes>
<AnnotationSet>
<Annotation Id="0" Type="Sentence" StartNode="0" EndNode="16">
</Annotation>
</AnnotationSet>
</GateDocument>
