<?xml version="1.0" encoding="UTF-8"?>
<document>
The town's oldest bakery <event id="e1" label="NONE">closed</event> on Friday after its owners <event id="e2" label="NONE">failed</event> to <event id="e3" label="NEG">find</event> a buyer.
They had <event id="e4" label="NONE">hoped</event> to <event id="e5" label="MOD">sell</event> the business to their staff, but the bank <event id="e6" label="NONE">balked</event> at <event id="e7" label="NEG">lending</event> the money.

A second lender also <event id="e8" label="NONE">balked</event> at <event id="e9" label="NEG">funding</event> the deal.
The owners <event id="e10" label="NONE">said</event> that they will not <event id="e11" label="NEGMOD">reopen</event> the shop, although they may <event id="e12" label="MOD">keep</event> the market stall.
No redundancies have been <event id="e13" label="NEG">announced</event>.
A <event id="e14" label="MOD">sale</event> of the building is possible in the spring, and the council <event id="e15" label="NONE">wants</event> to <event id="e16" label="MOD">turn</event> the upper floor into flats.
</document>
