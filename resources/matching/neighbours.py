"""Which sentences may have to be read together, judged by their marks alone, so that it can be asked before parsing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from scopegate.resources.parsed import ParsedSentence

_MAX_ITEM_WORDS = 10
_BULLET = re.compile(r"(?:[-*•·▪◦–]|\(?\d{1,3}[.)])\s[^:\n]*(?:\n|\Z)")


def runs(sentences: Sequence[ParsedSentence]) -> Iterator[Sequence[ParsedSentence]]:
    """The sentences in groups, most of one. No label of a sentence depends on the parse of another group."""
    start, in_list = 0, False
    for at in range(1, len(sentences)):
        previous, sentence = sentences[at - 1], sentences[at]
        mark = last_mark(previous)[1]
        in_list = (in_list or mark == ":") and is_item(previous, sentence)
        if not (in_list or mark in "?:" or sentence.text[sentence.tokens[0].start].islower()):
            yield sentences[start:at]
            start = at
    if sentences:
        yield sentences[start:]


def last_mark(sentence: ParsedSentence) -> tuple[int, str]:
    """The index and the last character of the last word but for a closing quote."""
    text, tokens = sentence.text, sentence.tokens
    word = len(tokens) - 1 - (len(tokens) > 1 and text[tokens[-1].start] in '"”')
    return word, text[tokens[word].end - 1]


def is_item(previous: ParsedSentence, sentence: ParsedSentence) -> bool:
    """Whether it is a bullet or a short line, with no label of its own, under a colon or under another such line."""
    gap = sentence.text[previous.tokens[-1].end : sentence.tokens[0].start]
    if _BULLET.match(sentence.text, sentence.tokens[0].start) and "\n" in gap:
        return previous.forms[-1] == ":" or bool(_BULLET.match(sentence.text, previous.tokens[0].start))
    is_next_line = gap.count("\n") == 1 or previous.forms[-1] == ":"
    return is_next_line and len(sentence) <= _MAX_ITEM_WORDS and ":" not in sentence.forms
