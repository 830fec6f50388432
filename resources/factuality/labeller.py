"""The resource that writes composed labels, with their triggers and scopes, and the same for any one word."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Annotation, AnnotationSet, Document, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.events.finder import find_events
from scopegate.resources.factuality.explanations import Status, TriggerIds, explain
from scopegate.resources.factuality.lexicon import FOLDER, GRAMMAR, Lexicon
from scopegate.resources.factuality.scopes import scope_segments
from scopegate.resources.factuality.walk import FACT, Walk
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence, parsed_sentences
from scopegate.resources.triggers.entries import LISTS, Entry, read_list

BUILT_IN_LEXICONS = ("operators", "verbs", "adjectives", "nouns")
_VIEW = "factuality"

_Walks = dict[int, tuple[Walk, TriggerIds]]


def sentence_walk(document: Document, sentence: ParsedSentence) -> tuple[Walk, TriggerIds]:
    """The walk over one of `parsed_sentences(document)`, and the id of each Trigger by its words.

    After `factuality` in a pipeline these are that resource's own; elsewhere the walk uses the built-in lexicons and
    there are no triggers.
    """
    walks: _Walks = document.views.setdefault(_VIEW, {})
    if sentence.span.id not in walks:
        walks[sentence.span.id] = Walk(sentence, _built_in_lexicon()), {}
    return walks[sentence.span.id]


def word_status(document: Document, sentence: ParsedSentence, word: int) -> Status:
    """The label, Trigger ids and explanation of any word, by its index in the sentence."""
    walk, trigger_ids = sentence_walk(document, sentence)
    verdict = walk.verdict(word)
    return Status("NONE", [], []) if verdict is FACT else explain(sentence, word, verdict, trigger_ids)


@cache
def _built_in_lexicon() -> Lexicon:
    return Lexicon(FOLDER / f"{name}.xml" for name in BUILT_IN_LEXICONS)


class FactualityLabeller(Resource):
    """Labels each event by composing what embeds it, and marks the triggers and scopes involved."""

    requires = PARSE_LAYERS
    provides = ("Trigger", "Scope", "Event")

    lexicon: list[Annotated[Path, built_in_or_path(FOLDER)]] = Field(
        [Path(name) for name in BUILT_IN_LEXICONS], description="Built-in or own XML lexicons; later ones win."
    )
    affixal: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        [Path("negation-affixal")], description="Trigger lists of single words that negate only their own stem."
    )

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self.lexicon)

    @cached_property
    def _affixal(self) -> dict[str, Entry]:
        return {entry.text.lower(): entry for path in self.affixal for entry in read_list(path)}

    def check(self) -> None:
        _ = self._lexicon, self._affixal

    def files(self) -> list[Path]:
        return [GRAMMAR, *super().files()]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            annotations = document.annotations
            made = made_layers(document)
            foreign = {type for type in self.provides if annotations.has_type(type) and type not in made}
            walks: _Walks = {}
            for sentence in parsed_sentences(document):
                walk = Walk(sentence, self._lexicon)
                ids = {} if "Trigger" in foreign else self._mark(annotations, walk, "Scope" not in foreign)
                walks[sentence.span.id] = walk, ids
            document.views[_VIEW] = walks
            if "Event" not in foreign:
                for start, end, found_in, word in find_events(document):
                    status = word_status(document, found_in, word) if found_in else Status("NONE", [], [])
                    features = {"label": status.label, "triggers": status.triggers, "explanation": status.explanation}
                    annotations.add("Event", start, end, features)

    def _mark(self, annotations: AnnotationSet, walk: Walk, with_scopes: bool) -> TriggerIds:
        """Writes a sentence's triggers and scopes, and returns each trigger's id by its words."""
        sentence = walk.clauses.sentence
        tokens = sentence.tokens
        triggers: dict[tuple[int, ...], Annotation] = {}
        for cue in walk.cues():
            rule, words = cue.rule, cue.words
            if not rule.phenomenon:
                continue
            if words not in triggers:
                features = {"phenomenon": rule.phenomenon, "kind": rule.name, "list": cue.source}
                triggers[words] = annotations.add("Trigger", tokens[words[0]].start, tokens[words[-1]].end, features)
            elif cue.place == "noun" and rule.name == "negated-noun":
                continue  # the verb's scope holds its negative argument
            if with_scopes:
                _add_scope(annotations, triggers[words], rule.name, scope_segments(walk, cue))
        affixal = self._affixal
        for word in [word for word, form in enumerate(sentence.forms) if form in affixal]:
            entry, token = affixal[sentence.forms[word]], tokens[word]
            if entry.pseudo or (entry.pos and entry.pos.isdisjoint((sentence.upos[word], sentence.xpos[word]))):
                continue
            if (word,) in triggers and triggers[word,].features["phenomenon"] == entry.phenomenon:
                continue
            features = {"phenomenon": entry.phenomenon, "kind": entry.kind, "list": entry.list, "affix": entry.affix}
            trigger = annotations.add("Trigger", token.start, token.end, features)
            if with_scopes:
                _add_scope(annotations, trigger, "affix", [[token.start, token.end]])
        return {words: trigger.id for words, trigger in triggers.items()}


def _add_scope(annotations: AnnotationSet, trigger: Annotation, rule: str, segments: list[list[int]]) -> None:
    features: Features = {"trigger": trigger.id, "phenomenon": trigger.features["phenomenon"], "rule": rule}
    if len(segments) > 1:
        features["segments"] = segments
    annotations.add("Scope", segments[0][0], segments[-1][1], features)
