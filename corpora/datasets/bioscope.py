"""BioScope's XML: one document a sentence, with its cues and scopes in `Key`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.cues import CuedScope, Span
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.files import read_start

if TYPE_CHECKING:
    from scopegate.pipeline.io.xmlfiles import Element

__all__ = ["BioScope"]

PHENOMENA = {"negation": "negation", "speculation": "modality"}


class _Mark(NamedTuple):
    """A <cue> or an <xcope>. `id` is the scope's, in both."""

    tag: str
    id: str
    type: str
    span: Span
    line: int | None


class BioScope(Format):
    suffixes = (".xml",)

    def claims(self, source: Source) -> int:
        start = read_start(source.path).lower()
        return 5 if "<xcope" in start or ("<documentset" in start and "<documentpart" in start) else 0

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        """The feature `abstract` counts the file's <Document> elements from 1."""
        from scopegate.pipeline.io.xmlfiles import parse_xml

        row, abstract, source_id = 0, 0, ""
        for element in parse_xml(source.path, encoding=source.options.encoding).iter():
            tag = str(element.tag).lower()
            if tag == "document":
                abstract, source_id = abstract + 1, ""
            elif tag == "docid":
                source_id = (element.text or "").strip()
            elif tag == "sentence":
                row += 1
                text, marks = _flatten(element)
                features = {"abstract": abstract, "source_id": source_id}
                yield Record(row, (text, element.get("id", ""), features, marks), len(text))
        if not row:
            raise InputError("this file has no <sentence> elements, so it is not in BioScope's format", source.path)

    def parse(self, source: Source, record: Record) -> Document:
        text, name, features, marks = record.content
        document = Document(text, name, features)
        if text.strip():
            document.annotations.add("Sentence", len(text) - len(text.lstrip()), len(text.rstrip()))
        scopes = {mark.id: mark.span for mark in marks if mark.tag == "xcope"}
        cues: dict[tuple[str, str], list[Span]] = defaultdict(list)
        for mark in (mark for mark in marks if mark.tag == "cue"):
            if mark.type not in PHENOMENA:
                raise InputError(unknown_name("cue type", mark.type, PHENOMENA), source.path, mark.line)
            if mark.id not in scopes:
                raise InputError(f"this cue's ref '{mark.id}' is no <xcope> of its sentence", source.path, mark.line)
            cues[mark.id, mark.type].append(mark.span)
        gold = document.annset(GOLD_SET)
        for (id, type), spans in cues.items():
            CuedScope(sorted(spans), [scopes[id]], []).add_to(gold, PHENOMENA[type], kind=type)
        return document


def _flatten(sentence: Element) -> tuple[str, list[_Mark]]:
    from lxml import etree

    from scopegate.pipeline.io.xmlfiles import line_of

    parts, length, starts, marks = [], 0, [], []
    for event, element in etree.iterwalk(sentence, events=("start", "end")):
        if event == "start":
            starts.append(length)
            part = element.text
        else:
            id, type = element.get("ref") or element.get("id", ""), element.get("type", "").strip().lower()
            marks.append(_Mark(str(element.tag).lower(), id, type, (starts.pop(), length), line_of(element)))
            part = element.tail if starts else ""
        parts.append(part or "")
        length += len(parts[-1])
    return "".join(parts), marks
