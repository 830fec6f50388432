<lexicon>
  <!-- The wording of clinical notes and reports, and of other notes on findings and faults. Read after the general lexicons. -->

  <!-- Absent -->
  <words rule="absence" as="lead">
    unremarkable for, non-contributory for, noncontributory for, nonreactive for, non-reactive for
    inconsistent with, incompatible with, rather than, instead of, in place of, wo, sans
    argues against, argue against, speaks against
  </words>
  <words rule="cessation" as="lead">
    resolution of, cured of, recovered from, weaned off, weaned from, clearance of, cessation of, discontinuation of, explantation of
    removal of, elimination of, eradication of, complete regression of, complete remission of, complete healing of
  </words>
  <words rule="cessation" as="verb" takes="object" when="past active">remove, discontinue, explant, eradicate</words>
  <words rule="cessation" as="verb" takes="topic" when="past intransitive">resolve, subside, disappear, abate, go away, clear up</words>
  <words rule="absence" as="lead" when="set-off">absent, resolved:, negatives:, pertinent negatives</words>
  <words rule="negated-noun" as="lead">no known, nil known, no suggestion of, without suggestion of, never had, never a, not a, not an, never been</words>
  <words rule="negated-noun" as="prefix">non, non-, absent, resolved, [ ], ☐</words>
  <words rule="test-result" as="prefix">negative, neg</words>
  <words rule="negative-implicative" as="lead">
    fails to show, failed to show, fail to show, fails to reveal, failed to reveal, fail to reveal, fails to demonstrate
    failed to demonstrate, fail to demonstrate, failed to identify, failed to detect, failed to find
  </words>
  <words rule="refusal" as="lead">declines, declined, refuses, refused, declining, refusing</words>
  <words rule="cessation" as="prefix">quit, quitted, stopped, discontinued, gave up, given up, former, ex, ex-</words>
  <words rule="cessation" as="prefix">off</words>
  <words rule="test-result" as="trail">
    negative, non-reactive, nonreactive, undetectable, undetected, came back negative, returned negative
    tested negative, remained negative, remains negative, all negative
  </words>
  <words rule="absence" as="trail">nil, none, negatives</words>
  <words rule="cessation" as="trail">
    abated, ceased, remitted, cleared, stopped, discontinued, dissipated, cured, explanted, withdrawn, pulled out, d/c'd, dc'd, no longer in place
    removed, taken out, eliminated, eradicated, pulled, came out, fell out, healed, settled, completely regressed, fully regressed
  </words>
  <words rule="refusal" as="trail">declined, refused</words>
  <words rule="improbability" as="trail">unlikely, improbable, doubtful, doubted</words>
  <words rule="improbability" as="lead">
    unlikely, unlikely to be, unlikely to have, unlikely to represent, doubt, doubtful for, low suspicion for, low suspicion of
    low probability of, low probability for, low likelihood of, low concern for, little evidence of
  </words>
  <words rule="answer-no" as="answer">
    neg hx, nad, nka, nkda, not applicable
    denies use, denies any, never used, no history, resolved, ruled out, quit, former
  </words>

  <!-- Found or not, as the words before them say: "does not appear to have", "was not appreciated" -->
  <words rule="implicative" as="lead">
    demonstrate, demonstrates, demonstrated, identify, identified, appreciate, appreciated, visualize, visualise, visualized
    disclose, disclosed, indicate, elicit, elicited, note, noted, describe, described, endorse, endorsed, admit to, mention
    feel, felt, feeling, get, got, gotten, getting, sustain, sustained, require, required, requiring, use, used, using, take, taken, taking
    drink, smoke, bothered by, troubled by, complicated by, followed by, diagnosed with, significant for, notable for, remarkable for
    aware of, recall, remember, meet criteria for, meet the criteria for, appear to have, appear to be, seem to have, seem to be
    appear, known to have, found to have, noted to have, in any, in acute, in apparent, evidence of, history of, suffer from, suffering from
  </words>
  <words rule="evidence" as="lead">consistent with, c/w, compatible with, typical of, typical for, diagnostic of, support, supports</words>
  <words rule="implicative" as="trail">
    appreciated, visualized, visualised, elicited, palpated, palpable, heard, audible, felt, apparent, reported, shown
    revealed, confirmed, isolated, encountered, documented, recorded, reproduced, occurred, recurred, developed, noticed, appreciable
    demonstrable, detectable, identifiable, discernible, an issue, a problem, mentioned, described
  </words>

  <!-- Uncertain -->
  <words rule="suspicion" as="lead">
    suspect, suspects, suggests, suggest, suggested, suggestion of, favor, favors, favour, favours, favoring, favouring
    differential of
    evaluate for, evaluated for, evaluation for, assess for, assessed for
    assessment for, workup for, work-up for, work up for, worked up for, test for, tested for, testing for, check for, checked for
    look for, looking for, investigate for, investigated for, equivocal for, indeterminate for, concern about, concerned about, concerned for
    thought to be, felt to be, believed to be, thought to have, felt to have, presumed to be, ro, consideration of, consideration for
    hypothesis is, hypothesis was, hypothesis of
    presumptive treatment for, presumptive treatment of, presumptively for, presumptively diagnosed with, provisionally diagnosed with
    will rule out, to confirm, to detect, point to, points to, pointed to, pointing to, points toward, pointed toward, pointing toward
    points towards, pointed towards, pointing towards, suspected of, raises the question of, raising the question of, empirically for
  </words>
  <words rule="suspicion" as="lead" when="after-hedge">
    diagnosis of, diagnoses of, diagnosis:, diagnoses:, diagnosis is, diagnosis was, diagnoses are, diagnoses were, dx of, dx:
  </words>
  <words rule="suspicion" as="lead" when="after-differential">are, include, includes, included, would include, could include, may include</words>
  <words rule="suspicion" as="prefix">
    likely, probably, possibly, presumably, presumptive, perhaps, maybe, equivocal, potential, less likely, most likely
  </words>
  <words rule="suspicion" as="prefix" when="set-off">consider</words>
  <words rule="suspicion" as="trail">
    possible, probable, likely, less likely, questionable, equivocal, indeterminate, considered, favored, favoured, questioned
    a possibility, another possibility, a consideration, a concern, in the differential, on the differential, to be ruled out, to be excluded
    presumed, the working diagnosis, the presumptive diagnosis, the likely diagnosis, the most likely diagnosis
  </words>
  <words rule="circumstance" as="lead">
    represent, represents, representing, representative of, reflect, reflects, reflecting, related to, attributable to, due to, secondary to, caused by
  </words>

  <!-- Hypothetical. A wide lead reaches to the end of its clause. -->
  <words rule="contingency" as="wide-lead">
    if, unless, in case, in the event
    return precautions, to look out for, look out for
    watch for, watch out for, watching for, monitor for, observe for, be alert for, be alert to, to report any, please report any, should report any
    sooner for, earlier for, sooner with, earlier with, when you have, whenever you have, when you get, when you feel, for any new, for any worsening
    risks, as if, as though, warning signs, warned of, warned about, cautioned about, cautioned regarding, reasons to return
    when to call, when to seek, when to return
    be aware of, be on the lookout for, keep an eye out for, watch closely for, monitor closely for, at the first sign of, at any sign of
    precautions for, precautions regarding, precautions given for, precautions were given for, lest, chance that, risk that
  </words>
  <words rule="contingency" as="wide-lead" when="before-noun">should</words>
  <words rule="contingency" as="wide-lead" when="set-off">report any</words>
  <words rule="contingency" as="wide-lead" when="after-advice">for, with</words>
  <words rule="contingency" as="wide-lead" when="after-risk">include, includes, included, including, such as, like</words>
  <words rule="contingency" as="lead" when="near-need">for</words>
  <words rule="contingency" as="lead" when="after-modal">
    cause, lead to, result in, develop, experience, produce, trigger, induce, provoke, bring on, progress to, notice, get, expect
    be complicated by, predispose to
  </words>
  <words rule="contingency" as="trail" when="after-modal">occur, develop, happen, result, arise, ensue, follow</words>
  <words rule="contingency" as="lead" when="explained">
    signs of, symptoms of, signs and symptoms of, signs or symptoms of, s/s of, possibility of, potential for, side effects of
  </words>
  <words rule="contingency" as="lead">
    risk of, risk for, at risk of, at risk for, to prevent, to help prevent, to avoid, prevention of, prophylaxis for, prophylaxis against
    as needed for, as necessary for, as required for, prn, prn for, p.r.n., p.r.n. for, screening for, screen for, screened for
    vaccinated against, vaccination against, immunized against, immunised against, monitored for, monitoring for, surveillance for
    as-needed for, chance of, chances of, danger of, dangers of, likelihood of developing, susceptibility to, susceptible to, predisposition to
    predisposition for, predisposed to, protect against, protects against, protection against, guard against, to ward off, in preventing
    prophylactically for, prophylactic for, prophylaxis of, ppx for, vaccine for, vaccinated for, vaccination for, common to experience
    common to have, normal to have, normal to experience, may have some, might have some, expect some, expect to have
    about getting, about developing, of getting, of developing, from getting, from developing, from having
  </words>
  <words rule="contingency" as="trail">
    possible complications, potential complications, known complications, rare complications, possible risks, potential risks, known risks
    possible side effects, potential side effects, common side effects, a risk, a known risk, a possible complication, a potential complication
  </words>
  <words rule="contingency" as="trail" when="not-names">a common side effect of, a possible side effect of, a potential side effect of, a known complication of</words>
  <words rule="contingency" as="suffix">
    prophylaxis, ppx, prevention, precautions, screening, risk, vaccine, vaccines, vaccination, immunization, immunisation, booster
  </words>

  <words rule="plain" as="boundary">
    significant only for, remarkable only for, with the exception of, save for, yet, nevertheless, instead, 2/2, d/t, owing to
    due to, secondary to, caused by, attributed to, as a cause of, as the cause of, as a source of, as the source of, to explain, to account for
    s/p, status post, [x], ☒, ☑
  </words>
  <words rule="plain" as="lead">
    gram negative, gram-negative, false negative, triple negative, triple-negative, rh negative, receptor negative
    coagulase negative, coagulase-negative, negative pressure, absence seizure, absence seizures, if needed, if necessary
    if possible, if indicated, if tolerated, if so, see if, know if, sure if, unclear if, unsure if, determine if, asked if, even if
    free fluid, free air, free text, free wall, non-small, non small, non-hodgkin, non hodgkin, non-st, non st, non insulin, non-insulin
    off and on, on and off, fell off, fall off, cut off, drop off, take off, took off, took a, take a, off pump, off-pump, off of work, worst possible, high resolution of
    partial resolution of, incomplete resolution of, near resolution of, near complete resolution of, near-complete resolution of
    some resolution of, almost complete resolution of, no resolution of, without resolution of
  </words>
  <words rule="plain" as="idiom">
    not otherwise specified, not elsewhere classified, do not resuscitate, do not intubate, not limited to, with or without, with and without
    risks of smoking, dangers of smoking, risks of continued
  </words>
  <!-- What can be seen is seen. -->
  <words rule="plain" as="idiom">
    can be seen, could be seen, can be felt, could be felt, can be palpated, could be palpated, can be heard, could be heard
    can be identified, could be identified, could be found, could be detected, can be appreciated, could be appreciated, could be elicited
  </words>
  <words rule="plain" as="idiom" when="set-off">considering</words>
  <words rule="suspicion" as="noun" takes="that" prepositions="of about over for">fear, worry, concern</words>
  <words rule="plain" as="noun" prepositions="of for">date, plan, order, application, anxiety, charge, need, drive, pressure, way</words>
  <words rule="contingency" as="verb" takes="object" when="present">prevent, avoid</words>
  <words rule="contingency" as="noun" prepositions="of">prevention</words>
  <words rule="implicative" as="noun" prepositions="of">degree, element, component, bout, diagnosis, development</words>
  <words rule="plain" as="verb" prepositions="for" when="transitive">call</words>
  <!-- In a note these say that the patient said so, or that it was so. -->
  <words rule="report" as="verb" takes="that">indicate, advise, relate</words>
  <words rule="plain" as="adverb">apparently, reportedly, evidently</words>
  <words rule="implicative" as="verb" takes="object" when="past">need, delay</words>
  <words rule="implicative" as="verb" takes="object">require, necessitate</words>
  <words rule="implicative" as="verb" takes="to">reveal</words>
  <words rule="epistemic" as="verb" prepositions="like">feel</words>
  <words rule="evidence" as="verb" takes="that" when="passive">tell, inform</words>
  <words rule="factive" as="verb" takes="object">
    assess, evaluate, tolerate, address, monitor, follow, help, understand, reduce, affect, change, characterize, quantify, lose
    stop, decrease, lower, lessen, limit, suppress, resolve, heal, drain, resect, excise, stabilize, stabilise, correct, reverse, cover
    palliate, soothe, slow, shrink, combat, fight, investigate, explore, stage, discuss, hold, immobilize, immobilise, close, mask
  </words>
  <set name="speech">state, report, feel, think, believe</set>
  <!-- These open a note's fragments, and give no order. -->
  <set name="courtesy">pt, include, deny</set>
  <words rule="epistemic" as="adjective" takes="that to subject">less likely</words>
  <words rule="plain" as="modifier">apparent, failed, missed, threatened</words>
</lexicon>
