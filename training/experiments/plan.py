"""Reads an experiment's XML file into a checked plan."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel, Field, ValidationError

from scopegate.pipeline.declarative import Node, load
from scopegate.pipeline.errors import ConfigError
from scopegate.pipeline.io.files import typed_path
from scopegate.training.causal.recipe import PRESETS, Recipe, make_recipe

BASELINES = ("all-causal", "random")


class Corpus(Node):
    tags = ("corpus",)

    name: str
    file: list[Path]
    balanced: bool = False
    without: list[str] = []
    text_column: str | None = None
    encoding: str | None = None


class Baseline(BaseModel, extra="forbid", frozen=True):
    preset: str
    runs: int = Field(default=1000, ge=1, le=100_000)


class TableSpec(Node):
    corpus_settings: ClassVar[tuple[str, ...]] = ("corpus",)

    title: str = ""
    model: list[str]


class TrainTest(TableSpec):
    tags = ("train-test",)
    corpus_settings = ("train", "test")

    train: list[str]
    test: list[str]


class CrossValidation(TableSpec):
    tags = ("cross-validation",)

    corpus: list[str]
    folds: int = Field(default=5, ge=2)


class Transfer(CrossValidation):
    tags = ("transfer",)

    corpus: list[str] = Field(min_length=2)


class PreTraining(CrossValidation):
    tags = ("pre-training",)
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


@dataclass
class Plan:
    name: str
    seed: int = 1
    corpora: dict[str, Corpus] = field(default_factory=dict)
    models: dict[str, Model] = field(default_factory=dict)
    tables: list[TableSpec] = field(default_factory=list)


class _ModelElement(Node, extra="allow"):
    """Its other attributes are training settings."""

    tags = ("model",)

    name: str = ""
    preset: str = "classifier"


class _Experiment(Node):
    tags, ignores_text = ("experiment",), True

    name: str = ""
    seed: int = Field(default=1, ge=0, lt=2**32)
    children: list[Corpus | _ModelElement | TrainTest | CrossValidation | Transfer | PreTraining]


def read_plan(path: Path, data: Path | None = None) -> Plan:
    """Corpus files are looked for in `data`, or else beside the XML file."""
    root = load(path, _Experiment)
    plan = Plan(root.name or path.stem, root.seed)
    # Tables may come before the corpora and models that they name.
    for element in sorted(root.children, key=lambda child: child.tag in TABLES):
        if isinstance(element, Corpus):
            _add_corpus(plan, element, data or path.parent)
        elif isinstance(element, _ModelElement):
            _add_model(plan, element)
        else:
            _add_table(plan, element)
    if not plan.tables:
        raise ConfigError(f"there is nothing to run; add one of {', '.join(f'<{tag}>' for tag in TABLES)}", path)
    return plan


def _require_known(element: Node, kind: str, names: list[str], known: dict[str, Any]) -> None:
    for name in names:
        if names.count(element.choose(kind, name, known)) > 1:
            raise element.error(f"the {kind} '{name}' is listed twice")


def _add_corpus(plan: Plan, corpus: Corpus, folder: Path) -> None:
    if corpus.name in plan.corpora:
        raise corpus.error(f"there is already a corpus named '{corpus.name}'")
    _require_known(corpus, "earlier corpus", corpus.without, plan.corpora)
    files = [typed_path(file, folder) for file in corpus.file]
    for file in files:
        if not file.is_file():
            raise corpus.error(f"there is no file {file}. If the corpora lie in another folder, name it with --data")
    plan.corpora[corpus.name] = corpus.model_copy(update={"file": files})


def _add_model(plan: Plan, element: _ModelElement) -> None:
    preset = element.choose("preset", element.preset.lower(), [*PRESETS, *BASELINES])
    name, folder = element.name or preset, element.origin.folder
    if name in plan.models:
        raise element.error(f"there is already a model named '{name}'")
    settings: dict[str, Any] = {setting.lower(): value for setting, value in element.others.items()}
    if "vectors" in settings:
        settings["vectors"] = typed_path(settings["vectors"], folder)
    if "encoder" in settings and (local := typed_path(settings["encoder"], folder)).is_dir():
        settings["encoder"] = str(local.resolve())
    try:
        model = (
            Baseline(preset=preset, **settings)
            if preset in BASELINES
            else make_recipe(preset, {"seed": plan.seed, **settings})
        )
    except ValidationError as error:
        raise element.error("a baseline has only the setting runs, a number from 1 to 100,000") from error
    except ConfigError as error:
        raise element.error(error.message) from error
    plan.models[name] = model


def _add_table(plan: Plan, table: TableSpec) -> None:
    _require_known(table, "model", table.model, plan.models)
    for setting in table.corpus_settings:
        names = getattr(table, setting)
        _require_known(table, "corpus", [names] if isinstance(names, str) else names, plan.corpora)
    if isinstance(table, PreTraining) and any(isinstance(plan.models[name], Baseline) for name in table.model):
        raise table.error("a baseline learns nothing, so it cannot be pre-trained")
    plan.tables.append(table)
