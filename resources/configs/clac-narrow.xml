<pipeline name="clac-narrow" description="The CLaC system's narrow run: only an event directly related to a trigger is labelled">
  <include config="syntax"/>
  <resource type="gazetteer" id="triggers">
    <list>negation-explicit</list>
    <list>negation-implicit</list>
    <list>negation-affixal</list>
    <list>modality</list>
  </resource>
  <resource type="structural-triggers"/>
  <resource type="scope-detector" rules="clac"/>
  <resource type="event-labeller" strategy="narrow"/>
</pipeline>
