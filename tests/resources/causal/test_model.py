import json
import shutil

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.pipeline.relations import CANDIDATES_FEATURE, EVENTS_ONLY_FEATURE, Relation, add_relation, relations_in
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


@pytest.mark.parametrize(
    "text",
    [
        "The operator lowered the bucket.",
        "He was hit on the back of the head by a falling plank.",
        "The cause of the fire was still under investigation.",
    ],
)
def test_near_misses(causal, text):
    assert parts(causal(text)) == []


def test_a_chain_gives_each_link(causal):
    first, second = sorted(parts(causal("The valve stuck, which overheated the pump, which started a fire.")))
    assert (first[0], first[1].endswith("the pump")) == ("The valve stuck", True)
    assert (second[0].endswith("the pump"), second[1]) == (True, "a fire")


def test_a_cause_of_death(causal):
    assert parts(causal("He was pronounced dead at the scene from head trauma.")) == [
        ["head trauma", "dead at the scene", "from"]
    ]


def test_the_network_gives_sense_and_polarity(pipeline):
    tagger = Pipeline([*pipeline("syntax").steps, CausalModel()])
    document = tagger("Salt prevents ice. We left early to avoid the traffic. If it rains, the match is off.")
    assert [(one.features["sense"], one.features["polarity"]) for one in document.annotations.of_type("Cause")] == [
        ("cause", "inhibits"),
        ("purpose", "promotes"),
        ("condition", "promotes"),
    ]


def test_the_news_model_keeps_to_its_corpus_and_serves_its_shared_tasks(causal, pipeline):
    text = "Farmers blocked the highway on Monday demanding higher prices."
    news = parts(pipeline("causal-news")(text))
    assert news == [["demanding higher prices", "Farmers blocked the highway on Monday", "demanding"]]
    assert parts(causal(Document(text, features={EVENTS_ONLY_FEATURE: True}))) == news


def test_relations_are_numbered_through_the_document(causal):
    document = causal(f"{FLOOD} {PLAIN} {FLOOD}")
    assert labels(document) == [True, False, True]
    assert [link.features["relation"] for link in document.annotations.of_type("CausalRelation")] == [0, 1]


def test_the_result_depends_neither_on_the_batch_nor_on_an_earlier_run(causal):
    alone = causal(FLOOD)
    assert list(causal.pipe([PLAIN, FLOOD, "The mill was closed because the owner died."]))[1] == alone
    assert causal(causal(FLOOD)) == alone


@pytest.mark.parametrize("config", ["causal", "causal-rules"])
def test_a_relation_from_elsewhere_is_kept_and_stops_only_its_own_sentence(pipeline, config):
    document = Document(f"{FLOOD} Ice caused the crash.")
    add_relation(document.annotations, 0, Relation((32, 37), (4, 8)))
    assert parts(pipeline(config)(document)) == [["river", "road"], ["Ice", "the crash", "caused"]]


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
    assert sum(file.stat().st_size for file in folder.iterdir()) < 12e6
    assert "model-labelled" in (folder / "README.md").read_text()


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(ConfigError, match=r"lacks causal\.json"):
        Pipeline.load("causal", {"causal-model.model": tmp_path})


def test_other_word_embeddings_than_the_models_are_refused(tmp_path):
    folder = shutil.copytree(CausalModel().model, tmp_path / "model")
    manifest = json.loads((folder / "causal.json").read_text())
    manifest["shared_embeddings"]["offset"] += 1
    (folder / "causal.json").write_text(json.dumps(manifest))
    with pytest.raises(ConfigError, match="word embeddings"):
        Pipeline.load("causal", {"causal-model.model": folder})(FLOOD)


def test_a_later_format_is_refused(tmp_path):
    folder = shutil.copytree(CausalModel().model, tmp_path / "model")
    manifest = json.loads((folder / "causal.json").read_text())
    (folder / "causal.json").write_text(json.dumps(manifest | {"format": 3}))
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


def test_the_cause_may_follow_its_verb(causal):
    assert parts(causal("The errors resulted from a lack of sleep."))[0][:2] == ["a lack of sleep", "The errors"]


SIGNALS = """<list phenomenon="causality"><entries kind="reason">beside</entries></list>"""


def test_beside_the_model_a_users_own_rules_and_signals_apply_and_the_built_in_ones_do_not(tmp_path):
    (tmp_path / "verbs.xml").write_text('<causal-rules><set name="lowering">greet</set></causal-rules>')
    (tmp_path / "signals.xml").write_text(SIGNALS)
    settings = [f"causal-rule-tagger.rules+={tmp_path}/verbs.xml", f"causal-signals.list+={tmp_path}/signals.xml"]
    text = "The noise greeted the crowd. The road closed beside the flood. The operator lowered the bucket."
    assert parts(Pipeline.load("causal", settings)(text)) == [
        ["The noise", "the crowd", "greeted"],
        ["the flood", "The road closed", "beside"],
    ]
