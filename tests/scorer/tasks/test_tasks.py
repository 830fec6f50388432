"""`report` and `compare` give the figures of `score` on every task."""

import csv
import json

import pytest

TEXT = "Heavy rain fell , so the match ended ."
RELATION = "<ARG0>Heavy rain fell</ARG0> , <SIG0>so</SIG0> <ARG1>the match ended</ARG1> ."
SWAPPED = "<ARG1>Heavy rain fell</ARG1> , so <ARG0>the match ended</ARG0> ."


def submission(path, *predictions):
    path.write_text("\n".join(json.dumps({"index": at, "prediction": one}) for at, one in enumerate(predictions)))
    return path


@pytest.fixture
def causes(cli, tmp_path):
    """The errors that `report` lists, as (text, cause). It writes the page too."""

    def report(*arguments):
        outcome = cli("report", *arguments, "-o", tmp_path / "errors.csv", "-o", tmp_path / "report.html")
        assert outcome.status == 0, outcome.err
        rows = csv.DictReader((tmp_path / "errors.csv").read_text("utf-8-sig").splitlines())
        return sorted((row["text"], row["cause"]) for row in rows)

    return report


@pytest.fixture
def causal_gold(tmp_path):
    with (tmp_path / "gold.csv").open("w", newline="") as stream:
        rows = [["index", "text", "causal_text_w_pairs"], ["a", TEXT, [RELATION]], ["b", "Crowds left .", []]]
        csv.writer(stream).writerows(rows)
    return tmp_path / "gold.csv"


def test_causal_sentences(causes, causal_gold, tmp_path):
    assert causes("cnc-1", causal_gold, submission(tmp_path / "run.json", 1, 1)) == [("Crowds left .", "wrong label")]


@pytest.mark.parametrize("task", ["cnc-2", "causal"])
def test_causal_spans(causes, causal_gold, tmp_path, task):
    assert causes(task, causal_gold, submission(tmp_path / "run.json", [SWAPPED], [])) == [
        ("Heavy rain fell", "cause and effect swapped"),
        ("so", "span not found"),
        ("the match ended", "cause and effect swapped"),
    ]


@pytest.mark.parametrize(
    ("cue", "scope", "expected"),
    [
        ("_ _ not _", "It did _ melt", []),
        ("_ _ not _", "_ _ _ melt", [("It did not melt", "scope stops short")]),
        ("_ did not _", "It _ _ melt", [("It did not melt", "scope stops short"), ("not", "boundary error")]),
    ],
)
def test_negation_scopes(causes, tmp_path, cue, scope, expected):
    def starsem(name, cue, scope):
        rows = enumerate(zip(["It", "did", "not", "melt"], cue.split(), scope.split(), strict=True))
        lines = [f"ice\t0\t{at}\t{word}\t{word}\tNN\t*\t{a}\t{b}\t_\n" for at, (word, a, b) in rows]
        (tmp_path / name).write_text("".join(lines))
        return tmp_path / name

    assert (
        causes("starsem", starsem("gold.txt", "_ _ not _", "It did _ melt"), starsem("run.txt", cue, scope)) == expected
    )


def test_spans_with_a_feature(causes, saved, labelled):
    folder = saved("out", labelled("NEG MOD NONE -", "NEG NEG - MOD"))
    found = causes("spans", folder, "--feature", "label")
    assert [cause for _, cause in found] == ["not in the gold", "span not found", "wrong label"]


@pytest.mark.parametrize(
    ("task", "gold", "system", "measure", "key"),
    [
        ("cnc-1", "data/cnc/sample-subtask1/truth.csv", "data/cnc/sample-subtask1/submission.json", "mcc", ["mcc"]),
        ("cnc-2", "data/cnc/V2/dev_subtask2_grouped.csv", "cases/cnc-subtask2/heavy.json", "f1", ["f1"]),
        (
            "causal",
            "data/cnc/V2/dev_subtask2_grouped.csv",
            "cases/cnc-subtask2/light.json",
            "spans_f1",
            ["spans", "f1"],
        ),
        ("starsem", "data/starsem/dev.txt", "cases/starsem/dev-system.txt", "scopes", ["scopes", "f1"]),
    ],
)
def test_compare_gives_the_official_figure(cli, shared, task, gold, system, measure, key):
    official = json.loads(cli("score", task, shared / gold, shared / system, "--json").out)
    for part in key:
        official = official[part]
    compared = cli("compare", task, shared / gold, shared / system, shared / system, "--json", "--samples", 100)
    assert json.loads(compared.out)["measures"][measure]["first"] == pytest.approx(official)
