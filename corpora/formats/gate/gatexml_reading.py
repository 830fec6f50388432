"""Reads GATE XML, old and new. Nodes are labels for places in the text, so UTF-16 never comes into it."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from scopegate.corpora.formats.gate.gatexml_names import NAME_ATTRIBUTE, NULLS_ATTRIBUTE, RELATIONS_FEATURE
from scopegate.corpora.formats.gate.java_values import WRAPPER, as_key, read_value
from scopegate.pipeline import AnnotationSet, Document, InputError
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.errors import OffsetError, unknown_name
from scopegate.pipeline.io.xmlfiles import Element, line_of, local_name, parse_xml_text, read_markup

_REFERENCES = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|(?:&#(?:x[0-9a-fA-F]{4}|[0-9]{5});)+", re.S)
_SURROGATE_REFERENCE = re.compile(r"&#(?:x[dD][89a-fA-F]|5[5-7][0-9]{3};)")
_NUMBER = re.compile(r"\s*-?[0-9]{1,18}\s*")


def _with_surrogates_joined(source: str) -> str:
    """In a narrow encoding GATE writes an emoji as two references, which no XML parser accepts."""

    def joined(found: re.Match[str]) -> str:
        if found[0].startswith("<"):
            return found[0]
        units = "".join(chr(int(one[1:], 16) if one[0] == "x" else int(one)) for one in found[0][2:-1].split(";&#"))
        characters = units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
        return "".join(f"&#{ord(character)};" for character in characters)

    return _REFERENCES.sub(joined, source) if _SURROGATE_REFERENCE.search(source) else source


def _fault(element: Element, message: str) -> InputError:
    return InputError(message, None, line_of(element))


def _children(parent: Element, *allowed: str) -> dict[str, list[Element]]:
    found: dict[str, list[Element]] = {name: [] for name in allowed}
    for child in parent:
        name = local_name(child)
        if name not in found:
            raise _fault(child, f"in <{local_name(parent)}>: {unknown_name('element', name, allowed)}")
        found[name].append(child)
    return found


def _attribute(element: Element, name: str) -> str:
    value = element.get(name)
    if value is None:
        raise _fault(element, f"<{local_name(element)}> lacks the attribute {name}")
    return value


def _number(element: Element, name: str, text: str | None = None) -> int:
    text = _attribute(element, name) if text is None else text
    if not _NUMBER.fullmatch(text):
        raise _fault(element, f"{name} of <{local_name(element)}> is '{text[:40]}', which is not a whole number")
    return int(text)


def _value(element: Element) -> Any:
    if len(element):
        raise _fault(element, f"<{local_name(element)}> may hold only text")
    return read_value(element.text or "", element.get("className"), element.get("itemClassName"))


def _features(holder: Element, *others: str) -> Features:
    features: Features = dict.fromkeys(map(unquote, holder.get(NULLS_ATTRIBUTE, "").split(";")[:-1]))
    for feature in _children(holder, "Feature", *others)["Feature"]:
        names, values = _children(feature, "Name", "Value").values()
        if len(names) != 1 or len(values) != 1:
            raise _fault(feature, "a <Feature> holds one <Name> and one <Value>")
        features[as_key(_value(names[0]))] = _value(values[0])
    return features


def _text_and_nodes(holder: Element) -> tuple[str, dict[int, int]]:
    pieces, offsets = [holder.text or ""], {}
    length = len(pieces[0])
    for node in _children(holder, "Node")["Node"]:
        if node.text or len(node):
            raise _fault(node, "a <Node> must be empty")
        offsets[_number(node, "id")] = length
        pieces.append(node.tail or "")
        length += len(pieces[-1])
    return "".join(pieces), offsets


def _add_annotation(annotations: AnnotationSet, element: Element, id: int, offsets: dict[int, int]) -> None:
    type = _attribute(element, "Type")
    start, end = _number(element, "StartNode"), _number(element, "EndNode")
    for node in (start, end):
        if node not in offsets:
            raise _fault(
                element, f"annotation {id} ({type}, {start}-{end}) names the node {node}, which the text lacks"
            )
    if offsets[end] < offsets[start]:
        raise _fault(element, f"annotation {id} ({type}, {start}-{end}) ends before it starts")
    try:
        annotations.add(type, offsets[start], offsets[end], _features(element), id=id)
    except OffsetError as error:
        raise _fault(element, error.message) from error


def _add_sets(document: Document, sets: list[Element], offsets: dict[int, int]) -> None:
    count, has_ids = 0, None
    for holder in sets:
        name = holder.get("Name", "")
        annotations = document.annset(name)
        for type in annotations.types:  # as in GATE, a set replaces an earlier one of its name
            annotations.remove_type(type)
        for element in _children(holder, "Annotation")["Annotation"]:
            has_id = "Id" in element.attrib
            if has_ids not in (None, has_id):
                raise _fault(element, "either every annotation has an Id or none has, and this file mixes the two")
            _add_annotation(annotations, element, _number(element, "Id") if has_id else count, offsets)
            count, has_ids = count + 1, has_id


def _relation(element: Element) -> Features:
    members = _attribute(element, "Members").split(";")
    user_data = element.findtext("{*}UserData", "").strip()
    return {
        "id": _number(element, "Id"),
        "type": _attribute(element, "Type"),
        "members": [_number(element, "Members", member) for member in members if member],
        "user_data": read_value(user_data, WRAPPER) if user_data else None,
        "features": _features(element, "UserData"),
    }


def _document(root: Element) -> Document:
    if local_name(root) != "GateDocument":
        raise _fault(root, f"this is not GATE XML, since it starts with <{local_name(root)}>; try --from xml")
    parts = _children(root, "GateDocumentFeatures", "TextWithNodes", "AnnotationSet", "RelationSet")
    if len(parts["TextWithNodes"]) != 1:
        raise _fault(root, "a <GateDocument> holds one <TextWithNodes>")
    text, offsets = _text_and_nodes(parts["TextWithNodes"][0])
    document = Document(text, root.get(NAME_ATTRIBUTE, ""))
    for holder in parts["GateDocumentFeatures"]:
        document.features |= _features(holder)
    _add_sets(document, parts["AnnotationSet"], offsets)
    if parts["RelationSet"]:
        document.features[RELATIONS_FEATURE] = {
            holder.get("Name", ""): list(map(_relation, _children(holder, "Relation")["Relation"]))
            for holder in parts["RelationSet"]
        }
    return document


def read_gate_xml(path: Path, encoding: str | None) -> Document:
    root = parse_xml_text(_with_surrogates_joined(read_markup(path, encoding)), path)
    try:
        return _document(root)
    except InputError as error:
        raise InputError(error.message, path, error.line) from error
