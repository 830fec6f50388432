"""Reads matches back out of a search, which went by sets of states and kept no single path."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.grammar.model import Rule
from scopegate.resources.rules.jape.matching.automaton import State
from scopegate.resources.rules.jape.matching.tables import Tables
from scopegate.resources.rules.jape.store import text_order

Move = tuple[int, tuple[Annotation, ...], int, int]
"""The states entered, what was consumed, its end, and the index of the place where it starts."""
Arrivals = dict[int, list[Move]]
"""By place, the moves that lead there, those with the fewest steps first. None lead to where the search began."""
Link = tuple[State, Move]


class Match(NamedTuple):
    rule: Rule
    start: int
    end: int
    bindings: dict[str, list[Annotation]]  # each in the order of the text


def match_of(path: list[Link]) -> Match:
    """Paths run backwards."""
    bindings: dict[str, list[Annotation]] = {}
    for state, move in reversed(path):
        consumed = move[1] if len(move[1]) == 1 else sorted(move[1], key=text_order)
        for label in state.labels:
            if label in bindings:
                bindings[label] += consumed
            else:
                bindings[label] = list(consumed)
    return Match(path[0][0].rule, path[-1][1][1][0].start, path[0][1][2], bindings)


def best_path(state: State, move: Move, arrivals: Arrivals, tables: Tables) -> list[Link]:
    """That with the fewest steps, then the oldest annotations, then the most in the pattern's earlier parts."""
    path = [(state, move)]
    while move[3] in arrivals:
        preceding = tables.preceding[state.number]
        for move in arrivals[move[3]]:  # noqa: B020
            if possible := move[0] & preceding:
                state = tables.states[(possible & -possible).bit_length() - 1]
                break
        path.append((state, move))
    return path


class AllPaths:
    def __init__(self, arrivals: Arrivals, tables: Tables) -> None:
        self._arrivals, self._tables = arrivals, tables
        self._counts: dict[tuple[State, int], int] = {}

    def _before(self, state: State, at: int) -> list[Link]:
        members, preceding = self._tables.members, self._tables.preceding[state.number]
        return [(one, move) for move in self._arrivals.get(at, ()) for one in members(move[0] & preceding)]

    def count(self, last: Link, most: int) -> int:
        """The number of paths that end so, or else some number over `most`. There may be astronomically many."""
        counts, waiting = self._counts, [(last[0], last[1][3])]
        while waiting:
            before = [(state, move[3]) for state, move in self._before(*waiting[-1])]
            if uncounted := [node for node in before if node not in counts]:
                waiting += uncounted
            elif (total := sum(counts[node] for node in before) or 1) > most:
                return total
            else:
                counts[waiting.pop()] = total
        return counts[last[0], last[1][3]]

    def ending(self, last: Link) -> Iterator[list[Link]]:
        """The list is reused."""
        path: list[Link] = []
        waiting = [(last, 0)]
        while waiting:
            link, depth = waiting.pop()
            path[depth:] = [link]
            if link[1][3] in self._arrivals:
                waiting += [(earlier, depth + 1) for earlier in reversed(self._before(link[0], link[1][3]))]
            else:
                yield path
