"""The user's config, terms and settings: run ahead of the learner, and copied into its folder."""

from __future__ import annotations

import logging
import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lxml import etree

import scopegate.resources
from scopegate.pipeline import Document, Pipeline
from scopegate.pipeline.config import FOLDER_CONFIG, Assignment, Config, Place, read_config
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io.files import typed_path
from scopegate.pipeline.layers import LAYERS_FEATURE, layer_in, parse_layer, whole_record
from scopegate.resources.concepts.assertion import Assertion
from scopegate.resources.learnt.choices import RESOURCE

log = logging.getLogger(__name__)

RULES_FOLDER = "rules"
_BUILT_IN = Path(scopegate.resources.__file__).resolve().parent
_UNTELLING_TYPES = {"Sentence", "SpaceToken", "Split", "MultiwordToken", "Constituent"}
_COMMAND_LINE = "--set"


@dataclass(frozen=True)
class Rules:
    """As `run` takes them. With neither a config nor terms, the model reads the text alone."""

    config: str | Path | None = None
    terms: Sequence[Path] = ()
    settings: Sequence[str] = ()

    @property
    def _base(self) -> str | Path | None:
        return self.config or ("syntax" if self.terms else None)

    @cached_property
    def pipeline(self) -> Pipeline:
        return Pipeline.load(self._base, self.settings, terms=self.terms) if self._base else Pipeline()

    def _labeller_of(self, types: Collection[str]) -> int | None:
        """The position of the step that labels one of these types, and so must wait until they are found."""
        for position, step in enumerate(self.pipeline.steps):
            if isinstance(step.resource, Assertion) and not set(types).isdisjoint(step.resource.types):
                return position
        return None

    def annotated(self, documents: Iterable[Document], found: Collection[str] = (), given: str = "") -> list[Document]:
        """Copies, as a model will meet them. It is to find the types `found`, or to label the spans of `given`."""
        whole = self.pipeline
        pipeline = Pipeline(whole.steps[: self._labeller_of(found)], whole.name, whole.given)
        return list(pipeline.pipe(self._without_answers(document, found, given) for document in documents))

    def _without_answers(self, document: Document, found: Collection[str], given: str) -> Document:
        """Also without what an earlier run made, unless the config takes that as given."""
        features = {name: value for name, value in document.features.items() if name != LAYERS_FEATURE}
        copy = Document(document.text, document.name, deepcopy(features))
        earlier = set(whole_record(document)) - {parse_layer(layer).whole_type for layer in self.pipeline.given}
        for name, members in document.sets.items() if self._base else ():
            for one in members:
                is_answer = one.type in found or (one.type == given and name != GOLD_SET)
                if not is_answer and (name == GOLD_SET or layer_in(name, one.type) not in earlier):
                    own = {} if name == GOLD_SET else deepcopy(one.features)
                    copy.annset(name).add(one.type, one.start, one.end, own, id=one.id)
        return copy

    def write(self, folder: Path, name: str, found: Collection[str]) -> None:
        """Writes the folder's config, with a copy of each file of the user's that it needs."""
        root = etree.Element("pipeline", name=name, description="A learnt model; see README.md")
        if self._base:
            self._add_rules(root, folder)
        model = etree.SubElement(root, "resource", type=RESOURCE, model=".")
        if (labeller := self._labeller_of(found)) is not None:
            model.set("before", self.pipeline.steps[labeller].id)
        (folder / FOLDER_CONFIG).write_bytes(etree.tostring(root, encoding="utf-8", pretty_print=True))

    def _add_rules(self, root: etree._Element, folder: Path) -> None:
        config, place = read_config(self._base or ""), Place(_COMMAND_LINE, None, Path.cwd())
        copies = _Copies(_users_files(config, self.pipeline), folder)
        for path in config.files:
            copies.make_relative(path)
        top = config.files[0].parent if config.files[0].name == FOLDER_CONFIG else config.files[0]
        etree.SubElement(root, "include", config=copies.reference(str(top), Path.cwd(), folder) or str(self._base))
        declared = {one.id for one in config.declarations}
        if self.terms:
            config.add_terms(self.terms, place)
        for expression in self.settings:
            config.override(expression, place)

        def value(assignment: Assignment) -> str:
            return copies.reference(assignment.value, Path.cwd(), folder) or assignment.value

        for position, declaration in enumerate(config.declarations):
            typed = [one for one in declaration.assignments if one.place == place]
            if declaration.place == place:
                element = etree.SubElement(root, "resource", type=declaration.type)
                if later := [one.id for one in config.declarations[position:] if one.id in declared]:
                    element.set("before", later[0])
                for one in typed:
                    etree.SubElement(element, one.setting).text = value(one)
            else:
                for one in typed:
                    sign = "+=" if one.appends else "="
                    etree.SubElement(root, "set").text = f"{declaration.id}.{one.setting}{sign}{value(one)}"


