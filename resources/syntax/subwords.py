"""Turns words into the encoder's input. Training and parsing share it, so the two cannot drift apart."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scopegate.pipeline import ConfigError
from scopegate.resources.spelling import straighten

if TYPE_CHECKING:
    from tokenizers import Tokenizer

# A URL would otherwise take dozens of positions, and only its first one is read.
MAX_PIECES_PER_WORD = 6

# Shape 0 marks a position that starts no word.
INSIDE, LOWER, CAPITALISED, UPPER, MIXED, CASELESS = range(6)
SHAPE_COUNT = 6


class EncodedSentence(NamedTuple):
    """Subword ids and shapes by position; position 0 stands for the root."""

    pieces: list[int]
    shapes: list[int]
    word_starts: list[int]


def shape_of(word: str) -> int:
    """Letter case, which an uncased encoder would lose."""
    if word.islower():
        return LOWER
    if word.istitle():
        return CAPITALISED
    if word.isupper():
        return UPPER
    return CASELESS if word.lower() == word else MIXED


class SubwordEncoder:
    """Encodes word by word, remembering frequent words."""

    def __init__(self, tokenizer: Tokenizer, unknown_id: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        self._unknown_id = unknown_id
        self._first_id, self._last_id = tokenizer.encode("").ids
        self._encode_word = lru_cache(maxsize=50_000)(self._split_word)

    @classmethod
    def from_file(cls, path: Path, unknown_id: int) -> SubwordEncoder:
        from tokenizers import Tokenizer

        try:
            return cls(Tokenizer.from_file(str(path)), unknown_id)
        except Exception as error:  # the library raises plain Exception
            raise ConfigError(f"this is not a usable tokenizer: {error}", path) from error

    def _split_word(self, word: str) -> tuple[list[int], list[int]]:
        spelling = straighten(word[:64]).encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
        ids = self._tokenizer.encode(" " + spelling, add_special_tokens=False).ids
        pieces = ids[:MAX_PIECES_PER_WORD] or [self._unknown_id]
        return pieces, [shape_of(word)] + [INSIDE] * (len(pieces) - 1)

    def encode(self, words: Sequence[str]) -> EncodedSentence:
        pieces, shapes, word_starts = [self._first_id], [INSIDE], []
        for word_pieces, word_shapes in map(self._encode_word, words):
            word_starts.append(len(pieces))
            pieces += word_pieces
            shapes += word_shapes
        pieces.append(self._last_id)
        shapes.append(INSIDE)
        return EncodedSentence(pieces, shapes, word_starts)
