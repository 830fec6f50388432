"""From arc scores to proper trees."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from scopegate.resources.parsed import ROOT, words_closing_cycles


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
        heads[row, positions[1:]] = positions[_single_rooted_tree(arcs[row][positions][:, positions])[1:]]
    return heads


def _single_rooted_tree(arcs: NDArray[np.float32]) -> list[int]:
    scores = arcs.astype(np.float64)
    np.fill_diagonal(scores, -np.inf)
    heads = _spanning_tree(scores.copy())
    if heads.count(0) > 1:
        # A root arc now costs more than any tree could gain by it, so only one is taken.
        scores[:, 0] -= 1 + len(scores) * float(np.ptp(arcs))
        heads = _spanning_tree(scores)
    return heads


def _spanning_tree(scores: NDArray[np.float64]) -> list[int]:
    """Chu-Liu-Edmonds, in place: each cycle is merged into one of its words, and opened again at the end.

    networkx has this algorithm, but takes longer over one sentence than the network does over twenty.
    """
    heads: list[int] = [ROOT, *scores[1:].argmax(-1).tolist()]
    merges = []
    while closing := words_closing_cycles(heads):
        cycle = [closing[0]]
        while heads[cycle[-1]] != cycle[0]:
            cycle.append(heads[cycle[-1]])
        merged, inner_heads = cycle[0], [heads[word] for word in cycle]
        entering, leaving = scores[cycle] - scores[cycle, inner_heads][:, None], scores[:, cycle]
        merges.append((cycle, inner_heads, entering.argmax(0), leaving.argmax(1)))
        scores[merged] = entering.max(0)
        scores[:, cycle] = -np.inf
        scores[:, merged] = leaving.max(1)
        scores[merged, cycle] = -np.inf
        heads = [merged if head in cycle else head for head in heads]
        for word in cycle:
            heads[word] = ROOT
        heads[merged] = int(scores[merged].argmax())
    for cycle, inner_heads, best_dependent, best_head in reversed(merges):
        outer_head = heads[cycle[0]]
        heads = [cycle[best_head[word]] if head == cycle[0] else head for word, head in enumerate(heads)]
        for word, head in zip(cycle, inner_heads, strict=True):
            heads[word] = head
        heads[cycle[best_dependent[outer_head]]] = outer_head
    return heads
