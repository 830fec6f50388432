<pipeline name="starsem" description="Negation cues, scopes and events as the *SEM 2012 shared task marks them">
  <include config="syntax"/>
  <resource type="gazetteer" id="triggers">
    <list>starsem</list>
    <list>negation-affixal</list>
  </resource>
  <resource type="scope-detector" rules="starsem"/>
</pipeline>
