"""Reads an XML config, with its includes and overrides, into declarations of resources."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.files import typed_path
from scopegate.pipeline.io.xmlfiles import Element, line_of, parse_xml
from scopegate.pipeline.registry import CONFIGS

MAX_INCLUDE_DEPTH = 16
MAX_ELEMENTS = 1000


class Place(NamedTuple):
    """Where something was written, and the folder that its paths are relative to."""

    path: Path | str
    line: int | None
    folder: Path

    def error(self, message: str) -> ConfigError:
        return ConfigError(message, self.path, self.line)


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


def _tag(element: Element) -> str:
    return str(element.tag).lower()


def _attributes(element: Element, place: Place, valid: Collection[str] | None = None) -> dict[str, str]:
    attributes = {str(name).lower(): str(value).strip() for name, value in element.attrib.items()}
    for name in attributes:
        if valid is not None and name not in valid:
            raise place.error(unknown_name(f"attribute of <{_tag(element)}>", name, valid))
    return attributes


def _read_into(config: Config, path: Path, includers: tuple[Path, ...]) -> None:
    def place_of(element: Element) -> Place:
        return Place(path, line_of(element), path.parent)

    root = parse_xml(path, ConfigError)
    if _tag(root) != "pipeline":
        raise place_of(root).error(f"a config starts with <pipeline>, not <{root.tag}>")
    heading = _attributes(root, place_of(root), ("name", "description"))
    if not includers:
        config.name, config.description = heading.get("name", path.stem), heading.get("description", "")
    for element in root:
        place, tag = place_of(element), _tag(element)
        config.elements_read += 1
        if config.elements_read > MAX_ELEMENTS:
            raise place.error(f"the config and its includes have more than {MAX_ELEMENTS} elements")
        if tag == "resource":
            listed = [Assignment(_tag(child), (child.text or "").strip(), place_of(child)) for child in element]
            _declare(config, _attributes(element, place), listed, place)
        elif tag == "include":
            _include(config, _attributes(element, place, ("config",)), place, (*includers, path.resolve()))
        elif tag == "set":
            config.override((element.text or "").strip(), place)
        elif tag == "given":
            config.given += (element.text or "").replace(",", " ").split()
        else:
            raise place.error(unknown_name("element", tag, ("resource", "include", "set", "given")))
        if tag != "resource" and len(element):
            raise place.error(f"<{tag}> holds no elements")


def _declare(config: Config, attributes: dict[str, str], listed: list[Assignment], place: Place) -> None:
    type = attributes.pop("type", "")
    if not type:
        raise place.error('<resource> needs a type, as in <resource type="gazetteer">')
    id = attributes.pop("id", "")
    if any(earlier.id == id for earlier in config.declarations):
        raise place.error(f"the id '{id}' is already in use")
    assignments = [Assignment(setting, value, place) for setting, value in attributes.items()]
    config.declarations.append(Declaration(type, id or type, place, assignments + listed))


def _include(config: Config, attributes: dict[str, str], place: Place, includers: tuple[Path, ...]) -> None:
    if not attributes.get("config"):
        raise place.error('<include> needs a config, as in <include config="syntax"/>')
    try:
        included = locate_config(attributes["config"], place.folder)
    except ConfigError as error:
        raise place.error(error.message) from error
    if included.resolve() in includers:
        raise place.error(f"{included.name} includes itself")
    if len(includers) > MAX_INCLUDE_DEPTH:
        raise place.error(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep")
    _read_into(config, included, includers)
