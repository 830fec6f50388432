"""Tags, lemmas, dependencies and constituents from Stanza, over whatever tokens a document has."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from scopegate.pipeline import Annotation, Document
from scopegate.resources.syntax.stanza.segments import as_shown

log = logging.getLogger(__name__)

FEATURES_MADE = {"pos": ("upos", "xpos", "feats"), "lemma": ("lemma",), "depparse": ("head", "deprel")}
_WORDS_AT_ONCE = 20_000


class _Part(NamedTuple):
    """A sentence, or as much of a long one as Stanza is given at a time."""

    document: Document
    tokens: list[Annotation]
    opening: list[Annotation]
    """The tokens of the sentence's first part."""


def add_analysis(stanza: Any, processor: str, documents: Sequence[Document], max_words: int) -> None:
    """Runs one processor over the sentences that lack its layers. It reads the tokens' features, whoever made them."""
    from stanza import Document as StanzaDocument

    parts = [part for document in documents for part in _parts_lacking(processor, document, max_words)]
    for batch in _batches(parts):
        analysed = stanza.process(StanzaDocument([_words(part) for part in batch]), processors=[processor])
        for part, sentence in zip(batch, analysed.sentences, strict=True):
            if processor == "constituency":
                _add_constituents(part, sentence.constituency)
            elif processor == "depparse":
                _add_dependencies(part, sentence.words)
            else:
                _add_features(part, sentence.words, FEATURES_MADE[processor])


def _parts_lacking(processor: str, document: Document, max_words: int) -> Iterator[_Part]:
    annotations = document.annotations
    if processor == "constituency" and annotations.has_type("Constituent"):
        return
    made = FEATURES_MADE.get(processor)
    for sentence in annotations.of_type("Sentence"):
        tokens = annotations.within(sentence.start, sentence.end, "Token")
        if made and all(feature in token.features for token in tokens for feature in made):
            continue
        if len(tokens) > max_words and processor == "depparse":
            log.warning("%s: a sentence of %d words is parsed in parts", document.name or "text", len(tokens))
        opening = tokens[:max_words]
        for first in range(0, len(tokens), max_words):
            yield _Part(document, tokens[first : first + max_words] if first else opening, opening)


def _batches(parts: Iterable[_Part]) -> Iterator[list[_Part]]:
    batch: list[_Part] = []
    words = 0
    for part in parts:
        batch.append(part)
        words += len(part.tokens)
        if words >= _WORDS_AT_ONCE:
            yield batch
            batch, words = [], 0
    if batch:
        yield batch


def _form(part: _Part, token: Annotation) -> str:
    return as_shown(str(token.features.get("form") or part.document.text_of(token))).strip() or "_"


def _words(part: _Part) -> list[dict[str, Any]]:
    words = []
    for number, token in enumerate(part.tokens, 1):
        known = {name: str(token.features.get(name) or "_") for name in ("upos", "xpos", "lemma")}
        feats = [pair for pair in str(token.features.get("feats")).split("|") if pair.count("=") == 1]
        words.append({"id": number, "text": _form(part, token), "feats": "|".join(feats) or "_", **known})
    return words


def _add_features(part: _Part, words: Sequence[Any], features: Sequence[str]) -> None:
    for token, word in zip(part.tokens, words, strict=True):
        for feature in features:
            token.features.setdefault(feature, getattr(word, feature) or (word.text if feature == "lemma" else ""))


def _add_dependencies(part: _Part, words: Sequence[Any]) -> None:
    for token, word in zip(part.tokens, words, strict=True):
        head, deprel = (part.tokens[word.head - 1].id if word.head else None), word.deprel
        if head is None and part.tokens is not part.opening:
            # A sentence is one tree, however many parts it was parsed in.
            head = next((one.id for one in part.opening if one.features["head"] is None), None)
            deprel = "parataxis"
        if token.features.setdefault("head", head) != head:
            # Stanza's relation describes another arc than the one that the input brought.
            deprel = "root" if token.features["head"] is None else "dep"
        token.features.setdefault("deprel", deprel)


def _add_constituents(part: _Part, tree: Any) -> None:
    """Phrases only, outer before inner: the root is the Sentence, and the tags are on the tokens."""
    phrases: list[tuple[str, int, int | None]] = []  # label, first word, place of the parent in this list
    last_words: dict[int, int] = {}
    waiting: list[tuple[Any, int | None]] = [(child, None) for child in reversed(tree.children)]
    word = 0
    while waiting:
        node, parent = waiting.pop()
        if node is None and parent is not None:
            last_words[parent] = word - 1
        elif node.is_preterminal():
            word += 1
        else:
            waiting += [(child, len(phrases)) for child in (None, *reversed(node.children))]
            phrases.append((node.label, word, parent))
    annotations = part.document.annotations
    first_id = annotations.next_id
    for place, (label, first_word, parent) in enumerate(phrases):
        features = {"label": label, "parent": None if parent is None else first_id + parent}
        annotations.add("Constituent", part.tokens[first_word].start, part.tokens[last_words[place]].end, features)
