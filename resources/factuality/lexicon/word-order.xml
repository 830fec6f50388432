<lexicon>
  <!-- Phrases that act on the things beside them by word order, whatever the parse. They match by form.
       The auxiliaries and adverbs before a lead or a trail count too: "cannot rule out", "has not resolved". -->

  <!-- A lead acts on the list after it. -->
  <words rule="negated-noun" as="lead">no, neither, nor, nothing to suggest, nothing to indicate, nil, zero, not any, n't any, never any, not a single, none of the following</words>
  <words rule="absence" as="lead">
    without, w/o, w/out, free of, free from, clear of, devoid of, absent of, absent for, void of, absence of, lack of, lacks, lacked, lacking
    negative for, neg for, neg. for, -ve for, (-) for, ø, no s/s of, no s/sx of, no e/o, no c/o
  </words>
  <words rule="absence" as="lead" when="set-off">neg, neg., -ve, (-)</words>
  <words rule="cessation" as="lead">disappearance of</words>
  <words rule="denial" as="lead">denies, denied, deny, denying, denial of</words>
  <words rule="exclusion" as="lead">
    rules out, ruled out, ruled out for, excludes, excluded, ruling out
  </words>
  <words rule="suspicion" as="lead">
    r/o, r / o, r.o., r/out, to rule out, rule-out, to exclude, suspicion of, suspicion for, suspicious for, suspicious of, suggestive of
    concern for, concerns for, concerning for, worrisome for, possibility of, poss, poss., susp, susp., c/f, ddx, d/dx
    differential diagnosis:, differential:, differentials:, differential diagnoses:, eval for, w/u for, s/o, cannot r/o, can not r/o, can't r/o, could not r/o, not r/o
  </words>
  <words rule="suspicion" as="lead" when="set-off">rule out, exclude, query</words>
  <words rule="suspicion" as="prefix">possible, probable, suspected, questionable, presumed, question of, prob, prob.</words>
  <words rule="suspicion" as="prefix" when="query">?, ??</words>
  <words rule="suspicion" as="prefix" when="not-names">vs, vs., versus</words>
  <words rule="suspicion" as="suffix" when="not-names">vs, vs., versus</words>
  <words rule="absence" as="prefix" when="signed">-</words>
  <words rule="improbability" as="lead">insufficient evidence of, insufficient evidence for</words>
  <words rule="improbability" as="lead" when="set-off">unlikely, doubt</words>
  <words rule="question" as="lead" when="set-off asked">any</words>
  <!-- These pass on what stands before them, and otherwise do nothing: "did not show", "may have". -->
  <words rule="implicative" as="lead">
    have, has, had, having, show, shows, showed, shown, reveal, reveals, revealed, find, found, detect, detected, see, seen
    notice, noticed, observe, observed, experience, experienced, experiencing, develop, developed, exhibit, exhibited, suffer, suffered
    report, reported, reports of, complain of, complained of, complaining of, associated with, accompanied by, contain, contains
  </words>

  <!-- A trail acts on the list before it. -->
  <words rule="absence" as="trail">
    absent, lacking, nonexistent
  </words>
  <words rule="cessation" as="trail">
    resolved, gone, disappeared, vanished, subsided, cleared up, went away, gone away
  </words>
  <words rule="denial" as="trail">denied</words>
  <words rule="exclusion" as="trail">ruled out, excluded, r/o'd, r/o'ed, was r/o, were r/o, been r/o</words>
  <words rule="test-result" as="trail">neg, neg., -ve, (-)</words>
  <words rule="implicative" as="trail">present, seen, found, detected, observed, identified, noted, evident, visible, demonstrated</words>
  <words rule="suspicion" as="trail">suspected</words>
  <words rule="suspicion" as="suffix">(?)</words>
  <words rule="absence" as="suffix">free</words>

  <!-- An answer stands after a colon, a dash or a question mark, and alone. -->
  <words rule="answer-no" as="answer">
    no, n, nope, none, nil, never, nothing, denied, denies, absent, false, not present, not seen, not found, not detected
    not observed, not noted, not at all, not yet, not really, no longer, none noted, none seen, none found, none reported
    none known, none observed, none detected, nil noted, nil reported, patient denies, not identified, none identified, not reported
    denied by patient, pt denies, not heard, not felt, none elicited, not elicited, not appreciated, none appreciated, not evident
    0, zero, nil of note, none of note, none to report, nothing to report, nothing of note, no evidence, no sign, no signs, none present
    none today, not today, none so far, none to date, none currently, not currently, none at present, not at present, none at this time
    not at this time, none at all, never had, not anymore, not any more, no never, definitely not, absolutely not, of course not
    i do not, i don't, i did not, i didn't, i have not, i haven't, i am not, i'm not
  </words>
  <words rule="test-result" as="answer">negative, neg, neg., -ve, (-)</words>
  <words rule="answer-yes" as="answer">yes, y, yeah, yep, present, positive, true, correct, i do, i did, i have, i am</words>
  <words rule="open-question" as="answer">
    unknown, unsure, not sure, not known, uncertain, unclear, maybe, perhaps, possibly, possible, probably, probable, likely, suspected
  </words>

  <!-- A bridge carries a list on; a boundary ends it. -->
  <words rule="plain" as="bridge">
    such as, including, like, e.g., eg, i.e., namely, specifically, to suggest, to indicate, suggesting, indicating
    indicative of, consistent with, compatible with, typical of, diagnostic of, in keeping with
    that suggest, that suggests, that would suggest, which would suggest, that would indicate, that indicate, that indicates
    that is suggestive of, that are suggestive of, that was suggestive of, that were suggestive of
  </words>
  <words rule="plain" as="boundary">
    but, however, although, though, except, apart from, aside from, other than, besides, despite, whereas, because, due to
    secondary to, caused by, positive for, pos for, +ve for, (+), +ve, c/o, complains of, admits to, admits, endorses, reports, and notes, p/w, presents, presenting
  </words>

  <!-- These only look like the phrases above. -->
  <words rule="plain" as="lead">
    no one, no longer, no doubt, no matter, no more than, no less than, with or without, with and without, w/ or w/o
    nil by mouth, gram neg, gram -ve, rh neg, rh -ve, zero tolerance, free of charge, yes or no, yes/no, y/n
  </words>
</lexicon>
