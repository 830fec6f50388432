"""What the names in a block stand for: classes, static imports and variables."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tree_sitter import Node

from scopegate.resources.rules.jape.errors import Fault, did_you_mean
from scopegate.resources.rules.jape.grammar.model import JavaBlock
from scopegate.resources.rules.jape.java import library  # noqa: F401 (fills the table)
from scopegate.resources.rules.jape.java.classes import CLASSES, UNKNOWN, JavaClass, Type, array_of
from scopegate.resources.rules.jape.java.compiling.source import CompileError, Source, dotted, parts, text

_OUTSIDE = re.compile(
    r"File|Writer|Reader|putStream|Socket|Process|Runtime|Thread|Class|Path|Random|UUID|Clock|\bGate\b"
    r"|javax?\.(io|nio|net|sql|script|lang\.reflect)\b"
)
_COMMONS = re.compile(r"commons\.(lang3(\.text)?|text)")  # later homes of the same classes
SEALED = "An action reaches only the document"


class Imports:
    """Every class of the table is known without an import. Importing another is a fault only once it is used."""

    def __init__(self, blocks: Iterable[JavaBlock] = ()) -> None:
        self.faults: list[Fault] = []
        self._qualified: dict[str, str] = {}
        self._static: list[tuple[JavaClass, str]] = []
        for block in blocks:
            source = Source(block, braces=False)
            if faults := list(source.syntax_faults()):
                self.faults += faults
                continue
            for node in parts(source.root):
                if node.type == "import_declaration":
                    self._add(node)
                else:
                    self.faults.append(Fault(source.place(node), "only imports belong in an 'Imports:' block"))

    def _add(self, node: Node) -> None:
        name = ".".join(map(dotted, parts(node)))
        owner, _, member = name.rpartition(".")
        if all(child.type != "static" for child in node.children):
            self._qualified[member] = name
        elif found := self.find(owner):
            self._static.append((found, member))

    def find(self, name: str) -> JavaClass | None:
        package, _, simple = _COMMONS.sub("commons.lang", self._qualified.get(name, name)).rpartition(".")
        found = CLASSES.get(simple)
        # The last admits Map.Entry.
        if found and (package in ("", found.package) or found.package.endswith(f".{package}")):
            return found
        return None

    def static_owners(self, member: str) -> list[JavaClass]:
        return [owner for owner, name in self._static if name in ("*", member)]

    def unsupported(self, node: Node, name: str) -> CompileError:
        name = self._qualified.get(name, name)
        hint = SEALED if _OUTSIDE.search(name) else did_you_mean(name, CLASSES) or "A Python function can do its work"
        return CompileError(node, f"the class {name} is not supported", hint)

    def type(self, node: Node, local: Container[str] = ()) -> Type:
        """Objects of the `local` classes, which the action declares, are checked only when it runs."""
        match node.type:
            case "integral_type" | "floating_point_type" | "boolean_type":
                return Type(text(node))
            case "void_type":
                raise CompileError(node, "no value has the type void")
            case "array_type":
                return with_dimensions(self.type(parts(node)[0], local), parts(node)[1])
            case "generic_type":
                base, arguments = parts(node)
                outer = self.type(base, local)
                inner = tuple(self.type(one, local) for one in parts(arguments))
                return UNKNOWN if outer == UNKNOWN else Type(outer.name, inner)
            case "wildcard":
                bounded = any(child.type == "extends" for child in node.children)
                return self.type(parts(node)[-1], local) if bounded else UNKNOWN
        if dotted(node) in local:
            return UNKNOWN
        if found := self.find(dotted(node)):
            return Type(found.name)
        raise self.unsupported(node, dotted(node))


def with_dimensions(type: Type, dimensions: Node | None) -> Type:
    for _ in range(text(dimensions).count("[") if dimensions else 0):
        type = array_of(type)
    return type


class Variable(NamedTuple):
    slot: int
    type: Type
    faulty: bool = False  # its class is not supported, which has been reported once
    member: str = ""  # if set, the slot holds an object, and the variable is this member of it


class Scopes:
    """Gives each variable of a rule its own slot in the frame, a list that a firing makes."""

    def __init__(self) -> None:
        self.size = 0
        self._levels: list[dict[str, Variable]] = [{}]

    def declare(self, name: str, type: Type, faulty: bool = False) -> int:
        self._levels[-1][name] = Variable(self.size, type, faulty)
        self.size += 1
        return self.size - 1

    def declare_member(self, name: str, type: Type, owner: int) -> None:
        self._levels[-1][name] = Variable(owner, type, member=name)

    def find(self, name: str) -> Variable | None:
        return next((level[name] for level in reversed(self._levels) if name in level), None)

    def names(self) -> list[str]:
        return [name for level in self._levels for name in level if name.isidentifier()]

    @contextmanager
    def inner(self) -> Iterator[None]:
        self._levels.append({})
        try:
            yield
        finally:
            self._levels.pop()
