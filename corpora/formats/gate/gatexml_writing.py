"""Writes GATE XML as GATE 9 does: UTF-8, nodes named by their UTF-16 offsets, and lists and maps wrapped."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from scopegate.corpora.formats.gate.gatexml_names import NAME_ATTRIBUTE, NULLS_ATTRIBUTE, RELATIONS_FEATURE
from scopegate.corpora.formats.gate.java_values import WRAPPER, as_key
from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.pipeline import Document, InputError
from scopegate.pipeline.annotations import Features

_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NON_NUMBERS = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
_RELATION_FIELDS = {"id": int, "type": str, "members": list, "user_data": object, "features": dict}


def _are_relation_sets(value: Any) -> bool:
    def is_relation(one: Any) -> bool:
        return (
            isinstance(one, dict)
            and one.keys() == _RELATION_FIELDS.keys()
            and all(isinstance(one[name], kind) for name, kind in _RELATION_FIELDS.items())
            and all(type(id) is int for id in [one["id"], *one["members"]])
        )

    return isinstance(value, dict) and all(
        isinstance(one, list) and all(map(is_relation, one)) for one in value.values()
    )


def _scalar(value: Any) -> tuple[str, str, str]:
    """Its Java class, its name in XStream, and its text."""
    if isinstance(value, str):
        return "java.lang.String", "string", value
    if isinstance(value, bool):
        return "java.lang.Boolean", "boolean", str(value).lower()
    if isinstance(value, float):
        return "java.lang.Double", "double", repr(float(value)) if math.isfinite(value) else _NON_NUMBERS[str(value)]
    if not isinstance(value, int):
        raise InputError(f"a feature has a value that JSON cannot hold: {type(value).__name__}")
    if value.bit_length() < 32:
        return "java.lang.Integer", "int", str(value)
    if value.bit_length() < 64:
        return "java.lang.Long", "long", str(value)
    return "java.math.BigInteger", "big-int", str(value)


class GateXmlWriter:
    """`xml` is the file's content, and `losses` what had to be changed to get it."""

    def __init__(self, document: Document) -> None:
        self.losses: set[str] = set()
        self.xml = "\n".join(self._lines(document)) + "\n"

    def _text(self, text: str) -> str:
        text, replaced = _ILLEGAL.subn(" ", text)
        if replaced:
            self.losses.add("control characters that XML forbids (each becomes a space)")
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#xd;")

    def _quoted(self, text: str) -> str:
        return '"' + self._text(text).replace('"', "&quot;").replace("\n", "&#xa;").replace("\t", "&#x9;") + '"'

    def _xstream(self, value: Any, outermost: bool = False) -> str:
        if value is None:
            return "<null/>"
        if isinstance(value, dict):
            entries = (f"<entry>{self._xstream(as_key(key))}{self._xstream(one)}</entry>" for key, one in value.items())
            kind, content = "linked-hash-map", "".join(entries)
        elif isinstance(value, list | tuple):
            kind, content = "list", "".join(map(self._xstream, value))
        else:
            _, kind, text = _scalar(value)
            content = self._text(text)
        return f'<value class="{kind}">{content}</value>' if outermost else f"<{kind}>{content}</{kind}>"

    def _wrapped(self, value: Any) -> str:
        # What is inside is escaped already, so it cannot hold the end of a CDATA section.
        return f"<![CDATA[<?xml version='1.1'?><{WRAPPER}>{self._xstream(value, outermost=True)}</{WRAPPER}>]]>"

    def _with_features(self, tag: str, attributes: str, features: Features, first_child: str = "") -> Iterator[str]:
        if nulls := [as_key(name) for name, value in features.items() if value is None]:
            listed = "".join(quote(name, errors="replace") + ";" for name in nulls)
            attributes += f' {NULLS_ATTRIBUTE}="{listed}"'
        yield f"<{tag}{attributes}>{first_child}"
        for name, value in features.items():
            if value is None:
                continue
            if isinstance(value, dict | list | tuple):
                java_class, content = WRAPPER, self._wrapped(value)
            else:
                java_class, _, text = _scalar(value)
                content = self._text(text)
            yield (
                f'<Feature><Name className="java.lang.String">{self._text(as_key(name))}</Name>'
                f'<Value className="{java_class}">{content}</Value></Feature>'
            )
        yield f"</{tag}>"

    def _name(self, set_name: str) -> str:
        return f" Name={self._quoted(set_name)}" if set_name else ""

    def _lines(self, document: Document) -> Iterator[str]:
        features = dict(document.features)
        relations = features.get(RELATIONS_FEATURE)
        relation_sets = features.pop(RELATIONS_FEATURE) if relations and _are_relation_sets(relations) else {}
        yield "<?xml version='1.0' encoding='UTF-8'?>"
        yield f'<GateDocument version="3" {NAME_ATTRIBUTE}={self._quoted(document.name)}>'
        yield from self._with_features("GateDocumentFeatures", "", features)

        text, to_units = document.text, Utf16Offsets(document.text).to_units
        places = sorted({at for members in document.sets.values() for one in members for at in (one.start, one.end)})
        nodes = {place: to_units(place) for place in places}
        runs = [self._text(text[start:end]) for start, end in zip([0, *places], [*places, len(text)], strict=True)]
        marked = "".join(f'<Node id="{node}"/>{run}' for node, run in zip(nodes.values(), runs[1:], strict=True))
        yield f"<TextWithNodes>{runs[0]}{marked}</TextWithNodes>"

        for name, members in document.sets.items():
            yield f"<AnnotationSet{self._name(name)}>"
            for one in members:
                span = f'StartNode="{nodes[one.start]}" EndNode="{nodes[one.end]}"'
                attributes = f' Id="{one.id}" Type={self._quoted(one.type)} {span}'
                yield from self._with_features("Annotation", attributes, one.features)
            yield "</AnnotationSet>"
        for name, members in relation_sets.items():
            yield f"<RelationSet{self._name(name)}>"
            for relation in members:
                yield from self._relation(relation)
            yield "</RelationSet>"
        yield "</GateDocument>"

    def _relation(self, relation: Features) -> Iterator[str]:
        members = ";".join(map(str, relation["members"]))
        attributes = f' Id="{relation["id"]}" Type={self._quoted(relation["type"])} Members="{members}"'
        user_data = "" if relation["user_data"] is None else self._wrapped(relation["user_data"])
        return self._with_features("Relation", attributes, relation["features"], f"<UserData>{user_data}</UserData>")
