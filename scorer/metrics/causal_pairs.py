"""Pair F1: each relation is matched as a whole, and earns as much as its worse argument."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from scopegate.pipeline import InputError
from scopegate.pipeline.relations import Relation, Span
from scopegate.scorer.metrics.counts import Counts

MAX_OVERLAPPING_RELATIONS = 200
"""On one side in one stretch of text, since each is compared with each of the other side."""


def stretches(gold: Sequence[Relation], system: Sequence[Relation]) -> Iterator[tuple[list[Relation], list[Relation]]]:
    """Both sides' relations in each stretch of overlapping text. Only these can match, which keeps a pairing small."""
    sided = [(side, one) for side, relations in enumerate((gold, system)) for one in relations]
    stretch: tuple[list[Relation], list[Relation]] = [], []
    reach = 0
    for side, relation in sorted(sided, key=lambda item: item[1].extent()):
        start, end = relation.extent()
        if start >= reach and any(stretch):
            yield stretch
            stretch = [], []
        reach = max(reach, end)
        stretch[side].append(relation)
        if len(stretch[side]) > MAX_OVERLAPPING_RELATIONS:
            raise InputError(f"more causal relations overlap one another than the limit of {MAX_OVERLAPPING_RELATIONS}")
    if any(stretch):
        yield stretch


def dice(one: Span, other: Span) -> float:
    shared = min(one[1], other[1]) - max(one[0], other[0])
    return 2 * shared / (one[1] - one[0] + other[1] - other[0]) if shared > 0 else 0.0


def pair_credit(wanted: Relation, found: Relation) -> float:
    return min(dice(wanted.cause, found.cause), dice(wanted.effect, found.effect))


def pair_counts(gold: Sequence[Relation], system: Sequence[Relation]) -> Counts:
    """Relations are matched one to one, for the most credit."""
    from scipy.optimize import linear_sum_assignment

    earned = 0.0
    for wanted, found in filter(all, stretches(gold, system)):
        credits = [[pair_credit(one, other) for other in found] for one in wanted]
        rows, columns = linear_sum_assignment(credits, maximize=True)
        earned += sum(credits[row][column] for row, column in zip(rows, columns, strict=True))
    return Counts(earned, len(system) - earned, len(gold) - earned)
