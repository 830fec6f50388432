"""`category` and other facts of the parse, carried over to GATE's tokens by their offsets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from pydantic import Field

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.document import PARSE_SET
from scopegate.pipeline.layers import layer_in
from scopegate.resources.gate.conventions import ENGLISH, GateConventionsFile, read_conventions

__all__ = ["GateTagger"]

Copied = Literal["category", "root", "lemma", "upos", "feats", "deprel"]


class GateTagger(Resource):
    """Gives GATE's tokens the parser's tag as category, and on request its lemma and relation."""

    requires = ("Token", layer_in(PARSE_SET, "Token.xpos"))
    provides = ("Token.category",)
    own_tokens = True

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

    def provided_layers(self) -> list[str]:
        return [f"Token.{name}" for name in self.features]

    def check(self) -> None:
        _ = self._of_token

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            parse = document.annset(PARSE_SET)
            openings = {sentence.start for sentence in parse.of_type("Sentence")}
            for token, parts in _aligned(document.annotations.of_type("Token"), parse.of_type("Token")):
                string = document.text_of(token)
                word = _head(token, parts).features if parts else {}
                whole = len(parts) == 1 and (parts[0].start, parts[0].end) == (token.start, token.end)
                for name in self.features:
                    if name == "category":
                        tag = (
                            "JJ" if len(parts) > 2 and word.get("deprel") == "amod" else word.get("xpos")
                        )  # well-known
                        value = self._category(string, tag or "SYM", whole, token.start in openings)
                    elif name in ("root", "lemma"):
                        lemma = (whole and word.get("lemma")) or string
                        value = lemma.lower() if name == "root" else lemma
                    else:
                        value = word.get(name) or ""
                    token.features.setdefault(name, value)

    def _category(self, string: str, tag: str, whole: bool, opens_sentence: bool) -> str:
        if string in self._of_token:
            return self._of_token[string]
        if string.isdecimal():
            return "CD"
        if not whole and not any(map(str.isalnum, string)) and tag[0].isalpha() and tag != "POS":
            return "SYM"
        tag = self._of_tag.get(tag, tag)
        # To ANNIE's tagger, and so to grammars, the first letter tells whether a noun is a name.
        if tag.startswith("NNP") and string[:1].islower():
            return tag.replace("P", "")
        if tag in ("NN", "NNS") and string[:1].isupper() and not opens_sentence:
            return "NNP"
        return tag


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
