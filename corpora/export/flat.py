"""A document's events and causal relations as flat rows, for spreadsheets and DataFrames."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from scopegate.pipeline import Annotation, AnnotationSet, Document
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import relations_in

__all__ = ["EventRow", "RelationRow", "event_rows", "relation_rows"]

MAX_CONTEXT = 1000
"""Characters of its sentence that a row shows on each side, so that an endless sentence is not copied endlessly."""


class EventRow(NamedTuple):
    document: str
    set: str
    id: int
    start: int
    end: int
    event: str
    label: str | None
    gold_label: str | None
    triggers: str
    sentence: str


class RelationRow(NamedTuple):
    document: str
    set: str
    relation: int | str
    cause: str
    signal: str
    effect: str
    sense: str | None
    label: str | None
    score: float | None
    cause_start: int
    cause_end: int
    effect_start: int
    effect_end: int
    sentence: str
    polarity: str | None = None


def set_with(document: Document, type: str) -> AnnotationSet:
    """The default set, or the gold one if only that has the type."""
    gold = document.sets.get(GOLD_SET)
    return gold if gold and gold.has_type(type) and not document.annotations.has_type(type) else document.annotations


def own_features(document: Document) -> dict[str, Any]:
    """The document's features without scopegate's records."""
    return {str(name): value for name, value in document.features.items() if not str(name).startswith("scopegate.")}


def context(document: Document, start: int, end: int, annotations: AnnotationSet | None = None) -> str:
    """The sentence around the span, on one line. The sentences of `annotations` come first, where it has any."""
    if annotations is None or not annotations.has_type("Sentence"):
        annotations = set_with(document, "Sentence")
    sentences = annotations.overlapping(start, end, "Sentence")
    text, first, last = document.text, max(start - MAX_CONTEXT, 0), end + MAX_CONTEXT
    if not sentences:  # the line must do
        lines = text[first:start].rpartition("\n")[2] + text[start:end] + text[end:last].partition("\n")[0]
        return " ".join(lines.split())
    return " ".join(text[max(sentences[0].start, first) : min(sentences[-1].end, last)].split())


def trigger_words(document: Document, annotations: AnnotationSet, labelled: Annotation) -> str:
    """The text of the triggers that decided a label. They are in its own set, or else in the default one."""
    ids = labelled.features.get("triggers")
    words = []
    for id in ids if isinstance(ids, list) else ():
        found = [one for members in (annotations, document.annotations) if type(id) is int and (one := members.get(id))]
        if found:
            words.append(document.text_of(next((one for one in found if one.type == "Trigger"), found[0])))
    return "; ".join(words)


def event_rows(document: Document) -> Iterator[EventRow]:
    annotations = set_with(document, "Event")
    gold = document.sets[GOLD_SET].of_type("Event") if GOLD_SET in document.sets else []
    gold_labels = {(event.start, event.end): event.features.get("label") for event in gold}
    for event in annotations.of_type("Event"):
        yield EventRow(
            document.name,
            annotations.name,
            event.id,
            event.start,
            event.end,
            document.text_of(event),
            event.features.get("label"),
            gold_labels.get((event.start, event.end)),
            trigger_words(document, annotations, event),
            context(document, event.start, event.end),
        )


def relation_rows(document: Document) -> Iterator[RelationRow]:
    annotations, text = set_with(document, "Cause"), document.text
    links = {str(link.features.get("relation")): link.features for link in annotations.of_type("CausalRelation")}
    for number, relation in sorted(relations_in(annotations).items(), key=lambda pair: pair[1].extent()):
        link: dict[str, Any] = links.get(str(number), {})
        yield RelationRow(
            document.name,
            annotations.name,
            number,
            text[slice(*relation.cause)],
            " ... ".join(text[start:end] for start, end in relation.signals),
            text[slice(*relation.effect)],
            link.get("sense"),
            link.get("label"),
            relation.score,
            *relation.cause,
            *relation.effect,
            context(document, *relation.extent()),
            link.get("polarity"),
        )
