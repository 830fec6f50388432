"""Views, such as `subList`, `Arrays.asList` and `headMap`. They hold nothing, so a change shows on both sides."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, SupportsIndex

from scopegate.resources.rules.jape.java.library.basics import reversed_order
from scopegate.resources.rules.jape.java.objects import TreeMap, TreeSet, key_of, sort_key, value_of
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Array, budget, thrown


def _on_a_copy(change: Callable[..., Any]) -> Callable[..., Any]:
    def changed(view: ListView, *arguments: Any) -> Any:
        result = change(items := view.copy(), *arguments)
        view.replace(items)
        return result

    return changed


class ListView(list[Any]):
    """A part of a list, or an array, whose length cannot change."""

    def __init__(self, whole: list[Any], start: int, end: int) -> None:
        self._whole, self._whole_size, self._places = whole, len(whole), range(start, end)

    def _place(self, at: SupportsIndex) -> int:
        len(self)
        return self._places[at]

    def __len__(self) -> int:
        if len(self._whole) != self._whole_size:
            raise thrown("ConcurrentModificationException", "the list has changed since this part of it was taken")
        return len(self._places)

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self)))

    def __contains__(self, value: object) -> bool:
        return value in self.copy()

    def __getitem__(self, at: Any) -> Any:
        return self.copy()[at] if isinstance(at, slice) else self._whole[self._place(at)]

    def __setitem__(self, at: Any, value: Any) -> None:
        if isinstance(at, slice):
            _on_a_copy(list.__setitem__)(self, at, value)
        else:
            self._whole[self._place(at)] = value

    def copy(self) -> list[Any]:
        return self._whole[self._places.start : self._places.start + len(self)]

    def replace(self, items: list[Any]) -> None:
        if len(items) != len(self) and type(self._whole) is Array:
            raise thrown("UnsupportedOperationException", "the list from Arrays.asList has a fixed size")
        start = self._places.start
        self._whole[start : self._places.stop] = items
        self._whole_size, self._places = len(self._whole), range(start, start + len(items))

    __delitem__ = _on_a_copy(list.__delitem__)
    append = _on_a_copy(list.append)
    insert = _on_a_copy(list.insert)
    pop = _on_a_copy(list.pop)


class Bound(NamedTuple):
    value: Any
    is_inside: bool


class SetView(TreeSet):
    """A part of a sorted set, or of the keys of `map`."""

    def __init__(
        self,
        whole: TreeSet,
        start: Bound | None = None,
        end: Bound | None = None,
        backwards: bool = False,
        map: TreeMap | None = None,
    ) -> None:
        self._whole, self._start, self._end, self._backwards, self._map = whole, start, end, backwards, map
        self.comparator = reversed_order(whole.comparator) if backwards else whole.comparator

    @property
    def ordered(self) -> list[Any]:
        first, last = 0, None
        if self._start:
            at, present = self._whole.find(self._start.value)
            first = at + (present and not self._start.is_inside)
        if self._end:
            at, present = self._whole.find(self._end.value)
            last = at + (present and self._end.is_inside)
        part = self._whole.ordered[first:last]
        budget().expect(len(part) * ITEM_BYTES)
        return part[::-1] if self._backwards else part

    def require_inside(self, value: Any) -> None:
        key = sort_key(self._whole.comparator)
        for bound, is_beyond in ((self._start, key(value).__lt__), (self._end, key(value).__gt__)):
            if bound and (is_beyond(key(bound.value)) or (not bound.is_inside and key(value) == key(bound.value))):
                raise thrown("IllegalArgumentException", "key out of range")

    def add(self, value: Any) -> bool:
        if self._map is not None:
            raise thrown("UnsupportedOperationException", "nothing can be added to a view of a map")
        self.require_inside(value)
        return self._whole.add(value)

    def discard(self, value: Any) -> bool:
        if is_there := value in self:
            self._whole.discard(value) if self._map is None else self._map.pop(key_of(value))
        return is_there


class MapView(TreeMap):
    def __init__(self, whole: TreeMap, keys: TreeSet) -> None:
        self._whole, self.order = whole, keys

    def __len__(self) -> int:
        return len(self.order)

    def __iter__(self) -> Iterator[Any]:
        return map(key_of, self.order)

    def __getitem__(self, key: Any) -> Any:
        return self._whole.get(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        keys = self.order
        while isinstance(keys, SetView):
            keys.require_inside(value_of(key))
            keys = keys._whole
        self._whole[key] = value

    def get(self, key: Any, default: Any = None) -> Any:
        return self._whole.get(key) if key in self else default

    def pop(self, key: Any, default: Any = None) -> Any:
        return self._whole.pop(key) if key in self else default

    def clear(self) -> None:
        for key in self:
            self._whole.pop(key)

    def keys(self) -> Any:
        return list(self)

    def values(self) -> Any:
        return [self[key] for key in self]

    def items(self) -> Any:
        return [(key, self[key]) for key in self]
