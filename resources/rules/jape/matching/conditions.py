"""What a brace asks of the annotations that start at one place."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import Any

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.grammar.model import REGEX_OPERATORS, Brace, Comparison, Constraint, Context, Value
from scopegate.resources.rules.jape.regexes import MAX_SECONDS, java_regex
from scopegate.resources.rules.jape.store import Store
from scopegate.resources.rules.jape.values import (
    META_PROPERTIES,
    parse_decimal,
    parse_integer,
    text_of,
    utf16_units,
)

Test = Callable[[Annotation, Store], bool]
Consumed = tuple[Annotation, ...]

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Condition:
    """A compiled brace."""

    def __init__(self, brace: Brace, negation_grouping: bool) -> None:
        positive = [one for one in brace.constraints if not one.negated]
        negative = [one for one in brace.constraints if one.negated]
        self.wanted = _by_type(positive)
        self._forbidden = _by_type(negative) if negation_grouping else [(one.type, _all([one])) for one in negative]
        self.contextual = any(isinstance(one.test, Context) for one in brace.constraints)
        self.key = _key(positive)
        """A type, a feature and a string without which it cannot hold; the last two, or all, may be None."""

    def ways(self, here: Sequence[Annotation], store: Store, most: int) -> list[Consumed]:
        """Each choice of annotations that it can consume, but no more than `most`."""
        choices = []
        for type, test in self.wanted:
            fitting = [one for one in here if one.type == type and (test is None or test(one, store))]
            if not fitting:
                return []
            choices.append(fitting)
        for type, test in self._forbidden:
            for one in here:
                if one.type == type and (test is None or test(one, store)):
                    return []
        return list(islice(product(*choices or [here]), most))


def _key(positive: list[Constraint]) -> tuple[str | None, str | None, str | None]:
    keys = [
        (one.type, test.name, test.value)
        for one in positive
        if isinstance(test := one.test, Comparison) and test.operator == "==" and not test.meta
        if isinstance(test.value, str)
    ]
    # Tokens are everywhere, so another type, or else a token's string, rules out most places.
    keys.sort(key=lambda key: (key[0] == "Token", key[1] != "string"))
    types = sorted((one.type for one in positive), key=lambda type: type == "Token")
    return keys[0] if keys else (types[0] if types else None, None, None)


def _by_type(constraints: list[Constraint]) -> list[tuple[str, Test | None]]:
    grouped: dict[str, list[Constraint]] = {}
    for constraint in constraints:
        grouped.setdefault(constraint.type, []).append(constraint)
    return [(type, _all(members)) for type, members in grouped.items()]


def _all(constraints: Sequence[Constraint]) -> Test | None:
    tests = [_comparison(one.test) for one in constraints if isinstance(one.test, Comparison)]
    tests += [_context(one.test) for one in constraints if isinstance(one.test, Context)]
    if len(tests) < 2:
        return tests[0] if tests else None

    def every(annotation: Annotation, store: Store) -> bool:
        for test in tests:  # noqa: SIM110 (a generator takes twice as long)
            if not test(annotation, store):
                return False
        return True

    return every


def _context(context: Context) -> Test:
    type, test = context.constraints[0].type, _all(context.constraints)
    inside, wanted = context.operator.lower().endswith("contains"), not context.operator.startswith("not")

    def holds(annotation: Annotation, store: Store) -> bool:
        index = store.index(type)
        others = (index.contained if inside else index.covering)(annotation.start, annotation.end)
        store.workspace.spend(len(others) // 8 + 1 if test is None else len(others) + 1)
        return wanted == (bool(others) if test is None else any(test(other, store) for other in others))

    return holds


def _comparison(comparison: Comparison) -> Test:
    name, literal = comparison.name, comparison.value
    accepts = value_test(comparison.operator, literal)
    if comparison.meta:
        read = META_PROPERTIES[name]
        return lambda one, store: accepts(read(store.workspace.document.text[one.start : one.end]))
    if comparison.operator == "==" and isinstance(literal, str):
        return lambda one, _: one.features.get(name) == literal
    return lambda one, _: accepts(one.features.get(name))


def value_test(sign: str, literal: Value) -> Callable[[Any], bool]:
    """As in GATE, the literal decides how a feature's value is read. A missing feature is None."""
    if sign in REGEX_OPERATORS:
        return _regex_test(sign, str(literal))
    if sign in _ORDER:
        compare, read = _ORDER[sign], _reader(literal, strict=False)
        bound = read(literal)
        return lambda value: (own := read(value)) is not None and compare(own, bound)
    if isinstance(literal, str):
        return (lambda value: value == literal) if sign == "==" else (lambda value: value != literal)
    read, wanted = _reader(literal, strict=True), sign == "=="
    return lambda value: (read(value) == literal) == wanted


def _reader(literal: Value, strict: bool) -> Callable[[Any], Any]:
    """Gives a value in the literal's type, or None. If `strict`, only strings are converted."""
    kind = type(literal)
    parsers: dict[type, Callable[[str], Any]] = {
        bool: lambda text: text.lower() == "true",
        int: parse_integer,
        float: parse_decimal,
        str: utf16_units,
    }
    parse = parsers[kind]

    def read(value: Any) -> Any:
        if isinstance(value, str):
            return parse(value)
        if type(value) is kind:
            return value
        return parse(text_of(value)) if not strict and kind is not str and isinstance(value, int | float) else None

    return read


def _regex_test(sign: str, source: str) -> Callable[[Any], bool]:
    pattern = java_regex(source)
    find, wanted = pattern.fullmatch if len(sign) == 3 else pattern.search, not sign.startswith("!")

    def test(text: str) -> bool:
        return (find(text, timeout=MAX_SECONDS) is not None) == wanted

    remembered = lru_cache(maxsize=4096)(test)

    def accepts(value: Any) -> bool:
        if isinstance(value, str):
            return remembered(value) if len(value) < 50 else test(value)
        return value is None and remembered("")

    return accepts
