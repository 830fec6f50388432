"""Finds phrases in a row of words, from word edge to word edge. Trigger lists, lexicons and terms all use it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from scopegate.resources.parsed import ParsedSentence

__all__ = ["PhraseMatcher", "joints"]

T = TypeVar("T")

# These join the word before them even in text that was tokenised with spaces.
_CLITICS = frozenset({"n't", "'s", "'d", "'ll", "'re", "'ve", "'m"})


class PhraseMatcher(Generic[T]):
    """Values by their phrase, whose words are separated by single spaces. The caller spells both sides alike."""

    def __init__(self) -> None:
        self.values: dict[str, list[T]] = {}
        self._openings: set[str] = set()
        self._longest = 0

    def add(self, phrase: str, value: T) -> None:
        self.values.setdefault(phrase, []).append(value)
        self._longest = max(self._longest, len(phrase))
        while (phrase := phrase.rpartition(" ")[0]) and phrase not in self._openings:
            self._openings.add(phrase)

    def get(self, phrase: str, default: Sequence[T] = ()) -> Sequence[T]:
        return self.values.get(phrase, default)

    def find(
        self, words: Sequence[str], joined: Sequence[bool] = (), first_words: Sequence[str] = ()
    ) -> Iterator[tuple[int, int, list[T]]]:
        """Each (start, end, values) such that `words[start:end]` spell a phrase: by start, and then longest first.

        With `joined`, from `joints`, a phrase need not be cut as the words are: `can't` fits `ca` + `n't`.
        `first_words`, such as lemmas, stand in for the word that a phrase starts with.
        """
        values, openings, count = self.values, self._openings, len(words)
        for start, phrase in enumerate(first_words or words):
            if not (phrase in values or phrase in openings or (joined and joined[start + 1])):
                continue
            found, end = [], start + 1
            while len(phrase) <= self._longest:
                if phrase in values:
                    found.append((start, end, values[phrase]))
                if joined and joined[end]:
                    phrase += words[end]
                elif phrase in openings and end < count:
                    phrase += " " + words[end]
                else:
                    break
                end += 1
            yield from reversed(found)


def joints(sentence: ParsedSentence) -> list[bool]:
    """For each word, and for the end, whether no space stands before it."""
    tokens, forms = sentence.tokens, sentence.forms
    touching = (tokens[at - 1].end == tokens[at].start or forms[at] in _CLITICS for at in range(1, len(tokens)))
    return [False, *touching, False]
