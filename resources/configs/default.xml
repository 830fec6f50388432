<pipeline name="default" description="Syntax, then negation and modality composed from what embeds each event">
  <include config="syntax"/>
  <resource type="factuality"/>
</pipeline>
