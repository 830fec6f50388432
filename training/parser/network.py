"""The joint tagger and parser: some body under a tag head, a biaffine arc head and a relation head."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from onnx import TensorProto
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel

from scopegate.pipeline import ConfigError
from scopegate.resources.syntax.subwords import INSIDE, SHAPE_COUNT
from scopegate.training.bert_graph import Graph, check_architecture
from scopegate.training.parser.blocks import distance_buckets, write_distance_buckets
from scopegate.training.parser.treebank import Tag

ARC_WIDTH = 256
RELATION_WIDTH = 192
MAX_DISTANCE = 24


class Scores(NamedTuple):
    tags: Tensor
    arcs: Tensor
    relations: Tensor


def load_encoder(name: str) -> Any:
    try:
        check_architecture(AutoConfig.from_pretrained(name))
        # On a CPU, plain attention in bf16 is several times faster than the fused kernel, and dropout is dear.
        return AutoModel.from_pretrained(
            name, attention_probs_dropout_prob=0.0, add_pooling_layer=False, attn_implementation="eager"
        )
    except (OSError, ValueError) as error:
        raise ConfigError(f"the encoder '{name}' cannot be loaded: {str(error).splitlines()[0]}") from error


def _tag_parts(tags: Sequence[Tag]) -> Tensor:
    """Which parts (the whole tag, UPOS, XPOS, each feature) each tag has, so rare tags learn from common ones."""
    parts = [[str(tag), f"u:{tag.upos}", f"x:{tag.xpos}", *tag.feats.split("|")] for tag in tags]
    column = {part: index for index, part in enumerate(sorted({part for row in parts for part in row}))}
    membership = torch.zeros(len(tags), len(column))
    for row, names in enumerate(parts):
        membership[row, [column[name] for name in names]] = 1
    return membership


class ParserHeads(nn.Module, ABC):
    """A subclass supplies the body, once for torch (`states`) and once for ONNX (`write_states`)."""

    tag_parts: Tensor

    def __init__(
        self,
        width: int,
        tags: Sequence[Tag],
        relation_count: int,
        arc_width: int = ARC_WIDTH,
        relation_width: int = RELATION_WIDTH,
    ) -> None:
        super().__init__()
        self.register_buffer("tag_parts", _tag_parts(tags))
        self.shape = nn.Embedding(SHAPE_COUNT, width)
        self.tag_part = nn.Linear(width, self.tag_parts.shape[1])
        self.arc_dependent = nn.Linear(width, arc_width)
        self.arc_head = nn.Linear(width, arc_width)
        self.arc_bilinear = nn.Linear(arc_width, arc_width)
        self.distance_bias = nn.Parameter(torch.zeros(2 * MAX_DISTANCE + 1))
        self.relation_dependent = nn.Linear(width, relation_width)
        self.relation_head = nn.Linear(width, relation_width)
        self.relation = nn.Linear(2 * relation_width, relation_count)
        nn.init.zeros_(self.shape.weight)
        nn.init.zeros_(self.arc_bilinear.weight)

    @abstractmethod
    def states(self, pieces: Tensor, shapes: Tensor, **more: Any) -> Tensor: ...

    @abstractmethod
    def write_states(self, graph: Graph, pieces: str, embedded_shapes: str) -> str: ...

    def forward(
        self, pieces: Tensor, shapes: Tensor, present: Tensor | None = None, heads: Tensor | None = None, **more: Tensor
    ) -> Scores:
        """Scores for each word. Relations are scored under `heads` (positions), or else under the best heads."""
        states = self.states(pieces, shapes, present=present, **more)
        is_word = shapes != INSIDE
        buckets = distance_buckets(pieces, MAX_DISTANCE)

        dependents = self.arc_bilinear(nn.functional.gelu(self.arc_dependent(states)))
        arcs = (dependents @ nn.functional.gelu(self.arc_head(states)).transpose(1, 2)).float()
        can_head = is_word.clone()
        can_head[:, 0] = True
        allowed = can_head[:, None, :] & (buckets != MAX_DISTANCE)
        arcs = (arcs + self.distance_bias[buckets]).masked_fill(~allowed, -1e4)

        rows, positions = is_word.nonzero().T
        row_starts = rows * pieces.shape[1]
        states, arcs = states.flatten(0, 1), arcs.flatten(0, 1).index_select(0, row_starts + positions)
        words = states.index_select(0, row_starts + positions)
        head_states = states.index_select(0, row_starts + (arcs.argmax(-1) if heads is None else heads))
        dependent, head = self.relation_dependent(words), self.relation_head(head_states)
        relations = self.relation(torch.cat([torch.relu(dependent + head), dependent * head], dim=-1))
        return Scores(nn.functional.linear(words, *self._tag_layer()).float(), arcs, relations.float())

    def _tag_layer(self) -> tuple[Tensor, Tensor]:
        return self.tag_parts @ self.tag_part.weight, self.tag_parts @ self.tag_part.bias

    def write_encoder(self, graph: Graph) -> None:
        pieces = graph.input("pieces")
        shapes = graph.op("Gather", graph.constant(self.shape.weight), graph.input("shapes"))
        states = self.write_states(graph, pieces, shapes)

        tags = graph.linear(states, *self._tag_layer())
        graph.output("tags", graph.op("ArgMax", tags, axis=-1, keepdims=0), TensorProto.INT64)

        dependents = graph.dense(graph.gelu(graph.dense(states, self.arc_dependent)), self.arc_bilinear)
        heads = graph.op("Transpose", graph.gelu(graph.dense(states, self.arc_head)), perm=[0, 2, 1])
        buckets = write_distance_buckets(graph, pieces, np.int64(MAX_DISTANCE))
        bias = graph.op("Gather", graph.constant(self.distance_bias), buckets)
        graph.output("arcs", graph.op("Add", graph.op("MatMul", dependents, heads), bias))

        graph.output("as_dependent", graph.dense(states, self.relation_dependent))
        graph.output("as_head", graph.dense(states, self.relation_head))
        graph.output("tag_scores", tags)

    def write_relations(self, graph: Graph) -> None:
        """A graph of its own, since the heads are known only after the tree is decoded."""
        dependent, head = graph.input("dependent", TensorProto.FLOAT), graph.input("head", TensorProto.FLOAT)
        summed, multiplied = graph.op("Relu", graph.op("Add", dependent, head)), graph.op("Mul", dependent, head)
        graph.output("relations", graph.dense(graph.op("Concat", summed, multiplied, axis=-1), self.relation))


class ParserNetwork(ParserHeads):
    """A pretrained encoder, fine-tuned but for its word embeddings."""

    def __init__(self, encoder: str, tags: Sequence[Tag], relation_count: int) -> None:
        model = load_encoder(encoder)
        super().__init__(model.config.hidden_size, tags, relation_count)
        self.encoder = model
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.dropout = nn.Dropout(0.15)

    def states(self, pieces: Tensor, shapes: Tensor, **more: Any) -> Tensor:
        embedded = self.encoder.get_input_embeddings()(pieces) + self.shape(shapes)
        states: Tensor = self.encoder(inputs_embeds=embedded, attention_mask=more["present"]).last_hidden_state
        return self.dropout.forward(states)

    def write_states(self, graph: Graph, pieces: str, embedded_shapes: str) -> str:
        return graph.encoder(self.encoder, pieces, embedded_shapes)
