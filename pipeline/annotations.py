"""Stand-off annotations and the sets that hold them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, make_dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from scopegate.pipeline.errors import OffsetError

if TYPE_CHECKING:
    from scopegate.pipeline.ownership.edits import EditGuard

__all__ = ["Annotation", "AnnotationSet", "Features"]

Features = dict[str, Any]

_document_order = attrgetter("start", "end", "id")
_start = attrgetter("start")
_id = attrgetter("id")


@dataclass(slots=True)
class Annotation:
    """A typed span, in code points with the end exclusive. Only its features may change once it is in a set."""

    id: int
    type: str
    start: int
    end: int
    features: Features = field(default_factory=dict)


def features_like(*names: str) -> Callable[..., Features]:
    """A maker of feature dictionaries from these names' values, for a type that has one on every word or verb.

    The dictionaries of one class's instances share their keys, and so take half the memory of plain ones.
    """
    holder = make_dataclass("Features", names, repr=False, eq=False)
    return lambda *values: vars(holder(*values))


class _SpanIndex:
    """Annotations in document order, and grouped by length so that a few long ones do not slow every query."""

    def __init__(self, annotations: Iterable[Annotation]) -> None:
        self.ordered = sorted(annotations, key=_document_order)
        self._by_length: dict[int, list[Annotation]] = defaultdict(list)

    def touching(self, start: int, end: int) -> list[Annotation]:
        """All that start at or before `end` and end at or after `start`."""
        if not self._by_length:
            for annotation in self.ordered:
                self._by_length[1 << (annotation.end - annotation.start).bit_length()].append(annotation)
        found = [
            annotation
            for longest, group in self._by_length.items()
            for annotation in _starting_between(group, start - longest, end)
            if annotation.end >= start
        ]
        return sorted(found, key=_document_order)


def _starting_between(ordered: list[Annotation], first: int, last: int) -> list[Annotation]:
    return ordered[bisect_left(ordered, first, key=_start) : bisect_right(ordered, last, key=_start)]


@dataclass(slots=True)
class _Numbering:
    next_id: int = 0
    is_shared: bool = False


class AnnotationSet:
    """Annotations over one text. Queries return new lists, ordered by start, then end, then id.

    The first query of a type after a change sorts that type, so add a batch and then query, not by turns.
    """

    def __init__(self, name: str, text_length: int) -> None:
        self.name = name
        self._numbering = _Numbering()
        self._text_length = text_length
        self._by_id: dict[int, Annotation] = {}
        # Lists take far less memory than dictionaries. What is removed stays in them until `_members` next looks.
        self._by_type: dict[str, list[Annotation]] = {}
        self._removed: dict[str, int] = {}
        self._indexes: dict[str | None, _SpanIndex] = {}
        # A running pipeline sets these, to learn what each resource adds and to keep a user's edits.
        self.journal: list[Annotation] | None = None
        self.keeper: EditGuard | None = None
        self.removals = False
        self.brought: set[int] = set()  # the ids of those that the run will not make again

    @property
    def next_id(self) -> int:
        return self._numbering.next_id

    @next_id.setter
    def next_id(self, id: int) -> None:
        self._numbering.next_id = id

    def sibling(self, name: str) -> AnnotationSet:
        """A new set of the same document."""
        other = AnnotationSet(name, self._text_length)
        if self._numbering.is_shared:
            other._numbering = self._numbering
        return other

    def add(
        self, type: str, start: int, end: int, features: Features | None = None, *, id: int | None = None
    ) -> Annotation:
        """Adds one annotation, under the next free id unless it brings its own."""
        annotation = Annotation(self._numbering.next_id if id is None else id, type, start, end, features or {})
        if not 0 <= start <= end <= self._text_length:
            raise self._misfit(annotation)
        if self.keeper and not self.keeper.admits(annotation, id is not None):
            return annotation
        if annotation.id in self._by_id:
            raise OffsetError(f"annotation id {id} is used twice in the set '{self.name}'")
        self._insert(annotation)
        if self.journal is not None:
            self.journal.append(annotation)
        return annotation

    def add_spans(self, type: str, spans: Iterable[tuple[int, int]]) -> list[Annotation]:
        """Adds many annotations of one type, as yet without features. Faster than `add` for each."""
        if self.keeper:
            return [self.add(type, start, end) for start, end in list(spans)]
        added = [Annotation(id, type, start, end, {}) for id, (start, end) in enumerate(spans, self.next_id)]
        self._insert_new(added, {type: added} if added else {})
        return added

    def add_all(self, rows: Iterable[tuple[str, int, int, Features]]) -> list[Annotation]:
        """Adds many annotations, each given as its type, start, end and features. Their ids are in that order."""
        if self.keeper:
            return [self.add(*row) for row in list(rows)]
        added = [
            Annotation(id, type, start, end, features)
            for id, (type, start, end, features) in enumerate(rows, self.next_id)
        ]
        by_type = defaultdict(list)
        for one in added:
            by_type[one.type].append(one)
        self._insert_new(added, by_type)
        return added

    def _insert_new(self, added: list[Annotation], by_type: Mapping[str, list[Annotation]]) -> None:
        length = self._text_length
        for one in added:
            if not 0 <= one.start <= one.end <= length:
                raise self._misfit(one)
        self._by_id.update(zip(map(_id, added), added, strict=True))
        self.next_id += len(added)
        for type, members in by_type.items():
            self._by_type.setdefault(type, []).extend(members)
            self._changed(type)
        if self.journal is not None:
            self.journal += added

    def _misfit(self, one: Annotation) -> OffsetError:
        return OffsetError(
            f"annotation {one.id} ({one.type}, {one.start}-{one.end}) of the set '{self.name}'"
            f" does not fit the text, which has {self._text_length} characters"
        )

    def _insert(self, annotation: Annotation) -> None:
        id, type = annotation.id, annotation.type
        if type not in self._by_type:
            self._by_type[type] = []
        self._by_id[id] = annotation
        self._by_type[type].append(annotation)
        if id >= self._numbering.next_id:
            self._numbering.next_id = id + 1
        if self._indexes:
            self._changed(type)

    def put_back(self, annotation: Annotation) -> None:
        """Restores one that was removed, as the same object, unless its id is in use."""
        if annotation.id not in self._by_id:
            self._insert(annotation)

    def remove(self, annotation: Annotation) -> None:
        if self.keeper:
            if self._by_id.get(annotation.id) is not annotation:  # it was never added, as the user had edited it
                return
            self.keeper.release(annotation)
        type = self._by_id.pop(annotation.id).type
        self._removed[type] = self._removed.get(type, 0) + 1
        self.removals = True
        self._changed(type)

    def remove_all(self, annotations: Iterable[Annotation]) -> None:
        for annotation in annotations:
            self.remove(annotation)

    def remove_type(self, type: str) -> None:
        for annotation in self._members(type):
            del self._by_id[annotation.id]
        self._by_type.pop(type, None)
        self.removals = True
        self._changed(type)

    def was_deleted(self, type: str, start: int, end: int) -> bool:
        """While a pipeline runs: whether the user has deleted or moved what an earlier run made there."""
        return self.keeper is not None and self.keeper.was_deleted(type, start, end)

    def is_edit(self, annotation: Annotation) -> bool:
        """While a pipeline runs: whether the user added it to a layer of ours, or changed it there."""
        return self.keeper is not None and self.keeper.is_edit(annotation)

    def _changed(self, type: str) -> None:
        self._indexes.pop(type, None)
        self._indexes.pop(None, None)

    def _members(self, type: str) -> list[Annotation]:
        if self._removed.pop(type, 0):
            held = self._by_id.get
            self._by_type[type] = list({one.id: one for one in self._by_type[type] if held(one.id) is one}.values())
        return self._by_type.get(type, [])

    def _index(self, type: str | None) -> _SpanIndex:
        if type not in self._indexes:
            self._indexes[type] = _SpanIndex(self._by_id.values() if type is None else self._members(type))
        return self._indexes[type]

    def get(self, id: int) -> Annotation | None:
        return self._by_id.get(id)

    def __getitem__(self, id: int) -> Annotation:
        return self._by_id[id]

    def __len__(self) -> int:
        return len(self._by_id)

    def __iter__(self) -> Iterator[Annotation]:
        """In the order of adding; `of_type()` gives document order."""
        return iter(self._by_id.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnnotationSet) and (self.name, self._by_id) == (other.name, other._by_id)

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("name", "next_id", "_text_length", "_by_id")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        AnnotationSet.__init__(self, state["name"], state["_text_length"])
        for annotation in state["_by_id"].values():
            self._insert(annotation)
        self.next_id = state["next_id"]

    def __repr__(self) -> str:
        return f"AnnotationSet({self.name!r}, {len(self)} annotations)"

    @property
    def types(self) -> list[str]:
        return sorted(filter(self.count, self._by_type))

    def count(self, type: str) -> int:
        return len(self._by_type.get(type, ())) - self._removed.get(type, 0)

    def has_type(self, type: str) -> bool:
        return self.count(type) > 0

    def as_added(self, type: str) -> list[Annotation]:
        """All of the type in the order of adding, which spares sorting them."""
        return list(self._members(type))

    def of_type(self, type: str | None = None) -> list[Annotation]:
        """All annotations of the type, or of every type."""
        return list(self._index(type).ordered)

    def within(self, start: int, end: int, type: str | None = None) -> list[Annotation]:
        """Those that lie wholly inside the span."""
        return [one for one in _starting_between(self._index(type).ordered, start, end) if one.end <= end]

    def overlapping(self, start: int, end: int, type: str | None = None) -> list[Annotation]:
        """Those that start before the span ends and end after it starts, as GATE has it."""
        return [one for one in self._index(type).touching(start, end) if one.start < end and one.end > start]

    def covering(self, start: int, end: int, type: str | None = None) -> list[Annotation]:
        """Those that hold the whole span."""
        return [one for one in self._index(type).touching(start, start) if one.end >= end]


@contextmanager
def numbered_together(sets: Mapping[str, AnnotationSet]) -> Iterator[None]:
    """Meanwhile an id is given once in all of a document's sets, as in GATE, and so survives a move between them."""
    own = {name: members.next_id for name, members in sets.items()}
    shared = _Numbering(max(own.values()), is_shared=True)
    for members in sets.values():
        members._numbering = shared
    try:
        yield
    finally:
        for name, members in sets.items():
            members._numbering = _Numbering(max(own.get(name, 0), max(members._by_id, default=-1) + 1))
