"""Steps of a saved application do as GATE's do, whatever came before."""

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline, read_documents
from scopegate.resources.gate.tagger import GateTagger

TOKENISER, SPLITTER, TAGGER = ({"type": f"gate-{name}"} for name in ("tokeniser", "splitter", "tagger"))


@pytest.fixture
def application(tmp_path):
    """Each step is its settings, or the rules of a grammar."""

    def load(*steps, name="app"):
        (folder := tmp_path / name).mkdir(exist_ok=True)
        elements = []
        for number, step in enumerate(steps):
            settings = {"rules_text": step} if isinstance(step, str) else dict(step)
            if rules := settings.pop("rules_text", None):
                (folder / f"{number}.jape").write_text(f"Phase: P Options: control = appelt\n{rules}", encoding="utf-8")
                settings |= {"type": "jape", "grammar": f"{number}.jape"}
            attributes = " ".join(f'{key}="{value}"' for key, value in settings.items())
            elements.append(f'<resource id="step-{number}" application="{name}/a.xgapp" {attributes}/>')
        (folder / "a.xml").write_text(f"<pipeline name='same'>{''.join(elements)}</pipeline>")
        return Pipeline.load(folder / "a.xml")

    return load


def texts(document, type):
    return [document.text_of(one) for one in document.annotations.of_type(type)]


def values(document, type, feature):
    return [one.features.get(feature) for one in document.annotations.of_type(type)]


RELATING = """Rule: R ({Token.string == "aspirin"}):d --> :d{
  Integer id = Utils.addAnn(outputAS, dAnnots, "Drug", Utils.featureMap());
  Utils.addAnn(outputAS, dAnnots, "Rel", Utils.featureMap("arg", id)); }"""
FOLLOWING = """Input: Rel Rule: R ({Rel}):r --> :r{
  Object arg = Utils.getOnlyAnn(rAnnots).getFeatures().get("arg");
  String seen = inputAS.get((Integer) arg).getType() + " " + (arg instanceof Integer);
  Utils.addAnn(outputAS, rAnnots, "Seen", Utils.featureMap("type", seen)); }"""


@pytest.mark.parametrize("copy", ["true", "false"])
def test_an_id_survives_a_transfer_and_a_rerun_after_an_edit(application, copy):
    transfer = {"type": "annotation-set-transfer", "input-set": "Out", "keep-originals": copy}
    pipeline = application(TOKENISER, {"rules_text": RELATING, "output-set": "Out"}, transfer, FOLLOWING)
    document = pipeline("Take aspirin now.")
    assert values(document, "Seen", "type") == ["Drug true"]
    assert pipeline(pipeline(document.text)) == document
    document.annotations.of_type("Token")[0].features["note"] = "mine"
    assert values(pipeline(document), "Seen", "type") == ["Drug true"]


def test_ids_follow_the_text_and_those_of_other_sets(application):
    document = Document("a b\nc")
    for name in ("Key", "Original markups"):  # as in a file that numbers each set apart
        document.annset(name).add("p", 0, 3)
    application(TOKENISER)(document)
    assert [one.id for one in document.annotations.of_type()] == [1, 2, 3, 4, 5]
    assert [one.id for one in document.annset("Key")] == [0]


def test_a_second_application_leaves_the_work_of_the_first(application, tmp_path):
    pipelines = []
    for word in ("ice", "snow"):
        (tmp_path / word).mkdir()
        (tmp_path / word / "words.lst").write_text(word)
        steps = TOKENISER, SPLITTER, "Input: Token Rule: R ({Token.string == %s}):m --> :m.Mark = {}" % word  # noqa: UP031
        pipelines.append(application(*steps, {"type": "gate-gazetteer", "list": "words.lst"}, name=word))
    document = Document("Both ice and snow.")
    for pipeline in (*pipelines, pipelines[1]):
        pipeline(document)
    assert texts(document, "Lookup") == texts(document, "Mark") == ["ice", "snow"]
    assert [document.annotations.count(type) for type in ("Token", "Sentence", "Split")] == [5, 1, 1]


@pytest.mark.parametrize(
    ("made", "sentences"),
    [
        ("Sentence = {}", ["One; two.", ";", "Three."]),
        ("Split = {kind = internal}", ["One;", "two.", "Three."]),
        ("Split = {kind = external}", ["One", "; two.", "Three."]),
        ("Split = {}", ["One; two.", "Three."]),
    ],
)
def test_the_splitter_runs_after_a_rule_has_done_some_of_its_work(application, made, sentences):
    document = application(TOKENISER, f'Rule: R ({{Token.string == ";"}}):m --> :m.{made}', SPLITTER)(
        "One; two. Three."
    )
    assert texts(document, "Sentence") == sentences


