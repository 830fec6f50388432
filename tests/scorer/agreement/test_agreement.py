import csv
import json

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from scopegate.pipeline import Document, read_documents
from scopegate.scorer.agreement.adjudication import Study, adjudicate
from scopegate.scorer.agreement.coefficients import agreement, fleiss_kappa

tables = st.lists(st.lists(st.sampled_from([0, 1, 2, None]), min_size=4, max_size=4), min_size=2, max_size=12)


def ballots(table):
    return [{f"a{at}": str(vote) for at, vote in enumerate(row) if vote is not None} for row in table]


@given(tables)
def test_alpha_with_skips_and_with_each_annotator_left_out_agrees_with_another_library(table):
    krippendorff = pytest.importorskip("krippendorff")
    scores, matrix = agreement(ballots(table)), np.array(table, dtype=float).T
    cases = [(scores["alpha"], matrix)]
    cases += [(one["alpha_without"], np.delete(matrix, int(name[1]), 0)) for name, one in scores["annotators"].items()]
    for alpha, votes in cases:
        paired = votes[:, (~np.isnan(votes)).sum(axis=0) > 1]
        varied = len(set(paired[~np.isnan(paired)])) > 1
        assert alpha == (pytest.approx(krippendorff.alpha(votes, level_of_measurement="nominal")) if varied else None)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=2))
def test_cohens_kappa_and_f1_agree_with_scikit_learn(table):
    metrics = pytest.importorskip("sklearn.metrics")
    one, other = zip(*table, strict=True)
    assume(len({*one, *other}) > 1)
    scores = agreement(ballots(table))
    assert scores["cohen_kappa"] == pytest.approx(metrics.cohen_kappa_score(one, other))
    assert scores["macro_f1"] == pytest.approx(metrics.f1_score(one, other, average="macro"))


@given(st.lists(st.lists(st.integers(0, 2), min_size=3, max_size=3), min_size=2))
def test_without_skips_fleiss_kappa_is_alpha_less_its_correction_for_small_samples(table):
    krippendorff = pytest.importorskip("krippendorff")
    assume(len(np.unique(table)) > 1)
    alpha, votes = krippendorff.alpha(np.array(table).T, level_of_measurement="nominal"), 3 * len(table)
    assert fleiss_kappa(ballots(table)) == pytest.approx(1 - (1 - alpha) * votes / (votes - 1))


@pytest.mark.parametrize(
    ("votes", "curator", "expected"),
    [
        ("aab", "b", ("a", "majority")),
        ("aabc", None, ("a", "majority")),
        ("ab", "b", ("b", "curator")),
        ("a", "b", ("b", "curator")),
        ("", "b", ("b", "curator")),
        ("ab", None, (None, "unresolved")),
        ("a", None, (None, "unresolved")),
    ],
)
def test_adjudication(votes, curator, expected):
    assert adjudicate(list(votes), curator)[:2] == expected


def test_the_crowd_rows_of_the_causal_news_corpus_papers_table_6():
    """Five votes on each of 50 items, with the counts that the table's figures imply."""
    positives = {"1": [4] * 21 + [4, 2, 2, 2], "0": [4] * 24 + [2]}
    rows = [(gold, count) for gold, counts in positives.items() for count in counts]
    votes = {
        str(item): {"expert": gold} | {f"w{worker}": str(int(worker < count)) for worker in range(5)}
        for item, (gold, count) in enumerate(rows)
    }
    crowd = Study(votes, experts=["expert"]).crowd()
    found = {
        way: [round(100 * crowd[way][key], 2) for key in ("f1", "precision", "recall", "accuracy", "mcc")]
        for way in crowd
    }
    assert found["majority"] == [61.97, 47.83, 88.00, 46.00, -14.74]
    assert found["each_vote"] == [59.31, 48.96, 75.20, 48.40, -3.79]


