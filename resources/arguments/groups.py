"""Groups of causes and effects: by the user's terms, by head phrase, and then by the encoder's likeness."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from scopegate.pipeline import ConfigError, Document
from scopegate.pipeline.errors import unknown_name
from scopegate.resources.arguments.wording import ENGLISH, Meaning, Wording, Wordings, last_clause
from scopegate.resources.concepts.terms import Terms
from scopegate.resources.matching.spans import Locator, words_between
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

__all__ = ["ArgumentGroups"]

MIN_LIKENESS = 0.96
MIN_LIKENESS_OF_A_KIND = 0.945
"""For a wording that only adds modifiers to the other: "metal scaffold" and "scaffold"."""
MOST_COMPARED = 1500
"""Only this many of the commonest head phrases are compared by the encoder, which bounds the time."""
_MOST_NAME_WORDS = 4
_CODE = "code"


class ArgumentGroups:
    """With `terms`, an argument that holds one goes by that term's feature `by`: its `code`, or else the term."""

    def __init__(self, terms: Sequence[Path] = (), by: str = "", lists: Path = ENGLISH) -> None:
        self._wordings, self._by = Wordings(lists), by
        self._kinds: dict[str, str] = {}
        self._terms = Terms.model_validate({"list": list(terms)}) if terms else None
        features = {
            "term",
            *(name for _, own in (self._terms.finder.terms if self._terms and by else ()) for name in own),
        }
        if by and by.lower() not in map(str.lower, features):
            raise ConfigError(f"--by: {unknown_name('column of the terms', by, features)}")

    def wordings(self, document: Document, spans: Sequence[tuple[int, int]]) -> Iterator[Wording | str | None]:
        """For each span its head phrase, or its group's name if a term settles that. None for a pronoun.

        The spans come in pairs: a cause, and then its effect.
        """
        locate = Locator(parsed_sentences(document)).locate
        for at, (start, end) in enumerate(spans):
            sentence, words = locate(start, end)
            if sentence is None:
                yield self._wordings.of_text(" ".join(document.text[start:end].split()))
            else:
                if any(other[0] >= end for other in spans[at ^ 1 : (at ^ 1) + 1]):
                    words = last_clause(sentence, words)
                yield self._term(sentence, words) or self._wordings.of(sentence, words)

    def _term(self, sentence: ParsedSentence, words: range) -> str | None:
        """Of the terms in the argument, the first in its head phrase, or else the first."""
        mentions = self._terms.finder.mentions(sentence) if self._terms else ()
        placed = [(words_between(sentence, start, end), term) for start, end, term in mentions]
        inside = [(own, term) for own, term in placed if own[0] in words and own[-1] in words]
        if not inside:
            return None
        phrase = set(self._wordings.head_phrase(sentence, words))
        own, (term, features) = min(inside, key=lambda pair: phrase.isdisjoint(pair[0]))
        around = () if phrase.isdisjoint(own) else sorted(phrase.difference(own))
        wanted = (self._by or _CODE).lower()
        name = next((str(value) for feature, value in features.items() if feature.lower() == wanted), None)
        name = name or str(features.get("term", term))
        return " ".join([*self._wordings.directions(sentence, around), name])

    def names(self, counts: Mapping[Wording | str, int]) -> dict[Wording | str, str]:
        """Each wording's group, which is named by its commonest short wording."""
        texts: dict[Meaning, Counter[str]] = defaultdict(Counter)
        firsts: dict[Meaning, Wording] = {}
        for wording, count in counts.items():
            if isinstance(wording, Wording):
                texts[wording.meaning][wording.text] += count
                firsts.setdefault(wording.meaning, wording)
        ranked = sorted(texts, key=lambda meaning: (-texts[meaning].total(), len(meaning.roots), _name(texts[meaning])))
        leaders = self._leaders([firsts[one]._replace(text=_name(texts[one])) for one in ranked[:MOST_COMPARED]])
        for meaning, leader in leaders.items():
            texts[leader].update(texts.pop(meaning))
        named = {meaning: _name(own) for meaning, own in texts.items()}
        head_words: dict[str, str] = {}
        for meaning in (meaning for meaning in ranked if meaning in named and firsts[meaning].head):
            word = head_words.setdefault(firsts[meaning].head, firsts[meaning].head_word)
            self._kinds[named[meaning]] = " ".join([*meaning.directions, word])
        return {one: one if isinstance(one, str) else named[leaders.get(one.meaning, one.meaning)] for one in counts}

    def kind(self, name: str) -> str:
        """The head word that a named group shares with others: "collapsed" for "roof collapsed"."""
        return self._kinds.get(name, "")

    def _leaders(self, wordings: Sequence[Wording]) -> dict[Meaning, Meaning]:
        """Each joins the likest commoner one that has joined none itself, so that no chain of likenesses drifts."""
        if len(wordings) < 2:
            return {}
        import numpy as np

        from scopegate.resources.neural.encoder import Encoder

        vectors = Encoder().phrase_vectors([wording.text for wording in wordings])
        leaders: dict[Meaning, Meaning] = {}
        for at, wording in enumerate(wordings):
            likeness = vectors[:at] @ vectors[at]
            for other in sorted(np.flatnonzero(likeness >= MIN_LIKENESS_OF_A_KIND), key=lambda other: -likeness[other]):
                leader = wordings[int(other)]
                is_alike = _are_alike(wording, leader, likeness[other])
                if is_alike and leader.meaning not in leaders and not self._contrast(wording.meaning, leader.meaning):
                    leaders[wording.meaning] = leader.meaning
                    break
        return leaders

    def _contrast(self, one: Meaning, other: Meaning) -> bool:
        """The encoder finds opposites and siblings as alike as synonyms, so those are ruled out by their words."""
        wordings, own, others = self._wordings, one.roots - other.roots, other.roots - one.roots
        if one.directions != other.directions or any(
            root in wordings.contrasts or (len(root) < 3 or not root.isalpha()) for root in own | others
        ):
            return True
        prefixes = wordings.lists["opposing-prefixes"]

        def bare(roots: frozenset[str]) -> set[str]:
            return {root.removeprefix(prefix).lstrip("-") for root in roots for prefix in ("", *prefixes)}

        return not bare(own).isdisjoint(bare(others))


def _are_alike(one: Wording, other: Wording, likeness: float) -> bool:
    """Words may be added, but not a new head: a crane's operator is no crane."""
    if one.meaning.roots < other.meaning.roots or other.meaning.roots < one.meaning.roots:
        return one.head == other.head
    return likeness >= MIN_LIKENESS


def _name(texts: Counter[str]) -> str:
    return min(texts, key=lambda text: (len(text.split()) > _MOST_NAME_WORDS, -texts[text], len(text), text))
