<?xml version="1.0" encoding="UTF-8"?>
<document>
The patient <event id="e1" label="NONE">returned</event> after two weeks of <event id="e2" label="NONE">coughing</event>.
He <event id="e3" label="NONE">denies</event> <event id="e4" label="NEG">fever</event> and has not <event id="e5" label="NEG">lost</event> weight.
He <event id="e6" label="NONE">stopped</event> <event id="e7" label="NEG">smoking</event> in March but <event id="e8" label="NONE">balks</event> at <event id="e9" label="NEG">using</event> an inhaler.

The scan <event id="e10" label="NONE">showed</event> no <event id="e11" label="NEG">consolidation</event>.
The symptoms probably <event id="e12" label="MOD">reflect</event> a viral infection; <event id="e13" label="NEGMOD">pneumonia</event> is unlikely.
He should <event id="e14" label="MOD">rest</event> and <event id="e15" label="MOD">drink</event> plenty of water.
If the cough <event id="e16" label="MOD">persists</event>, we will <event id="e17" label="MOD">refer</event> him to the chest clinic.
He must not <event id="e18" label="NEGMOD">drive</event> while he takes the syrup.
</document>
