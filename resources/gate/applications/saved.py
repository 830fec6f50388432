"""Reads the XML that GATE writes with XStream. Class names in it are only ever text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeAlias

from scopegate.pipeline import ConfigError
from scopegate.pipeline.io.xmlfiles import Element, line_of

ROOT_TAG = "gate.util.persistence.GateApplication"
MAX_STEPS = 500
MAX_NESTING = 16

_CONTROLLERS = re.compile(r"gate\.creole\.(Conditional)?(Serial(Analyser)?|RealtimeCorpus)Controller")
_PATH_STEP = re.compile(r"([^\[\]]+)(?:\[([1-9]\d{0,8})\])?")
_INNER_STEPS = ("gazetteerInst", "bootstrapGazetteer")
_ALWAYS, _NEVER, _CONDITIONAL = "1", "2", "4"

Value: TypeAlias = "str | list[str] | dict[str, str] | SavedResource | None"


class Condition(NamedTuple):
    """A document feature, and the value that it must have."""

    feature: str
    value: str


@dataclass(frozen=True)
class SavedResource:
    """One step of an application. A parameter that is absent has GATE's default; one that is null is None."""

    type: str
    name: str
    parameters: dict[str, Value]
    features: dict[str, Value]
    line: int | None
    conditions: tuple[Condition, ...] = ()
    switched_off: bool = False

    @property
    def title(self) -> str:
        return f"'{self.name}' ({self.type})"


class SavedApplication:
    def __init__(self, root: Element, path: Path) -> None:
        self._root, self._path = root, path
        self._children: dict[Element, dict[str, list[Element]]] = {}
        self._steps_read = 0
        application = self._child(root, "application") if root.tag == ROOT_TAG else None
        if application is None:
            raise self._error(f"this is not a saved GATE application, which starts with <{ROOT_TAG}>", root)
        self.name = self._text(application, "resourceName")
        self.plugins = list(map(self._plugin, self._items(root, "urlList")))
        self.steps = list(self._steps(application, (), False, 0))

    def _error(self, message: str, element: Element) -> ConfigError:
        return ConfigError(message, self._path, line_of(element))

    def _plugin(self, element: Element) -> str:
        """Its address, as the paths of its files start."""
        group, artifact, version = (self._text(element, name) for name in ("group", "artifact", "version"))
        return f"creole://{group};{artifact};{version}/" if artifact else self._url(element)

    def _steps(
        self, element: Element, conditions: tuple[Condition, ...], off: bool, depth: int
    ) -> Iterator[SavedResource]:
        """The steps in running order, with those of nested controllers in their place."""
        self._steps_read += 1
        if depth > MAX_NESTING:
            raise self._error(f"controllers hold one another, or are nested more than {MAX_NESTING} deep", element)
        if self._steps_read > MAX_STEPS:
            raise self._error(f"the application has more than {MAX_STEPS} steps", element)
        type = self._text(element, "resourceType")
        if not type:
            raise self._error("this step has no <resourceType>", element)
        if not _CONTROLLERS.fullmatch(type):
            yield replace(self._resource(element, 0), conditions=conditions, switched_off=off)
            return
        strategies = self._items(element, "strategiesList")
        for position, step in enumerate(self._items(element, "prList")):
            runs = self._strategy(strategies[position]) if position < len(strategies) else True
            added = (runs,) if isinstance(runs, Condition) else ()
            yield from self._steps(step, conditions + added, off or not runs, depth + 1)

    def _resource(self, element: Element, depth: int) -> SavedResource:
        type = self._text(element, "resourceType")
        initial, runtime, features = (
            self._map(element, one, depth) for one in ("initParams", "runtimeParams", "features")
        )
        return SavedResource(
            type, self._text(element, "resourceName") or type, initial | runtime, features, line_of(element)
        )

    def _strategy(self, strategy: Element) -> Condition | bool:
        mode = self._text(strategy, "runMode") or (_NEVER if self._text(strategy, "shouldRun") == "false" else _ALWAYS)
        if mode not in (_ALWAYS, _NEVER, _CONDITIONAL):
            raise self._error(f"unknown runMode '{mode}': 1 is always, 2 never, and 4 on a condition", strategy)
        if mode == _CONDITIONAL and (feature := self._text(strategy, "featureName")):
            return Condition(feature, self._text(strategy, "featureValue"))
        return mode != _NEVER

    def _map(self, element: Element, name: str, depth: int) -> dict[str, Value]:
        return {key: self._value(value, key, depth) for key, value in self._entries(self._child(element, name)).items()}

    def _entries(self, holder: Element | None) -> dict[str, Element]:
        pairs = (
            [self._resolved(part) for part in entry] for entry in self._members(holder, "localMap") if len(entry) == 2
        )
        return {key.text or "": value for key, value in pairs}

    def _value(self, element: Element, name: str, depth: int) -> Value:
        if element.tag == "null":
            return None
        if name in _INNER_STEPS and depth < len(_INNER_STEPS) and self._text(element, "resourceType"):
            return self._resource(element, depth + 1)
        if self._child(element, "localMap") is not None:
            return {key: self._url(value) or value.text or "" for key, value in self._entries(element).items()}
        if self._child(element, "localList") is not None:
            return [(item.text or "").strip() or self._url(item) for item in self._members(element, "localList")]
        return self._url(element) or f"<{element.tag}>" if len(element) else element.text or ""

    def _url(self, element: Element) -> str:
        return self._text(element, "urlString") or self._text(element, "uriString")

    def _items(self, element: Element, name: str) -> list[Element]:
        return self._members(self._child(element, name), "localList")

    def _members(self, holder: Element | None, name: str) -> list[Element]:
        members = None if holder is None else self._child(holder, name)
        return [] if members is None else [self._resolved(member) for member in members]

    def _text(self, element: Element, name: str) -> str:
        child = self._child(element, name)
        return "" if child is None else (child.text or "").strip()

    def _child(self, element: Element, name: str) -> Element | None:
        found = self._named(element, name)
        return self._resolved(found[0]) if found else None

    def _named(self, element: Element, name: str) -> list[Element]:
        if element not in self._children:
            self._children[element] = {}
            for child in element:
                self._children[element].setdefault(child.tag, []).append(child)
        return self._children[element].get(name, [])

    def _resolved(self, element: Element) -> Element:
        """XStream writes an object once, and after that a path to it."""
        reference = element.get("reference")
        if reference is None:
            return element
        absolute = f"/{ROOT_TAG}/"
        target: Element | None = self._root if reference.startswith(absolute) else element
        for step in reference.removeprefix(absolute).split("/"):
            if target is None or step == ".":
                continue
            if step == "..":
                target = target.getparent()
            elif found := _PATH_STEP.fullmatch(step):
                index = int(found[2] or 1) - 1
                target = next(iter(self._named(target, found[1])[index : index + 1]), None)
            else:
                target = None
        if target is None or target.get("reference") is not None:
            raise self._error(f"the reference '{reference[:200]}' leads to nothing", element)
        return target
