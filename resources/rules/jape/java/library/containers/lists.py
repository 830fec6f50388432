"""Collections, lists, queues, sets and iterators."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import nothing
from scopegate.resources.rules.jape.java.library.containers.views import ListView
from scopegate.resources.rules.jape.java.objects import (
    HashSet,
    JavaSet,
    LinkedHashSet,
    equal,
    sort_key,
)
from scopegate.resources.rules.jape.java.runtime import Array, Function, JavaObject, budget, thrown

Items = list[Any] | JavaSet


def checked_index(items: list[Any], index: int, extra: int = 0) -> int:
    if not 0 <= index < len(items) + extra:
        raise thrown("IndexOutOfBoundsException", f"Index {index} out of bounds for length {len(items)}")
    return index


def index_of(items: list[Any], value: Any, step: int = 1) -> int:
    return next((at for at in range(len(items))[::step] if equal(items[at], value)), -1)


def add(items: Items, value: Any) -> bool:
    if isinstance(items, JavaSet):
        return items.add(value)
    items.append(value)
    return True


def add_all(items: Items, values: Iterable[Any]) -> bool:
    if isinstance(items, JavaSet):
        return items.add_all(values)
    return _insert_all(items, len(items), values)


def _insert_all(items: list[Any], index: int, values: Iterable[Any]) -> bool:
    items[checked_index(items, index, 1) : index] = new = list(values)
    return bool(new)


def _contains(items: Items, value: Any) -> bool:
    return value in items if isinstance(items, JavaSet) or type(value) is str else index_of(items, value) >= 0


def _remove(items: Items, value: Any) -> bool:
    if isinstance(items, JavaSet):
        return items.discard(value)
    if (at := index_of(items, value)) >= 0:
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


def as_set(items: Items) -> JavaSet:
    return items if isinstance(items, JavaSet) else LinkedHashSet(items)


def _remove_all(items: Items, values: Items) -> bool:
    if isinstance(items, JavaSet):
        return sum(map(items.discard, list(values))) > 0
    return _remove_if(items, as_set(values).__contains__)


def _retain_all(items: Items, values: Items) -> bool:
    kept = as_set(values)
    return _remove_if(items, lambda value: value not in kept)


def set_item(items: list[Any], index: int, value: Any) -> Any:
    old, items[index] = items[checked_index(items, index)], value
    return old


def sort(items: list[Any], order: Function | None = None) -> None:
    items[:] = sorted(items, key=sort_key(order))


def for_each(items: Iterable[Any], action: Function) -> None:
    for value in list(items):
        budget().tick()
        action.call(value)


def replace_each(items: list[Any], change: Callable[[Any], Any]) -> None:
    items[:] = map(change, items.copy())


def end_item(items: list[Any], at: int, remove: bool = False, absent: str | None = "NoSuchElementException") -> Any:
    if not items and absent:
        raise thrown(absent)
    return (items.pop(at) if remove else items[at]) if items else None


def _sub_list(whole: list[Any], start: int, end: int) -> ListView:
    if start > end:
        raise ValueError(f"fromIndex({start}) > toIndex({end})")
    return ListView(whole, checked_index(whole, start, 1), checked_index(whole, end, 1))


class Cursor(JavaObject):
    def __init__(self, source: Items, at: int = 0) -> None:
        self._source = source
        self.items = source if isinstance(source, list) else list(source)
        self.at, self._last = checked_index(self.items, at, 1), -1

    def step(self, by: int) -> Any:
        self._last = self.at + min(by, 0)
        if not 0 <= self._last < len(self.items):
            raise thrown("NoSuchElementException")
        self.at += by
        return self.items[self._last]

    def rest(self) -> list[Any]:
        start, self.at = self.at, len(self.items)
        return self.items[start:]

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


JavaClass("java.util.Iterator<E>", Cursor).define(
    {
        "boolean hasNext()": lambda iterator: iterator.at < len(iterator.items),
        "E next()": lambda iterator: iterator.step(1),
        "void remove()": Cursor.remove,
        "void forEachRemaining(Consumer)": lambda own, action: for_each(own.rest(), action),
    }
)
JavaClass("java.util.ListIterator<E>", Cursor, extends="Iterator<E>").define(
    {
        "boolean hasPrevious()": lambda iterator: iterator.at > 0,
        "E previous()": lambda iterator: iterator.step(-1),
        "int nextIndex()": lambda iterator: iterator.at,
        "int previousIndex()": lambda iterator: iterator.at - 1,
        "void set(E)": lambda iterator, value: set_item(iterator.items, iterator.last(), value),
        "void add(E)": Cursor.insert,
    }
)
JavaClass("java.util.Enumeration<E>", Cursor).define(
    {"boolean hasMoreElements()": lambda own: own.at < len(own.items), "E nextElement()": lambda own: own.step(1)}
)
JavaClass("java.lang.Iterable<E>").define({"Iterator<E> iterator()": Cursor, "void forEach(Consumer)": for_each})
COLLECTION = JavaClass("java.util.Collection<E>", extends="Iterable<E>").define(
    {
        "int size()": len,
        "boolean isEmpty()": lambda items: not len(items),
        "boolean contains(Object)": _contains,
        "boolean containsAll(Collection)": lambda items, values: all(map(as_set(items).__contains__, values)),
        "boolean add(E)": add,
        "boolean addAll(Collection)": add_all,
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


JavaClass("java.util.List<E>", list, ListView, extends="Collection<E>").define(
    {
        "E get(int)": lambda items, index: items[checked_index(items, index)],
        "E set(int, E)": set_item,
        "void add(int, E)": lambda items, index, value: items.insert(checked_index(items, index, 1), value),
        "boolean addAll(int, Collection)": _insert_all,
        "E remove(int)": lambda items, index: items.pop(checked_index(items, index)),
        "int indexOf(Object)": index_of,
        "int lastIndexOf(Object)": lambda items, value: index_of(items, value, -1),
        "E getFirst()": lambda items: end_item(items, 0),
        "E getLast()": lambda items: end_item(items, -1),
        "List<E> subList(int, int)": _sub_list,
        "ListIterator<E> listIterator()": Cursor,
        "ListIterator<E> listIterator(int)": Cursor,
        "void sort(Comparator)": sort,
        "void replaceAll(UnaryOperator)": lambda items, change: replace_each(items, change.call),
        "static List<T> of(T...)": lambda *values: list(values),
        "static List<T> copyOf(Collection<T>)": list,
    }
)
JavaClass("java.util.Queue<E>", list, extends="Collection<E>").define(
    {
        "boolean offer(E)": add,
        "E peek()": lambda items: end_item(items, 0, absent=None),
        "E poll()": lambda items: end_item(items, 0, remove=True, absent=None),
        "E element()": lambda items: end_item(items, 0),
        "E remove()": lambda items: end_item(items, 0, remove=True),
    }
)
JavaClass("java.util.Deque<E>", list, extends="Queue<E>").define(
    {
        "boolean addFirst|offerFirst|push(E)": lambda items, value: _insert_all(items, 0, [value]),
        "boolean addLast|offerLast(E)": add,
        "E getFirst()": lambda items: end_item(items, 0),
        "E getLast()": lambda items: end_item(items, -1),
        "E removeFirst|pop()": lambda items: end_item(items, 0, remove=True),
        "Iterator<E> descendingIterator()": lambda items: Cursor(items[::-1]),
        "E removeLast()": lambda items: end_item(items, -1, remove=True),
        "E peekFirst()": lambda items: end_item(items, 0, absent=None),
        "E peekLast()": lambda items: end_item(items, -1, absent=None),
        "E pollFirst()": lambda items: end_item(items, 0, remove=True, absent=None),
        "E pollLast()": lambda items: end_item(items, -1, remove=True, absent=None),
    }
)


def concrete(name: str, kind: type, parents: str) -> JavaClass:
    return JavaClass(f"java.util.{name}<E>", kind, extends=parents).define(
        {
            "new()": kind,
            "new(int, Number...)": lambda *_: kind(),
            "new(Collection)": kind,
            "Collection<E> clone()": kind,
        }
    )


concrete("ArrayList", list, "List<E>").define({"void ensureCapacity(int)": nothing, "void trimToSize()": nothing})
concrete("LinkedList", list, "List<E>, Deque<E>")
concrete("ArrayDeque", list, "Deque<E>")
concrete("Vector", list, "List<E>").define(
    {
        "void addElement(E)": add,
        "E elementAt(int)": lambda items, index: items[checked_index(items, index)],
        "E firstElement()": lambda items: end_item(items, 0),
        "E lastElement()": lambda items: end_item(items, -1),
        "boolean removeElement(Object)": _remove,
        "void removeElementAt(int)": lambda items, index: items.pop(checked_index(items, index)),
        "void removeAllElements()": list.clear,
        "void setElementAt(E, int)": lambda items, value, index: set_item(items, index, value),
        "void insertElementAt(E, int)": lambda items, value, index: _insert_all(items, index, [value]),
        "Enumeration<E> elements()": Cursor,
    }
)
concrete("Stack", list, "Vector<E>").define(
    {
        "E push(E)": lambda items, value: add(items, value) and value,
        "E pop()": lambda items: end_item(items, -1, remove=True, absent="EmptyStackException"),
        "E peek()": lambda items: end_item(items, -1, absent="EmptyStackException"),
        "boolean empty()": lambda items: not items,
    }
)


JavaClass("java.util.Set<E>", extends="Collection<E>").define(
    {"static Set of(T...)": lambda *values: LinkedHashSet(values), "static Set copyOf(Collection)": LinkedHashSet}
)
concrete("HashSet", HashSet, "Set<E>")
concrete("LinkedHashSet", LinkedHashSet, "HashSet<E>")
