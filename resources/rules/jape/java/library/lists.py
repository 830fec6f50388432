"""Collections, lists, sets, iterators and arrays."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import itself, nothing, reversed_order
from scopegate.resources.rules.jape.java.objects import (
    HashSet,
    JavaSet,
    LinkedHashSet,
    TreeSet,
    equal,
    sort_key,
    to_string,
)
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Array, Function, JavaObject, budget, thrown

Items = list[Any] | JavaSet


def _at(items: list[Any], index: int, extra: int = 0) -> int:
    if not 0 <= index < len(items) + extra:
        raise thrown("IndexOutOfBoundsException", f"Index {index} out of bounds for length {len(items)}")
    return index


def _index_of(items: list[Any], value: Any, step: int = 1) -> int:
    return next((at for at in range(len(items))[::step] if equal(items[at], value)), -1)


def add(items: Items, value: Any) -> bool:
    if isinstance(items, JavaSet):
        return items.add(value)
    items.append(value)
    return True


def _add_all(items: Items, values: Iterable[Any]) -> bool:
    if isinstance(items, JavaSet):
        return items.add_all(values)
    return _insert_all(items, len(items), values)


def _insert_all(items: list[Any], index: int, values: Iterable[Any]) -> bool:
    items[_at(items, index, 1) : index] = new = list(values)
    return bool(new)


def _contains(items: Items, value: Any) -> bool:
    return value in items if isinstance(items, JavaSet) or type(value) is str else _index_of(items, value) >= 0


def _remove(items: Items, value: Any) -> bool:
    if isinstance(items, JavaSet):
        return items.discard(value)
    if (at := _index_of(items, value)) >= 0:
        del items[at]
    return at >= 0


def _remove_if(items: Items, test: Callable[[Any], Any]) -> bool:
    before = len(items)
    if isinstance(items, JavaSet):
        for value in filter(test, items):
            items.discard(value)
    else:
        items[:] = [value for value in items.copy() if not test(value)]
    return len(items) != before


def _as_set(items: Items) -> JavaSet:
    return items if isinstance(items, JavaSet) else LinkedHashSet(items)


def _remove_all(items: Items, values: Items) -> bool:
    if isinstance(items, JavaSet):
        return sum(map(items.discard, list(values))) > 0
    return _remove_if(items, _as_set(values).__contains__)


def _retain_all(items: Items, values: Items) -> bool:
    kept = _as_set(values)
    return _remove_if(items, lambda value: value not in kept)


def _set(items: list[Any], index: int, value: Any) -> Any:
    old, items[index] = items[_at(items, index)], value
    return old


def _sort(items: list[Any], order: Function | None = None) -> None:
    items[:] = sorted(items, key=sort_key(order))


def for_each(items: Iterable[Any], action: Function) -> None:
    for value in list(items):
        budget().tick()
        action.call(value)


def _replace_each(items: list[Any], change: Callable[[Any], Any]) -> None:
    items[:] = map(change, items.copy())


def _end(items: list[Any], at: int, remove: bool = False, absent: str | None = "NoSuchElementException") -> Any:
    if not items and absent:
        raise thrown(absent)
    return (items.pop(at) if remove else items[at]) if items else None


class _Iterator(JavaObject):
    def __init__(self, source: Items, at: int = 0) -> None:
        self._source = source
        self.items = source if isinstance(source, list) else list(source)
        self.at, self._last = _at(self.items, at, 1), -1

    def step(self, by: int) -> Any:
        self._last = self.at + min(by, 0)
        if not 0 <= self._last < len(self.items):
            raise thrown("NoSuchElementException")
        self.at += by
        return self.items[self._last]

    def last(self) -> int:
        if self._last < 0:
            raise thrown("IllegalStateException", "next() was not called")
        return self._last

    def remove(self) -> None:
        if isinstance(self._source, JavaSet):
            self._source.discard(self.items[self.last()])
        else:
            del self.items[self.last()]
            self.at = self._last
        self._last = -1

    def insert(self, value: Any) -> None:
        self.items.insert(self.at, value)
        self.at, self._last = self.at + 1, -1


JavaClass("java.util.Iterator<E>", _Iterator).define(
    {
        "boolean hasNext()": lambda iterator: iterator.at < len(iterator.items),
        "E next()": lambda iterator: iterator.step(1),
        "void remove()": _Iterator.remove,
    }
)
JavaClass("java.util.ListIterator<E>", _Iterator, extends="Iterator<E>").define(
    {
        "boolean hasPrevious()": lambda iterator: iterator.at > 0,
        "E previous()": lambda iterator: iterator.step(-1),
        "int nextIndex()": lambda iterator: iterator.at,
        "int previousIndex()": lambda iterator: iterator.at - 1,
        "void set(E)": lambda iterator, value: _set(iterator.items, iterator.last(), value),
        "void add(E)": _Iterator.insert,
    }
)
JavaClass("java.lang.Iterable<E>").define({"Iterator<E> iterator()": _Iterator, "void forEach(Consumer)": for_each})
COLLECTION = JavaClass("java.util.Collection<E>", extends="Iterable<E>").define(
    {
        "int size()": len,
        "boolean isEmpty()": lambda items: not len(items),
        "boolean contains(Object)": _contains,
        "boolean containsAll(Collection)": lambda items, values: all(map(_as_set(items).__contains__, values)),
        "boolean add(E)": add,
        "boolean addAll(Collection)": _add_all,
        "boolean remove(Object)": _remove,
        "boolean removeAll(Collection)": _remove_all,
        "boolean retainAll(Collection)": _retain_all,
        "boolean removeIf(Predicate)": lambda items, test: _remove_if(items, test.call),
        "void clear()": lambda items: _remove_if(items, lambda _: True),
        "E[] toArray()": Array,
        "E[] toArray(Object[])": lambda items, target: _fill(target, list(items)),
    }
)


def _fill(target: Array, values: list[Any]) -> Array:
    target = target if len(target) >= len(values) else Array()
    target[: len(values)] = values
    return target


JavaClass("java.util.List<E>", list, extends="Collection<E>").define(
    {
        "E get(int)": lambda items, index: items[_at(items, index)],
        "E set(int, E)": _set,
        "void add(int, E)": lambda items, index, value: items.insert(_at(items, index, 1), value),
        "boolean addAll(int, Collection)": _insert_all,
        "E remove(int)": lambda items, index: items.pop(_at(items, index)),
        "int indexOf(Object)": _index_of,
        "int lastIndexOf(Object)": lambda items, value: _index_of(items, value, -1),
        "E getFirst()": lambda items: _end(items, 0),
        "E getLast()": lambda items: _end(items, -1),
        "List<E> subList(int, int)": lambda items, start, end: items[_at(items, start, 1) : _at(items, end, 1)],
        "ListIterator<E> listIterator()": _Iterator,
        "ListIterator<E> listIterator(int)": _Iterator,
        "void sort(Comparator)": _sort,
        "void replaceAll(UnaryOperator)": lambda items, change: _replace_each(items, change.call),
        "static List of(T...)": lambda *values: list(values),
        "static List copyOf(Collection)": list,
    }
)
JavaClass("java.util.Queue<E>", list, extends="Collection<E>").define(
    {
        "boolean offer(E)": add,
        "E peek()": lambda items: _end(items, 0, absent=None),
        "E poll()": lambda items: _end(items, 0, remove=True, absent=None),
        "E element()": lambda items: _end(items, 0),
        "E remove()": lambda items: _end(items, 0, remove=True),
    }
)
JavaClass("java.util.Deque<E>", list, extends="Queue<E>").define(
    {
        "boolean addFirst|offerFirst|push(E)": lambda items, value: _insert_all(items, 0, [value]),
        "boolean addLast|offerLast(E)": add,
        "E getFirst()": lambda items: _end(items, 0),
        "E getLast()": lambda items: _end(items, -1),
        "E removeFirst|pop()": lambda items: _end(items, 0, remove=True),
        "E removeLast()": lambda items: _end(items, -1, remove=True),
        "E peekFirst()": lambda items: _end(items, 0, absent=None),
        "E peekLast()": lambda items: _end(items, -1, absent=None),
        "E pollFirst()": lambda items: _end(items, 0, remove=True, absent=None),
        "E pollLast()": lambda items: _end(items, -1, remove=True, absent=None),
    }
)


def _concrete(name: str, kind: type, parents: str) -> JavaClass:
    return JavaClass(f"java.util.{name}<E>", kind, extends=parents).define(
        {"new()": kind, "new(int)": lambda _: kind(), "new(Collection)": kind, "Collection<E> clone()": kind}
    )


_concrete("ArrayList", list, "List<E>").define({"void ensureCapacity(int)": nothing, "void trimToSize()": nothing})
_concrete("LinkedList", list, "List<E>, Deque<E>")
_concrete("ArrayDeque", list, "Deque<E>")
_concrete("Vector", list, "List<E>").define(
    {
        "void addElement(E)": add,
        "E elementAt(int)": lambda items, index: items[_at(items, index)],
        "E firstElement()": lambda items: _end(items, 0),
        "E lastElement()": lambda items: _end(items, -1),
        "boolean removeElement(Object)": _remove,
    }
)
_concrete("Stack", list, "Vector<E>").define(
    {
        "E push(E)": lambda items, value: add(items, value) and value,
        "E pop()": lambda items: _end(items, -1, remove=True, absent="EmptyStackException"),
        "E peek()": lambda items: _end(items, -1, absent="EmptyStackException"),
        "boolean empty()": lambda items: not items,
    }
)


def _neighbour(items: TreeSet, value: Any, below: bool, or_equal: bool) -> Any:
    at, present = items.find(value)
    at = at if present and or_equal else at - 1 if below else at + present
    return items.ordered[at] if 0 <= at < len(items) else None


JavaClass("java.util.Set<E>", extends="Collection<E>").define(
    {"static Set of(T...)": lambda *values: LinkedHashSet(values), "static Set copyOf(Collection)": LinkedHashSet}
)
_concrete("HashSet", HashSet, "Set<E>")
_concrete("LinkedHashSet", LinkedHashSet, "HashSet<E>")
JavaClass("java.util.SortedSet<E>", extends="Set<E>").define(
    {
        "E first()": lambda items: _end(items.ordered, 0),
        "E last()": lambda items: _end(items.ordered, -1),
        "SortedSet<E> headSet(E)": lambda own, end: TreeSet(own.ordered[: own.find(end)[0]], own.comparator),
        "SortedSet<E> tailSet(E)": lambda own, start: TreeSet(own.ordered[own.find(start)[0] :], own.comparator),
    }
)
JavaClass("java.util.NavigableSet<E>", extends="SortedSet<E>").define(
    {
        "E lower(E)": lambda items, value: _neighbour(items, value, below=True, or_equal=False),
        "E floor(E)": lambda items, value: _neighbour(items, value, below=True, or_equal=True),
        "E higher(E)": lambda items, value: _neighbour(items, value, below=False, or_equal=False),
        "E ceiling(E)": lambda items, value: _neighbour(items, value, below=False, or_equal=True),
        "E pollFirst()": lambda items: _end(items.ordered, 0, remove=True, absent=None),
        "E pollLast()": lambda items: _end(items.ordered, -1, remove=True, absent=None),
        "NavigableSet<E> descendingSet()": lambda items: TreeSet(items, reversed_order(items.comparator)),
    }
)
_concrete("TreeSet", TreeSet, "NavigableSet<E>").define({"new(Comparator)": lambda order: TreeSet((), order)})


def _extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    return lambda items, order=None: choose(items, key=sort_key(order)) if len(items) else _end([], 0)


def _copies(count: int, value: Any) -> list[Any]:
    budget().expect(count * ITEM_BYTES)
    return [value] * count


def _search(items: list[Any], value: Any, order: Function | None = None) -> int:
    key = sort_key(order)
    at = bisect_left(items, key(value), key=key)
    return at if at < len(items) and key(items[at]) == key(value) else -at - 1


def _copy_range(items: Array, start: int, end: int) -> Array:
    blank = type(items[0])() if items and isinstance(items[0], int | float) else None
    return Array(items[_at(items, start, 1) : end] + _copies(end - len(items), blank))


COLLECTIONS = JavaClass("java.util.Collections").define(
    {
        "static void sort(List)": _sort,
        "static void sort(List, Comparator)": _sort,
        "static void reverse(List)": list.reverse,
        "static void swap(List, int, int)": lambda items, i, j: _set(items, i, _set(items, j, items[_at(items, i)])),
        "static T max(Collection)": _extreme(max),
        "static T max(Collection, Comparator)": _extreme(max),
        "static T min(Collection)": _extreme(min),
        "static T min(Collection, Comparator)": _extreme(min),
        "static int binarySearch(List, T)": _search,
        "static int binarySearch(List, T, Comparator)": _search,
        "static int frequency(Collection, Object)": lambda items, value: sum(equal(one, value) for one in items),
        "static boolean disjoint(Collection, Collection)": lambda a, b: not any(map(_as_set(a).__contains__, b)),
        "static boolean addAll(Collection, T...)": lambda items, *values: _add_all(items, values),
        "static Comparator reverseOrder()": reversed_order,
        "static Comparator reverseOrder(Comparator)": reversed_order,
        "static List nCopies(int, T)": _copies,
        "static List emptyList()": list,
        "static Set emptySet()": HashSet,
        "static List singletonList(T)": lambda value: [value],
        "static Set singleton(T)": lambda value: HashSet([value]),
        "static T unmodifiableList|unmodifiableSet|unmodifiableMap|unmodifiableCollection(T)": itself,
    }
)
JavaClass("java.util.Arrays").define(
    {
        "static List asList(T...)": lambda *values: list(values),
        "static void sort(T[])": _sort,
        "static void sort(T[], Comparator)": _sort,
        "static void fill(T[], T)": lambda items, value: _replace_each(items, lambda _: value),
        "static int binarySearch(T[], T)": _search,
        "static String toString|deepToString(T[])": to_string,
        "static boolean equals(T[], T[])": lambda one, other: equal(list(one), list(other)),
        "static T[] copyOf(T[], int)": lambda items, length: _copy_range(items, 0, length),
        "static T[] copyOfRange(T[], int, int)": _copy_range,
    }
)
