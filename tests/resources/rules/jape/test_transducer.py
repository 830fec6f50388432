import copy
import json
import pickle

import pytest

from scopegate.pipeline import ConfigError, Pipeline
from scopegate.resources.rules.jape.errors import RuleError
from scopegate.resources.rules.jape.store import Index
from scopegate.resources.rules.jape.transducer import Jape

DOSES = """Phase: Doses
Input: Token
Options: control = appelt
Rule: Dose
(({Token.kind == number}):amount {Token.string == "mg"}):dose --> :dose.Dose = {amount = :amount.Token.string}
Rule: Never
({Lookup}):m --> :m.Drug = {}
"""


@pytest.fixture
def jape(tmp_path):
    def build(source, name="rules", **settings):
        (tmp_path / f"{name}.jape").write_text(source)
        return Jape(grammar=tmp_path / f"{name}.jape", **settings)

    return build


@pytest.fixture
def config(tmp_path):
    def write(source):
        (tmp_path / "doses.jape").write_text(source)
        (tmp_path / "doses.xml").write_text(
            '<pipeline><resource type="sentence-splitter"/><resource type="tokeniser"/>'
            '<resource type="jape" grammar="doses.jape"/></pipeline>'
        )
        return tmp_path / "doses.xml"

    return write


def test_explain_shows_the_rule_and_its_bindings(cli, config):
    shown = cli("run", config(DOSES), "--text", "Take 5 mg daily.", "--explain").out
    assert all(part in shown for part in ['Dose "5 mg"', "doses.jape:4", 'amount = "5"'])


def test_check_warns_of_a_type_that_input_omits(cli, config):
    outcome = cli("check", config(DOSES))
    assert outcome.status == 0
    assert "doses.jape:7:3: the rule Never uses Lookup, which 'Input:' omits" in outcome.out + outcome.err


def test_a_run_lists_phases_and_unused_rules(cli, config, tmp_path):
    (tmp_path / "a.txt").write_text("Take 5 mg daily.")
    outcome = cli("run", config(DOSES), tmp_path / "a.txt", "-o", tmp_path / "out", "--profile", "--unused-rules")
    shown = outcome.out + outcome.err
    assert "Doses/Never (doses.jape:6)" in shown
    assert "Doses/Dose (" not in shown
    assert any(line.split()[:1] == ["Doses"] for line in shown.splitlines())


def test_a_grammar_can_be_checked_and_run_without_a_config(cli, config):
    grammar = config(DOSES).with_suffix(".jape")
    assert "which 'Input:' omits" in cli("check", grammar).err
    assert 'Dose "5 mg" amount=5' in cli("run", grammar, "--text", "Take 5 mg now.").out


def test_an_empty_input_set_is_warned_of_once(jape, tokenised, caplog):
    jape(DOSES, input_set="Boi").process([tokenised("5 mg"), tokenised("6 mg")])
    assert caplog.text.count("nothing to match: the set 'Boi'") == 1


def test_a_broken_grammar_is_a_bad_config(cli, config):
    outcome = cli("check", config(DOSES.replace("==", "=")))
    assert outcome.status == 2
    assert "doses.jape:5:15: unexpected '='. Write == to compare" in outcome.err


def test_a_runaway_rule_fails_only_its_document(cli, config, tmp_path):
    (tmp_path / "in").mkdir()
    for name, text in {"good": "Take 5 mg.", "bad": "Take loop."}.items():
        (tmp_path / "in" / f"{name}.txt").write_text(text)
    grammar = config(DOSES + 'Rule: Spin {Token.string == "loop"} --> { while (true) {} }')
    outcome = cli("run", grammar, tmp_path / "in", "-o", tmp_path / "out", "--set", "jape.max-action-steps=100")
    assert outcome.status == 1
    assert "the rule Spin" in outcome.err
    assert [path.name for path in (tmp_path / "out").glob("*.bdocjs")] == ["good.bdocjs"]


def test_it_adds_to_a_type_that_is_present_and_a_rerun_doubles_nothing(jape, tokenised):
    pipeline, document = Pipeline([jape(DOSES)]), tokenised("a 5 mg", ("Dose", 0, 1))
    for _ in range(2):
        assert [document.text_of(one) for one in pipeline(document).annotations.of_type("Dose")] == ["a", "5 mg"]


def test_actions_read_the_resources_features(jape, tokenised):
    document = tokenised("a")
    source = "Phase: P Rule: R {Token} --> { doc.getFeatures().putAll(ctx.getPRFeatures()); }"
    jape(source, features=["test=a=b"]).process([document])
    assert document.features == {"test": "a=b"}


