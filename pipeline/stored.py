"""A corpus on disk whose documents can be read, and worked on, by all the cores."""

from __future__ import annotations

import gc
import multiprocessing
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from scopegate.pipeline.cores import usable_cores
from scopegate.pipeline.corpus import Paths, find_sources, format_of, parse_record
from scopegate.pipeline.document import Document
from scopegate.pipeline.formats import Format, ReadOptions, Record, Source

T = TypeVar("T")
_Unread = tuple[Format, Source, Record, bool]

_BYTES_AT_ONCE = 4 << 20
_BYTES_WORTH_WORKERS = 64 << 20
_work: Callable[[Document], Any]


class StoredCorpus:
    """Iterates as `read_documents` does."""

    def __init__(self, paths: Paths, options: ReadOptions | None = None, lists: Iterable[Path] = ()) -> None:
        """`lists` are no documents, though they may lie among them."""
        others = {path.resolve() for path in lists}
        self._sources = [one for one in find_sources(paths, options) if not (others and one.path.resolve() in others)]

    def __iter__(self) -> Iterator[Document]:
        return (parse_record(*unread) for batch in self._batches() for unread in batch)

    def map(self, work: Callable[[Document], T]) -> Iterator[T]:
        """In the documents' order. `work` must be picklable, and its results smaller than the documents."""
        cores, size = usable_cores(), sum(source.path.stat().st_size for source in self._sources)
        if cores < 2 or size < _BYTES_WORTH_WORKERS:
            yield from map(work, self)
            return
        with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _take_work, (work,)) as workers:
            running: deque[Future[list[T]]] = deque()
            for batch in self._batches():
                running.append(workers.submit(_work_on, batch))
                if len(running) > 2 * cores:
                    yield from running.popleft().result()
            for future in running:
                yield from future.result()

    def _batches(self) -> Iterator[list[_Unread]]:
        batch: list[_Unread] = []
        size = 0
        for source in self._sources:
            format = format_of(source)
            many = format.holds_many(source)
            for record in format.split(source):
                batch.append((format, source, record, many))
                if (size := size + (record.size or source.path.stat().st_size)) > _BYTES_AT_ONCE:
                    yield batch
                    batch, size = [], 0
        yield batch


def map_documents(work: Callable[[Document], T], documents: Iterable[Document]) -> Iterator[T]:
    return documents.map(work) if isinstance(documents, StoredCorpus) else map(work, documents)


def _take_work(work: Callable[[Document], Any]) -> None:
    global _work
    _work = work
    gc.set_threshold(200_000)  # a document is thousands of objects, and none of them in a cycle


def _work_on(batch: list[_Unread]) -> list[Any]:
    return [_work(parse_record(*unread)) for unread in batch]
