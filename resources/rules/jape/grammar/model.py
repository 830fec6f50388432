"""A grammar as read: macros and templates are filled in, and phase lists are flattened."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from scopegate.resources.rules.jape.errors import Fault, Place

Value = str | int | float | bool

CONTROLS = ("brill", "all", "appelt", "first", "once")
CONTEXT_OPERATORS = ("contains", "notContains", "within", "notWithin")
REGEX_OPERATORS = ("=~", "!~", "==~", "!=~")


@dataclass(frozen=True)
class Comparison:
    """`.name == value`, or with `meta`, `@name == value`."""

    name: str
    operator: str
    value: Value
    meta: bool = False


@dataclass(frozen=True)
class Context:
    """`contains {B.x == 1}` and the like. The constraints are on one annotation."""

    operator: str
    constraints: tuple[Constraint, ...]


@dataclass(frozen=True)
class Constraint:
    type: str
    negated: bool
    test: Comparison | Context | None
    place: Place = field(repr=False)
    depth: int = field(default=1, repr=False)

    def with_nested(self) -> Iterator[Constraint]:
        yield self
        if isinstance(self.test, Context):
            for inner in self.test.constraints:
                yield from inner.with_nested()


@dataclass(frozen=True, eq=False)
class Brace:
    """`{A.x == 1, !B}`: what must start at one place."""

    constraints: tuple[Constraint, ...]

    size = 1
    depth = 1
    labels = frozenset[str]()
    may_be_empty = False


class Group:
    """Round brackets: alternative sequences, taken from `least` to `most` times (None for no end)."""

    def __init__(
        self, alternatives: list[list[Brace | Group]], least: int = 1, most: int | None = 1, label: str | None = None
    ) -> None:
        self.alternatives, self.least, self.most, self.label = alternatives, least, most, label
        # Worked out once, as macros let a short file describe a huge tree.
        parts = [part for sequence in alternatives for part in sequence]
        self.size: int = max(1, sum(part.size for part in parts)) * (most or 1)
        self.depth: int = 1 + max((part.depth for part in parts), default=0)
        self.labels: frozenset[str] = frozenset([label] if label else []).union(*(part.labels for part in parts))
        self.may_be_empty: bool = not least or any(all(part.may_be_empty for part in one) for one in alternatives)

    def constraints(self) -> Iterator[Constraint]:
        """Those of each brace, without the right sides of contextual operators."""
        for sequence in self.alternatives:
            for part in sequence:
                yield from part.constraints if isinstance(part, Brace) else part.constraints()


@dataclass(frozen=True)
class SetFeature:
    name: str
    value: Value


@dataclass(frozen=True)
class CopyFeature:
    """`name = :label.Type.source`, or `@source` with `meta`. With no `name`, all the features."""

    name: str | None
    label: str
    type: str | None
    source: str | None
    meta: bool
    place: Place


@dataclass(frozen=True)
class Assignment:
    """`:label.Type = {...}`"""

    label: str
    type: str
    features: tuple[SetFeature | CopyFeature, ...]
    place: Place


@dataclass(frozen=True)
class JavaBlock:
    """`source` includes the braces, and `place` is that of the first."""

    source: str
    place: Place
    label: str | None = None


@dataclass(frozen=True)
class FunctionCall:
    """`name()`: a Python function."""

    name: str
    place: Place


Action = Assignment | JavaBlock | FunctionCall


@dataclass(eq=False)
class Rule:
    name: str
    priority: int
    pattern: Group
    actions: list[Action]
    place: Place


@dataclass(eq=False)
class Phase:
    name: str
    place: Place
    inputs: list[str] = field(default_factory=list)  # none means every type
    control: str = "brill"
    match_group: bool = False
    negation_grouping: bool = True
    rules: list[Rule] = field(default_factory=list)
    imports: tuple[JavaBlock, ...] = ()


@dataclass
class Grammar:
    """One with `faults` must not be run, but holds all that could be read, so that its Java can be checked too."""

    phases: list[Phase] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
