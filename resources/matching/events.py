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
    if sentence.upos[word] not in ("VERB", "AUX") or sentence.deprels[word] in _NOT_MAIN:
        return False
    # "The following" and "the accused" name things.
    return not (word and sentence.xpos[word] in ("VBG", "VBN") and sentence.forms[word - 1] == "the")


def find_events(document: Document) -> list[EventSite]:
    """The spans that the input marks, or else main verbs and copulas; and each unlabelled Event that is there already.

    Where an earlier step of this run has made events, those alone are labelled.
    """
    annotations = document.annotations
    given = annotations.of_type("Event")
    unlabelled = [one for one in given if "label" not in one.features]
    sites = [_site(*place)._replace(annotation=place[0]) for place in located(document, unlabelled)]
    if any(one.id not in annotations.brought for one in given):
        return sites
    if marked := marked_events(document):
        new = [_site(*place) for place in located(document, marked)]
    else:
        new = [
            EventSite(token.start, token.end, sentence, word)
            for sentence in parsed_sentences(document)
            for word, token in enumerate(sentence.tokens)
            if is_main_verb(sentence, word)
        ]
    if not given:
        return new
    taken = {(one.start, one.end) for one in given if not annotations.is_edit(one)}
    return [site for site in new if (site.start, site.end) not in taken] + sites


def _site(event: Annotation, sentence: ParsedSentence | None, words: range) -> EventSite:
    return EventSite(event.start, event.end, sentence, head_word(sentence, words) if sentence else 0)
