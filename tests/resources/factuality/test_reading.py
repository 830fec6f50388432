"""Asking about any span, and triggers from outside the lexicon."""

import pytest

from scopegate.pipeline import Document, InputError, Pipeline
from scopegate.pipeline.errors import OffsetError
from scopegate.resources.factuality.reading import factuality_of

OWN = """<list phenomenon="negation">
  <entries>nary a, bereft of, no whiff of, not, nowise, kaput</entries>
  <entry match="lemma">disavow</entry>
  <entry pseudo="true">never ever</entry>
  <entry phenomenon="modality">notionally</entry>
  <entry phenomenon="modality" kind="doubt" match="lemma">mutter</entry>
</list>"""


def span(document, words):
    return document.text.index(words), document.text.index(words) + len(words)


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    (folder / "mine.xml").write_text(OWN)
    (folder / "modality.lst").write_text("on paper\n")
    return Pipeline.load("default", [f"factuality.list+={folder / name}" for name in ("mine.xml", "modality.lst")])


def test_any_span_has_a_label_and_a_reason(pipeline):
    document = pipeline("default")("It rained. We found no water damage.")
    status = factuality_of(document, *span(document, "water damage"))
    assert (status.label, [document.text_of(document.annotations[id]) for id in status.triggers]) == ("NEG", ["no"])
    assert status.explanation[0]["path"] == "damage -det-> no"
    assert factuality_of(document, *span(document, "rained")) == ("NONE", [], [])


def test_bad_questions(pipeline):
    with pytest.raises(OffsetError, match="3-60"):
        factuality_of(pipeline("default")("It froze."), 3, 60)
    with pytest.raises(InputError, match="not parsed"):
        factuality_of(Document("It froze."), 3, 8)


def test_the_pipeline_brings_its_lists(listed):
    document = listed("It never ever works.")
    assert factuality_of(document, *span(document, "works")).label == "NEG"
    assert factuality_of(document, *span(document, "works"), listed).label == "NONE"


@pytest.mark.parametrize(
    "row",
    [
        "There was nary a [complaint NEG].",
        "There was no whiff of [corruption NEG].",
        "They disavowed [paying NEG] him.",
        "They never disavowed [paying NONE] him.",
        "It notionally [works MOD].",
        "It [works MOD] on paper.",
        "It does not [work NEGMOD] on paper.",
        "He muttered that it [leaks NEGMOD].",
        "The [heating NEG] is kaput.",
        "It did not [start NEG].",
        "It not only [starts NONE] but runs.",
        "It never ever [works NONE].",
    ],
)
def test_a_users_lists(relabel, listed, row):
    assert relabel(row, listed) == row


def test_another_tools_trigger_is_composed_with_ours(pipeline):
    document = Document("The pump notionally did not leak.")
    theirs = document.annotations.add("Trigger", *span(document, "notionally"), {"phenomenon": "Modality"})
    [event] = pipeline("default")(document).annotations.of_type("Event")
    assert event.features["label"] == "NEGMOD"
    assert theirs.id in event.features["triggers"]
    assert [document.text_of(one) for one in document.annotations.of_type("Trigger")] == ["notionally", "not"]


def test_a_trigger_that_we_know_too_counts_once(pipeline):
    document = Document("The pump did not leak.")
    theirs = document.annotations.add("Trigger", *span(document, "not"), {"phenomenon": "negation"})
    [event] = pipeline("default")(document).annotations.of_type("Event")
    assert (event.features["label"], event.features["triggers"]) == ("NEG", [theirs.id])
    assert document.annotations.count("Trigger") == 1


def test_deleting_a_trigger_mends_the_label(pipeline):
    document = pipeline("default")("The pump may not leak.")
    document.annotations.remove(document.annotations.of_type("Trigger")[-1])
    [event] = pipeline("default")(document).annotations.of_type("Event")
    assert (event.features["label"], document.annotations.count("Trigger")) == ("MOD", 1)
