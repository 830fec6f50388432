import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.pipeline.relations import Relation, add_relation, relations_in
from scopegate.resources.causal.rule_tagger import CausalRuleTagger


def found(document):
    senses = {one.features["relation"]: one.features["sense"] for one in document.annotations.of_type("CausalRelation")}
    return [
        (document.text[slice(*relation.cause)], document.text[slice(*relation.effect)], senses[number])
        for number, relation in relations_in(document.annotations).items()
    ]


@pytest.mark.parametrize(
    ("text", "cause", "effect", "sense"),
    [
        ("The match was cancelled because of the rain.", "the rain", "The match was cancelled", "cause"),
        ("Because the road was flooded, we could not leave.", "the road was flooded", "we could not leave", "cause"),
        ("Since he had no money, he walked.", "he had no money", "he walked", "cause"),
        ("The delay was due to fog.", "fog", "The delay", "cause"),
        ("The pump failed, so the cellar flooded.", "The pump failed", "the cellar flooded", "cause"),
        ("The wind was so strong that the mast snapped.", "The wind was so strong", "the mast snapped", "cause"),
        ("The drought gave rise to a wave of migration.", "The drought", "a wave of migration", "cause"),
        ("Prices doubled, prompting a wave of protests.", "Prices doubled", "a wave of protests", "cause"),
        ("The outage, caused by a storm, lasted two days.", "a storm", "The outage", "cause"),
        ("Its popularity stems from its low price.", "its low price", "Its popularity", "cause"),
        ("The vaccine prevented infection.", "The vaccine", "infection", "cause"),
        ("The cause of the leak was corrosion.", "corrosion", "the leak", "cause"),
        ("The leak was the result of corrosion.", "corrosion", "The leak", "cause"),
        ("Officials blamed the crash on ice.", "ice", "the crash", "cause"),
        ("Two people were injured in the crash.", "the crash", "Two people were injured", "cause"),
        ("He left early in order to catch the train.", "catch the train", "He left early", "purpose"),
        ("To save money, they sold the car.", "To save money", "they sold the car", "purpose"),
        ("She whispered so that the baby would not wake.", "the baby would not wake", "She whispered", "purpose"),
        ("If it rains, the match will be cancelled.", "it rains", "the match will be cancelled", "condition"),
        ("Had she known, she would have stayed.", "she known", "she would have stayed", "condition"),
        ("The walkout will go on unless wages rise.", "wages rise", "The walkout will go on", "negative-condition"),
        ("We will not leave until the mayor resigns.", "the mayor resigns", "We will not leave", "negative-condition"),
    ],
)
def test_constructions(pipeline, text, cause, effect, sense):
    document = pipeline("causal-rules")(text)
    assert found(document) == [(cause, effect, sense)]
    assert document.annotations.of_type("Sentence")[0].features["causal"] is True


@pytest.mark.parametrize(
    "text",
    [
        "She has lived here since 2010.",
        "He has been quiet since his brother left.",
        "She left after the meeting ended.",
        "He worked there until 1990.",
        "She sang as she walked.",
        "He must be home, because the lights are on.",
        "I think she left, because her coat is gone.",
        "Since you ask, my name is on the list.",
        "If you are hungry, there is soup in the fridge.",
        "To be honest, the soup was cold.",
        "I wonder if it will rain.",
        "I want to go home.",
        "The train is due to arrive at noon.",
        "The path leads to the river.",
        "They fought for a good cause.",
        "The baker cut the bread.",
        "If you need a pen, there is one in the drawer.",
    ],
)
def test_near_misses(pipeline, text):
    document = pipeline("causal-rules")(text)
    assert found(document) == []
    assert document.annotations.of_type("Sentence")[0].features["causal"] is False


def test_signals_add_to_the_triggers_and_change_no_event(pipeline):
    text = "The heater did not cause the fire."
    plain, causal = (pipeline(config)(text).annotations for config in ("default", "causal-rules"))
    assert causal.of_type("Event") == plain.of_type("Event")
    assert [one.features["phenomenon"] for one in causal.of_type("Trigger")] == ["negation", "causality"]


def test_a_second_run_changes_nothing(pipeline):
    text = "Ice caused the crash. The road was shut because of it."
    assert pipeline("causal-rules")(pipeline("causal-rules")(text)) == pipeline("causal-rules")(text)


def test_relations_from_elsewhere_are_kept_and_linked(pipeline):
    document = Document("Ice caused the crash.")
    add_relation(document.annotations, 7, Relation((0, 3), (15, 20)))
    assert found(pipeline("causal-rules")(document)) == [("Ice", "crash", "cause")]


def test_one_endless_sentence_gets_no_more_than_the_limit(pipeline):
    document = Document("we stayed because it rained and " * 100)
    document.annotations.add("Sentence", 0, len(document.text))
    assert 0 < len(found(pipeline("causal-rules")(document))) <= 8


def rules(tmp_path, body):
    path = tmp_path / "mine.xml"
    path.write_text(f"<causal-rules>\n{body}\n</causal-rules>")
    return path


RULE = '<rule name="mine" word="foul" cause=">nsubj" effect=">obj" score="0.6">{}</rule>'


@pytest.mark.parametrize(
    ("body", "min_score", "count"),
    [
        (RULE.format(""), 0.5, 1),
        (RULE.format(""), 0.7, 0),
        (RULE.format('<if at="cause" word="@growth"/>') + '<set name="growth">Weed, kelp</set>', 0.5, 1),
        (RULE.format('<unless at="effect" word="*et" pos="nns"/>'), 0.5, 0),
        (RULE.format("") + '<exception to="mine"><if at="previous" deprel="nsubj"/></exception>', 0.5, 0),
    ],
)
def test_a_users_rules(tmp_path, hand_parsed, body, min_score, count):
    document = hand_parsed("Weed weed NOUN NN 2 nsubj\nfouls foul VERB VBZ 0 root\nnets net NOUN NNS 2 obj")
    CausalRuleTagger(rules=[rules(tmp_path, body)], min_score=min_score).process([document])
    assert list(relations_in(document.annotations).values()) == [Relation((0, 4), (11, 15), ((5, 10),), 0.6)] * count


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<rul/>", "2: unknown element 'rul'"),
        ('<rule name="a" word="b" cause="host"/>', "2: <rule> needs: effect"),
        ('<rule name="a" cause="host" effect="signal"/>', "2: <rule> needs kind"),
        (RULE.replace(">nsubj", "subjet"), "2: unknown step 'subjet'. Did you mean 'subject'"),
        (RULE.replace("0.6", "high"), "2: bad value 'high' for 'score'"),
        (RULE.replace("score", "sense"), "2: unknown value of sense"),
        (RULE.format('\n<if word="@nothing"/>'), "3: unknown set 'nothing'"),
        ('<exception to="other"/>', "2: unknown rule 'other'"),
    ],
)
def test_a_fault_in_the_rules_is_reported_at_load(tmp_path, body, message):
    with pytest.raises(ConfigError, match=f"mine.xml:{message}"):
        Pipeline.load("causal-rules", {"causal-rule-tagger.rules": rules(tmp_path, body)})


def test_a_signal_of_a_kind_that_no_rule_has_is_warned_of(tmp_path, caplog):
    (tmp_path / "own.xml").write_text('<list phenomenon="causality" kind="odd"><entries>courtesy of</entries></list>')
    Pipeline.load("causal-rules", [f"causal-signals.list+={tmp_path / 'own.xml'}"])("It shut courtesy of the storm.")
    assert "kind 'odd'" in caplog.text
