"""A user's Python function as a step, in the place of a Groovy script or any other that we lack."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import ConfigError, Document, InputError, Resource
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.resource import ExistingPath

__all__ = ["PythonFunction"]

_OFFERED = ("input_set", "output_set", "parameters")


class PythonFunction(Resource):
    """Calls a Python function with each document, and with `input_set`, `output_set` or `parameters` if it asks."""

    always_runs = True

    file: ExistingPath = Field(description="A Python file")
    function: str = Field(default="", description="Its name, if the file has several")
    input_set: str = ""
    output_set: str = ""
    parameters: tuple[Annotated[str, Field(pattern="^[^=]+=")], ...] = Field(
        default=(), alias="parameter", description="Each is name=value"
    )

    @cached_property
    def _function(self) -> Callable[..., object]:
        from scopegate.resources.rules.jape.functions import read_functions

        functions = read_functions(self.file)
        name = self.function or (next(iter(functions)) if len(functions) == 1 else "")
        if name not in functions:
            raise ConfigError(unknown_name("function", name, functions), self.file)
        return functions[name]

    @cached_property
    def _asked(self) -> list[str]:
        signature = inspect.signature(self._function)
        asked = [name for name in list(signature.parameters)[1:] if name in _OFFERED]
        try:
            signature.bind(None, **dict.fromkeys(asked))
        except TypeError as error:
            message = f"{self._function.__name__}() must take the document, and then only {', '.join(_OFFERED)}"
            raise ConfigError(message, self.file, self._function.__code__.co_firstlineno) from error
        return asked

    def check(self) -> None:
        _ = self._asked

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            offered: dict[str, object] = {"parameters": dict(one.split("=", 1) for one in self.parameters)}
            for name in {"input_set", "output_set"}.intersection(self._asked):
                offered[name] = document.annset(getattr(self, name) or document.annotations.name)
            try:
                self._function(document, **{name: offered[name] for name in self._asked})
            except Exception as error:  # a user's code can raise anything
                lines = [
                    one.lineno for one in traceback.extract_tb(error.__traceback__) if one.filename == str(self.file)
                ]
                message = f"{self._function.__name__}() raised {type(error).__name__}: {error}"
                raise InputError(message, self.file, lines[-1] if lines else None) from error
