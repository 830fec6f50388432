"""The best one-to-one pairing of gold and system spans."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from scopegate.pipeline import Annotation

Rank = Callable[[Annotation, Annotation], int]
"""How good a pair is, from 0 up. One pair of a higher rank outweighs any number of lower ones."""
Kind = Callable[[Annotation, bool], Hashable]
"""Told whether an annotation is gold, gives a key that it shares with the partners of one rank; None for no partner."""

FEW_PAIRS, PAIRS_A_SPAN = 2000, 20
"""With more overlapping pairs than these together allow, spans are crowded."""

_Numbered = dict[int, Annotation]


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


def match_labelled(
    gold: Sequence[Annotation], system: Sequence[Annotation], labels: Mapping[int, Hashable]
) -> list[Match]:
    """The same span comes first, and then the same label. `labels` is by the `id()` of each annotation."""
    kinds: list[Kind] = [
        lambda one, _: (one.start, one.end, labels[id(one)]),
        lambda one, _: (one.start, one.end),
        lambda one, _: labels[id(one)],
    ]
    return match_spans(gold, system, lambda g, s: 2 * same_span(g, s) + (labels[id(g)] == labels[id(s)]), kinds)


def match_spans(
    gold: Sequence[Annotation], system: Sequence[Annotation], rank: Rank, kinds: Iterable[Kind] = ()
) -> list[Match]:
    """Every annotation once, in text order. Only spans that overlap or are the same can be paired.

    Weighing every pair takes quadratic time where spans are crowded. There, as many pairs as possible are first
    made within each of `kinds` in turn, which go from the highest rank down.
    """
    partner: dict[int, int] = {}
    keys, responses = dict(enumerate(gold)), dict(enumerate(system))
    limit, later_kinds = FEW_PAIRS + PAIRS_A_SPAN * (len(gold) + len(system)), iter(kinds)
    while len(candidates := list(islice(_overlaps(keys, responses), limit))) == limit:
        for g, s in list(_most_pairs(keys, responses, next(later_kinds, lambda one, is_gold: ()))):
            partner[g] = s
            del keys[g], responses[s]
    gold_choices, system_choices = Counter(g for g, _ in candidates), Counter(s for _, s in candidates)
    partner |= {g: s for g, s in candidates if gold_choices[g] == system_choices[s] == 1}
    if contested := [(g, s, rank(gold[g], system[s])) for g, s in candidates if g not in partner]:
        partner.update(_assign(contested))
    taken = set(partner.values())
    matches = [Match(one, system[partner[g]] if g in partner else None) for g, one in enumerate(gold)]
    matches += [Match(None, one) for s, one in enumerate(system) if s not in taken]
    return sorted(matches, key=lambda match: ((anchor := match.anchor).start, anchor.end))


def _closed(gold: _Numbered, system: _Numbered) -> list[tuple[int, int, int, int]]:
    """Each span's first and last point, side and index. Points are doubled offsets, so that an empty span has one."""
    return sorted(
        (2 * one.start + (one.start < one.end), 2 * one.end - (one.start < one.end), side, index)
        for side, annotations in enumerate((gold, system))
        for index, one in annotations.items()
    )


def _overlaps(gold: _Numbered, system: _Numbered) -> Iterator[tuple[int, int]]:
    """One sweep from left to right, which keeps the spans of each side that are still open."""
    still_open: list[list[tuple[int, int]]] = [[], []]
    for first, last, side, index in _closed(gold, system):
        others = still_open[1 - side] = [other for other in still_open[1 - side] if other[0] >= first]
        yield from ((other, index) if side else (index, other) for _, other in others)
        still_open[side].append((last, index))


def _most_pairs(gold: _Numbered, system: _Numbered, kind: Kind) -> Iterator[tuple[int, int]]:
    """A largest pairing within each kind: as a span ends, it takes the open span of the other side that ends first."""
    points = []
    for first, last, side, index in _closed(gold, system):
        if (key := kind((gold, system)[side][index], not side)) is not None:
            points += [(first, False, side, index, last, key), (last, True, side, index, last, key)]
    still_open: dict[Hashable, list[tuple[int, int]]] = defaultdict(list)
    done: set[tuple[int, int]] = set()
    for _, ends, side, index, last, key in sorted(points):
        if not ends:
            heappush(still_open[side, key], (last, index))
            continue
        others = still_open[1 - side, key]
        while others and (side, index) not in done:
            if (1 - side, other := heappop(others)[1]) not in done:
                done.update([(side, index), (1 - side, other)])
                yield (other, index) if side else (index, other)
        done.add((side, index))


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
