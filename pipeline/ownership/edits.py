"""While resources run on a set that a user has edited, checks each annotation that they add against the edits."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from scopegate.pipeline.annotations import Annotation, AnnotationSet, Features
from scopegate.pipeline.ownership.checksums import Checksum, checksum_of, span_key, span_key_in

DELETED = -1
"""The id that a resource gets for an annotation that the user has deleted."""


class _Slot(NamedTuple):
    """A span on which an earlier run made an annotation, or the user added one.

    If it `is_free`, the next annotation there is added, under this `id`. If not, an edit or a deletion holds it.
    """

    checksum: Checksum | None
    id: int
    is_free: bool
    added_features: Features | None = None


class EditGuard:
    """Gives an annotation that is made again its earlier id, and drops one that the user has changed or deleted."""

    def __init__(self, annotations: AnnotationSet) -> None:
        self._annotations = annotations
        self._slots: dict[tuple[str, int], list[_Slot]] = defaultdict(list)
        self._taken: dict[int, _Slot] = {}
        self._blocked: dict[tuple[str, int], _Slot] = {}
        self._deleted: set[tuple[str, int]] = set()
        self._edits: set[int] = set()
        self.blocked_deleted = False

    def expect(self, earlier: Annotation, added_features: Features | None = None) -> None:
        """`earlier` was removed to be made again. `added_features` are the user's, and go to the new one."""
        slot = _Slot(checksum_of(earlier, earlier.features), earlier.id, True, added_features)
        self._slots[earlier.type, span_key(earlier.start, earlier.end)].append(slot)

    def block(self, type: str, missing: list[Checksum], edits: list[Annotation], *, set_aside: bool) -> None:
        """Holds the spans of the edits. A `missing` checksum with no edit on its span is a deletion, and holds it too.

        Edits that are `set_aside` are out of the set for now, so their spans stay free and only their ids are kept.
        """
        checksums: dict[int, list[Checksum]] = defaultdict(list)
        for checksum in missing:
            checksums[span_key_in(checksum)].append(checksum)
        for edit in edits:
            self._edits.add(edit.id)
            key = span_key(edit.start, edit.end)
            self._slots[type, key].append(_Slot(checksums[key].pop() if checksums[key] else None, edit.id, set_aside))
        for key, unmatched in checksums.items():
            self._slots[type, key] += [_Slot(checksum, DELETED, False) for checksum in unmatched]
            if unmatched:
                self._deleted.add((type, key))

    def admits(self, annotation: Annotation, brings_id: bool = False) -> bool:
        """Sets the annotation's id, and tells whether it is to be added.

        One that comes from another set keeps the id that it brings, which features of this run may hold already.
        """
        if self.blocked_deleted and annotation.type == "Scope" and annotation.features.get("trigger") == DELETED:
            annotation.id = DELETED
            return False
        key = annotation.type, span_key(annotation.start, annotation.end)
        # A grammar may try one span several times.
        slots = self._slots.get(key) or ([self._blocked[key]] if key in self._blocked else None)
        if not slots:
            return True
        checksum = checksum_of(annotation, annotation.features) if len(slots) > 1 else None
        slot = next((one for one in slots if checksum is not None and one.checksum == checksum), slots[0])
        slots.remove(slot)
        if slot.is_free and ((brings_id and not slot.added_features) or self._annotations.get(slot.id)):
            return True
        if slot.is_free:
            self._taken[slot.id] = slot
        else:
            self._blocked[key] = slot
        annotation.id = slot.id
        self.blocked_deleted |= slot.id == DELETED
        if slot.added_features:
            annotation.features = annotation.features | slot.added_features
        return slot.is_free

    def release(self, annotation: Annotation) -> None:
        """Frees the slot again when a resource removes an annotation that it has just added."""
        if slot := self._taken.pop(annotation.id, None):
            self._slots[annotation.type, span_key(annotation.start, annotation.end)].append(slot)

    def was_deleted(self, type: str, start: int, end: int) -> bool:
        return (type, span_key(start, end)) in self._deleted

    def is_edit(self, annotation: Annotation) -> bool:
        return annotation.id in self._edits
