"""`score events`, `score spans` and `submit events`."""

import logging
import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scopegate.cli import options
from scopegate.cli.groups import score, submit

if TYPE_CHECKING:
    import pandas as pd

    from scopegate.pipeline import Document, ReadOptions
    from scopegate.scorer.metrics.events import EventScores
    from scopegate.scorer.metrics.spans import SpanRules, SpanScores

log = logging.getLogger(__name__)

Gold = Annotated[Path, typer.Argument(metavar="GOLD", help="A file or folder of documents with gold annotations.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print a CSV table, by document and label.")]
Types = Annotated[
    list[str] | None,
    typer.Option("--type", metavar="TYPE", help="A span type to compare; repeat for more. Default: all in the gold."),
]
Features = Annotated[
    list[str] | None,
    typer.Option("--feature", metavar="NAME", help="A span feature that must agree; repeat for more, or '*' for all."),
]
GoldSet = Annotated[str, typer.Option(metavar="NAME", help="The annotation set that holds the gold spans.")]
SystemSet = Annotated[
    str, typer.Option(metavar="NAME", help="The set that holds the system's spans, if not the default.")
]


class SpanMatch(StrEnum):
    EXACT = "exact"
    OVERLAP = "overlap"


def names_given(values: Iterable[str] | None) -> tuple[str, ...]:
    """The values of an option that may be repeated, or list several with commas."""
    return tuple(name.strip() for value in values or () for name in value.split(",") if name.strip())


def refuse_to_overwrite(output: Path, inputs: Iterable[Path], *, folder: bool = False) -> None:
    from scopegate.pipeline import InputError

    if output.is_dir() and not folder:
        raise InputError("this is a folder; name a file to write", output)
    for given in inputs:
        if given.resolve() == output.resolve():
            raise InputError("this is one of the inputs; write somewhere else", output)
        if output.exists() and given.resolve() in output.resolve().parents:
            raise InputError(f"this file is a part of the input '{given}'; write somewhere else", output)


def event_system(gold: Path, system: Path, reading: "ReadOptions") -> Iterator["Document"]:
    """The system's documents, from annotated files or from a run file."""
    from scopegate.corpora.datasets.event_run import is_run_file, read_run
    from scopegate.pipeline import ReadOptions, read_documents
    from scopegate.scorer.pairing import distinctly_named

    if is_run_file(system):
        return read_run(system, distinctly_named(read_documents(gold, reading)), reading.encoding)
    return read_documents(system, ReadOptions(encoding=reading.encoding))


def span_rules(
    gold: Iterable["Document"], types: list[str] | None, features: list[str] | None, gold_set: str, system_set: str
) -> "SpanRules":
    from scopegate.scorer.metrics.spans import SpanRules

    return SpanRules(names_given(types), names_given(features), gold_set, system_set).checked(gold)


def write_csv(table: "pd.DataFrame", path: Path) -> None:
    """With a byte order mark, without which Excel does not take the file for UTF-8."""
    from scopegate.pipeline.io.files import atomic_write
    from scopegate.scorer.layout import csv_table

    with atomic_write(path) as stream:
        stream.write(csv_table(table).encode("utf-8-sig", "replace"))


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, indent=2, allow_nan=False))


def _print(scores: "EventScores | SpanScores", as_json: bool, as_csv: bool) -> None:
    from scopegate.scorer.layout import csv_table

    if as_json and as_csv:
        raise typer.BadParameter("choose one of --json and --csv")
    if as_json:
        print_json(scores.as_dict())
    elif as_csv:
        sys.stdout.write(csv_table(scores.table()))
    else:
        print(scores.as_text())
        return
    for note in scores.coverage.notes():
        log.warning("%s", note)


@score.command("events")
def score_events(
    gold: Gold,
    system: Annotated[
        Path | None,
        typer.Argument(metavar="[SYSTEM]", help="Annotated documents or a run file. Default: GOLD's default set."),
    ] = None,
    match: Annotated[
        SpanMatch, typer.Option(case_sensitive=False, help="Whether two events need the same span to be paired.")
    ] = SpanMatch.EXACT,
    as_json: options.AsJson = False,
    as_csv: AsCsv = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
) -> None:
    """Score event labels: micro, macro, harmonic macro and weighted F1, by document and by label."""
    from scopegate.pipeline import ReadOptions, read_documents
    from scopegate.scorer.metrics import events

    reading = ReadOptions(input_format, encoding)
    found = event_system(gold, system, reading) if system else None
    scores = events.score_events(read_documents(gold, reading), found, overlap=match == SpanMatch.OVERLAP)
    if not any(label for _, label in scores.confusion):
        log.warning("%s", f"'{system or gold}' has no system events; score the output of `scopegate run`")
    _print(scores, as_json, as_csv)


@score.command("spans")
def score_spans(
    gold: Gold,
    system: Annotated[
        Path | None, typer.Argument(metavar="[SYSTEM]", help="Annotated documents. Default: those of GOLD.")
    ] = None,
    types: Types = None,
    features: Features = None,
    gold_set: GoldSet = "Key",
    system_set: SystemSet = "",
    as_json: options.AsJson = False,
    as_csv: AsCsv = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
) -> None:
    """Score annotations of any type: strict, lenient and average F1, by document and by type."""
    from scopegate.pipeline import ReadOptions, read_documents
    from scopegate.scorer.metrics import spans

    reading = ReadOptions(input_format, encoding)
    rules = span_rules(read_documents(gold, reading), types, features, gold_set, system_set)
    found = read_documents(system, ReadOptions(encoding=encoding)) if system else None
    scores = spans.score_spans(read_documents(gold, reading), found, rules)
    if not any(one.correct or one.partial or one.spurious for one in scores.types.values()):
        log.warning("%s", f"'{system or gold}' has none of these types in the set '{system_set}'; see --system-set")
    _print(scores, as_json, as_csv)


@submit.command("events")
def submit_events(
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT...", help="Documents with their events marked.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The run file to write.")],
    config: options.ConfigName = "default",
    settings: options.Settings = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
) -> None:
    """Label each marked event, and write a tab-separated run file: document, event id, label."""
    from scopegate.corpora.datasets.event_run import write_run
    from scopegate.pipeline import Pipeline, ReadOptions, read_documents
    from scopegate.scorer.pairing import distinctly_named

    refuse_to_overwrite(output, inputs)
    pipeline = Pipeline.load(config, settings or ())
    documents = read_documents(inputs, ReadOptions(input_format, encoding))
    written = write_run(distinctly_named(pipeline.pipe(documents)), output)
    log.info("%s", f"Wrote the labels of {written} events to {output}")
