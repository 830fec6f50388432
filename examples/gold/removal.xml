<?xml version="1.0" encoding="UTF-8"?>
<document>
We finally <event id="e1" label="NONE">moved</event> in on Monday!
The van <event id="e2" label="NONE">arrived</event> late and nobody had <event id="e3" label="NEG">remembered</event> to <event id="e4" label="NEG">label</event> the boxes.
I <event id="e5" label="NONE">regret</event> <event id="e6" label="NONE">packing</event> the kettle first.

The boiler doesn't <event id="e7" label="NEG">work</event>, and the landlord keeps <event id="e8" label="NONE">promising</event> to <event id="e9" label="MOD">send</event> someone.
Like he'll ever <event id="e10" label="NEGMOD">turn</event> up.
Can you <event id="e11" label="MOD">lend</event> us a heater?
Don't <event id="e12" label="NEGMOD">bring</event> the dog, because we haven't <event id="e13" label="NEG">mended</event> the fence.
I was too tired to <event id="e14" label="NEG">cook</event> last night, so we <event id="e15" label="NONE">ordered</event> a pizza.
</document>
