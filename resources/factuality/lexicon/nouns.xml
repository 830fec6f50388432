<lexicon>
  <!-- Nouns, by lemma. The preposition "of" also covers a compound: "merger plans" are plans of a merger. -->

  <words rule="factive" as="noun" takes="that">
    fact, knowledge, realisation, realization, discovery, revelation, news, admission, awareness, recognition, regret
    surprise, shame, pity, secret, coincidence, wonder, accident, reminder, observation, finding, no idea
  </words>
  <words rule="evidence" as="noun" takes="that">evidence, proof, confirmation, record, sign</words>
  <words rule="implicative" as="noun" prepositions="of for">
    evidence, proof, confirmation, sign, trace, history, record, report, case, episode, instance, hint, kind, sort, series, round, wave
    feeling, sense, shred, glimmer, outbreak, onset, resumption, finding, symptom, complaint, incident, occurrence, recurrence
  </words>
  <words rule="implicative" as="noun" takes="that">case, truth</words>
  <words rule="implicative" as="noun" takes="to">courage, nerve, sense, decency, foresight, misfortune, audacity, luck, heart</words>
  <words rule="implicative" as="noun" takes="to" when="past">time, strength, energy, patience, guts, cheek, gall, wit</words>
  <words rule="implicative" as="noun" prepositions="in">success</words>
  <words rule="report" as="noun" takes="that">report, statement, announcement, conclusion, word, warning</words>

  <words rule="negative-implicative" as="noun" takes="to">failure, refusal, inability, omission</words>
  <words rule="absence" as="noun" prepositions="of">lack, absence, want, dearth, avoidance</words>
  <words rule="prevention" as="noun" prepositions="of">prevention, cancellation, abandonment, rejection, refusal</words>
  <words rule="denial" as="noun" takes="that" prepositions="of">denial</words>
  <words rule="counterfactive" as="noun" takes="that">myth, misconception, illusion, delusion, pretence, pretense, lie, fiction</words>

  <words rule="epistemic" as="noun" takes="that" prepositions="of for">
    possibility, chance, likelihood, probability, prospect, risk, danger, threat, potential, odds, suspicion, expectation
  </words>
  <words rule="belief" as="noun" takes="that">
    belief, view, opinion, assumption, presumption, hypothesis, theory, notion, impression, feeling, guess, hunch, bet, idea
    indication, suggestion, implication, hint, prediction, forecast, estimate, conjecture, perception, guarantee, no way
  </words>
  <words rule="belief" as="noun" prepositions="of">prediction, forecast, anticipation</words>
  <words rule="future" as="noun" prepositions="of">verge, brink, cusp, eve, threshold</words>
  <words rule="future" as="noun" prepositions="for">date, deadline, timetable, schedule, venue</words>
  <words rule="future" as="noun" takes="subject">on way, on horizon, on cards, in offing, in pipeline, in works, in prospect</words>
  <words rule="near-miss" as="noun" prepositions="of from" when="clause">inch, whisker</words>
  <words rule="claim" as="noun" takes="that" prepositions="of about">
    claim, allegation, accusation, assertion, contention, rumour, rumor, speculation, charge
  </words>
  <words rule="supposition" as="noun" takes="that" prepositions="of about over for">fear, worry, concern, anxiety</words>
  <words rule="supposition" as="noun" prepositions="of" when="indefinite">warning</words>
  <words rule="supposition" as="noun" prepositions="of">talk, idea, dream, spectre, specter, scenario</words>
  <words rule="doubt" as="noun" takes="that">doubt, dispute, scepticism, skepticism</words>
  <words rule="at-issue" as="noun" takes="that">question</words>
  <words rule="open-question" as="noun" takes="whether">question, doubt, uncertainty, idea, issue, decision, debate</words>
  <words rule="improbability" as="noun" takes="that" prepositions="of">impossibility, improbability, unlikelihood</words>

  <words rule="volition" as="noun" takes="to that" prepositions="of for">
    plan, intention, intent, aim, goal, objective, purpose, ambition, desire, wish, hope, proposal, promise, pledge, vow
  </words>
  <words rule="volition" as="noun" takes="to">
    decision, agreement, deal, offer, threat, commitment, willingness, readiness, determination, strategy, scheme, plot
  </words>
  <words rule="open-question" as="noun" prepositions="on">decision, vote, negotiation</words>
  <words rule="volition" as="noun" prepositions="for">preparation, search, push, campaign, bid, application, quest</words>
  <words rule="attempt" as="noun" prepositions="of">attempt, plot</words>
  <words rule="attempt" as="noun" takes="to" prepositions="at">attempt, effort, bid, campaign, push, drive, struggle</words>
  <words rule="obligation" as="noun" takes="to that" prepositions="for">
    need, obligation, duty, requirement, necessity, order, request, demand, call, appeal, plea, recommendation
    instruction, advice, pressure, mandate
  </words>
  <words rule="permission" as="noun" takes="to" prepositions="for">permission, right, licence, license, authority, approval</words>
  <words rule="capacity" as="noun" takes="to" prepositions="of">
    ability, capacity, capability, power, opportunity, chance, option, way, means, potential
  </words>
  <words rule="capacity" as="noun" prepositions="for">way, opportunity, option, room, scope</words>
  <words rule="prohibition" as="noun" takes="to" prepositions="on against">ban, prohibition, moratorium, reluctance, unwillingness</words>
</lexicon>
