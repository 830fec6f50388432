"""Reads an XML config, with its includes and overrides, into declarations of resources."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from pydantic import ConfigDict

from scopegate.pipeline.declarative import Node, Place, Words, load
from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.files import typed_path
from scopegate.pipeline.registry import CONFIGS

__all__ = ["Assignment", "Config", "Declaration", "Place", "locate_config", "read_config"]

MAX_INCLUDE_DEPTH = 16
MAX_ELEMENTS = 1000


class Assignment(NamedTuple):
    """One value for a setting. One that `appends` adds to a list; the others replace what earlier places gave."""

    setting: str
    value: str
    place: Place
    appends: bool = False
    overrides: bool = False


@dataclass
class Declaration:
    type: str
    id: str
    place: Place
    assignments: list[Assignment]


@dataclass
class Config:
    name: str = ""
    description: str = ""
    declarations: list[Declaration] = field(default_factory=list)
    given: list[str] = field(default_factory=list)
    elements_read: int = 0

    def override(self, expression: str, place: Place) -> None:
        """Applies `ID.SETTING=VALUE`, or `ID.SETTING+=VALUE` to add to a list."""
        target, equals, value = expression.partition("=")
        id, _, setting = target.strip().removesuffix("+").rpartition(".")
        if not (equals and id and setting):
            raise place.error(f"'{expression}' is not of the form ID.SETTING=VALUE")
        named = [declaration for declaration in self.declarations if declaration.id == id]
        if not named:
            raise place.error(unknown_name("resource id", id, {declaration.id for declaration in self.declarations}))
        if len(named) > 1:
            raise place.error(f"{len(named)} resources go by '{id}'; give each its own id in the config")
        named[0].assignments.append(Assignment(setting.strip(), value.strip(), place, target.endswith("+"), True))


def locate_config(reference: str | Path, folder: Path) -> Path:
    """The file of a registered config, or of a path relative to `folder`."""
    name = str(reference)
    path = typed_path(name, folder)
    if name.lower() in CONFIGS.names() and not isinstance(reference, Path):
        target = CONFIGS.load(name)
        # An entry point names either the package that holds NAME.xml, or the path itself.
        return Path(target.__path__[0], f"{name.lower()}.xml") if isinstance(target, ModuleType) else Path(target)
    if not path.is_file():
        raise ConfigError(f"{unknown_name('config', name, CONFIGS.names())}, or the path of an XML file")
    return path


def read_config(reference: str | Path) -> Config:
    config = Config()
    _read_into(config, locate_config(reference, Path()), ())
    return config


class _Value(Node):
    model_config = ConfigDict(extra="ignore")
    content: str


class _ResourceElement(Node):
    model_config = ConfigDict(extra="allow")
    tags, ignores_text = ("resource",), True
    type: str = ""
    id: str = ""
    children: list[_Value]


class _Include(Node):
    tags, ignores_text = ("include",), True
    config: str = ""


class _Override(_Value):
    tags = ("set",)


class _Given(Node):
    model_config = ConfigDict(extra="ignore")
    tags = ("given",)
    content: Words


class _ConfigFile(Node):
    tags, ignores_text = ("pipeline",), True
    name: str | None = None
    description: str = ""
    children: list[_ResourceElement | _Include | _Override | _Given]


def _read_into(config: Config, path: Path, includers: tuple[Path, ...]) -> None:
    file = load(path, _ConfigFile)
    if not includers:
        config.name, config.description = path.stem if file.name is None else file.name, file.description
    for element in file.children:
        config.elements_read += 1
        if config.elements_read > MAX_ELEMENTS:
            raise element.error(f"the config and its includes have more than {MAX_ELEMENTS} elements")
        match element:
            case _ResourceElement():
                _declare(config, element)
            case _Include():
                _include(config, element, (*includers, path.resolve()))
            case _Override():
                config.override(element.content, element.origin)
            case _Given():
                config.given += element.content


def _declare(config: Config, element: _ResourceElement) -> None:
    if not element.type:
        raise element.error('<resource> needs a type, as in <resource type="gazetteer">')
    if any(earlier.id == element.id for earlier in config.declarations):
        raise element.error(f"the id '{element.id}' is already in use")
    assignments = [Assignment(setting.lower(), value, element.origin) for setting, value in element.others.items()]
    assignments += [Assignment(child.tag, child.content, child.origin) for child in element.children]
    config.declarations.append(Declaration(element.type, element.id or element.type, element.origin, assignments))


def _include(config: Config, element: _Include, includers: tuple[Path, ...]) -> None:
    if not element.config:
        raise element.error('<include> needs a config, as in <include config="syntax"/>')
    try:
        included = locate_config(element.config, element.origin.folder)
    except ConfigError as error:
        raise element.error(error.message) from error
    if included.resolve() in includers:
        raise element.error(f"{included.name} includes itself")
    if len(includers) > MAX_INCLUDE_DEPTH:
        raise element.error(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep")
    _read_into(config, included, includers)
