<context>
  <cues temporality="historical" reach="before">as an apprentice</cues>
</context>
