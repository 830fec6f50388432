import json

import pytest

GOLD = '<text>We <event id="e1" label="NEG">ran</event> and <event id="e2" label="MOD">hid</event>.</text>'


@pytest.fixture
def score(cli, tmp_path):
    (tmp_path / "story.xml").write_text(GOLD)

    def run(content, encoding="utf-8"):
        (tmp_path / "run.tsv").write_bytes(content.encode(encoding))
        return cli("score", "events", tmp_path / "story.xml", tmp_path / "run.tsv", "--json")

    return run


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("story\te1\tNEG\nstory\te2\tNONE\n", "utf-8"),
        ("story\te2\tnone \t\r\n\t\t\r\nstory\t e1\tNeg", "utf-16"),
        ("story e1 NEG\nstory\te2\tNONE\n", "utf-8"),
        ("Run 3\nstory  e1  neg\nstory e2 NONE\n", "utf-8"),
        ("story\te1\tNEG\ndocument\tevent\tlabel\nstory\te2\tNONE\n", "utf-8"),
        ("Run 3\n;;\nstory;e1;NEG\nstory;e2;NONE\n", "utf-8-sig"),
        ("My run\n\nLabel,Document,Event ID\nNEG,story,e1\nNONE,story,e2\n", "utf-8"),
    ],
)
def test_a_run_file_as_it_may_be_saved(score, content, encoding):
    confusion = json.loads(score(content, encoding).out)["confusion"]
    assert (confusion["NEG"]["NEG"], confusion["MOD"]["NONE"]) == (1, 1)


def test_a_line_that_is_taken_for_a_title_is_named(score):
    assert "run.tsv:1: taken for a title, and not scored: story e1 NGE" in score("story e1 NGE\nstory\te2\tMOD\n").err


def test_missing_events_and_unknown_documents_are_reported(score):
    scores = json.loads(score("story\te1\tNEG\nother\te1\tNEG\n").out)
    assert (scores["accuracy"], scores["missing_events"], scores["extra_documents"]) == (0.5, 1, ["other"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("story\te1\tNEGATED\n", "run.tsv:1: unknown label 'NEGATED'"),
        ("story\te1\tNEG\nstory\te3\tNEG\n", "run.tsv:2: the gold document 'story' has no event 'e3'"),
        ("story\te1\tNEG\nstory\te1\tMOD\n", "run.tsv:2: the event 'e1' of 'story' already has a label, on line 1"),
        ("story\tNEG\n", "run.tsv:1: a run file has three"),
        ("other\te1\tNEG\n", "the gold's documents start with 'story'"),
        ("\n", "has no events"),
    ],
)
def test_a_faulty_run_file_is_refused(score, content, message):
    outcome = score(content)
    assert outcome.status == 2
    assert message in outcome.err


def test_what_submit_writes_can_be_scored(cli, tmp_path):
    gold, run = tmp_path / "=story.xml", tmp_path / "run.tsv"
    gold.write_text('<text>We did not <event id="e1" label="NEG">run</event>.</text>')
    assert cli("submit", "events", gold, "-o", run, "--config", "clac-narrow").status == 0
    assert run.read_text() == "'=story\te1\tNEG\n"
    assert json.loads(cli("score", "events", gold, run, "--json").out)["accuracy"] == 1
    assert "gave no label" in cli("submit", "events", gold, "-o", run, "--config", "syntax").err
    assert cli("submit", "events", gold, "-o", gold).status == 2
