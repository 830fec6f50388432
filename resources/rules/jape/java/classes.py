"""The table of classes that actions may use, written as Java signatures, and the types of expressions."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

CONSTRUCTOR = "new"


class Type(NamedTuple):
    name: str
    arguments: tuple[Type, ...] = ()

    def __str__(self) -> str:
        return f"{self.arguments[0]}[]" if self.name == "[]" else self.name


UNKNOWN = Type("?")
"""Of a lambda's parameter or a raw collection's element. Checks on it wait until the action runs."""
NULL, VOID, OBJECT, STRING = Type("null"), Type("void"), Type("Object"), Type("String")
BOOLEAN, CHAR, INT, LONG, FLOAT, DOUBLE = map(Type, ["boolean", "char", "int", "long", "float", "double"])

_T = Type("T")

BOXES = {
    "boolean": "Boolean",
    "byte": "Byte",
    "short": "Short",
    "char": "Character",
    "int": "Integer",
    "long": "Long",
    "float": "Float",
    "double": "Double",
}
PRIMITIVES = {box: primitive for primitive, box in BOXES.items()}
NUMERIC = ("byte", "short", "char", "int", "long", "float", "double")  # each widens to those after it

_SIGNATURE = re.compile(r"(static |shared )?(?:(.+) )?([\w|]+)\((.*)\)(?: throws (\w+))?")


def array_of(element: Type) -> Type:
    return Type("[]", (element,))


def unboxed(type: Type) -> str:
    return PRIMITIVES.get(type.name, type.name)


@cache
def parse_types(text: str) -> tuple[Type, ...]:
    """`Map<String,E>, int[]`"""
    levels: list[list[Type]] = [[]]
    for word in re.findall(r"\[\]|[<>?]|\w+", text):
        if word == "<":
            levels.append([])
        elif word == ">":
            arguments = tuple(levels.pop())
            levels[-1].append(Type(levels[-1].pop().name, arguments))
        else:
            levels[-1].append(array_of(levels[-1].pop()) if word == "[]" else Type(word))
    return tuple(levels[0])


def substituted(type: Type, values: Mapping[str, Type]) -> Type:
    """A one-letter name is a type variable."""
    if len(type.name) == 1:
        return values.get(type.name, UNKNOWN)
    return Type(type.name, tuple(substituted(one, values) for one in type.arguments))


@dataclass(frozen=True, eq=False)
class Method:
    owner: JavaClass
    name: str
    parameters: tuple[Type, ...]
    result: Type
    function: Callable[..., Any]
    static: bool
    variadic: bool
    shared: bool  # its result exists already, and so takes no memory
    throws: str | None

    def __str__(self) -> str:
        parameters = ", ".join(str(OBJECT if len(one.name) == 1 else one) for one in self.parameters)
        return f"{self.owner.name if self.name == CONSTRUCTOR else self.name}({parameters}{'...' * self.variadic})"


CLASSES: dict[str, JavaClass] = {}


class JavaClass:
    """Making one enters it in the table. Its instances are the values of exactly the Python types `held`."""

    def __init__(self, declaration: str, *held: type, extends: str = "") -> None:
        qualified, _, variables = declaration.partition("<")
        self.package, _, self.name = qualified.rpartition(".")
        self.variables = re.findall(r"\w", variables)
        self.parents = parse_types(extends or ("" if self.name == "Object" else "Object"))
        self.fields: dict[str, tuple[Type, Any]] = {}
        self.held: set[type] = set()
        self.checks: dict[str, Callable[[str], object]] = {}
        self._signatures: dict[str, Callable[..., Any]] = {}
        CLASSES[self.name] = self
        for ancestor in ancestors(Type(self.name)):
            CLASSES[ancestor.name].held.update(held)

    def define(self, signatures: Mapping[str, Callable[..., Any]]) -> JavaClass:
        """Keys are such as `static int max(int, int)`, `int size|length()` for two names, or `new(String)`."""
        self._signatures.update(signatures)
        return self

    def checking(self, check: Callable[[str], object], *methods: str) -> JavaClass:
        """The first string that these methods take is a pattern or a name. `check` tries it as the grammar loads."""
        self.checks.update(dict.fromkeys(methods, check))
        return self

    def constants(self, type: str, **values: Any) -> JavaClass:
        self.fields.update({name: (parse_types(type)[0], value) for name, value in values.items()})
        return self

    @cached_property
    def methods(self) -> dict[str, list[Method]]:
        methods: dict[str, list[Method]] = {}
        for signature, function in self._signatures.items():
            parts = _SIGNATURE.fullmatch(signature)
            if parts is None:
                raise ValueError(f"bad signature in the class {self.name}: {signature}")
            mark, result, names, parameters, throws = parts.groups()
            for name in names.split("|"):
                static, variadic = mark == "static " or name == CONSTRUCTOR, parameters.endswith("...")
                types = parse_types(parameters), parse_types(result or self.name)[0]
                method = Method(self, name, *types, function, static, variadic, mark == "shared ", throws)
                methods.setdefault(name, []).append(method)
        return methods


@cache
def ancestors(type: Type) -> tuple[Type, ...]:
    """The type and all that it extends, nearest first, with their type arguments filled in."""
    found = [Type(BOXES.get(type.name, type.name), type.arguments)]
    for one in found:
        values = dict(zip(CLASSES[one.name].variables, one.arguments, strict=False))
        for parent in CLASSES[one.name].parents:
            if all(parent.name != known.name for known in found):
                found.append(substituted(parent, values))
    return tuple(sorted(found, key=lambda one: one == OBJECT))


def distance(type: Type, ancestor: str) -> int | None:
    return next((steps for steps, one in enumerate(ancestors(type)) if one.name == ancestor), None)


def methods_of(type: Type, name: str) -> Iterator[tuple[Method, Type]]:
    """The type's own and inherited methods of that name, each with its result. For UNKNOWN, those of every class."""
    if type == UNKNOWN:
        owners = sorted(map(Type, CLASSES), key=lambda one: -len(ancestors(one)))
    else:
        owners = list(ancestors(type)[: 1 if name == CONSTRUCTOR else None])
    for owner in owners:
        values = dict(zip(CLASSES[owner.name].variables, owner.arguments, strict=False))
        for method in CLASSES[owner.name].methods.get(name, ()):
            if type != UNKNOWN or not method.static:
                yield method, substituted(method.result, {} if method.static else values)


def inferred(method: Method, arguments: Sequence[Type]) -> Type:
    """A static method's result, with what the arguments show of T: `Collections.max` of Longs is a Long."""
    found = set()
    parameters = method.parameters + method.parameters[-1:] * len(arguments)
    for parameter, argument in zip(parameters, arguments, strict=False):
        if parameter.arguments == (_T,) or (method.variadic and len(arguments) == 1 and argument.name == "[]"):
            found.add(element_type(argument) if argument != NULL else UNKNOWN)
        elif parameter == _T:
            found.add(Type(BOXES.get(argument.name, argument.name), argument.arguments))
    known = found.pop() if len(found) == 1 else None
    return substituted(method.result, {"T": known} if known and known != NULL else {})


def element_type(type: Type) -> Type | None:
    """What a for-each loop over it gives."""
    if type == UNKNOWN:
        return UNKNOWN
    iterable = next((one for one in ancestors(type) if one.name in ("Iterable", "[]")), None)
    return iterable and (iterable.arguments or (UNKNOWN,))[0]
