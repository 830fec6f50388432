<lexicon>
  <!-- Adjectives, and participles that serve as such. In a phrase the adjective comes last. -->

  <words rule="factive" as="adjective" takes="that wh" prepositions="of about">
    aware, unaware, conscious, oblivious, ignorant, glad, happy, pleased, delighted, thrilled, proud, sorry, sad, ashamed
    angry, furious, upset, annoyed, disappointed, surprised, amazed, astonished, shocked, relieved, grateful, thankful
    lucky, fortunate, unfortunate, odd, strange, surprising, unsurprising, remarkable, significant, interesting, ironic
    tragic, regrettable, noteworthy, striking, embarrassed, guilty, unhappy, displeased, excited, worrying
  </words>
  <!-- "Not aware of any fault" does not take a fault for granted. -->
  <words rule="evidence" as="adjective" prepositions="of" when="indefinite noun">aware</words>
  <words rule="implicative" as="adjective" takes="to">
    lucky, fortunate, unlucky, honoured, honored, privileged, quick, slow, swift
  </words>
  <words rule="emotion" as="adjective" takes="to">
    glad, pleased, delighted, thrilled, proud, sorry, sad, disappointed, surprised, amazed, astonished, shocked, relieved
    horrified, dismayed, saddened, startled, surprising, alarmed, annoyed, upset, amused
  </words>
  <words rule="implicative" as="adjective" takes="to" when="past">
    happy, kind, good, nice, wise, foolish, stupid, silly, brave, rude, right, wrong, careful, great, fun, lovely
    wonderful, clever, careless, generous, able, sufficient
  </words>
  <words rule="implicative" as="adjective" takes="that">true, correct, accurate</words>
  <words rule="implicative" as="adjective" takes="ing" prepositions="in">busy, successful</words>
  <words rule="report" as="adjective" takes="that">clear, obvious, evident, plain, certain, apparent, undeniable, known</words>
  <words rule="negative-implicative" as="adjective" takes="that">false, untrue, incorrect, wrong</words>
  <words rule="negative-implicative" as="adjective" takes="content" prepositions="in at">unsuccessful, fruitless, futile</words>
  <words rule="absence" as="adjective" prepositions="of from">free, devoid, innocent, clear, bereft</words>
  <words rule="near-miss" as="adjective" prepositions="to" when="clause">close, near</words>
  <words rule="absence" as="adjective" prepositions="for">negative</words>
  <words rule="absence" as="adjective" takes="subject">absent, lacking, nonexistent</words>
  <words rule="implicative" as="adjective" takes="subject">present, underway, evident, visible, detectable</words>

  <words rule="epistemic" as="adjective" takes="that to subject">
    possible, probable, likely, plausible, conceivable, feasible, credible, imaginable, liable, apt, prone, inevitable
  </words>
  <words rule="epistemic" as="adjective" prepositions="for of">suspicious, suggestive, concerning, worrisome, indicative</words>
  <words rule="claim" as="adjective" takes="that" prepositions="of about">sure, confident, convinced, adamant</words>
  <words rule="claim" as="adjective" takes="that">positive</words>
  <words rule="volition" as="adjective" takes="that" prepositions="of about">hopeful, optimistic</words>
  <words rule="supposition" as="adjective" takes="that" prepositions="of about">
    afraid, worried, concerned, fearful, anxious, scared, frightened, nervous, terrified
  </words>
  <words rule="open-question" as="adjective" takes="that whether wh">
    unclear, uncertain, unsure, unknown, debatable, arguable, undecided, unproven, unconfirmed
  </words>
  <words rule="factive" as="adjective" takes="wh">unclear, uncertain, unsure, unknown</words>
  <words rule="open-question" as="adjective" takes="whether">sure, certain, clear, known, curious</words>
  <words rule="doubt" as="adjective" takes="that whether">doubtful, dubious, sceptical, skeptical, questionable, unconvinced</words>
  <words rule="improbability" as="adjective" takes="that to subject">
    unlikely, improbable, impossible, implausible, inconceivable, unthinkable, infeasible, less likely, least likely
  </words>
  <words rule="capacity" as="adjective" takes="to" when="present">able</words>
  <words rule="capacity" as="adjective" takes="to" prepositions="of">capable, easy, hard, difficult, fit, equipped, safe</words>
  <words rule="improbability" as="adjective" takes="to" prepositions="of">unable, incapable, powerless, unfit, helpless</words>
  <words rule="negative-implicative" as="adjective" takes="to" when="past">unable, powerless, insufficient</words>

  <words rule="future" as="adjective" takes="to">about, due, set, poised, bound, certain, sure, destined, slated, scheduled</words>
  <words rule="future" as="adjective" takes="subject" prepositions="for">due, imminent, pending, forthcoming, overdue</words>
  <words rule="volition" as="adjective" takes="to" prepositions="for on">
    willing, eager, keen, ready, prepared, determined, anxious, desperate, inclined, tempted, impatient, intent, bent
  </words>
  <words rule="volition" as="adjective" prepositions="in to" when="clause">interested, open, committed, dedicated</words>
  <words rule="capacity" as="adjective" prepositions="for">available, eligible, ripe</words>
  <words rule="prohibition" as="adjective" prepositions="to for" when="indefinite">opposed, averse, unavailable</words>
  <words rule="refusal" as="adjective" takes="to">unwilling</words>
  <words rule="prohibition" as="adjective" takes="to">
    reluctant, loath, hesitant, disinclined, afraid, scared, unprepared, illegal, unlawful, forbidden, unsafe
    inadvisable, unnecessary, ineligible
  </words>
  <words rule="obligation" as="adjective" takes="to that">
    necessary, essential, vital, crucial, important, imperative, mandatory, compulsory, obligatory, advisable, desirable
  </words>
  <words rule="obligation" as="adjective" takes="subject">necessary, mandatory, compulsory, advisable</words>
  <words rule="obligation" as="adjective" takes="ing">worth</words>
  <words rule="permission" as="adjective" takes="to">free, eligible, entitled, welcome, permissible, legal, lawful</words>
</lexicon>
