"""Variables, operators, casts, assignments and arrays."""

from __future__ import annotations

from collections.abc import Callable
from operator import getitem
from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.errors import did_you_mean
from scopegate.resources.rules.jape.java.classes import (
    BOOLEAN,
    BOXES,
    CHAR,
    INT,
    NULL,
    NUMERIC,
    STRING,
    UNKNOWN,
    Type,
    array_of,
    unboxed,
)
from scopegate.resources.rules.jape.java.compiling.compiler import (
    EXPRESSIONS,
    FAULTY,
    Compiler,
    Expression,
    Frame,
    compiles,
)
from scopegate.resources.rules.jape.java.compiling.names import with_dimensions
from scopegate.resources.rules.jape.java.compiling.source import CompileError, field, parts, text
from scopegate.resources.rules.jape.java.conversions import CASTS, boxing, cast, cost, is_instance, mismatch
from scopegate.resources.rules.jape.java.operators import Binary, binary, promoted
from scopegate.resources.rules.jape.java.runtime import ITEM_BYTES, Array, Function, budget, thrown
from scopegate.resources.rules.jape.values import Long

_Operation = Callable[[Any, Frame], Any]
_LONGEST_TEXT = _MOST_TEXTS = 1000
_GONE = {
    "annotations": "GATE no longer has it: use inputAS or outputAS",
    "ontology": "Ontologies are not supported",
}


def default_value(type: Type) -> Any:
    return CASTS[type.name](0) if type.name in BOXES else None


def members_of(value: Any, needed: str) -> dict[str, Any]:
    """Of an object of a class that the action declares."""
    if not isinstance(value, Function) or needed not in value.members:
        raise mismatch(value, Type(f"a class with {needed.partition('/')[0]}"))
    return value.members


@compiles(EXPRESSIONS, "identifier", "this")
def _identifier(compiler: Compiler, node: Node) -> Expression:
    name = text(node)
    if variable := compiler.scopes.find(name):
        slot, member = variable.slot, variable.member
        if member:
            return Expression(lambda frame: frame[slot].members[member], variable.type)
        return Expression(lambda frame: frame[slot], variable.type, variable.faulty, compiler.texts.get(slot, ()))
    for owner in compiler.imports.static_owners(name):
        if name in owner.fields:
            type, value = owner.fields[name]
            return Expression(lambda _: value, type)  # noqa: B023 (the loop ends here)
    hint = _GONE.get(name) or did_you_mean(name, compiler.scopes.names())
    raise CompileError(node, f"unknown variable '{name}'", hint)


@compiles(EXPRESSIONS, "parenthesized_expression")
def _parenthesized(compiler: Compiler, node: Node) -> Expression:
    return compiler.expression(parts(node)[0])


def _operator(node: Node, sign: str, left: Type, right: Type) -> tuple[Binary, Type]:
    if found := binary(sign, left, right):
        return found
    hint = "Cast a feature's value first" if "Object" in (left.name, right.name) else ""
    raise CompileError(node, f"'{sign}' cannot be applied to {left} and {right}", hint)


def _operation(compiler: Compiler, node: Node, left: Type) -> tuple[_Operation, Type, tuple[str, ...]]:
    """With the type of the result, and the texts of the right side."""
    sign = field(node, "operator").type
    if sign in ("&&", "||"):
        truth = compiler.converted(node, Expression(lambda frame: frame[0], left), BOOLEAN)
        second = compiler.condition(field(node, "right"))
        if sign == "&&":
            return lambda value, frame: truth([value]) and second(frame), BOOLEAN, ()
        return lambda value, frame: truth([value]) or second(frame), BOOLEAN, ()
    right, type, *_ = operand = compiler.expression(field(node, "right"))
    apply, result = _operator(field(node, "operator"), sign, left, type)
    return lambda value, frame: apply(value, right(frame)), result, operand.texts


@compiles(EXPRESSIONS, "binary_expression")
def _binary(compiler: Compiler, node: Node) -> Expression:
    chain = []  # `a || b || c ...` leans left, and may be hundreds long
    while node.type == "binary_expression":
        chain.append(node)
        node = field(node, "left")
    first, type, _, texts = compiler.expression(node)
    operations = []
    for link in reversed(chain):
        operation, type, following = _operation(compiler, link, type)
        joins = type == STRING and len(texts) == len(following) == 1
        texts = ((texts[0] + following[0])[:_LONGEST_TEXT],) if joins else ()
        operations.append(operation)

    def evaluate(frame: Frame) -> Any:
        value = first(frame)
        for operation in operations:
            value = operation(value, frame)
        return value

    return Expression(evaluate, type, texts=texts)


