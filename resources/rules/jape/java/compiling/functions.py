"""Lambdas, and the bodies of methods. They may capture only final variables, so each takes a copy of the frame."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.java.classes import UNKNOWN, Type
from scopegate.resources.rules.jape.java.compiling.compiler import (
    EXPRESSIONS,
    Compiler,
    Expression,
    Frame,
    Surroundings,
    compiles,
)
from scopegate.resources.rules.jape.java.compiling.source import CompileError, field, parts, text
from scopegate.resources.rules.jape.java.conversions import boxing, conversion
from scopegate.resources.rules.jape.java.runtime import MAX_CALL_DEPTH, Function, budget, thrown

Body = Callable[[Frame, Sequence[Any]], Any]


def function_body(compiler: Compiler, parameters: list[Node], body: Node, result: Type) -> Body:
    clauses = [one for one in parts(body.parent or body) if one.type == "throws"]
    declared = [compiler.declared_type(one)[0] for clause in clauses for one in parts(clause)]
    outer, compiler.surroundings = compiler.surroundings, Surroundings(result, caught=declared)
    try:
        with compiler.scopes.inner():
            slots = [_parameter(compiler, one) for one in parameters]
            is_block = body.type in ("block", "constructor_body")
            run: Callable[[Frame], Any] = compiler.statement(body) if is_block else _result(compiler, body)
    finally:
        compiler.surroundings = outer

    def call(captured: Frame, values: Sequence[Any]) -> Any:
        if len(values) != len(slots):
            raise thrown("IllegalArgumentException", f"a function of {len(slots)} values was given {len(values)}")
        frame = captured.copy()
        allowance = frame[0] = budget()
        allowance.tick()
        for (slot, convert), value in zip(slots, values, strict=True):
            frame[slot] = convert(value) if convert else value
        allowance.depth += 1
        try:
            if allowance.depth > MAX_CALL_DEPTH:
                raise LimitError(f"its action nested calls over {MAX_CALL_DEPTH} deep")
            outcome = run(frame)
        finally:
            allowance.depth -= 1
        return outcome and outcome.value if is_block else outcome

    return call


def _result(compiler: Compiler, node: Node) -> Callable[[Frame], Any]:
    value = compiler.expression(node)
    return value.through(boxing(value.type), UNKNOWN).evaluate


def _parameter(compiler: Compiler, node: Node) -> tuple[int, Callable[[Any], Any] | None]:
    if node.type == "identifier":
        return compiler.scopes.declare(text(node), UNKNOWN), None
    if node.type == "spread_parameter":
        raise CompileError(node, "a method with a variable number of arguments is not supported", "Pass an array")
    type, faulty = compiler.declared_type(field(node, "type"))
    return compiler.scopes.declare(text(field(node, "name")), type, faulty), conversion(UNKNOWN, type)


@compiles(EXPRESSIONS, "lambda_expression")
def _lambda(compiler: Compiler, node: Node) -> Expression:
    parameters = field(node, "parameters")
    listed = [parameters] if parameters.type == "identifier" else parts(parameters)
    body = function_body(compiler, listed, field(node, "body"), UNKNOWN)

    def evaluate(frame: Frame) -> Function:
        captured = frame.copy()
        return Function(lambda *values: body(captured, values), len(listed))

    return Expression(evaluate, UNKNOWN)
