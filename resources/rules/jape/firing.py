"""The right side of a rule: assignments, Java blocks and Python functions, from left to right."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from scopegate.pipeline import Annotation
from scopegate.resources.rules.jape.errors import Fault, did_you_mean
from scopegate.resources.rules.jape.functions import Function, call_function
from scopegate.resources.rules.jape.grammar.model import (
    Assignment,
    CopyFeature,
    JavaBlock,
    Phase,
    Rule,
    SetFeature,
)
from scopegate.resources.rules.jape.java import Imports, JavaActions, JavaRun
from scopegate.resources.rules.jape.matching import Match
from scopegate.resources.rules.jape.store import Store
from scopegate.resources.rules.jape.values import META_PROPERTIES, Integer, Long

_end_of = attrgetter("end")


@dataclass
class Target:
    """What the actions of a grammar work on, for one document."""

    input: Store
    output: Store
    java: JavaRun
    last_java_rule: Rule | None = None
    warned_of: set[Rule] = field(default_factory=set)


class RuleActions:
    def __init__(self, rule: Rule, phase: Phase, imports: Imports, functions: Mapping[str, Function] | None) -> None:
        self.name = f"{phase.name}/{rule.name} ({rule.place.path.name}:{rule.place.line})"
        self.faults: list[Fault] = []
        self.java: JavaActions | None = None
        self._steps: list[Callable[[Match, Target, list[Any]], bool | None]] = []
        for action in rule.actions:
            if isinstance(action, Assignment):
                self._add_assignment(action)
            elif isinstance(action, JavaBlock):
                if not action.source[1:-1].strip():
                    continue
                self.java = self.java or JavaActions(rule.name, phase.name, rule.pattern.labels, imports)
                self._add_java(action.label, self.java.compile(action))
            elif functions and action.name in functions:
                self._add_function(functions[action.name])
            else:
                hint = "Name the Python file that defines it in the setting functions"
                self.faults.append(
                    Fault(
                        action.place,
                        f"unknown function '{action.name}'",
                        did_you_mean(action.name, functions or ()) or hint,
                    )
                )
        self.faults += self.java.faults if self.java else []

    def _add_assignment(self, assignment: Assignment) -> None:
        self._steps.append(lambda match, target, _: _assign(assignment, match.bindings, target.output))

    def _add_java(self, label: str | None, run: Callable[[list[Any]], bool]) -> None:
        self._steps.append(lambda match, _, frame: (label is None or label in match.bindings) and run(frame))

    def _add_function(self, function: Function) -> None:
        self._steps.append(lambda match, target, _: call_function(function, match, target.input, target.output))

    def fire(self, match: Match, target: Target) -> None:
        frame = []
        if self.java:
            frame, target.last_java_rule = self.java.frame(target.java, match.bindings), match.rule
        for step in self._steps:
            if step(match, target, frame):
                break


def _assign(assignment: Assignment, bindings: Mapping[str, list[Annotation]], output: Store) -> None:
    if bound := bindings.get(assignment.label):
        features: dict[str, Any] = {}
        for feature in assignment.features:
            if isinstance(feature, SetFeature):
                features[feature.name] = Long(feature.value) if type(feature.value) is int else feature.value
            elif feature.label in bindings:
                features.update(_copied(feature, bindings[feature.label], output.workspace.document.text))
        output.add(assignment.type, bound[0].start, max(map(_end_of, bound)), features)


def _copied(copy: CopyFeature, bound: list[Annotation], text: str) -> dict[str, Any]:
    """From the first annotation that has what is asked for."""
    sources = [one for one in bound if copy.type in (None, one.type)]
    if copy.name is None or copy.source is None:
        return next((one.features for one in sources if one.features), {})
    if not copy.meta:
        return next(({copy.name: value} for one in sources if (value := one.features.get(copy.source)) is not None), {})
    if not sources:
        return {}
    end = sources[0].end if copy.type else max(one.end for one in sources)
    value = META_PROPERTIES[copy.source](text[sources[0].start : end])
    return {copy.name: Integer(value) if isinstance(value, int) else value}
