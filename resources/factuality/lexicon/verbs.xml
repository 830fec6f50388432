<lexicon>
  <!-- Verbs, by lemma, and what they do to each kind of complement. Of two entries that fit, the later wins. -->

  <!-- Factives: the complement is a fact whatever becomes of the verb -->
  <words rule="factive" as="verb" takes="that wh">
    know, realise, realize, regret, forget, remember, recall, notice, discover, learn, find out, recognise, recognize
    acknowledge, admit, concede, confess, reveal, disclose, appreciate, understand, grasp, resent, deplore, lament, mind
    care, matter, ignore, overlook, remind, point out, note, mention, explain, see, love, hate, like, bother, surprise
    amaze, astonish, shock, annoy, upset, please, sadden, rejoice, marvel, tell apart, foresee, inform, spot
    hear, tell, observe, perceive, detect, register, accept, celebrate, bemoan, rue, disregard, conceal, hide, notify
    irritate, anger, puzzle, delight, disappoint, embarrass, trouble, bear mind, figure out, work out, let on
  </words>
  <words rule="factive" as="verb" takes="ing">
    regret, resent, forget, remember, recall, admit, acknowledge, confess, deplore, appreciate, mention, report, miss
  </words>
  <!-- What is treated or mended is there, whether or not that is done. -->
  <words rule="factive" as="verb" takes="object">
    treat, manage, control, relieve, alleviate, ease, improve, worsen, aggravate, exacerbate, explain, cure, fix, repair, mend
  </words>
  <words rule="factive" as="verb" takes="to">regret</words>
  <words rule="factive" as="verb" prepositions="for of to about">
    thank, apologise, apologize, forgive, praise, criticise, criticize, punish, fine, convict, admit, confess, boast
  </words>

  <!-- Two-way implicatives: the complement happens exactly if the verb does -->
  <words rule="implicative" as="verb" takes="to">
    manage, remember, bother, dare, happen, get, contrive, deign, condescend, venture, trouble, care, chance, choose, opt
    elect, proceed, go on, turn out, prove, serve, live, come, grow, learn, hasten, see fit, take care, take trouble
    make sure, take pains, find time, bring himself, bring herself, bring myself, bring themselves
    enable, cause, help, suffice, combine, conspire
  </words>
  <words rule="implicative" as="verb" takes="bare">let, make, have, help, get, dare, see, hear, watch, feel, notice</words>
  <words rule="implicative" as="verb" takes="ing">bother, end up, wind up, see, hear, watch, catch, find, keep, leave</words>
  <words rule="implicative" as="verb" prepositions="in">succeed, result, persist</words>
  <words rule="implicative" as="verb" prepositions="to">lead, get around, get round, resort</words>
  <words rule="implicative" as="verb" takes="to" when="past active">allow, permit</words>
  <words rule="implicative" as="verb" takes="to" when="intransitive">use</words>
  <words rule="implicative" as="verb" takes="to" when="passive">know, observe, see, hear, note, discover, confirm</words>
  <words rule="evidence" as="verb" takes="to">show, demonstrate</words>
  <words rule="evidence" as="verb" takes="to" when="passive">find, prove</words>
  <words rule="purpose" as="verb" takes="to" when="past intransitive">come</words>
  <words rule="implicative" as="verb" takes="to" when="past">come home, come back</words>
  <words rule="implicative" as="verb" takes="content" when="intransitive">succeed</words>
  <words rule="implicative" as="verb" takes="content" when="past">keep, fulfil, fulfill, honour, honor, carry out, achieve</words>
  <words rule="negative-implicative" as="verb" takes="content" when="past transitive">break</words>
  <words rule="negative-implicative" as="verb" takes="content" when="intransitive">
    fail, collapse, founder, falter, stall, backfire, fall through
  </words>
  <words rule="implicative" as="verb" takes="that">ensure, guarantee, make sure, turn out, happen, follow</words>

  <!-- Aspect -->
  <words rule="implicative" as="verb" takes="to ing">
    begin, start, continue, commence, resume, finish, keep on, carry on, go on, complete
  </words>
  <words rule="cessation" as="verb" takes="ing">stop, cease, quit, give up, discontinue, leave off</words>
  <words rule="cessation" as="verb" takes="to">cease</words>

  <!-- A noun event happens exactly if these do -->
  <words rule="implicative" as="verb" takes="subject">
    happen, occur, take place, begin, start, come, arrive, materialise, materialize, go ahead, proceed, commence, ensue
    recur, loom, break out, exist, arise
  </words>
  <words rule="implicative" as="verb" takes="object">
    hold, conduct, carry out, perform, make, undertake, launch, stage, begin, start, commit, reach, complete, give
  </words>

  <!-- One-way implicatives: the complement happens if the verb does -->
  <words rule="compulsion" as="verb" takes="to">
    force, compel, coerce, drive, lead, prompt, induce, persuade, convince, provoke, inspire, spur, bring
  </words>
  <words rule="compulsion" as="verb" prepositions="into">force, trick, talk, coerce, bully, fool, pressure, lure</words>

  <!-- The complement does not happen -->
  <words rule="negative-implicative" as="verb" takes="to">fail, forget, neglect, omit</words>
  <words rule="negative-implicative" as="verb" prepositions="in at" when="clause">fail</words>
  <words rule="negative-implicative" as="verb" prepositions="about" when="clause">forget</words>
  <words rule="prevention" as="verb" takes="ing object">avoid, escape, avert</words>
  <words rule="negative-implicative" as="verb" takes="ing object">
    skip, omit, forgo, forego, shun, eschew, neglect
  </words>
  <words rule="negative-implicative" as="verb" takes="object">lack, miss, withhold</words>
  <words rule="negative-implicative" as="verb" prepositions="from">refrain, abstain, desist, shy away, hold back</words>
  <words rule="negative-implicative" as="verb" prepositions="of">
    stop short, fall short, think better, come inch, come whisker
  </words>
  <words rule="negative-implicative" as="verb" prepositions="of" when="clause">
    back out, pull out, opt out, get out, talk out, wriggle out, chicken out
  </words>
  <words rule="refusal" as="verb" prepositions="at">balk, baulk, draw line</words>
  <words rule="negative-implicative" as="verb" prepositions="to">come close, come near</words>
  <words rule="negative-implicative" as="verb" prepositions="against">decide, opt, vote, rule</words>
  <words rule="negative-implicative" as="verb" takes="ing">put off, postpone, defer, delay, miss narrowly</words>
  <words rule="prevention" as="verb" prepositions="from">
    prevent, stop, keep, block, hinder, restrain, deter, dissuade, save, spare, protect, shield, preclude, inhibit
    impede, exclude, disqualify, bar, rescue
  </words>
  <words rule="obstacle" as="verb" prepositions="from" when="present">prevent, stop, preclude, bar, exclude, disqualify, restrain, restrict</words>
  <words rule="supposition" as="verb" prepositions="from against" when="noun">protect, shield, guard, defend, insure</words>
  <words rule="prevention" as="verb" takes="ing">prevent, preclude, resist, save, evade, dodge</words>
  <words rule="prevention" as="verb" takes="object">
    prevent, block, thwart, foil, forestall, preclude, stave off, ward off, head off, fend off, abolish, obviate
  </words>
  <words rule="refusal" as="verb" takes="to object">refuse, decline</words>
  <words rule="refusal" as="verb" takes="object">
    cancel, call off, scrap, scrub, abort, veto, shelve, vote down
  </words>
  <words rule="denial" as="verb" takes="that ing object">deny</words>
  <words rule="denial" as="verb" takes="to" when="active">deny</words>
  <words rule="denial" as="verb" takes="that">refute, disprove</words>
  <!-- These act on what their object is about: "denied reports that", "dropped plans to". -->
  <words rule="denial" as="verb" takes="content">
    deny, refute, disprove, dismiss, rebut, debunk, discredit, contradict, quash, dispel, retract
  </words>
  <words rule="refusal" as="verb" takes="content">
    reject, refuse, decline, abandon, drop, scrap, shelve, cancel, withdraw, ditch, veto, block, defeat, foil, thwart
    resist, rebuff, spurn, ignore, defy, miss, waive, forfeit, turn down, vote down, throw out, give up, call off, pass up
  </words>
  <words rule="exclusion" as="verb" takes="that ing object">rule out, exclude</words>
  <words rule="counterfactive" as="verb" takes="to that ing">pretend, feign</words>
  <words rule="refusal" as="verb" takes="to">have yet, remain</words>
  <words rule="irresistible" as="verb" takes="ing">help</words>

  <!-- Belief and appearance -->
  <words rule="belief" as="verb" takes="that to bare">
    think, believe, suppose, reckon, guess, imagine, expect, assume, presume, suspect, feel, figure, estimate, predict
    forecast, project, anticipate, speculate, hypothesise, hypothesize, conjecture, surmise, postulate, posit, theorise
    theorize, bet, trust, consider, deem, judge, gather, fancy, envisage, envision, dream
  </words>
  <words rule="implicative" as="verb" takes="bare">feel</words>
  <words rule="belief" as="verb" takes="object ing">
    expect, predict, forecast, anticipate, foresee, suspect, envisage, envision, imagine, project, await
  </words>
  <words rule="epistemic" as="verb" takes="that to bare" prepositions="like">seem, appear</words>
  <words rule="epistemic" as="verb" prepositions="like">look, sound</words>
  <words rule="epistemic" as="verb" takes="that">suggest, imply, hint, indicate</words>
  <words rule="epistemic" as="verb" takes="to">tend, stand, look</words>
  <words rule="epistemic" as="verb" takes="object ing">risk, suggest, threaten</words>
  <words rule="claim" as="verb" takes="that to">claim, allege, argue, contend, maintain, assert, purport, insist, charge</words>
  <words rule="claim" as="verb" takes="that">warn, caution, say some, boast, profess, opine, insinuate</words>
  <words rule="claim" as="verb" takes="to" when="passive">say, report, rumour, rumor, repute, understand</words>
  <words rule="claim" as="verb" takes="object">allege</words>
  <words rule="belief" as="verb" takes="object">claim</words>
  <words rule="claim" as="verb" takes="bare">call, brand, label</words>
  <words rule="claim" as="verb" prepositions="of with on">accuse, suspect, charge, indict</words>
  <words rule="supposition" as="verb" takes="that object bare" prepositions="about of">fear, worry, dread</words>
  <words rule="supposition" as="verb" takes="that">wish</words>
  <words rule="supposition" as="verb" prepositions="of">warn, dream, think</words>
  <!-- To discuss a merger leaves it open; to discuss the merger does not. -->
  <words rule="supposition" as="verb" takes="object" when="indefinite">discuss, debate, explore, face, eye, study, moot</words>
  <words rule="supposition" as="verb" prepositions="about of on over" when="indefinite">
    talk, speculate, confer, negotiate, vote, deliberate
  </words>
  <words rule="epistemic" as="verb" prepositions="at to toward towards for" when="indefinite noun">hint, point, head</words>
  <words rule="doubt" as="verb" takes="that">doubt, dispute, question, disbelieve, contest, disagree</words>
  <words rule="open-question" as="verb" takes="whether">
    dispute, ask, wonder, know, see, check, decide, determine, test, question, investigate, examine, inquire, enquire, debate
    consider, say, tell, find out, assess, explore, establish, remember, recall, care, confirm, discuss, evaluate, matter
  </words>
  <words rule="doubt" as="verb" takes="whether">doubt</words>
  <words rule="evidence" as="verb" takes="that">show, find, demonstrate, establish</words>
  <words rule="report" as="verb" takes="that">
    say, report, announce, state, declare, add, write, mean, prove, conclude, testify, reply, read
  </words>
  <words rule="assurance" as="verb" takes="that">assure, confirm, attest</words>
  <words rule="factive" as="verb" takes="that">believe ca, believe can, believe could</words>

  <!-- Wishes, plans and attempts -->
  <words rule="volition" as="verb" takes="to bare">
    want, wish, hope, desire, long, yearn, like, love, prefer, intend, plan, mean, aim, aspire, propose, decide, resolve
    agree, consent, promise, pledge, vow, swear, undertake, offer, volunteer, threaten, prepare, arrange, plot, scheme
    vote, apply, wait, set out, commit, design, schedule, slate, set, guarantee, contract, bid, push, campaign
  </words>
  <words rule="supposition" as="verb" takes="to">wait ca, wait can, wait could</words>
  <words rule="implicative" as="verb" takes="to" when="past">like, love</words>
  <words rule="volition" as="verb" takes="that">hope, pray, intend, desire, prefer, propose, promise, pledge, vow, plan</words>
  <words rule="volition" as="verb" takes="object ing">
    want, plan, propose, promise, pledge, seek, consider, contemplate, mull, weigh, intend, desire, schedule, favour, favor
  </words>
  <words rule="volition" as="verb" takes="object">offer, postpone, delay, defer, put off, pursue, negotiate, prepare</words>
  <words rule="volition" as="verb" takes="object" when="passive">set for, slate, pencil in</words>
  <words rule="volition" as="verb" prepositions="for on">
    hope, wish, long, plan, aim, wait, prepare, brace, push, press, campaign, lobby, look, search, apply, bid, pray, count
    schedule, slate, want, gear up, angle, strive, yearn, bank, bet, gamble
  </words>
  <words rule="volition" as="verb" prepositions="for">vote</words>
  <words rule="volition" as="verb" prepositions="at to">aim, look forward, agree, aspire</words>
  <words rule="volition" as="verb" prepositions="to" when="clause">commit</words>
  <words rule="volition" as="verb" prepositions="like about">feel, think</words>
  <words rule="supposition" as="verb" takes="ing">discuss, debate, explore</words>
  <words rule="attempt" as="verb" takes="to">try, attempt, seek, strive, struggle, endeavour, endeavor, fight, battle, work</words>
  <words rule="attempt" as="verb" takes="object">attempt, seek</words>
  <words rule="negative-implicative" as="verb" takes="to">try unsuccessfully, try vainly, try vain, attempt unsuccessfully</words>
  <words rule="prohibition" as="verb" takes="to">hesitate, hate</words>
  <words rule="denial" as="verb" takes="to" when="past">hesitate</words>
  <words rule="future" as="verb" takes="to" when="intransitive">go, gon, be</words>
  <words rule="future" as="verb" takes="bare">gonna</words>
  <words rule="volition" as="verb" takes="bare">wanna</words>

  <!-- Obligation, requests and permission -->
  <words rule="obligation" as="verb" takes="to bare">need, order, ought, gotta</words>
  <words rule="obligation" as="verb" takes="to">
    require, oblige, obligate, order, command, instruct, direct, tell, ask, request, beg, urge, implore, entreat
    advise, recommend, counsel, encourage, invite, warn, remind, press, pressure, challenge, call on, appeal, demand, mandate
    deserve, get ta, get have, get has, get 've, get 's
  </words>
  <words rule="obligation" as="verb" takes="to" when="intransitive">have</words>
  <words rule="obligation" as="verb" takes="to" when="passive">suppose</words>
  <words rule="obligation" as="verb" takes="that ing object">
    require, demand, request, recommend, advise, urge, order, mandate, stipulate, advocate, need
  </words>
  <words rule="obligation" as="verb" takes="that">ask, beg, command, instruct, decree</words>
  <words rule="obligation" as="verb" prepositions="for on">call, ask, appeal, plead, beg, insist</words>
  <words rule="permission" as="verb" takes="to">authorise, authorize, entitle, license, empower, clear, afford</words>
  <words rule="permission" as="verb" takes="to" when="present">allow, permit</words>
  <words rule="permission" as="verb" takes="to" when="passive">allow, permit</words>
  <words rule="permission" as="verb" takes="ing object">allow, permit, authorise, authorize</words>
  <words rule="prohibition" as="verb" takes="to ing object" prepositions="from">
    forbid, prohibit, ban, outlaw, discourage, disallow
  </words>
  <words rule="prohibition" as="verb" prepositions="against">warn, advise, caution, recommend, guard</words>
</lexicon>
