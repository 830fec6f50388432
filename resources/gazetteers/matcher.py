"""Finds list entries in a sentence, from token edge to token edge."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scopegate.resources.gazetteers.entries import Entry
from scopegate.resources.parsed import ParsedSentence
from scopegate.resources.spelling import normalise, straighten

# These join the word before them even in text that was tokenised with spaces.
_CLITICS = frozenset({"n't", "'s", "'d", "'ll", "'re", "'ve", "'m"})


class Match(NamedTuple):
    """The words from `first` to `last`, both included, spell the entry."""

    first: int
    last: int
    entry: Entry


class _Table:
    """Entries by their spelling. An entry need not be cut as the tokeniser cuts it: `can't` fits `ca` + `n't`."""

    def __init__(self) -> None:
        self.entries: dict[str, list[Entry]] = {}
        self.openings: set[str] = set()
        self.longest = 0

    def add(self, spelling: str, entry: Entry) -> None:
        self.entries.setdefault(spelling, []).append(entry)
        self.longest = max(self.longest, len(spelling))
        while spelling := spelling.rpartition(" ")[0]:
            self.openings.add(spelling)

    def find(self, first_words: list[str], words: list[str], joined: list[bool]) -> Iterator[Match]:
        entries, openings, end = self.entries, self.openings, len(words)
        for first, spelling in enumerate(first_words):
            following = first + 1
            while len(spelling) <= self.longest:
                if spelling in entries:
                    yield from (Match(first, following - 1, entry) for entry in entries[spelling])
                if joined[following]:
                    spelling += words[following]
                elif spelling in openings and following < end:
                    spelling += " " + words[following]
                else:
                    break
                following += 1


class Matcher:
    """Within a phenomenon the leftmost, longest match wins, and then the earliest entry."""

    def __init__(self, entries: Iterable[Entry], case_sensitive: bool = False) -> None:
        self._case_sensitive = case_sensitive
        self._by_form, self._by_lemma = _Table(), _Table()
        spell = straighten if case_sensitive else normalise
        for entry in entries:
            (self._by_lemma if entry.by_lemma else self._by_form).add(spell(entry.text), entry)

    def find(self, sentence: ParsedSentence) -> list[Match]:
        """The matches in text order, without those of pseudo-triggers."""
        tokens, forms = sentence.tokens, sentence.forms
        words = list(map(straighten, sentence.words)) if self._case_sensitive else forms
        touching = (tokens[at - 1].end == tokens[at].start or forms[at] in _CLITICS for at in range(1, len(tokens)))
        joined = [False, *touching, False]
        found = list(self._by_form.find(words, words, joined))
        if self._by_lemma.entries:
            lemmas = [token.features.get("lemma") or "" for token in tokens] if self._case_sensitive else None
            found += self._by_lemma.find(lemmas or sentence.lemmas, words, joined)
        found.sort(key=lambda match: (match.first, -match.last, not match.entry.pseudo))
        kept = []
        taken_to: dict[str, int] = {}
        for match in found:
            if match.first > taken_to.get(match.entry.phenomenon, -1) and _fits(match, sentence):
                taken_to[match.entry.phenomenon] = match.last
                if not match.entry.pseudo:
                    kept.append(match)
        return kept


def _fits(match: Match, sentence: ParsedSentence) -> bool:
    word, last, entry = match
    following = slice(last + 1, last + 2)
    if entry.not_before and entry.not_before.intersection(sentence.upos[following] + sentence.xpos[following]):
        return False
    if entry.pos and sentence.upos[word] not in entry.pos and sentence.xpos[word] not in entry.pos:
        return False
    return not entry.deprels or sentence.deprels[word] in entry.deprels
