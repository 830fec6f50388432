<pipeline name="stanza" description="The default config, with Stanza in place of the built-in syntax resources">
  <resource type="stanza"/>
  <resource type="verb-grouper"/>
  <include config="factuality"/>
</pipeline>
