"""Sets, maps and queues that keep themselves sorted."""

from __future__ import annotations

from bisect import insort
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.containers.lists import Cursor, concrete, end_item
from scopegate.resources.rules.jape.java.library.containers.maps import Entry, concrete_map
from scopegate.resources.rules.jape.java.library.containers.views import Bound, MapView, SetView
from scopegate.resources.rules.jape.java.objects import TreeMap, TreeSet, key_of, sort_key
from scopegate.resources.rules.jape.java.runtime import Function

# Whether each looks below the value, and whether it takes the value itself.
_NEIGHBOURS = {"lower": (True, False), "floor": (True, True), "higher": (False, False), "ceiling": (False, True)}
_ENDS = {"First": 0, "Last": -1}


def _neighbour(items: TreeSet, value: Any, side: str) -> Any:
    (at, present), (below, or_equal) = items.find(value), _NEIGHBOURS[side]
    at = at if present and or_equal else at - 1 if below else at + present
    return items.ordered[at] if 0 <= at < len(items) else None


def _head(items: TreeSet, end: Any, inclusive: bool = False) -> TreeSet:
    return SetView(items, end=Bound(end, inclusive))


def _tail(items: TreeSet, start: Any, inclusive: bool = True) -> TreeSet:
    return SetView(items, start=Bound(start, inclusive))


def _descending(items: TreeSet) -> TreeSet:
    return SetView(items, backwards=True)


def _poll(items: TreeSet, at: int) -> Any:
    if (value := end_item(items.ordered, at, absent=None)) is not None:
        items.discard(value)
    return value


_PARTS: dict[str, Callable[..., TreeSet]] = {
    "head{0}({1}, boolean...)": _head,
    "tail{0}({1}, boolean...)": _tail,
    "sub{0}({1}, {1})": lambda items, start, end: _head(_tail(items, start), end),
    "sub{0}({1}, boolean, {1}, boolean)": lambda items, start, inclusive, *end: _head(
        _tail(items, start, inclusive), *end
    ),
    "descending{0}()": _descending,
}
JavaClass("java.util.SortedSet<E>", extends="Set<E>").define(
    {
        **{f"NavigableSet<E> {signature.format('Set', 'E')}": part for signature, part in _PARTS.items()},
        "E first()": lambda items: end_item(items.ordered, 0),
        "E last()": lambda items: end_item(items.ordered, -1),
    }
)
JavaClass("java.util.NavigableSet<E>", SetView, extends="SortedSet<E>").define(
    {
        **{f"E {side}(E)": partial(_neighbour, side=side) for side in _NEIGHBOURS},
        "E pollFirst()": lambda items: _poll(items, 0),
        "E pollLast()": lambda items: _poll(items, -1),
        "Iterator<E> descendingIterator()": lambda items: Cursor(items.ordered[::-1]),
    }
)
concrete("TreeSet", TreeSet, "NavigableSet<E>").define(
    {
        "new(Comparator)": lambda order: TreeSet((), order),
        "new(SortedSet)": lambda other: TreeSet(other, other.comparator),
        "TreeSet<E> clone()": lambda own: TreeSet(own, own.comparator),
    }
)


def _with_keys(choose: Callable[..., TreeSet]) -> Callable[..., TreeMap]:
    return lambda map, *bounds: MapView(map, choose(map.order, *bounds))


def _entry(map: TreeMap, key: Any, remove: bool = False) -> Entry | None:
    return None if key is None else Entry({}, key, (map.pop if remove else map.get)(key_of(key)))


def _end_entry(map: TreeMap, at: int, remove: bool) -> Entry | None:
    return _entry(map, end_item(map.order.ordered, at, absent=None), remove)


JavaClass("java.util.SortedMap<K,V>", extends="Map<K,V>").define(
    {
        **{f"NavigableMap<K,V> {signature.format('Map', 'K')}": _with_keys(part) for signature, part in _PARTS.items()},
        "K firstKey()": lambda map: end_item(map.order.ordered, 0),
        "K lastKey()": lambda map: end_item(map.order.ordered, -1),
    }
)
_NAVIGABLE = JavaClass("java.util.NavigableMap<K,V>", MapView, extends="SortedMap<K,V>").define(
    {
        "NavigableSet<K> navigableKeySet()": lambda map: SetView(map.order, map=map),
        "NavigableSet<K> descendingKeySet()": lambda map: SetView(map.order, backwards=True, map=map),
    }
)
for _side in _NEIGHBOURS:
    _NAVIGABLE.define(
        {
            f"K {_side}Key(K)": lambda map, key, side=_side: _neighbour(map.order, key, side),
            f"Entry<K,V> {_side}Entry(K)": lambda map, key, side=_side: _entry(map, _neighbour(map.order, key, side)),
        }
    )
for _end, _at in _ENDS.items():
    _NAVIGABLE.define(
        {
            f"Entry<K,V> {_end.lower()}Entry()": partial(_end_entry, at=_at, remove=False),
            f"Entry<K,V> poll{_end}Entry()": partial(_end_entry, at=_at, remove=True),
        }
    )
concrete_map("java.util.TreeMap", TreeMap, "NavigableMap<K,V>").define(
    {
        "new(Comparator)": lambda order: TreeMap(None, order),
        "new(SortedMap)": lambda other: TreeMap(other, other.order.comparator),
        "TreeMap<K,V> clone()": lambda own: TreeMap(own, own.order.comparator),
    }
)


class _PriorityQueue(list[Any]):
    def __init__(self, values: Iterable[Any] = (), order: Function | None = None) -> None:
        self._order = order
        self[:] = values

    def append(self, value: Any) -> None:
        insort(self, value, key=sort_key(self._order))

    def __setitem__(self, at: Any, values: Any) -> None:
        super().__setitem__(at, values)
        self.sort(key=sort_key(self._order))


concrete("PriorityQueue", _PriorityQueue, "Queue<E>").define(
    {
        "new(Comparator)": lambda order: _PriorityQueue((), order),
        "new(int, Comparator)": lambda _, order: _PriorityQueue((), order),
    }
)
