"""The reference cases, and faults that users of similar tools meet."""

import csv
import re

import pytest


def read_cases(shared, name):
    with (shared / "cases" / name).open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


def marked(case):
    return re.sub(rf"\b{case['event']}\b", f"[{case['event']} {case['label']}]", case["sentence"], count=1)


def test_the_constructions(relabel, shared):
    rows = list(map(marked, read_cases(shared, "constructions.tsv")))
    wrong = [row for row in rows if relabel(row) != row]
    assert len(rows) == 100
    assert len(wrong) <= 5, wrong


@pytest.mark.parametrize("number", range(5))
def test_the_examples_that_clac_missed(relabel, shared, number):
    row = [marked(case) for case in read_cases(shared, "clac-examples.tsv") if case["config"] == "default"][number]
    assert relabel(row) == row


@pytest.fixture
def everyday(pipeline, shared):
    """The labelled inputs of a row of everyday.md, and what it says of the right result."""

    def run(kind):
        lines = (shared / "cases" / "everyday.md").read_text(encoding="utf-8").splitlines()
        [(inputs, result)] = [line.split(" | ")[1:] for line in lines if line.startswith(f"| {kind} |")]
        texts = [text.replace(r"\n", "\n").replace(r"\r", "\r") for text in re.findall("`(.+?)`", inputs)]
        return [pipeline("default")(text) for text in texts], result

    return run


def labels(document):
    return {document.text_of(event): event.features["label"] for event in document.annotations.of_type("Event")}


@pytest.mark.parametrize(
    "kind",
    [
        'Scope runs past "but"',
        "Scope runs into a relative clause",
        "Lines with no full stop",
        '"not only"',
        "Abbreviations",
        "Fused words",
    ],
)
def test_everyday_labels(everyday, kind):
    [document], result = everyday(kind)
    expected = dict(re.findall(r"(\w+) (NONE|NEGMOD|NEG|MOD)\b", result))
    assert expected
    assert {word: labels(document).get(word) for word in expected} == expected


@pytest.mark.parametrize("kind", ["A trigger inside a longer word", "Homographs", '"No." as a number'])
def test_everyday_words_that_are_no_triggers(everyday, kind):
    documents, _ = everyday(kind)
    assert {label for document in documents for label in labels(document).values()} == {"NONE"}
    assert not any(document.annotations.of_type("Trigger") for document in documents)


@pytest.mark.parametrize(
    ("kind", "count"), [("A blank line that holds a space", 2), ('"No." as a number', 1), ("Abbreviations", 1)]
)
def test_everyday_sentences(everyday, kind, count):
    [document], _ = everyday(kind)
    assert len(document.annotations.of_type("Sentence")) == count


@pytest.mark.parametrize("kind", ["CRLF", "Emoji"])
def test_everyday_offsets(everyday, kind):
    [document], result = everyday(kind)
    [trigger] = document.annotations.of_type("Trigger")
    assert result.startswith(f'"not" at {trigger.start}-{trigger.end}')


def test_everyday_curly_apostrophe(everyday, pipeline):
    [curly], _ = everyday("Curly apostrophe")
    assert labels(curly) == labels(pipeline("default")(curly.text.replace("’", "'"))) == {"work": "NEG"}
