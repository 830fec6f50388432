"""Character."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from typing import Any

import regex

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import itself
from scopegate.resources.rules.jape.java.library.numbers import DIGITS
from scopegate.resources.rules.jape.java.runtime import Array, Char

# Java's name for each of Unicode's categories, in the order of its numbers. It leaves 17 unused.
_NAMED = """Cn:UNASSIGNED Lu:UPPERCASE_LETTER Ll:LOWERCASE_LETTER Lt:TITLECASE_LETTER Lm:MODIFIER_LETTER
    Lo:OTHER_LETTER Mn:NON_SPACING_MARK Me:ENCLOSING_MARK Mc:COMBINING_SPACING_MARK Nd:DECIMAL_DIGIT_NUMBER
    Nl:LETTER_NUMBER No:OTHER_NUMBER Zs:SPACE_SEPARATOR Zl:LINE_SEPARATOR Zp:PARAGRAPH_SEPARATOR Cc:CONTROL Cf:FORMAT
    Co:PRIVATE_USE Cs:SURROGATE Pd:DASH_PUNCTUATION Ps:START_PUNCTUATION Pe:END_PUNCTUATION Pc:CONNECTOR_PUNCTUATION
    Po:OTHER_PUNCTUATION Sm:MATH_SYMBOL Sc:CURRENCY_SYMBOL Sk:MODIFIER_SYMBOL So:OTHER_SYMBOL
    Pi:INITIAL_QUOTE_PUNCTUATION Pf:FINAL_QUOTE_PUNCTUATION"""
_CATEGORIES = dict(pair.split(":") for pair in _NAMED.split())
_NUMBERS = {category: at + (at >= 17) for at, category in enumerate(_CATEGORIES)}
WHITESPACE = "".join(one for one in map(chr, range(0x3001)) if one.isspace() and one not in "\x85\xa0\u2007\u202f")
"""Java's, which has no space that forbids a line break."""


def _digit(code: int, radix: int = 36) -> int:
    value = unicodedata.decimal(chr(code), DIGITS.find(chr(code).lower()) if code < 128 else -1)
    return value if value < radix else -1


def _numeric_value(code: int) -> int:
    """-2 stands for a fraction."""
    value = unicodedata.numeric(chr(code), _digit(code))
    return int(value) if value == int(value) else -2


def _upper(character: str) -> str:
    """As in Java, one character stays one."""
    return next((one for one in (character.upper(), character.title()) if len(one) == 1), character)


def _lower(character: str) -> str:
    return character.lower()[0]


def folded(text: str) -> str:
    """What Java compares when it ignores case."""
    return text.lower() if text.isascii() else "".join(_lower(_upper(character)) for character in text)


def _of_character(function: Callable[[str], Any]) -> Callable[[int], Any]:
    return lambda code: function(chr(code))


def _recased(change: Callable[[str], str]) -> Callable[[int], Char]:
    return lambda code: Char(ord(changed) if len(changed := change(chr(code))) == 1 else code)


_CHARACTER_TESTS: dict[str, Callable[[str], bool]] = {
    "isDigit": str.isdecimal,
    "isLetter": str.isalpha,
    "isAlphabetic": lambda character: regex.match(r"\p{Alphabetic}", character) is not None,
    "isLetterOrDigit": lambda character: character.isalpha() or character.isdecimal(),
    "isUpperCase": str.isupper,
    "isLowerCase": str.islower,
    "isWhitespace": WHITESPACE.__contains__,
    "isSpace": " \t\n\f\r".__contains__,
    "isTitleCase": lambda character: unicodedata.category(character) == "Lt",
    "isSpaceChar": lambda character: unicodedata.category(character).startswith("Z"),
    "isISOControl": lambda character: unicodedata.category(character) == "Cc",
}
_CHARACTER = JavaClass("java.lang.Character", Char, extends="Comparable<Character>")
_CHARACTER.constants("byte", **{name: _NUMBERS[category] for category, name in _CATEGORIES.items()})
_CHARACTER.constants("char", MIN_VALUE=Char(0), MAX_VALUE=Char(0xFFFF)).define(
    {
        **{f"static boolean {name}(int)": _of_character(test) for name, test in _CHARACTER_TESTS.items()},
        "new(char)": itself,
        "char charValue()": itself,
        "static Character valueOf(char)": itself,
        "static String toString(int)": chr,
        "static char toUpperCase(char)": _recased(_upper),
        "static char toLowerCase(char)": _recased(_lower),
        "static char toTitleCase(char)": _recased(str.title),
        "static int toUpperCase(int)": lambda code: int(_recased(_upper)(code)),
        "static int toLowerCase(int)": lambda code: int(_recased(_lower)(code)),
        "static int getType(int)": lambda code: _NUMBERS[unicodedata.category(chr(code))],
        "static char forDigit(int, int)": lambda digit, radix: Char(ord(DIGITS[digit]) if 0 <= digit < radix else 0),
        "static char[] toChars(int)": lambda code: Array([Char(ord(chr(code)))]),
        "static int charCount(int)": lambda _: 1,  # positions count code points
        "static int getNumericValue(int)": _numeric_value,
        "static int digit(int, int)": _digit,
        "static int compare(char, char)": lambda one, other: one - other,
    }
)
