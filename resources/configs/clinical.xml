<pipeline name="clinical" description="default with a clinical lexicon, then sections, and what is asserted of each Concept">
  <include config="default"/>
  <set>factuality.lexicon+=clinical</set>
  <resource type="sections"/>
  <resource type="assertion"/>
</pipeline>
