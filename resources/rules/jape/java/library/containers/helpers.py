"""Collections and Arrays, the classes of static helpers."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import itself, reversed_order
from scopegate.resources.rules.jape.java.library.containers.lists import (
    Cursor,
    add_all,
    as_set,
    checked_index,
    end_item,
    replace_each,
    set_item,
    sort,
)
from scopegate.resources.rules.jape.java.library.containers.maps import of_pairs
from scopegate.resources.rules.jape.java.library.containers.views import ListView
from scopegate.resources.rules.jape.java.objects import HashMap, HashSet, equal, sort_key, to_string
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Array, Function, budget


def _extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    return lambda items, order=None: choose(items, key=sort_key(order)) if len(items) else end_item([], 0)


def _as_list(array: Array) -> ListView:
    return ListView(array, 0, len(array))


def _copies(count: int, value: Any) -> list[Any]:
    budget().expect(count * ITEM_BYTES)
    return [value] * count


def _search(items: list[Any], value: Any, order: Function | None = None) -> int:
    key = sort_key(order)
    at = bisect_left(items, key(value), key=key)
    return at if at < len(items) and key(items[at]) == key(value) else -at - 1


def _copy_range(items: Array, start: int, end: int) -> Array:
    blank = type(items[0])() if items and isinstance(items[0], int | float) else None
    return Array(items[checked_index(items, start, 1) : end] + _copies(end - len(items), blank))


def _rotate(items: list[Any], distance: int) -> None:
    cut = -distance % (len(items) or 1)
    items[:] = items[cut:] + items[:cut]


def _reverse(items: list[Any]) -> None:
    items[:] = items[::-1]


def _fill(items: list[Any], value: Any) -> None:
    replace_each(items, lambda _: value)


def _in_range(change: Callable[..., None]) -> Callable[..., None]:
    def changed(items: Array, start: int, end: int, *rest: Any) -> None:
        change(part := items[checked_index(items, start, 1) : checked_index(items, end, 1)], *rest)
        items[start:end] = part

    return changed


def _index_of_part(items: list[Any], part: list[Any]) -> int:
    return next((at for at in range(len(items) + 1) if equal(items[at : at + len(part)], part)), -1)


JavaClass("java.util.Collections").define(
    {
        "static void sort(List)": sort,
        "static void sort(List, Comparator)": sort,
        "static void reverse(List)": _reverse,
        "static void rotate(List, int)": _rotate,
        "static void fill(List, T)": _fill,
        "static void replaceAll(List, T, T)": lambda items, old, new: replace_each(
            items, lambda one: new if equal(one, old) else one
        ),
        "static int indexOfSubList(List, List)": _index_of_part,
        "static Enumeration<T> enumeration(Collection<T>)": Cursor,
        "static ArrayList list(Enumeration)": Cursor.rest,
        "static void swap(List, int, int)": lambda items, i, j: set_item(
            items, i, set_item(items, j, items[checked_index(items, i)])
        ),
        "static T max(Collection<T>)": _extreme(max),
        "static T max(Collection<T>, Comparator)": _extreme(max),
        "static T min(Collection<T>)": _extreme(min),
        "static T min(Collection<T>, Comparator)": _extreme(min),
        "static int binarySearch(List, T)": _search,
        "static int binarySearch(List, T, Comparator)": _search,
        "static int frequency(Collection, Object)": lambda items, value: sum(equal(one, value) for one in items),
        "static boolean disjoint(Collection, Collection)": lambda a, b: not any(map(as_set(a).__contains__, b)),
        "static boolean addAll(Collection, T...)": lambda items, *values: add_all(items, values),
        "static Comparator reverseOrder()": reversed_order,
        "static Comparator reverseOrder(Comparator)": reversed_order,
        "static List nCopies(int, T)": _copies,
        "static List emptyList()": list,
        "static Set emptySet()": HashSet,
        "static List<T> singletonList(T)": lambda value: [value],
        "static Set singleton(T)": lambda value: HashSet([value]),
        "static T unmodifiableList|unmodifiableSet|unmodifiableMap|unmodifiableCollection(T)": itself,
        "static T synchronizedList|synchronizedSet|synchronizedMap|synchronizedCollection(T)": itself,
        "static Map emptyMap()": HashMap,
        "static Map singletonMap(T, T)": of_pairs,
    }
)
JavaClass("java.util.Arrays").define(
    {
        "static List<T> asList(T...)": lambda *values: _as_list(Array(values)),
        "static List<T> asList(T[])": _as_list,
        "static void sort(T[])": sort,
        "static void sort(T[], Comparator)": sort,
        "static void sort(T[], int, int, Comparator...)": _in_range(sort),
        "static void fill(T[], T)": _fill,
        "static void fill(T[], int, int, T)": _in_range(_fill),
        "static void fill(double[], double)": _fill,
        "static int binarySearch(T[], T, Comparator...)": _search,
        "static String toString|deepToString(T[])": to_string,
        "static boolean equals(T[], T[])": lambda one, other: equal(list(one), list(other)),
        "static T[] copyOf(T[], int)": lambda items, length: _copy_range(items, 0, length),
        "static T[] copyOfRange(T[], int, int)": _copy_range,
    }
)
