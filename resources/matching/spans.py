"""From stretches of text to the words of parsed sentences."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from scopegate.pipeline import Annotation, Document
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

__all__ = ["Locator", "head_word", "located", "words_between"]

_start, _end = attrgetter("start"), attrgetter("end")


def words_between(sentence: ParsedSentence, start: int, end: int) -> range:
    """The indexes of the words that overlap the span."""
    return range(bisect_right(sentence.tokens, start, key=_end), bisect_left(sentence.tokens, end, key=_start))


class Locator:
    """Finds the words of any span of a document by its offsets alone, so the span may come from other tokens."""

    def __init__(self, sentences: Sequence[ParsedSentence]) -> None:
        self.sentences = sentences
        self._ends = [sentence.tokens[-1].end for sentence in self.sentences]

    def locate(self, start: int, end: int) -> tuple[ParsedSentence | None, range]:
        """The sentence of the span's first word and its words there; None if it covers no word."""
        at = bisect_right(self._ends, start)
        words = words_between(self.sentences[at], start, end) if at < len(self._ends) else range(0)
        return self.sentences[at] if words else None, words


def located(
    document: Document, annotations: Iterable[Annotation]
) -> Iterator[tuple[Annotation, ParsedSentence | None, range]]:
    """Each annotation with what `Locator.locate` gives for it."""
    locate = Locator(parsed_sentences(document)).locate
    return ((annotation, *locate(annotation.start, annotation.end)) for annotation in annotations)


def head_word(sentence: ParsedSentence, words: range) -> int:
    """The word of a span that is governed from outside it; of several, the first verb, or else the last word."""
    if len(words) == 1:
        return words[0]
    tops = [word for word in words if sentence.heads[word] not in words]
    content = [word for word in tops if sentence.upos[word] != "PUNCT"] or tops
    return next((word for word in content if sentence.upos[word] == "VERB"), content[-1])
