import pytest

from scopegate.pipeline import Document, Pipeline
from scopegate.resources.gate.sets import AnnotationSetTransfer, DocumentReset
from scopegate.resources.gate.tokeniser import GateTokeniser


@pytest.fixture
def document():
    document = Document("head body")
    document.annotations.add("A", 0, 4, {"seen": [1]})
    document.annotations.add("B", 5, 9)
    document.annset("Key").add("A", 0, 4)
    document.annset("Original markups").add("body", 5, 9)
    document.annset("Notes").add("C", 0, 9)
    return document


def contents(document):
    return {name: "".join(sorted(one.type for one in members)) for name, members in document.sets.items() if members}


@pytest.mark.parametrize(
    ("settings", "default", "notes"),
    [
        ({}, "", "ABC"),
        ({"keep_originals": True}, "AB", "ABC"),
        ({"types": ["A"]}, "B", "AC"),
        ({"types": ["A = Z", "B"]}, "", "BCZ"),
        ({"within": "body"}, "A", "BC"),
        ({"within": "A", "within_set": ""}, "B", "AC"),
        ({"within": "title"}, "", "ABC"),
        ({"within": "title", "all_unless_found": False}, "AB", "C"),
        ({"input_set": "Absent"}, "AB", "C"),
    ],
)
def test_transfer(document, settings, default, notes):
    found = contents(Pipeline([AnnotationSetTransfer(output_set="Notes", **settings)])(document))
    assert (found.get("", ""), found["Notes"]) == (default, notes)


def test_a_copy_has_features_of_its_own_and_is_not_doubled(document):
    pipeline = Pipeline([AnnotationSetTransfer(output_set="Out", types=["A"], keep_originals=True)])
    (copy,) = pipeline(pipeline(document)).sets["Out"]
    copy.features["seen"].append(2)
    assert document.annotations[0].features == {"seen": [1]}


def test_a_second_run_does_not_lose_what_the_first_moved(document):
    pipeline = Pipeline([AnnotationSetTransfer(output_set="Out")])
    assert contents(pipeline(pipeline(document)))["Out"] == "AB"


@pytest.mark.parametrize(
    ("settings", "left"),
    [
        ({}, {"Key": "A", "Original markups": "body"}),
        ({"keep_gold": False, "keep_markup": False, "keep_sets": ["", "Notes"]}, {"": "AB", "Notes": "C"}),
        ({"remove_sets": ["Key", ""]}, {"Notes": "C", "Original markups": "body"}),
        ({"types": ["A", "C"]}, {"": "B", "Key": "A", "Original markups": "body"}),
    ],
)
def test_reset(document, settings, left):
    assert contents(Pipeline([DocumentReset(**settings)])(document)) == left


def test_a_move_by_itself_keeps_what_an_earlier_pipeline_made():
    document = Pipeline([GateTokeniser()])("a")
    move = Pipeline([AnnotationSetTransfer(output_set="Out")])
    assert contents(move(move(document))) == {"Out": "Token"}


def test_what_is_made_and_moved_in_one_pipeline_is_made_again():
    pipeline = Pipeline([GateTokeniser(), AnnotationSetTransfer(output_set="Out")])
    assert contents(pipeline(pipeline("a"))) == {"Out": "Token"}
