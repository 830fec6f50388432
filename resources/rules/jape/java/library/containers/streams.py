"""Streams and Optional. A stream here is a list worked out at each step, so none is endless."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import dropwhile, takewhile
from typing import Any

from scopegate.resources.rules.jape.java.classes import BOXES, CLASSES, JavaClass
from scopegate.resources.rules.jape.java.conversions import CASTS
from scopegate.resources.rules.jape.java.library.basics import itself
from scopegate.resources.rules.jape.java.library.containers.lists import COLLECTION, Cursor, add, for_each
from scopegate.resources.rules.jape.java.library.containers.maps import get, merge, put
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
from scopegate.resources.rules.jape.values import Integer, Long

_LINE = re.compile(r"(?=.)([^\r\n]*)(?:\r\n?|\n|\Z)", re.DOTALL)


class _Optional(JavaObject):
    def __init__(self, value: Any = None) -> None:
        self.value = value

    def get(self, make_error: Function | None = None) -> Any:
        if self.value is None:
            error = make_error.call() if make_error else thrown("NoSuchElementException", "No value present")
            raise error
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
        "E orElseThrow(Supplier)": _Optional.get,
        "Optional map(Function)": _Optional.map,
        "Optional flatMap(Function)": lambda own, change: own.map(change).value or _Optional(),
        "Optional<E> or(Supplier)": lambda own, make: make.call() if own.value is None else own,
        "void ifPresentOrElse(Consumer, Runnable)": lambda own, use, run: (
            run.call() if own.value is None else own.map(use)
        ),
        "void ifPresent(Consumer)": _Optional.map,
        "Optional<E> filter(Predicate)": lambda own, test: own if own.map(test).value else _Optional(),
    }
)
for _name, _kind in (("Int", "int"), ("Long", "long"), ("Double", "double")):
    JavaClass(f"java.util.Optional{_name}", _Optional, extends=f"Optional<{BOXES[_kind]}>").define(
        {f"{_kind} orElse({_kind})": lambda optional, other: other if optional.value is None else optional.value}
    )


def _extreme(choose: Callable[..., Any]) -> Callable[..., _Optional]:
    return lambda stream, order=None: _Optional(choose(stream.items, key=sort_key(order), default=None))


def _mapped(stream: _Stream, change: Function) -> _Stream:
    return _Stream(map(change.call, stream.items))


def _mean(numbers: list[Any]) -> float:
    return float(sum(numbers)) / (len(numbers) or 1)


def _sorted(stream: _Stream, order: Function | None = None) -> _Stream:
    return _Stream(sorted(stream.items, key=sort_key(order)))


JavaClass("java.util.stream.Stream<E>", _Stream).define(
    {
        "static Stream<T> of(T...)": lambda *values: _Stream(values),
        "static Stream concat(Stream, Stream)": lambda one, other: _Stream(one.items + other.items),
        "Stream<E> filter(Predicate)": lambda stream, test: _Stream(filter(test.call, stream.items)),
        "static Stream empty()": lambda: _Stream(()),
        "Stream map|mapToObj(Function)": _mapped,
        "IntStream mapToInt(Function)": _mapped,
        "LongStream mapToLong(Function)": lambda own, change: _Stream(map(Long, _mapped(own, change).items)),
        "DoubleStream mapToDouble(Function)": lambda own, change: _Stream(map(float, _mapped(own, change).items)),
        "Stream<E> takeWhile(Predicate)": lambda stream, test: _Stream(takewhile(test.call, stream.items)),
        "Stream<E> dropWhile(Predicate)": lambda stream, test: _Stream(dropwhile(test.call, stream.items)),
        "Stream<E> peek(Consumer)": lambda stream, action: _mapped(stream, action) and stream,
        "Iterator<E> iterator()": lambda stream: Cursor(stream.items),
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
        "OptionalDouble average()": lambda own: _Optional(_mean(own.items) if own.items else None),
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
for _name, _kind in (("Int", "int"), ("Long", "long"), ("Double", "double")):
    JavaClass(f"java.util.stream.{_name}Stream", _Stream, extends=f"Stream<{BOXES[_kind]}>").define(
        {
            f"{_kind} sum()": lambda stream, cast=CASTS[_kind]: cast(sum(stream.items)),
            f"Optional{_name} max()": _extreme(max),
            f"Optional{_name} min()": _extreme(min),
        }
    )
CLASSES["IntStream"].define(
    {
        "static IntStream range(int, int)": lambda start, end: _Stream(map(Integer, range(start, end))),
        "static IntStream rangeClosed(int, int)": lambda start, end: _Stream(map(Integer, range(start, end + 1))),
    }
)
COLLECTION.define({"Stream<E> stream|parallelStream()": _Stream})
CLASSES["Arrays"].define({"static Stream<T> stream(T[])": _Stream})
CLASSES["String"].define({"Stream<String> lines()": lambda text: _Stream(_LINE.findall(text))})
CLASSES["Pattern"].define({"Stream<String> splitAsStream(CharSequence)": lambda own, text: _Stream(own.split(text))})
CLASSES["Matcher"].define({"Stream<MatchResult> results()": lambda matcher: _Stream(matcher.results())})
CLASSES["CharSequence"].define(
    {"IntStream chars|codePoints()": lambda text: _Stream(Integer(ord(one)) for one in to_string(text))}
)


def _joining(between: str = "", before: str = "", after: str = "") -> _Collector:
    def collect(items: list[Any]) -> str:
        budget().allocate(len(text := before + joined(between, items) + after))
        return text

    return _Collector(collect)


def _new_map(make: Function | None) -> dict[Any, Any]:
    return make.call() if make else HashMap()


def _grouping(key: Function, make: Function | None, each: _Collector | None, keys: Iterable[Any] = ()) -> _Collector:
    def collect(items: list[Any]) -> dict[Any, Any]:
        groups = _new_map(make)
        groups.update({key_of(name): [] for name in keys})
        for item in items:
            if (group := get(groups, name := key.call(item))) is None:
                put(groups, name, group := [])
            group.append(item)
        groups.update({name: each.collect(group) for name, group in groups.items()} if each else {})
        return groups

    return _Collector(collect)


def _to_map(
    key: Function, value: Function, combine: Function | None = None, make: Function | None = None
) -> _Collector:
    def collect(items: list[Any]) -> dict[Any, Any]:
        map = _new_map(make)
        for name, item in zip(_Stream(key.call(one) for one in items).items, items, strict=True):
            if combine:
                merge(map, name, value.call(item), combine)
            elif get(map, name) is not None:
                raise thrown("IllegalStateException", f"Duplicate key {to_string(name)}")
            else:
                put(map, name, value.call(item))
        return map

    return _Collector(collect)


def _mapping(change: Function, collect: Callable[[list[Any]], Any]) -> _Collector:
    return _Collector(lambda items: collect(_mapped(_Stream(items), change).items))


def _into(make: Function, items: list[Any]) -> Any:
    target = make.call()
    for item in items:
        add(target, item)
    return target


JavaClass("java.util.stream.Collector", _Collector)
JavaClass("java.util.stream.Collectors").define(
    {
        "static Collector toList|toUnmodifiableList()": lambda: _Collector(list),
        "static Collector toSet|toUnmodifiableSet()": lambda: _Collector(HashSet),
        "static Collector toCollection(Supplier)": lambda make: _Collector(lambda items: _into(make, items)),
        "static Collector counting()": lambda: _Collector(lambda items: Long(len(items))),
        "static Collector joining(String...)": _joining,
        "static Collector groupingBy(Function, Collector...)": lambda key, each=None: _grouping(key, None, each),
        "static Collector groupingBy(Function, Supplier, Collector)": _grouping,
        "static Collector partitioningBy(Predicate, Collector...)": lambda test, each=None: _grouping(
            test, None, each, (False, True)
        ),
        "static Collector mapping(Function, Collector)": lambda change, each: _mapping(change, each.collect),
        "static Collector summingInt(Function)": lambda change: _mapping(change, lambda items: Integer(sum(items))),
        "static Collector summingLong(Function)": lambda change: _mapping(change, lambda items: Long(sum(items))),
        "static Collector summingDouble(Function)": lambda change: _mapping(change, lambda items: float(sum(items))),
        "static Collector averagingInt|averagingLong|averagingDouble(Function)": lambda change: _mapping(change, _mean),
        "static Collector toMap(Function, Function)": _to_map,
        "static Collector toMap(Function, Function, BinaryOperator, Supplier...)": _to_map,
    }
)
