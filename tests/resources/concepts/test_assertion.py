import csv
import re
from pathlib import Path

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.resources.concepts.assertion import Assertion

MARK = re.compile(r"\{([^{}|]+)\|?(\w*)([+-]?)\}")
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
    document, marks = pipeline("clinical")(marked(row)), list(MARK.finditer(row))
    assert codes(document) == [mark[2] for mark in marks]
    signs = ["+" if one.features["current"] else "-" for one in document.annotations.of_type("Concept")]
    assert signs == [mark[3] or sign for mark, sign in zip(marks, signs, strict=True)]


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


THINGS = ["fever", "MI", "falls", "loss of appetite", "lack of energy", "severe headache", "burning", "night sweats"]


@pytest.mark.parametrize(
    ("opening", "joint", "ending", "code"),
    [
        ("Denies ", ", ", ".", "N"),
        ("Denies ", "; ", ".", "N"),
        ("Denies:\n- ", "\n- ", "", "N"),
        ("", ", ", " and {rash} are absent.", "N"),
        ("Family history of ", ", ", ".", "HO"),
        ("Return if you have ", ", ", ".", "MY"),
    ],
)
def test_a_list_may_be_of_any_length(pipeline, opening, joint, ending, code):
    row = opening + joint.join(f"{{{thing}}}" for thing in THINGS * 18) + ending
    assert set(codes(pipeline("clinical")(marked(row)))) == {code}


@pytest.mark.parametrize(
    ("row", "lasting", "current"),
    [("{Zorbitis} in 1994.", True, True), ("PMH: {asthma}.", False, False), ("{Zorbitis} as a child.", True, False)],
)
def test_a_term_file_says_what_lasts_but_wording_wins(pipeline, row, lasting, current):
    document = marked(row, set_name="")
    [concept] = document.annotations
    concept.features["lasting"] = lasting
    assert pipeline("clinical")(document).annotations[concept.id].features["current"] is current


@pytest.mark.parametrize(
    ("row", "rule"),
    [
        ("{ALLERGIES}: Sulfa.", "no-mention"),
        ("Seen in the {pain} clinic.", "no-mention"),
        ("PMH: {gout}.", "lasting"),
        ("PMH: {appendicitis}.", "passing"),
        ("PMH: {sarcoma} in 1990.", "dated"),
    ],
)
def test_the_last_step_says_why_it_is_current_or_not(pipeline, row, rule):
    [concept] = pipeline("clinical")(marked(row)).annotations.of_type("Concept")
    assert concept.features["explanation"][-1]["rule"] == rule


def test_no_cue_crosses_the_edge_of_a_section_within_a_sentence(pipeline):
    document = marked("mother had no {gout}, {edema}")
    document.annotations.add("Section", 0, 19, {"category": "other", "title": ""})
    assert codes(Pipeline([*pipeline("default").steps, Assertion()])(document)) == ["NO", ""]


def test_a_cue_that_reaches_no_mention_is_still_marked(pipeline):
    document = pipeline("clinical")(marked("History of gout; {diabetes}."))
    assert [document.text_of(one) for one in document.annotations.of_type("Trigger")] == ["History"]
    assert document.annotations.of_type("Concept")[0].features["triggers"] == []


def test_sentences_without_a_concept_need_no_parse(pipeline):
    def features(labeller):
        document = marked(
            "She slept. Did she have a {fever}? No.\nShe does not have the following:\nIt hurts.\n\n"
            "He did not report any of these:\nsweats\n{rash}\n\nIt rained. Mother had {gout}."
        )
        concepts = labeller(document).annotations.of_type("Concept")
        return [one.features | {"triggers": 0, "explanation": 0} for one in concepts], document

    whole, _ = features(pipeline("clinical"))
    partial, document = features(pipeline("clinical").for_types(["Concept"]))
    assert partial == whole
    assert [one["label"] for one in whole] == ["NEG", "NEG", "NONE"]
    assert "deprel" not in document.annotations.of_type("Token")[0].features


def test_the_reference_cases_of_wording(pipeline, shared):
    with (shared / "cases" / "terms.tsv").open(encoding="utf-8") as stream:
        cases = [
            row for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE) if row["feature"] != "found"
        ]
    found = []
    for case in cases:
        document = Document(case["text"].replace(r"\n", "\n"))
        *_, mention = re.finditer(rf"(?i){case['term'][:-1]}\w+", document.text)
        concept = document.annotations.add("Concept", *mention.span())
        found.append(
            (
                case["text"],
                str(pipeline("clinical")(document).annotations[concept.id].features[case["feature"]]).lower(),
            )
        )
    assert found == [(case["text"], case["expected"].lower()) for case in cases]
    assert len(found) > 20
