"""Reads a rule set: an XML file of scope rules, with the extents and definitions that they use."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from scopegate.pipeline.declarative import Node, load
from scopegate.resources.gazetteers.entries import PHENOMENA
from scopegate.resources.matching.paths.notation import (
    Choice,
    Compiler,
    DefineElement,
    ExtentElement,
    SetElement,
    StepElement,
    WordTests,
)
from scopegate.resources.matching.paths.steps import PathStep

RULE_SETS = Path(__file__).parent / "rules"


class ScopeRule(NamedTuple):
    """`trigger` holds tests on the Trigger's features."""

    name: str
    trigger: dict[str, Choice]
    steps: tuple[PathStep, ...]


class RuleSet(NamedTuple):
    rules: list[ScopeRule]
    gaps: bool
    include_trigger: bool


class _RuleElement(WordTests):
    tags = ("rule",)
    name: str
    phenomenon: str = ""
    kind: str = ""
    listed: str = Field(default="", alias="list")
    children: list[StepElement]


class _RulesElement(Node):
    tags, ignores_text = ("rules",), True
    description: str = ""
    gaps: bool = False
    include_trigger: bool = False
    children: list[_RuleElement | ExtentElement | DefineElement | SetElement]


def read_rule_set(path: Path) -> RuleSet:
    root = load(path, _RulesElement)
    compiler, rules = Compiler(root.children), []
    for one in root.children:
        compiler.declare(one)
        if isinstance(one, _RuleElement):
            tests = {
                "phenomenon": one.choice("phenomenon", PHENOMENA),
                "kind": one.choice("kind"),
                "list": one.choice("listed"),
            }
            trigger = {feature: choice for feature, choice in tests.items() if choice.values}
            rules.append(ScopeRule(one.name, trigger, compiler.tested_steps(one, one.children)))
    if not rules:
        raise root.error("this rule set has no <rule>")
    return RuleSet(rules, root.gaps, root.include_trigger)