def test_the_splitter_may_stand_before_the_tokeniser(application):
    document = application(SPLITTER, TOKENISER)("One. Two.")
    assert (texts(document, "Sentence"), len(texts(document, "Token"))) == (["One. Two."], 4)


RESPELLING = """Input: Token Rule: R ({Token.string == "wlkd"}):m --> :m{
  Utils.getOnlyAnn(mAnnots).getFeatures().putAll(Utils.featureMap("string", "walked", "category", "URL")); }"""


@pytest.mark.parametrize(("keep", "tag"), [("false", "VBD"), ("true", "URL")])
def test_the_tagger_reads_a_changed_string_and_overwrites(application, keep, tag):
    steps = TOKENISER, SPLITTER, RESPELLING, TAGGER | {"keep-tags": keep}, TAGGER | {"feature": "root"}
    document = application(*steps)("She wlkd home.")
    assert (values(document, "Token", "category")[:2], values(document, "Token", "root")[1]) == (["PRP", tag], "walk")
    assert "Syntax" not in document.sets


def test_tags_by_a_lexicon_and_rules(application, tmp_path):
    (tmp_path / "lexicon").write_text("to TO\nfish NN VB\r\n\n. .\nthe DT\ncan MD NN\n")
    (tmp_path / "rules").write_text("NN JJ PREVTAG TO\nNN VB PREV1OR2TAG TO\nMD MD NEXTWD fish\nMD NN PREVTAG DT\n")
    tagger = TAGGER | {"lexicon": tmp_path / "lexicon", "rules": tmp_path / "rules"}
    document = application(TOKENISER, SPLITTER, tagger)("to fish the can fish the can to. fish Ida 12 oddly cods")
    assert " ".join(values(document, "Token", "category")) == "TO VB DT MD NN DT NN TO . NN NNP CD RB NNS"
    (tmp_path / "rules").write_text("NN VB PREVTAG TO\nNN VB SURROUNDTAG TO\n")
    with pytest.raises(ConfigError, match="rules:2: a rule has two tags"):
        application(TOKENISER, tagger)


def test_annies_lexicon_gives_annies_tags(shared, annie):
    tagger = GateTagger(lexicon=annie / "heptag/lexicon", rules=annie / "heptag/ruleset", application="ANNIE")
    differing = []
    for document in read_documents(shared / "gate/jape/annie/before"):
        wanted = [one.features.pop("category") for one in document.annotations.of_type("Token")]
        tagger.process([document])
        rows = zip(texts(document, "Token"), values(document, "Token", "category"), wanted, strict=True)
        differing += [row for row in rows if row[1] != row[2]]
    assert differing == [("up", "RP", "IN")]


@pytest.mark.parametrize(
    ("test", "standard", "plus"),
    [
        ('N.w == "5"', False, True),
        ("N.w == 5.0", False, True),
        ('N.b == "true"', False, True),
        ('N.w != "5"', True, False),
        ('N.w ==~ "[0-9]"', False, True),
        ('N.w > "10"', False, True),
        ('N@length == "2"', False, True),
        ('Token within {N.w == "5"}', False, True),
        ('N.missing !=~ "x"', True, False),
        ('N.missing ==~ ".*"', True, False),
        ('N.missing != "x"', True, True),
        ("N.w == 6", False, False),
    ],
)
def test_jape_plus_compares_across_types(application, test, standard, plus):
    found = []
    for setting in ("false", "true"):
        document = Document("ab")
        document.annotations.add("N", 0, 2, {"w": 5, "b": True})
        application(TOKENISER, {"rules_text": f"Rule: R ({{{test}}}):m --> :m.Hit = {{}}", "plus": setting})(document)
        found.append(document.annotations.has_type("Hit"))
    assert found == [standard, plus]


def test_java_is_told_the_steps_name(application):
    rules = 'Rule: R ({Token}):m --> :m{ doc.getFeatures().put("step", ctx.getPRName()); }'
    assert application(TOKENISER, {"rules_text": rules, "name": "Dose finder"})("a").features["step"] == "Dose finder"


def test_the_corpus_passes_features_between_grammars_but_not_between_documents(application):
    rules = """Rule: R ({Token}):m --> :m{ FeatureMap all = ctx.getCorpus().getFeatures();
        all.put("n", (Integer) all.getOrDefault("n", 0) + 1); doc.getFeatures().put("n", all.get("n")); }"""
    assert [one.features["n"] for one in application(TOKENISER, rules, rules).pipe(["a b", "c"])] == [4, 2]


def test_the_example_reads_fractions(checkout):
    text = "warfarin ½ mg, warfarin 1½ mg, aspirin 2 ¼ g, aspirin ² mg, aspirin ٣ mg, ramipril 2\u00a0. 5 mg"
    assert values(Pipeline.load(checkout / "examples/gate/doses.xgapp")(text), "Dose", "mg") == [0.5, 1.5, 2250, 2.5]
