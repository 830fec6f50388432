"""The commonest ways of stating a cause outside protest news, as the config `causal` reads them."""

import pytest

from scopegate.corpora.export.flat import relation_rows
from scopegate.pipeline import Document, Pipeline
from scopegate.pipeline.relations import EVENTS_ONLY_FEATURE


@pytest.fixture(params=["causal", "causal-rules"])
def rows(request, pipeline):
    return lambda text: list(relation_rows(pipeline(request.param)(text)))


@pytest.mark.parametrize(
    ("text", "cause", "effect", "polarity"),
    [
        ("The vaccine reduced mortality.", "The vaccine", "mortality", "inhibits"),
        ("Exercise improves sleep.", "Exercise", "sleep", "promotes"),
        ("The barrier prevented flooding.", "The barrier", "flooding", "inhibits"),
        ("The cream improved the rash.", "The cream", "the rash", "inhibits"),
        ("Cold air worsens asthma.", "Cold air", "asthma", "promotes"),
        ("Mortality was reduced by the vaccine.", "the vaccine", "Mortality", "inhibits"),
        ("The coating protects against rust.", "The coating", "rust", "inhibits"),
        ("Noise adversely affects learning.", "Noise", "learning", "inhibits"),
        ("The diet produced a modest improvement.", "The diet", "a modest improvement", "promotes"),
        ("Smoking is one of the leading causes of death.", "Smoking", "death", "promotes"),
        ("Frailty is a major determinant of recovery.", "Frailty", "recovery", "promotes"),
        ("She gets headaches from stress.", "stress", "headaches", "promotes"),
        ("He died of pneumonia.", "pneumonia", "He died", "promotes"),
        ("They found the cancer causing chemical benzene in the soil.", "chemical benzene", "cancer", "promotes"),
        ("They removed the disease-causing bacteria.", "bacteria", "disease", "promotes"),
        ("It is an infection causing fever and rash.", "an infection", "fever and rash", "promotes"),
        ("The dam broke. As a result, the valley flooded.", "The dam broke", "the valley flooded", "promotes"),
        (
            "The server ran out of memory. This caused the outage.",
            "The server ran out of memory",
            "the outage",
            "promotes",
        ),
    ],
)
def test_a_claim(rows, text, cause, effect, polarity):
    assert [(row.cause, row.effect, row.polarity, row.sense, row.label) for row in rows(text)] == [
        (cause, effect, polarity, "cause", "NONE")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The footpath leads to the church.",
        "The staircase leads to the attic.",
        "Obesity is associated with diabetes.",
        "High CRP levels predict increased mortality.",
        "Poverty is a risk factor for preterm birth.",
        "Patients with diabetes had a higher risk of infection after surgery.",
        "Further studies are needed to confirm these findings.",
        "These findings raise the possibility of a second pathway.",
        "The company increased its dividend.",
        "The temperature increased by five degrees.",
        "She got a letter from her aunt.",
        "As a result, the valley flooded.",
    ],
)
def test_no_claim(rows, text):
    assert rows(text) == []


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Statins may lower cholesterol.", "MOD"),
        ("The drug had no effect on survival.", "NEG"),
        ("The diet did not affect cholesterol.", "NEG"),
        ("The therapy failed to prolong survival.", "NEG"),
        ("It remains unclear whether coffee causes arrhythmia.", "MOD"),
        ("The seal was worn. Perhaps for this reason, the valve leaked.", "MOD"),
        ("The cable snapped. As a result, the lift did not move.", "NONE"),
        ("The cable did not hold. As a result, the lift fell.", "NONE"),
    ],
)
def test_how_surely(rows, text, label):
    assert [row.label for row in rows(text)] == [label]


def test_the_rules_read_a_benefit_as_an_effect(pipeline):
    assert [row.label for row in relation_rows(pipeline("causal-rules")("The supplement showed no benefit."))] == [
        "NEG"
    ]


def test_a_denied_reason_and_the_true_one(rows, pipeline):
    text = "He left not because he was tired but because it rained."
    assert sorted((row.cause, row.effect, row.label) for row in rows(text)) == [
        ("he was tired", "He left", "NEG"),
        ("it rained", "He left", "NONE"),
    ]
    assert {event.features["label"] for event in pipeline("causal")(text).annotations.of_type("Event")} == {"NONE"}


def test_a_relation_inside_another(rows):
    assert sorted((row.cause, row.effect) for row in rows("Prices rose because the drought caused a shortage.")) == [
        ("the drought", "a shortage"),
        ("the drought caused a shortage", "Prices rose"),
    ]


@pytest.mark.parametrize("config", ["causal", "causal-rules"])
def test_only_the_sense_cause_is_kept_on_request(config):
    text = "We drove to town in order to buy flour. Ice caused the crash."
    document = Pipeline.load(config, ["causal-linker.sense=cause"])(text)
    assert [row.cause for row in relation_rows(document)] == ["Ice"]
    assert [one.features["causal"] for one in document.annotations.of_type("Sentence")] == [False, True]


@pytest.mark.parametrize("config", ["causal", "causal-rules"])
def test_a_shared_task_gets_no_relation_between_things(pipeline, config):
    document = pipeline(config)(Document("Drug-induced injury is rare.", features={EVENTS_ONLY_FEATURE: True}))
    assert not document.annotations.has_type("Cause")
    assert pipeline(config)(document.text).annotations.has_type("Cause")


def test_an_aim_is_no_finding(rows):
    assert "cause" not in [
        row.sense for row in rows("Interventions aimed at preventing obesity should involve parents.")
    ]
