"""toString, equals, hashCode and compareTo for every value, and the sets and maps that rest on them."""

from __future__ import annotations

import math
from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cmp_to_key
from typing import Any

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.java.runtime import (
    Array,
    Char,
    Float,
    Function,
    JavaError,
    JavaObject,
    budget,
    thrown,
    wrapped,
)
from scopegate.resources.rules.jape.values import WHOLE_BOXES, Long, Whole, text_of

_WHOLE = frozenset([int, *WHOLE_BOXES.values()])


def to_string(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return "null"
    if isinstance(value, int | float):
        return chr(value) if isinstance(value, Char) else text_of(value.shortest() if type(value) is Float else value)
    if isinstance(value, dict):
        return "{" + joined(", ", (f"{to_string(key)}={to_string(item)}" for key, item in entries(value))) + "}"
    if isinstance(value, list | tuple | JavaSet):
        return f"[{joined(', ', value)}]"
    if isinstance(value, Annotation):
        place = f"start={value.start}; end={value.end}"
        return f"AnnotationImpl: id={value.id}; type={value.type}; features={to_string(value.features)}; {place}"
    if isinstance(value, JavaError):
        return value.qualified_name + ("" if value.message is None else f": {value.message}")
    if isinstance(value, Function) and "toString/0" in value.members:
        return to_string(value.members["toString/0"]())
    return value.text() if isinstance(value, JavaObject) else "Object"


def joined(separator: str, values: Iterable[Any]) -> str:
    allowance, parts, size = budget(), [], 0
    for value in values:
        allowance.tick()
        parts.append(to_string(value))
        size += len(parts[-1]) + len(separator)
        allowance.expect(size)
    return separator.join(parts)


def equal(one: Any, other: Any) -> bool:
    kind = type(one)
    if kind is str or kind is bool or one is None or other is None:
        return kind is type(other) and one == other
    if kind in _WHOLE:
        return type(other) in _WHOLE and (kind is type(other) or int in (kind, type(other))) and one == other
    if kind in (float, Float, Char):
        return kind is type(other) and compare(one, other) == 0
    if one is other:
        return True
    if kind is Annotation:
        return type(other) is Annotation and _annotation_key(one) == _annotation_key(other)
    budget().tick()
    if isinstance(one, dict) and isinstance(other, dict):
        return len(one) == len(other) and all(key in other and equal(item, other[key]) for key, item in one.items())
    if isinstance(one, list) and isinstance(other, list) and kind is not Array:
        return len(one) == len(other) and all(map(equal, one, other))
    if isinstance(one, JavaSet) and isinstance(other, JavaSet):
        return len(one) == len(other) and all(item in other for item in one)
    return isinstance(one, JavaObject) and kind is type(other) and one.identity() == other.identity()


def _annotation_key(annotation: Annotation) -> tuple[object, ...]:
    return annotation.id, annotation.type, annotation.start, annotation.end


def hash_code(value: Any) -> int:
    if isinstance(value, str | list):
        code = int(isinstance(value, list))
        for item in value:
            budget().tick()
            code = (31 * code + (ord(item) if isinstance(value, str) else hash_code(item))) & 0xFFFFFFFF
        return wrapped(code, 32)
    if isinstance(value, bool):
        return 1231 if value else 1237
    if isinstance(value, int):
        is_long = type(value) is Long or wrapped(value, 32) != value
        return wrapped(value ^ value >> 32 if is_long else int(value), 32)
    if isinstance(value, float):
        return wrapped(hash(value), 32) if value == value else 0
    if isinstance(value, dict | JavaSet):
        return len(value)
    return value.id if isinstance(value, Annotation) else 0


def compare(one: Any, other: Any) -> int:
    """The natural order. GATE's for annotations is by id."""
    if one is None or other is None:
        raise thrown("NullPointerException", "null cannot be compared")
    if isinstance(one, str) and isinstance(other, str):
        return next((ord(a) - ord(b) for a, b in zip(one, other, strict=False) if a != b), len(one) - len(other))
    if isinstance(one, Function) and "compareTo/1" in one.members:
        return int(one.members["compareTo/1"](other))
    if type(one) is type(other) is Char:
        return one - other
    if isinstance(one, Annotation) and isinstance(other, Annotation):
        one, other = one.id, other.id
    elif isinstance(one, JavaObject) and type(one) is type(other):
        one, other = one.rank(), other.rank()
    elif not (isinstance(one, int | float) and isinstance(other, int | float)):
        raise thrown("ClassCastException", "these values have no natural order")
    elif isinstance(one, float) and isinstance(other, float):  # NaN is the greatest, and -0.0 is less than 0.0
        one, other = ((1,) if math.isnan(own) else (0, own, math.copysign(1, own)) for own in (one, other))
    return int(one > other) - int(one < other)


def sort_key(comparator: Function | None) -> Callable[[Any], Any]:
    order, allowance = comparator.call if comparator else compare, budget()

    def counted(one: Any, other: Any) -> Any:
        allowance.tick()
        return order(one, other)

    return cmp_to_key(counted)


class _Key:
    """Lets any value be a dict's key."""

    __slots__ = ("_hash", "value")

    def __init__(self, value: Any) -> None:
        self.value = value
        if isinstance(value, Whole):  # so that a plain int finds it
            self._hash = hash(value)
        else:
            self._hash = hash(value.identity()) if isinstance(value, JavaObject) else hash_code(value)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return equal(self.value, value_of(other))


def key_of(value: Any) -> Any:
    return value if type(value) in (str, int) else _Key(value)


def value_of(key: Any) -> Any:
    return key.value if type(key) is _Key else key


def _in_hash_order(keys: Iterable[Any]) -> list[Any]:
    """Java's order for strings and whole numbers, which shows when a set is printed. Others stay as added."""
    listed = list(keys)
    if len(listed) > 1000 or not all(isinstance(value_of(key), str | int) for key in listed):
        return listed
    buckets = 16
    while len(listed) > buckets * 3 // 4:
        buckets *= 2
    return sorted(listed, key=lambda key: ((code := hash_code(value_of(key)) & 0xFFFFFFFF) ^ code >> 16) % buckets)


class HashMap(dict[Any, Any]):
    __slots__ = ()


class LinkedHashMap(dict[Any, Any]):
    __slots__ = ()


def entries(map: dict[Any, Any]) -> list[tuple[Any, Any]]:
    if isinstance(map, TreeMap):
        return [(key, map[key_of(key)]) for key in map.order]
    return [(value_of(key), map[key]) for key in (_in_hash_order(map) if type(map) is HashMap else map)]


class JavaSet:
    """Iterating gives a snapshot. It is no ABC, which would make isinstance slow."""

    __slots__ = ()

    @abstractmethod
    def __iter__(self) -> Iterator[Any]: ...

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def __contains__(self, value: Any) -> bool: ...

    @abstractmethod
    def add(self, value: Any) -> bool: ...

    @abstractmethod
    def discard(self, value: Any) -> bool: ...

    def add_all(self, values: Iterable[Any]) -> bool:
        return sum(map(self.add, list(values))) > 0


class LinkedHashSet(JavaSet):
    def __init__(self, values: Iterable[Any] = ()) -> None:
        self._keys = dict.fromkeys(map(key_of, values))

    def __iter__(self) -> Iterator[Any]:
        return map(value_of, list(self._keys))

    def __len__(self) -> int:
        return len(self._keys)

    def __contains__(self, value: Any) -> bool:
        return key_of(value) in self._keys

    def add(self, value: Any) -> bool:
        before = len(self._keys)
        self._keys[key_of(value)] = None
        return len(self._keys) > before

    def discard(self, value: Any) -> bool:
        return self._keys.pop(key_of(value), False) is None


class HashSet(LinkedHashSet):
    def __iter__(self) -> Iterator[Any]:
        return map(value_of, _in_hash_order(self._keys))


class TreeSet(JavaSet):
    def __init__(self, values: Iterable[Any] = (), comparator: Function | None = None) -> None:
        self.comparator = comparator
        self._ordered: list[Any] = []
        self.add_all(values)

    @property
    def ordered(self) -> list[Any]:
        return self._ordered

    def __iter__(self) -> Iterator[Any]:
        return iter(self.ordered.copy())

    def __len__(self) -> int:
        return len(self.ordered)

    def find(self, value: Any) -> tuple[int, bool]:
        """Where the value belongs, and whether it is there."""
        key, ordered = sort_key(self.comparator), self.ordered
        at = bisect_left(ordered, key(value), key=key)
        return at, at < len(ordered) and key(ordered[at]) == key(value)

    def __contains__(self, value: Any) -> bool:
        return self.find(value)[1]

    def add(self, value: Any) -> bool:
        at, present = self.find(value)
        if not present:
            self.ordered.insert(at, value)
        return not present

    def discard(self, value: Any) -> bool:
        at, present = self.find(value)
        if present:
            del self.ordered[at]
        return present


class TreeMap(dict[Any, Any]):
    """Two keys are the same if the comparator says so."""

    def __init__(self, source: dict[Any, Any] | None = None, comparator: Function | None = None) -> None:
        self.order = TreeSet((), comparator)
        self.update(source or {})

    def _stored(self, key: Any) -> Any:
        at, present = self.order.find(value_of(key))
        return key_of(self.order.ordered[at]) if present else key

    def __contains__(self, key: object) -> bool:
        return value_of(key) in self.order

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(key if self.order.add(value_of(key)) else self._stored(key), value)

    def get(self, key: Any, default: Any = None) -> Any:
        return super().get(self._stored(key), default)

    def pop(self, key: Any, default: Any = None) -> Any:
        value = super().pop(self._stored(key), default)
        self.order.discard(value_of(key))
        return value

    def update(self, source: dict[Any, Any]) -> None:  # type: ignore[override]
        for key, value in list(source.items()):
            self[key] = value

    def clear(self) -> None:
        super().clear()
        self.order.ordered.clear()
