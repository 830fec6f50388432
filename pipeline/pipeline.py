"""A checked sequence of resources, and running it over documents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from scopegate.pipeline.config import ImportOptions, Place, Skipped, read_config
from scopegate.pipeline.document import PARSE_SET, Document
from scopegate.pipeline.io.overwriting import note_read
from scopegate.pipeline.paragraphs import add_paragraphs
from scopegate.pipeline.resource import Resource
from scopegate.pipeline.steps.assembly import (
    ConfiguredResource,
    build_step,
    check_order,
    layer_beside_other_tokens,
    with_optional_layers_first,
)
from scopegate.pipeline.steps.fingerprint import describe, fingerprint
from scopegate.pipeline.steps.narrowing import narrowed
from scopegate.pipeline.steps.schedule import run_batch
from scopegate.pipeline.steps.travel import pack, unpack_once
from scopegate.pipeline.tracing import PART_OF, Timer, Trace

__all__ = ["Pipeline"]

BATCH_CHARACTERS = 100_000
BATCH_DOCUMENTS = 1000


class Pipeline:
    """Call it on a text or a document, or give `pipe` many.

    With `fresh`, a user's edits to what scopegate made are discarded. With `explain`, an annotation that a user's rule
    made gets the feature `made_by`.
    """

    def __init__(
        self,
        steps: Iterable[ConfiguredResource | Resource] = (),
        name: str = "",
        given: Sequence[str] = (),
        fresh: bool = False,
        explain: bool = False,
    ) -> None:
        self.fresh, self.explain = fresh, explain
        self.name = name
        self.narrowed_from: Pipeline | None = None
        self.skipped: list[Skipped] = []
        self.steps = [
            step
            if isinstance(step, ConfiguredResource)
            else ConfiguredResource(type(step).__name__, type(step).__name__, step)
            for step in steps
        ]
        if any(step.resource.own_tokens and "Token" in step.provided_layers() for step in self.steps):
            self.steps = [step.beside_other_tokens() for step in self.steps]
        self.given = tuple(given)
        self.steps = with_optional_layers_first(self.steps, self.given)
        check_order(self.steps, self.given)
        note_read(*(path for step in self.steps for path in step.resource.files()))

    @classmethod
    def load(
        cls,
        config: str | Path,
        settings: Mapping[str, object] | Iterable[str] = (),
        *,
        terms: Sequence[str | Path] = (),
        fresh: bool = False,
        explain: bool = False,
        import_options: ImportOptions | None = None,
    ) -> Pipeline:
        """Loads a registered config or a file. `settings` are as `--set` takes them, or {"ID.SETTING": value}."""
        parsed = read_config(config, import_options)
        if terms:
            files = [terms] if isinstance(terms, str | Path) else terms
            parsed.add_terms(list(map(Path, files)), Place("--terms", None, Path.cwd()))
        if isinstance(settings, Mapping):
            settings = [
                f"{target}={item}"
                for target, value in settings.items()
                for item in (value if isinstance(value, list | tuple) else [value])
            ]
        for expression in settings:
            parsed.override(expression, Place("--set", None, Path.cwd()))
        pipeline = cls(map(build_step, parsed.declarations), parsed.name, parsed.given, fresh, explain)
        pipeline.skipped = parsed.skipped
        return pipeline

    def for_types(self, types: Sequence[str]) -> Pipeline:
        """A pipeline that gives annotations of these types the same features, but may leave out all else.

        For terms, it parses just the sentences that hold one.
        """
        steps = narrowed(self.steps, types)
        if steps is None:
            return self
        narrow = type(self)(steps, self.name, self.given, self.fresh, self.explain)
        narrow.narrowed_from, narrow.skipped = self, self.skipped
        return narrow

    def __call__(self, document: Document | str) -> Document:
        return next(self.pipe([document]))

    def pipe(self, documents: Iterable[Document | str], batch_characters: int = BATCH_CHARACTERS) -> Iterator[Document]:
        """Streams annotated documents in the order given, working on a batch at a time."""
        if isinstance(documents, str) or hasattr(documents, "columns"):
            raise TypeError(
                "pipe takes many texts or documents: call the pipeline on one text, or give a table's column"
            )
        batch: list[Document] = []
        size = 0
        for item in documents:
            if not isinstance(item, Document | str):
                raise TypeError(f"expected a text or a Document, not {item!r:.40}. For many, use pipe; for no text, ''")
            batch.append(item if isinstance(item, Document) else Document(item))
            size += len(batch[-1].text)
            if size >= batch_characters or len(batch) >= BATCH_DOCUMENTS:
                self.process(batch)
                yield from batch
                batch, size = [], 0
        self.process(batch)
        yield from batch

    def annotate_all(self, documents: Iterable[Document | str]) -> list[Document]:
        """As `pipe`, but as a list, which Dask can send between processes where it cannot send a generator."""
        return list(self.pipe(documents))

    def process(
        self, documents: Sequence[Document], timer: Timer | None = None, firings: Counter[str] | None = None
    ) -> None:
        """Annotates one batch in place. `timer` is told each resource's id and seconds; `firings` counts rules."""
        trace = Trace(timer, firings, self.explain)
        for document in documents if self.runs_application else ():
            if not any(document.sets.values()):  # plain text, to which GATE gives paragraphs as it opens it
                add_paragraphs(document)
        beside_other_tokens = [document for document in documents if PARSE_SET in document.sets]
        if beside_other_tokens:
            given = [layer_beside_other_tokens(layer) for layer in self.given]
            steps = [step.beside_other_tokens() for step in self.steps]
            run_batch(self.name, steps, given, beside_other_tokens, trace, self.fresh)
        if others := [document for document in documents if PARSE_SET not in document.sets]:
            run_batch(self.name, self.steps, self.given, others, trace, self.fresh)

    @property
    def runs_application(self) -> bool:
        """Whether it has steps of a saved GATE application. Read files for it with `ReadOptions(as_gate=True)`."""
        return any(step.application for step in self.steps)

    def unused_rules(self, firings: Counter[str]) -> list[tuple[str, str]]:
        """The resource's id and the rule's name, for each rule that `process` never counted."""
        rules = [(step.id, rule) for step in self.steps for rule in step.resource.rule_names()]
        return [rule for rule in rules if not firings[PART_OF.join(rule)]]

    @cached_property
    def description(self) -> list[dict[str, Any]]:
        """Each resource's class, settings and file checksums."""
        return [describe(step) for step in self.steps]

    @cached_property
    def fingerprint(self) -> str:
        """Differs whenever the version, a setting, a list or a model does."""
        return fingerprint(self.description, [*self.given, *["fresh"] * self.fresh, *["explain"] * self.explain])

    @cached_property
    def _packed(self) -> bytes:
        return pack((type(self), (self.steps, self.name, self.given, self.fresh, self.explain), self.fingerprint))

    def __reduce__(self) -> tuple[Any, ...]:
        return unpack_once, (self._packed,)

    def __repr__(self) -> str:
        return f"Pipeline({self.name!r}: {', '.join(step.id for step in self.steps)})"
