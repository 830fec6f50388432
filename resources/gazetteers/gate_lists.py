"""GATE's .def and .lst files as trigger lists."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from pathlib import Path

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.resources.gazetteers.entries import PHENOMENA, TriggerEntry
from scopegate.resources.gazetteers.gate.lists import read_lists

log = logging.getLogger(__name__)


def read_gate_list(path: Path, separator: str | None = None) -> Iterator[TriggerEntry]:
    """The major type gives the phenomenon and the minor type the kind; an entry's own features override them."""
    for listed in read_lists(path):
        name = listed.path.stem
        named = next((one for one in PHENOMENA if one in listed.major.lower()), None)
        warned = False
        for text, features, line in listed.entries(separator):
            phenomenon = features.get("phenomenon", named or "negation").lower()
            if phenomenon not in PHENOMENA:
                raise ConfigError(unknown_name("phenomenon", phenomenon, PHENOMENA), listed.path, line)
            if not (named or warned or "phenomenon" in features):
                warned = True
                log.warning(
                    "%s: its entries are taken as negation triggers, since its major type '%s' names none of %s",
                    *(listed.path, listed.major, ", ".join(PHENOMENA)),
                )
            yield TriggerEntry(
                " ".join(text.split()), name, phenomenon, features.get("kind", listed.minor or "explicit")
            )
