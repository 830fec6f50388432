"""Corrections in GATE XML. Writing the whole document again would lose the Java classes of its features."""

from __future__ import annotations

import html
import re
from collections import deque
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any
from xml.sax.saxutils import quoteattr

from scopegate.corpora.formats.gate.gatexml import GateXml
from scopegate.corpora.formats.utf16 import Utf16Offsets
from scopegate.editor.saving.stored import changed_features
from scopegate.pipeline import Annotation, AnnotationSet, Document, InputError

_ATTRIBUTES = r"""(?:\s+[^\s=<>]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*"""
_INERT = r"<!--.*?-->|<!\[CDATA\[.*?\]\]>"
_NODE = re.compile(r"""<Node\s+id\s*=\s*["']\s*(-?\d+)\s*["']\s*(?:/>|></Node>)""")
# One character of the text. In a narrow encoding GATE writes an emoji as two references.
_CHARACTER = re.compile(
    r"&#(?:x[dD][89abAB]\w\w|55[3-9]\d\d|56[0-2]\d\d|5529[6-9]|563[01]\d);&#\w+;|&[^;]+;|\r\n|.", re.S
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""")


def _elements(source: str, tag: str) -> Iterator[re.Match[str]]:
    """With the groups `attributes` and `content`. No element of GATE's holds another of its own kind."""
    content = rf"(?:[^<]++|{_INERT}|<(?!/{tag}\s*>))*+"
    element = rf"{_INERT}|<{tag}(?P<attributes>{_ATTRIBUTES})(?:/>|>(?P<content>{content})</{tag}\s*>)"
    return (found for found in re.finditer(element, source, re.S) if found["attributes"] is not None)


@cache
def _attribute(name: str) -> re.Pattern[str]:
    return re.compile(rf"""(?<=\s){name}\s*=\s*(["'])(.*?)\1""", re.S)


def _value(element: re.Match[str], name: str) -> str:
    found = _attribute(name).search(element["attributes"])
    return html.unescape(found[2]) if found else ""


def _replaced(found: re.Match[str], new: str) -> str:
    return found.string[: found.start()] + new + found.string[found.end() :]


def _with_feature(content: str, name: str, value: Any) -> str:
    written = ""
    if value is not None:
        written = next(_elements(GateXml().render(Document("", features={name: value})).decode(), "Feature"))[0]
    for feature in _elements(content, "Feature"):
        if html.unescape(next(_elements(feature[0], "Name"))["content"] or "") == name:
            return _replaced(feature, written)
    return content + written


class StoredGateXml:
    def __init__(self, content: bytes, text: str) -> None:
        self._text = text
        declared = _DECLARED.match(content)
        self._encoding = declared[1].decode() if declared else "utf-8"
        try:
            self.content = content
        except (UnicodeError, LookupError) as error:
            raise InputError(f"this GATE XML is not in the encoding {self._encoding} throughout") from error
        self._newline = "\r\n" if self._source.partition("\n")[0].endswith("\r") else "\n"
        first = next(_elements(self._source, "Annotation"), None)
        holder = next(_elements(self._source, "TextWithNodes"), None)
        plain = _NODE.sub("", holder["content"] or "") if holder else "<"
        if "<" in plain or len(_CHARACTER.findall(plain)) != len(text) or (first and not _value(first, "Id")):
            raise InputError("this GATE XML lacks annotation ids, or is not laid out as GATE writes it")

    @property
    def content(self) -> bytes:
        return self._source.encode(self._encoding, "xmlcharrefreplace")

    @content.setter
    def content(self, content: bytes) -> None:
        self._source = content.decode(self._encoding)

    def _nodes(self, offsets: set[int]) -> dict[int, str]:
        """The ids of the nodes at these offsets. Those that the text lacks are put in."""
        holder = next(_elements(self._source, "TextWithNodes"))
        content, waiting = holder["content"] or "", deque(sorted(offsets))
        nodes = list(_NODE.finditer(content))
        taken, to_units = {int(node[1]) for node in nodes}, Utf16Offsets(self._text).to_units
        ids, pieces, copied, at, offset = {}, [], 0, 0, 0
        for node in [*nodes, None]:
            characters = _CHARACTER.findall(content, at, node.start() if node else len(content))
            reached = offset + len(characters)
            while waiting and (waiting[0] < reached or node is None):
                wanted = waiting.popleft()
                id = max(taken) + 1 if to_units(wanted) in taken else to_units(wanted)
                taken.add(id)
                cut = at + sum(map(len, characters[: wanted - offset]))
                pieces += [content[copied:cut], f'<Node id="{id}"/>']
                ids[wanted], copied = str(id), cut
            if node is None or not waiting:
                break
            if waiting[0] == reached:
                ids[waiting.popleft()] = node[1]
            at, offset = node.end(), reached
        if pieces:
            marked = "".join([*pieces, content[copied:]])
            self._source = _replaced(holder, f"<TextWithNodes{holder['attributes']}>{marked}</TextWithNodes>")
        return ids

    def write_set(self, before: AnnotationSet | None, after: AnnotationSet, changed: Collection[int]) -> None:
        before = before or AnnotationSet(after.name, 0)
        fresh = [one for id in changed if (one := after.get(id))]
        moved = {
            at
            for one in fresh
            if (old := before.get(one.id)) is None or (old.start, old.end) != (one.start, one.end)
            for at in (one.start, one.end)
        }
        nodes = self._nodes(moved) if moved else {}

        def written(attributes: str, content: str, old: Annotation | None, one: Annotation) -> str:
            fields = {"Type": one.type, "StartNode": nodes.get(one.start), "EndNode": nodes.get(one.end)}
            for name, value in fields.items():
                if value is not None and (found := _attribute(name).search(attributes)):
                    attributes = _replaced(found, f"{name}={quoteattr(value)}")
            for name, value in changed_features(old.features if old else {}, one.features):
                content = _with_feature(content, name, value)
            return f"<Annotation{attributes}>{content}</Annotation>"

        holder = self._set(after.name)
        content, pieces, at = holder["content"] or self._newline, [], 0
        for element in _elements(content, "Annotation"):
            if (id := int(_value(element, "Id"))) in changed:
                old, one = before[id], after.get(id)
                new = written(element["attributes"], element["content"] or "", old, one) if one else ""
                pieces += [content[at : element.start()], new]
                at = element.end()
                if one is None and content.startswith(self._newline, at):
                    at += len(self._newline)
        pieces.append(content[at:])
        for one in fresh:
            if before.get(one.id) is None:
                pieces += [written(f' Id="{one.id}" Type="" StartNode="" EndNode=""', "", None, one), self._newline]
        self._source = _replaced(holder, f"<AnnotationSet{holder['attributes']}>{''.join(pieces)}</AnnotationSet>")

    def _set(self, name: str) -> re.Match[str]:
        """The last of that name, which is the one that counts. If there is none, one is added before any relations."""
        sets = list(_elements(self._source, "AnnotationSet"))
        if named := [one for one in sets if _value(one, "Name") == name]:
            return named[-1]
        last = sets[-1] if sets else next(_elements(self._source, "TextWithNodes"))
        self._source = _replaced(last, f"{last[0]}{self._newline}<AnnotationSet Name={quoteattr(name)}/>")
        return self._set(name)

    def remove_set(self, name: str) -> None:
        for one in reversed(list(_elements(self._source, "AnnotationSet"))):
            if _value(one, "Name") == name:
                self._source = self._source[: one.start()].removesuffix(self._newline) + self._source[one.end() :]

    def write_feature(self, name: str, value: Any) -> None:
        if holder := next(_elements(self._source, "GateDocumentFeatures"), None):
            content = _with_feature(holder["content"] or "", name, value)
            new = f"<GateDocumentFeatures{holder['attributes']}>{content}</GateDocumentFeatures>"
        else:
            holder = next(_elements(self._source, "TextWithNodes"))
            new = f"<GateDocumentFeatures>{_with_feature('', name, value)}</GateDocumentFeatures>{holder[0]}"
        self._source = _replaced(holder, new)
