"""Reads a rule set: an XML file of scope rules, with the extents and definitions that they use."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.xmlfiles import Element, check_depth, line_of, parse_xml
from scopegate.resources.gazetteers.entries import PHENOMENA, TAGS
from scopegate.resources.scopes.extents import STARTS, Extent, Filter
from scopegate.resources.scopes.steps import PROPERTIES, Block, Choice, Move, Step, mark_event, mark_head, mark_partner

RULE_SETS = Path(__file__).parent / "rules"
MAX_DEPTH = 40
MAX_STEPS = 10_000
MAX_WITHIN = 200

_MOVES = {
    "word": (),
    "up": ("via",),
    "down": ("via",),
    "next": ("within",),
    "previous": ("within",),
    "first-word": (),
    "trigger": (),
}
_BLOCKS = ("if", "unless", "maybe", "aside", "repeat", "either", "all")
_MARKS: dict[str, Step] = {"partner": mark_partner, "event": mark_event, "head": mark_head}
_CLOSED_VALUES = {
    "pos": TAGS,
    "side": ("left", "right"),
    "place": ("before", "trigger", "after"),
    "phenomenon": PHENOMENA,
}
_TRIGGER_TESTS: tuple[str, ...] = ("phenomenon", "kind", "list")
_BOOLEAN = ("false", "true")

T = TypeVar("T")


class Rule(NamedTuple):
    """`trigger` holds tests on the Trigger's features."""

    name: str
    trigger: dict[str, Choice]
    steps: tuple[Step, ...]


class RuleSet(NamedTuple):
    rules: list[Rule]
    gaps: bool
    include_trigger: bool


def read_rule_set(path: Path) -> RuleSet:
    return _Reader(path).read()


def _tag(element: Element) -> str:
    return str(element.tag).lower()


