"""What is legal in a phase, and yet surely not what its author meant."""

from __future__ import annotations

from collections.abc import Iterator

from scopegate.resources.rules.jape.errors import Fault, did_you_mean
from scopegate.resources.rules.jape.grammar.model import Assignment, CopyFeature, Phase, Rule


def phase_warnings(phase: Phase) -> Iterator[Fault]:
    for rule in phase.rules:
        yield from _unlisted_types(phase, rule)
        yield from _copies_of_nothing(rule)
        if rule.pattern.may_be_empty:
            effect = "which ends the phase at once" if phase.control == "once" else "and such a match is passed over"
            message = f"the rule {rule.name} can match nothing, {effect}"
            yield Fault(rule.place, message, "Use + in place of *, or add a part that is not optional")


def _unlisted_types(phase: Phase, rule: Rule) -> Iterator[Fault]:
    seen = set(phase.inputs)
    for constraint in rule.pattern.constraints() if phase.inputs else ():
        if constraint.type not in seen:
            seen.add(constraint.type)
            effect = "its negation always holds" if constraint.negated else "it never matches"
            message = f"the rule {rule.name} uses {constraint.type}, which 'Input:' omits, so {effect}"
            hint = did_you_mean(constraint.type, phase.inputs) or f"Add it to the Input line of the phase {phase.name}"
            yield Fault(constraint.place, message, hint)


def _copies_of_nothing(rule: Rule) -> Iterator[Fault]:
    features = [one for action in rule.actions if isinstance(action, Assignment) for one in action.features]
    copies = [one for one in features if isinstance(one, CopyFeature) and one.type]
    constraints = list(rule.pattern.constraints()) if copies else []
    if any(one.negated for one in constraints):  # a brace of negations binds any type
        return
    bound = {one.type for one in constraints}
    for copy in copies:
        if copy.type not in bound:
            message = f"the rule {rule.name} copies from {copy.type}, which its pattern never binds"
            yield Fault(copy.place, message, did_you_mean(str(copy.type), bound))
