<causal-rules>
  <set name="oven">kiln oven|furnace, stove</set>
  <rule name="uncooled" word="cool" cause="subject" effect="&gt;advmod" score="0,9" marked="false">
    <if at="cause" word="@oven"/>
    <unless at="effect" pos="NOUN"/>
  </rule>
  <exception to="uncooled"><if at="cause" word="*ing"/></exception>
</causal-rules>
