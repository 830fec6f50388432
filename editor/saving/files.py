"""The files of a corpus: which can be edited, where each document lies in them, and replacing one atomically."""

from __future__ import annotations

import gzip
import logging
import os
import shlex
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, cast

from scopegate.corpora.formats.gate.bdoc import Bdoc, from_bdoc, is_bdoc
from scopegate.corpora.formats.gate.gatexml import GateXml
from scopegate.corpora.formats.jsonfiles import layout_of, parse_json
from scopegate.editor.saving.bdoc import StoredBdoc
from scopegate.editor.saving.gatexml import StoredGateXml
from scopegate.editor.saving.jsontext import parts
from scopegate.editor.saving.places import Extent, Identity, Places
from scopegate.editor.saving.stored import StoredDocument
from scopegate.pipeline import Document, InputError, Record, ScopegateError, Source
from scopegate.pipeline.corpus import default_name, find_sources, format_of
from scopegate.pipeline.io.files import MAX_FILE_BYTES, check_size, read_bytes
from scopegate.pipeline.io.writing import unguarded_write

log = logging.getLogger(__name__)

_BLANK = b"\xef\xbb\xbf \t\r\n"
_BLOCK_BYTES = 1 << 20

Stamp = tuple[int, ...]


class ConflictError(ScopegateError):
    """The document is no longer as the page saw it."""

    def __init__(self) -> None:
        super().__init__("the document was changed in another tab or on disk")


class NotEditableError(InputError):
    """A document that can be read, but not written in place."""


def stamp_of(path: Path) -> Stamp:
    """Differs whenever the file does. Empty if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _how_to_copy(corpus: Path) -> str:
    copy = f"{corpus.resolve().name.partition('.')[0] or 'corpus'}-gold"
    return f"Name a folder for the gold:\n  {shlex.join(['scopegate', 'edit', str(corpus), '-o', copy])}"


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Keeps two editors from writing at once. The folder is locked, because each save makes a new file."""
    if sys.platform == "win32":
        yield
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # some network file systems can neither lock nor sync a folder
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
            with suppress(OSError):
                os.fsync(descriptor)
        finally:
            os.close(descriptor)