class _Reader:
    """A name must be defined above its use, so no rule can call itself."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._extents = {"subtree": Extent(), "word": Extent((Filter(False, False, ()),))}
        self._definitions: dict[str, Step] = {}
        self._sizes: dict[tuple[str, str], tuple[int, int]] = {}

    def read(self) -> RuleSet:
        root = parse_xml(self._path, ConfigError)
        if _tag(root) != "rules":
            raise self._error(root, f"a rule set starts with <rules>, not <{root.tag}>")
        check_depth(root, MAX_DEPTH, self._path, ConfigError)
        self._attributes(root, ("description", "gaps", "include-trigger"))
        rules = []
        for element in root:
            tag = self._one_of(element, "element", _tag(element), ("rule", "extent", "define"))
            name = self._name(element, "name")
            self._sizes[tag, name] = self._checked_size(element)
            if tag == "extent":
                self._extents[name] = self._extent(element)
            elif tag == "define":
                self._attributes(element, ("name",))
                self._definitions[name] = Block("all", self._steps(element))
            else:
                given = self._attributes(element, ("name", *_TRIGGER_TESTS, *PROPERTIES))
                tests = {key: self._choice(element, key) for key in _TRIGGER_TESTS if key in given}
                rules.append(Rule(name, tests, self._tested_steps(element)))
        if not rules:
            raise self._error(root, "this rule set has no <rule>")
        gaps, include_trigger = (self._option(root, key, _BOOLEAN) == "true" for key in ("gaps", "include-trigger"))
        return RuleSet(rules, gaps, include_trigger)

    def _checked_size(self, top: Element) -> tuple[int, int]:
        """The steps and the depth of nesting, counting those of all that it uses."""
        steps = depth = 0
        for element in top.iter():
            kind, key = ("define", "name") if _tag(element) == "use" else ("extent", "extent")
            used_steps, used_depth = self._sizes.get((kind, element.get(key, "")), (0, 0))
            steps += 1 + used_steps
            depth = max(depth, len(list(element.iterancestors())) + used_depth)
        if steps > MAX_STEPS or depth > MAX_DEPTH:
            raise self._error(top, f"with all it uses, this is over {MAX_STEPS} steps or nested over {MAX_DEPTH} deep")
        return steps, depth

    def _extent(self, element: Element) -> Extent:
        given = self._attributes(element, ("name", "extent", "from", "constituent"))
        base = self._defined(element, "extent", self._extents) if "extent" in given else Extent()
        filters, stops = [], []
        for child in element:
            tag = self._one_of(child, "element", _tag(child), ("omit", "keep", "stop"))
            self._attributes(child, (*PROPERTIES, "deep"))
            steps = self._tested_steps(child)
            if tag == "stop":
                stops.append(steps)
            else:
                filters.append(Filter(tag == "keep", self._option(child, "deep", _BOOLEAN) == "true", steps))
        start = self._option(element, "from", STARTS) if "from" in given else base.start
        constituent = given.get("constituent", base.constituent)
        return Extent((*filters, *base.filters), (*stops, *base.stops), start, constituent)

    def _steps(self, element: Element) -> tuple[Step, ...]:
        return tuple(map(self._step, element))

    def _tested_steps(self, element: Element) -> tuple[Step, ...]:
        """The tests among the element's attributes, on the word where it starts, and then its steps."""
        move = self._move(element, "word")
        return (move, *self._steps(element)) if move.tests else self._steps(element)

    def _step(self, element: Element) -> Step:
        tag = self._one_of(element, "step", _tag(element), (*_MOVES, *_BLOCKS, *_MARKS, "take", "use"))
        if tag in _BLOCKS:
            self._attributes(element, () if tag == "either" else PROPERTIES)
            return Block(tag, self._tested_steps(element))
        if len(element):
            raise self._error(element, f"<{tag}> holds no elements; put the next step after it")
        if tag in _MOVES:
            self._attributes(element, (*PROPERTIES, *_MOVES[tag]))
            return self._move(element, tag)
        self._attributes(element, {"take": ("extent",), "use": ("name",)}.get(tag, ()))
        if tag == "take":
            return self._defined(element, "extent", self._extents)
        return self._defined(element, "name", self._definitions) if tag == "use" else _MARKS[tag]

    def _move(self, element: Element, direction: str) -> Move:
        given = element.attrib
        within = element.get("within", "1").strip()
        if not (within.isdecimal() and len(within) < 9 and 1 <= int(within) <= MAX_WITHIN):
            raise self._error(element, f"within takes a number of words from 1 to {MAX_WITHIN}, not '{within}'")
        tests = tuple((read, self._choice(element, key)) for key, read in PROPERTIES.items() if key in given)
        return Move(direction, tests, self._choice(element, "via") if "via" in given else None, int(within))

    def _choice(self, element: Element, key: str) -> Choice:
        written = element.get(key, "").strip()
        if key not in ("feats", "list"):
            written = written.upper() if key == "pos" else written.lower()
        # A "!" that stands alone is the exclamation mark.
        negated = written.startswith("!") and not written[1:2].isspace() and len(written) > 1
        values = frozenset(written[negated:].split())
        for value in values if key in _CLOSED_VALUES else ():
            self._one_of(element, f"value of {key}", value, _CLOSED_VALUES[key])
        return Choice(values, negated)

    def _attributes(self, element: Element, valid: Collection[str]) -> dict[str, str]:
        kind = f"attribute of <{element.tag}>"
        return {self._one_of(element, kind, str(key), valid): str(value) for key, value in element.attrib.items()}

    def _option(self, element: Element, key: str, valid: tuple[str, ...]) -> str:
        return self._one_of(element, f"value of {key}", element.get(key, valid[0]).strip().lower(), valid)

    def _name(self, element: Element, key: str) -> str:
        if not (name := element.get(key, "")):
            raise self._error(element, f"<{element.tag}> needs the attribute '{key}'")
        return name

    def _defined(self, element: Element, key: str, known: Mapping[str, T]) -> T:
        return known[self._one_of(element, f"{key} (it must be defined above)", self._name(element, key), known)]

    def _one_of(self, element: Element, kind: str, value: str, valid: Collection[str]) -> str:
        if value not in valid:
            raise self._error(element, unknown_name(kind, value, valid))
        return value

    def _error(self, element: Element, message: str) -> ConfigError:
        return ConfigError(message, self._path, line_of(element))
