<?xml version="1.0" encoding="UTF-8"?>
<!-- Words are separated by white space, and letter case does not matter. Abbreviations are given without their last stop. -->
<conventions>
  <!-- Abbreviations that never end a sentence. -->
  <titles>
    mr mrs ms mx messrs mme mlle dr drs prof profs rev fr hon pres gov sen sens rep reps supt insp det gen col lt maj capt
    cmdr cdr adm brig sgt cpl pvt spc amb atty asst mt e.g i.e eg ie cf viz vs v approx esp incl excl attn a.k.a p.s
  </titles>
  <!-- Abbreviations that end a sentence only when an opener follows. So do initials, and letters with stops (U.S.). -->
  <abbreviations>
    etc ect al inc corp co cos ltd plc llc bros assn dept div univ govt intl natl mfg jr sr esq st ave blvd rd hwy ft apt
    ste bldg jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri ariz calif colo conn fla ga kan ky
    md mich minn mont neb nev okla tenn tex va vt wis wyo ont ph.d b.sc m.sc ibid eds resp misc lb lbs oz hr hrs yr yrs
    wk wks sq tsp tbsp sp spp subsp var pt pts
  </abbreviations>
  <!-- Abbreviations only before a number: "No. 5", but "She said no." -->
  <before-numbers>
    no nos nr fig figs eq eqs tab ref refs vol vols p pp ch chap sec sect art para ext tel fax ca c ed est mar op rs re
    rm dia min max ver wed sat sun
  </before-numbers>
  <!-- Abbreviations only after a number, where the sentence goes on in lower case or figures: "a 3/8 in. rope". -->
  <after-numbers>
    in ins yd yds mi mm cm km kg mg mcg gm gr ml cc gal gals qt doz cu fl min mins sec secs mo mos deg amp amps psi mph rpm hp
    dia diam tab tabs cap caps pct
  </after-numbers>
  <!-- Words that are seldom capitalised except at the start of a sentence. -->
  <openers>
    the a an this that these those there here he she it we they you i his her its our their my your but and or so yet
    however meanwhile also then now still thus therefore instead although though while when where what why how who if
    because since after before as at by for from in on to with without no not none nobody nothing neither nor some many
    most all both each every one other others such do does did is are was were has have had can could would should please
    thanks yes let
  </openers>
  <!-- Words that cannot end a sentence, so that a line break after one is only wrapping. -->
  <continuers>
    the a an of to for from with by at into onto and or but nor than as that whose its their our your my if because
    whether between among in on is are was were has have had will would said
  </continuers>
  <!-- Words that close a letter, so that a name after one starts a new line: "Kind regards, Ward Office". -->
  <closings>regards sincerely faithfully truly wishes cheers thanks yours</closings>
  <!-- Elements of XML and HTML input that no sentence crosses. -->
  <blocks>
    p s sentence para paragraph title head heading headline h1 h2 h3 h4 h5 h6 li item td th dt dd caption blockquote div tr
  </blocks>
  <!-- A table's cell that holds only one of these belongs to the sentence of the cell before it. -->
  <answers>no yes n y none nil never absent present negative positive denied denies unknown possible</answers>
  <!-- Prefixes that keep their hyphen inside the word; other hyphens are tokens. -->
  <prefixes>
    a anti bi co contra counter cyber de dis e eco ex extra hyper inter intra macro micro mid mini mis multi neo non over
    pan para peri post pre pro pseudo quasi re semi sub super trans tri ultra un uni vice x
  </prefixes>
  <!-- Endings that are words of their own. -->
  <clitics>n't 's 'm 'd 'll 're 've</clitics>
  <!-- Words that are two or three, cut at the bars. -->
  <fused>
    can|not gon|na wan|na got|ta out|ta lem|me gim|me du|n|no do|nt does|nt did|nt is|nt are|nt was|nt were|nt has|nt have|nt
    had|nt ca|nt wo|nt ai|nt could|nt would|nt should|nt must|nt need|nt might|nt sha|nt i|m i|ve you|re you|ve they|re they|ve that|s what|s
    there|s he|s she|s a|lot
  </fused>
  <!-- Before one of these, "its" is "it's" and "your" is "you're". -->
  <after-pronouns>
    a an the my our your his her their not never been gonna because also always really too
  </after-pronouns>
  <!-- Words that stay whole despite their punctuation. -->
  <whole>
    w/ w/o b/c c/o n/a a/c s/he h/o s/p r/o f/u d/c y/o r/out -ve +ve 24/7 'em 'til 'cause 'n' 'tis c++ c# :) :-) :( :-( ;) ;-) :d :p :/ =) (: ^_^ &lt;3
  </whole>
  <!-- Units that are separated from a number before them. -->
  <units>
    am pm a.m. p.m. k m mm cm km ft in mi kg g mg mcg ml l lb lbs oz mph kph b bn mn million billion gb mb kb mw kw hz
    h hr hrs hour hours min mins minutes sec day days wks week weeks month months yr yrs year years x p
  </units>
  <!-- A hyphen next to one of these is part of the spelling, even at the end of a line. -->
  <compound-parts>
    well ill self all half long short high low left right full part non ex one two three four five six ten first second
    third free based related like up off out old sided term known and or to no none nil yes
  </compound-parts>
  <!-- After a hyphen and a space, these are the rest of a broken word. -->
  <word-endings>
    bly ble able ible tion tions sion sions ment ments ing ings ed ly ity ties ous ious ive tive ness ence ance cient ent
    ical tic ture tures itis osis emia ectomy pathy ated ized ised ally
  </word-endings>
  <!-- LEMMA:FORM,FORM. The treebank's own lemmas come first. -->
  <irregular upos="VERB">
    arise:arose,arisen awake:awoke,awoken bear:bore,borne,born beat:beaten befall:befell,befallen behold:beheld bend:bent
    bid:bade,bidden bind:bound bite:bit,bitten bleed:bled blow:blew,blown break:broke,broken breed:bred burn:burnt
    choose:chose,chosen cling:clung creep:crept deal:dealt dig:dug dive:dove draw:drew,drawn dream:dreamt drink:drank,drunk
    drive:drove,driven dwell:dwelt eat:ate,eaten fall:fell,fallen feed:fed fight:fought flee:fled fling:flung fly:flew,flown
    forbid:forbade,forbad,forbidden foresee:foresaw,foreseen foretell:foretold forget:forgot,forgotten
    forgive:forgave,forgiven forgo:forwent,forgone forsake:forsook,forsaken freeze:froze,frozen grind:ground hang:hung
    hide:hid,hidden kneel:knelt lean:leant leap:leapt learn:learnt lend:lent lie:lain,lying light:lit mislead:misled
    mistake:mistook,mistaken misunderstand:misunderstood outgrow:outgrew,outgrown overcome:overcame overhear:overheard
    override:overrode,overridden overrun:overran oversee:oversaw,overseen overtake:overtook,overtaken
    overthrow:overthrew,overthrown prove:proven rebuild:rebuilt repay:repaid rewrite:rewrote,rewritten ride:rode,ridden
    ring:rang,rung rise:rose,risen seek:sought sew:sewn shake:shook,shaken shine:shone shoot:shot shrink:shrank,shrunk
    sing:sang,sung sink:sank,sunk slay:slew,slain sleep:slept slide:slid sling:slung smell:smelt sow:sown speed:sped
    spell:spelt spill:spilt spin:spun spit:spat spoil:spoilt spring:sprang,sprung steal:stole,stolen stick:stuck sting:stung
    stink:stank,stunk stride:strode strike:struck,stricken string:strung strive:strove,striven swear:swore,sworn sweep:swept
    swell:swollen swim:swam,swum swing:swung teach:taught tear:tore,torn throw:threw,thrown tread:trod,trodden
    undergo:underwent,undergone undertake:undertook,undertaken undo:undid,undone uphold:upheld wake:woke,woken wear:wore,worn
    weave:wove,woven weep:wept wind:wound withdraw:withdrew,withdrawn withhold:withheld withstand:withstood wreak:wrought
    wring:wrung
  </irregular>
  <irregular upos="NOUN">
    analysis:analyses appendix:appendices bacterium:bacteria calf:calves crisis:crises criterion:criteria diagnosis:diagnoses
    focus:foci fungus:fungi goose:geese half:halves hypothesis:hypotheses index:indices knife:knives larva:larvae leaf:leaves
    loaf:loaves locus:loci louse:lice matrix:matrices metastasis:metastases mouse:mice nucleus:nuclei ox:oxen
    child:children foot:feet lens:lenses life:lives man:men woman:women wife:wives
    phenomenon:phenomena shelf:shelves stimulus:stimuli thesis:theses thief:thieves tooth:teeth vertebra:vertebrae wolf:wolves
  </irregular>
</conventions>
