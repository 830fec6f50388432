"""Which spans of a document are events."""

from __future__ import annotations

from typing import NamedTuple

from scopegate.pipeline import Document
from scopegate.pipeline.labels import marked_events
from scopegate.resources.parsed import ParsedSentence, parsed_sentences
from scopegate.resources.triggers.spans import head_word, located

# Verb forms in these relations serve as auxiliaries, adjectives or prepositions: "the broken pump", "according to".
_NOT_MAIN = frozenset({"aux", "aux:pass", "amod", "compound", "case", "mark", "fixed", "flat", "goeswith"})


class EventSite(NamedTuple):
    """An event's span and its head word. `sentence` is None for a marked span that covers no token."""

    start: int
    end: int
    sentence: ParsedSentence | None
    word: int


def is_main_verb(sentence: ParsedSentence, word: int) -> bool:
    """Copulas count, and so does an auxiliary that stands for its clause, as in "but we did"."""
    return sentence.upos[word] in ("VERB", "AUX") and sentence.deprels[word] not in _NOT_MAIN


def find_events(document: Document) -> list[EventSite]:
    """The spans that the input marks or, if it marks none, every main verb and copula. In text order."""
    if marked := marked_events(document):
        return [
            EventSite(event.start, event.end, sentence, head_word(sentence, words) if sentence else 0)
            for event, sentence, words in located(document, marked)
        ]
    return [
        EventSite(token.start, token.end, sentence, word)
        for sentence in parsed_sentences(document)
        for word, token in enumerate(sentence.tokens)
        if is_main_verb(sentence, word)
    ]
