"""The contract that every processing resource fulfils."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationInfo

from scopegate.pipeline.document import Document
from scopegate.pipeline.io.files import typed_path

__all__ = ["ExistingPath", "Resource", "built_in_or_path"]


class Resource(BaseModel, ABC):
    """Fields are the settings; in XML their underscores are hyphens. Keep heavy things in a `cached_property`.

    A layer is an annotation type (`Token`) or one feature of a type (`Token.head`). `layers.layer_in` names one that
    lies outside the default set.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        validate_default=True,
        populate_by_name=True,
        defer_build=True,
        use_attribute_docstrings=False,
        alias_generator=lambda name: name.replace("_", "-"),
    )

    requires: ClassVar[Sequence[str]] = ()
    provides: ClassVar[Sequence[str]] = ()
    always_runs: ClassVar[bool] = False
    """For one that runs the user's rules: it is never skipped, may make any type, and replaces only its own work."""
    own_tokens: ClassVar[bool] = False
    """For one whose `Token` and `Sentence` are not the parser's, as GATE's are not. The parse then moves aside."""
    by_sentence: ClassVar[bool] = False
    """For one that writes only what it declares, and gives a sentence the same where far ones have no parse."""
    ids_per_document: ClassVar[bool] = False
    """For one that counts on an id being used in one set only, as in GATE. The whole run then keeps to that."""

    def required_layers(self) -> Sequence[str]:
        """Override where the settings decide."""
        return self.requires

    def provided_layers(self) -> Sequence[str]:
        """Override where the settings decide."""
        return self.provides

    def optional_layers(self) -> Sequence[str]:
        """Layers that it reads if they are there, and that must therefore not be made only after it."""
        return ()

    def limited_to(self, types: Sequence[str]) -> Resource:
        """As it runs when only the sentences that hold one of these types matter. See `by_sentence`."""
        return self

    def hidden_gold(self) -> Sequence[str]:
        """Types that it finds unaided. No resource of its pipeline sees their gold, which would raise its score."""
        return ()

    def check(self) -> None:
        """Called as the config loads: read lists and rules here, and raise `ConfigError` at a fault."""

    def warnings(self) -> Sequence[str]:
        """What is allowed but looks like a mistake, each as `FILE:LINE: message`, for `scopegate check`."""
        return ()

    def rule_names(self) -> Sequence[str]:
        """The rules that `process` counts with `tracing.count_firing`, so that a run can list the unused ones."""
        return ()

    def files(self) -> list[Path]:
        """The files and folders that the results depend on; by default, every path among the settings."""
        return paths_in(getattr(self, name) for name in type(self).model_fields)

    @abstractmethod
    def process(self, documents: Sequence[Document]) -> None:
        """Annotates each document in place. What one gets must not depend on the others."""

    def __getstate__(self) -> dict[Any, Any]:
        """Only the settings travel to a worker, which loads its own models."""
        settings = {name: getattr(self, name) for name in type(self).model_fields}
        return {**super().__getstate__(), "__dict__": settings}


def paths_in(values: Iterable[object]) -> list[Path]:
    """Among these settings' values, and in those that are lists."""
    items = (item for value in values for item in (value if isinstance(value, list | tuple) else [value]))
    return [item for item in items if isinstance(item, Path)]


def built_in_or_path(folder: Path | None = None, suffix: str = ".xml") -> BeforeValidator:
    """For a `Path` setting: the name of a file in `folder`, or else a path relative to the config."""

    def resolve(value: Any, info: ValidationInfo) -> Path:
        name = str(value)
        names = sorted(one.name.removesuffix(suffix) for one in folder.glob(f"[!_.]*{suffix}")) if folder else []
        if folder and name in names:
            return folder / f"{name}{suffix}"
        base: Path = (info.context or {}).get("folders", {}).get(name, Path.cwd())
        path = typed_path(name, base)
        if not name or not path.exists():
            raise ValueError(f"there is no file {path}" + (f". Built in: {', '.join(names)}" if names else ""))
        return path.resolve()

    return BeforeValidator(resolve)


ExistingPath = Annotated[Path, built_in_or_path()]
