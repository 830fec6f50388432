<list description="The cues of negation and speculation in biomedical abstracts, after BioScope's guidelines">
  <group phenomenon="negation" kind="explicit">
    <entries>not, n't, never, nor, neither, none, nothing, without, cannot, can not, no longer</entries>
    <entry pos="DET ADV PART INTJ">no</entry>
    <entries>rather than, instead of, with the exception of</entries>
    <group kind="implicit">
      <entries>absence, absent, unable, lack, lacks, lacked, lacking, fail, fails, failed, failing</entries>
    </group>
    <entries pseudo="true">not only, not just, not merely, or not, not known, not clear, not certain</entries>
  </group>
  <group phenomenon="modality">
    <entries kind="modal" pos="MD">may, might, could, should, would</entries>
    <entries kind="conditional">whether, whether or not</entries>
    <group kind="hedge">
      <entries match="lemma" pos="VERB">suggest, appear, seem, imply</entries>
      <entries>indicate that, indicates that, indicated that, indicating that, apparently, suggestive</entries>
    </group>
    <group kind="epistemic">
      <entries match="lemma" pos="VERB">think, believe, suspect, presume, assume</entries>
      <entries>likely, unlikely, probable, probably, presumably, perhaps, unknown, unclear, uncertain</entries>
      <entries>not known, not clear, not certain</entries>
    </group>
    <group kind="speculative">
      <entries match="lemma" pos="VERB">propose, hypothesize, hypothesise, speculate, postulate</entries>
      <entries>possible, possibly, possibility, potentially, putative, putatively, plausible, conceivable</entries>
      <entry pos="ADJ">potential</entry>
    </group>
    <!-- These report what was or was not achieved. -->
    <entries pseudo="true">could not, could be detected, could be induced, could be observed</entries>
  </group>
</list>
