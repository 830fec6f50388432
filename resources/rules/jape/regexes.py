"""Java's regular expressions, rewritten for the `regex` package.

Flags are tracked here and spelt out in each atom, because Java's classes and letter case are ASCII unless asked.
"""

from __future__ import annotations

import re
from functools import lru_cache

import regex

MAX_SECONDS = 2.0
MAX_DEPTH = 50
MAX_CHARACTERS = 100_000
MAX_REPEATS = 20_000  # the package writes counted repeats out

_LINE_END = r"\n\r\x85\u2028\u2029"
_NOT_IN_CRLF = r"(?!(?<=\r)\n)"
# Each has its ASCII meaning, and that under (?U).
_CLASSES = {
    "d": ("0-9", r"\d"),
    "w": ("a-zA-Z0-9_", r"\w"),
    "s": (r"\x20\t-\r", r"\s"),
    "h": (r"\x20\t\xa0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000",) * 2,
    "v": (r"\n-\r\x85\u2028\u2029",) * 2,
}
_POSIX = {
    "Lower": "a-z",
    "Upper": "A-Z",
    "ASCII": r"\x00-\x7f",
    "Alpha": "a-zA-Z",
    "Digit": "0-9",
    "Alnum": "a-zA-Z0-9",
    "Punct": r"\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e",
    "Graph": r"\x21-\x7e",
    "Print": r"\x20-\x7e",
    "Blank": r"\x20\t",
    "Cntrl": r"\x00-\x1f\x7f",
    "XDigit": "0-9a-fA-F",
    "Space": r"\x20\t-\r",
}
_JAVA_PROPERTIES = {
    "javaLowerCase": r"\p{Lowercase}",
    "javaUpperCase": r"\p{Uppercase}",
    "javaLetter": r"\p{L}",
    "javaAlphabetic": r"\p{Alphabetic}",
    "javaDigit": r"\p{Nd}",
    "javaLetterOrDigit": r"\p{L}\p{Nd}",
    "javaSpaceChar": r"\p{Z}",
    "javaWhitespace": r"[\p{Z}\t-\r\x1c-\x1f--[\xa0\u2007\u202f]]",
}
_CASED = {"Lu", "Ll", "Lt", "IsLowercase", "IsUppercase", "javaLowerCase", "javaUpperCase"}
_ANCHORS = {
    "b": r"\b",
    "B": r"\B",
    "A": r"\A",
    "G": r"\G",
    "X": r"\X",
    "z": r"\Z",
    "Z": rf"(?=(?:\r\n|[{_LINE_END}])?\Z){_NOT_IN_CRLF}",
    "R": r"(?:\r\n|[\n-\r\x85\u2028\u2029])",
}
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "a": "\a", "e": "\x1b"}

