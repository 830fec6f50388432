"""String.format and MessageFormat."""

from __future__ import annotations

import math
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from scopegate.resources.rules.jape.errors import UnsupportedError
from scopegate.resources.rules.jape.java.objects import to_string
from scopegate.resources.rules.jape.java.runtime import Char, budget, thrown
from scopegate.resources.rules.jape.values import Byte, Integer, Short, Whole

_BITS = {Byte: 8, Short: 16, Integer: 32}
_SPECIFIER = re.compile(r"%(?:([0-9]{1,3})\$)?([-+ 0,(<#]*+)([0-9]{1,9})?(?:\.([0-9]{1,4}))?(.?)", re.DOTALL)
_MESSAGE_PART = re.compile(r"'([^']*)'?|\{(?:([0-9]{1,3})\})?")


def check_format(template: str) -> None:
    for specifier in _SPECIFIER.finditer(template):
        if specifier[5].lower() in ("a", "g", "h", "t") or "#" in specifier[2]:
            raise UnsupportedError(f"the format {specifier[0]} is not supported; its letter may be one of bcdefnosx")


def check_message(template: str) -> None:
    if any(part[0] == "{" for part in _MESSAGE_PART.finditer(template)):
        raise UnsupportedError("MessageFormat supports only the plain form {0}")


def formatted(template: str, *values: Any) -> str:
    check_format(template)
    positions = iter(range(len(template)))
    size, at = 0, -1

    def fill(specifier: re.Match[str]) -> str:
        nonlocal size, at
        index, flags, width, precision, letter = specifier.groups()
        if letter in ("%", "n"):
            return "%" if letter == "%" else "\n"
        at = int(index) - 1 if index else at if "<" in flags else next(positions)
        if not 0 <= at < len(values):
            raise thrown("IllegalFormatException", f"no value is given for {specifier[0]}")
        text = _converted(values[at], letter.lower(), flags, int(precision) if precision else None)
        if text is None:
            raise thrown("IllegalFormatException", f"{specifier[0]} cannot format {to_string(values[at])[:40]}")
        text = f"({text[1:]})" if "(" in flags and text.startswith("-") else text
        size += len(text) + int(width or 0)
        budget().expect(size)
        pad = str.ljust if "-" in flags else str.zfill if "0" in flags else str.rjust
        return pad(text.upper() if letter.isupper() else text, int(width or 0))

    return _SPECIFIER.sub(fill, template)


def _converted(value: Any, letter: str, flags: str, precision: int | None) -> str | None:
    if letter == "b":
        return to_string(value is not None and value is not False)
    if letter == "s" or value is None:
        return to_string(value)[:precision]
    style = ("+" if "+" in flags else " " * (" " in flags)) + "," * ("," in flags)
    is_whole = type(value) is int or isinstance(value, Whole)
    if letter == "c" and (is_whole or type(value) is Char):
        return chr(value)
    if is_whole and letter == "d":
        return format(value, style + "d")
    if is_whole and letter in ("x", "o"):
        return format(value % (1 << _BITS.get(type(value), 64)), letter)
    number = getattr(value, "number", value)  # of a BigDecimal
    if letter not in ("f", "e") or not isinstance(number, float | Decimal):
        return None
    if not math.isfinite(number):
        return to_string(value)
    with localcontext(rounding=ROUND_HALF_UP):
        text = format(Decimal(str(number)), f"{style}.{6 if precision is None else precision}{letter}")
    return re.sub(r"(?<=e[-+])(?=\d$)", "0", text)


def message(template: str, *values: Any) -> str:
    check_message(template)
    size = 0

    def fill(part: re.Match[str]) -> str:
        nonlocal size
        quoted, index = part.groups()
        if quoted is not None:
            return quoted or "'"
        value = values[int(index)] if int(index) < len(values) else part[0]
        is_number = type(value) is int or isinstance(value, Whole | float)
        text = f"{value:,.3f}".rstrip("0").rstrip(".") if is_number else to_string(value)
        size += len(text)
        budget().expect(size)
        return text

    return _MESSAGE_PART.sub(fill, template)
