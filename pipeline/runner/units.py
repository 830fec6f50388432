"""The runner's units of work, and what comes of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.document import Document
from scopegate.pipeline.formats import Record, Source
from scopegate.pipeline.pipeline import BATCH_CHARACTERS, BATCH_DOCUMENTS


class Failure(NamedTuple):
    document: str
    file: str
    row: int | None
    reason: str


class ReadFailure(Failure):
    """A fault in the input itself, which another try cannot mend."""


@dataclass
class Tally:
    """Counts that add up, from one unit to a whole run.

    `resumed` are the documents that an earlier run wrote, and `kept` those not written over what a user changed.
    `unwritten` are those of the kept for which this run had a new result.
    """

    written: int = 0
    resumed: int = 0
    words: int = 0
    failures: list[Failure] = field(default_factory=list)
    losses: Counter[str] = field(default_factory=Counter)
    seconds: dict[str, float] = field(default_factory=dict)
    kept: int = 0
    firings: Counter[str] = field(default_factory=Counter)
    types: set[str] = field(default_factory=set)
    unwritten: int = 0

    def add(self, other: Tally) -> None:
        self.written += other.written
        self.resumed += other.resumed
        self.firings.update(other.firings)
        self.kept += other.kept
        self.unwritten += other.unwritten
        self.types |= other.types
        self.words += other.words
        self.failures += other.failures
        self.losses.update(other.losses)
        for stage, seconds in other.seconds.items():
            self.spend(stage, seconds)

    def count(self, document: Document) -> None:
        self.written += 1
        self.words += document.annotations.count("Token")
        for members in document.sets.values():
            self.types.update(members.types)

    @property
    def is_final(self) -> bool:
        """Whether something was done, and `--resume` could do no more."""
        done = self.written or self.resumed or self.kept
        return bool(done) and not self.unwritten and all(isinstance(failure, ReadFailure) for failure in self.failures)

    def spend(self, stage: str, seconds: float) -> None:
        self.seconds[stage] = self.seconds.get(stage, 0.0) + seconds


@dataclass(frozen=True)
class Unit:
    """A file, or a range of the records of a file that holds many.

    `output` is the finished file, or the folder for a file per document. A range is first written under `parts`.
    """

    source: Source
    records: tuple[Record, ...]
    size: int
    output: Path
    stamp: str = ""
    parts: Path | None = None

    @property
    def destination(self) -> Path:
        return self.parts / f"{self.records[0].row}-{self.records[-1].row}" if self.parts else self.output


Task = list[Unit]


def ranges(records: Iterable[Record]) -> Iterator[tuple[Record, ...]]:
    """The same ranges in every run, so that `--resume` can tell which are done."""
    gathered: list[Record] = []
    size = 0
    for record in records:
        gathered.append(record)
        size += record.size
        if size >= BATCH_CHARACTERS or len(gathered) >= BATCH_DOCUMENTS:
            yield tuple(gathered)
            gathered, size = [], 0
    if gathered:
        yield tuple(gathered)


def tasks(units: Iterable[Unit], total_size: int, workers: int) -> Iterator[Task]:
    """Batches of units. They shrink towards the end, so that all workers finish together."""
    task: Task = []
    size = 0
    for unit in units:
        task.append(unit)
        size += unit.size
        share = BATCH_CHARACTERS if workers == 1 else max(BATCH_CHARACTERS // 8, total_size // (2 * workers))
        if size >= min(share, BATCH_CHARACTERS) or len(task) >= BATCH_DOCUMENTS:
            yield task
            task, size, total_size = [], 0, total_size - size
    if task:
        yield task


def halves(task: Task) -> list[Task]:
    """The task as two, or as none if it is one document."""
    if len(task) > 1:
        return [task[: len(task) // 2], task[len(task) // 2 :]]
    unit = task[0]
    middle = len(unit.records) // 2
    both = (unit.records[:middle], unit.records[middle:]) if middle else ()
    return [[replace(unit, records=records, size=unit.size // 2)] for records in both]
