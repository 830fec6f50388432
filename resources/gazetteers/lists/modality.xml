<list phenomenon="modality" description="The eleven categories of modality that the CLaC system uses">
  <group kind="modal" pos="MD">
    <entries>can, ca, could, might, must, shall, sha, should, wo, 'll, would, 'd, ought</entries>
    <!-- Before an inflected verb these are names, whatever the tagger says. -->
    <entries not-before="VBD VBN VBZ">may, will</entries>
  </group>
  <group kind="assumptive">
    <entries match="lemma" pos="VERB">
      assume, presume, suppose, presuppose, posit, postulate, imagine, pretend, expect, anticipate, take for granted
    </entries>
    <entries match="lemma" pos="NOUN">assumption, presumption, supposition, premise, postulate, expectation</entries>
    <entries>presumably, supposedly, presumptive, putative, putatively, ostensibly, hypothetically</entries>
  </group>
  <group kind="conditional">
    <entries>
      if, unless, whether, lest, provided that, providing that, as long as, so long as, on condition that, in case
      in the event that, as if, as though, otherwise, conditional, conditionally, contingent
    </entries>
  </group>
  <group kind="deductive">
    <entries match="lemma" pos="VERB">
      conclude, deduce, infer, imply, indicate, surmise, reckon, calculate, estimate, extrapolate, gather that, judge
      reason, interpret, project, point to
    </entries>
    <entries match="lemma" pos="NOUN">conclusion, deduction, inference, implication, indication, estimate, sign</entries>
    <entries>evidently, indicative, suggestive, inferable</entries>
  </group>
  <group kind="epistemic">
    <entries match="lemma" pos="VERB">
      believe, think, consider, feel, suspect, doubt, guess, trust, deem, figure, fancy, bet, question, wonder, fear
      worry, allege, claim, contend, argue, maintain, assert, purport
    </entries>
    <entries match="lemma" pos="NOUN">
      belief, opinion, view, idea, notion, impression, suspicion, doubt, claim, allegation, contention, fear, feeling
      probability, likelihood, uncertainty, rumor, rumour
    </entries>
    <entries pos="ADJ">
      likely, unlikely, probable, improbable, doubtful, uncertain, unsure, unclear, questionable, convinced, confident
      sceptical, skeptical, afraid, alleged
    </entries>
    <entries pos="ADV">likely, probably, allegedly, reportedly, purportedly, reputedly, arguably</entries>
  </group>
  <group kind="hedge">
    <entries match="lemma" pos="VERB">seem, appear, suggest, tend, hint, look like, sound like</entries>
    <entries match="lemma" pos="NOUN">suggestion, tendency, hint</entries>
    <entries>apparently, seemingly, perhaps, maybe, tentatively, tentative, provisionally, in principle, in theory</entries>
  </group>
  <group kind="intentional">
    <entries match="lemma" pos="VERB">
      intend, plan, aim, try, attempt, seek, strive, endeavor, endeavour, decide, resolve, promise, pledge, vow, swear
      threaten, offer, agree, prepare, schedule, undertake, commit, plot, contemplate, mean to, set out
    </entries>
    <entries match="lemma" pos="NOUN">
      intention, intent, plan, aim, goal, objective, purpose, attempt, effort, bid, decision, promise, pledge, threat
      offer, commitment, proposal
    </entries>
    <entries pos="ADJ">determined, ready, poised, bound</entries>
  </group>
  <group kind="speculative">
    <entries match="lemma" pos="VERB">
      speculate, hypothesise, hypothesize, conjecture, theorise, theorize, propose, predict, forecast, foresee
      envisage, envision, ponder, debate
    </entries>
    <entries match="lemma" pos="NOUN">speculation, hypothesis, conjecture, theory, prediction, forecast, scenario</entries>
    <entries>speculative, hypothetical, theoretically, conceivably, conceivable, plausible, plausibly</entries>
  </group>
  <group kind="obligative">
    <entries match="lemma" pos="VERB">
      need, require, oblige, obligate, demand, order, command, instruct, urge, ask, request, recommend, advise, insist
      mandate, encourage, beg, call for, call on, have to
    </entries>
    <entries match="lemma" pos="NOUN">
      need, necessity, requirement, obligation, duty, demand, request, recommendation, advice, responsibility
    </entries>
    <entries pos="ADJ">necessary, essential, obligatory, mandatory, compulsory, imperative, vital, advisable</entries>
  </group>
  <group kind="potential">
    <entries match="lemma" pos="VERB">allow, permit, enable, authorise, authorize, entitle, risk</entries>
    <entries match="lemma" pos="NOUN">
      ability, inability, capability, capacity, potential, possibility, chance, opportunity, prospect, risk, danger
      option, permission, odds
    </entries>
    <entries pos="ADJ">
      able, unable, capable, incapable, possible, impossible, potential, feasible, liable, prone, apt, eligible
      prospective
    </entries>
    <entries>possibly, potentially</entries>
  </group>
  <group kind="volitive">
    <entries match="lemma" pos="VERB">
      want, wish, hope, desire, prefer, long, yearn, crave, aspire, dream, pray, like to, look forward
    </entries>
    <entries match="lemma" pos="NOUN">
      wish, hope, desire, preference, ambition, aspiration, dream, willingness, reluctance
    </entries>
    <entries pos="ADJ">willing, unwilling, eager, keen, anxious, reluctant, hopeful, desirable, loath</entries>
    <entries>hopefully, preferably, ideally</entries>
  </group>
</list>
