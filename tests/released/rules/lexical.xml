<pipeline>
  <include config="factuality"/>
  <set>factuality.lexicon+=lexicon.xml</set>
</pipeline>
