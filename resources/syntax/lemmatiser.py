"""Lemmas: those that the treebank gave, then irregular forms, then the treebank's patterns of endings."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.resources.spelling import straighten
from scopegate.resources.syntax import model_folder
from scopegate.resources.syntax.conventions import ENGLISH, ConventionsFile, read_conventions

__all__ = ["Lemmatiser"]

LONGEST_ENDING = 5

_INFLECTED = re.compile(r"(.*)(?:ed|ing)")
_DOUBLED = re.compile(r"[^aeiou][aeiou]([bdgmnprt])\1$")
# A lone vowel before a consonant that was not doubled is long, so the stem lost a silent e: "corroded", "tased".
_LOST_E = re.compile(r"[^aeiou][aeiou][bcdfgkmsvz]$|^[^aeiouy]+[aeiou][lnprt]$")


class Lemmatiser(Resource):
    """Gives each tagged token its lemma."""

    requires = ("Token", "Token.upos", "Token.xpos")
    provides = ("Token.lemma",)
    by_sentence = True

    model: model_folder.ParserFolder = Field(
        default=model_folder.SHIPPED_MODEL, description="A folder made by `scopegate train parser`."
    )
    conventions: ConventionsFile = Field(default=ENGLISH, description="The word lists, for their irregular forms.")

    def check(self) -> None:
        model_folder.require_files(self.model, model_folder.LEMMAS_FILE)
        read_conventions(self.conventions)

    def files(self) -> list[Path]:
        return [self.model / model_folder.LEMMAS_FILE, self.conventions]

    @cached_property
    def lemma_of(self) -> Callable[[str, str, str], str]:
        """Takes a word, its upos and its xpos."""
        tables = model_folder.read_part(model_folder.LemmaTables, self.model / model_folder.LEMMAS_FILE)
        irregular = read_conventions(self.conventions).irregular
        vocabulary = frozenset(tables.vocabulary.split())

        @lru_cache(maxsize=50_000)
        def lemma(word: str, upos: str, xpos: str) -> str:
            word, word_class = straighten(word) or word, f"{upos} {xpos}"
            form, seen = word.lower(), tables.seen.get(word_class, {})
            cased = word_class in tables.cased_classes
            known = seen.get(word) or (None if cased else seen.get(form) or irregular.get((form, upos)))
            return known or _by_ending(word if cased else form, tables.endings.get(word_class, {}), vocabulary)

        return lemma

    def process(self, documents: Sequence[Document]) -> None:
        lemma = self.lemma_of
        for document in documents:
            text = document.text
            for token in document.annotations.as_added("Token"):
                features = token.features
                if "lemma" not in features and "upos" in features:  # `parser.only` leaves words untagged
                    word = text[token.start : token.end]
                    features["lemma"] = lemma(word, features["upos"], features.get("xpos", ""))


def _by_ending(word: str, endings: dict[str, list[tuple[int, str]]], vocabulary: frozenset[str]) -> str:
    """What words with the longest like ending mostly do, unless only another pattern gives a known word."""
    candidates = [
        word[: len(word) - cut] + added
        for length in range(min(LONGEST_ENDING, len(word) - 1), 0, -1)
        for cut, added in endings.get(word[-length:].lower(), ())
    ]
    if not candidates or candidates[0] == word:
        return word
    if inflected := _INFLECTED.fullmatch(word):
        # A table of endings cannot tell that a stem loses a letter only if it is doubled: "skidded", but "spurned".
        stem = inflected[1]
        if _DOUBLED.search(stem) and stem not in vocabulary:
            return stem[:-1]
        if _LOST_E.search(stem) and stem not in vocabulary:
            return stem + "e"
        if stem[-2:-1] != stem[-1:]:
            candidates = [one for one in candidates if one != stem[:-1]] or [stem]
    return next((one for one in candidates if one != word and one.lower() in vocabulary), candidates[0])
