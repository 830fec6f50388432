import json
import os
import subprocess
import sys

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
        (["run", "default", "--text", "x", "--resume"], "add -o"),
        (["check", "default", "--set", "parser.thread=1"], "Did you mean 'threads'"),
    ],
)
def test_a_bad_call_exits_with_2(cli, arguments, message):
    outcome = cli(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_list_and_check(cli):
    listed = cli("list").out
    assert "BROKEN" not in listed
    assert all(f"\n  {name} " in listed for name in ("clac-narrow", "tokeniser", "gatexml"))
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
