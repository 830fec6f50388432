"""A grammar compiled and ready to run: each phase's matcher beside its rules' actions."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from functools import cache

from scopegate.pipeline import Document
from scopegate.pipeline.tracing import count_firing, explain, explaining, timed
from scopegate.resources.rules.jape.errors import GrammarError, LimitError, Place, RuleError
from scopegate.resources.rules.jape.firing import RuleActions, Target
from scopegate.resources.rules.jape.functions import Function, FunctionError
from scopegate.resources.rules.jape.grammar.model import Assignment, Comparison, CopyFeature, Grammar, Phase, Rule
from scopegate.resources.rules.jape.java import Imports, JavaError, JavaRun
from scopegate.resources.rules.jape.limits import Limits
from scopegate.resources.rules.jape.matching import Match, Matcher, MatchLimitError, Traits
from scopegate.resources.rules.jape.store import Workspace
from scopegate.resources.rules.jape.tokens import GATE_FEATURES, gate_features

log = logging.getLogger(__name__)


class Program:
    def __init__(self, grammar: Grammar, functions: Mapping[str, Function] | None = None, plus: bool = False) -> None:
        """Raises `GrammarError`, with the faults of the grammar and of its Java together."""
        self.grammar = grammar
        self.actions: dict[Rule, RuleActions] = {}
        faults, imports_of = list(grammar.faults), cache(Imports)
        for phase in grammar.phases:
            imports = imports_of(phase.imports)
            faults += imports.faults
            for rule in phase.rules:
                self.actions[rule] = RuleActions(rule, phase, imports, functions)
                faults += self.actions[rule].faults
        if faults:
            files = {path: number for number, path in reversed(list(enumerate(grammar.files)))}
            raise GrammarError(sorted(faults, key=lambda one: (files.get(one.place.path, 0), *one.place[1:])))
        self._java = [actions.java for actions in self.actions.values() if actions.java]
        traits = Traits(plus)
        self._matchers = [Matcher(phase, traits) for phase in grammar.phases]
        self._token_features = GATE_FEATURES if functions else GATE_FEATURES & self._feature_names()

    def _feature_names(self) -> set[str | None]:
        names: set[str | None] = {string for java in self._java for string in java.strings}
        for rule in self.actions:
            tests = (one for outer in rule.pattern.constraints() for one in outer.with_nested() if one.type == "Token")
            names.update(one.test.name for one in tests if isinstance(one.test, Comparison))
            for action in rule.actions:
                features = action.features if isinstance(action, Assignment) else ()
                names.update(one.source for one in features if isinstance(one, CopyFeature) and one.type == "Token")
        return names

    @property
    def types_made(self) -> list[str]:
        """As far as the grammar's text shows them."""
        types = {action.type for rule in self.actions for action in rule.actions if isinstance(action, Assignment)}
        return sorted(types.union(*(java.types_made for java in self._java)))

    def run(
        self,
        document: Document,
        input_set: str = "",
        output_set: str = "",
        limits: Limits | None = None,
        features: Mapping[str, object] | None = None,
        name: str = "",
    ) -> None:
        workspace = Workspace(document, limits)
        name = name or (self.grammar.files[0].stem if self.grammar.files else "")
        java = JavaRun(workspace, input_set, output_set, name)
        java.context.features.update(features or {})
        target = Target(workspace.store(input_set), workspace.store(output_set), java)
        try:
            with (
                gate_features(target.input.annotations, document.text, self._token_features),
                java.active(),
            ):
                for matcher in self._matchers:
                    with timed(matcher.phase.name):
                        self._run_phase(matcher, target)
        except LimitError as error:
            rule = target.last_java_rule or self.grammar.phases[0].rules[0]
            message = f"the features left by the rule {rule.name} or an earlier one cannot be stored: {error}"
            raise RuleError(message, *rule.place[:2]) from None

    def _run_phase(self, matcher: Matcher, target: Target) -> None:
        workspace, context, explained = target.input.workspace, target.java.context, explaining()
        context.phase_ended = False
        try:
            for match in matcher.matches(target.input):
                before = len(workspace.added)
                self._fire(match, matcher.phase, target)
                if explained:
                    _explain(match, workspace, before)
                if context.phase_ended:
                    break
        except MatchLimitError as error:
            raise _failure(error.rule, matcher.phase, workspace.document, error.offset, str(error)) from None

    def _fire(self, match: Match, phase: Phase, target: Target) -> None:
        actions = self.actions[match.rule]
        count_firing(actions.name)
        try:
            actions.fire(match, target)
        except (JavaError, LimitError, FunctionError) as error:
            document, place = target.input.workspace.document, getattr(error, "place", None)
            failure = _failure(match.rule, phase, document, match.start, str(error)[:500], place)
            if not isinstance(error, JavaError.classes["NonFatalJapeException"]):
                raise failure from None
            if match.rule not in target.warned_of:
                target.warned_of.add(match.rule)
                log.warning("%s. Such matches are passed over", failure)


def _explain(match: Match, workspace: Workspace, first: int) -> None:
    rule = match.rule
    bound = {label: (one[0].start, max(each.end for each in one)) for label, one in match.bindings.items()}
    for annotation in workspace.added[first:]:
        explain(annotation, rule=rule.name, place=f"{rule.place.path.name}:{rule.place.line}", bound=bound)


def _failure(rule: Rule, phase: Phase, document: Document, at: int, what: str, place: Place | None = None) -> RuleError:
    words = " ".join(document.text[at : at + 30].split())
    path, line, _ = place or rule.place
    return RuleError(
        f'the rule {rule.name} of the phase {phase.name} failed at offset {at} ("{words}"): {what}', path, line
    )
