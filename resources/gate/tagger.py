"""`category`, `root` and other facts about GATE's tokens."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.document import PARSE_SET
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.resource import ExistingPath
from scopegate.resources.gate.conventions import ENGLISH, GateConventionsFile, read_conventions
from scopegate.resources.gate.lexicon_tagger import LexiconTagger
from scopegate.resources.syntax.lemmatiser import Lemmatiser
from scopegate.resources.syntax.parser import Parser

__all__ = ["GateTagger"]

Copied = Literal["category", "root", "lemma", "upos", "feats", "deprel"]


class _Reading(NamedTuple):
    """What the parser or its network makes of one of GATE's tokens."""

    token: Annotation
    string: str
    word: Features
    is_whole: bool  # one word to the parser too
    opens_sentence: bool


class GateTagger(Resource):
    """Gives GATE's tokens a category, by our network or ANNIE's lexicon, and on request a lemma and a relation."""

    requires = ("Token", layer_in(PARSE_SET, "Token.xpos"))
    provides = ("Token.category",)
    own_tokens = True

    features: tuple[Copied, ...] = Field(
        default=("category",), alias="feature", description="category, root (the lemma), lemma, upos, feats or deprel"
    )
    conventions: GateConventionsFile = Field(default=ENGLISH, description="Where ANNIE's tags differ from ours")
    lexicon: ExistingPath | None = Field(default=None, description="Such as heptag/lexicon, in place of our network")
    rules: ExistingPath | None = Field(default=None, description="Those that go with the lexicon: heptag/ruleset")
    encoding: str | None = Field(default=None, description="Of these two, if not UTF-8, UTF-16 or Windows-1252")
    application: str = Field(default="", description="The saved application that this is a step of: it then overwrites")
    keep_tags: bool = Field(default=False, description="Even in an application, leave what a token has already")

    @model_validator(mode="after")
    def _lexicon_is_usable(self) -> Self:
        if bool(self.lexicon) != bool(self.rules):
            raise ValueError("give both lexicon and rules, or neither")
        if self.lexicon and self.features != ("category",):
            raise ValueError("a lexicon gives only category; add a second gate-tagger for other features")
        return self

    @cached_property
    def _by_lexicon(self) -> LexiconTagger | None:
        return LexiconTagger(self.lexicon, self.rules, self.encoding) if self.lexicon and self.rules else None

    @cached_property
    def _parser(self) -> Parser:
        return Parser()

    @cached_property
    def _lemmatiser(self) -> Lemmatiser:
        return Lemmatiser()

    @property
    def _needs_parse(self) -> bool:
        """An application may have changed the tokens' strings, and seldom has another use for a parse."""
        return "deprel" in self.features or not (self.application or self.lexicon)

    @cached_property
    def _of_token(self) -> dict[str, str]:
        return {word: one.name for one in read_conventions(self.conventions).categories for word in one.tokens.split()}

    @cached_property
    def _of_tag(self) -> dict[str, str]:
        return {tag: one.name for one in read_conventions(self.conventions).categories for tag in one.replaces.split()}

    def required_layers(self) -> Sequence[str]:
        return self.requires if self._needs_parse else ("Token",)

    def provided_layers(self) -> list[str]:
        return [f"Token.{name}" for name in self.features]

    def check(self) -> None:
        _ = self._of_token, self._by_lexicon

    def files(self) -> list[Path]:
        uses_network = not (self.lexicon or self._needs_parse)
        return [*super().files(), *(self._parser.files() if uses_network else ())]

    def process(self, documents: Sequence[Document]) -> None:
        write = dict.__setitem__ if self.application and not self.keep_tags else dict.setdefault
        if tagger := self._by_lexicon:
            for tokens, strings in chain.from_iterable(map(_sentences, documents)):
                for token, tag in zip(tokens, tagger.tag(strings), strict=True):
                    write(token.features, "category", tag)
            return
        for reading in chain.from_iterable(map(_from_parse, documents)) if self._needs_parse else self._tag(documents):
            for name in self.features:
                write(reading.token.features, name, self._value(name, reading))

    def _tag(self, documents: Sequence[Document]) -> Iterator[_Reading]:
        sentences = list(chain.from_iterable(map(_sentences, documents)))
        tags = iter(self._parser.tag([strings for _, strings in sentences]))
        lemma_of = None if {"root", "lemma"}.isdisjoint(self.features) else self._lemmatiser.lemma_of
        for tokens, strings in sentences:
            for token, string, (upos, xpos, feats) in zip(tokens, strings, tags, strict=False):
                word = {"upos": upos, "xpos": xpos, "feats": feats, "lemma": lemma_of and lemma_of(string, upos, xpos)}
                yield _Reading(token, string, word, True, token is tokens[0])

    def _value(self, name: str, reading: _Reading) -> str:
        _, string, word, is_whole, opens_sentence = reading
        if name == "category":
            return self._category(string, word.get("xpos") or "SYM", is_whole, opens_sentence)
        if name in ("root", "lemma"):
            lemma: str = (is_whole and word.get("lemma")) or string
            return lemma.lower() if name == "root" else lemma
        return word.get(name) or ""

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


def _sentences(document: Document) -> Iterator[tuple[list[Annotation], list[str]]]:
    """The tokens of each sentence, and of each stretch outside any, with their strings."""
    annotations = document.annotations
    edges = sorted({edge for one in annotations.as_added("Sentence") for edge in (one.start, one.end)})
    for _, group in groupby(annotations.of_type("Token"), lambda token: bisect_right(edges, token.start)):
        tokens = list(group)
        yield tokens, [str(token.features.get("string") or document.text_of(token)) for token in tokens]


def _from_parse(document: Document) -> Iterator[_Reading]:
    parse = document.annset(PARSE_SET)
    openings = {sentence.start for sentence in parse.of_type("Sentence")}
    for token, parts in _aligned(document.annotations.of_type("Token"), parse.of_type("Token")):
        word = _head(token, parts).features if parts else {}
        if len(parts) > 2 and word.get("deprel") == "amod":  # well-known
            word = word | {"xpos": "JJ"}
        is_whole = len(parts) == 1 and (parts[0].start, parts[0].end) == (token.start, token.end)
        yield _Reading(token, document.text_of(token), word, is_whole, token.start in openings)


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
