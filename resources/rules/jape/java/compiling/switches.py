"""`switch`, as a statement and as an expression, with colons or arrows."""

from __future__ import annotations

from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.java.classes import UNKNOWN
from scopegate.resources.rules.jape.java.compiling.compiler import (
    EXPRESSIONS,
    STATEMENTS,
    Compiler,
    Evaluate,
    Execute,
    Expression,
    Frame,
    Jump,
    compiles,
)
from scopegate.resources.rules.jape.java.compiling.source import field, parts
from scopegate.resources.rules.jape.java.compiling.statements import sequence
from scopegate.resources.rules.jape.java.operators import same
from scopegate.resources.rules.jape.java.runtime import thrown


def _switch(compiler: Compiler, node: Node, gives_value: bool) -> Execute:
    subject = compiler.expression(field(node, "condition")).evaluate
    cases: list[tuple[Evaluate, int]] = []
    bodies: list[Execute] = []
    default = None
    with compiler.scopes.inner(), compiler.jumping("yield" if gives_value else "break"):
        for group in parts(field(node, "body")):
            for label in (one for one in parts(group) if one.type == "switch_label"):
                cases += [(compiler.expression(value).evaluate, len(bodies)) for value in parts(label)]
                default = default if parts(label) else len(bodies)
            statements = [one for one in parts(group) if one.type != "switch_label"]
            arrow = group.type == "switch_rule"
            bodies.append(
                _after_arrow(compiler, statements[0], gives_value) if arrow else sequence(compiler, statements)
            )

    def execute(frame: Frame) -> Jump | None:
        if (value := subject(frame)) is None:
            raise thrown("NullPointerException", "switch was given null")
        first = next((at for case, at in cases if same(value, case(frame))), default)
        for body in () if first is None else bodies[first:]:
            if jump := body(frame):
                return None if jump == Jump("break") else jump
        return None

    return execute


def _after_arrow(compiler: Compiler, node: Node, gives_value: bool) -> Execute:
    if gives_value and node.type == "expression_statement":
        value = compiler.expression(parts(node)[0]).evaluate
        return lambda frame: Jump("yield", None, value(frame))
    body = compiler.statement(node)
    return lambda frame: body(frame) or Jump("break")


@compiles(STATEMENTS, "switch_expression")
def _statement(compiler: Compiler, node: Node) -> Execute:
    return _switch(compiler, node, gives_value=False)


@compiles(EXPRESSIONS, "switch_expression")
def _expression(compiler: Compiler, node: Node) -> Expression:
    execute = _switch(compiler, node, gives_value=True)

    def evaluate(frame: Frame) -> Any:
        jump = execute(frame)
        return jump.value if jump else None

    return Expression(evaluate, UNKNOWN)
