"""Stands between the resources and a set that a user has edited, so that what is made again fits around the edits."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features
from scopegate.pipeline.ownership.marks import Mark, mark_of, span_key, span_key_in

DELETED = -1
"""The id that a resource gets for an annotation that the user has deleted."""


class _Place(NamedTuple):
    """What became of an annotation that an earlier run made on some span."""

    mark: Mark | None
    id: int
    is_free: bool
    added_features: Features | None = None


class Gatekeeper:
    """An annotation made again gets its earlier id, so that references to it hold. One that was edited is not made."""

    def __init__(self, annotations: AnnotationSet) -> None:
        self._annotations = annotations
        self._places: dict[tuple[str, int], list[_Place]] = defaultdict(list)
        self._taken: dict[int, _Place] = {}
        self._blocked: dict[tuple[str, int], _Place] = {}
        self._deleted: set[tuple[str, int]] = set()
        self._edits: set[int] = set()
        self.swallowed_deleted = False

    def expect(self, earlier: Annotation, added_features: Features | None = None) -> None:
        place = _Place(mark_of(earlier, earlier.features), earlier.id, True, added_features)
        self._places[earlier.type, span_key(earlier.start, earlier.end)].append(place)

    def block(self, type: str, missing: list[Mark], edits: list[Annotation], *, set_aside: bool) -> None:
        """`missing` are the marks of what the user changed or deleted; an edit on the same span stands for it."""
        marks: dict[int, list[Mark]] = defaultdict(list)
        for mark in missing:
            marks[span_key_in(mark)].append(mark)
        for edit in edits:
            self._edits.add(edit.id)
            key = span_key(edit.start, edit.end)
            self._places[type, key].append(_Place(marks[key].pop() if marks[key] else None, edit.id, set_aside))
        for key, unmatched in marks.items():
            self._places[type, key] += [_Place(mark, DELETED, False) for mark in unmatched]
            if unmatched:
                self._deleted.add((type, key))

    def admits(self, annotation: Annotation, brings_id: bool = False) -> bool:
        """Sets the annotation's id, and tells whether it is to be added.

        One that comes from another set keeps the id that it brings, which features of this run may hold already.
        """
        if self.swallowed_deleted and annotation.type == "Scope" and annotation.features.get("trigger") == DELETED:
            annotation.id = DELETED
            return False
        key = annotation.type, span_key(annotation.start, annotation.end)
        # A grammar may try one span several times.
        places = self._places.get(key) or ([self._blocked[key]] if key in self._blocked else None)
        if not places:
            return True
        mark = mark_of(annotation, annotation.features) if len(places) > 1 else None
        place = next((one for one in places if mark is not None and one.mark == mark), places[0])
        places.remove(place)
        if place.is_free and ((brings_id and not place.added_features) or self._annotations.get(place.id)):
            return True
        if place.is_free:
            self._taken[place.id] = place
        else:
            self._blocked[key] = place
        annotation.id = place.id
        self.swallowed_deleted |= place.id == DELETED
        if place.added_features:
            annotation.features = annotation.features | place.added_features
        return place.is_free

    def release(self, annotation: Annotation) -> None:
        """Frees the place of one that a resource made only for a while."""
        if place := self._taken.pop(annotation.id, None):
            self._places[annotation.type, span_key(annotation.start, annotation.end)].append(place)

    def was_deleted(self, type: str, start: int, end: int) -> bool:
        return (type, span_key(start, end)) in self._deleted

    def is_edit(self, annotation: Annotation) -> bool:
        return annotation.id in self._edits


def forget_deleted(features: Features) -> None:
    """Takes the triggers that the user deleted out of the reason for a label."""
    for name in ("triggers", "partners"):
        if isinstance(ids := features.get(name), list) and DELETED in ids:
            features[name] = [id for id in ids if id != DELETED]
    for step in steps if isinstance(steps := features.get("explanation"), list) else ():
        if isinstance(step, dict) and step.get("trigger") == DELETED:
            step["trigger"] = None
