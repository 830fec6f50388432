<pipeline name="causal-rules" description="default, then causal relations by a signal gazetteer and dependency rules">
  <include config="default"/>
  <resource type="gazetteer" id="causal-signals">
    <list>causality</list>
  </resource>
  <resource type="causal-rule-tagger"/>
  <resource type="causal-linker"/>
</pipeline>
