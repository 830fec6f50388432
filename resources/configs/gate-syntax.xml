<pipeline name="gate-syntax" description="Tokens, spaces, splits and sentences as GATE makes them, with category">
  <!-- Beside GATE's tokens, the parse goes to the set "Syntax". -->
  <include config="syntax"/>
  <resource type="gate-tokeniser"/>
  <resource type="gate-splitter"/>
  <resource type="gate-tagger"/>
</pipeline>
