"""Java's feature values in GATE XML, as JSON's types. A value that cannot be interpreted stays the text it was."""

from __future__ import annotations

import json
import math
import re
from typing import Any

from scopegate.corpora.formats.jsonfiles import MAX_JSON_DEPTH
from scopegate.pipeline import InputError
from scopegate.pipeline.io.xmlfiles import Element, parse_xml_text

WRAPPER = "gate.corpora.ObjectWrapper"
MAX_WRAPPED_DEPTH = MAX_JSON_DEPTH - 2  # a feature starts two levels down in Bdoc
MAX_GROWTH = 50
"""How many times its own size a wrapped value may grow to as its references are followed."""

_INTEGERS = {"java.lang.Integer", "java.lang.Long", "java.lang.Short", "java.lang.Byte", "java.math.BigInteger"}
_DECIMALS = {"java.lang.Double", "java.lang.Float", "java.math.BigDecimal"}
_COLLECTION = re.compile(r"java\.util\.[\w.$]*(List|Set|Vector|Stack|Queue|Deque)")
_INTEGER = re.compile(r"[-+]?[0-9]{1,4000}")
_DECIMAL = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")

_WRAPPED_SCALARS = {
    **dict.fromkeys(("string", "char", "date"), "java.lang.String"),
    **dict.fromkeys(("int", "long", "short", "byte", "big-int"), "java.lang.Long"),
    **dict.fromkeys(("double", "float", "big-decimal"), "java.lang.Double"),
    "boolean": "java.lang.Boolean",
}
_WRAPPED_SEQUENCES = {"list", "set", "linked-list", "linked-hash-set", "sorted-set", "tree-set", "vector"}
_WRAPPED_MAPS = {"map", "linked-hash-map", "hash-map", "tree-map", "hashtable"}
_REFERENCE_STEP = re.compile(r"\.\.?|[A-Za-z_][\w.-]*(\[[0-9]{1,9}\])?", re.ASCII)


def read_value(text: str, class_name: str | None, item_class: str | None = None) -> Any:
    if class_name is None or class_name == "java.lang.String":
        return text
    if class_name == "java.lang.Boolean":
        return text.strip().lower() == "true"
    if class_name in _INTEGERS and _INTEGER.fullmatch(text.strip()):
        return int(text)
    # NaN and Infinity stay text, since JSON has no such numbers.
    if class_name in _DECIMALS and _DECIMAL.fullmatch(text.strip()) and math.isfinite(float(text)):
        return float(text)
    if class_name == WRAPPER:
        return _unwrap(text)
    if _COLLECTION.fullmatch(class_name):
        return [read_value(item, item_class) for item in text.split(";") if item]
    return text


def as_key(value: Any) -> str:
    """JSON's keys are strings, so the Java key 1 becomes "1" and null becomes "null"."""
    return value if isinstance(value, str) else json.dumps(value)


def _unwrap(text: str) -> Any:
    allowance = MAX_GROWTH * len(text)

    def value_of(element: Element, depth: int) -> Any:
        nonlocal allowance
        element = _referent(element)
        kind = element.get("class") or element.tag
        allowance -= 8 + len(element.text or "")
        if depth > MAX_WRAPPED_DEPTH or allowance < 0:
            raise InputError("a value that holds itself, or grows without bound")
        if kind == "null":
            return None
        if kind in _WRAPPED_SCALARS and not len(element):
            return read_value(element.text or "", _WRAPPED_SCALARS[kind])
        if kind == "char-array":
            return element.text or ""
        if (kind in _WRAPPED_SEQUENCES or kind.endswith("-array")) and not (element.text or "").strip():
            return [value_of(item, depth + 1) for item in element]
        if kind in _WRAPPED_MAPS and all(len(entry) == 2 for entry in element):
            pairs = {_key_of(value_of(key, depth + 1)): value_of(value, depth + 1) for key, value in element}
            if len(pairs) == len(element):
                return pairs
        raise InputError("a Java object")

    try:
        wrapper = parse_xml_text(text)
        return value_of(wrapper[0], 1) if wrapper.tag == WRAPPER and len(wrapper) == 1 else text
    except InputError:
        return text


def _key_of(value: Any) -> str:
    if isinstance(value, list | dict):
        raise InputError("a key that JSON cannot hold")
    return as_key(value)


def _referent(element: Element) -> Element:
    """XStream writes a second use of an object as a path to the first."""
    reference = element.get("reference")
    if reference is None:
        return element
    steps = reference.split("/")
    if len(steps) < 1000 and all(map(_REFERENCE_STEP.fullmatch, steps)):
        # With no index a step means the first; saying so spares XPath a pass over all the others.
        found = element.xpath("/".join(step if step[0] == "." or step[-1] == "]" else f"{step}[1]" for step in steps))
        if isinstance(found, list) and found and isinstance(found[0], Element) and "reference" not in found[0].attrib:
            return found[0]
    raise InputError("a reference that leads nowhere")
