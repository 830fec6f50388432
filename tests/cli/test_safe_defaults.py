"""Every command keeps a user's files, and none shows or counts what it should not."""

import json
import shutil
import sys

import pytest

from scopegate.pipeline import Document
from scopegate.pipeline.corpus import find_sources, named_format

ESCAPES = "It did not \x1b]0;title\x07rain\x1b[2J."


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    document = Document("It did not rain.", "a")
    for name, label in (("Key", "NEG"), ("Second", "MOD"), ("Third", "NEG")):
        document.annset(name).add("Event", 11, 15, {"label": label})
    (tmp_path / "gold.jsonl").write_bytes(named_format("bdoc", writing=True).render(document))
    (tmp_path / "words.xml").write_text('<list phenomenon="negation"><entry>not</entry></list>')
    (tmp_path / "my.xml").write_text(
        '<pipeline><include config="syntax"/><resource type="gazetteer"><list>words.xml</list></resource>'
        '<resource type="scope-detector"/><resource type="event-labeller"/></pipeline>'
    )


@pytest.mark.parametrize(
    "command",
    [
        "agree gold.jsonl -o merged.jsonl",
        "agree gold.jsonl -o merged.csv",
        "agree gold.jsonl --disagreements open.csv",
        "report events gold.jsonl -o report.html",
        "report events gold.jsonl -o errors.csv",
        "submit events gold.jsonl --config my.xml -o run.txt",
    ],
)
def test_a_command_can_be_repeated_until_its_output_is_changed(cli, tmp_path, command):
    arguments = command.split()
    output = tmp_path / arguments[-1]
    assert [cli(*arguments).status for _ in range(2)] == [0, 0]
    output.write_text("corrected")
    refused = cli(*arguments)
    assert (refused.status, "--overwrite" in refused.err, output.read_text()) == (2, True, "corrected")
    assert (cli(*arguments, "--overwrite").status, output.read_bytes() != b"corrected") == (0, True)


@pytest.mark.parametrize("name", ["gold.jsonl", "my.xml", "words.xml"])
def test_not_even_overwrite_replaces_a_document_a_config_or_its_list(cli, tmp_path, name):
    before = (tmp_path / name).read_bytes()
    refused = cli("submit", "events", "gold.jsonl", "--config", "my.xml", "-o", name, "--overwrite")
    assert (refused.status, "would overwrite the input" in refused.err) == (2, True)
    assert (tmp_path / name).read_bytes() == before


def test_a_run_never_replaces_its_own_config(cli, tmp_path):
    (tmp_path / "my.txt").write_text("It did not rain.")
    assert cli("run", "my.xml", "my.txt", "-o", ".", "--to", "gatexml", "--overwrite").status == 2
    assert (tmp_path / "my.xml").read_text().startswith("<pipeline>")


def test_a_score_counts_each_document_once_and_a_report_may_lie_among_the_results(cli):
    for to in ("bdoc", "gatexml"):
        cli("run", "my.xml", "gold.jsonl", "-o", "out", "--to", to)
    assert [cli("report", "events", "out", "-o", "out/report.html").status for _ in range(2)] == [0, 0]
    assert list(json.loads(cli("score", "events", "out", "--json").out)["documents"]) == ["a"]


@pytest.mark.parametrize("to", ["csv", "conllu", "text"])
def test_a_terminal_gets_no_escape_sequence_and_a_pipe_gets_the_text(cli, monkeypatch, to):
    command = ("run", "my.xml", "--text", ESCAPES, "--to", to)
    assert to != "text" or cli(*command).out == ESCAPES
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = cli(*command).out
    assert ("rain" in shown, "\x1b" in shown, "\x07" in shown) == (True, False, False)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.bdocym", "text: It did not rain.\n", ".bdocym"),
        ("a.YAML", "text: It did not rain.\n", ".yaml"),
        ("a.eml", "Subject: Rain\n\nIt did not.", "mail"),
        ("a.data", '<?xml version="1.0"?><a>It did not rain.</a>', "--from xml"),
        ("a", '{"text": "It did not rain."}', "--from jsonl"),
    ],
)
def test_a_structured_file_that_no_format_reads_is_refused_by_name(cli, tmp_path, name, content, cause):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / name).write_text(content)
    refused = cli("convert", "in", "-o", "out", "--to", "bdoc")
    assert (refused.status, name in refused.err, cause in refused.err) == (2, True, True)
    shutil.copy("gold.jsonl", "in")
    assert cli("convert", "in", "-o", "out", "--to", "bdoc").status == 1
    assert cli("convert", f"in/{name}", "-o", "prose", "--to", "bdoc", "--from", "text").status == 0


def test_a_table_of_concepts_leaves_the_documents_of_the_same_config_current(cli, tmp_path):
    (tmp_path / "terms.txt").write_text("rain\n")
    for more in ([], ["--to", "csv", "--type", "Concept"]):
        cli("run", "clinical", "gold.jsonl", "--terms", "terms.txt", "-o", "out", *more)
    assert [source.path.name for source in find_sources("out")] == ["gold.jsonl"]
