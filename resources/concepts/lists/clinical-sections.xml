<sections>
  <!-- Headings by category. Letter case, spaces, punctuation and "and" do not matter. -->
  <section category="chief-complaint">
    chief complaint, chief complaints, cc, presenting complaint, presenting problem, complaint, reason for visit, reason for admission
    reason for consultation, reason for consult, reason for referral, reason for exam, reason for examination, reason for study
    indication, indications, clinical history, clinical information, clinical details, clinical indication, patient history
  </section>
  <section category="present-illness">
    history of present illness, history of the present illness, history of presenting illness, history of presenting complaint
    brief history of present illness, present illness, hpi, hpc, history, brief history, interval history, subjective, general history, gen hx
  </section>
  <section category="past-history">
    past medical history, past history, medical history, previous medical history, prior medical history, significant past medical history
    pmh, pmhx, phx, past medical hx, medical hx, past hx, past illnesses, previous illnesses, childhood illnesses, background
    past psychiatric history, psychiatric history, past ocular history, obstetric history, gynecologic history, gynaecological history
    ob/gyn history, gyn history, gyn hx, birth history, other history, past medical and surgical history, pmh/psh, comorbidities
    hospitalizations, previous admissions, service history, repair history, previous faults
  </section>
  <section category="surgical-history">
    past surgical history, surgical history, psh, pshx, past surgical, past surgical hx, surgical hx, past surgeries, previous surgeries
    prior surgeries, surgeries, previous operations, past operations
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
  </section>
  <section category="results">
    findings, results, labs, laboratory data, laboratory results, laboratory studies, laboratory, investigations, imaging, radiology
    studies, diagnostic studies, diagnostic data, data, pathology, microbiology, ekg, ecg, gross description, microscopic description
  </section>
  <section category="procedure">
    procedure, procedures, procedure performed, procedures performed, description of procedure, operation, technique, comparison
    examination performed, anesthesia, anaesthesia, complications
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
    patient instructions
  </section>
  <section category="precautions">return precautions, warning signs, when to call, when to seek help, reasons to return, safety netting, risks</section>
</sections>
