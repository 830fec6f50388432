"""The boxed numbers, Boolean and Math."""

from __future__ import annotations

import math
import operator
import re
import sys
from collections.abc import Callable
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.conversions import CASTS
from scopegate.resources.rules.jape.java.library.basics import itself
from scopegate.resources.rules.jape.java.objects import compare, to_string
from scopegate.resources.rules.jape.java.runtime import Float, JavaError, JavaObject, thrown, truncated, wrapped
from scopegate.resources.rules.jape.values import WHOLE_BOXES, parse_decimal, parse_integer

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CODED = re.compile(r"(-?)(0[xX]|#|0(?=.)|)(.*)", re.DOTALL)


def not_a_number(text: str | None) -> JavaError:
    return thrown("NumberFormatException", f'For input string: "{to_string(text)[:100]}"')


def _whole_parser(bits: int) -> Callable[..., int]:
    def parse(text: str | None, radix: int = 10) -> int:
        written = text or ""
        if radix != 10:
            valid = 1 < radix <= 36 and 0 < len(digits := written.lower().removeprefix("-")) < 70
            written = str(int(written, radix)) if valid and all(one in DIGITS[:radix] for one in digits) else ""
        if (number := parse_integer(written, bits)) is None:
            raise not_a_number(text)
        return number

    return parse


def _decode(text: str, parse: Callable[..., int]) -> int:
    sign, prefix, digits = _CODED.findall(text)[0]
    return parse(sign + digits, {"": 10, "0": 8}.get(prefix, 16))


def _parse_double(text: str) -> float:
    if (number := parse_decimal(text)) is None:
        raise not_a_number(text) if text.strip() else thrown("NumberFormatException", "empty String")
    return number


def _in_radix(number: int, radix: int) -> str:
    if not 1 < radix <= 36:
        return str(number)
    rest, digit = divmod(abs(number), radix)
    return "-" * (number < 0) + (_in_radix(rest, radix) if rest else "") + DIGITS[digit]


