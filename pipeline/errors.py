"""The errors that a user's mistake can cause. Anything else is a bug."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from pathlib import Path

__all__ = ["ConfigError", "InputError", "MissingExtraError", "OffsetError", "ScopegateError", "unknown_name"]


class ScopegateError(Exception):
    """A fault that the message explains, placed at a file and line where they are known."""

    def __init__(self, message: str, path: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(message, path, line)
        self.message, self.path, self.line = message, path, line

    def __str__(self) -> str:
        if self.path is None:
            return self.message
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {self.message}"


class ConfigError(ScopegateError):
    """A config, setting, list, rule table or model that cannot be used."""


class InputError(ScopegateError):
    """A document or data file that cannot be used."""


class OffsetError(InputError, ValueError):
    """An annotation that does not fit its text or its set."""


class MissingExtraError(ConfigError):
    """An optional dependency that is not installed."""

    @classmethod
    def for_extra(cls, extra: str, purpose: str) -> MissingExtraError:
        return cls(f"{purpose} needs the extra '{extra}'. In the scopegate checkout, run: pip install \".[{extra}]\"")


def unknown_name(kind: str, name: str, choices: Iterable[str]) -> str:
    """The message for a name that is not among the valid ones."""
    valid = sorted(set(choices))
    close = difflib.get_close_matches(name.lower(), valid, n=1)
    hint = f" Did you mean '{close[0]}'?" if close else ""
    return f"unknown {kind} '{name}'.{hint} Valid choices: {', '.join(valid) or 'none'}"
