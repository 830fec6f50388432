"""The gold while one action changes it."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from scopegate.editor.comparison import Mark, mark_of
from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.annotations import Features


class Draft:
    """Never alters the set that it starts from, which is what undo goes back to."""

    def __init__(
        self, name: str, gold: AnnotationSet | None, text_length: int, next_id: int, rejected: frozenset[Mark]
    ) -> None:
        self.rejected = rejected
        """What the user has deleted or turned down, and "Accept all" must not bring back."""
        self.text_length = text_length
        self.original = gold or AnnotationSet(name, text_length)
        self.changed: dict[int, Annotation | None] = {}
        self._next_id = max(next_id, self.original.next_id)
        self._added_at: dict[Mark, Annotation] = {}
        self.claimed_relations: set[object] = set()

    def get(self, id: int) -> Annotation | None:
        return self.changed.get(id, self.original.get(id))

    def at(self, type: str, start: int, end: int) -> Annotation | None:
        same = (one for one in self.original.within(start, end, type) if (one.start, one.end) == (start, end))
        return self._added_at.get((type, start, end)) or next(same, None)

    def put(self, old: Annotation | None, type: str, start: int, end: int, features: Features) -> Annotation:
        """Adds an annotation, or puts it in the place of `old`. A feature that has become None is left out."""
        unset = {name for name, value in old.features.items() if value is None} if old else set()
        features = {name: value for name, value in features.items() if value is not None or name in unset}
        new = Annotation(old.id if old else self._next_id, type, start, end, features)
        if old and repr(new) == repr(old):
            return old
        self._next_id += old is None
        self.changed[new.id] = self._added_at[mark_of(new)] = new
        return new

    def remove(self, annotation: Annotation) -> None:
        self.changed[annotation.id] = None

    @cached_property
    def relations(self) -> dict[int | str, list[Annotation]]:
        """The members of each relation, before this action."""
        grouped = defaultdict(list)
        for one in self.original:
            if isinstance(number := one.features.get("relation"), int | str):
                grouped[number].append(one)
        return dict(grouped)

    def finished(self) -> AnnotationSet:
        result = AnnotationSet(self.original.name, self.text_length)
        for one in ({one.id: one for one in self.original} | self.changed).values():
            if one:
                result.add(one.type, one.start, one.end, one.features, id=one.id)
        result.next_id = self._next_id
        return result
