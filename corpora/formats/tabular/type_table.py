"""The table that `--to csv --type Dose` writes."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, Any

from scopegate.corpora.export.type_rows import Columns, TypeRow, type_rows
from scopegate.corpora.formats.jsonfiles import json_bytes
from scopegate.pipeline import Document, Format
from scopegate.pipeline.io.tables import csv_bytes

MAX_DOCUMENT_FEATURE = 1000
"""Characters of a document feature that each row repeats."""
_ROWS_AT_ONCE = 1000


class TypeTable(Format):
    """The header depends on every row's features, so rows wait as lines of JSON until their file is assembled."""

    def __init__(self, types: Sequence[str], separator: str = ",") -> None:
        self.types, self.separator = tuple(types), separator
        self.output_suffix = self.collection_suffix = ".tsv" if separator == "\t" else ".csv"  # type: ignore[misc]

    def render(self, document: Document) -> bytes:
        """A whole table, with its header."""
        return b"".join(self.assemble(self.render_pieces(document)))

    def render_pieces(self, document: Document) -> Iterator[bytes]:
        shared = None
        for cells, features in type_rows(document, self.types):
            if shared is None:
                shared = {name: _short(one) for name, one in features.items() if not isinstance(one, list | dict)}
            yield json_bytes([cells, shared])

    def assemble(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        with tempfile.SpooledTemporaryFile(1 << 24) as waiting:
            for piece in pieces:
                waiting.write(piece)
            columns = Columns(_rows(waiting))
            yield csv_bytes([columns.names], self.separator)
            rows = (map(_cell, columns.values(row)) for row in _rows(waiting))
            while lines := csv_bytes(islice(rows, _ROWS_AT_ONCE), self.separator):
                yield lines

    def losses(self, document: Document) -> list[str]:
        return ["the text, and annotations of other types, apart from the table's columns"]


def _rows(waiting: IO[bytes]) -> Iterator[TypeRow]:
    waiting.seek(0)
    return (TypeRow(*json.loads(line)) for line in waiting)


def _short(value: Any) -> Any:
    too_long = isinstance(value, str) and len(value) > MAX_DOCUMENT_FEATURE
    return value[:MAX_DOCUMENT_FEATURE] + "..." if too_long else value


def _cell(value: Any) -> Any:
    return (json.dumps(value, ensure_ascii=False) if value else "") if isinstance(value, list | dict) else value
