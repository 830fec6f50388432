import csv

import pytest

pytest.importorskip("torch", reason="needs the extra 'train'")

from scopegate.training.causal.examples import Example, balanced
from scopegate.training.experiments.plan import Baseline, read_plan
from scopegate.training.experiments.runs import baseline_metrics
from scopegate.training.experiments.tables import transferability

CORPORA = '<corpus name="A" file="labels.csv"/><corpus name="B" file="spans.csv" balanced="true"/>'
LSTM = '<model name="L" preset="lstm" epochs="2" batch-size="4" rate="0.01"/>'


def labelled(causal, other):
    return [Example(str(number), number < causal) for number in range(causal + other)]


@pytest.fixture
def run(cli, tables, tmp_path):
    def run_experiment(body):
        (tmp_path / "plan.xml").write_text(f"<experiment>\n{CORPORA}\n{body}</experiment>")
        return cli("experiment", tmp_path / "plan.xml", "--data", tables, "-o", tmp_path / "out")

    return run_experiment


def rows(path):
    with path.open(newline="") as stream:
        return list(csv.DictReader(stream))


def test_both_forms_of_the_transferability_rate():
    rate = transferability({"CNC": 83.46, "PDTB-3": 58.38, "CTB Bal": 80.65}, "CNC")
    assert rate == pytest.approx((74.16, 69.515), abs=0.005)


def test_all_causal_gives_the_papers_row():
    scores = baseline_metrics(Baseline(preset="all-causal"), [], labelled(176, 135), 1)
    assert scores == pytest.approx(
        {"f1": 0.7228, "precision": 0.5659, "recall": 1, "accuracy": 0.5659, "mcc": 0}, abs=1e-4
    )


def test_random_guesses_at_the_training_share():
    scores = baseline_metrics(Baseline(preset="random"), labelled(20, 80), labelled(50, 50), 1)
    assert (scores["recall"], scores["precision"], scores["mcc"]) == pytest.approx((0.2, 0.5, 0), abs=0.015)


@pytest.mark.parametrize(("causal", "other"), [(3, 9), (9, 3)])
def test_balancing_keeps_all_of_the_smaller_class(causal, other):
    sample = balanced(labelled(causal, other), 1)
    assert len(set(sample)) == 6
    assert sum(example.causal for example in sample) == 3


def test_every_kind_of_table_and_resuming(run, tmp_path):
    body = f"""{LSTM}<model name="=All" preset="all-causal"/>
        <train-test train="A" test="B"><model>=All</model><model>L</model></train-test>
        <cross-validation model="L" corpus="A" folds="2"/>
        <transfer model="L" folds="2"><corpus>A</corpus><corpus>B</corpus></transfer>
        <pre-training model="L" first="A" corpus="B" folds="2" epochs="1"/>"""
    first = run(body)
    assert first.status == 0, first.err
    tested, validated, transfer, pre_trained = map(rows, sorted((tmp_path / "out").glob("*.csv")))
    assert [(row["Model"], round(float(row["F1"]), 2)) for row in tested] == [("'=All", 0.67), ("L", 1)]
    assert (transfer[0]["F1 on A"], transfer[0]["F1 on B"]) == (validated[0]["F1"], tested[1]["F1"])
    assert [row["Pre-trained on"] for row in pre_trained] == ["nothing", "A"]
    assert float(pre_trained[1]["F1"]) == 1
    assert first.out.strip() in (tmp_path / "out/tables.md").read_text()

    again = run(body)
    assert "Epoch" not in again.err
    assert again.out == first.out
    assert "Epoch" in run(f'{LSTM.replace("0.01", "0.02")}<train-test model="L" train="A" test="B"/>').err


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "nothing to run"),
        ("<transfr/>", "plan.xml:3: unknown element 'transfr'. Did you mean 'transfer'?"),
        ('<corpus name="C" file="gone.csv"/>', "--data"),
        ('<corpus name="A" file="labels.csv"/>', "already a corpus"),
        ('<model preset="lstm" epoch="2"/>', "plan.xml:3: unknown training setting 'epoch'"),
        ('<model preset="rnd"/>', "all-causal"),
        (f'{LSTM}<train-test model="L" train="A"/>', "needs: test"),
        (f'{LSTM}<cross-validation model="L" corpus="C"/>', "unknown corpus 'C'"),
        (f'{LSTM}<cross-validation model="L" corpus="A" folds="1"/>', "'folds'"),
        (f'{LSTM}<cross-validation model="L" corpus="A" folds="50"/>', "too few for 50 folds"),
        ('<model preset="random"/><pre-training model="random" first="A" corpus="B"/>', "cannot be pre-trained"),
        (
            '<corpus name="C" file="labels.csv" without="A"/><model name="M"/>'
            '<train-test model="M" train="C" test="A"/>',
            "no sentences",
        ),
    ],
)
def test_mistakes_are_explained(run, body, message):
    outcome = run(body)
    assert outcome.status == 2
    assert message in outcome.err


@pytest.mark.parametrize("name", ["paper-baselines", "paper-bert", "small-encoder"])
def test_the_example_plans_are_valid(checkout, shared, name):
    assert read_plan(checkout / f"examples/experiments/{name}.xml", shared / "data").tables
