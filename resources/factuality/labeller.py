"""The resource that writes composed labels, with their triggers and scopes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.factuality.lexicon import FOLDER, GRAMMAR
from scopegate.resources.factuality.reading import BUILT_IN_LEXICONS, Factuality, Reading, Status
from scopegate.resources.factuality.scopes import scope_segments
from scopegate.resources.gazetteers.entries import TriggerEntry
from scopegate.resources.gazetteers.gazetteer import TriggerList, list_files, read_trigger_lists
from scopegate.resources.matching.events import EventSite, find_events
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence

__all__ = ["BUILT_IN_LEXICONS", "FactualityLabeller"]


class FactualityLabeller(Resource):
    """Labels each event by composing what embeds it, and marks the triggers and scopes involved."""

    requires = PARSE_LAYERS
    provides = ("Trigger", "Scope", "Event", "Event.label")

    lexicon: list[Annotated[Path, built_in_or_path(FOLDER)]] = Field(
        default=[Path(name) for name in BUILT_IN_LEXICONS], description="Built-in or own XML lexicons; later ones win."
    )
    lists: list[TriggerList] = Field(
        default=[], alias="list", description="Further triggers: XML trigger lists, or GATE .def or .lst files."
    )
    affixal: list[TriggerList] = Field(
        default=[Path("negation-affixal")], description="Trigger lists of single words that negate only their own stem."
    )

    @cached_property
    def factuality(self) -> Factuality:
        """The engine with these settings: `factuality.read(document).span(start, end)`."""
        return Factuality(self.lexicon, self.lists)

    @cached_property
    def _affixal(self) -> dict[str, TriggerEntry]:
        return {entry.text.lower(): entry for entry in read_trigger_lists(self.affixal)}

    def check(self) -> None:
        _ = self.factuality, self._affixal

    def files(self) -> list[Path]:
        return [GRAMMAR, *list_files(super().files())]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._label(self.factuality.read(document))

    def _label(self, reading: Reading) -> None:
        annotations = reading.document.annotations
        scoped = {str(scope.features.get("trigger")) for scope in annotations.of_type("Scope")}
        sites: dict[ParsedSentence | None, list[EventSite]] = defaultdict(list)
        for site in find_events(reading.document):
            sites[site.sentence].append(site)
        for sentence in reading.locator.sentences:
            marks = _Marks(reading, sentence, scoped)
            marks.add_cues()
            ids = {words: trigger.id for words, trigger in marks.triggers.items()}
            marks.add_affixes(self._affixal)
            for site in sites[sentence]:
                site.store(annotations, reading.word(sentence, site.word, ids)._asdict())
        for site in sites[None]:
            site.store(annotations, Status("NONE", [], [])._asdict())


class _Marks:
    """Writes a sentence's Triggers and Scopes, but none that it has already. `scoped` are the Triggers with a Scope."""

    def __init__(self, reading: Reading, sentence: ParsedSentence, scoped: set[str]) -> None:
        self._reading, self._sentence, self._scoped = reading, sentence, scoped
        self._annotations = reading.document.annotations
        self._given = reading.marked.get(sentence, {})
        self.triggers = dict(self._given)

    def add_cues(self) -> None:
        for first, last, entry in self._reading.listed(self._sentence):
            if not entry.pseudo and (words := (*range(first, last + 1),)) not in self.triggers:
                self.triggers[words] = self._add_trigger(words, entry.features())
        walk, seen = self._reading.walk(self._sentence), set()
        for cue in walk.cues() if walk else ():
            rule, words = cue.rule, cue.words
            # The verb's scope holds its negative argument.
            if not (walk and rule.phenomenon) or (
                words in seen and cue.place == "noun" and rule.name == "negated-noun"
            ):
                continue
            seen.add(words)
            if words not in self.triggers:
                features = {"phenomenon": rule.phenomenon, "kind": rule.name, "list": cue.source}
                whole = self._given.get((*range(words[0], words[-1] + 1),))
                self.triggers[words] = whole or self._add_trigger(words, features)
            self._add_scope(self.triggers[words], rule.name, scope_segments(walk, cue))

    def add_affixes(self, affixal: dict[str, TriggerEntry]) -> None:
        sentence = self._sentence
        if affixal.keys().isdisjoint(sentence.forms) and affixal.keys().isdisjoint(sentence.lemmas):
            return
        for word, (form, lemma) in enumerate(zip(sentence.forms, sentence.lemmas, strict=True)):
            entry, marked = affixal.get(form) or affixal.get(lemma), self.triggers.get((word,))
            if not entry or entry.pseudo or not (form in affixal or entry.by_lemma):
                continue
            if entry.fits(sentence, word, word) and not (marked and marked.features["phenomenon"] == entry.phenomenon):
                trigger = self._add_trigger((word,), entry.features() | {"affix": entry.affix})
                self._add_scope(trigger, "affix", [[trigger.start, trigger.end]])

    def _add_trigger(self, words: tuple[int, ...], features: Features) -> Annotation:
        tokens = self._sentence.tokens
        trigger = self._annotations.add("Trigger", tokens[words[0]].start, tokens[words[-1]].end, features)
        self._reading.seen_triggers.add(trigger.id)
        return trigger

    def _add_scope(self, trigger: Annotation, rule: str, segments: list[list[int]]) -> None:
        if str(trigger.id) in self._scoped:
            return
        features: Features = {"trigger": trigger.id, "phenomenon": trigger.features["phenomenon"], "rule": rule}
        if len(segments) > 1:
            features["segments"] = segments
        self._annotations.add("Scope", segments[0][0], segments[-1][1], features)
