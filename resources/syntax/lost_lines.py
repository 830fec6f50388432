"""Where a line ended in text that has lost its line breaks, as mail and logs do in a table's cell."""

from __future__ import annotations

import re
from collections.abc import Iterator

# Each starts with a plain character or a small class, which lets the search skip most of the text.
_TIME_STAMP = re.compile(
    r"/\d\d?/\d{2,4},? \d\d?:\d\d(?::\d\d)?(?: [AP]M)?+(?: [A-Z]{1,2}[SD]T)?+(?P<ends> (?=[A-Z\"]))?"
)
_SENDER = re.compile(r"(?:\b[A-Z]\w* [A-Z]\w+|>|@\w+) (?=\d\d?$)")
# Shorter runs stand for a name that was taken out.
_RULE = re.compile(r"[-=*_~][-=*_~]{9,}+")
_ADDRESS = re.compile(r"(?:://\S{1,2000}+|@[\w.-]{1,250}+>) (?=[A-Z][a-z]|I\b|https?:)")
_COMMA_AND_NAME = re.compile(r", (?=[A-Z][a-z]+(?![\w.]))")
_COMMA_FOR_LINE_END = re.compile(r"[.:] ?,(?=[A-Z]|\d\d?\. | *[A-Z][A-Z /&-]{3,40}:)|,(?=[A-Z][A-Z /&-]{3,40}:)")
_LAST_WORD = re.compile(r"[\w.]*$")
_CLOSING = re.compile(r"(?:^|[.!?] |\n)([A-Z]\w+(?: \w+)?)$")
_LOOK_BACK = 40


def lost_line_breaks(text: str, lists: dict[str, frozenset[str]]) -> Iterator[int]:
    for stamp in _TIME_STAMP.finditer(text):
        if sender := _SENDER.search(text, max(0, stamp.start() - _LOOK_BACK), stamp.start()):
            yield sender.end()
        if stamp["ends"]:
            yield stamp.end()
    for rule in _RULE.finditer(text):
        if not (text[rule.start() - 1 : rule.start()] + text[rule.end() : rule.end() + 1]).strip():
            yield from rule.span()
    yield from (address.end() for address in _ADDRESS.finditer(text))
    for comma in _COMMA_FOR_LINE_END.finditer(text):
        before = _LAST_WORD.search(text, max(0, comma.start() - _LOOK_BACK), comma.start())
        if comma[0][0] != "." or not (before and (len(before[0]) == 1 or before[0].lower() in lists["titles"])):
            yield comma.end()
    for comma in _COMMA_AND_NAME.finditer(text):
        closing = _CLOSING.search(text, max(0, comma.start() - _LOOK_BACK), comma.start())
        if closing and closing[1].split()[-1].lower() in lists["closings"]:
            yield comma.end()
