"""The exported tagger and parser, run over lists of words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from scopegate.resources.neural.onnx import equal_length_batches
from scopegate.resources.syntax import model_folder
from scopegate.resources.syntax.decoding import decode_heads
from scopegate.resources.syntax.subwords import INSIDE, EncodedSentence, SubwordEncoder


class Analysis(NamedTuple):
    tags: list[tuple[str, str, str]]
    heads: list[int]  # word indexes; -1 for the root
    relations: list[str]


class ParserModel:
    def __init__(self, folder: Path, open_session: Callable[[Path], Any]) -> None:
        self._inventory = model_folder.read_part(model_folder.Inventory, folder / model_folder.INVENTORY_FILE)
        self.subwords = SubwordEncoder.from_file(folder / model_folder.TOKENIZER_FILE, self._inventory.unknown_piece)
        self._encoder = open_session(folder / model_folder.ENCODER_FILE)
        self._relations = open_session(folder / model_folder.RELATIONS_FILE)
        self._is_root = np.array([relation == "root" for relation in self._inventory.relations])

    def analyse(self, sentences: Sequence[EncodedSentence]) -> list[Analysis]:
        analyses: dict[int, Analysis] = {}
        for batch in equal_length_batches([sentence.pieces for sentence in sentences]):
            tags, heads, relations = self._analyse_batch([sentences[index] for index in batch])
            start = 0
            for index in batch:
                end = start + len(sentences[index].word_starts)
                analyses[index] = Analysis(tags[start:end], heads[start:end], relations[start:end])
                start = end
        return [analyses[index] for index in range(len(sentences))]

    def _analyse_batch(self, batch: Sequence[EncodedSentence]) -> Analysis:
        """The words of all the sentences, one after another."""
        pieces = np.array([sentence.pieces for sentence in batch], dtype=np.int64)
        shapes = np.array([sentence.shapes for sentence in batch], dtype=np.int64)
        tags, arcs, as_dependent, as_head = self._encoder.run(None, {"pieces": pieces, "shapes": shapes})
        is_word = shapes != INSIDE
        rows = is_word.nonzero()[0]
        head_positions = decode_heads(arcs, is_word)[is_word]
        (scores,) = self._relations.run(
            None, {"dependent": as_dependent[is_word], "head": as_head[rows, head_positions]}
        )
        relations = np.where(self._is_root == (head_positions == 0)[:, None], scores, -np.inf).argmax(-1)
        tag_names, relation_names = self._inventory.tags, self._inventory.relations
        return Analysis(
            [tag_names[tag] for tag in tags[is_word].tolist()],
            (is_word.cumsum(-1)[rows, head_positions] - 1).tolist(),
            [relation_names[relation] for relation in relations.tolist()],
        )
