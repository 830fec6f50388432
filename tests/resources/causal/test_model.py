import json
import shutil

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.pipeline.relations import CANDIDATES_FEATURE, Relation, add_relation, relations_in
from scopegate.resources.causal.model import CausalModel

FLOOD = "The road was closed because the river flooded."
PLAIN = "The village lies north of the lake."


@pytest.fixture
def causal(pipeline):
    return pipeline("causal")


def parts(document):
    relations = relations_in(document.annotations)
    return [[document.text[start:end] for _, (start, end) in relations[number].parts()] for number in sorted(relations)]


def labels(document):
    return [sentence.features["causal"] for sentence in document.annotations.of_type("Sentence")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FLOOD, [["the river flooded", "The road was closed", "because"]]),
        (
            "Flights were cancelled due to the pilots’ strike.",
            [["the pilots’ strike", "Flights were cancelled", "due to"]],
        ),
        (
            "Flights were cancelled due to the pilots ’ strike .",
            [["the pilots ’ strike", "Flights were cancelled", "due to"]],
        ),
        ("🎉 Hello.\r\n\r\nThe drought led to food shortages.", [["The drought", "food shortages", "led to"]]),
        (PLAIN, []),
        ("Stop", []),
        ("", []),
    ],
)
def test_relations(causal, text, expected):
    assert parts(causal(text)) == expected


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Smoking did not cause the fire.", "NEG"),
        ("The cuts may lead to strikes.", "MOD"),
        ("Damp causes rot.", "NONE"),
    ],
)
def test_plain_causal_verbs_are_found_and_labelled(causal, text, label):
    document = causal(text)
    assert labels(document) == [True]
    assert [link.features["label"] for link in document.annotations.of_type("CausalRelation")] == [label]


def test_the_rules_can_be_switched_off():
    text = "Smoking did not cause the fire."
    assert labels(Pipeline.load("causal", {"causal-rule-tagger.min-score": 1})(text)) == [False]


def test_relations_are_numbered_through_the_document(causal):
    document = causal(f"{FLOOD} {PLAIN} {FLOOD}")
    assert labels(document) == [True, False, True]
    assert [link.features["relation"] for link in document.annotations.of_type("CausalRelation")] == [0, 1]


def test_the_result_depends_neither_on_the_batch_nor_on_an_earlier_run(causal):
    alone = causal(FLOOD)
    assert list(causal.pipe([PLAIN, FLOOD, "The mill was closed because the owner died."]))[1] == alone
    assert causal(causal(FLOOD)) == alone


def test_relations_from_elsewhere_are_kept_and_not_doubled(causal):
    document = Document(FLOOD)
    add_relation(document.annotations, 7, Relation((32, 37), (4, 8)))
    assert parts(causal(document)) == [["river", "road"]]


def test_candidates_are_ranked_even_where_the_sentence_is_not_causal(causal):
    document = causal(Document(PLAIN, features={CANDIDATES_FEATURE: True}))
    relations = relations_in(document.annotations)
    scores = [relations[number].score for number in sorted(relations)]
    assert labels(document) == [False]
    assert 1 <= len(scores) <= 3
    assert scores == sorted(scores, reverse=True)


def test_an_endless_sentence_is_read_to_its_end(causal):
    document = causal("and then we walked on " * 26 + "and the road was closed because the river flooded")
    assert labels(document)[-1]
    assert parts(document)[0][2] == "because"


def test_the_threshold_is_a_setting():
    assert labels(Pipeline.load("causal", {"causal-model.threshold": 0})(PLAIN)) == [True]


def test_the_shipped_model_is_small_and_has_a_card():
    folder = CausalModel().model
    assert sum(file.stat().st_size for file in folder.iterdir()) < 45e6
    assert "scopegate train causal" in (folder / "README.md").read_text()


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(ConfigError, match=r"lacks causal\.json"):
        Pipeline.load("causal", {"causal-model.model": tmp_path})


def test_a_later_format_is_refused(tmp_path):
    folder = shutil.copytree(CausalModel().model, tmp_path / "model")
    manifest = json.loads((folder / "causal.json").read_text())
    (folder / "causal.json").write_text(json.dumps(manifest | {"format": 2}))
    with pytest.raises(ConfigError, match="later scopegate"):
        Pipeline.load("causal", {"causal-model.model": folder})


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("The crash was not because of the ice.", "NEG"),
        ("The delay may be due to fog.", "MOD"),
        ("The rash is probably due to penicillin.", "MOD"),
        ("The errors might be because of noise.", "MOD"),
        ("The delay was due to fog.", "NONE"),
    ],
)
def test_operators_inside_the_models_signal_act_on_the_link(causal, text, label):
    assert [link.features["label"] for link in causal(text).annotations.of_type("CausalRelation")] == [label]


def test_the_rules_settle_the_direction(causal):
    assert parts(causal("The errors resulted from a lack of sleep."))[0][:2] == ["a lack of sleep", "The errors"]
