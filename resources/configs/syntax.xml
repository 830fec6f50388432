<pipeline name="syntax" description="Sentences, tokens, tags, the dependency parse, lemmas and verb groups">
  <resource type="sentence-splitter"/>
  <resource type="tokeniser"/>
  <resource type="parser"/>
  <resource type="lemmatiser"/>
  <resource type="verb-grouper"/>
</pipeline>
