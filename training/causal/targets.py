"""Gold relations as the tensors that the head learns from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from scopegate.pipeline.relations import POLARITIES, SENSES, Span, overlap
from scopegate.resources.causal.model_decoding import SIGNAL_LAST
from scopegate.training.causal.examples import Claim, Example

UNKNOWN = -100
BOUNDS = SIGNAL_LAST + 1


class Words(NamedTuple):
    """A sentence's words: their offsets, and the first and last piece of each."""

    spans: list[Span]
    firsts: list[int]
    lasts: list[int]

    def pieces(self, span: Span) -> Span | None:
        """The pieces of the words that the span touches, end exclusive. None if it runs past the words."""
        touched = [index for index, word in enumerate(self.spans) if overlap(word, span)]
        is_whole = touched and span[1] <= self.spans[-1][1] + 1
        return (self.firsts[touched[0]], self.lasts[touched[-1]] + 1) if is_whole else None


class Targets(NamedTuple):
    """Gold for a batch. The parts from `rows` on have one entry for each relation."""

    causal: Tensor  # (sentences,): 1 or 0
    anchors: Tensor  # (sentences, pieces): 1, 0 or UNKNOWN
    starts_word: Tensor
    ends_word: Tensor
    rows: Tensor
    places: Tensor
    bounds: Tensor  # (relations, BOUNDS): pieces, or UNKNOWN
    inside: Tensor  # (relations, pieces, 2): in the cause, in the effect; or UNKNOWN
    kinds: Tensor  # (relations, 3): sense, polarity, whether there is a signal; or UNKNOWN


def gold_targets(examples: Sequence[Example], words: Sequence[Words], length: int, device: torch.device) -> Targets:
    starts_word, ends_word = torch.zeros(2, len(examples), length, dtype=torch.bool)
    anchors = torch.full((len(examples), length), UNKNOWN)
    relations: list[list[int]] = []
    for row, (example, own) in enumerate(zip(examples, words, strict=True)):
        starts_word[row, own.firsts] = ends_word[row, own.lasts] = True
        found = [[row, *codes] for claim in example.claims if (codes := _codes(claim, own))]
        if found or not example.causal:
            anchors[row, own.firsts] = 0
        anchors[row, [anchor for _, anchor, *_ in found]] = 1
        relations += found
    table = torch.tensor(relations).long().view(-1, BOUNDS + 5)
    rows, places, bounds, kinds = torch.split(table, [1, 1, BOUNDS, 3], dim=1)
    pieces = torch.arange(length)[None, :, None]
    inside = ((bounds[:, None, 0:4:2] <= pieces) & (pieces <= bounds[:, None, 1:4:2])).long()
    inside = inside.masked_fill(~starts_word[rows[:, 0], :, None], UNKNOWN)
    causal = torch.tensor([int(bool(example.causal)) for example in examples])
    parts = causal, anchors, starts_word, ends_word, rows[:, 0], places[:, 0], bounds, inside, kinds
    return Targets(*(part.to(device) for part in parts))


def _codes(claim: Claim, words: Words) -> list[int] | None:
    """A relation's anchor, bounds and kinds, if the head can point at it."""
    relation, sense, polarity = claim
    cause, effect = words.pieces(relation.cause), words.pieces(relation.effect)
    if not cause or not effect or overlap(cause, effect):
        return None
    signal = words.pieces(min(relation.signals)) if relation.signals else None
    return [
        (signal or max(cause, effect))[0],
        *(cause[0], cause[1] - 1, effect[0], effect[1] - 1, signal[1] - 1 if signal else UNKNOWN),
        SENSES.index(sense) if sense else UNKNOWN,
        POLARITIES.index(polarity) if polarity else UNKNOWN,
        int(bool(signal)),
    ]
