"""Maps, and GATE's feature maps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import comparing
from scopegate.resources.rules.jape.java.library.containers.lists import Cursor, for_each
from scopegate.resources.rules.jape.java.objects import (
    HashMap,
    JavaSet,
    LinkedHashMap,
    entries,
    equal,
    key_of,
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


def _replace_if(map: _Map, key: Any, old: Any, new: Any) -> bool:
    if found := equal(get(map, key, ...), old):
        put(map, key, new)
    return found


def _compute_if_absent(map: _Map, key: Any, make: Function) -> Any:
    return _put_or_remove(map, key, make.call(key)) if (old := get(map, key)) is None else old


def _compute_if_present(map: _Map, key: Any, change: Function) -> Any:
    return None if (old := get(map, key)) is None else _put_or_remove(map, key, change.call(key, old))


def merge(map: _Map, key: Any, value: Any, combine: Function) -> Any:
    return _put_or_remove(map, key, value if (old := get(map, key)) is None else combine.call(old, value))


def of_pairs(*values: Any) -> _Map:
    return {key_of(key): value for key, value in zip(values[::2], values[1::2], strict=True)}


def subsumes(features: _Map, wanted: _Map | None, names: JavaSet | None = None) -> bool:
    compared = (pair for pair in (wanted or {}).items() if names is None or pair[0] in names)
    return all(equal(features.get(name), value) for name, value in compared)


class Entry(JavaObject):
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
        return (Entry(self._map, *pair) for pair in entries(self._map))

    def __contains__(self, value: Any) -> bool:
        return isinstance(value, Entry) and equal(get(self._map, value.key, ...), value.value)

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
JavaClass("java.util.Map.Entry<K,V>", Entry).define(
    {
        "K getKey()": lambda entry: entry.key,
        "V getValue()": lambda entry: entry.value,
        "V setValue(V)": Entry.set,
        "static Comparator comparingByKey(Comparator...)": partial(comparing, Function(attrgetter("key"))),
        "static Comparator comparingByValue(Comparator...)": partial(comparing, Function(attrgetter("value"))),
    }
)
JavaClass("java.util.AbstractMap.SimpleEntry<K,V>", Entry, extends="Entry<K,V>").define(
    {"new(K, V)": lambda key, value: Entry({}, key, value)}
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
        "boolean replace(K, V, V)": _replace_if,
        "void putAll(Map)": lambda map, other: _changing(map, other).update(other),
        "V remove(Object)": _remove,
        "boolean remove(Object, Object)": lambda map, key, value: _Entries(map).discard(Entry(map, key, value)),
        "void replaceAll(BiFunction)": lambda map, change: [put(map, k, change.call(k, v)) for k, v in entries(map)],
        "static Entry entry(T, T)": lambda key, value: Entry({}, key, value),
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
        "static Map ofEntries(Entry...)": lambda *pairs: {key_of(pair.key): pair.value for pair in pairs},
        "static Map copyOf(Map)": LinkedHashMap,
    }
)


def concrete_map(name: str, kind: type, parent: str) -> JavaClass:
    return JavaClass(f"{name}<K,V>", kind, extends=parent).define(
        {"new()": kind, "new(int, Number...)": lambda *_: kind(), "new(Map)": kind, "Map<K,V> clone()": kind}
    )


concrete_map("java.util.HashMap", HashMap, "Map<K,V>")
concrete_map("java.util.concurrent.ConcurrentHashMap", HashMap, "Map<K,V>")
concrete_map("java.util.Hashtable", HashMap, "Map<K,V>").define(
    {
        "Enumeration<K> keys()": lambda map: Cursor(_Keys(map)),
        "Enumeration<V> elements()": lambda map: Cursor(_Values(map)),
        "boolean contains(Object)": lambda map, value: value in _Values(map),
    }
)
concrete_map("java.util.LinkedHashMap", LinkedHashMap, "HashMap<K,V>")
JavaClass("gate.FeatureMap", dict, extends="Map<Object,Object>").define(
    {"boolean subsumes(FeatureMap, Set...)": subsumes}
)
JavaClass("gate.util.SimpleFeatureMapImpl", dict, extends="FeatureMap").define(
    {"new()": dict, "FeatureMap clone()": dict}
)
JavaClass("gate.Factory").define({"static FeatureMap newFeatureMap()": _new_features})
