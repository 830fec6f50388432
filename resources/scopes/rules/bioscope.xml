<rules description="The scopes of BioScope: from the cue to the end of its phrase, with the subject of a passive"
       include-trigger="true">
  <define name="after-a-comma"><if><first-word/><either><word form=","/><previous form=","/></either></if></define>

  <extent name="clause">
    <keep place="trigger"/>
    <omit rel="parataxis discourse cc mark"/>
    <omit rel="advcl advmod obl" side="left"/>
    <omit rel="conj:but advcl:whereas advcl:while advcl:although advcl:because advcl:since"/>
    <omit rel="conj"><down via="nsubj expl"/></omit>
    <omit rel="conj:and"><either><word pos="VBZ VBP VBD"/><down via="aux cop"/></either></omit>
    <omit rel="advcl"><use name="after-a-comma"/></omit>
    <stop form="; :"><unless><next pos="NUM"/></unless></stop>
    <stop form="," place="after"><next form="but whereas while although suggesting indicating implying"/></stop>
  </extent>
  <extent name="rest" extent="clause" from="trigger"/>
  <extent name="rest-of-noun-phrase" extent="rest">
    <omit rel="conj appos acl:relcl"><use name="after-a-comma"/></omit>
  </extent>

  <define name="take-with-subject"><if><down via="nsubj csubj"/></if><take extent="clause"/></define>
  <define name="take-clause">
    <either>
      <all><if><down via="aux:pass"/></if><use name="take-with-subject"/></all>
      <take extent="rest"/>
    </either>
  </define>
  <define name="join-nor"><aside><word form="neither"/><next form="nor" within="30"/><partner/></aside></define>

  <!-- "X appears to bind", "X is likely to bind", "X remains unknown" -->
  <rule name="raising" lemma="appear seem likely unlikely think believe" rel="!amod advmod">
    <if><down via="xcomp"/></if><unless><down via="expl"/></unless><use name="take-with-subject"/>
  </rule>
  <rule name="predicate" form="unknown unclear uncertain absent" rel="!amod">
    <maybe><up via="xcomp"/></maybe><unless><down via="expl"/></unless><use name="take-with-subject"/>
  </rule>

  <rule name="negative-subject" form="no neither none">
    <use name="join-nor"/><maybe><up via="det cc:preconj"/></maybe><up via="nsubj"/>
    <unless><down via="expl"/></unless><take extent="rest"/>
  </rule>
  <rule name="negative-object" form="no"><up via="det"/><up via="obj"/><take extent="rest"/></rule>
  <rule name="noun-modifier" rel="det amod case cc cc:preconj">
    <use name="join-nor"/><up/><take extent="rest-of-noun-phrase"/>
  </rule>
  <rule name="marker" rel="mark"><up/><take extent="rest"/></rule>
  <rule name="auxiliary-or-adverb" rel="aux advmod"><up/><maybe><up via="advmod"/></maybe><use name="take-clause"/></rule>
  <rule name="noun" pos="NOUN"><take extent="rest-of-noun-phrase"/></rule>
  <rule name="verb-or-adjective"><take extent="rest"/></rule>
</rules>
