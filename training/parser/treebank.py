"""A CoNLL-U treebank as training sentences."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import InputError, ReadOptions, read_documents
from scopegate.resources.parsed import ParsedSentence, parsed_sentences


class Tag(NamedTuple):
    """Predicted as one class, so that the three never contradict one another."""

    upos: str
    xpos: str
    feats: str


class TreebankSentence(NamedTuple):
    words: list[str]
    lemmas: list[str]
    tags: list[Tag]
    heads: list[int]  # counted from 1; 0 is the root
    relations: list[str]


def _training_sentence(sentence: ParsedSentence) -> TreebankSentence:
    features = [token.features for token in sentence.tokens]
    return TreebankSentence(
        words=[one.get("form") or word for one, word in zip(features, sentence.words, strict=True)],
        lemmas=[one.get("lemma") or "" for one in features],
        tags=list(map(Tag, sentence.upos, sentence.xpos, sentence.feats)),
        heads=[head + 1 for head in sentence.heads],
        relations=sentence.deprels_in_any_scheme,
    )


def read_treebank(paths: Sequence[Path]) -> list[TreebankSentence]:
    """The sentences that have a whole parse."""
    documents = read_documents(paths, ReadOptions("conllu"))
    sentences = [sentence for document in documents for sentence in parsed_sentences(document)]
    parsed = [_training_sentence(sentence) for sentence in sentences if all(sentence.deprels_in_any_scheme)]
    if not parsed:
        raise InputError("no sentence here has heads and relations", paths[0])
    return parsed
