<context>
  <!-- When a mention holds, and of whom. In a phrase, # is any number, #year a year or a date, and @name any word of a set.
       Of several cues that reach a mention the nearest decides; its section decides what no cue does. -->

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
    mgm mgf pgm pgf donor
  </set>
  <!-- Someone who does one of these is a witness, and not the one who is ill. -->
  <set name="reporting">
    report state say tell note notice observe describe deny mention relate feel think believe recall claim indicate confirm admit
    bring call find witness ask request want worry worried concerned give provide agree accompany present see hear suspect
    drive take help complain express explain inform understand decide refuse decline aware
  </set>

  <!-- A label that comes from one of these rules of the factuality lexicon makes the mention hypothetical. -->
  <hypothetical rules="condition contingency future"/>

  <!-- In the past, or of long standing -->
  <cues temporality="historical">
    h/o, h/o:, carries a diagnosis of, carries the diagnosis of
    pmh, pmhx, phx, psh, pshx, background of, previously, formerly, in the past, used to, known to have, known case of
    # @year @history, # - @year @history, #-@year @history, longstanding, long-standing, long standing, risk factors include, risk factors including
    comorbidities include, comorbidities including, medical problems including, medical problems include, medical conditions including
    as a child, as a teenager, as an infant, in childhood
  </cues>
  <cues temporality="historical" reach="noun">history, hx, past @history, past medical @history, past surgical @history</cues>
  <!-- "A man with diabetes who presents with ..." -->
  <cues temporality="historical" followed-by="presenting">@person with, @person who has</cues>
  <cues temporality="historical" reach="next">
    prior, previous, past, former, ex, ex-, old, remote, earlier, childhood, healed, status post, status-post, s/p, is post, quit, known, with known, survivor of, recovered from
  </cues>
  <cues temporality="historical" reach="around">
    in #year, from #year, in @month_name #year, in @month_name of #year, in the #year, (#year), back in
    @year ago, @month ago, @year earlier, @year prior, @year back, @year before, long ago, long time ago, last year, at age #, at the age of, at # @year of age
    for # @year, for years, for over # @year, for the past # @year, for the last # @year, for approximately # @year, for about # @year
  </cues>
  <cues temporality="historical" reach="before">
    #year, in the remote past, in the distant past, during childhood, since childhood, since birth, as a kid, as a baby, in remission
    by @history, per @history, survivor, in high school, in college, when younger
  </cues>
  <cues temporality="historical" reach="sentence">in the past, as a child, as a teenager, as an infant, in childhood</cues>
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
    for # @short_time, for a @short_time, x # @short_time, since yesterday, since last night, since this morning
  </cues>
  <cues>
    clinical @history, patient @history, @history and physical, @history and exam, @history and examination, @history taking, natural @history
    social @history, interval @history, @history:, on @history, poor @history, @history is limited, @history was limited
    @history is obtained, @history was obtained, @history is provided, @history was provided, prior to, @year old, @year-old, @year - old, @month old, @month-old
    @short_time old, @short_time-old, #-@year-old, old male, old female, old man, old woman, prior study, prior exam, prior examination
    previous study, previous exam, previous examination, previously seen, previously noted, previously described, previously identified
    @month_name #year, @month_name # #year, previously healthy, no known, not known, is known, well known, known as, known to
    # mg, #year mg, #year ml, #year cc, #year units, #year hours, #year calorie, family doctor, family physician, family practice
  </cues>

  <!-- Someone else's -->
  <cues experiencer="other" when="subject">@relative, family member, family members</cues>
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
  <section category="family-history" temporality="historical" experiencer="other"/>
  <section category="family-and-social-history" temporality="historical"/>
  <section category="family-and-social-history" experiencer="other" unless="own"/>
  <section category="precautions" temporality="hypothetical"/>
</context>
