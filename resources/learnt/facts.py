"""What the rules that ran before a model have annotated, as the named facts that the model reads."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.tracing import MADE_BY

# Ids, and what only repeats the words.
_UNREAD = {MADE_BY, "head", "trigger", "relation", "id", "score", "string", "length", "lemma", "feats", "title"}
# `assertion` labels a learnt type only once the model has found it.
_LABELS = {"label", "negated", "temporality", "experiencer", "current"}
_LONGEST_VALUE = 40


class Fact(NamedTuple):
    """One annotation. `names` are its type, and then `Type.feature=value` for each plain feature."""

    start: int
    end: int
    names: tuple[str, ...]

    @property
    def type(self) -> str:
        return self.names[0]

    def described(self, text: str) -> str:
        features = ", ".join(name.removeprefix(f"{self.type}.") for name in self.names[1:])
        return f'{self.type} "{text[self.start : self.end][:60]}"' + (f" ({features})" if features else "")


def fact_of(annotation: Annotation, unread: Collection[str] = ()) -> Fact:
    names = [
        f"{annotation.type}.{name}={value}"
        for name, value in annotation.features.items()
        if isinstance(value, str | int) and len(str(value)) <= _LONGEST_VALUE
        if name not in _UNREAD and name not in unread
    ]
    return Fact(annotation.start, annotation.end, (annotation.type, *sorted(names)))


class Facts:
    """Of one document's annotations of the types `reads`. `learnt` are the types that the model itself finds."""

    def __init__(self, document: Document, reads: Iterable[str], learnt: Collection[str] = ()) -> None:
        self._annotations, self._learnt = document.annotations, learnt
        self._length = len(document.text)
        self._types = [type for type in reads if document.annotations.has_type(type)]

    def beyond_tokens(self) -> list[Fact]:
        return self._within([type for type in self._types if type != "Token"], 0, self._length)

    def spans(self, name: str) -> set[tuple[int, int]]:
        """Of the annotations that have this among their names."""
        return {(fact.start, fact.end) for fact in self.beyond_tokens() if name in fact.names}

    def overlapping(self, start: int, end: int) -> list[Fact]:
        return self._within(self._types, start, end)

    def _within(self, types: Iterable[str], start: int, end: int) -> list[Fact]:
        """A learnt type counts only where rules made it: what the input brought may be the answer."""
        annotations = self._annotations
        return [
            fact_of(one, _LABELS if type in self._learnt else ())
            for type in types
            for one in annotations.overlapping(start, end, type)
            if type not in self._learnt or one.id not in annotations.brought
        ]
