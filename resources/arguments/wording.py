"""The head phrase of a cause or effect: its few words that name the thing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.declarative import Names, Node, load
from scopegate.resources.parsed import ParsedSentence

ENGLISH = Path(__file__).parent / "lists" / "english.xml"

_MODIFIERS = frozenset({"compound", "amod", "flat", "compound:prt", "fixed"})
_SUBJECTS = frozenset({"nsubj", "nsubj:pass", "nmod:poss"})
_LINKS = frozenset({"case", "mark", "det", "cop"})
_NAMING_TAGS = frozenset({"VERB", "NOUN", "PROPN", "ADJ"})
_NUMBER = re.compile(r"\d+\w?|[IVX]+|[A-D]")
_MOST_STEPS = 3
_SHORTEST_ROOT = 4


class Meaning(NamedTuple):
    """Equal for wordings that surely name one thing."""

    directions: tuple[str, ...]
    roots: frozenset[str]


class Wording(NamedTuple):
    text: str
    meaning: Meaning
    head: str = ""
    """The root of the word that the others qualify."""
    head_word: str = ""


class _List(Node):
    tags = (
        *("direction", "refusals", "light", "slight", "persons", "measures", "endings", "same", "contrast"),
        *("numbered", "opposing-prefixes"),
    )
    name: str = ""
    content: Names


class _ListsFile(Node):
    tags = ("arguments",)
    children: list[_List] = []


class Wordings:
    """`lists` is by element name; lists/english.xml says what each is for."""

    def __init__(self, path: Path = ENGLISH) -> None:
        nodes = load(path, _ListsFile).children
        self.lists: dict[str, set[str]] = defaultdict(set)
        for node in nodes:
            self.lists[node.tag].update(node.content)
        self._directions = {word: node.name for node in nodes if node.tag == "direction" for word in node.content}
        self._same = {word: node.content[0] for node in nodes if node.tag == "same" for word in node.content}
        endings = "|".join(re.escape(word) for node in nodes if node.tag == "endings" for word in node.content)
        self._ending = re.compile(rf"(?<=.{{{_SHORTEST_ROOT}}})(?:{endings})$")
        self.contrasts = set(map(self.root, self.lists["contrast"]))

    def root(self, lemma: str) -> str:
        return self._ending.sub("", self._same.get(lemma, lemma))

    def of(self, sentence: ParsedSentence, words: range) -> Wording | None:
        """None for a bare pronoun, which names nothing by itself."""
        if not sentence.deprels_in_any_scheme[words[0]]:
            return self.of_text(" ".join(sentence.words[words.start : words.stop]))
        kept = self.head_phrase(sentence, words)
        lemmas, deprels, upos = sentence.lemmas, sentence.deprels_in_any_scheme, sentence.upos
        directions = {word: name for word in kept if (name := self._direction(sentence, word))}
        content = [
            word for word in kept if word not in directions and deprels[word] not in _LINKS and upos[word] != "PRON"
        ]
        named = [word for word in content if lemmas[word] not in self.lists["light"]] or content
        if not named:
            named, directions = list(directions), {}
        if not named:
            return None
        first = min([*named, *directions])
        text = " ".join(self._shown(sentence, word) for word in kept if word >= first)
        roots = frozenset(self.root(lemmas[word]) for word in named)
        head = next((word for word in named if sentence.heads[word] not in named), named[0])
        return Wording(
            text, Meaning(tuple(sorted(directions.values())), roots), self.root(lemmas[head]), sentence.forms[head]
        )

    def of_text(self, text: str) -> Wording:
        """For words that have no parse."""
        words = re.findall(r"[^\W_]+", text.lower())
        directions = sorted(self._directions[word] for word in words if word in self._directions)
        roots = frozenset(self.root(word) for word in words if word not in self._directions)
        return Wording(text, Meaning(tuple(directions), roots))

    def head_phrase(self, sentence: ParsedSentence, words: range) -> list[int]:
        upos, heads = sentence.upos, sentence.heads
        if not sentence.deprels_in_any_scheme[words[0]]:
            return list(words)
        tops = [word for word in words if heads[word] not in words]
        named = [word for word in tops if upos[word] in _NAMING_TAGS]
        named = named or [word for word in words if upos[word] in _NAMING_TAGS] or tops
        head = next((word for word in named if upos[word] == "VERB"), named[0])
        kept = set(self._kept(sentence, words, head, _MOST_STEPS))
        if named[0] < head and not self._is_person(sentence, named[0]):
            kept.update(self._kept(sentence, words, named[0], 0))  # "caused the pole to break"
        for word in words[:-1]:
            if sentence.lemmas[word] in self.lists["numbered"] and not kept.isdisjoint((word, word + 1, word + 2)):
                kept.update((word, word + 1) if _NUMBER.fullmatch(sentence.words[word + 1]) else ())
        return sorted(kept)

    def directions(self, sentence: ParsedSentence, words: Iterable[int]) -> list[str]:
        return [name for word in words if (name := self._direction(sentence, word))]

    def _direction(self, sentence: ParsedSentence, word: int) -> str:
        lemma = sentence.lemmas[word] or sentence.forms[word]
        refuses = lemma in self.lists["refusals"] and sentence.forms[word + 1 : word + 2] == ["to"]
        return "no" if refuses else self._directions.get(lemma, "")

    @staticmethod
    def _shown(sentence: ParsedSentence, word: int) -> str:
        written = sentence.words[word]
        return "not" if sentence.forms[word] == "n't" else written if _is_acronym(sentence, word) else written.lower()

    def _kept(self, sentence: ParsedSentence, words: range, word: int, steps: int) -> Iterator[int]:
        lemmas, deprels, upos, lists = sentence.lemmas, sentence.deprels_in_any_scheme, sentence.upos, self.lists
        children = [child for child in sentence.children[word] if child in words]
        yield word
        for child in children:
            relation, lemma = deprels[child], lemmas[child]
            if relation in ("det", "advmod", "case", "mark") and lemma in self._directions:
                yield child
            elif relation in _MODIFIERS and lemma not in lists["slight"] and not self._measures(sentence, child):
                yield from self._kept(sentence, words, child, 0)
            elif relation in _SUBJECTS and steps and not self._is_person(sentence, child):
                yield from self._kept(sentence, words, child, 0 if lemma not in self._directions else 1)
        complement = self._complement(sentence, word, children) if steps else None
        if complement is not None and not (upos[complement] == "PRON" or self._measures(sentence, complement)):
            yield from (
                child
                for child in sentence.children[complement]
                if child in words and self._links(sentence, child, complement)
            )
            yield from self._kept(sentence, words, complement, steps - 1)

    def _complement(self, sentence: ParsedSentence, word: int, children: Sequence[int]) -> int | None:
        """The object or the "of" phrase; after a word that names nothing by itself, also any other phrase."""
        lemmas, deprels = sentence.lemmas, sentence.deprels_in_any_scheme
        is_empty = lemmas[word] in self.lists["light"] or bool(self._direction(sentence, word))
        for child in (child for child in children if child > word and not self._is_person(sentence, child)):
            relation = deprels[child]
            is_of = relation == "nmod" and any(lemmas[one] == "of" for one in sentence.children[child])
            if relation == "obj" or is_of or (is_empty and relation in ("xcomp", "acl", "ccomp", "nmod", "obl")):
                return child
        return None

    @staticmethod
    def _links(sentence: ParsedSentence, child: int, complement: int) -> bool:
        """Small words that make the wording read well: the "of the" in "closure of the pier"."""
        relation = sentence.deprels_in_any_scheme[child]
        return relation in ("case", "mark") or (
            relation == "det" and sentence.deprels_in_any_scheme[complement] == "nmod"
        )

    def _is_person(self, sentence: ParsedSentence, word: int) -> bool:
        while word and not sentence.forms[word][:1].isalpha():
            word -= 1  # "Employee #1"
        is_name = sentence.deprels_in_any_scheme[word] in _SUBJECTS and sentence.upos[word] in ("PRON", "PROPN")
        return is_name or sentence.lemmas[word].removesuffix("s") in self.lists["persons"]

    def _measures(self, sentence: ParsedSentence, word: int) -> bool:
        is_counted = any(sentence.upos[child] == "NUM" for child in sentence.children[word])
        return not sentence.forms[word][:1].isalpha() or (
            is_counted and sentence.lemmas[word].rstrip(".") in self.lists["measures"]
        )


def last_clause(sentence: ParsedSentence, words: range) -> range:
    """Of "fell and died", only "died" is said to be the result of what follows."""
    verbs = [word for word in words if sentence.upos[word] == "VERB"]
    joined = [
        verb for verb in verbs if sentence.deprels_in_any_scheme[verb] == "conj" and sentence.heads[verb] in verbs
    ]
    main = [verb for verb in joined if sentence.heads[sentence.heads[verb]] not in words]
    return range(max(words.start, sentence.subtree(main[-1])[0]), words.stop) if main else words


def _is_acronym(sentence: ParsedSentence, word: int) -> bool:
    written, neighbours = sentence.words[word], "".join(sentence.words[max(0, word - 2) : word + 3])
    return written[1:] != written[1:].lower() and not neighbours.isupper()
