import csv
import json

import pytest

from scopegate.pipeline import Document
from scopegate.scorer.analysis import analyse
from scopegate.scorer.metrics.concepts import ConceptRules, score_concepts
from scopegate.scorer.metrics.events import score_events
from scopegate.scorer.tasks.concepts import ConceptsTask

PLAIN = {"negated": False, "temporality": "recent", "experiencer": "patient"}


def note(*pairs, type="Concept", name="note"):
    """One concept a word, from the features of the gold and of the system; None is no concept."""
    document = Document("ache " * len(pairs), name)
    for at, pair in enumerate(pairs):
        for set_name, features in zip(("Key", ""), pair, strict=True):
            if features is not None:
                document.annset(set_name).add(type, 5 * at, 5 * at + 4, dict(features))
    return document


@pytest.fixture
def folder(saved):
    negated, past = PLAIN | {"negated": True}, PLAIN | {"temporality": "historical"}
    found = [(negated, negated | {"label": "NEG"}), (negated, PLAIN), (past, past), (past, None), (None, negated)]
    return saved("out", note(*found))


def test_each_feature_of_the_gold_is_scored(cli, folder):
    scores = json.loads(cli("score", "concepts", folder, "--json").out)
    assert list(scores["features"]) == ["negated", "temporality", "experiencer"]
    counts = {label: (one["tp"], one["fp"], one["fn"]) for label, one in scores["labels"].items()}
    assert (counts["negated"], counts["historical"], counts["patient"]) == ((1, 1, 1), (1, 0, 1), (3, 1, 1))
    assert scores["features"]["negated"]["accuracy"] == 2 / 4
    assert (scores["concepts"], scores["missing_concepts"], scores["spurious_concepts"]) == (4, 1, 1)
    assert scores["documents"]["note"]["micro_f1"] == scores["micro_f1"] == 8 / 12


def test_text_csv_report_and_compare_give_the_same_figure(cli, folder, tmp_path):
    assert "temporality historical 1.0000 0.5000 0.6667" in " ".join(cli("score", "concepts", folder).out.split())
    rows = csv.DictReader(cli("score", "concepts", folder, "--csv").out.splitlines())
    assert next(float(row["f1"]) for row in rows if row["label"] == "historical") == 2 / 3
    compared = json.loads(cli("compare", "concepts", folder, folder, folder, "--json", "--samples", 100).out)
    assert compared["measures"]["historical_f1"]["first"] == 2 / 3
    outputs = ["-o", tmp_path / "errors.csv", "-o", tmp_path / "report.html"]
    assert cli("report", "concepts", folder, "--feature", "negated", *outputs).status == 0
    errors = csv.DictReader((tmp_path / "errors.csv").read_text("utf-8-sig").splitlines())
    assert [(row["gold"], row["system"]) for row in errors] == [
        ("negated", "affirmed"),
        ("affirmed", ""),
        ("", "negated"),
    ]


def test_each_error_is_put_down_to_the_step_that_bears_on_its_feature():
    steps = [{"rule": "denial", "effect": "another's denial"}, {"rule": "history", "effect": "historical: in the past"}]
    found = PLAIN | {"negated": True, "temporality": "historical", "triggers": [], "explanation": steps}
    documents = [note((PLAIN | {"experiencer": "other"}, found))]
    errors = analyse(ConceptsTask(ConceptRules().checked(documents)), lambda: documents).errors()
    assert errors[["gold", "rules"]].values.tolist() == [["affirmed", "denial"], ["recent", "history"], ["other", ""]]
    assert errors["cause"].iloc[-1] == "no trigger found"


def test_labels_alone_are_scored_as_events_are():
    pairs = [({"label": gold}, {"label": system}) for gold, system in [("NEG", "NEG"), ("MOD", "NEG"), ("NONE", "MOD")]]
    concepts, events = score_concepts([note(*pairs)]).as_dict(), score_events([note(*pairs, type="Event")]).as_dict()
    for key in ("micro_f1", "macro_f1", "macro_f1_harmonic", "weighted_f1", "accuracy", "labels", "confusion"):
        assert concepts[key] == events[key]


@pytest.mark.parametrize("typed", [{"negated": "TRUE"}, {"Negated": "yes "}, {"negated": 1}, {"negated": "Negated"}])
def test_gold_as_it_is_typed(typed):
    scores = score_concepts([note((typed, {"negated": True}), type="concept")])
    assert scores.confusion == {("negated", "negated"): 1}


def test_a_concept_is_judged_only_on_what_the_gold_says_of_it():
    scores = score_concepts([note((PLAIN, PLAIN), ({"negated": False}, PLAIN | {"temporality": "historical"}))])
    assert scores.as_dict()["micro_f1"] == 1
    assert "Gold concepts with no 'temporality', not scored on it: 1" in scores.notes()


@pytest.mark.parametrize(
    ("document", "options", "message"),
    [
        (note((PLAIN, PLAIN), type="Drug"), [], "Choices for --type: Drug"),
        (note(({}, PLAIN)), [], "use the task 'spans'"),
        (note(({"temporality": "historic"}, PLAIN)), [], "Did you mean 'historical'?"),
        (note((PLAIN, PLAIN)), ["--feature", "label"], "unknown gold feature 'label'"),
    ],
)
def test_gold_that_cannot_be_scored(cli, saved, document, options, message):
    outcome = cli("score", "concepts", saved("out", document), *options)
    assert outcome.status == 2
    assert message in outcome.err
