<context>
  <!-- When a mention holds, of whom, and whether it still does. In a phrase, # is any number, #year a year or a date, and
       @name any word of a set. Of several cues that reach a mention the nearest decides; its section decides what no cue does. -->

  <set name="number">one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty several few many couple</set>
  <set name="short_time">minute minutes hour hours hr hrs day days night nights week weeks wk wks</set>
  <set name="month">month months mo mos</set>
  <set name="year">year years yr yrs decade decades</set>
  <set name="history">history hx h/o</set>
  <set name="month_name">
    january february march april may june july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec
  </set>
  <set name="owner">his her their my your the a an both # patient's</set>
  <set name="side">maternal paternal older younger elder twin half late distant close several multiple other great</set>
  <set name="person">man woman male female gentleman lady boy girl patient m f</set>
  <set name="presenting">presents presented presenting admitted comes came brought transferred referred</set>
  <set name="own">
    he she patient pt i tobacco alcohol etoh ethanol smoking smoker smokes smoked cigarettes nonsmoker drinking drinks drug drugs illicit
    substance caffeine married single divorced widowed retired lives works employed unemployed denies denied quit use
  </set>
  <set name="relative">
    mother father mom mum dad parent parents sister sisters brother brothers sibling siblings son sons daughter daughters children
    aunt aunts uncle uncles cousin cousins niece nephew grandmother grandfather grandma grandpa grandparent grandparents grandmothers
    grandfathers grandson granddaughter grandchild grandchildren wife husband spouse partner boyfriend girlfriend fiance fiancee
    stepmother stepfather relative relatives friend friends roommate coworker coworkers colleague classmate classmates neighbor neighbour
    mgm mgf pgm pgf donor stepson stepdaughter stepbrother stepsister nieces nephews grandsons granddaughters mommy daddy
    roommates flatmate housemate colleagues neighbors neighbours co-worker co-workers fiancé fiancée ex-wife ex-husband
  </set>
  <set name="whose">his her their my your patient's other another fellow several many some #</set>
  <set name="acquaintance">
    landlord landlady tenant tenants lodger boss employer employee employees supervisor manager teacher teachers student students pupil
    pupils coach teammate teammates workmate workmates schoolmate schoolmates playmate playmates cellmate inmate inmates resident residents
    guest guests visitor visitors passenger passengers client clients customer customers worker workers caregiver carer caretaker
    babysitter nanny housekeeper aide companion companions contact contacts member members twin guardian godmother godfather
    dentist hairdresser barber cleaner driver chauffeur gardener cook waiter tutor trainer instructor secretary assistant pastor priest
    patients person persons people kids dog cat pet
  </set>
  <set name="anybody">
    man woman child children boy girl baby infant person people someone somebody individual student students patients resident residents
  </set>
  <set name="place">work school daycare nursery church college his her</set>
  <set name="parent">mother mom mum father dad parent parents</set>
  <set name="falling_ill">
    have get catch contract develop suffer diagnose treat die hospitalize hospitalise admit test recover infect carry battle experience
    sick ill unwell positive come fall
  </set>
  <set name="not_another">
    patient pt child baby infant son daughter client condition wound lesion mass tumor tumour cancer pain rash cough symptom
    knee hip shoulder foot leg arm hand back eye ear skin scalp heart lung liver kidney urine blood stool sputum swab sample culture
    disease illness infection injury case
  </set>
  <set name="onset">
    began begun beginning started starting onset worsening worsened progressive progressively persisted persistent ongoing
  </set>
  <set name="lately">yesterday today tonight morning evening</set>
  <set name="appearing">developed noticed noted</set>
  <set name="examined">
    exam examination ct mri x-ray xray ultrasound imaging biopsy pathology echo ekg ecg colonoscopy endoscopy labs admission arrival
    review occasion occasions exertion palpation left right both one multiple several vacation holiday monday tuesday wednesday thursday
    friday saturday sunday
  </set>
  <set name="result">positive reactive abnormal confirmed confirms revealed reveals showed shows</set>
  <!-- Someone who does one of these is a witness, and not the one who is ill. -->
  <set name="reporting">
    report state say tell note notice observe describe deny mention relate feel think believe recall claim indicate confirm admit
    bring call find witness ask request want worry worried concerned give provide agree accompany present see hear suspect
    drive take help complain express explain inform understand decide refuse decline aware
  </set>

  <!-- A label that comes from one of these rules of the factuality lexicon makes the mention hypothetical. -->
  <hypothetical rules="condition contingency"/>
  <hypothetical rules="future" unless="suspicion exclusion"/>
  <hypothetical rules="hypothetical capacity permission obligation imperative volition purpose"
                unless="suspicion exclusion epistemic belief negator denial"/>

  <!-- In the past, or of long standing -->
  <cues temporality="historical">
    h/o, h/o:, carries a diagnosis of, carries the diagnosis of, has a diagnosis of, has diagnosis of
    pmh, pmhx, phx, background of, known to have, known case of, risk factors include, risk factors including
    comorbidities include, comorbidities including, medical problems including, medical problems include, medical conditions including
  </cues>
  <cues temporality="historical" current="if-lasting">psh, pshx, previously, remote @history, distant @history</cues>
  <cues temporality="historical" current="false">formerly, used to</cues>
  <!-- "A two-year history of" dates the present illness, unless the thing is a lasting one. -->
  <cues temporality="historical" when="lasting">
    # @year @history, # - @year @history, #-@year @history, @year @history, long @history, lifelong @history
    longstanding @history, long-standing @history, long standing @history, longstanding, long-standing, long standing
  </cues>
  <cues temporality="historical" reach="noun">history, hx, past @history, past medical @history</cues>
  <cues temporality="historical" current="if-lasting" reach="noun">surgical @history, past surgical @history</cues>
  <!-- "A man with diabetes who presents with ..." -->
  <cues temporality="historical" followed-by="presenting">@person with, @person who has</cues>
  <cues temporality="historical" reach="next">known, with known</cues>
  <cues temporality="historical" current="if-lasting" reach="next">prior, previous, past, old, remote, earlier</cues>
  <cues temporality="historical" current="if-lasting" reach="next" unless="short_time lately">her last, his last</cues>
  <cues temporality="historical" current="false" reach="next">
    former, ex, ex-, childhood, healed, neonatal, status post, status-post, s/p, is post, survivor of, recovered from
  </cues>
  <cues temporality="historical" reach="next" when="negated">quit</cues>
  <cues temporality="historical" current="if-lasting" reach="around">
    in #year, from #year, in @month_name #year, in @month_name of #year, in the #year, (#year), back in, between #year
    @year earlier, @year back, long ago, long time ago, last year, at age #, at the age of, at # @year of age
  </cues>
  <!-- What "began two years ago" is part of the present illness. -->
  <cues temporality="historical" current="if-lasting" reach="around" unless="onset">@year ago, @year prior, @year before</cues>
  <cues temporality="historical" current="if-lasting" reach="around" unless="onset appearing">@month ago</cues>
  <cues temporality="historical" current="true" reach="around" when="lasting">
    for # @year, for years, for over # @year, for the past # @year, for the last # @year, for approximately # @year, for about # @year
    since #year
  </cues>
  <cues temporality="historical" current="if-lasting" reach="before">#year, previously., in the remote past, in the distant past</cues>
  <cues temporality="historical" reach="before">by @history, per @history</cues>
  <cues temporality="historical" current="true" reach="before">since childhood, since birth, since infancy</cues>
  <cues temporality="historical" current="false" reach="before">
    during childhood, as a kid, as a baby, in remission, in complete remission, survivor, in high school, in college, when younger
    when he was younger, when she was younger, when he was young, when she was young, when he was a child, when she was a child
  </cues>
  <cues temporality="historical" current="if-lasting" reach="sentence">in the past</cues>
  <cues temporality="historical" current="false" reach="around">
    as a child, as a teenager, as a teen, as an infant, as a boy, as a girl, in childhood, in infancy, in his youth, in her youth
  </cues>
  <!-- To deny a habit or an allergy is to deny a history of it. -->
  <cues temporality="historical" reach="self" when="negated">
    tobacco, alcohol, etoh, smoking, smoker, drug use, drug abuse, substance abuse, illicit, ivdu, allergies
  </cues>

  <!-- Now, whatever was said before -->
  <cues temporality="recent">
    now, currently, presently, today, tonight, yesterday, this morning, at present, at this time, on admission, on arrival
    presents, presented, presenting, complains, complaining, c/o, p/w, complaint of, complaints of, comes to, came to, returns with
    arrives with, seen for, referred for, comes in, came in, coming in, here for, here with, admitted with, admitted for
    # @short_time @history, # - @short_time @history, #-@short_time @history, @short_time @history, @short_time ' @history, @month @history
    recent @history, chief complaint, history of present illness, history of the present illness, history of presenting complaint
  </cues>
  <cues temporality="recent" reach="next">current, new, recent, ongoing, active, still, continues to, continued to</cues>
  <cues temporality="recent" reach="around">
    @short_time ago, @short_time prior, @short_time earlier, past @short_time, past # @short_time, past # of @short_time, past @month, past # @month
    in the past @short_time, in the past # @short_time, in the past @month, in the past # @month, in the past # of @short_time, last night
    since # @month ago, since # @year ago, for # @short_time, for a @short_time, x # @short_time, since yesterday, since last night, since this morning
  </cues>
  <cues>
    clinical @history, patient @history, @history and physical, @history and exam, @history and examination, @history taking, natural @history
    social @history, interval @history, @history:, on @history, poor @history, @history is limited, @history was limited
    @history is obtained, @history was obtained, @history is provided, @history was provided, prior to, or earlier, earlier today, earlier this, earlier if, @year old, @year-old, @year - old, @month old, @month-old
    @short_time old, @short_time-old, #-@year-old, old male, old female, old man, old woman, prior study, prior exam, prior examination
    previous study, previous exam, previous examination, previously seen, previously noted, previously described, previously identified
    @month_name #year, @month_name # #year, previously healthy, no known, not known, is known, well known, known as, known to
    # mg, #year mg, #year ml, #year cc, #year units, #year hours, #year calorie, family doctor, family physician, family practice
  </cues>

  <!-- Whether what is given as history goes on. Where no cue says, its kind decides. -->
  <cues current="true" reach="before">
    on, controlled, well controlled, well-controlled, poorly controlled, diet controlled, diet-controlled, uncontrolled, stable, managed with
    maintained on, currently, still, ongoing, active, requiring daily, which persists, which is, which she takes, for which he takes
    for which she takes, for which he is, for which she is, followed by dr, dependent, untreated
  </cues>
  <cues current="true" reach="next">chronic, controlled, uncontrolled, untreated, persistent, residual, metastatic, intermittent</cues>
  <cues current="if-lasting" reach="before">status post, status-post, s/p, treated with, was treated, on #year</cues>
  <cues current="false" reach="before">
    healed, outgrown, outgrew, cured, resected, excised, repaired, corrected, during pregnancy, in pregnancy, no recurrence
    without recurrence, with no recurrence, no longer, with resolution
  </cues>
  <cues current="false" reach="suffix">repair, surgery, excision, resection, removal, replacement</cues>
  <cues>on @examined, on @owner, on @month_name, on and off, off and on, based on, later on</cues>

  <!-- A qualifier ("chronic *") decides first, and else the last word that is listed. "*pathy" is any word with that ending.
       A term file's column `lasting` overrules these. What is of neither kind is current unless it is dated or said to be over. -->
  <kinds lasting="true">
    chronic *, recurrent *, congenital *, hereditary *, degenerative *
    disease, disorder, syndrome, failure, insufficiency, deficiency, impairment, dependence, disability, palsy, allergy, allergies, intolerance
    *pathy, *osis, *plegia, *thyroidism, *lipidemia, *lipidaemia, *cholesterolemia, *cholesterolaemia, *arthritis, *diabetes, *tension
    asthma, emphysema, eczema, psoriasis, dermatitis, rhinitis, lupus, gout, epilepsy, migraine, dementia, depression, anxiety, autism
    schizophrenia, obesity, glaucoma, apnea, apnoea, reflux, fibrillation, fibromyalgia, regurgitation, degeneration, cholesterol
    blood pressure, hearing loss, ulcerative colitis, hepatitis b, hepatitis c, crohn, parkinson, alzheimer, bipolar, hiv, aids
    htn, dm, t1dm, t2dm, cad, chf, ckd, esrd, copd, gerd, osa, afib, af, bph, hld, ibs, ibd, adhd, ptsd, pvd
  </kinds>
  <kinds lasting="false">
    acute *, gestational *, postpartum *, postoperative *
    *itis, *ectomy, *otomy, *ostomy, *plasty, *scopy, *rrhaphy, *pexy, surgery, operation, repair, replacement, bypass, graft, biopsy
    fusion, section, cabg, delivery, pregnancy, miscarriage, abortion
    fracture, sprain, strain, tear, rupture, dislocation, injury, injuries, trauma, concussion, laceration, burn, fall, accident, overdose
    infarct, infarction, attack, arrest, stroke, embolism, embolus, thrombosis, clot, bleed, bleeding, hemorrhage, haemorrhage
    mi, nstemi, stemi, cva, tia, dvt, pe, uti, aki, infection, abscess, sepsis, pneumonia, pneumothorax, tuberculosis, mononucleosis
    measles, mumps, chickenpox, pox, shingles, zoster, malaria, influenza, flu, covid, obstruction, stone, *acidosis, hypotension
    lyme disease, kawasaki disease, necrosis, cyanosis, ecchymosis, diagnosis, prognosis
    fever, rash, vomiting, diarrhea, diarrhoea, syncope, jaundice, dehydration, episode, exacerbation, flare
  </kinds>

  <!-- Words that assert nothing: the names of tests and services, and other senses of a word -->
  <cues asserts="false" reach="suffix" unless="result">
    screen, screens, screening, test, tests, testing, panel, profile, serology, serologies, titer, titers, titre, titres, antibody, antibodies
    questionnaire, inventory, swab, workup, work-up, markers
  </cues>
  <cues asserts="false" reach="suffix">
    clinic, clinics, center, centre, service, services, unit, ward, team, department, institute, specialist, specialists, doctor, physician
    nurse, educator, education, program, programme, class, classes, protocol, pathway, guideline, guidelines, treatment guidelines
    management clinic, management center, management specialist, management physician, management doctor, management team
    society, association, foundation, registry, research, awareness, leaflet, pamphlet, handout, booklet, contract, agreement
    vaccine, vaccines, vaccination, immunization, immunisation, booster, risk factor, risk factors
  </cues>
  <cues asserts="false" reach="self">
    st depression, st depressions, segment depression, respiratory depression, hay fever, fever blister, fever blisters, stroke volume, stroke scale
    fall asleep, falls asleep, in the fall, this fall, last fall, flu shot, tetanus shot, mass index, smoke detector, smoke detectors
    discharge summary, discharge instructions, discharge home, allergies:, allergy:, allergy/immunology, allergy and immunology
  </cues>

  <!-- Someone else's -->
  <cues experiencer="other" when="subject">@relative, family member, family members</cues>
  <cues experiencer="other" when="ill">
    @whose @acquaintance, someone, somebody, someone else, somebody else, others, everyone, everybody, no one else, nobody else, anyone else
    the babysitter, the nanny, the landlord, the teacher, the caregiver, the carer, people, kids, a @person at @place, a child at @place, another child, another man, another woman, other child
  </cues>
  <cues experiencer="other" when="ill" unless="parent">his child, her child, their child, his baby, her baby, their baby</cues>
  <cues experiencer="other" when="other-subject">diagnosed, treated for, died, passed away, suffers, tested positive, hospitalized, hospitalised</cues>
  <cues experiencer="other" reach="noun" followed-by="anybody">
    exposed to, exposure to, contact with, visited a, visited an, looks after, looked after, cares for, cared for, caring for, care of a
    care of an, next to a, next to an, room with a, room with an
  </cues>
  <cues experiencer="other">sick contact with, sick contacts with, sick contact who, sick contacts who</cues>
  <cues experiencer="other" temporality="historical">
    family @history, family medical @history, familial @history, fam @history, fh, fhx, f/h, fmh, fmhx, maternal @history, paternal @history, family @history:
  </cues>
  <cues experiencer="patient" temporality="historical">personal @history</cues>
  <cues experiencer="other" reach="before">
    in @relative, in @owner @relative, in @side @relative, in @owner @side @relative, in the patient's @relative, in both of @owner @relative, (@relative), (@side @relative)
    in @owner family members, in family members, in @side family members
  </cues>
  <cues experiencer="other" reach="sentence">
    in @owner family, in family, in @owner immediate family, runs in, run in @owner family, on @owner @relative 's side, on @owner @relative's side
    @side side, side of @owner family, sides of @owner family
  </cues>
  <cues experiencer="patient">patient, pt, personal, himself, herself, myself</cues>
  <cues>is a @relative, @relative of #, type i, stage i, grade i, patient's, patient 's, pt's, per @relative, per @owner @relative, according to @relative, according to @owner @relative</cues>

  <ends>but, however, although, though, whereas, except, we</ends>
  <ends feature="temporality">who, was admitted, is admitted, was transferred, was brought, was found, is seen, was seen, referred, and reports, it was, will, because, no, denies</ends>
  <ends feature="experiencer">i, you, and he, and she, that he, that she, when he, when she, so he, so she</ends>

  <section category="past-history, surgical-history, social-history, allergies, immunisations" temporality="historical"/>
  <section category="surgical-history, immunisations" current="if-lasting"/>
  <section category="family-history" temporality="historical" experiencer="other"/>
  <section category="family-and-social-history" temporality="historical"/>
  <section category="family-and-social-history" experiencer="other" unless="own"/>
  <section category="precautions" temporality="hypothetical"/>
</context>
