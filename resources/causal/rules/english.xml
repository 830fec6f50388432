<causal-rules>
  <!-- Word sets. A word matches by form or by lemma; "*er" matches a lemma's ending. -->

  <set name="time">
    second minute hour day week fortnight month year decade century morning afternoon evening night noon midnight dawn dusk
    sunrise sunset today yesterday tomorrow tonight weekend spring summer autumn winter season period while time moment then now
    monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
    october november december breakfast lunch dinner supper christmas easter a.m. p.m. am pm o'clock recently later ago
  </set>
  <set name="people">
    man woman person people child boy girl youth police policeman cop army troop force guard crowd mob group gang team crew staff
    government court judge official authority minister president chief congress council committee bank school opposition museum university club army ministry agency board parliament organisation organization association state parent mother father friend wife husband son daughter
    student resident militant rebel assailant miscreant gunman suspect member family doctor nurse chef author company firm
    i you he she we they who someone somebody everyone nobody men women personnel cadre unit union party
    *ist *ian *man worker farmer teacher officer soldier leader driver owner manager protester protestor demonstrator attacker
    villager supporter player writer user engineer lawyer researcher designer baker builder director editor visitor
  </set>
  <set name="mishap">
    accident crash collision derailment blast explosion bombing bomb attack assault ambush raid shooting firing gunfire gunfight
    shootout encounter melee clash scuffle fight fighting battle riot rioting violence unrest stampede strike blockade arson murder
    killing massacre death rape kidnapping abduction arrest scandal allegation complaint outcry backlash dispute quarrel altercation
    row threat protest agitation fire blaze flood flooding storm hurricane cyclone earthquake quake landslide drought outbreak
    epidemic leak spill outage failure collapse breakdown shortage crisis injury overdose lathicharge incident
  </set>
  <set name="harm">
    kill injure wound hurt maim damage destroy wreck disrupt affect block halt strand trap displace paralyse paralyze
    cripple shake rock shatter flatten gut ruin
  </set>
  <set name="suffering">die perish succumb drown suffer sustain collapse casualty death injury dead injured wounded damaged stranded</set>
  <set name="reaction">
    arrest detain jail sentence convict charge book fine punish suspend sack dismiss expel ban resign quit apologise apologize
    cancel postpone abandon withdraw recall evacuate close shut flee hospitalise hospitalize deploy tighten impose
    protest strike boycott riot fire erupt flare escalate retaliate clash attack beat assault lathicharge disperse intervene resort
    tension tense panic violent trouble violence outrage anger angry plunge soar tumble slump surge
  </set>
  <set name="provocation">
    refuse fail deny reject accuse allege threaten insult abuse attack assault beat kill shoot stab hit pelt throw hurl torch
    explode crash collide collapse burst catch discover learn complain try attempt prevent stop arrest die injure assure promise
  </set>
  <set name="protest">
    protest strike demonstration demonstrate rally march dharna agitation agitate stir bandh hartal sit-in boycott walkout picket
    blockade slogan campaign fast revolt rebel uprising petition vigil satyagraha
  </set>
  <set name="sanction">
    arrest detain jail imprison sentence convict charge book fine punish penalise penalize sue prosecute prosecution penalty term try suspend sack fire
    dismiss expel ban criticise criticize condemn slam denounce attack beat kill praise thank reward honour honor commend
    apologise apologize compensate compensation famous notorious wanted responsibility revenge
  </set>
  <set name="feeling">
    anger angry enrage furious irk irate upset annoy infuriate incense outrage dissatisfied unhappy disappointed frustrate
    aggrieve agitated alarm frighten unnerved anguished scared afraid worry worried concerned shock encourage inspire embolden exhaust tired
    fed faced confronted unable desperate anxious driven moved stung buoyed
  </set>
  <set name="motive">fear anger spite pity love curiosity necessity respect frustration desperation concern habit guilt shame boredom</set>
  <set name="ailment">
    cancer disease illness infection injury wound pneumonia malaria cholera fever stroke attack failure hunger starvation thirst
    cold heat exposure exhaustion overdose complication poisoning burn cause age *itis *osis *emia
  </set>
  <set name="change">
    increase decrease reduce raise lower boost cut improve enhance strengthen weaken slow speed accelerate delay limit restrict
    curb stop end halt ease relieve intensify heighten deepen widen double triple alter change transform shape influence
    promote encourage discourage activate erode melt shrink cure heal protect save cost claim push drive send plunge throw
    knock wipe sink spoil scare frighten anger shock alarm upset inspire ensure guarantee determine
  </set>
  <set name="creation">create produce generate bring breed yield draw earn invite stir mean explain foster sow pose</set>
  <set name="state">
    panic fear chaos confusion tension havoc trouble problem anger outrage criticism concern uncertainty shortage pressure
    controversy standstill halt relief change demand need risk damage loss delay unrest resentment
  </set>
  <set name="belief">think believe guess suppose suspect assume reckon bet doubt presume imagine seem appear</set>
  <set name="inference">know infer conclude deduce tell gather sure certain</set>
  <set name="saying">say ask mention tell wonder add note write</set>
  <set name="evidential">probably apparently evidently obviously clearly presumably surely maybe perhaps</set>
  <set name="discourse-verb">honest fair frank sure clear precise exact sum summarise summarize conclude begin start say tell put name quote</set>
  <set name="takes-infinitive">
    want need try attempt seem appear begin start continue cease fail refuse decline agree decide plan hope expect intend manage
    tend happen like love hate prefer wish promise threaten offer choose learn forget remember have get be ought dare deserve
    claim pretend afford aim seek vow pledge swear resolve propose prepare struggle strive hesitate bother wait long opt
    ask tell urge order allow permit force cause enable encourage persuade convince invite advise warn require request
    direct instruct appeal call compel oblige prompt lead help teach remind beg say believe think consider report allege
    resort know find suppose schedule set mean bind prove turn entitle forbid expect press pressure challenge demand
  </set>

  <set name="raising">
    increase raise elevate boost enhance augment amplify strengthen intensify heighten accelerate speed hasten promote stimulate
    activate upregulate up-regulate potentiate facilitate enable foster encourage prolong extend lengthen deepen widen double triple
    restore preserve maximise maximize optimise optimize reinforce favour favor mediate magnify multiply quadruple expedite
    sensitise sensitize perpetuate inflate bolster sharpen thicken harden dilate enlarge replenish
  </set>
  <set name="lowering">
    reduce decrease lower lessen diminish cut halve minimise minimize shorten slow delay retard limit restrict curb curtail
    prevent avert preclude inhibit suppress repress block abolish abrogate eliminate eradicate attenuate blunt dampen weaken
    downregulate down-regulate inactivate deplete erode shrink hinder hamper impede thwart deter discourage counteract offset reverse
    alleviate ameliorate mitigate relieve ease soothe cure heal stop halt impair compromise disrupt undermine jeopardise jeopardize
    endanger destabilise destabilize derail cripple harm damage destroy kill lighten dull slash depress stunt stifle obstruct
    neutralise neutralize antagonise antagonize negate obviate forestall postpone degrade corrode contaminate pollute constrain
    constrict deactivate disable irritate devastate decimate ruin quell
  </set>
  <set name="bettering">improve benefit normalise normalize stabilise stabilize rescue correct</set>
  <set name="worsening">worsen worsens aggravate exacerbate</set>
  <set name="affecting">affect influence impact alter modify modulate regulate change shape determine dictate bias distort</set>
  <set name="adverse">negative negatively adverse adversely detrimental harmful deleterious damaging inhibitory suppressive</set>
  <!-- Organisations do these; medicines, whose names look like theirs, do not. -->
  <set name="business">
    price stake dividend share bid offer payout job workforce staff fee tax rate budget spending sale profit earnings revenue
    forecast rating holding debt money fund capital output production wage salary pay payment service tie presence force
  </set>
  <set name="trouble">
    pain ache *ache nausea vomiting dizziness fatigue tiredness weakness discomfort distress stress anxiety depression insomnia
    symptom disorder syndrome dysfunction impairment disability deficit deficiency inflammation swelling bleeding bruise scar
    rash itch itching irritation blister sore ulcer lesion cough coughing sneezing cramp spasm seizure migraine allergy asthma
    acne diarrhea diarrhoea constipation obesity diabetes hypertension resistance toxicity tumor tumour mortality morbidity
    death damage harm loss grief sorrow sadness suffering trauma anger fear pollution erosion corrosion decay problem trouble
    poverty inequality unemployment congestion odor odour *algia *pathy
  </set>
  <set name="outcome">risk incidence likelihood odds chance severity prevalence rate level case amount number development onset part most</set>
  <set name="way">
    road path footpath pathway trail track lane street avenue alley drive driveway highway motorway route walkway sidewalk pavement
    bridge tunnel passage passageway corridor hallway hall door doorway gate gateway entrance exit stair stairs staircase stairway
    steps ladder ramp lift elevator pipe channel canal duct link footprint
  </set>
  <set name="place">
    church house building village town city centre center square castle palace temple station beach shore coast harbour harbor
    river lake sea summit top hill mountain valley forest wood park garden yard courtyard room floor kitchen cellar basement
    attic roof terrace balcony entrance exit gate door road street page site website
  </set>
  <!-- After these, "from" gives no cause. -->
  <set name="keeping">prevent stop keep protect distinguish differentiate separate remove spread transmit range</set>
  <set name="capacity">potential ability capacity power</set>
  <set name="inquiry">study research trial investigation data evidence analysis experiment evaluation follow-up validation effort rct</set>
  <set name="findings">finding result observation knowledge information insight review paper article report</set>
  <!-- A noun that is itself a change, or the good that is done. -->
  <set name="shift">
    improvement increase rise elevation gain enhancement benefit advantage relief protection remission recovery analgesia immunity
    resistance susceptibility tolerance survival change alteration saving efficacy reduction decrease decline drop fall loss
    inhibition suppression prevention impairment
  </set>
  <set name="procedure">
    surgery operation procedure treatment therapy intervention transplant transplantation implantation resection repair replacement
    discharge admission diagnosis adjustment enrolment enrollment randomisation randomization baseline birth delivery
    *tomy *plasty *scopy *therapy
  </set>
  <set name="body">body part area organ system tissue skin brain heart lung liver kidney eye ear bone joint muscle nerve limb hand foot</set>
  <set name="genesis">development pathogenesis pathophysiology aetiology etiology progression onset formation</set>

  <!-- What inhibits its effect. Any other relation promotes it. -->

  <inhibits><if word="@lowering protect guard protective"/></inhibits>
  <inhibits><if word="interfere harmful detrimental toxic"/></inhibits>
  <inhibits><if word="effective efficacious"/><if at="effect >case" word="against"/></inhibits>
  <inhibits><if word="@bettering help beneficial effective efficacious"/><if at="effect | effect @outcome >nmod[of]" word="@trouble @ailment"/><unless at="effect" word="loss"/></inhibits>
  <inhibits><if word="effective efficacious"/><if at="^amod | effect ^" word="treatment therapy remedy cure option management treat manage control"/></inhibits>
  <inhibits><if word="@worsening"/><unless at="effect" word="@trouble @ailment @mishap @state"/></inhibits>
  <inhibits><if word="@affecting effect"/><if at=">advmod,amod" word="@adverse protective"/></inhibits>

  <!-- Words that look causal and are not. These rules also take away what a model has found there. -->

  <rule name="way-to-a-place" causal="false" kind="causing-verb" word="lead" score="0.9" cause="subject" effect=">obl,advmod | complement">
    <if word="lead"/>
    <either>
      <if at="cause" word="@way"/>
      <if at="effect" word="@place"/>
      <if at=">advmod,compound:prt" word="up down back out away north south east west uphill downhill upstairs downstairs"/>
    </either>
    <unless at="effect" word="@trouble @ailment @mishap @state *tion *ment increase decrease"/>
  </rule>
  <rule name="correlation" causal="false" word="associate correlate link relate predict accompany coincide predictive predictor marker indicator association correlation" score="0.9" cause="subject" effect=">obl,obj,nmod after"/>
  <rule name="correlation" causal="false" word="factor" score="0.9" cause="subject" effect=">nmod after">
    <if at="previous" word="risk prognostic predictive"/>
  </rule>
  <rule name="time-of-a-measure" causal="false" word="after following" score="0.9" cause="complement" effect="host clause">
    <if at="cause" word="@procedure"/>
    <if at="host | host ^nmod | effect >obj,nsubj,nsubj:pass" word="risk incidence likelihood odds prevalence rate level outcome mortality morbidity survival"/>
  </rule>
  <rule name="use-of-findings" causal="false" word="help provide inform guide highlight support aid allow enable" score="0.9" cause="subject" effect=">obj,xcomp,ccomp">
    <if at="cause" word="@inquiry @findings"/>
  </rule>
  <rule name="concession" causal="false" word="although though despite whereas" score="0.9" cause="signal" effect="^mark,case"/>
  <rule name="instrument" causal="false" word="by" score="0.9" cause="next" effect="next ^">
    <if at="cause" form="using"/>
  </rule>
  <rule name="call-for-research" causal="false" word="to" score="0.9" cause="^mark" effect="^ ^">
    <if at="effect" word="need require warrant necessary recommend essential"/>
    <if at="effect subject | effect >obj,nmod" word="@inquiry work"/>
  </rule>

  <!-- A noun and a participle as one modifier: "a cancer-causing gas", "drug-induced injury". -->

  <rule name="effect-causing" between="things" overrules="true" word="causing inducing provoking triggering" score="0.85" bare="effect" cause="^amod,compound after | >obj after | next ^compound,amod | next" effect="previous =- previous | previous">
    <if at="effect" pos="NOUN PROPN"/>
    <unless at="next" pos="DET PRON ADP PUNCT"/>
    <either>
      <if at="previous" word="-"/>
      <all><if at="effect" word="@trouble @ailment"/><unless at="cause | cause >conj" word="@trouble @ailment @state @mishap"/></all>
    </either>
  </rule>
  <rule name="cause-induced" between="things" overrules="true" word="induced caused triggered provoked evoked" score="0.8" bare="cause" cause="previous =- previous | previous" effect="^amod,compound after">
    <if at="cause" pos="NOUN PROPN"/>
  </rule>

  <!-- Connectives. -->

  <rule name="contrasted-reason" beside-model="true" kind="reason" overrules="true" score="0.9" cause="complement" effect="host clause">
    <either>
      <all><if at="previous | previous previous" word="not"/><if at="complement >conj >cc | host >conj,advcl,obl >cc" word="but"/></all>
      <all><if at="previous | previous previous" word="but"/><if at="host inside before" word="because due owing"/></all>
    </either>
  </rule>
  <rule name="reason-cleft" kind="reason" score="0.9" cause="complement" effect="complement >advcl:relcl,acl:relcl,csubj,ccomp[that] | >advcl:relcl,csubj,ccomp[that]">
    <if at="host | >expl | complement >expl" word="it"/>
  </rule>
  <rule name="reason-noun" kind="reason" score="0.85" cause="complement" effect="host">
    <if at="effect" pos="NOUN PROPN PRON" deprel="nsubj nsubj:pass nsubj:outer"/>
  </rule>
  <rule name="reason" kind="reason" score="0.9" cause="complement" effect="host clause"/>
  <rule name="since" kind="reason-or-time" score="0.7" cause="complement" effect="host clause">
    <if at="cause >nsubj,nsubj:pass,expl"/>
  </rule>
  <rule name="as" word="as" score="0.7" cause="complement" effect="host clause">
    <if deprel="mark"/>
    <if at="cause >nsubj,nsubj:pass,expl after"/>
    <unless at="previous" word="such just same well much soon far long many even"/>
    <unless at="previous previous" word="as so"/>
    <unless at="cause" word="@saying @belief know see show describe expect suggest explain put do walk enter leave approach watch"/>
  </rule>
  <rule name="for-clause" word="for" score="0.7" cause="complement" effect="host clause">
    <if deprel="mark cc"/>
    <if at="previous" word="comma ;"/>
    <if at="cause >nsubj,nsubj:pass,expl after"/>
    <unless at="cause >mark" word="to"/>
  </rule>
  <rule name="given" word="given" score="0.6" cause="complement" effect="host clause">
    <if deprel="case"/>
  </rule>
  <rule name="out-of" word="out" score="0.7" cause="complement" effect="host clause">
    <if at="next" word="of"/>
    <if at="cause" word="@motive"/>
  </rule>
  <rule name="result" kind="result" score="0.85" cause="host before clause | ^ before clause" effect="complement clause | ^ after clause">
    <unless at="next" pos="ADJ"/>
  </rule>
  <rule name="result" kind="result" score="0.85" cause="^ ^conj,parataxis,advcl before clause" effect="^"/>
  <rule name="result-adverb" kind="result-adverb" score="0.8" inside="effect" cause="^ ^conj,parataxis,advcl,acl,ccomp,xcomp before clause" effect="^"/>
  <rule name="sentence-before" beside-model="true" kind="result result-adverb" word="so" score="0.8" cause="sentence-before" effect="root =be >ccomp,advcl after | root =why >advcl:relcl,acl:relcl,ccomp | root">
    <unless at="previous" pos="!CCONJ PUNCT"><unless word="@evidential partly largely possibly"/></unless>
    <unless at="previous previous"/>
    <if at="effect >nsubj,nsubj:pass,nsubj:outer,expl,csubj"/>
    <unless word="so"><if at="next" pos="ADJ ADV PUNCT AUX"/></unless>
    <unless at="effect >punct" word="?"/>
  </rule>
  <rule name="sentence-before" beside-model="true" word="therefore consequently" score="0.8" inside="effect" cause="sentence-before" effect="^advmod">
    <if at="effect" deprel="root"/>
  </rule>
  <rule name="so" word="so" score="0.8" cause="host before clause" effect="complement">
    <if at="effect >nsubj,nsubj:pass,expl after | previous" pos="NOUN PROPN PRON NUM DET PUNCT"/>
    <unless at="next" pos="ADJ ADV"/>
    <unless at="effect >aux" word="can could might may"/>
  </rule>
  <rule name="so" word="so" sense="purpose" score="0.7" cause="complement" effect="host before clause">
    <if at="cause >aux" word="can could might may"/>
    <unless at="previous" word="comma ;"/>
    <unless at="next" pos="ADJ ADV"/>
    <unless at="cause >advmod" word="not"/>
  </rule>
  <rule name="so" word="so" score="0.8" cause="host before clause" effect="complement">
    <if at="effect >aux" word="can could might may"/>
    <unless at="next" pos="ADJ ADV"/>
  </rule>
  <rule name="is-why" word="why" score="0.8" cause="^ >nsubj:outer | ^ ^ccomp,advcl >nsubj | >nsubj" effect="^advmod | >advcl:relcl,acl:relcl,ccomp">
    <if at="previous" word="be"/>
    <unless at="cause" word="question issue problem mystery"/>
  </rule>
  <rule name="so-degree" word="so such" score="0.85" inside="cause" cause="^ clause" effect="^ >ccomp,advcl,acl[that] after | ^ ^ >ccomp,advcl,acl[that] after | ^ clause >ccomp,advcl[that] after">
    <if at="next" pos="ADJ ADV DET"/>
    <if at="^ after"/>
    <unless at="^ | ^ clause" word="@saying @belief @inference far glad happy sorry"/>
  </rule>
  <rule name="too-degree" word="too enough" score="0.6" inside="cause" cause="^ clause" effect="^ >advcl,xcomp,ccomp[to] after">
    <if at="^" pos="ADJ ADV"/>
  </rule>

  <rule name="so-that-result" kind="purpose" score="0.8" cause="host before clause" effect="complement">
    <if word="so that"/>
    <if at="effect | effect >aux,aux:pass,cop" pos="VBD"/>
    <unless at="effect >aux" pos="MD"/>
    <if at="previous" word="comma"/>
  </rule>
  <rule name="purpose" kind="purpose purpose-phrase" sense="purpose" score="0.9" cause="complement" effect="host clause"/>
  <rule name="stance" kind="purpose-stance" sense="purpose" score="0.75" inside="cause" cause="signal" effect="^ before clause">
    <if at="complement"/>
    <unless at=">cop"/>
  </rule>
  <rule name="condition" kind="condition" sense="condition" score="0.85" cause="complement" effect="host clause">
    <unless at="cause" deprel="ccomp csubj"/>
    <unless at="previous" word="ask wonder know see check sure decide determine tell doubt unclear"/>
  </rule>
  <rule name="condition" word="provided providing assuming supposing" sense="condition" score="0.8" cause="complement" effect="host clause">
    <if deprel="mark advcl"/>
    <unless at=">nsubj,nsubj:pass,aux,aux:pass"/>
    <if at="cause >nsubj,nsubj:pass,expl after"/>
  </rule>
  <rule name="inverted-condition" word="had should were" sense="condition" score="0.8" cause="^aux,aux:pass,cop" effect="^ ^advcl | ^ >ccomp,parataxis,conj after >aux ^">
    <if at="cause >nsubj,nsubj:pass,expl after"/>
    <unless at="cause >mark"/>
    <unless at="cause >punct | effect >punct" word="?"/>
    <if at="cause ^advcl | effect >aux" pos="VERB ADJ NOUN MD"/>
  </rule>
  <rule name="negative-condition" kind="negative-condition" sense="negative-condition" score="0.9" cause="complement" effect="host clause"/>
  <rule name="until" kind="negative-condition-or-time" sense="negative-condition" score="0.7" cause="complement" effect="host clause">
    <if at="cause >nsubj,nsubj:pass,expl"/>
    <if at="effect inside" word="will would shall not never vow threaten continue refuse"/>
  </rule>
  <rule name="until" kind="negative-condition-or-time" sense="negative-condition" score="0.6" cause="complement" effect="host clause">
    <if at="cause >nsubj,nsubj:pass,expl"/>
    <if at="cause | cause >aux,aux:pass,cop" pos="VBZ VBP"/>
  </rule>
  <rule name="or-else" kind="negative-condition-result" sense="negative-condition" score="0.75" cause="host before clause" effect="complement">
    <if at="effect >aux" pos="MD"/>
  </rule>
  <rule name="without" word="without" sense="negative-condition" score="0.6" cause="complement" effect="host clause">
    <if at="effect >aux" word="will would cannot can could"/>
    <if at="effect after"/>
  </rule>

  <!-- Causal verbs. -->

  <!-- What people do is an act, and what a study is meant to do is no finding. -->
  <define name="states-a-change">
    <unless at="cause" word="@people @inquiry @findings aim goal purpose objective patient participant subject individual adult infant"><unless word="*agonist"/></unless>
    <unless word="raise change"><if at="effect" word="question issue concern possibility hypothesis doubt flag fund hand name mind"/></unless>
    <unless word="extend"><if at="effect >nummod"/></unless>
    <unless at="cause" pos="NUM"/>
    <unless at="cause" word="*er *or *ant *ee" pos="NNS"><unless word="factor error disorder cancer pollutant fertiliser fertilizer inhibitor blocker receptor antioxidant antidepressant variant implant tumor behavior filter barrier disaster reminder timer monitor sensor motor fiber fibre polymer transfer layer shower winter summer number parameter stressor modulator regulator mediator stimulant suppressant anticoagulant contaminant irritant toxicant surfactant sweetener transplant plant grant tree fee"/></unless>
    <unless at="cause" pos="PROPN PRON"><if at="effect" word="@business"/></unless>
    <unless at="cause" pos="PROPN PRON"><if at="signal" word="kill stop cut raise extend change determine shape favour favor damage destroy block halt delay encourage promote"/><unless at="signal >advcl[from]"/><unless at="effect" word="@trouble @ailment @outcome *tion *sis growth"/></unless>
    <unless word="kill"><unless at="effect" word="bacteria bacterium germ microbe virus parasite fungus cell weed pest insect plant tree crop fish"/><unless at="cause" word="@mishap @ailment"/></unless>
    <unless word="affect"><if at="effect" word="@people me him her us them"/></unless>
    <unless word="affect"><if at="cause" word="@ailment condition disorder syndrome"/><if at="effect" word="@body individual adult infant patient male female"/></unless>
    <unless at="signal | ^conj" deprel="advcl"><if at=">mark" word="to for at on"/><unless at="^" word="effective efficacious"/><unless at="^ =use >aux:pass"/></unless>
    <unless at="signal | ^conj" deprel="xcomp"><unless at="^" word="appear seem help show find prove tend likely unlikely able unable fail report know think believe expect demonstrate suggest continue sufficient use"/></unless>
    <unless at="signal | ^conj" deprel="acl"><if at=">mark"/><unless at="^ @capacity ^obj"/></unless>
  </define>

  <!-- A name may be a drug's or a person's. Persons are mostly told of in the past. -->
  <define name="names-no-person">
    <unless at="cause" pos="PRON"/>
    <unless at="cause" pos="PROPN"><if at="signal" pos="VBD VBN"/><unless at="effect" word="efficacy effect"/></unless>
  </define>

  <!-- A model would take the whole clause for the noun: "she has a rash caused by nickel". -->
  <rule name="caused-by" between="things" overrules="true" kind="causing-verb" score="0.9" cause=">obl,obl:agent,advcl,nmod[by]" effect="^acl ^nmod @trouble | ^acl ^nmod @ailment | ^acl ^nmod @mishap | ^acl">
    <if pos="VBN"/>
    <unless at=">obj"/>
    <if at="effect" word="@trouble @ailment"/>
  </rule>
  <rule name="caused-by" kind="causing-verb" word="drive inspire explain bring help boost" score="0.9" cause=">obl,obl:agent,advcl,nmod[by]" effect="subject ^nmod @trouble | subject ^nmod @ailment | subject ^nmod @mishap | subject ^nmod ^nmod @trouble | subject | ^advcl before clause">
    <if pos="VBN VBD"/>
    <unless at=">obj"/>
    <unless at="cause" word="far"/>
  </rule>
  <rule name="changed-by" between="things" overrules="true" word="@raising @lowering @bettering @worsening @affecting" score="0.8" cause=">obl,obl:agent,advcl[by] after" effect="subject">
    <if pos="VBN"/>
    <unless at=">obj"/>
    <unless at="cause" pos="PRON NUM SYM"/>
    <unless at="cause" word="@people @time percent point half third quarter fold amount average degree"/>
    <unless at="cause" form="factor"><if at=">nmod" pos="NUM"/></unless>
    <unless at="cause >nummod"/>
    <unless word="determine kill extend"/>
    <unless at="cause" word="adjustment adjust"/>
  </rule>
  <rule name="affected-by" kind="changing-verb" word="@harm @change hit" score="0.65" marked="false" inside="effect" cause=">obl,obl:agent,advcl[by]" effect="signal">
    <if at=">nsubj:pass"/>
    <if pos="VBN"/>
    <unless at="cause" pos="PROPN PRON NUM SYM"/>
    <unless at="cause" word="@people @time percent point half third"/>
    <unless at="cause >nummod"/>
  </rule>
  <rule name="resulting-participle" kind="causing-verb" score="0.9" cause="^advcl,acl,conj,xcomp before clause" effect="signal">
    <if pos="VBG"/>
    <if at="previous | previous previous" word="comma - -- thus thereby"/>
    <unless at=">nsubj,aux,mark"/>
  </rule>
  <rule name="causing-verb" kind="causing-verb" score="0.85" cause="subject | ^advcl before clause" effect="signal">
    <if at=">obj,iobj,ccomp,xcomp | complement"/>
    <unless at=">aux:pass"/>
    <unless deprel="amod"/>
  </rule>
  <rule name="causing-verb" word="lead contribute result" score="0.8" cause="subject" effect=">obl,advcl[to,in] after">
    <if at="next" pos="ADV"/>
    <unless at=">obj,aux:pass"/>
    <unless at="next" word="up down back out away"/>
  </rule>
  <!-- Between two bare nouns, a parser may take the verb for a noun: "sodium causes fluid retention". -->
  <rule name="causing-verb" between="things" word="cause" score="0.8" cause="previous" effect="next ^amod,compound,det after | next">
    <if at="previous" pos="NOUN PROPN VBG"/>
    <if at="next" pos="NOUN ADJ DET"/>
    <unless at="previous" word="root all leading underlying contributing"/>
    <unless at=">det,nmod:poss,case,cop"/>
  </rule>
  <rule name="resulting-verb" kind="resulting-verb" score="0.85" cause="complement" effect="subject"/>
  <rule name="resulting-verb" word="result stem arise" score="0.8" cause=">obl,advcl[from] after" effect="subject"/>
  <rule name="depending-verb" kind="condition-verb" sense="condition" score="0.6" cause="complement" effect="subject">
    <unless at="effect" word="@people"/>
  </rule>
  <rule name="attributed-to" kind="attributing-verb" word="owe trace" score="0.8" cause=">obl,advcl[to,on] after | >obj >nmod[to,on]" effect=">obj,nsubj:pass | ^acl">
    <unless at="effect" word="money debt sum dollar pound quote painting poem work remark"/>
    <unless at="cause" word="@time"/>
  </rule>
  <rule name="blamed-for" kind="attributing-verb" score="0.8" cause=">obj,nsubj:pass" effect=">obl,advcl[for] | >obj >nmod[for]"/>
  <rule name="dying-of" between="things" word="die perish" score="0.8" cause=">obl[of,from] after" effect="signal" inside="effect" marked="false">
    <unless at="cause" word="@time"/>
    <unless at="cause" pos="NUM"/>
  </rule>
  <rule name="lets-or-makes" between="things" word="allow enable permit force compel make render" score="0.8" inside="effect" cause="subject" effect="signal">
    <if at=">xcomp | >advcl[to] | >obj >acl[to]"/>
    <if at=">obj,iobj,expl"/>
    <unless at=">aux:pass"/>
    <unless at="cause" pos="PRON PROPN"/>
    <unless at="cause" word="@people @inquiry @findings"/>
    <unless at=">xcomp" word="sure clear"/>
    <unless word="make"><unless at=">xcomp" pos="ADJ VB"/></unless>
  </rule>
  <rule name="changes" between="things" overrules="true" word="@raising @lowering @bettering @worsening" score="0.8" cause="^advcl,acl,conj,xcomp before clause" effect=">advcl[from] ^ | >obj">
    <if pos="VBG"/>
    <if at="previous" word="comma thus thereby"/>
    <unless at=">nsubj,aux,mark"/>
    <unless word="kill destroy damage"/>
  </rule>
  <rule name="changes" between="things" overrules="true" word="@raising @lowering @bettering @worsening @affecting" score="0.8" cause="^acl @capacity ^obj subject | subject | ^advcl subject" effect=">advcl[from] ^ | >obj >acl[from] ^ ^ | >obj">
    <either><if pos="VERB"/><all><if at=">nsubj"/><unless at=">cop"/></all></either>
    <unless at=">aux:pass,nsubj:pass"/>
    <unless deprel="amod"/>
    <use name="states-a-change"/>
  </rule>
  <!-- Between two bare nouns, a parser may take the verb for a participle: "exercise reduced pain". -->
  <rule name="changes" between="things" overrules="true" word="@raising @lowering @bettering @worsening" score="0.8" bare="effect" cause="previous" effect="^amod after">
    <if pos="VBN VBD"/>
    <if at="cause" pos="NOUN" deprel="root"/>
    <unless at="cause >cop"/>
    <use name="states-a-change"/>
  </rule>
  <rule name="changes" between="things" overrules="true" word="protect guard interfere" score="0.8" cause="subject" effect=">obl,advcl[against,from] after | =interfere >obl[with] after | >obj >nmod[against,from]">
    <unless at=">aux:pass,nsubj:pass"/>
    <use name="states-a-change"/>
  </rule>
  <rule name="has-an-effect" between="things" overrules="true" word="effect impact influence" score="0.8" cause="^obj subject" effect=">nmod[on,upon,against] | ^obj >obl[on,upon,against] after">
    <if at="^obj" word="have exert produce show exhibit demonstrate"/>
    <unless at="cause" word="@inquiry result finding we i"/>
  </rule>
  <rule name="has-an-effect" between="things" overrules="true" word="effect impact influence" score="0.8" cause=">nmod[of]" effect=">nmod[on] | >nmod[of] >nmod[on] | ^ >obl[on] after">
    <if at="^nsubj,obj,nsubj:pass" word="be find observe see detect show demonstrate confirm reveal"/>
  </rule>
  <rule name="plays-a-role" between="things" word="role part" score="0.8" cause="^obj subject" effect=">nmod,acl[in] | ^obj >obl,advcl[in] after">
    <if at="^obj" word="play"/>
    <unless at="cause" word="@people"/>
    <unless at="effect" word="film play series drama production movie show"/>
  </rule>
  <rule name="effective-against" between="things" word="effective efficacious beneficial protective harmful detrimental toxic" score="0.8" cause="subject | ^amod subject | ^conj ^amod subject" effect=">obl[against,for,on,to] after | ^amod >nmod[against,for] | ^conj >obl[against,for] after | ^conj ^amod >nmod[against,for] | >advcl =treat,manage,control >obj | ^amod >acl =treat,manage,control >obj | >obl[in] =treatment,management >nmod[of] | >obl >nmod[for,against]">
    <if at=">cop | ^amod >cop | ^xcomp | ^conj >cop | ^conj ^amod >cop"/>
    <unless at="effect" word="@people @time patient adult assessment detection diagnosis"/>
    <unless at="effect" pos="PRON PROPN"/>
  </rule>
  <rule name="brings-a-change" between="things" word="produce provide offer confer achieve yield afford give bring deliver generate create exert show demonstrate have" score="0.8" cause="subject" effect=">obj">
    <unless word="show demonstrate have"><unless at="effect" word="benefit efficacy effect"/></unless>
    <unless at="effect =effect >nmod[on,upon,against,of] | >obl[on,upon,against] ^ >obj =effect"/>
    <either>
      <if at="effect" word="@shift @trouble effect"/>
      <if at="effect =result,response,outcome,control >amod" word="good better excellent superior poor worse favourable favorable satisfactory durable similar comparable adequate effective sustained"/>
    </either>
    <unless at=">aux:pass"/>
    <use name="names-no-person"/>
    <use name="states-a-change"/>
  </rule>
  <rule name="helps" between="things" word="help" score="0.8" cause="subject" effect=">xcomp,ccomp | >obl[with]">
    <if pos="VERB"/>
    <unless at="effect" word="@raising @lowering @bettering protect identify understand explain diagnose detect determine guide inform clarify predict distinguish find confirm"/>
    <use name="names-no-person"/>
    <use name="states-a-change"/>
  </rule>
  <rule name="changes-with" between="things" word="improve resolve subside worsen regress heal" score="0.8" marked="false" inside="effect" cause=">obl[with] after" effect="signal">
    <if at=">nsubj,nsubj:pass"/>
    <unless at=">obj"/>
    <unless at="cause" word="@time @people age"/>
    <unless at="cause >nummod"/>
  </rule>
  <rule name="benefits-from" between="things" word="benefit profit" score="0.8" inside="effect" cause=">obl,advcl[from] after" effect="signal">
    <if pos="VERB"/>
    <if at=">nsubj"/>
    <unless deprel="acl:relcl"/>
    <unless at="subject" word="@inquiry"/>
  </rule>
  <rule name="puts-at-risk" between="things" word="put place leave" score="0.8" cause="subject" effect=">obl[at] | >obj >nmod[at]">
    <if at="effect" word="risk"/>
    <unless at=">aux:pass"/>
  </rule>
  <rule name="causing-verb" between="things" word="predispose" score="0.8" cause="subject" effect=">obl,advcl[to] | >obj >nmod[to]">
    <unless at=">aux:pass"/>
  </rule>
  <rule name="underlies" between="things" word="underlie underlies underpin drive explain" score="0.8" cause="subject" effect=">obj">
    <if pos="VERB"/>
    <unless at=">aux:pass"/>
    <unless deprel="amod"/>
    <unless word="drive explain"><unless at="effect" word="@shift @genesis @trouble growth difference variation association demand inflation"/></unless>
    <use name="names-no-person"/>
    <use name="states-a-change"/>
  </rule>
  <rule name="involved-in" between="things" word="involve involved implicate participate" score="0.8" cause="subject" effect=">obl[in] after">
    <if at="effect" word="@genesis"/>
    <if at="effect >nmod[of] | effect >compound" word="@trouble @ailment *ism *oma *sis"/>
    <unless at=">obj"/>
    <unless at="cause" word="@people"/>
  </rule>
  <rule name="responsible-for" between="things" kind="cause-adjective" word="account" score="0.8" cause="subject | ^amod" effect="=account >obl[for] | complement">
    <if at="effect | effect =some,most,many,much,part >nmod[of]" word="@trouble @ailment @mishap @shift effect difference"/>
    <unless word="account"><unless at="next" word="for"/></unless>
    <unless at="cause" pos="PRON PROPN NUM"/>
    <unless at="cause" word="@people"/>
  </rule>
  <rule name="died-of" word="die perish succumb death" score="0.7" marked="false" inside="effect" cause=">obl[of,from,to] after | >nmod[from]" effect="signal">
    <if at="cause" word="@ailment @mishap"/>
  </rule>
  <rule name="changing-participle" kind="changing-verb" word="@harm @change @creation make leave allow give put turn render let" score="0.8" inside="effect" cause="^advcl,acl,conj,xcomp before clause" effect="signal">
    <if pos="VBG"/>
    <if at=">obj,xcomp,ccomp,conj"/>
    <if at="previous" word="comma - --"/>
    <unless at=">nsubj,aux,mark"/>
    <unless word="claim explain change"/>
    <unless word="mean"><unless at="next" word="that"/></unless>
  </rule>
  <rule name="changing-participle" word="kill injure wound leave" score="0.8" inside="effect" cause="^advcl,acl,xcomp before clause" effect="signal">
    <if pos="VBG"/>
    <if at=">obj"/>
    <unless at=">nsubj,aux,mark"/>
    <unless at="^" word="start begin stop keep continue admit deny"/>
  </rule>
  <rule name="changing-verb" kind="changing-verb" word="@harm @change" score="0.7" inside="effect" cause="subject" effect="signal">
    <if pos="VERB"/>
    <if at=">obj,xcomp"/>
    <unless at=">aux:pass,nsubj:pass"/>
    <unless at=">obj" word="responsibility credit"/>
  </rule>
  <rule name="forcing-verb" word="force compel oblige" score="0.7" inside="effect" cause="subject" effect="signal">
    <if at=">obj,iobj"/>
    <if at=">xcomp,advcl[to]"/>
  </rule>
  <rule name="making-verb" word="make leave render allow permit let lead help keep get turn persuade convince require" score="0.7" inside="effect" cause="subject" effect="signal">
    <if pos="VERB"/>
    <if at=">xcomp,ccomp | >obj >acl,amod after"/>
    <if at=">obj,iobj,expl,ccomp | >xcomp >nsubj,obj"/>
    <unless at=">aux:pass,nsubj:pass"/>
  </rule>
  <rule name="creating-verb" word="@creation" score="0.7" cause="subject" effect="signal">
    <if pos="VERB"/>
    <if at=">obj | >obl[to]" word="@state @mishap"/>
    <unless at=">aux:pass"/>
    <unless at="cause" word="@people"/>
  </rule>
  <rule name="making-verb" word="leave bring earn" score="0.65" inside="effect" cause="subject" effect="signal">
    <if at=">obj,iobj"/>
    <if at=">iobj | >compound:prt | >obl[without,with] | >obj >nmod[without,with]"/>
  </rule>
  <rule name="accounts-for" word="account" score="0.6" cause="subject" effect=">obl[for]">
    <if pos="VERB"/>
    <if at="effect inside" word="@state @mishap @change difference decline rise fall success"/>
    <unless at="cause" word="@people"/>
  </rule>
  <rule name="meaning-verb" word="mean explain" score="0.6" cause="subject" effect="signal">
    <if at=">ccomp"/>
    <unless at="cause" pos="PROPN"/>
    <unless at="cause" word="@people word term name phrase sign symbol"/>
  </rule>

  <!-- Causal nouns and adjectives. -->

  <rule name="one-of-the-causes" kind="cause-noun" word="source driver determinant contributor" between="things" overrules="true" score="0.85" cause="^nmod subject | ^nmod ^appos | subject" effect=">nmod,acl[of,for,behind,to] | ^nmod >nmod[of,for] after">
    <either><if at="^nmod" word="one some"/><all><if at=">case" word="among"/><if at=">cop"/></all></either>
    <unless word="source"><unless at="effect" word="@trouble @ailment @state @mishap"/></unless>
    <unless at="cause" deprel="nmod"/>
  </rule>
  <rule name="one-of-the-causes" kind="cause-noun" between="things" overrules="true" score="0.85" cause="^nmod ^nsubj,nsubj:outer" effect=">nmod,acl[of,for,behind]">
    <if at="^nmod" word="one some"/>
    <if at="cause >cop"/>
    <unless at="cause" pos="ADJ"/>
  </rule>
  <rule name="named-as-the-cause" kind="cause-noun" between="things" score="0.8" cause="^appos | ^xcomp,obl >obj,nsubj:pass | ^xcomp,obj =remain,become,represent,constitute subject" effect=">nmod[of,for]">
    <unless deprel="obl"><unless at=">case" word="as"/></unless>
  </rule>
  <rule name="reason-why" kind="cause-noun" score="0.85" cause="^nsubj =include >obj | ^nsubj,nsubj:outer >ccomp | ^nsubj,nsubj:outer" effect=">nmod,acl[of,for,behind] | >acl:relcl,acl">
    <if at="^ >cop | ^" word="be include"/>
    <unless at="cause" word="include"/>
  </rule>
  <rule name="is-the-cause" kind="cause-noun" word="source factor driver root origin explanation key" score="0.8" cause="subject" effect=">nmod,acl[of,for,behind,in] | >acl:relcl">
    <if at=">cop"/>
    <unless word="source driver origin key root"/>
  </rule>
  <rule name="is-the-cause" between="things" word="determinant contributor driver source" score="0.8" cause="subject" effect=">nmod[of,to]">
    <if at=">cop"/>
    <unless word="driver source"><unless at="effect" word="@trouble @ailment @state @mishap @genesis growth inflation"/></unless>
    <unless at="cause" word="@people"/>
    <unless word="contributor"><if at="cause" pos="PROPN PRON"/></unless>
  </rule>
  <rule name="is-the-result" kind="effect-noun" word="effect symptom response reaction" score="0.8" cause=">nmod,acl[of,to]" effect="subject">
    <if at=">cop"/>
    <unless at="cause" pos="PROPN"/>
  </rule>
  <rule name="the-result-is" kind="effect-noun" word="effect" score="0.7" cause=">nmod,acl[of]" effect="^nsubj,nsubj:outer">
    <if at="effect >cop"/>
    <unless at="effect" pos="ADJ ADV NUM"/>
  </rule>
  <rule name="responsible-for" kind="cause-adjective" score="0.7" cause="subject | ^amod" effect="complement">
    <unless at="cause" pos="PROPN"/>
    <unless at="cause" word="@people department office agency committee board"/>
  </rule>
  <rule name="the-aim-is" word="aim goal purpose objective intention" sense="purpose" score="0.7" cause="^nsubj,nsubj:outer >xcomp,ccomp | ^nsubj,nsubj:outer" effect=">nmod,acl[of,behind]">
    <if at="cause >mark" word="to"/>
  </rule>

  <rule name="rooted-in" between="things" word="root" score="0.6" cause=">obl[in] after" effect="subject">
    <if pos="VBN ADJ"/>
  </rule>
  <rule name="trouble-from" between="things" word="from" score="0.8" cause="^case,mark" effect="previous ^conj @trouble | previous @trouble | previous @ailment">
    <unless at="cause" pos="PROPN PRON NUM"/>
    <unless at="cause" word="@time @people @place baseline birth childhood age start beginning"/>
    <unless at="effect ^ | cause ^" word="@keeping"/>
  </rule>
  <rule name="suffering-from" between="things" word="cough faint collapse tremble shake shiver sweat ache bleed sick ill tired weak dizzy sore exhausted breathless numb red pale hoarse stiff swollen drowsy delirious weary" score="0.8" marked="false" inside="effect" cause=">obl,advcl[from] after" effect="signal">
    <unless at="cause" pos="PROPN PRON NUM"/>
    <unless at="cause" word="@time @place head nose mouth start beginning"/>
    <unless at=">obj"/>
  </rule>

  <!-- These are causal only with the right things on either side, so they wait for a judge. -->

  <rule name="thing-from" between="things" word="from" score="0.4" cause="^case,mark" effect="previous">
    <if at="effect" pos="NOUN VBG"/>
    <unless at="effect ^ | cause ^" word="@keeping inherit"/>
    <unless at="cause | effect" word="@people"/>
  </rule>
  <rule name="thing-from" between="things" word="from" score="0.4" cause="^case" effect="^case ^nmod">
    <unless at="previous" pos="NOUN VBG"/>
    <if at="effect" pos="NOUN"/>
    <unless at="effect ^ | cause ^" word="@keeping inherit"/>
    <unless at="cause | effect" word="@people"/>
  </rule>
  <rule name="thing-after" between="things" word="after" score="0.4" cause="^case,mark" effect="previous">
    <if at="effect" pos="NOUN VBG"/>
    <!-- In a study, "after surgery" says when something was measured. -->
    <unless at="effect" word="@time @outcome mortality morbidity survival outcome"/>
    <unless at="effect ^nmod" word="@outcome predictor factor"/>
    <unless at="cause" word="@procedure @time"/>
    <unless at="cause >nsubj,nsubj:pass"/>
  </rule>
  <rule name="comes-from" between="things" word="come originate derive radiate emanate develop grow start emerge arise generate get obtain gain receive" score="0.4" cause=">obl,advcl[from] after" effect=">obj | subject"/>
  <rule name="produces" between="things" word="produce generate create make emit give release radiate establish bring yield" score="0.4" cause="subject" effect=">obj">
    <unless at=">mark" word="to of for"/>
    <unless at=">aux:pass,xcomp"/>
  </rule>
  <rule name="produced-by" between="things" word="produce create generate" score="0.6" cause=">obl,obl:agent,advcl,nmod[by] after" effect="subject">
    <unless at="cause" pos="PROPN PRON"/>
    <unless at="cause" word="@people"/>
  </rule>
  <rule name="produced-by" between="things" word="make emit release radiate establish leave form originate give" score="0.4" cause=">obl,obl:agent[by] after" effect="subject"/>
  <rule name="product-of" between="things" word="product" score="0.6" cause=">nmod[of]" effect="subject">
    <if at=">cop"/>
    <unless at="cause" pos="PROPN"/>
  </rule>
  <rule name="source-of" between="things" word="source origin root" score="0.4" cause="subject | ^nmod subject" effect=">nmod[of]">
    <if at=">cop | ^nmod >cop"/>
  </rule>

  <!-- Purpose and motive without a connective. -->

  <rule name="designed-to" word="design intend mean aim" sense="purpose" score="0.7" cause=">xcomp,advcl[to]" effect="subject">
    <unless at="effect" word="@people"/>
    <unless at="effect" pos="PROPN"/>
  </rule>
  <rule name="infinitive" word="to" sense="purpose" score="0.75" inside="cause" cause="^mark" effect="^ ^advcl clause">
    <if at="cause" pos="VERB"/>
    <if at="cause ^" pos="VERB"/>
    <unless at="cause" pos="VBG"/>
    <unless at="cause ^ before" word="@takes-infinitive"/>
    <unless at="previous" word="how what where whether when only as enough"/>
  </rule>
  <rule name="infinitive" word="to" sense="purpose" score="0.65" inside="cause" cause="^mark" effect="^ ^acl,xcomp,advcl before clause">
    <if at="cause" pos="VERB"/>
    <if at="cause" word="protest demand press oppose condemn highlight mark commemorate express prevent avoid ensure protect disperse control quell"/>
    <unless at="cause ^" word="@takes-infinitive right way decision effort failure ability"/>
    <unless at="cause ^" pos="ADJ"/>
  </rule>
  <rule name="infinitive" word="to" sense="purpose" score="0.6" inside="cause" cause="^mark" effect="^ ^acl before clause">
    <if at="cause ^" word="@protest meeting conference measure step operation"/>
    <if at="cause" pos="VB"/>
  </rule>
  <rule name="loose-infinitive" word="to" sense="purpose" score="0.3" inside="cause" cause="^mark" effect="^ ^xcomp,advcl,acl clause">
    <if at="cause" pos="VB"/>
    <unless at="cause ^ before" word="@takes-infinitive go able likely"/>
    <unless at="previous" word="how what where whether when"/>
  </rule>
  <rule name="aiming-participle" kind="purpose-participle" word="demanding seeking protesting trying calling asking opposing condemning denouncing decrying pressing wanting wishing" sense="purpose" score="0.75" inside="cause" cause="signal" effect="^advcl,acl,xcomp clause">
    <if at=">obj,ccomp,xcomp,obl"/>
    <unless at=">nsubj,aux,mark"/>
    <unless at="^" word="start begin stop keep continue see"/>
    <unless at="^acl previous | ^acl" word="@people"/>
  </rule>
  <rule name="reason-participle" word="alleging accusing citing fearing claiming blaming resenting complaining suspecting realising realizing sensing knowing anticipating criticising criticizing" score="0.75" inside="cause" cause="signal" effect="^advcl,acl,xcomp clause">
    <if at=">obj,ccomp,xcomp,obl"/>
    <unless at=">nsubj,aux,mark"/>
  </rule>
  <rule name="being" word="being having" score="0.55" marked="false" cause="^cop,aux" effect="^cop,aux ^advcl after clause">
    <unless at="cause >mark,nsubj"/>
    <if at="cause inside" word="being lose fail miss break run no not never"/>
  </rule>
  <rule name="feeling" word="@feeling" score="0.75" marked="false" inside="cause" cause="signal" effect="^advcl after clause">
    <if pos="VBN ADJ"/>
    <unless at=">mark,nsubj,nsubj:pass"/>
  </rule>

  <!-- Prepositions and words of time, which are causal only with the right words on either side. -->

  <rule name="by-doing" word="by" score="0.7" cause="^mark" effect="^ ^advcl clause">
    <if at="cause" pos="VBG"/>
    <unless at="cause ^" word="begin start end finish conclude"/>
  </rule>
  <rule name="sanction-for" word="for" score="0.75" cause="complement" effect="host clause">
    <if at="host | host clause" word="@sanction"/>
    <unless at="cause" word="@time life term"/>
    <unless at="cause" pos="PROPN PRON NUM"/>
  </rule>
  <rule name="guilty-of" word="of" score="0.7" cause="complement" effect="host clause">
    <if at="host" word="convict guilty"/>
  </rule>
  <rule name="with-clause" word="with" score="0.6" cause="complement" effect="host clause">
    <if deprel="mark"/>
    <if at="cause >nsubj"/>
    <if at="cause" pos="VBG"/>
  </rule>
  <rule name="for-doing" word="for" score="0.65" cause="complement" effect="host clause">
    <if at="cause" pos="VBG" deprel="advcl"/>
    <if at="host" pos="VERB"/>
    <unless at="host" word="use design thank"/>
  </rule>
  <rule name="protest-for" word="for" sense="purpose" score="0.6" cause="complement" effect="host clause">
    <if at="host" word="@protest"/>
    <unless at="cause" word="@time"/>
    <unless at="cause" pos="PROPN PRON NUM"/>
  </rule>
  <rule name="over" word="over" score="0.75" cause="complement" effect="host clause">
    <if deprel="case mark"/>
    <if at="host | host clause" word="@protest @sanction @reaction @mishap @feeling argue"/>
    <unless at="cause" word="@time"/>
    <unless at="next" pos="NUM"/>
    <unless at="previous" word="all"/>
  </rule>
  <rule name="protest-against" word="against" score="0.65" marked="false" inside="cause" cause="complement" effect="host clause">
    <if at="host" word="@protest"/>
    <unless at="previous previous" word="in to"/>
    <unless at="cause" pos="PRON"/>
  </rule>
  <rule name="following" word="following" score="0.7" cause="complement" effect="host clause">
    <if deprel="case mark"/>
    <if at="cause inside | effect inside" word="@mishap @reaction @harm"/>
    <unless at="cause" word="@time"/>
  </rule>
  <rule name="followed" word="follow" score="0.6" cause=">obj" effect="subject">
    <if at="cause" word="@mishap"/>
    <unless at="effect" word="@people"/>
  </rule>
  <rule name="reaction-after" word="after" score="0.65" marked="false" cause="complement" effect="host clause">
    <if at="effect | effect >nsubj,nsubj:pass,obj,xcomp,conj" word="@reaction @harm @suffering @protest"/>
    <if at="cause inside" word="@mishap @provocation @harm @reaction"/>
    <unless at="cause | previous" word="@time"/>
  </rule>
  <rule name="harm-when" word="when" score="0.65" marked="false" cause="complement" effect="host clause">
    <if at="effect | effect >nsubj,nsubj:pass,obj,xcomp,conj" word="@reaction @harm @suffering"/>
    <if at="cause inside" word="@mishap @provocation @harm"/>
  </rule>
  <rule name="harm-in" word="in during" score="0.65" marked="false" cause="complement" effect="host clause">
    <if at="cause" word="@mishap"/>
    <if at="host" word="@harm @suffering"/>
  </rule>

  <exception to="caused-by"><if word="drive inspire explain bring help"/><if at="cause" pos="PROPN PRON"/></exception>
  <exception to="caused-by"><if word="drive inspire explain bring help"/><if at="cause" word="@people"/></exception>
  <!-- What people do is an act, not a relation between two events. -->
  <exception to="changing-verb making-verb"><if at="cause" pos="PROPN NUM"/></exception>
  <exception to="changing-verb making-verb"><if at="cause" word="@people @findings"/></exception>
  <exception to="changing-verb making-verb"><if at="cause" word="*er *or *ant *ee" pos="NNS"/><unless at="cause" word="factor error disorder cancer pollutant fertiliser fertilizer"/></exception>
  <exception to="changing-verb making-verb"><if at=">mark"/><if deprel="acl"/></exception>

  <!-- "Since" is temporal beside a perfect, or a span of time. -->
  <exception to="since">
    <if at="effect >aux" word="have"/>
    <if at="cause | cause >cop,aux:pass" pos="VBD"/>
  </exception>
  <!-- "As" is temporal between two activities, unless one of them is trouble. -->
  <exception to="as">
    <if at="cause" pos="VERB"/>
    <unless at="cause >aux,aux:pass,advmod" word="have be not never can could would will may might"/>
    <unless at="cause" word="have need want lack fear contain require"/>
    <unless at="cause inside | effect inside" word="@mishap @reaction @harm @provocation @protest @change rise fall"/>
  </exception>
  <!-- "Due to arrive" is a plan. -->
  <exception to="reason reason-noun"><if word="due to"/><if at="next" pos="VB"/></exception>
  <exception to="since"><if at="previous | effect" word="@time ever long first"/></exception>

  <!-- Reasons for believing or saying something are not causes. -->
  <exception to="reason since as for-clause so result result-adverb">
    <if at="effect >aux" word="must"/>
    <if at="effect >aux,cop" word="have be"/>
    <if at="cause >nsubj,nsubj:pass,expl"/>
  </exception>
  <exception to="reason since as for-clause so result result-adverb">
    <if at="effect" word="@belief @inference"/>
    <if at="effect >nsubj" word="i we"/>
  </exception>
  <exception to="reason since as for-clause">
    <if at="effect ^ccomp" word="@inference"/>
    <if at="effect ^ccomp >nsubj" word="i we you"/>
    <if at="cause >nsubj,nsubj:pass,expl"/>
  </exception>
  <exception to="reason since as for-clause">
    <if at="previous" word="comma"/>
    <if at="effect ^ccomp | effect >advmod | effect >punct" word="@belief @evidential ?"/>
    <if at="cause >nsubj,nsubj:pass,expl"/>
  </exception>
  <exception to="reason since as">
    <if at="effect" word="@saying"/>
    <if at="effect >nsubj" word="i"/>
    <unless at="effect | effect >aux" pos="VBD"/>
  </exception>
  <exception to="since as condition purpose">
    <if at="cause" word="@saying interested curious know pardon excuse recall remember mind"/>
    <if at="cause >nsubj" word="i you"/>
    <unless at="effect >aux" pos="MD"/>
  </exception>
  <!-- An offer: what there is does not depend on the hearer's state or wish. -->
  <exception to="condition">
    <if at="cause >nsubj" word="you"/>
    <either><if at="cause >cop"/><if at="cause" word="need want like wonder look care"/></either>
    <if at="effect >expl" word="there"/>
    <unless at="effect >aux" pos="MD"/>
  </exception>
  <exception to="sentence-before">
    <either>
      <if at="effect" word="@belief @inference propose hypothesise hypothesize argue"><if at=">nsubj" word="i we"/></if>
      <all><if at="effect >aux" word="must"/><if at="effect >aux,cop" word="have be"/></all>
    </either>
  </exception>
  <exception to="infinitive loose-infinitive">
    <either><if at="cause >nsubj:outer,cop"/><if at="previous =on ^" word="go"/><if at="previous" form="used"><unless at=">aux:pass"/></if></either>
  </exception>
  <exception to="reason-why"><if at="cause" pos="ADJ"/></exception>
  <exception to="infinitive loose-infinitive">
    <if at="cause" word="@discourse-verb"/>
    <if at="effect after"/>
  </exception>
</causal-rules>
