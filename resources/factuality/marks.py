"""Writes a sentence's Triggers and Scopes, but none that it has already."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.annotations import Features
from scopegate.resources.factuality.clauses import Cue
from scopegate.resources.factuality.scopes import scope_segments
from scopegate.resources.factuality.walk import Walk
from scopegate.resources.gazetteers.entries import TriggerEntry
from scopegate.resources.gazetteers.matcher import Match
from scopegate.resources.parsed import ParsedSentence

Words = tuple[int, ...]


class Marks:
    """`triggers` are those of each sentence by their words, and `seen` the ids of all that have been made or read."""

    def __init__(self, annotations: AnnotationSet) -> None:
        self._annotations = annotations
        self._scoped = {str(scope.features.get("trigger")) for scope in annotations.of_type("Scope")}
        self.triggers: dict[ParsedSentence, dict[Words, Annotation]] = {}
        self.seen: set[int] = set()

    def trigger(self, sentence: ParsedSentence, words: Words, features: Features) -> Annotation:
        """The Trigger on these words, made if there is none."""
        trigger = self.find(sentence, words) or self._add(sentence, words, features)
        return self.triggers.setdefault(sentence, {}).setdefault(words, trigger)

    def find(self, sentence: ParsedSentence, words: Words) -> Annotation | None:
        known = self.triggers.get(sentence, {})
        return known.get(words) or known.get((*range(words[0], words[-1] + 1),))

    def add_listed(self, sentence: ParsedSentence, matches: Iterable[Match]) -> None:
        for first, last, entry in matches:
            if not entry.pseudo:
                self.trigger(sentence, (*range(first, last + 1),), entry.features())

    def add_cues(self, sentence: ParsedSentence, walk: Walk) -> None:
        seen = set()
        for cue in walk.cues():
            # The verb's scope holds its negative argument.
            if cue.rule.phenomenon and not (
                cue.words in seen and cue.place == "noun" and cue.rule.name == "negated-noun"
            ):
                seen.add(cue.words)
                self._add_scope(
                    self.trigger(sentence, cue.words, _features(cue)), cue.rule.name, scope_segments(walk, cue)
                )

    def add_reach(self, sentence: ParsedSentence, cue: Cue, items: Iterable[range]) -> None:
        """For a cue that acts by word order."""
        if cue.rule.phenomenon and not self.find(sentence, cue.words):
            segments = [[sentence.tokens[item[0]].start, sentence.tokens[item[-1]].end] for item in items]
            trigger = self.trigger(sentence, cue.words, _features(cue))
            if segments:
                self._add_scope(trigger, cue.rule.name, segments)

    def add_affixes(self, sentence: ParsedSentence, affixal: Mapping[str, TriggerEntry]) -> None:
        if affixal.keys().isdisjoint(sentence.forms) and affixal.keys().isdisjoint(sentence.lemmas):
            return
        for word, (form, lemma) in enumerate(zip(sentence.forms, sentence.lemmas, strict=True)):
            entry = affixal.get(form) or affixal.get(lemma)
            if not entry or entry.pseudo or not (form in affixal or entry.by_lemma):
                continue
            marked = self.triggers.get(sentence, {}).get((word,))
            if entry.fits(sentence, word, word) and not (marked and marked.features["phenomenon"] == entry.phenomenon):
                trigger = self._add(sentence, (word,), entry.features() | {"affix": entry.affix})
                self._add_scope(trigger, "affix", [[trigger.start, trigger.end]])

    def _add(self, sentence: ParsedSentence, words: Words, features: Features) -> Annotation:
        tokens = sentence.tokens
        trigger = self._annotations.add("Trigger", tokens[words[0]].start, tokens[words[-1]].end, features)
        self.seen.add(trigger.id)
        return trigger

    def _add_scope(self, trigger: Annotation, rule: str, segments: list[list[int]]) -> None:
        if self._scoped and str(trigger.id) in self._scoped:
            return
        features: Features = {"trigger": trigger.id, "phenomenon": trigger.features["phenomenon"], "rule": rule}
        if len(segments) > 1:
            features["segments"] = segments
        self._annotations.add("Scope", segments[0][0], segments[-1][1], features)


def _features(cue: Cue) -> Features:
    return {"phenomenon": cue.rule.phenomenon, "kind": cue.rule.name, "list": cue.source}
