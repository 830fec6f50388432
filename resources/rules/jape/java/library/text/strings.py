"""String, StringBuilder and StringJoiner. Positions count code points."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from typing import Any

from scopegate.resources.rules.jape.errors import UnsupportedError
from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import itself, nothing
from scopegate.resources.rules.jape.java.library.text.characters import WHITESPACE, folded
from scopegate.resources.rules.jape.java.library.text.formatting import check_format, check_message, formatted, message
from scopegate.resources.rules.jape.java.objects import compare, joined, to_string
from scopegate.resources.rules.jape.java.runtime import (
    ITEM_BYTES,
    Array,
    Char,
    Function,
    JavaObject,
    budget,
    thrown,
    wrapped,
)
from scopegate.resources.rules.jape.values import trimmed

_CHARSETS = ("UTF-8", "ISO-8859-1", "ASCII", "WINDOWS-1252")


class Builder(JavaObject):
    def __init__(self, text: Any = "") -> None:
        self._parts = [characters(text)]

    def text(self) -> str:
        if len(self._parts) > 1:
            self._parts = ["".join(self._parts)]
        return self._parts[0]

    def append(self, value: Any) -> Builder:
        self._parts.append(_value_of(value))
        budget().allocate(len(self._parts[-1]) + ITEM_BYTES)
        return self

    def replace(self, start: int, end: int, value: Any = "") -> Builder:
        text, new = self.text(), _value_of(value)
        _substring(text, start, min(end, len(text)))
        budget().allocate(len(new))
        self._parts = [text[:start] + new + text[end:]]
        return self

    def replace_character(self, at: int, value: Any = "") -> Builder:
        _char_at(self.text(), at)
        return self.replace(at, at + 1, value)

    def set_length(self, length: int) -> None:
        budget().expect(length)
        self.replace(0, len(self.text()), _substring(self.text().ljust(length, "\0"), 0, length))


def characters(value: Any) -> str:
    """Of a CharSequence or a char."""
    if value is None:
        raise thrown("NullPointerException", "null was given for a string")
    return value if isinstance(value, str) else chr(value) if isinstance(value, int) else str(value.text())


def _value_of(value: Any) -> str:
    is_chars = isinstance(value, Array) and all(type(item) is Char for item in value)
    return "".join(map(chr, value)) if is_chars else to_string(value)


def _substring(value: Any, start: int, end: int | None = None) -> str:
    text = characters(value)
    end = len(text) if end is None else end
    if not 0 <= start <= end <= len(text):
        raise thrown("StringIndexOutOfBoundsException", f"begin {start}, end {end}, length {len(text)}")
    return text[start:end]


def _char_at(value: Any, at: int) -> Char:
    return Char(ord(_substring(value, at, at + 1)))


def _index_of(value: Any, sought: Any, start: int = 0) -> int:
    text = characters(value)
    return text.find(characters(sought), min(max(start, 0), len(text)))


def _last_index_of(value: Any, sought: Any, start: int = 1 << 31) -> int:
    return -1 if start < 0 else characters(value).rfind(characters(sought), 0, start + len(characters(sought)))


def replaced(text: str, old: Any, new: Any) -> str:
    old, new = characters(old), characters(new)
    budget().expect(len(text) + text.count(old) * len(new))
    return text.replace(old, new)


def repeated(text: str, count: int) -> str:
    if count < 0:
        raise ValueError(f"count is negative: {count}")
    budget().expect(len(text) * count)
    return text * count


def _chars(text: str) -> Array:
    budget().expect(len(text) * 4 * ITEM_BYTES)
    return Array(map(Char, map(ord, text)))


def _from_chars(chars: Array, start: int, count: int) -> str:
    return _substring(_value_of(chars), start, start + count)


def _encoded(text: str, charset: str = "UTF-8") -> Array:
    budget().expect(len(text) * 4 * ITEM_BYTES)
    return Array(wrapped(byte, 8) for byte in text.encode(_codec(charset), "replace"))


def _decoded(values: Array, charset: str = "UTF-8") -> str:
    if values and type(values[0]) is Char:
        return _value_of(values)
    return bytes(value & 0xFF for value in values).decode(_codec(charset), "replace")


def _codec(charset: str) -> str:
    if (name := charset.upper().replace("UTF8", "UTF-8").removeprefix("US-")) not in _CHARSETS:
        raise UnsupportedError(f"the encoding {charset[:40]} is not supported, only {', '.join(_CHARSETS)}")
    return name


def _compare_folded(one: str, other: str) -> int:
    return compare(folded(one), folded(other))


def _region_matches(text: str, fold: bool, start: int, other: str, at: int, length: int) -> bool:
    if min(start, at) < 0 or start + length > len(text) or at + length > len(other):
        return False
    own, theirs = text[start : start + length], other[at : at + length]
    return folded(own) == folded(theirs) if fold else own == theirs


_SEARCHES: dict[str, Callable[..., Any]] = {
    "String substring(int)": _substring,
    "String substring(int, int)": _substring,
    "int indexOf(String)": _index_of,
    "int indexOf(String, int)": _index_of,
    "int lastIndexOf(String)": _last_index_of,
    "int lastIndexOf(String, int)": _last_index_of,
    "int codePointAt(int)": lambda text, at: int(_char_at(text, at)),
    "int codePointBefore(int)": lambda text, at: int(_char_at(text, at - 1)),
    "int codePointCount(int, int)": lambda text, start, end: len(_substring(text, start, end)),
}
JavaClass("java.lang.CharSequence").define(
    {
        "int length()": lambda value: len(characters(value)),
        "boolean isEmpty()": lambda value: not characters(value),
        "char charAt(int)": _char_at,
        "String subSequence(int, int)": _substring,
    }
)
STRING = JavaClass("java.lang.String", str, extends="CharSequence, Comparable<String>, Serializable")
STRING.constants("Comparator<String>", CASE_INSENSITIVE_ORDER=Function(_compare_folded)).define(
    {
        **_SEARCHES,
        "new()": str,
        "new(CharSequence)": characters,
        "new(Object[])": _decoded,
        "new(byte[], String)": _decoded,
        "new(char[], int, int)": _from_chars,
        "static String valueOf|copyValueOf(char[], int, int)": _from_chars,
        "byte[] getBytes()": _encoded,
        "byte[] getBytes(String)": _encoded,
        "shared String toString|intern()": itself,
        "int indexOf(int)": _index_of,
        "int indexOf(int, int)": _index_of,
        "int lastIndexOf(int)": _last_index_of,
        "int lastIndexOf(int, int)": _last_index_of,
        "boolean contains(CharSequence)": lambda text, part: characters(part) in text,
        "boolean contentEquals(CharSequence)": lambda text, other: text == characters(other),
        "boolean equalsIgnoreCase(String)": lambda text, other: other is not None and folded(text) == folded(other),
        "int compareToIgnoreCase(String)": _compare_folded,
        "boolean startsWith(String)": str.startswith,
        "boolean startsWith(String, int)": lambda text, part, at: at >= 0 and text.startswith(part, at),
        "boolean endsWith(String)": str.endswith,
        "boolean regionMatches(int, String, int, int)": lambda text, *rest: _region_matches(text, False, *rest),
        "boolean regionMatches(boolean, int, String, int, int)": _region_matches,
        "boolean isBlank()": lambda text: not text.strip(WHITESPACE),
        "String toLowerCase()": str.lower,
        "String toUpperCase()": str.upper,
        "String toLowerCase(Locale)": lambda text, _: text.lower(),
        "String toUpperCase(Locale)": lambda text, _: text.upper(),
        "String trim()": trimmed,
        "String strip()": lambda text: text.strip(WHITESPACE),
        "String stripLeading()": lambda text: text.lstrip(WHITESPACE),
        "String stripTrailing()": lambda text: text.rstrip(WHITESPACE),
        "String concat(String)": lambda text, other: text + other,
        "String repeat(int)": repeated,
        "String replace(CharSequence, CharSequence)": replaced,
        "String replace(char, char)": replaced,
        "char[] toCharArray()": _chars,
        "String formatted(Object...)": formatted,
        "static String valueOf|copyValueOf(Object)": _value_of,
        "static String format(String, Object...)": formatted,
        "static String format(Locale, String, Object...)": lambda _, *arguments: formatted(*arguments),
        "static String join(CharSequence, CharSequence...)": lambda between, *parts: joined(characters(between), parts),
        "static String join(CharSequence, Iterable)": lambda between, parts: joined(characters(between), parts),
    }
).checking(check_format, "format", "formatted").checking(_codec, "getBytes")
for _name in ("StringBuilder", "StringBuffer"):
    JavaClass(f"java.lang.{_name}", Builder, extends="CharSequence").define(
        {
            **_SEARCHES,
            "new()": Builder,
            "new(int)": lambda _: Builder(),
            "new(CharSequence)": Builder,
            f"{_name} append(Object)": Builder.append,
            f"{_name} append(CharSequence, int, int)": lambda own, *part: own.append(_substring(*part)),
            f"{_name} appendCodePoint(int)": lambda own, code: own.append(chr(code)),
            f"{_name} insert(int, Object)": lambda own, at, value: own.replace(at, at, value),
            f"{_name} replace(int, int, String)": Builder.replace,
            f"{_name} delete(int, int)": Builder.replace,
            f"{_name} deleteCharAt(int)": Builder.replace_character,
            f"{_name} reverse()": lambda own: own.replace(0, len(own.text()), own.text()[::-1]),
            "void setCharAt(int, char)": Builder.replace_character,
            "void setLength(int)": Builder.set_length,
            "void trimToSize()": nothing,
            "void ensureCapacity(int)": nothing,
            f"int compareTo({_name})": lambda one, other: compare(one.text(), other.text()),
        }
    )


class _Joiner(JavaObject):
    def __init__(self, between: Any, before: Any = "", after: Any = "") -> None:
        self._between, self._before, self._after = map(characters, (between, before, after))
        self._parts: list[str] = []
        self._empty: str | None = None

    def set_empty(self, text: Any) -> _Joiner:
        self._empty = characters(text)
        return self

    def add(self, part: Any) -> _Joiner:
        self._parts.append(to_string(part))
        return self

    def text(self) -> str:
        if not self._parts and self._empty is not None:
            return self._empty
        return self._before + joined(self._between, self._parts) + self._after


JavaClass("java.util.StringJoiner", _Joiner).define(
    {
        "new(CharSequence)": _Joiner,
        "new(CharSequence, CharSequence, CharSequence)": _Joiner,
        "StringJoiner add(CharSequence)": _Joiner.add,
        "StringJoiner setEmptyValue(CharSequence)": _Joiner.set_empty,
        "int length()": lambda joiner: len(joiner.text()),
    }
)
JavaClass("java.text.Normalizer.Form", str).constants("Form", **{form: form for form in ("NFC", "NFD", "NFKC", "NFKD")})
JavaClass("java.text.Normalizer").define(
    {"static String normalize(CharSequence, Form)": lambda text, form: unicodedata.normalize(form, characters(text))}
)
JavaClass("java.text.MessageFormat").define({"static String format(String, Object...)": message}).checking(
    check_message, "format"
)
JavaClass("java.nio.charset.Charset", str, extends="String").define({"static Charset forName(String)": itself})
JavaClass("java.nio.charset.StandardCharsets").constants(
    "Charset", UTF_8="UTF-8", ISO_8859_1="ISO-8859-1", US_ASCII="ASCII"
)
