"""Documents from a pandas DataFrame, and their annotations as one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import pandas as pd

from scopegate.corpora.export.flat import EventRow, RelationRow, event_rows, own_features, relation_rows
from scopegate.corpora.export.places import PAGE, page_of
from scopegate.corpora.export.type_rows import Columns, TypeRow, type_rows
from scopegate.corpora.formats.records import record_document
from scopegate.pipeline import ConfigError, Document
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.sheets.parquet import plain_value

__all__ = ["from_dataframe", "to_dataframe"]

_SAMPLE_CELLS: dict[str, Any] = {"score": 0.0, "gold_label": None, "features": None} | dict.fromkeys(
    ("id", "start", "end", "relation", "cause_start", "cause_end", "effect_start", "effect_end"), 0
)


class AnnotationRow(NamedTuple):
    document: str
    set: str
    id: int
    type: str
    start: int
    end: int
    text: str
    features: dict[str, Any]


class DocumentRow(NamedTuple):
    document: str
    text: str


def _annotation_rows(document: Document) -> Iterator[AnnotationRow]:
    for name, members in document.sets.items():
        for one in members.of_type():
            text = document.text_of(one)
            yield AnnotationRow(document.name, name, one.id, one.type, one.start, one.end, text, one.features)


_TABLES: dict[str, tuple[tuple[str, ...], Callable[[Document], Iterable[tuple[Any, ...]]]]] = {
    "events": (EventRow._fields, event_rows),
    "relations": (RelationRow._fields, relation_rows),
    "annotations": (AnnotationRow._fields, _annotation_rows),
    "documents": (DocumentRow._fields, lambda document: [DocumentRow(document.name, document.text)]),
}


def _plain(value: Any) -> Any:
    return None if value is pd.NA or value is pd.NaT else plain_value(value)


def from_dataframe(
    frame: pd.DataFrame, text_column: str | None = None, name_column: str | None = None
) -> list[Document]:
    """A document for each row, named by `name_column` or else by the index. The other columns become features."""
    documents = []
    for label, *cells in frame.itertuples(name=None):
        fields = dict(zip(map(str, frame.columns), map(_plain, cells), strict=True))
        document = record_document(fields, text_column and str(text_column), name_column)
        document.name = document.name or str(label)
        documents.append(document)
    return documents


def to_dataframe(
    documents: Document | Iterable[Document], rows: str = "events", *, types: str | Sequence[str] = ()
) -> pd.DataFrame:
    """A row for each of the `events`, `relations`, `annotations` or `documents`, then the document's features.

    With `types`, a row for each annotation of those types, with a column for each of their features.
    A document feature that is named like one of the table's own columns gets the prefix `document_`.
    """
    if rows not in _TABLES:
        raise ConfigError(unknown_name("kind of row", rows, _TABLES))
    documents = [documents] if isinstance(documents, Document) else documents
    if types:
        return _types_frame(documents, [types] if isinstance(types, str) else types)
    columns, rows_of = _TABLES[rows]
    records, paged = [], False
    seen: dict[str, Any] = {}
    for document in documents:
        features = {
            f"document_{name}" if name in columns else name: value for name, value in own_features(document).items()
        }
        seen |= features
        for row in rows_of(document):
            cells = dict(zip(columns, row, strict=True))
            if rows != "documents" and (page := page_of(document, cells.get("start", cells.get("cause_start", 0)))):
                cells[PAGE], paged = page, True
            records.append(features | cells)
    return _frame(records, [*columns, *[PAGE] * (paged and PAGE not in seen), *seen], seen)


def _types_frame(documents: Iterable[Document], types: Sequence[str]) -> pd.DataFrame:
    rows: list[TypeRow] = []
    seen: dict[str, Any] = {}
    for document in documents:
        seen |= own_features(document)
        rows += type_rows(document, types)
    columns = Columns([TypeRow({}, seen), *rows])
    return _frame(list(map(columns.values, rows)), columns.names, seen)


def _frame(records: list[Any], columns: list[str], document_features: dict[str, Any]) -> pd.DataFrame:
    """A table without rows has the columns and types of one with rows, as Dask needs of every partition."""
    if records:
        return pd.DataFrame(records, columns=columns)
    sample = {name: _SAMPLE_CELLS.get(name, "") for name in columns}
    features = columns[len(columns) - len(document_features) :]
    return pd.DataFrame([sample | dict(zip(features, document_features.values(), strict=True))]).iloc[:0]
