"""The contract that every task of `score`, `submit`, `report` and `compare` fulfils."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from scopegate.pipeline.document import Document

__all__ = ["SharedTask", "TaskInputs"]


class TaskInputs(NamedTuple):
    """How to judge a task's documents, and how to read them."""

    task: Any
    """A `scopegate.scorer.cases.Task`."""
    gold: Callable[[], Iterable[Document]]
    """Called once for each run."""
    system: Callable[[Path], Iterable[Document]]


@dataclass(frozen=True, kw_only=True)
class SharedTask:
    """What an entry point of the group `scopegate.tasks` names. A task takes part in the commands that it fills in.

    A function's typed parameters are its command's arguments and options, as in typer; its docstring is the help.
    """

    score: Callable[..., None] | None = None
    """`scopegate score NAME`: prints the scores."""
    submit: Callable[..., None] | None = None
    """`scopegate submit NAME`: writes the path `output`, which is refused if it is one of the other paths."""
    open: Callable[..., TaskInputs] | None = None
    """For `report` and `compare`. It takes the gold's path and the `ReadOptions`, and then any options of its own."""
