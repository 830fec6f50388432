"""Runs without workers: documents are handed back, streamed out or saved one at a time."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from scopegate.pipeline.corpus import Paths, find_sources, format_of
from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import InputError, unknown_name
from scopegate.pipeline.formats import Format, ReadOptions, Record, Source
from scopegate.pipeline.io.overwriting import files_read, identity
from scopegate.pipeline.pipeline import Pipeline
from scopegate.pipeline.results import RUN_FOLDER
from scopegate.pipeline.runner.drafts import draft_document
from scopegate.pipeline.runner.journal import Journal, Origin
from scopegate.pipeline.runner.outputs import Outputs
from scopegate.pipeline.runner.units import Tally, ranges
from scopegate.pipeline.runner.work import Item, annotate

log = logging.getLogger(__name__)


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
    records: tuple[Record, ...] = ()
    for records in ranges(format.split(source)):
        for result in annotate(pipeline, [Item(source, record, many) for record in records], tally):
            if isinstance(result, Document):
                tally.count(result)
                yield result
            else:
                tally.failures.append(result)
    if not records:
        log.warning("%s holds no documents", source.path)


def stream_pieces(writer: Format, documents: Iterable[Document]) -> Iterator[bytes]:
    """The documents as one file, each as soon as the format allows."""
    return writer.assemble(piece for document in documents for piece in writer.render_pieces(document))


def save_documents(writer: Format, documents: Iterable[tuple[str, Document]], folder: Path, overwrite: bool) -> Tally:
    """Writes each document into the folder under its stem, as a run would: a file that a user has changed is kept."""
    folder, tally = folder.absolute(), Tally()
    (folder / RUN_FOLDER).mkdir(parents=True, exist_ok=True)
    with closing(Journal(folder / RUN_FOLDER)) as journal:
        outputs = Outputs(journal, writer, overwrite, filter(None, map(identity, files_read())))
        for stem, document in documents:
            path = folder / (stem + writer.output_suffix)
            origin = Origin("", path, writer.output_suffix, stamp=os.urandom(8).hex())
            tally.add(outputs.place([draft_document(writer, document, path, folder)], origin))
            outputs.commit()
        outputs.finish()
        outputs.count_unnamed()
    return tally


def warn_of_absent_types(types: Sequence[str], tally: Tally) -> None:
    """An empty table may be the answer, or a misspelt type."""
    present = {type.lower() for type in tally.types}
    for type in types if tally.written and not tally.resumed else ():
        if present.isdisjoint([type.lower(), type.lower().partition(":")[2]]):
            hint = unknown_name("type", type, tally.types).partition("'. ")[2].replace("Valid choices", "They have")
            log.warning("no document has an annotation of the type '%s'. %s", type, hint)
