"""When a mention holds and of whom, from the phrases about it and from its section."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
_TIME_CLAUSES = frozenset({"when", "after", "since", "before", "while", "until"})
_FRONTED = frozenset({"NUM", "ADV", "DET", "ADJ", "ADP"})
_MAX_NAME = 5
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
        self, sentence: ParsedSentence, span: range, entry: ContextCues, ends: Mapping[int, str | None]
    ) -> Iterator[range]:
        forms, reach, features = sentence.forms, entry.reach, (None, *entry.values())
        if entry.when == "subject" and not self._is_spoken_of(sentence, span):
            return
        if entry.followed_by and not self._holds_any(forms[span.stop : span.stop + MAX_REACH], entry.followed_by):
            return

        def stops_at(word: int, in_item: bool) -> bool:
            return (word in ends and ends[word] in features) or (in_item and forms[word] in _ITEM_EDGES)

        if reach == "self":
            yield span
        if reach not in ("self", "before"):
            # "Ten years ago, she ..." dates all that follows.
            is_fronted = span.start <= _MAX_NAME and _FRONTED.issuperset(sentence.upos[: span.start])
            in_item, limit = reach == "next" or (reach == "around" and not is_fronted), _limit(sentence, span, entry)
            yield range(span.start, next((word for word in range(span.stop, limit) if stops_at(word, in_item)), limit))
        if reach == "noun":
            start = span.start
            while start > max(0, span.start - _MAX_NAME) and sentence.upos[start - 1] in ("NOUN", "PROPN", "ADJ"):
                start -= 1
            yield range(start, span.stop)
        elif reach in ("before", "around", "sentence"):
            start = span.start - (span.start > 0 and forms[span.start - 1] in (",", ":"))
            while start > max(0, span.start - MAX_REACH) and not stops_at(start - 1, reach != "sentence"):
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
            if upos[word] not in ("ADV", "AUX", "PART") and forms[word] not in (",", "who")
        ]
        if following and not self._sets["reporting"].isdisjoint((forms[following[0]], sentence.lemmas[following[0]])):
            return False
        is_object = before >= 0 and upos[before] in ("ADP", "VERB")
        if is_object and forms[span.stop : span.stop + 1] == ["with"]:
            return forms[before] not in ("with", "by")
        return (
            not is_object
            or forms[span.stop : span.stop + 2] == [",", "who"]
            or (
                span.stop < len(forms)
                and (forms[span.stop] in ("who", "'s", "has", "had", "having") or upos[span.stop] in ("AUX", "VERB"))
            )
        )


def _limit(sentence: ParsedSentence, span: range, entry: ContextCues) -> int:
    """A cue stays within its brackets, a noun within its clause, and so does the husband in "when her husband died"."""
    forms, limit = sentence.forms, min(len(sentence), span.stop + MAX_REACH)
    before = forms[max(0, span.start - _MAX_NAME) : span.start]
    if entry.reach == "next":
        limit = next((word for word in range(span.stop + 1, limit) if _ends_name(sentence, word)), limit)
    elif entry.reach == "noun":
        limit = next((word for word in range(span.stop, limit) if _starts_clause(sentence, word)), limit)
        limit = span.stop if forms[span.stop : span.stop + 1] == ["and"] else limit
    if before.count("(") > before.count(")") and ")" in forms[span.stop : limit]:
        return forms.index(")", span.stop)
    if entry.when == "subject" and not _TIME_CLAUSES.isdisjoint(before[-2:]):
        own = (word for word in range(span.stop, limit) if forms[word] == "," or sentence.xpos[word][:3] == "PRP")
        return next(own, limit)
    return limit


def _ends_name(sentence: ParsedSentence, word: int) -> bool:
    return sentence.upos[word] in ("ADP", "AUX", "CCONJ", "PRON") and sentence.forms[word] not in ("of", "or", "for")


def _starts_clause(sentence: ParsedSentence, word: int) -> bool:
    """As the last word does in "a history of gout, he" and "a history of gout and had"."""
    is_tensed = sentence.xpos[word] in ("VBD", "VBZ", "MD") and sentence.deprels[word] != "amod"
    return sentence.forms[word - 1] in (",", "and") and (is_tensed or sentence.forms[word] in ("he", "she", "i"))


def _general(form: str) -> str:
    """Numbers match `#`, and years and dates `#year`."""
    return "#year" if _YEAR.fullmatch(form) else "#" if _NUMBER.fullmatch(form) else form
