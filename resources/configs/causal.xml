<pipeline name="causal" description="default, then causal sentences and relations by the shipped model">
  <include config="default"/>
  <resource type="causal-model"/>
  <resource type="causal-linker"/>
</pipeline>
