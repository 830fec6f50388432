<list phenomenon="causality" description="Words and phrases that signal a cause, a purpose or a condition">
  <!-- A kind that starts with the name of a sense (purpose, condition, negative-condition) has that sense; any other has the sense cause. -->

  <!-- Connectives that the cause follows. -->
  <entries kind="reason">
    because, because of, 'cause, cuz, coz, cos, on news of, on news that, due to, owing to, thanks to, on account of, by reason of, by virtue of, by dint of
    due in part to, due largely to, due mainly to, due partly to, due primarily to, due mostly to, due entirely to
    owing largely to, owing in part to, thanks in part to, thanks largely to, thanks in large part to, due in large part to
    as a result of, as the result of, as a direct result of, as a consequence of, in consequence of, as an effect of
    in response to, in reaction to, as a response to, as a reaction to, in retaliation for, in retaliation to, in revenge for
    in return for, in recognition of, as punishment for, as a punishment for, as a reward for, in gratitude for
    in view of, in light of, in the light of, in the wake of, in wake of, in the aftermath of, on the back of
    on the strength of, on the grounds that, on the ground that, on grounds of, on the grounds of, on the basis that
    for the reason that, for reasons of, for fear of, for fear that, out of fear of, out of fear that, out of concern for
    for lack of, for want of, through lack of, on suspicion of, on charges of, on the charge of, on the charges of, on a charge of
    in connection with, at the request of, at the behest of, at the urging of, under pressure from, under the weight of
    in anticipation of, inasmuch as, seeing that, seeing as, given that, now that, considering that
    attributable to, secondary to, consequent on, consequent upon, traceable to
  </entries>
  <entries kind="reason-or-time" pos="SCONJ">since</entries>

  <!-- Connectives that the effect follows. -->
  <entries kind="result">
    as a result, as a consequence, in consequence, with the result that, with the effect that, as a result of which
    because of which, due to which, owing to which, thanks to which, for which reason, for this reason, for that reason
    because of this, because of that, which is why, that is why, that's why, this is why, and so, so much so that
    to the point that, to the point where, to such an extent that, such that, following which, whereupon
  </entries>
  <entries kind="result-adverb">therefore, thus, hence, consequently, thereby, accordingly, in turn</entries>

  <entries kind="purpose">in order that, in order for, so that, lest, in case, in the hope that, in hopes that, with the aim that</entries>
  <entries kind="purpose-phrase">
    in order to, in order not to, so as to, so as not to, with a view to, with an eye to, in a bid to, in an attempt to
    in an effort to, in an apparent bid to, in a move to, with the aim of, with the goal of, with the intention of
    with the intent to, with intent to, with an intention to, with the purpose of, with the sole purpose of
    with the object of, with the objective of, for the purpose of, for the purposes of, for the sake of, in the interest of
    in the interests of, in the hope of, in hopes of, as a way to, as a way of, as a means of, as a means to, in pursuit of
    in search of, in preparation for, as a precaution against, aimed at
  </entries>
  <entries kind="purpose-stance">
    in protest, in support of, in solidarity with, in opposition to, in favour of, in favor of, in honour of, in honor of
  </entries>

  <entries kind="purpose-participle" pos="VBG">demanding, seeking, protesting, hoping, aiming, urging, intending</entries>

  <entries kind="condition">
    if, only if, if and only if, as long as, so long as, provided that, providing that, on condition that
    on the condition that, assuming that, supposing that, in the event of, in the event that, in case of, whenever
    contingent on, contingent upon, conditional on, conditional upon
  </entries>
  <entries kind="negative-condition">unless, except if, except when, barring, failing which, but for, unless and until</entries>
  <entries kind="negative-condition-or-time">until, till, 'til</entries>
  <entries kind="negative-condition-result">or else, otherwise</entries>

  <group match="lemma" pos="VERB">
    <!-- The subject is the cause, and what follows is the effect. -->
    <entries kind="causing-verb">
      cause, trigger, spark, provoke, prompt, induce, precipitate, engender, elicit, evoke, incite, instigate, ignite, unleash
      occasion, necessitate, entail, spur, fuel, stoke, foment, arouse, kindle, catalyse, catalyze, spawn, beget, motivate, wreak, inflict
      lead to, result in, give rise to, give way to, bring about, bring on, set off, spark off, touch off, stir up, usher in
      contribute to, culminate in, translate into, pave the way for, pave the way to, open the way for, open the door to
      clear the way for, set the stage for, set in motion, lay the groundwork for, play a role in, play a part in
      have the effect of, predispose to
    </entries>
    <!-- The subject is the effect. -->
    <entries kind="resulting-verb">
      result from, stem from, arise from, arise out of, spring from, follow from, ensue from, grow out of, flow from
    </entries>
    <entries kind="condition-verb">depend on, depend upon, hinge on, hinge upon</entries>
    <!-- The object is the effect, and a prepositional phrase the cause. -->
    <entries kind="attributing-verb">attribute, ascribe, blame, impute</entries>
    <!-- The subject is the cause, and the verb is part of the effect. -->
    <entries kind="changing-verb">
      force, compel, oblige, enable, prevent, preclude, avert, deter, hinder, hamper, impede, inhibit, thwart, facilitate
      exacerbate, aggravate, worsen, alleviate, mitigate, disrupt, cripple, paralyse, paralyze, devastate, derail, undermine
      stimulate, suppress, impair, jeopardise, jeopardize, endanger, destabilise, destabilize
    </entries>
  </group>

  <group match="lemma" pos="NOUN">
    <entries kind="cause-noun">cause, reason, catalyst, impetus, trigger, culprit, motive, motivation, provocation</entries>
    <entries kind="effect-noun">result, consequence, outcome, aftermath, byproduct, by-product, upshot, side effect</entries>
  </group>
  <entries kind="cause-adjective">responsible for, to blame for, conducive to, instrumental in</entries>

  <entries pseudo="true">
    as if, even if, if any, if not, if at all, if anything, if ever, what if, and so on, and so forth, thus far, just in case
    many thanks to, special thanks to, my thanks to, our thanks to, give thanks to, gave thanks to, up until, or otherwise
  </entries>
</list>
