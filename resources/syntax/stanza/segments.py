"""Sentences and tokens from Stanza's tokeniser, at their true offsets."""

from __future__ import annotations

import logging
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from scopegate.pipeline import Document

log = logging.getLogger(__name__)

# Stanza reads U+0080-009F as spaces in some steps only. Its English models saw few curly apostrophes.
_AS_SHOWN = str.maketrans(dict.fromkeys(range(0x80, 0xA0), " ") | {0x2019: "'", 0x02BC: "'"})
_BARE_RETURN = re.compile("\r(?!\n)")
# Stanza's search for addresses takes quadratic time in a run without spaces.
_ENDLESS_WORD = re.compile(r"\S{500}(?=\S)")


class Word(NamedTuple):
    """`form` is set where a multiword token stands for a word that it does not spell, as "du" does for "le"."""

    start: int
    end: int
    form: str | None = None


def as_shown(text: str) -> str:
    """The text as Stanza gets it, of the same length."""
    return _BARE_RETURN.sub("\n", text.translate(_AS_SHOWN))


def place_words(token: str, forms: Sequence[str]) -> list[Word]:
    """Words spelt out at either end of a multiword token get their own characters, and the others share the rest."""
    start, end = 0, len(token)
    before: list[Word] = []
    after: list[Word] = []
    between = list(forms)
    while len(between) > 1:
        first, last = between[0], between[-1]
        if len(first) < end - start and token[start : start + len(first)].lower() == first.lower():
            before.append(Word(start, start + len(between.pop(0))))
            start = end - len(token[before[-1].end : end].lstrip())
        elif len(last) < end - start and token[end - len(last) : end].lower() == last.lower():
            after.insert(0, Word(end - len(between.pop()), end))
            end = start + len(token[start : after[0].start].rstrip())
        else:
            break
    rest = token[start:end].lower()
    return [*before, *(Word(start, end, None if form.lower() == rest else form) for form in between), *after]


class _Passage(NamedTuple):
    """A stretch of a document that Stanza reads by itself."""

    document: int
    start: int
    text: str


def _passages(number: int, document: Document) -> Iterator[_Passage]:
    text = as_shown(document.text)
    given = [(sentence.start, sentence.end) for sentence in document.annotations.of_type("Sentence")]
    covered = 0
    for start, end in given or [(0, len(text))]:
        start, covered = max(start, covered), max(end, covered)
        cuts = [start, *(run.end() for run in _ENDLESS_WORD.finditer(text, start, end)), end]
        for first, last in pairwise(cuts):
            if stripped := text[first:last].lstrip():
                yield _Passage(number, last - len(stripped), stripped.rstrip())


def _words_of(sentence: Any, passage: _Passage) -> Iterator[Word]:
    for token in sentence.tokens:
        written = passage.text[token.start_char : token.end_char].rstrip()
        offset = passage.start + token.start_char
        forms = [word.text for word in token.words] if len(token.words) > 1 else [written]
        for start, end, form in place_words(written, forms):
            yield Word(offset + start, offset + end, form)


def add_segments(stanza: Any, documents: Sequence[Document], with_tokens: bool, max_words: int) -> None:
    """Adds the sentences and the tokens that each document lacks, fitted to whichever it has."""
    wanted = ("Sentence", "Token") if with_tokens else ("Sentence",)
    documents = [document for document in documents if not all(map(document.annotations.has_type, wanted))]
    passages = [passage for number, document in enumerate(documents) for passage in _passages(number, document)]
    results = stanza.bulk_process([passage.text for passage in passages], processors=["tokenize"])
    found: list[list[list[Word]]] = [[] for _ in documents]
    for passage, result in zip(passages, results, strict=True):
        found[passage.document] += (list(_words_of(sentence, passage)) for sentence in result.sentences)
    for document, sentences in zip(documents, found, strict=True):
        annotations = document.annotations
        if not annotations.has_type("Sentence"):
            annotations.add_spans("Sentence", _sentence_spans(document, sentences, max_words))
        if with_tokens and not annotations.has_type("Token"):
            for start, end, form in (word for sentence in sentences for word in sentence):
                annotations.add("Token", start, end, {"form": form} if form else None)


def _sentence_spans(document: Document, sentences: list[list[Word]], max_words: int) -> list[tuple[int, int]]:
    if given := document.annotations.of_type("Token"):
        ends = [sentence[-1].end for sentence in sentences]
        groups = groupby(given, lambda token: bisect_right(ends, token.start))
        sentences = [[Word(token.start, token.end) for token in tokens] for _, tokens in groups]
    spans: list[tuple[int, int]] = []
    for words in sentences:
        count = max_words
        for word in words:
            if count >= max_words and (not spans or word.start >= spans[-1][1]):
                spans.append((word.start, word.end))
                count = 0
            spans[-1] = (spans[-1][0], max(spans[-1][1], word.end))
            count += 1
    if len(spans) > len(sentences):
        log.warning("%s: a sentence of over %d words is cut into several", document.name or "text", max_words)
    return spans
