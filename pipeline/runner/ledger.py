"""Cuts the inputs into units, gives each its output, and joins a file's parts when the last is done."""

from __future__ import annotations

import hashlib
import logging
import os
import shutil
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from scopegate.pipeline.corpus import format_of
from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.formats import Format, Record, Source
from scopegate.pipeline.io import overwriting
from scopegate.pipeline.io.receipts import digest_of
from scopegate.pipeline.results import RUN_FOLDER
from scopegate.pipeline.runner.drafts import Draft, draft, is_fault_of_name, output_path
from scopegate.pipeline.runner.journal import Journal, Origin
from scopegate.pipeline.runner.outputs import Outputs
from scopegate.pipeline.runner.units import Tally, Unit, ranges
from scopegate.pipeline.runner.work import Item

log = logging.getLogger(__name__)

PARTS_FOLDER = "parts"


def refuse_overwriting(sources: Sequence[Source], read: Sequence[Path], folder: Path, writer: Format) -> None:
    """Raises if an output, or a companion of one, would take the place of a file that is `read`."""
    beside = list(writer.render_companions(Document("")))

    def planned(source: Source) -> list[Path]:
        many = holds_many(source) and writer.collection_suffix
        suffixes = [writer.collection_suffix if many else writer.output_suffix, *beside]
        return [output_path(folder, source.name, suffix, writer) for suffix in suffixes]

    if folder.exists():
        outputs = (path for source in sources for path in planned(source))
        overwriting.refuse_overwriting(outputs, read, folder=True)


def input_files(sources: Sequence[Source]) -> Iterator[Path]:
    return (path for one in sources for path in (one.path, *format_of(one).companions(one.path)))


def holds_many(source: Source) -> bool:
    try:
        return format_of(source).holds_many(source)
    except Exception:  # reported when the file's turn comes
        return False


@dataclass
class _Collection:
    """A file of many documents whose parts are under way."""

    whole: Unit
    parts: dict[int, Path] = field(default_factory=dict)  # by first row
    tally: Tally = field(default_factory=Tally)
    documents_out: int = 0
    read_to_end: bool = False
    sound: bool = True


class Stamps(NamedTuple):
    """What an output depends on besides its input: the config, how inputs are read, and the rest (the format...)."""

    config: str
    reading: str
    rest: str


