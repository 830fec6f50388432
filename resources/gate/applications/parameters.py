"""A step's parameters, with GATE's defaults for those that the file leaves out."""

from __future__ import annotations

from pathlib import Path

from scopegate.resources.gate.applications.classes import StepClass, step_classes
from scopegate.resources.gate.applications.locations import Locations
from scopegate.resources.gate.applications.saved import SavedResource


class LackingError(Exception):
    """The step asks for something that we do not have."""


class Parameters:
    def __init__(self, step: SavedResource, locations: Locations) -> None:
        self.step, self._locations = step, locations
        self.known = step_classes().get(step.type) or StepClass(step.type)
        self._values = {**self.known.defaults, **step.parameters}

    def text(self, name: str, default: str = "") -> str:
        value = self._values.get(name, default)
        return value if isinstance(value, str) else ""

    def name(self, *names: str) -> str | None:
        """The first of these parameters that is not blank."""
        return next(filter(None, (self.text(name).strip() for name in names)), None)

    def other_than(self, default: str, name: str) -> str | None:
        """None where it has the default, which is ours too. The same holds for `flag`."""
        return None if self.name(name) == default else self.name(name)

    def flag(self, name: str, default: bool) -> bool | None:
        value = (self.text(name).strip() or str(default)).lower() == "true"
        return None if value == default else value

    def items(self, name: str, *default: str) -> list[str]:
        value = self._values.get(name, list(default))
        return value if isinstance(value, list) else []

    def pairs(self, name: str) -> list[str]:
        value = self._values.get(name)
        return [f"{key}={item}" for key, item in value.items() if key] if isinstance(value, dict) else []

    def inner(self, name: str) -> Parameters | None:
        """Of the step that is this parameter's value."""
        value = self._values.get(name)
        return Parameters(value, self._locations) if isinstance(value, SavedResource) else None

    def _url(self, name: str) -> str:
        if not (url := self.name(name) or self.known.defaults.get(name)):
            raise LackingError(f"it has no {name}")
        return url

    def file(self, name: str) -> Path:
        return self._locations.file(self._url(name))

    def in_annie(self, name: str) -> str | None:
        """The file's path under ANNIE's resources, unless it lies elsewhere."""
        found = self._locations.in_plugin(self._url(name))
        return found.name if found and found.plugin == "annie" else None

    def own_file(self, name: str, built_in: str) -> Path | None:
        """None where it is this file of ANNIE's, whose behaviour is built in."""
        return None if self.in_annie(name) == built_in else self.file(name)

    def refuse(self, name: str, usual: str = "") -> None:
        if (self.name(name) or usual) != usual:
            raise LackingError(f"it sets {name}")

    @property
    def input_set(self) -> str | None:
        return self.name("inputASName", "annotationSetName", "inputAnnotationSet")

    @property
    def output_set(self) -> str | None:
        return self.name("outputASName", "annotationSetName", "outputAnnotationSet")

    @property
    def encoding(self) -> str | None:
        """GATE saves UTF-8 whether or not anyone chose it, so it does not rule out UTF-16 or Windows-1252."""
        encoding = self.name("encoding")
        return None if (encoding or "").upper() in ("UTF-8", "UTF8") else encoding
