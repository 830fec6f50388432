"""Walks a document with a phase's automaton, and picks the matches that its control style fires."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from operator import attrgetter
from typing import NamedTuple

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.grammar.model import Phase, Rule
from scopegate.resources.rules.jape.matching.automaton import Automaton, Fan, State
from scopegate.resources.rules.jape.matching.conditions import Consumed
from scopegate.resources.rules.jape.regexes import MAX_SECONDS
from scopegate.resources.rules.jape.store import Store, start_of, text_order

_id_of = attrgetter("id")
_end_of = attrgetter("end")


class Match(NamedTuple):
    rule: Rule
    start: int
    end: int
    bindings: dict[str, list[Annotation]]  # each in the order of the text


class MatchLimitError(Exception):
    def __init__(self, message: str, rule: Rule, offset: int) -> None:
        super().__init__(message)
        self.rule, self.offset = rule, offset


# A state, what was consumed to reach it, where that ends, and the moves that may come just before. Paths that
# meet in one state at one place share what follows, so the search stays polynomial however ambiguous the pattern.
_Move = tuple[State, Consumed, int, "list[_Move]"]


class Matcher:
    def __init__(self, phase: Phase, changing_features: Collection[Rule] | None = None) -> None:
        """`changing_features` are the rules whose actions may change what patterns test; by default, all."""
        self.phase = phase
        self.automaton = Automaton(phase)
        self.unsettling = set(
            phase.rules if changing_features is None or self.automaton.contextual else changing_features
        )
        self._ends_at_once = phase.control == "once" and any(rule.pattern.may_be_empty for rule in phase.rules)

    def matches(self, store: Store) -> Iterator[Match]:
        """Lazy: what is done to features and to the set between two matches is seen by the second."""
        return iter(()) if self._ends_at_once else _Search(self, store).matches()


class _Search:
    def __init__(self, matcher: Matcher, store: Store) -> None:
        self._phase = phase = matcher.phase
        self._automaton, self._unsettling, self._store = matcher.automaton, matcher.unsettling, store
        self._every_path = phase.control in ("brill", "all") or (phase.control == "appelt" and phase.match_group)
        self._shortest = phase.control in ("first", "once")
        self._input: list[Annotation] = []
        self._starts: list[int] = []
        self._groups: dict[int, list[Annotation]] = {}
        self._dead_ends: set[tuple[State, int]] = set()
        self._rule = phase.rules[0]  # the one being tried, for messages

    def matches(self) -> Iterator[Match]:
        fan, control = self._automaton.start, self._phase.control
        listed = self._store.annotations.has_type
        if not fan.anywhere and not any(map(listed, fan.by_type)) and not any(map(listed, fan.by_value)):
            return
        indexes = self._store.indexes(self._phase.inputs or None)
        self._input = [one for index in indexes for one in index.ordered if one.end > one.start]
        self._input.sort(key=start_of)
        self._starts = list(map(start_of, self._input))
        always = {one.type for one in self._input} if fan.anywhere else fan.by_type
        tables = {type: list(features.items()) for type, features in fan.by_value.items()}
        self._store.workspace.start_phase()
        resume = 0
        for annotation in self._input:
            if annotation.start < resume:
                continue
            # Most places start no rule; this loop is where the time goes.
            if annotation.type not in always:
                for feature, values in tables.get(annotation.type, ()):
                    value = annotation.features.get(feature)
                    if isinstance(value, str) and value in values:
                        break
                else:
                    continue
            resume = annotation.start + 1
            for match in self._fired_at(annotation.start):
                yield match
                if control == "once":
                    return
                if control != "all":
                    resume = max(resume, match.end)
                if self._dead_ends and match.rule in self._unsettling:
                    self._dead_ends.clear()

    def _fired_at(self, start: int) -> list[Match]:
        self._store.workspace.start_place()
        try:
            accepted = self._explore(bisect_left(self._starts, start))
            return self._chosen(accepted, start) if accepted else []
        except LimitError as error:
            raise MatchLimitError(str(error), self._rule, start) from None
        except TimeoutError:
            message = f"a regular expression took over {MAX_SECONDS:g} seconds on one value, the limit"
            raise MatchLimitError(message, self._rule, start) from None

    def _group(self, at: int) -> list[Annotation]:
        """The annotations that start together with the one at this index, oldest first."""
        group = self._groups[at] = self._input[at : bisect_right(self._starts, self._starts[at], at)]
        if len(group) > 1:
            group.sort(key=_id_of)
        return group

    def _explore(self, first: int) -> list[_Move]:
        """The moves that complete a match, those with the fewest steps first."""
        store, starts, groups, dead_ends = self._store, self._starts, self._groups, self._dead_ends
        workspace = store.workspace
        accepted: list[_Move] = []
        reached: dict[tuple[State, int], list[_Move]] = {}
        frontier: list[tuple[Fan, int, list[_Move]]] = [(self._automaton.start, first, [])]
        while frontier and not (accepted and self._shortest):
            coming = []
            for fan, at, before in frontier:
                here = groups.get(at) or self._group(at)
                moves: list[_Move] = []
                for condition in fan.worth_trying(here):
                    states = fan.states[condition]
                    self._rule = states[0].rule
                    ways = condition.ways(here, store, workspace.steps_left + 1)
                    workspace.spend(1 + len(here) // 8 + len(ways) * len(states))
                    for consumed in ways:
                        end = consumed[0].end if len(consumed) == 1 else max(map(_end_of, consumed))
                        for state in states:
                            moves.append((state, consumed, end, before))
                if len(moves) > 1:
                    moves.sort(key=_state_number)
                for move in moves:
                    state = move[0]
                    if state.final:
                        accepted.append(move)
                    if not state.following or (after := bisect_left(starts, move[2], at)) == len(starts):
                        continue
                    node = (state, after)
                    if node in reached:
                        if self._every_path:
                            reached[node].append(move)
                    elif node not in dead_ends:
                        arrivals = reached[node] = [move]
                        if state.fan is None:
                            state.fan = Fan(state.following)
                        coming.append((state.fan, after, arrivals))
            frontier = coming
        if len(reached) > 16 and not frontier:
            # Without this, `({Token})* {Rare}` would read on to the end of the text from every token.
            farthest = {state.rule: end for state, _, end, _ in sorted(accepted, key=_move_end)}
            dead_ends.update(node for node in reached if starts[node[1]] >= farthest.get(node[0].rule, 0))
        return accepted

    def _chosen(self, accepted: list[_Move], start: int) -> list[Match]:
        if self._shortest:
            accepted = [max(accepted, key=lambda move: move[0].rank)]
        elif self._phase.control == "appelt":
            best = max(accepted, key=_length_and_rank)
            wanted = _length_and_rank(best)
            accepted = [move for move in accepted if _length_and_rank(move) == wanted] if self._every_path else [best]
        if self._every_path:
            self._spend_on_paths(accepted)
        return [self._match(path, start) for move in accepted for path in _paths(move)]

    def _spend_on_paths(self, accepted: list[_Move]) -> None:
        """Counts the matches before any is made, as there may be astronomically many."""
        ways: dict[int, int] = {}
        total = 0
        for last in accepted:
            self._rule = last[0].rule
            waiting = [last[3]]
            while waiting:
                moves = waiting[-1]
                if uncounted := [move[3] for move in moves if id(move[3]) not in ways]:
                    waiting += uncounted
                else:
                    ways[id(waiting.pop())] = sum(ways[id(move[3])] for move in moves) or 1
            total += ways[id(last[3])]
            if total > (most := self._store.workspace.limits.matches):
                raise LimitError(f"it matches in over {most:,} ways at one place", "max-matches")

    def _match(self, path: list[_Move], start: int) -> Match:
        self._rule = path[0][0].rule
        self._store.workspace.spend(1 + len(path) // 4)
        bindings: dict[str, list[Annotation]] = {}
        for state, consumed, _, _ in reversed(path):
            for label in state.labels:
                bindings.setdefault(label, []).extend(sorted(consumed, key=text_order) if consumed[1:] else consumed)
        return Match(self._rule, start, path[0][2], bindings)


def _state_number(move: _Move) -> int:
    return move[0].number


def _move_end(move: _Move) -> int:
    return move[2]


def _length_and_rank(move: _Move) -> tuple[int, tuple[int, int]]:
    return move[2], move[0].rank


def _paths(last: _Move) -> Iterator[list[_Move]]:
    """Each way to the move, backwards. The list is reused."""
    path: list[_Move] = []
    waiting = [(last, 0)]
    while waiting:
        move, depth = waiting.pop()
        path[depth:] = [move]
        if move[3]:
            waiting += [(earlier, depth + 1) for earlier in reversed(move[3])]
        else:
            yield path
