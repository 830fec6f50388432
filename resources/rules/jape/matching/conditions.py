"""What a brace asks of the annotations that start at one place."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.grammar.model import Brace, Comparison, Constraint, Context, Rule
from scopegate.resources.rules.jape.matching.traits import Row, Traits
from scopegate.resources.rules.jape.store import Store
from scopegate.resources.rules.jape.values import META_PROPERTIES

_Test = Callable[[Annotation, Store], bool]


class _Demand(NamedTuple):
    """On one annotation: the traits that it must have, and tests of its text and surroundings."""

    bits: int
    tests: list[_Test]

    def fitting(self, here: Sequence[Row], store: Store) -> list[Annotation]:
        bits, tests = self
        found = [row[4] for row in here if row[3] & bits == bits]
        for test in tests:
            found = [one for one in found if test(one, store)]
        return found


class Condition:
    """A compiled brace. `rule` is the first that uses it."""

    def __init__(self, brace: Brace, negation_grouping: bool, traits: Traits, rule: Rule) -> None:
        self._traits, self._rule = traits, rule
        positive = [one for one in brace.constraints if not one.negated]
        negative = [one for one in brace.constraints if one.negated]
        self._wanted = [self._demand(group) for group in _by_type(positive)]
        groups = _by_type(negative) if negation_grouping else [[one] for one in negative]
        self._forbidden = [self._demand(group) for group in groups]
        self.needs = max((demand.bits for demand in self._wanted), key=int.bit_count, default=0)
        """It cannot hold where no annotation has these traits."""
        self.is_simple = len(self._wanted) == 1 and not self._wanted[0].tests and not self._forbidden
        """Whether it holds for each annotation that has them."""

    def ways(self, here: Sequence[Row], store: Store) -> Iterator[tuple[Annotation, ...]]:
        """Each choice of annotations that it can consume."""
        choices = []
        for demand in self._wanted:
            choices.append(demand.fitting(here, store))
            if not choices[-1]:
                return iter(())
        for demand in self._forbidden:
            if demand.fitting(here, store):
                return iter(())
        return product(*choices or [[row[4] for row in here]])

    def _demand(self, constraints: Sequence[Constraint]) -> _Demand:
        bits, tests = self._traits.type_bit(constraints[0].type, self._rule), []
        for constraint in constraints:
            if isinstance(test := constraint.test, Comparison) and not test.meta:
                bits |= self._traits.test_bit(constraint.type, test, self._rule)
            elif test:
                tests.append(_test(test, self._traits))
        return _Demand(bits, tests)


def _by_type(constraints: list[Constraint]) -> list[list[Constraint]]:
    grouped: dict[str, list[Constraint]] = {}
    for constraint in constraints:
        grouped.setdefault(constraint.type, []).append(constraint)
    return list(grouped.values())


def _test(test: Comparison | Context, traits: Traits) -> _Test:
    if isinstance(test, Context):
        return _context(test, traits)
    name, accepts = test.name, traits.value_test(test.operator, test.value)
    if not test.meta:
        return lambda one, _: accepts(one.features.get(name))
    read = META_PROPERTIES[name]
    return lambda one, store: accepts(read(store.workspace.document.text[one.start : one.end]))


def _context(context: Context, traits: Traits) -> _Test:
    type = context.constraints[0].type
    tests = [_test(one.test, traits) for one in context.constraints if one.test]
    inside, wanted = context.operator.lower().endswith("contains"), not context.operator.startswith("not")

    def holds(annotation: Annotation, store: Store) -> bool:
        index = store.index(type)
        others = (index.contained if inside else index.covering)(annotation.start, annotation.end)
        store.workspace.spend(1 + (len(others) if tests else len(others) // 8))
        return wanted == any(all(test(other, store) for test in tests) for other in others)

    return holds
