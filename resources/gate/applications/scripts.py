"""What the text of a Groovy script or a Java action shows of its effects. Neither is run here."""

from __future__ import annotations

import re

from scopegate.pipeline import ConfigError
from scopegate.resources.gate.applications.parameters import LackingError, Parameters
from scopegate.resources.gazetteers.gate.lists import read_lines

_STRING = re.compile(r"""(?<!get\()(?<!put\()(["'])(\w[\w .-]{0,80}?)\1""")
_ADDS = re.compile(r"\b(?:add|addAnn|addAnnotation)\s*\(")
_CHANGES = re.compile(
    r"\b(?:add|addAnn|addAll|remove|removeAll|put|putAll|clear|edit|setFeatures)\s*\(|features\S*\s*=[^=]"
)
_WRITES = re.compile(r"withWriter|withPrintWriter|newWriter|FileWriter|PrintWriter|FileOutputStream|CSVPrinter")
_READ_TYPE = re.compile(
    r"""(?:getAnnotations\(\s*(?:["'](\w*)["'])?\s*\)|(inputAS))\s*(?:\.get\(|\[)\s*["'](\w+)["']"""
)


def script_of(given: Parameters) -> str | None:
    """None unless the step is a script that can be read."""
    try:
        return "\n".join(read_lines(given.file("scriptURL"), replace=True))
    except (ConfigError, LackingError):
        return None


def types_added(source: str) -> set[str]:
    """All that it may add, and more."""
    return {found[2] for found in _STRING.finditer(source)} if _ADDS.search(source) else set()


def exported_types(given: Parameters) -> list[str]:
    """As `--type` names them, if the step is a script that seems only to write a file."""
    source = script_of(given) or ""
    if not _WRITES.search(source) or _CHANGES.search(source):
        return []
    read = ((given.input_set if is_input else name, type) for name, is_input, type in _READ_TYPE.findall(source))
    return list(dict.fromkeys(f"{name}:{type}" if name else type for name, type in read))
