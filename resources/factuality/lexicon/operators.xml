<lexicon>
  <!-- Words that act on the phrase they stand in. They match by form, one token after another. -->

  <words rule="negator" as="adverb">
    not, n't, nt, never, nor, neither, nowhere, no longer, no more, not once, not even once, ne'er, nevermore
    by no means, in no way, at no time, at no point, at no stage, on no account, under no circumstances, in no sense
    in no case, on no occasion, anything but, nowhere near, far from
  </words>
  <words rule="scarcity" as="adverb">hardly, scarcely, rarely, seldom, hardly ever, scarcely ever</words>
  <words rule="near-miss" as="adverb">almost, nearly, all but</words>
  <words rule="negator" as="determiner">no, neither, zero</words>
  <words rule="negator" as="pronoun">nobody, nothing, none, neither, noone, no-one, no - one, naught, nought</words>
  <words rule="scarcity" as="determiner">few, little, scant</words>
  <words rule="scarcity" as="pronoun">few, little</words>
  <words rule="negator" as="modifier">
    failed, aborted, abortive, cancelled, canceled, averted, thwarted, foiled, nonexistent, non-existent, absent, missed
  </words>
  <words rule="omission" as="marker">without, w/o, w/ out, sans, in the absence of, for want of, for lack of, far from</words>
  <words rule="replacement" as="marker">instead of, rather than, in lieu of, as opposed to</words>

  <!-- These only look like negation or modality, and hide the words in them. -->
  <words rule="plain" as="idiom">
    not only, n't only, not just, n't just, not merely, n't merely, not least
    not long after, not long before, not long ago, not long afterwards, not long afterward, not far from, not too long ago
    not surprisingly, not unexpectedly, not infrequently, not unreasonably, not for the first time, not for nothing
    not a little, not unlike, not to be outdone, no small, no less a, nothing better than, without saying that
    not less than, not more than, not fewer than, not later than, not a few, not until, not without
    no fewer than, no less than, no more than, no later than, no earlier than, no sooner, no matter, no wonder
    no other than, none other than, nothing but, nothing less than, nothing short of, nothing if not, nothing more than
    none the less, none the worse, none too, second to none, bar none, to say nothing of, in no time, to no avail
    in no uncertain, for nothing, for no reason, at no cost, at no extra, at no charge, out of nowhere
    from nowhere, middle of nowhere, or not, if not, if anything, if any, if ever, believe it or not, like it or not
    as often as not, more often than not, without doubt, without a doubt, without question, without fail
    a few, a little, little by little, the few, every few, quite a few, no thanks, never mind, never - ending
    no one but, nobody but, none but, no one except, nobody except, nothing except
    would later, would often, would sometimes, would go on to
    hardly had, scarcely had, so far from, as far from, if you will, if you like, needless to say
    do anything but, help but, choice but, option but, alternative but, no end of, to no end, not for long, not before time, no stranger to
  </words>
  <words rule="plain" as="idiom" when="set-off">not to mention, not to say, not to speak of, not that</words>

  <words rule="epistemic" as="auxiliary">may, might, could</words>
  <words rule="capacity" as="auxiliary">can, ca</words>
  <words rule="improbability" as="auxiliary">cannot, cant, can't, couldnt, wont, won't, wouldnt, shouldnt</words>
  <words rule="negator" as="auxiliary">dont, doesnt, didnt, isnt, wasnt, arent, werent, hasnt, havent, hadnt</words>
  <words rule="future" as="auxiliary">will, wo, 'll, ll, shall, sha</words>
  <words rule="hypothetical" as="auxiliary">would</words>
  <words rule="obligation" as="auxiliary">must, should, ought, need, had better, 'd better, had best</words>
  <!-- "'d" counts only where it is tagged as a modal, since it also stands for "had". -->
  <words rule="hypothetical" as="auxiliary">'d</words>

  <words rule="epistemic" as="adverb">
    maybe, perhaps, possibly, probably, likely, presumably, conceivably, potentially, plausibly, arguably, apparently
    almost certainly, most likely, seemingly, perchance, theoretically, hypothetically, in theory, in principle, in all likelihood, in all probability
    in my opinion, in my view, in our view, in our opinion, as far as i know, for all i know, evidently
    with luck, with any luck
  </words>
  <words rule="hypothetical" as="adverb">allegedly, reportedly, supposedly, purportedly, reputedly, ostensibly, putatively</words>
  <words rule="volition" as="adverb">hopefully, ideally, preferably, why not, why do n't</words>
  <words rule="epistemic" as="modifier">
    possible, probable, potential, likely, suspected, presumed, presumptive, putative, apparent, conceivable, questionable
    hypothetical, alleged, supposed, purported, rumoured, rumored, feared, threatened
  </words>
  <words rule="future" as="modifier">
    future, upcoming, forthcoming, coming, oncoming, impending, imminent, looming, pending, prospective, planned
    proposed, expected, anticipated, projected, predicted, scheduled, intended, promised, next, eventual, mooted
  </words>
  <words rule="future" as="time">
    tomorrow, next week, next month, next year, next spring, next summer, next autumn, next fall, next winter
    next monday, next tuesday, next wednesday, next thursday, next friday, next saturday, next sunday, next weekend
    next season, next term, next quarter, next january, next february, next march, next april, next may, next june
    next july, next august, next september, next october, next november, next december, someday
    later today, later this week, later this month, later this year
    in the future, in future, in the near future, in the coming, in coming, in the months ahead, in the years ahead
    in a moment, in a minute, in a few minutes, in just a few minutes, in a few days, in a few weeks, any day now
  </words>

  <words rule="condition" as="marker">
    if, unless, provided, provided that, providing, providing that, assuming, assuming that, supposing, supposing that
    as long as, so long as, on condition that, on the condition that, in the event that, in the event of, in case of
  </words>
  <words rule="supposition" as="marker">
    even if, as if, as though, in case, lest, pending, barring, for fear of, for fear that, in anticipation of
    in preparation for, in search of, in exchange for, in the hope of, in hopes of, in the hope that, subject to
    to the extent that, to the extent, insofar as, ahead of, if only, what if, in return for, on track for, in line for, on course for, in store for
  </words>
  <words rule="open-question" as="marker">whether, whether or not, how about, what about</words>
  <words rule="claim" as="marker">rumour has it, rumor has it, legend has it, word has it</words>
  <words rule="purpose" as="marker">in order, so as, so that, with a view to</words>
  <words rule="time-clause" as="marker">when, once, until, till, before, after, as soon as, as, while, whenever, by the time</words>
</lexicon>
