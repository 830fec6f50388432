"""The contract that every file format fulfils."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import ConfigError

__all__ = ["Format", "ReadOptions", "Record", "Source"]


@dataclass(frozen=True)
class ReadOptions:
    """What a user can say about input files. None means: work it out from the file."""

    format: str | None = None
    encoding: str | None = None
    text_column: str | None = None
    name_column: str | None = None
    space_at_tags: bool = False
    no_header: bool = False
    """A table's first line is a row, and its columns go by their numbers."""
    reparse: bool = False
    """Tags and relations that came with the input are dropped, so that a pipeline makes them again."""
    sheet: str | None = None
    """A workbook's sheet, by name or by number. None means each visible sheet that has the columns."""
    as_gate: bool = False
    """Text, XML and HTML are unpacked as GATE unpacks them."""


class Source(NamedTuple):
    """An input file. `name` is its relative path without the suffix, and no other source of a run has it."""

    path: Path
    name: str
    options: ReadOptions = ReadOptions()


class Record(NamedTuple):
    """One document of a file, not yet parsed. It may be sent to another process.

    `row` counts the file's documents from 1; `size` is roughly its characters, for sharing out work.
    """

    row: int = 1
    content: Any = None
    size: int = 0


class Format:
    """Override `parse` to read and `render` to write. Import heavy libraries inside them: all formats load at once."""

    suffixes: ClassVar[tuple[str, ...]] = ()
    """The suffixes that it reads, in lower case and without `.gz`."""
    output_suffix: ClassVar[str] = ""
    """The suffix of a file written for one document; empty if the format cannot be written."""
    collection_suffix: ClassVar[str] = ""
    """The suffix of a file written for many; if empty, each gets a file in a folder named after the input."""
    header: ClassVar[bytes] = b""
    """What a written file starts with, once, however many documents follow."""
    name_suffix: ClassVar[str] = ""
    """If the format has no place for a name: the suffix of a file for it, written where the path does not give it."""

    def claims(self, source: Source) -> int:
        """How surely this format fits a file that has one of its suffixes. The highest wins, and 0 declines."""
        return 1

    def companions(self, path: Path) -> list[Path]:
        """Other files that belong to this one's document, and so are no documents themselves."""
        return []

    def holds_many(self, source: Source) -> bool:
        """Whether the file is a collection. If so, override `split`."""
        return False

    def split(self, source: Source) -> Iterator[Record]:
        """Streams the file's records cheaply. Leave faults in one record to `parse`, so that it fails alone."""
        yield Record()

    def parse(self, source: Source, record: Record) -> Document:
        """One document. If it is left without a name, it is named after the source and row."""
        raise NotImplementedError

    def render(self, document: Document) -> bytes:
        """The document as a file's content after `header`; in a collection, these are joined as they are."""
        raise NotImplementedError

    def render_pieces(self, document: Document) -> Iterable[bytes]:
        """What `assemble` takes for one document. Override it to write a long document a piece at a time."""
        return [self.render(document)]

    def assemble(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        """A whole file from its documents' pieces, cut anywhere. Override it if the header depends on them."""
        yield self.header
        yield from pieces

    def render_folder(self, files: Sequence[Path]) -> dict[str, bytes]:
        """Files that a folder needs once, by name. `files` are all there that have `output_suffix`."""
        return {}

    def for_types(self, types: Sequence[str]) -> Format:
        """The writer for `--type`: one that lists or shows the annotations of those types."""
        raise ConfigError("--type chooses the rows of a table: add --to csv or --to tsv")

    def render_companions(self, document: Document) -> dict[str, bytes]:
        """Files to write beside the main one, by suffix."""
        return {}

    def losses(self, document: Document) -> list[str]:
        """What `render` must leave out, in phrases that are the same from one document to the next."""
        return []

    @classmethod
    def can_read(cls) -> bool:
        return cls.parse is not Format.parse
