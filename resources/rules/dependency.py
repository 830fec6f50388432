"""The resource that makes annotations by users' own dependency rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from pydantic import Field

from scopegate.pipeline import Annotation, AnnotationSet, Document, Resource
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.resource import ExistingPath
from scopegate.pipeline.tracing import count_firing, explain, explaining
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.matching.paths.steps import Walk, follow
from scopegate.resources.matching.spans import head_word, located
from scopegate.resources.parsed import PARSE_LAYERS, parsed_sentences
from scopegate.resources.rules.dependency_table import DependencyRule, filled, read_dependency_rules

__all__ = ["DependencyRules"]


class DependencyRules(Resource):
    """Makes annotations by rules that start from words or annotations, and follow paths through the parse."""

    requires = PARSE_LAYERS
    always_runs = True

    rules: list[ExistingPath] = Field(min_length=1, description="Rule files. Each rule sees what those above it made.")
    input_set: str = Field(default="", description="The set whose annotations the rules start from and test.")
    output_set: str = Field(default="", description="The set that they add to.")

    @cached_property
    def _rules(self) -> list[DependencyRule]:
        return read_dependency_rules(self.rules)

    def check(self) -> None:
        _ = self._rules

    def provided_layers(self) -> Sequence[str]:
        return sorted({layer_in(self.output_set, make.type) for rule in self._rules for make in rule.makes})

    def rule_names(self) -> Sequence[str]:
        return [f"{rule.name} ({rule.place})" for rule in self._rules]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            for rule, name in zip(self._rules, self.rule_names(), strict=True):
                if fired := self._apply(rule, document):
                    count_firing(name, fired)

    def _apply(self, rule: DependencyRule, document: Document) -> int:
        source = document.sets.get(self.input_set) if self.input_set else document.annotations
        matches = [match for scene, start in _starts(rule, document, source) for match in rule.matches(scene, start)]
        made: set[tuple[Any, ...]] = set()
        for match in matches:
            target = document.annset(self.output_set) if self.output_set else document.annotations
            for make in rule.makes:
                if not (spans := [match[name] for name in make.over if name in match]):
                    continue
                start, end = min(one.start for one in spans), max(one.end for one in spans)
                features = filled(make, match, document.text)
                if (key := (make.type, start, end, repr(features))) not in made:
                    made.add(key)
                    annotation = target.add(make.type, start, end, features)
                    if explaining():
                        bound = {name: (one.start, one.end) for name, one in match.items()}
                        explain(annotation, rule=rule.name, place=rule.place, bound=bound)
        return len(matches)


def _starts(
    rule: DependencyRule, document: Document, source: AnnotationSet | None
) -> Iterator[tuple[Scene, Annotation | None]]:
    if types := rule.starts_from.type:
        fits = rule.starts_from.annotation_test()
        chosen = [one for type in types for one in (source.of_type(type) if source else ()) if fits(one.features)]
        for annotation, sentence, words in located(document, chosen):
            if sentence is not None:
                yield Scene.around(sentence, words, head_word(sentence, words), source), annotation
        return
    for sentence in parsed_sentences(document):
        for word in range(len(sentence)):
            scene = Scene.around(sentence, range(word, word + 1), word, source)
            if follow(rule.parts[0].steps, scene, Walk(word)):
                yield scene, None
