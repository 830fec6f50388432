"""From stretches of text to the words of parsed sentences."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from operator import attrgetter

from scopegate.pipeline import Annotation, Document
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

_start, _end = attrgetter("start"), attrgetter("end")


def words_between(sentence: ParsedSentence, start: int, end: int) -> range:
    """The indexes of the words that overlap the span."""
    return range(bisect_right(sentence.tokens, start, key=_end), bisect_left(sentence.tokens, end, key=_start))


def located(
    document: Document, annotations: Iterable[Annotation]
) -> Iterator[tuple[Annotation, ParsedSentence | None, range]]:
    """Each annotation with the sentence of its first word and its words there; None if it covers no word."""
    sentences = parsed_sentences(document)
    ends = [sentence.tokens[-1].end for sentence in sentences]
    for annotation in annotations:
        at = bisect_right(ends, annotation.start)
        words = words_between(sentences[at], annotation.start, annotation.end) if at < len(ends) else range(0)
        yield annotation, sentences[at] if words else None, words


def head_word(sentence: ParsedSentence, words: range) -> int:
    """The word of a span that is governed from outside it; of several, the first verb, or else the last word."""
    if len(words) == 1:
        return words[0]
    tops = [word for word in words if sentence.heads[word] not in words]
    content = [word for word in tops if sentence.upos[word] != "PUNCT"] or tops
    return next((word for word in content if sentence.upos[word] == "VERB"), content[-1])
