<?xml version="1.0" encoding="UTF-8"?>
<!-- When a text's words count as a term's. Accents never matter. Patterns are regular expressions over lower-case words. -->
<spelling>
  <!-- British spellings are read as American ones, in the terms and in the text alike. -->
  <respell pattern="ae(?=[a-z]{2})|(?&lt;=h)ae(?=m$)" to="e"/>
  <respell pattern="^oe|(?&lt;=[a-z]{2})oe(?=a|ic|dem|soph|str)|(?&lt;=[cfm])oe(?=t[aiou]|lia|b)" to="e"/>
  <respell pattern="(?&lt;=[a-z]{3})our(?=$|s$|al|ed|ing|ation|ful|less|abl|it)|(?&lt;=^od)our" to="or"/>
  <respell pattern="(?&lt;=[a-z]{3}[iy])s(?=e[drs]?$|ers$|ing$|ations?$)" to="z"/>
  <respell pattern="(?&lt;=[a-z]{2}[bt])re(?=s?$)" to="er"/>
  <respell pattern="(?&lt;=[a-z]{3}e)ll(?=ed$|ing$|[eo]rs?$)" to="l"/>
  <respell pattern="(?&lt;=[a-z]{3}og)ue(?=s?$)|(?&lt;=program)me(?=s?$)" to=""/>
  <respell pattern="(?&lt;=[fc]en)c(?=es?$)|(?&lt;=^practi)c(?=es?$)" to="z"/>
  <respell pattern="(?&lt;=[fc]en)s(?=es?$)" to="z"/>
  <respell pattern="sulph" to="sulf"/>
  <respell pattern="leuc(?=o|em)" to="leuk"/>
  <respell pattern="^disc(?=s?$|ectom|itis)" to="disk"/>
  <respell pattern="^grey" to="gray"/>
  <respell pattern="^mould" to="mold"/>
  <respell pattern="^tyre(?=s?$)" to="tire"/>
  <respell pattern="^ageing" to="aging"/>
  <respell pattern="^aluminium" to="aluminum"/>
  <respell pattern="^maneuvre|^manoeuvre" to="maneuver"/>
  <respell pattern="(?&lt;=^judg)e(?=ment)" to=""/>

  <!-- After a stem that fits `stem`, one ending takes the other's place. Irregular plurals are in the `conventions` lists. -->
  <plural stem=".{2}[^sxz]" singular="" plural="s"/>
  <plural stem="ss|..us|..is|[gin]as|reas|.[xz]|[cs]h|..o" singular="" plural="es"/>
  <plural stem=".[^aeiou]" singular="y" plural="ies"/>
  <plural stem="..[aeoyp]s|test|pelv" singular="is" plural="es"/>
  <plural stem="...." singular="us" plural="i"/>
  <plural stem="...[^m]" singular="um" plural="a"/>
  <plural stem="...." singular="a" plural="ae"/>
  <plural stem=".." singular="ix" plural="ices"/>
  <plural stem=".." singular="ex" plural="ices"/>
  <!-- These only look like the plural of another word. One in capitals counts where it is written in capitals. -->
  <not-plurals>
    news means lens series species caries menses shingles piles rickets measles mumps herpes bends blues glasses pants
    loss less mass pass bass miss kiss boss moss discuss needless
    AIDS SIDS SARS MERS ARDS TENS SIRS POTS PCOS TIPS HITS MAPS CAPS DIMS FIPS CRPS POEMS PANDAS
  </not-plurals>

  <!-- Abbreviations that are no ordinary word, so that "hiv" finds HIV, though "all" never finds ALL. -->
  <not-words>hiv mri dna rna cad tia als icu ana std hpv cpr ecg ekg eeg adhd ptsd copd mrsa covid htn chf dvt uti</not-words>

  <!-- A term's last word in brackets is left out if it is one of these: "Vertigo (finding)". -->
  <tags>
    finding, disorder, procedure, situation, event, substance, product, medicinal product, medicinal product form, clinical drug
    organism, body structure, morphologic abnormality, cell, cell structure, specimen, observable entity, qualifier value
    regime/therapy, physical object, physical force, person, occupation, environment, attribute, assessment scale, tumor staging
    staging scale, record artifact, social concept, life style, disposition, dose form, basic dose form, navigational concept
  </tags>

  <!-- "Pain in the left knee" is "knee pain": a link, then any fillers. -->
  <links>in of on to at over across around involving affecting</links>
  <fillers>the a an his her their my your our its both either each left right bilateral upper lower mid central</fillers>
  <conjunctions>and or nor &amp; /</conjunctions>
  <!-- "Neck and shoulder pain" is "neck pain" if "shoulder pain" is a term too, or if "shoulder" is listed here. -->
  <parts>
    head scalp face eye ear nose mouth jaw tooth gum tongue lip throat sinus neck shoulder arm elbow forearm wrist hand finger
    thumb chest breast rib back spine flank abdomen stomach belly groin pelvis hip buttock thigh leg knee calf shin ankle heel
    foot toe joint muscle bone skin nail hair nerve limb extremity body heart lung liver kidney bladder bowel colon brain
    prostate ovary thyroid pancreas blood urine stool abdominal pelvic epigastric lumbar thoracic cervical facial nasal oral
    rectal vaginal urinary fecal renal hepatic cardiac respiratory pulmonary pleural pericardial ovarian uterine gastric
    duodenal aortic mitral tricuspid visual auditory hearing vision memory speech weight appetite motor sensory drug alcohol
    tobacco day night
  </parts>
</spelling>
