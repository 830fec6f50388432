import re
from pathlib import Path

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline

MARK = re.compile(r"\{([^{}|]+)\|?(\w*)\}")
LINES = Path(__file__).with_name("assertions.txt").read_text(encoding="utf-8").splitlines()
CODES = {"NONE": "", "NEG": "N", "MOD": "M", "NEGMOD": "NM", "recent": "", "historical": "H", "hypothetical": "Y"}
CODES |= {"patient": "", "other": "O"}


def marked(row, type="Concept", set_name="Key"):
    document, removed = Document(MARK.sub(r"\1", row)), 0
    for mark in MARK.finditer(row):
        document.annset(set_name).add(type, mark.start() - removed, mark.start() - removed + len(mark[1]))
        removed += len(mark[0]) - len(mark[1])
    return document


def codes(document, type="Concept"):
    features = [one.features for one in document.annotations.of_type(type)]
    return ["".join(CODES[one[name]] for name in ("label", "temporality", "experiencer")) for one in features]


@pytest.mark.parametrize("row", [line for line in LINES if line and not line.startswith("#")])
def test_assertions(pipeline, row):
    row = row.replace(r"\n", "\n").replace(r"\t", "\t")
    assert codes(pipeline("clinical")(marked(row))) == [mark[2] for mark in MARK.finditer(row)]


@pytest.mark.parametrize(
    ("row", "negated"),
    [("No {rash}.", True), ("A {rash} is unlikely.", True), ("Possible {rash}.", False), ("Go if no {rash}.", False)],
)
def test_negated_means_absent(pipeline, row, negated):
    [concept] = pipeline("clinical")(marked(row)).annotations.of_type("Concept")
    assert concept.features["negated"] is negated


def test_each_feature_has_its_trigger(pipeline):
    document = pipeline("clinical")(marked("Her mother had no {asthma} as a child."))
    [concept] = document.annotations.of_type("Concept")
    triggers = [document.annotations[id] for id in concept.features["triggers"]]
    assert {document.text_of(one): one.features["phenomenon"] for one in triggers} == {
        "no": "negation",
        "as a child": "temporality",
        "mother": "experiencer",
    }


def test_gold_is_neither_read_nor_changed(pipeline):
    document = marked("No {rash}.")
    [gold] = document.annset("Key")
    gold.features["negated"] = False
    [concept] = pipeline("clinical")(document).annotations.of_type("Concept")
    assert (concept.features["negated"], gold.features) == (True, {"negated": False})


def test_any_type_is_labelled_in_place():
    document = marked("No {warfarin} was given.", "Drug", "")
    document.annotations.add("Verb", 16, 21)
    Pipeline.load("clinical", ["assertion.types=Drug, Dose"])(document)
    assert (codes(document, "Drug"), document.annotations.of_type("Verb")[0].features) == (["N"], {})


def test_a_rerun_doubles_nothing_and_keeps_a_correction(pipeline):
    document = pipeline("clinical")(marked("PMH: neg for {gout}. Mother had {asthma}."))
    counts = {type: document.annotations.count(type) for type in document.annotations.types}
    document.annotations.of_type("Concept")[1].features["experiencer"] = "patient"
    pipeline("clinical")(document)
    assert {type: document.annotations.count(type) for type in document.annotations.types} == counts
    assert codes(document) == ["NH", "H"]


def test_a_users_triggers_reach_a_whole_list(tmp_path):
    (tmp_path / "negation.lst").write_text("sin\n")
    pipeline = Pipeline.load("clinical", [f"factuality.list+={tmp_path / 'negation.lst'}"])
    assert codes(pipeline(marked("Seen today, sin {fever}, {cough} or {rash}."))) == ["N", "N", "N"]


@pytest.mark.parametrize(
    "element",
    [
        '<cues temporality="historical">@kin had</cues>',
        '<cues temporality="historical" followed-by="kin">with</cues>',
        '<section category="plan" experiencer="other" unless="kin"/>',
    ],
)
def test_an_unknown_set_is_named_with_its_line(tmp_path, element):
    (tmp_path / "cues.xml").write_text(f"<context>\n{element}\n</context>")
    with pytest.raises(ConfigError, match=r"cues\.xml:2: unknown set 'kin'"):
        Pipeline.load("clinical", [f"assertion.context+={tmp_path / 'cues.xml'}"])


def test_a_trigger_is_named_once(pipeline):
    [concept] = pipeline("clinical")(marked("No {temperature} was recorded.")).annotations.of_type("Concept")
    assert [step["rule"] for step in concept.features["explanation"]] == ["negated-noun"]
