"""Builds the XML of a converted application."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from itertools import chain, count, filterfalse
from pathlib import Path

from lxml import etree

from scopegate.pipeline.document import DEFAULT_SET
from scopegate.pipeline.io.overwriting import note_read
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.registry import RESOURCES
from scopegate.resources.gate.applications.equivalents import Equivalent
from scopegate.resources.gate.applications.saved import SavedResource

_MAKE_NO_TOKENS = {"gate-splitter", "gate-regex-splitter", "gate-gazetteer"}


def id_of(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower())) or "step"


class ConfigWriter:
    def __init__(self, name: str, application: Path, folder: Path | None) -> None:
        self.root = etree.Element("pipeline", name=name)
        self._application = f"{application.resolve().parent.name}/{application.name}"
        self._folder = folder and folder.resolve()
        # A resource without an id goes by its type, here and in whatever config the user includes later.
        self._ids = {"application", "triggers", *RESOURCES.names()}

    def note(self, text: str) -> None:
        self.root.append(etree.Comment(f" {re.sub('-{2,}', '-', text)} "))

    def skip(self, step: SavedResource, dead_rules: Iterable[str]) -> None:
        self.note(f"Skipped: {step.title}")
        skipped = etree.SubElement(self.root, "skipped", step=step.title)
        for rule in dead_rules:
            etree.SubElement(skipped, "rule").text = rule

    def add(self, step: SavedResource, equivalents: list[Equivalent]) -> None:
        earlier = {str(resource.get("type")) for resource in self.root.iter("resource")}
        if equivalents[0].type == "gate-tagger" and earlier <= _MAKE_NO_TOKENS:
            set_name = str(equivalents[0].settings["annotation-set"] or DEFAULT_SET)
            etree.SubElement(self.root, "given").text = layer_in(set_name, "Token")
        parent = self.root
        for feature, value in step.conditions:
            parent = etree.SubElement(parent, "if", feature=feature, value=value)
        for type, settings in equivalents:
            resource = etree.SubElement(parent, "resource", type=type, id=self._new_id(step.name))
            for name, setting in (settings | {"application": self._application}).items():
                if isinstance(setting, list):
                    for item in setting:
                        etree.SubElement(resource, name).text = self._written(item)
                elif setting is not None:
                    resource.set(name, self._written(setting))
            for element in resource.iter():  # so that a bad setting is reported at its step
                element.sourceline = min(step.line or 0, 0xFFFF)  # type: ignore[assignment]

    def _new_id(self, name: str) -> str:
        stem = id_of(name)
        id = next(filterfalse(self._ids.__contains__, chain([stem], (f"{stem}-{number}" for number in count(2)))))
        self._ids.add(id)
        return id

    def _written(self, value: str | bool | Path) -> str:
        if not isinstance(value, Path):
            return str(value).lower() if isinstance(value, bool) else value
        note_read(value)
        if self._folder and value.anchor == self._folder.anchor and value.parts[1:2] == self._folder.parts[1:2]:
            value = Path(os.path.relpath(value, self._folder))
        return value.as_posix()
