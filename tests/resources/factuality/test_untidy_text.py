"""Events in text as it comes: forms, damage from PDFs and exports, shorthand, and what is taken for granted."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Pipeline
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.resources.syntax.tokeniser import Tokeniser

KINDS = {
    "forms": r"""
        [Overheating NEG]: No
        [Leak NONE]: yes\n[Noise NEG]: none\n[Wear NONE]: slight
        [Swelling NEG] - nil
        [Smoking NEG]: never
        [Inspection NONE]: no [damage NEG]
        Did the pump [start NEG]? No.
        Did the pump [start NONE]? Yes.
        Q: Have you [paid NEG] the bill?\nA: No.
        Did the pump [start MOD]? No one knows.
        Any [bleeding NEG]? None.
    """,
    "broken contractions": r"""
        The fan didn 't [stop NEG].
        It isn' t [working NEG].
        The letter hasn t [come NEG].
        They won ' t [pay NEGMOD].
        I don t [know NEG].
        It wasnâ€™t [sent NEG].
        IT DOESN T [WORK NEG].
        Don T. Smith [resigned NONE].
    """,
    "broken words": r"""
        The boat nev-\ner [sailed NEG].
        The firm de-\r\nclined to [comment NEG].
        The seal prob- ably [failed MOD].
        It is un- likely to [recur NEGMOD].
        The long-\nterm plan [worked NONE].
        The fund was insuﬃcient to [cover NEG] the loss.
        The fund was insuﬃ cient to [cover NEG] the loss.
        They ne­\nglected to [lock NEG] it.
    """,
    "stops": r"""
        The test did not run.4,5 Engineers [repaired NONE] it.
        No study showed a gain.² Farmers [used NONE] it anyway.
        She may have left.[7][citation needed] She [wrote NONE] from Oslo.
        It did not rain.(12) Crops [failed NONE].
        He does not drive.He [walks NONE] to work.
        No leak found.[Corrosion NONE] is present.
        it did not stop.we [jumped NONE] off.
    """,
    "shorthand": r"""
        Sent for a scan, r/o [fracture MOD].
        Assessment: [sprain MOD] vs [fracture MOD].
        Pt c/o [cough NONE], neg for [wheeze NEG].
        Walks w/o [assistance NEG].
        Swab -ve for [infection NEG].
    """,
    "lists and nouns": r"""
        No leaks, cracks, dents or [scratches NEG].
        Negative for cough, wheeze, chest pain, [fainting NEG].
        There were no findings of [fraud NEG].
        No change in the [swelling NONE].
        Denies [pain NEG].
        Reports [nausea NONE].
        [Corrosion NEG] is absent.
        The [swelling NEG] has resolved.
        The [test NONE] was negative.
        The [board NONE] resolved to act.
    """,
    "taken for granted": r"""
        She was not shocked to [hear NONE] the news.
        She would be shocked to [hear MOD] the news.
        Who [opened NONE] the gate?
        When did the boiler [fail NONE]?
        What did they [find NONE]?
        How do I [reset MOD] it?
        Who will [pay MOD]?
        The road may close, as the river has [flooded NONE].
        We cannot sail, as the engine [broke NONE] yesterday.
        Prices may ease as supply [grows MOD].
        They will apologise for the [outage NONE].
        Insurers may pay for last week's [fire NONE].
        Nothing prevents a member from [resigning MOD].
    """,
    "open questions": r"""
        Whether the scheme [helps MOD] [is NONE] unclear.
        Whether it [works MOD] [remains NONE] unknown.
        It is not known whether they [met MOD].
    """,
}


@pytest.mark.parametrize("row", [row.strip() for rows in KINDS.values() for row in rows.strip().splitlines()])
def test_labels(relabel, row):
    row = row.replace(r"\n", "\n").replace(r"\r", "\r")
    assert relabel(row) == row


def test_the_following_is_no_event(pipeline):
    document = pipeline("default")("We did not check the following: oil, tyres.")
    assert [document.text_of(event) for event in document.annotations.of_type("Event")] == ["check"]


@pytest.fixture(scope="module")
def segment():
    return Pipeline([SentenceSplitter(), Tokeniser()])


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("didn 't", ["did", "n 't"]),
        ("nev-\ner,", ["nev-\ner", ","]),
        ("well-\nknown", ["well", "-", "known"]),
        ("pre- and post", ["pre", "-", "and", "post"]),
        ("Abdomen- soft", ["Abdomen", "-", "soft"]),
        ("harm³ in cm²", ["harm", "³", "in", "cm²"]),
    ],
)
def test_a_broken_word_is_one_token(segment, text, tokens):
    document = segment(text)
    assert [document.text_of(token) for token in document.annotations.of_type("Token")] == tokens


@pytest.mark.parametrize(
    "text", ["See Fig.3 Above it.", "Mail ann.Lee@example.com now.", "Open report.PDF now.", "Ask Dr.Lee today."]
)
def test_stops_that_end_nothing(segment, text):
    assert segment(text).annotations.count("Sentence") == 1


PARTS = ["did", "n", "t", "'", " ", "-", "\n", "nev", "er", "ﬃ", "\u00ad", ".", "The", "12", "³", "?", "’", "s"]


@given(st.lists(st.sampled_from([*PARTS, "didn 't", "didn?t", "nev-\ner"]), max_size=16).map("".join))
def test_tokens_cover_damaged_text_once(segment, text):
    tokens = segment(text).annotations.of_type("Token")
    assert "".join("".join(text[token.start : token.end].split()) for token in tokens) == "".join(text.split())
