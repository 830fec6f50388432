"""A block of Java as tree-sitter reads it, with each node's place in the grammar's file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from scopegate.resources.rules.jape.errors import Fault, Place
from scopegate.resources.rules.jape.grammar.model import JavaBlock

MAX_BLOCK_CHARACTERS = 500_000


class CompileError(Exception):
    def __init__(self, node: Node, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.node, self.message, self.hint = node, message, hint


@cache
def _language() -> Language:
    return Language(tree_sitter_java.language())


def text(node: Node) -> str:
    return (node.text or b"").decode()


def dotted(node: Node) -> str:
    return re.sub(r"\s+", "", text(node))


def parts(node: Node) -> list[Node]:
    """The named children, less comments."""
    return [child for child in node.named_children if not child.is_extra]


def field(node: Node, name: str) -> Node:
    found = node.child_by_field_name(name)
    if found is None:
        raise CompileError(node, "this Java is incomplete")
    return found


class Source:
    def __init__(self, block: JavaBlock, braces: bool = True) -> None:
        self._start = block.place
        self._too_long = len(block.source) > MAX_BLOCK_CHARACTERS
        source = "" if self._too_long else block.source if braces else f" {block.source[1:-1]}"
        self._bytes = source.encode(errors="replace")
        self.root = Parser(_language()).parse(self._bytes).root_node

    def place(self, node: Node) -> Place:
        row, width = node.start_point
        column = len(self._bytes[node.start_byte - width : node.start_byte].decode(errors="replace"))
        return Place(self._start.path, self._start.line + row, column + (1 if row else self._start.column))

    def syntax_faults(self) -> Iterator[Fault]:
        if self._too_long:
            yield Fault(self._start, f"this Java block is over the limit of {MAX_BLOCK_CHARACTERS:,} characters")
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            if node.is_missing:
                yield Fault(self.place(node), f"Java syntax: '{node.type}' is missing")
            elif node.is_error:
                words = " ".join(text(node).split())[:40]
                hint = "Look for a missing semicolon, bracket or quote"
                yield Fault(self.place(node), f"Java syntax: '{words}' cannot be read", hint)
            elif node.has_error:
                waiting += reversed(node.children)
