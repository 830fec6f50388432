"""Annotates files in this process and hands back the documents, with each failing alone."""

from __future__ import annotations

from collections.abc import Iterator

from scopegate.pipeline.corpus import Paths, find_sources, format_of
from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import InputError
from scopegate.pipeline.formats import ReadOptions, Record, Source
from scopegate.pipeline.pipeline import Pipeline
from scopegate.pipeline.runner.units import Tally, ranges
from scopegate.pipeline.runner.work import Item, annotate


def annotate_files(pipeline: Pipeline, inputs: Paths, options: ReadOptions, tally: Tally) -> Iterator[Document]:
    """Failures, counts and times go to `tally`."""
    for source in find_sources(inputs, options):
        try:
            yield from _annotate_file(pipeline, source, tally)
        except InputError as error:
            tally.failures.append(Item(source, Record(), False).failure(error))


def _annotate_file(pipeline: Pipeline, source: Source, tally: Tally) -> Iterator[Document]:
    format = format_of(source)
    many = format.holds_many(source)
    for records in ranges(format.split(source)):
        for result in annotate(pipeline, [Item(source, record, many) for record in records], tally):
            if isinstance(result, Document):
                tally.written += 1
                tally.words += result.annotations.count("Token")
                yield result
            else:
                tally.failures.append(result)
