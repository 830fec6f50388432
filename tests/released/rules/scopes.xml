<rules gaps="true" description="Scopes for the workshop">
  Loose text is passed over.
  <define name="to-verb"><either><up pos="VERB"/><word/></either></define>
  <extent name="clause">
    <omit rel="advcl conj cc mark punct"/>
    <stop form="; :"/>
  </extent>
  <rule name="whole-clause" phenomenon="negation" rel="advmod">
    <use name="to-verb"/>
    <head/>
    <take extent="clause"/>
  </rule>
  <rule name="hedged" kind="hedge" pos="!NOUN">
    <up/>
    <unless><down form="never"/></unless>
    <head/>
    <take extent="word"/>
  </rule>
</rules>
