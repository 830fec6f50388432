"""The tasks on documents of any format: `events`, `concepts` and `spans`."""

import logging
import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from scopegate.cli.options import AsJson, ConfigName, Encoding, InputFormat, Settings, Sheet, TextColumn
from scopegate.cli.output import names_given, print_json
from scopegate.corpora.datasets.event_run import is_run_file, read_run, write_run
from scopegate.pipeline import Document, ReadOptions, read_documents
from scopegate.pipeline.tasks import SharedTask, TaskInputs
from scopegate.scorer.failures import failed_documents
from scopegate.scorer.layout import csv_table
from scopegate.scorer.metrics import concepts, events, spans
from scopegate.scorer.pairing import distinctly_named
from scopegate.scorer.tasks.concepts import ConceptsTask
from scopegate.scorer.tasks.events import EventsTask
from scopegate.scorer.tasks.spans import SpansTask

log = logging.getLogger(__name__)


class SpanMatch(StrEnum):
    EXACT = "exact"
    OVERLAP = "overlap"


Gold = Annotated[Path, typer.Argument(metavar="GOLD", help="A file or folder of documents with gold annotations.")]
System = Annotated[Path | None, typer.Argument(metavar="SYSTEM", help="Annotated documents. Default: those of GOLD.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print a CSV table, by document and label.")]
Match = Annotated[
    SpanMatch, typer.Option(case_sensitive=False, help="Whether two annotations need the same span to be paired.")
]
Types = Annotated[
    list[str] | None,
    typer.Option(
        "--type",
        metavar="TYPE",
        help="A type to compare; repeat for more. Default: Concept; for spans, all in the gold.",
    ),
]
Features = Annotated[
    list[str] | None,
    typer.Option("--feature", metavar="NAME", help="A feature that must agree; repeat for more, or '*' for all."),
]
GoldSet = Annotated[str, typer.Option(metavar="NAME", help="The annotation set that holds the gold spans.")]
SystemSet = Annotated[
    str, typer.Option(metavar="NAME", help="The set that holds the system's spans, if not the default.")
]


def _system(path: Path, reading: ReadOptions) -> Iterator[Document]:
    return read_documents(path, ReadOptions(encoding=reading.encoding))


def _print(scores: events.EventScores | spans.SpanScores, as_json: bool, as_csv: bool, *inputs: Path | None) -> None:
    if as_json and as_csv:
        raise typer.BadParameter("choose one of --json and --csv")
    if not as_json and not as_csv:
        scores.coverage.failed_documents = failed_documents(*inputs)
        print(scores.as_text())
        return
    for note in scores.notes():
        log.warning("%s", note)
    scores.coverage.failed_documents = failed_documents(*inputs)
    if as_json:
        print_json(scores.as_dict())
    else:
        sys.stdout.write(csv_table(scores.table()))


def event_system(gold: Path, system: Path, reading: ReadOptions) -> Iterator[Document]:
    """The system's documents, from annotated files or from a run file."""
    if is_run_file(system):
        return read_run(system, distinctly_named(read_documents(gold, reading)), reading.encoding)
    return _system(system, reading)


def score_events(
    gold: Gold,
    system: Annotated[
        Path | None,
        typer.Argument(metavar="SYSTEM", help="Annotated documents or a run file. Default: GOLD's default set."),
    ] = None,
    match: Match = SpanMatch.EXACT,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
) -> None:
    """Event labels: micro and macro F1, by document and by label."""
    reading = ReadOptions(input_format, encoding, text_column, sheet=sheet)
    found = event_system(gold, system, reading) if system else None
    scores = events.score_events(read_documents(gold, reading), found, overlap=match == SpanMatch.OVERLAP)
    _print(scores, as_json, as_csv, gold, system)


def submit_events(
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT", help="Documents with their events marked.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The run file to write.")],
    config: ConfigName = "default",
    settings: Settings = None,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
) -> None:
    """A run file: each marked event's document, id and label."""
    from scopegate.pipeline import Pipeline

    pipeline = Pipeline.load(config, settings or ())
    documents = read_documents(inputs, ReadOptions(input_format, encoding, text_column, sheet=sheet))
    written = write_run(distinctly_named(pipeline.pipe(documents)), output)
    log.info("%s", f"Wrote the labels of {written} events to {output}")


def _open_events(gold: Path, reading: ReadOptions) -> TaskInputs:
    return TaskInputs(
        EventsTask(), lambda: read_documents(gold, reading), lambda path: event_system(gold, path, reading)
    )


def score_concepts(
    gold: Gold,
    system: System = None,
    types: Types = None,
    features: Features = None,
    match: Match = SpanMatch.EXACT,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
) -> None:
    """Concepts' label, negated, temporality and experiencer."""
    inputs = _open_concepts(gold, ReadOptions(input_format, encoding, text_column, sheet=sheet), types, features)
    found = inputs.system(system) if system else None
    scores = concepts.score_concepts(inputs.gold(), found, inputs.task.rules, overlap=match == SpanMatch.OVERLAP)
    _print(scores, as_json, as_csv, gold, system)


def _open_concepts(gold: Path, reading: ReadOptions, types: Types = None, features: Features = None) -> TaskInputs:
    rules = concepts.ConceptRules(names_given(types), names_given(features)).checked(read_documents(gold, reading))
    return TaskInputs(ConceptsTask(rules), lambda: read_documents(gold, reading), lambda path: _system(path, reading))


def span_rules(
    gold: Iterable[Document], types: list[str] | None, features: list[str] | None, gold_set: str, system_set: str
) -> spans.SpanRules:
    return spans.SpanRules(names_given(types), names_given(features), gold_set, system_set).checked(gold)


def score_spans(
    gold: Gold,
    system: System = None,
    types: Types = None,
    features: Features = None,
    gold_set: GoldSet = "Key",
    system_set: SystemSet = "",
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    input_format: InputFormat = None,
    encoding: Encoding = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
) -> None:
    """Annotations of any type: strict, lenient and average F1."""
    inputs = _open_spans(
        gold, ReadOptions(input_format, encoding, text_column, sheet=sheet), types, features, gold_set, system_set
    )
    scores = spans.score_spans(inputs.gold(), inputs.system(system) if system else None, inputs.task.rules)
    if not any(one.correct or one.partial or one.spurious for one in scores.types.values()):
        advice = "see --system-set, and for terms --set terms.annotation-type=TYPE"
        log.warning("%s", f"'{system or gold}' has none of the gold's types in the set '{system_set}'; {advice}")
    _print(scores, as_json, as_csv, gold, system)


def _open_spans(
    gold: Path,
    reading: ReadOptions,
    types: Types = None,
    features: Features = None,
    gold_set: GoldSet = "Key",
    system_set: SystemSet = "",
) -> TaskInputs:
    task = SpansTask(span_rules(read_documents(gold, reading), types, features, gold_set, system_set))
    return TaskInputs(task, lambda: read_documents(gold, reading), lambda path: _system(path, reading))


EVENTS = SharedTask(score=score_events, submit=submit_events, open=_open_events)
CONCEPTS = SharedTask(score=score_concepts, open=_open_concepts)
SPANS = SharedTask(score=score_spans, open=_open_spans)
