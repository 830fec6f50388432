"""How far the learner has got. The page reads it and the coach writes it, each under the workspace's lock."""

from __future__ import annotations

import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from scopegate.pipeline import Annotation, AnnotationSet

NOT_LEARNT = ("Sentence", "Token", "CausalRelation")


class Suggestions(NamedTuple):
    annotations: list[Annotation]
    doubt: float
    """The share of the words that the model expects to have got wrong. Their number would favour long documents."""
    text: int = 0
    """The hash of the text that they are for."""

    def for_text(self, text: str) -> AnnotationSet:
        found = AnnotationSet("", len(text))
        for one in self.annotations if hash(text) == self.text else ():
            found.add(one.type, one.start, one.end, one.features)
        return found


class Measure(NamedTuple):
    """Cross-validated strict F1."""

    f1: float | None
    at_half: float | None
    """With half the documents to learn from."""
    interval: tuple[float, float] | None
    rules_alone: float | None
    by_type: dict[str, float | None]


@dataclass
class Progress:
    folder: Path
    """Where the model is saved."""
    activity: str = ""
    fault: str = ""
    """Why there is no new model."""
    trained_on: int = 0
    suggestions: dict[str, Suggestions] = field(default_factory=dict)
    measure: Measure | None = None
    curve: dict[int, float] = field(default_factory=dict)
    """F1 by the number of documents."""
    is_save_wanted: bool = False
    saved_on: int = 0
    """The number of documents behind the model that was last saved."""
    save_fault: str = ""

    def add_to_curve(self, size: int, measure: Measure) -> None:
        if measure.at_half is not None and 0 < size // 2 < min(self.curve, default=size):
            self.curve[size // 2] = measure.at_half
        self.curve[size] = measure.f1 or 0

    def as_data(self, types: tuple[str, ...]) -> dict[str, Any]:
        return {
            "types": types,
            "activity": self.activity,
            "fault": self.fault,
            "trained_on": self.trained_on,
            "curve": sorted(self.curve.items()),
            "measure": self.measure and self.measure._asdict(),
            "saving": self.is_save_wanted,
            "saved_on": self.saved_on,
            "save_fault": self.save_fault,
            "folder": str(self.folder),
            "command": shlex.join(["scopegate", "run", str(self.folder), "INPUT", "-o", "out"]),
        }
