"""Pattern, Matcher, and the methods of String that take a regular expression."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
from typing import Any

import regex

from scopegate.resources.rules.jape.java.classes import JavaClass
from scopegate.resources.rules.jape.java.library.text.strings import STRING, Builder, characters
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Array, Function, JavaObject, budget, thrown
from scopegate.resources.rules.jape.regexes import MAX_SECONDS, java_regex

_FLAGS = {
    "UNIX_LINES": (1, "d"),
    "CASE_INSENSITIVE": (2, "i"),
    "COMMENTS": (4, "x"),
    "MULTILINE": (8, "m"),
    "LITERAL": (16, ""),
    "DOTALL": (32, "s"),
    "UNICODE_CASE": (64, "u"),
    "UNICODE_CHARACTER_CLASS": (256, "U"),
}
_REFERENCE = re.compile(r"\\(.)|\$([0-9]{1,2})|\$\{(\w+)\}|[$\\]", re.DOTALL)


def _quote(text: str) -> str:
    return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"


class _Pattern(JavaObject):
    def __init__(self, source: str, flags: int = 0) -> None:
        self.source, self.flags = characters(source), flags
        letters = "".join(letter for bit, letter in _FLAGS.values() if flags & bit) if flags else ""
        self.compiled = java_regex(_quote(source) if flags & _FLAGS["LITERAL"][0] else source, letters)

    def text(self) -> str:
        return self.source

    def split(self, value: Any, limit: int = 0) -> Array:
        matcher, pieces, taken = _Matcher(self, value), Array(), 0
        while len(pieces) != limit - 1 and matcher.find():
            start, end = matcher.last.span()
            if end:
                budget().allocate(ITEM_BYTES)
                pieces.append(matcher.subject[taken:start])
                taken = end
        pieces.append(matcher.subject[taken:])
        while limit == 0 and taken and pieces and not pieces[-1]:
            pieces.pop()
        return pieces


class _Matcher(JavaObject):
    def __init__(self, pattern: _Pattern, value: Any) -> None:
        self.pattern = pattern
        self.reset(value)

    def reset(self, value: Any = ...) -> _Matcher:
        self.subject: str = self.subject if value is ... else characters(value)
        self._found: regex.Match[str] | None = None
        self._next = self._appended = 0
        self._region = 0, len(self.subject)
        return self

    def region(self, start: int, end: int) -> _Matcher:
        if not 0 <= start <= end <= len(self.subject):
            raise IndexError("the region does not fit the text")
        self.reset()
        self._next, self._region = start, (start, end)
        return self

    def results(self) -> Iterator[_Matcher]:
        while self.find():
            yield copy(self)

    @property
    def last(self) -> regex.Match[str]:
        if self._found is None:
            raise thrown("IllegalStateException", "No match found")
        return self._found

    def _keep(self, found: regex.Match[str] | None) -> bool:
        budget().tick()
        self._found = found
        if found:
            self._next = found.end() + (found.start() == found.end())
        return found is not None

    def matches(self) -> bool:
        return self._keep(self.pattern.compiled.fullmatch(self.subject, *self._region, timeout=MAX_SECONDS))

    def looking_at(self) -> bool:
        return self._keep(self.pattern.compiled.match(self.subject, *self._region, timeout=MAX_SECONDS))

    def find(self, start: int | None = None) -> bool:
        if start is not None and not 0 <= start <= len(self.subject):
            raise IndexError("Illegal start index")
        start, end = (self._next, self._region[1]) if start is None else (start, len(self.subject))
        search = self.pattern.compiled.search
        return self._keep(search(self.subject, start, end, timeout=MAX_SECONDS) if start <= end else None)

    def _expanded(self, reference: re.Match[str]) -> str:
        escaped, digits, name = reference.groups()
        if escaped:
            return escaped
        if not digits and not name:
            raise ValueError("Illegal group reference")
        kept = 1 if digits and int(digits) > self.pattern.compiled.groups else 2
        text = (self.last[name or int(digits[:kept])] or "") + (digits or "")[kept:]
        budget().allocate(len(text))
        return text

    def append_replacement(self, builder: Builder, replacement: str) -> _Matcher:
        builder.append(self.subject[self._appended : self.last.start()] + _REFERENCE.sub(self._expanded, replacement))
        self._appended = self.last.end()
        return self

    def append_tail(self, builder: Builder) -> Builder:
        return builder.append(self.subject[self._appended :])

    def replace(self, replacement: str | Function, once: bool = False) -> str:
        builder = Builder()
        self.reset()
        while self.find():
            self.append_replacement(
                builder, replacement.call(self) if isinstance(replacement, Function) else replacement
            )
            if once:
                break
        return self.append_tail(builder).text()


JavaClass("java.util.regex.Pattern", _Pattern).constants(
    "int", **{name: bit for name, (bit, _) in _FLAGS.items()}
).define(
    {
        "static Pattern compile(String)": _Pattern,
        "static Pattern compile(String, int)": _Pattern,
        "static boolean matches(String, CharSequence)": lambda source, text: _Matcher(_Pattern(source), text).matches(),
        "static String quote(String)": _quote,
        "Matcher matcher(CharSequence)": _Matcher,
        "Predicate asPredicate()": lambda pattern: Function(lambda text: _Matcher(pattern, text).find()),
        "String pattern()": _Pattern.text,
        "int flags()": lambda pattern: pattern.flags,
        "String[] split(CharSequence)": _Pattern.split,
        "String[] split(CharSequence, int)": _Pattern.split,
    }
)
_RESULT = JavaClass("java.util.regex.MatchResult").define({"int groupCount()": lambda own: own.pattern.compiled.groups})
JavaClass("java.util.regex.Matcher", _Matcher, extends="MatchResult").define(
    {
        "boolean matches()": _Matcher.matches,
        "boolean lookingAt()": _Matcher.looking_at,
        "boolean find()": _Matcher.find,
        "boolean find(int)": _Matcher.find,
        "Matcher region(int, int)": _Matcher.region,
        "MatchResult toMatchResult()": copy,
        "Pattern pattern()": lambda matcher: matcher.pattern,
        "Matcher reset()": _Matcher.reset,
        "Matcher reset(CharSequence)": _Matcher.reset,
        "String replaceAll(String)": _Matcher.replace,
        "String replaceAll(Function)": _Matcher.replace,
        "String replaceFirst(String)": lambda matcher, new: matcher.replace(new, once=True),
        "Matcher appendReplacement(StringBuilder, String)": _Matcher.append_replacement,
        "Matcher appendReplacement(StringBuffer, String)": _Matcher.append_replacement,
        "StringBuilder appendTail(StringBuilder)": _Matcher.append_tail,
        "StringBuffer appendTail(StringBuffer)": _Matcher.append_tail,
        "static String quoteReplacement(String)": lambda text: re.sub(r"([\\$])", r"\\\1", text),
    }
)
for _group in ("", "int", "String"):
    _RESULT.define(
        {
            f"String group({_group})": lambda matcher, group=0: matcher.last.group(group),
            f"int start({_group})": lambda matcher, group=0: matcher.last.start(group),
            f"int end({_group})": lambda matcher, group=0: matcher.last.end(group),
        }
    )
STRING.define(
    {
        "boolean matches(String)": lambda text, source: _Matcher(_Pattern(source), text).matches(),
        "String replaceAll(String, String)": lambda text, old, new: _Matcher(_Pattern(old), text).replace(new),
        "String replaceFirst(String, String)": lambda text, old, new: _Matcher(_Pattern(old), text).replace(new, True),
        "String[] split(String)": lambda text, source: _Pattern(source).split(text),
        "String[] split(String, int)": lambda text, source, limit: _Pattern(source).split(text, limit),
    }
)
