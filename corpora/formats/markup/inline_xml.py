"""Any XML: the text is its character data, and its elements go to the set `Original markups`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from scopegate.corpora.formats.gate.unpacking import with_gate_features
from scopegate.corpora.formats.markup.elements import MarkedText, Tagged
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.document import MARKUP_SET

if TYPE_CHECKING:
    from scopegate.pipeline.io.xmlfiles import Element

__all__ = ["InlineXml"]

_GATE = "{http://www.gate.ac.uk}"
_NEVER_SPACED = frozenset("&<>\"'")
_ENTITY = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w+;)", re.S)
_NUMBER = re.compile("[0-9]{1,18}")


class InlineXml(Format):
    suffixes = (".xml", ".tml", ".tei", ".nxml")

    def parse(self, source: Source, record: Record) -> Document:
        from lxml import etree

        from scopegate.pipeline.io.xmlfiles import parse_xml_text, read_markup

        root = parse_xml_text(_with_html_entities(read_markup(source.path, source.options.encoding)), source.path)
        marked, space_at_tags = MarkedText(), source.options.space_at_tags or source.options.as_gate
        for event, element in etree.iterwalk(root, events=("start", "end")):
            if event == "start":
                marked.open(_tagged(element, element.sourceline))
            elif (closed := marked.close()).start == closed.end:
                closed.features["isEmptyAndSpan"] = "true"
            if run := element.text if event == "start" else element.tail:
                if space_at_tags and _needs_space(marked.ending[-1:], run):
                    marked.pad(" ")
                marked.write(run)
        document = marked.document(source.path)
        if not document.text.strip() and root.xpath("boolean(*//@*)"):
            raise InputError("this XML has attributes but no text, as a tool's stand-off file has; no format reads it")
        markups = document.annset(MARKUP_SET)
        markups.next_id = max(markups.next_id, _number(root.get(f"{_GATE}annotMaxId")) or 0)
        return with_gate_features(document, source, "text/xml")


def _with_html_entities(source: str) -> str:
    """Spells out `&nbsp;` and its like, which publishers' files take from a DTD that is never read."""
    from html.entities import html5

    def spelt_out(found: re.Match[str]) -> str:
        name = found[1]
        if name not in html5 or name[:-1] in declared:
            return found[0]
        return "".join(f"&#{ord(character)};" for character in html5[name])

    declared = set(re.findall(r"<!ENTITY\s+(\w+)", source))
    return _ENTITY.sub(spelt_out, source)


def _needs_space(before: str, run: str) -> bool:
    return bool(before.strip() and run[0].strip()) and before not in _NEVER_SPACED and run not in _NEVER_SPACED


def _number(text: str | None) -> int | None:
    return int(text) if text and _NUMBER.fullmatch(text) else None


def _prefixed(name: str, element: Element) -> str:
    """An attribute's name as the file spells it."""
    if not name.startswith("{"):
        return name
    namespace, _, local = name[1:].rpartition("}")
    prefix = next((prefix for prefix, uri in element.nsmap.items() if prefix and uri == namespace), "xml")
    return f"{prefix}:{local}"


def _tagged(element: Element, line: int | None) -> Tagged:
    local = element.tag.rpartition("}")[2]
    tagged = Tagged(f"{element.prefix}:{local}" if element.prefix else local, {}, line)
    for name, value in element.items():
        if name == f"{_GATE}gateId":
            tagged.id = _number(str(value))
        elif name == f"{_GATE}matches":
            tagged.features["matches"] = [int(id) for id in _NUMBER.findall(str(value))]
        elif name != f"{_GATE}annotMaxId":
            tagged.features[_prefixed(str(name), element)] = value
    return tagged
