<!-- The paper's baselines and its LSTM (Tables 3 and 7), tested on V1 dev since the test labels are not public. -->
<experiment name="Baselines and the LSTM">
  <corpus name="CNC train" file="cnc/V1/train_subtask1.csv"/>
  <corpus name="CNC dev" file="cnc/V1/dev_subtask1.csv"/>
  <corpus name="CTB" file="ctb/CTB_forCASE.csv"/>
  <corpus name="CTB Bal" file="ctb/CTB_forCASE_rsampled.csv"/>

  <model name="All causal" preset="all-causal"/>
  <model name="Random" preset="random" runs="1000"/>
  <!-- Add vectors="crawl-300d-2M.vec" for the paper's fastText vectors. -->
  <model name="LSTM" preset="lstm"/>

  <train-test title="Baselines" train="CNC train" test="CNC dev">
    <model>All causal</model>
    <model>Random</model>
  </train-test>
  <train-test title="The LSTM, by training corpus" model="LSTM" test="CNC dev">
    <train>CNC train</train>
    <train>CTB</train>
    <train>CTB Bal</train>
  </train-test>
</experiment>
