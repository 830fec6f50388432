"""CoNLL-U: one document for each `# newdoc`, with its sentences and words in the default set."""

from __future__ import annotations

import re
from collections.abc import Iterator

from scopegate.corpora.formats.conllu.reading import build_document
from scopegate.corpora.formats.conllu.writing import conllu_losses, conllu_text
from scopegate.pipeline import Document, Format, Record, Source
from scopegate.pipeline.io.files import check_decoded, check_size, read_lines

__all__ = ["Conllu"]

_NEWDOC = re.compile(r"#\s*newdoc(\s+id)?\s*(=|$)")


class Conllu(Format):
    suffixes = (".conllu", ".conll")
    output_suffix = collection_suffix = ".conllu"

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        """Records of (first line number, lines). Comments just above a `# newdoc` go with it."""
        lines: list[str] = []
        row, first_line, size, settled = 1, 1, 0, 0  # `settled` lines surely belong to the current document
        for line in read_lines(source.path, source.options.encoding, keep_faulty=True):
            starts_document = line.startswith("#") and _NEWDOC.match(line)
            if starts_document and settled:
                yield Record(row, (first_line, lines[:settled]), size // 10)
                row, first_line, size, lines = row + 1, first_line + settled, 0, lines[settled:]
            lines.append(line)
            size += len(line)
            check_size(size, "this document", source.path, first_line)
            if starts_document or (line.strip() and not line.startswith("#")) or line.startswith("# untokenised"):
                settled = len(lines)
        yield Record(row, (first_line, lines), size // 10)

    def parse(self, source: Source, record: Record) -> Document:
        first_line, lines = record.content
        check_decoded("".join(lines), source.path, first_line, source.options.encoding)
        return build_document(source.path, first_line, lines)

    def render(self, document: Document) -> bytes:
        return conllu_text(document).encode("utf-8", "replace")

    def losses(self, document: Document) -> list[str]:
        return conllu_losses(document)
