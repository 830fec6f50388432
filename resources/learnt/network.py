"""The small network that every learnt model puts on the encoder's states."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.float32]


class Rows(NamedTuple):
    """What the network reads of one passage, with a row for each word; or of one span or document, in a single row."""

    states: NDArray[Any]
    marks: NDArray[np.bool_]
    """Few and frequent facts, such as a word's shape. They join the states."""
    cues: NDArray[np.uint32]
    """Hashes of many and rare facts, such as the word itself. Each has its own weight for each output."""
    cue_counts: NDArray[np.int32]
    """How many of the cues belong to each row."""


def cue_matrix(columns: NDArray[Any], counts: NDArray[np.int32], width: int) -> csr_array[np.float32, Any]:
    """Each row has length 1, so that a long text weighs no more than a short one."""
    weights = np.repeat(np.maximum(counts, 1).astype(np.float32) ** -0.5, counts)
    return csr_array((weights, columns, np.append(0, counts.cumsum())), (len(counts), width))


def with_neighbours(hidden: Floats) -> Floats:
    """Each row beside the one before and the one after it."""
    width = hidden.shape[-1]
    wide = np.zeros((*hidden.shape[:-1], 3 * width), np.float32)
    wide[..., 1:, :width], wide[..., width:-width], wide[..., :-1, -width:] = (
        hidden[..., :-1, :],
        hidden,
        hidden[..., 1:, :],
    )
    return wide


def log_softmax(scores: Floats, groups: Sequence[int]) -> Floats:
    """The outputs fall into groups of these sizes, each of which makes one choice."""
    parts = [part - part.max(-1, keepdims=True) for part in np.split(scores, np.cumsum(groups)[:-1], -1)]
    return np.concatenate([part - np.log(np.exp(part).sum(-1, keepdims=True)) for part in parts], -1)


def as_score(chance: float) -> float:
    """Rounded, but never to certainty."""
    return min(round(float(chance), 3), 0.999)


@dataclass
class Network:
    """The mean of several members. Each array but the cues' has the member as its first axis."""

    first: Floats
    first_bias: Floats
    context: Floats
    """A residual convolution of width 3. It is empty where rows stand alone."""
    last: Floats
    last_bias: Floats
    cues: NDArray[np.uint32]
    """In rising order."""
    cue_weights: Floats
    """A row for each cue, and then one of zeros for unknown cues."""

    def hidden(self, rows: Rows) -> Floats:
        """What each member makes of each row, before its last layer."""
        inputs = np.concatenate([rows.states, rows.marks], 1, dtype=np.float32)
        hidden: Floats = np.maximum(inputs @ self.first + self.first_bias, 0)
        if self.context.size:
            hidden += np.maximum(with_neighbours(hidden) @ self.context, 0)
        return hidden

    def scores(self, rows: Rows) -> Floats:
        """A row of outputs for each row. One call for each passage keeps its result apart from all others."""
        places = self.cues.searchsorted(rows.cues)
        if len(self.cues):
            places[self.cues.take(places, mode="clip") != rows.cues] = len(self.cues)
        by_cues = cue_matrix(places, rows.cue_counts, len(self.cue_weights)) @ self.cue_weights
        scores: Floats = (self.hidden(rows) @ self.last + self.last_bias).mean(0) + by_cues
        return scores

    @classmethod
    def mean_of(cls, networks: Sequence[Network]) -> Self:
        cues = np.unique(np.concatenate([one.cues for one in networks]))
        weights = np.zeros((len(cues) + 1, networks[0].last.shape[-1]), np.float32)
        for one in networks:
            weights[cues.searchsorted(one.cues)] += one.cue_weights[:-1] / len(networks)
        stacked = ("first", "first_bias", "context", "last", "last_bias")
        arrays = {name: np.concatenate([getattr(one, name) for one in networks]) for name in stacked}
        return cls(**arrays, cues=cues, cue_weights=weights)
