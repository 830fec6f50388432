"""The ways to train a parser."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Recipe:
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    epochs: int = 12
    seed: int = 1
    encoder_rate: float = 3e-4  # of a fine-tuned encoder, or else of the layers above the frozen part
    head_rate: float = 2e-3
    batch_tokens: int = 700
    network: Literal["fine-tuned", "teacher", "student"] = "fine-tuned"
    width: int = 192  # this and `layers` size a teacher or a student
    layers: int = 5


PRESETS = {
    "fine-tuned": Recipe(),
    "teacher": Recipe("FacebookAI/roberta-base", 8, 1, 1.5e-3, 1.2e-3, 2000, "teacher", width=256, layers=3),
    "student": Recipe(epochs=26, encoder_rate=2.5e-3, head_rate=2.5e-3, batch_tokens=4000, network="student"),
}
