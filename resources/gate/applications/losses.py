"""Which rules can no longer fire once some steps are left out.

The steps are followed in order. What only a skipped step makes is lost, and so is what only a rule that needs it makes.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import ConfigError
from scopegate.pipeline.document import MARKUP_SET
from scopegate.resources.gate.applications.classes import step_classes
from scopegate.resources.gate.applications.equivalents import Equivalent, equivalents
from scopegate.resources.gate.applications.parameters import LackingError, Parameters
from scopegate.resources.gate.applications.scripts import script_of, types_added
from scopegate.resources.gazetteers.gate.lists import read_lists
from scopegate.resources.rules.jape.grammar import read_grammar
from scopegate.resources.rules.jape.grammar.model import (
    Assignment,
    Brace,
    Comparison,
    Constraint,
    Context,
    Group,
    JavaBlock,
    Rule,
    SetFeature,
)

_PUT = re.compile(r'\bput\(\s*"([^"]+)"\s*,\s*(?:"([^"]*)"\s*\))?')


class _Type(NamedTuple):
    set: str
    type: str

    def __str__(self) -> str:
        return f"{self.type} in the set {self.set}" if self.set else self.type


class _Feature(NamedTuple):
    """On any type. With no value, it may have any."""

    name: str
    value: str | None = None
    is_feature: bool = True  # or it would equal a _Type of the same two strings

    def __str__(self) -> str:
        return f"{self.name}={self.value}"


_Fact = _Type | _Feature


class DeadRule(NamedTuple):
    name: str
    place: str
    need: str

    def __str__(self) -> str:
        return f"{self.name} ({self.place}) needs {self.need}"


def dead_rules(steps: Sequence[Parameters], skipped: Collection[int]) -> list[list[DeadRule]]:
    """For each step, the rules that its absence stops. Steps are given by their positions."""
    flow = _Flow(len(steps))
    first = min(skipped, default=len(steps))
    grammars = (at for at, step in enumerate(steps) if step.known.base.endswith(".Transducer") and at not in skipped)
    last = max(grammars, default=-1)
    for position, step in enumerate(steps[: last + 1] if first < last else ()):
        flow.follow(step, position if position in skipped else None)
    return flow.dead


class _Flow:
    """A culprit is the position of a skipped step."""

    def __init__(self, steps: int) -> None:
        self.dead: list[list[DeadRule]] = [[] for _ in range(steps)]
        self._made: set[_Fact] = set()
        self._lost: dict[_Fact, int] = {}
        self._unknown: int | None = None  # the latest culprit that may have made any type
        self._suspect: int | None = None

    def follow(self, step: Parameters, culprit: int | None) -> None:
        output = step.output_set or ""
        types = [*step.known.makes, *filter(None, [step.name("annotationName", "outputAnnotationType")])]
        if (script := script_of(step)) is not None:
            types += types_added(script)
        elif step.step.type not in step_classes():
            self._unknown = culprit  # None where a user's function stands in, which may then make any type too
        self._note([*(_Type(output, type) for type in types), *map(_Feature, step.known.features)], culprit)
        self._suspect = None if step.known.plugin else self._unknown  # a plugin's own grammar awaits no unknown step
        with suppress(ConfigError, LackingError):  # a skipped step may lack its files; another's faults are told later
            for equivalent in equivalents(step):
                self._follow_resource(equivalent, step.input_set or "", output, culprit)

    def _follow_resource(self, equivalent: Equivalent, input: str, output: str, culprit: int | None) -> None:
        settings = equivalent.settings
        listed = settings.get("list") or settings.get("annotation-type")
        names = list(map(str, listed)) if isinstance(listed, list) else []
        if equivalent.type == "jape":
            encoding = settings.get("encoding")
            for phase in read_grammar(Path(str(settings["grammar"])), str(encoding) if encoding else None).phases:
                for rule in phase.rules:
                    self._follow_rule(rule, input, output, culprit)
        elif equivalent.type == "annotation-set-transfer":
            self._follow_transfer(names, input, output, culprit)
        elif "list" in settings:
            for one in read_lists(Path(names[0])):
                features = (_Feature(*feature) for feature in one.features.items())
                self._note([_Type(output, one.annotation_type or "Lookup"), *features], culprit)

    def _follow_transfer(self, listed: list[str], input: str, output: str, culprit: int | None) -> None:
        known = (fact.type for fact in (*self._made, *self._lost) if isinstance(fact, _Type) and fact.set == input)
        for old, _, new in (type.partition("=") for type in listed or list(known)):
            source, target = _Type(input, old), _Type(output, new or old)
            if source in self._made or input == MARKUP_SET:
                self._note([target], culprit)
            elif (cause := self._lost.get(source, culprit)) is not None:
                self._note([target], cause)

    def _follow_rule(self, rule: Rule, input: str, output: str, culprit: int | None) -> None:
        if culprit is None and (lacking := self._lacked_by(rule.pattern, input, {})):
            need, culprit = lacking
            dead = DeadRule(rule.name, f"{rule.place.path.name}:{rule.place.line}", str(need))
            if dead not in self.dead[culprit]:
                self.dead[culprit].append(dead)
        # Features are copied and computed in too many ways for a rule's to count as lost.
        self._note((one for one in _made_by(rule, output) if culprit is None or isinstance(one, _Type)), culprit)

    def _note(self, facts: Iterable[_Fact], culprit: int | None) -> None:
        for fact in facts:
            if culprit is None:
                self._made.add(fact)
            else:
                self._lost.setdefault(fact, culprit)

    def _lacked_by(
        self, part: Brace | Group, input: str, seen: dict[int, tuple[_Fact, int] | None]
    ) -> tuple[_Fact, int] | None:
        """Something lost that every match needs, and its culprit."""
        if id(part) not in seen:  # macros let a short rule use one part very often
            if isinstance(part, Brace):
                seen[id(part)] = next(self._lacking(part.constraints, input), None)
            else:
                lacks = [
                    next(filter(None, (self._lacked_by(one, input, seen) for one in sequence)), None)
                    for sequence in part.alternatives
                ]
                seen[id(part)] = lacks[0] if part.least and lacks and all(lacks) else None
        return seen[id(part)]

    def _lacking(self, constraints: Iterable[Constraint], input: str) -> Iterator[tuple[_Fact, int]]:
        for type, test in ((_Type(input, one.type), one.test) for one in constraints if not one.negated):
            if type not in self._made and (culprit := self._lost.get(type, self._suspect)) is not None:
                yield type, culprit
            elif isinstance(test, Context) and not test.operator.startswith("not"):
                yield from self._lacking(test.constraints, input)
            elif isinstance(test, Comparison) and test.operator == "==" and test.value and not test.meta:
                facts = (_Feature(test.name, str(test.value)), _Feature(test.name))
                if self._made.isdisjoint(facts):
                    yield from ((facts[0], self._lost[fact]) for fact in facts if fact in self._lost)


def _made_by(rule: Rule, output: str) -> Iterator[_Fact]:
    """A feature that is copied under its own name gains no new value."""
    for action in rule.actions:
        if isinstance(action, Assignment):
            yield _Type(output, action.type)
            for feature in action.features:
                if isinstance(feature, SetFeature):
                    yield _Feature(feature.name, str(feature.value))
                elif feature.name and feature.name != feature.source:
                    yield _Feature(feature.name)
        elif isinstance(action, JavaBlock):
            yield from (_Type(output, type) for type in types_added(action.source))
            for name, value in _PUT.findall(action.source):
                if value or f'get("{name}")' not in action.source:
                    yield _Feature(name, value or None)
