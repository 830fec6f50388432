<pipeline name="bioscope" description="The cues and scopes of negation and speculation as BioScope marks them">
  <include config="syntax"/>
  <resource type="gazetteer" id="triggers">
    <list>bioscope</list>
  </resource>
  <resource type="scope-detector" rules="bioscope"/>
</pipeline>
