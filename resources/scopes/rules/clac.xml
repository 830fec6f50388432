<rules description="The scopes of the CLaC system: what follows a trigger in the phrase that it is related to">
  <!-- A constituency parser would put these outside the phrase, though they depend on its head. -->
  <extent name="phrase">
    <omit rel="parataxis discourse vocative conj:but conj:yet"/>
    <omit rel="conj"><down via="nsubj csubj expl"/></omit>
  </extent>
  <extent name="rest-of-phrase" extent="phrase" from="after-trigger"/>
  <extent name="verb-phrase" extent="phrase" from="trigger" constituent="VP"/>

  <!-- The verb may stand before the trigger: "is not late", "there is no sign", "saw nothing". -->
  <define name="take-predicate">
    <head/>
    <maybe><take extent="rest-of-phrase"/></maybe>
    <aside><either><down via="cop"/><word pos="VERB AUX"/></either><take extent="word"/></aside>
  </define>

  <rule name="not-only" phenomenon="negation" form="not n't">
    <next form="only just"/><take extent="word"/>
  </rule>

  <rule name="structural" kind="non-finite present-participle">
    <head/><maybe><up via="cop"/></maybe><take extent="verb-phrase"/>
  </rule>

  <!-- "can change", "never happened", "if it were", "nor is it", "without leaving" -->
  <rule name="auxiliary" rel="aux"><up/><take extent="rest-of-phrase"/></rule>
  <rule name="negation-modifier" phenomenon="negation" rel="advmod" kind="!affixal">
    <up/><maybe><up via="advmod aux cop"/></maybe><use name="take-predicate"/>
  </rule>
  <rule name="adverb" phenomenon="modality" rel="advmod">
    <up/><maybe><up via="advmod"/></maybe><use name="take-predicate"/>
  </rule>
  <rule name="marker" rel="mark case"><up/><take extent="rest-of-phrase"/></rule>
  <rule name="conjunction" rel="cc cc:preconj"><up/><take extent="rest-of-phrase"/></rule>

  <!-- "no one disputes", "nothing remains", "saw nothing" -->
  <rule name="negative-subject" kind="explicit">
    <maybe><up via="det"/></maybe><up via="nsubj"/><use name="take-predicate"/>
  </rule>
  <rule name="negative-object" kind="explicit">
    <maybe><up via="det"/></maybe><up via="obj"/><use name="take-predicate"/>
  </rule>
  <rule name="determiner" rel="det"><up/><use name="take-predicate"/></rule>

  <!-- "failed to open", "suggests that it works", "the chance of winning", "prevent it from spreading" -->
  <rule name="clausal-complement">
    <down via="xcomp ccomp csubj acl:to acl:that acl:of acl:whether advcl:from advcl:of"/><take extent="phrase"/>
  </rule>
  <rule name="object" pos="VERB"><down via="obj nsubj:pass"/><take extent="phrase"/></rule>
  <rule name="nominal-complement"><down via="nmod:of nmod:for obl:of"/><take extent="phrase"/></rule>
  <rule name="affixed-word" kind="affixal"><take extent="word"/><aside><down via="cop"/><take extent="word"/></aside></rule>
  <rule name="adjective" rel="amod"><up/><take extent="rest-of-phrase"/></rule>

  <!-- An auxiliary that stands for its clause: "but we can". -->
  <rule name="stranded-auxiliary" pos="AUX"><take extent="word"/></rule>
  <rule name="other-relation" kind="explicit"><up/><take extent="rest-of-phrase"/></rule>
</rules>
