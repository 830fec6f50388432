"""Lets a resource find the others of the pipeline that is running it, as `assertion` finds the config's lexicons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_resources: ContextVar[tuple[object, ...]] = ContextVar("resources", default=())


def running_resources() -> tuple[object, ...]:
    """In the config's order, with any that the run skips. Outside a run there are none."""
    return _resources.get()


@contextmanager
def running(resources: Iterable[object]) -> Iterator[None]:
    token = _resources.set(tuple(resources))
    try:
        yield
    finally:
        _resources.reset(token)
