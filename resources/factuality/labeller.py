"""The resource that writes composed labels, with their triggers and scopes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Annotation, AnnotationSet, Document, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.factuality.explanations import Status, TriggerIds, explain
from scopegate.resources.factuality.lexicon import FOLDER, GRAMMAR, Lexicon
from scopegate.resources.factuality.scopes import scope_segments
from scopegate.resources.factuality.screen import Screen
from scopegate.resources.factuality.walk import Walk
from scopegate.resources.gazetteers.entries import LISTS, Entry, read_list
from scopegate.resources.matching.events import EventSite, find_events
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence, parsed_sentences

BUILT_IN_LEXICONS = ("operators", "verbs", "adjectives", "nouns")

_Triggers = dict[tuple[int, ...], Annotation]


class FactualityLabeller(Resource):
    """Labels each event by composing what embeds it, and marks the triggers and scopes involved."""

    requires = PARSE_LAYERS
    provides = ("Trigger", "Scope", "Event", "Event.label")

    lexicon: list[Annotated[Path, built_in_or_path(FOLDER)]] = Field(
        default=[Path(name) for name in BUILT_IN_LEXICONS], description="Built-in or own XML lexicons; later ones win."
    )
    affixal: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("negation-affixal")], description="Trigger lists of single words that negate only their own stem."
    )

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self.lexicon)

    @cached_property
    def _screen(self) -> Screen:
        return Screen(self._lexicon)

    @cached_property
    def _affixal(self) -> dict[str, Entry]:
        return {entry.text.lower(): entry for path in self.affixal for entry in read_list(path)}

    def check(self) -> None:
        _ = self._lexicon, self._affixal

    def files(self) -> list[Path]:
        return [GRAMMAR, *super().files()]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._label(document)

    def _label(self, document: Document) -> None:
        annotations, made = document.annotations, made_layers(document)
        wanted = {type for type in ("Trigger", "Scope") if type in made or not annotations.has_type(type)}
        sites: dict[ParsedSentence | None, list[EventSite]] = defaultdict(list)
        for site in find_events(document):
            sites[site.sentence].append(site)
        for sentence in parsed_sentences(document):
            walk = Walk(sentence, self._lexicon) if self._screen.may_hold_trigger(sentence) else None
            ids: TriggerIds = {}
            if "Trigger" in wanted:
                triggers = _mark_cues(annotations, walk, "Scope" in wanted) if walk else {}
                self._mark_affixes(annotations, sentence, triggers, "Scope" in wanted)
                ids = {words: trigger.id for words, trigger in triggers.items()}
            for site in sites[sentence]:
                _add_event(
                    annotations, site, explain(sentence, site.word, walk.verdict(site.word), ids) if walk else None
                )
        for site in sites[None]:
            _add_event(annotations, site, None)

    def _mark_affixes(
        self, annotations: AnnotationSet, sentence: ParsedSentence, triggers: _Triggers, with_scopes: bool
    ) -> None:
        affixal = self._affixal
        for word, (form, lemma) in enumerate(zip(sentence.forms, sentence.lemmas, strict=True)):
            if form not in affixal and lemma not in affixal:
                continue
            entry, token = affixal.get(form) or affixal[lemma], sentence.tokens[word]
            if entry.pseudo or (form not in affixal and not entry.by_lemma):
                continue
            if entry.pos and entry.pos.isdisjoint((sentence.upos[word], sentence.xpos[word])):
                continue
            if (word,) in triggers and triggers[word,].features["phenomenon"] == entry.phenomenon:
                continue
            features = {"phenomenon": entry.phenomenon, "kind": entry.kind, "list": entry.list, "affix": entry.affix}
            trigger = annotations.add("Trigger", token.start, token.end, features)
            if with_scopes:
                _add_scope(annotations, trigger, "affix", [[token.start, token.end]])


def _mark_cues(annotations: AnnotationSet, walk: Walk, with_scopes: bool) -> _Triggers:
    """Writes a sentence's triggers and scopes, and returns each trigger by its words."""
    tokens = walk.clauses.sentence.tokens
    triggers: _Triggers = {}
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
    return triggers


def _add_event(annotations: AnnotationSet, site: EventSite, status: Status | None) -> None:
    site.store(annotations, (status or Status("NONE", [], []))._asdict())


def _add_scope(annotations: AnnotationSet, trigger: Annotation, rule: str, segments: list[list[int]]) -> None:
    features: Features = {"trigger": trigger.id, "phenomenon": trigger.features["phenomenon"], "rule": rule}
    if len(segments) > 1:
        features["segments"] = segments
    annotations.add("Scope", segments[0][0], segments[-1][1], features)
