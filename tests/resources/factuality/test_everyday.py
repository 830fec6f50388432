"""Faults that users of similar tools meet."""

import pytest


@pytest.mark.parametrize(
    "row",
    [
        "The fan did not [stop NEG] but it [squeaked NONE].",
        "He has not [read NEG] the letter that his sister [wrote NONE].",
        "Did not [eat NEG]\n[Slept NONE] in the chair",
        "The enzyme not only [cuts NONE] the strand but also [repairs NONE] it.",
        "No trial (e.g. Poe et al. 2021) [showed NEG] a benefit.",
        "We cannot [wait NEGMOD], we're gonna [walk MOD].",
        "The door doesn’t [lock NEG].",
    ],
)
def test_labels(relabel, row):
    assert relabel(row) == row


@pytest.mark.parametrize(
    "text",
    [
        "The nobleman noted another notch.",
        "The school opened in May.",
        "Will changed his will and emptied a can.",
        "Boiler No. 3 started at noon.",
    ],
)
def test_words_that_are_no_triggers(pipeline, text):
    annotations = pipeline("default")(text).annotations
    assert {event.features["label"] for event in annotations.of_type("Event")} == {"NONE"}
    assert not annotations.of_type("Trigger")


@pytest.mark.parametrize(
    ("text", "count"),
    [("Nobody rang\n \nThe guests left", 2), ("Boiler No. 3 started.", 1), ("No trial (e.g. Poe et al. 2021) ran.", 1)],
)
def test_sentences(pipeline, text, count):
    assert pipeline("default")(text).annotations.count("Sentence") == count


@pytest.mark.parametrize(("text", "start"), [("It snowed.\r\nWe did not ski.", 19), ("🎈 We did not win.", 9)])
def test_offsets_are_code_points(pipeline, text, start):
    [trigger] = pipeline("default")(text).annotations.of_type("Trigger")
    assert (trigger.start, trigger.end) == (start, start + 3)
