"""GUM's causal discourse relations inside sentences, from a DISRPT `.rels` file and the CoNLL-U file beside it."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import Annotation, Document, InputError, read_documents
from scopegate.pipeline.io.files import read_lines
from scopegate.pipeline.relations import Relation, Span, overlap

__all__ = ["DiscourseLink", "DiscourseSentence", "read_discourse_sentences"]

_COLUMNS = ("doc", "unit1_toks", "unit2_toks", "label")
_RANGE = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")

Unit = tuple[Span, ...]


class DiscourseLink(NamedTuple):
    """Two units in text order, as the files do not always tell which is the cause. A unit may have gaps."""

    first: Unit
    second: Unit

    def is_found_by(self, relation: Relation) -> bool:
        """Whether the relation's arguments overlap the two units, in either order."""
        return any(
            any(overlap(relation.cause, span) for span in one) and any(overlap(relation.effect, span) for span in other)
            for one, other in (self, self[::-1])
        )


class DiscourseSentence(NamedTuple):
    """`verbs` are the offsets of the sentence's verbs and auxiliaries."""

    text: str
    links: list[DiscourseLink]
    verbs: list[Span]

    def joins_clauses(self, relation: Relation) -> bool:
        return all(any(overlap(end, verb) for verb in self.verbs) for end in (relation.cause, relation.effect))


def read_discourse_sentences(path: Path) -> list[DiscourseSentence]:
    """Every sentence of `NAME.conllu`, with those `contingency` relations of `NAME.rels` that lie inside it."""
    treebank = path.with_name(path.name.replace(".rels", ".conllu"))
    if treebank == path or not treebank.is_file():
        raise InputError("give a file NAME.rels that has its sentences beside it, in NAME.conllu", path)
    documents = {document.name: document for document in read_documents(treebank)}
    tokens = {name: document.annotations.of_type("Token") for name, document in documents.items()}
    sentences = {
        (name, span.id): _sentence(document, span)
        for name, document in documents.items()
        for span in document.annotations.of_type("Sentence")
    }
    # Not a CSV file: its quotation marks are plain text.
    lines = (line.rstrip("\r\n").split("\t") for line in read_lines(path))
    header = next(lines, [])
    if not set(_COLUMNS) <= set(header):
        raise InputError(f"a .rels file has the columns {', '.join(_COLUMNS)}, separated by tabs", path, 1)
    for number, cells in enumerate(lines, 2):
        name, *written, label = (dict(zip(header, cells, strict=False)).get(column, "") for column in _COLUMNS)
        if not label.startswith("contingency"):
            continue
        first, second = (_unit(one, tokens.get(name, [])) for one in written)
        if not first or not second:
            raise InputError(f"{treebank.name} has no such document or tokens", path, number)
        start, end = min(first + second)[0], max(first + second)[1]
        for span in documents[name].annotations.covering(start, end, "Sentence"):
            sentences[name, span.id].links.append(
                DiscourseLink(_shifted(first, span.start), _shifted(second, span.start))
            )
    return list(sentences.values())


def _sentence(document: Document, span: Annotation) -> DiscourseSentence:
    words = document.annotations.within(span.start, span.end, "Token")
    verbs = tuple((word.start, word.end) for word in words if word.features.get("upos") in ("VERB", "AUX"))
    return DiscourseSentence(document.text_of(span), [], list(_shifted(verbs, span.start)))


def _unit(written: str, tokens: list[Annotation]) -> Unit:
    """From token numbers such as `182-186,194`; empty if they do not fit."""
    ranges = [(int(first), int(last or first)) for first, last in _RANGE.findall(written)]
    if not all(1 <= first <= last <= len(tokens) for first, last in ranges):
        return ()
    return tuple((tokens[first - 1].start, tokens[last - 1].end) for first, last in ranges)


def _shifted(spans: Unit, origin: int) -> Unit:
    return tuple((start - origin, end - origin) for start, end in spans)
