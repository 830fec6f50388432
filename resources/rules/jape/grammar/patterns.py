"""Builds values and the left sides of rules. Each public method takes the parts of the like-named rule of jape.lark."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lark import Token
from lark.visitors import Transformer_NonRecursive

from scopegate.resources.rules.jape.errors import Fault, Place, did_you_mean
from scopegate.resources.rules.jape.grammar.model import (
    CONTEXT_OPERATORS,
    REGEX_OPERATORS,
    Action,
    Brace,
    Comparison,
    Constraint,
    Context,
    Grammar,
    Group,
    JavaBlock,
    Value,
)
from scopegate.resources.rules.jape.regexes import RegexError, java_regex
from scopegate.resources.rules.jape.values import META_PROPERTIES, text_of

MAX_DEPTH = 100
MAX_CONTEXT_DEPTH = 10
MAX_RULE_ELEMENTS = 50_000
MAX_TEMPLATE_CHARACTERS = 100_000

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f", '"': '"', "'": "'", "\\": "\\"}
_PARAMETER = re.compile(r"\$\{([^{}]*)\}")
_KLEENE = {"*": (0, None), "+": (1, None), "?": (0, 1)}


@dataclass
class Definitions:
    """What carries on from one file to the next."""

    macros: dict[str, Brace | Group | Action] = field(default_factory=dict)
    templates: dict[str, Value] = field(default_factory=dict)
    imports: tuple[JavaBlock, ...] = ()
    elements: int = 0
    incomplete: bool = False  # a file could not be read, so an unknown name may be no fault of its own


class PatternBuilder(Transformer_NonRecursive[Token, Any]):
    def __init__(self, source: str, path: Path, definitions: Definitions, grammar: Grammar) -> None:
        super().__init__(visit_tokens=False)
        self._source, self._path, self._definitions, self._grammar = source, path, definitions, grammar
        self._pattern_is_whole = True

    def _place(self, token: Token) -> Place:
        return Place(self._path, token.line or 1, token.column or 1)

    def _fault(self, at: Token | Place, message: str, hint: str = "") -> None:
        self._grammar.faults.append(Fault(at if isinstance(at, Place) else self._place(at), message, hint))

    def _warn(self, at: Token | Place, message: str, hint: str = "") -> None:
        self._grammar.warnings.append(Fault(at if isinstance(at, Place) else self._place(at), message, hint))

    def _undefined(self, kind: str, name: Token, known: dict[str, Any]) -> None:
        if not self._definitions.incomplete:
            hint = did_you_mean(name, known) or f"A {kind} must be defined before it is used"
            self._fault(name, f"unknown {kind} '{name}'", hint)

    def _left_out(self) -> Brace:
        """Stands for a faulty part of a pattern, so that the rest can be checked."""
        self._pattern_is_whole = False
        return Brace(())

    def _string(self, token: Token) -> str:
        def unescape(found: re.Match[str]) -> str:
            if len(found[1]) > 1:
                return chr(int(found[1][1:], 16))
            if found[1] not in _ESCAPED:
                before = token[: found.start() + 1]
                line, column = self._place(token)[1:]
                column = len(before) - before.rfind("\n") if "\n" in before else column + len(before)
                place = Place(self._path, line + before.count("\n"), column)
                self._fault(place, f"a string cannot hold '{found[0]}'", f"Double the backslash: \\{found[0]}")
            return _ESCAPED.get(found[1], found[0])

        if "\\" not in token:
            return token[1:-1]
        return _ESCAPE.sub(unescape, token[1:-1]).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _integer(self, token: Token) -> int:
        if len(token) > 30 or not -(1 << 63) <= int(token) < 1 << 63:
            self._fault(token, "this number is too large", "Put it in quotes if it is a code")
            return 1
        return int(token)

    def _meta_property(self, name: Token) -> str:
        if name not in META_PROPERTIES:
            self._fault(name, f"unknown meta-property '@{name}'", "There are @string, @cleanString and @length")
        return str(name)

    def name(self, parts: list[Token]) -> Token:
        return parts[0].update(value=self._string(parts[0])) if parts[0].type == "STRING" else parts[0]

    def label(self, parts: list[Token]) -> Token:
        return parts[0]

    def value(self, parts: list[Any]) -> Value:
        token: Token | Value = parts[0]
        if not isinstance(token, Token):
            return token
        if token.type == "STRING":
            return self._string(token)
        if token.type == "INTEGER":
            return self._integer(token)
        if token.type == "DECIMAL":
            if math.isinf(number := float(token.rstrip("fFdD"))):
                self._fault(token, "this number is too large", "Put it in quotes if it is a code")
            return number
        return token == "true" if token in ("true", "false") else str(token)

    def argument(self, parts: list[Any]) -> tuple[Any, ...]:
        return tuple(parts)

    def filled(self, parts: list[Any]) -> Value:
        name, *arguments = parts
        if name not in self._definitions.templates:
            self._undefined("template", name, self._definitions.templates)
            return ""
        template = self._definitions.templates[name]
        parameters = _PARAMETER.findall(template) if isinstance(template, str) else []
        for parameter, _ in arguments:
            if parameter not in parameters:
                hint = f"It has: {', '.join(dict.fromkeys(parameters)) or 'none'}"
                self._fault(parameter, f"the template '{name}' has no parameter '{parameter}'", hint)
        if not isinstance(template, str):
            return template
        given = {str(parameter): text_of(value) for parameter, value in arguments}
        if len(template) + sum(len(given.get(one, "")) for one in parameters) > MAX_TEMPLATE_CHARACTERS:
            self._fault(name, f"filled in, this template is over the limit of {MAX_TEMPLATE_CHARACTERS:,} characters")
            return ""
        return _PARAMETER.sub(lambda found: given.get(found[1], found[0]), template)

    def feature_test(self, parts: list[Any], meta: bool = False) -> Comparison:
        name, operator, value = parts
        if operator in REGEX_OPERATORS:
            value = text_of(value)
            try:
                java_regex(value)
            except RegexError as error:
                self._fault(operator, f"bad regular expression: {error}", "For a sign itself, write \\\\ before it")
        return Comparison(self._meta_property(name) if meta else str(name), str(operator), value, meta)

    def meta_test(self, parts: list[Any]) -> Comparison:
        return self.feature_test(parts, meta=True)

    def context(self, parts: list[Any]) -> Context | None:
        name, right = parts
        constraints = right.constraints if isinstance(right, Brace) else (right,)
        operator = next((one for one in CONTEXT_OPERATORS if one.lower() == name.lower()), None)
        if operator is None:
            hint = f"There are {', '.join(CONTEXT_OPERATORS)}. Between two constraints, put a comma"
            self._fault(name, f"unknown operator '{name}'", hint)
        elif len({one.type for one in constraints}) > 1:
            self._fault(name, f"the right side of '{name}' takes one type", f"Write {{A {name} B, A {name} C}}")
        elif max(one.depth for one in constraints) >= MAX_CONTEXT_DEPTH:
            self._fault(name, f"contextual operators are nested over {MAX_CONTEXT_DEPTH} deep, the limit")
        else:
            if any(one.negated for one in constraints):
                self._warn(
                    name, f"a '!' on the right of '{name}' is ignored, as in GATE", "Use notContains or notWithin"
                )
            return Context(operator, constraints)
        return None

    def constraint(self, parts: list[Any]) -> Constraint:
        negation, type, test = parts
        depth = 1 + max(one.depth for one in test.constraints) if isinstance(test, Context) else 1
        return Constraint(str(type), negation is not None, test, self._place(type), depth)

    def brace(self, parts: list[Any]) -> Brace:
        return Brace(tuple(parts[1:]))

    def bare_string(self, parts: list[Token]) -> Brace:
        self._fault(parts[0], "a bare string is not a pattern", f"Write {{Token.string == {parts[0][:40]}}}")
        return Brace(())

    def pattern_macro(self, parts: list[Token]) -> Brace | Group:
        macro = self._definitions.macros.get(name := parts[0])
        if isinstance(macro, Brace | Group):
            return macro
        if macro is None:
            self._undefined("macro", name, self._definitions.macros)
        else:
            self._fault(name, f"the macro '{name}' is an action, not a pattern", "Use it after the -->")
        return self._left_out()

    def sequence(self, parts: list[Brace | Group]) -> list[Brace | Group]:
        return parts

    def choice(self, parts: list[list[Brace | Group]]) -> list[list[Brace | Group]]:
        return parts

    def repeat(self, parts: list[Token]) -> tuple[int, int | None]:
        if parts[0].type == "KLEENE":
            return _KLEENE[parts[0]]
        least, most = self._integer(parts[0]), self._integer(parts[1] or parts[0])
        if not 0 <= least <= most:
            self._fault(parts[0], f"the range [{least},{most}] is impossible", "Write [least,most], from 0 upwards")
            return 1, 1
        return least, most or 1  # as in GATE, [0] means optional

    def group(self, parts: list[Any]) -> Brace | Group:
        bracket, alternatives, repeat, label = parts
        least, most = repeat or (1, 1)
        group = Group(alternatives, least, most, label and str(label))
        if group.depth > MAX_DEPTH:
            self._fault(bracket, f"brackets and macros are nested over {MAX_DEPTH} deep, the limit")
        elif group.size > MAX_RULE_ELEMENTS:
            message = (
                f"with its ranges and macros written out, this is over the limit of {MAX_RULE_ELEMENTS:,} elements"
            )
            self._fault(bracket, message, "Use + or * for a long range, and a gazetteer for many words")
        else:
            return group
        return self._left_out()
