"""Maps, and GATE's feature maps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.lists import COLLECTIONS, for_each
from scopegate.resources.rules.jape.java.objects import (
    HashMap,
    JavaSet,
    LinkedHashMap,
    TreeMap,
    compare,
    entries,
    equal,
    key_of,
    sort_key,
    to_string,
)
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Function, JavaObject, budget, thrown

_Map = dict[Any, Any]


def _changing(map: _Map, keys: Iterable[Any]) -> _Map:
    """It may hold the features of an annotation, and then matching has to know."""
    if id(map) not in (allowance := budget()).new_maps and type(map) is dict:
        allowance.workspace.note_change([key for key in keys if type(key) is str])
    return map


def _new_features() -> _Map:
    features: _Map = {}
    budget().new_maps[id(features)] = features
    budget().allocate(4 * ITEM_BYTES)
    return features


def _remove(map: _Map, key: Any, absent: Any = None) -> Any:
    return _changing(map, (key,)).pop(key_of(key), absent)


def get(map: _Map, key: Any, default: Any = None) -> Any:
    return map.get(key_of(key), default)


def put(map: _Map, key: Any, value: Any) -> Any:
    key = key_of(key)
    old = map.get(key)
    _changing(map, (key,))[key] = value
    return old


def _put_or_remove(map: _Map, key: Any, value: Any) -> Any:
    if value is None:
        _remove(map, key)
    else:
        put(map, key, value)
    return value


def _compute_if_absent(map: _Map, key: Any, make: Function) -> Any:
    return _put_or_remove(map, key, make.call(key)) if (old := get(map, key)) is None else old


def _compute_if_present(map: _Map, key: Any, change: Function) -> Any:
    return None if (old := get(map, key)) is None else _put_or_remove(map, key, change.call(key, old))


def merge(map: _Map, key: Any, value: Any, combine: Function) -> Any:
    return _put_or_remove(map, key, value if (old := get(map, key)) is None else combine.call(old, value))


def of_pairs(*values: Any) -> _Map:
    return {key_of(key): value for key, value in zip(values[::2], values[1::2], strict=True)}


def subsumes(features: _Map, wanted: _Map | None) -> bool:
    return all(equal(features.get(name), value) for name, value in (wanted or {}).items())


class _Entry(JavaObject):
    def __init__(self, map: _Map, key: Any, value: Any) -> None:
        self.map, self.key, self.value = map, key, value

    def set(self, value: Any) -> Any:
        self.value = value
        return put(self.map, self.key, value)

    def text(self) -> str:
        return f"{to_string(self.key)}={to_string(self.value)}"

    def identity(self) -> object:
        return key_of(self.key), key_of(self.value)


class _Keys(JavaSet):
    """A view: what is removed from it is removed from the map."""

    def __init__(self, map: _Map) -> None:
        self._map = map

    def __iter__(self) -> Iterator[Any]:
        return (key for key, _ in entries(self._map))

    def __len__(self) -> int:
        return len(self._map)

    def __contains__(self, value: Any) -> bool:
        return key_of(value) in self._map

    def add(self, value: Any) -> bool:
        raise thrown("UnsupportedOperationException", "nothing can be added to a view of a map")

    def discard(self, value: Any) -> bool:
        return _remove(self._map, value, ...) is not ...


class _Entries(_Keys):
    def __iter__(self) -> Iterator[Any]:
        return (_Entry(self._map, *pair) for pair in entries(self._map))

    def __contains__(self, value: Any) -> bool:
        return isinstance(value, _Entry) and equal(get(self._map, value.key, ...), value.value)

    def discard(self, value: Any) -> bool:
        return value in self and super().discard(value.key)


class _Values(_Keys):
    def __iter__(self) -> Iterator[Any]:
        return (value for _, value in entries(self._map))

    def __contains__(self, value: Any) -> bool:
        return any(equal(value, one) for one in self._map.values())

    def discard(self, value: Any) -> bool:
        return any(_Keys.discard(self, key) for key, one in entries(self._map) if equal(one, value))


JavaClass("java.util.MapView", _Keys, _Entries, _Values, extends="Set")
JavaClass("java.util.Map.Entry<K,V>", _Entry).define(
    {
        "K getKey()": lambda entry: entry.key,
        "V getValue()": lambda entry: entry.value,
        "V setValue(V)": _Entry.set,
        "static Comparator comparingByKey()": lambda: Function(lambda one, other: compare(one.key, other.key)),
        "static Comparator comparingByValue()": lambda: Function(lambda one, other: compare(one.value, other.value)),
    }
)
JavaClass("java.util.AbstractMap.SimpleEntry<K,V>", _Entry, extends="Entry<K,V>").define(
    {"new(K, V)": lambda key, value: _Entry({}, key, value)}
)
JavaClass("java.util.Map<K,V>").define(
    {
        "int size()": len,
        "boolean isEmpty()": lambda map: not map,
        "V get(Object)": get,
        "V getOrDefault(Object, V)": get,
        "V put(K, V)": put,
        "V putIfAbsent(K, V)": lambda map, key, value: put(map, key, value) if (old := get(map, key)) is None else old,
        "V replace(K, V)": lambda map, key, value: put(map, key, value) if key_of(key) in map else None,
        "void putAll(Map)": lambda map, other: _changing(map, other).update(other),
        "V remove(Object)": _remove,
        "boolean remove(Object, Object)": lambda map, key, value: _Entries(map).discard(_Entry(map, key, value)),
        "void replaceAll(BiFunction)": lambda map, change: [put(map, k, change.call(k, v)) for k, v in entries(map)],
        "static Entry entry(T, T)": lambda key, value: _Entry({}, key, value),
        "void clear()": lambda map: _changing(map, map).clear(),
        "boolean containsKey(Object)": lambda map, key: key_of(key) in map,
        "boolean containsValue(Object)": lambda map, value: value in _Values(map),
        "shared Set<K> keySet()": _Keys,
        "shared Collection<V> values()": _Values,
        "shared Set<Entry<K,V>> entrySet()": _Entries,
        "V computeIfAbsent(K, Function)": _compute_if_absent,
        "V computeIfPresent(K, BiFunction)": _compute_if_present,
        "V compute(K, BiFunction)": lambda map, key, change: _put_or_remove(map, key, change.call(key, get(map, key))),
        "V merge(K, V, BiFunction)": merge,
        "void forEach(BiConsumer)": lambda map, use: for_each(entries(map), Function(lambda pair: use.call(*pair))),
        "static Map of(T...)": of_pairs,
    }
)
COLLECTIONS.define({"static Map emptyMap()": HashMap, "static Map singletonMap(T, T)": of_pairs})


def _concrete(name: str, kind: type, parent: str) -> JavaClass:
    return JavaClass(f"{name}<K,V>", kind, extends=parent).define(
        {"new()": kind, "new(int)": lambda _: kind(), "new(Map)": kind, "Map<K,V> clone()": kind}
    )


def _ordered_by(order: Function | None) -> TreeMap:
    map = TreeMap()
    map.comparator = order
    return map


def _end_key(map: _Map, at: int) -> Any:
    if not map:
        raise thrown("NoSuchElementException")
    return entries(map)[at][0]


def _part(map: TreeMap, bound: Any, sides: tuple[int, ...]) -> TreeMap:
    """The entries whose keys are below (-1), at (0) or above (1) the bound."""
    order, part = sort_key(map.comparator), _ordered_by(map.comparator)
    for key, value in entries(map):
        if (order(key) > order(bound)) - (order(key) < order(bound)) in sides:
            part[key_of(key)] = value
    return part


def _nearest_key(*sides: int) -> Callable[[TreeMap, Any], Any]:
    return lambda map, key: _end_key(part, -(-1 in sides)) if (part := _part(map, key, sides)) else None


_concrete("java.util.HashMap", HashMap, "Map<K,V>")
_concrete("java.util.Hashtable", HashMap, "Map<K,V>")
_concrete("java.util.LinkedHashMap", LinkedHashMap, "HashMap<K,V>")
JavaClass("java.util.SortedMap<K,V>", extends="Map<K,V>").define(
    {"K firstKey()": lambda map: _end_key(map, 0), "K lastKey()": lambda map: _end_key(map, -1)}
)
_concrete("java.util.TreeMap", TreeMap, "SortedMap<K,V>").define(
    {
        "new(Comparator)": _ordered_by,
        "SortedMap<K,V> headMap(K)": lambda map, key: _part(map, key, (-1,)),
        "SortedMap<K,V> tailMap(K)": lambda map, key: _part(map, key, (0, 1)),
        "K lowerKey(K)": _nearest_key(-1),
        "K floorKey(K)": _nearest_key(-1, 0),
        "K ceilingKey(K)": _nearest_key(0, 1),
        "K higherKey(K)": _nearest_key(1),
        "Entry<K,V> firstEntry()": lambda map: _Entry(map, *entries(map)[0]) if map else None,
        "Entry<K,V> lastEntry()": lambda map: _Entry(map, *entries(map)[-1]) if map else None,
    }
)
JavaClass("gate.FeatureMap", dict, extends="Map<Object,Object>").define(
    {
        "boolean subsumes(FeatureMap)": subsumes,
        "boolean subsumes(FeatureMap, Set)": lambda own, wanted, names: subsumes(
            own, {name: value for name, value in wanted.items() if names is None or name in names}
        ),
    }
)
JavaClass("gate.util.SimpleFeatureMapImpl", dict, extends="FeatureMap").define(
    {"new()": dict, "FeatureMap clone()": dict}
)
JavaClass("gate.Factory").define({"static FeatureMap newFeatureMap()": _new_features})
