<list phenomenon="negation" kind="implicit" description="Content words that say their complement does not hold">
  <entries match="lemma" pos="VERB">
    abandon, abolish, abort, abstain, annul, avert, avoid, ban, bar, block, boycott, cancel, cease, contradict
    debar, debunk, decline, deny, deprive, deter, disavow, discontinue, dismiss, disprove, dissuade, dodge, doubt
    eliminate, elude, eschew, evade, exclude, exempt, fail, forbid, forestall, forfeit, forget, forgo, foil, halt
    hinder, impede, inhibit, invalidate, lack, miss, negate, neglect, nullify, obviate, omit, outlaw, preclude
    prevent, prohibit, quit, rebuff, rebut, refrain, refuse, refute, reject, renounce, repudiate, rescind, resist
    retract, revoke, scrap, shun, skip, spurn, stop, thwart, veto, waive, withhold
    rule out, call off, turn down, give up, stave off, ward off, fend off, opt out, back out
  </entries>
  <entries match="lemma" pos="NOUN">
    abandonment, abolition, absence, abstention, avoidance, ban, cancellation, cessation, dearth, denial, dismissal
    elimination, exclusion, exemption, failure, lack, moratorium, negation, neglect, omission, prevention
    prohibition, rebuttal, refusal, refutation, rejection, repudiation, veto, want of
  </entries>
  <entries pos="ADJ">absent, devoid, bereft, false, negative for, free of, free from, exempt, void of</entries>
  <entries pos="ADV">hardly, scarcely, barely, seldom, rarely</entries>
  <entries>far from, short of, except, apart from</entries>
</list>