_QUOTED = re.compile(r"\\Q(.*?)(?:\\E|\Z)|\\.", re.DOTALL)
_FLAGS = re.compile(r"\?([idmsuxU]*)(?:-([idmsuxU]*))?([:)])")
_GROUP_KIND = re.compile(r"\?(?:[=!>]|<[=!]|<[a-zA-Z][a-zA-Z0-9]*>)")
_QUANTIFIER = re.compile(r"(?:[*+?]|\{([0-9]{1,9})(?:,([0-9]{0,9}))?\})[?+]?")
_PROPERTY = re.compile(r"([pP])(?:\{([\w =-]+)\}|([A-Z]))")
_REFERENCE = re.compile(r"([1-9][0-9]?)|k<([a-zA-Z][a-zA-Z0-9]*)>")
_CODE = re.compile(r"x([0-9a-fA-F]{2})|x\{(10[0-9a-fA-F]{4}|[0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})")
_SURROGATES = re.compile(r"u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_OCTAL = re.compile(r"0([0-3]?[0-7]{1,2})")
_CONTROL = re.compile(r"c([@-_])")
_IGNORED = re.compile(r"(?:[ \t-\r]|#[^\n]*)+")


class RegexError(ValueError):
    pass


@lru_cache(maxsize=512)
def java_regex(source: str, flags: str = "") -> regex.Pattern[str]:
    """`flags` are the letters that `(?...)` takes. Match with `timeout=MAX_SECONDS`."""
    if len(source) > MAX_CHARACTERS:
        raise RegexError(f"it is over the limit of {MAX_CHARACTERS:,} characters")
    unquoted = _QUOTED.sub(lambda found: found[0] if found[1] is None else _quoted(found[1]), source)
    try:
        return regex.compile(_Translation(unquoted).group(set(flags), 0)[0], regex.V1, cache_pattern=False)
    except regex.error as error:
        raise RegexError(error.msg) from error  # type: ignore[attr-defined]


def _quoted(text: str) -> str:
    return "".join(f"\\x{{{ord(character):x}}}" for character in text)


def _literal(character: str) -> str:
    return character if character.isascii() and character.isalnum() else f"\\U{ord(character):08x}"


def _range(first: str, last: str, flags: set[str]) -> str:
    """For use between square brackets."""
    ranges = [(first, last)]
    if "i" in flags:
        for low, high in ("az", "AZ"):
            if max(first, low) <= min(last, high):
                ranges.append((max(first, low).swapcase(), min(last, high).swapcase()))
    return "".join(_literal(low) if low == high else f"{_literal(low)}-{_literal(high)}" for low, high in ranges)


def _any_case(atom: str, flags: set[str]) -> str:
    return f"(?i-f:{atom})" if "i" in flags and flags & {"u", "U"} else atom


class _Translation:
    def __init__(self, source: str) -> None:
        self._source, self._at, self._groups = source, 0, 0

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._source, self._at):
            self._at = found.end()
        return found

    def _skip(self, text: str) -> bool:
        found = self._source.startswith(text, self._at)
        self._at += len(text) * found
        return found

    def _next(self, missing: str) -> str:
        if self._at == len(self._source):
            raise RegexError(missing)
        self._at += 1
        return self._source[self._at - 1]

    def group(self, flags: set[str], depth: int) -> tuple[str, int]:
        """The translation up to the closing bracket, and the number of atoms in it."""
        if depth > MAX_DEPTH:
            raise RegexError(f"groups are nested over {MAX_DEPTH} deep, the limit")
        parts: list[str] = []
        total = last = 0
        while total <= MAX_REPEATS + len(self._source):
            if "x" in flags:
                self._take(_IGNORED)
            if depth == 0 and self._at == len(self._source):
                return "".join(parts), total
            if quantifier := self._take(_QUANTIFIER):
                if not last:
                    raise RegexError(f"'{quantifier[0]}' has nothing before it to repeat")
                parts.append(quantifier[0])
                total, last = total + last * int(quantifier[1] or 0), 0
                continue
            character = self._next("a '(' is never closed")
            if character == ")":
                if depth == 0:
                    raise RegexError("a ')' closes nothing")
                return "".join(parts), total
            part, last = self._bracketed(flags, depth) if character == "(" else self._atom(character, flags)
            parts.append(part)
            total += last
        raise RegexError(f"its counts multiply to over {MAX_REPEATS:,}, the limit")

    def _bracketed(self, flags: set[str], depth: int) -> tuple[str, int]:
        inner = set(flags)
        if setting := self._take(_FLAGS):
            changed = flags if setting[3] == ")" else inner
            changed.update(setting[1])
            changed.difference_update(setting[2] or "")
            if setting[3] == ")":
                return "", 0
            opening = "?:"
        else:
            opening = kind[0] if (kind := self._take(_GROUP_KIND)) else ""
            self._groups += not opening or len(opening) > 3
        body, size = self.group(inner, depth + 1)
        return f"({opening}{body})", size + 1

    def _atom(self, character: str, flags: set[str]) -> tuple[str, int]:
        line_end = r"\n" if "d" in flags else _LINE_END
        match character:
            case "|":
                return "|", 0
            case "{":
                raise RegexError("a '{' starts no count")
            case ".":
                return "(?s:.)" if "s" in flags else f"[^{line_end}]", 1
            case "^":
                return rf"(?:(?<![^{line_end}]){_NOT_IN_CRLF}(?!\Z))" if "m" in flags else r"(?:\A)", 1
            case "$":
                return rf"(?:(?![^{line_end}]){_NOT_IN_CRLF})" if "m" in flags else f"(?:{_ANCHORS['Z']})", 1
            case "[":
                return _any_case(self._set(flags, 0), flags), 1
            case "\\":
                if (letter := self._source[self._at : self._at + 1]) in _ANCHORS:
                    self._at += 1
                    return f"(?:{_ANCHORS[letter]})", 1
                if reference := self._take(_REFERENCE):
                    name = reference[1] or reference[2]
                    if reference[1] and len(name) == 2 and int(name) > self._groups:
                        name, self._at = name[0], self._at - 1
                    return f"(?i-f:\\g<{name}>)" if "i" in flags else f"\\g<{name}>", 1
                character = self._escape(flags)
                if len(character) > 1:
                    return character, 1
        either = "i" in flags and character.isascii() and character.isalpha()
        return _any_case(f"[{_range(character, character, flags)}]" if either else _literal(character), flags), 1

    def _escape(self, flags: set[str]) -> str:
        """What follows a backslash: one character, or else a set in square brackets."""
        if pair := self._take(_SURROGATES):
            return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
        if code := self._take(_CODE):
            return chr(int(code[1] or code[2] or code[3], 16))
        if octal := self._take(_OCTAL):
            return chr(int(octal[1], 8))
        if control := self._take(_CONTROL):
            return chr(ord(control[1]) ^ 64)
        if named := self._take(_PROPERTY):
            return f"[{'^' * (named[1] == 'P')}{_property(named[2] or named[3], flags)}]"
        letter = self._next("it ends in a backslash")
        if letter.isascii() and letter.lower() in _CLASSES:
            return f"[{'^' * letter.isupper()}{_CLASSES[letter.lower()]['U' in flags]}]"
        if letter.isascii() and letter.isalnum() and letter not in _CONTROLS:
            raise RegexError(f"'\\{letter}' means nothing here")
        return _CONTROLS.get(letter, letter)

    def _set(self, flags: set[str], depth: int) -> str:
        if depth > MAX_DEPTH:
            raise RegexError(f"sets are nested over {MAX_DEPTH} deep, the limit")
        negation = "^" * self._skip("^")
        operands = [""]
        while True:
            if "x" in flags:
                self._take(_IGNORED)
            if any(operands) and self._skip("]"):
                return f"[{negation}{'&&'.join(f'[{one}]' for one in operands if one)}]"
            if self._skip("&&"):
                operands.append("")
            elif self._skip("["):
                operands[-1] += self._set(flags, depth + 1)
            elif len(first := self._member(flags)) > 1:
                operands[-1] += first
            else:
                is_range = not self._source.startswith(("-]", "-["), self._at) and self._skip("-")
                last = self._member(flags) if is_range else first
                if len(last) > 1 or last < first:
                    raise RegexError("a range in a set runs backwards")
                operands[-1] += _range(first, last, flags)

    def _member(self, flags: set[str]) -> str:
        character = self._next("a '[' is never closed")
        return self._escape(flags) if character == "\\" else character


def _property(name: str, flags: set[str]) -> str:
    if "i" in flags and name in _CASED:
        return r"\p{Lu}\p{Ll}\p{Lt}"
    if name in _POSIX and "U" not in flags:
        return _POSIX["Alpha" if "i" in flags and name in ("Lower", "Upper") else name]
    return _JAVA_PROPERTIES.get(name) or f"\\p{{{name.removeprefix('Is')}}}"
