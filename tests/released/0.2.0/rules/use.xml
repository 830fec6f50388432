<dependency-rules>
  <rule name="using" word="paste">
    <find name="verb" at="ancestors" pos="VERB"/>
    <make type="Use" verb="{verb.lemma}"/>
  </rule>
</dependency-rules>
