"""Reads causal rules from XML: where each finds its arguments, and the conditions under which it holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from scopegate.pipeline.declarative import Names, Node, load
from scopegate.resources.matching.paths.moves import Move
from scopegate.resources.matching.paths.notation import Compiler, DefineElement, SetElement, StepElement, WordTests
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.matching.paths.steps import Block, PathStep, Walk, follow
from scopegate.resources.parsed import ROOT
from scopegate.resources.spelling import normalise

RULES = Path(__file__).parent / "rules"
SENTENCE_BEFORE = "sentence-before"

Between = Literal["events", "things"]


class _RuleElement(WordTests):
    """Its attributes are described in docs/causal-rules.md."""

    tags = ("rule",)
    name: Annotated[str, BeforeValidator(normalise)]
    cause: str
    effect: str
    kind: Names = ()
    sense: Literal["cause", "purpose", "condition", "negative-condition"] = "cause"
    score: Annotated[float, BeforeValidator(lambda text: text.replace(",", ".")), Field(ge=0, le=1)] = 0.8
    inside: Literal["neither", "cause", "effect"] = "neither"
    bare: Literal["neither", "cause", "effect"] = "neither"
    between: Between = "events"
    marked: bool = True
    overrules: bool = False
    beside_model: bool = False
    causal: bool = True
    children: list[StepElement]


class _ExceptionElement(Node):
    tags, ignores_text = ("exception",), True
    to: Names
    children: list[StepElement]


class _InhibitsElement(Node):
    tags = ("inhibits",)
    children: list[StepElement]


class _RulesElement(Node, extra="ignore"):
    tags, ignores_text = ("causal-rules",), True
    children: list[_RuleElement | _ExceptionElement | _InhibitsElement | SetElement | DefineElement]


@dataclass
class CausalRule:
    """`paths` lead to the `cause` and the `effect`; there is none to a cause that is the sentence before."""

    position: int
    name: str
    sense: str
    score: float
    inside: str
    bare: str
    between: Between
    marked: bool
    overrules: bool
    beside_model: bool
    causal: bool
    paths: dict[str, Move]
    conditions: list[PathStep]

    def applies(self, scene: Scene) -> bool:
        """If so, the scene is left with the head words of the arguments."""
        named = scene.named = {}
        for role, path in self.paths.items():
            if (word := next(iter(path(scene, scene.start)), ROOT)) == ROOT or word == named.get("cause"):
                return False
            named[role] = word
        return follow(self.conditions, scene, Walk(scene.start)) is not None


class RuleTable:
    """The rules of several files in order, by the kind of Trigger or the word that each starts from."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.by_kind: dict[str, list[CausalRule]] = defaultdict(list)
        self.by_word: dict[str, list[CausalRule]] = defaultdict(list)
        self._rules: dict[str, list[CausalRule]] = defaultdict(list)
        self._inhibiting: list[tuple[PathStep, ...]] = []
        elements = [element for path in paths for element in load(path, _RulesElement).children]
        compiler = Compiler(elements, ("cause", "effect"))
        for position, element in enumerate(elements):
            compiler.declare(element)
            if isinstance(element, _RuleElement):
                self._add(position, element, compiler)
            elif isinstance(element, _InhibitsElement):
                self._inhibiting.append(compiler.steps(element.children))
        # Last, so that any file can make exceptions to the rules of another.
        for element in elements:
            if isinstance(element, _ExceptionElement):
                exception = Block("unless", compiler.steps(element.children))
                for name in element.to:
                    for rule in self._rules[element.choose("rule", name, self._rules)]:
                        rule.conditions.append(exception)

    @property
    def names(self) -> list[str]:
        """Of the rules that can give a relation."""
        return [name for name, rules in self._rules.items() if any(rule.causal for rule in rules)]

    def for_word(self, form: str, lemma: str, kind: str = "") -> list[CausalRule]:
        rules = [*self.by_word.get(form, ()), *self.by_word.get(lemma, ()), *self.by_kind.get(kind, ())]
        return [rule for _, rule in sorted({rule.position: rule for rule in rules}.items())]

    def polarity(self, scene: Scene, rule: CausalRule) -> str:
        """A signal that is part of the effect, as in "killing three", says nothing of the link."""
        inhibits = rule.sense == "negative-condition" or (
            rule.inside == "neither" and any(follow(steps, scene, Walk(scene.start)) for steps in self._inhibiting)
        )
        return "inhibits" if inhibits else "promotes"

    def _add(self, position: int, one: _RuleElement, compiler: Compiler) -> None:
        if not (one.kind or one.word) or one.choice("word").negated:
            raise one.error("<rule> needs kind (of a causality Trigger) or word, to say what it starts from")
        paths = {} if one.cause.lower() == SENTENCE_BEFORE else {"cause": compiler.path(one, one.cause)}
        paths["effect"] = compiler.path(one, one.effect)
        conditions = list(compiler.tested_steps(one.model_copy(update={"word": ""}), one.children))
        settings = one.model_dump(include={field.name for field in fields(CausalRule)})
        rule = CausalRule(position, paths=paths, conditions=conditions, **settings)
        self._rules[rule.name].append(rule)
        for kind in dict.fromkeys(one.kind):
            self.by_kind[kind].append(rule)
        for word in compiler.words(one).values:
            self.by_word[word].append(rule)
