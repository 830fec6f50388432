"""An annotation set that can be changed and queried by turns, as matching and actions do.

`AnnotationSet` sorts a type again after each change; here the order is kept up as annotations come and go.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from scopegate.pipeline import Annotation, AnnotationSet, Document
from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.limits import Limits, for_text

start_of = attrgetter("start")
text_order = attrgetter("start", "end", "id")


class Index:
    """Annotations by start, end and id."""

    derived: tuple[object, list[Any]] | None = None  # what the matcher has made of it, dropped at each change
    _by_length: dict[int, list[Annotation]] | None = None

    def __init__(self, ordered: list[Annotation]) -> None:
        self.ordered = ordered
        self.changes: list[tuple[Annotation, bool]] = []  # each annotation added (True) or removed

    def as_it_was(self, changes: int) -> Index:
        """A copy, as it stood after so many changes."""
        earlier = Index(self.ordered.copy())
        for annotation, added in reversed(self.changes[changes:]):
            (earlier.remove if added else earlier.add)(annotation)
        return earlier

    def add(self, annotation: Annotation) -> None:
        self.derived = None
        self.changes.append((annotation, True))
        if self.ordered and self.ordered[-1].start >= annotation.start:
            insort(self.ordered, annotation, key=text_order)
        else:
            self.ordered.append(annotation)
        if self._by_length is not None:
            insort(self._by_length.setdefault(_length_class(annotation), []), annotation, key=start_of)

    def remove(self, annotation: Annotation) -> None:
        self.derived = None
        self.changes.append((annotation, False))
        _delete(self.ordered, annotation)
        if self._by_length:
            _delete(self._by_length[_length_class(annotation)], annotation)

    def starting(self, first: int, last: int) -> list[Annotation]:
        return _starting(self.ordered, first, last)

    def next_start(self, offset: int) -> int | None:
        at = bisect_left(self.ordered, offset, key=start_of)
        return self.ordered[at].start if at < len(self.ordered) else None

    def last_end(self) -> int | None:
        if not self.ordered:
            return None
        last = self.ordered[-1]
        return max(one.end for one in (self.ordered if len(self.ordered) < 50 else self._near(last.end, last.start)))

    def contained(self, start: int, end: int) -> list[Annotation]:
        return [one for one in _starting(self.ordered, start, end - 1) if one.end <= end]

    def covering(self, start: int, end: int) -> list[Annotation]:
        return [one for one in self._near(end, start) if one.end >= end]

    def overlapping(self, start: int, end: int) -> list[Annotation]:
        """With `start == end`, those that span the point."""
        return [one for one in self._near(start, max(start, end - 1)) if one.end > start or start <= one.start < end]

    def _near(self, reached: int, last_start: int) -> list[Annotation]:
        """Those that start by `last_start` and may be long enough to reach `reached`."""
        if self._by_length is None:
            self._by_length = {}
            for annotation in self.ordered:
                self._by_length.setdefault(_length_class(annotation), []).append(annotation)
        groups = self._by_length.items()
        return [one for longest, group in groups for one in _starting(group, reached - longest, last_start)]


def _delete(ordered: list[Annotation], annotation: Annotation) -> None:
    at = 0 if ordered[0] is annotation else bisect_left(ordered, annotation.start, key=start_of)
    while ordered[at] is not annotation:
        at += 1
    del ordered[at]


def _length_class(annotation: Annotation) -> int:
    return 1 << (annotation.end - annotation.start).bit_length()


def _starting(ordered: list[Annotation], first: int, last: int) -> list[Annotation]:
    return ordered[bisect_left(ordered, first, key=start_of) : bisect_right(ordered, last, key=start_of)]


class Store:
    def __init__(self, annotations: AnnotationSet, workspace: Workspace) -> None:
        self.annotations, self.workspace = annotations, workspace
        self.refused: dict[int, Annotation] = {}  # an action may yet ask for one by the id that it was told
        self._indexes: dict[str, Index] = {}
        self._seen = len(annotations), annotations.next_id

    def index(self, type: str) -> Index:
        if type not in self._indexes:
            self._indexes[type] = Index(self.annotations.of_type(type))
        return self._indexes[type]

    def indexes(self, types: Iterable[str] | None = None) -> list[Index]:
        return [self.index(type) for type in (self.annotations.types if types is None else types)]

    def catch_up(self) -> None:
        """Takes in what a Python function did to the set directly."""
        size, next_id = self._seen
        added = [one for id in range(next_id, self.annotations.next_id) if (one := self.annotations.get(id))]
        if size + len(added) != len(self.annotations):
            self._indexes.clear()
        for annotation in added:
            self._enter(annotation)
        self._seen = len(self.annotations), self.annotations.next_id

    def add(self, type: str, start: int, end: int, features: dict[str, Any], id: int | None = None) -> Annotation:
        """The annotation keeps `features` itself, not a copy."""
        annotation = self.annotations.add(type, start, end, features, id=id)
        annotation.features = features
        if self.annotations.get(annotation.id) is annotation:  # not so where a user has changed or deleted ours
            self._enter(annotation)
        else:
            self.refused[annotation.id] = annotation
        return annotation

    def _enter(self, annotation: Annotation) -> None:
        if index := self._indexes.get(annotation.type):
            index.add(annotation)
        self._seen = len(self.annotations), self.annotations.next_id
        self.workspace.count(annotation)

    def remove(self, annotation: Annotation) -> None:
        self.annotations.remove(annotation)
        self._seen = len(self.annotations), self.annotations.next_id
        if index := self._indexes.get(annotation.type):
            index.remove(annotation)


class Workspace:
    """One document while a grammar runs on it."""

    def __init__(self, document: Document, limits: Limits | None = None) -> None:
        self.document, self.limits = document, limits or Limits()
        self.stores: dict[str, Store] = {}
        self.added: list[Annotation] = []
        self._most_annotations = for_text(self.limits.annotations, document.text)
        self.feature_changes = 0
        self._changes: dict[str | None, int] = {}
        self.start_phase()

    def store(self, name: str) -> Store:
        name = name or self.document.annotations.name  # the default set, unless the config moved the resource
        if name not in self.stores:
            self.stores[name] = Store(self.document.annset(name), self)
        return self.stores[name]

    def count(self, annotation: Annotation) -> None:
        self.added.append(annotation)
        if len(self.added) > self._most_annotations:
            raise LimitError(f"the grammar made over {self._most_annotations:,} annotations", "max-annotations")

    def note_change(self, features: Iterable[str | None]) -> None:
        """Matching must be told when features of an annotation change. None stands for any."""
        self.feature_changes += 1
        for name in features:
            self._changes[name] = self.feature_changes

    def changes_to(self, features: Iterable[str]) -> int:
        """A number that grows whenever one of these features changes."""
        return max(self._changes.get(name, 0) for name in (None, *features)) if self._changes else 0

    def start_phase(self) -> None:
        self._steps_left = for_text(self.limits.steps, self.document.text)

    def spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            most = for_text(self.limits.steps, self.document.text)
            raise LimitError(f"matching took over {most:,} steps in this phase", "max-steps")
