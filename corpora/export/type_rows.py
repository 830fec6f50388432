"""Annotations of the types that a user names, as rows whose columns include their features."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from scopegate.corpora.export.flat import context, own_features, trigger_words
from scopegate.corpora.export.places import PAGE, page_of, section_of
from scopegate.pipeline import Annotation, AnnotationSet, Document
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.pipeline.votes import ANNOTATORS_FEATURE

LEADING_COLUMNS = ("document", "set", "type", "id", "start", "end", "text", "label")
TRAILING_COLUMNS = ("triggers", "sentence")
_OWN_COLUMNS = frozenset([*LEADING_COLUMNS, *TRAILING_COLUMNS]) - {"label", "triggers"}


class TypeRow(NamedTuple):
    """An annotation's cells, and apart from them its document's features."""

    cells: dict[str, Any]
    document_features: dict[str, Any]


class Columns:
    """The columns that a table needs, which are known only when all its rows have been seen."""

    def __init__(self, rows: Iterable[TypeRow]) -> None:
        own: dict[str, Any] = {}
        of_documents: dict[str, Any] = {}
        for cells, document_features in rows:
            own.update(cells)
            of_documents.update(document_features)
        last = [
            *(name for name in ("section", PAGE) if name in own),
            *TRAILING_COLUMNS,
            *(["explanation"] if "explanation" in own else []),
        ]
        self._own = [*LEADING_COLUMNS, *(name for name in own if name not in (*LEADING_COLUMNS, *last)), *last]
        self._of_documents = list(of_documents)
        self.names = self._own + [f"document_{name}" if name in self._own else name for name in of_documents]

    def values(self, row: TypeRow) -> list[Any]:
        return [*map(row.cells.get, self._own), *map(row.document_features.get, self._of_documents)]


def gold_sets(document: Document) -> list[AnnotationSet]:
    """`Key`, and the sets of an export's several annotators."""
    annotators = document.features.get(ANNOTATORS_FEATURE)
    names = [GOLD_SET, *(annotators if isinstance(annotators, list) else ())]
    return [members for name, members in document.sets.items() if name in names]


def result_sets(document: Document) -> list[AnnotationSet]:
    brought = {MARKUP_SET, *(members.name for members in gold_sets(document))}
    return [members for name, members in document.sets.items() if members and name not in brought]


def _sets_and_type(document: Document, wanted: str) -> tuple[list[AnnotationSet], str]:
    """Gold is listed only when asked for or when there is nothing else, never in place of a pipeline's "none"."""
    set_name, colon, type = wanted.partition(":")
    if colon and set_name in document.sets:
        return [document.sets[set_name]], type
    return result_sets(document) or list(document.sets.values()), wanted


def chosen_annotations(document: Document, types: Sequence[str]) -> list[tuple[AnnotationSet, Annotation]]:
    chosen: dict[tuple[str, int], tuple[AnnotationSet, Annotation]] = {}
    for wanted in types:
        sets, type = _sets_and_type(document, wanted)
        for members in sets:
            spelt = [type] if members.has_type(type) else [one for one in members.types if one.lower() == type.lower()]
            chosen |= {(members.name, one.id): (members, one) for name in spelt for one in members.of_type(name)}
    return sorted(chosen.values(), key=lambda pair: (pair[1].start, pair[1].end))


def _places(document: Document, members: AnnotationSet, one: Annotation) -> dict[str, Any]:
    places: dict[str, Any] = {}
    section = section_of(document, one.start, members) if one.type != "Section" else ""
    if section or one.type == "Concept":
        places["section"] = section
    if page := page_of(document, one.start):
        places[PAGE] = page
    return places


def type_rows(document: Document, types: Sequence[str]) -> Iterator[TypeRow]:
    """In text order. A type is a name in any letter case, or `SET:TYPE`. Each row has only the cells that it fills."""
    document_features = own_features(document)
    gold = document.sets.get(GOLD_SET) or ()
    gold_labels = {(one.type, one.start, one.end): one.features.get("label") for one in gold}
    for members, one in chosen_annotations(document, types):
        places = _places(document, members, one)
        cells = {
            f"feature_{name}" if name in _OWN_COLUMNS or name in places else str(name): value
            for name, value in one.features.items()
        }
        cells |= places
        cells |= {"document": document.name, "set": members.name, "type": one.type, "id": one.id}
        cells |= {"start": one.start, "end": one.end, "text": document.text_of(one)}
        cells["sentence"] = context(document, one.start, one.end, members)
        cells["triggers"] = trigger_words(document, members, one) or cells.get("triggers") or ""
        if members is not gold and (label := gold_labels.get((one.type, one.start, one.end))):
            cells["gold_label"] = label
        yield TypeRow(cells, document_features)
