"""The frozen general-purpose encoder: a vector for each word in its context, or for a whole phrase."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scopegate.pipeline.cores import threads_for_models
from scopegate.resources.neural.onnx import CPU_PROVIDER, equal_length_batches, open_session
from scopegate.resources.spelling import straighten

ORIGIN = "intfloat/e5-small-v2"
SHIPPED = Path(__file__).parent / "models" / "e5-small-v2"
GRAPH_FILE, TOKENIZER_FILE = "encoder.onnx", "tokenizer.json"
WIDTH, LAST_LAYER, MAX_PIECES = 384, 12, 512

# e5 learnt to compare texts that start with this.
_PHRASE_PREFIX = "query: "
_LONGEST_WORD = 64

Floats = NDArray[np.float32]


def layer_output(number: int) -> str:
    """The graph's name for the states after that layer; 0 is the embeddings."""
    return f"layer{number}"


class Encoder:
    """A text's result does not depend on the other texts of the call. `graph` is a fine-tuned stand-in."""

    def __init__(self, graph: Path | bytes | None = None, threads: int = 0, provider: str = CPU_PROVIDER) -> None:
        self._graph, self._threads, self._provider = graph or SHIPPED / GRAPH_FILE, threads, provider

    @cached_property
    def _session(self) -> Any:
        return open_session(self._graph, self._threads or threads_for_models(), self._provider)

    def states(self, sequences: Sequence[Sequence[int]], layers: Sequence[int]) -> Iterator[tuple[int, Floats]]:
        """In no fixed order, each sequence's index and its states: a row for each piece, the layers side by side."""
        names = [layer_output(layer) for layer in layers]
        for batch in equal_length_batches(sequences):
            pieces = np.array([sequences[index] for index in batch], np.int64)
            yield from zip(batch, np.concatenate(self._session.run(names, {"pieces": pieces}), -1), strict=True)

    def phrase_vectors(self, phrases: Sequence[str]) -> Floats:
        """A row of length 1 for each phrase, so that the product of two is their cosine."""
        sequences = [framed(_text_pieces(_PHRASE_PREFIX + phrase)[: MAX_PIECES - 2]) for phrase in phrases]
        vectors = np.empty((len(phrases), WIDTH), np.float32)
        for index, states in self.states(sequences, [LAST_LAYER]):
            vectors[index] = states.mean(0)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


@cache
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(SHIPPED / TOKENIZER_FILE))


def _text_pieces(text: str) -> list[int]:
    spelling = straighten(text).encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
    pieces: list[int] = _tokenizer().encode(spelling, add_special_tokens=False).ids
    return pieces


@lru_cache(maxsize=100_000)
def word_pieces(word: str) -> tuple[int, ...]:
    """At least one."""
    return tuple(_text_pieces(word[:_LONGEST_WORD])) or (_tokenizer().token_to_id("[UNK]"),)


def framed(pieces: Sequence[int]) -> list[int]:
    """Between the marks with which the encoder expects a text to start and end."""
    return [_tokenizer().token_to_id("[CLS]"), *pieces, _tokenizer().token_to_id("[SEP]")]
