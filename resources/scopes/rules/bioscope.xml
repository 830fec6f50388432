<rules description="The scopes of BioScope: from the cue to the end of its phrase, with the subject of a passive"
       include-trigger="true">
  <define name="after-a-comma"><if><first-word/><either><word form=","/><previous form=","/></either></if></define>

  <extent name="clause">
    <keep place="trigger"/>
    <omit rel="parataxis discourse cc mark"/>
    <omit rel="advcl advmod obl" side="left"/>
    <omit rel="conj:but conj:nor advcl:whereas advcl:while advcl:although advcl:because advcl:since obl:despite"/>
    <omit rel="conj"><down via="nsubj expl"/></omit>
    <omit rel="conj:and"><either><word pos="VBZ VBP VBD"/><down via="aux cop"/></either></omit>
    <stop form=";"/>
    <stop form="whereas although because despite suggesting indicating implying demonstrating" place="after"/>
    <stop form="," place="after"><next form="but while since as"/><unless><next form="well"/></unless></stop>
    <stop form="," place="after"><next form="we"/></stop>
  </extent>
  <extent name="rest" extent="clause" from="trigger"/>
  <extent name="rest-of-sentence" from="trigger">
    <stop form=";"/>
    <stop form="and" place="after"><next lemma="suggest indicate"/></stop>
  </extent>

  <!-- Negation ends sooner than speculation: at the first comma that does not part the items of a list. -->
  <extent name="negated-clause" extent="clause">
    <omit rel="advcl"><use name="after-a-comma"/></omit>
    <stop form="but" place="after"/>
    <stop form=":"/>
    <stop form="," place="after">
      <unless><next pos="NOUN PROPN NUM ADJ"/><next form=", and or" within="5"/></unless>
      <unless><next form="and or"/><previous form="," within="6" place="after"/><previous form="," within="6"/></unless>
      <unless><next form="or including such a an"/></unless>
    </stop>
  </extent>
  <extent name="negated-rest" extent="negated-clause" from="trigger"/>

  <define name="has-subject"><if><down via="nsubj csubj"/></if><unless><down via="expl"/></unless></define>
  <define name="is-passive"><if><down via="aux:pass"/></if><use name="has-subject"/></define>
  <define name="up-to-predicate"><word rel="aux advmod"/><up/><maybe><up via="advmod"/></maybe></define>
  <define name="join-nor"><aside><word form="neither"/><next form="nor" within="30"/><partner/></aside></define>

  <!-- "suggests that ...", "it seems likely that ..." -->
  <rule name="that-clause" phenomenon="modality" pos="VERB ADJ NOUN">
    <if><next form="that"/></if><repeat><up/></repeat><take extent="rest-of-sentence"/>
  </rule>

  <!-- "X appears to bind", "X is unable to bind", "X remains unknown", "X was suspected" -->
  <rule name="raising" lemma="appear seem likely unlikely think believe" rel="!amod advmod">
    <if><next form="to" within="2"/></if><use name="has-subject"/><take extent="clause"/>
  </rule>
  <rule name="predicate" form="unknown unclear uncertain absent possible" rel="!amod">
    <maybe><up via="xcomp"/></maybe><use name="has-subject"/><take extent="clause"/>
  </rule>
  <rule name="passive-cue" pos="VBN"><use name="is-passive"/><take extent="clause"/></rule>

  <rule name="negative-subject" form="no neither none">
    <use name="join-nor"/><maybe><up via="det cc:preconj"/></maybe><up via="nsubj"/>
    <unless><down via="expl"/></unless><take extent="negated-rest"/>
  </rule>
  <rule name="negative-object" form="no"><up via="det"/><up via="obj"/><take extent="negated-rest"/></rule>
  <rule name="noun-modifier" rel="det amod case cc cc:preconj">
    <use name="join-nor"/><up/><take extent="negated-rest"/>
  </rule>
  <rule name="presence-or-absence" form="absence" rel="conj"><next form="of"/><up/><take extent="negated-rest"/></rule>
  <rule name="marker" rel="mark"><up/><take extent="rest"/></rule>

  <rule name="negated-passive" phenomenon="negation">
    <use name="up-to-predicate"/><use name="is-passive"/><take extent="negated-clause"/>
  </rule>
  <rule name="negated-phrase" phenomenon="negation">
    <maybe><use name="up-to-predicate"/></maybe><take extent="negated-rest"/>
  </rule>
  <rule name="hedged-passive"><use name="up-to-predicate"/><use name="is-passive"/><take extent="clause"/></rule>
  <rule name="hedged-phrase"><maybe><use name="up-to-predicate"/></maybe><take extent="rest"/></rule>
</rules>
