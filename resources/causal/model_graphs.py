"""Running a causal model's ONNX graphs over sentences."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from scopegate.pipeline.relations import Span
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.earlier.pointers import PointerReading
from scopegate.resources.causal.model_decoding import Floats, HeadReading, Reading, SentenceReading, sigmoid
from scopegate.resources.causal.model_folder import encoder_file
from scopegate.resources.causal.model_words import word_spans
from scopegate.resources.neural.onnx import BATCH_POSITIONS, equal_length_batches
from scopegate.resources.syntax.subwords import EncodedSentence, SubwordEncoder

# Following the pointers of fainter anchors takes time, and matters only where every guess is wanted.
_FAINTEST_ANCHOR = 0.01
_FAINTEST_CANDIDATE = 0.001


class Window(NamedTuple):
    """A sentence, or a stretch of an over-long one. A `thorough` one is read to the end, however plain it looks."""

    words: list[Span]
    encoded: EncodedSentence
    thorough: bool = False

    def characters(self, words: Span) -> Span:
        return self.words[words[0]][0], self.words[words[1] - 1][1]


class CausalGraphs:
    def __init__(self, folder: Path, open_session: Callable[[Path], Any]) -> None:
        self.manifest = model_folder.read_manifest(folder)
        self._subwords = SubwordEncoder.from_file(folder / model_folder.TOKENIZER_FILE, self.manifest.unknown_piece)
        self._session = cache(lambda name: open_session(folder / name))
        shared = self.manifest.shared_embeddings
        self._tables = {"embeddings": shared.read()} if shared else {}

    def windows(self, text: str, start: int, end: int, thorough: bool = False) -> Iterator[Window]:
        """The sentence in stretches that the model can take. Most have one."""
        spans = word_spans(text, start, end, split=bool(self.manifest.head))
        first, limit = 0, self.manifest.max_pieces
        while first < len(spans):
            words = [text[start:end] for start, end in spans[first : first + self.manifest.max_words]]
            encoded = self._subwords.encode(words)
            if len(encoded.pieces) > limit:
                words = words[: max(1, sum(position < limit for position in encoded.word_starts) - 1)]
                encoded = self._subwords.encode(words)
            if len(words) > 1:  # one word cannot be both cause and effect
                yield Window(spans[first : first + len(words)], encoded, thorough)
            first += len(words)

    def read(self, windows: Sequence[Window]) -> Iterator[tuple[int, Reading]]:
        """The index and the reading of each window, in any order. Those that take the early exit have none."""
        head = self.manifest.head or model_folder.Head()
        positions = BATCH_POSITIONS if self.manifest.takes_batches else 1
        for batch in equal_length_batches([window.encoded.pieces for window in windows], positions):
            pieces = np.array([windows[index].encoded.pieces for index in batch], dtype=np.int64)
            states, *hints = self._session(encoder_file()).run(None, {"pieces": pieces, **self._tables})
            if head.exit_below is not None:
                rows = [
                    row
                    for row, index in enumerate(batch)
                    if windows[index].thorough
                    or hints[0][row, windows[index].encoded.word_starts].max() >= head.exit_below
                ]
                batch, states = [batch[row] for row in rows], states[rows]
            for stage in range(2, head.stages + 1) if batch else ():
                (states,) = self._session(encoder_file(stage)).run(None, {"below": states})
            for index, output in zip(batch, states, strict=True):
                yield index, self._reading(windows[index], output)

    def _reading(self, window: Window, output: Floats) -> Reading:
        starts = window.encoded.word_starts
        faintest = _FAINTEST_CANDIDATE if window.thorough else _FAINTEST_ANCHOR
        if not self.manifest.finds_spans:
            return SentenceReading(sigmoid(float(output[0])))
        if not self.manifest.head:
            scores = self._session(model_folder.EARLIER_HEAD_FILE).run(None, {"words": output[None, starts]})
            counts, anchors, pointers = (one[0] for one in scores)
            return PointerReading(counts, anchors, pointers, 0 if window.thorough else faintest)
        edges = np.array([*starts, len(output) - 1], dtype=np.int64)
        least = np.array(math.log(faintest), dtype=np.float32)
        feed = {"states": output[None], "starts": edges[:-1], "ends": edges[1:] - 1, "least": least}
        return HeadReading(self.manifest.head, *self._session(model_folder.HEAD_FILE).run(None, feed))
