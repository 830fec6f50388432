"""The joint tagger and parser: an encoder under a tag head, a biaffine arc head and a relation head."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel

from scopegate.pipeline import ConfigError
from scopegate.resources.syntax.subwords import INSIDE, SHAPE_COUNT
from scopegate.training.bert_graph import check_architecture
from scopegate.training.parser.treebank import Tag

ARC_WIDTH = 256
RELATION_WIDTH = 192
MAX_DISTANCE = 24


class Scores(NamedTuple):
    tags: Tensor
    arcs: Tensor
    relations: Tensor


def _tag_parts(tags: Sequence[Tag]) -> Tensor:
    """Which parts (the whole tag, UPOS, XPOS, each feature) each tag has, so rare tags learn from common ones."""
    parts = [[str(tag), f"u:{tag.upos}", f"x:{tag.xpos}", *tag.feats.split("|")] for tag in tags]
    column = {part: index for index, part in enumerate(sorted({part for row in parts for part in row}))}
    membership = torch.zeros(len(tags), len(column))
    for row, names in enumerate(parts):
        membership[row, [column[name] for name in names]] = 1
    return membership


class ParserNetwork(nn.Module):
    tag_parts: Tensor

    def __init__(self, encoder: str, tags: Sequence[Tag], relation_count: int) -> None:
        super().__init__()
        try:
            check_architecture(AutoConfig.from_pretrained(encoder))
            # On a CPU, plain attention in bf16 is several times faster than the fused kernel, and dropout is dear.
            self.encoder = AutoModel.from_pretrained(
                encoder, attention_probs_dropout_prob=0.0, add_pooling_layer=False, attn_implementation="eager"
            )
        except (OSError, ValueError) as error:
            raise ConfigError(f"the encoder '{encoder}' cannot be loaded: {str(error).splitlines()[0]}") from error
        self.encoder.get_input_embeddings().requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.register_buffer("tag_parts", _tag_parts(tags))
        self.shape = nn.Embedding(SHAPE_COUNT, width)
        self.dropout = nn.Dropout(0.15)
        self.tag_part = nn.Linear(width, self.tag_parts.shape[1])
        self.arc_dependent = nn.Linear(width, ARC_WIDTH)
        self.arc_head = nn.Linear(width, ARC_WIDTH)
        self.arc_bilinear = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.distance_bias = nn.Parameter(torch.zeros(2 * MAX_DISTANCE + 1))
        self.relation_dependent = nn.Linear(width, RELATION_WIDTH)
        self.relation_head = nn.Linear(width, RELATION_WIDTH)
        self.relation = nn.Linear(2 * RELATION_WIDTH, relation_count)
        nn.init.zeros_(self.shape.weight)
        nn.init.zeros_(self.arc_bilinear.weight)

    def forward(self, pieces: Tensor, shapes: Tensor, present: Tensor, heads: Tensor | None = None) -> Scores:
        """Scores for each word. Relations are scored under `heads` (positions), or else under the best heads."""
        embedded = self.encoder.get_input_embeddings()(pieces) + self.shape(shapes)
        states = self.dropout(self.encoder(inputs_embeds=embedded, attention_mask=present).last_hidden_state)
        is_word = shapes != INSIDE
        positions = torch.arange(pieces.shape[1], device=pieces.device)
        distances = positions[None, :] - positions[:, None]

        dependents = self.arc_bilinear(nn.functional.gelu(self.arc_dependent(states)))
        arcs = (dependents @ nn.functional.gelu(self.arc_head(states)).transpose(1, 2)).float()
        arcs = arcs + self.distance_bias[distances.clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE]
        can_head = (is_word | (positions == 0))[:, None, :] & (distances != 0)
        arcs = arcs.masked_fill(~can_head, -1e4)[is_word]

        words = states[is_word]
        head_states = states[is_word.nonzero()[:, 0], arcs.argmax(-1) if heads is None else heads]
        dependent, head = self.relation_dependent(words), self.relation_head(head_states)
        relations = self.relation(torch.cat([torch.relu(dependent + head), dependent * head], dim=-1))
        return Scores((self.tag_part(words) @ self.tag_parts.T).float(), arcs, relations.float())
