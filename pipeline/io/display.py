"""Keeps users' text inert in a terminal."""

from __future__ import annotations

import re

_TERMINAL_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def terminal_text(text: str) -> str:
    """The text, of the same length, with a visible mark for each character that would command a terminal."""
    return _TERMINAL_CONTROLS.sub(lambda found: " " if found[0] in "\r\x0b\x0c" else "\ufffd", text)
