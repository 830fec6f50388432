<?xml version="1.0" encoding="UTF-8"?>
<document>
Rovers <event id="e1" label="NONE">beat</event> United on Saturday without <event id="e2" label="NEG">conceding</event> a goal.
Their captain nearly <event id="e3" label="NEG">scored</event> in the first minute and never <event id="e4" label="NEG">stopped</event> <event id="e5" label="NONE">running</event>.

United's keeper <event id="e6" label="NONE">managed</event> to <event id="e7" label="NONE">save</event> a penalty, but he could not <event id="e8" label="NEGMOD">reach</event> the winning shot.
A late equaliser <event id="e9" label="NONE">eluded</event> the visitors, who were a whisker away from <event id="e10" label="NEG">forcing</event> a replay.
Their coach <event id="e11" label="NONE">thinks</event> that the referee <event id="e12" label="MOD">missed</event> a foul.
The club is <event id="e13" label="NONE">expected</event> to <event id="e14" label="MOD">appeal</event>, and the teams <event id="e15" label="MOD">meet</event> again next month.
</document>
