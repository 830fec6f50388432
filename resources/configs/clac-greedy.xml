<pipeline name="clac-greedy" description="The CLaC system's greedy run: every event inside a scope is labelled">
  <include config="clac-narrow"/>
  <set>event-labeller.strategy=greedy</set>
</pipeline>
