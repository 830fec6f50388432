<!-- The paper's Tables 3, 4 and 5 with an encoder that a CPU can train. For the paper's own model, use preset="bert". -->
<experiment name="Transfer between corpora">
  <corpus name="CNC">
    <file>cnc/V1/train_subtask1.csv</file>
    <file>cnc/V1/dev_subtask1.csv</file>
  </corpus>
  <corpus name="CTB" file="ctb/CTB_forCASE.csv"/>
  <corpus name="CTB Bal" file="ctb/CTB_forCASE_rsampled.csv"/>

  <model name="MiniLM" preset="classifier" encoder="sentence-transformers/all-MiniLM-L6-v2" epochs="2" rate="1.5e-4"/>

  <train-test title="Trained on CTB" model="MiniLM" test="CNC">
    <train>CTB</train>
    <train>CTB Bal</train>
  </train-test>
  <transfer title="Transfer, with cross-validation on the diagonal" model="MiniLM" folds="5">
    <corpus>CNC</corpus>
    <corpus>CTB Bal</corpus>
  </transfer>
  <pre-training title="Pre-training on CNC" model="MiniLM" first="CNC" corpus="CTB Bal" folds="5" epochs="2"/>
</experiment>
