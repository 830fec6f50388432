"""Reads an XML config, with its includes and overrides, into declarations of resources."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from pydantic import ConfigDict

from scopegate.pipeline.declarative import Node, Phrases, Place, Words, load, load_element
from scopegate.pipeline.document import DEFAULT_SET, Document
from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.files import typed_path
from scopegate.pipeline.io.xmlfiles import parse_xml_text
from scopegate.pipeline.layers import layer_in
from scopegate.pipeline.registry import CONFIGS, IMPORTERS

__all__ = ["Assignment", "Config", "Declaration", "ImportOptions", "Place", "locate_config", "read_config"]

FOLDER_CONFIG = "config.xml"
"""A folder that holds this file, as a trained model's does, is a config."""
MAX_INCLUDE_DEPTH = 16
MAX_ELEMENTS = 1000


class ImportOptions(NamedTuple):
    """For a config that is translated from another tool's file, such as a saved GATE application."""

    skip_unsupported: bool = False
    annie: Path | None = None
    skip: tuple[str, ...] = ()
    plugins: tuple[Path, ...] = ()
    replace: tuple[str, ...] = ()
    """Each is `STEP=FILE.py:FUNCTION`."""


class Skipped(NamedTuple):
    """A step of another tool's file that is left out, and the rules that can no longer fire without it."""

    step: str
    rules: tuple[str, ...] = ()


class Condition(NamedTuple):
    """A value that a document's feature must have for a resource to run on it."""

    feature: str
    value: str

    def holds(self, document: Document) -> bool:
        found = document.features.get(self.feature)
        return self.value == ("" if found is None else str(found).lower() if isinstance(found, bool) else str(found))


class _Context(NamedTuple):
    """What an element inherits from the includes and conditions around it."""

    includers: tuple[Path, ...] = ()
    annotation_set: str = DEFAULT_SET
    conditions: tuple[Condition, ...] = ()
    import_options: ImportOptions = ImportOptions()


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
    annotation_set: str = DEFAULT_SET
    conditions: tuple[Condition, ...] = ()


@dataclass
class Config:
    name: str = ""
    description: str = ""
    declarations: list[Declaration] = field(default_factory=list)
    given: list[str] = field(default_factory=list)
    elements_read: int = 0
    files: list[Path] = field(default_factory=list)
    included: set[object] = field(default_factory=set)
    skipped: list[Skipped] = field(default_factory=list)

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

    def add_terms(self, files: Sequence[Path], place: Place) -> None:
        """Has the terms of these files found and labelled, adding `terms` and `assertion` where they are lacking."""
        declarations = self.declarations
        if not self._of_type("assertion"):
            declarations.append(Declaration("assertion", "assertion", place, []))
        if not self._of_type("terms"):
            before = declarations.index(self._of_type("assertion")[0])
            declarations.insert(before, Declaration("terms", "terms", place, []))
        self._of_type("terms")[0].assignments += [Assignment("list", str(file), place, True, True) for file in files]

    def _of_type(self, type: str) -> list[Declaration]:
        return [declaration for declaration in self.declarations if declaration.type.lower() == type]


def locate_config(reference: str | Path, folder: Path) -> Path:
    """The file of a registered config, or of a path relative to `folder`."""
    name = str(reference)
    path = typed_path(name, folder)
    if name.lower() in CONFIGS.names() and not isinstance(reference, Path):
        target = CONFIGS.load(name)
        # An entry point names either the package that holds NAME.xml, or the path itself.
        return Path(target.__path__[0], f"{name.lower()}.xml") if isinstance(target, ModuleType) else Path(target)
    if name and (path / FOLDER_CONFIG).is_file():
        return path / FOLDER_CONFIG
    if not path.is_file():
        raise ConfigError(f"{unknown_name('config', name, CONFIGS.names())}, or the path of an XML file or a model")
    return path


def read_config(reference: str | Path, import_options: ImportOptions | None = None) -> Config:
    config = Config()
    _read_into(config, locate_config(reference, Path()), _Context(import_options=import_options or ImportOptions()))
    return config


class _Value(Node):
    model_config = ConfigDict(extra="ignore")
    content: str


class _ResourceElement(Node):
    model_config = ConfigDict(extra="allow")
    tags, ignores_text = ("resource",), True
    type: str = ""
    id: str = ""
    before: str = ""
    children: list[_Value]


class _Include(Node):
    tags, ignores_text = ("include",), True
    config: str = ""
    skip_unsupported: bool = False
    skip: Phrases = ()
    annie: str = ""
    plugins: list[str] = []
    replace: list[str] = []
    annotation_set: str = DEFAULT_SET