CLEAN = "item,a,b,c,boss\n1,1,1,0,0\n2,0,1,,1\n3,0,,,1\n4,0,0,0,\n"
LONG = "1 a 1,1 b 1,1 c 0,1 boss 0,2 a 0,2 b 1,2 boss 1,3 a 0,3 boss 1,4 a 0,4 b 0,4 c 0"


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CLEAN, id="clean"),
        pytest.param(
            "Round 2\n\nID;a;b;c;boss;Notes\r\n1;TRUE;yes;0;no;hard\r\n2;0;1.0;skip;1\r\n\r\n3;0;NA;-;1\n4;0;0;0",
            id="typed",
        ),
        pytest.param(f"item annotator label,{LONG}".replace(" ", "\t").replace(",", "\n"), id="long"),
    ],
)
def test_a_table_of_votes_is_merged(cli, tmp_path, content):
    (tmp_path / "votes.csv").write_text(content)
    outputs = ["-o", tmp_path / "gold.csv", "--disagreements", tmp_path / "open.csv"]
    scores = json.loads(cli("agree", tmp_path / "votes.csv", "--curator", "boss", "--json", *outputs).out)
    gold, disputed = (
        list(csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines())) for name in ("gold.csv", "open.csv")
    )
    assert [(row["label"], row["decided_by"]) for row in gold] == [
        ("1", "majority"),
        ("1", "curator"),
        ("1", "curator"),
        ("0", "majority"),
    ]
    assert [row["index"] for row in disputed] == ["3", "2", "1"]
    assert scores["alpha"] == pytest.approx(1 - 4 * 7 / 30)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (
            "item,annotator,label\n1,a,x\n1,b,x\n1,a,y\n",
            [],
            "votes.csv:4: 'a' gave the item '1' another label on line 2",
        ),
        ("item,a,b\n1,x,x\n1,x,y\n", [], "votes.csv:3: the item '1' has a row already"),
        ("item,a,b,date\n1,x,x,May\n", [], "the column 'date' shares no label"),
        ("no,a,b\n1,x,x\n", [], "--item-column"),
        ("item,a\n1,x\n", [], "needs two annotators"),
        ("item,a,b\n", [], "needs two annotators"),
        (CLEAN, ["--curator", "bos"], "Did you mean 'boss'?"),
        (CLEAN, ["--expert", "boss", "--positive", "maybe"], "unknown label 'maybe'"),
    ],
)
def test_a_table_that_cannot_be_used(cli, tmp_path, content, options, message):
    (tmp_path / "votes.csv").write_text(content)
    outcome = cli("agree", tmp_path / "votes.csv", *options)
    assert outcome.status == 2
    assert message in outcome.err


def annotated(**sets):
    document = Document("go go go go", "a/b")
    for name, labels in sets.items():
        for at, label in enumerate(labels.split()):
            if label != "-":
                document.annset(name).add("Event", 3 * at, 3 * at + 2, {"label": label})
    return document


@pytest.mark.parametrize(("unmarked", "items"), [("skip", 3), ("vote", 4)])
def test_annotation_sets_are_merged_into_key(cli, saved, tmp_path, unmarked, items):
    document = annotated(Key="NEG MOD NONE -", Second="neg NEG NONE MOD", Curator="MOD MOD - MOD")
    arguments = [saved("in", document), "--curator", "Curator", "--unmarked", unmarked, "-o", tmp_path / "gold"]
    (pair,) = json.loads(cli("agree", *arguments, "--json").out)["pairs"]
    assert (pair["items"], pair["observed"], pair["micro_f1"]) == (items, 2 / items, pytest.approx(4 / 7))
    (gold,) = read_documents(tmp_path / "gold")
    assert [event.features["label"] for event in gold.sets["Key"].of_type()] == ["NEG", "MOD", "NONE", "MOD"]
    assert list(gold.sets["Key before merging"]) == list(document.sets["Key"])


def test_merging_again_keeps_a_correction(cli, saved, tmp_path):
    merge = ["agree", saved("in", annotated(First="NEG", Second="NEG")), "-o", tmp_path / "gold"]
    assert [cli(*merge).err for _ in range(2)] == ["", ""]
    merged = tmp_path / "gold/a_b.bdocjs"
    merged.write_text(merged.read_text().replace("NEG", "MOD"))
    assert ("a_b.bdocjs has changed" in cli(*merge).err, "MOD" in merged.read_text()) == (True, True)
    assert (cli(*merge, "--overwrite").err, "MOD" in merged.read_text()) == ("", False)
    assert cli("score", "spans", merged.parent, "--system-set", "First").err == ""


def test_the_text_names_each_coefficient(cli, tmp_path):
    (tmp_path / "votes.csv").write_text(CLEAN)
    text = " ".join(cli("agree", tmp_path / "votes.csv", "--expert", "boss").out.split())
    assert "Krippendorff's alpha 0.0667" in text
    assert "each vote 6 " in text
