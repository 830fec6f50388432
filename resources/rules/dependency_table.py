"""Reads the rules of `dependency-rules`, and matches one of them from one start."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from scopegate.pipeline import Annotation, InputError
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.declarative import Names, Node, load
from scopegate.resources.matching.paths.moves import MOVES, Move
from scopegate.resources.matching.paths.notation import (
    Compiler,
    DefineElement,
    ExtentElement,
    SetElement,
    StepElement,
    WordTests,
)
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.matching.paths.steps import Extent, PathStep, Walk, follow
from scopegate.resources.spelling import normalise

START = "start"
MAX_PARTS = 100
MAX_TRIES = 20_000

_PLACEHOLDER = re.compile(r"\{([^{}.]*)(?:\.([^{}]+))?\}")
_NAME = re.compile(r"[^\W\d][\w-]*")


class _FindElement(WordTests):
    tags, ignores_text = ("find",), False
    name: str
    at: str = ""
    extent: str = ""
    each: bool = False
    optional: bool = False
    children: list[StepElement]


class _FeatureElement(Node):
    tags = ("feature",)
    name: str
    content: str = ""


class MakeElement(Node, extra="allow"):
    """Its other attributes are features."""

    tags = ("make",)
    type: str
    over: Names = (START,)
    children: list[_FeatureElement]

    @property
    def templates(self) -> dict[str, str]:
        return self.others | {feature.name: feature.content for feature in self.children}


class _RuleElement(WordTests):
    tags, ignores_text = ("rule",), False
    name: str
    extent: str = ""
    children: list[_FindElement | MakeElement | StepElement]


class _RulesElement(Node):
    tags = ("dependency-rules",)
    description: str = ""
    children: list[_RuleElement | SetElement | DefineElement | ExtentElement]


class Found(NamedTuple):
    """A span that a rule has named, with its head Token and the annotation that it is, if any."""

    start: int
    end: int
    token: Annotation
    annotation: Annotation | None

    def value(self, text: str, feature: str | None) -> Any:
        own = self.annotation or self.token
        built_in = {None: text[self.start : self.end], "id": own.id, "start": self.start, "end": self.end}
        return built_in[feature] if feature in built_in else {**self.token.features, **own.features}.get(feature or "")


Match = dict[str, Found]


@dataclass(frozen=True)
class Part:
    """How a rule finds one of its named words; with no name, a condition on those found so far."""

    name: str
    path: Move
    steps: tuple[PathStep, ...]
    element: WordTests | None = None
    extent: Extent | None = None
    each: bool = False
    optional: bool = False

    def found(self, scene: Scene, word: int, annotation: Annotation | None = None) -> Found:
        tokens = scene.sentence.tokens
        if self.element and self.element.type and not annotation:
            fits = self.element.annotation_test()
            over = (one for type in self.element.type for one in scene.annotations_at(word, type) if fits(one.features))
            annotation = max(over, key=lambda one: one.end - one.start, default=None)
        start, end = (annotation or tokens[word]).start, (annotation or tokens[word]).end
        for walk in self.extent(scene, Walk(word)) if self.extent else ():
            if words := [one for one in walk.taken if scene.sentence.upos[one] != "PUNCT"]:
                start, end = tokens[min(words)].start, tokens[max(words)].end
        return Found(start, end, tokens[word], annotation)


@dataclass(frozen=True)
class DependencyRule:
    name: str
    place: str
    starts_from: WordTests
    parts: tuple[Part, ...]
    makes: tuple[MakeElement, ...]

    def matches(self, scene: Scene, annotation: Annotation | None) -> Iterator[Match]:
        """Each part takes the first word with which the rest holds or, if it says `each`, every such word."""
        tries = count(1)

        def complete(done: int, match: Match) -> Iterator[Match]:
            if done == len(self.parts):
                yield match
                return
            part, seen, matched = self.parts[done], set(), False
            for word in part.path(scene, scene.start):
                if next(tries) > MAX_TRIES:
                    raise InputError(f"the rule at {self.place} tried over {MAX_TRIES:,} words; narrow its paths")
                if not (walk := follow(part.steps, scene, Walk(word))):
                    continue
                found = part.found(scene, walk.word, None if done else annotation)
                if found[:2] not in seen:
                    seen.add(found[:2])
                    scene.named[part.name] = walk.word
                    for whole in complete(done + 1, match | {part.name: found} if part.name else match):
                        matched = True
                        yield whole
                if matched and not part.each:
                    break
            scene.named.pop(part.name, None)
            if part.optional and not matched:
                yield from complete(done + 1, match)

        return complete(0, {})


def filled(make: MakeElement, match: Match, text: str) -> Features:
    """A value that is one placeholder keeps its type. A feature is left out if a placeholder in it has no value."""

    def value(placeholder: re.Match[str]) -> Any:
        found = match.get(normalise(placeholder[1]))
        return found.value(text, placeholder[2]) if found else None

    features = {}
    for name, template in make.templates.items():
        if all(value(one) is not None for one in _PLACEHOLDER.finditer(template)):
            whole = _PLACEHOLDER.fullmatch(template)
            features[name] = value(whole) if whole else _PLACEHOLDER.sub(lambda one: str(value(one)), template)
    return features


def read_dependency_rules(paths: Iterable[Path]) -> list[DependencyRule]:
    elements = [element for path in paths for element in load(path, _RulesElement).children]
    compiler, rules = Compiler(elements), []
    for element in elements:
        compiler.names = []
        compiler.declare(element)
        if isinstance(element, _RuleElement):
            rules.append(_rule(element, compiler))
    return rules


def _rule(rule: _RuleElement, compiler: Compiler) -> DependencyRule:
    def part(name: str, one: _RuleElement | _FindElement, at: str, children: Iterable[StepElement]) -> Part:
        extent = compiler.extent(one, one.extent) if one.extent else None
        each, optional = (one.each, one.optional) if isinstance(one, _FindElement) else (False, False)
        return Part(name, compiler.path(one, at), compiler.tested_steps(one, children), one, extent, each, optional)

    if len(rule.children) > MAX_PARTS:
        raise rule.error(f"a rule holds at most {MAX_PARTS} elements")
    names = compiler.names = [START]
    parts, makes = [part(START, rule, "", ())], []
    for one in rule.children:
        if isinstance(one, _FindElement):
            if (name := normalise(one.name)) in (*names, *MOVES) or not _NAME.fullmatch(name):
                raise one.error(f"'{name}' cannot name a word: it must be one word that is no step, nor used above")
            parts.append(part(name, one, one.at, one.children))
            names.append(name)
        elif isinstance(one, MakeElement):
            used = [normalise(found[1]) for value in one.templates.values() for found in _PLACEHOLDER.finditer(value)]
            for name in [*one.over, *used]:
                one.choose("name (it must be found above)", name, names)
            makes.append(one)
        elif one.tag in ("if", "unless", "either", "use"):
            parts.append(Part("", MOVES[START], compiler.steps([one])))
        else:
            raise one.error(f"<{one.tag}> belongs inside <find>, <if> or <unless>")
    if not makes:
        raise rule.error('this rule makes nothing; add, for example, <make type="Match"/>')
    return DependencyRule(
        rule.name, f"{Path(rule.origin.path).name}:{rule.origin.line}", rule, tuple(parts), tuple(makes)
    )
