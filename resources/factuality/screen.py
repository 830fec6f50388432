"""A quick look at a sentence's words and tags, which spares one with no trigger the reading of its tree."""

from __future__ import annotations

from itertools import pairwise

from scopegate.resources.factuality.lexicon import Lexicon, LexiconEntry
from scopegate.resources.factuality.slips import mended_tags
from scopegate.resources.parsed import ParsedSentence

_NOT_A_SUBJECT = frozenset({"VERB", "AUX", "ADP", "PUNCT"})


def _acts(entry: LexiconEntry) -> bool:
    return bool(entry.rule.phenomenon or entry.rule.gives[0])


class Screen:
    """It may let a sentence of plain facts through, but never holds back another."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        phrases = {entry.words for entries in lexicon.operators.values.values() for entry in entries if _acts(entry)}
        self._openings = {phrase[:2] for phrase in phrases if len(phrase) > 1}
        self._words = {phrase[0] for phrase in phrases if len(phrase) == 1} | lexicon.sets["request"]
        self._embedders: dict[str, list[LexiconEntry]] = {}
        for lemma, entries in lexicon.embedders.items():
            # An infinitive passes the screen by its tags.
            if acting := [entry for entry in entries if _acts(entry) and entry.takes != {"to"}]:
                self._embedders[lemma] = acting

    def may_hold_trigger(self, sentence: ParsedSentence) -> bool:
        forms, lexicon = sentence.forms, self._lexicon
        present = set(forms)
        if not self._words.isdisjoint(present) or "TO" in sentence.xpos or "?" in "".join(forms):
            return True
        if not self._openings.isdisjoint(pairwise(forms)):
            return True
        lemmas = {*present, *sentence.lemmas, *map(lexicon.verb_of.get, present, present)}
        for lemma in lemmas & self._embedders.keys():
            if any(present.issuperset(entry.words) for entry in self._embedders[lemma]):
                return True
        return "VB" in mended_tags(sentence, lexicon.sets["irregular-past"]) or self._may_be_inverted(sentence)

    def _may_be_inverted(self, sentence: ParsedSentence) -> bool:
        conditional, upos = self._lexicon.sets["conditional-auxiliary"], sentence.upos
        return upos[0] == "AUX" or any(
            form in conditional and following not in _NOT_A_SUBJECT
            for form, following in zip(sentence.forms, upos[1:], strict=False)
        )
