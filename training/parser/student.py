"""The student: a small network with one position for each word, whose input costs only look-ups."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Any

import torch
from torch import Tensor, nn

from scopegate.resources.syntax.subwords import SUFFIX_COUNT
from scopegate.training.bert_graph import Graph
from scopegate.training.parser.blocks import Blocks
from scopegate.training.parser.network import ParserHeads, load_encoder
from scopegate.training.parser.treebank import Tag

_ARC_WIDTH, _RELATION_WIDTH = 96, 96
# Without these it learns its sentences by heart, mostly through the table of pieces, and stops gaining.
_DROPPED, _PIECES_DROPPED = 0.15, 0.4


class StudentNetwork(ParserHeads):
    """Of the encoder it uses only the word embeddings, frozen, which tell it about words that its data lacks."""

    pretrained: Tensor

    def __init__(self, encoder: str, tags: Sequence[Tag], relation_count: int, width: int, layers: int) -> None:
        super().__init__(width, tags, relation_count, _ARC_WIDTH, _RELATION_WIDTH)
        table = load_encoder(encoder).get_input_embeddings().weight.detach()
        pretrained = nn.functional.normalize(table - table.mean(0)) * table.shape[1] ** 0.5
        self.register_buffer("pretrained", pretrained, persistent=False)
        self.first, self.last = (nn.Linear(table.shape[1], width, bias=False) for _ in range(2))
        self.piece = nn.Embedding(len(table), width, sparse=True)
        self.suffix = nn.Embedding(SUFFIX_COUNT, width, sparse=True)
        self.blocks = Blocks(width, layers, _DROPPED)
        nn.init.zeros_(self.piece.weight)
        nn.init.zeros_(self.suffix.weight)
        nn.init.normal_(self.shape.weight, std=0.2)

    def states(self, pieces: Tensor, shapes: Tensor, **more: Any) -> Tensor:
        first, last = (nn.functional.embedding(ids, self.pretrained) for ids in (pieces, more["last_pieces"]))
        learnt = self.piece(pieces)
        if self.training:
            learnt = learnt * (torch.rand_like(learnt[..., :1]) > _PIECES_DROPPED)
        words = self.first(first) + self.last(last) + learnt + self.suffix(more["suffixes"]) + self.shape(shapes)
        return self.blocks.forward(nn.functional.dropout(words, _DROPPED, self.training))

    def write_states(self, graph: Graph, pieces: str, embedded_shapes: str) -> str:
        rows = [
            graph.look_up(self.first(self.pretrained) + self.piece.weight, pieces),
            graph.look_up(self.last(self.pretrained), graph.input("last_pieces")),
            graph.look_up(self.suffix.weight, graph.input("suffixes")),
        ]
        return self.blocks.write(graph, reduce(lambda total, row: graph.op("Add", total, row), rows, embedded_shapes))