class _Override(_Value):
    tags = ("set",)


class _Given(Node):
    model_config = ConfigDict(extra="ignore")
    tags = ("given",)
    content: Words


class _Skipped(Node):
    tags = ("skipped",)
    step: str
    children: list[_Value]


class _If(Node):
    tags = ("if",)
    feature: str
    value: str = ""
    children: list[_ResourceElement | _Include | _If]


class _ConfigFile(Node):
    tags, ignores_text = ("pipeline",), True
    name: str | None = None
    description: str = ""
    children: list[_ResourceElement | _Include | _Override | _Given | _Skipped | _If]


def _load(path: Path, options: ImportOptions) -> _ConfigFile:
    suffix = path.suffix.lower().removeprefix(".")
    if suffix == "xml" or suffix not in IMPORTERS.names():
        return load(path, _ConfigFile)
    root = IMPORTERS.load(suffix)(path, options)
    if isinstance(root, str):
        root = parse_xml_text(root, path, ConfigError)
        for element in root.iter():
            element.sourceline = 0  # type: ignore[assignment]  # the translation's lines are not the file's
    return load_element(root, path, _ConfigFile)


def _read_into(config: Config, path: Path, context: _Context) -> None:
    file = _load(path, context.import_options)
    config.files.append(path)
    if not context.includers:
        config.name, config.description = path.stem if file.name is None else file.name, file.description
    _add_elements(config, file.children, context._replace(includers=(*context.includers, path.resolve())))


def _add_elements(config: Config, elements: Sequence[Node], context: _Context) -> None:
    for element in elements:
        config.elements_read += 1
        if config.elements_read > MAX_ELEMENTS:
            raise element.error(f"the config and its includes have more than {MAX_ELEMENTS} elements")
        match element:
            case _ResourceElement():
                _declare(config, element, context)
            case _Include():
                _include(config, element, context)
            case _Override():
                config.override(element.content, element.origin)
            case _Given():
                config.given += [layer_in(context.annotation_set, layer) for layer in element.content]
            case _Skipped():
                config.skipped.append(Skipped(element.step, tuple(rule.content for rule in element.children)))
            case _If():
                conditions = (*context.conditions, Condition(element.feature, element.value))
                _add_elements(config, element.children, context._replace(conditions=conditions))


def _declare(config: Config, element: _ResourceElement, context: _Context) -> None:
    if not element.type:
        raise element.error('<resource> needs a type, as in <resource type="gazetteer">')
    if any(earlier.id == element.id for earlier in config.declarations):
        raise element.error(f"the id '{element.id}' is already in use")
    assignments = [Assignment(setting.lower(), value, element.origin) for setting, value in element.others.items()]
    assignments += [Assignment(child.tag, child.content, child.origin) for child in element.children]
    id, placing = element.id or element.type, (context.annotation_set, context.conditions)
    ids = [earlier.id for earlier in config.declarations]
    if element.before and element.before not in ids:
        raise element.error(f"before: {unknown_name('resource id', element.before, ids)}")
    position = ids.index(element.before) if element.before else len(ids)
    config.declarations.insert(position, Declaration(element.type, id, element.origin, assignments, *placing))


def _include(config: Config, element: _Include, context: _Context) -> None:
    if not element.config:
        raise element.error('<include> needs a config, as in <include config="syntax"/>')
    folder, outer = element.origin.folder, context.import_options
    try:
        included = locate_config(element.config, folder)
    except ConfigError as error:
        raise element.error(error.message) from error
    if included.resolve() in context.includers:
        raise element.error(f"{included.name} includes itself")
    if len(context.includers) > MAX_INCLUDE_DEPTH:
        raise element.error(f"includes are nested more than {MAX_INCLUDE_DEPTH} deep")
    annie = outer.annie or (typed_path(element.annie, folder) if element.annie else None)
    stand_ins = (one.rpartition("=") for one in element.replace)
    options = ImportOptions(
        outer.skip_unsupported or element.skip_unsupported,
        annie,
        (*outer.skip, *element.skip),
        (*outer.plugins, *(typed_path(one, folder) for one in element.plugins)),
        (*(f"{step}={target.strip() and folder / target.strip()}" for step, _, target in stand_ins), *outer.replace),
    )
    context = context._replace(annotation_set=element.annotation_set or context.annotation_set, import_options=options)
    # Two configs may well include `syntax`, which then runs once. A user's own file runs as often as it is named.
    use = (included, context.annotation_set, context.conditions)
    if use not in config.included or element.config.lower() not in CONFIGS.names():
        config.included.add(use)
        _read_into(config, included, context)