def types_made(documents: Iterable[Document]) -> list[str]:
    """Those that the rules made in the default set of documents from `Rules.annotated`."""
    layers = {parse_layer(layer) for document in documents for layer in whole_record(document)}
    return sorted({layer.type for layer in layers if not layer.set and layer.feature != "*"} - _UNTELLING_TYPES)


def _users_files(config: Config, pipeline: Pipeline) -> list[Path]:
    def each() -> Iterator[Path]:
        for path in [*config.files, *(path for step in pipeline.steps for path in step.resource.files())]:
            yield from (one for one in path.rglob("*") if one.is_file()) if path.is_dir() else [path]

    return sorted({path for path in map(_absolute, each()) if not path.resolve().is_relative_to(_BUILT_IN)})


def _absolute(path: Path) -> Path:
    """A link keeps its own name, by which other files refer to it."""
    return path.parent.resolve() / path.name if path.name != ".." else path.resolve()


def warn_unless_whole(folder: Path) -> None:
    """Of a model folder that would not work on another machine."""
    files = _users_files(read_config(folder), Pipeline.load(folder))
    if outside := [str(path) for path in files if not path.is_relative_to(folder.resolve())]:
        log.warning("the rules name files by a full path, which must exist wherever the model runs: %s", outside[0])


class _Copies:
    """The files lie to one another as they did, so that their relative paths hold."""

    def __init__(self, files: Sequence[Path], folder: Path) -> None:
        top = Path(os.path.commonpath([path.parent for path in files])) if files else folder
        self._places: dict[Path, Path] = {}
        for path in files:
            copy = folder / RULES_FOLDER / path.relative_to(top)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            self._places[path] = self._places[path.resolve()] = copy
            self._places |= {
                old: new for old, new in zip(path.parents, copy.parents, strict=False) if old.is_relative_to(top)
            }

    def reference(self, typed: str, old_folder: Path, new_folder: Path) -> str | None:
        """If what was typed in the old folder names a file that was copied, the copy's path from the new one."""
        copy = self._places.get(_absolute(typed_path(typed, old_folder))) if typed else None
        return Path(os.path.relpath(copy, new_folder)).as_posix() if copy else None

    def make_relative(self, config: Path) -> None:
        """Points the copy of a config to the other copies, where it had full paths."""
        if config.suffix.lower() != ".xml" or not (copy := self._places.get(_absolute(config))):
            return

        def moved(typed: str) -> str:
            is_full = typed_path(typed.strip(), Path()).is_absolute()
            return (is_full and self.reference(typed.strip(), config.parent, copy.parent)) or typed

        tree = etree.parse(copy, etree.XMLParser(resolve_entities=False))
        before = etree.tostring(tree)
        for element in tree.iter(etree.Element):
            for name, typed in element.items():
                element.set(name, moved(str(typed)))
            if element.text:
                setting, sign, typed = element.text.partition("=") if element.tag == "set" else ("", "", element.text)
                element.text = setting + sign + moved(typed)
        if etree.tostring(tree) != before:
            tree.write(copy, encoding="utf-8")
