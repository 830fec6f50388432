"""Reads the Triggers that a document has, and writes the Triggers and Scopes that it lacks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.pipeline.annotations import Features
from scopegate.resources.factuality.lexicon import Cue, Lexicon
from scopegate.resources.factuality.tree.outside_triggers import DEFAULT_RULES, OutsideTrigger
from scopegate.resources.factuality.tree.scopes import scope_segments
from scopegate.resources.factuality.tree.walk import Walk
from scopegate.resources.gazetteers.entries import TriggerEntry
from scopegate.resources.gazetteers.matcher import Match
from scopegate.resources.matching.spans import Locator
from scopegate.resources.parsed import ParsedSentence

Words = tuple[int, ...]


class TriggerWriter:
    def __init__(self, annotations: AnnotationSet) -> None:
        self._annotations = annotations
        self._scoped = {str(scope.features.get("trigger")) for scope in annotations.of_type("Scope")}
        self._known: dict[ParsedSentence, dict[Words, Annotation]] = {}
        self._seen: set[int] = set()

    def take_in(self, locator: Locator, lexicon: Lexicon) -> Iterator[tuple[ParsedSentence, OutsideTrigger]]:
        """Notes the Triggers that are new since the last call, and gives those that the lexicon did not make."""
        annotations, seen = self._annotations, self._seen
        for trigger in annotations.of_type("Trigger") if annotations.count("Trigger") > len(seen) else ():
            sentence, words = (None, ()) if trigger.id in seen else locator.locate(trigger.start, trigger.end)
            seen.add(trigger.id)
            phenomenon, kind, source = (str(trigger.features.get(key, "")) for key in ("phenomenon", "kind", "list"))
            if sentence and phenomenon.lower() in (*DEFAULT_RULES, "temporality", "experiencer", "current"):
                self._known.setdefault(sentence, {}).setdefault(tuple(words), trigger)
                is_own = source in lexicon.sources and kind in lexicon.rules
                is_affix = trigger.features.get("affix") or kind.lower() == "affixal"
                if phenomenon.lower() in DEFAULT_RULES and not is_own and not is_affix:
                    yield sentence, OutsideTrigger(tuple(words), phenomenon.lower(), kind.lower(), source)

    def was_deleted(self, sentence: ParsedSentence, words: Sequence[int]) -> bool:
        """A Trigger that the user has deleted no longer acts."""
        return self._annotations.was_deleted("Trigger", sentence.tokens[words[0]].start, sentence.tokens[words[-1]].end)

    def trigger(self, sentence: ParsedSentence, words: Words, features: Features) -> Annotation:
        """The Trigger on these words, made if there is none."""
        trigger = self.find(sentence, words) or self._add(sentence, words, features)
        return self._known.setdefault(sentence, {}).setdefault(words, trigger)

    def find(self, sentence: ParsedSentence, words: Words) -> Annotation | None:
        known = self._known.get(sentence, {})
        return known.get(words) or known.get((*range(words[0], words[-1] + 1),))

    def add_cues(self, sentence: ParsedSentence, walk: Walk, listed: Iterable[Match]) -> None:
        for first, last, entry in listed:
            if not entry.pseudo:
                self.trigger(sentence, (*range(first, last + 1),), entry.features())
        seen = set()
        for cue in walk.cues():
            # The verb's scope holds its negative argument.
            if cue.rule.phenomenon and not (cue.words in seen and cue.place == "negated-noun"):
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
            marked = self._known.get(sentence, {}).get((word,))
            if entry.fits(sentence, word, word) and not (marked and marked.features["phenomenon"] == entry.phenomenon):
                trigger = self._add(sentence, (word,), entry.features() | {"affix": entry.affix})
                self._add_scope(trigger, "affix", [[trigger.start, trigger.end]])

    def _add(self, sentence: ParsedSentence, words: Words, features: Features) -> Annotation:
        tokens = sentence.tokens
        trigger = self._annotations.add("Trigger", tokens[words[0]].start, tokens[words[-1]].end, features)
        self._seen.add(trigger.id)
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
