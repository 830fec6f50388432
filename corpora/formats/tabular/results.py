"""Tables of results: a row for each event, each causal relation, or each annotation of the types of `--type`."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from typing import IO, Any

from scopegate.corpora.export.flat import EventRow, RelationRow, event_rows, relation_rows, set_with
from scopegate.corpora.export.places import PAGE, page_of
from scopegate.corpora.export.type_rows import Columns, TypeRow, type_rows
from scopegate.corpora.formats.jsonfiles import json_bytes
from scopegate.corpora.formats.losses import annotation_losses, feature_losses
from scopegate.pipeline import Document, Format
from scopegate.pipeline.io.sheets.writing import table_pieces, table_suffix
from scopegate.pipeline.relations import PART_TYPES

__all__ = ["RelationsCsv"]

MAX_DOCUMENT_FEATURE = 1000
"""Characters of a document feature that each row repeats."""


class ResultTable(Format):
    """The header depends on every row, so rows wait as lines of JSON until their file is assembled."""

    types: tuple[str, ...] = ()
    columns: tuple[str, ...] = EventRow._fields

    def for_types(self, types: Sequence[str]) -> Format:
        table = copy(self)
        table.types = tuple(types)
        return table

    def render(self, document: Document) -> bytes:
        """A whole table, with its header."""
        return b"".join(self.assemble(self.render_pieces(document)))

    def render_pieces(self, document: Document) -> Iterator[bytes]:
        table_suffix(self.output_suffix)
        return map(json_bytes, _typed_rows(document, self.types) if self.types else self._rows(document))

    def _rows(self, document: Document) -> Iterator[list[Any]]:
        """The cells of `columns`, and then the page."""
        return ([*row, page_of(document, row.start)] for row in event_rows(document))

    def assemble(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        table_suffix(self.output_suffix)  # a missing extra is named before the first document is made
        with tempfile.SpooledTemporaryFile(1 << 24) as waiting:
            for piece in pieces:
                waiting.write(piece)
            if self.types:
                columns = Columns(TypeRow(*row) for row in _waiting_rows(waiting))
                names, rows = columns.names, (columns.values(TypeRow(*row)) for row in _waiting_rows(waiting))
            else:
                waiting.seek(0)
                has_pages = any(not line.endswith(b"null]\n") for line in waiting)
                names = [*self.columns, *[PAGE] * has_pages]
                rows = (row[: len(names)] for row in _waiting_rows(waiting))
            yield from table_pieces(self.output_suffix, names, rows)

    def losses(self, document: Document) -> list[str]:
        if self.types:
            return ["the text, and annotations of other types, apart from the table's columns"]
        return _table_losses(document, "Event", ["Event"], "events")


class RelationsCsv(ResultTable):
    output_suffix = collection_suffix = ".csv"
    columns = RelationRow._fields

    def for_types(self, types: Sequence[str]) -> Format:
        return Format.for_types(self, types)

    def _rows(self, document: Document) -> Iterator[list[Any]]:
        return ([*row, page_of(document, row.cause_start)] for row in relation_rows(document))

    def losses(self, document: Document) -> list[str]:
        return _table_losses(document, "Cause", [*PART_TYPES, "CausalRelation"], "causal relations")


def _typed_rows(document: Document, types: Sequence[str]) -> Iterator[list[Any]]:
    shared = None
    for cells, features in type_rows(document, types):
        if shared is None:
            shared = {name: _short(one) for name, one in features.items() if not isinstance(one, list | dict)}
        yield [cells, shared]


def _waiting_rows(waiting: IO[bytes]) -> Iterator[list[Any]]:
    waiting.seek(0)
    return map(json.loads, waiting)


def _short(value: Any) -> Any:
    too_long = isinstance(value, str) and len(value) > MAX_DOCUMENT_FEATURE
    return value[:MAX_DOCUMENT_FEATURE] + "..." if too_long else value


def _table_losses(document: Document, main_type: str, kept_types: Collection[str], rows: str) -> list[str]:
    return [
        f"the text, and the features of {rows}, apart from the table's columns",
        *feature_losses(document),
        *annotation_losses(document, kept_types, set_with(document, main_type).name),
    ]
