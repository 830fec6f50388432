"""The helpers of Apache Commons Lang, which GATE ships."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.text.characters import WHITESPACE, folded
from scopegate.resources.rules.jape.java.library.text.scanners import words
from scopegate.resources.rules.jape.java.library.text.strings import characters, repeated, replaced
from scopegate.resources.rules.jape.java.objects import equal, joined
from scopegate.resources.rules.jape.java.runtime import Array, budget
from scopegate.resources.rules.jape.values import parse_decimal, parse_integer, trimmed

_WORD = re.compile(f"[^{WHITESPACE}]+")
_NUMBER = re.compile(r"-?(?:[0-9]++\.?[0-9]*+|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


def _keeping_null(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda text, *rest: None if text is None else function(text, *rest)


def _padding(text: str, size: int, filling: Any = " ") -> str:
    missing = max(size - len(text), 0)
    return repeated(characters(filling) or " ", missing)[:missing]


def _join(parts: Iterable[Any], between: Any = "") -> str:
    return joined(characters(between or ""), ("" if part is None else part for part in parts))


def _between(text: str, opening: str, closing: str | None = None) -> str | None:
    inside, closed, _ = text.partition(opening)[2].partition(closing or opening)
    return inside if closed else None


def _edit_distance(one: str, other: str) -> int:
    row = list(range(len(other) + 1))
    for done, letter in enumerate(one, 1):
        above, row = row, [done]
        for at, theirs in enumerate(other):
            budget().tick()
            row.append(min(row[-1] + 1, above[at + 1] + 1, above[at] + (letter != theirs)))
    return row[-1]


def _is_blank(text: str | None) -> bool:
    return not (text or "").strip(WHITESPACE)


def _stripping(strip: Callable[[str, str], str]) -> Callable[..., str]:
    return lambda text, marks=None: strip(text, WHITESPACE if marks is None else marks)


def _is_alphanumeric(text: str | None) -> bool:
    return bool(text) and all(one.isalpha() or one.isdecimal() for one in text or "")


def _capitalised(text: str) -> str:
    return _WORD.sub(lambda word: word[0][0].title() + word[0][1:], text)


def _or_default(parse: Callable[[str], Any], zero: float) -> Callable[..., Any]:
    return lambda text, default=zero: default if (number := parse(text or "")) is None else number


def _comparing(test: Callable[[str, str], bool], fold: Callable[[str], str]) -> Callable[[str, str], bool]:
    return lambda text, part: None not in (text, part) and test(fold(text), fold(part))


_NULL_FOR_NULL: dict[str, Callable[..., Any]] = {
    "String substringBetween(String, String...)": _between,
    "String substring(String, int, int...)": lambda text, start, end=None: text[start:end],
    "String chop(String)": lambda text: text[: -2 if text.endswith("\r\n") else -1],
    "String chomp(String)": lambda text: text.removesuffix("\n").removesuffix("\r"),
    "String remove(String, Object)": lambda text, part: text.replace(characters(part), ""),
    "String replaceOnce(String, String, String)": lambda text, old, new: text.replace(old, new, 1),
    "String swapCase(String)": str.swapcase,
    "String abbreviate(String, int)": lambda text, most: text if len(text) <= most else f"{text[: most - 3]}...",
    "String trimToNull(String)": lambda text: trimmed(text) or None,
    "String stripAccents(String)": lambda text: re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)),
    "String capitalize(String)": lambda text: text[:1].title() + text[1:],
    "String uncapitalize(String)": lambda text: text[:1].lower() + text[1:],
    "String lowerCase(String)": str.lower,
    "String upperCase(String)": str.upper,
    "String trim(String)": trimmed,
    "String strip(String)": _stripping(str.strip),
    "String strip(String, String)": _stripping(str.strip),
    "String stripStart(String, String)": _stripping(str.lstrip),
    "String stripEnd(String, String)": _stripping(str.rstrip),
    "String normalizeSpace(String)": lambda text: trimmed(" ".join(_WORD.findall(text)).replace("\xa0", " ")),
    "String deleteWhitespace(String)": lambda text: "".join(_WORD.findall(text)),
    "String reverse(String)": lambda text: text[::-1],
    "String removeStart(String, String)": str.removeprefix,
    "String removeEnd(String, String)": str.removesuffix,
    "String replace(String, String, String)": replaced,
    "String repeat(String, int)": repeated,
    "String left(String, int)": lambda text, size: text[: max(size, 0)],
    "String right(String, int)": lambda text, size: text[-size:] if size > 0 else "",
    "String substringBefore(String, String)": lambda text, mark: text.partition(mark)[0],
    "String substringAfter(String, String)": lambda text, mark: text.partition(mark)[2],
    "String substringBeforeLast(String, String)": lambda text, mark: text.rsplit(mark, 1)[0],
    "String substringAfterLast(String, String)": lambda text, mark: text.rpartition(mark)[2] if mark in text else "",
    "String leftPad(String, int, Object...)": lambda text, *rest: _padding(text, *rest) + text,
    "String rightPad(String, int, Object...)": lambda text, *rest: text + _padding(text, *rest),
    "String[] split(String, Object...)": lambda text, marks=None: Array(
        words(text, WHITESPACE if marks is None else characters(marks))
    ),
    "String join(Iterable, Object)": _join,
    "String join(Object[], Object)": _join,
}
JavaClass("org.apache.commons.lang.StringUtils").constants("String", EMPTY="").define(
    {
        **{f"static {signature}": _keeping_null(function) for signature, function in _NULL_FOR_NULL.items()},
        "static boolean isEmpty(String)": lambda text: not text,
        "static boolean isNotEmpty(String)": bool,
        "static boolean isBlank(String)": _is_blank,
        "static boolean isNotBlank(String)": lambda text: not _is_blank(text),
        "static boolean isNumeric(String)": lambda text: (text or "").isdecimal(),
        "static boolean isAlpha(String)": lambda text: (text or "").isalpha(),
        "static boolean isAlphanumeric(String)": _is_alphanumeric,
        "static boolean isAllUpperCase(String)": lambda text: bool(text) and all(map(str.isupper, text)),
        "static boolean isAllLowerCase(String)": lambda text: bool(text) and all(map(str.islower, text)),
        "static boolean equals(String, String)": lambda one, other: one == other,
        "static boolean equalsIgnoreCase(String, String)": lambda a, b: (a and folded(a)) == (b and folded(b)),
        **{
            f"static boolean {name}{ending}(String, String)": _comparing(test, fold)
            for name, test in {
                "contains": str.__contains__,
                "startsWith": str.startswith,
                "endsWith": str.endswith,
            }.items()
            for ending, fold in (("", str), ("IgnoreCase", folded))
        },
        "static boolean containsAny(String, String)": _comparing(lambda text, marks: bool({*text} & {*marks}), str),
        "static int getLevenshteinDistance(String, String)": _edit_distance,
        "static int length(String)": lambda text: len(text or ""),
        "static String trimToEmpty(String)": lambda text: trimmed(text or ""),
        "static String defaultString(String, String)": lambda text, other: other if text is None else text,
        "static String defaultIfEmpty(String, String)": lambda text, other: text or other,
        "static String defaultIfBlank(String, String)": lambda text, other: other if _is_blank(text) else text,
        "static int countMatches(String, String)": lambda text, part: text.count(part) if text and part else 0,
        "static String defaultString(String)": lambda text: text or "",
    }
)
JavaClass("org.apache.commons.lang.WordUtils").define(
    {
        "static String capitalize(String)": _keeping_null(_capitalised),
        "static String capitalizeFully(String)": _keeping_null(lambda text: _capitalised(text.lower())),
    }
)
JavaClass("org.apache.commons.lang.math.NumberUtils").define(
    {
        "static int toInt(String, int...)": _or_default(lambda text: parse_integer(text, 32), 0),
        "static long toLong(String, long...)": _or_default(parse_integer, 0),
        "static double toDouble(String, double...)": _or_default(parse_decimal, 0.0),
        "static boolean isDigits(String)": lambda text: (text or "").isdecimal(),
        "static boolean isNumber|isCreatable(String)": lambda text: bool(_NUMBER.fullmatch(text or "")),
    }
)
JavaClass("org.apache.commons.lang.ArrayUtils").define(
    {
        "static boolean contains(Object[], Object)": lambda items, value: any(equal(one, value) for one in items or ()),
        "static boolean isEmpty(Object[])": lambda items: not items,
    }
)
