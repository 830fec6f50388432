"""Numbers as GATE's Numbers Tagger makes them, slips included, since grammars were written around those."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.document import MARKUP_SET
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gate.numbers.gate_words import NumberWords

if TYPE_CHECKING:
    from scopegate.resources.rules.jape.program import Program

__all__ = ["GateNumbers"]


class GateNumbers(Resource):
    """Makes Number with GATE's values, from the words and the grammar of its Numbers Tagger."""

    provides = ("Number",)
    always_runs = True

    words: ExistingPath = Field(description="One of the plugin's languages/*.xml")
    grammar: ExistingPath | None = Field(default=None, description="The plugin's jape/post-process.jape")
    allow_within_words: bool = Field(default=False, description="Keep the 100 of 100mg")
    use_markup: bool = Field(default=True, description="A number inside a <sup> may be a power")

    @cached_property
    def _words(self) -> NumberWords:
        return NumberWords(self.words)

    @cached_property
    def _program(self) -> Program | None:
        from scopegate.resources.rules.jape.grammar import read_grammar
        from scopegate.resources.rules.jape.program import Program

        return Program(read_grammar(self.grammar)) if self.grammar else None

    def check(self) -> None:
        _ = self._words, self._program

    def files(self) -> list[Path]:
        return [*self._words.files, *(self._program.grammar.files if self._program else ())]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            annotations, markup = document.annotations, document.sets.get(MARKUP_SET)
            for start, end, value, type in self._words.find(document.text):
                hint = {"hint": "sup"} if self.use_markup and markup and markup.covering(start, end, "sup") else {}
                annotations.add("Number", start, end, {"type": type, "value": value, **hint})
            if self._program:
                features = {"allowWithinWords": self.allow_within_words}
                self._program.run(document, annotations.name, annotations.name, features=features)
