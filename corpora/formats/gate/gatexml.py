"""GATE's own XML format for a document with stand-off annotations."""

from __future__ import annotations

import re

from scopegate.pipeline import Document, Format, Record, Source
from scopegate.pipeline.io.files import read_start

RELATIONS_FEATURE = "gate.relations"
"""The document feature that keeps GATE's relation sets: a list of relations for each annotation set's name."""
# GATE XML has no place for these two. They are written as attributes, which GATE and gatenlp pass over.
NAME_ATTRIBUTE = "scopegate.name"
NULLS_ATTRIBUTE = "scopegate.nulls"

_ROOT = re.compile(r"<([\w.-]+:)?GateDocument[\s>]")


class GateXml(Format):
    suffixes = (".xml",)
    output_suffix = ".xml"

    def claims(self, source: Source) -> int:
        return 9 if _ROOT.search(read_start(source.path)) else 0

    def parse(self, source: Source, record: Record) -> Document:
        from scopegate.corpora.formats.gate.gatexml_reading import read_gate_xml

        return read_gate_xml(source.path, source.options.encoding)

    def render(self, document: Document) -> bytes:
        from scopegate.corpora.formats.gate.gatexml_writing import GateXmlWriter

        return GateXmlWriter(document).xml.encode()

    def losses(self, document: Document) -> list[str]:
        from scopegate.corpora.formats.gate.gatexml_writing import GateXmlWriter

        return sorted(GateXmlWriter(document).losses)
