"""Tags by a lexicon and Brill's rules, as ANNIE's tagger does (Hepple 2000). Both files are the user's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import ConfigError
from scopegate.pipeline.errors import unknown_name
from scopegate.resources.gazetteers.gate.lists import read_lines

_EDGE = "STAART"  # both the word and the tag beyond the ends of a sentence
_REACH = 3
_WORD, _TAG = 0, 1
_Place = tuple[int, int]  # a word or a tag, and how far to the right


def _all(*places: _Place) -> list[list[_Place]]:
    return [list(places)]


def _any(kind: int, *distances: int) -> list[list[_Place]]:
    return [[(kind, distance)] for distance in distances]


# For each kind of rule, the alternative places at which its values may stand.
_CONTEXTS = {
    "CURWD": _any(_WORD, 0),
    **{
        f"{side}{span}{name}": _any(kind, *(sign * distance for distance in distances))
        for side, sign in (("PREV", -1), ("NEXT", 1))
        for span, distances in (("", [1]), ("2", [2]), ("1OR2", [1, 2]), ("1OR2OR3", [1, 2, 3]))
        for name, kind in (("WD", _WORD), ("TAG", _TAG))
    },
    "LBIGRAM": _all((_WORD, -1), (_WORD, 0)),
    "RBIGRAM": _all((_WORD, 0), (_WORD, 1)),
    "PREVBIGRAM": _all((_TAG, -2), (_TAG, -1)),
    "NEXTBIGRAM": _all((_TAG, 1), (_TAG, 2)),
    "SURROUNDTAG": _all((_TAG, -1), (_TAG, 1)),
    "WDPREVTAG": _all((_TAG, -1), (_WORD, 0)),
    "WDNEXTTAG": _all((_WORD, 0), (_TAG, 1)),
    "WDAND2BFR": _all((_WORD, -2), (_WORD, 0)),
    "WDAND2AFT": _all((_WORD, 0), (_WORD, 2)),
    "WDAND2TAGBFR": _all((_TAG, -2), (_WORD, 0)),
    "WDAND2TAGAFT": _all((_WORD, 0), (_TAG, 2)),
}
_TAG_OF_ENDING = {
    **dict.fromkeys(["ed", "us", "ic", "ble", "ive", "ary", "ful", "ical", "less"], "JJ"),
    **{"s": "NNS", "ly": "RB", "ing": "VBG"},
}


class _Rule(NamedTuple):
    tag: str
    tests: list[tuple[int, int, str]]


class LexiconTagger:
    def __init__(self, lexicon: Path, rules: Path, encoding: str | None = None) -> None:
        self._tags = {word: tags for _, (word, *tags) in _rows(lexicon, encoding) if tags}
        if not self._tags:
            raise ConfigError("this lexicon has no line with a word and then its tags", lexicon)
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        for number, row in _rows(rules, encoding):
            if len(row) > 2 and row[2] not in _CONTEXTS:
                raise ConfigError(unknown_name("kind of rule", row[2], _CONTEXTS), rules, number)
            if len(row) < 3 or len(row) < 3 + len(_CONTEXTS[row[2]][0]):
                raise ConfigError(
                    "a rule has two tags, its kind, and then the words or tags to look for", rules, number
                )
            old, new, kind, *values = row
            for places in _CONTEXTS[kind]:
                self._rules[old].append(_Rule(new, [(*at, value) for at, value in zip(places, values, strict=False)]))
        self._entry = lru_cache(maxsize=100_000)(self._look_up)

    def _look_up(self, word: str) -> tuple[str, list[_Rule]]:
        """The word's likeliest tag, and the rules that could give it another."""
        tags = self._tags.get(word) or [_guess(word)]
        rules = [
            rule
            for rule in (self._rules.get(tags[0], ()) if len(tags) > 1 else ())
            if rule.tag in tags and all(value == word for kind, at, value in rule.tests if (kind, at) == (_WORD, 0))
        ]
        return tags[0], rules

    def tag(self, words: Sequence[str]) -> list[str]:
        """From left to right, the first rule that fits a word decides."""
        entries, edge = list(map(self._entry, words)), [_EDGE] * _REACH
        tags = [*edge, *(tag for tag, _ in entries), *edge]
        context = [*edge, *words, *edge], tags
        for position, (_, rules) in enumerate(entries, _REACH):
            for tag, tests in rules:
                for kind, distance, value in tests:
                    if context[kind][position + distance] != value:
                        break
                else:
                    tags[position] = tag
                    break
        return tags[_REACH:-_REACH]


def _rows(path: Path, encoding: str | None) -> Iterator[tuple[int, list[str]]]:
    return ((number, line.split()) for number, line in enumerate(read_lines(path, encoding), 1) if line.strip())


def _guess(word: str) -> str:
    if "A" <= word[:1] <= "Z":
        return "NNP"
    if "-" in word[1:-1]:
        return "JJ"
    if any("0" <= one <= "9" for one in word):
        return "CD"
    return next((tag for ending, tag in _TAG_OF_ENDING.items() if word.endswith(ending)), "NN")