@compiles(EXPRESSIONS, "unary_expression")
def _unary(compiler: Compiler, node: Node) -> Expression:
    sign = field(node, "operator").type
    if sign == "!":
        truth = compiler.condition(field(node, "operand"))
        return Expression(lambda frame: not truth(frame), BOOLEAN)
    operand, type, *_ = compiler.expression(field(node, "operand"))
    apply, result = _operator(node, "^" if sign == "~" else "*", type, INT)
    factor = 1 if sign == "+" else -1
    return Expression(lambda frame: apply(operand(frame), factor), result)


@compiles(EXPRESSIONS, "ternary_expression")
def _ternary(compiler: Compiler, node: Node) -> Expression:
    condition = compiler.condition(field(node, "condition"))
    one, other = (compiler.expression(field(node, name)) for name in ("consequence", "alternative"))
    kinds = {field(node, name).type for name in ("consequence", "alternative")}
    if one.type == other.type:
        type = one.type
    elif {one.type, other.type} == {CHAR, INT} and "decimal_integer_literal" in kinds:
        type = CHAR
    elif unboxed(one.type) in NUMERIC and unboxed(other.type) in NUMERIC:
        type = Type(promoted(unboxed(one.type), unboxed(other.type)))
    elif len(known := [side.type for side in (one, other) if side.type != NULL]) == 1:
        type = Type(BOXES.get(known[0].name, known[0].name), known[0].arguments)
    else:
        type = UNKNOWN
    yes, no = (compiler.converted(node, side, type) for side in (one, other))
    texts = (one.texts + other.texts)[:_MOST_TEXTS]
    return Expression(lambda frame: yes(frame) if condition(frame) else no(frame), type, texts=texts)


@compiles(EXPRESSIONS, "cast_expression")
def _cast(compiler: Compiler, node: Node) -> Expression:
    type, faulty = compiler.declared_type(field(node, "type"))
    value = compiler.expression(field(node, "value"))
    primitive = type.name in BOXES or value.type.name in BOXES
    if primitive and cost(value.type, type) is None and not (type.name in NUMERIC and unboxed(value.type) in NUMERIC):
        raise CompileError(node, f"{value.type} cannot be cast to {type}")
    return FAULTY if faulty else value.through(cast(value.type, type), type)


@compiles(EXPRESSIONS, "instanceof_expression")
def _instanceof(compiler: Compiler, node: Node) -> Expression:
    subject = compiler.expression(field(node, "left"))
    value = subject.through(boxing(subject.type), UNKNOWN).evaluate
    wanted, faulty = compiler.declared_type(field(node, "right"))
    if wanted == UNKNOWN and not faulty:
        raise CompileError(node, "instanceof is not supported for a class that the action declares")
    name = node.child_by_field_name("name")
    slot = compiler.scopes.declare(text(name) if name else "", wanted, faulty)

    def evaluate(frame: Frame) -> bool:
        frame[slot] = value(frame)
        kind = type(frame[slot])
        return is_instance(wanted, Long if kind is int else kind)  # as GATE reads a number in a file

    return Expression(evaluate, BOOLEAN)


def _cell(compiler: Compiler, node: Node) -> tuple[Callable[[Frame], tuple[Any, int | str]], Type]:
    """Where the value of a variable, a field or an array's element is kept."""
    while node.type == "parenthesized_expression":
        node = parts(node)[0]
    if node.type == "field_access" and (name := text(field(node, "field"))) in compiler.members:
        owner = compiler.expression(field(node, "object")).evaluate
        return lambda frame: (members_of(owner(frame), name), name), compiler.members[name]
    if node.type != "array_access":
        type = compiler.expression(node).type
        if node.type == "identifier" and (variable := compiler.scopes.find(text(node))):
            if variable.member:
                return lambda frame: (frame[variable.slot].members, variable.member), type
            return lambda frame: (frame, variable.slot), type
        if node.type == "identifier" and type == UNKNOWN:  # reported as an unknown variable
            return lambda frame: (frame, 0), type
        raise CompileError(node, "only a variable or an array's element can be given a value")
    value = compiler.expression(field(node, "array"))
    array = compiler.converted(node, value, array_of(UNKNOWN))
    index = compiler.typed(field(node, "index"), INT)

    def locate(frame: Frame) -> tuple[list[Any], int]:
        items, at = array(frame), index(frame)
        if items is None:
            raise thrown("NullPointerException", "the array is null")
        if not 0 <= at < len(items):
            raise thrown("ArrayIndexOutOfBoundsException", f"Index {at} out of bounds for length {len(items)}")
        return items, at

    return locate, value.type.arguments[0] if value.type.name == "[]" else UNKNOWN