def _extreme(choose: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda one, other: one if one != one else other if other != other else choose(one, other)


def _box(name: str, primitive: str, held: list[type], parse: Callable[..., Any]) -> JavaClass:
    parser = "parseInt" if primitive == "int" else f"parse{name}"
    return JavaClass(f"java.lang.{name}", *held, extends=f"Number, Comparable<{name}>").define(
        {
            f"new({primitive})": itself,
            "new(String)": parse,
            f"static {name} valueOf({primitive})": itself,
            f"static {name} valueOf(String)": parse,
            f"static {primitive} {parser}(String)": parse,
            f"static String toString({primitive})": to_string,
            f"static int compare({primitive}, {primitive})": compare,
            f"static {primitive} max({primitive}, {primitive})": _extreme(max),
            f"static {primitive} min({primitive}, {primitive})": _extreme(min),
            f"static {primitive} sum({primitive}, {primitive})": lambda one, other: CASTS[primitive](one + other),
        }
    )


def _whole_box(name: str, primitive: str, bits: int) -> None:
    parse, parser = _whole_parser(bits), "parseInt" if primitive == "int" else f"parse{name}"
    _box(name, primitive, [int, WHOLE_BOXES[primitive]], parse).constants(
        primitive, MAX_VALUE=(1 << bits - 1) - 1, MIN_VALUE=-1 << bits - 1
    ).define(
        {
            f"static {primitive} {parser}(String, int)": parse,
            f"static {name} valueOf(String, int)": parse,
            f"static {name} decode(String)": lambda text: _decode(text, parse),
            f"static int bitCount({primitive})": lambda number: (number % (1 << bits)).bit_count(),
            f"static String toOctalString({primitive})": lambda number: _in_radix(number % (1 << bits), 8),
            f"static int signum({primitive})": lambda number: compare(number, 0),
            f"static String toString({primitive}, int)": _in_radix,
            f"static String toHexString({primitive})": lambda number: _in_radix(number % (1 << bits), 16),
            f"static String toBinaryString({primitive})": lambda number: _in_radix(number % (1 << bits), 2),
        }
    )


def _decimal_box(name: str, primitive: str, held: type, largest: float, least: float) -> None:
    cast = CASTS[primitive]
    limits = {"NaN": math.nan, "POSITIVE_INFINITY": math.inf, "NEGATIVE_INFINITY": -math.inf}
    box = _box(name, primitive, [held], lambda text: cast(_parse_double(text)))
    box.constants(primitive, MAX_VALUE=cast(largest), MIN_VALUE=cast(least), **{k: cast(v) for k, v in limits.items()})
    box.define({"new(double)": cast, "boolean isNaN()": math.isnan, "boolean isInfinite()": math.isinf})
    for method, test in {"isNaN": math.isnan, "isInfinite": math.isinf, "isFinite": math.isfinite}.items():
        box.define({f"static boolean {method}({primitive})": test})


def _value_as(cast: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda number: cast(number if isinstance(number, int | float) else number.plain())


JavaClass("java.lang.Number").define(
    {f"{kind} {kind}Value()": _value_as(CASTS[kind]) for kind in ("byte", "short", "int", "long", "float", "double")}
)
_whole_box("Byte", "byte", 8)
_whole_box("Short", "short", 16)
_whole_box("Integer", "int", 32)
_whole_box("Long", "long", 64)
_decimal_box("Float", "float", Float, 3.4028234e38, 1.4e-45)
_decimal_box("Double", "double", float, sys.float_info.max, 5e-324)


class _Holder(JavaObject):
    """A lambda cannot assign to a variable, so it is given one of these."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def plain(self) -> Any:
        return self.value

    def swap(self, value: Any) -> Any:
        old, self.value = self.value, value
        return old

    def add(self, amount: int) -> Any:
        self.value = wrapped(self.value + amount, 64)
        return self.value

    def text(self) -> str:
        return to_string(self.value)


def _atomic(name: str, type: str, first: Any, parent: str = "") -> JavaClass:
    return JavaClass(f"java.util.concurrent.atomic.Atomic{name}", _Holder, extends=parent).define(
        {
            "new()": lambda: _Holder(first),
            f"new({type})": _Holder,
            f"{type} get()": _Holder.plain,
            f"{type} set|getAndSet({type})": _Holder.swap,
        }
    )


_atomic("Boolean", "boolean", False)
_atomic("Reference<V>", "V", None)
for _name, _kind in (("Integer", "int"), ("Long", "long")):
    _atomic(_name, _kind, 0, "Number").define(
        {
            f"{_kind} addAndGet({_kind})": _Holder.add,
            f"{_kind} getAndAdd({_kind})": lambda counter, amount: counter.add(amount) - amount,
            f"{_kind} incrementAndGet()": lambda counter: counter.add(1),
            f"{_kind} decrementAndGet()": lambda counter: counter.add(-1),
            f"{_kind} getAndIncrement()": lambda counter: counter.add(1) - 1,
            f"{_kind} getAndDecrement()": lambda counter: counter.add(-1) + 1,
        }
    )


def _parse_boolean(text: str | None) -> bool:
    return (text or "").lower() == "true"


JavaClass("java.lang.Boolean", bool, extends="Comparable<Boolean>").constants("Boolean", TRUE=True, FALSE=False).define(
    {
        "new(boolean)": itself,
        "new(String)": _parse_boolean,
        "boolean booleanValue()": itself,
        "static Boolean valueOf(boolean)": itself,
        "static Boolean valueOf(String)": _parse_boolean,
        "static boolean parseBoolean(String)": _parse_boolean,
        "static String toString(boolean)": to_string,
        "static int compare(boolean, boolean)": compare,
        "static boolean logicalAnd(boolean, boolean)": operator.and_,
        "static boolean logicalOr(boolean, boolean)": operator.or_,
        "static boolean logicalXor(boolean, boolean)": operator.xor,
    }
)


def _real(function: Callable[..., float]) -> Callable[..., float]:
    """Java gives NaN or an infinity where Python raises."""

    def total(*numbers: float) -> float:
        try:
            return float(function(*numbers))
        except OverflowError:
            return math.inf
        except ValueError:
            return math.nan if numbers[0] else math.inf if function is math.pow else -math.inf

    return total


def _power(base: float, exponent: float) -> float:
    """Java's powers of ten are the nearest doubles, which the C library's need not be."""
    if base == 10 and exponent.is_integer() and 0 <= exponent < 300:
        return float(10 ** int(exponent))
    return _real(math.pow)(base, exponent)


def _integral(function: Callable[[float], int]) -> Callable[[float], float]:
    return lambda number: math.copysign(function(number), number) if math.isfinite(number) else number


def _round(number: float, bits: int) -> int:
    return truncated(float(math.floor(number) + (number % 1 >= 0.5)) if math.isfinite(number) else number, bits)


def _exact(function: Callable[..., int], bits: int) -> Callable[..., int]:
    def checked(*numbers: int) -> int:
        if wrapped(number := function(*numbers), bits) != number:
            raise thrown("ArithmeticException", "integer overflow")
        return number

    return checked


def _keeping(kind: str, function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *numbers: CASTS[kind](function(*numbers))


_MATH = JavaClass("java.lang.Math").constants("double", PI=math.pi, E=math.e)
for _kind in ("int", "long", "float", "double"):
    _MATH.define(
        {
            f"static {_kind} abs({_kind})": _keeping(_kind, abs),
            f"static {_kind} max({_kind}, {_kind})": _extreme(max),
            f"static {_kind} min({_kind}, {_kind})": _extreme(min),
        }
    )
for _kind, _bits in (("int", 32), ("long", 64)):
    _MATH.define(
        {
            f"static {_kind} addExact({_kind}, {_kind})": _exact(operator.add, _bits),
            f"static {_kind} subtractExact({_kind}, {_kind})": _exact(operator.sub, _bits),
            f"static {_kind} multiplyExact({_kind}, {_kind})": _exact(operator.mul, _bits),
            f"static {_kind} floorDiv({_kind}, {_kind})": lambda one, other: one // other,
            f"static {_kind} floorMod({_kind}, {_kind})": lambda one, other: one % other,
        }
    )
for _name in ("sqrt", "cbrt", "exp", "log", "log10", "log1p", "sin", "cos", "tan", "asin", "acos", "atan", "tanh"):
    _MATH.define({f"static double {_name}(double)": _real(getattr(math, _name))})
_MATH.define(
    {
        "static double pow(double, double)": _power,
        "static double hypot(double, double)": _real(math.hypot),
        "static double atan2(double, double)": math.atan2,
        "static double copySign(double, double)": math.copysign,
        "static double toRadians(double)": math.radians,
        "static double toDegrees(double)": math.degrees,
        "static double floor(double)": _integral(math.floor),
        "static double ceil(double)": _integral(math.ceil),
        "static double rint(double)": _integral(round),
        "static double signum(double)": lambda number: math.copysign(1, number) if abs(number) > 0 else number,
        "static int round(float)": lambda number: _round(number, 32),
        "static long round(double)": lambda number: _round(number, 64),
        "static int toIntExact(long)": _exact(itself, 32),
    }
)
