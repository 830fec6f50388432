"""How Java reads and prints plain values. Patterns and actions both depend on it."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from decimal import Decimal

_INTEGER = re.compile(r"[-+]?\d{1,100}")
_DECIMAL = re.compile(r"[-+]?(?:NaN|Infinity|(?:[0-9]+\.?[0-9]*+|\.[0-9]+)(?:[eE][-+]?[0-9]+)?[fFdD]?)")
_SPACES = re.compile("[ \t-\r]+")
_TRIMMED = "".join(map(chr, range(33)))


class Whole(int):
    """A number whose Java class is known. A plain `int` comes from a file or another resource, and serves as any."""

    __slots__ = ()


class Byte(Whole):
    __slots__ = ()


class Short(Whole):
    __slots__ = ()


class Integer(Whole):
    __slots__ = ()


class Long(Whole):
    __slots__ = ()


WHOLE_BOXES: dict[str, type[Whole]] = {"byte": Byte, "short": Short, "int": Integer, "long": Long}


def trimmed(text: str) -> str:
    return text.strip(_TRIMMED)


def clean_string(text: str) -> str:
    return trimmed(_SPACES.sub(" ", text))


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(utf16_units(text)) // 2


def utf16_units(text: str) -> bytes:
    """These sort as Java sorts strings."""
    return text.encode("utf-16-be", "surrogatepass")


def parse_integer(text: str, bits: int = 64) -> int | None:
    if _INTEGER.fullmatch(text) and -(1 << bits - 1) <= (number := int(text)) < 1 << bits - 1:
        return number
    return None


def parse_decimal(text: str) -> float | None:
    text = trimmed(text)
    return float(text.rstrip("fFdD")) if _DECIMAL.fullmatch(text) else None


def text_of(value: str | int | float | bool) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if not isinstance(value, float):
        return str(value)
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    if value == 0 or 1e-3 <= abs(value) < 1e7:
        return repr(value)
    mantissa, exponent = f"{Decimal(repr(value)).normalize():E}".split("E")
    return f"{mantissa}{'' if '.' in mantissa else '.0'}E{int(exponent)}"


META_PROPERTIES: dict[str, Callable[[str], str | int]] = {
    "string": str,
    "cleanString": clean_string,
    "length": utf16_length,
}
"""What `@string` and the others make of the text under an annotation."""
