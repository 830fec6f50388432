"""The files of cues that say when a mention holds, of whom, whether it still does, and whether it asserts anything."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from scopegate.pipeline.declarative import Names, Node, Phrases, Words, load
from scopegate.resources.concepts.persons import PERSON_TESTS
from scopegate.resources.factuality.linear.lists import Lists
from scopegate.resources.factuality.linear.reach import Reaches, longest
from scopegate.resources.factuality.repairs.parse import Parse
from scopegate.resources.matching.phrases import PhraseMatcher, joints
from scopegate.resources.parsed import ParsedSentence
from scopegate.resources.spelling import normalise

_YEAR = re.compile(r"(?:\d\d?[/-]){0,2}(?:19|20)\d\d(?:s)?|'\d\ds?|\d\d?/[5-9]\d")
_NUMBER = re.compile(r"\d+(?:[./-]\d+)?")
_LOOK_AHEAD = 150
_NEAR = 12
_MAX_EXPANSIONS = 20_000


class _Values(Node):
    temporality: Literal["recent", "historical", "hypothetical"] | None = None
    experiencer: Literal["patient", "other"] | None = None
    current: Literal["true", "false", "if-lasting"] | None = None
    asserts: Literal["false"] | None = None

    def values(self) -> dict[str, str]:
        return {
            name: value for name in ("temporality", "experiencer", "current", "asserts") if (value := vars(self)[name])
        }


class ContextCues(_Values):
    """Phrases that set a feature, or with none only hide the shorter phrases in them."""

    tags = ("cues",)
    reach: Literal["after", "next", "before", "around", "noun", "suffix", "sentence", "self"] = "after"
    followed_by: Names = ()
    unless: Names = ()
    when: Literal["", "negated", "lasting", "subject", "ill", "other-subject"] = ""
    content: Phrases = ()

    @cached_property
    def list_name(self) -> str:
        return Path(self.origin.path).stem


class _Ends(Node):
    tags = ("ends",)
    feature: Literal["temporality", "experiencer"] | None = None
    content: Phrases = ()


class _Set(Node):
    tags = ("set",)
    name: str
    content: Words = ()


class _Section(_Values):
    tags = ("section",)
    category: Names
    unless: Names = ()


class _Rules(Node):
    tags = ("hypothetical",)
    rules: Names
    unless: Names = ()


class _Kinds(Node):
    tags = ("kinds",)
    lasting: bool
    content: Phrases = ()


class _ContextFile(Node):
    tags = ("context",)
    children: list[ContextCues | _Ends | _Set | _Section | _Rules | _Kinds] = []


class Context:
    """Where phrases compete, the longest wins, and then the one read last."""

    def __init__(self, paths: Iterable[Path]) -> None:
        nodes = [node for path in paths for node in load(path, _ContextFile).children]
        self._sets: dict[str, set[str]] = {
            "reporting": set(),
            "falling_ill": set(),
            "not_another": set(),
            "relative": set(),
        }
        # Cues of time and person compete with one another, and so do the rest: "status post" is one of each.
        self._phrases = {of_time: PhraseMatcher[ContextCues | _Ends]() for of_time in (True, False)}
        self._sections: dict[str, list[_Section]] = {}
        self._hypothetical: dict[str, tuple[str, ...]] = {}
        self._kinds: dict[str, bool] = {}
        for node in sorted(nodes, key=lambda node: node.tag != "set"):
            if isinstance(node, ContextCues | _Section):
                for name in (*node.unless, *getattr(node, "followed_by", ())):
                    node.choose("set", name, self._sets)
            if isinstance(node, _Set):
                self._sets.setdefault(node.name.lower(), set()).update(map(normalise, node.content))
            elif isinstance(node, _Section):
                for category in node.category:
                    self._sections.setdefault(category, []).append(node)
            elif isinstance(node, _Rules):
                self._hypothetical |= dict.fromkeys(node.rules, node.unless)
            elif isinstance(node, _Kinds):
                self._kinds |= dict.fromkeys(map(normalise, node.content), node.lasting)
            else:
                self._add_phrases(node)
        self._endings = sorted((kind[1:] for kind in self._kinds if kind.startswith("*")), key=len, reverse=True)

    def _add_phrases(self, node: ContextCues | _Ends) -> None:
        """`@name` stands for each word of that set."""
        values = node.values() if isinstance(node, ContextCues) else {}
        groups = ["temporality" in values or "experiencer" in values] if values else [True, False]
        for phrase in node.content:
            spellings = [""]
            for part in re.split(r"(@\w+)", normalise(phrase)):
                choices = self._sets[node.choose("set", part[1:], self._sets)] if part.startswith("@") else {part}
                if len(spellings) * len(choices) > _MAX_EXPANSIONS:
                    raise node.error(f"'{phrase}' stands for over {_MAX_EXPANSIONS:,} phrases")
                spellings = [start + choice for start in spellings for choice in choices]
            for group in groups:
                for spelling in spellings:
                    self._phrases[group].add(spelling, node)

    def is_hypothetical(self, rule: str, rules: Sequence[str]) -> bool:
        """Whether this rule, among those that gave a mention its label, makes it hypothetical."""
        return rule in self._hypothetical and not any(other in rules for other in self._hypothetical[rule])

    def is_lasting(self, sentence: ParsedSentence, mention: range) -> bool | None:
        """By the listed kinds; None if they do not say. A qualifier decides first, and else the last known word.

        The words on either side count too, as in "acute hepatitis" and "hepatitis C".
        """
        forms = sentence.forms
        patterns = [f"{word} *" for word in forms[max(0, mention.start - 1) : mention.stop]]
        goes_on = sentence.upos[mention.stop : mention.stop + 1] in (["NOUN"], ["PROPN"])
        for at in reversed(range(mention.start, mention.stop + goes_on)):
            for word in (forms[at], forms[at].removesuffix("s")):
                patterns += [f"{forms[at - 1] if at else ''} {word}", word]
                patterns += [f"*{ending}" for ending in self._endings if word.endswith(ending)]
        return next((self._kinds[pattern] for pattern in patterns if pattern in self._kinds), None)

    def section_values(self, category: str, forms: Sequence[str]) -> dict[str, str]:
        """What a section says of the mentions in a sentence of these words."""
        nodes = [node for node in self._sections.get(category, ()) if not self._holds_any(forms, node.unless)]
        return {feature: value for node in nodes for feature, value in node.values().items()}

    def _holds_any(self, forms: Sequence[str], sets: Iterable[str]) -> bool:
        return any(not self._sets[name].isdisjoint(forms) for name in sets)

    def reaches(self, parse: Parse) -> Reaches[ContextCues]:
        """The cues that reach each word of the sentence."""
        numbers, joined = self._sets.get("number", ()), joints(parse.sentence)
        words = [
            _general(form) if form[-1:].isdigit() or form[:1].isdigit() else "#" if form in numbers else form
            for form in parse.forms
        ]
        found = [
            one
            for phrases in self._phrases.values()
            for one in longest(phrases.find(words, joined), lambda _, nodes: nodes[-1:])
        ]
        ends = {span.start: node.feature for span, node in found if isinstance(node, _Ends)}
        ends |= {word: None for word, form in enumerate(words) if form == ";"}
        lists_for = cache(lambda *features: Lists(parse, {at for at in ends if ends[at] in (None, *features)}, {}))
        reaches = Reaches[ContextCues]()
        for span, node in found:
            if isinstance(node, ContextCues) and node.values() and self._fits(parse, span, node):
                shape = "predicate" if node.when in PERSON_TESTS and node.reach == "after" else node.reach
                reaches.add(lists_for(*node.values(), "temporality" if node.current else ""), span, shape, node)
        return reaches

    def _fits(self, parse: Parse, span: range, cues: ContextCues) -> bool:
        forms = parse.forms
        if cues.followed_by and not self._holds_any(forms[span.stop : span.stop + _LOOK_AHEAD], cues.followed_by):
            return False
        if self._holds_any(forms[max(0, span.start - _NEAR) : span.stop + _NEAR], cues.unless):
            return False
        return cues.when not in PERSON_TESTS or PERSON_TESTS[cues.when](parse, span, self._sets)


def _general(form: str) -> str:
    """Numbers match `#`, and years and dates `#year`."""
    return "#year" if _YEAR.fullmatch(form) else "#" if _NUMBER.fullmatch(form) else form
