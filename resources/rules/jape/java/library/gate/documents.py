"""The document and its annotation sets, as actions hold them."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.java.objects import JavaSet
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, JavaError, JavaObject, budget, thrown
from scopegate.resources.rules.jape.store import Index, Store, Workspace, text_order


@dataclass(slots=True)
class Node(JavaObject):
    offset: int

    def text(self) -> str:
        return f"NodeImpl: offset={self.offset}"

    def identity(self) -> object:
        return self.offset


@dataclass(slots=True)
class Content(JavaObject):
    string: str

    def text(self) -> str:
        return self.string

    def identity(self) -> object:
        return self.string

    def between(self, start: int, end: int) -> Content:
        check_span(self.string, start, end)
        budget().allocate(end - start)
        return Content(self.string[start:end])


def check_span(text: str, start: int, end: int) -> None:
    if not 0 <= start <= end <= len(text):
        raise thrown(
            "InvalidOffsetException", f"the offsets {start} to {end} do not fit a text of {len(text)} characters"
        )


@dataclass
class Corpus(JavaObject):
    """Each document has one of its own for the whole run, since none may depend on another."""

    features: dict[str, Any] = field(default_factory=dict)


@dataclass
class ActionContext(JavaObject):
    name: str
    corpus: Corpus
    phase_ended: bool = False
    features: dict[str, Any] = field(default_factory=dict)


@dataclass(slots=True)
class RhsAction(JavaObject):
    rule: str
    phase: str
    context: ActionContext


class JavaDocument(JavaObject):
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.document = workspace.document
        # In GATE one annotation can be in two sets. Here the second holds a twin, which this maps to the first.
        self.originals: dict[int, Annotation] = {}
        self.loose_ids = count(-1, -1)  # for annotations that are in no set of the document
        self.removed_sets: set[str] = set()

    def annotations(self, name: str | None = "") -> DocumentSet:
        return DocumentSet(self, self.workspace.store(name or ""))

    def original(self, annotation: Annotation) -> Annotation:
        return self.originals.get(id(annotation), annotation)


class Annotations(JavaSet):
    """GATE's AnnotationSet. It is iterated in the order of the text."""

    document: JavaDocument
    name: str | None = None

    @abstractmethod
    def indexes(self, type: str | None = None) -> list[Index]:
        """Between them they hold all of the type, and perhaps others."""

    @abstractmethod
    def create(
        self, type: str, start: int, end: int, features: dict[str, Any], id: int | None = None
    ) -> Annotation: ...

    @abstractmethod
    def by_id(self, id: int) -> Annotation | None: ...

    def select(self, query: Callable[[Index], Iterable[Annotation]], type: str | None = None) -> Subset:
        indexes = self.indexes(type)
        found = [one for index in indexes for one in query(index) if type is None or one.type == type]
        budget().allocate(len(found) * ITEM_BYTES)
        found.sort(key=text_order)
        return Subset(self.document, found)

    def of_types(self, types: Collection[str] | None) -> Annotations:
        """None stands for all."""
        return self.select(lambda index: [one for one in index.ordered if types is None or one.type in types])

    def own(self, annotation: Any) -> Annotation | None:
        """This set's annotation that is the given one, or was added as it from another set."""
        if not isinstance(annotation, Annotation):
            return None
        start, original = annotation.start, self.document.original
        alike = (one for index in self.indexes(annotation.type) for one in index.starting(start, start))
        return next((one for one in alike if original(one) is original(annotation)), None)

    def __contains__(self, value: Any) -> bool:
        return self.own(value) is not None


def _read_only() -> JavaError:
    message = "the result of a query cannot be changed; change inputAS or outputAS, or a copy in a list"
    return thrown("UnsupportedOperationException", message)


