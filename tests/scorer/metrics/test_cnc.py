import csv
import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Document, InputError
from scopegate.pipeline.relations import Relation, add_relation
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.scorer.metrics.causal import score_causal
from scopegate.scorer.metrics.cnc import official_spans, score_row, score_spans
from scopegate.scorer.metrics.faireval import FairCounts, TokenSpan, compare_spans

METRICS = ("precision", "recall", "f1")


def test_the_papers_bert_row_follows_from_its_counts():
    scores = BinaryCounts(tp=149, fp=42, fn=27, tn=93).scores()
    assert scores == pytest.approx(
        {"precision": 0.7801, "recall": 0.8466, "f1": 0.8120, "accuracy": 0.7781, "mcc": 0.5452}, abs=5e-5
    )


@pytest.mark.parametrize(
    ("gold", "system", "f1", "mcc"),
    [([1, 0], [1, 1], 2 / 3, 0), ([1, 0], [0, 1], 0, -1), ([0, 0], [0, 0], 0, 0), ([1, 0], [1, 0], 1, 1)],
)
def test_binary_scores_at_the_edges(gold, system, f1, mcc):
    counts = BinaryCounts.of(gold, system)
    assert (counts.f1, counts.mcc) == (f1, mcc)


@pytest.mark.parametrize(
    ("gold", "system", "expected"),
    [
        ([("C", 0, 3)], [("C", 0, 3)], {("C", "tp"): 1}),
        ([("C", 0, 3)], [("E", 0, 3)], {("C", "near"): 1}),
        ([("C", 0, 3)], [("C", 1, 5)], {("C", "near"): 1}),
        ([("C", 0, 3)], [("E", 1, 5)], {("C", "near"): 1}),
        ([("C", 0, 3)], [("C", 3, 5)], {("C", "fn"): 1, ("C", "fp"): 1}),
        ([("C", 0, 4)], [("C", 0, 2), ("E", 2, 4)], {("C", "near"): 2}),
        ([("C", 0, 2), ("E", 2, 4)], [("E", 0, 4)], {("C", "near"): 1, ("E", "near"): 1}),
    ],
)
def test_faireval_outcomes(gold, system, expected):
    assert compare_spans(map(TokenSpan._make, gold), map(TokenSpan._make, system)) == Counter(expected)


@st.composite
def layers(draw):
    edges = sorted(draw(st.sets(st.integers(0, 12), max_size=8)))
    labels = st.sampled_from(["C", "E", ""])
    return [TokenSpan(label, *span) for span in pairwise(edges) if (label := draw(labels))]


@given(layers(), layers())
def test_every_span_is_counted_and_none_twice(gold, system):
    counts = FairCounts.of(compare_spans(gold, system))
    assert counts.tp == len(set(gold) & set(system))
    assert max(len(gold), len(system)) <= sum(counts) <= len(gold) + len(system) - counts.tp


@pytest.mark.parametrize(
    ("tagged", "expected"),
    [
        ("<ARG0>a b</ARG0> c <ARG1>d e</ARG1> f", [("Cause", 0, 2), ("Effect", 3, 5)]),
        ("<ARG0>a</ARG0> b <ARG1>c</ARG1> d", [("Cause", 0, 2), ("Effect", 2, 4)]),
        ("<ARG0><SIG0>a</SIG0> b</ARG0> c", [("Cause", 0, 2), ("Signal", 0, 1)]),
        ("a b</ARG1> c", [("Effect", 1, 2)]),
    ],
)
def test_tags_are_read_as_the_organisers_read_them(tagged, expected):
    assert official_spans(tagged) == expected


FIRST = "<ARG0>a b</ARG0> <ARG1>c d</ARG1> e f"
SECOND = "a b <ARG0>c d</ARG0> <ARG1>e f</ARG1>"


@pytest.mark.parametrize(
    ("gold", "system", "expected"),
    [
        ([FIRST, SECOND], [SECOND, FIRST], FairCounts(tp=4)),
        ([FIRST, SECOND], [SECOND], FairCounts(tp=2, fn=2)),
        ([FIRST], [FIRST, SECOND], FairCounts(tp=2)),
        ([], [FIRST], FairCounts()),
    ],
)
def test_predictions_are_cut_to_the_gold_and_paired_for_the_best_f1(gold, system, expected):
    assert FairCounts.of(score_row(gold, system)) == expected


def test_a_row_with_too_many_permutations_is_refused():
    with pytest.raises(InputError, match="index 1: it has 30 gold relations"):
        score_spans([[], [FIRST] * 30], [[], []])


@pytest.mark.parametrize("name", ["light.json", "heavy.json"])
def test_the_reference_scores_to_six_places(cli, shared, name):
    cases = shared / "cases/cnc-subtask2"
    gold = shared / "data/cnc/V2/dev_subtask2_grouped.csv"
    scores = json.loads(cli("score", "cnc-2", gold, cases / name, "--json").out)
    table = csv.DictReader((cases / "expected.tsv").read_text().splitlines(), delimiter="\t")
    expected = {row["label"]: [row[metric] for metric in METRICS] for row in table if row["file"] == name}
    found = {"Overall": scores, **scores["labels"]}
    assert {label: [f"{one[metric]:.6f}" for metric in METRICS] for label, one in found.items()} == expected


@pytest.mark.parametrize("subtask", [1, 2])
def test_the_organisers_samples(cli, shared, subtask):
    folder = shared / f"data/cnc/sample-subtask{subtask}"
    scores = json.loads(cli("score", f"cnc-{subtask}", folder / "truth.csv", folder / "submission.json", "--json").out)
    expected, found, section = [], [], scores
    for line in filter(None, (folder / "scores.txt").read_text().splitlines()):
        if line.startswith("#"):
            section = scores["multiple_relations"] if "Multiple" in line else scores
        elif not line.startswith("correct"):
            name, value = line.split(":")
            label, _, metric = name.rpartition("_")
            expected.append(float(value))
            found.append((section["labels"][label] if label else section)[metric.lower()])
    assert len(expected) >= 5
    assert found == pytest.approx(expected, abs=1e-9)


def two_sentences(gold, system):
    document = Document("Ice made it slip. Rain made it rot.", "note")
    for annotations, relations in ((document.annset("Key"), gold), (document.annotations, system)):
        for number, relation in enumerate(relations):
            add_relation(annotations, number, relation)
    document.annotations.add_spans("Sentence", [(0, 17), (18, 35)])
    return document


def test_gold_relations_alone_are_judged_on_the_systems_sentences_and_extra_relations_count():
    ice, rain = Relation((0, 3), (9, 16)), Relation((18, 22), (28, 34))
    scores = score_causal([two_sentences([ice], [ice, rain])])
    assert (scores["tp"], scores["fp"], scores["spans"]["tp"], scores["spans"]["fp"]) == (1, 1, 2, 2)


@pytest.mark.parametrize(
    ("gold", "system", "message"),
    [([], [Relation((0, 3), (9, 16))], "the gold has no"), ([Relation((0, 3), (9, 16))], [], "run the config")],
)
def test_a_side_with_nothing_causal_is_an_error(gold, system, message):
    with pytest.raises(InputError, match=message):
        score_causal([two_sentences(gold, system)])
