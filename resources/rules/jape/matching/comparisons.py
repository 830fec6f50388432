"""JAPE's operators on a feature's value."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from scopegate.resources.rules.jape.grammar.model import REGEX_OPERATORS, Value
from scopegate.resources.rules.jape.regexes import MAX_SECONDS, java_regex
from scopegate.resources.rules.jape.values import Whole, parse_decimal, parse_integer, text_of, utf16_units

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def value_test(sign: str, literal: Value) -> Callable[[Any], bool]:
    """As in GATE, the literal decides how a feature's value is read. A missing feature is None."""
    if sign in REGEX_OPERATORS:
        return _regex_test(sign, str(literal))
    if sign in _ORDER:
        compare, read = _ORDER[sign], _reader(literal, strict=False)
        bound = read(literal)
        return lambda value: (own := read(value)) is not None and compare(own, bound)
    if isinstance(literal, str):
        return (lambda value: value == literal) if sign == "==" else (lambda value: value != literal)
    read, wanted = _reader(literal, strict=True), sign == "=="
    return lambda value: (read(value) == literal) == wanted


def plus_value_test(sign: str, literal: Value) -> Callable[[Any], bool]:
    """JAPE-Plus reads a value of any type by its text, and a missing one passes no test but `!=`."""
    accepts = value_test(sign, literal)
    return lambda value: sign == "!=" if value is None else accepts(as_text(value))


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(as_text, value))}]"
    return text_of(value) if isinstance(value, int | float) else str(value)


def _reader(literal: Value, strict: bool) -> Callable[[Any], Any]:
    """Gives a value in the literal's type, or None. If `strict`, only strings are converted."""
    kind = type(literal)
    parsers: dict[type, Callable[[str], Any]] = {
        bool: lambda text: text.lower() == "true",
        int: parse_integer,
        float: parse_decimal,
        str: utf16_units,
    }
    parse = parsers[kind]

    def read(value: Any) -> Any:
        if isinstance(value, str):
            return parse(value)
        if type(value) is kind or (kind is int and isinstance(value, Whole)):
            return value
        return parse(text_of(value)) if not strict and kind is not str and isinstance(value, int | float) else None

    return read


def _regex_test(sign: str, source: str) -> Callable[[Any], bool]:
    pattern = java_regex(source)
    find, wanted = pattern.fullmatch if len(sign) == 3 else pattern.search, not sign.startswith("!")

    def accepts(value: Any) -> bool:
        text = "" if value is None else value
        return isinstance(text, str) and (find(text, timeout=MAX_SECONDS) is not None) == wanted

    return accepts
