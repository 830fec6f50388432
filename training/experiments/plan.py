"""Reads an experiment's XML file into a checked plan."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, TypeVar, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.files import typed_path
from scopegate.pipeline.io.xmlfiles import Element, line_of, parse_xml
from scopegate.training.causal.recipe import PRESETS, Recipe, make_recipe

BASELINES = ("all-causal", "random")


class _Spec(BaseModel):
    """An element. Attributes are its settings; a list is given as one attribute or as repeated children."""

    model_config = ConfigDict(extra="forbid", frozen=True, alias_generator=lambda name: name.replace("_", "-"))


class Corpus(_Spec):
    name: str
    file: list[Path]
    balanced: bool = False
    without: list[str] = []
    text_column: str | None = None
    encoding: str | None = None


class Baseline(_Spec):
    preset: str
    runs: int = Field(default=1000, ge=1, le=100_000)


class TableSpec(_Spec):
    corpus_settings: ClassVar[tuple[str, ...]] = ("corpus",)

    title: str = ""
    model: list[str]


class TrainTest(TableSpec):
    corpus_settings = ("train", "test")

    train: list[str]
    test: list[str]


class CrossValidation(TableSpec):
    corpus: list[str]
    folds: int = Field(default=5, ge=2)


class Transfer(CrossValidation):
    corpus: list[str] = Field(min_length=2)


class PreTraining(CrossValidation):
    corpus_settings = ("first", "corpus")

    first: str
    epochs: int = Field(default=2, ge=1)


TABLES: dict[str, type[TableSpec]] = {
    "train-test": TrainTest,
    "cross-validation": CrossValidation,
    "transfer": Transfer,
    "pre-training": PreTraining,
}
Model = Recipe | Baseline
Spec = TypeVar("Spec", bound=_Spec)


@dataclass
class Plan:
    name: str
    seed: int = 1
    corpora: dict[str, Corpus] = field(default_factory=dict)
    models: dict[str, Model] = field(default_factory=dict)
    tables: list[TableSpec] = field(default_factory=list)


class _Heading(_Spec):
    name: str = ""
    seed: int = Field(default=1, ge=0, lt=2**32)


def read_plan(path: Path, data: Path | None = None) -> Plan:
    """Corpus files are looked for in `data`, or else beside the XML file."""
    root = element = parse_xml(path, ConfigError)
    try:
        if _tag(root) != "experiment":
            raise ConfigError(f"an experiment starts with <experiment>, not <{root.tag}>")
        heading = _validate(_Heading, _attributes(root), root)
        plan = Plan(heading.name or path.stem, heading.seed)
        # Tables may come before the corpora and models that they name.
        for element in sorted(root, key=lambda child: _tag(child) in TABLES):
            if _tag(element) == "corpus":
                _add_corpus(plan, _read(Corpus, element), data or path.parent)
            elif _tag(element) == "model":
                _add_model(plan, element, path.parent)
            elif _tag(element) in TABLES:
                _add_table(plan, _read(TABLES[_tag(element)], element))
            else:
                raise ConfigError(unknown_name("element", _tag(element), ["corpus", "model", *TABLES]))
    except ConfigError as error:
        raise ConfigError(error.message, path, line_of(element)) from error
    if not plan.tables:
        raise ConfigError(f"there is nothing to run; add one of {', '.join(f'<{tag}>' for tag in TABLES)}", path)
    return plan


def _tag(element: Element) -> str:
    return str(element.tag).lower()


def _attributes(element: Element) -> dict[str, Any]:
    return {str(name).lower(): str(value).strip() for name, value in element.attrib.items()}


def _read(kind: type[Spec], element: Element) -> Spec:
    lists = [info.alias for info in kind.model_fields.values() if get_origin(info.annotation) is list]
    values = {name: [value] if name in lists else value for name, value in _attributes(element).items()}
    for child in element:
        if _tag(child) not in lists:
            raise ConfigError(unknown_name(f"child of <{_tag(element)}>", _tag(child), map(str, lists)))
        values.setdefault(_tag(child), []).append((child.text or "").strip())
    return _validate(kind, values, element)


def _validate(kind: type[Spec], values: dict[str, Any], element: Element) -> Spec:
    valid = [str(info.alias) for info in kind.model_fields.values()]
    for name in values:
        if name not in valid:
            raise ConfigError(unknown_name(f"attribute of <{_tag(element)}>", name, valid))
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        faults = "; ".join(f"'{fault['loc'][0]}': {fault['msg']}" for fault in error.errors())
        raise ConfigError(f"in <{_tag(element)}>, {faults}") from error


def _require_known(kind: str, names: list[str], known: dict[str, Any]) -> None:
    for name in names:
        if name not in known:
            raise ConfigError(unknown_name(kind, name, known))
        if names.count(name) > 1:
            raise ConfigError(f"the {kind} '{name}' is listed twice")


def _add_corpus(plan: Plan, corpus: Corpus, folder: Path) -> None:
    if corpus.name in plan.corpora:
        raise ConfigError(f"there is already a corpus named '{corpus.name}'")
    _require_known("earlier corpus", corpus.without, plan.corpora)
    files = [typed_path(file, folder) for file in corpus.file]
    for file in files:
        if not file.is_file():
            raise ConfigError(f"there is no file {file}. If the corpora lie in another folder, name it with --data")
    plan.corpora[corpus.name] = corpus.model_copy(update={"file": files})


def _add_model(plan: Plan, element: Element, folder: Path) -> None:
    settings = _attributes(element)
    preset = settings.pop("preset", "classifier").lower()
    name = settings.pop("name", preset)
    if len(element):
        raise ConfigError("<model> holds no elements; its settings are attributes")
    if name in plan.models:
        raise ConfigError(f"there is already a model named '{name}'")
    if preset in BASELINES:
        plan.models[name] = _validate(Baseline, {"preset": preset, **settings}, element)
        return
    if preset not in PRESETS:
        raise ConfigError(unknown_name("preset", preset, [*PRESETS, *BASELINES]))
    if "vectors" in settings:
        settings["vectors"] = typed_path(settings["vectors"], folder)
    if "encoder" in settings and (local := typed_path(settings["encoder"], folder)).is_dir():
        settings["encoder"] = str(local.resolve())
    plan.models[name] = recipe = make_recipe(preset, {"seed": plan.seed, **settings})
    if recipe.splices:
        raise ConfigError("a student needs a teacher, which an experiment does not have; use another preset")


def _add_table(plan: Plan, table: TableSpec) -> None:
    _require_known("model", table.model, plan.models)
    for setting in table.corpus_settings:
        names = getattr(table, setting)
        _require_known("corpus", [names] if isinstance(names, str) else names, plan.corpora)
    if isinstance(table, PreTraining) and any(isinstance(plan.models[name], Baseline) for name in table.model):
        raise ConfigError("a baseline learns nothing, so it cannot be pre-trained")
    plan.tables.append(table)
