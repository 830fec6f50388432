"""The number words of GATE's Numbers Tagger, and the phrases that they make."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from scopegate.pipeline import ConfigError
from scopegate.pipeline.io.xmlfiles import Element, line_of, parse_xml
from scopegate.resources.gazetteers.gate.lists import find_in_any_case

_MAX_WORDS = 11
_MAX_FILES = 100
_SPACE = r"[ \t-\r]{1,2}"

Found = tuple[int, int, float, str]


class NumberWords:
    """A config with its imports. What is read later wins."""

    def __init__(self, path: Path) -> None:
        self.files: list[Path] = []
        self._words: dict[str, float] = {}
        self._multipliers: dict[str, tuple[str, float]] = {}
        self._conjunctions: dict[str, bool] = {}
        self._symbols = {"decimalSymbol": ".", "digitGroupingSymbol": ","}
        self._read(path)

    def _read(self, path: Path) -> None:
        self.files.append(path)
        root = parse_xml(path, ConfigError)
        if root.tag != "config":
            raise ConfigError("a file of number words starts with <config>", path, line_of(root))
        for url in root.iterfind("imports/url"):
            file = find_in_any_case(path.parent / (url.text or "").strip())
            if file is None or len(self.files) >= _MAX_FILES:
                reason = f"over {_MAX_FILES} files are imported" if file else f"there is no file '{url.text}' here"
                raise ConfigError(reason, path, line_of(url))
            if file.resolve() not in self.files:
                self._read(file.resolve())
        for text, word in _words_in(root, "words"):
            self._words[text] = _value(word, path)
        for text, word in _words_in(root, "multipliers"):
            self._multipliers[text] = word.get("type", "e"), _value(word, path)
        for text, word in _words_in(root, "conjunctions"):
            self._conjunctions[text] = word.get("whole", "").lower() == "true"
        self._symbols = {name: root.findtext(name) or symbol for name, symbol in self._symbols.items()}

    @cached_property
    def _numeral(self) -> re.Pattern[str]:
        point, comma = map(re.escape, self._symbols.values())
        return re.compile(rf"[-+]?(?:[0-9]++(?:{comma}[0-9]++)*+(?:{point}[0-9]++)?|{point}[0-9]++)")

    @cached_property
    def _word(self) -> re.Pattern[str]:
        return re.compile(_any_of([*self._words, *self._multipliers]), re.IGNORECASE)

    @cached_property
    def _separator(self) -> re.Pattern[str]:
        joined = _any_of(text for text, whole in self._conjunctions.items() if not whole)
        spaced = _any_of(["-", *self._conjunctions])
        return re.compile(f"(?:{_SPACE}{spaced}{_SPACE}|{_SPACE}|-|{joined})", re.IGNORECASE)

    @cached_property
    def _phrase(self) -> re.Pattern[str]:
        word, separator = self._word.pattern, self._separator.pattern
        words = f"{word}(?:{separator}{word}){{0,{_MAX_WORDS - 1}}}"
        return re.compile(
            f"(?<![a-z0-9])(?:(?P<numeral>{self._numeral.pattern}){separator}?)?(?P<words>{words})(?![a-z0-9])",
            re.IGNORECASE,
        )

    def find(self, text: str) -> Iterator[Found]:
        """The start, end, value and type of each phrase, and of each numeral that is in none."""
        phrases = list(self._phrase.finditer(text))
        inside = {place for phrase in phrases for place in range(*phrase.span())}
        found = [
            (*numeral.span(), self._value_of(numeral[0]), "numbers")
            for numeral in self._numeral.finditer(text)
            if not (numeral.start() in inside and numeral.end() - 1 in inside)
        ]
        for phrase in phrases:
            value = self._evaluate(self._value_of(phrase["numeral"] or "0"), self._word.findall(phrase["words"]))
            found.append((*phrase.span(), value, "wordsAndNumbers" if phrase["numeral"] else "words"))
        return (one for one in found if math.isfinite(one[2]))

    def _value_of(self, numeral: str) -> float:
        point, comma = self._symbols.values()
        return float(numeral.replace(comma, "").replace(point, "."))

    def _evaluate(self, numeral: float, words: list[str]) -> float:
        """GATE's way, with a slot for each power of ten. It makes 1,000,000 of "0.5 million"."""
        slots: dict[float, float] = defaultdict(float, {0: numeral})
        try:
            for word in map(str.lower, words):
                if word not in self._multipliers or word in self._words:
                    slots[0] += self._words.get(word, 0)
                    continue
                kind, value = self._multipliers[word]
                if kind in ("/", "^"):
                    total = _total(slots) or 1
                    slots = defaultdict(float, {0: total / value if kind == "/" else math.pow(total, value)})
                else:
                    lower = {power: slots.pop(power) for power in list(slots) if power < value}
                    slots[value] += _total(lower) if sum(map(int, lower.values())) else 1
            return _total(slots)
        except (ArithmeticError, ValueError):
            return math.inf


def _total(slots: dict[float, float]) -> float:
    return sum((amount * math.pow(10, power) for power, amount in slots.items()), 0.0)


def _any_of(texts: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(texts, key=len, reverse=True))) or '(?!)'})"


def _words_in(root: Element, group: str) -> Iterator[tuple[str, Element]]:
    for word in root.iterfind(f"{group}/word"):
        if text := (word.text or "").strip().lower():
            yield unicodedata.normalize("NFC", text), word


def _value(word: Element, path: Path) -> float:
    above, _, below = word.get("value", "").partition("/")
    try:
        return float(above) / float(below or 1)
    except (ValueError, ZeroDivisionError) as error:
        raise ConfigError(f"'{word.text}' needs a value such as 2 or 1/2", path, line_of(word)) from error
