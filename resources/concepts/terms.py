"""The resource that finds the user's terms."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Literal

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.concepts.term_files import Term, read_terms
from scopegate.resources.gazetteers.gazetteer import list_files
from scopegate.resources.matching.phrases import PhraseMatcher
from scopegate.resources.parsed import ParsedSentence, parsed_sentences
from scopegate.resources.spelling import straighten
from scopegate.resources.syntax.conventions import ENGLISH, ConventionsFile, read_conventions

__all__ = ["Terms"]

# Terms and text are cut alike, more finely than tokens: "x-ray" is "x ray", and "Crohn's" is "Crohn".
_PIECE = re.compile(
    r"(?P<possessive>'s\b)|[^\W\d_]+?(?=n't\b)|can(?=not\b)|[^\W\d_]+|\d+(?:\.\d+)?|[^\s_'.-]", re.IGNORECASE
)
# In turn, these give a stem that the singular and the plural share. It need not be a word: "rashes" is "rash", and so
# "headache" is "headach".
_ENDINGS = [
    (re.compile(ending), stem)
    for ending, stem in (
        (r"(?<=..)ies?$", "y"),
        (r"(?<=..[^sui])s$", ""),
        (r"(?:(?<=..[sxzoa])|(?<=.[cs]h))e$|(?<=...[aeoy]s)is$", ""),  # also vertebrae, stenosis
        (r"(?<=....)i$", "us"),
        (r"(?<=....)um$", "a"),
        (r"(?<=..)(?:ice|ex)$", "ix"),
    )
]
_INFLECTED = ("s", "e", "i", "um", "ex")
_LONGEST_ACRONYM = 5

Piece = tuple[str, int, int]  # its key, start and end


class Terms(Resource):
    """Marks each mention of the user's terms, whatever its letter case, and in the plural too."""

    requires = ("Sentence", "Token")

    lists: list[ExistingPath] = Field(
        alias="list", min_length=1, description="A CSV or TSV table, a plain list, or a GATE .def or .lst file."
    )
    annotation_type: str = Field(default="Concept", min_length=1, description="The type of the annotations made.")
    column: str = Field(default="", description="The column of a table that holds the terms, if not `term`.")
    encoding: str | None = Field(default=None, description="The encoding of the files, if not UTF-8 or Windows-1252.")
    case_sensitive: bool = Field(default=False, description="Whether letter case must be as in the list.")
    overlaps: Literal["longest", "all"] = Field(
        default="longest", description="longest: no mention inside a longer one, as pain is in chest pain."
    )
    conventions: ConventionsFile = Field(default=ENGLISH, description="The word lists, for their irregular plurals.")

    def provided_layers(self) -> Sequence[str]:
        return (self.annotation_type, f"{self.annotation_type}.term")

    def check(self) -> None:
        _ = self._matcher

    def files(self) -> list[Path]:
        return [*list_files(self.lists), self.conventions]

    @cached_property
    def _pieces(self) -> Callable[[str], list[Piece]]:
        irregular = read_conventions(self.conventions).irregular
        singulars = {form: lemma for (form, upos), lemma in irregular.items() if upos == "NOUN"}
        return lru_cache(maxsize=200_000)(partial(_pieces, singulars))

    @cached_property
    def _matcher(self) -> PhraseMatcher[Term]:
        matcher, pieces = PhraseMatcher[Term](), self._pieces
        for path in self.lists:
            for term in read_terms(path, self.column, self.encoding):
                if phrase := " ".join([piece[0] for word in term[0].split() for piece in pieces(word)]):
                    matcher.add(phrase, term)
        return matcher

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            # Where the input marks the concepts, exactly those are labelled.
            if GOLD_SET in document.sets and document.sets[GOLD_SET].has_type(self.annotation_type):
                continue
            for sentence in parsed_sentences(document):
                for start, end, (term, features) in self._mentions(sentence):
                    document.annotations.add(self.annotation_type, start, end, {"term": term, **features})

    def _mentions(self, sentence: ParsedSentence) -> Iterator[tuple[int, int, Term]]:
        text, reached = sentence.text, 0
        cut = zip(sentence.tokens, map(self._pieces, sentence.words), strict=True)
        pieces = [(token.start, piece) for token, own in cut for piece in own]
        for first, after, terms in self._matcher.find([piece[0] for _, piece in pieces]):
            start, end = pieces[first][0] + pieces[first][1][1], pieces[after - 1][0] + pieces[after - 1][1][2]
            is_inside_code = (start and text[start - 1 : start + 1].isalnum() and text[start - 1].isalpha()) or (
                text[end - 1 : end].isalpha() and text[end : end + 1].isdecimal()
            )
            if (after > reached or self.overlaps == "all") and not is_inside_code:
                for term in self._closest(terms, text[start:end]):
                    reached = max(reached, after)
                    has_possessive = straighten(term[0][-2:]) == straighten(text[end : end + 2]) == "'s"
                    yield start, end + 2 * has_possessive, term

    def _closest(self, terms: list[Term], written: str) -> list[Term]:
        """Of the rows that match, those spelt most like the text: several, if they differ in their features."""
        if self.case_sensitive:
            terms = [term for term in terms if _capitals(term[0]) == _capitals(written)]
        # "AIDS" is not the plural of "aid".
        terms = [term for term in terms if not _is_acronym_in_s(term[0]) or written[-1] in "sS"]
        exact = [term for term in terms if term[0] == written]
        terms = exact or [term for term in terms if term[0].lower() == written.lower()] or terms
        return list({tuple(term[1].items()): term for term in terms if term[0] == terms[0][0]}.values())


def _capitals(text: str) -> list[str]:
    return [letter for letter in text if letter.isupper()]


def _is_acronym_in_s(term: str) -> bool:
    return len(term) <= _LONGEST_ACRONYM and term.isupper() and term.endswith("S")


def _pieces(singulars: Mapping[str, str], word: str) -> list[Piece]:
    plain = straighten(word)
    found = [piece for piece in _PIECE.finditer(plain) if not piece["possessive"]]
    # The pieces of a mended word have no offsets of their own.
    return [(_key(singulars, one[0]), *(one.span() if len(plain) == len(word) else (0, len(word)))) for one in found]


def _key(singulars: Mapping[str, str], word: str) -> str:
    if word[-1] == "s" and len(word) > 2 and word[:-1].isupper():
        word = word[:-1]  # "UTIs"
    key = singulars.get(word.lower(), word.lower())
    for ending, stem in _ENDINGS if key.endswith(_INFLECTED) else ():
        key = ending.sub(stem, key)
    return key
