<rules description="The scopes of *SEM 2012: the whole negated clause with its subject, without the cue" gaps="true">
  <define name="has-subject"><if><down via="nsubj csubj expl"/></if></define>
  <define name="after-a-pause"><if><first-word/><either><word form=", ; : --"/><previous form=", ; : --"/></either></if></define>
  <define name="is-clause">
    <if><either><word pos="VERB AUX"/><down via="cop nsubj aux expl"/></either></if>
  </define>

  <extent name="clause">
    <keep form="to" rel="mark"/>
    <keep form="for" rel="mark"><next pos="PRON PROPN"/><next form="to"/></keep>
    <omit rel="nsubj:outer csubj:outer"/>
    <omit rel="cop aux"><next form="that because whether" within="2" place="before"/></omit>
    <omit rel="cc mark discourse vocative parataxis reparandum dislocated"/>
    <keep rel="advcl" side="left"><first-word/><word form="when what"/></keep>
    <omit rel="advcl" side="left"/>
    <omit rel="advcl:because advcl:though advcl:although advcl:so advcl:so_that"/>
    <omit rel="advmod" side="left"><down via="advcl"/></omit>
    <omit rel="advmod obl" side="left" pos="NOUN"><down via="case" form="by with after"/></omit>
    <omit form="of course" side="left"><down form="of course"/></omit>
    <omit rel="advcl appos acl"><use name="after-a-pause"/></omit>
    <keep rel="conj:or"><unless><use name="has-subject"/></unless></keep>
    <omit rel="conj"><use name="is-clause"/></omit>
    <omit rel="conj:but conj:nor"/>
    <omit rel="conj" pos="ADJ"><up place="trigger"/></omit>
    <omit rel="conj:but" deep="true" place="after"/>
    <omit rel="conj" deep="true" place="after"><down form="no not" via="det advmod"/></omit>
    <omit rel="conj"><use name="after-a-pause"/></omit>
    <omit
      rel="advmod"
      form="so then yet now still certainly surely perhaps however therefore indeed probably evidently thus well
            besides anyhow also really clearly apparently possibly fortunately unfortunately otherwise"
      side="left"/>
    <omit rel="advmod obl" side="left" pos="ADV ADP"><next form=","/></omit>
    <omit rel="advmod obl" side="right"><use name="after-a-pause"/></omit>
    <omit form="course" deep="true"><previous form="of"/></omit>
    <omit rel="vocative discourse parataxis" deep="true"/>
    <stop form="; : -- &quot;"/>
    <stop form="," place="after"><next form="but for so though although and yet"/></stop>
  </extent>
  <extent name="rest-of-clause" extent="clause" from="after-trigger"/>
  <extent name="phrase" extent="clause">
    <omit rel="case cop aux nsubj expl"/>
  </extent>
  <extent name="noun-phrase" extent="phrase">
    <omit rel="conj advcl obl advmod"/>
    <omit rel="amod" place="before"/>
    <omit rel="acl nmod" place="after"><use name="after-a-pause"/></omit>
    <omit rel="acl:relcl" deep="true"><use name="after-a-pause"/></omit>
    <omit rel="nmod:with"/>
  </extent>

  <!-- A conjunct borrows its subject and auxiliaries; a relative clause with no pronoun borrows its noun. -->
  <define name="take-clause">
    <take extent="clause"/>
    <aside><down via="shared:nsubj shared:expl"/><take extent="subtree"/></aside>
    <aside><down via="shared:aux shared:cop"/><take extent="word"/></aside>
  </define>

  <define name="take-subject-and-verb">
    <repeat><unless><use name="is-clause"/></unless><up via="amod nmod advmod obj obl nsubj xcomp"/></repeat>
    <aside><word pos="VERB"/><take extent="word"/></aside>
    <aside><down via="nsubj expl shared:nsubj"/><take extent="subtree"/></aside>
    <aside><down via="cop aux"/><take extent="word"/></aside>
    <aside><down via="mark" form="to"/><take extent="word"/></aside>
  </define>

  <!-- Only what is stated as fact is a negated event. -->
  <define name="is-factual">
    <unless><next form="?" within="20"/></unless>
    <unless><down form="if unless whether will would shall should may might must wo sha 'll 'd"/></unless>
    <unless><either><word feats="Mood=Imp"/><down feats="Mood=Imp"/><down form="to" via="mark"/></either></unless>
    <unless><up via="ccomp"/><word lemma="think believe suppose hope trust fear presume"/></unless>
  </define>
  <define name="mark-event">
    <aside>
      <use name="is-factual"/>
      <either>
        <down via="aux" lemma="can could"/>
        <all pos="!PRON PROPN AUX" place="!trigger"/>
      </either>
      <event/>
      <aside><down via="compound:prt"/><event/></aside>
      <aside><down via="advmod" form="more" side="left"/><event/></aside>
    </aside>
  </define>
  <!-- In "there is no sign" the event is the noun; in "I saw no sign" it is the verb. -->
  <define name="mark-event-of-argument">
    <either>
      <all lemma="be">
        <aside><use name="is-factual"/><trigger/><up via="det"/><use name="mark-event"/></aside>
      </all>
      <use name="mark-event"/>
    </either>
  </define>

  <define name="join-nor"><aside><trigger/><word form="neither"/><next form="nor" within="25"/><partner/></aside></define>

  <!-- "No, sir", "on the contrary" -->
  <rule name="answer" form="no"><either><word pos="INTJ"/><next form=", . ; ! &quot; --"/></either></rule>
  <rule name="set-phrase" form="contrary"/>
  <rule name="stranded-not" form="not"><previous pos="VERB" lemma="say think hope fear suppose"/><next pos="PUNCT"/></rule>

  <rule name="affixed-attribute" kind="affixal" rel="amod" side="left">
    <event/><take extent="word"/><up/><take extent="noun-phrase"/>
  </rule>
  <rule name="affixed-second-attribute" kind="affixal" rel="conj">
    <event/><take extent="phrase"/><up rel="amod"/><up/><take extent="noun-phrase"/>
  </rule>
  <rule name="affixed-aside" kind="affixal" rel="advmod"><if><next form=","/></if><if><previous form=", &quot;"/></if><take extent="word"/></rule>
  <rule name="affixed-preposition" kind="affixal" rel="case"><take extent="word"/><up/><take extent="phrase"/></rule>
  <rule name="affixed-degree" kind="affixal" rel="advmod">
    <event/><up pos="ADJ ADV"/><take extent="phrase"/>
  </rule>
  <rule name="affixed-conjunct" kind="affixal" rel="conj">
    <unless><use name="is-clause"/></unless>
    <event/><take extent="clause"/><up/><use name="take-subject-and-verb"/>
  </rule>
  <rule name="affixed-predicate" kind="affixal">
    <event/>
    <maybe><up via="xcomp advmod"/></maybe>
    <use name="is-clause"/><use name="take-clause"/>
    <aside><trigger/><take extent="word"/></aside>
  </rule>
  <rule name="affixed-word" kind="affixal"><event/><take extent="phrase"/></rule>

  <rule name="without" form="without"><up/><take extent="rest-of-clause"/><use name="mark-event"/></rule>
  <rule name="with-no" form="no nothing">
    <if><previous form="with at"/></if><maybe><up via="det"/></maybe><take extent="rest-of-clause"/>
    <use name="mark-event"/>
  </rule>
  <rule name="absence" kind="implicit"><down via="nmod:of"/><take extent="subtree"/></rule>

  <!-- "on the path and not on the grass": the clause, with the second conjunct in place of the first. -->
  <rule name="contrast">
    <maybe><up via="advmod det cc"/></maybe>
    <unless><use name="is-clause"/></unless>
    <word rel="conj"/><take extent="rest-of-clause"/><up/><use name="take-subject-and-verb"/>
  </rule>

  <rule name="negated-predicate" form="not n't never">
    <either><all><word rel="advmod"/><up/></all><all><previous pos="AUX"/></all></either>
    <maybe><up via="aux cop"/></maybe><use name="is-clause"/><use name="take-clause"/><use name="mark-event"/>
  </rule>
  <rule name="negated-argument">
    <use name="join-nor"/>
    <maybe><up via="cc cc:preconj case mark"/></maybe>
    <repeat>
      <unless><use name="is-clause"/></unless>
      <up via="det amod nmod compound nummod advmod obj iobj obl nsubj expl aux cop xcomp fixed"/>
    </repeat>
    <use name="take-clause"/><use name="mark-event-of-argument"/>
  </rule>
</rules>
