"""Noun phrases by transformation rules (Ramshaw and Marcus 1995), read from GATE's NP chunker's files."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from pydantic import Field

from scopegate.pipeline import Annotation, ConfigError, Document, Resource
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gazetteers.gate.lists import read_lines

__all__ = ["NounChunker"]

_TERM = re.compile(r"([WPT])((?:_?\d)+)")
_END, _END_TAG = "ZZZ", "Z"


class _Term(NamedTuple):
    """The word (W), part of speech (P) or chunk tag (T) at any of the offsets has this value."""

    column: str
    offsets: tuple[int, ...]
    value: str


class _Rule(NamedTuple):
    terms: tuple[_Term, ...]
    tag: str
    before: int
    after: int


class NounChunker(Resource):
    """Marks noun phrases with the rules of GATE's NP chunker."""

    always_runs = True

    rules: ExistingPath = Field(description="The plugin's file 'rules'")
    dictionary: ExistingPath = Field(description="The plugin's 'pos_tag_dict': the first chunk tag of each category")
    input_set: str = Field(default="", description="The set with the Sentences and Tokens")
    output_set: str = ""
    pos_feature: str = Field(default="category", description="The feature of Token that has the Penn tag")
    unknown_tag: str = Field(default="I", description="For a category that the dictionary lacks")
    annotation_type: str = Field(default="NounChunk", pattern=r"^[^.]+$")

    @cached_property
    def _first_tags(self) -> dict[str, str]:
        tags = {}
        for number, fields in enumerate(map(str.split, read_lines(self.dictionary)), 1):
            if len(fields) == 2:
                tags[fields[0]] = fields[1]
            elif fields:
                raise ConfigError("give a category, a space and a chunk tag", self.dictionary, number)
        return tags

    @cached_property
    def _rules(self) -> list[_Rule]:
        rules = []
        for number, fields in enumerate(map(str.split, read_lines(self.rules)), 1):
            if not fields:
                continue
            template = _TERM.findall(fields[0])
            if _TERM.sub("", fields[0]) or len(fields) != len(template) + 2:
                raise ConfigError("give a template such as T0P_1, a value for each term, and a tag", self.rules, number)
            terms = [
                _Term(column, tuple(map(int, re.findall(r"-?\d", offsets.replace("_", "-")))), value)
                for (column, offsets), value in zip(template, fields[1:-1], strict=True)
            ]
            terms.sort(key=lambda term: "WPT".index(term.column))  # the rarest first
            reach = [offset for term in terms for offset in term.offsets]
            rules.append(_Rule(tuple(terms), fields[-1], min(0, *reach), max(0, *reach)))
        return rules

    def check(self) -> None:
        _ = self._first_tags, self._rules

    def provided_layers(self) -> Sequence[str]:
        return [layer_in(self.output_set, self.annotation_type)]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            source = document.annset(self.input_set or document.annotations.name)
            sentences = [source.within(one.start, one.end, "Token") for one in source.of_type("Sentence")]
            for tokens, tags in zip(sentences, self._tags(document, sentences), strict=True):
                document.annset(self.output_set or document.annotations.name).add_spans(
                    self.annotation_type, _chunks(tokens, tags)
                )

    def _tags(self, document: Document, sentences: list[list[Annotation]]) -> list[list[str]]:
        """All sentences are tagged together, so that each rule visits only the places that have its word."""
        words: list[str] = []
        categories: list[str] = []
        tags: list[str] = []
        bounds: list[range] = []
        for tokens in sentences:
            found = [str(token.features.get(self.pos_feature)) for token in tokens]
            bounds.append(range(len(words), len(words) + len(tokens) + 1))
            words += [*(str(token.features.get("string", document.text_of(token))) for token in tokens), _END]
            categories += [*found, _END]
            tags += [*(self._first_tags.get(category, self.unknown_tag) for category in found), _END_TAG]
        sentence_at = [bound for bound in bounds for _ in bound]
        columns = {"W": words, "P": categories, "T": tags}
        places: dict[tuple[str, str], list[int]] = defaultdict(list)
        for column in "WP":
            for place, value in enumerate(columns[column]):
                places[column, value].append(place)
        for terms, tag, before, after in self._rules:
            column, offsets, value = terms[0]
            if not (anchors := range(len(tags)) if column == "T" else places.get((column, value))):
                continue
            hits = [
                anchor - offset
                for anchor in anchors
                for offset in offsets
                if anchor - offset + before in sentence_at[anchor] and anchor - offset + after in sentence_at[anchor]
            ]
            for column, offsets, value in terms:
                values = columns[column]
                hits = list({hit for offset in offsets for hit in hits if values[hit + offset] == value})
            for hit in hits:
                tags[hit] = tag
        return [tags[bound.start : bound.stop - 1] for bound in bounds]


def _chunks(tokens: list[Annotation], tags: list[str]) -> Iterator[tuple[int, int]]:
    start, end = None, 0
    for token, tag in zip(tokens, tags, strict=True):
        if start is not None and tag in ("B", "O"):
            yield start, end
            start = None
        if start is None and tag in ("I", "B"):
            start = token.start
        end = token.end
    if start is not None:
        yield start, end
