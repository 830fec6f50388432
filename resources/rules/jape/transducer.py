"""The resource that runs a JAPE grammar."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, PositiveFloat, PositiveInt, PrivateAttr

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.rules.jape.limits import Limits

if TYPE_CHECKING:
    from scopegate.resources.rules.jape.program import Program

__all__ = ["Jape"]

log = logging.getLogger(__name__)


class Jape(Resource):
    """Runs a JAPE grammar, with its Java actions, as GATE does."""

    always_runs = True
    ids_per_document = True

    grammar: ExistingPath = Field(description="A .jape file: one phase, several, or a list of phases")
    input_set: str = Field(default="", description="The annotation set that patterns match")
    output_set: str = Field(default="", description="The annotation set that actions add to")
    encoding: str | None = Field(default=None, description="Of the grammar, if not UTF-8, UTF-16 or Windows-1252")
    functions: ExistingPath | None = Field(default=None, description="A Python file whose functions rules may call")
    features: tuple[Annotated[str, Field(pattern="^[^=]+=")], ...] = Field(
        default=(), alias="feature", description="Each is name=value; Java reads them with ctx.getPRFeatures()"
    )
    name: str = Field(default="", description="What Java's ctx.getPRName() gives. By default, the grammar's name")
    plus: bool = Field(default=False, description="Compare features across types, as JAPE-Plus does")
    application: str = Field(default="", description="The saved application that this is a step of")
    max_steps: PositiveInt = Field(default=Limits.steps, description="Of matching, at one place and in one phase")
    max_matches: PositiveInt = Field(default=Limits.matches, description="That fire at one place")
    max_annotations: PositiveInt = Field(default=Limits.annotations, description="Made in one document")
    max_action_steps: PositiveInt = Field(default=Limits.action_steps, description="Rounds of loops in one Java action")
    max_action_seconds: PositiveFloat = Field(default=Limits.action_seconds, description="For one Java action")
    max_action_megabytes: PositiveInt = Field(
        default=Limits.action_megabytes, description="Of the strings and collections that Java actions make"
    )

    _has_warned: bool = PrivateAttr(default=False)

    @cached_property
    def _program(self) -> Program:
        # These bring in lark and tree-sitter, which `scopegate list` should not wait for.
        from scopegate.resources.rules.jape.functions import read_functions
        from scopegate.resources.rules.jape.grammar import read_grammar
        from scopegate.resources.rules.jape.program import Program

        functions = read_functions(self.functions) if self.functions else None
        return Program(read_grammar(self.grammar, self.encoding), functions, self.plus)

    @cached_property
    def _provided(self) -> list[str]:
        # A dot in a layer's name would mean a feature.
        return [layer_in(self.output_set, type) for type in self._program.types_made if type and "." not in type]

    def check(self) -> None:
        _ = self._program

    def warnings(self) -> Sequence[str]:
        return [str(warning) for warning in self._program.grammar.warnings]

    def provided_layers(self) -> Sequence[str]:
        return self._provided

    def rule_names(self) -> Sequence[str]:
        return list(dict.fromkeys(actions.name for actions in self._program.actions.values()))

    def files(self) -> list[Path]:
        return list(dict.fromkeys([*super().files(), *self._program.grammar.files]))

    def process(self, documents: Sequence[Document]) -> None:
        limits = Limits(
            self.max_steps,
            self.max_matches,
            self.max_annotations,
            self.max_action_steps,
            self.max_action_seconds,
            self.max_action_megabytes,
        )
        features = {name: value for name, _, value in (one.partition("=") for one in self.features)}
        for document in documents:
            if not self.application:  # one often has grammars for sets that only some documents fill
                self._warn_of_no_input(document)
            self._program.run(document, self.input_set, self.output_set, limits, features, self.name)

    def _warn_of_no_input(self, document: Document) -> None:
        if (
            not self._has_warned
            and not document.annset(self.input_set or document.annotations.name)
            and document.text.strip()
        ):
            self._has_warned = True
            where = f"the set '{self.input_set}'" if self.input_set else "the default set"
            hint = "Check input-set" if self.input_set else 'For tokens, put <include config="gate-syntax"/> before it'
            name = document.name or "the text"
            log.warning("%s has nothing to match: %s of %s is empty. %s", self.grammar.name, where, name, hint)
