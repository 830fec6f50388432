"""Causal relations as character spans, and how an annotation set stores them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from scopegate.pipeline.annotations import Annotation, AnnotationSet
from scopegate.pipeline.errors import InputError

__all__ = ["Relation", "add_relation", "relations_in"]

Span = tuple[int, int]

PART_TYPES = ("Cause", "Effect", "Signal")
SENSES = ("cause", "purpose", "condition", "negative-condition")
POLARITIES = ("promotes", "inhibits")
EVENTS_ONLY_FEATURE = "scopegate.events_only"
"""A document feature that asks for the Causal News Corpus's definition: both arguments are events."""
CANDIDATES_FEATURE = "scopegate.candidates"
"""A document feature that asks a tagger for its best guesses, ranked, even in sentences that it calls non-causal."""


class Relation(NamedTuple):
    """Spans are in code points, end exclusive. Gold has no score."""

    cause: Span
    effect: Span
    signals: tuple[Span, ...] = ()
    score: float | None = None

    def parts(self) -> list[tuple[str, Span]]:
        return [("Cause", self.cause), ("Effect", self.effect), *(("Signal", span) for span in self.signals)]

    def extent(self) -> Span:
        return extent([span for _, span in self.parts()])


def extent(spans: list[Span]) -> Span:
    return min(start for start, _ in spans), max(end for _, end in spans)


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def add_relation(annotations: AnnotationSet, number: int, relation: Relation) -> list[Annotation]:
    """Adds the relation's parts under a number that no other relation of the set has."""
    features = {"relation": number} if relation.score is None else {"relation": number, "score": relation.score}
    return [annotations.add(type, *span, dict(features)) for type, span in relation.parts()]


def remove_relations(annotations: AnnotationSet, numbers: Collection[int | str]) -> None:
    for type in PART_TYPES if numbers else ():
        for part in annotations.of_type(type):
            if part.features.get("relation") in numbers:
                annotations.remove(part)


def relations_in(annotations: AnnotationSet) -> dict[int | str, Relation]:
    """The relations that have both a Cause and an Effect, by number. An argument in pieces spans them all."""
    grouped: dict[int | str, list[Annotation]] = defaultdict(list)
    for type in PART_TYPES:
        for part in annotations.of_type(type):
            number = part.features.get("relation")
            if not isinstance(number, int | str):
                raise InputError(
                    f"annotation {part.id} ({type}, {part.start}-{part.end}) of the set '{annotations.name}'"
                    " needs the feature 'relation': a number shared by the parts of one relation"
                )
            grouped[number].append(part)
    relations = {}
    for number, parts in grouped.items():
        causes, effects, signals = ([(one.start, one.end) for one in parts if one.type == type] for type in PART_TYPES)
        scores = [score for one in parts if isinstance(score := one.features.get("score"), int | float)]
        if causes and effects:
            relations[number] = Relation(extent(causes), extent(effects), tuple(signals), min(scores, default=None))
    return relations


def most_confident_first(annotations: AnnotationSet) -> list[Relation]:
    return sorted(relations_in(annotations).values(), key=lambda relation: -(relation.score or 0))


def is_causal(annotations: AnnotationSet, start: int, end: int) -> bool:
    """Whether any sentence in the span is causal. Where no sentence says, whether the span has a Cause."""
    sentences = annotations.overlapping(start, end, "Sentence")
    verdicts = [sentence.features["causal"] for sentence in sentences if "causal" in sentence.features]
    return any(verdicts if verdicts else annotations.overlapping(start, end, "Cause"))
