"""Walks a document with a phase's automaton, and picks the matches that its control style fires."""

from __future__ import annotations

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import compress, count
from operator import itemgetter

from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.grammar.model import Comparison, Context, Phase
from scopegate.resources.rules.jape.matching.automaton import Automaton
from scopegate.resources.rules.jape.matching.paths import AllPaths, Arrivals, Link, Match, Move, best_path, match_of
from scopegate.resources.rules.jape.matching.tables import Tables
from scopegate.resources.rules.jape.matching.traits import SLOW_REGEX, MatchLimitError, Row, Traits
from scopegate.resources.rules.jape.store import Store

_PAST_THE_END = sys.maxsize
_start_of, _traits_of = itemgetter(0), itemgetter(3)


class Matcher:
    def __init__(self, phase: Phase, traits: Traits | None = None) -> None:
        """The phases of one grammar run faster if they share `traits`."""
        self.phase, self.traits = phase, traits or Traits()
        self.tables = Tables(Automaton(phase, self.traits))
        constraints = [
            one for rule in phase.rules for outer in rule.pattern.constraints() for one in outer.with_nested()
        ]
        self.features = {one.test.name for one in constraints if isinstance(one.test, Comparison) and not one.test.meta}
        self.contextual = any(isinstance(one.test, Context) for one in constraints)
        self._ends_at_once = phase.control == "once" and any(rule.pattern.may_be_empty for rule in phase.rules)

    def matches(self, store: Store) -> Iterator[Match]:
        """Lazy: what is done to the set between two matches is seen by the second.

        So is a change to features, if the workspace is told of it.
        """
        return iter(()) if self._ends_at_once else _Search(self, store).matches()


