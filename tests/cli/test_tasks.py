"""A task from another package takes part in `score`, `submit`, `report` and `compare`."""

import json
import subprocess
import sys

import pytest

from scopegate.pipeline.registry import TASKS

MODULE = '''
from pathlib import Path
from typing import Annotated

import typer

from scopegate.pipeline import Document
from scopegate.pipeline.tasks import SharedTask, TaskInputs
from scopegate.scorer.metrics.spans import SpanRules
from scopegate.scorer.tasks.spans import SpansTask


def read(path, set_name, shortest):
    document = Document(path.read_text().lower(), "words")
    at = 0
    for word in path.read_text().split(" "):
        if word.isupper() and len(word) >= shortest:
            document.annset(set_name).add("Shout", at, at + len(word))
        at += len(word) + 1
    return [document]


def open_shouts(gold, reading, shortest: int = 1, gold_set: Annotated[Path, typer.Option()] = Path("Key")):
    task = SpansTask(SpanRules(("Shout",), gold_set=gold_set.name))
    return TaskInputs(task, lambda: read(gold, gold_set.name, shortest), lambda path: read(path, "", shortest))


def score(gold: Path, system: Path, digits: int = 2):
    """How much was shouted."""
    print(round(len(read(system, "", 1)[0].annotations) / len(read(gold, "", 1)[0].annotations), digits))


def submit(source: Path, output: Annotated[Path, typer.Option("-o")], word: str = "no"):
    output.write_text(source.read_text().lower().replace(word, word.upper()))


def unusable(document: "Undefined"):
    pass


SHOUTS = SharedTask(score=score, submit=submit, open=open_shouts)
UNUSABLE = SharedTask(score=unusable)
'''
ENTRY_POINTS = """[scopegate.tasks]
shouts = shouting:SHOUTS
absent = no_such_module:TASK
function = shouting:score
unusable = shouting:UNUSABLE
"""


@pytest.fixture
def installed(tmp_path, monkeypatch):
    (tmp_path / "shouting.py").write_text(MODULE)
    (tmp_path / "shouting-1.dist-info").mkdir()
    (tmp_path / "shouting-1.dist-info/METADATA").write_text("Name: shouting\nVersion: 1\n")
    (tmp_path / "shouting-1.dist-info/entry_points.txt").write_text(ENTRY_POINTS)
    (tmp_path / "gold.txt").write_text("NO we said STOP and GO")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    vars(TASKS).pop("_entries", None)
    yield
    vars(TASKS).pop("_entries", None)
    sys.modules.pop("shouting", None)


@pytest.mark.usefixtures("installed")
def test_a_plugins_task_with_its_own_options_and_submission(cli, tmp_path):
    assert cli("submit", "shouts", "gold.txt", "-o", "run.txt", "--word", "stop").status == 0
    assert (tmp_path / "run.txt").read_text() == "no we said STOP and go"
    assert cli("score", "shouts", "gold.txt", "run.txt", "--digits", 3).out == "0.333\n"
    assert "Errors: 2." in cli("report", "shouts", "gold.txt", "run.txt", "-o", "report.html").out
    assert "Errors: 0." in cli("report", "--shortest", 3, "Shouts", "gold.txt", "run.txt", "--gold-set", "a/b").out
    compared = cli("compare", "shouts", "gold.txt", "run.txt", "gold.txt", "--shortest", 2, "--json", "--samples", 100)
    assert json.loads(compared.out)["measures"]["f1"]["difference"] == 0.5


@pytest.mark.usefixtures("installed")
def test_help_lists_it_although_other_plugins_are_broken(cli):
    outcome = cli("score", "--help")
    assert "shouts How much was shouted." in " ".join(outcome.out.split())
    assert "the task 'absent' cannot be imported" in outcome.err
    assert "--shortest" in cli("report", "--help").out


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("submit shouts gold.txt -o gold.txt", "would overwrite the input"),
        ("submit spans gold.txt -o run.txt", "Valid choices: cnc-1, cnc-2, events, shouts, starsem"),
        ("score shout gold.txt", "Did you mean 'shouts'?"),
        ("report events gold.txt --shortest 2", "belong to the task 'shouts'"),
        ("score absent gold.txt", "cannot be imported"),
        ("score function gold.txt", "is not a scopegate.pipeline.tasks.SharedTask"),
        ("score unusable gold.txt", "has a parameter that cannot be an option"),
    ],
)
def test_a_bad_call(cli, tmp_path, command, message):
    outcome = cli(*command.split())
    assert outcome.status == 2
    assert message in outcome.err
    assert (tmp_path / "gold.txt").read_text() == "NO we said STOP and GO"


@pytest.mark.parametrize("arguments", [["--help"], ["run", "--help"]])
def test_other_commands_load_no_task(arguments):
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import scopegate.cli.main as m; m.main()"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program, *arguments], text=True).split()
    assert "scopegate.cli.tasks" in loaded
    assert not [name for name in loaded if name.startswith(("scopegate.cli.tasks.", "scopegate.scorer"))]
