"""Streams and Optional. A stream here is a list worked out at each step, so none is endless."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from scopegate.resources.rules.jape.java.classes import CLASSES, JavaClass
from scopegate.resources.rules.jape.java.library.basics import itself
from scopegate.resources.rules.jape.java.library.lists import COLLECTION, add, for_each
from scopegate.resources.rules.jape.java.library.maps import get, merge, put
from scopegate.resources.rules.jape.java.objects import (
    HashMap,
    HashSet,
    LinkedHashSet,
    joined,
    key_of,
    sort_key,
    to_string,
)
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Array, Function, JavaObject, budget, thrown


class _Optional(JavaObject):
    def __init__(self, value: Any = None) -> None:
        self.value = value

    def get(self) -> Any:
        if self.value is None:
            raise thrown("NoSuchElementException", "No value present")
        return self.value

    def map(self, change: Function) -> _Optional:
        return self if self.value is None else _Optional(change.call(self.value))

    def text(self) -> str:
        return "Optional.empty" if self.value is None else f"Optional[{to_string(self.value)}]"

    def identity(self) -> object:
        return key_of(self.value)


class _Stream(JavaObject):
    def __init__(self, values: Iterable[Any]) -> None:
        allowance = budget()
        self.items = []
        for value in values:
            allowance.tick()
            allowance.allocate(ITEM_BYTES)
            self.items.append(value)


class _Collector(JavaObject):
    def __init__(self, collect: Callable[[list[Any]], Any]) -> None:
        self.collect = collect


JavaClass("java.util.Optional<E>", _Optional).define(
    {
        "static Optional of|ofNullable(T)": _Optional,
        "static Optional empty()": _Optional,
        "boolean isPresent()": lambda optional: optional.value is not None,
        "boolean isEmpty()": lambda optional: optional.value is None,
        "E get|getAsInt|getAsLong|getAsDouble|orElseThrow()": _Optional.get,
        "E orElse(E)": lambda optional, other: other if optional.value is None else optional.value,
        "E orElseGet(Supplier)": lambda optional, make: make.call() if optional.value is None else optional.value,
        "Optional map(Function)": _Optional.map,
        "void ifPresent(Consumer)": _Optional.map,
        "Optional<E> filter(Predicate)": lambda own, test: own if own.map(test).value else _Optional(),
    }
)


def _extreme(choose: Callable[..., Any]) -> Callable[..., _Optional]:
    return lambda stream, order=None: _Optional(choose(stream.items, key=sort_key(order), default=None))


def _sorted(stream: _Stream, order: Function | None = None) -> _Stream:
    return _Stream(sorted(stream.items, key=sort_key(order)))


JavaClass("java.util.stream.Stream<E>", _Stream).define(
    {
        "static Stream of(T...)": lambda *values: _Stream(values),
        "static Stream concat(Stream, Stream)": lambda one, other: _Stream(one.items + other.items),
        "Stream<E> filter(Predicate)": lambda stream, test: _Stream(filter(test.call, stream.items)),
        "Stream map|mapToObj|mapToInt|mapToLong(Function)": lambda own, change: _Stream(map(change.call, own.items)),
        "Stream mapToDouble(Function)": lambda own, change: _Stream(float(change.call(one)) for one in own.items),
        "Stream flatMap(Function)": lambda own, change: _Stream(y for x in own.items for y in change.call(x).items),
        "Stream<E> boxed()": itself,
        "Stream<E> distinct()": lambda stream: _Stream(LinkedHashSet(stream.items)),
        "Stream<E> sorted()": _sorted,
        "Stream<E> sorted(Comparator)": _sorted,
        "Stream<E> limit(long)": lambda stream, count: _Stream(stream.items[:count]),
        "Stream<E> skip(long)": lambda stream, count: _Stream(stream.items[count:]),
        "void forEach|forEachOrdered(Consumer)": lambda stream, action: for_each(stream.items, action),
        "boolean anyMatch(Predicate)": lambda stream, test: any(map(test.call, stream.items)),
        "boolean allMatch(Predicate)": lambda stream, test: all(map(test.call, stream.items)),
        "boolean noneMatch(Predicate)": lambda stream, test: not any(map(test.call, stream.items)),
        "long count()": lambda stream: len(stream.items),
        "T sum()": lambda stream: sum(stream.items),
        "Optional average()": lambda own: _Optional(sum(own.items) / len(own.items) if own.items else None),
        "Optional<E> findFirst|findAny()": lambda stream: _Optional(*stream.items[:1]),
        "Optional<E> max()": _extreme(max),
        "Optional<E> min()": _extreme(min),
        "Optional<E> max(Comparator)": _extreme(max),
        "Optional<E> min(Comparator)": _extreme(min),
        "Optional<E> reduce(BinaryOperator)": lambda own, join: _Optional(reduce(join.call, own.items or [None])),
        "E reduce(E, BinaryOperator)": lambda stream, first, join: reduce(join.call, stream.items, first),
        "List<E> toList()": lambda stream: stream.items.copy(),
        "E[] toArray(Object...)": lambda stream, *_: Array(stream.items),
        "R collect(Collector)": lambda stream, collector: collector.collect(stream.items),
    }
)
JavaClass("java.util.stream.IntStream", _Stream, extends="Stream<Integer>").define(
    {
        "static IntStream range(int, int)": lambda start, end: _Stream(range(start, end)),
        "static IntStream rangeClosed(int, int)": lambda start, end: _Stream(range(start, end + 1)),
    }
)
COLLECTION.define({"Stream<E> stream|parallelStream()": _Stream})
CLASSES["Arrays"].define({"static Stream stream(T[])": _Stream})
CLASSES["CharSequence"].define({"IntStream chars|codePoints()": lambda text: _Stream(map(ord, to_string(text)))})


def _joining(between: str = "", before: str = "", after: str = "") -> _Collector:
    def collect(items: list[Any]) -> str:
        budget().allocate(len(text := before + joined(between, items) + after))
        return text

    return _Collector(collect)


def _grouping(key: Function, each: _Collector | None = None) -> _Collector:
    def collect(items: list[Any]) -> HashMap:
        groups = HashMap()
        for item in items:
            groups.setdefault(key_of(key.call(item)), []).append(item)
        return HashMap({name: each.collect(group) for name, group in groups.items()}) if each else groups

    return _Collector(collect)


def _to_map(key: Function, value: Function, combine: Function | None = None) -> _Collector:
    def collect(items: list[Any]) -> HashMap:
        map = HashMap()
        for name, item in zip(_Stream(key.call(one) for one in items).items, items, strict=True):
            if combine:
                merge(map, name, value.call(item), combine)
            elif get(map, name) is not None:
                raise thrown("IllegalStateException", f"Duplicate key {to_string(name)}")
            else:
                put(map, name, value.call(item))
        return map

    return _Collector(collect)


def _into(make: Function, items: list[Any]) -> Any:
    target = make.call()
    for item in items:
        add(target, item)
    return target


JavaClass("java.util.stream.Collector", _Collector)
JavaClass("java.util.stream.Collectors").define(
    {
        "static Collector toList()": lambda: _Collector(list),
        "static Collector toSet()": lambda: _Collector(HashSet),
        "static Collector toCollection(Supplier)": lambda make: _Collector(lambda items: _into(make, items)),
        "static Collector counting()": lambda: _Collector(len),
        "static Collector joining(String...)": _joining,
        "static Collector groupingBy(Function)": _grouping,
        "static Collector groupingBy(Function, Collector)": _grouping,
        "static Collector toMap(Function, Function)": _to_map,
        "static Collector toMap(Function, Function, BinaryOperator)": _to_map,
    }
)
