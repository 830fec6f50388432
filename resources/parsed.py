"""A sentence's tokens as parallel lists, which is how rules read them fastest."""

from __future__ import annotations

from functools import cached_property

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.schemes import check_relations
from scopegate.resources.spelling import normalise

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


class ParsedSentence:
    """Words go by their index in the sentence. Each list is made on first use; a missing feature reads as ""."""

    def __init__(self, document: Document, span: Annotation, tokens: list[Annotation]) -> None:
        self.text = document.text
        self.span = span
        self.tokens = tokens

    def __len__(self) -> int:
        return len(self.tokens)

    def _column(self, feature: str) -> list[str]:
        return [token.features.get(feature) or "" for token in self.tokens]

    @cached_property
    def words(self) -> list[str]:
        text = self.text
        return [text[token.start : token.end] for token in self.tokens]

    @cached_property
    def forms(self) -> list[str]:
        """The words in lower case, with straight quotes."""
        return list(map(normalise, self.words))

    @cached_property
    def lemmas(self) -> list[str]:
        """In lower case."""
        return list(map(str.lower, self._column("lemma")))

    @cached_property
    def upos(self) -> list[str]:
        return self._column("upos")

    @cached_property
    def xpos(self) -> list[str]:
        return self._column("xpos")

    @cached_property
    def feats(self) -> list[str]:
        """As in CoNLL-U: `Mood=Ind|Tense=Past`."""
        return self._column("feats")

    @cached_property
    def deprels_in_any_scheme(self) -> list[str]:
        return self._column("deprel")

    @cached_property
    def deprels(self) -> list[str]:
        """In UD v2. All rules read relations here, so this is where a parse in another scheme is refused."""
        check_relations(self.deprels_in_any_scheme)
        return self.deprels_in_any_scheme

    @cached_property
    def index_of(self) -> dict[int | None, int]:
        """From a Token's id to its index."""
        return {token.id: index for index, token in enumerate(self.tokens)}

    @cached_property
    def heads(self) -> list[int]:
        """The index of each word's head, or ROOT. Walking up always ends: a cycle in another tool's parse is cut."""
        index_of = self.index_of
        heads = [index_of.get(token.features.get("head"), ROOT) for token in self.tokens]
        for word in words_closing_cycles(heads):
            heads[word] = ROOT
        return heads

    @cached_property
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
    sentences: list[ParsedSentence] = document.views["sentences"]
    return sentences