class CorpusFile:
    """Holds only where its documents are. Each has a number, from 0. Not for two threads at once, but for `parse`."""

    def __init__(self, source: Source) -> None:
        self.source, self.path = source, source.path.resolve()
        format = format_of(source)
        if not isinstance(format, Bdoc | GateXml):
            raise NotEditableError("this format cannot hold the edits; Bdoc and GATE XML can", source.path)
        self._is_xml = isinstance(format, GateXml)
        self._layout = "one" if self._is_xml else layout_of(source)
        self._places = Places()
        if self._layout == "one":
            self._places.extents[0] = Extent(0, -1, 1)
        self.rereadings = 0
        """Goes up whenever the documents may have moved."""
        self.stamp: Stamp = ()
        self._checked: dict[bytes, Document] = {}
        self.refresh()

    def __len__(self) -> int:
        return len(self._places.extents)

    def numbers(self) -> list[int]:
        return list(self._places.extents)

    def default_name(self, position: int) -> str:
        return default_name(self.source, Record(position + 1), self._layout != "one")

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        try:
            if self.path.resolve() != self.path:
                raise InputError("this file has become a link, which the editor does not follow", self.source.path)
            with (gzip.open if self.path.suffix.lower() == ".gz" else open)(self.path, "rb") as stream:
                yield cast(BinaryIO, stream)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(getattr(error, "strerror", None) or str(error), self.source.path) from error

    def refresh(self) -> None:
        """Finds the documents again, if the file has changed."""
        if (stamp := stamp_of(self.path)) != self.stamp and self._layout != "one":
            with self._opened() as stream:
                found = list(self._lines(stream) if self._layout == "lines" else self._items())
                self._places.follow(found, lambda extent: self._identify(stream, extent))
            self.rereadings += 1
        self.stamp = stamp

    def _identify(self, stream: BinaryIO, extent: Extent) -> Identity | None:
        stream.seek(extent.start)
        with suppress(InputError):
            if is_bdoc(value := parse_json(self._decoded(stream.read(extent.size)), self.source.path)):
                return Identity.of(str(value.get("name") or ""), str(value.get("text")))
        return None

    def _lines(self, stream: BinaryIO) -> Iterator[Extent]:
        at = 0
        chunks = iter(lambda: stream.readline(MAX_FILE_BYTES + 1), b"")
        for number, line in enumerate((line for chunk in chunks for line in chunk.splitlines(keepends=True)), 1):
            check_size(len(line), "this line", self.source.path, number)
            if line.strip(_BLANK):
                yield Extent(at, len(line), number, hash(line))
            at += len(line)

    def _items(self) -> Iterator[Extent]:
        content = read_bytes(self.path)
        if not isinstance(parse_json(self._decoded(content), self.source.path), list):
            raise InputError("this is no longer a list of documents", self.source.path)
        text = content.decode("latin-1")  # so that offsets count bytes
        for start, end, _ in parts(text, text.index("[")):
            yield Extent(start, end - start, 1, hash(content[start:end]))

    def _decoded(self, content: bytes) -> str:
        try:
            if b"\0" not in content[:4]:
                return content.decode("utf-8-sig")
        except UnicodeError:
            pass
        raise NotEditableError("this is not UTF-8, the only encoding in which JSON is edited", self.source.path)

    def read(self, number: int) -> bytes:
        self.refresh()
        if (extent := self._places.extents.get(number)) is None:
            raise InputError("this document is no longer in its file", self.source.path)
        with self._opened() as stream:
            if self._layout == "one":
                return read_bytes(self.path)
            stream.seek(extent.start)
            return stream.read(extent.size)

    def check(self) -> None:
        """Refuses the file if its first document shows that it cannot be edited. That is kept for `parse`."""
        content = self.read(0)
        try:
            self.stored(content, document := self.parse(0, content))
            self._checked[content] = document
        except InputError as error:
            if isinstance(error, NotEditableError) or len(self) == 1:  # else only that line is at fault
                raise

    def parse(self, number: int, content: bytes) -> Document:
        """The document has no name unless the file stores one."""
        if number == 0 and self._checked and (document := self._checked.pop(content, None)):
            return document
        line = extent.line if (extent := self._places.extents.get(number)) else 1
        try:
            if self._is_xml:
                document = GateXml().parse(self.source, Record())
            elif is_bdoc(value := parse_json(self._decoded(content), self.source.path, line)):
                document = from_bdoc(value)
            else:
                raise NotEditableError("this JSON is not Bdoc, and so has no place for annotations")
        except InputError as error:
            raise type(error)(
                error.message, self.source.path, error.line or (line if len(self) > 1 else None)
            ) from error
        self._places.identities[number] = Identity.of(document.name, document.text)
        return document

    def stored(self, content: bytes, document: Document) -> StoredDocument:
        try:
            return (StoredGateXml if self._is_xml else StoredBdoc)(content, document.text)
        except InputError as error:
            raise NotEditableError(error.message, self.source.path) from error

    def replace(self, number: int, expected: bytes, content: bytes) -> None:
        """Returns once the new file is on the disk. Other documents of the file may have changed meanwhile."""
        with taking_turns(self.path.parent):
            if self.read(number) != expected:
                raise ConflictError
            if not os.access(self.path, os.W_OK):
                raise InputError("this file is read-only", self.source.path)
            start = self._places.extents[number].start
            with unguarded_write(self.path) as new:
                for block in self._around(start, len(expected), content):
                    new.write(block)
                new.flush()
                os.fsync(new.fileno())
                if stamp_of(self.path) != self.stamp:
                    raise ConflictError
            self.stamp = stamp_of(self.path)
        self._places.resize(number, content)

    def _around(self, start: int, size: int, content: bytes) -> Iterator[bytes]:
        with self._opened() as old:
            for at in range(0, start, _BLOCK_BYTES):
                yield old.read(min(_BLOCK_BYTES, start - at))
            yield content
            old.seek(start + size)
            yield from iter(lambda: old.read(_BLOCK_BYTES), b"")


def _checked(source: Source, root: Path, thoroughly: bool) -> CorpusFile:
    if not source.path.resolve().is_relative_to(root):
        raise InputError("this is a link to a file outside the corpus", source.path)
    if not source.path.is_file():
        raise InputError("this is not a file that can be written to", source.path)
    file = CorpusFile(source)
    if not len(file):
        raise InputError("this file holds no documents", source.path)
    if thoroughly:
        file.check()
    return file


def editable_files(corpus: Path) -> list[CorpusFile]:
    """Warns of the files that are left out, and refuses a corpus that has no others."""
    files: list[CorpusFile] = []
    faults: list[InputError] = []
    root = corpus.resolve()
    for source in find_sources(corpus):
        try:
            files.append(_checked(source, root, thoroughly=not files))
        except InputError as error:
            faults.append(error)
    if faults:
        first = faults[0]
        remedy = f". {_how_to_copy(corpus)}" if isinstance(first, NotEditableError) else ""
        if not files:
            raise InputError(first.message + remedy, first.path, first.line)
        others = f", and {len(faults) - 1:,} more files" if len(faults) > 1 else ""
        log.warning("left out%s: %s%s", others, first, remedy)
    return files
