"""The resource that finds the user's terms."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.resource import ExistingPath, built_in_or_path
from scopegate.resources.concepts.sections import LISTS
from scopegate.resources.concepts.terms.files import read_terms
from scopegate.resources.concepts.terms.finder import TermFinder
from scopegate.resources.concepts.terms.spelling import Spelling
from scopegate.resources.gazetteers.gazetteer import list_files
from scopegate.resources.parsed import parsed_sentences
from scopegate.resources.syntax.conventions import ENGLISH, ConventionsFile, read_conventions

__all__ = ["Terms"]


class Terms(Resource):
    """Marks each mention of the user's terms, whatever its letter case, spelling, number or word order."""

    requires = ("Sentence", "Token")
    by_sentence = True

    lists: list[ExistingPath] = Field(
        alias="list", min_length=1, description="A table, a plain list, spaCy's or medspaCy's rules, or GATE's lists."
    )
    annotation_type: str = Field(default="Concept", min_length=1, description="The type of the annotations made.")
    column: str = Field(default="", description="The column that holds the terms; a number if there is no header.")
    encoding: str | None = Field(default=None, description="The encoding of the files, if not UTF-8 or Windows-1252.")
    case_sensitive: bool = Field(default=False, description="Whether letter case must be as in the list.")
    overlaps: Literal["longest", "all"] = Field(
        default="longest", description="longest: no mention inside a longer one, as pain is in chest pain."
    )
    conventions: ConventionsFile = Field(default=ENGLISH, description="The word lists, for their irregular plurals.")
    spelling: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("term-spelling")], description="XML files of the spellings, plurals and word orders that match."
    )

    def provided_layers(self) -> Sequence[str]:
        return (self.annotation_type, f"{self.annotation_type}.term")

    def hidden_gold(self) -> Sequence[str]:
        return (self.annotation_type,)

    def check(self) -> None:
        _ = self.finder

    def files(self) -> list[Path]:
        return [*list_files(self.lists), self.conventions, *self.spelling]

    @cached_property
    def finder(self) -> TermFinder:
        spelling = Spelling(self.spelling, read_conventions(self.conventions))
        finder = TermFinder(spelling, self.case_sensitive, keep_nested=self.overlaps == "all")
        for path in self.lists:
            finder.add(read_terms(path, self.column, self.encoding))
        return finder

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            for sentence in parsed_sentences(document):
                for start, end, (term, features) in self.finder.mentions(sentence):
                    document.annotations.add(self.annotation_type, start, end, {"term": term, **features})