class Subset(Annotations):
    """A query's result or a binding: it belongs to no set of the document."""

    def __init__(self, document: JavaDocument, ordered: list[Annotation], writable: bool = False) -> None:
        self.document, self._writable = document, writable
        self._index = Index(ordered)

    def _changing(self) -> Index:
        if not self._writable:
            raise _read_only()
        return self._index

    def indexes(self, type: str | None = None) -> list[Index]:
        return [self._index]

    def create(self, type: str, start: int, end: int, features: dict[str, Any], id: int | None = None) -> Annotation:
        annotation = Annotation(next(self.document.loose_ids) if id is None else id, type, start, end, features)
        budget().allocate(16 * ITEM_BYTES)
        self._changing().add(annotation)
        return annotation

    def by_id(self, id: int) -> Annotation | None:
        return next((one for one in self._index.ordered if one.id == id), None)

    def __iter__(self) -> Iterator[Annotation]:
        return iter(self._index.ordered.copy())

    def __len__(self) -> int:
        return len(self._index.ordered)

    def add(self, value: Any) -> bool:
        index = self._changing()
        if new := value not in self:
            index.add(value)
        return new

    def discard(self, value: Any) -> bool:
        index = self._changing()
        if found := self.own(value):
            index.remove(found)
        return found is not None


class Snapshot(Annotations):
    """Whole types of a document's set. They are copied only if they are read after the set has changed.

    So `inputAS.get("Token").getContained(...)` costs no more in a long document than in a short one.
    """

    def __init__(self, document: JavaDocument, store: Store, types: Iterable[str]) -> None:
        self.document, self._store = document, store
        self._taken = {type: (index := store.index(type), len(index.changes)) for type in types}

    def indexes(self, type: str | None = None) -> list[Index]:
        found = []
        for name in self._taken if type is None else self._taken.keys() & {type}:
            index, changes = self._taken[name]
            if len(index.changes) != changes:
                index = index.as_it_was(changes)
                budget().allocate(len(index.ordered) * ITEM_BYTES)
                self._taken[name] = index, len(index.changes)
            found.append(index)
        return found

    def create(self, type: str, start: int, end: int, features: dict[str, Any], id: int | None = None) -> Annotation:
        raise _read_only()

    def by_id(self, id: int) -> Annotation | None:
        if present := self._store.annotations.get(id):
            return self.own(present)
        return next((one for one in self if one.id == id), None)

    def __iter__(self) -> Iterator[Annotation]:
        lists = [index.ordered for index in self.indexes()]
        return iter(lists[0].copy() if len(lists) == 1 else sorted(chain(*lists), key=text_order))

    def __len__(self) -> int:
        return sum(len(index.ordered) for index in self.indexes())

    def add(self, value: Any) -> bool:
        raise _read_only()

    def discard(self, value: Any) -> bool:
        raise _read_only()


class DocumentSet(Annotations):
    def __init__(self, document: JavaDocument, store: Store) -> None:
        self.document, self._store = document, store
        self.name = store.annotations.name or None

    def indexes(self, type: str | None = None) -> list[Index]:
        return self._store.indexes(None if type is None else [type])

    def of_types(self, types: Collection[str] | None) -> Annotations:
        return Snapshot(self.document, self._store, self._store.annotations.types if types is None else types)

    def create(self, type: str, start: int, end: int, features: dict[str, Any], id: int | None = None) -> Annotation:
        is_free = id is not None and id >= 0 and not self.by_id(id)
        return self._store.add(type, start, end, features, id if is_free else None)

    def by_id(self, id: int) -> Annotation | None:
        return self._store.annotations.get(id) or self._store.refused.get(id)

    def own(self, annotation: Any) -> Annotation | None:
        if type(annotation) is Annotation and self._store.annotations.get(annotation.id) is annotation:
            return annotation
        return super().own(annotation)

    def __iter__(self) -> Iterator[Annotation]:
        return iter(self._store.annotations.of_type())

    def __len__(self) -> int:
        return len(self._store.annotations)

    def add(self, value: Any) -> bool:
        if new := value not in self:
            twin = self.create(value.type, value.start, value.end, budget().reach(value), value.id)
            self.document.originals[id(twin)] = self.document.original(value)
        return new

    def add_all(self, values: Iterable[Any]) -> bool:
        """As in GATE, these are copies with new ids."""
        return bool([self.create(one.type, one.start, one.end, budget().reach(one)) for one in list(values)])

    def discard(self, value: Any) -> bool:
        if found := self.own(value):
            self._store.remove(found)
        return found is not None
