"""The exported tagger and parser, run over lists of words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from scopegate.resources.neural.onnx import equal_length_batches
from scopegate.resources.syntax import model_folder
from scopegate.resources.syntax.decoding import decode_heads
from scopegate.resources.syntax.subwords import INSIDE, EncodedSentence, SubwordEncoder, WordEncoder

Result = TypeVar("Result")


class Analysis(NamedTuple):
    tags: list[tuple[str, str, str]]
    heads: list[int]  # word indexes; -1 for the root
    relations: list[str]


class BatchScores(NamedTuple):
    """`is_word` and `arcs` go by sentence and position. The rest have a row for each word, sentence after sentence."""

    is_word: NDArray[np.bool_]
    arcs: NDArray[np.float32]
    tags: NDArray[Any]
    head_positions: NDArray[np.intp]
    relations: NDArray[np.float32]


class ParserModel:
    def __init__(self, folder: Path, open_session: Callable[[Path], Any], threads: int = 1) -> None:
        self.inventory = model_folder.read_part(model_folder.Inventory, folder / model_folder.INVENTORY_FILE)
        kind = SubwordEncoder if self.inventory.format == 1 else WordEncoder
        self.subwords = kind.from_file(folder / model_folder.TOKENIZER_FILE, self.inventory.unknown_piece)
        self._encoder = open_session(folder / model_folder.ENCODER_FILE)
        self._relations = open_session(folder / model_folder.RELATIONS_FILE)
        self._is_root = np.array([relation == "root" for relation in self.inventory.relations])
        self._threads = threads

    def has_tag_scores(self) -> bool:
        return any(output.name == "tag_scores" for output in self._encoder.get_outputs())

    def analyse(self, sentences: Sequence[EncodedSentence]) -> list[Analysis]:
        return self.in_batches(self._analyse_batch, sentences)

    def tag(self, sentences: Sequence[EncodedSentence]) -> list[list[tuple[str, str, str]]]:
        return self.in_batches(self._tag_batch, sentences)

    def _tag_batch(self, batch: Sequence[EncodedSentence]) -> list[list[tuple[str, str, str]]]:
        (numbers,) = self._encoder.run(["tags"], self.subwords.feed(batch))
        tags = self.inventory.tags
        return [[tags[row[at]] for at in one.word_starts] for one, row in zip(batch, numbers.tolist(), strict=True)]

    def in_batches(
        self, work: Callable[[list[EncodedSentence]], list[Result]], sentences: Sequence[EncodedSentence]
    ) -> list[Result]:
        """A result for each sentence. Threads take whole batches: a small network is too quick to share one out."""
        batches = list(equal_length_batches([sentence.pieces for sentence in sentences]))
        inputs = [[sentences[index] for index in batch] for batch in batches]
        if self._threads > 1 and len(batches) > 1:
            with ThreadPoolExecutor(self._threads) as pool:
                outputs = list(pool.map(work, inputs))
        else:
            outputs = list(map(work, inputs))
        results: dict[int, Result] = {}
        for batch, output in zip(batches, outputs, strict=True):
            results.update(zip(batch, output, strict=True))
        return [results[index] for index in range(len(sentences))]

    def score(self, batch: Sequence[EncodedSentence], tag_output: str = "tags") -> BatchScores:
        """For sentences of one length. The output `tags` is the best tag's number; `tag_scores` has every tag's."""
        feed = self.subwords.feed(batch)
        tags, arcs, as_dependent, as_head = self._encoder.run([tag_output, "arcs", "as_dependent", "as_head"], feed)
        is_word = feed["shapes"] != INSIDE
        heads = decode_heads(arcs, is_word)[is_word]
        pairs = {"dependent": as_dependent[is_word], "head": as_head[is_word.nonzero()[0], heads]}
        relations = np.where(self._is_root == (heads == 0)[:, None], self._relations.run(None, pairs)[0], -np.inf)
        return BatchScores(is_word, arcs, tags[is_word], heads, relations)

    def _analyse_batch(self, batch: Sequence[EncodedSentence]) -> list[Analysis]:
        scores = self.score(batch)
        tags = list(map(self.inventory.tags.__getitem__, scores.tags.tolist()))
        heads = (scores.is_word.cumsum(-1)[scores.is_word.nonzero()[0], scores.head_positions] - 1).tolist()
        relations = list(map(self.inventory.relations.__getitem__, scores.relations.argmax(-1).tolist()))
        analyses, start = [], 0
        for sentence in batch:
            end = start + len(sentence.word_starts)
            analyses.append(Analysis(tags[start:end], heads[start:end], relations[start:end]))
            start = end
        return analyses
