"""Cuts the inputs into units, gives each its output, and joins a file's parts when the last is done."""

from __future__ import annotations

import hashlib
import logging
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from scopegate.pipeline.corpus import RUN_FOLDER, format_of
from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.fingerprint import checksum
from scopegate.pipeline.formats import Format, Record, Source
from scopegate.pipeline.io.files import atomic_write
from scopegate.pipeline.runner.journal import Journal
from scopegate.pipeline.runner.units import Tally, Unit, ranges
from scopegate.pipeline.runner.work import Item

log = logging.getLogger(__name__)

PARTS_FOLDER = "parts"


def refuse_overwriting(sources: Sequence[Source], folder: Path, writer: Format) -> None:
    """Raises if an output, or a companion of one, would take the place of an input."""
    if not folder.exists():
        return
    inside = os.path.realpath(folder) + os.sep
    real_paths = (
        os.path.realpath(path) for one in sources for path in (one.path, *format_of(one).companions(one.path))
    )
    at_risk = {path.casefold() for path in real_paths if path.startswith(inside)}
    beside = list(writer.render_companions(Document("")))
    for source in sources if at_risk else ():
        many = _holds_many(source) and writer.collection_suffix
        output = folder / (source.name + (writer.collection_suffix if many else writer.output_suffix))
        for path in (output, *(output.with_suffix(suffix) for suffix in beside)):
            if os.path.realpath(path).casefold() in at_risk:
                raise ConfigError(f"the output would overwrite the input {path}; choose another folder with -o")


def _holds_many(source: Source) -> bool:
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


@dataclass
class Ledger:
    folder: Path
    writer: Format
    job_stamp: str
    journal: Journal
    resume: bool
    report: Callable[[Tally, int], None]
    _open: dict[str, _Collection] = field(default_factory=dict)

    def units(self, sources: Sequence[Source]) -> Iterator[Unit]:
        """The units still to do. Those that are done, and files that cannot be split, are reported on the way."""
        subfolders = {str(parent) for source in sources for parent in PurePosixPath(source.name).parents}
        for source in sources:
            source = source._replace(path=source.path.absolute())
            try:
                whole = self._whole(source, source.name in subfolders)
            except ConfigError:
                raise
            except Exception as error:  # a format is anyone's code
                self.report(Tally(failures=[Item(source, Record(), False).failure(error)]), 0)
                continue
            if earlier := self._earlier(whole.output, whole.stamp):
                self.report(earlier, whole.size)
            else:
                yield from self._ranges(whole) if whole.parts else [whole]

    def _whole(self, source: Source, folder_is_taken: bool) -> Unit:
        format = format_of(source)
        contents = [checksum(path) for path in (source.path, *format.companions(source.path)) if path.exists()]
        stamp = hashlib.sha256(ascii((self.job_stamp, source.name, contents)).encode()).hexdigest()[:32]
        size = source.path.stat().st_size
        if not format.holds_many(source):
            output = self.folder / (source.name + self.writer.output_suffix)
            return Unit(source, tuple(format.split(source)), size, output, stamp)
        suffix = self.writer.collection_suffix or (".rows" if folder_is_taken else "")
        parts = self.folder / RUN_FOLDER / PARTS_FOLDER / stamp
        return Unit(source, (), size, self.folder / (source.name + suffix), stamp, parts)

    def _earlier(self, output: Path, stamp: str) -> Tally | None:
        earlier = self.journal.earlier(output, stamp) if self.resume else None
        if not earlier:
            self.journal.forget(output)  # before it is overwritten, in case this run is killed just after
        return earlier

    def _ranges(self, whole: Unit) -> Iterator[Unit]:
        source = whole.source
        collection = self._open[source.name] = _Collection(whole)
        for records in ranges(self._records(collection)):
            unit = replace(whole, records=records, size=sum(record.size for record in records))
            collection.documents_out += len(records)
            if earlier := self._earlier(unit.destination, unit.stamp):
                self._take(unit, earlier)
            else:
                yield unit
        collection.read_to_end = True
        self._close_if_done(collection)

    def _records(self, collection: _Collection) -> Iterator[Record]:
        source = collection.whole.source
        try:
            yield from format_of(source).split(source)
        except ConfigError:
            raise
        except Exception as error:  # the records before the fault are still written
            collection.sound = False
            self.report(Tally(failures=[Item(source, Record(), False).failure(error)]), 0)

    def finish(self, unit: Unit, tally: Tally) -> None:
        if tally.written:
            self.journal.record(unit.destination, unit.stamp, tally)
        self._take(unit, tally)

    def _take(self, unit: Unit, tally: Tally) -> None:
        self.report(tally, unit.size)
        if unit.parts:
            collection = self._open[unit.source.name]
            collection.tally.add(tally)
            collection.documents_out -= len(unit.records)
            if tally.written or tally.resumed:
                collection.parts[unit.records[0].row] = unit.destination
            self._close_if_done(collection)

    def _close_if_done(self, collection: _Collection) -> None:
        if collection.documents_out or not collection.read_to_end:
            return
        whole = self._open.pop(collection.whole.source.name).whole
        parts = [path for _, path in sorted(collection.parts.items())]
        all_failed = not parts and (collection.tally.failures or not collection.sound)
        if not parts and not all_failed:
            log.warning("%s holds no documents", whole.source.path)
        if self.writer.collection_suffix and not all_failed:
            with atomic_write(whole.output) as stream:
                stream.write(self.writer.header)
                for part in parts:
                    stream.write(part.read_bytes())
        if collection.sound and parts:
            self.journal.record(whole.output, whole.stamp, collection.tally)
        for part in parts:
            self.journal.forget(part)
        self.journal.commit()
        if whole.parts:
            shutil.rmtree(whole.parts, ignore_errors=True)
