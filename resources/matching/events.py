"""Which spans of a document are events."""

from __future__ import annotations

from typing import NamedTuple

from scopegate.pipeline import Annotation, AnnotationSet, Document
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.labels import marked_events
from scopegate.resources.matching.spans import head_word, located
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

# Verb forms in these relations serve as auxiliaries, adjectives or prepositions: "the broken pump", "according to".
_NOT_MAIN = frozenset({"aux", "aux:pass", "amod", "compound", "case", "mark", "fixed", "flat", "goeswith"})


class EventSite(NamedTuple):
    """An event's span and its head word. `sentence` is None for a marked span that covers no token."""

    start: int
    end: int
    sentence: ParsedSentence | None
    word: int
    annotation: Annotation | None = None
    """The Event, where another tool has made it."""

    def store(self, annotations: AnnotationSet, features: Features) -> None:
        if self.annotation:
            self.annotation.features.update(features)
        else:
            annotations.add("Event", self.start, self.end, features)


def is_main_verb(sentence: ParsedSentence, word: int) -> bool:
    """Copulas count, and so does an auxiliary that stands for its clause, as in "but we did"."""
    return sentence.upos[word] in ("VERB", "AUX") and sentence.deprels[word] not in _NOT_MAIN


def find_events(document: Document) -> list[EventSite]:
    """The default set's unlabelled events, or else the spans that the input marks, or else main verbs and copulas."""
    given = document.annotations.of_type("Event")
    if marked := given or marked_events(document):
        return [
            EventSite(
                one.start, one.end, sentence, head_word(sentence, words) if sentence else 0, one if given else None
            )
            for one, sentence, words in located(document, marked)
            if not (given and "label" in one.features)
        ]
    return [
        EventSite(token.start, token.end, sentence, word)
        for sentence in parsed_sentences(document)
        for word, token in enumerate(sentence.tokens)
        if is_main_verb(sentence, word)
    ]
