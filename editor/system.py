"""The config that the page shows the results of: loading it again when its files change, and running it."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from scopegate.editor.comparison import MARKED_TYPES, Mark, SystemResult, mark_of
from scopegate.editor.saving.files import Stamp, stamp_of
from scopegate.pipeline import AnnotationSet, Document, Pipeline, ScopegateError
from scopegate.pipeline.config import locate_config, read_config
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io.files import read_text


def fault_data(error: Exception) -> dict[str, Any]:
    """A fault as the page shows it, with the line that it names."""
    if not isinstance(error, ScopegateError):  # a user's own resource may raise anything
        return {"message": f"{type(error).__name__}: {error}"}
    data: dict[str, Any] = {"message": str(error)}
    if error.path and error.line:
        with suppress(ScopegateError, IndexError):
            lines = read_text(Path(error.path)).replace("\r\n", "\n").split("\n")
            data |= {"line": error.line, "source": lines[error.line - 1][:300]}
    return data


class WatchedPipeline:
    """While a file has a mistake, `fault` says so and `pipeline` stays the last that loaded."""

    def __init__(self, config: str, load: Callable[[], Pipeline]) -> None:
        self.name, self._load = config, load
        self.pipeline = load()
        self.fault: dict[str, Any] | None = None
        self._paths = self._rests_on()
        self._seen = self._stamps()

    def _rests_on(self) -> set[Path]:
        paths = {path for step in self.pipeline.steps for path in step.resource.files()}
        declarations = read_config(self.name).declarations
        places = [one.place for declaration in declarations for one in (declaration, *declaration.assignments)]
        return paths | {locate_config(self.name, Path()), *(Path(place.path) for place in places)}

    def _stamps(self) -> dict[Path, Stamp]:
        inner = (file for path in self._paths if path.is_dir() for file in path.rglob("[!.]*"))
        return {path: stamp_of(path) for path in (*self._paths, *inner) if not path.is_dir()}

    def changed_files(self) -> list[Path]:
        now = self._stamps()
        return sorted(path for path in {*now, *self._seen} if now.get(path) != self._seen.get(path))

    def reload(self) -> bool:
        """Whether there is a new pipeline."""
        before = self._stamps()
        try:
            self.pipeline, self.fault = self._load(), None
            self._paths = self._rests_on()
        except Exception as error:
            self.fault = fault_data(error)
            if isinstance(error, ScopegateError) and error.path and Path(error.path).parent.is_dir():
                # The remedy may be in a file that no working config has named yet, or one that is still to be made.
                self._paths |= {Path(error.path), *_named_files(error)}
        # A file that was saved again during the loading counts as changed.
        self._seen = {path: before.get(path, stamp) for path, stamp in self._stamps().items()}
        return self.fault is None


def _named_files(error: ScopegateError) -> list[Path]:
    folder = Path(error.path or "").parent
    words = (word.strip("'\".,;:()") for word in error.message.split())
    return [folder / word for word in words if Path(word).suffix and len(word) < 250]


def _marks(annotations: AnnotationSet | None, types: list[str]) -> set[Mark]:
    return {mark_of(one) for type in types for one in annotations.of_type(type)} if annotations else set()


class Runs:
    """One pipeline's results for one document.

    A pipeline labels only the events and concepts that the gold marks, so that accepting one would hide the rest.
    It therefore runs first with none marked, and again only if the gold has spans that it did not find.
    """

    def __init__(self, pipeline: Pipeline, document: Document) -> None:
        self.pipeline, self._document = pipeline, document
        provided = {layer.partition(".")[0] for step in pipeline.steps for layer in step.resource.provided_layers()}
        self._types = [type for type in MARKED_TYPES if type in provided]
        self._unaided = self._run(set())
        self._found = frozenset(_marks(self._unaided.annotations, self._types))

    def _run(self, marks: set[Mark]) -> Document:
        stored = self._document
        content = stored.features, {name: (one.next_id, list(one)) for name, one in stored.sets.items()}
        features, sets = pickle.loads(pickle.dumps(content))  # a deep copy, several times as fast as `copy`'s
        document = Document(stored.text, stored.name, features)
        for name, (next_id, members) in sets.items():
            copy = document.annset(name)
            for one in members:
                if name != GOLD_SET or one.type not in self._types:
                    copy.add(one.type, one.start, one.end, one.features, id=one.id)
            copy.next_id = next_id
        for mark in sorted(marks):
            document.annset(GOLD_SET).add(*mark)
        return self.pipeline(document)

    def lacking(self, gold: AnnotationSet | None) -> set[Mark]:
        """The gold's spans that the pipeline has to be given."""
        return _marks(gold, self._types) - self._found

    def result(self, gold: AnnotationSet | None) -> SystemResult:
        if not (lacking := self.lacking(gold)):
            return SystemResult(self._unaided, self._found)
        unaided = self._unaided.annotations
        rivals = {mark_of(one) for type, start, end in lacking for one in unaided.overlapping(start, end, type)}
        return SystemResult(self._run(set(self._found - rivals) | _marks(gold, self._types)), self._found)
