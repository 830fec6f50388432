"""The task `classes`: one class for each document or row."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli import options
from scopegate.cli.learning import Column
from scopegate.cli.output import print_json
from scopegate.pipeline import ReadOptions, read_documents
from scopegate.pipeline.tasks import SharedTask, TaskInputs
from scopegate.scorer.failures import failed_documents
from scopegate.scorer.layout import csv_table
from scopegate.scorer.tasks.classes import ClassesTask, score_classes

log = logging.getLogger(__name__)


def score(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A table or documents, with a class for each.")],
    system: Annotated[
        Path | None, typer.Argument(metavar="SYSTEM", help="The results of a model. Default: those in GOLD.")
    ] = None,
    column: Column = None,
    as_json: options.AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a CSV table, by class.")] = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
    name_column: options.NameColumn = None,
    sheet: options.Sheet = None,
) -> None:
    """The class of each document: accuracy, and F1 by class."""
    if as_json and as_csv:
        raise typer.BadParameter("choose one of --json and --csv")
    inputs = _open(gold, ReadOptions(input_format, encoding, text_column, name_column, sheet=sheet), column)
    scores = score_classes(inputs.task, inputs.gold(), inputs.system(system) if system else None)
    if not any(said for _, said in scores.confusion):
        log.warning("the system gives no classes at all; give the output of `scopegate run`, alone or after the gold")
    for note in scores.notes() if as_json or as_csv else ():
        log.warning("%s", note)
    scores.coverage.failed_documents = failed_documents(gold, system)
    if as_json:
        print_json(scores.as_dict())
    else:
        sys.stdout.write(csv_table(scores.table()) if as_csv else scores.as_text() + "\n")


def _open(gold: Path, reading: ReadOptions, column: Column = None) -> TaskInputs:
    task = ClassesTask(read_documents(gold, reading), column)
    return TaskInputs(task, lambda: read_documents(gold, reading), read_documents)


CLASSES = SharedTask(score=score, open=_open)
