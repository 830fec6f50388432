"""Turns a saved application into a config."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path

from lxml import etree

from scopegate.pipeline import ConfigError
from scopegate.pipeline.config import ImportOptions
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.files import typed_path
from scopegate.pipeline.io.xmlfiles import Element, parse_xml
from scopegate.resources.gate.applications import messages
from scopegate.resources.gate.applications.equivalents import Equivalent, equivalents, stand_in
from scopegate.resources.gate.applications.locations import Locations
from scopegate.resources.gate.applications.losses import dead_rules
from scopegate.resources.gate.applications.parameters import LackingError, Parameters
from scopegate.resources.gate.applications.saved import SavedApplication, SavedResource
from scopegate.resources.gate.applications.writing import ConfigWriter, id_of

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
    locations = Locations(path, application.plugins, options)
    choices = _Choices(options, application.steps, path)
    steps = [Parameters(step, locations) for step in application.steps if not step.switched_off]
    converted: dict[int, list[Equivalent]] = {}
    faults: dict[int, LackingError | ConfigError] = {}
    for position, step in enumerate(steps):
        try:
            if resources := choices.resources(step):
                converted[position] = resources
        except (LackingError, ConfigError) as error:
            if not (isinstance(error, LackingError) and options.skip_unsupported):
                faults[position] = error
    unreadable = {position for position, error in faults.items() if isinstance(error, ConfigError)}
    skipped = sorted(set(range(len(steps))) - converted.keys() - unreadable)
    replaced = [position for position, resources in converted.items() if resources[0].type == "python-function"]
    dead = dead_rules(steps, skipped)
    if faults:
        raise ConfigError(messages.refusal([(steps[at], error, dead[at]) for at, error in faults.items()]), path)
    if not converted:
        raise ConfigError(messages.nothing_to_run([steps[position] for position in skipped]), path)
    notes = (steps[position].known.note for position in converted if position not in replaced)
    for line in (*messages.skipping([(steps[at], dead[at]) for at in skipped]), *dict.fromkeys(filter(None, notes))):
        log.warning("%s", line)

    config, positions = ConfigWriter(application.name or path.stem, path, folder), iter(range(len(steps)))
    for saved in application.steps:
        if saved.switched_off:
            config.note(f"Switched off in GATE: {saved.title}")
        elif (position := next(positions)) in converted:
            config.add(saved, converted[position])
        else:
            config.skip(saved, map(str, dead[position]))
    return config.root


class _Choices:
    """The steps that the user skips or replaces. Each is given by its name, its id or a part of its class."""

    def __init__(self, options: ImportOptions, steps: Sequence[SavedResource], path: Path) -> None:
        self._steps, self._path = steps, path
        self._valid = {name for step in steps for name in _names(step)}
        self._skipped = self._checked(options.skip, "step to skip")
        self._stand_ins: list[tuple[set[str], str]] = []
        for written in options.replace:
            step, equals, target = written.rpartition("=")
            if not (equals and step.strip()):
                raise ConfigError(f"'{written}' is not of the form STEP=FILE.py:FUNCTION")
            self._stand_ins.append((self._checked([step], "step to replace"), target.strip()))

    def _checked(self, written: Iterable[str], kind: str) -> set[str]:
        names = set()
        for one in written:
            for name in [one] if one.strip().lower() in self._valid else filter(str.strip, one.split(",")):
                if name.strip().lower() not in self._valid:
                    choices = {step.type.rpartition(".")[2] for step in self._steps}
                    raise ConfigError(unknown_name(kind, name, choices) + ", or the name of one step", self._path)
                names.add(name.strip().lower())
        return names

    def resources(self, given: Parameters) -> list[Equivalent]:
        """Empty for a step that is skipped."""
        names = _names(given.step)
        target = next((target for chosen, target in reversed(self._stand_ins) if chosen & names), None)
        if not target:
            return equivalents(given) if target is None and names.isdisjoint(self._skipped) else []
        name, _, function = (target, "", "") if target.lower().endswith(".py") else target.rpartition(":")
        if not (name and (file := typed_path(name, Path.cwd())).is_file()):
            raise ConfigError(f"'{target}' names no Python file; give FILE.py:FUNCTION")
        return [stand_in(given, file.resolve(), function.strip())]


def _names(step: SavedResource) -> set[str]:
    return {step.name.lower(), id_of(step.name), step.type.lower(), *step.type.lower().split(".")} - {"gate", "creole"}
