"""Joins each task's scorer to the readers of its gold and system files, for `report` and `compare`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from scopegate.pipeline import Document, ReadOptions
    from scopegate.scorer.cases import Task


class SpanOptions(NamedTuple):
    types: list[str] | None = None
    features: list[str] | None = None
    gold_set: str = "Key"
    system_set: str = ""


class TaskInputs(NamedTuple):
    task: Task
    gold: Callable[[], Iterable[Document]]
    system: Callable[[Path], Iterable[Document]]


def _events(name: str, gold: Path, reading: ReadOptions, spans: SpanOptions) -> TaskInputs:
    from scopegate.cli.scoring import event_system
    from scopegate.pipeline import read_documents
    from scopegate.scorer.tasks.events import EventsTask

    return TaskInputs(
        EventsTask(), lambda: read_documents(gold, reading), lambda path: event_system(gold, path, reading)
    )


def _spans(name: str, gold: Path, reading: ReadOptions, spans: SpanOptions) -> TaskInputs:
    from scopegate.cli.scoring import span_rules
    from scopegate.pipeline import read_documents
    from scopegate.scorer.tasks.spans import SpansTask

    task = SpansTask(span_rules(read_documents(gold, reading), *spans))
    return TaskInputs(task, lambda: read_documents(gold, reading), read_documents)


def _causal(name: str, gold: Path, reading: ReadOptions, spans: SpanOptions) -> TaskInputs:
    from scopegate.corpora.datasets.cnc import gold_documents
    from scopegate.corpora.datasets.cnc_submission import is_submission, submission_documents
    from scopegate.pipeline import read_documents
    from scopegate.scorer.tasks.causal import CausalTask

    keys = (document.sets["Key"] for document in gold_documents(gold, reading) if "Key" in document.sets)
    return TaskInputs(
        CausalTask(name, spans=name == "causal" and any(key.has_type("Cause") for key in keys)),
        lambda: gold_documents(gold, reading),
        lambda path: submission_documents(gold, path, reading) if is_submission(path) else read_documents(path),
    )


def _cnc_spans(name: str, gold: Path, reading: ReadOptions, spans: SpanOptions) -> TaskInputs:
    """The official score reads tagged copies of the text, so each side carries those of its file."""
    from scopegate.corpora.datasets import cnc, cnc_submission
    from scopegate.pipeline import ConfigError, read_documents
    from scopegate.scorer.tasks.causal import TAGGED_FEATURE, CncSpansTask

    if gold.suffix.lower() not in cnc.CausalTable.suffixes:
        raise ConfigError("cnc-2 takes the labelled CSV file as GOLD; for other documents, use the task 'causal'", gold)
    rows = cnc.read_rows(gold, reading)

    def carrying(pairs: Iterable[tuple[Document, object]]) -> Iterator[Document]:
        for document, copies in pairs:
            document.features[TAGGED_FEATURE] = copies
            yield document

    def system(path: Path) -> Iterator[Document]:
        if not cnc_submission.is_submission(path):
            return carrying((one, cnc_submission.prediction_for(one, 2)) for one in read_documents(path))
        predictions = cnc_submission.read_submission(path, rows, 2)
        return carrying(zip(cnc_submission.submission_documents(gold, path, reading), predictions, strict=True))

    tagged = cnc.gold_tagged(rows, gold)
    return TaskInputs(CncSpansTask(), lambda: carrying(zip(map(cnc.row_document, rows), tagged, strict=True)), system)


def _scopes(name: str, gold: Path, reading: ReadOptions, spans: SpanOptions) -> TaskInputs:
    from scopegate.cli.scopes import _read
    from scopegate.scorer.tasks.scopes import BioScopeTask, StarSemTask

    task = StarSemTask() if name == "starsem" else BioScopeTask()
    return TaskInputs(
        task, lambda: _read(gold, name, reading.encoding), lambda path: _read(path, name, reading.encoding)
    )


TASKS = {
    "events": _events,
    "spans": _spans,
    "causal": _causal,
    "cnc-1": _causal,
    "cnc-2": _cnc_spans,
    "starsem": _scopes,
    "bioscope": _scopes,
}


def open_task(name: str, gold: Path, reading: ReadOptions, spans: SpanOptions) -> TaskInputs:
    from scopegate.pipeline.errors import ConfigError, unknown_name

    if (name := name.lower()) not in TASKS:
        raise ConfigError(unknown_name("task", name, TASKS))
    if name != "spans" and spans != SpanOptions():
        raise ConfigError("--type, --feature, --gold-set and --system-set belong to the task 'spans'")
    return TASKS[name](name, gold, reading, spans)
