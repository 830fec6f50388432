"""The state of compiling one rule's Java, and the table of what compiles each kind of node."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from tree_sitter import Node

from scopegate.resources.rules.jape.errors import Fault
from scopegate.resources.rules.jape.java.classes import BOOLEAN, UNKNOWN, Type
from scopegate.resources.rules.jape.java.compiling.literals import is_literal, literal
from scopegate.resources.rules.jape.java.compiling.names import Imports, Scopes
from scopegate.resources.rules.jape.java.compiling.source import CompileError, Source, text
from scopegate.resources.rules.jape.java.conversions import Convert, conversion, cost

MAX_DEPTH = 120

Frame = list[Any]
"""The values of a rule's variables. The first is the budget."""
Evaluate = Callable[[Frame], Any]


class Jump(NamedTuple):
    """How a statement ended, if not by reaching its end."""

    kind: str  # break, continue, return or yield
    label: str | None = None
    value: Any = None


Execute = Callable[[Frame], Jump | None]


class Expression(NamedTuple):
    evaluate: Evaluate
    type: Type
    faulty: bool = False  # a fault in it has been reported, so none that follows from it is
    texts: tuple[str, ...] = ()  # the strings that it may give or hold, as far as the source spells them out

    def through(self, convert: Convert | None, type: Type) -> Expression:
        evaluate = self.evaluate
        return self._replace(
            evaluate=evaluate if convert is None else lambda frame: convert(evaluate(frame)), type=type
        )


FAULTY = Expression(lambda _: None, UNKNOWN, faulty=True)

EXPRESSIONS: dict[str, Callable[[Compiler, Node], Expression]] = {}
STATEMENTS: dict[str, Callable[[Compiler, Node], Execute]] = {}
_Handler = TypeVar("_Handler")


def compiles(table: dict[str, _Handler], *node_types: str) -> Callable[[_Handler], _Handler]:
    def enter(handler: _Handler) -> _Handler:
        table.update(dict.fromkeys(node_types, handler))
        return handler

    return enter


@dataclass
class Surroundings:
    """What encloses the code being compiled, within one method or lambda."""

    result: Type = UNKNOWN
    targets: list[str] = field(default_factory=list)  # "break", "continue", "yield", and labels
    caught: list[Type] = field(default_factory=list)


class Compiler:
    source: Source

    def __init__(self, imports: Imports) -> None:
        self.imports = imports
        self.scopes = Scopes()
        self.surroundings = Surroundings()
        self.faults: list[Fault] = []
        self.strings: set[str] = set()
        self.types_made: set[str] = set()
        self.local_classes: dict[str, int] = {}  # the slot of what makes each one's objects
        self.members: dict[str, Type] = {}  # of all those classes
        self.texts: dict[int, tuple[str, ...]] = {}  # by slot, as in `Expression`
        self._depth = 0

    def report(self, error: CompileError) -> None:
        self.faults.append(Fault(self.source.place(error.node), error.message, error.hint))

    def _handler(self, table: dict[str, _Handler], node: Node) -> _Handler:
        if self._depth > MAX_DEPTH:
            raise CompileError(node, f"this Java is nested over {MAX_DEPTH} deep, the limit")
        if node.type not in table:
            words = " ".join(text(node).split())[:30]
            raise CompileError(node, f"Java's {node.type.replace('_', ' ')} is not supported: {words}")
        return table[node.type]

    def expression(self, node: Node) -> Expression:
        self._depth += 1
        try:
            if not is_literal(node):
                return self._handler(EXPRESSIONS, node)(self, node)
            value, type = literal(node)
            if isinstance(value, str):
                self.strings.add(value)
            return Expression(lambda _: value, type, texts=(value,) if isinstance(value, str) else ())
        except CompileError as error:
            self.report(error)
            return FAULTY
        finally:
            self._depth -= 1

    def statement(self, node: Node) -> Execute:
        self._depth += 1
        try:
            return self._handler(STATEMENTS, node)(self, node)
        except CompileError as error:
            self.report(error)
            return lambda _: None
        finally:
            self._depth -= 1

    def converted(self, node: Node, value: Expression, target: Type) -> Evaluate:
        if cost(value.type, target) is None:
            self.report(CompileError(node, f"{value.type} cannot be used as {target}"))
            return value.evaluate
        return value.through(conversion(value.type, target), target).evaluate

    def typed(self, node: Node, target: Type) -> Evaluate:
        return self.converted(node, self.expression(node), target)

    def condition(self, node: Node) -> Evaluate:
        return self.typed(node, BOOLEAN)

    def declared_type(self, node: Node) -> tuple[Type, bool]:
        """The type, and whether it is a stand-in for one that is not supported."""
        try:
            return self.imports.type(node, self.local_classes), False
        except CompileError as error:
            self.report(error)
            return UNKNOWN, True

    @contextmanager
    def jumping(self, *targets: str) -> Iterator[None]:
        before = self.surroundings.targets
        self.surroundings.targets = [*before, *targets]
        try:
            yield
        finally:
            self.surroundings.targets = before
