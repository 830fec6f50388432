"""The cohort table: a row for each document or patient, and a column for each term or code."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from scopegate.corpora.export.flat import own_features
from scopegate.corpora.export.pages import PAGE_SUFFIXES, excerpt, page_bytes
from scopegate.corpora.export.type_rows import type_rows
from scopegate.pipeline import ConfigError, Document
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.files import atomic_write
from scopegate.pipeline.io.sheets.writing import table_pieces
from scopegate.pipeline.io.tables import find_column
from scopegate.pipeline.labels import LABELS
from scopegate.pipeline.layers import made_layers, parse_layer

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["cohort_table"]

STATUSES = ("present", "possible", "past", "absent", "family")
"""Where a row's mentions differ, the first of these wins."""
CONFLICTS_COLUMN = "conflicts"
_NO_MENTION_RULE = "no-mention"
_LONGEST_FEATURE = 200


class _Evidence(NamedTuple):
    status: str
    document: str
    sentence: int
    start: int
    end: int
    reason: str


@dataclass(slots=True)
class _Cell:
    statuses: set[str] = field(default_factory=set)
    evidence: list[_Evidence] = field(default_factory=list)

    @property
    def status(self) -> str:
        return next((status for status in STATUSES if status in self.statuses), "")

    @property
    def has_conflict(self) -> bool:
        return len(self.statuses - {"", "family"}) > 1


@dataclass(slots=True)
class _Row:
    name: str
    features: dict[str, Any]
    cells: dict[str, _Cell] = field(default_factory=dict)


def status_of(features: Mapping[str, Any]) -> str:
    """What one mention says: one of `STATUSES`, or "". One that was never labelled is `present`."""
    label, temporality = str(features.get("label")), features.get("temporality")
    if temporality == "hypothetical" or any(step.get("rule") == _NO_MENTION_RULE for step in _steps(features)):
        return ""
    is_absent = "NEG" in label if label in LABELS else features.get("negated") is True
    if features.get("experiencer") == "other":
        return "" if is_absent else "family"
    if is_absent or label == "MOD":
        return "absent" if is_absent else "possible"
    is_current = features.get("current", temporality != "historical")
    if temporality == "recent" and not is_current:
        # Only a correction gives this: of the label, if triggers had decided it, or else of `current`.
        return "present" if features.get("triggers") else ""
    return "present" if is_current else "past"


