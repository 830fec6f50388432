"""Faults in a grammar, each at its file, line and column, and faults while it runs."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scopegate.pipeline import ConfigError, InputError

__all__ = ["Fault", "GrammarError", "Place", "RuleError"]

MAX_FAULTS_SHOWN = 100


class Place(NamedTuple):
    path: Path
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


class Fault(NamedTuple):
    place: Place
    message: str
    hint: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" + (f". {self.hint}" if self.hint else "")


class GrammarError(ConfigError):
    """All that keeps a grammar from loading."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = list(dict.fromkeys(faults))
        lines = [str(fault) for fault in self.faults[:MAX_FAULTS_SHOWN]]
        if len(self.faults) > len(lines):
            lines.append(f"... and {len(self.faults) - len(lines)} more")
        super().__init__(
            "\n".join(lines if len(lines) == 1 else [f"the grammar has {len(self.faults)} faults:", *lines])
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.faults,)


class RuleError(InputError):
    """A rule failed on one document: its action threw an exception, or it passed a limit."""


class LimitError(Exception):
    """A limit was passed. Java code cannot catch this; whoever knows the rule turns it into a `RuleError`."""

    place: Place | None = None

    def __init__(self, what: str, setting: str | None = None) -> None:
        super().__init__(f"{what}, the limit" + (f" (the setting {setting} raises it)" if setting else ""))


class UnsupportedError(LimitError):
    """Java could do this and we cannot. It must never pass for an exception that the action expects and catches."""

    def __init__(self, message: str) -> None:
        Exception.__init__(self, message)


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(name.lower()[:100], by_lower_case, n=1, cutoff=0.7)
    return f"Did you mean '{by_lower_case[close[0]]}'?" if close else ""
