"""Plain text: one document a file, exactly as it is saved."""

from __future__ import annotations

from scopegate.corpora.formats.losses import annotation_losses, feature_losses
from scopegate.pipeline import Document, Format, Record, Source
from scopegate.pipeline.io.files import read_text

__all__ = ["Text"]


class Text(Format):
    suffixes = (".txt", ".text")
    output_suffix = ".txt"

    def parse(self, source: Source, record: Record) -> Document:
        return Document(read_text(source.path, source.options.encoding))

    def render(self, document: Document) -> bytes:
        return text_bytes(document.text)

    def losses(self, document: Document) -> list[str]:
        return feature_losses(document) + annotation_losses(document)


def text_bytes(text: str) -> bytes:
    # Readers drop one byte order mark, so a text that itself starts with that character needs another.
    return text.encode("utf-8-sig" if text.startswith("\ufeff") else "utf-8", "replace")
