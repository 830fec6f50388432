"""How CoNLL-U spells what lies between tokens: `SpacesAfter=\\r\\n`, as in UDPipe and Stanza."""

from __future__ import annotations

import re

PARAGRAPH_GAP = "\n\n"
PLACEHOLDER = "Placeholder=Yes"
"""Marks the one word of a document that has none: CoNLL-U allows no document without a sentence."""

_ESCAPES = {" ": "s", "\t": "t", "\r": "r", "\n": "n", "|": "p", "\\": "\\"}
_CHARACTERS = {letter: character for character, letter in _ESCAPES.items()}
_TO_ESCAPE = re.compile(r"[\s|\\\x00-\x1f]")
_ESCAPED = re.compile(r"\\(u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|[strnp\\])")


def escape(gap: str) -> str:
    return _TO_ESCAPE.sub(lambda found: "\\" + _ESCAPES.get(found[0], f"u{ord(found[0]):04X}"), gap)


def unescape(spelling: str) -> str:
    return _ESCAPED.sub(lambda found: _CHARACTERS.get(found[1]) or chr(int(found[1][1:], 16)), spelling)
