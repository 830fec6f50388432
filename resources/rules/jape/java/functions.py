"""Lambdas and anonymous classes. They may capture only final variables, so each takes a copy of the frame."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.java.classes import CLASSES, UNKNOWN, VOID, Type
from scopegate.resources.rules.jape.java.compiler import (
    EXPRESSIONS,
    Compiler,
    Expression,
    Frame,
    Surroundings,
    compiles,
)
from scopegate.resources.rules.jape.java.conversions import conversion
from scopegate.resources.rules.jape.java.runtime import MAX_CALL_DEPTH, Function, budget, thrown
from scopegate.resources.rules.jape.java.source import CompileError, field, parts, text

_Body = Callable[[Frame, Sequence[Any]], Any]


def _body(compiler: Compiler, parameters: list[Node], body: Node, result: Type) -> _Body:
    outer, compiler.surroundings = compiler.surroundings, Surroundings(result)
    try:
        with compiler.scopes.inner():
            slots = [_parameter(compiler, one) for one in parameters]
            is_block = body.type == "block"
            run: Callable[[Frame], Any] = compiler.statement(body) if is_block else compiler.expression(body).evaluate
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


def _parameter(compiler: Compiler, node: Node) -> tuple[int, Callable[[Any], Any] | None]:
    if node.type == "identifier":
        return compiler.scopes.declare(text(node), UNKNOWN), None
    type, faulty = compiler.declared_type(field(node, "type"))
    return compiler.scopes.declare(text(field(node, "name")), type, faulty), conversion(UNKNOWN, type)


def _bound(body: _Body, captured: Frame, parameters: int = 2) -> Function:
    return Function(lambda *values: body(captured, values), parameters)


@compiles(EXPRESSIONS, "lambda_expression")
def _lambda(compiler: Compiler, node: Node) -> Expression:
    parameters = field(node, "parameters")
    listed = [parameters] if parameters.type == "identifier" else parts(parameters)
    body = _body(compiler, listed, field(node, "body"), UNKNOWN)
    return Expression(lambda frame: _bound(body, frame.copy(), len(listed)), UNKNOWN)


def anonymous_object(compiler: Compiler, class_body: Node, type: Type) -> Expression:
    """`new Comparator<Annotation>() { ... }`. Its methods are held as variables, so they can call one another."""
    interface = CLASSES[type.name]
    methods = parts(class_body)
    if Function not in interface.held or any(one.type != "method_declaration" for one in methods):
        message = "an anonymous class is supported only for an interface such as Comparator, and with methods alone"
        raise CompileError(class_body, message)
    with compiler.scopes.inner():
        names = [text(field(one, "name")) for one in methods]
        result_nodes = [field(one, "type") for one in methods]
        results = [VOID if one.type == "void_type" else compiler.declared_type(one)[0] for one in result_nodes]
        keys = [f"{name}/{len(parts(field(one, 'parameters')))}" for name, one in zip(names, methods, strict=True)]
        slots = list(map(compiler.scopes.declare, keys, results))
        this = compiler.scopes.declare("this", type)
        bodies = [
            _body(compiler, parts(field(one, "parameters")), field(one, "body"), UNKNOWN if result == VOID else result)
            for one, result in zip(methods, results, strict=True)
        ]
    main = next((slot for slot, name in zip(slots, names, strict=True) if name in interface.methods), None)
    if main is None:
        raise CompileError(class_body, f"this class lacks the method of {type}: {next(iter(interface.methods), '')}")

    def evaluate(frame: Frame) -> Any:
        captured = frame.copy()
        for slot, body in zip(slots, bodies, strict=True):
            captured[slot] = _bound(body, captured)
        captured[this] = captured[main]
        return captured[this]

    return Expression(evaluate, type)


def own_method(compiler: Compiler, name: str, arguments: list[Expression]) -> Expression | None:
    """A call to a method of the enclosing anonymous class, if it has one of that name."""
    method = compiler.scopes.find(f"{name}/{len(arguments)}")
    if method is None:
        return None
    return Expression(lambda frame: frame[method.slot].call(*[one.evaluate(frame) for one in arguments]), method.type)
