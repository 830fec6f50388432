import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Document, InputError
from scopegate.pipeline.labels import LABELS
from scopegate.scorer.metrics.counts import Counts, averages
from scopegate.scorer.metrics.events import score_events


@pytest.mark.parametrize(
    ("counts", "macro", "weighted", "accuracy"),
    [
        pytest.param(
            [(315, 158, 159), (36, 10, 28), (18, 19, 23), (518, 170, 147)], 0.6368, 0.7117, 0.7130, id="narrow"
        ),
        pytest.param([(357, 252, 117), (36, 8, 28), (28, 55, 13), (411, 97, 254)], 0.6196, 0.6750, 0.6688, id="greedy"),
    ],
)
def test_the_clac_papers_table_1_follows_from_its_counts(counts, macro, weighted, accuracy):
    scores = averages({str(label): Counts(*row) for label, row in enumerate(counts)})
    found = [scores[key] for key in ("macro_f1", "weighted_f1", "accuracy", "micro_f1")]
    assert found == pytest.approx([macro, weighted, accuracy, accuracy], abs=5e-5)


@pytest.mark.parametrize(
    ("gold", "system", "expected"),
    [
        ("NEG NEG NEG MOD", "NEG MOD MOD MOD", {"macro_f1": 0.5, "macro_f1_harmonic": 0.667}),
        ("MOD MOD MOD NEG", "MOD MOD MOD MOD", {"macro_f1": 0.429, "micro_f1": 0.75, "weighted_f1": 0.643}),
        ("NEG MOD", "MOD NEG", {"macro_f1": 0, "micro_f1": 0, "macro_f1_harmonic": 0, "weighted_f1": 0}),
        ("NEG NEG", "NEG NEG", {"macro_f1": 1, "macro_f1_harmonic": 1}),
        ("neg Mod", "NEG mod", {"accuracy": 1}),
        ("NEG NEG", "NEG -", {"accuracy": 0.5, "micro_f1": 0.667, "missing_events": 1, "spurious_events": 0}),
        ("NEG -", "NEG NEG", {"accuracy": 1, "micro_f1": 0.667, "missing_events": 0, "spurious_events": 1}),
    ],
)
def test_worked_examples(labelled, gold, system, expected):
    scores = score_events([labelled(gold, system)]).as_dict()
    assert {key: scores[key] for key in expected} == pytest.approx(expected, abs=5e-4)


def test_a_label_that_never_occurs_is_undefined(labelled):
    scores = score_events([labelled("NEG NEG", "NEG NEG")])
    assert scores.as_dict()["labels"]["MOD"]["f1"] is None
    assert "MOD n/a n/a n/a" in " ".join(scores.as_text().split())


@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from([*LABELS, "-"])), min_size=1), st.integers(1, 9))
def test_agrees_with_scikit_learn_however_the_events_fall_into_documents(labelled, pairs, size):
    metrics = pytest.importorskip("sklearn.metrics")
    parts = [list(zip(*pairs[at : at + size], strict=True)) for at in range(0, len(pairs), size)]
    scores = score_events(labelled(" ".join(gold), " ".join(system)) for gold, system in parts).as_dict()
    gold, system = zip(*pairs, strict=True)
    present = {"labels": sorted({*gold, *system} - {"-"}), "zero_division": 0}
    for average in ("micro", "weighted"):
        assert scores[f"{average}_f1"] == pytest.approx(metrics.f1_score(gold, system, average=average, **present))
    precision, recall, macro, _ = metrics.precision_recall_fscore_support(gold, system, average="macro", **present)
    assert scores["macro_f1"] == pytest.approx(macro)
    assert scores["macro_f1_harmonic"] == pytest.approx(2 * precision * recall / (precision + recall or 1))
    assert scores["accuracy"] == pytest.approx(metrics.accuracy_score(gold, system))


@pytest.mark.parametrize(("overlap", "accuracy"), [(False, 0), (True, 1)])
def test_spans_must_be_the_same_unless_overlap_is_allowed(labelled, overlap, accuracy):
    document = labelled("NEG -")
    document.annotations.add("Event", 0, 5, {"label": "NEG"})
    assert score_events([document], overlap=overlap).as_dict()["accuracy"] == accuracy


def test_missing_and_extra_documents_are_counted_and_named(labelled):
    gold = [labelled("NEG", name="a"), labelled("NEG MOD", name="b"), Document("go", "bare")]
    system = [labelled("", "MOD MOD MOD", "c"), Document("go", "bare"), labelled("", "NEG", "a")]
    scores = score_events(gold, system).as_dict()
    assert (scores["accuracy"], scores["missing_events"]) == (pytest.approx(1 / 3), 2)
    assert (scores["missing_documents"], scores["extra_documents"]) == (["b"], ["c"])
    assert scores["documents_without_gold"] == ["bare"]


def test_documents_of_other_names_pair_by_text_and_namesakes_stay_apart(labelled):
    gold = [labelled("NEG", name="a"), labelled("NEG MOD", name="a")]
    system = [labelled("", "NEG MOD", "a"), labelled("", "NEG", "renamed")]
    documents = score_events(gold, system).as_dict()["documents"]
    assert {name: (one["events"], one["accuracy"]) for name, one in documents.items()} == {"a": (1, 1), "a (2)": (2, 1)}


@pytest.mark.parametrize(
    ("gold", "system", "message"),
    [
        (("NEG",), ("", "NEG NEG"), "texts of 'doc' differ from character 3"),
        (("NEG",), ("", "NEG NEG", "other"), "texts of 'doc' differ from character 3"),
        (("NEGATED",), ("", "NEG"), "gold event 'go' at 0-2 has unknown label 'NEGATED'"),
        (("-",), ("", "NEG"), "the gold has no events"),
    ],
)
def test_input_that_cannot_be_scored(labelled, gold, system, message):
    with pytest.raises(InputError, match=message):
        score_events([labelled(*gold)], [labelled(*system)])


def test_the_command_prints_text_json_and_csv(cli, saved, labelled):
    folder = saved("out", labelled("NEG NEG NEG MOD", "NEG MOD MOD MOD", "=1+1\x1b[2J"))
    text = cli("score", "events", folder).out
    assert "Macro F1 0.5000 the mean" in " ".join(text.split())
    assert "\x1b" not in text
    scores = json.loads(cli("score", "events", folder, folder, "--json").out)
    assert scores["documents"]["=1+1\x1b[2J"]["confusion"]["NEG"]["MOD"] == 2
    assert scores["signature"] in text
    rows = list(csv.DictReader(io.StringIO(cli("score", "events", folder, "--csv").out)))
    assert (rows[0]["document"], rows[0]["macro_f1"]) == ("(all)", "0.5")
    assert rows[-1]["document"].startswith("'=1+1")


@pytest.mark.parametrize("unlabelled", ["Key", ""])
def test_an_event_without_a_label_is_not_taken_for_none(unlabelled):
    document = Document("It rained.")
    for name in ("Key", ""):
        document.annset(name).add("Event", 3, 9, {} if name == unlabelled else {"label": "NONE"})
    with pytest.raises(InputError, match="has no label"):
        score_events([document])


def test_two_runs_in_one_folder_and_a_system_without_events_are_warned_of(caplog):
    document = Document("It rained.", "rain")
    document.annset("Key").add("Event", 3, 9, {"label": "NONE"})
    score_events([document, document])
    assert "more than one document is named 'rain'" in caplog.text
    assert "no events at all" in caplog.text
