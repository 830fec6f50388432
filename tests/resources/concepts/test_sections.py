import pytest

from scopegate.pipeline import Document
from scopegate.resources.concepts.sections import Sections


def sections(text, **features):
    document = Document(text, features=features)
    Sections().process([document])
    return [(one.features["category"], document.text_of(one)) for one in document.annotations.of_type("Section")]


@pytest.mark.parametrize(
    "heading",
    [
        "FAMILY HISTORY: ",
        "Family history:\r\n",
        "FHx - ",
        "## Family History\n\n",
        "2. **Family history:** ",
        "family hx: ",
    ],
)
def test_headings(heading):
    [(category, text)] = sections(f"Seen today.\n{heading}gout\n")
    assert (category, text.endswith("gout")) == ("family-history", True)


def test_headings_within_a_line():
    assert sections("Well. PMH: gout. Past Surgical History: none PLAN: rest") == [
        ("past-history", "PMH: gout."),
        ("surgical-history", "Past Surgical History: none"),
        ("plan", "PLAN: rest"),
    ]


@pytest.mark.parametrize(
    "text", ["She has no family history.", "We went over the\nplan\nwith her.", "Her plan: rest", ""]
)
def test_words_that_are_no_heading(text):
    assert sections(text) == []


@pytest.mark.parametrize(
    ("text", "section"),
    [
        ("PMH: gout\n\nShe came in with a cough.", "PMH: gout"),
        ("PMH:\ngout\n\nasthma", "PMH:\ngout\n\nasthma"),
        ("PMH: gout\nWOUND CARE: daily", "PMH: gout"),
        ("FH:\nMOTHER: gout\nFATHER: well", "FH:\nMOTHER: gout\nFATHER: well"),
        ("FAMILY HISTORY: None.,WOUND CARE: daily", "FAMILY HISTORY: None.,"),
        ("FAMILY HISTORY:,Gout,SEEN TODAY:, A cough", "FAMILY HISTORY:,Gout,"),
        ("FAMILY HISTORY: None.,MOTHER: gout", "FAMILY HISTORY: None.,MOTHER: gout"),
        ("PMH: gout. TODAY: a cough", "PMH: gout."),
        ("Family history: gout\nToday: a cough", "Family history: gout"),
        ("Family history\ngout\n_________\nA cough", "Family history\ngout"),
        ("Family history\n--------------\ngout", "Family history\n--------------\ngout"),
        ("Family history\ngout\n\nSeen today\nA cough", "Family history\ngout"),
        ("FAMILY HISTORY\n\ngout\n\nWOUND CARE\n\ndaily", "FAMILY HISTORY\n\ngout"),
        ("## Family history\ngout\n## Wound\ndry", "Family history\ngout"),
        ("PMH:\nGOUT\nASTHMA\nFLU", "PMH:\nGOUT\nASTHMA\nFLU"),
        ("PMH:\n- Gout: quiet\nAsthma: mild", "PMH:\n- Gout: quiet\nAsthma: mild"),
        ("EXAM: Well.,HEENT: clear.,NECK: supple", "EXAM: Well.,HEENT: clear.,NECK: supple"),
    ],
)
def test_where_a_section_ends(text, section):
    assert [found for category, found in sections(text) if category != "other"] == [section]


@pytest.mark.parametrize(
    ("heading", "category"),
    [
        ("PROCEDURE IN DETAIL:", "procedure"),
        ("BRIEF DESCRIPTION OF THE OPERATION:", "procedure"),
        ("MATERNAL FAMILY HISTORY:", "family-history"),
        ("Pertinent laboratory values:", "results"),
        ("PAST OCULAR AND MEDICAL HISTORY:", "past-history"),
        ("WOUND CARE:", "other"),
    ],
)
@pytest.mark.parametrize("joint", [".\n", ".,"])
def test_headings_that_no_list_has_whole(heading, category, joint):
    assert sections(f"ALLERGIES: none{joint}{heading} gout")[1:] == [(category, f"{heading} gout")]


def test_a_column_names_the_opening_section():
    assert sections("Gout. Plan: rest", Section="PAST_MEDICAL_HX") == [
        ("past-history", "Gout."),
        ("plan", "Plan: rest"),
    ]
