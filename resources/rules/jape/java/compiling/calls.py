"""Method calls, `new`, and fields."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.errors import UnsupportedError, did_you_mean
from scopegate.resources.rules.jape.java.classes import (
    BOXES,
    CLASSES,
    CONSTRUCTOR,
    INT,
    NULL,
    OBJECT,
    STRING,
    UNKNOWN,
    VOID,
    JavaClass,
    Method,
    Type,
    ancestors,
    array_of,
    distance,
    inferred,
    methods_of,
)
from scopegate.resources.rules.jape.java.compiling.compiler import (
    EXPRESSIONS,
    FAULTY,
    Compiler,
    Evaluate,
    Expression,
    Frame,
    compiles,
)
from scopegate.resources.rules.jape.java.compiling.expressions import members_of
from scopegate.resources.rules.jape.java.compiling.literals import literal
from scopegate.resources.rules.jape.java.compiling.local_classes import (
    anonymous_object,
    member_call,
    method_of_first,
    new_object,
    own_method,
)
from scopegate.resources.rules.jape.java.compiling.names import SEALED
from scopegate.resources.rules.jape.java.compiling.source import CompileError, dotted, field, parts, text
from scopegate.resources.rules.jape.java.compiling.statements import sequence
from scopegate.resources.rules.jape.java.conversions import boxing, conversion
from scopegate.resources.rules.jape.java.dispatch import fitting, invoker, takes_objects
from scopegate.resources.rules.jape.java.runtime import Array, Function, thrown

_Overloads = list[tuple[Method, Type]]
_FILLED = "the object being filled"
_NO_CLOCK = "An action has no clock. Give it the date in a feature of the document"
_HINTS = {"getClass": SEALED, "getController": SEALED, "edit": "A document's text never changes"}
_HINTS |= dict.fromkeys(("now", "currentTimeMillis", "nanoTime"), _NO_CLOCK)


@compiles(EXPRESSIONS, "method_invocation")
def _method_call(compiler: Compiler, node: Node) -> Expression:
    name_node, target = field(node, "name"), node.child_by_field_name("object")
    name, argument_nodes = text(name_node), parts(field(node, "arguments"))
    arguments = [compiler.expression(one) for one in argument_nodes]
    if name in ("add", "addAnn") and len(arguments) >= 4 and argument_nodes[-2].type == "string_literal":
        compiler.types_made.add(literal(argument_nodes[-2])[0])
    if target is None or target.type == "this":
        return own_method(compiler, name, arguments) or _unqualified(compiler, name_node, arguments)
    if owner := named_class(compiler, target):
        methods = [one for one in _methods(name_node, Type(owner.name), name) if one[0].static]
        if not methods:
            raise CompileError(name_node, f"{name}() is called on an object, not on the class {owner.name}")
        return _call(compiler, name_node, methods, None, arguments)
    receiver = compiler.expression(target)
    if receiver.faulty:
        return FAULTY
    if receiver.type in (NULL, VOID) or receiver.type.name in BOXES:
        raise CompileError(name_node, f"{receiver.type} has no methods")
    if receiver.type == UNKNOWN and (key := f"{name}/{len(arguments)}") in compiler.members:
        others = [method for method, _ in fitting(methods_of(UNKNOWN, name), [one.type for one in arguments])]
        call = member_call(key, receiver.evaluate, arguments, invoker(others) if others else None)
        return Expression(call, UNKNOWN if others else compiler.members[key])
    return _call(compiler, name_node, _methods(name_node, receiver.type, name), receiver, arguments)


def _unqualified(compiler: Compiler, node: Node, arguments: list[Expression]) -> Expression:
    name = text(node)
    for implied in filter(None, map(compiler.scopes.find, (_FILLED, "the action"))):
        if methods := list(methods_of(implied.type, name)):
            return _call(compiler, node, methods, Expression(itemgetter(implied.slot), implied.type), arguments)
    owners = compiler.imports.static_owners(name)
    if methods := [one for owner in owners for one in methods_of(Type(owner.name), name) if one[0].static]:
        return _call(compiler, node, methods, None, arguments)
    if name in CLASSES["Utils"].methods:
        hint = f"Write gate.Utils.{name}, or start the file with Imports: {{ import static gate.Utils.*; }}"
    else:
        hint = did_you_mean(name, [known for owner in owners for known in owner.methods])
    raise CompileError(node, f"unknown method '{name}'", hint)


def _methods(node: Node, type: Type, name: str) -> _Overloads:
    if methods := list(methods_of(type, name)):
        return methods
    owners = CLASSES if type == UNKNOWN else [one.name for one in ancestors(type)]
    hint = did_you_mean(name, [known for owner in owners for known in CLASSES[owner].methods])
    if type.name == "System" or name in _HINTS:
        hint = _HINTS.get(name, SEALED)
    elif type.name == "Object" and any(methods_of(UNKNOWN, name)):
        hint = "Cast the value to its class first"
    what = f"new {type}()" if name == CONSTRUCTOR else f"the method {'' if type == UNKNOWN else f'{type}.'}{name}()"
    raise CompileError(node, f"{what} is not supported", "" if name == CONSTRUCTOR else hint)


def _call(
    compiler: Compiler, node: Node, methods: _Overloads, receiver: Expression | None, arguments: Sequence[Expression]
) -> Expression:
    types = [argument.type for argument in arguments]
    candidates = fitting(methods, types)
    if not candidates:
        forms = ", ".join(dict.fromkeys(str(method) for method, _ in methods))
        hint = _NO_CLOCK if forms.startswith("Date(") and not types else f"There is: {forms}"
        raise CompileError(node, f"{text(node)}({', '.join(map(str, types))}) is not supported", hint)
    best, result = candidates[0]
    if UNKNOWN in (*types, receiver and receiver.type):
        candidates = [one for one in candidates if one[0].static == best.static]
        result = result if all(other == result for _, other in candidates) else UNKNOWN
    else:
        del candidates[1:]
        result = inferred(best, types) if best.static else result
    if best.throws and all(method.throws for method, _ in candidates):
        _check_caught(compiler, node, best.throws)
    invoke = invoker([method for method, _ in candidates])
    if check := best.owner.checks.get(best.name):
        strings = [one for one, type in zip(arguments, best.parameters, strict=False) if type == STRING]
        pattern = receiver if best.name == "formatted" else next(iter(strings), None)
        _check_supported(node, check, pattern.texts if pattern else ())
    objects = takes_objects([method for method, _ in candidates], len(arguments))
    values = [_boxed(one) if is_object else one.evaluate for one, is_object in zip(arguments, objects, strict=True)]
    if receiver and not best.static:
        values.insert(0, _boxed(receiver) if best.owner.name == "Object" else receiver.evaluate)
    texts = tuple(chain.from_iterable(one.texts for one in arguments)) if best.name in ("asList", "of") else ()
    return Expression(_calling(invoke, values), result, texts=texts)


def _boxed(value: Expression) -> Evaluate:
    return value.through(boxing(value.type), OBJECT).evaluate


def _calling(invoke: Callable[..., Any], values: list[Evaluate]) -> Evaluate:
    if len(values) == 1:
        [only] = values
        return lambda frame: invoke(only(frame))
    if len(values) == 2:
        first, second = values
        return lambda frame: invoke(first(frame), second(frame))
    if len(values) == 3:
        first, second, third = values
        return lambda frame: invoke(first(frame), second(frame), third(frame))
    return lambda frame: invoke(*[value(frame) for value in values])


def _check_supported(node: Node, check: Callable[[str], object], texts: Iterable[str]) -> None:
    for written in texts:
        try:
            check(written)
        except UnsupportedError as error:
            raise CompileError(node, str(error)) from None


def _check_caught(compiler: Compiler, node: Node, exception: str) -> None:
    if not any(
        one == UNKNOWN or distance(Type(exception), one.name) is not None for one in compiler.surroundings.caught
    ):
        hint = "Put it in try { } catch, or use gate.Utils.addAnn or gate.Utils.stringFor, which need none"
        compiler.report(CompileError(node, f"{text(node)}() can throw {exception}, which must be caught", hint))


@compiles(EXPRESSIONS, "object_creation_expression")
def _new(compiler: Compiler, node: Node) -> Expression:
    arguments = [compiler.expression(one) for one in parts(field(node, "arguments"))]
    type_node = field(node, "type")
    if (name := text(type_node)) in compiler.local_classes:
        return new_object(compiler.local_classes[name], arguments)
    type, body = compiler.imports.type(type_node, compiler.local_classes), parts(node)[-1]
    members = parts(body) if body.type == "class_body" else []
    if any(one.type == "method_declaration" for one in members):
        return anonymous_object(compiler, body, type)
    make = _call(compiler, type_node, _methods(type_node, type, CONSTRUCTOR), None, arguments).evaluate
    if not members:
        return Expression(make, type)
    with compiler.scopes.inner():  # new HashMap<>() {{ put(...); }}
        slot = compiler.scopes.declare(_FILLED, type)
        fill = sequence(compiler, [one for one in members if "serialVersionUID" not in text(one)])

    def evaluate(frame: Frame) -> Any:
        frame[slot] = make(frame)
        fill(frame)
        return frame[slot]

    return Expression(evaluate, type)


@compiles(EXPRESSIONS, "method_reference")
def _method_reference(compiler: Compiler, node: Node) -> Expression:
    target, name = parts(node)[0], text(node.children[-1])
    if target.type == "array_type":  # String[]::new, which toArray takes
        return Expression(lambda _: Array(), compiler.declared_type(target)[0])
    if text(target) in compiler.local_classes:
        return Expression(lambda _: method_of_first(name), UNKNOWN)
    owner = named_class(compiler, target)
    receiver = None if owner else compiler.expression(target)
    if receiver and (receiver.faulty or receiver.type in (NULL, VOID)):
        return FAULTY
    overloads = _methods(node, receiver.type if receiver else Type(owner.name if owner else ""), name)
    # A number fits a char parameter too, so those overloads are tried last.
    methods = [method for count in range(5) for method, _ in fitting(overloads, [UNKNOWN] * count)]
    invoke = invoker(sorted(methods, key=lambda method: any(one.name == "char" for one in method.parameters)))
    parameters = min(len(one.parameters) + (not one.static and not receiver) for one, _ in overloads)

    subject = receiver and _boxed(receiver)
    results = {result for _, result in overloads}
    box = (boxing(results.pop()) if len(results) == 1 else None) or (lambda value: value)

    def evaluate(frame: Frame) -> Function:
        bound: list[Any] = [subject(frame)] if subject else []
        return Function(lambda *values: box(invoke(*bound, *values)), parameters)

    return Expression(evaluate, UNKNOWN)


@compiles(EXPRESSIONS, "field_access")
def _field(compiler: Compiler, node: Node) -> Expression:
    name = text(field(node, "field"))
    if owner := named_class(compiler, field(node, "object")):
        if name not in owner.fields:
            raise CompileError(
                node, f"the field {owner.name}.{name} is not supported", did_you_mean(name, owner.fields)
            )
        type, value = owner.fields[name]
        return Expression(lambda _: value, type)
    target = compiler.expression(field(node, "object"))
    if target.faulty:
        return FAULTY
    if name in compiler.members and target.type == UNKNOWN:
        return Expression(lambda frame: members_of(target.evaluate(frame), name)[name], compiler.members[name])
    if name != "length" or target.type.name not in ("[]", "?"):
        raise CompileError(node, f"{target.type} has no field '{name}'", "A method is called with brackets")
    array = target.through(conversion(target.type, array_of(UNKNOWN)), UNKNOWN).evaluate

    def length(frame: Frame) -> int:
        if (items := array(frame)) is None:
            raise thrown("NullPointerException", "the array is null")
        return len(items)

    return Expression(length, INT)


def named_class(compiler: Compiler, node: Node) -> JavaClass | None:
    """The class that a name such as `gate.Utils` stands for, or None if the node is a value."""
    words = dotted(node).split(".") if node.type in ("identifier", "field_access") else [""]
    if not all(word.isidentifier() for word in words) or compiler.scopes.find(words[0]):
        return None
    if found := compiler.imports.find(".".join(words)):
        return found
    if any(compiler.imports.find(".".join(words[:count])) for count in range(1, len(words))):
        return None
    if any(words[0] in owner.fields for owner in compiler.imports.static_owners(words[0])):
        return None
    if words[0] in compiler.local_classes:
        raise CompileError(node, f"static members of {words[0]} are not supported", f"Write new {words[0]}() first")
    if words[-1][0].isupper() and not did_you_mean(words[0], compiler.scopes.names()):
        raise compiler.imports.unsupported(node, ".".join(words))
    return None
