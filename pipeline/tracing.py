"""What a resource can tell of its work while it runs: times of its parts, rules that fired, and what they bound."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from scopegate.pipeline.annotations import Annotation, Features

__all__ = ["MADE_BY", "count_firing", "explain", "explaining", "timed"]

MADE_BY = "made_by"
PART_OF = "\t"
"""Stands between a resource's id and the name of one of its parts or rules."""

Timer = Callable[[str, float], None]


@dataclass
class Trace:
    """Where the reports of one batch go."""

    timer: Timer | None
    firings: Counter[str] | None
    explains: bool
    resource: str = ""
    origins: list[tuple[Annotation, Features]] = field(default_factory=list)
    notes: list[tuple[Annotation, Sequence[str]]] = field(default_factory=list)

    @contextmanager
    def following(self, resource: str) -> Iterator[None]:
        self.resource = resource
        outer, started = _current.set(self), time.perf_counter()
        try:
            yield
        finally:
            _current.reset(outer)
        if self.timer:
            self.timer(resource, time.perf_counter() - started)

    def write_origins(self) -> None:
        """Left to the end of the run, so that no later rule matches or copies them."""
        for annotation, origin in self.origins:
            annotation.features = {**annotation.features, MADE_BY: origin}
        lines: dict[int, list[str]] = {}
        for annotation, more in self.notes:
            lines.setdefault(id(annotation), []).extend(more)
            origin = earlier if isinstance(earlier := annotation.features.get(MADE_BY), dict) else {}
            annotation.features = {**annotation.features, MADE_BY: {**origin, "notes": lines[id(annotation)]}}


_current: ContextVar[Trace | None] = ContextVar("trace", default=None)


@contextmanager
def timed(part: str) -> Iterator[None]:
    """Gives a part of the running resource, such as a phase, its own row in `--profile`."""
    started = time.perf_counter()
    yield
    if (trace := _current.get()) and trace.timer:
        trace.timer(trace.resource + PART_OF + part, time.perf_counter() - started)


def count_firing(rule: str, times: int = 1) -> None:
    """`rule` is one of the running resource's `rule_names()`."""
    if (trace := _current.get()) and trace.firings is not None:
        trace.firings[trace.resource + PART_OF + rule] += times


def explaining() -> bool:
    """Whether the user asked for `--explain`."""
    trace = _current.get()
    return trace is not None and trace.explains


def explain(
    annotation: Annotation, rule: str, place: str = "", bound: Mapping[str, tuple[int, int]] | None = None
) -> None:
    """Under `--explain`, notes the rule that made an annotation, its file and line, and the span of each label."""
    if (trace := _current.get()) and trace.explains:
        spans = {label: list(span) for label, span in (bound or {}).items()}
        trace.origins.append((annotation, {"rule": rule, "place": place, "bound": spans}))


def explain_in_words(annotation: Annotation, lines: Sequence[str]) -> None:
    """Under `--explain`, adds lines to what is said of an annotation."""
    if (trace := _current.get()) and trace.explains:
        trace.notes.append((annotation, lines))
