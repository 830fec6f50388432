"""StringTokenizer, and Scanner over a string."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.basics import itself, nothing
from scopegate.resources.rules.jape.java.library.text.characters import WHITESPACE
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, JavaError, JavaObject, budget, thrown
from scopegate.resources.rules.jape.regexes import MAX_SECONDS, java_regex
from scopegate.resources.rules.jape.values import parse_decimal, parse_integer

_SPACES = " \t\n\r\f"
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_GROUPED = re.compile(r"[-+]?[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]*)?")


def _word(separators: str, keep: bool) -> re.Pattern[str]:
    listed = re.escape(separators)
    return re.compile(f"[^{listed}]+" + f"|[{listed}]" * keep if listed else "(?s).+")


def words(text: str, separators: str = _SPACES) -> list[str]:
    budget().expect(len(text) * ITEM_BYTES)
    return _word(separators, keep=False).findall(text)


class _Tokenizer(JavaObject):
    def __init__(self, text: str, separators: str = _SPACES, keep: bool = False) -> None:
        self._text, self._at, self._keep, self._word = text, 0, keep, _word(separators, keep)

    def peek(self) -> re.Match[str] | None:
        return self._word.search(self._text, self._at)

    def count(self) -> int:
        return sum(1 for _ in self._word.finditer(self._text, self._at))

    def next(self, separators: str | None = None) -> str:
        self._word = self._word if separators is None else _word(separators, self._keep)
        if not (found := self.peek()):
            raise thrown("NoSuchElementException")
        self._at = found.end()
        return found[0]


JavaClass("java.util.StringTokenizer", _Tokenizer).define(
    {
        "new(String)": _Tokenizer,
        "new(String, String)": _Tokenizer,
        "new(String, String, boolean)": _Tokenizer,
        "boolean hasMoreTokens|hasMoreElements()": lambda own: bool(own.peek()),
        "String nextToken|nextElement()": _Tokenizer.next,
        "String nextToken(String)": _Tokenizer.next,
        "int countTokens()": _Tokenizer.count,
    }
)


class _Scanner(JavaObject):
    def __init__(self, text: str) -> None:
        self._text, self._at, self._end = text, 0, 0
        self.use_delimiter(f"[{WHITESPACE}]+")

    def use_delimiter(self, source: str) -> _Scanner:
        self._delimiter = java_regex(source)
        return self

    def _word(self) -> str:
        """The next one, after which `_end` is its end."""
        skipped = self._delimiter.match(self._text, self._at, timeout=MAX_SECONDS)
        start = skipped.end() if skipped else self._at
        if start >= len(self._text):
            raise thrown("NoSuchElementException")
        after = self._delimiter.search(self._text, start, timeout=MAX_SECONDS)
        if after and after.end() == start:
            after = self._delimiter.search(self._text, start + 1, timeout=MAX_SECONDS)
        self._end = after.start() if after else len(self._text)
        return self._text[start : self._end]

    def has(self, read: Callable[[str], Any]) -> bool:
        try:
            return read(self._word()) is not None
        except JavaError:
            return False

    def next(self, read: Callable[[str], Any]) -> Any:
        if (value := read(self._word())) is None:
            raise thrown("InputMismatchException")
        self._at = self._end
        return value

    def has_line(self) -> bool:
        return self._at < len(self._text)

    def line(self) -> str:
        if not self.has_line() or not (found := _LINE.match(self._text, self._at)):
            raise thrown("NoSuchElementException", "No line found")
        self._at = found.end()
        return found[1]


def _number(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda word: (
        None if word[-1:].isalpha() else parse(word.replace(",", "") if _GROUPED.fullmatch(word) else word)
    )


_SCANNER = JavaClass("java.util.Scanner", _Scanner).define(
    {
        "new(String)": _Scanner,
        "Scanner useDelimiter(String)": _Scanner.use_delimiter,
        "boolean hasNextLine()": _Scanner.has_line,
        "String nextLine()": _Scanner.line,
        "void close()": nothing,
    }
)
_READERS: dict[tuple[str, str], Callable[[str], Any]] = {
    ("String", ""): itself,
    ("int", "Int"): _number(partial(parse_integer, bits=32)),
    ("long", "Long"): _number(parse_integer),
    ("double", "Double"): _number(parse_decimal),
}
for (_type, _name), _read in _READERS.items():
    _SCANNER.define(
        {
            f"boolean hasNext{_name}()": partial(_Scanner.has, read=_read),
            f"{_type} next{_name}()": partial(_Scanner.next, read=_read),
        }
    )
