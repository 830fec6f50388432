"""Classes that an action declares, with a name or without.

An object is a `Function` with members: calling it calls the method of the interface that it implements.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.java.classes import CLASSES, OBJECT, UNKNOWN, VOID, Type
from scopegate.resources.rules.jape.java.compiling.compiler import (
    STATEMENTS,
    Compiler,
    Evaluate,
    Execute,
    Expression,
    Frame,
    compiles,
)
from scopegate.resources.rules.jape.java.compiling.expressions import default_value, initial_value, members_of
from scopegate.resources.rules.jape.java.compiling.functions import Body, function_body
from scopegate.resources.rules.jape.java.compiling.names import with_dimensions
from scopegate.resources.rules.jape.java.compiling.source import CompileError, field, parts, text
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Function, budget, thrown

_Make = Callable[[Frame, Sequence[Any]], Function]
_NOT_OVERRIDDEN = ("equals/1", "hashCode/0")


def _key(method: Node) -> str:
    name = "new" if method.type == "constructor_declaration" else text(field(method, "name"))
    return f"{name}/{len(parts(field(method, 'parameters')))}"


def _result(compiler: Compiler, method: Node) -> Type:
    node = method.child_by_field_name("type")
    return VOID if node is None or node.type == "void_type" else compiler.declared_type(node)[0]


def _declare(compiler: Compiler, name: str, type: Type, this: int) -> None:
    compiler.scopes.declare_member(name, type, this)
    compiler.members[name] = type if compiler.members.get(name, type) == type else UNKNOWN


def _fields(compiler: Compiler, declaration: Node, this: int) -> list[tuple[str, Any, Evaluate | None]]:
    """The name of each, its default, and what gives its first value."""
    modifiers = text(parts(declaration)[0]).split()
    if "static" in modifiers and "final" not in modifiers:
        raise CompileError(declaration, "a static field must be final", "Keep what changes in the document's features")
    base, fields = compiler.declared_type(field(declaration, "type"))[0], []
    for declarator in declaration.children_by_field_name("declarator"):
        name, value = text(field(declarator, "name")), declarator.child_by_field_name("value")
        type = with_dimensions(base, declarator.child_by_field_name("dimensions"))
        fields.append((name, default_value(type), value and initial_value(compiler, value, type).evaluate))
        _declare(compiler, name, type, this)
    return fields


def _methods(compiler: Compiler, body: Node, this: int) -> dict[str, tuple[Node, Type]]:
    methods: dict[str, tuple[Node, Type]] = {}
    for node in parts(body):
        if node.type == "field_declaration":
            continue
        if node.type not in ("method_declaration", "constructor_declaration"):
            raise CompileError(node, "a class in an action may have only fields, constructors and methods")
        if (key := _key(node)) in methods:
            raise CompileError(node, "two methods with one name and number of parameters are not supported")
        if key in _NOT_OVERRIDDEN:
            raise CompileError(node, f"a class's own {key[:-2]}() is not supported")
        methods[key] = node, _result(compiler, node)
        _declare(compiler, key, methods[key][1], this)
    return methods


def _class(compiler: Compiler, body: Node, interfaces: Sequence[Type]) -> _Make:
    with compiler.scopes.inner():
        this = compiler.scopes.declare("this", UNKNOWN)
        methods = _methods(compiler, body, this)
        fields = [
            one for node in parts(body) if node.type == "field_declaration" for one in _fields(compiler, node, this)
        ]
        bodies: dict[str, Body] = {
            key: function_body(
                compiler, parts(field(node, "parameters")), field(node, "body"), UNKNOWN if result == VOID else result
            )
            for key, (node, result) in methods.items()
        }
    main = None
    for interface in interfaces:
        if interface.name not in ("Object", "Comparable", "Serializable", "?"):
            main = _implementing(body, interface, list(methods))

    def make(frame: Frame, values: Sequence[Any]) -> Function:
        budget().allocate((len(frame) + 8 * len(bodies)) * ITEM_BYTES)
        captured = frame.copy()
        made = captured[this] = Function(partial(_run, bodies[main], captured) if main else _no_interface)
        made.members.update({key: partial(_run, one, captured) for key, one in bodies.items()})
        made.members.update({name: default for name, default, _ in fields})
        made.members.update((name, first(captured)) for name, _, first in fields if first)
        if constructor := made.members.get(f"new/{len(values)}"):
            constructor(*values)
        return made

    return make


def _run(body: Body, captured: Frame, *values: Any) -> Any:
    return body(captured, values)


def _no_interface(*_: Any) -> None:
    raise thrown("ClassCastException", "this object's class implements no such interface")


def _implementing(body: Node, interface: Type, keys: list[str]) -> str:
    wanted = next(iter(CLASSES[interface.name].methods), "")
    if Function not in CLASSES[interface.name].held:
        raise CompileError(body, f"a class cannot extend {interface}; it can implement Comparator and the like")
    if found := [key for key in keys if key.startswith(f"{wanted}/")]:
        return found[0]
    raise CompileError(body, f"this class lacks the method of {interface}: {wanted}")


def anonymous_object(compiler: Compiler, body: Node, type: Type) -> Expression:
    make = _class(compiler, body, [type])
    return Expression(lambda frame: make(frame, ()), UNKNOWN if type == OBJECT else type)


@compiles(STATEMENTS, "class_declaration")
def _declaration(compiler: Compiler, node: Node) -> Execute:
    name = text(field(node, "name"))
    slot = compiler.local_classes[name] = compiler.scopes.declare("", UNKNOWN)
    if parent := node.child_by_field_name("superclass") or node.child_by_field_name("type_parameters"):
        raise CompileError(parent, "a class in an action cannot extend another or have type parameters")
    listed = node.child_by_field_name("interfaces")
    interfaces = [compiler.declared_type(one)[0] for one in parts(parts(listed)[0])] if listed else []
    make = _class(compiler, field(node, "body"), interfaces)

    def execute(frame: Frame) -> None:
        frame[slot] = partial(make, frame)

    return execute


def new_object(slot: int, arguments: list[Expression]) -> Expression:
    return Expression(lambda frame: frame[slot]([one.evaluate(frame) for one in arguments]), UNKNOWN)


def own_method(compiler: Compiler, name: str, arguments: list[Expression]) -> Expression | None:
    """A call to a method of an enclosing class, if one has a method of that name."""
    if (method := compiler.scopes.find(f"{name}/{len(arguments)}")) is None:
        return None
    return Expression(
        lambda frame: frame[method.slot].members[method.member](*[one.evaluate(frame) for one in arguments]),
        method.type,
    )


def method_of_first(name: str) -> Function:
    """`Span::length`"""

    def call(target: Any, *values: Any) -> Any:
        key = f"{name}/{len(values)}"
        return members_of(target, key)[key](*values)

    return Function(call, 1)


def member_call(
    key: str, receiver: Evaluate, arguments: list[Expression], otherwise: Callable[..., Any] | None
) -> Evaluate:
    """`otherwise` calls the library's method of that name, for a receiver that turns out to be the library's."""

    def evaluate(frame: Frame) -> Any:
        target, values = receiver(frame), [one.evaluate(frame) for one in arguments]
        if otherwise and not (isinstance(target, Function) and key in target.members):
            return otherwise(target, *values)
        return members_of(target, key)[key](*values)

    return evaluate
