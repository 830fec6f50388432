"""Documents, the contracts for resources and formats, XML configs, and running a corpus."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from scopegate.pipeline.annotations import Annotation, AnnotationSet
from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import ConfigError, InputError, ScopegateError
from scopegate.pipeline.formats import Format, ReadOptions, Record, Source

if TYPE_CHECKING:
    from scopegate.pipeline.corpus import read_documents
    from scopegate.pipeline.pipeline import Pipeline
    from scopegate.pipeline.resource import Resource
    from scopegate.pipeline.tasks import SharedTask

__all__ = [
    "Annotation",
    "AnnotationSet",
    "ConfigError",
    "Document",
    "Format",
    "InputError",
    "Pipeline",
    "ReadOptions",
    "Record",
    "Resource",
    "ScopegateError",
    "SharedTask",
    "Source",
    "read_documents",
]

# These bring in pydantic and lxml, which `scopegate --help` should not wait for.
_IMPORTED_ON_USE = {"Pipeline": "pipeline", "Resource": "resource", "SharedTask": "tasks", "read_documents": "corpus"}


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_IMPORTED_ON_USE[name]}"), name)
