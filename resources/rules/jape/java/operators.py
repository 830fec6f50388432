"""Java's arithmetic and comparisons."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import cache
from typing import Any

from scopegate.resources.rules.jape.java.classes import BOOLEAN, NUMERIC, STRING, UNKNOWN, VOID, Type, unboxed
from scopegate.resources.rules.jape.java.conversions import CASTS, mismatch
from scopegate.resources.rules.jape.java.objects import equal, to_string
from scopegate.resources.rules.jape.java.runtime import Char, Float, budget, thrown, wrapped
from scopegate.resources.rules.jape.values import WHOLE_BOXES

Binary = Callable[[Any, Any], Any]

_KINDS = {int: "long", Char: "int", Float: "float", float: "double"} | {box: kind for kind, box in WHOLE_BOXES.items()}
_BITS = {"int": 32, "long": 64}
_ORDER: dict[str, Binary] = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_BITWISE: dict[str, Binary] = {"&": operator.and_, "|": operator.or_, "^": operator.xor}
_PLAIN: dict[str, Binary] = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def _quotient(left: int, right: int) -> int:
    if right == 0:
        raise thrown("ArithmeticException", "/ by zero")
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


def _decimal_quotient(left: float, right: float) -> float:
    if right:
        return left / right
    return math.copysign(math.inf, left) * math.copysign(1, right) if left and left == left else math.nan


def _whole(sign: str, bits: int) -> Binary | None:
    table: dict[str, Binary] = {
        **_PLAIN,
        **_BITWISE,
        "/": _quotient,
        "%": lambda left, right: left - right * _quotient(left, right),
        "<<": lambda left, right: left << right % bits,
        ">>": lambda left, right: left >> right % bits,
        ">>>": lambda left, right: left % (1 << bits) >> right % bits,
    }
    function = table[sign]
    return lambda left, right: wrapped(function(left, right), bits)


def _decimal(sign: str, kind: str) -> Binary | None:
    table: dict[str, Binary] = {
        **_PLAIN,
        "/": _decimal_quotient,
        "%": lambda left, right: math.fmod(left, right) if right and math.isfinite(left) else math.nan,
    }
    function, round = table.get(sign), CASTS[kind]
    return function and (lambda left, right: round(function(round(left), round(right))))


@cache
def _arithmetic(sign: str, kind: str) -> Binary | None:
    return _ORDER.get(sign) or (_whole(sign, _BITS[kind]) if kind in _BITS else _decimal(sign, kind))


def promoted(*kinds: str) -> str:
    return max("int", *kinds, key=NUMERIC.index)


def concatenated(left: Any, right: Any) -> str:
    left, right = to_string(left), to_string(right)
    # `s += x` in a loop frees what it copies, so a middling string counts only by what is new in it.
    size = len(left) + len(right)
    budget().allocate(size if size > 100_000 else min(len(left), len(right)) + size // 16)
    return str(left + right)


def same(left: Any, right: Any) -> bool:
    """`==`, which here compares values."""
    return bool(left == right) if type(left) in _KINDS and type(right) in _KINDS else equal(left, right)


def _kind(value: Any) -> str:
    if type(value) not in _KINDS:
        raise mismatch(value, Type("a number"))
    return _KINDS[type(value)]


def _dynamic(sign: str) -> Binary:
    def apply(left: Any, right: Any) -> Any:
        if sign == "+" and (isinstance(left, str) or isinstance(right, str)):
            return concatenated(left, right)
        if sign in _BITWISE and isinstance(left, bool) and isinstance(right, bool):
            return _BITWISE[sign](left, right)
        if function := _arithmetic(sign, promoted(_kind(left), _kind(right))):
            return function(left, right)
        raise thrown("ClassCastException", f"'{sign}' needs whole numbers")

    return apply


def binary(sign: str, left: Type, right: Type) -> tuple[Binary, Type] | None:
    """The operation and the type of its result, or None if Java has none for these types."""
    if VOID in (left, right):
        return None
    if sign in ("==", "!="):
        return same if sign == "==" else lambda one, other: not same(one, other), BOOLEAN
    if sign == "+" and STRING in (left, right):
        return concatenated, STRING
    if UNKNOWN in (left, right):
        return _dynamic(sign), BOOLEAN if sign in _ORDER else UNKNOWN
    kinds = unboxed(left), unboxed(right)
    if sign in _BITWISE and kinds == ("boolean", "boolean"):
        return _dynamic(sign), BOOLEAN
    if not all(kind in NUMERIC for kind in kinds):
        return None
    kind = promoted(*kinds[: 1 if sign in ("<<", ">>", ">>>") else 2])
    if (function := _arithmetic(sign, kind)) is None:
        return None

    def unboxing(one: Any, other: Any) -> Any:
        _kind(one), _kind(other)
        return function(one, other)

    return function if (left.name, right.name) == kinds else unboxing, BOOLEAN if sign in _ORDER else Type(kind)
