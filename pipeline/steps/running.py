"""Lets a resource find the others of the pipeline that is running it, as `assertion` finds the config's lexicons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_resources: ContextVar[tuple[object, ...]] = ContextVar("resources", default=())
_notes: ContextVar[dict[object, Any] | None] = ContextVar("notes", default=None)


def running_resources() -> tuple[object, ...]:
    """In the config's order, with any that the run skips. Outside a run there are none."""
    return _resources.get()


def run_notes() -> dict[object, Any]:
    """What resources leave for later ones in the same run. Outside a run, nothing is kept."""
    notes = _notes.get()
    return {} if notes is None else notes


@contextmanager
def running(resources: Iterable[object]) -> Iterator[None]:
    token, notes = _resources.set(tuple(resources)), _notes.set({})
    try:
        yield
    finally:
        _resources.reset(token)
        _notes.reset(notes)
