"""How much a grammar may do to one document."""

from __future__ import annotations

from dataclasses import dataclass

TEXT_UNIT = 30_000
"""What is allowed for a whole document grows by its base figure with each this many characters."""


@dataclass(frozen=True)
class Limits:
    steps: int = 3_000_000  # of matching: at one place, and for a phase over the document
    matches: int = 100_000  # at one place
    annotations: int = 200_000  # made in the document
    action_steps: int = 5_000_000  # rounds of loops and calls of lambdas, in one firing
    action_seconds: float = 10.0  # of processor time, in one firing
    action_megabytes: int = 200  # of strings and collections made: in one firing, and over the document


def for_text(limit: int, text: str) -> int:
    return limit + limit * len(text) // TEXT_UNIT
