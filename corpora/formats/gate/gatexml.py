"""GATE's own XML format for a document with stand-off annotations."""

from __future__ import annotations

import re

from scopegate.corpora.formats.gate.gatexml_names import NAME_ATTRIBUTE, NULLS_ATTRIBUTE, RELATIONS_FEATURE
from scopegate.pipeline import Document, Format, Record, Source
from scopegate.pipeline.io.files import read_start

__all__ = ["NAME_ATTRIBUTE", "NULLS_ATTRIBUTE", "RELATIONS_FEATURE", "GateXml"]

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