def test_named_sets(jape, tokenised):
    document = tokenised("5 mg")
    jape(DOSES, output_set="Out").process([document])
    jape("Phase: P Rule: R ({Dose}):m --> :m.Back = {}", input_set="Out").process([document])
    assert (document.annset("Out").types, document.annotations.types) == (["Dose"], ["Back", "Token"])


def test_parsed_tokens_have_gates_features_only_while_it_runs(jape, hand_parsed):
    document = hand_parsed("Kim Kim PROPN NNP 2 nsubj\nslept sleep VERB VBD 0 root")
    before = copy.deepcopy(document.annotations.of_type("Token"))
    jape("""Phase: P Rule: R
        ({Token.orth == upperInitial, Token.deprel == nsubj, Token.length == 3}):who
        ({Token.category == VBD, Token.root == sleep}):verb
        --> :verb.Nap = {who = :who.Token.string},
        { doc.getFeatures().put("k", verbAnnots.iterator().next().getFeatures().get("kind")); }
    """).process([document])
    assert (document.annotations.of_type("Nap")[0].features, document.features) == ({"who": "Kim"}, {"k": "word"})
    assert document.annotations.of_type("Token") == before


def test_objects_and_shared_maps_reach_the_next_grammar_and_no_file(jape, tokenised):
    keeping = """Phase: P Input: Token Rule: R ({Token}):m --> { Annotation t = mAnnots.iterator().next();
        doc.getFeatures().clear(); doc.getFeatures().put("node", t.getEndNode());
        gate.Utils.addAnn(outputAS, t, "Twin", t.getFeatures()); t.getFeatures().put("me", t); }"""
    using = """Phase: P Input: Twin Rule: R ({Twin}):m --> { FeatureMap f = mAnnots.iterator().next().getFeatures();
        f.put("found", ((Annotation) f.get("me")).getType() + ((Node) doc.getFeatures().get("node")).getOffset()); }"""
    document = Pipeline([jape(keeping, "keeping"), jape(using, "using")])(tokenised("ab"))
    token, twin = document.annotations
    assert token.features == twin.features == {"string": "ab", "kind": "word", "me": 0, "found": "Token2"}
    assert token.features is not twin.features
    assert json.loads(json.dumps(document.features))["node"] == 2


FUNCTIONS = """from os import getcwd

def grams(match):
    match.add("dose", "Grams", value=int(match.text("amount")) / 1000)
    match.remove(match["amount"][0])
    match.output_set.add("Direct", *match.span("dose"))

def broken(match):
    match.text("nope")
"""


def test_python_functions(jape, tokenised, tmp_path):
    (tmp_path / "mine.py").write_text(FUNCTIONS)

    def calling(name):
        later = (
            "Phase: Q Rule: Later ({Direct, Grams, Token}):m --> :m.Wrong = {} Rule: L ({Direct}):m --> :m.Seen = {}"
        )
        return jape(DOSES.replace("--> :dose", f"--> {name}(), :dose") + later, functions=tmp_path / "mine.py")

    document = tokenised("500 mg")
    pickle.loads(pickle.dumps(calling("grams"))).process([document])
    assert [one.type for one in document.annotations] == ["Token", "Grams", "Direct", "Dose", "Seen"]
    assert document.annotations.of_type("Grams")[0].features == {"value": 0.5}
    with pytest.raises(RuleError, match=r"the rule Dose .* broken\(\) raised KeyError: .*mine\.py:9"):
        calling("broken").process([tokenised("500 mg")])
    with pytest.raises(ConfigError, match="unknown function 'getcwd'"):
        calling("getcwd").check()


def test_a_change_to_a_phase_file_changes_the_fingerprint(jape):
    prints = set()
    for source in (DOSES, DOSES.replace("mg", "ml")):
        jape(source, "doses")
        prints.add(Pipeline([jape("MultiPhase: M Phases: doses", "main")]).fingerprint)
    assert len(prints) == 2


@pytest.mark.parametrize(
    "code",
    [
        'AnnotationSet xs = outputAS.get("X"); if (xs.get(s, e).isEmpty()) Utils.addAnn(outputAS, s, e, "X", null);',
        'AnnotationSet both = inputAS.get(Set.of("Token", "X")); inputAS.removeAll(both.getContained(s, e));',
    ],
)
def test_asking_for_whole_types_at_each_match_copies_nothing(jape, tokenised, monkeypatch, code):
    monkeypatch.setattr(Index, "as_it_was", lambda *_: pytest.fail("a whole type was copied"))
    grammar = f"Phase: P Rule: R ({{Token}}):m --> :m{{ Long s = Utils.start(mAnnots), e = s + 1; {code} }}"
    jape(grammar, max_action_megabytes=1).process([document := tokenised("a " * 600)])
    assert len(document.annotations) in (0, 1200)
