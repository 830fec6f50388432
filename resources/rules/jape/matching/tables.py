"""The automaton over sets of states, each a number with a bit for a state. Its tables fill as text is read."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import or_
from typing import TypeVar

from scopegate.resources.rules.jape.matching.automaton import Automaton, State
from scopegate.resources.rules.jape.matching.conditions import Condition

_TABLE_BYTES = 20 << 20
_Value = TypeVar("_Value")


class _Table(dict[int, _Value]):
    def __init__(self, work_out: Callable[[int], _Value], most: int) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, key: int) -> _Value:
        if len(self) > self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


def _bits_of(number: int) -> list[int]:
    found = []
    while number:
        found.append(number.bit_length() - 1)
        number ^= 1 << found[-1]
    return found[::-1]


class Tables:
    def __init__(self, automaton: Automaton) -> None:
        self.states = states = automaton.states
        self.first = self._set(automaton.first)
        # Filed by the highest trait that the condition needs; -1 for none.
        self._by_trait: dict[int, dict[Condition, list[State]]] = {}
        for state in states:
            conditions = self._by_trait.setdefault(state.condition.needs.bit_length() - 1, {})
            conditions.setdefault(state.condition, []).append(state)
        most = _TABLE_BYTES // (200 + len(states) // 4)

        self.entered = _Table(self._entered, most)
        """By an annotation's traits: the states that it surely enters, and those that take a closer look."""
        self.reached = _Table(lambda traits: or_(*self.entered[traits]), most)
        """Those two together."""
        self.onward = _Table(self._onward, most)
        """By the states entered: those that may come next, and the best of those that end a match."""
        self.opening = _Table(self._opening, most)
        """By traits: 0 if no match starts with it, -1 if that takes a search, or else the states that must follow."""
        self.finals = _Table(lambda entered: [state for state in self.members(entered) if state.final], most)
        """By the states entered: those that end a match."""
        self.conditions = _Table(self._conditions, most)
        """By states: each condition among them, with its states."""
        self.preceding = _Table(lambda number: self._set(states[number].preceding), most)

    def _set(self, states: Iterable[State]) -> int:
        bits = bytearray(len(self.states) // 8 + 1)
        for state in states:
            bits[state.number >> 3] |= 1 << (state.number & 7)
        return int.from_bytes(bits, "little")

    def members(self, states: int) -> list[State]:
        return [self.states[number] for number in _bits_of(states)]

    def _entered(self, traits: int) -> tuple[int, int]:
        sure: list[State] = []
        doubtful: list[State] = []
        for trait in (-1, *_bits_of(traits)):
            for condition, states in self._by_trait.get(trait, {}).items():
                if traits & condition.needs == condition.needs:
                    (sure if condition.is_simple else doubtful).extend(states)
        return self._set(sure), self._set(doubtful)

    def _onward(self, entered: int) -> tuple[int, State | None]:
        members = self.members(entered)
        best = max((state for state in members if state.final), key=lambda state: state.rank, default=None)
        return self._set(one for state in members for one in state.following), best

    def _opening(self, traits: int) -> int:
        sure, doubtful = self.entered[traits]
        following, final = self.onward[sure & self.first]
        return -1 if final or doubtful & self.first else following

    def _conditions(self, states: int) -> list[tuple[Condition, int]]:
        grouped: dict[Condition, list[State]] = {}
        for state in self.members(states):
            grouped.setdefault(state.condition, []).append(state)
        return [(condition, self._set(members)) for condition, members in grouped.items()]