class _Search:
    def __init__(self, matcher: Matcher, store: Store) -> None:
        self._matcher, self._tables, self._store, self._workspace = matcher, matcher.tables, store, store.workspace
        self._control = control = matcher.phase.control
        self._every_path = control in ("brill", "all") or (control == "appelt" and matcher.phase.match_group)
        self._shortest = control in ("first", "once")
        self._rows: list[Row] = []
        for index in store.indexes(matcher.phase.inputs or None):
            self._rows += matcher.traits.rows(index, self._workspace)
        self._rows.sort()
        self._starts = [*map(_start_of, self._rows), _PAST_THE_END]
        self._resume = 0  # no match starts before this offset
        self._stale = False  # whether features have changed since the rows were made
        self._dead_ends: dict[int, int] = {}  # by place, the states from which no match can be reached
        self._trying = self._tables.first  # for messages

    def matches(self) -> Iterator[Match]:
        matcher, workspace, starts = self._matcher, self._workspace, self._starts
        workspace.start_phase()
        changes, seen = workspace.changes_to(matcher.features), workspace.feature_changes
        openings = self._openings()
        while (at := next(openings, None)) is not None:
            start = starts[at]
            self._resume = start + 1
            for match in self._fired_at(bisect_left(starts, start, 0, at) if starts[at - 1] == start else at):
                yield match
                if self._control == "once":
                    return
                if self._control != "all" and match.end > self._resume:
                    self._resume = match.end
                if matcher.contextual:
                    self._dead_ends.clear()
            if seen != workspace.feature_changes:
                seen = workspace.feature_changes
                if changes != (changes := workspace.changes_to(matcher.features)):
                    self._dead_ends.clear()
                    self._stale = True
                    openings = (one for one in range(at, len(self._rows)) if starts[one] >= self._resume)

    def _openings(self) -> Iterator[int]:
        """The rows at which a search is worth its cost, judged by them and by the next place."""
        rows, starts, reached = self._rows, self._starts, self._tables.reached
        traits = [*map(_traits_of, rows)]
        opened = [*map(self._tables.opening.__getitem__, traits)]
        for at in compress(count(), opened):
            if starts[at] < self._resume:
                continue
            if (following := opened[at]) < 0:
                yield at
                continue
            end, after = rows[at][2], at + 1
            if starts[after] < end:
                after = bisect_left(starts, end, after)
            place = starts[after]
            while starts[after] == place != _PAST_THE_END:
                if following & reached[traits[after]]:
                    yield at
                    break
                after += 1

    def _fired_at(self, first: int) -> list[Match]:
        arrivals: Arrivals = {}
        try:
            accepted = self._explore(first, arrivals)
            return self._chosen(accepted, arrivals) if accepted else []
        except (LimitError, TimeoutError) as error:
            limit = error if isinstance(error, LimitError) else LimitError(SLOW_REGEX)
            raise MatchLimitError(limit, self._tables.members(self._trying)[0].rule, self._starts[first]) from None

    def _explore(self, first: int, arrivals: Arrivals) -> list[Link]:
        """The moves that complete a match, each with its best final state, those with the fewest steps first.

        No state is tried twice at one place, so the search stays polynomial however ambiguous the pattern.
        """
        rows, starts, dead_ends = self._rows, self._starts, self._dead_ends
        entered, onward, most = self._tables.entered, self._tables.onward, self._workspace.limits.steps
        accepted: list[Link] = []
        tried: dict[int, int] = {}
        waiting, steps, last_depth = [(self._tables.first, first, 1)], 0, 1
        for states, at, depth in waiting:
            if accepted and self._shortest and depth > last_depth:
                return accepted
            self._trying, last_depth = states, depth
            if self._stale:
                self._refresh(at)
            moves: list[Move] = []
            start, row, doubtful = starts[at], at, 0
            while starts[row] == start:
                _, _, end, traits, annotation = rows[row]
                sure, perhaps = entered[traits]
                if sure := sure & states:
                    moves.append((sure, (annotation,), end, at))
                if perhaps:
                    doubtful |= perhaps
                row += 1
            if doubtful and doubtful & states:
                moves += self._closer_look(doubtful & states, at, row)
            steps += row - at + len(moves)
            if steps > most:
                raise LimitError(f"matching took over {most:,} steps at one place", "max-steps")
            for move in moves:
                following, final = onward[move[0]]
                if final:
                    accepted.append((final, move))
                if not following:
                    continue
                after = row if starts[row] >= move[2] else bisect_left(starts, move[2], row)
                if after in arrivals:
                    arrivals[after].append(move)
                    following &= ~tried[after]
                    tried[after] |= following
                elif starts[after] != _PAST_THE_END:
                    arrivals[after], tried[after] = [move], following
                else:
                    continue
                if after in dead_ends:
                    following &= ~dead_ends[after]
                if following:
                    waiting.append((following, after, depth + 1))
        self._workspace.spend(steps)
        if len(tried) > 8:  # without this, `({Token})* {Rare}` would read on to the end of the text from every token
            farthest = max((move[2] for _, move in accepted), default=0)
            for at, states in tried.items():
                if starts[at] >= farthest:
                    dead_ends[at] = dead_ends.get(at, 0) | states
        return accepted

    def _refresh(self, at: int) -> None:
        for row in range(at, bisect_right(self._starts, self._starts[at], at)):
            start, id, end, _, annotation = self._rows[row]
            self._rows[row] = start, id, end, self._matcher.traits.of(annotation), annotation

    def _closer_look(self, states: int, at: int, until: int) -> list[Move]:
        here, most = self._rows[at:until], self._workspace.limits.matches
        moves = []
        for condition, entered in self._tables.conditions[states]:
            self._trying = entered
            for consumed in condition.ways(here, self._store):
                moves.append((entered, consumed, max(one.end for one in consumed), at))
                if len(moves) > most:
                    raise _too_many(most)
        return moves

    def _chosen(self, accepted: list[Link], arrivals: Arrivals) -> list[Match]:
        tables = self._tables
        best = accepted[0] if len(accepted) == 1 else max(accepted, key=_rank if self._shortest else _length_and_rank)
        if not self._every_path:
            return [match_of(best_path(*best, arrivals, tables))]
        ends = [(state, move) for _, move in accepted for state in tables.finals[move[0]]]
        if self._control == "appelt":
            ends = [one for one in ends if _length_and_rank(one) == _length_and_rank(best)]
        if not arrivals and len(ends) == 1:
            return [match_of(ends)]
        paths, total, most = AllPaths(arrivals, tables), 0, self._workspace.limits.matches
        for last in ends:
            self._trying = 1 << last[0].number
            if (total := total + paths.count(last, most)) > most:
                raise _too_many(most)
        matches = []
        for last in ends:
            self._trying = 1 << last[0].number
            for path in paths.ending(last):
                self._workspace.spend(2 * len(path))
                matches.append(match_of(path))
        return matches


def _too_many(most: int) -> LimitError:
    return LimitError(f"it matches in over {most:,} ways at one place", "max-matches")


def _rank(link: Link) -> tuple[int, int]:
    return link[0].rank


def _length_and_rank(link: Link) -> tuple[int, tuple[int, int]]:
    return link[1][2], link[0].rank
