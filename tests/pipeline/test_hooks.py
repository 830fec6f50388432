from collections import Counter

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline, Resource
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.tracing import count_firing, explain, timed

TEXT = "The ferry did not sail."


class Rules(Resource):
    always_runs = True
    output_set: str = ""

    def provided_layers(self):
        return [layer_in(self.output_set, "Start")]

    def rule_names(self):
        return ["first", "idle"]

    def process(self, documents):
        for document in documents:
            with timed("phase"):
                explain(document.annset(self.output_set).add("Start", 0, 3), "first", "my.jape:3", {"word": (0, 3)})
                count_firing("first")


class Letters(Resource):
    own_tokens = True
    provides = ("Token",)

    def process(self, documents):
        for document in documents:
            document.annotations.add_spans("Token", [(at, at + 1) for at in range(len(document.text))])


class NeedsDose(Resource):
    requires = ("Dose",)

    def process(self, documents):
        pass


def load(tmp_path, body):
    (tmp_path / "my.xml").write_text(f"<pipeline>{body}</pipeline>")
    return Pipeline.load(tmp_path / "my.xml")


def test_parts_are_timed_and_rules_counted():
    pipeline, seconds, firings = Pipeline([Rules()]), {}, Counter()
    pipeline.process([Document(TEXT)], seconds.__setitem__, firings)
    assert (set(seconds), pipeline.unused_rules(firings)) == ({"Rules", "Rules\tphase"}, [("Rules", "idle")])


def test_the_rule_is_noted_only_when_asked_for():
    origin = {"rule": "first", "place": "my.jape:3", "bound": {"word": [0, 3]}}
    assert Pipeline([Rules()], explain=True)(TEXT).annotations[0].features == {"made_by": origin}
    assert Pipeline([Rules()])(TEXT).annotations[0].features == {}


def test_a_named_set_is_made_again_and_not_doubled():
    pipeline = Pipeline([Rules(output_set="Out")])
    document = pipeline(pipeline(TEXT))
    assert (len(document.annset("Out")), len(document.annotations)) == (1, 0)


def test_rules_may_make_types_that_they_do_not_declare():
    assert len(Pipeline([Rules(), NeedsDose()]).steps) == 2
    with pytest.raises(ConfigError, match="needs Dose"):
        Pipeline([NeedsDose(), Rules()])


def test_any_config_runs_in_a_named_set(pipeline, tmp_path):
    aside = load(tmp_path, '<include config="default" annotation-set="Ours"/>')
    document = aside(aside(TEXT))
    assert (list(document.annset("Ours")), len(document.annotations)) == (
        list(pipeline("default")(TEXT).annotations),
        0,
    )


def test_a_need_is_met_only_in_its_own_set(tmp_path):
    with pytest.raises(ConfigError, match="needs A::Sentence"):
        load(tmp_path, '<resource type="sentence-splitter"/><resource type="tokeniser" annotation-set="A"/>')


def test_the_parse_moves_aside_for_other_tokens(pipeline):
    steps = pipeline("syntax").steps[:2]
    document = Pipeline([*steps, Letters()])(TEXT)
    for _ in range(2):
        assert (document.parse.count("Token"), document.annotations.count("Token")) == (6, len(TEXT))
        Pipeline(steps)(document)


def test_a_built_in_config_included_twice_runs_once(pipeline, tmp_path):
    both = load(tmp_path, '<include config="syntax"/><include config="default"/>')
    assert [step.id for step in both.steps] == [step.id for step in pipeline("default").steps]


@pytest.mark.parametrize(("features", "sentences"), [({"lang": "en"}, 1), ({"lang": "de"}, 0), ({}, 0)])
def test_a_resource_can_depend_on_a_feature_of_the_document(tmp_path, features, sentences):
    pipeline = load(tmp_path, '<if feature="lang" value="en"><resource type="sentence-splitter"/></if>')
    assert pipeline(Document(TEXT, features=dict(features))).annotations.count("Sentence") == sentences


class WantsStart(NeedsDose):
    requires = ()

    def optional_layers(self):
        return ["Start"]


def test_a_layer_that_is_asked_for_is_made_first_unless_rules_make_it():
    class Starter(NeedsDose):
        requires, provides = (), ("Start",)

    assert [step.id for step in Pipeline([WantsStart(), Starter()]).steps] == ["Starter", "WantsStart"]
    with pytest.raises(ConfigError, match="asks for Start, made later; move it after: Rules"):
        Pipeline([WantsStart(), Rules()])
