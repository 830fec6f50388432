"""What the XML and HTML readers share: elements become annotations over the text that is left without the tags."""

from __future__ import annotations

import logging
from dataclasses import dataclass
from pathlib import Path

from scopegate.pipeline import Document, InputError
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.tables import plain_name
from scopegate.pipeline.labels import LABELS

log = logging.getLogger(__name__)

_LABELS = {plain_name(label): label for label in LABELS}


def event_label(typed: str) -> str | None:
    """The label that `neg` or `Neg-Mod` spells, if any."""
    return _LABELS.get(plain_name(typed))


@dataclass
class Tagged:
    """An element, and the stretch of text that it holds."""

    type: str
    features: Features
    line: int | None
    start: int = 0
    end: int = 0
    id: int | None = None


class MarkedText:
    """Collects text and elements in document order. An element starts at its first character, not at padding."""

    def __init__(self) -> None:
        self.length = 0
        self.ending = ""  # the last two characters
        self.elements: list[Tagged] = []
        self._pieces: list[str] = []
        self._open: list[Tagged] = []
        self._started = 0  # so many of the open elements have text

    def open(self, element: Tagged) -> None:
        self.elements.append(element)
        self._open.append(element)

    def close(self) -> Tagged:
        element = self._open.pop()
        element.end = self.length
        if len(self._open) >= self._started:
            element.start = self.length
        self._started = min(self._started, len(self._open))
        return element

    def pad(self, padding: str) -> None:
        self._pieces.append(padding)
        self.length += len(padding)
        self.ending = (self.ending + padding[-2:])[-2:]

    def write(self, text: str) -> None:
        for element in self._open[self._started :]:
            element.start = self.length
        self._started = len(self._open)
        self.pad(text)

    def document(self, path: Path | None) -> Document:
        document = Document("".join(self._pieces))
        markups = document.annset(MARKUP_SET)
        markups.next_id = max((one.id + 1 for one in self.elements if one.id is not None), default=0)
        for one in self.elements:
            markups.add(one.type, one.start, one.end, one.features, id=one.id)
        _add_gold_events(document, [one for one in self.elements if one.type.lower() == "event"], path)
        return document


def _add_gold_events(document: Document, events: list[Tagged], path: Path | None) -> None:
    """Where `<event>` elements carry labels, all of them become Events in `Key`."""
    attributes = [{name.lower(): value for name, value in event.features.items()} for event in events]
    typed = [one.pop("label", "").strip() for one in attributes]
    is_gold = any(map(event_label, typed))
    for event, features, label in zip(events, attributes, typed, strict=True):
        if label and not event_label(label):
            fault = InputError(unknown_name("event label", label, LABELS), path, event.line)
            if is_gold:
                raise fault
            log.warning("%s. The file's events are not taken as gold", fault)
            return
        if is_gold:
            features |= {"label": event_label(label)} if label else {}
            document.annset(GOLD_SET).add("Event", event.start, event.end, features)
