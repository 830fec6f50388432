"""Training examples from labelled tables and from unlabelled documents."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from scopegate.corpora.datasets.cnc import Row, read_rows
from scopegate.pipeline import InputError, Pipeline, ReadOptions, read_documents
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.training.causal.examples import Example

log = logging.getLogger(__name__)

# Shorter lines are mostly headings and greetings.
UNLABELLED_WORDS = range(6, 61)


def _example(row: Row) -> Example:
    # The model points at one signal, and 99 in 100 of the corpus's relations have no more.
    parts = [(one.cause, one.effect, min(one.signals, default=None)) for one in row.relations or ()]
    return Example.from_text(row.text, row.label, parts)


def labelled_examples(paths: Sequence[Path], options: ReadOptions | None = None) -> list[Example]:
    """Every row must have a label, or tagged relations. Rows without words are left out."""
    examples = []
    for path in paths:
        rows = read_rows(path, options)
        unlabelled = [row for row in rows if row.label is None]
        if len(unlabelled) == len(rows):
            raise InputError("this table has no labels: it needs a column 'label' or 'causal_text_w_pairs'", path)
        if unlabelled:
            raise InputError(f"the row '{unlabelled[0].name}' has no label", path, unlabelled[0].line)
        read = [example for example in map(_example, rows) if example.words]
        if len(read) < len(rows):
            log.warning("%s: %d row(s) without text are left out", path, len(rows) - len(read))
        examples += read
    return examples


def table_sentences(paths: Sequence[Path], options: ReadOptions | None = None) -> list[Example]:
    """The tables' sentences; their labels, if any, are not read."""
    return [_example(row) for path in paths for row in read_rows(path, options, gold=False)]


def unlabelled_sentences(paths: Sequence[Path]) -> Iterator[str]:
    """Of documents in any readable format."""
    for document in Pipeline([SentenceSplitter()]).pipe(read_documents(list(paths))) if paths else ():
        yield from map(document.text_of, document.annotations.of_type("Sentence"))


def unlabelled_examples(paths: Sequence[Path]) -> list[Example]:
    """The distinct sentences of a fit length."""
    examples = map(Example.from_text, unlabelled_sentences(paths))
    return [example for example in dict.fromkeys(examples) if len(example.words) in UNLABELLED_WORDS]


def require_both_labels(examples: Sequence[Example], what: str) -> None:
    for label, name in ((True, "causal"), (False, "non-causal")):
        if not any(example.causal is label for example in examples):
            raise InputError(f"there is no {name} sentence in {what}, and a model needs both kinds to learn from")
