"""GATE's .def and .lst files as trigger lists."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.resources.gazetteers.entries import PHENOMENA, TriggerEntry
from scopegate.resources.gazetteers.gate.lists import read_lists

_NO_PHENOMENON = (
    "this trigger list does not say whether its entries are of negation, modality or causality. Put one of these in"
    " its name (negation-{name}) or in its .def line ({name}:negation), or give each entry phenomenon=negation"
)


def read_gate_list(path: Path, separator: str | None = None) -> Iterator[TriggerEntry]:
    """The major type gives the phenomenon and the minor type the kind; an entry's own features override them."""
    for listed in read_lists(path):
        name = listed.path.stem
        named = [one for one in PHENOMENA if one in listed.major.lower()]
        for text, features, line in listed.entries(separator):
            if "phenomenon" not in features and len(named) != 1:
                raise ConfigError(_NO_PHENOMENON.format(name=listed.path.name), listed.path, line)
            phenomenon = (features["phenomenon"] if "phenomenon" in features else named[0]).lower()
            if phenomenon not in PHENOMENA:
                raise ConfigError(unknown_name("phenomenon", phenomenon, PHENOMENA), listed.path, line)
            yield TriggerEntry(
                " ".join(text.split()), name, phenomenon, features.get("kind", listed.minor or "explicit")
            )
