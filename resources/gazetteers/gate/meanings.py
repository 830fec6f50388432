"""What GATE's gazetteers share: a table from each entry of their lists to its meanings."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import Field, field_validator

from scopegate.pipeline import Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gazetteers.gate.lists import Encoding, GateList, ListEntry, read_lists
from scopegate.resources.gazetteers.gate.matcher import Folding

log = logging.getLogger(__name__)

# An XML attribute cannot hold a tab as typed, so separators have names too.
_SEPARATORS = {"auto": None, "tab": "\t", "\\t": "\t", "none": "", "": ""}


class Meaning(NamedTuple):
    """What one line of a list says about its entry."""

    type: str
    list_features: Mapping[str, str]
    own_features: Mapping[str, str]
    list_number: int

    @property
    def features(self) -> Features:
        return {**self.list_features, **self.own_features}


class ListGazetteer(Resource):
    """The lists, and the settings for reading them."""

    provides = ("Lookup",)

    lists: tuple[ExistingPath, ...] = Field(alias="list", min_length=1, description=".def or .lst files")
    case_sensitive: bool = True
    feature_separator: str = Field(default="auto", description="One character, tab, none, or auto for a tab or a colon")
    encoding: Encoding = Field(default=None, description="Of the .lst files, if not UTF-8, UTF-16 or Windows-1252")
    replace_bad_bytes: bool = Field(
        default=False, description="Read UTF-8, or `encoding`, and pass over faults as GATE does"
    )
    annotation_type: str = Field(
        default="Lookup", pattern=r"^[^.]+$", description="For lists whose .def line names no type"
    )
    trim_entries: bool = Field(default=True, description="Drop spaces around an entry, which GATE requires in the text")
    straighten_punctuation: bool = Field(default=True, description="Curly quotes and dashes match straight ones")

    @field_validator("feature_separator")
    @classmethod
    def _one_character(cls, separator: str) -> str:
        if len(separator) > 1 and separator.lower() not in _SEPARATORS:
            raise ValueError("give one character, 'tab', 'none' or 'auto'")
        return separator

    @cached_property
    def _gate_lists(self) -> list[GateList]:
        return [gate_list for path in self.lists for gate_list in read_lists(path)]

    @cached_property
    def _folding(self) -> Folding:
        return Folding(self.case_sensitive, self.straighten_punctuation)

    def _entries(self, gate_list: GateList) -> Iterator[ListEntry]:
        separator = _SEPARATORS.get(self.feature_separator.lower(), self.feature_separator)
        return gate_list.entries(separator, self.encoding, self.trim_entries, self.replace_bad_bytes)

    @cached_property
    def _meanings(self) -> dict[str, tuple[Meaning, ...]]:
        key_of = self._folding.key
        first: dict[str, tuple[Meaning, ...]] = {}
        further: dict[str, list[Meaning]] = {}
        for number, gate_list in enumerate(self._gate_lists):
            plain = Meaning(gate_list.annotation_type or self.annotation_type, gate_list.features, {}, number)
            shared = (plain,)
            for text, features, _ in self._entries(gate_list):
                meaning = (Meaning(plain.type, plain.list_features, features, number),) if features else shared
                if (key := key_of(text)) in first:
                    further.setdefault(key, list(first[key])).extend(meaning)
                else:
                    first[key] = meaning
        if not first:
            log.warning("%s: this list has no entries", self.lists[0])
        first.update((key, _distinct(meanings)) for key, meanings in further.items())
        return first

    def provided_layers(self) -> Sequence[str]:
        return sorted({gate_list.annotation_type or self.annotation_type for gate_list in self._gate_lists})

    def check(self) -> None:
        _ = self._meanings

    def warnings(self) -> list[str]:
        found = []
        for gate_list in self._gate_lists:
            entries = list(self._entries(gate_list))
            if not entries:
                found.append(f"{gate_list.path}: this list has no entries")
            if lines := [entry.line for entry in entries if "\ufffd" in entry.text]:
                found.append(f"{gate_list.path}:{lines[0]}: {len(lines)} entries have bytes of another encoding")
        return found

    def files(self) -> list[Path]:
        return list(dict.fromkeys([*self.lists, *(gate_list.path for gate_list in self._gate_lists)]))


def _distinct(meanings: list[Meaning]) -> tuple[Meaning, ...]:
    """As in GATE, of meanings that differ only in their annotation type, the first is kept."""
    kept: dict[object, Meaning] = {}
    for meaning in meanings:
        kept.setdefault((frozenset(meaning.list_features.items()), frozenset(meaning.own_features.items())), meaning)
    return tuple(kept.values())
