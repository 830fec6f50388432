<pipeline name="factuality" description="The triggers, scopes and event labels of default, for input that is already parsed">
  <given>Sentence Token Token.upos Token.xpos Token.lemma Token.feats Token.head Token.deprel</given>
  <resource type="factuality"/>
</pipeline>
