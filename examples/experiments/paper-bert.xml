<!-- The paper's BERT (Table 3, row 3), tested on V1 dev. -->
<experiment name="The paper's BERT">
  <corpus name="CNC train" file="cnc/V1/train_subtask1.csv"/>
  <corpus name="CNC dev" file="cnc/V1/dev_subtask1.csv"/>

  <!-- Remove epochs for the paper's ten, which take over two hours on two cores. -->
  <model name="BERT" preset="bert" epochs="4"/>

  <train-test title="BERT" model="BERT" train="CNC train" test="CNC dev"/>
</experiment>