@compiles(EXPRESSIONS, "array_access")
def _element(compiler: Compiler, node: Node) -> Expression:
    locate, type = _cell(compiler, node)
    array = compiler.scopes.find(text(field(node, "array")))
    texts = compiler.texts.get(array.slot, ()) if array else ()
    return Expression(lambda frame: getitem(*locate(frame)), type, texts=texts)


@compiles(EXPRESSIONS, "assignment_expression")
def _assignment(compiler: Compiler, node: Node) -> Expression:
    sign = field(node, "operator").type[:-1]
    if sign:
        return _update(compiler, field(node, "left"), sign, compiler.expression(field(node, "right")))
    locate, type = _cell(compiler, field(node, "left"))
    value, _, _, texts = initial_value(compiler, field(node, "right"), type)
    if texts and (variable := compiler.scopes.find(text(field(node, "left")))) and not variable.member:
        compiler.texts[variable.slot] = (compiler.texts.get(variable.slot, ()) + texts)[:_MOST_TEXTS]

    def evaluate(frame: Frame) -> Any:
        items, at = locate(frame)
        items[at] = value(frame)
        return items[at]

    return Expression(evaluate, type)


@compiles(EXPRESSIONS, "update_expression")
def _increment(compiler: Compiler, node: Node) -> Expression:
    sign = next(child.type[0] for child in node.children if not child.is_named)
    return _update(compiler, parts(node)[0], sign, Expression(lambda _: 1, INT), gives_old=node.children[0].is_named)


def _update(compiler: Compiler, target: Node, sign: str, operand: Expression, gives_old: bool = False) -> Expression:
    locate, type = _cell(compiler, target)
    if variable := compiler.scopes.find(text(target)):  # its texts were only the start of a longer one
        compiler.texts.pop(variable.slot, None)
    apply, result = _operator(target, sign, type, operand.type)
    if result == STRING and cost(STRING, type) is None:
        raise CompileError(target, f"String cannot be used as {type}")
    narrow = cast(result, Type(unboxed(type))) if result != type and unboxed(type) in BOXES else None
    right = operand.evaluate

    def evaluate(frame: Frame) -> Any:
        items, at = locate(frame)
        old = items[at]
        new = apply(old, right(frame))
        items[at] = narrow(new) if narrow else new
        return old if gives_old else items[at]

    return Expression(evaluate, type)


def initial_value(compiler: Compiler, node: Node, type: Type) -> Expression:
    """An expression, or an array's elements in braces."""
    if node.type != "array_initializer":
        value = compiler.expression(node)
        return Expression(compiler.converted(node, value, type), type, texts=value.texts)
    if type.name not in ("[]", "?"):
        raise CompileError(node, f"an array cannot be used as {type}")
    elements = [initial_value(compiler, part, (type.arguments or (UNKNOWN,))[0]) for part in parts(node)]
    texts = tuple(dict.fromkeys(written for element in elements for written in element.texts))
    return Expression(lambda frame: Array([element.evaluate(frame) for element in elements]), type, texts=texts)


@compiles(EXPRESSIONS, "array_creation_expression")
def _new_array(compiler: Compiler, node: Node) -> Expression:
    element, _ = compiler.declared_type(field(node, "type"))
    sizes = []
    for dimension in node.children_by_field_name("dimensions"):
        if dimension.type == "dimensions_expr":
            sizes.append(compiler.typed(parts(dimension)[-1], INT))
        else:
            element = with_dimensions(element, dimension)
    if not sizes:
        return initial_value(compiler, field(node, "value"), element)
    type, blank = element, default_value(element)
    for _ in sizes:
        type = array_of(type)
    return Expression(lambda frame: _blank_array([size(frame) for size in sizes], blank), type)


def _blank_array(sizes: list[int], blank: Any) -> Array:
    if sizes[0] < 0:
        raise thrown("NegativeArraySizeException", str(sizes[0]))
    budget().allocate((sizes[0] + 4) * ITEM_BYTES)
    return Array([_blank_array(sizes[1:], blank) for _ in range(sizes[0])] if sizes[1:] else [blank] * sizes[0])
