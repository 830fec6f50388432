"""What GATE does to a file as it opens it, for the applications that count on that."""

from __future__ import annotations

import re

from scopegate.pipeline import Document, Source
from scopegate.pipeline.paragraphs import add_paragraphs

_LINE_END = re.compile("\r\n|\n\r|\r|\n")


def with_gate_features(document: Document, source: Source, mime_type: str) -> Document:
    if source.options.as_gate:
        url = source.path.absolute().as_uri().replace("file:///", "file:/", 1)  # as Java spells it
        document.features |= {"gate.SourceURL": url, "MimeType": mime_type}
    return document


def unpacked_text(text: str, source: Source) -> Document:
    """CR becomes LF if the first line ends in a bare one, which moves no offset."""
    first = _LINE_END.search(text)
    kind = first[0].replace("\r", "CR").replace("\n", "LF") if first else ""
    document = Document(text.replace("\r", "\n") if kind == "CR" else text, features={"docNewLineType": kind})
    add_paragraphs(document)
    return with_gate_features(document, source, "text/plain")
