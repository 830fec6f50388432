"""Paths through a dependency tree, by which a causal rule gets from its signal to other words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.resources.parsed import ROOT, ParsedSentence

# These bound the work for each signal, however long its sentence is.
MAX_CLIMB = 12
MAX_WORDS = 40

SUBJECTS = frozenset({"nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass"})
MARKERS = frozenset({"case", "mark"})

_ARC = re.compile(r"([>^])([a-z:,]*)(?:\[([^\[\]]+)\])?")
_RELATIVE_PRONOUNS = frozenset({"which", "that", "who"})


@dataclass
class Site:
    """A possible signal, with the head words of the arguments once a rule has found them."""

    sentence: ParsedSentence
    words: range
    cause: int = ROOT
    effect: int = ROOT

    @property
    def top(self) -> int:
        """The word by which the signal hangs in the tree: its first that is not a mere marker, if it has one."""
        heads, deprels = self.sentence.heads, self.sentence.deprels
        tops = [word for word in self.words if heads[word] not in self.words] or [self.words[0]]
        return next((word for word in tops if deprels[word] not in MARKERS), tops[-1])

    def dependents(self, word: int, relations: Iterable[str]) -> list[int]:
        deprels = self.sentence.deprels
        return [child for child in self.sentence.children[word][:MAX_WORDS] if deprels[child] in relations]

    def ancestry(self, word: int) -> Iterator[int]:
        """The word and those above it."""
        for _ in range(MAX_CLIMB):
            if word == ROOT:
                return
            yield word
            word = self.sentence.heads[word]


Step = Callable[[Site, int], Iterable[int]]


def _complement(site: Site, _: int) -> Iterator[int]:
    """The head of the phrase or clause that the signal introduces."""
    sentence, last = site.sentence, site.words[-1]
    for word in reversed(site.words):
        if sentence.heads[word] > last and sentence.deprels[word] in (*MARKERS, "advmod", "cc"):
            yield sentence.heads[word]
            return
    following = [child for word in site.words for child in sentence.children[word] if child > last]
    yield from sorted(child for child in following if sentence.upos[child] != "PUNCT")[:1]
    if not following and sentence.heads[site.top] > last:
        yield sentence.heads[site.top]


def _host(site: Site, _: int) -> Iterator[int]:
    """What the signal and its complement are said of: the word that they modify, or the subject of their copula."""
    sentence, first = site.sentence, site.words[0]
    for complement in _complement(site, first):
        # In "not because of A but because of B", B modifies what A does.
        leader = sentence.heads[complement]
        parallel = sentence.deprels[complement] == "conj" and sentence.deprels[leader] in ("advcl", "obl")
        if parallel and site.dependents(complement, MARKERS):
            yield sentence.heads[leader]
            return
        for word in site.ancestry(complement):
            if word != complement and word not in site.words:
                # Parsers hang an adjunct on "said" that belongs to what was said.
                reported = [one for one in site.dependents(word, ("ccomp",)) if word < one < first]
                yield reported[-1] if reported else word
                return
            if any(copula < first for copula in site.dependents(word, ("cop",))):
                yield from _subject(site, word)
                return


def _subject(site: Site, word: int) -> Iterator[int]:
    """The subject, also where it is shared, understood, or the noun that a relative pronoun stands for."""
    sentence = site.sentence
    for verb in site.ancestry(word):
        relation, head = sentence.deprels[verb], sentence.heads[verb]
        subjects = site.dependents(verb, SUBJECTS)
        relative = relation.endswith(":relcl") and (not subjects or sentence.forms[subjects[0]] in _RELATIVE_PRONOUNS)
        if subjects and not relative:
            yield subjects[0]
        elif head != ROOT and (relative or relation == "acl"):
            yield head
        elif head != ROOT and relation == "xcomp" and (objects := site.dependents(head, ("obj", "iobj"))):
            yield objects[0]
        elif relation in ("conj", "xcomp"):
            continue
        return


def _clause(site: Site, word: int) -> Iterator[int]:
    """The head of the whole clause that the word stands in, up to its subject or the noun that it modifies."""
    sentence = site.sentence
    for head in site.ancestry(word):
        relation = sentence.deprels[head]
        verbal = sentence.upos[head] == "VERB" or site.dependents(head, ("cop",))
        continues = relation == "xcomp" or (relation == "conj" and not site.dependents(head, SUBJECTS))
        if sentence.heads[head] == ROOT or (verbal and not continues):
            modifies_noun = relation in ("acl", "acl:relcl") and sentence.heads[head] != ROOT
            yield sentence.heads[head] if modifies_noun else head
            return


def _inside(site: Site, word: int) -> list[int]:
    """The word and what depends on it, nearest first, short of the other argument."""
    found = [word]
    for member in found:
        if len(found) >= MAX_WORDS:
            break
        found += [one for one in site.sentence.children[member][:MAX_WORDS] if one not in (site.cause, site.effect)]
    return found


def _neighbour(offset: int, site: Site, word: int) -> list[int]:
    edge = word if word not in site.words else site.words[0 if offset < 0 else -1]
    return [edge + offset] if 0 <= edge + offset < len(site.sentence) else []


_NAMED_STEPS: dict[str, Step] = {
    "signal": lambda site, _: [site.top],
    "cause": lambda site, _: [site.cause],
    "effect": lambda site, _: [site.effect],
    "complement": _complement,
    "host": _host,
    "subject": _subject,
    "clause": _clause,
    "inside": _inside,
    "previous": partial(_neighbour, -1),
    "next": partial(_neighbour, 1),
    "before": lambda site, word: [word] if word < site.words[0] else [],
    "after": lambda site, word: [word] if word > site.words[-1] else [],
}


def _arc(upward: bool, relations: frozenset[str], markers: frozenset[str], site: Site, word: int) -> Iterator[int]:
    sentence = site.sentence
    for dependent in [word] if upward else sentence.children[word][:MAX_WORDS]:
        if relations and sentence.deprels[dependent] not in relations:
            continue
        if not markers or any(sentence.forms[one] in markers for one in site.dependents(dependent, MARKERS)):
            yield sentence.heads[word] if upward else dependent


def _step(text: str) -> Step:
    if arc := _ARC.fullmatch(text):
        relations, markers = (frozenset(filter(None, (names or "").split(","))) for names in arc.groups()[1:])
        return partial(_arc, arc[1] == "^", relations, markers)
    if text not in _NAMED_STEPS:
        raise ConfigError(f"{unknown_name('step', text, _NAMED_STEPS)}, or an arc such as >obj,ccomp or ^obl[by]")
    return _NAMED_STEPS[text]


class WordPath:
    """Steps parted by spaces, starting at the signal. Alternatives are parted by `|` and tried in order."""

    def __init__(self, text: str) -> None:
        self._routes = [list(map(_step, route.split())) for route in text.lower().split("|")]

    def follow(self, site: Site) -> Iterator[int]:
        for route in self._routes:
            words = [site.top]
            for step in route:
                reached = (found for word in words for found in step(site, word) if found != ROOT)
                words = list(islice(reached, MAX_WORDS))
            yield from words