def _hashed(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


@dataclass
class Ledger:
    folder: Path
    writer: Format
    stamps: Stamps
    journal: Journal
    resume: bool
    report: Callable[[Tally, int], None]
    overwrite: bool = False
    inputs: Collection[Hashable] = ()
    _open: dict[str, _Collection] = field(default_factory=dict)
    _parts_to_keep: set[Path] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.outputs = Outputs(self.journal, self.writer, self.overwrite, self.inputs)

    def units(self, sources: Sequence[Source]) -> Iterator[Unit]:
        """The units still to do. Those that are done, and files that cannot be split, are reported on the way."""
        subfolders = {str(parent) for source in sources for parent in PurePosixPath(source.name).parents}
        for source in sources:
            source = source._replace(path=source.path.absolute())
            try:
                format = format_of(source)
                paths = (source.path, *format.companions(source.path))
                contents = [digest_of(path) for path in paths if os.path.isfile(path)]
                whole = self._whole(source, format, contents, source.name in subfolders)
            except ConfigError:
                raise
            except Exception as error:  # a format is anyone's code
                self.report(Tally(failures=[Item(source, Record(), False).failure(error)]), 0)
                self.journal.retire_input(os.path.abspath(source.path))
                continue
            self.journal.make_current(self._origin(whole), self.stamps.config, _hashed(self.stamps[:2], contents))
            earlier = self.journal.earlier(whole.output, whole.stamp) if self.resume else None
            if earlier and self.outputs.are_whole(self._origin(whole), 1):
                self.report(earlier, whole.size)
            else:
                yield from self._ranges(whole) if whole.parts else [whole]

    def _whole(self, source: Source, format: Format, contents: list[bytes], folder_is_taken: bool) -> Unit:
        stamp = _hashed(tuple(self.stamps), source.name, contents)
        size = source.path.stat().st_size
        if not format.holds_many(source):
            output = output_path(self.folder, source.name, self.writer.output_suffix, self.writer)
            return Unit(source, tuple(format.split(source)), size, output, stamp)
        suffix = self.writer.collection_suffix or (".rows" if folder_is_taken else "")
        parts = self.folder / RUN_FOLDER / PARTS_FOLDER / stamp
        return Unit(source, (), size, output_path(self.folder, source.name, suffix, self.writer), stamp, parts)

    def _origin(self, unit: Unit) -> Origin:
        first_row = unit.records[0].row if unit.records else None
        return Origin(os.path.abspath(unit.source.path), unit.output, self.writer.output_suffix, unit.stamp, first_row)

    def _ranges(self, whole: Unit) -> Iterator[Unit]:
        source = whole.source
        collection = self._open[source.name] = _Collection(whole)
        for records in ranges(self._records(collection)):
            unit = replace(whole, records=records, size=sum(record.size for record in records))
            collection.documents_out += len(records)
            if earlier := self._earlier_range(unit):
                self._take(unit, earlier)
            else:
                yield unit
        collection.read_to_end = True
        self._close_if_done(collection)

    def _earlier_range(self, unit: Unit) -> Tally | None:
        part = unit.destination
        if not self.resume:
            return None
        if self.writer.collection_suffix:
            return self.journal.earlier(part, _part_stamp(unit)) if part.exists() else None
        earlier = self.journal.earlier(part, unit.stamp)
        return earlier if earlier and self.outputs.are_whole(self._origin(unit), earlier.resumed) else None

    def _records(self, collection: _Collection) -> Iterator[Record]:
        source = collection.whole.source
        try:
            yield from format_of(source).split(source)
        except ConfigError:
            raise
        except Exception as error:  # the records before the fault are still written
            collection.sound = False
            self.report(Tally(failures=[Item(source, Record(), False).failure(error)]), 0)

    def finish(self, unit: Unit, tally: Tally, drafts: Sequence[Sequence[Draft]] = ()) -> None:
        origin = self._origin(unit)
        tally.add(self.outputs.place(drafts, origin))
        tally.written -= tally.kept
        if tally.failures and not unit.parts:
            self.journal.retire_input(origin.source)
        if not tally.is_final:
            self.journal.forget(unit.destination)
        elif not unit.parts:
            self.journal.record(unit.output, unit.stamp, tally)
            self.outputs.remove_outdated(origin)
        else:
            stamp = _part_stamp(unit) if self.writer.collection_suffix else unit.stamp
            self.journal.record(unit.destination, stamp, tally)
        self._take(unit, tally)

    def _take(self, unit: Unit, tally: Tally) -> None:
        self.report(tally, unit.size)
        if unit.parts:
            collection = self._open[unit.source.name]
            collection.tally.add(tally)
            collection.documents_out -= len(unit.records)
            if tally.written or tally.resumed or tally.kept:
                collection.parts[unit.records[0].row] = unit.destination
            self._close_if_done(collection)

    def _close_if_done(self, collection: _Collection) -> None:
        if collection.documents_out or not collection.read_to_end:
            return
        whole = self._open.pop(collection.whole.source.name).whole
        if not collection.parts:
            if collection.tally.failures or not collection.sound:
                self.journal.retire_input(self._origin(whole).source)
                return
            log.warning("%s holds no documents", whole.source.path)
        if self.writer.collection_suffix and not self._join(collection):
            return
        if collection.sound:
            self.outputs.remove_outdated(self._origin(whole))
        self.outputs.commit()

    def _join(self, collection: _Collection) -> bool:
        """Whether the parts could be made into the whole file."""
        whole, tally = collection.whole, collection.tally
        parts = [path for _, path in sorted(collection.parts.items())]
        try:
            joined = draft(whole.output, self.writer.assemble(block for part in parts for block in _blocks(part)))
        except OSError as error:
            if not is_fault_of_name(error):
                raise
            failure = Item(whole.source, Record(), False).failure(error)
            self.report(Tally(written=-tally.written, resumed=-tally.resumed, failures=[failure]), 0)
            return False
        placed = self.outputs.place_collection(joined, self._origin(whole), tally.written + tally.resumed)
        placed.written = -min(placed.kept, tally.written)
        placed.resumed = -placed.kept - placed.written
        self.report(placed, 0)
        if collection.sound and tally.is_final and not placed.unwritten:
            self.journal.record(whole.output, whole.stamp, tally)
            for part in parts:
                self.journal.forget(part)
            self.outputs.commit()
            shutil.rmtree(parts[0].parent, ignore_errors=True)
        else:
            self.journal.forget(whole.output)
            self._parts_to_keep.update(part.parent for part in parts[:1] if collection.sound and not tally.is_final)
        return True

    def remove_parts(self) -> None:
        """All but those of files with rows to try again, whose other rows `--resume` can then pass over."""
        folder = self.folder / RUN_FOLDER / PARTS_FOLDER
        for unwanted in set(folder.iterdir()) - self._parts_to_keep if self._parts_to_keep else [folder]:
            shutil.rmtree(unwanted, ignore_errors=True)


def _part_stamp(unit: Unit) -> str:
    return f"{unit.stamp} {unit.destination.stat().st_size}"


def _blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as stream:
        yield from iter(lambda: stream.read(1 << 20), b"")
