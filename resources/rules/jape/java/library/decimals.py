"""BigDecimal and DecimalFormat, with which actions round and print doses and scores."""

from __future__ import annotations

import decimal
import re
from collections.abc import Callable
from decimal import Context, Decimal
from typing import Any

from scopegate.resources.rules.jape.errors import UnsupportedError
from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.numbers import not_a_number
from scopegate.resources.rules.jape.java.objects import compare, to_string
from scopegate.resources.rules.jape.java.runtime import JavaObject, thrown
from scopegate.resources.rules.jape.values import Long

# Past these bounds an operation throws ArithmeticException, so no number grows without end.
_EXACT = Context(
    prec=2000, Emax=2000, Emin=-2000, traps=[decimal.Inexact, decimal.InvalidOperation, decimal.DivisionByZero]
)
_ROUNDED = Context(prec=2000, Emax=2000, Emin=-2000, traps=[decimal.InvalidOperation, decimal.DivisionByZero])
_MODES = ("UP", "DOWN", "CEILING", "FLOOR", "HALF_UP", "HALF_DOWN", "HALF_EVEN")
_WRITTEN = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*+|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_AFFIX = "([^#0,.;'¤‰]*)"
_PATTERN = re.compile(rf"{_AFFIX}([#0]*+(?:,[#0]{{3}})*+)(?:\.(?=[#0])(0*+)(#*+))?{_AFFIX}")
_DIGITS = r"(?=\.?[0-9])([0-9{comma}]*(?:\.[0-9]*)?(?:E-?[0-9]{{1,3}})?)"


class _Big(JavaObject):
    def __init__(self, value: Decimal | str | float) -> None:
        if isinstance(value, str) and not _WRITTEN.fullmatch(value):
            raise not_a_number(value)
        self.number = _EXACT.create_decimal(Decimal(value))
        if not self.number.is_finite():
            raise not_a_number(to_string(value))
        self.number = self.number or self.number.copy_abs()  # Java has no negative zero here

    def text(self) -> str:
        return str(self.number)

    def identity(self) -> object:
        return self.number, self.scale()

    def rank(self) -> object:
        return self.number

    def plain(self) -> int | float:
        return int(self.number) if self.number == int(self.number) else float(self.number)

    def scale(self) -> int:
        return -int(self.number.as_tuple().exponent)


def _rounded(number: Decimal, scale: int, mode: int | None = None) -> _Big:
    unit = Decimal(1).scaleb(-scale, _EXACT)
    if mode is None:
        return _Big(number.quantize(unit, context=_EXACT))
    return _Big(_ROUNDED.plus(number.quantize(unit, f"ROUND_{_MODES[mode]}", _ROUNDED)))


def _exactly(operation: Callable[..., Decimal]) -> Callable[..., _Big]:
    return lambda *operands: _Big(operation(*(one if isinstance(one, int) else one.number for one in operands)))


def _divide(one: _Big, other: _Big, *rounding: int) -> _Big:
    return _rounded(_ROUNDED.divide(one.number, other.number), *(one.scale(), *rounding)[-2:])


def _move_point(own: _Big, places: int) -> _Big:
    return _rounded(_EXACT.scaleb(own.number, places), max(own.scale() - places, 0))


class _Precision(JavaObject):
    def __init__(self, digits: int, mode: int = _MODES.index("HALF_UP")) -> None:
        self.context = _ROUNDED.copy()
        self.context.prec, self.context.rounding = min(digits or _ROUNDED.prec, _ROUNDED.prec), f"ROUND_{_MODES[mode]}"


def _to_precision(name: str) -> Callable[..., _Big]:
    return lambda *given: _exactly(getattr(given[-1].context, name))(*given[:-1])


