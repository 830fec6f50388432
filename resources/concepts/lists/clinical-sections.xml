<sections>
  <!-- Headings by category. Letter case, spaces, punctuation and "and" do not matter. -->
  <section category="chief-complaint">
    chief complaint, chief complaints, cc, presenting complaint, presenting problem, complaint, reason for visit, reason for admission
    reason for consultation, reason for consult, reason for referral, reason for exam, reason for examination, reason for study
    indication, indications, clinical history, clinical information, clinical details, clinical indication, patient history
    indication for procedure, indications for procedure, indications for surgery, indications for operation, presentation
  </section>
  <section category="present-illness">
    history of present illness, history of the present illness, history of presenting illness, history of presenting complaint
    brief history of present illness, present illness, hpi, hpc, history, brief history, interval history, subjective, general history, gen hx
    history of injury, current history, hx, presenting history, identifying data, identification
  </section>
  <section category="past-history">
    past medical history, past history, medical history, previous medical history, prior medical history, significant past medical history
    pmh, pmhx, phx, past medical hx, medical hx, past hx, past illnesses, previous illnesses, childhood illnesses, background
    past psychiatric history, psychiatric history, past ocular history, obstetric history, gynecologic history, gynaecological history
    ob/gyn history, gyn history, gyn hx, birth history, other history, past medical and surgical history, pmh/psh, comorbidities
    hospitalizations, previous admissions, service history, repair history, previous faults
    past medical, past problems, prior history, previous history, past medical/surgical history, medical problems, illnesses
  </section>
  <section category="surgical-history">
    past surgical history, surgical history, psh, pshx, past surgical, past surgical hx, surgical hx, past surgeries, previous surgeries
    prior surgeries, surgeries, previous operations, past operations, operations, surgical procedures in the past
  </section>
  <section category="family-history">
    family history, family medical history, family psychiatric history, fh, fhx, fmh, fmhx, family hx, fam hx, family
  </section>
  <section category="social-history">social history, personal and social history, personal history, sh, shx, social hx, soc hx, social, habits</section>
  <section category="family-and-social-history">family and social history, social and family history, fam/soc hx, fh/sh, sh/fh</section>
  <section category="allergies">
    allergies, allergy, drug allergies, medication allergies, known allergies, food allergies, allergies to medications
    allergies and adverse reactions, allergies and intolerances, adverse reactions, intolerances
  </section>
  <section category="medications">
    medications, medication, meds, current medications, current meds, home medications, medications on admission, admission medications
    discharge medications, medications on discharge, outpatient medications, drug history, prescriptions
  </section>
  <section category="immunisations">immunizations, immunisations, vaccinations, immunization history, immunisation history</section>
  <section category="review-of-systems">review of systems, ros, systems review, review of symptoms, systems enquiry, symptoms</section>
  <section category="examination">
    physical examination, physical exam, examination, exam, pe, on examination, o/e, objective, vital signs, vitals, observations
    mental status examination, mental status exam, neurological examination, neurologic examination, admission exam, discharge exam
    mental status, mse, general appearance, vitals reviewed
  </section>
  <section category="results">
    findings, results, labs, laboratory data, laboratory results, laboratory studies, laboratory, investigations, imaging, radiology
    studies, diagnostic studies, diagnostic data, data, pathology, microbiology, ekg, ecg, gross description, microscopic description
    interpretation, lab data, lab results, x-ray, x-rays, radiographs, test results, tests, operative findings, gross findings
  </section>
  <section category="procedure">
    procedure, procedures, procedure performed, procedures performed, description of procedure, operation, technique, comparison
    examination performed, anesthesia, anaesthesia, complications
    procedure in detail, procedure details, details of procedure, operative procedure, operative technique, operative note, operative report
    title of operation, name of operation, operation performed, operations performed, description, specimen, specimens, drains, implants
    estimated blood loss, ebl, fluids, iv fluids, tourniquet time, sedation, consent, informed consent, counts, protocol
  </section>
  <section category="course">hospital course, brief hospital course, ed course, emergency department course, clinical course, course, progress</section>
  <section category="assessment">
    assessment, impression, impressions, final impression, final impressions, clinical impression, conclusion, conclusions, summary
    medical decision making, discussion, problem list, problems, active problems, differential diagnosis
  </section>
  <section category="diagnosis">
    diagnosis, diagnoses, dx, final diagnosis, final diagnoses, admitting diagnosis, admission diagnosis, admission diagnoses
    discharge diagnosis, discharge diagnoses, principal diagnosis, primary diagnosis, secondary diagnosis, secondary diagnoses, referring diagnosis
    preoperative diagnosis, preoperative diagnoses, postoperative diagnosis, postoperative diagnoses, pre-op diagnosis, post-op diagnosis
  </section>
  <section category="plan">
    plan, plans, assessment and plan, impression and plan, a/p, treatment plan, plan of care, management, treatment, recommendations
    recommendation, follow-up, disposition, discharge plan, discharge condition, condition on discharge, instructions, discharge instructions
    patient instructions, patient agreements, orders, condition, prognosis, diet, activity, code status, medical treatment, advice
  </section>
  <section category="precautions">return precautions, warning signs, when to call, when to seek help, reasons to return, safety netting, risks</section>

  <!-- A heading that is not listed above takes the category of the first entry whose words it all has. -->
  <keywords category="family-and-social-history">family social history, family social hx</keywords>
  <keywords category="family-history">family history, family hx, familial history, hereditary history</keywords>
  <keywords category="social-history">
    social history, social hx, psychosocial history, occupational history, smoking history, tobacco history, substance history
  </keywords>
  <keywords category="present-illness">present illness, presenting illness, current illness, present history, interim history</keywords>
  <keywords category="surgical-history">surgical history, surgical hx, past surgery, previous surgery, prior surgery</keywords>
  <keywords category="past-history">
    past history, past hx, previous history, prior history, medical history, psychiatric history, developmental history
    obstetrical history, reproductive history, menstrual history, perinatal history, cardiac history, oncologic history
  </keywords>
  <keywords category="chief-complaint">reason for, indication, indications, complaint, complaints</keywords>
  <keywords category="allergies">allergies</keywords>
  <keywords category="medications">medications, meds</keywords>
  <keywords category="immunisations">immunization, immunizations, immunisation, vaccination</keywords>
  <keywords category="review-of-systems">review systems</keywords>
  <keywords category="diagnosis">diagnosis, diagnoses</keywords>
  <keywords category="plan">plan, recommendations, instructions, disposition</keywords>
  <keywords category="assessment">assessment, impression</keywords>
  <keywords category="course">course</keywords>
  <keywords category="results">laboratory, labs, lab, results, findings, imaging, studies, radiographic, diagnostic</keywords>
  <keywords category="examination">examination, exam, vital signs</keywords>
  <keywords category="procedure">procedure, procedures, operation, operative, technique, anesthesia</keywords>

  <!-- Any other heading ends its section, unless it has one of these words. With *, only a heading of those above does. -->
  <fields category="family-history">
    mother, father, mom, mum, dad, parent, parents, sister, sisters, brother, brothers, sibling, siblings, son, sons, daughter, daughters
    child, children, aunt, aunts, uncle, uncles, cousin, cousins, grandmother, grandfather, grandparents, niece, nephew, maternal, paternal
    mgm, mgf, pgm, pgf, twin, relatives, age, positive, negative, cancer, diabetes, hypertension, stroke, disease
  </fields>
  <fields category="social-history">
    tobacco, smoking, smoker, alcohol, etoh, drug, drugs, substance, caffeine, occupation, occupational, employment, work, education
    marital, living, lives, home, children, exercise, travel, sexual, military, legal, pets, religion, hobbies
  </fields>
  <fields category="family-and-social-history">
    mother, father, parents, sister, brother, siblings, children, maternal, paternal, tobacco, smoking, alcohol, etoh, drug, drugs
    occupation, employment, work, education, marital, living
  </fields>
  <fields category="past-history">
    medical, surgical, childhood, adult, injuries, trauma, positive, negative, cardiac, cardiovascular, respiratory, pulmonary, renal
    endocrine, neurologic, neurological, psychiatric, gi, gu, gastrointestinal, musculoskeletal, disease, cancer, diabetes, hypertension
  </fields>
  <fields category="allergies">drug, drugs, food, foods, latex, environmental, reaction, reactions, penicillin, sulfa</fields>
  <fields category="review-of-systems">*</fields>
  <fields category="examination">*</fields>
  <fields category="results">*</fields>
  <fields category="medications">*</fields>
  <fields category="assessment">*</fields>
  <fields category="diagnosis">*</fields>
  <fields category="course">*</fields>
  <fields category="plan">*</fields>
</sections>
