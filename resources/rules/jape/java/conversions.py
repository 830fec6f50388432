"""Which types fit which, and the conversions and checks between them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from scopegate.resources.rules.jape.java.classes import (
    BOXES,
    CLASSES,
    NULL,
    NUMERIC,
    UNKNOWN,
    VOID,
    Type,
    ancestors,
    distance,
    unboxed,
)
from scopegate.resources.rules.jape.java.runtime import Char, Float, JavaError, thrown, truncated, wrapped
from scopegate.resources.rules.jape.values import WHOLE_BOXES

Convert = Callable[[Any], Any]

_BOXING, _LENIENT = 20, 100
_WHOLE: set[type] = {int, Char, *WHOLE_BOXES.values()}
_ACCEPTED: dict[str, set[type]] = {
    **dict.fromkeys(("byte", "short", "char", "int", "long"), _WHOLE),
    "float": {*_WHOLE, Float},
    "double": {*_WHOLE, Float, float},
    "boolean": {bool},
}
CASTS: dict[str, Convert] = {
    "byte": lambda value: wrapped(truncated(value, 32), 8),
    "short": lambda value: wrapped(truncated(value, 32), 16),
    "char": lambda value: value if type(value) is Char else Char(truncated(value, 32) & 0xFFFF),
    "int": lambda value: truncated(value, 32),
    "long": lambda value: truncated(value, 64),
    "float": Float.of,
    "double": float,
    "boolean": bool,
}
_NAMES = {str: "String", int: "Long", float: "Double", bool: "Boolean", dict: "FeatureMap", list: "List"}


def cost(source: Type, target: Type) -> int | None:
    """How badly a value of one type serves as the other, to choose among overloads. None if it cannot.

    Some of what javac refuses passes at a high cost, and is checked when the action runs.
    """
    name = "Object" if len(target.name) == 1 else target.name
    if source == VOID:
        return None
    if source == UNKNOWN:
        return _BOXING if name == "Object" else NUMERIC.index(name) if name in NUMERIC else 5
    if source == NULL:
        return None if name in BOXES else _BOXING if name == "Object" else 1
    if source.name == name == "[]":
        return cost(source.arguments[0], target.arguments[0]) if source.arguments and target.arguments else 0
    if source.name == name:
        return 0
    own, wanted = unboxed(source), unboxed(target)
    if own in NUMERIC and wanted in NUMERIC and own != wanted:
        widening = NUMERIC.index(wanted) - NUMERIC.index(own)
        if widening > 0 and wanted != "char" and name in BOXES:
            return widening + _BOXING * (source.name not in BOXES)
        return _LENIENT if _ACCEPTED[own] <= _ACCEPTED[wanted] else None
    if own == wanted:
        return _BOXING
    if name not in BOXES and (steps := distance(source, name)) is not None:
        return steps + _BOXING * (source.name in BOXES)
    return _LENIENT if distance(Type(name), source.name) is not None else None


def accepts(target: Type, kind: type) -> bool:
    """Whether a value of this Python type can be passed as the Java type."""
    if target.name in BOXES:
        return kind in _ACCEPTED[target.name]
    return kind is type(None) or is_instance(target, kind)


def is_instance(target: Type, kind: type) -> bool:
    if target.name == "Object" or len(target.name) == 1:
        return kind is not type(None)
    return kind in CLASSES[BOXES.get(target.name, target.name)].held


def class_name(value: Any) -> str:
    kind = type(value)
    holders = sorted(
        (Type(name) for name, one in CLASSES.items() if kind in one.held), key=lambda one: len(ancestors(one))
    )
    return _NAMES.get(kind) or (holders[-1].name if holders else "Object")


def mismatch(value: Any, target: Type) -> JavaError:
    if value is None:
        return thrown("NullPointerException", f"null cannot be used as {target}")
    return thrown("ClassCastException", f"{class_name(value)} cannot be cast to {target}")


@cache
def boxing(source: Type) -> Convert | None:
    """Whole numbers are plain until they go where no declared type tells an Integer from a Long."""
    if (box := WHOLE_BOXES.get(unboxed(source))) is None:
        return None
    return lambda value: box(value) if type(value) is int else value


@cache
def conversion(source: Type, target: Type) -> Convert | None:
    """What an assignment does to a value, or None for nothing."""
    name = target.name
    if name in BOXES:
        return None if source == target or (source.name, name) == ("int", "long") else _to_primitive(target)
    if source.name in BOXES and unboxed(target) in BOXES:
        widen, into_box = conversion(source, Type(unboxed(target))), boxing(target)
        return (lambda value: into_box(widen(value))) if widen and into_box else widen or into_box
    if unboxed(target) not in BOXES and (box := boxing(source)):
        return box
    if name in ("?", "Object") or source == NULL:
        return None
    held = CLASSES[name].held

    def checked(value: Any) -> Any:
        if value is None or type(value) in held:
            return value
        raise mismatch(value, target)

    return checked


def _to_primitive(target: Type) -> Convert:
    accepted, cast = _ACCEPTED[target.name], CASTS[target.name]

    def converted(value: Any) -> Any:
        if type(value) in accepted:
            return cast(value)
        raise mismatch(value, target)

    return converted


def cast(source: Type, target: Type) -> Convert | None:
    """As `conversion`, but numbers may lose precision."""
    if target.name in WHOLE_BOXES and source.name in ("Object", "Number"):  # first a cast to the box
        check, unbox = conversion(source, Type(BOXES[target.name])), _to_primitive(target)
        return lambda value: unbox(check(value) if check else value)
    if target.name not in NUMERIC or unboxed(source) not in (*NUMERIC, "?"):
        return conversion(source, target)
    narrow = CASTS[target.name]

    def narrowed(value: Any) -> Any:
        if type(value) in _ACCEPTED["double"]:
            return narrow(value)
        raise mismatch(value, target)

    return narrowed
