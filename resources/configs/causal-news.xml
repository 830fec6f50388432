<pipeline name="causal-news" description="default, then causal relations between events, as the Causal News Corpus marks them">
  <include config="default"/>
  <resource type="causal-model" model="en-cnc" threshold="0.2"/>
  <resource type="causal-linker"/>
</pipeline>
