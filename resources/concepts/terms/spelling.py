"""When two spellings are one word: accents, British and American forms, plurals and acronyms."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.declarative import Node, Phrases, Words, load
from scopegate.resources.spelling import straighten
from scopegate.resources.syntax import model_folder
from scopegate.resources.syntax.conventions import Conventions

LONGEST_ACRONYM = 5

_LETTER = r"(?:[^\W\d_][\u0300-\u036f]*)"
# Terms and text are cut alike, more finely than tokens: "x-ray" is "x ray", and "Crohn's" is "Crohn".
_PIECE = re.compile(
    rf"(?P<possessive>'s\b)|{_LETTER}+?(?=n't\b)|can(?=not\b)|{_LETTER}+|\d+(?:\.\d+)?|[^\s_'.\u2212-]", re.IGNORECASE
)
_ACCENT = re.compile("[\u0300-\u036f]")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})
_TAG = re.compile(r"(.*\S)\s*[(\[]([^()\[\]]+)[)\]]", re.DOTALL)


class Piece(NamedTuple):
    """A word, number or sign. All that may be the same word have one `stem`, and so do some that are not."""

    stem: str
    plain: str
    written: str
    start: int
    end: int


class _Respelling(Node):
    tags = ("respell",)
    pattern: re.Pattern[str]
    to: str = ""


class _Plural(Node):
    tags = ("plural",)
    stem: re.Pattern[str]
    singular: str = ""
    plural: str


class _WordList(Node):
    tags = ("not-plurals", "not-words", "links", "fillers", "conjunctions", "parts")
    content: Words


class _Tags(Node):
    tags = ("tags",)
    content: Phrases


class _SpellingFile(Node):
    tags = ("spelling",)
    children: list[_Respelling | _Plural | _WordList | _Tags] = []


class Spelling:
    """`lists` is by element name; lists/term-spelling.xml says what each is for."""

    def __init__(self, paths: list[Path], conventions: Conventions) -> None:
        nodes = [node for path in paths for node in load(path, _SpellingFile).children]
        self.lists: dict[str, set[str]] = defaultdict(set)
        for node in nodes:
            if isinstance(node, _WordList | _Tags):
                self.lists[node.tag].update(node.content)
        self._respellings = [node for node in nodes if isinstance(node, _Respelling)]
        self._respelt = re.compile("|".join(node.pattern.pattern for node in self._respellings) or "(?!)")
        self._plurals = [(re.compile(f"(?:{one.stem.pattern})$"), one) for one in nodes if isinstance(one, _Plural)]
        self._ending_letters = "".join({letter for _, one in self._plurals for letter in one.singular + one.plural})
        self._singulars = {form: lemma for (form, upos), lemma in conventions.irregular.items() if upos == "NOUN"}
        self.function_words = conventions.lists["openers"] | conventions.lists["continuers"]
        self.pieces = lru_cache(maxsize=200_000)(self._pieces)

    def _pieces(self, word: str) -> list[Piece]:
        whole = straighten(word)
        pieces = []
        for found in _PIECE.finditer(whole):
            if not found["possessive"]:
                plain = self._plain(found[0])
                singular = self._singulars.get(plain, plain)
                # The pieces of a mended word have no offsets of their own.
                span = found.span() if len(whole) == len(word) else (0, len(word))
                pieces.append(Piece(singular[:2] + singular[2:].rstrip(self._ending_letters), plain, found[0], *span))
        return pieces

    def _plain(self, word: str) -> str:
        plain = word.casefold()
        if not plain.isascii():
            plain = "".join(_ACCENT.sub("", unicodedata.normalize("NFKD", plain)).translate(_LIGATURES).split()) or word
        for rule in self._respellings if self._respelt.search(plain) else ():
            plain = rule.pattern.sub(rule.to, plain)
        return plain

    def without_tag(self, term: str) -> str:
        tagged = _TAG.fullmatch(term) if term[-1] in ")]" else None
        return tagged[1] if tagged and tagged[2].lower() in self.lists["tags"] else term

    def are_one_word(self, one: Piece, other: Piece) -> bool:
        return one.plain == other.plain or self._is_plural_of(one, other) or self._is_plural_of(other, one)

    def _is_plural_of(self, plural: Piece, singular: Piece) -> bool:
        if singular.written.isupper() and plural.written == f"{singular.written}s":
            return len(singular.written) > 1
        if not self.lists["not-plurals"].isdisjoint((plural.plain, plural.written)):
            return False
        if self._singulars.get(plural.plain) == singular.plain:
            return True
        for stem_pattern, rule in self._plurals:
            stem = plural.plain.removesuffix(rule.plural)
            if stem != plural.plain and stem + rule.singular == singular.plain and stem_pattern.search(stem):
                return True
        return False

    def is_ordinary(self, word: str) -> bool:
        """Whether English has this word in lower case, as it has "all" and "aids", but not "copd"."""
        word = word.lower()
        return word not in self.lists["not-words"] and (word in self._vocabulary or word in self.function_words)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        lemmas = model_folder.MODELS / model_folder.SHIPPED_MODEL / model_folder.LEMMAS_FILE
        return frozenset(model_folder.read_part(model_folder.LemmaTables, lemmas).vocabulary.split())
