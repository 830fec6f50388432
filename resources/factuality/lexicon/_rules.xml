<lexicon>
  <!-- A rule gives the label of what a word acts on, for each label that the word itself may have.
       "fail" as a fact (if-none) makes its complement NEG; "did not fail" (if-neg) makes it NONE.
       This file is always read first. A later rule of the same name replaces one here; a later set adds to one.

       A rule's `traits` say what else holds of it. A rule that replaces another keeps them, unless it gives its own.
         rare        the thing does occur, so a mention is not negated; and "a few" or "the little" do not count
         verbs-only  it acts only on a verb that it stands before: "almost fell", not "almost always"
         overriding  as a marker it acts whatever the verb above it: "refused without asking"
         aim         before a past tense it gives a result, which is a fact: "so that it broke"
         temporal    it marks a clause of time, which is a fact in the past tense
         loose       it passes doubt on to an event, but not to a thing that is only mentioned beside it
         order       it comes from a verb's form alone, and gives way to a negation by word order: "Quit smoking in May"
         of-test     it is about what a test looked for, and leaves the test itself alone
         shorthand   as a cue of word order it overrules the tree's reading of the same words: "Rule out sepsis"
         of-new      it leaves a definite mention alone: "worried about his memory loss"
         ending      a mention is still there while its end is only foreseen: "trying to quit smoking"
         unrealised  it is about what someone may do, and leaves a word that only modifies alone: "wants pain medicine"
         habitual    beside a word such as "sometimes" it tells of a habit, which is a fact: "at times he will have pain"
         of-action   it leaves the object of the action alone: "tried to remove a tumour"
         of-clause   on its own it puts an event in doubt, but no thing: "she has pain if she runs" -->

  <!-- Negation -->
  <rule name="negator" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="MOD"
        effect="negated" effect-if-negated="two negations cancel"/>
  <rule name="near-miss" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="MOD"
        effect="came close, but did not happen" effect-if-negated="happened, though only just" traits="verbs-only"/>
  <rule name="scarcity" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="MOD"
        effect="as good as negated" effect-if-negated="two negations cancel" traits="rare"/>
  <rule name="negated-noun" phenomenon="negation" if-none="NEG" if-neg="NEG" if-mod="NEGMOD" if-negmod="NEGMOD"
        effect="negated"/>
  <rule name="absence" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="MOD"
        effect="absent" effect-if-negated="present: two negations cancel"/>
  <rule name="omission" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEG" if-negmod="MOD"
        effect="left out" effect-if-negated="not left out: two negations cancel" traits="overriding"/>
  <rule name="replacement" phenomenon="negation" if-none="NEG" if-neg="NEG" if-mod="NEGMOD" if-negmod="NEGMOD"
        effect="passed over"/>
  <rule name="negative-implicative" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="MOD"
        effect="implied not to happen" effect-if-negated="two negations cancel"/>
  <rule name="prevention" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="NONE"
        effect="kept from happening" effect-if-negated="happens, as it is not prevented"/>
  <rule name="obstacle" phenomenon="negation" if-none="NEG" if-neg="MOD" if-mod="NEGMOD" if-negmod="MOD"
        effect="kept from happening" effect-if-negated="free to happen, as nothing prevents it"/>
  <rule name="answer-no" phenomenon="negation" if-none="NEG" if-neg="NEG" if-mod="NEGMOD" if-negmod="NEGMOD"
        effect="answered with no"/>
  <rule name="test-result" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="MOD"
        effect="tested for and not found" effect-if-negated="two negations cancel" traits="of-test"/>
  <rule name="refusal" phenomenon="negation" if-none="NEG" if-neg="MOD" if-mod="NEGMOD" if-negmod="MOD"
        effect="rejected" effect-if-negated="left open, as it is not rejected"/>
  <rule name="denial" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="NONE"
        effect="denied" effect-if-negated="a fact, as it is not denied"/>
  <rule name="cessation" phenomenon="negation" if-none="NEG" if-neg="NONE" if-mod="NEGMOD" if-negmod="NONE"
        effect="no longer happens" effect-if-negated="goes on" traits="ending"/>
  <rule name="excess" phenomenon="negation" if-none="NEG" if-neg="MOD" if-mod="NEGMOD" if-negmod="MOD"
        effect="ruled out by excess" effect-if-negated="still possible"/>
  <rule name="counterfactive" phenomenon="negation" if-none="NEG" if-neg="NEG" if-mod="NEG" if-negmod="NEG"
        effect="taken to be false"/>

  <!-- Modality that lets a negation through: "does not want to go" is "wants not to go" -->
  <rule name="epistemic" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="possible, not certain" effect-if-negated="probably not so"/>
  <rule name="belief" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="believed" effect-if-negated="believed not to be so"/>
  <rule name="aside" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="hedged by an aside"/>
  <rule name="volition" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="wanted or planned" effect-if-negated="not wanted or planned" traits="unrealised"/>
  <rule name="attempt" phenomenon="modality" if-none="MOD" if-neg="NEG" if-mod="MOD" if-negmod="NEGMOD"
        effect="attempted" effect-if-negated="not even attempted" traits="unrealised of-action"/>
  <rule name="obligation" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="required or asked for" effect-if-negated="not required or asked for" traits="unrealised"/>
  <rule name="permission" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="allowed" effect-if-negated="not allowed" traits="unrealised"/>
  <rule name="capacity" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="possible" effect-if-negated="not possible" traits="unrealised"/>
  <rule name="future" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="yet to happen" effect-if-negated="not going to happen" traits="habitual unrealised"/>
  <rule name="hypothetical" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="supposed or foreseen" traits="habitual"/>
  <rule name="consequence" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="depends on a condition" traits="of-clause habitual"/>
  <rule name="question" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="asked"/>
  <rule name="imperative" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="ordered" traits="unrealised order"/>
  <rule name="infinitive" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="not yet real" effect-if-negated="not in prospect" traits="unrealised"/>

  <!-- Modality that no negation above it changes -->
  <rule name="condition" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="a condition" main-clause="consequence"/>
  <rule name="contingency" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="hypothetical: to be ready for, or guarded against"/>
  <rule name="suspicion" phenomenon="modality" if-none="MOD" if-neg="NEGMOD" if-mod="MOD" if-negmod="NEGMOD"
        effect="suspected, not established" effect-if-negated="not suspected" traits="shorthand"/>
  <rule name="supposition" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="supposed" traits="of-new"/>
  <rule name="open-question" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="left open"/>
  <rule name="claim" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="claimed, not established"/>
  <rule name="purpose" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="an aim" traits="unrealised overriding aim"/>
  <rule name="subjunctive" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="called for"/>

  <!-- Negation and modality at once -->
  <rule name="doubt" phenomenon="modality" if-none="NEGMOD" if-neg="NONE" if-mod="NEGMOD" if-negmod="NONE"
        effect="doubted" effect-if-negated="beyond doubt"/>
  <rule name="at-issue" phenomenon="modality" if-none="MOD" if-neg="NONE" if-mod="MOD" if-negmod="NONE"
        effect="in question" effect-if-negated="beyond question"/>
  <rule name="improbability" phenomenon="modality" if-none="NEGMOD" if-neg="MOD" if-mod="NEGMOD" if-negmod="MOD"
        effect="unlikely or impossible" effect-if-negated="possible after all"/>
  <rule name="prohibition" phenomenon="modality" if-none="NEGMOD" if-neg="MOD" if-mod="NEGMOD" if-negmod="MOD"
        effect="forbidden or unwanted" effect-if-negated="not forbidden"/>
  <rule name="exclusion" phenomenon="negation" if-none="NEG" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="ruled out" effect-if-negated="possible, as it is not ruled out"/>

  <!-- Rules that add nothing of their own, and so make no Trigger -->
  <rule name="factive" if-none="NONE" if-neg="NONE" if-mod="NONE" if-negmod="NONE" effect="taken for granted"/>
  <rule name="plain" if-none="NONE" if-neg="NONE" if-mod="NONE" if-negmod="NONE" effect="left alone"/>
  <rule name="answer-yes" if-none="NONE" if-neg="NONE" if-mod="MOD" if-negmod="MOD" effect="answered with yes"/>
  <rule name="emotion" if-none="NONE" if-neg="NONE" if-mod="MOD" if-negmod="MOD"
        effect="taken for granted, unless the feeling is only foreseen"/>
  <rule name="implicative" if-none="NONE" if-neg="NEG" if-mod="MOD" if-negmod="NEGMOD"
        effect="follows its embedder"/>
  <rule name="sufficiency" if-none="NONE" if-neg="NEG" if-mod="MOD" if-negmod="NEGMOD"
        effect="happens if there is enough"/>
  <rule name="complement" if-none="NONE" if-neg="NEG" if-mod="MOD" if-negmod="NEGMOD" effect="follows its head"/>
  <rule name="outcome" if-none="NONE" if-neg="NEG" if-mod="MOD" if-negmod="NEGMOD" effect="follows what it results from"/>
  <rule name="attribute" if-none="NONE" if-neg="NONE" if-mod="MOD" if-negmod="MOD" effect="follows its noun"/>
  <rule name="indefinite-object" if-none="NONE" if-neg="NEG" if-mod="MOD" if-negmod="NEGMOD" effect="follows its verb"/>
  <rule name="circumstance" if-none="NONE" if-neg="NONE" if-mod="MOD" if-negmod="MOD" effect="as uncertain as its head" traits="loose"/>
  <rule name="occasion" if-none="NONE" if-neg="NONE" if-mod="MOD" if-negmod="MOD"
        effect="still to come, like what is said of it" traits="loose"/>
  <rule name="time-clause" if-none="NONE" if-neg="NONE" if-mod="MOD" if-negmod="MOD"
        effect="as uncertain as its main clause" traits="temporal loose"/>
  <rule name="compulsion" if-none="NONE" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="happens only if brought about"/>
  <rule name="report" if-none="NONE" if-neg="MOD" if-mod="MOD" if-negmod="MOD"
        effect="a fact only if the report is one"/>
  <rule name="assurance" if-none="NONE" if-neg="MOD" if-mod="NONE" if-negmod="MOD"
        effect="vouched for" effect-if-negated="not vouched for"/>
  <rule name="evidence" if-none="NONE" if-neg="NEGMOD" if-mod="MOD" if-negmod="MOD"
        effect="a fact only if shown" effect-if-negated="not borne out"/>
  <rule name="irresistible" if-none="NONE" if-neg="NONE" if-mod="MOD" if-negmod="NONE"
        effect="follows its embedder" effect-if-negated="cannot be helped, so happens"/>

  <!-- The words of the grammar -->
  <set name="article">a, an, the</set>
  <set name="definite-article">the</set>
  <set name="polarity-determiner">any</set>
  <set name="size-or-amount">little</set>
  <set name="number-sign">no</set>
  <set name="one-of">one</set>
  <set name="existential">there</set>
  <set name="dummy-subject">it</set>
  <set name="personal-subject">he, she, i</set>
  <set name="speaker">i, we</set>
  <set name="anyone">i, we, you, one</set>
  <set name="copula">be</set>
  <set name="perfect">have, has, had, 've</set>
  <set name="modal-or-perfect">'d</set>
  <set name="past-ability">could</set>
  <set name="primary-verb">be, have, do</set>
  <set name="state-verb">be, have</set>
  <set name="order-auxiliary">do, be</set>
  <set name="future-verb">go</set>
  <set name="coordinator">and, &amp;, or, nor, and/or</set>
  <set name="addition">and</set>
  <set name="alternative">or, nor, and/or</set>
  <set name="correction">but</set>
  <set name="complementiser">that</set>
  <set name="infinitive-marker">to, na, ta</set>
  <set name="subject-marker">for</set>
  <set name="question-marker">whether, if</set>
  <set name="open-marker">whether</set>
  <set name="reason-marker">because</set>
  <set name="reason-or-time">as</set>
  <set name="time-marker">when, after, since, before, while, until</set>
  <set name="forestalling">before</set>
  <set name="question-word">
    who, whom, whose, what, which, when, where, why, how, whoever, whatever, whichever, whenever, wherever, however, whereby, wherein
  </set>
  <set name="manner-question">how</set>
  <set name="any-time">ever</set>
  <set name="excess">too</set>
  <set name="sufficiency">enough</set>
  <set name="genitive">of</set>
  <set name="attaching">of, to</set>
  <set name="having">with</set>
  <set name="lacking">without, w/o</set>
  <set name="accompanying">with, by</set>
  <set name="half-preposition">out</set>
  <set name="complement-preposition">of, from, for</set>
  <set name="evidence-preposition">of, for, with</set>
  <set name="complement-opening">of, for, that</set>
  <set name="within-name">of, or, for</set>
  <set name="after-noun">and, or, nor, and/or, of</set>
  <set name="possibility">may, might, can, could</set>

  <!-- About an answer: "A. Um, no sir", "Fever no" -->
  <set name="answer-label">a., ans.</set>
  <set name="hesitation">oh, um, uh, hm, hmm, well, ah</set>
  <set name="bare-answer">no, nil, none</set>
  <set name="after-answer">i, it, he, she, we, they, sir</set>

  <!-- Classes that the rules consult -->
  <set name="definite">the, this, that, these, those, both</set>
  <set name="clause-negator">not, n't, nt</set>
  <set name="contrast">but, yet, so</set>
  <set name="quantifier">all, every, everyone, everybody, everything, many, much, one, single, a, any, enough, anyone, anybody, anything</set>
  <!-- After these, a negative noun negates the verb: "spoke to no one", but not "left with no money". -->
  <set name="argument-preposition">to, on, of, in, at, by, into, about, upon, under</set>
  <set name="presupposing-preposition">despite, after, since, because, due, amid, following, during, from, like, than</set>
  <set name="conditional-auxiliary">had, were, should</set>
  <!-- What follows these in the present tense has yet to happen. -->
  <set name="awaiting">until, till</set>
  <set name="free-choice">any, anyone, anybody, anything, whoever, whatever, what</set>
  <set name="request">please, kindly</set>
  <set name="modal-homograph">will, may, can, might, must, need</set>
  <!-- "Only too happy to help" did help, and "left, never to return" tells what came of it. -->
  <set name="emphatic-too">only, all</set>
  <set name="outcome-adverb">only, never</set>
  <!-- "Vowed to veto it, saying why" and "denied that he knew and said so": the speaking is the main subject's. -->
  <set name="speech">say, add, cite, urge, warn, note, argue, claim, insist, accuse, blame, call, describe, stress</set>
  <set name="presupposing-question">why</set>
  <!-- "Who owns it?" takes an owner for granted; "Who cares?" takes nothing. -->
  <set name="rhetorical">know, care, want, need, mind, think, say, suggest, recommend, happen, like</set>
  <!-- In "He said: no", the verb is no label of a field. -->
  <set name="answering">say, reply, answer, ask, tell, shout, vote, respond, write, think, rule, decide, insist, add, be</set>
  <set name="courtesy">thank, thanks, hope, love, look, appreciate</set>
  <!-- What almost doubles still grows. -->
  <set name="matter-of-degree">double, triple, treble, quadruple, halve, equal, match</set>
  <!-- "The first to arrive" did arrive; "the best way to arrive" says nothing of the kind. -->
  <set name="rank">first, second, third, last, only, latest, youngest, oldest, earliest</set>
  <set name="means">way, chance, time, step, opportunity, place, thing, means, option, attempt, day</set>
  <!-- "Came home to find the door open" tells what happened, not why she came. -->
  <set name="arrival">awake, awaken, wake, arrive, return, turn, look, open, emerge, live, grow, survive, get</set>
  <set name="discovery">find, discover, see, learn, hear, become, be, reveal, tell</set>
  <!-- Whoever is "not happy to hear" a thing has heard it. -->
  <set name="learning">learn, hear, discover, find, see, read, realise, realize, notice</set>
  <!-- Nor does a price fall in order to close lower. -->
  <set name="movement">
    rise, fall, climb, drop, jump, slip, slide, gain, lose, shed, add, surge, soar, plunge, plummet, tumble, sink, dip
    rally, rebound, recover, advance, decline, retreat, edge, ease, increase, decrease, grow, shrink, double, slump
  </set>
  <set name="level">close, end, finish, settle, trade, stand, reach, hit, touch, total</set>
  <!-- Events that are arranged ahead. "The visit will end on Friday" is still to come; "the crash will cost millions" is not. -->
  <set name="occasion">
    visit, trip, tour, journey, voyage, flight, mission, expedition, summit, conference, meeting, rendezvous, session
    election, referendum, ballot, poll, trial, hearing, ceremony, wedding, funeral, festival, concert, exhibition, match
    tournament, race, parade, rally, auction, launch, opening, release, rollout, premiere, delivery, merger, takeover
    acquisition, buyout, purchase, sale, transaction, flotation, restructuring, reorganisation, reorganization, expansion
    closure, construction, renovation, upgrade, relocation, handover, transition, withdrawal, deployment, layoff
    sentencing, retrial, extradition, inauguration, completion, unveiling, demolition, listing, debut, walkout
  </set>
  <!-- For reading by word order. What these nouns are about is there, even if they are negated: "no change in the crack". -->
  <set name="presupposing-noun">
    change, increase, decrease, improvement, worsening, deterioration, progression, growth, enlargement, reduction, rise
    fall, drop, difference, alteration, relief, resolution, regression, response, effect, impact, control, loss, lack, shortness
    cause, reason, explanation, source, origin, etiology, aetiology, treatment, therapy, cure, fix, remedy, workaround
    medication, medicine, management, repair, memory, recollection, knowledge, awareness, complication, exacerbation, flare
  </set>
  <!-- A change in one of these is a thing of its own, and the list goes on: "no change in vision or headache". -->
  <set name="faculty">
    breath, breathing, consciousness, vision, sight, hearing, smell, taste, voice, speech, balance, gait, sensation, strength, memory
    appetite, weight, energy, sleep, mood, behavior, behaviour, personality, status, habit, function, control, power, pressure, color, colour
  </set>
  <set name="evidence">
    symptom, complaint, feature, evidence, indication, sign, finding, suggestion, support, criterion, criteria, basis, concern, problem, issue, difficulty, trouble
  </set>
  <!-- A negative test was still taken; what it was for is absent. -->
  <set name="test">
    test, testing, screen, screening, culture, swab, scan, ct, cta, mri, ultrasound, ray, xray, x-ray, cxr, radiograph, film, imaging
    stain, staining, immunostain, cytology, pathology, toxicology, endoscopy, angiogram, audit, survey, sample, specimen
    biopsy, smear, pcr, assay, panel, serology, study, workup, exam, examination, evaluation, inspection, check, search, result
    ekg, ecg, echo, echocardiogram, urinalysis, ua, mammogram, colonoscopy, doppler, lab, labs, review, ros, system, history
  </set>
  <set name="perceived">
    see, seen, note, noted, find, found, identify, identified, detect, detected, observe, observed, present, evident, visible
    appreciated, demonstrated, shown, visualized, visualised, reported, heard, felt, palpated, elicited, recorded, apparent
  </set>
  <!-- After a comma, an item with one of these says what there is, and so ends a negated list. -->
  <set name="degree">
    mild, mildly, moderate, moderately, severe, slight, slightly, minimal, trace, trivial, some, occasional, occasionally
    marked, small, minor, few, only, just, still, always, daily, nightly, weekly, rare, rarely, socially
  </set>
  <set name="exception">than, except, besides</set>
  <set name="counting">x, x1, x2, x3, x4, twice, ago</set>
  <set name="state">
    normal, intact, stable, unchanged, clear, good, fine, ok, okay, well, regular, equal, symmetric, soft, supple, alert, awake
    oriented, present, positive, improved, improving, better, worse, persistent, persists, ongoing, continues, unremarkable
    moist, warm, comfortable, afebrile, nontender, nondistended
  </set>
  <set name="in-part">partially, partly, mostly, largely, incompletely, somewhat, nearly, almost, slowly</set>
  <set name="seeking-help">call, return, contact, seek, notify, phone, ring, page, come, go, report, dial, hold, watch, monitor, observe</set>
  <set name="appointment">
    follow, followup, f/u, recheck, check, visit, appointment, review, results, removal, repeat, routine, evaluation, management
    week, weeks, month, months, year, days, tomorrow
  </set>
  <set name="inner-clause">when, while, that, which, where, after, before, since</set>
  <set name="linking">which, be, been, being, to, have, longer, yet, now, since, all, both</set>
  <set name="adverbial">
    today, now, yesterday, overnight, here, either, x, x1, x2, x3, x4, times, last, this, so
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, two, three, several, a
  </set>
  <set name="list-opening">the, following, any, of, these, those, symptoms, signs, problems, conditions, below, listed, for, each, all</set>
  <set name="announcing">following, these, below, include, includes, including</set>
  <!-- After these, what ends has yet to end: "once it has resolved", "for removal of". -->
  <set name="pending">once, until, till, when, if, unless, before, pending, awaiting, whether</set>
  <set name="goal">for, ensure, document</set>
  <set name="habit">sometimes, occasionally, often, usually, frequently, typically, times, intermittently, periodically, occasion</set>
  <!-- What these include may come about, unless someone has had them already. -->
  <set name="risk">risk, complication, effect, reaction, hazard, danger, precaution, warning, sequela, sequelae, toxicity, toxicities, consequence</set>
  <set name="not-risk">factor</set>
  <set name="suffering">
    have, with, experience, develop, report, deny, suffer, no, without, any, multiple, several, tolerate, endorse, note, his, her
  </set>
  <set name="differential">differential, differentials, ddx, etiologies, aetiologies, causes, possibilities, considerations, explanations</set>
  <set name="hedge">
    presumptive, presumed, suspected, provisional, tentative, working, probable, possible, likely, preliminary, putative, differential
  </set>
  <set name="showing">
    show, shows, showed, reveal, reveals, revealed, demonstrate, demonstrates, demonstrated, confirms, confirmed, suggests, suggested
  </set>
  <set name="as-needed">needed, prn, p.r.n., p.r.n</set>
  <set name="explaining">
    discuss, discussion, explain, counsel, counselled, educate, education, review, warn, caution, inform, advise, instruct, instruction
    teach, understand, aware, consent, precaution, alert
  </set>
  <set name="not-topic">no, not, any, without, that</set>
  <set name="clause-boundary">but, because, since, then, however, although, though, so, otherwise, who, given</set>
  <set name="instruction">call, return, contact, seek, go, come, take, give, start, stop, use, notify, consider, replace, tell</set>
  <!-- No modal stands before these. Those that are also base forms (put, found, saw, fell) are left out. -->
  <set name="irregular-past">
    arose, ate, awoke, became, began, bent, bled, blew, bought, broke, brought, built, burnt, came, caught, chose, clung
    crept, dealt, drank, drew, drove, dug, fed, felt, fled, flew, forbade, forgave, forgot, fought, froze, gave, got, grew
    heard, held, hid, hung, kept, knelt, knew, laid, led, left, lent, lit, lost, made, meant, met, paid, ran, rang, rode
    rose, said, sang, sank, sat, sent, shone, shook, shot, shrank, slept, slid, sold, sought, spent, spoke, sprang, spun
    stole, stood, struck, stuck, stung, swam, swept, swore, swung, taught, thought, threw, told, took, tore, understood
    went, wept, withdrew, woke, won, wore, wrote
  </set>
</lexicon>
