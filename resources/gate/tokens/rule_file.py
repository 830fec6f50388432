"""A user's own tokeniser rules, in the format of GATE's .rules files."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from scopegate.pipeline import ConfigError
from scopegate.pipeline.errors import unknown_name
from scopegate.resources.gate.tokens.shapes import UNKNOWN, Cut, Shape
from scopegate.resources.gazetteers.gate.lists import read_lines

MAX_NESTING = 50

# The names are those of java.lang.Character.
_CATEGORIES = {
    **{"UPPERCASE_LETTER": "Lu", "LOWERCASE_LETTER": "Ll", "TITLECASE_LETTER": "Lt", "MODIFIER_LETTER": "Lm"},
    **{"OTHER_LETTER": "Lo", "NON_SPACING_MARK": "Mn", "ENCLOSING_MARK": "Me", "COMBINING_SPACING_MARK": "Mc"},
    **{"DECIMAL_DIGIT_NUMBER": "Nd", "LETTER_NUMBER": "Nl", "OTHER_NUMBER": "No"},
    **{"SPACE_SEPARATOR": "Zs", "LINE_SEPARATOR": "Zl", "PARAGRAPH_SEPARATOR": "Zp"},
    **{"CONTROL": "Cc", "FORMAT": "Cf", "PRIVATE_USE": "Co", "SURROGATE": "Cs", "UNASSIGNED": "Cn"},
    **{"DASH_PUNCTUATION": "Pd", "START_PUNCTUATION": "Ps", "END_PUNCTUATION": "Pe", "CONNECTOR_PUNCTUATION": "Pc"},
    **{"INITIAL_QUOTE_PUNCTUATION": "Pi", "FINAL_QUOTE_PUNCTUATION": "Pf", "OTHER_PUNCTUATION": "Po"},
    **{"MATH_SYMBOL": "Sm", "CURRENCY_SYMBOL": "Sc", "MODIFIER_SYMBOL": "Sk", "OTHER_SYMBOL": "So"},
}
_SYMBOL = re.compile(r'[()+*|]|[^()+*|"\s]+')
_FREE = ""

States = frozenset[int]


class RuleFile:
    """The rules as one automaton. At each place the longest match wins, and then the latest rule."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self._edges: list[dict[str, list[int]]] = []
        self._shapes: dict[int, Shape] = {}
        self._moves: dict[tuple[States, str], tuple[States, Shape | None]] = {}
        starts = []
        for number, rule in _rules(read_lines(path, encoding)):
            starts.append(self._state())
            try:
                self._add(rule, starts[-1])
            except ValueError as error:
                raise ConfigError(str(error), path, number) from error
        if not starts:
            raise ConfigError("this file has no tokeniser rules", path)
        self._start = self._closure(starts)

    @property
    def types(self) -> set[str]:
        return {shape.type for shape in self._shapes.values()}

    def cut(self, text: str) -> Iterator[Cut]:
        # Remembering where the automaton ran on in vain keeps the time linear, whatever the rules.
        in_vain: set[tuple[States, int]] = set()
        start = 0
        while start < len(text):
            states, end, shape, since_match = self._start, start + 1, UNKNOWN, []
            for position in range(start, len(text)):
                states, reached = self._move(states, unicodedata.category(text[position]))
                if not states or (states, position) in in_vain:
                    break
                since_match.append((states, position))
                if reached:
                    end, shape, since_match = position + 1, reached, []
            in_vain.update(since_match)
            yield start, end, shape
            start = end

    def _move(self, states: States, category: str) -> tuple[States, Shape | None]:
        if (states, category) not in self._moves:
            after = self._closure(target for state in states for target in self._edges[state].get(category, ()))
            self._moves[states, category] = after, self._shapes.get(max(after & self._shapes.keys(), default=-1))
        return self._moves[states, category]

    def _closure(self, states: Iterable[int]) -> States:
        found = set(states)
        waiting = list(found)
        while waiting:
            new = set(self._edges[waiting.pop()].get(_FREE, ())) - found
            found |= new
            waiting += new
        return frozenset(found)

    def _state(self, *sources: int, on: str = _FREE) -> int:
        self._edges.append(defaultdict(list))
        for source in sources:
            self._edges[source][on].append(len(self._edges) - 1)
        return len(self._edges) - 1

    def _add(self, rule: str, start: int) -> None:
        pattern, _, result = rule.partition(">")
        type, *features = (part.strip(' \t"') for part in result.split(";"))
        if not type:
            raise ValueError("a rule has the form PATTERN > Type;feature=value;")
        symbols = [">", *reversed(_SYMBOL.findall(pattern))]
        pairs = (feature.partition("=") for feature in features if feature)
        shape = Shape(type, {name.strip(' \t"'): value.strip(' \t"') for name, _, value in pairs})
        self._shapes[self._sequence(symbols, start, ">", 0)] = shape

    def _sequence(self, symbols: list[str], state: int, until: str, depth: int) -> int:
        """As in GATE, a bar binds more tightly than a sequence, and a repeat may go on into another alternative."""
        if depth > MAX_NESTING:
            raise ValueError(f"brackets are nested more than {MAX_NESTING} deep")
        while symbols[-1] != until:
            ends = [self._item(symbols, state, depth)]
            while symbols[-1] == "|":
                symbols.pop()
                ends.append(self._item(symbols, state, depth))
            end = self._state(*ends)
            if symbols[-1] in "+*":
                self._edges[end][_FREE].append(state)
                if symbols.pop() == "*":
                    self._edges[state][_FREE].append(end)
                end = self._state(end)
            state = end
        symbols.pop()
        return state

    def _item(self, symbols: list[str], state: int, depth: int) -> int:
        symbol = symbols.pop()
        if symbol == "(":
            return self._sequence(symbols, state, ")", depth + 1)
        if symbol in ">)+*|":
            raise ValueError(f"expected a category or a bracket before '{symbol}'; do the brackets match?")
        if symbol not in _CATEGORIES:
            raise ValueError(unknown_name("character category", symbol, _CATEGORIES))
        return self._state(state, on=_CATEGORIES[symbol])


def _rules(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each rule with the number of its first line. A backslash carries a line on."""
    parts: list[str] = []
    for number, line in enumerate([*lines, ""], 1):
        parts.append(line.rstrip().removesuffix("\\"))
        if not line.rstrip().endswith("\\"):
            if (rule := " ".join(parts).strip()) and not rule.startswith(("#", "//")):
                yield number - len(parts) + 1, rule
            parts = []
