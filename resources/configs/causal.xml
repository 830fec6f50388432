<pipeline name="causal" description="default, then causal sentences and relations by the shipped model, the surest rules, and a judge of the others">
  <include config="default"/>
  <resource type="causal-model"/>
  <!-- The model's corpus wants events as arguments, so it passes over "smoking causes cancer". The rules do not. -->
  <resource type="gazetteer" id="causal-signals">
    <list>causality</list>
  </resource>
  <resource type="causal-rule-tagger" min-score="0.8" judge="english"/>
  <resource type="causal-linker"/>
</pipeline>
