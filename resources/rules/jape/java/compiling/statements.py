"""Blocks, declarations, conditions, loops and exceptions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.java.classes import NULL, UNKNOWN, VOID, Type, element_type
from scopegate.resources.rules.jape.java.compiling.compiler import (
    STATEMENTS,
    Compiler,
    Evaluate,
    Execute,
    Frame,
    Jump,
    compiles,
)
from scopegate.resources.rules.jape.java.compiling.expressions import default_value, initial_value
from scopegate.resources.rules.jape.java.compiling.names import with_dimensions
from scopegate.resources.rules.jape.java.compiling.source import CompileError, field, parts, text
from scopegate.resources.rules.jape.java.conversions import conversion, is_instance, mismatch
from scopegate.resources.rules.jape.java.objects import JavaSet
from scopegate.resources.rules.jape.java.runtime import JavaError, thrown

_THROWABLE = Type("Throwable")


def sequence(compiler: Compiler, nodes: Iterable[Node]) -> Execute:
    """Statements in a row, in the present scope."""
    statements = [(compiler.statement(node), compiler.source.place(node)) for node in nodes]

    def execute(frame: Frame) -> Jump | None:
        for statement, place in statements:
            try:
                if jump := statement(frame):
                    return jump
            except (JavaError, LimitError) as error:
                error.place = error.place or place
                raise
        return None

    return execute


@compiles(STATEMENTS, "block", "constructor_body", ";")
def _block(compiler: Compiler, node: Node) -> Execute:
    with compiler.scopes.inner():
        return sequence(compiler, parts(node))


@compiles(STATEMENTS, "expression_statement")
def _expression(compiler: Compiler, node: Node) -> Execute:
    evaluate = compiler.expression(parts(node)[0]).evaluate

    def execute(frame: Frame) -> None:
        evaluate(frame)

    return execute


@compiles(STATEMENTS, "assert_statement")
def _assert(compiler: Compiler, node: Node) -> Execute:
    compiler.condition(parts(node)[0])
    return lambda _: None  # Java leaves assertions off


@compiles(STATEMENTS, "local_variable_declaration")
def _declaration(compiler: Compiler, node: Node) -> Execute:
    inferred = text(field(node, "type")) == "var"
    base, faulty = (UNKNOWN, False) if inferred else compiler.declared_type(field(node, "type"))
    variables = []
    for declarator in node.children_by_field_name("declarator"):
        type = with_dimensions(base, declarator.child_by_field_name("dimensions"))
        value_node = declarator.child_by_field_name("value")
        if inferred:
            value, type, faulty, texts = compiler.expression(field(declarator, "value"))
        elif value_node:
            value, _, _, texts = initial_value(compiler, value_node, type)
        else:
            value, texts = _constant(default_value(type)), ()
        if type in (VOID, NULL):
            raise CompileError(declarator, f"a variable cannot have the type {type}")
        slot = compiler.scopes.declare(text(field(declarator, "name")), type, faulty)
        compiler.texts[slot] = texts
        variables.append((slot, value))
    return _assigning(variables)


def _assigning(variables: list[tuple[int, Evaluate]]) -> Execute:
    def execute(frame: Frame) -> None:
        for slot, value in variables:
            frame[slot] = value(frame)

    return execute


def _constant(value: Any) -> Evaluate:
    return lambda _: value


@compiles(STATEMENTS, "if_statement")
def _if(compiler: Compiler, node: Node) -> Execute:
    branches = []
    link: Node | None = node
    while link and link.type == "if_statement":  # a chain of else-ifs may be hundreds long
        branches.append((compiler.condition(field(link, "condition")), compiler.statement(field(link, "consequence"))))
        link = link.child_by_field_name("alternative")
    otherwise = link and compiler.statement(link)

    def execute(frame: Frame) -> Jump | None:
        for condition, consequence in branches:
            if condition(frame):
                return consequence(frame)
        return otherwise(frame) if otherwise else None

    return execute


def _loop(compiler: Compiler, node: Node, rounds: Callable[[Frame], Iterable[object]]) -> Execute:
    """`rounds` readies the frame for each round."""
    labels: list[str | None] = [None]
    labelled = node.parent
    while labelled and labelled.type == "labeled_statement":
        labels.append(text(parts(labelled)[0]))
        labelled = labelled.parent
    with compiler.jumping("break", "continue"):
        body = compiler.statement(field(node, "body"))

    def execute(frame: Frame) -> Jump | None:
        tick = frame[0].tick
        for _ in rounds(frame):
            tick()
            if (jump := body(frame)) and not (jump.kind == "continue" and jump.label in labels):
                return None if jump.kind == "break" and jump.label is None else jump
        return None

    return execute


@compiles(STATEMENTS, "while_statement", "do_statement", "for_statement")
def _conditional_loop(compiler: Compiler, node: Node) -> Execute:
    with compiler.scopes.inner():
        starts = [
            compiler.statement(one) if one.type == "local_variable_declaration" else compiler.expression(one).evaluate
            for one in node.children_by_field_name("init")
        ]
        condition_node = node.child_by_field_name("condition")
        condition = compiler.condition(condition_node) if condition_node else _constant(True)
        updates = [compiler.expression(one).evaluate for one in node.children_by_field_name("update")]
        body_first = node.type == "do_statement"

        def rounds(frame: Frame) -> Iterable[None]:
            for start in starts:
                start(frame)
            if body_first:
                yield
            while condition(frame):
                yield
                for update in updates:
                    update(frame)

        return _loop(compiler, node, rounds)


@compiles(STATEMENTS, "enhanced_for_statement")
def _for_each(compiler: Compiler, node: Node) -> Execute:
    values, type, faulty, texts = compiler.expression(field(node, "value"))
    element = None if type in (NULL, VOID) else element_type(type)
    if element is None:
        raise CompileError(field(node, "value"), f"a loop cannot run over {type}")
    if text(field(node, "type")) != "var":
        element, faulty = compiler.declared_type(field(node, "type"))
    convert = conversion(UNKNOWN, element)
    with compiler.scopes.inner():
        slot = compiler.scopes.declare(text(field(node, "name")), element, faulty)
        compiler.texts[slot] = texts

        def rounds(frame: Frame) -> Iterable[None]:
            items = values(frame)
            if not isinstance(items, list | JavaSet):
                raise mismatch(items, Type("Iterable"))
            size = len(items)
            for item in items:
                if isinstance(items, list) and len(items) != size:
                    raise thrown("ConcurrentModificationException", "the list was changed inside a loop over it")
                frame[slot] = convert(item) if convert else item
                yield

        return _loop(compiler, node, rounds)


@compiles(STATEMENTS, "labeled_statement")
def _labelled(compiler: Compiler, node: Node) -> Execute:
    label = text(parts(node)[0])
    with compiler.jumping(label):
        body = compiler.statement(node.children[-1])
    return lambda frame: None if (jump := body(frame)) and jump.label == label else jump


@compiles(STATEMENTS, "break_statement", "continue_statement")
def _break(compiler: Compiler, node: Node) -> Execute:
    jump = Jump(node.children[0].type, *map(text, parts(node)))
    if (jump.label or jump.kind) not in compiler.surroundings.targets:
        raise CompileError(
            node, f"unknown label '{jump.label}'" if jump.label else f"'{jump.kind}' is outside any loop"
        )
    return _constant(jump)


@compiles(STATEMENTS, "return_statement", "yield_statement")
def _return(compiler: Compiler, node: Node) -> Execute:
    kind = node.children[0].type
    if kind == "yield" and kind not in compiler.surroundings.targets:
        raise CompileError(node, "'yield' is outside any switch")
    type = compiler.surroundings.result if kind == "return" else UNKNOWN
    value = compiler.typed(parts(node)[0], type) if parts(node) else _constant(None)
    return lambda frame: Jump(kind, None, value(frame))


@compiles(STATEMENTS, "throw_statement")
def _throw(compiler: Compiler, node: Node) -> Execute:
    exception = compiler.typed(parts(node)[0], _THROWABLE)

    def execute(frame: Frame) -> None:
        raise exception(frame) or mismatch(None, _THROWABLE)

    return execute


@compiles(STATEMENTS, "synchronized_statement")
def _synchronized(compiler: Compiler, node: Node) -> Execute:
    compiler.expression(parts(node)[0])
    return compiler.statement(field(node, "body"))


def _resources_and_body(compiler: Compiler, node: Node) -> Execute:
    """No class here holds anything that needs closing."""
    listed, variables = node.child_by_field_name("resources"), []
    with compiler.scopes.inner():
        for resource in parts(listed) if listed else ():
            type, faulty = compiler.declared_type(field(resource, "type"))
            value = compiler.typed(field(resource, "value"), type)
            variables.append((compiler.scopes.declare(text(field(resource, "name")), type, faulty), value))
        body, declare = compiler.statement(field(node, "body")), _assigning(variables)
    return (lambda frame: declare(frame) or body(frame)) if variables else body


@compiles(STATEMENTS, "try_statement", "try_with_resources_statement")
def _try(compiler: Compiler, node: Node) -> Execute:
    handlers: list[tuple[list[Type], int, Execute]] = []
    last: Execute | None = None
    for clause in (one for one in parts(node) if one.type.endswith("_clause")):
        if clause.type == "finally_clause":
            last = compiler.statement(parts(clause)[0])
            continue
        parameter = parts(clause)[0]
        listed = next(one for one in parts(parameter) if one.type == "catch_type")
        types = [compiler.declared_type(one)[0] for one in parts(listed)]
        with compiler.scopes.inner():
            slot = compiler.scopes.declare(text(field(parameter, "name")), _THROWABLE)
            handlers.append((types, slot, compiler.statement(field(clause, "body"))))
    outer = compiler.surroundings.caught
    compiler.surroundings.caught = [*outer, *(one for types, _, _ in handlers for one in types)]
    body = _resources_and_body(compiler, node)
    compiler.surroundings.caught = outer

    def catching(frame: Frame) -> Jump | None:
        try:
            return body(frame)
        except JavaError as error:
            caught = error
        for types, slot, handler in handlers:
            if any(is_instance(one, type(caught)) for one in types):
                frame[slot] = caught
                return handler(frame)
        raise caught

    return _with_finally(catching, last) if last else catching


def _with_finally(body: Execute, last: Execute) -> Execute:
    def execute(frame: Frame) -> Jump | None:
        try:
            jump = body(frame)
        except JavaError:  # and no other: a limit must not be swallowed by a `return` in `finally`
            if jump := last(frame):
                return jump
            raise
        return last(frame) or jump

    return execute
