"""Java's literals."""

from __future__ import annotations

import re
import textwrap
from typing import Any

from tree_sitter import Node

from scopegate.resources.rules.jape.java.classes import BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, NULL, STRING, Type
from scopegate.resources.rules.jape.java.compiling.source import CompileError, text
from scopegate.resources.rules.jape.java.runtime import Char, Float, wrapped

_ESCAPE = re.compile(r"\\(?:u+([0-9a-fA-F]{4})|([0-3]?[0-7]{1,2})|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f", "s": " ", "\n": "", '"': '"', "'": "'", "\\": "\\"}


def is_literal(node: Node) -> bool:
    return node.type in ("true", "false") or (node.type.endswith("_literal") and node.type != "class_literal")


def literal(node: Node) -> tuple[Any, Type]:
    written = text(node)
    match node.type:
        case "true" | "false":
            return written == "true", BOOLEAN
        case "null_literal":
            return None, NULL
        case "string_literal" if written.startswith('"""'):
            return _unescaped(node, textwrap.dedent(written[3:-3].replace("\r", "").partition("\n")[2])), STRING
        case "string_literal":
            return _unescaped(node, written[1:-1]), STRING
        case "character_literal":
            if len(character := _unescaped(node, written[1:-1])) != 1:
                raise CompileError(node, "single quotes hold one character", "A string takes double quotes")
            return Char(ord(character)), CHAR
    written = written.replace("_", "").lower()
    if node.type == "decimal_floating_point_literal":
        number = float(written.rstrip("fd"))
        return (Float.of(number), FLOAT) if written.endswith("f") else (number, DOUBLE)
    if node.type == "hex_floating_point_literal":
        raise CompileError(node, "hexadecimal fractions are not supported")
    digits, bits = written.rstrip("l"), 64 if written.endswith("l") else 32
    base = {"0x": 16, "0b": 2}.get(digits[:2], 8 if digits.startswith("0") else 10)
    if len(digits) > 70 or (base == 8 and not re.fullmatch("[0-7o]+", digits)):
        raise CompileError(node, "this is not a number that Java can hold", "A leading 0 means octal")
    if int(digits, base) > (1 << bits - 1 if base == 10 else (1 << bits) - 1):
        raise CompileError(node, "this number is too large", "Put L after a long" if bits == 32 else "")
    return wrapped(int(digits, base), bits), LONG if bits == 64 else INT


def _unescaped(node: Node, written: str) -> str:
    def unescape(found: re.Match[str]) -> str:
        if found[3] is None:
            return chr(int(found[1], 16) if found[1] else int(found[2], 8))
        if found[3] not in _ESCAPED:
            raise CompileError(node, f"a Java string cannot hold '{found[0]}'", f"Double the backslash: \\{found[0]}")
        return _ESCAPED[found[3]]

    return _ESCAPE.sub(unescape, written).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
