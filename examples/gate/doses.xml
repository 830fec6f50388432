<pipeline name="doses" description="Drugs with their doses, and whether each is negated or only possible">
  <include config="gate-syntax"/>
  <resource type="gate-gazetteer" case-sensitive="false"><list>drugs.def</list></resource>
  <resource type="jape" grammar="doses.jape"/>
  <resource type="assertion" types="Dose"/>
</pipeline>