def _steps(features: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    steps = features.get("explanation")
    return [step for step in steps if isinstance(step, dict)] if isinstance(steps, list) else []


class Cohort:
    """Gathers the table a document at a time. It keeps the sentences only `for_page`."""

    def __init__(self, by: str = "", group: str = "", types: Sequence[str] = (), for_page: bool = False) -> None:
        self._by, self._group, self._types, self._for_page = by, group, types or ["Concept"], for_page
        self.rows: dict[object, _Row] = {}
        self.columns: set[str] = set()
        self._sentences: dict[str, int] = {}
        self._lacking: set[str] = set()
        self._types_seen: set[str] = set()
        self._features_seen: set[str] = set()
        self._document_features_seen: set[str] = set()

    def gather(self, documents: Iterable[Document]) -> Cohort:
        for document in documents:
            row = self._row_of(document)
            self._types_seen.update(parse_layer(layer).type for layer in made_layers(document))
            self._types_seen.update(type for members in document.sets.values() for type in members.types)
            for features, _ in type_rows(document, self._types):
                self._features_seen.update(features)
                column, status = self.column_of(features), status_of(features)
                self.columns.add(column)
                if self._by and self._by.lower() not in map(str.lower, features):
                    self._lacking.add(column)
                cell = row.cells.setdefault(column, _Cell())
                cell.statuses.add(status)
                if self._for_page:
                    cell.evidence.append(self._evidence(document, features, status))
        self._check_names()
        return self

    def column_of(self, features: Mapping[str, Any]) -> str:
        """A mention that lacks the feature goes by its term, or else by its text, and so is never lost."""
        named = [value for name, value in features.items() if name.lower() == self._by.lower() and name != "text"]
        values = [*named, features.get("term")] if self._by.lower() != "text" else []
        return next((str(one) for one in values if one not in (None, "")), None) or " ".join(
            features["text"].lower().split()
        )

    def _row_of(self, document: Document) -> _Row:
        features = own_features(document)
        self._document_features_seen.update(features)
        if not self._group:
            short = {
                name: one
                for name, one in features.items()
                if not isinstance(one, list | dict) and len(str(one)) <= _LONGEST_FEATURE
            }
            return self.rows.setdefault(len(self.rows), _Row(document.name, short))
        values = [list(features.values())[at] for at in find_column(list(features), self._group)]
        value = values[0] if values else None
        name = (
            ""
            if value is None
            else str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
        )
        # Documents that name no patient are not one patient's.
        row = self.rows.setdefault(name or len(self.rows), _Row(name or f"({document.name})", {"documents": 0}))
        row.features["documents"] += 1
        return row

    def _evidence(self, document: Document, features: Mapping[str, Any], status: str) -> _Evidence:
        first, sentence = excerpt(document, features["start"], features["end"])
        reason = "; ".join(dict.fromkeys(str(step.get("effect")) for step in _steps(features)))
        reason += f" ({features['triggers']})" if features["triggers"] else ""
        number = self._sentences.setdefault(sentence, len(self._sentences))
        return _Evidence(status, document.name, number, features["start"] - first, features["end"] - first, reason)

    def _check_names(self) -> None:
        known = {type.lower() for type in self._types_seen}
        if self.rows and (missing := [one for one in self._types if one.rpartition(":")[2].lower() not in known]):
            has = f"its types are {', '.join(sorted(self._types_seen))}" if known else "it has no annotations"
            advice = "Give the results of `run` in its default format, or add --terms FILE to find terms now"
            raise ConfigError(f"the input has no {missing[0]}: {has}. {advice}")
        if self._by and self._features_seen and self._by.lower() not in map(str.lower, self._features_seen):
            raise ConfigError(f"--by: {unknown_name('feature', self._by, self._features_seen)}")
        if self._group and self.rows and not find_column(list(self._document_features_seen), self._group):
            raise ConfigError(f"--group: {unknown_name('column', self._group, self._document_features_seen)}")

    def remarks(self) -> Iterator[str]:
        """What a reader of the table might wrongly take for granted."""
        if self._group and (alone := sum(not isinstance(key, str) for key in self.rows)):
            yield f"{alone:,} document(s) have no '{self._group}', so each is a row of its own"
        if self._lacking:
            names = ", ".join(sorted(self._lacking)[:5]) + ", ..." * (len(self._lacking) > 5)
            yield f"these have no '{self._by}', so each is a column of its own: {names}"
        if self._features_seen and not self._features_seen & {"label", "negated"}:
            remedy = f"--config clinical --set assertion.types={','.join(self._types)}"
            yield f"these mentions have no labels, so even a negated one is 'present'. To label results, add {remedy}"

    def table(self) -> tuple[list[str], Iterator[list[Any]]]:
        """The header and the rows."""
        heading, columns = self._group or "document", sorted(self.columns, key=lambda name: (name.casefold(), name))
        features = list(dict.fromkeys(name for row in self.rows.values() for name in row.features))
        taken = {heading, CONFLICTS_COLUMN}
        titles = [f"term_{name}" if name in taken else name for name in columns]
        taken.update(titles)
        header = [heading, *(f"document_{name}" if name in taken else name for name in features), *titles]

        def values(row: _Row) -> list[Any]:
            statuses = [(row.cells[name].status or None) if name in row.cells else None for name in columns]
            conflicts = "; ".join(sorted(name for name, cell in row.cells.items() if cell.has_conflict))
            return [row.name, *map(row.features.get, features), *statuses, conflicts or None]

        return [*header, CONFLICTS_COLUMN], map(values, self.rows.values())

    def write(self, path: Path) -> None:
        with atomic_write(path) as stream:
            is_page = path.suffix.lower() in PAGE_SUFFIXES
            stream.writelines([self._page()] if is_page else table_pieces(path, *self.table()))

    def _page(self) -> bytes:
        numbers = {name: number for number, name in enumerate(sorted(self.columns, key=str.casefold))}
        rows = [
            {
                "name": row.name,
                "cells": {
                    numbers[name]: {"status": cell.status, "conflict": cell.has_conflict, "mentions": cell.evidence}
                    for name, cell in row.cells.items()
                },
            }
            for row in self.rows.values()
        ]
        data = {"heading": self._group or "document", "statuses": STATUSES, "columns": list(numbers), "rows": rows}
        return page_bytes("cohort", "Cohort table", data | {"sentences": list(self._sentences)})


def cohort_table(
    documents: Iterable[Document], by: str = "", group: str = "", types: str | Sequence[str] = ()
) -> pd.DataFrame:
    """The table of `scopegate table`. `by` is the feature that names the columns, and `group` a document feature."""
    import pandas as pd

    header, rows = Cohort(by, group, [types] if isinstance(types, str) else types).gather(documents).table()
    return pd.DataFrame(rows, columns=header)
