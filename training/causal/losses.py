"""What a network is pulled towards: gold annotations, a teacher's scores, or both."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from scopegate.resources.causal.model_decoding import LATER_IS_CAUSE, LATER_IS_EFFECT, POINTER_COUNT
from scopegate.resources.causal.model_words import MAX_RELATIONS
from scopegate.training.causal.examples import Example
from scopegate.training.causal.networks import Scores

COUNT_WEIGHTS = (1.0, 0.2, 0.2)
ANCHOR_WEIGHT = 0.6
POINTER_WEIGHT = 0.25
ROLE_WEIGHT = 1.0
FEATURE_WEIGHT = 3.0
NOWHERE = -1


class Targets(NamedTuple):
    """Probabilities, shaped as the scores are. Whatever is unknown has no mass, or no weight."""

    counts: Tensor
    count_weights: Tensor
    anchors: Tensor
    pointers: Tensor
    roles: Tensor
    role_weights: Tensor


def gold_targets(examples: Sequence[Example], device: torch.device) -> Targets:
    size, length = len(examples), max(len(example.words) for example in examples)
    counts, count_weights = torch.zeros(size, MAX_RELATIONS), torch.zeros(size, MAX_RELATIONS)
    anchors, pointers = torch.zeros(size, length, 2), torch.zeros(size, length, POINTER_COUNT, length + 1)
    roles, role_weights = torch.zeros(size, length, 3), torch.zeros(size, length, 1)
    for row, example in enumerate(examples):
        if example.causal is None:
            continue
        counts[row, : len(example.relations) or int(example.causal)] = 1
        count_weights[row, : len(example.relations) + 1] = 1
        if example.relations or not example.causal:
            role_weights[row, : len(example.words)] = 1 / len(example.words)
        for relation in example.relations:
            earlier, later = sorted([relation.cause, relation.effect])
            signal = (relation.signal[0], relation.signal[1] - 1) if relation.signal else (NOWHERE, NOWHERE)
            anchors[row, later[0], LATER_IS_CAUSE if later == relation.cause else LATER_IS_EFFECT] += 1
            pointers[row, later[0], range(POINTER_COUNT), [later[1] - 1, earlier[0], earlier[1] - 1, *signal]] += 1
            for role, span in enumerate(relation):
                if span:
                    roles[row, span[0] : span[1], role] = 1
    return Targets(*(part.to(device) for part in (counts, count_weights, anchors, pointers, roles, role_weights)))


def teacher_targets(scores: Scores, is_word: Tensor) -> Targets:
    if scores.anchors is None or scores.pointers is None or scores.roles is None:
        raise ValueError("a teacher must score spans")
    counts = scores.counts.sigmoid()
    reached = counts.cumprod(1)
    count_weights = torch.cat([torch.ones_like(reached[:, :1]), reached[:, :-1]], dim=1)
    relation_count = reached.sum(1)[:, None, None]
    anchors = scores.anchors.flatten(1).softmax(1).view_as(scores.anchors) * relation_count
    pointers = scores.pointers.softmax(-1) * anchors.sum(-1)[:, :, None, None]
    role_weights = (is_word / is_word.sum(1, keepdim=True))[:, :, None]
    return Targets(counts, count_weights, anchors, pointers, scores.roles.sigmoid(), role_weights)


def loss(scores: Scores, targets: Targets) -> Tensor:
    """Cross-entropy, summed over the batch."""
    known = scores.counts.shape[1]
    weights = (targets.count_weights * scores.counts.new_tensor(COUNT_WEIGHTS))[:, :known]
    total = binary_cross_entropy_with_logits(scores.counts, targets.counts[:, :known], weights, reduction="sum")
    if scores.anchors is None or scores.pointers is None or scores.roles is None:
        return total
    roles = binary_cross_entropy_with_logits(scores.roles, targets.roles, targets.role_weights, reduction="sum")
    anchors = -(targets.anchors.flatten(1) * scores.anchors.flatten(1).log_softmax(1)).sum()
    pointers = -(targets.pointers * scores.pointers.log_softmax(-1)).sum()
    return total + ANCHOR_WEIGHT * anchors + POINTER_WEIGHT * pointers + ROLE_WEIGHT * roles


def feature_loss(student: Tensor, teacher: Tensor, is_word: Tensor) -> Tensor:
    """Matching each word's features gives the student far more to learn from than a label does."""
    return FEATURE_WEIGHT * (((student - teacher).square().mean(-1) * is_word).sum(1) / is_word.sum(1)).sum()
