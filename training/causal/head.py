"""The head that finds relations in an encoder's states, and the loss that it learns by."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, gelu, pad, softplus

from scopegate.resources.causal.model_decoding import KIND_SIZES
from scopegate.training.causal.targets import BOUNDS, UNKNOWN, Targets

WIDTH = 128
MAX_DISTANCE = 32
IMPOSSIBLE = -1e4

ANCHOR_POSITIVE_WEIGHT = 2.0
SENTENCE_WEIGHT = 0.5
BOUND_WEIGHT = 0.4
INSIDE_WEIGHT = 1.0
KIND_WEIGHT = 0.4


class RelationHead(nn.Module):
    """Scores each piece as the anchor of a relation, and from an anchor scores every piece as one of its bounds."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(size, WIDTH)
        self.anchors = nn.Linear(WIDTH, 1)
        self.kinds = nn.Linear(WIDTH, sum(KIND_SIZES))
        self.queries = nn.Linear(size, WIDTH)
        self.keys = nn.Linear(size, WIDTH)
        self.neighbours = nn.Linear(2 * WIDTH, WIDTH, bias=False)
        self.distances = nn.Embedding(2 * MAX_DISTANCE + 1, WIDTH)
        self.pointers = nn.Linear(WIDTH, BOUNDS + 2)
        nn.init.constant_(self.anchors.bias, -4)
        nn.init.normal_(self.distances.weight, std=0.1)

    def anchor_logits(self, states: Tensor) -> Tensor:
        logits: Tensor = self.anchors(gelu(self.hidden(states)))[..., 0]
        return logits

    def follow(self, states: Tensor, rows: Tensor, places: Tensor) -> tuple[Tensor, Tensor]:
        """For each anchor, the logits of its pointers at each piece, and of its kinds."""
        own = self.keys(states)
        # A bound lies between two pieces, so each sees its neighbours.
        padded = pad(gelu(own), (0, 0, 1, 1))
        keys = own + self.neighbours(torch.cat([padded[:, :-2], padded[:, 2:]], dim=-1))
        anchors = states[rows, places]
        offsets = torch.arange(states.shape[1], device=states.device)[None] - places[:, None]
        distances = self.distances(offsets.clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE)
        pointers = self.pointers(gelu(self.queries(anchors)[:, None] + keys[rows] + distances, approximate="tanh"))
        return pointers, self.kinds(gelu(self.hidden(anchors)))


def sentence_logits(anchor_logits: Tensor, starts_word: Tensor) -> Tensor:
    """The logit of "some word is an anchor"."""
    hazard = (softplus(anchor_logits) * starts_word).sum(1) + 1e-6
    return hazard + torch.log(-torch.expm1(-hazard))


def known_loss(logits: Tensor, gold: Tensor, positive_weight: float = 1.0) -> Tensor:
    """Binary cross-entropy wherever the gold is known."""
    weights = (gold != UNKNOWN) * (1 + (positive_weight - 1) * gold.clamp(min=0))
    return binary_cross_entropy_with_logits(logits, gold.clamp(min=0).float(), weights, reduction="none")


def relation_loss(anchor_logits: Tensor, pointers: Tensor, kinds: Tensor, gold: Targets) -> Tensor:
    """Summed over the batch."""
    starts, ends = gold.starts_word[gold.rows], gold.ends_word[gold.rows]
    bounds = pointers[..., :BOUNDS].masked_fill(~torch.stack([starts, ends, starts, ends, ends], dim=-1), IMPOSSIBLE)
    inside = known_loss(pointers[..., BOUNDS:], gold.inside).sum((1, 2)) / starts.sum(1)
    parts = zip(torch.split(kinds, list(KIND_SIZES), dim=-1), gold.kinds.T, strict=True)
    return (
        known_loss(anchor_logits, gold.anchors, ANCHOR_POSITIVE_WEIGHT).sum()
        + SENTENCE_WEIGHT * known_loss(sentence_logits(anchor_logits, gold.starts_word), gold.causal).sum()
        + BOUND_WEIGHT * cross_entropy(bounds, gold.bounds, reduction="sum")
        + INSIDE_WEIGHT * inside.sum()
        + KIND_WEIGHT * sum(cross_entropy(logits, kind, reduction="sum") for logits, kind in parts)
    )
