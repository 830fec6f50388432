"""CoNLL columns: a word and its tag on each line, in the BIO, IOB1, BIOES or BILOU scheme."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io.files import check_decoded, check_size, read_lines, read_start

__all__ = ["ConllColumns", "WebAnnoTsv"]

_OWN_SUFFIXES = (".iob", ".iob2", ".bio", ".bioes", ".conll2003")
_TAG = re.compile(r"O|[BIESLU](?:[-_]\S.*)?")
_SPACES = re.compile(" +")
_DOCUMENT_START = "-DOCSTART-"
_HEADERS = {"word", "words", "token", "tokens"}


def _cells(line: str) -> list[str]:
    """A word may hold a space where tabs part the columns. A comment has no cells."""
    line = line.strip(" \t\r\n")
    cells = [cell.strip(" ") for cell in (line.split("\t") if "\t" in line else _SPACES.split(line))]
    is_comment = line.startswith("#") and not (len(cells) > 1 and _TAG.fullmatch(cells[-1]))
    return [] if is_comment else list(filter(None, cells))


def _layout(rows: Sequence[list[str]]) -> tuple[int, int] | None:
    """The columns of the words and of the tags. Of several with tags, the last has the entities."""
    if not rows or (width := sorted(map(len, rows))[len(rows) // 2]) < 2:
        return None
    whole = [row for row in rows if len(row) == width]
    tagged = [at for at in range(width) if sum(bool(_TAG.fullmatch(row[at])) for row in whole) >= 0.7 * len(rows)]
    others = [at for at in range(width) if at not in tagged[-1:]]
    words = [at for at in others if not all(row[at].isdecimal() for row in whole)] or others
    return (words[0], tagged[-1]) if tagged else None


def entities(tags: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The first word, the last word and the type of each. One reading serves all the schemes."""
    first, open_type = 0, None
    for at, tag in enumerate([*tags, "O"]):
        kind, type = tag[0], tag[2:] or "Entity"
        if open_type and (kind not in "IEL" or type != open_type):
            yield first, at - 1, open_type
            open_type = None
        if kind != "O" and not open_type:
            first, open_type = at, type
        if kind in "ESLU":
            yield first, at, type
            open_type = None


def _sentences(first_line: int, lines: list[str]) -> list[list[tuple[int, list[str]]]]:
    """Each word's line number and cells."""
    blocks = groupby(enumerate(lines, first_line), lambda numbered: bool(numbered[1].strip()))
    sentences = [[(number, cells) for number, line in block if (cells := _cells(line))] for _, block in blocks]
    first = next(filter(None, sentences))
    if first[0][1][0].lower() in _HEADERS and not any(map(_TAG.fullmatch, first[0][1])):
        del first[0]
    return list(filter(None, sentences))


class ConllColumns(Format):
    """Words are joined by spaces, and sentences by line ends. Each -DOCSTART- starts a document."""

    suffixes = (*_OWN_SUFFIXES, ".conll", ".txt", ".tsv", ".train", ".dev", ".test", ".testa", ".testb")

    def claims(self, source: Source) -> int:
        name = source.path.name.lower().removesuffix(".gz")
        if name.endswith(_OWN_SUFFIXES):
            return 4
        start = read_start(source.path)
        if not (name.endswith(".conll") or _DOCUMENT_START in start or "O" in start.split()):
            return 0  # every .txt file of a corpus is asked, so prose must be turned down quickly
        rows = [cells for cells in map(_cells, start.splitlines()) if cells and cells[0] != _DOCUMENT_START]
        if name.endswith(".conll"):  # CoNLL-U has ten columns, and numbers its words
            is_conllu = not rows or (len(rows[0]) > 6 and rows[0][0][0].isdigit())
            return 4 * (not is_conllu or _layout(rows) is not None)
        if not (layout := _layout(rows)) or (name.endswith(".tsv") and source.options.text_column):
            return 0
        # A list of blood groups or grades is no such file, nor a table of sentences with a class each.
        tags = [row[layout[1]] for row in rows if len(row) > max(layout) and " " not in row[layout[0]]]
        has_entities = "O" in tags and any(tag[1:2] in ("-", "_") and tag[2:3].isalpha() for tag in tags)
        is_likely = has_entities or _DOCUMENT_START in start or tags.count("O") > max(0.7 * len(rows), 20)
        return 4 * (is_likely and len(tags) > 0.7 * len(rows))

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        lines: list[str] = []
        row, first_line, size = 1, 1, 0
        for number, line in enumerate(read_lines(source.path, source.options.encoding, keep_faulty=True), 1):
            if line.startswith(_DOCUMENT_START):
                if any(map(_cells, lines)):
                    yield Record(row, (first_line, lines), size // 2)
                    row += 1
                lines, first_line, size = [], number + 1, 0
                continue
            lines.append(line)
            size += len(line)
            check_size(size, "this document", source.path, first_line)
        if any(map(_cells, lines)):
            yield Record(row, (first_line, lines), size // 2)

    def parse(self, source: Source, record: Record) -> Document:
        first_line, lines = record.content
        check_decoded("".join(lines), source.path, first_line, source.options.encoding)
        sentences = _sentences(first_line, lines)
        word_at, tag_at = _layout([cells for rows in sentences for _, cells in rows]) or (0, -1)
        for number, cells in (row for rows in sentences for row in rows):
            if len(cells) <= max(word_at, tag_at, 1) or not _TAG.fullmatch(cells[tag_at]):
                found = " ".join(cells)[:60]
                raise InputError(f"'{found}' is not a word and a tag such as O, B-Drug or I-Drug", source.path, number)
        document = Document("\n".join(" ".join(cells[word_at] for _, cells in rows) for rows in sentences))
        gold, position = document.annset(GOLD_SET), 0
        for rows in sentences:
            spans = []
            for _, cells in rows:
                spans.append((position, position + len(cells[word_at])))
                position = spans[-1][1] + 1
            document.annotations.add("Sentence", spans[0][0], spans[-1][1])
            document.annotations.add_spans("Token", spans)
            for first, last, type in entities([cells[tag_at] for _, cells in rows]):
                gold.add(type, spans[first][0], spans[last][1])
        return document


class WebAnnoTsv(Format):
    """Refused, since it would pass for a table or for text."""

    suffixes = (".tsv", ".txt", ".tsv3")

    def claims(self, source: Source) -> int:
        return 9 * read_start(source.path, 64).lstrip().startswith("#FORMAT=WebAnno")

    def parse(self, source: Source, record: Record) -> Document:
        raise InputError("this is WebAnno TSV, which cannot be read; export it again with the format 'UIMA CAS XMI'")
