"""`category` and other facts of the parse, carried over to GATE's tokens by their offsets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from pydantic import Field

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.resources.gate.conventions import ENGLISH, GateConventionsFile, read_conventions
from scopegate.resources.parsed import parsed_sentences

__all__ = ["GateTagger"]

Copied = Literal["category", "root", "lemma", "upos", "feats", "deprel"]


class GateTagger(Resource):
    """Gives GATE's tokens the parser's tag as category, and on request its lemma and relation."""

    provides = ("Token.category",)

    annotation_set: str = ""
    features: tuple[Copied, ...] = Field(
        default=("category",), alias="feature", description="category, root (the lemma), lemma, upos, feats or deprel"
    )
    conventions: GateConventionsFile = Field(default=ENGLISH, description="Where ANNIE's tags differ from ours")

    @cached_property
    def _of_token(self) -> dict[str, str]:
        return {word: one.name for one in read_conventions(self.conventions).categories for word in one.tokens.split()}

    @cached_property
    def _of_tag(self) -> dict[str, str]:
        return {tag: one.name for one in read_conventions(self.conventions).categories for tag in one.replaces.split()}

    def check(self) -> None:
        _ = self._of_token

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            words = [word for sentence in parsed_sentences(document) for word in sentence.tokens]
            for token, parts in _aligned(document.annset(self.annotation_set).of_type("Token"), words):
                for name in self.features:
                    if name not in token.features:
                        token.features[name] = self._value(name, document.text_of(token), token, parts)

    def _value(self, name: Copied, string: str, token: Annotation, parts: list[Annotation]) -> str:
        whole = len(parts) == 1 and (parts[0].start, parts[0].end) == (token.start, token.end)
        if name in ("root", "lemma"):
            lemma: str = (whole and parts[0].features.get("lemma")) or string
            return lemma.lower() if name == "root" else lemma
        word = _head(token, parts).features if parts else {}
        if name != "category":
            return word.get(name) or ""
        if string in self._of_token:
            return self._of_token[string]
        if string.isdecimal():
            return "CD"
        tag: str = word.get("xpos") or "SYM"
        if not whole and not any(map(str.isalnum, string)) and tag[0].isalpha() and tag != "POS":
            return "SYM"
        if len(parts) > 2 and word.get("deprel") == "amod":  # well-known
            return "JJ"
        return self._of_tag.get(tag, tag)


def _aligned(tokens: list[Annotation], words: list[Annotation]) -> Iterator[tuple[Annotation, list[Annotation]]]:
    """Each token with the parser's words that it overlaps."""
    first = 0
    for token in tokens:
        while first < len(words) and words[first].end <= token.start:
            first += 1
        after = first
        while after < len(words) and words[after].start < token.end:
            after += 1
        yield token, words[first:after]


def _head(token: Annotation, parts: list[Annotation]) -> Annotation:
    """The word that the others depend on, or else the one with most of the token."""
    if len(parts) == 1:
        return parts[0]
    ids = {part.id for part in parts}
    return max(
        parts,
        key=lambda part: (
            part.features.get("upos") != "PUNCT",
            part.features.get("head") not in ids,
            min(part.end, token.end) - max(part.start, token.start),
        ),
    )
