<pipeline name="surgery">
  <include config="clinical"/>
  <set>sections.headings += headings.xml</set>
  <set>assertion.context += cues.xml</set>
  <set>factuality.list += triggers.xml</set>
  <resource type="gate-gazetteer"><list>lists.def</list></resource>
  <resource type="jape" grammar="salves.jape"/>
  <resource type="dependency-rules" rules="use.xml"/>
</pipeline>
