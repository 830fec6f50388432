"""The network's input for each word of a passage, for a given span, and for a whole document.

Stored models rest on all that this module computes. A change needs a new `Manifest.format`.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from scopegate.resources.learnt.facts import Fact
from scopegate.resources.learnt.network import Rows
from scopegate.resources.learnt.passages import Codes, Passage

Marks = Mapping[str, int]
"""The column of each fact that is frequent enough to have one."""

SHAPES = 10
_FIRST, _JOINS_BEFORE, _JOINS_AFTER = 7, 8, 9
_NEAR, _FAR = 3, 8


def _hash(name: str) -> int:
    return crc32(name.encode(errors="replace"))


def _shape(word: str) -> int:
    """The encoder is blind to letter case."""
    tests = (word.islower(), word.isupper() and len(word) == 1, word.istitle(), word.isupper(), word.isdigit())
    return (*tests, word.isalpha(), True).index(True)


@lru_cache(maxsize=50_000)
def _spelling_cues(word: str) -> list[int]:
    return [_hash(cue) for cue in (f"={word}", f"^{word[:3]}", f"${word[-2:]}", f"${word[-3:]}", f"${word[-4:]}")]


def word_facts(passage: Passage, facts: Iterable[Fact]) -> Iterator[tuple[str, range]]:
    """Each name, with the words of which it holds."""
    first, last = passage.span
    for fact in facts:
        if words := passage.touching(fact.start, fact.end):
            yield from ((name, words) for name in fact.names[fact.type == "Token" :])
            if fact.type != "Token" and fact.start >= first:
                yield f"{fact.type} starts", words[:1]
            if fact.type != "Token" and fact.end <= last:
                yield f"{fact.type} ends", words[-1:]


def word_rows(passage: Passage, states: Codes, facts: Iterable[Fact], columns: Marks) -> Rows:
    marks = np.zeros((len(states), SHAPES + len(columns)), bool)
    marks[range(len(states)), list(map(_shape, passage.words))] = marks[0, _FIRST] = True
    marks[1:, _JOINS_BEFORE] = marks[:-1, _JOINS_AFTER] = passage.starts[1:] == passage.ends[:-1]
    words = ["", *map(str.lower, passage.words), ""]
    cues = [
        [*_spelling_cues(word), *map(_hash, (f"<{before}", f">{after}", f"<{before} {word}", f">{word} {after}"))]
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    ]
    for name, held in dict.fromkeys(word_facts(passage, facts)):
        if name in columns:
            marks[held.start : held.stop, SHAPES + columns[name]] = True
        else:
            for word in held:
                cues[word].append(_hash(name))
    return Rows(states, marks, np.fromiter(chain(*cues), np.uint32), np.array(list(map(len, cues)), np.int32))


def _single_row(states: NDArray[np.float32], facts: Iterable[str], cues: Iterable[str], columns: Marks) -> Rows:
    names = set(facts)
    marks = np.zeros((1, len(columns)), bool)
    marks[0, [columns[name] for name in names if name in columns]] = True
    hashes = np.unique(np.fromiter(map(_hash, chain(names, cues)), np.uint32))
    return Rows(states[None].astype(np.float16), marks, hashes, np.array([len(hashes)], np.int32))


def _grams(prefix: str, words: Sequence[str]) -> Iterator[str]:
    lower = list(map(str.lower, words))
    return chain((f"{prefix} {word}" for word in lower), (f"{prefix} {one} {other}" for one, other in pairwise(lower)))


class Mention(NamedTuple):
    """A span, in the passage where it starts, and with the words that it has there."""

    start: int
    end: int
    passage: Passage
    words: range


def mention_at(passages: Sequence[Passage], start: int, end: int) -> Mention:
    """A span that holds no word takes the next one. There must be a passage."""
    passage = passages[min(bisect_right(passages, start, key=lambda one: one.span[1]), len(passages) - 1)]
    first = min(bisect_left(passage.ends, start + 1), len(passage.words) - 1)
    return Mention(start, end, passage, passage.touching(start, end) or range(first, first + 1))


def mention_facts(mention: Mention, facts: Iterable[Fact]) -> Iterator[str]:
    """Of the facts of its passage, by where each lies."""
    for fact in facts:
        if (fact.start, fact.end) == (mention.start, mention.end):
            place = "same"
        elif fact.start < mention.end and fact.end > mention.start:
            place = "at"
        elif fact.type == "Token":
            continue
        else:
            words = mention.passage.touching(fact.start, fact.end)
            gap = max(mention.words.start - words.stop, words.start - mention.words.stop)
            place = ("before" if fact.start < mention.start else "after") + (" near" if gap < _NEAR else "")
        yield from (f"{place} {name}" for name in fact.names)


def mention_rows(mention: Mention, states: Codes, facts: Iterable[Fact], columns: Marks) -> Rows:
    """`states` are those of its passage."""
    words, first, after = mention.passage.words, mention.words.start, mention.words.stop
    before, following = words[:first], words[after:]
    around = states[max(0, first - _NEAR) : after + _NEAR]
    pooled = np.append(states[first:after].mean(0, dtype=np.float32), around.mean(0, dtype=np.float32))
    cues = chain(
        _grams("in", words[first:after]),
        _grams("just before", before[-1:]),
        _grams("just after", following[:1]),
        _grams("near before", before[-_NEAR:]),
        _grams("near after", following[:_NEAR]),
        _grams("before", before[-_FAR:]),
        _grams("after", following[:_FAR]),
    )
    return _single_row(pooled, mention_facts(mention, facts), cues, columns)


def document_facts(facts: Iterable[Fact]) -> Iterator[str]:
    """Two features of one annotation also count together, so that a negated term differs from an affirmed one."""
    for fact in facts:
        yield from fact.names
        labels = [name for name in fact.names if name.startswith(f"{fact.type}.label=")]
        yield from (f"{label} {name}" for label in labels for name in fact.names[1:] if name != label)


def document_rows(
    passages: Sequence[Passage], mean_state: NDArray[np.float32], facts: Iterable[Fact], columns: Marks
) -> Rows:
    cues = chain.from_iterable(_grams("in", passage.words) for passage in passages)
    return _single_row(mean_state, document_facts(facts), cues, columns)
