"""Doing one task: read, annotate and write, with each document failing alone."""

from __future__ import annotations

import gc
import logging
import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple

from scopegate.pipeline.corpus import default_name, format_of, parse_record
from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import ConfigError, InputError, ScopegateError
from scopegate.pipeline.formats import Format, Record, Source
from scopegate.pipeline.io.writing import unguarded_write
from scopegate.pipeline.pipeline import Pipeline
from scopegate.pipeline.runner.drafts import Draft, draft_document, is_fault_of_name
from scopegate.pipeline.runner.units import Failure, ReadFailure, Tally, Task, Unit

READING, WRITING = "(reading)", "(writing)"


class Item(NamedTuple):
    source: Source
    record: Record
    many: bool

    def failure(self, error: BaseException | str, name: str = "") -> Failure:
        if isinstance(error, ScopegateError):
            placed = error.path is not None and Path(error.path) == self.source.path
            reason = (f"line {error.line}: " if error.line else "") + error.message if placed else str(error)
        elif isinstance(error, OSError) and error.filename:
            reason = f"{error.strerror}: {error.filename}"
        else:
            reason = error if isinstance(error, str) else f"{type(error).__name__}: {error}"
        name = name or default_name(*self)
        return Failure(name, str(self.source.path), self.record.row if self.many else None, reason)


def annotate(pipeline: Pipeline, items: Sequence[Item], tally: Tally) -> list[Document | Failure]:
    """A document or a failure for each item. Only a fault of the config is raised."""
    started = time.perf_counter()
    formats = {source: format_of(source) for source in {item.source for item in items}}
    results = [_read(formats[item.source], item) for item in items]
    tally.spend(READING, time.perf_counter() - started)
    documents = [result for result in results if isinstance(result, Document)]
    try:
        pipeline.process(documents, tally.spend, tally.firings)
    except ConfigError:
        raise
    except Exception as error:  # a resource is anyone's code
        if len(items) == 1:
            return [items[0].failure(error, documents[0].name)]
        # Read afresh, since the failed batch was left half annotated.
        middle = len(items) // 2
        return annotate(pipeline, items[:middle], tally) + annotate(pipeline, items[middle:], tally)
    return results


def _read(format: Format, item: Item) -> Document | Failure:
    try:
        return parse_record(format, *item)
    except ConfigError:
        raise
    except InputError as error:
        return ReadFailure(*item.failure(error))
    except Exception as error:  # so is a format
        return item.failure(error)


class Outcome(NamedTuple):
    """A tally for each unit of a task, the task's times, and the warnings for the main process to show.

    `drafts` are by unit and then by document. After an `error`, such as a full disk, the later units are missing.
    """

    units: list[Tally]
    times: Tally
    warnings: list[str]
    drafts: Sequence[list[list[Draft]]] = ()
    error: OSError | None = None


_Results = list[tuple[Item, Document | Failure]]


@dataclass(frozen=True)
class Job:
    """What every task of a run shares."""

    pipeline: Pipeline
    writer: Format
    count_losses: bool
    folder: Path = Path()

    def do(self, task: Task) -> Outcome:
        times, tallies, drafts, error = Tally(), [], [], None
        items = [[Item(unit.source, record, unit.parts is not None) for record in unit.records] for unit in task]
        with _without_garbage_collection():
            results = iter(annotate(self.pipeline, [item for group in items for item in group], times))
            started = time.perf_counter()
            try:
                for unit, group in zip(task, items, strict=True):
                    tally = Tally()
                    drafts.append(self._write(unit, [(item, next(results)) for item in group], tally))
                    tallies.append(tally)
            except OSError as stopped_by:
                error = stopped_by
            times.spend(WRITING, time.perf_counter() - started)
            del results
        return Outcome(tallies, times, [], drafts, error)

    def do_remotely(self, task: Task) -> Outcome:
        collector = _WarningCollector()
        log = logging.getLogger("scopegate")
        log.addHandler(collector)
        try:
            return self.do(task)._replace(warnings=collector.messages)
        finally:
            log.removeHandler(collector)

    def _write(self, unit: Unit, results: _Results, tally: Tally) -> list[list[Draft]]:
        writer, drafts = self.writer, []

        def add_draft(item: Item, document: Document) -> None:
            path = unit.output / _file_name(item, document, writer) if item.many else unit.output
            drafts.append(draft_document(writer, document, path, self.folder))

        if unit.parts and writer.collection_suffix:
            with unguarded_write(unit.destination) as part:
                self._each(results, tally, lambda _, document: _append(part, writer.render_pieces(document)))
        else:
            self._each(results, tally, add_draft)
        return drafts

    def _each(self, results: _Results, tally: Tally, write: Callable[[Item, Document], None]) -> None:
        for item, result in results:
            if isinstance(result, Failure):
                tally.failures.append(result)
                continue
            try:
                losses = set(self.writer.losses(result)) if self.count_losses else ()
                write(item, result)
            except Exception as error:  # a format is anyone's code
                if isinstance(error, OSError) and error.errno and not is_fault_of_name(error):
                    raise
                tally.failures.append(item.failure(error, result.name))
            else:
                tally.losses.update(losses)
                tally.count(result)


def _append(stream: BinaryIO, pieces: Iterable[bytes]) -> None:
    """All the pieces, or none."""
    start = stream.tell()
    try:
        stream.writelines(pieces)
    except Exception:
        stream.seek(start)
        stream.truncate()
        raise


def _file_name(item: Item, document: Document, writer: Format) -> str:
    """The row keeps namesakes apart; a name from a file is never trusted as a path."""
    own_name = "" if document.name == default_name(*item) else "-" + re.sub(r"[^\w-]+", "_", document.name)[:50]
    return f"{item.record.row}{own_name}{writer.output_suffix}"


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """A batch is a great many small objects that all live to its end; looking for cycles among them is wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _WarningCollector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []
        self._thread = threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread:
            self.messages.append(record.getMessage())
