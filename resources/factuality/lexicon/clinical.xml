<lexicon>
  <!-- The wording of clinical notes and reports, and of other notes on findings and faults. Read after the general lexicons. -->

  <!-- Absent -->
  <words rule="absence" as="lead">
    unremarkable for, non-contributory for, noncontributory for, nonreactive for, non-reactive for, resolution of, cured of
    recovered from, weaned off, inconsistent with, incompatible with, rather than, instead of, in place of, wo, sans
    argues against, argue against, speaks against
  </words>
  <words rule="absence" as="lead" when="set-off">absent, resolved:, negatives:, pertinent negatives</words>
  <words rule="negated-noun" as="lead">no known, nil known, no suggestion of, without suggestion of, never had, never a, not a, not an, never been</words>
  <words rule="negated-noun" as="prefix">non, non-, absent, resolved, [ ], ☐</words>
  <words rule="test-result" as="prefix">negative, neg</words>
  <words rule="negative-implicative" as="lead">
    fails to show, failed to show, fail to show, fails to reveal, failed to reveal, fail to reveal, fails to demonstrate
    failed to demonstrate, fail to demonstrate, failed to identify, failed to detect, failed to find
  </words>
  <words rule="refusal" as="lead">declines, declined, refuses, refused, declining, refusing</words>
  <words rule="cessation" as="prefix">quit, quitted, stopped, discontinued, gave up, given up, former, ex, ex-, off</words>
  <words rule="test-result" as="trail">
    negative, non-reactive, nonreactive, undetectable, undetected, came back negative, returned negative
    tested negative, remained negative, remains negative, all negative
  </words>
  <words rule="absence" as="trail">nil, none, abated, ceased, remitted, cleared, stopped, discontinued, dissipated</words>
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
    drink, smoke, complicated by, followed by, diagnosed with, significant for, notable for, remarkable for
    aware of, recall, remember, meet criteria for, meet the criteria for, appear to have, appear to be, seem to have, seem to be
    appear, known to have, found to have, noted to have, in any, in acute, in apparent, evidence of, history of, suffer from, suffering from
  </words>
  <words rule="evidence" as="lead">consistent with, c/w, compatible with, typical of, typical for, diagnostic of, support, supports</words>
  <words rule="implicative" as="trail">
    appreciated, visualized, visualised, elicited, palpated, palpable, heard, audible, felt, apparent, reported, shown
    revealed, confirmed, isolated, encountered, documented, recorded, reproduced, occurred, recurred, developed, noticed, appreciable
    demonstrable, detectable, identifiable, discernible, an issue, a problem
  </words>

  <!-- Uncertain -->
  <words rule="suspicion" as="lead">
    suspect, suspects, suggests, suggest, suggested, suggestion of, favor, favors, favour, favours, favoring, favouring
    differential includes, differential diagnosis includes, differentials include, differential diagnoses include, differential of
    evaluate for, evaluated for, evaluation for, assess for, assessed for
    assessment for, workup for, work-up for, work up for, worked up for, test for, tested for, testing for, check for, checked for
    look for, looking for, investigate for, investigated for, equivocal for, indeterminate for, concern about, concerned about, concerned for
    thought to be, felt to be, believed to be, thought to have, felt to have, presumed to be, ro, consideration of
  </words>
  <words rule="suspicion" as="prefix">
    likely, probably, possibly, presumably, presumptive, perhaps, maybe, equivocal, potential, less likely, most likely
  </words>
  <words rule="suspicion" as="prefix" when="set-off">consider</words>
  <words rule="suspicion" as="trail">
    possible, probable, likely, less likely, questionable, equivocal, indeterminate, considered, favored, favoured, questioned
    a possibility, another possibility, a consideration, a concern, in the differential, on the differential, to be ruled out, to be excluded
  </words>
  <words rule="circumstance" as="lead">
    represent, represents, representing, reflect, reflects, reflecting, related to, attributable to, due to, secondary to, caused by
  </words>

  <!-- Hypothetical. A wide lead reaches to the end of its clause. -->
  <words rule="contingency" as="wide-lead">
    if, unless, in case, in the event
    return precautions, to look out for, look out for
    watch for, watch out for, watching for, monitor for, observe for, be alert for, be alert to, to report any, please report any, should report any
    sooner for, earlier for, for any new, for any worsening
    risks, complications include, complications including, as if, as though, side effects include, side effects may include
    side effects can include, side effects including, warning signs, warned of, warned about
  </words>
  <words rule="contingency" as="wide-lead" when="before-noun">should</words>
  <words rule="contingency" as="wide-lead" when="set-off">report any</words>
  <words rule="contingency" as="wide-lead" when="after-advice">for, with</words>
  <words rule="contingency" as="lead">
    risk of, risk for, at risk of, at risk for, to prevent, to help prevent, to avoid, prevention of, prophylaxis for, prophylaxis against
    as needed for, as necessary for, as required for, prn, prn for, p.r.n., p.r.n. for, screening for, screen for, screened for
    vaccinated against, vaccination against, immunized against, immunised against, monitored for, monitoring for, surveillance for
    may cause, can cause, could cause, might cause, may lead to, can lead to, could lead to, may develop, may experience
  </words>
  <words rule="contingency" as="suffix">
    prophylaxis, ppx, prevention, precautions, screening, risk, vaccine, vaccines, vaccination, immunization, immunisation, shot
  </words>

  <words rule="plain" as="boundary">
    significant only for, remarkable only for, with the exception of, save for, yet, nevertheless, instead, 2/2, d/t, owing to
    due to, secondary to, caused by, attributed to, as a cause of, as the cause of, as a source of, as the source of, to explain, to account for
    s/p, status post, [x], ☒, ☑
  </words>
  <words rule="plain" as="lead">
    gram negative, gram-negative, false negative, triple negative, triple-negative, rh negative, receptor negative
    coagulase negative, coagulase-negative, negative pressure, absence seizure, absence seizures, if any, if needed, if necessary
    if possible, if indicated, if tolerated, if so, see if, know if, sure if, unclear if, unsure if, determine if, asked if, even if
    free fluid, free air, free text, free wall, non-small, non small, non-hodgkin, non hodgkin, non-st, non st, non insulin, non-insulin
    off and on, on and off, fell off, fall off, cut off, drop off, take off, took off, took a, take a, high resolution of
    partial resolution of, incomplete resolution of, near resolution of, near complete resolution of, near-complete resolution of
    some resolution of, almost complete resolution of, no resolution of, without resolution of
  </words>
  <words rule="plain" as="idiom">
    not otherwise specified, not elsewhere classified, do not resuscitate, do not intubate, not limited to, with or without, with and without
  </words>
  <words rule="suspicion" as="noun" takes="that" prepositions="of about over for">fear, worry, concern</words>
  <words rule="plain" as="noun" prepositions="of for">date, plan, order, application, anxiety, charge, need, drive, pressure, way</words>
  <words rule="contingency" as="verb" takes="object" when="present">prevent, avoid</words>
  <words rule="plain" as="verb" prepositions="for" when="transitive">call</words>
  <words rule="evidence" as="verb" takes="that" when="passive">tell, inform</words>
  <words rule="factive" as="verb" takes="object">
    assess, evaluate, tolerate, address, monitor, follow, help, understand, reduce, affect, change, characterize, quantify, lose
  </words>
  <set name="speech">state, report, feel, think, believe</set>
  <!-- These open a note's fragments, and give no order. -->
  <set name="courtesy">pt, include, deny</set>
  <words rule="epistemic" as="adjective" takes="that to subject">less likely</words>
  <words rule="plain" as="modifier">apparent, failed, missed, threatened</words>
</lexicon>
