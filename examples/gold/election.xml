<?xml version="1.0" encoding="UTF-8"?>
<document>
Voters <event id="e1" label="NONE">went</event> to the polls on Sunday, but neither party <event id="e2" label="NEG">won</event> a majority.
The outgoing mayor <event id="e3" label="NONE">refused</event> to <event id="e4" label="NEG">concede</event> and <event id="e5" label="NONE">demanded</event> a <event id="e6" label="MOD">recount</event>.

Her rival <event id="e7" label="NONE">claims</event> that he <event id="e8" label="MOD">has</event> enough allies to govern.
The Greens <event id="e9" label="NONE">balked</event> at <event id="e10" label="NEG">joining</event> his coalition, and analysts <event id="e11" label="NONE">doubt</event> that talks will <event id="e12" label="NEGMOD">succeed</event>.
Hopes of a quick <event id="e13" label="NEGMOD">settlement</event> have <event id="e14" label="NONE">faded</event>.
Officials did not <event id="e15" label="NEG">know</event> that two ballot boxes had <event id="e16" label="NONE">gone</event> astray until a driver <event id="e17" label="NONE">found</event> them.
A second <event id="e18" label="MOD">vote</event> would <event id="e19" label="MOD">cost</event> the city a million pounds.
</document>
