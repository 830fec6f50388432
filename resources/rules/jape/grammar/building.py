"""Builds actions, rules and phases. Each public method takes the parts of the like-named rule of jape.lark."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from lark import Token

from scopegate.resources.rules.jape.errors import Place, did_you_mean
from scopegate.resources.rules.jape.grammar.model import (
    CONTROLS,
    Action,
    Assignment,
    Brace,
    CopyFeature,
    FunctionCall,
    Grammar,
    Group,
    JavaBlock,
    Phase,
    Rule,
    SetFeature,
)
from scopegate.resources.rules.jape.grammar.patterns import Definitions, PatternBuilder
from scopegate.resources.rules.jape.values import META_PROPERTIES

MAX_GRAMMAR_ELEMENTS = 500_000

_OPTIONS = ("control", "debug", "matchGroup", "negationGrouping")
_COMMENTS = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


class _Inputs(NamedTuple):
    types: list[str]


class _Options(NamedTuple):
    pairs: list[tuple[Token, Token]]


class PhaseBuilder(PatternBuilder):
    """Adds the phases of one file to the grammar. Those that it only names are left in `listed`."""

    def __init__(self, source: str, path: Path, definitions: Definitions, grammar: Grammar) -> None:
        super().__init__(source, path, definitions, grammar)
        self.listed: list[tuple[str, Place]] = []

    def java(self, parts: list[Any]) -> JavaBlock:
        return JavaBlock(self._source[parts[0].start_pos : parts[-1].end_pos], self._place(parts[0]))

    macro_block = java

    def block(self, parts: list[Action]) -> Action:
        return parts[0]

    macro_action = block

    def labelled_java(self, parts: list[Any]) -> JavaBlock:
        label, block = parts
        return JavaBlock(block.source, block.place, str(label))

    def function(self, parts: list[Token]) -> FunctionCall:
        return FunctionCall(str(parts[0]), self._place(parts[0]))

    def set_feature(self, parts: list[Any]) -> SetFeature:
        return SetFeature(str(parts[0]), parts[1])

    def copy_feature(self, parts: list[Token]) -> CopyFeature:
        name, label, type, source = map(str, parts)
        return CopyFeature(name, label, type, source, False, self._place(parts[1]))

    def copy_meta(self, parts: list[Token]) -> CopyFeature:
        name, label, type, source = parts
        if type and source not in META_PROPERTIES:  # GATE reads this as a feature, and published grammars rely on it
            return self.copy_feature(parts)
        return CopyFeature(
            str(name), str(label), type and str(type), self._meta_property(source), True, self._place(label)
        )

    def copy_all(self, parts: list[Token]) -> CopyFeature:
        label, type = parts
        return CopyFeature(None, str(label), type and str(type), None, False, self._place(label))

    def assignment(self, parts: list[Any]) -> Assignment:
        label, type, _, *features = parts
        if not type:
            self._fault(type, "an annotation type needs a name")
        return Assignment(str(label), str(type), tuple(features), self._place(label))

    def action_macro(self, parts: list[Token]) -> Action | None:
        macro = self._definitions.macros.get(name := parts[0])
        if isinstance(macro, Brace | Group):
            self._fault(name, f"the macro '{name}' is a pattern, not an action", "Use it before the -->")
            return None
        if macro is None:
            self._undefined("macro", name, self._definitions.macros)
        return macro

    def actions(self, parts: list[Action | None]) -> list[Action]:
        return [action for action in parts if action]

    def macro(self, parts: list[Any]) -> None:
        self._definitions.macros[str(parts[0])] = parts[1]

    def template(self, parts: list[Any]) -> None:
        self._definitions.templates[str(parts[0])] = parts[1]

    def rule(self, parts: list[Any]) -> Rule:
        name, priority, alternatives, actions = parts
        pattern = Group(alternatives)
        before = self._definitions.elements
        self._definitions.elements += pattern.size
        if before <= MAX_GRAMMAR_ELEMENTS < self._definitions.elements:
            limit = f"the limit of {MAX_GRAMMAR_ELEMENTS:,} elements"
            self._fault(name, f"with its ranges and macros written out, the grammar passes {limit} here", "Split it up")
        if self._pattern_is_whole:
            self._check_labels(name, pattern, actions)
        self._pattern_is_whole = True
        return Rule(str(name), self._integer(priority) if priority else 0, pattern, actions, self._place(name))

    def _check_labels(self, rule: str, pattern: Group, actions: list[Action]) -> None:
        for action in actions:
            features = action.features if isinstance(action, Assignment) else ()
            for user in (action, *features):
                if isinstance(user, SetFeature | FunctionCall) or user.label is None or user.label in pattern.labels:
                    continue
                known = ", ".join(sorted(pattern.labels))
                hint = f"It has: {known}" if known else f"Label a part of it, as in ({{Token}}):{user.label}"
                self._fault(user.place, f"the pattern of the rule {rule} has no label '{user.label}'", hint)

    def imports(self, parts: list[JavaBlock]) -> None:
        known = self._definitions.imports
        if all(block.source != parts[0].source for block in known):
            self._definitions.imports = (*known, parts[0])

    def controller(self, parts: list[Any]) -> None:
        keyword, block = parts
        if _COMMENTS.sub("", block.source[1:-1]).strip():
            hint = "Each document is processed by itself, so no code runs before or after the corpus"
            self._fault(keyword, f"'{keyword}' blocks are not supported", hint)

    def input(self, parts: list[Token]) -> _Inputs:
        return _Inputs([str(type) for type in parts])

    def option(self, parts: list[Token]) -> tuple[Token, ...]:
        return tuple(parts)

    def options(self, parts: list[tuple[Token, Token]]) -> _Options:
        return _Options(parts)

    def _with_option(self, phase: Phase, name: Token, value: Token) -> Phase:
        match name.lower():
            case "control" if value.lower() in CONTROLS:
                return replace(phase, control=value.lower())
            case "control":
                hint = did_you_mean(value, CONTROLS) or f"There are {', '.join(CONTROLS)}"
                self._warn(value, f"unknown control style '{value}', so brill is used", hint)
                return replace(phase, control="brill")
            case "matchgroup":
                return replace(phase, match_group=value.lower() in ("true", "yes", "y"))
            case "negationgrouping":
                return replace(phase, negation_grouping=value.lower() not in ("false", "no", "n"))
            case "debug":
                return phase
        self._warn(name, f"unknown option '{name}' is ignored", did_you_mean(name, _OPTIONS))
        return phase

    def phase(self, parts: list[Any]) -> None:
        name, *members = parts
        phase = Phase(str(name), self._place(name), imports=self._definitions.imports)
        for member in members:
            if isinstance(member, Rule):
                phase.rules.append(member)
            elif isinstance(member, _Inputs):
                phase.inputs = list(dict.fromkeys([*phase.inputs, *member.types]))
            elif isinstance(member, _Options):
                for option, value in member.pairs:
                    phase = self._with_option(phase, option, value)
        if not phase.rules and not self._definitions.incomplete:
            self._fault(name, f"the phase {name} has no rules", "Add one, or move its macros to a phase that has some")
        self._grammar.phases.append(phase)

    def phase_list(self, parts: list[Token]) -> None:
        self.listed = [(str(name), self._place(name)) for name in parts]
