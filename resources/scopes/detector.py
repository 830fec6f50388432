"""The resource that gives each trigger a scope, by the first rule that fits it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.matching.paths.scene import REACH, Scene
from scopegate.resources.matching.paths.steps import Walk, follow
from scopegate.resources.matching.spans import head_word, located
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence
from scopegate.resources.scopes.ruleset import RULE_SETS, RuleSet, ScopeRule, read_rule_set

__all__ = ["REACH", "ScopeDetector"]


class ScopeDetector(Resource):
    """Marks the scope of each trigger, by rules over the collapsed dependency graph."""

    requires = (*PARSE_LAYERS, "Trigger")
    provides = ("Scope",)

    rules: Annotated[Path, built_in_or_path(RULE_SETS)] = Field(
        default=Path("clac"), description="A built-in rule set (clac, starsem, bioscope) or an XML file."
    )

    @cached_property
    def _rule_set(self) -> RuleSet:
        return read_rule_set(self.rules)

    def check(self) -> None:
        _ = self._rule_set

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._annotate(document)

    def _annotate(self, document: Document) -> None:
        triggers = list(located(document, document.annotations.of_type("Trigger")))
        starting_at = {(one.start, one.features.get("phenomenon")): one.id for one, _, _ in triggers}
        absorbed: set[int] = set()
        for trigger, sentence, words in triggers:
            if sentence is None or trigger.id in absorbed:
                continue
            scene = Scene.around(sentence, words, head_word(sentence, words), document.annotations)
            if found := self._first_fit(trigger, scene):
                rule, walk = found
                phenomenon = trigger.features.get("phenomenon")
                places = [(sentence.tokens[word].start, phenomenon) for word in walk.partners]
                partners = [starting_at[place] for place in places if place in starting_at]
                if segments := self._segments(trigger, scene, walk):
                    absorbed.update(partners)
                    features = {"trigger": trigger.id, "phenomenon": phenomenon, "rule": rule.name}
                    features |= _details(sentence, walk, segments, partners)
                    document.annotations.add("Scope", segments[0][0], segments[-1][1], features)

    def _first_fit(self, trigger: Annotation, scene: Scene) -> tuple[ScopeRule, Walk] | None:
        start = Walk(scene.start, scene.sentence.words[scene.start])
        for rule in self._rule_set.rules:
            fits = all(choice.allows([str(trigger.features.get(key))]) for key, choice in rule.trigger.items())
            if fits and (walk := follow(rule.steps, scene, start)):
                return rule, walk
        return None

    def _segments(self, trigger: Annotation, scene: Scene, walk: Walk) -> list[list[int]]:
        """The scope's unbroken stretches of text. Punctuation neither ends one nor makes a gap."""
        sentence, cue = scene.sentence, {*scene.words, *walk.partners}
        if self._rule_set.include_trigger:
            words = walk.taken | cue if walk.taken else walk.taken
        else:
            # The stem of an affixal trigger, or a trigger that is its own head, lies in its scope.
            words = walk.taken if "affix" in trigger.features or walk.head in cue else walk.taken - cue
        runs: list[list[int]] = []
        for word in sorted(word for word in words if not _is_punctuation(sentence, word)):
            between = range(runs[-1][1] + 1, word) if runs else ()
            if runs and (not self._rule_set.gaps or all(_is_punctuation(sentence, one) for one in between)):
                runs[-1][1] = word
            else:
                runs.append([word, word])
        tokens = sentence.tokens
        return [[tokens[first].start, tokens[_with_brackets_closed(sentence, first, last)].end] for first, last in runs]


def _is_punctuation(sentence: ParsedSentence, word: int) -> bool:
    return sentence.upos[word] == "PUNCT" and not any(map(str.isalnum, sentence.forms[word]))


def _with_brackets_closed(sentence: ParsedSentence, first: int, last: int) -> int:
    forms = sentence.forms
    still_open = sum((form in ("(", "[")) - (form in (")", "]")) for form in forms[first : last + 1])
    while still_open > 0 and forms[last + 1 : last + 2] in ([")"], ["]"]):
        last, still_open = last + 1, still_open - 1
    return last


def _details(sentence: ParsedSentence, walk: Walk, segments: list[list[int]], partners: list[int]) -> Features:
    tokens = sentence.tokens
    optional = {
        "segments": segments if len(segments) > 1 else [],
        "partners": partners,
        "event": [[tokens[word].start, tokens[word].end] for word in sorted(set(walk.event))],
    }
    head = {"head": None if walk.head is None else tokens[walk.head].id, "path": walk.head_path}
    return head | {name: value for name, value in optional.items() if value}
