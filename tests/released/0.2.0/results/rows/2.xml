<?xml version='1.0' encoding='UTF-8'?>
<GateDocument version="3" scopegate.name="rows#2">
<GateDocumentFeatures>
<Feature><Name className="java.lang.String">scopegate.layers</Name><Value className="gate.corpora.ObjectWrapper"><![CDATA[<?xml version='1.1'?><gate.corpora.ObjectWrapper><value class="linked-hash-map"><entry><string>Sentence</string><linked-hash-map><entry><string>resource</string><string>sentence-splitter</string></entry><entry><string>rests_on</string><list></list></entry><entry><string>made</string><list><linked-hash-map><entry><string>by</string><string>sentence-splitter</string></entry><entry><string>features</string><string></string></entry><entry><string>marks</string><string>CwAAAEO/pqM=</string></entry></linked-hash-map></list></entry></linked-hash-map></entry></value></gate.corpora.ObjectWrapper>]]></Value></Feature>
</GateDocumentFeatures>
<TextWithNodes><Node id="0"/>Slip flows.<Node id="11"/></TextWithNodes>
<AnnotationSet>
<Annotation Id="0" Type="Sentence" StartNode="0" EndNode="11">
</Annotation>
</AnnotationSet>
</GateDocument>
