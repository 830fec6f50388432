"""A sentence's tokens as parallel lists, which is how rules read them fastest."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.schemes import check_relations
from scopegate.resources.spelling import normalise_all

__all__ = ["PARSE_LAYERS", "ROOT", "ParsedSentence", "parsed_sentences"]

ROOT = -1
PARSE_LAYERS = (
    "Sentence",
    "Token",
    "Token.upos",
    "Token.xpos",
    "Token.lemma",
    "Token.feats",
    "Token.head",
    "Token.deprel",
)
# In a longer document, only this many sentences keep their lists, which would otherwise outweigh the annotations.
_SENTENCES_WITH_LISTS = 1000

T = TypeVar("T")


class _Derived(Generic[T]):
    """As `cached_property`, but without its lock, and a long document's sentences may forget the value."""

    names: ClassVar[set[str]] = set()

    def __init__(self, derive: Callable[[ParsedSentence], T]) -> None:
        self._derive, self._name, self.__doc__ = derive, derive.__name__, derive.__doc__
        self.names.add(self._name)

    def __get__(self, sentence: ParsedSentence, owner: Any = None) -> T:
        if sentence is None:
            return self
        if sentence.recent is not None and not sentence.has_lists:
            sentence.make_room()
        value = self._derive(sentence)
        setattr(sentence, self._name, value)
        return value


class ParsedSentence:
    """Words go by their index in the sentence. Each list is made on first use; a missing feature reads as ""."""

    def __init__(self, document: Document, span: Annotation, tokens: list[Annotation]) -> None:
        self.text = document.text
        self.span = span
        self.tokens = tokens
        self.recent: deque[ParsedSentence] | None = None
        self.has_lists = False

    def make_room(self) -> None:
        """Joins the sentences of a long document that have lists, and has the earliest of them forget its own."""
        assert self.recent is not None
        self.has_lists = True
        self.recent.append(self)
        if len(self.recent) > _SENTENCES_WITH_LISTS:
            earliest = self.recent.popleft()
            earliest.has_lists = False
            for name in _Derived.names:
                vars(earliest).pop(name, None)

    def __len__(self) -> int:
        return len(self.tokens)

    def _column(self, feature: str) -> list[str]:
        return [token.features.get(feature) or "" for token in self.tokens]

    @_Derived
    def words(self) -> list[str]:
        text = self.text
        return [text[token.start : token.end] for token in self.tokens]

    @_Derived
    def forms(self) -> list[str]:
        """The words in lower case, with straight quotes."""
        return normalise_all(self.words)

    @_Derived
    def lemmas(self) -> list[str]:
        """In lower case."""
        return list(map(str.lower, self._column("lemma")))

    @_Derived
    def upos(self) -> list[str]:
        return self._column("upos")

    @_Derived
    def xpos(self) -> list[str]:
        return self._column("xpos")

    @_Derived
    def feats(self) -> list[str]:
        """As in CoNLL-U: `Mood=Ind|Tense=Past`."""
        return self._column("feats")

    @_Derived
    def deprels_in_any_scheme(self) -> list[str]:
        return self._column("deprel")

    @_Derived
    def deprels(self) -> list[str]:
        """In UD v2. All rules read relations here, so this is where a parse in another scheme is refused."""
        check_relations(self.deprels_in_any_scheme)
        return self.deprels_in_any_scheme

    @_Derived
    def index_of(self) -> dict[int | None, int]:
        """From a Token's id to its index."""
        return {token.id: index for index, token in enumerate(self.tokens)}

    @_Derived
    def heads(self) -> list[int]:
        """The index of each word's head, or ROOT. Walking up always ends: a cycle in another tool's parse is cut."""
        index_of = self.index_of
        heads = [index_of.get(token.features.get("head"), ROOT) for token in self.tokens]
        for word in words_closing_cycles(heads):
            heads[word] = ROOT
        return heads

    @_Derived
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.tokens]
        for word, head in enumerate(self.heads):
            if head != ROOT:
                children[head].append(word)
        return children

    def subtree(self, word: int) -> list[int]:
        """The word and all that depends on it, in text order."""
        found = [word]
        for member in found:
            found += self.children[member]
        return sorted(found)


def words_closing_cycles(heads: list[int]) -> list[int]:
    """One word from each cycle; none if the heads form a forest."""
    walk_that_reached = [-1] * len(heads)
    closing = []
    for walk in range(len(heads)):
        word = walk
        while word != ROOT and walk_that_reached[word] < 0:
            walk_that_reached[word] = walk
            word = heads[word]
        if word != ROOT and walk_that_reached[word] == walk:
            closing.append(word)
    return closing


def parsed_sentences(document: Document) -> list[ParsedSentence]:
    """The document's sentences that have tokens. Resources of one run share the same objects."""
    if "sentences" not in document.views:
        annotations = document.parse
        document.views["sentences"] = [
            ParsedSentence(document, span, tokens)
            for span in annotations.of_type("Sentence")
            if (tokens := annotations.within(span.start, span.end, "Token"))
        ]
        if len(document.views["sentences"]) > _SENTENCES_WITH_LISTS:
            recent: deque[ParsedSentence] = deque()
            for sentence in document.views["sentences"]:
                sentence.recent = recent
    sentences: list[ParsedSentence] = document.views["sentences"]
    return sentences
