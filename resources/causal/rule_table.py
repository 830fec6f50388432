"""Reads causal rules from XML: where each finds its arguments, and the conditions under which it holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.xmlfiles import Element, line_of, parse_xml
from scopegate.pipeline.relations import SENSES
from scopegate.resources.causal.paths import Site, WordPath
from scopegate.resources.gazetteers.entries import TAGS, names_in
from scopegate.resources.spelling import normalise

RULES = Path(__file__).parent / "rules"


class Condition(NamedTuple):
    """Whether the path reaches a word that fits. An empty set allows anything."""

    wanted: bool
    path: WordPath
    words: frozenset[str]
    endings: tuple[str, ...]
    tags: frozenset[str]
    deprels: frozenset[str]

    def holds(self, site: Site) -> bool:
        return self.wanted == any(self._fits(site, word) for word in self.path.follow(site))

    def _fits(self, site: Site, word: int) -> bool:
        sentence = site.sentence
        lemma = sentence.lemmas[word]
        spelt = lemma in self.words or sentence.forms[word] in self.words or lemma.endswith(self.endings)
        return (
            (spelt or not (self.words or self.endings))
            and (not self.tags or sentence.upos[word] in self.tags or sentence.xpos[word] in self.tags)
            and (not self.deprels or sentence.deprels[word] in self.deprels)
        )


@dataclass
class Rule:
    """`inside` names the argument that takes in the signal's words; `marked` is whether they get a Signal."""

    position: int
    name: str
    sense: str
    score: float
    cause: WordPath
    effect: WordPath
    inside: str
    marked: bool
    conditions: list[Condition]
    exceptions: list[list[Condition]] = field(default_factory=list)

    def applies(self, site: Site) -> bool:
        """If so, the site is left with the rule's arguments."""
        site.cause = site.effect = -1
        site.cause = next(self.cause.follow(site), -1)
        site.effect = next(self.effect.follow(site), -1)
        return (
            -1 != site.cause != site.effect != -1
            and all(condition.holds(site) for condition in self.conditions)
            and not any(all(condition.holds(site) for condition in exception) for exception in self.exceptions)
        )


class RuleTable:
    """The rules of several files in order, by the kind of Trigger or the word that each starts from."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.by_kind: dict[str, list[Rule]] = defaultdict(list)
        self.by_word: dict[str, list[Rule]] = defaultdict(list)
        self._sets: dict[str, set[str]] = defaultdict(set)
        self._rules: dict[str, list[Rule]] = defaultdict(list)
        readers = {"set": self._read_set, "rule": self._read_rule, "exception": self._read_exception}
        elements = [(path, element) for path in paths for element in _elements(path)]
        for path, element in elements:
            if _tag(element) not in readers:
                raise ConfigError(unknown_name("element", _tag(element), readers), path, line_of(element))
        # One kind of element at a time, so that any file can add to the sets and exceptions of another.
        for tag, read in readers.items():
            for path, element in elements:
                try:
                    if _tag(element) == tag:
                        read(element)
                except ConfigError as error:
                    raise ConfigError(error.message, path, error.line or line_of(element)) from error

    def for_word(self, form: str, lemma: str) -> list[Rule]:
        rules = self.by_word.get(form, []) + (self.by_word.get(lemma, []) if lemma != form else [])
        return sorted(rules, key=lambda rule: rule.position)

    def _read_set(self, element: Element) -> None:
        if len(element):
            raise ConfigError("<set> holds words, not elements")
        self._sets[_attributes(element, ("name",))["name"]] |= set(map(normalise, names_in(element.text or "")))

    def _words(self, value: str) -> frozenset[str]:
        words: set[str] = set()
        for name in names_in(value):
            words |= self._sets[_choice("set", name[1:], self._sets)] if name.startswith("@") else {name}
        return frozenset("," if word == "comma" else word for word in words)

    def _read_rule(self, element: Element) -> None:
        optional = ("kind", "word", "sense", "score", "inside", "marked")
        values = _attributes(element, ("name", "cause", "effect"), optional)
        if "kind" not in values and "word" not in values:
            raise ConfigError("<rule> needs kind (of a causality Trigger) or word, to say what it starts from")
        rule = Rule(
            sum(map(len, self._rules.values())),
            values["name"],
            _choice("sense", values.get("sense", "cause"), SENSES),
            _score(values.get("score", "0.8")),
            WordPath(values["cause"]),
            WordPath(values["effect"]),
            _choice("value of inside", values.get("inside", "neither"), ("neither", "cause", "effect")),
            _choice("value of marked", values.get("marked", "true"), ("true", "false")) == "true",
            self._conditions(element),
        )
        self._rules[rule.name].append(rule)
        for kind in names_in(values.get("kind", "")):
            self.by_kind[kind].append(rule)
        for word in self._words(values.get("word", "")):
            self.by_word[word].append(rule)

    def _read_exception(self, element: Element) -> None:
        conditions = self._conditions(element)
        for name in names_in(_attributes(element, ("to",))["to"]):
            for rule in self._rules[_choice("rule", name, self._rules)]:
                rule.exceptions.append(conditions)

    def _conditions(self, parent: Element) -> list[Condition]:
        conditions = []
        for element in parent:
            try:
                wanted = _choice("element", _tag(element), ("if", "unless")) == "if"
                values = _attributes(element, (), ("at", "word", "pos", "deprel"))
                words = self._words(values.get("word", ""))
                endings = tuple(word[1:] for word in words if word.startswith("*"))
                tags = frozenset(
                    _choice("part of speech", one, TAGS) for one in names_in(values.get("pos", "").upper())
                )
                path = WordPath(values.get("at", ""))
            except ConfigError as error:
                raise ConfigError(error.message, None, line_of(element)) from error
            conditions.append(Condition(wanted, path, words, endings, tags, names_in(values.get("deprel", ""))))
        return conditions


def _tag(element: Element) -> str:
    return str(element.tag).lower()


def _elements(path: Path) -> list[Element]:
    root = parse_xml(path, ConfigError)
    if _tag(root) != "causal-rules":
        raise ConfigError(f"causal rules start with <causal-rules>, not <{root.tag}>", path, line_of(root))
    return list(root)


def _choice(kind: str, value: str, valid: Collection[str]) -> str:
    if value not in valid:
        raise ConfigError(unknown_name(kind, value, valid))
    return value


def _score(value: str) -> float:
    try:
        if 0 <= (score := float(value.replace(",", "."))) <= 1:
            return score
    except ValueError:
        pass
    raise ConfigError(f"the score must be a number from 0 to 1, not '{value}'")


def _attributes(element: Element, required: tuple[str, ...], optional: tuple[str, ...] = ()) -> dict[str, str]:
    values = {str(name).lower(): normalise(str(value).strip()) for name, value in element.attrib.items()}
    for name in values:
        _choice(f"attribute of <{_tag(element)}>", name, required + optional)
    if lacking := [name for name in required if not values.get(name)]:
        raise ConfigError(f"<{_tag(element)}> needs: {', '.join(lacking)}")
    return values
