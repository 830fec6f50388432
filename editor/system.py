"""The config that the page shows the results of: loading it again when its files change, and running it."""

from __future__ import annotations

import os
import pickle
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from scopegate.editor.comparison import MARKED_TYPES, Mark, SystemResult, mark_of
from scopegate.editor.saving.files import Stamp, stamp_of
from scopegate.pipeline import AnnotationSet, Document, Pipeline, ScopegateError
from scopegate.pipeline.config import ImportOptions, read_config
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io.files import read_text
from scopegate.pipeline.layers import layer_in
from scopegate.resources.rules.jape.errors import GrammarError

RETRY_SECONDS = 1.0
_MOST_LINES = 10


def _quoted(path: Path | str | None, line: int | None) -> list[tuple[int, str]]:
    if path and line:
        with suppress(ScopegateError, IndexError):
            return [(line, read_text(Path(path)).replace("\r\n", "\n").split("\n")[line - 1][:300])]
    return []


def fault_data(error: Exception) -> dict[str, Any]:
    """A fault as the page shows it, with the lines that it names."""
    if not isinstance(error, ScopegateError):  # a user's own resource may raise anything
        return {"message": f"{type(error).__name__}: {error}", "lines": []}
    message, lines = str(error), _quoted(error.path, error.line)
    if isinstance(grammar := error.__cause__, GrammarError):  # the config's line only names the grammar
        places = dict.fromkeys((fault.place.path, fault.place.line) for fault in grammar.faults[:_MOST_LINES])
        message, lines = str(grammar), [line for place in places for line in _quoted(*place)]
    return {"message": message.replace(f"{Path.cwd()}{os.sep}", ""), "lines": lines}


def provided_layers(pipeline: Pipeline) -> set[str]:
    return {layer for step in pipeline.steps for layer in step.provided_layers()}


class WatchedPipeline:
    """While a file has a mistake, `fault` says so and `pipeline` stays the last that loaded."""

    def __init__(
        self,
        config: str,
        settings: Sequence[str] = (),
        terms: Sequence[Path] = (),
        importing: ImportOptions | None = None,
    ) -> None:
        self.name, self._importing = config, importing
        self.given = config, terms, settings
        importing = importing or ImportOptions()
        options = {"--terms": terms, "--set": settings, "--annie": [importing.annie] if importing.annie else []}
        options |= {"--skip": importing.skip, "--replace": importing.replace, "--plugins": importing.plugins}
        self._options = [word for name, values in options.items() for value in values for word in (name, str(value))]
        self._options += ["--skip-unsupported"] * importing.skip_unsupported
        self._load = partial(Pipeline.load, config, settings, terms=terms, explain=True, import_options=importing)
        self.pipeline = self._load()
        self.fault: dict[str, Any] | None = None
        self._retry_at = 0.0
        self._paths = self._rests_on()
        self._seen = self._stamps()

    def command(self, corpus: Path, output: Path) -> list[str]:
        """The one that gives these results for the whole corpus."""
        return ["scopegate", "run", self.name, str(corpus), *self._options, "-o", str(output)]

    def _rests_on(self) -> set[Path]:
        paths = {path for step in self.pipeline.steps for path in step.resource.files()}
        return paths | set(read_config(self.name, self._importing).files)

    def _stamps(self) -> dict[Path, Stamp]:
        inner = (file for path in self._paths if path.is_dir() for file in path.rglob("[!.]*"))
        return {path: stamp_of(path) for path in (*self._paths, *inner) if not path.is_dir()}

    def changed_files(self) -> list[Path]:
        now = self._stamps()
        return sorted(path for path in {*now, *self._seen} if now.get(path) != self._seen.get(path))

    @property
    def is_due_for_retry(self) -> bool:
        """The remedy for a fault may be in a file that no working config has named yet, and that is not watched."""
        return self.fault is not None and time.monotonic() > self._retry_at

    def reload(self) -> None:
        before, started = self._stamps(), time.monotonic()
        try:
            self.pipeline, self.fault = self._load(), None
            self._paths = self._rests_on()
        except Exception as error:
            self.fault = fault_data(error)
            self._retry_at = time.monotonic() + max(RETRY_SECONDS, 5 * (time.monotonic() - started))
        # A file that was saved again during the loading counts as changed.
        self._seen = {path: before.get(path, stamp) for path, stamp in self._stamps().items()}


def as_system(document: Document, set_name: str) -> Document:
    """A view of the document in which that set is the default one, where the scorer looks for a system."""
    if not set_name:
        return document
    view = Document(document.text, document.name, document.features)
    view.annotations = view.sets[""] = document.sets.get(set_name, view.annotations)
    return view


def stored_result(document: Document, set_name: str) -> SystemResult | None:
    system = as_system(document, set_name)
    return SystemResult(system) if system.annotations or (set_name and set_name in document.sets) else None


def _marks(annotations: AnnotationSet | None, types: Sequence[str]) -> set[Mark]:
    return {mark_of(one) for type in types for one in annotations.of_type(type)} if annotations else set()


class Runs:
    """One pipeline's results for one document.

    A pipeline labels only the spans that the gold marks, so accepting one would hide the rest, and a term list would
    seem to miss nothing. It therefore runs with none marked. If the gold has events that it did not find, or concepts
    that it has no means of finding, it runs again with those added.
    """

    def __init__(self, pipeline: Pipeline, document: Document, system_set: str = "") -> None:
        self.pipeline, self._document, self._system_set = pipeline, document, system_set
        self._provided = provided_layers(pipeline)
        self._unaided = self._run(set())
        finds_concepts = layer_in(system_set, "Concept") in self._provided or self._unaided.annotations.has_type(
            "Concept"
        )
        self._types = tuple(filter(self._labels, ["Event"] if finds_concepts else MARKED_TYPES))
        self._found = frozenset(_marks(self._unaided.annotations, self._types))

    def _labels(self, type: str) -> bool:
        return layer_in(self._system_set, f"{type}.label") in self._provided

    def _run(self, marks: set[Mark]) -> Document:
        stored = self._document
        content = stored.features, {name: (one.next_id, list(one)) for name, one in stored.sets.items()}
        features, sets = pickle.loads(pickle.dumps(content))  # a deep copy, several times as fast as `copy`'s
        document = Document(stored.text, stored.name, features)
        for name, (next_id, members) in sets.items():
            copy = document.annset(name)
            hidden = set(filter(self._labels, stored.sets[name].types)) if name == GOLD_SET else set()
            for one in members:
                if one.type not in hidden:
                    copy.add(one.type, one.start, one.end, one.features, id=one.id)
            copy.next_id = next_id
        for mark in sorted(marks):
            document.annset(GOLD_SET).add(*mark)
        return as_system(self.pipeline(document), self._system_set)

    def lacking(self, gold: AnnotationSet | None) -> set[Mark]:
        """The gold's spans that the pipeline has to be given."""
        return _marks(gold, self._types) - self._found

    def result(self, gold: AnnotationSet | None) -> SystemResult:
        if not (lacking := self.lacking(gold)):
            return SystemResult(self._unaided, self._types, self._found)
        unaided = self._unaided.annotations
        rivals = {mark_of(one) for type, start, end in lacking for one in unaided.overlapping(start, end, type)}
        marks = set(self._found - rivals) | _marks(gold, self._types)
        return SystemResult(self._run(marks), self._types, self._found)
