"""From arc scores to proper trees."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from ufal.chu_liu_edmonds import chu_liu_edmonds


def decode_heads(arcs: NDArray[np.float32], is_word: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The best single-rooted tree of each sentence: the position of each word's head, with 0 for the root.

    `arcs` is (sentence, dependent, head). The best head of each word mostly gives a tree already.
    """
    length = arcs.shape[1]
    can_head = is_word.copy()
    can_head[:, 0] = True
    allowed = can_head[:, None, :] & ~np.eye(length, dtype=bool)
    heads: NDArray[np.intp] = np.where(allowed, arcs, -np.inf).argmax(-1) * is_word
    rows = np.arange(len(heads))[:, None]
    ancestors = heads
    for _ in range(length.bit_length()):
        ancestors = ancestors[rows, ancestors]
    roots = (is_word & (heads == 0)).sum(-1)
    for row in np.flatnonzero(ancestors.any(-1) | (roots != 1)):
        positions = np.flatnonzero(can_head[row])
        heads[row, positions[1:]] = positions[_spanning_tree(arcs[row][np.ix_(positions, positions)])]
    return heads


def _spanning_tree(arcs: NDArray[np.float32]) -> list[int]:
    scores = arcs.astype(np.float64)
    # A root arc costs more than any tree could gain by it, so only one is taken.
    scores[:, 0] -= 1 + len(scores) * np.ptp(scores)
    np.fill_diagonal(scores, np.nan)
    heads: list[int] = chu_liu_edmonds(scores)[0]
    return heads[1:]
