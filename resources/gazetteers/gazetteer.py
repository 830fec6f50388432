"""The resource that turns list entries into Trigger annotations."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.gazetteers.entries import LISTS, TriggerEntry, read_list
from scopegate.resources.gazetteers.gate.lists import GATE_SUFFIXES, read_lists
from scopegate.resources.gazetteers.gate_lists import read_gate_list
from scopegate.resources.gazetteers.matcher import Matcher
from scopegate.resources.parsed import parsed_sentences

__all__ = ["Gazetteer", "TriggerList", "list_files", "read_trigger_lists"]

_SEPARATORS = {"auto": None, "tab": "\t", "none": ""}

TriggerList = Annotated[Path, built_in_or_path(LISTS)]


def read_trigger_lists(paths: Iterable[Path], separator: str | None = None) -> list[TriggerEntry]:
    """The entries of XML lists and of GATE's .def and .lst files."""
    return [
        entry
        for path in paths
        for entry in (read_gate_list(path, separator) if path.suffix.lower() in GATE_SUFFIXES else read_list(path))
    ]


def list_files(paths: Sequence[Path]) -> list[Path]:
    """The paths, and the lists that any .def among them names."""
    return [*paths, *(listed.path for path in paths if path.suffix.lower() == ".def" for listed in read_lists(path))]


class Gazetteer(Resource):
    """Marks the words and phrases of trigger lists."""

    requires = ("Sentence", "Token")
    provides = ("Trigger",)

    lists: list[TriggerList] = Field(
        alias="list", min_length=1, description="A built-in list, an XML list, or a GATE .def or .lst file."
    )
    case_sensitive: bool = Field(default=False, description="Whether letter case must be as in the list.")
    feature_separator: Literal["auto", "tab", "none"] = Field(
        default="auto", description="What stands before the features in a .lst file; auto takes a tab or a colon."
    )

    @cached_property
    def _entries(self) -> list[TriggerEntry]:
        return read_trigger_lists(self.lists, _SEPARATORS[self.feature_separator])

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self._entries, self.case_sensitive)

    @cached_property
    def _features_read(self) -> list[str]:
        entries = self._entries
        lemma = ["Token.lemma"] * any(entry.by_lemma for entry in entries)
        tags = ["Token.upos", "Token.xpos"] * any(entry.pos or entry.not_before for entry in entries)
        return lemma + tags + ["Token.deprel"] * any(entry.deprels for entry in entries)

    def check(self) -> None:
        _ = self._entries

    def files(self) -> list[Path]:
        return list_files(self.lists)

    def required_layers(self) -> Sequence[str]:
        return [*self.requires, *self._features_read]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            for sentence in parsed_sentences(document):
                for first, last, entry in self._matcher.find(sentence):
                    start, end = sentence.tokens[first].start, sentence.tokens[last].end
                    document.annotations.add("Trigger", start, end, entry.features())
