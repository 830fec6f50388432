"""When a mention holds and of whom, from the phrases about it and from its section."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from scopegate.pipeline.declarative import Names, Node, Phrases, Words, load
from scopegate.resources.factuality.linear.lists import Lists
from scopegate.resources.factuality.linear.reach import Reaches, longest
from scopegate.resources.factuality.repairs.parse import Parse
from scopegate.resources.matching.phrases import PhraseMatcher, joints
from scopegate.resources.spelling import normalise

DEFAULTS = {"temporality": "recent", "experiencer": "patient"}

_YEAR = re.compile(r"(?:\d\d?[/-]){0,2}(?:19|20)\d\d(?:s)?|'\d\ds?|\d\d?/[5-9]\d")
_NUMBER = re.compile(r"\d+(?:[./-]\d+)?")
_LOOK_AHEAD = 150
_MAX_EXPANSIONS = 20_000


class _Values(Node):
    temporality: Literal["recent", "historical", "hypothetical"] | None = None
    experiencer: Literal["patient", "other"] | None = None

    def values(self) -> dict[str, str]:
        return {feature: value for feature in DEFAULTS if (value := getattr(self, feature))}


class ContextCues(_Values):
    """Phrases that set a feature, or with none only hide the shorter phrases in them."""

    tags = ("cues",)
    reach: Literal["after", "next", "before", "around", "noun", "sentence", "self"] = "after"
    followed_by: Names = ()
    when: Literal["", "negated", "subject"] = ""
    content: Phrases = ()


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


class _ContextFile(Node):
    tags = ("context",)
    children: list[ContextCues | _Ends | _Set | _Section | _Rules] = []


class Context:
    """Where phrases compete, the longest wins, and then the one read last."""

    def __init__(self, paths: Iterable[Path]) -> None:
        nodes = [node for path in paths for node in load(path, _ContextFile).children]
        self._sets: dict[str, set[str]] = {"reporting": set()}
        self._phrases = PhraseMatcher[ContextCues | _Ends]()
        self._sections: dict[str, list[_Section]] = {}
        self.hypothetical_rules: set[str] = set()
        for node in sorted(nodes, key=lambda node: node.tag != "set"):
            for name in (*getattr(node, "unless", ()), *getattr(node, "followed_by", ())):
                node.choose("set", name, self._sets)
            if isinstance(node, _Set):
                self._sets.setdefault(node.name.lower(), set()).update(map(normalise, node.content))
            elif isinstance(node, _Section):
                for category in node.category:
                    self._sections.setdefault(category, []).append(node)
            elif isinstance(node, _Rules):
                self.hypothetical_rules.update(node.rules)
            else:
                for phrase in node.content:
                    for spelling in self._expanded(normalise(phrase), node):
                        self._phrases.add(spelling, node)

    def _expanded(self, phrase: str, node: Node) -> list[str]:
        """`@name` stands for each word of that set."""
        spellings = [""]
        for part in re.split(r"(@\w+)", phrase):
            choices = self._sets[node.choose("set", part[1:], self._sets)] if part.startswith("@") else {part}
            if len(spellings) * len(choices) > _MAX_EXPANSIONS:
                raise node.error(f"'{phrase}' stands for over {_MAX_EXPANSIONS:,} phrases")
            spellings = [start + choice for start in spellings for choice in choices]
        return spellings

    def section_values(self, category: str, forms: Sequence[str]) -> dict[str, str]:
        """What a section says of the mentions in a sentence of these words."""
        nodes = [node for node in self._sections.get(category, ()) if not self._holds_any(forms, node.unless)]
        return {feature: value for node in nodes for feature, value in node.values().items()}

    def _holds_any(self, forms: Sequence[str], sets: Iterable[str]) -> bool:
        return any(not self._sets[name].isdisjoint(forms) for name in sets)

    def reaches(self, parse: Parse) -> Reaches[ContextCues]:
        """The cues that reach each word of the sentence."""
        numbers = self._sets.get("number", ())
        words = [
            _general(form) if form[-1:].isdigit() or form[:1].isdigit() else "#" if form in numbers else form
            for form in parse.forms
        ]
        found = list(longest(self._phrases.find(words, joints(parse.sentence)), lambda _, nodes: nodes[-1:]))
        ends = {span.start: node.feature for span, node in found if isinstance(node, _Ends)}
        ends |= {word: None for word, form in enumerate(words) if form == ";"}
        lists_for = cache(lambda *features: Lists(parse, {at for at in ends if ends[at] in (None, *features)}, {}))
        reaches = Reaches[ContextCues]()
        for span, node in found:
            if isinstance(node, ContextCues) and node.values() and self._fits(parse, span, node):
                shape = "predicate" if (node.when, node.reach) == ("subject", "after") else node.reach
                reaches.add(lists_for(*node.values()), span, shape, node)
        return reaches

    def _fits(self, parse: Parse, span: range, cues: ContextCues) -> bool:
        if cues.followed_by and not self._holds_any(parse.forms[span.stop : span.stop + _LOOK_AHEAD], cues.followed_by):
            return False
        return cues.when != "subject" or self._is_spoken_of(parse, span)

    def _is_spoken_of(self, parse: Parse, span: range) -> bool:
        """As the mother is in "her mother had asthma", but not in "her mother reports" or "came with her mother"."""
        forms, upos, before, after = parse.forms, parse.upos, span.start - 1, span.stop
        while before >= 0 and (upos[before] in ("DET", "ADJ", "NUM") or parse.xpos[before] in ("PRP$", "POS")):
            before -= 1 + (parse.xpos[before] == "POS")
        for word in range(after, min(after + 5, len(forms))):
            if upos[word] not in ("ADV", "AUX", "PART") and forms[word] != "," and parse.xpos[word] != "WP":
                if not self._sets["reporting"].isdisjoint((forms[word], parse.lemmas[word])):
                    return False
                break
        if before < 0 or upos[before] not in ("ADP", "VERB"):
            return True
        if parse.is_a(after, "having"):
            return not parse.is_a(before, "accompanying")
        return parse.tag(after + (parse.form(after) == ",")) == "WP" or parse.tag(after)[:2] in ("VB", "MD", "PO")


def _general(form: str) -> str:
    """Numbers match `#`, and years and dates `#year`."""
    return "#year" if _YEAR.fullmatch(form) else "#" if _NUMBER.fullmatch(form) else form
