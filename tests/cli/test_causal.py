import csv
import json

import networkx as nx
import pytest


@pytest.fixture
def sample(checkout):
    return checkout / "examples/causal/sentences.csv"


@pytest.mark.parametrize("split", [[], ["--split"]])
@pytest.mark.parametrize("task", ["cnc-1", "cnc-2"])
def test_a_submission_scores(cli, sample, tmp_path, task, split):
    assert cli("submit", task, sample, "-o", tmp_path / "run.zip", "--config", "causal-rules", *split).status == 0
    assert 0.8 < json.loads(cli("score", task, sample, tmp_path / "run.zip", "--json").out)["f1"] < 1


def test_a_config_with_no_causal_layer_is_refused(cli, sample, tmp_path):
    outcome = cli("submit", "cnc-1", sample, "-o", tmp_path / "run.zip", "--config", "syntax")
    assert (outcome.status, "finds no causal relations" in outcome.err) == (2, True)
    assert not (tmp_path / "run.zip").exists()


def test_a_submission_replaces_a_users_file_only_on_request(cli, sample, tmp_path):
    (tmp_path / "run.zip").write_text("mine")
    command = "submit", "cnc-1", sample, "-o", tmp_path / "run.zip", "--config", "causal-rules"
    assert (cli(*command).status, (tmp_path / "run.zip").read_text()) == (2, "mine")
    assert cli(*command, "--overwrite").status == 0


def test_annotated_documents_score_and_export(cli, sample, tmp_path):
    out = tmp_path / "out"
    assert cli("run", "causal-rules", sample, "-o", out).status == 0
    alone, paired = (json.loads(cli("score", "causal", *paths, "--json").out) for paths in ([out], [sample, out]))
    assert alone == paired
    assert min(alone["mcc"], alone["spans"]["f1"]) > 0.7
    assert cli("relations", out, "-o", tmp_path / "graph.graphml").status == 0
    graph = nx.read_graphml(tmp_path / "graph.graphml", force_multigraph=True)
    assert "night bus never came" not in graph, "the rules miss this relation, and gold must not stand in"
    [edge] = graph["heater"]["warehouse fire"].values()
    assert (edge["label"], edge["sense"]) == ("NEG", "cause")


def test_the_table_and_the_graph_carry_polarity_and_keep_to_a_sense(cli, tmp_path):
    (tmp_path / "note.txt").write_text("The vaccine reduced mortality. We drove to town in order to buy flour.")
    for name, senses in (("all.csv", []), ("causes.graphml", ["--sense", "Cause"])):
        assert cli("relations", tmp_path / "note.txt", "--config", "causal", "-o", tmp_path / name, *senses).status == 0
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as stream:
        rows = [(row["sense"], row["polarity"]) for row in csv.DictReader(stream)]
    assert rows == [("cause", "inhibits"), ("purpose", "promotes")]
    edges = nx.read_graphml(tmp_path / "causes.graphml").edges(data="polarity")
    assert list(edges) == [("vaccine", "mortality", "inhibits")]


def test_the_terminal_shows_polarity_and_a_cause_in_the_sentence_before(cli):
    shown = cli("run", "causal-rules", "--text", "Shade slows growth. The dam broke. As a result, it flooded.").out
    assert 'cause, NONE: "Shade" inhibits "growth"' in shown
    assert shown.count('"The dam broke" -> "it flooded"') == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("submit cnc-1 rows.csv -o rows.csv --config causal-rules", "would overwrite the input"),
        ("submit cnc-1 rows.csv -o . --config causal-rules", "is a folder"),
        ("score cnc-1 rows.csv run.json", "no gold to score against"),
        ("score cnc-2 rows.csv run.json", "'causal_text_w_pairs' is missing"),
        ("relations rows.csv -o rows.csv", "would overwrite the input"),
        ("relations rows.csv -o out.csv --sense causes", "Did you mean 'cause'"),
        ("relations rows.csv -o graph.png", "Valid choices: .csv, .graphml"),
    ],
)
def test_mistakes_get_a_message(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rows.csv").write_text("index,text\n0,It rained\n")
    outcome = cli(*arguments.split())
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err
    assert (tmp_path / "rows.csv").read_text() == "index,text\n0,It rained\n"
