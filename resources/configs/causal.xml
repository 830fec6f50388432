<pipeline name="causal" description="default, then causal relations in text of any genre by the shipped network">
  <include config="default"/>
  <resource type="causal-model"/>
  <!-- The network reads one sentence at a time. Rules add "The dam broke. As a result, ...", and settle "not because A but because B". -->
  <resource type="gazetteer" id="causal-signals">
    <list>causality</list>
  </resource>
  <resource type="causal-rule-tagger" min-score="0.8" beside-model="true"/>
  <resource type="causal-linker"/>
</pipeline>
