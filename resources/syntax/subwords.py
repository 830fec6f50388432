"""Turns words into the encoder's input. Training and parsing share it, so the two cannot drift apart."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from scopegate.pipeline import ConfigError
from scopegate.resources.spelling import straighten

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from tokenizers import Tokenizer

# A URL would otherwise take dozens of positions, and only its first one is read.
MAX_PIECES_PER_WORD = 6

# Shape 0 marks a position that starts no word.
INSIDE, LOWER, CAPITALISED, UPPER, MIXED, CASELESS = range(6)
SHAPE_COUNT = 6
SUFFIX_COUNT = 4096
_FIELD_BITS = 20
_FIELD = (1 << _FIELD_BITS) - 1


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
    def from_file(cls, path: Path, unknown_id: int) -> Self:
        from tokenizers import Tokenizer

        try:
            return cls(Tokenizer.from_file(str(path)), unknown_id)
        except Exception as error:  # the library raises plain Exception
            raise ConfigError(f"this is not a usable tokenizer: {error}", path) from error

    def _pieces(self, word: str) -> list[int]:
        spelling = straighten(word[:64]).encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
        return self._tokenizer.encode(" " + spelling, add_special_tokens=False).ids or [self._unknown_id]

    def _split_word(self, word: str) -> tuple[list[int], list[int]]:
        pieces = self._pieces(word)[:MAX_PIECES_PER_WORD]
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

    def feed(self, batch: Sequence[EncodedSentence]) -> dict[str, NDArray[np.int64]]:
        """The network's inputs, for sentences of one length."""
        import numpy as np

        return {
            "pieces": np.array([sentence.pieces for sentence in batch], dtype=np.int64),
            "shapes": np.array([sentence.shapes for sentence in batch], dtype=np.int64),
        }


class WordEncoder(SubwordEncoder):
    """One position for each word. Its first piece, last piece and suffix travel packed in one number."""

    def __init__(self, tokenizer: Tokenizer, unknown_id: int) -> None:
        super().__init__(tokenizer, unknown_id)
        self._code = lru_cache(maxsize=100_000)(self._pack)
        self._shape = lru_cache(maxsize=100_000)(shape_of)

    def _pack(self, word: str) -> int:
        pieces = self._pieces(word)
        suffix = zlib.crc32(straighten(word)[-3:].lower().encode(errors="replace")) % SUFFIX_COUNT
        return (suffix << _FIELD_BITS | pieces[-1]) << _FIELD_BITS | pieces[0]

    def encode(self, words: Sequence[str]) -> EncodedSentence:
        return EncodedSentence(
            [self._first_id, *map(self._code, words)], [INSIDE, *map(self._shape, words)], [*range(1, len(words) + 1)]
        )

    def feed(self, batch: Sequence[EncodedSentence]) -> dict[str, NDArray[np.int64]]:
        feed = super().feed(batch)
        codes = feed["pieces"]
        return feed | {
            "pieces": codes & _FIELD,
            "last_pieces": codes >> _FIELD_BITS & _FIELD,
            "suffixes": codes >> 2 * _FIELD_BITS,
        }
