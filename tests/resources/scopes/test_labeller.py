import csv

import pytest

from scopegate.pipeline import Document


def labels(document):
    return {document.text_of(event): event.features["label"] for event in document.annotations.of_type("Event")}


@pytest.mark.parametrize(
    ("text", "event", "narrow", "greedy"),
    [
        ("The ferry left.", "left", "NONE", "NONE"),
        ("The ferry never left.", "left", "NEG", "NEG"),
        ("The ferry won’t leave.", "leave", "NEGMOD", "NEGMOD"),
        ("The ferry may be late.", "be", "MOD", "MOD"),
        ("The ferry is not late.", "is", "NEG", "NEG"),
        ("There is no ferry.", "is", "NEG", "NEG"),
        ("Will painted the ferry.", "painted", "NONE", "NONE"),
        ("Nobody boarded the ferry.", "boarded", "NEG", "NEG"),
        ("They denied that the ferry sank.", "sank", "NEG", "NEG"),
        ("We believe that the ferry sank.", "sank", "MOD", "MOD"),
        ("If the ferry sinks, we swim.", "sinks", "MOD", "MOD"),
        ("We came to watch the race.", "watch", "MOD", "MOD"),
        ("Watching the race was fun.", "Watching", "MOD", "MOD"),
        ("We were watching the race.", "watching", "NONE", "NONE"),
        ("I did not see the ferry that sank.", "sank", "NONE", "NEG"),
        ("It did not sink, but it listed.", "listed", "NONE", "NONE"),
        ("The ferry not only sank but also burned.", "sank", "NONE", "NONE"),
        ("Ferry No. 7 sailed in May.", "sailed", "NONE", "NONE"),
    ],
)
def test_the_two_runs(pipeline, text, event, narrow, greedy):
    assert [labels(pipeline(f"clac-{run}")(text))[event] for run in ("narrow", "greedy")] == [narrow, greedy]


def test_a_label_leads_to_its_triggers(pipeline):
    document = pipeline("clac-narrow")("The gate could not be open.")
    [event] = document.annotations.of_type("Event")
    assert [document.text_of(document.annotations[id]) for id in event.features["triggers"]] == ["could", "not"]
    assert [(step["path"], step["effect"]) for step in event.features["explanation"]] == [
        ("be <-cop- open -advmod-> not", "negated"),
        ("be <-cop- open -aux-> could", "made modal"),
    ]


def test_exactly_the_marked_spans_are_labelled(pipeline):
    document = Document("No merger. They did not give up.  ")
    for span in [(3, 9), (24, 31), (33, 34)]:
        document.annset("Key").add("Event", *span, {"label": "MOD"})
    assert labels(pipeline("clac-narrow")(document)) == {"merger": "NEG", "give up": "NEG", " ": "NONE"}


@pytest.mark.parametrize("row", range(12))
def test_the_papers_examples(pipeline, shared, row):
    with (shared / "cases" / "clac-examples.tsv").open(encoding="utf-8") as stream:
        cases = [case for case in csv.DictReader(stream, delimiter="\t") if case["config"].startswith("clac-")]
    case = cases[row]
    assert labels(pipeline(case["config"])(case["sentence"]))[case["event"]] == case["label"]
