"""Describes a pipeline down to the content of its lists and models, so that any change to it shows."""

from __future__ import annotations

import hashlib
import inspect
import json
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from scopegate.pipeline.steps.assembly import ConfiguredResource

# They change how fast a result comes, not the result.
_SPEED_SETTINGS = {"threads"}


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def describe(step: ConfiguredResource) -> dict[str, Any]:
    resource = step.resource
    cls = type(resource)
    paths = resource.files()
    with suppress(TypeError, OSError):  # a class typed into a notebook has no file
        paths = [*paths, Path(inspect.getfile(cls))]
    files = [file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    return {
        "id": step.id,
        "class": f"{cls.__module__}:{cls.__qualname__}",
        "settings": resource.model_dump(mode="json", by_alias=True, exclude=_SPEED_SETTINGS, fallback=repr),
        **({"set": step.annotation_set} if step.annotation_set else {}),
        **({"if": step.conditions} if step.conditions else {}),
        "sha256": {str(file): checksum(file) for file in files if file.is_file()},
    }


def fingerprint(description: Sequence[dict[str, Any]], given: Sequence[str]) -> str:
    return hashlib.sha256(json.dumps([version("scopegate"), description, given]).encode()).hexdigest()
