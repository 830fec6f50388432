"""Training examples from labelled tables and from documents with gold."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from scopegate.corpora.datasets.cnc import CausalTable, read_rows
from scopegate.pipeline import AnnotationSet, Document, InputError, Pipeline, ReadOptions, read_documents
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.relations import POLARITIES, SENSES, Relation, Span, relations_in
from scopegate.resources.causal.model import CausalModel
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.resources.syntax.tokeniser import Tokeniser
from scopegate.training.causal.examples import Claim, Example

log = logging.getLogger(__name__)


def labelled_examples(paths: Sequence[Path], options: ReadOptions | None = None) -> list[Example]:
    """Of tables in which every row has a label or tagged relations, and of documents that have the gold set."""
    examples = []
    for path in paths:
        read = list(_table_examples(path, options) if _is_table(path) else _gold_examples(path, options))
        if empty := sum(not example.words for example in read):
            log.warning("%s: %d row(s) without text are left out", path, empty)
        examples += [example for example in read if example.words]
    return examples


def _is_table(path: Path) -> bool:
    return not {*CausalTable.suffixes, ".xlsx"}.isdisjoint(map(str.lower, path.suffixes[-2:]))


def _table_examples(path: Path, options: ReadOptions | None) -> Iterator[Example]:
    rows = read_rows(path, options)
    unlabelled = [row for row in rows if row.label is None]
    if len(unlabelled) == len(rows):
        raise InputError("this table has no labels: it needs a column 'label' or 'causal_text_w_pairs'", path)
    if unlabelled:
        raise InputError(f"the row '{unlabelled[0].name}' has no label", path, unlabelled[0].line)
    return (Example(row.text, row.label, tuple(map(Claim, row.relations or ()))) for row in rows)


def _split(paths: Sequence[Path], options: ReadOptions | None) -> Iterator[Document]:
    return Pipeline([SentenceSplitter()]).pipe(read_documents(list(paths), options))


def _gold_examples(path: Path, options: ReadOptions | None) -> list[Example]:
    examples: list[Example] = []
    ungraded = 0
    for document in _split([path], options):
        if GOLD_SET not in document.sets:
            ungraded += 1
            continue
        try:
            examples += document_examples(document, document.sets[GOLD_SET])
        except InputError as error:
            raise InputError(f"in the document '{document.name}': {error.message}", path) from error
    if not examples:
        raise InputError(f"there is no gold here: mark Cause and Effect in the set '{GOLD_SET}'", path)
    if ungraded:
        log.warning("%s: %d document(s) without the set '%s' are left out", path, ungraded, GOLD_SET)
    return examples


def document_examples(document: Document, gold: AnnotationSet) -> Iterator[Example]:
    """A sentence with nothing marked is not causal. One with only part of a relation is left out."""
    kinds: dict[object, dict[str, object]] = defaultdict(dict)
    for one in (*gold.of_type("Cause"), *gold.of_type("CausalRelation")):
        kinds[one.features.get("relation")] |= one.features
    relations = relations_in(gold)
    labelled = [one for one in gold.of_type("Sentence") if "causal" in one.features]
    for sentence in labelled or document.parse.of_type("Sentence"):
        start, end = sentence.start, sentence.end
        parts = [one for type in ("Cause", "Effect") for one in gold.overlapping(start, end, type)]
        claims = []
        for number in dict.fromkeys(one.features["relation"] for one in parts):
            if (relation := relations.get(number)) and start <= relation.extent()[0] and relation.extent()[1] <= end:
                sense, polarity = (str(kinds[number].get(name)) for name in ("sense", "polarity"))
                known = sense if sense in SENSES else None, polarity if polarity in POLARITIES else None
                claims.append(Claim(_moved(relation, -start), *known))
        if claims or not parts:
            is_causal = bool(claims or (labelled and sentence.features["causal"]))
            yield Example(document.text_of(sentence), is_causal, tuple(claims))


def _moved(relation: Relation, by: int) -> Relation:
    def moved(span: Span) -> Span:
        return span[0] + by, span[1] + by

    return Relation(moved(relation.cause), moved(relation.effect), tuple(map(moved, relation.signals)))


def sentences_of(paths: Sequence[Path], options: ReadOptions | None = None) -> list[Example]:
    """The rows of tables and the sentences of documents. Their labels, if any, are not read."""
    texts = [row.text for path in paths if _is_table(path) for row in read_rows(path, options, gold=False)]
    if others := [path for path in paths if not _is_table(path)]:
        texts += [one.text_of(span) for one in _split(others, options) for span in one.parse.of_type("Sentence")]
    return list(map(Example, texts))


def taught_examples(teacher: Path, paths: Sequence[Path]) -> list[Example]:
    """The distinct sentences of these documents, as a model labels them."""
    tagger = Pipeline([SentenceSplitter(), Tokeniser(), CausalModel(model=teacher)])
    documents = tagger.pipe(Document(one.text) for one in read_documents(list(paths)))
    return list(dict.fromkeys(example for one in documents for example in document_examples(one, one.annotations)))


def require_both_labels(examples: Sequence[Example], what: str) -> None:
    """Marked relations are enough, as the other words of their sentences show what is no relation."""
    for label, name in ((True, "causal"), (False, "non-causal")):
        if not any(example.causal is label or example.claims for example in examples):
            raise InputError(f"there is no {name} sentence in {what}, and a model needs both kinds to learn from")
