"""The best one-to-one pairing of gold and system spans."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scopegate.pipeline import Annotation

Rank = Callable[[Annotation, Annotation], int]
"""How good a pair is, from 0 up. One pair of a higher rank outweighs any number of lower ones."""


class Match(NamedTuple):
    """A pair, or one annotation that has no partner."""

    gold: Annotation | None
    system: Annotation | None

    @property
    def anchor(self) -> Annotation:
        """The gold annotation, or else the system's."""
        return next(side for side in self if side is not None)


def same_span(one: Annotation, other: Annotation) -> bool:
    return one.start == other.start and one.end == other.end


def match_spans(gold: Sequence[Annotation], system: Sequence[Annotation], rank: Rank) -> list[Match]:
    """Every annotation once, in text order. Only spans that overlap or are the same can be paired."""
    candidates = list(_overlaps(gold, system))
    gold_choices, system_choices = Counter(g for g, _ in candidates), Counter(s for _, s in candidates)
    partner = {g: s for g, s in candidates if gold_choices[g] == system_choices[s] == 1}
    if contested := [(g, s, rank(gold[g], system[s])) for g, s in candidates if g not in partner]:
        partner.update(_assign(contested))
    taken = set(partner.values())
    matches = [Match(one, system[partner[g]] if g in partner else None) for g, one in enumerate(gold)]
    matches += [Match(None, one) for s, one in enumerate(system) if s not in taken]
    return sorted(matches, key=lambda match: ((anchor := match.anchor).start, anchor.end))


def _overlaps(gold: Sequence[Annotation], system: Sequence[Annotation]) -> Iterator[tuple[int, int]]:
    """One sweep from left to right, which keeps the spans of each side that are still open."""
    spans = sorted(
        (one.start, one.end, side, index)
        for side, annotations in enumerate((gold, system))
        for index, one in enumerate(annotations)
    )
    still_open: list[list[tuple[int, int, int]]] = [[], []]
    for start, end, side, index in spans:
        others = still_open[1 - side] = [other for other in still_open[1 - side] if other[1] >= start]
        for other_start, other_end, other in others:
            if (other_start < end and start < other_end) or (other_start, other_end) == (start, end):
                yield (other, index) if side else (index, other)
        still_open[side].append((start, end, index))


def _assign(candidates: list[tuple[int, int, int]]) -> dict[int, int]:
    import numpy as np
    from scipy.sparse import coo_array, eye_array, hstack
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    table = np.array(candidates)
    golds, rows = np.unique(table[:, 0], return_inverse=True)
    systems, columns = np.unique(table[:, 1], return_inverse=True)
    weights = 1 + float(min(len(golds), len(systems)) + 1) ** table[:, 2]
    # Each gold span has a column of its own, which it takes to stay unpaired.
    graph = hstack([coo_array((weights, (rows, columns))), eye_array(len(golds))], format="csr")
    chosen = zip(*min_weight_full_bipartite_matching(graph, maximize=True), strict=True)
    return {int(golds[row]): int(systems[column]) for row, column in chosen if column < len(systems)}
