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
    ],
)
def test_where_a_section_ends(text, section):
    assert [found for _, found in sections(text)] == [section]


def test_a_column_names_the_opening_section():
    assert sections("Gout. Plan: rest", Section="PAST_MEDICAL_HX") == [
        ("past-history", "Gout."),
        ("plan", "Plan: rest"),
    ]