JavaClass("java.math.MathContext", _Precision).define({"new(int, RoundingMode...)": _Precision}).constants(
    "MathContext",
    **{
        f"DECIMAL{bits}": _Precision(digits, _MODES.index("HALF_EVEN"))
        for bits, digits in {32: 7, 64: 16, 128: 34}.items()
    },
)
JavaClass("java.math.RoundingMode", int).constants("RoundingMode", **{name: at for at, name in enumerate(_MODES)})
_BIG = JavaClass("java.math.BigDecimal", _Big, extends="Number, Comparable<BigDecimal>")
_BIG.constants("BigDecimal", ZERO=_Big(0), ONE=_Big(1), TEN=_Big(10))
_BIG.constants("RoundingMode", **{f"ROUND_{name}": at for at, name in enumerate(_MODES)}).define(
    {
        **{f"new({kind})": _Big for kind in ("String", "long", "double")},
        "static BigDecimal valueOf(long)": _Big,
        "static BigDecimal valueOf(double)": lambda number: _Big(to_string(number)),
        **{
            f"BigDecimal {name}(BigDecimal)": _exactly(getattr(_EXACT, name))
            for name in ("add", "subtract", "multiply", "divide", "remainder")
        },
        "BigDecimal max(BigDecimal)": lambda one, other: max(one, other, key=lambda own: own.number),
        "BigDecimal min(BigDecimal)": lambda one, other: min(one, other, key=lambda own: own.number),
        **{
            f"BigDecimal {name}(BigDecimal, MathContext)": _to_precision(name)
            for name in ("add", "subtract", "multiply", "divide")
        },
        "BigDecimal round(MathContext)": _to_precision("plus"),
        "int precision()": lambda own: len(own.number.as_tuple().digits),
        "BigDecimal divide(BigDecimal, RoundingMode)": _divide,
        "BigDecimal divide(BigDecimal, int, RoundingMode)": _divide,
        "BigDecimal pow(int)": _exactly(_EXACT.power),
        "BigDecimal negate()": _exactly(_EXACT.minus),
        "BigDecimal abs()": _exactly(_EXACT.abs),
        "BigDecimal stripTrailingZeros()": _exactly(_EXACT.normalize),
        "BigDecimal movePointRight(int)": _move_point,
        "BigDecimal movePointLeft(int)": lambda own, places: _move_point(own, -places),
        "BigDecimal setScale(int)": lambda own, scale: _rounded(own.number, scale),
        "BigDecimal setScale(int, RoundingMode)": lambda own, *rounding: _rounded(own.number, *rounding),
        "int scale()": _Big.scale,
        "int signum()": lambda own: compare(own, _Big(0)),
        "String toPlainString()": lambda own: f"{own.number:f}",
    }
)


class _Format(JavaObject):
    def __init__(self, pattern: str = "#,##0.###", whole_only: bool = False) -> None:
        if not (parts := _PATTERN.fullmatch(pattern)):
            raise UnsupportedError(f"the number pattern {pattern[:40]} is not supported, only one like $#,##0.0#%")
        self.before, whole, zeros, hashes, self.after = parts.groups("")
        self.width, self.grouped = whole.count("0"), "," in whole
        self.least, self.most = len(zeros), len(zeros + hashes)
        self.mode, self._whole_only = _MODES.index("HALF_EVEN"), whole_only

    def format(self, value: Any) -> str:
        number = value.number if isinstance(value, _Big) else Decimal(value)
        if not number.is_finite():
            return to_string(value)
        number = _ROUNDED.scaleb(number, 2 * ("%" in self.before + self.after))
        rounded = _rounded(number, max(self.least, self.most), self.mode).number.copy_abs()
        whole, _, fraction = format(rounded, "f").partition(".")
        fraction = fraction.rstrip("0").ljust(self.least, "0")
        whole = whole.lstrip("0").zfill(self.width) or "0" * (not self.least)
        whole = re.sub(r"\B(?=(?:...)+$)", ",", whole) if self.grouped else whole
        return "-" * (number < 0) + self.before + whole + (fraction and f".{fraction}") + self.after

    def parse(self, text: str) -> int | float:
        digits = _DIGITS.format(comma="," * self.grouped)
        if not (found := re.match(f"(-?){re.escape(self.before)}{digits}{re.escape(self.after)}", text)):
            raise thrown("ParseException", f'Unparseable number: "{text[:100]}"')
        written = found[2].replace(",", "")
        number = _Big(found[1] + ((written.partition(".")[0] or "0") if self._whole_only else written))
        value = _move_point(number, -2 * ("%" in self.before + self.after)).plain()
        return Long(value) if isinstance(value, int) else value


def _setter(name: str) -> Callable[[_Format, Any], None]:
    return lambda own, value: setattr(own, name, min(value, _EXACT.prec))


JavaClass("java.text.NumberFormat", _Format).define(
    {
        "static NumberFormat getInstance|getNumberInstance(Locale...)": lambda *_: _Format(),
        "static NumberFormat getIntegerInstance(Locale...)": lambda *_: _Format("#,##0", whole_only=True),
        "static NumberFormat getPercentInstance(Locale...)": lambda *_: _Format("#,##0%"),
        "void setMinimumIntegerDigits(int)": _setter("width"),
        "String format(Number)": _Format.format,
        "Number parse(String)": _Format.parse,
        "void setMaximumFractionDigits(int)": _setter("most"),
        "void setMinimumFractionDigits(int)": _setter("least"),
        "void setGroupingUsed(boolean)": _setter("grouped"),
        "void setRoundingMode(RoundingMode)": _setter("mode"),
    }
)
JavaClass("java.text.DecimalFormat", _Format, extends="NumberFormat").define(
    {"new()": _Format, "new(String)": _Format, "void applyPattern(String)": _Format.__init__}
).checking(_Format, "new", "applyPattern")
