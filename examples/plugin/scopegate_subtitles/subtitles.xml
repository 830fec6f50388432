<pipeline name="subtitles" description="The default config, then the time at which each event is spoken of">
  <include config="default"/>
  <resource type="event-timer"/>
</pipeline>
