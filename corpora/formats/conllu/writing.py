"""A document's sentences and tokens as CoNLL-U from which its exact text can be rebuilt."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from scopegate.corpora.formats.conllu.spacing import PARAGRAPH_GAP, PLACEHOLDER, escape
from scopegate.corpora.formats.losses import annotation_losses, feature_losses
from scopegate.pipeline import Annotation, Document

_HELD_FEATURES = {
    "Token": {"form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc"},
    "Sentence": {"sent_id", "comments", "empty_nodes"},
    "MultiwordToken": {"misc"},
}
_BREAKS = re.compile("[\t\n\x0b\x0c\r\x1c-\x1e\x85\u2028\u2029]")
_EMPTY_NODE = re.compile(r"[0-9]{1,9}\.[0-9]{1,9}(\t[^\t]*[^\t ]){9}")
_OWN_COMMENT = re.compile(r"\s*(newdoc|sent_id|text|untokenised)(\s+id)?\s*(=|$)")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


class _Token(NamedTuple):
    """What stands in the text: a word, or a multiword token."""

    start: int
    end: int
    words: list[Annotation]
    misc: object


def _cell(value: object) -> str:
    return "_" if value is None or value == "" else _BREAKS.sub(" ", str(value))


def _surface_tokens(document: Document) -> list[_Token]:
    """In text order, without those that are blank or overlap the one before."""
    multiword = {one.start: one for one in document.annotations.of_type("MultiwordToken")}
    tokens: list[_Token] = []
    for word in document.annotations.of_type("Token"):
        if not document.text_of(word).strip():
            continue
        if not tokens or word.start >= tokens[-1].end:
            whole = multiword.get(word.start, word)
            tokens.append(_Token(word.start, max(word.end, whole.end), [word], whole.features.get("misc")))
        elif word.end <= tokens[-1].end and (tokens[-1].start in multiword or word.start == tokens[-1].start):
            tokens[-1].words.append(word)
    return tokens


def _sentences(document: Document, tokens: list[_Token]) -> Iterator[tuple[Annotation | None, list[_Token]]]:
    """A run of tokens that no Sentence covers is a sentence too."""
    waiting = document.annotations.of_type("Sentence")[::-1]

    def sentence_of(token: _Token) -> Annotation | None:
        while waiting and waiting[-1].end <= token.start:
            waiting.pop()
        return waiting[-1] if waiting and waiting[-1].start <= token.start else None

    return ((sentence, list(members)) for sentence, members in groupby(tokens, sentence_of))


def _strings(sentence: Annotation | None, feature: str) -> list[str]:
    value = sentence.features.get(feature) if sentence else None
    return [one for one in value if isinstance(one, str)] if isinstance(value, list) else []


def _misc(token: _Token, before: str, after: str, usual: str) -> str:
    items = [] if token.misc in (None, "") else _cell(token.misc).split("|")
    if after != usual:
        items = [item for item in items if item != "SpaceAfter=No"]
        items.append(f"SpacesAfter={escape(after)}" if after else "SpaceAfter=No")
    if before:
        items.append(f"SpacesBefore={escape(before)}")
    return "|".join(sorted(items, key=lambda item: item.partition("=")[0].lower())) or "_"


def _word_lines(text: str, tokens: list[_Token], miscs: list[str], empty_nodes: list[str]) -> Iterator[str]:
    words = [word for token in tokens for word in token.words]
    numbers = {None: "0"} | {word.id: str(number) for number, word in enumerate(words, 1)}
    nodes_after: dict[str, list[str]] = {}
    for node in filter(_EMPTY_NODE.fullmatch, empty_nodes):
        nodes_after.setdefault(node.partition(".")[0], []).append("\t".join(map(_cell, node.split("\t"))))
    yield from nodes_after.get("0", ())
    for token, misc in zip(tokens, miscs, strict=True):
        surface, several = _cell(text[token.start : token.end]), len(token.words) > 1
        if several:
            yield "\t".join([f"{numbers[token.words[0].id]}-{numbers[token.words[-1].id]}", surface, *"_" * 7, misc])
        for word in token.words:
            get = word.features.get
            head = get("head", "_")
            yield "\t".join(
                [
                    numbers[word.id],
                    _cell(get("form") or text[word.start : word.end]) if several else surface,
                    *(_cell(get(name)) for name in ("lemma", "upos", "xpos", "feats")),
                    numbers.get(head, "_") if isinstance(head, int | None) else "_",
                    _cell(get("deprel")),
                    _cell(get("deps")),
                    _cell(get("misc")) if several else misc,
                ]
            )
            yield from nodes_after.get(numbers[word.id], ())


def _sent_id(name: str, number: int) -> str:
    return re.sub(r"[\s/]", "_", f"{name or 's'}-{number}")


def conllu_text(document: Document) -> str:
    text, name = document.text, _BREAKS.sub(" ", document.name)
    lines = [f"# newdoc id = {name}" if name else "# newdoc"]
    sentences = list(_sentences(document, _surface_tokens(document)))
    if not sentences:
        lines += [f"# untokenised = {escape(text)}".rstrip(), f"# sent_id = {_sent_id(name, 1)}", "# text = _"]
        lines += [f"1\t_\t_\tX\t_\t_\t0\troot\t_\t{PLACEHOLDER}", ""]
    new_paragraph = False
    for number, (sentence, tokens) in enumerate(sentences, 1):
        is_last = number == len(sentences)
        starts = [token.start for token in tokens[1:]] + [len(text) if is_last else sentences[number][1][0].start]
        gaps = [text[token.end : start] for token, start in zip(tokens, starts, strict=True)]

        sent_id = (sentence and sentence.features.get("sent_id")) or _sent_id(name, number)
        comments = [_cell(one) for one in _strings(sentence, "comments") if not _OWN_COMMENT.match(one)]
        if not new_paragraph and number > 1:
            comments = [one for one in comments if not one.startswith("newpar")]
        elif new_paragraph and not any(one.startswith("newpar") for one in comments):
            lines.append("# newpar")
        lines += [f"# sent_id = {_cell(sent_id)}", *(f"# {one}" for one in comments)]
        lines.append(f"# text = {_cell(text[tokens[0].start : tokens[-1].end])}")

        new_paragraph = bool(_BLANK_LINE.search(gaps[-1]))
        usual = [" "] * (len(tokens) - 1) + ["" if is_last else PARAGRAPH_GAP if new_paragraph else " "]
        before = [text[: tokens[0].start] if number == 1 else ""] + [""] * (len(tokens) - 1)
        miscs = list(map(_misc, tokens, before, gaps, usual))
        lines += [*_word_lines(text, tokens, miscs, _strings(sentence, "empty_nodes")), ""]
    return "\n".join(lines) + "\n"


def conllu_losses(document: Document) -> list[str]:
    losses = feature_losses(document) + annotation_losses(document, _HELD_FEATURES)
    for type, held in _HELD_FEATURES.items():
        others = {name for one in document.annotations.of_type(type) for name in one.features} - held
        losses += [f"the {type} feature '{name}'" for name in sorted(others)]
    tokens = _surface_tokens(document)
    if not tokens and document.text.strip():
        losses.append("a text without tokens, except as a comment (run the config 'syntax' to get tokens)")
    if sum(len(token.words) for token in tokens) < len(document.annotations.of_type("Token")):
        losses.append("tokens that are blank or overlap")
    if any(_BREAKS.search(document.text, token.start, token.end) for token in tokens):
        losses.append("tabs and line breaks inside tokens")
    return losses
