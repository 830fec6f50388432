<list phenomenon="negation" kind="affixal" description="Words in which an affix negates the stem">
  <!-- Left out: words whose affix is only apparent (uncle, invaluable) or reverses an action (untie, disconnect). -->
  <group affix="un">
    <entries>
      unabated, unable, unacceptable, unacceptably, unaccompanied, unaccountable, unaccounted, unaccustomed
      unachievable, unacknowledged, unacquainted, unaddressed, unadorned, unaffected, unaffiliated, unaffordable
      unafraid, unaided, unaltered, unambiguous, unambiguously, unambitious, unannounced, unanswerable, unanswered
      unanticipated, unappealing, unappreciated, unapproachable, unapproved, unarmed, unashamed, unasked, unassailable
      unassisted, unattached, unattainable, unattended, unattractive, unaudited, unauthorised, unauthorized
      unavailability, unavailable, unavailing, unavoidable, unavoidably, unaware, unawares, unbearable, unbeatable
      unbeaten, unbecoming, unbelievable, unbelievably, unbiased, unblemished, unborn, unbounded, unbreakable
      unbroken, unbrushed, unburied, unburned, unburnt, uncanny, uncaring, unceasing, uncertain, uncertainly
      uncertainty, unchallenged, unchangeable, unchanged, unchanging, uncharacteristic, uncharitable, uncharted
      unchecked, uncivil, uncivilised, uncivilized, unclaimed, unclassified, unclean, unclear, uncombed, uncomfortable
      uncomfortably, uncommitted, uncommon, uncommonly, uncommunicative, uncomplaining, uncompleted, uncomplicated
      uncompromising, unconcern, unconcerned, unconditional, unconditionally, unconfirmed, uncongenial, unconnected
      unconquerable, unconscious, unconsciously, unconsciousness, unconstitutional, uncontested, uncontrollable
      uncontrollably, uncontrolled, uncontroversial, unconventional, unconvinced, unconvincing, uncooked, uncooperative
      uncoordinated, uncorrected, uncorrelated, uncorroborated, uncounted, uncritical, uncultivated, uncurtained, uncut
      undamaged, undated, undaunted, undecided, undeclared, undefeated, undefended, undefined, undelivered
      undemocratic, undeniable, undeniably, undeserved, undesirable, undetectable, undetected, undetermined, undeterred
      undeveloped, undiagnosed, undifferentiated, undignified, undiluted, undiminished, undisciplined, undisclosed
      undiscovered, undisguised, undisputed, undistinguished, undisturbed, undivided, undocumented, undoubted
      undoubtedly, undreamed, undrinkable, undue, unduly, undying, unearned, unearthly, unease, uneasily, uneasiness
      uneasy, uneaten, uneconomic, unedited, uneducated, unelected, unemotional, unemployed, unemployment, unending
      unendurable, unenforceable, unenthusiastic, unenviable, unequal, unequalled, unequivocal, unerring, unethical
      uneven, unevenly, uneventful, unexamined, unexceptional, unexpected, unexpectedly, unexplained, unexploded
      unexplored, unexposed, unexpressed, unfailing, unfair, unfairly, unfairness, unfaithful, unfamiliar
      unfashionable, unfathomable, unfavorable, unfavourable, unfeasible, unfeeling, unfettered, unfilled, unfinished
      unfit, unflattering, unflinching, unforeseeable, unforeseen, unforgettable, unforgivable, unforgiving
      unfortunate, unfortunately, unfounded, unfrequented, unfriendly, unfruitful, unfulfilled, unfunded, unfurnished
      ungenerous, ungentlemanly, ungovernable, ungracious, ungrammatical, ungrateful, unguarded, unhampered, unhappily
      unhappiness, unhappy, unharmed, unhealthy, unheard, unheated, unheeded, unhelpful, unhesitatingly, unhindered
      unholy, unhurried, unhurt, unhygienic, unidentifiable, unidentified, unimaginable, unimaginative, unimpaired
      unimpeachable, unimpeded, unimportant, unimpressed, unimpressive, uninfected, uninformative, uninformed
      uninhabitable, uninhabited, uninhibited, uninjured, uninspired, uninsured, unintelligent, unintelligible
      unintended, unintentional, unintentionally, uninterested, uninteresting, uninterrupted, uninvited, uninviting
      uninvolved, unjust, unjustifiable, unjustified, unjustly, unkind, unkindly, unknowable, unknowingly, unknown
      unlabeled, unlabelled, unlawful, unlawfully, unlicensed, unlighted, unlike, unlikelihood, unlikely, unlimited
      unlisted, unlit, unloved, unluckily, unlucky, unmanageable, unmanly, unmanned, unmarked, unmarried, unmatched
      unmeasured, unmentioned, unmerited, unmet, unmindful, unmistakable, unmistakably, unmitigated, unmodified
      unmolested, unmotivated, unmoved, unnamed, unnatural, unnaturally, unnecessarily, unnecessary, unneeded
      unnoticeable, unnoticed, unobservant, unobserved, unobstructed, unobtainable, unobtrusive, unoccupied, unofficial
      unofficially, unopened, unopposed, unorganised, unorganized, unoriginal, unorthodox, unpaid, unpainted
      unpalatable, unparalleled, unpardonable, unpatriotic, unpaved, unperturbed, unplanned, unpleasant, unpleasantly
      unpleasantness, unpolished, unpopular, unpopularity, unpractical, unprecedented, unpredictable, unprejudiced
      unprepared, unpretentious, unprincipled, unprocessed, unproductive, unprofessional, unprofitable, unpromising
      unprotected, unproved, unproven, unprovoked, unpublished, unpunished, unqualified, unquestionable, unquestionably
      unquestioned, unreachable, unread, unreadable, unready, unreal, unrealised, unrealistic, unrealized
      unreasonable, unreasonably, unreasoning, unrecognisable, unrecognised, unrecognizable, unrecognized, unrecorded
      unregistered, unregulated, unrelated, unreleased, unrelenting, unreliable, unremarkable, unrepentant, unreported
      unrepresentative, unresolved, unresponsive, unresponsiveness, unrestrained, unrestricted, unrewarded, unripe
      unrivalled, unsafe, unsaid, unsanitary, unsatisfactory, unsatisfied, unsaturated, unscathed, unscheduled
      unscientific, unscrupulous, unsecured, unseemly, unseen, unselfish, unshakable, unshaken, unshaven, unsigned
      unskilled, unsociable, unsold, unsolicited, unsolvable, unsolved, unsophisticated, unsound, unspeakable
      unspecified, unspent, unspoiled, unspoilt, unspoken, unstable, unstated, unsteadily, unsteady, unstimulated
      unstoppable, unstructured, unsubstantiated, unsuccessful, unsuccessfully, unsuitable, unsuited, unsupervised
      unsupported, unsure, unsurpassed, unsurprising, unsurprisingly, unsuspected, unsuspecting, unsustainable
      unsympathetic, untainted, untamed, untapped, untasted, untaxed, untenable, untenanted, untested, unthinkable
      unthinking, untidy, untimely, untiring, untitled, untold, untouched, untraceable, untrained, untreatable
      untreated, untried, untroubled, untrue, untrustworthy, untruth, untruthful, untypical, unusable, unused, unusual
      unusually, unutterable, unvaccinated, unvarying, unverifiable, unverified, unviable, unvisited, unwanted
      unwarlike, unwarranted, unwary, unwashed, unwavering, unwelcome, unwell, unwholesome, unwilling, unwillingly
      unwillingness, unwise, unwisely, unwitting, unwittingly, unworkable, unworldly, unworthy, unwounded, unwritten
      unyielding
    </entries>
  </group>
  <entries affix="in">
    inability, inaccessible, inaccuracy, inaccurate, inaction, inactive, inactivity, inadequacy, inadequate
    inadequately, inadmissible, inadvertent, inadvertently, inadvisable, inalienable, inanimate, inapplicable
    inappropriate, inappropriately, inarticulate, inattention, inattentive, inaudible, inauspicious, incalculable
    incapable, incapacity, incautious, incessant, incessantly, incoherence, incoherent, incoherently, incomparable
    incompatibility, incompatible, incompetence, incompetent, incomplete, incompletely, incomprehensible
    inconceivable, inconclusive, incongruous, inconsequential, inconsiderable, inconsiderate, inconsistency
    inconsistent, inconsolable, inconspicuous, inconstant, incontestable, incontrovertible, inconvenience
    inconvenient, incorrect, incorrectly, incorrigible, incorruptible, incredible, incredibly, incredulity
    incredulous, incredulously, incurable, indecency, indecent, indecipherable, indecision, indecisive, indefensible
    indefinable, indefinite, indefinitely, indelicate, independence, independent, independently, indescribable
    indescribably, indestructible, indeterminate, indigestible, indirect, indirectly, indiscernible, indiscreet
    indiscretion, indiscriminate, indispensable, indisputable, indistinct, indistinctly, indistinguishable
    indivisible, inedible, ineffective, ineffectual, inefficiency, inefficient, inelegant, ineligible, inequality
    inequitable, inescapable, inessential, inestimable, inevitable, inevitably, inexact, inexcusable, inexhaustible
    inexorable, inexpensive, inexperience, inexperienced, inexplicable, inexplicably, inexpressible, inextricably
    infallible, infeasible, infertile, infertility, infinite, infinitely, infirm, inflexible, informal, informally
    infrequent, infrequently, inglorious, ingratitude, inharmonious, inhospitable, inhuman, inhumane, injudicious
    injustice, innumerable, inoffensive, inoperable, inoperative, inopportune, inorganic, insane, insanity
    insatiable, inscrutable, insecure, insecurity, insensible, insensibly, insensitive, insensitivity, inseparable
    insignificance, insignificant, insincere, insoluble, insolvency, insolvent, instability, insubordinate
    insubstantial, insufferable, insufficiency, insufficient, insufficiently, insuperable, insupportable
    insurmountable, intangible, intemperate, interminable, intolerable, intolerance, intolerant, intractable, invalid
    invariable, invariably, invariant, invincible, inviolable, invisible, invisibly, involuntarily, involuntary
    invulnerable
  </entries>
  <entries affix="im">
    imbalance, immaterial, immature, immaturity, immeasurable, immobile, immobility, immoderate, immodest, immoral
    immorality, immortal, immovable, immutable, impalpable, impartial, impassable, impatience, impatient, impatiently
    impenetrable, impenitent, imperceptible, imperceptibly, imperfect, imperfection, imperfectly, imperishable
    impermanent, impermeable, impermissible, impersonal, imperturbable, impervious, impious, implacable, implausible
    impolite, impolitic, imponderable, impossibility, impossible, impossibly, impotence, impotent, impracticable
    impractical, imprecise, imprecision, improbability, improbable, improper, improperly, impropriety, improvident
    imprudence, imprudent, impure, impurity
  </entries>
  <entries affix="il">
    illegal, illegality, illegally, illegible, illegitimate, illiberal, illicit, illimitable, illiquid, illiteracy
    illiterate, illogical
  </entries>
  <entries affix="ir">
    irrational, irrationally, irreconcilable, irrecoverable, irredeemable, irreducible, irrefutable, irregular
    irregularity, irregularly, irrelevance, irrelevant, irreligious, irremediable, irreparable, irreplaceable
    irrepressible, irreproachable, irresistible, irresistibly, irresolute, irrespective, irresponsible
    irretrievable, irretrievably, irreverent, irreversible, irreversibly, irrevocable, irrevocably
  </entries>
  <group affix="dis">
    <entries match="lemma">
      disadvantage, disagree, disagreement, disallow, disapproval, disapprove, disbelief, disbelieve, discomfort
      discontent, discourtesy, disfavor, disfavour, disharmony, dishonesty, dishonor, dishonour, disinclination
      disinterest, dislike, disloyalty, disobedience, disobey, displease, displeasure, disregard, disrepute, disrespect
      dissatisfaction, dissatisfy, dissimilarity, distaste, distrust, disunity, disuse
    </entries>
    <entries>
      disagreeable, disbelieving, discontented, discontinuous, discourteous, dishonest, dishonestly, dishonorable
      dishonourable, disinclined, disingenuous, disinterested, disloyal, disobedient, disorderly, disorganised
      disorganized, dispassionate, displeased, disproportionate, disreputable, disrespectful, dissatisfied, dissimilar
      distasteful, distrustful, disused
    </entries>
  </group>
  <entries affix="non">
    nonaligned, nonbinding, non-binding, noncommittal, non-committal, noncompliance, non-compliance, noncompliant
    non-compliant, nondisclosure, non-disclosure, nonessential, non-essential, nonexistence, non-existence, nonexistent
    non-existent, nonfatal, non-fatal, nonfunctional, non-functional, noninvasive, non-invasive, nonlethal, non-lethal
    nonlinear, non-linear, nonnegotiable, non-negotiable, nonpayment, non-payment, nonrefundable, non-refundable
    nonresponsive, non-responsive, nonsignificant, non-significant, nonspecific, non-specific, nonstandard
    non-standard, nontoxic, non-toxic, nontrivial, non-trivial, nonviolent, non-violent
  </entries>
  <entries affix="a">ahistorical, amoral, apolitical, asymmetric, asymmetrical, asymptomatic, atypical, afebrile</entries>
  <entries affix="ab">abnormal, abnormally</entries>
  <entries affix="less">
    aimless, aimlessly, baseless, beardless, blameless, bloodless, bottomless, boundless, brainless, breathless
    breathlessly, careless, carelessly, carelessness, ceaseless, ceaselessly, cheerless, childless, cloudless, clueless
    colorless, colourless, countless, defenceless, defenseless, doubtless, dreamless, effortless, effortlessly, endless
    endlessly, expressionless, faceless, faithless, fatherless, faultless, fearless, fearlessly, featureless, flawless
    formless, friendless, fruitless, fruitlessly, godless, graceless, groundless, guiltless, hairless, harmless
    harmlessly, hatless, headless, heartless, heedless, helpless, helplessly, helplessness, homeless, homelessness
    hopeless, hopelessly, hopelessness, humorless, humourless, jobless, joyless, landless, lawless, leafless, lifeless
    limitless, loveless, luckless, meaningless, merciless, mercilessly, mindless, moonless, motherless, motionless
    motiveless, nameless, needless, needlessly, noiseless, noiselessly, numberless, odorless, odourless, painless
    painlessly, passionless, penniless, pitiless, pointless, powerless, purposeless, regardless, relentless
    remorseless, restless, restlessly, restlessness, roofless, seamless, selfless, senseless, shameless, shapeless
    sleepless, sleeveless, smokeless, soulless, soundless, speechless, spotless, stainless, stateless, sunless, tactless
    tasteless, thankless, thoughtless, thoughtlessly, timeless, tireless, tirelessly, toothless, treeless, useless
    uselessly, valueless, voiceless, weightless, windowless, witless, wordless, worthless
  </entries>
</list>
