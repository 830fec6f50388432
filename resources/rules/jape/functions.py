"""Python functions as actions. A grammar can call only those of the file that its config names."""

from __future__ import annotations

import inspect
import runpy
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from scopegate.pipeline import Annotation, ConfigError
from scopegate.resources.rules.jape.errors import LimitError
from scopegate.resources.rules.jape.matching import Match
from scopegate.resources.rules.jape.store import Store

__all__ = ["RuleMatch"]

_MODULE_NAME = "jape_functions"


class RuleMatch:
    """What a function is given: the match, and the document with the grammar's input and output sets."""

    def __init__(self, match: Match, input: Store, output: Store) -> None:
        self.rule = match.rule.name
        self.bindings = match.bindings
        self.document = input.workspace.document
        self.input_set, self.output_set = input.annotations, output.annotations
        self._match, self._input, self._output = match, input, output

    def __getitem__(self, label: str) -> list[Annotation]:
        """What the label bound, in the order of the text; nothing if its part of the pattern was not taken."""
        if label not in self._match.rule.pattern.labels:
            raise KeyError(f"the pattern has no label {label}")
        return self.bindings.get(label, [])

    def span(self, label: str) -> tuple[int, int] | None:
        return (bound[0].start, max(one.end for one in bound)) if (bound := self[label]) else None

    def text(self, label: str) -> str:
        start, end = self.span(label) or (0, 0)
        return self.document.text[start:end]

    def add(self, label: str, type: str, /, **features: Any) -> Annotation | None:
        """Adds an annotation over the label to the output set, unless the label is unbound."""
        span = self.span(label)
        self._output.catch_up()
        return span and self._output.add(type, *span, features)

    def remove(self, annotation: Annotation) -> None:
        """Removes it from the input set, if it is still there."""
        if self.input_set.get(annotation.id) is annotation:
            self._input.catch_up()
            self._input.remove(annotation)


Function = Callable[[RuleMatch], object]


class FunctionError(Exception):
    pass


def _described(error: BaseException, file: str) -> tuple[str, int | None]:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    if isinstance(error, SyntaxError):
        return f"SyntaxError: {error.msg}", error.lineno
    return f"{type(error).__name__}: {error}", lines[-1] if lines else None


def read_functions(path: Path) -> dict[str, Function]:
    """The public functions that the file itself defines, and none that it imports."""
    try:
        names = runpy.run_path(str(path), run_name=_MODULE_NAME)
    except Exception as error:
        message, line = _described(error, str(path))
        raise ConfigError(message, path, line) from error
    return {
        name: value
        for name, value in names.items()
        if inspect.isfunction(value) and value.__module__ == _MODULE_NAME and not name.startswith("_")
    }


def call_function(function: Function, match: Match, input: Store, output: Store) -> None:
    try:
        function(RuleMatch(match, input, output))
    except LimitError:
        raise
    except Exception as error:
        file = function.__code__.co_filename
        message, line = _described(error, file)
        raise FunctionError(
            f"{function.__name__}() raised {message} ({file}:{line or function.__code__.co_firstlineno})"
        ) from error
    finally:
        input.workspace.note_change([None])
        for store in input.workspace.stores.values():
            store.catch_up()
