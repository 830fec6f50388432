"""Turns a saved application into a config."""

from __future__ import annotations

import logging
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count, filterfalse
from pathlib import Path

from lxml import etree

from scopegate.pipeline import ConfigError
from scopegate.pipeline.config import ImportOptions
from scopegate.pipeline.document import DEFAULT_SET, PARSE_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.xmlfiles import Element, parse_xml
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.registry import RESOURCES
from scopegate.resources.gate.applications.equivalents import EQUIVALENTS, Equivalent, LackingError, Parameters
from scopegate.resources.gate.applications.locations import Locations, NoAnnieError
from scopegate.resources.gate.applications.saved import SavedApplication, SavedResource

__all__ = ["convert_application", "translate", "translate_grammar"]

log = logging.getLogger(__name__)


def translate(path: Path, options: ImportOptions) -> Element:
    """The importer of .xgapp and .gapp files."""
    config = convert_application(path, options)
    etree.strip_elements(config, etree.Comment)
    return config


def translate_grammar(path: Path, options: ImportOptions) -> Element:
    """The importer of .jape files, which runs one on GATE's tokens."""
    config = etree.Element("pipeline", name=path.stem)
    etree.SubElement(config, "include", config="gate-syntax")
    etree.SubElement(config, "resource", type="jape", grammar=str(path.resolve()))
    return config


def convert_application(path: Path, options: ImportOptions, folder: Path | None = None) -> Element:
    """The `<pipeline>` that does the application's work, with paths relative to `folder` if one is given.

    Every step that cannot be run, and that the options do not skip, is named in one `ConfigError`.
    """
    application = SavedApplication(parse_xml(path, ConfigError), path)
    locations = Locations(path, application.plugins, options.annie)
    skipped = _names_to_skip(options.skip, application.steps, path)
    config = _ConfigWriter(application.name or path.stem, folder)
    faults, left_out = _Faults(), []
    for step in application.steps:
        if step.switched_off:
            config.note(f"Switched off in GATE: {_title(step)}")
            continue
        if skipped.isdisjoint(_names(step)):
            try:
                config.add(step, _equivalents(step, locations))
                continue
            except (LackingError, ConfigError) as error:
                if not (isinstance(error, LackingError) and options.skip_unsupported):
                    faults.add(step, error)
                    continue
        config.note(f"Skipped: {_title(step)}")
        left_out.append(step)
    if faults.lines:
        raise ConfigError(faults.message(), path)
    for type, times in Counter(step.type for step in left_out).items():
        first = next(step for step in left_out if step.type == type)
        log.warning("skipping %s%s", _title(first), f" and {times - 1} more of that class" if times > 1 else "")
    return config.root


def _equivalents(step: SavedResource, locations: Locations) -> list[Equivalent]:
    if step.type not in EQUIVALENTS:
        raise LackingError
    return list(EQUIVALENTS[step.type](Parameters(step, locations)))


def _title(step: SavedResource) -> str:
    return f"'{step.name}' ({step.type})"


def _names(step: SavedResource) -> set[str]:
    return {step.name.lower(), step.type.lower(), *step.type.lower().split(".")} - {"gate", "creole"}


def _names_to_skip(skip: Iterable[str], steps: Sequence[SavedResource], path: Path) -> set[str]:
    valid = {name for step in steps for name in _names(step)}
    names = set()
    for written in skip:
        for name in [written] if written.strip().lower() in valid else filter(str.strip, written.split(",")):
            if name.strip().lower() not in valid:
                choices = {step.type.rpartition(".")[2] for step in steps}
                raise ConfigError(unknown_name("step to skip", name, choices) + ", or the name of one step", path)
            names.add(name.strip().lower())
    return names


class _Faults:
    """All that keeps an application from running, and the remedies."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._lacking = self._needs_annie = False

    def add(self, step: SavedResource, error: LackingError | ConfigError) -> None:
        if isinstance(error, LackingError):
            reason = f"is not supported, as {error}" if error.args else "is not supported"
            self._lacking = True
        elif isinstance(error, NoAnnieError):
            reason, self._needs_annie = f"needs ANNIE's {error.message}", True
        else:
            reason = f"cannot be read: {error.message}"
        self.lines.append(f"  line {step.line}: {_title(step)} {reason}")

    def message(self) -> str:
        lines = [f"{len(self.lines)} of this application's steps cannot be run:", *self.lines]
        if self._needs_annie:
            lines.append("For ANNIE's files, run `scopegate fetch annie`, or name their folder with --annie DIR.")
        if self._lacking:
            lines.append("To run the application without the steps that are not supported, add --skip-unsupported.")
        return "\n".join(lines)


class _ConfigWriter:
    def __init__(self, name: str, folder: Path | None) -> None:
        self.root = etree.Element("pipeline", name=name)
        self._folder = folder and folder.resolve()
        # A resource without an id goes by its type, here and in whatever config the user includes later.
        self._ids = {"application", "triggers", *RESOURCES.names()}
        self._has_parse = False
        self._tokenised_sets: set[str] = set()

    def note(self, text: str) -> None:
        self.root.append(etree.Comment(f" {re.sub('-{2,}', '-', text)} "))

    def add(self, step: SavedResource, equivalents: list[Equivalent]) -> None:
        self._add_what_it_needs(equivalents[0])
        parent = self.root
        for feature, value in step.conditions:
            parent = etree.SubElement(parent, "if", feature=feature, value=value)
        for type, settings in equivalents:
            resource = etree.SubElement(parent, "resource", type=type, id=self._new_id(step.name))
            for name, setting in settings.items():
                if isinstance(setting, list):
                    for item in setting:
                        etree.SubElement(resource, name).text = self._written(item)
                elif setting is not None:
                    resource.set(name, self._written(setting))
            for element in resource.iter():  # so that a bad setting is reported at its step
                element.sourceline = min(step.line or 0, 0xFFFF)  # type: ignore[assignment]

    def _add_what_it_needs(self, equivalent: Equivalent) -> None:
        set_name = str(equivalent.settings.get("annotation-set") or DEFAULT_SET)
        if equivalent.type == "gate-tokeniser":
            self._tokenised_sets.add(set_name)
        elif equivalent.type in ("gate-splitter", "gate-tagger") and self.root.find("resource") is None:
            etree.SubElement(self.root, "given").text = layer_in(set_name, "Token")
        if equivalent.type == "gate-tagger" and not self._has_parse:
            self._has_parse = True
            include = etree.SubElement(self.root, "include", config="syntax")
            if DEFAULT_SET not in self._tokenised_sets:  # only beside such tokens does it go there by itself
                include.set("annotation-set", PARSE_SET)

    def _new_id(self, name: str) -> str:
        stem = "-".join(re.findall(r"[^\W_]+", name.lower())) or "step"
        id = next(filterfalse(self._ids.__contains__, chain([stem], (f"{stem}-{number}" for number in count(2)))))
        self._ids.add(id)
        return id

    def _written(self, value: str | bool | Path) -> str:
        if not isinstance(value, Path):
            return str(value).lower() if isinstance(value, bool) else value
        if self._folder and value.anchor == self._folder.anchor and value.parts[1:2] == self._folder.parts[1:2]:
            value = Path(os.path.relpath(value, self._folder))
        return value.as_posix()
