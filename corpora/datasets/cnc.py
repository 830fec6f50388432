"""Tables of sentences with causal labels: the Causal News Corpus, CausalTimeBank, and any CSV file like them."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from scopegate.corpora.datasets.cnc_tags import read_tagged, without_tags
from scopegate.pipeline import Document, Format, InputError, ReadOptions, Record, Source, read_documents
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io import tables
from scopegate.pipeline.relations import CANDIDATES_FEATURE, EVENTS_ONLY_FEATURE, Relation, add_relation

__all__ = ["CausalTable"]

TAGGED_COLUMN = "causal_text_w_pairs"
MAX_TAGGED_CHARACTERS = 1_000_000

_LABEL_WORDS = {"causal": True, "noncausal": False, "notcausal": False}


class Row(NamedTuple):
    """What the file does not say is None. `tagged` has the corpus's own copy of the text for each relation."""

    name: str
    text: str
    label: bool | None = None
    relations: tuple[Relation, ...] | None = None
    tagged: tuple[str, ...] | None = None
    line: int | None = None


def _table(path: Path, options: ReadOptions, keep_faulty: bool = False) -> Iterator[tables.Row]:
    text, name = options.text_column, options.name_column
    columns = [text or "text|sentence", *([name] if name else [])]
    optional = ["label|causal", TAGGED_COLUMN, *([] if name else ["index|id|name"])]
    for row in tables.read_table(
        path, columns, optional, options.encoding, keep_faulty=keep_faulty, sheet=options.sheet
    ):
        row.cells |= {"text": row[text or "text"], "index": row.get(name or "index")}
        yield row


def _tagged_copies(cells: tables.Row) -> tuple[str, ...] | None:
    """The cell holds a list as Python prints it."""
    if not (cell := cells.get(TAGGED_COLUMN).strip()):
        return None
    if len(cell) > MAX_TAGGED_CHARACTERS:
        raise cells.fault(f"'{TAGGED_COLUMN}' is longer than the limit of {MAX_TAGGED_CHARACTERS:,} characters")
    try:
        copies = ast.literal_eval(cell)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        copies = None
    if not isinstance(copies, list) or not all(isinstance(copy, str) for copy in copies):
        raise cells.fault(f"""'{TAGGED_COLUMN}' must be a list of quoted copies of the text, as in ["...", "..."]""")
    texts = set(map(without_tags, copies))
    if len(texts) > 1 or any(text.strip() != cells["text"].strip() for text in texts):
        raise cells.fault(f"a copy in '{TAGGED_COLUMN}' differs from the text by more than its tags")
    return tuple(copies)


def _label(cells: tables.Row) -> bool | None:
    if not (typed := tables.plain_name(cells.get("label"))):
        return None
    return _LABEL_WORDS[typed] if typed in _LABEL_WORDS else cells.flag("label")


def _row(cells: tables.Row, number: int, gold: bool = True) -> Row:
    cells.check()
    row = Row(cells["index"].strip() or f"{cells.path.stem}#{number}", cells["text"], line=cells.line)
    if not gold:
        return row
    label, tagged = _label(cells), _tagged_copies(cells)
    if tagged is None:
        return row._replace(label=label)
    try:
        relations = tuple(map(read_tagged, tagged))
    except InputError as error:
        raise cells.fault(f"in '{TAGGED_COLUMN}': {error.message}") from error
    text = without_tags(tagged[0]) if tagged else row.text  # the cell may be padded, and the spans fit the copies
    return row._replace(text=text, label=bool(tagged) if label is None else label, relations=relations, tagged=tagged)


def read_rows(path: Path, options: ReadOptions | None = None, *, gold: bool = True) -> list[Row]:
    """The rows of a table with a `text` column and, if it has them and `gold` is wanted, its labels and relations."""
    rows = [_row(cells, number, gold) for number, cells in enumerate(_table(path, options or ReadOptions()), 1)]
    if not rows:
        raise InputError("this table has no rows below its header", path)
    return rows


def gold_labels(rows: Sequence[Row], path: Path) -> list[bool]:
    """Every row's label, or an error at the first row that has none."""
    _refuse_gaps([row for row in rows if row.label is None], rows, path, "label")
    return [bool(row.label) for row in rows]


def gold_tagged(rows: Sequence[Row], path: Path) -> list[tuple[str, ...]]:
    """Every row's tagged copies, or an error at the first row that neither has them nor is labelled non-causal."""
    lacking = [row for row in rows if row.tagged is None]
    _refuse_gaps(lacking if lacking == rows else [row for row in lacking if row.label is not False], rows, path)
    return [row.tagged or () for row in rows]


def _refuse_gaps(lacking: Sequence[Row], rows: Sequence[Row], path: Path, column: str = TAGGED_COLUMN) -> None:
    if len(lacking) == len(rows):
        raise InputError(f"there is no gold to score against: the column '{column}' is missing or empty", path)
    if lacking:
        raise InputError(f"the row '{lacking[0].name}' has nothing in '{column}'", path, lacking[0].line)


def row_document(row: Row) -> Document:
    """The row's text, with any gold in `Key`: a Sentence over it all with `causal`, and Cause, Effect and Signal."""
    document = Document(row.text, row.name)
    if row.label is not None:
        document.annset(GOLD_SET).add("Sentence", 0, len(row.text), {"causal": row.label})
    for number, relation in enumerate(row.relations or ()):
        add_relation(document.annset(GOLD_SET), number, relation)
    return document


def sentence_document(row: Row, *, whole: bool = True, candidates: bool = False) -> Document:
    """The row's text without gold, to be tagged by the corpus's definition.

    If `whole`, it is marked as one Sentence, which a sentence splitter will keep.
    """
    document = Document(
        row.text, row.name, {EVENTS_ONLY_FEATURE: True} | ({CANDIDATES_FEATURE: True} if candidates else {})
    )
    if whole and row.text.strip():
        document.annotations.add("Sentence", len(row.text) - len(row.text.lstrip()), len(row.text.rstrip()))
    return document


def gold_documents(path: Path, options: ReadOptions) -> Iterator[Document]:
    """Documents in any format, where a table is taken to hold causal labels whatever else might claim it."""
    if not options.format and path.suffix.lower() in CausalTable.suffixes:
        return map(row_document, read_rows(path, options))
    return read_documents(path, options)


class CausalTable(Format):
    """A table of sentences with causal labels or tagged relations, such as the Causal News Corpus's."""

    suffixes = (".csv", ".tsv")

    def claims(self, source: Source) -> int:
        """A column of noughts and ones could mean anything, so `label` counts only beside the corpus's `index`."""

        def has(*columns: str) -> bool:
            return tables.has_columns(source.path, columns, source.options.encoding)

        if has("text", TAGGED_COLUMN):
            return 5
        if not (has("index", "text", "label") or has("text|sentence", "causal")):
            return 0
        try:
            labels = list(map(_label, islice(_table(source.path, source.options, keep_faulty=True), 100)))
        except InputError:
            return 0
        return 5 if labels else 0

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        for number, cells in enumerate(_table(source.path, source.options, keep_faulty=True), 1):
            yield Record(number, cells, len(cells["text"]))

    def parse(self, source: Source, record: Record) -> Document:
        cells: tables.Row = record.content
        document = row_document(_row(cells, record.row))
        document.name = cells["index"].strip()
        read = ("text", source.options.text_column, TAGGED_COLUMN)
        document.features = {column: cell for column, cell in cells.cells.items() if cell and column not in read}
        return document
