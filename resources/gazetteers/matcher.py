"""Finds the entries of trigger lists in a sentence."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from scopegate.resources.gazetteers.entries import TriggerEntry
from scopegate.resources.matching.phrases import PhraseMatcher, joints
from scopegate.resources.parsed import ParsedSentence
from scopegate.resources.spelling import normalise, straighten

__all__ = ["Match", "Matcher"]


class Match(NamedTuple):
    """The words from `first` to `last`, both included, spell the entry."""

    first: int
    last: int
    entry: TriggerEntry


class Matcher:
    """Within a phenomenon the leftmost, longest match wins, and then the earliest entry."""

    def __init__(self, entries: Iterable[TriggerEntry], case_sensitive: bool = False) -> None:
        self._case_sensitive = case_sensitive
        self._by_form, self._by_lemma = PhraseMatcher[TriggerEntry](), PhraseMatcher[TriggerEntry]()
        spell = straighten if case_sensitive else normalise
        for entry in entries:
            (self._by_lemma if entry.by_lemma else self._by_form).add(spell(entry.text), entry)

    def find(self, sentence: ParsedSentence, *, with_pseudo: bool = False) -> list[Match]:
        """The matches in text order."""
        words = list(map(straighten, sentence.words)) if self._case_sensitive else sentence.forms
        joined = joints(sentence)
        phrases = list(self._by_form.find(words, joined))
        if self._by_lemma.values:
            cased = [token.features.get("lemma") or "" for token in sentence.tokens] if self._case_sensitive else None
            phrases += self._by_lemma.find(words, joined, cased or sentence.lemmas)
        found = [Match(start, end - 1, entry) for start, end, entries in phrases for entry in entries]
        found.sort(key=lambda match: (match.first, -match.last, not match.entry.pseudo))
        kept = []
        taken_to: dict[str, int] = {}
        for match in found:
            if match.first > taken_to.get(match.entry.phenomenon, -1) and match.entry.fits(sentence, *match[:2]):
                taken_to[match.entry.phenomenon] = match.last
                if with_pseudo or not match.entry.pseudo:
                    kept.append(match)
        return kept
