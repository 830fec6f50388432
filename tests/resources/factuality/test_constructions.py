"""Model-labelled sentences, through the shipped parser."""

import pytest

CONSTRUCTIONS = {
    "negation": """
        The inspectors did not [find NEG] any asbestos in the roof.
        The bridge was never properly [inspected NEG].
        Not a single ticket was [sold NEG] on the first day.
        It didn’t [rain NEG] once in July.
        They [live NONE] not far from the harbour.
    """,
    "negative argument": """
        No patients [died NEG] during the study.
        She [told NEG] nobody about the diagnosis.
        He [spoke NEG] to no one at the party.
        Few voters [trust NEG] the government.
        A few voters [spoiled NONE] their ballots.
        A child with no symptoms [tested NONE] positive.
        No survivors [found NEG]
        There is no drug that [cures NEG] it.
    """,
    "what parsers hang too low": """
        The mayor promised to block the plan, [saying NONE] it was too dear.
        The firm denied that it had broken the law and [said NONE] it would appeal.
    """,
    "what a noun is about": """
        The club kept its promise to [rebuild NONE] the stand.
        The club broke its promise to [rebuild NEG] the stand.
        The question is who will [pay MOD].
        There is no question that she [paid NONE].
        The [hearing MOD] is set for June.
    """,
    "neither": """
        She neither [smokes NEG] nor [drinks NEG].
        He did not call, nor did he [write NEG].
        Although neither team [scored NEG], the crowd [enjoyed NONE] the match.
    """,
    "without": """
        She [crossed NONE] the road without [looking NEG].
        Instead of [resigning NEG], she [called NONE] an election.
        They built it without [obtaining NEG] permission or [informing NEG] the neighbours.
    """,
    "implicit negation": """
        The engine [failed NONE] to [start NEG].
        Heavy snow kept the climbers from [reaching NEG] the summit.
        He denied [stealing NEG] the necklace.
        The agency has yet to [publish NEG] its findings.
        He backed out of [buying NEG] the flat.
        They abandoned plans to [build NEG] a second runway.
        The court rejected the claim that he had [lied NEG].
        The factory has stopped [producing NEG] diesel engines.
        We stopped to [buy MOD] petrol.
    """,
    "double negation": """
        She never fails to [send NONE] a card.
        Nobody denies that the climate has [changed NONE].
        The rain did not stop us from [playing NONE].
        We couldn't help [laughing NONE].
        It is not impossible that the witness [lied MOD].
        She didn't leave without [saying NONE] goodbye.
    """,
    "pseudo-negation": """
        The storm not only [flooded NONE] the town but also [cut NONE] the power.
        She [ate NONE] nothing but toast for a week.
        There is no question that smoking [harms NONE] the lungs.
        The trip [cost NONE] a fortune, not to mention the hotel.
        I told him not to [mention NEGMOD] the hotel.
    """,
    "boundary": """
        She did not [thank NEG] the nurse who had [saved NONE] her.
        The firm (which never [made NEG] a profit) [collapsed NONE] in 2019.
        No trains [ran NEG] because the drivers [went NONE] on strike.
        They may [sell MOD] the house where they [grew NONE] up.
        Despite not [training NEG], she [won NONE].
    """,
    "coordination": """
        He did not [eat NEG] or [drink NEG] for two days.
        You should [rest MOD], [drink MOD] water and [avoid MOD] alcohol.
        He can [read MOD] but cannot [write NEGMOD].
        The patient has not [vomited NEG] and is [eating NONE] well.
        Nobody was [hurt NEG], but the driver [panicked NONE] and [fled NONE].
    """,
    "modal": """
        The mutation may have [arisen MOD] twice.
        You had better [hurry MOD].
        You can't [park NEGMOD] here.
        Nobody can [predict NEGMOD] earthquakes.
        Mrs May [spoke NONE] for an hour.
        Political will [vanished NONE] overnight.
    """,
    "conditional": """
        If it [snows MOD], the school [closes MOD].
        Should the alarm [sound MOD], [leave MOD] the building.
        If she had not [braked NEGMOD], she would have [hit MOD] the deer.
        She [asked NONE] if the bus had [gone MOD].
        We will start when the guests [arrive MOD].
        When the bell [rang NONE], the children ran outside.
        I don't [think NEG] that he would [come NEGMOD] if we [asked MOD] him.
    """,
    "belief": """
        Perhaps the fuse [blew MOD].
        The deal is unlikely to [close NEGMOD] this year.
        I don't think he [saw NEGMOD] us.
        I doubt she [remembers NEGMOD] me.
        The bus, I think, [stops MOD] here.
        It is unclear whether the drug [works MOD].
        He claims he [invented MOD] the game.
        The spokesman said that the plant had [closed NONE].
    """,
    "factive": """
        She doesn't regret [leaving NONE] the firm.
        Nobody noticed that the painting had [vanished NONE].
        The fact that he [lied NONE] may [cost MOD] him the job.
        Did you know that she [moved NONE] to Oslo?
    """,
    "implicative": """
        We did not manage to [catch NEG] the ferry.
        They may manage to [raise MOD] the money.
        They forced him to [resign NONE].
        They did not force him to [resign MOD].
        Don't forget to [feed MOD] the fish.
        He made sure to [lock NONE] the shed.
        It started to [snow NONE] at noon.
    """,
    "volition and obligation": """
        She [wants NONE] to [study MOD] medicine.
        The government has no plans to [raise NEGMOD] taxes.
        Our goal is to [halve MOD] waste.
        The judge ordered the firm to [pay MOD] damages.
        Guests are not allowed to [smoke NEGMOD].
    """,
    "purpose": """
        We [heated NONE] the sample to [remove MOD] water.
        He whispered so as not to [wake NEGMOD] the baby.
        She rushed to the station, only to [miss NONE] the train.
        She was the first woman to [climb NONE] the peak.
    """,
    "future": """
        The ship is about to [sail MOD].
        We are [flying MOD] to Rome next week.
        They are not going to [pay NEGMOD].
        She is [going NONE] to the market.
    """,
    "question and order": """
        Did the parcel [arrive MOD]?
        Why did the bridge [collapse NONE]?
        You [locked NONE] the door, didn't you?
        [Take MOD] two tablets and [call MOD] me in the morning.
        Never [mix NEGMOD] bleach and ammonia.
    """,
    "copula": """
        There [is NEG] no milk.
        The lump may [be MOD] a cyst.
        She [is NONE] unhappy with the result.
        The problem [is NONE] that nobody [listens NEG].
    """,
    "degree": """
        I almost [dropped NEG] the vase.
        Profits nearly [doubled NONE].
        She was too proud to [ask NEG] for help.
        She too wanted to [leave MOD].
        He was strong enough to [lift NONE] the beam.
        She was not tall enough to [reach NEG] the shelf.
    """,
    "nouns and adjectives": """
        The two sides reached no [agreement NEG] on Tuesday.
        Shares rose on talk of a possible [merger MOD].
        The lack of [progress NEG] frustrated the mediators.
        Protesters demanded the [release MOD] of the prisoners.
        The two firms are discussing a [partnership MOD].
        The two firms are discussing the [collapse NONE].
        The [merger MOD] would create a giant.
        The [merger NONE] may have created a giant.
        The [crash NONE] will cost millions.
        The patient was [awake NONE] but was not [responsive NEG].
    """,
}
ROWS = [(kind, row.strip()) for kind, rows in CONSTRUCTIONS.items() for row in rows.strip().splitlines()]


@pytest.mark.parametrize(("kind", "row"), ROWS)
def test_labels(relabel, kind, row):
    assert relabel(row) == row
