"""Running a causal model's ONNX graphs over sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from scopegate.resources.causal import model_folder
from scopegate.resources.causal.model_decoding import Floats, WordRelation, relation_shares
from scopegate.resources.neural.onnx import BATCH_POSITIONS, equal_length_batches
from scopegate.resources.syntax.subwords import EncodedSentence, SubwordEncoder


class Reading(NamedTuple):
    """Logits. `counts[k]` is for "more than k relations, given at least k". A sentence-only model has one count."""

    counts: Floats
    anchors: Floats | None = None
    pointers: Floats | None = None

    def relations(self, count: int) -> list[WordRelation]:
        return list(self.shares())[:count]

    def shares(self, faintest: float = 0) -> dict[WordRelation, float]:
        if self.anchors is None or self.pointers is None:
            return {}
        return relation_shares(self.anchors, self.pointers, faintest)


class CausalGraphs:
    def __init__(self, folder: Path, open_session: Callable[[Path], Any]) -> None:
        self.manifest = model_folder.read_manifest(folder)
        self._subwords = SubwordEncoder.from_file(folder / model_folder.TOKENIZER_FILE, self.manifest.unknown_piece)
        self._encoder = open_session(folder / model_folder.ENCODER_FILE)
        self._head = open_session(folder / model_folder.HEAD_FILE) if self.manifest.finds_spans else None

    def windows(self, words: Sequence[str]) -> Iterator[tuple[int, EncodedSentence]]:
        """The sentence in stretches that the model can take, each with the index of its first word. Most have one."""
        start, limit = 0, self.manifest.max_pieces
        while start < len(words):
            encoded = self._subwords.encode(words[start : start + self.manifest.max_words])
            if len(encoded.pieces) > limit:
                fitting = sum(position < limit for position in encoded.word_starts) - 1
                encoded = self._subwords.encode(words[start : start + max(1, fitting)])
            yield start, encoded
            start += len(encoded.word_starts)

    def encode(self, windows: Sequence[EncodedSentence]) -> Iterator[tuple[int, Floats]]:
        """Each window's index and the encoder's output for it, in any order."""
        positions = BATCH_POSITIONS if self.manifest.takes_batches else 1
        for batch in equal_length_batches([window.pieces for window in windows], positions):
            pieces = np.array([windows[index].pieces for index in batch], dtype=np.int64)
            yield from zip(batch, self._encoder.run(None, {"pieces": pieces})[0], strict=True)

    def read(self, windows: Sequence[EncodedSentence]) -> Iterator[tuple[int, Reading]]:
        """Each window's index and its reading, in any order."""
        for index, output in self.encode(windows):
            if self._head is None:
                yield index, Reading(output)
            else:
                outputs = self._head.run(None, {"words": output[None, windows[index].word_starts]})
                yield index, Reading(*(one[0] for one in outputs))
