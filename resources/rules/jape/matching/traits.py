"""Sums an annotation up in one number, with a bit for its type and for each test of a feature that it passes.

The phases of a grammar share these, so a token is tested once and not once in each phase and rule.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.errors import Fault, GrammarError, LimitError
from scopegate.resources.rules.jape.grammar.model import Comparison, Rule
from scopegate.resources.rules.jape.matching.comparisons import as_text, plus_value_test, value_test
from scopegate.resources.rules.jape.regexes import MAX_SECONDS
from scopegate.resources.rules.jape.store import Index, Workspace

Row = tuple[int, int, int, int, Annotation]
"""An annotation after its start, id, end and traits. Rows sort by start, and then the oldest first."""

MAX_TESTS = 30_000
_MOST_REMEMBERED = 100_000
_LONGEST_REMEMBERED = 100
SLOW_REGEX = f"a regular expression took over {MAX_SECONDS:g} seconds on one value"


class MatchLimitError(Exception):
    def __init__(self, error: LimitError, rule: Rule, offset: int) -> None:
        super().__init__(str(error))
        self.rule, self.offset = rule, offset


class _Interned(int):
    """Traits have a thousand bits and are looked up in every phase, so they are hashed by identity."""

    __hash__ = object.__hash__


class _Feature:
    """The tests on one feature of one type."""

    def __init__(self, by_text: bool) -> None:
        self._by_text = by_text
        self.equal: dict[str, int] = {}
        self.others: list[tuple[int, Callable[[Any], bool], Rule]] = []
        self.known: dict[str | None, int] = {}

    def bits(self, value: Any, offset: int) -> int:
        text = as_text(value) if self._by_text and value is not None else value
        bits = self.equal.get(text, 0) if isinstance(text, str) else 0
        for bit, accepts, rule in self.others:
            try:
                bits |= bit if accepts(value) else 0
            except TimeoutError:
                raise MatchLimitError(LimitError(SLOW_REGEX), rule, offset) from None
        if _is_remembered(value):
            if len(self.known) * (1 + bits.bit_length() // 1000) > _MOST_REMEMBERED:
                self.known.clear()
            self.known[value] = bits
        return bits


_NO_TESTS: dict[str, _Feature] = {}


def _is_remembered(value: Any) -> bool:
    """Not numbers, as 1, 1.0 and true are one key."""
    return value is None or (type(value) is str and len(value) < _LONGEST_REMEMBERED)


class Traits:
    def __init__(self, plus: bool = False) -> None:
        self.value_test = plus_value_test if plus else value_test
        self._plus = plus
        self._bits: dict[object, int] = {}
        self._features: dict[str, dict[str, _Feature]] = {}
        self._interned: dict[int, int] = {}
        self._by_values: dict[tuple[Any, ...], int] = {}

    def type_bit(self, type: str, rule: Rule) -> int:
        if type not in self._bits:
            self._bits[type] = self._new_bit(rule)
        return self._bits[type]

    def _new_bit(self, rule: Rule) -> int:
        self._by_values.clear()
        if len(self._bits) >= MAX_TESTS:
            message = f"at the rule {rule.name}, the grammar passes the limit of {MAX_TESTS:,} different tests"
            raise GrammarError([Fault(rule.place, message, "Put long lists of words in a gazetteer")])
        return 1 << len(self._bits)

    def test_bit(self, type: str, test: Comparison, rule: Rule) -> int:
        key = type, repr(test)  # as 1, 1.0 and true are equal in Python
        if key not in self._bits:
            bit = self._bits[key] = self._new_bit(rule)
            feature = self._features.setdefault(type, {}).setdefault(test.name, _Feature(self._plus))
            feature.known.clear()
            if test.operator == "==" and isinstance(test.value, str):
                feature.equal[test.value] = bit
            else:
                feature.others.append((bit, self.value_test(test.operator, test.value), rule))
        return self._bits[key]

    def of(self, annotation: Annotation) -> int:
        tested = self._features.get(annotation.type, _NO_TESTS)
        key = annotation.type, *map(annotation.features.get, tested)
        try:
            return self._by_values[key]
        except (KeyError, TypeError):  # the second for a list among the values
            pass
        bits = self._bits.get(annotation.type, 0)
        for feature, value in zip(tested.values(), key[1:], strict=True):
            known = feature.known.get(value) if _is_remembered(value) else None
            bits |= feature.bits(value, annotation.start) if known is None else known
        if (len(self._by_values) + len(self._interned)) * (1 + len(self._bits) // 4000) > _MOST_REMEMBERED:
            self._by_values.clear()
            self._interned.clear()
        bits = self._interned.setdefault(bits, _Interned(bits))
        if all(map(_is_remembered, key)):
            self._by_values[key] = bits
        return bits

    def rows(self, index: Index, workspace: Workspace) -> list[Row]:
        """Those that patterns can see, which are all but the empty ones."""
        if not index.ordered:
            return []
        stamp = self, len(self._bits), workspace.changes_to(self._features.get(index.ordered[0].type, ()))
        if index.derived is None or index.derived[0] != stamp:
            of = self.of
            rows = [(one.start, one.id, one.end, of(one), one) for one in index.ordered if one.end > one.start]
            index.derived = stamp, rows
        return index.derived[1]
