import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest


def test_a_text_is_shown_with_its_labels_and_their_reasons(cli):
    lines = cli("run", "default", "--explain", "--text", "The bell rang, but nobody came.").out.splitlines()
    assert lines[:3] == [
        "The bell [rang NONE], but nobody [came NEG].",
        "  rang: NONE (no trigger reaches it)",
        "  came: NEG",
    ]
    assert '"nobody"' in lines[3]
    assert "nsubj" in lines[3]


def test_the_syntax_config_shows_the_parse(cli):
    assert "1 Dogs dog NOUN NNS 2 nsubj" in " ".join(cli("run", "syntax", "--text", "Dogs bark.").out.split())


def test_causal_relations_are_shown(cli):
    shown = cli("run", "causal-rules", "--text", "The match ended because it rained.").out
    assert 'cause, NONE: "it rained" -> "The match ended" (signal "because")' in shown


def test_text_cannot_command_the_terminal(cli):
    shown = cli("run", "default", "--explain", "--text", "It \x1b[2Jdid not [red]stop[/red] for a :pizza:.").out
    assert "\x1b" not in shown
    assert "🍕" not in shown
    assert "[/red]" in shown


def test_a_format_goes_to_standard_output(cli):
    assert json.loads(cli("run", "default", "--text", "It snowed.", "--to", "bdoc").out)["text"] == "It snowed."


def test_profile_names_each_resource(cli):
    assert "\nparser " in cli("run", "default", "--text", "It snowed.", "--profile").err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "defualt", "--text", "x"], "Did you mean 'default'"),
        (["run", "default"], "either INPUT"),
        (["run", "default", "no/such/place"], "no such file"),
        (["run", "default", "--text", "x", "--to", "xml"], "cannot be written. Valid choices: bdoc"),
        (["run", "default", "--text", "x", "--to", "excel"], "Valid choices: bdoc, bdoc-gz, bdoc-utf16, brat"),
        (["run", "default", "It did not rain."], "put --text before them"),
        (["run", "default", "--text", "x", "--resume"], "add -o"),
        (["check", "default", "--set", "parser.thread=1"], "Did you mean 'threads'"),
    ],
)
def test_a_bad_call_exits_with_2(cli, arguments, message):
    outcome = cli(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_the_version_is_shown(cli):
    assert cli("--version") == (0, f"scopegate {version('scopegate')}\n", "")


def test_list_and_check(cli):
    listed = cli("list").out
    assert "BROKEN" not in listed
    assert all(f"\n  {name} " in listed for name in ("clac-narrow", "annotation-set-transfer", "gatexml"))
    assert "strategy = " in cli("list", "resources").out
    assert "strategy = greedy" in cli("check", "clac-greedy").out


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--help"], {"numpy", "pydantic", "lxml", "rich"}), (["run", "causal", "--text", "No."], {"torch", "pandas"})],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "scopegate.cli", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not unwanted & {line.rpartition("|")[2].strip() for line in imports.splitlines()}


def test_a_missing_file_whose_name_starts_with_a_tilde(cli):
    assert "unknown config '~old.xml'" in cli("check", "~old.xml").err
    assert "there is no file" in cli("check", "default", "--set", "factuality.lexicon+=~old.xml").err


def test_a_terminal_that_lacks_a_character(tmp_path):
    (tmp_path / "c.xml").write_text('<pipeline name="café"><include config="syntax"/></pipeline>', encoding="utf-8")
    command = [sys.executable, "-m", "scopegate.cli", "check", tmp_path / "c.xml"]
    assert rb"caf\xe9" in subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "ascii"})


RULES = """
from scopegate.pipeline import Resource
from scopegate.pipeline.tracing import count_firing, explain, timed


class Doses(Resource):
    always_runs = True

    def rule_names(self):
        return ["Dose", "Route"]

    def warnings(self):
        return ["doses.rules:2: Route looks odd"]

    def process(self, documents):
        for document in documents:
            with timed("first phase"):
                document.annotations.add("Lookup", 5, 7)
                explain(document.annotations.add("Dose", 3, 7, {"unit": "mg"}), "Dose", "doses.rules:1", {"n": (3, 4)})
                document.annset("Found").add("Drug", 8, 16, {"label": "NEG", "triggers": [9]})
                count_firing("Dose")
"""


@pytest.fixture
def doses(tmp_path, monkeypatch):
    (tmp_path / "dose_rules.py").write_text(RULES)
    (tmp_path / "doses.xml").write_text('<pipeline><resource type="dose_rules:Doses" id="doses"/></pipeline>')
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path / "doses.xml"


def test_a_users_own_types_are_shown_with_the_rule_that_made_them(cli, doses):
    assert cli("run", doses, "--text", "No 5 mg ramipril", "--explain").out.splitlines()[1:] == [
        '  Dose "5 mg" unit=mg',
        "    made by rule Dose (doses.rules:1)",
        '      n = "5"',
        '  Found::Drug "ramipril" NEG',
        "Not shown: 1 Lookup. Add --type Lookup to see them",
    ]
    assert cli("run", doses, "--text", "No 5 mg ramipril", "--type", "lookup").out.splitlines()[1:] == ['  Lookup "mg"']


def test_check_shows_warnings(cli, doses):
    outcome = cli("check", doses)
    assert (outcome.status, outcome.err) == (0, "warning: doses.rules:2: Route looks odd\n")


def test_workers_report_phases_and_unused_rules(cli, doses, tmp_path):
    (tmp_path / "notes.csv").write_text("text\nNo 5 mg ramipril\nNo 2 mg ramipril\n")
    flags = ["--workers", "2", "--profile", "--unused-rules"]
    reported = cli("run", doses, tmp_path / "notes.csv", "-o", tmp_path / "out", *flags).err
    assert "\n  first phase " in reported
    assert reported.endswith("1 of 2 rules never fired in 2 documents:\n  doses: Route\n")


def test_fresh_discards_an_edit(cli, tmp_path):
    stored = cli("run", "default", "--text", "It may snow.", "--to", "bdoc").out
    (tmp_path / "edited.bdocjs").write_text(stored.replace('"label":"MOD"', '"label":"NEG"'))
    assert "snow: NEG (added or changed by hand" in cli("run", "default", tmp_path / "edited.bdocjs", "--explain").out
    assert "[snow MOD]" in cli("run", "default", tmp_path / "edited.bdocjs", "--fresh").out
