"""A score over a run's output says what that run did not write."""

import json

import pytest

from scopegate.corpora.formats.gate.bdoc import Bdoc


@pytest.fixture
def out(cli, saved, labelled, tmp_path):
    folder = saved("in", labelled("NEG", "NEG"))
    (folder / "many.jsonl").write_bytes(Bdoc().render(labelled("MOD", "MOD", "row")) + b"{broken\n")
    assert cli("convert", folder, "-o", tmp_path / "runs/out", "--to", "bdoc").status == 1
    return tmp_path / "runs/out"


@pytest.mark.parametrize(
    "command", ["score events {}", "score spans {}", "report events {}", "compare events {0} {0} {0} --samples 100"]
)
def test_every_command_names_the_failed_document(cli, out, command):
    outcome = cli(*command.format(out).split())
    assert "failed on 1 document" in outcome.err
    assert "failures.csv" in outcome.err
    assert "Documents that the run failed on, and did not write: 1 (many#2)" in outcome.out


@pytest.mark.parametrize(("part", "failed"), [("..", ["many#2"]), ("many.jsonl", ["many#2"]), ("0.bdocjs", None)])
def test_a_folder_above_the_output_or_one_file_of_it(cli, out, part, failed):
    assert json.loads(cli("score", "events", out / part, "--json").out).get("failed_documents") == failed


def test_a_run_that_was_stopped(cli, out):
    (out / "_scopegate/manifest.json").write_text('{"status": "stopped"}')
    assert "has not finished" in cli("score", "events", out, "--csv").err
