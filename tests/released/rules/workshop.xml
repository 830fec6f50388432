<Pipeline Name="workshop" description="Every kind of list and rule file, over a stored parse">
  <given>Sentence, Token Token.upos Token.xpos Token.lemma Token.feats Token.head Token.deprel</given>
  <resource type="gate-gazetteer"><list>lists.def</list></resource>
  <Resource type="gazetteer" id="triggers" case_sensitive="false">
    <list>triggers.xml</list>
  </Resource>
  <set>triggers.list += parts.lst</set>
  <resource type="scope-detector" rules="scopes.xml"/>
  <resource type="event-labeller" strategy="narrow"/>
  <resource type="causal-rule-tagger"><rules>causal.xml</rules></resource>
</Pipeline>
