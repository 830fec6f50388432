import pytest

from scopegate.pipeline import Document, InputError, Pipeline
from scopegate.pipeline.relations import Relation, add_relation
from scopegate.resources.causal.linker import CausalLinker


def links(document):
    return [link.features for link in document.annotations.of_type("CausalRelation")]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("The heater caused the fire.", "NONE"),
        ("The heater did not cause the fire.", "NEG"),
        ("Higher fares may lead to empty buses.", "MOD"),
        ("The new tax will not lead to higher prices.", "NEGMOD"),
        ("The drug failed to cause any side effects.", "NEG"),
        ("Did the storm cause the outage?", "MOD"),
        ("Ice was not the cause of the crash.", "NEG"),
        ("Ice is a possible cause of the crash.", "MOD"),
        ("The delay was not due to fog.", "NEG"),
        ("The delay may be due to fog.", "MOD"),
        ("The delay was due to a possible fault.", "NONE"),
        ("The match was not played because of the rain.", "NONE"),
        ("Because the road was flooded, we could not leave.", "NONE"),
        ("Flights may be delayed because of fog.", "MOD"),
        ("Perhaps because of the heat, the crop failed.", "MOD"),
        ("He resigned not because of the scandal but because of his health.", "NEG NONE"),
        ("He did not leave because he was angry, but because he was tired.", "NEG NONE"),
        ("It is not true that he left because of her.", "NEG"),
        ("We drove to town to buy flour.", "NONE"),
        ("Water boils if you heat it.", "MOD"),
    ],
)
def test_the_label_is_that_of_the_link_itself(pipeline, text, labels):
    assert [link["label"] for link in links(pipeline("causal-rules")(text))] == labels.split()


def test_a_label_is_explained_by_its_trigger(pipeline):
    document = pipeline("causal-rules")("The heater did not cause the fire.")
    [link] = links(document)
    assert [document.text_of(document.annotations[id]) for id in link["triggers"]] == ["not"]
    assert [step["trigger"] for step in link["explanation"]] == link["triggers"]


@pytest.fixture
def linking(pipeline):
    return Pipeline([*pipeline("default").steps, CausalLinker()], given=["Cause", "Effect"])


@pytest.mark.parametrize(
    ("text", "cause", "effect", "signal", "sense"),
    [
        ("We ran because it rained.", "it rained", "We ran", "because", "cause"),
        ("We ran to catch it.", "to catch it", "We ran", "to", "purpose"),
        ("We ran to catch it.", "to catch it", "We ran", "", "purpose"),
        ("We marched demanding pay.", "demanding pay", "We marched", "demanding", "purpose"),
        ("We go only if it clears.", "it clears", "We go", "if", "condition"),
        ("We go unless it rains.", "it rains", "We go", "", "negative-condition"),
        ("Ice led to falls.", "Ice", "falls", "led to", "cause"),
        ("It rained. We ran.", "It rained", "We ran", "", "cause"),
    ],
)
def test_the_sense_of_spans_from_any_tagger(linking, text, cause, effect, signal, sense):
    cause, effect, *signals = (
        (text.index(part), text.index(part) + len(part)) for part in (cause, effect, signal) if part
    )
    document = Document(text)
    add_relation(document.annotations, 0, Relation(cause, effect, tuple(signals)))
    assert [link["sense"] for link in links(linking(document))] == [sense]


def test_a_part_without_a_relation_number_is_named(linking):
    document = Document("Ice led to falls.")
    document.annotations.add("Cause", 0, 3)
    document.annotations.add("Effect", 11, 16)
    with pytest.raises(InputError, match="needs the feature 'relation'"):
        linking(document)
