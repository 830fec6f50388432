"""Doing one task: read, annotate and write, with each document failing alone."""

from __future__ import annotations

import gc
import logging
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.corpus import default_name, format_of, parse_record
from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import ConfigError, ScopegateError
from scopegate.pipeline.formats import Format, Record, Source
from scopegate.pipeline.io.files import atomic_write
from scopegate.pipeline.pipeline import Pipeline
from scopegate.pipeline.runner.units import Failure, Tally, Task, Unit

READING, WRITING = "(reading)", "(writing)"


class Item(NamedTuple):
    source: Source
    record: Record
    many: bool

    def failure(self, error: BaseException | str, name: str = "") -> Failure:
        if isinstance(error, ScopegateError):
            placed = error.path is not None and Path(error.path) == self.source.path
            reason = (f"line {error.line}: " if error.line else "") + error.message if placed else str(error)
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
        pipeline.process(documents, tally.spend)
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
    except Exception as error:  # so is a format
        return item.failure(error)


class Outcome(NamedTuple):
    """A tally for each unit of a task, the task's times, and the warnings for the main process to show."""

    units: list[Tally]
    times: Tally
    warnings: list[str]


@dataclass(frozen=True)
class Job:
    """What every task of a run shares."""

    pipeline: Pipeline
    writer: Format
    count_losses: bool

    def do(self, task: Task) -> Outcome:
        times = Tally()
        items = [[Item(unit.source, record, unit.parts is not None) for record in unit.records] for unit in task]
        with _without_garbage_collection():
            results = iter(annotate(self.pipeline, [item for group in items for item in group], times))
            started = time.perf_counter()
            tallies = [
                self._write(unit, [(item, next(results)) for item in group])
                for unit, group in zip(task, items, strict=True)
            ]
            times.spend(WRITING, time.perf_counter() - started)
            del results
        return Outcome(tallies, times, [])

    def do_remotely(self, task: Task) -> Outcome:
        collector = _WarningCollector()
        log = logging.getLogger("scopegate")
        log.addHandler(collector)
        try:
            return self.do(task)._replace(warnings=collector.messages)
        finally:
            log.removeHandler(collector)

    def _write(self, unit: Unit, results: list[tuple[Item, Document | Failure]]) -> Tally:
        tally, writer = Tally(), self.writer
        joined = []
        for item, result in results:
            if isinstance(result, Failure):
                tally.failures.append(result)
                continue
            try:
                content, companions = writer.render(result), writer.render_companions(result)
                tally.losses.update(set(writer.losses(result)) if self.count_losses else ())
            except Exception as error:
                tally.failures.append(item.failure(error, result.name))
                continue
            if item.many and writer.collection_suffix:
                joined.append(content)
            else:
                path = unit.output / _file_name(item, result, writer) if item.many else unit.output
                stem = path.name.removesuffix(writer.output_suffix)
                for suffix, extra in companions.items():
                    _save(path.with_name(stem + suffix), [extra])
                _save(path, [writer.header, content])
            tally.written += 1
            tally.words += result.annotations.count("Token")
        if unit.parts:
            _save(unit.destination, joined)
        return tally


def _file_name(item: Item, document: Document, writer: Format) -> str:
    """The row keeps namesakes apart; a name from a file is never trusted as a path."""
    own_name = "" if document.name == default_name(*item) else "-" + re.sub(r"[^\w-]+", "_", document.name)[:50]
    return f"{item.record.row}{own_name}{writer.output_suffix}"


def _save(path: Path, contents: list[bytes]) -> None:
    with atomic_write(path) as stream:
        stream.writelines(contents)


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
