<pipeline name="clinical" description="default with a clinical lexicon, then sections, and what is asserted of each Concept">
  <!-- Sections come first, as no cue reaches across their edges. -->
  <resource type="sections"/>
  <include config="default"/>
  <set>factuality.lexicon+=clinical</set>
  <resource type="assertion"/>
</pipeline>
