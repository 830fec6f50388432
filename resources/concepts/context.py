"""When a mention holds and of whom, from the phrases about it and from its section."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from scopegate.pipeline.declarative import Names, Node, Phrases, Words, load
from scopegate.resources.matching.phrases import PhraseMatcher, joints
from scopegate.resources.parsed import ParsedSentence
from scopegate.resources.spelling import normalise

DEFAULTS = {"temporality": "recent", "experiencer": "patient"}
MAX_REACH = 150

_YEAR = re.compile(r"(?:\d\d?[/-]){0,2}(?:19|20)\d\d(?:s)?|'\d\ds?|\d\d?/[5-9]\d")
_NUMBER = re.compile(r"\d+(?:[./-]\d+)?")
_ITEM_EDGES = frozenset({",", ";", ":", ".", ")"})
_MAX_EXPANSIONS = 20_000


class _Values(Node):
    temporality: Literal["recent", "historical", "hypothetical"] | None = None
    experiencer: Literal["patient", "other"] | None = None

    def values(self) -> dict[str, str]:
        return {feature: value for feature in DEFAULTS if (value := getattr(self, feature))}


class ContextCues(_Values):
    """Phrases that set a feature, or with none only hide the shorter phrases in them."""

    tags = ("cues",)
    reach: Literal["after", "next", "before", "around", "sentence", "self"] = "after"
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


class _Rules(Node):
    tags = ("hypothetical",)
    rules: Names


class _ContextFile(Node):
    tags = ("context",)
    children: list[ContextCues | _Ends | _Set | _Section | _Rules] = []


class Cue(NamedTuple):
    words: range
    reach: range
    entry: ContextCues


class Context:
    """Where phrases compete, the longest wins, and then the one read last."""

    def __init__(self, paths: Iterable[Path]) -> None:
        nodes = [node for path in paths for node in load(path, _ContextFile).children]
        self._sets: dict[str, set[str]] = {"reporting": set()}
        self._phrases = PhraseMatcher[ContextCues | _Ends]()
        self.sections: dict[str, dict[str, str]] = {}
        self.hypothetical_rules: set[str] = set()
        for node in sorted(nodes, key=lambda node: node.tag != "set"):
            if isinstance(node, _Set):
                self._sets.setdefault(node.name.lower(), set()).update(map(normalise, node.content))
            elif isinstance(node, _Section):
                self.sections |= dict.fromkeys(node.category, node.values())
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

    def cues(self, sentence: ParsedSentence) -> list[Cue]:
        """The sentence's cues in text order, each with the words that it reaches."""
        numbers = self._sets.get("number", ())
        words = [
            _general(form) if form[-1:].isdigit() or form[:1].isdigit() else "#" if form in numbers else form
            for form in sentence.forms
        ]
        found, free = [], 0
        for start, end, nodes in self._phrases.find(words, joints(sentence)):
            if start >= free:
                found.append((range(start, end), nodes[-1]))
                free = end
        ends = {span.start: node.feature for span, node in found if isinstance(node, _Ends)}
        ends |= {word: None for word, form in enumerate(words) if form == ";"}
        return [
            Cue(span, reach, node)
            for span, node in found
            if isinstance(node, ContextCues) and node.values()
            for reach in self._reaches(sentence, span, node, ends)
        ]

    def _reaches(
        self, sentence: ParsedSentence, span: range, entry: ContextCues, ends: dict[int, str | None]
    ) -> Iterator[range]:
        forms, features = sentence.forms, (None, *entry.values())
        if entry.when == "subject" and not self._is_spoken_of(sentence, span):
            return

        def goes_over(word: int, in_item: bool) -> bool:
            if word in ends and ends[word] in features:
                return False
            return not in_item or forms[word] not in _ITEM_EDGES

        if entry.reach == "self":
            yield span
        if entry.reach in ("after", "next", "around", "sentence"):
            end, limit = span.stop, min(len(forms), span.stop + MAX_REACH)
            while end < limit and goes_over(end, entry.reach in ("next", "around")):
                if entry.reach == "next" and end > span.stop and sentence.upos[end] in ("ADP", "AUX", "CCONJ", "PRON"):
                    if forms[end] not in ("of", "or", "for"):
                        break
                end += 1
            yield range(span.start, end)
        if entry.reach in ("before", "around", "sentence"):
            start = span.start - (span.start > 0 and forms[span.start - 1] in (",", ":"))
            in_item = entry.reach != "sentence"
            while start > max(0, span.start - MAX_REACH) and goes_over(start - 1, in_item):
                start -= 1
            yield range(start, span.stop)

    def _is_spoken_of(self, sentence: ParsedSentence, span: range) -> bool:
        """As the mother is in "her mother had asthma", but not in "her mother reports" or "came with her mother"."""
        forms, upos = sentence.forms, sentence.upos
        before = span.start - 1
        while before >= 0 and (upos[before] in ("DET", "ADJ", "NUM") or sentence.xpos[before] in ("PRP$", "POS")):
            before -= 1 + (sentence.xpos[before] == "POS")
        following = [
            word
            for word in range(span.stop, min(span.stop + 5, len(forms)))
            if upos[word] not in ("ADV", "AUX", "PART")
        ]
        if following and not self._sets["reporting"].isdisjoint((forms[following[0]], sentence.lemmas[following[0]])):
            return False
        is_object = before >= 0 and upos[before] in ("ADP", "VERB")
        if is_object and forms[span.stop : span.stop + 1] == ["with"]:
            return forms[before] not in ("with", "by")
        return not is_object or (
            span.stop < len(forms)
            and (forms[span.stop] in ("who", "'s", "has", "had", "having") or upos[span.stop] in ("AUX", "VERB"))
        )


def _general(form: str) -> str:
    """Numbers match `#`, and years and dates `#year`."""
    return "#year" if _YEAR.fullmatch(form) else "#" if _NUMBER.fullmatch(form) else form
