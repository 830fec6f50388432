"""A phase's patterns as one position automaton: a state for each brace, and no empty moves.

Two matches differ exactly when they pass through different states or annotations, which is how GATE counts them.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from scopegate.resources.rules.jape.errors import Fault, GrammarError
from scopegate.resources.rules.jape.grammar.model import Brace, Group, Phase, Rule
from scopegate.resources.rules.jape.matching.conditions import Condition
from scopegate.resources.rules.jape.matching.traits import Traits

MAX_MOVES = 2_000_000


@dataclass(eq=False, slots=True)
class State:
    """Reached by consuming what `condition` accepts. States are numbered from left to right, rule after rule."""

    number: int
    rule: Rule
    rank: tuple[int, int]  # the higher wins among matches of one length
    condition: Condition
    labels: tuple[str, ...]
    final: bool = False
    following: list[State] = field(default_factory=list)
    preceding: list[State] = field(default_factory=list)


class _Piece(NamedTuple):
    first: list[State]
    last: list[State]
    may_be_empty: bool


class Automaton:
    def __init__(self, phase: Phase, traits: Traits) -> None:
        self._phase, self._traits = phase, traits
        self._by_brace: dict[Brace, Condition] = {}
        self._by_wording: dict[str, Condition] = {}
        self._moves = 0
        self.states: list[State] = []
        self.first: list[State] = []
        for order, rule in enumerate(phase.rules):
            self._rule, self._rank = rule, (rule.priority, -order)
            piece = self._piece(rule.pattern, ())
            self.first += piece.first
            for state in piece.last:
                state.final = True

    def _condition(self, brace: Brace) -> Condition:
        if brace not in self._by_brace:
            wording = repr(brace)
            if wording not in self._by_wording:
                self._by_wording[wording] = Condition(brace, self._phase.negation_grouping, self._traits, self._rule)
            self._by_brace[brace] = self._by_wording[wording]
        return self._by_brace[brace]

    def _link(self, sources: list[State], targets: list[State]) -> None:
        self._moves += len(sources) * len(targets)
        if self._moves > MAX_MOVES:
            message = (
                f"at the rule {self._rule.name}, the phase passes the limit of {MAX_MOVES:,} links between elements"
            )
            raise GrammarError([Fault(self._rule.place, message, "Use fewer optional parts and alternatives in a row")])
        for source in sources:
            source.following += targets
        for target in targets:
            target.preceding += sources

    def _piece(self, part: Brace | Group, labels: tuple[str, ...]) -> _Piece:
        if isinstance(part, Brace):
            state = State(len(self.states), self._rule, self._rank, self._condition(part), labels)
            self.states.append(state)
            return _Piece([state], [state], False)
        if part.label and part.label not in labels:
            labels = (*labels, part.label)
        rounds = [self._choice(part, labels) for _ in range(part.most or 1)]
        if part.most is None:
            self._link(rounds[0].last, rounds[0].first)
        whole = self._sequence(rounds, max(part.least, 1))
        return _Piece(whole.first, whole.last, part.may_be_empty)

    def _choice(self, group: Group, labels: tuple[str, ...]) -> _Piece:
        first: list[State] = []
        last: list[State] = []
        may_be_empty = False
        for sequence in group.alternatives:
            piece = self._sequence([self._piece(part, labels) for part in sequence], len(sequence))
            first += piece.first
            last += piece.last
            may_be_empty |= piece.may_be_empty
        return _Piece(first, last, may_be_empty)

    def _sequence(self, pieces: list[_Piece], least: int) -> _Piece:
        """The pieces in a row, which may stop after `least` of them."""
        if len(pieces) == 1:
            return pieces[0]
        first: list[State] = []
        last: list[State] = []
        ends: dict[State, None] = {}
        may_be_empty = True
        for count, piece in enumerate(pieces, 1):
            self._link(last, piece.first)
            if may_be_empty:
                first += piece.first
            last = last + piece.last if piece.may_be_empty else piece.last
            may_be_empty &= piece.may_be_empty
            if count >= least:
                ends.update(dict.fromkeys(last))
        return _Piece(first, list(ends), may_be_empty)
