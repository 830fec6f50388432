"""Plain text: one document a file, exactly as it is saved."""

from __future__ import annotations

from scopegate.corpora.formats.gate.unpacking import unpacked_text
from scopegate.corpora.formats.losses import annotation_losses, feature_losses
from scopegate.corpora.formats.office.pdf import Pdf
from scopegate.corpora.formats.office.rtf import Rtf, is_rtf
from scopegate.pipeline import Document, Format, Record, Source
from scopegate.pipeline.io.files import read_start, read_text

__all__ = ["Text"]


class Text(Format):
    suffixes = (".txt", ".text")
    output_suffix = ".txt"

    def parse(self, source: Source, record: Record) -> Document:
        """A file with no suffix, or a wrong one, comes here too."""
        start = read_start(source.path, 16)
        if start.startswith("%PDF-"):
            return Pdf().parse(source, record)
        if is_rtf(start):
            return Rtf().parse(source, record)
        text = read_text(source.path, source.options.encoding)
        return unpacked_text(text, source) if source.options.as_gate else Document(text)

    def render(self, document: Document) -> bytes:
        return text_bytes(document.text)

    def losses(self, document: Document) -> list[str]:
        return feature_losses(document) + annotation_losses(document)


def text_bytes(text: str) -> bytes:
    # Readers drop one byte order mark, so a text that itself starts with that character needs another.
    return text.encode("utf-8-sig" if text.startswith("\ufeff") else "utf-8", "replace")
