"""A text as a learnt model reads it: in passages of words, with the encoder's state for each word.

The words are the model's own, so its input is the same whichever tokeniser a config has, or none.
"""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, chain, islice
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from scopegate.pipeline import Document
from scopegate.resources.neural.encoder import Encoder, framed, word_pieces
from scopegate.resources.neural.onnx import CPU_PROVIDER
from scopegate.resources.syntax.splitter import SentenceSplitter

LAYERS = (4, 8, 12)

# Stored models rest on all that this module computes. A change needs a new `Manifest.format`.
# A state is kept in one byte, through arcsinh: fine steps near 0, and room for outliers.
_CODE_SCALE, _SQUEEZE = 36, 1.5
_PIECES_OF_A_WORD, _PIECES_OF_A_PASSAGE = 8, 190
_CACHE_BYTES, _PASSAGES_AT_A_TIME = 128 << 20, 500
# Finer than tokens, so that a span can start or end inside "50mg", "HER2-positive" or "painLeft".
_WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]|[\p{Lu}\p{M}]++[\p{Ll}\p{M}\u00ad]*+|[\p{Ll}\p{Lo}\p{Lm}\p{M}\u00ad]++|\d++"
    r"|[^\s\p{Cf}]"
)

Codes = NDArray[np.int8]
Words = tuple[str, ...]


class Passage(NamedTuple):
    """A sentence, or a part of a long one. `starts` and `ends` are its words' offsets in the document."""

    words: Words
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]

    @property
    def span(self) -> tuple[int, int]:
        return int(self.starts[0]), int(self.ends[-1])

    def touching(self, start: int, end: int) -> range:
        """The words that share a character with the span."""
        return range(int(self.ends.searchsorted(start, "right")), int(self.starts.searchsorted(end)))


@cache
def _splitter() -> SentenceSplitter:
    return SentenceSplitter()


def passages_of(text: str) -> list[Passage]:
    scratch = Document(text)
    _splitter().process([scratch])
    passages = []
    for sentence in scratch.annotations.of_type("Sentence"):
        spans = [word.span() for word in _WORD.finditer(text, sentence.start, sentence.end)]
        words = tuple(text[start:end] for start, end in spans)
        starts, ends = np.array(spans, np.int32).reshape(-1, 2).T
        sizes = np.cumsum([len(_pieces(word)) for word in words])
        parts = -(-int(sizes[-1]) // _PIECES_OF_A_PASSAGE) if words else 0
        cuts = [0, *(int(sizes.searchsorted(sizes[-1] * part / parts, "right")) for part in range(1, parts + 1))]
        passages += [Passage(words[part], starts[part], ends[part]) for part in map(slice, cuts, cuts[1:])]
    return passages


def _pieces(word: str) -> tuple[int, ...]:
    return word_pieces(word)[:_PIECES_OF_A_WORD]


def encoder_input(words: Words) -> tuple[list[int], list[int]]:
    """The pieces, and the position of each word's first. A last position marks the end."""
    pieces = list(map(_pieces, words))
    return framed(list(chain.from_iterable(pieces))), list(accumulate(map(len, pieces), initial=1))


class Reader:
    """Gives passages' states, and remembers the latest, so that models and retrainings share the encoder's work."""

    def __init__(self, encoder: Encoder | None = None, cache_bytes: int = _CACHE_BYTES) -> None:
        self._encoder, self._room = encoder or Encoder(), cache_bytes
        self._known: OrderedDict[Words, Codes] = OrderedDict()
        self._lock = threading.Lock()

    def states(self, passages: Sequence[Passage]) -> list[Codes]:
        """For each passage, a row for each word: the mean of its pieces' states."""
        with self._lock:
            found = {one.words: self._known[one.words] for one in passages if one.words in self._known}
        new = list(dict.fromkeys(one.words for one in passages if one.words not in found))
        inputs = list(map(encoder_input, new))
        for index, states in self._encoder.states([pieces for pieces, _ in inputs], LAYERS):
            edges = np.array(inputs[index][1])
            means = np.add.reduceat(states[:-1], edges[:-1]) / np.diff(edges)[:, None].astype(np.float32)
            codes = np.arcsinh(_SQUEEZE * means) * _CODE_SCALE
            found[new[index]] = codes.round().clip(-127, 127).astype(np.int8)
        with self._lock:
            for words, kept in found.items():
                self._room -= 0 if words in self._known else kept.nbytes
                self._known[words] = kept
                self._known.move_to_end(words)
            while self._room < 0:
                self._room += self._known.popitem(last=False)[1].nbytes
        return [found[one.words] for one in passages]

    def stream(self, passages: Iterable[Passage]) -> Iterator[Codes]:
        """As `states`, but for any number: only some are in memory at a time."""
        remaining = iter(passages)
        while some := list(islice(remaining, _PASSAGES_AT_A_TIME)):
            yield from self.states(some)


@cache
def shared_reader(threads: int = 0, provider: str = CPU_PROVIDER) -> Reader:
    """The one with the shipped encoder that all models of a process use."""
    return Reader(Encoder(None, threads, provider))
