<?xml version="1.0" encoding="UTF-8"?>
<document>
We <event id="e1" label="NONE">surveyed</event> the glacier in three successive summers to <event id="e2" label="MOD">measure</event> its retreat.
The front <event id="e3" label="NONE">receded</event> by ninety metres, whereas the upper basin did not <event id="e4" label="NEG">thin</event> or <event id="e5" label="NEG">slow</event>.

Cloud <event id="e6" label="NONE">prevented</event> the satellite from <event id="e7" label="NEG">imaging</event> the tongue in the second year.
The data <event id="e8" label="NONE">suggest</event> that meltwater <event id="e9" label="MOD">lubricates</event> the bed.
We <event id="e10" label="NONE">found</event> no evidence that debris <event id="e11" label="NEGMOD">insulates</event> the ice.
The notion that the glacier <event id="e12" label="NEG">surged</event> in the last century has been <event id="e13" label="NONE">discredited</event>.
Further drilling might <event id="e14" label="MOD">reveal</event> whether a lake <event id="e15" label="MOD">lies</event> beneath it.
</document>
