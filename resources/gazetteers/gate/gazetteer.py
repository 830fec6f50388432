"""The resources that mark the entries of GATE's lists, in the text or in a feature of its tokens."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.layers import layer_in
from scopegate.resources.gazetteers.gate.matcher import Matcher
from scopegate.resources.gazetteers.gate.meanings import ListGazetteer

__all__ = ["FlexibleGazetteer", "GateGazetteer"]


class GateGazetteer(ListGazetteer):
    """Marks the entries of GATE's .def and .lst files as Lookup annotations."""

    whole_words_only: bool = Field(default=True, description="No letter may stand just before or after a match")
    longest_match_only: bool = Field(
        default=True, description="Keep only the longest of the matches that start together"
    )

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self._meanings, self._folding, self.whole_words_only, self.longest_match_only)

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            annotations = document.annotations
            for start, end, key in self._matcher.matches(document.text):
                for meaning in self._meanings[key]:
                    annotations.add(meaning.type, start, end, meaning.features)


class FlexibleGazetteer(GateGazetteer):
    """Matches GATE's lists against a feature, such as Token.root, in place of the text."""

    always_runs = True

    features: tuple[Annotated[str, Field(pattern=r"^[^.]+\..+")], ...] = Field(
        alias="feature", min_length=1, description="Each is Type.feature"
    )
    input_set: str = ""
    output_set: str = ""

    def provided_layers(self) -> Sequence[str]:
        return [layer_in(self.output_set, type) for type in super().provided_layers()]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            source, target = (
                document.annset(name or document.annotations.name) for name in (self.input_set, self.output_set)
            )
            had: dict[tuple[str, int, int], list[Annotation]] = {}
            for one in (one for type in super().provided_layers() for one in target.as_added(type)):
                had.setdefault((one.type, one.start, one.end), []).append(one)
            for type, _, feature in (name.partition(".") for name in self.features):
                for start, end, key in self._matches(document.text, source.of_type(type), feature):
                    for meaning in self._meanings[key]:
                        there = had.setdefault((meaning.type, start, end), [])
                        if all(one.features != meaning.features for one in there):
                            there.append(target.add(meaning.type, start, end, meaning.features))

    def _matches(self, text: str, words: list[Annotation], feature: str) -> Iterator[tuple[int, int, str]]:
        """In a copy of the text that has the feature's value for each word."""
        pieces, replaced, starts, ends = [], [], [], []
        copied = length = taken = 0
        for word in words:
            if word.start < taken:
                continue
            taken = word.end
            if (value := word.features.get(feature)) is not None:
                pieces += [text[copied : word.start], str(value)]
                replaced.append(word)
                starts.append(length + word.start - copied)
                ends.append(length := starts[-1] + len(pieces[-1]))
                copied = word.end
        for start, end, key in self._matcher.matches("".join(pieces) + text[copied:]):
            first, last = bisect_right(ends, start), bisect_left(starts, end) - 1
            if first <= last and starts[first] <= start and end <= ends[last]:
                yield replaced[first].start, replaced[last].end, key
