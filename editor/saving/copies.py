"""Copies documents of any format to where their gold can be saved. Doing it again only adds what is new."""

from __future__ import annotations

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.editor.saving.files import taking_turns
from scopegate.pipeline import ConfigError, Document, InputError, ReadOptions, Source, read_documents
from scopegate.pipeline.corpus import find_sources, format_of, parse_record
from scopegate.pipeline.document import DEFAULT_SET, MARKUP_SET
from scopegate.pipeline.io.writing import unguarded_write

log = logging.getLogger(__name__)


def _documents(source: Source, faults: list[InputError]) -> Iterator[Document]:
    try:
        format = format_of(source)
        many = format.holds_many(source)
        for record in format.split(source):
            try:
                yield parse_record(format, source, record, many)
            except InputError as error:
                faults.append(error)
    except InputError as error:
        faults.append(error)


def _target(source: Source, gold: Path) -> Path:
    if gold.suffix == Bdoc.collection_suffix:
        return gold
    many = False
    with suppress(InputError):  # reading it will tell
        many = format_of(source).holds_many(source)
    return gold / (source.name + (Bdoc.collection_suffix if many else Bdoc.output_suffix))


def _is_untouched(path: Path) -> bool:
    with suppress(InputError):
        return all(
            one.sets.keys() <= {DEFAULT_SET, MARKUP_SET}
            and not any("scopegate.rejected" in key for key in one.features)
            for one in read_documents(path)
        )
    return False


class _Gold:
    """Documents are known by their text, since a table's rows are named by places that shift."""

    def __init__(self, gold: Path, targets: set[Path]) -> None:
        self._texts: dict[Path | None, Counter[int]] = defaultdict(Counter)
        """By file. Under None are those whose input has gone, or now has another name."""
        self._names: set[str] = set()
        with suppress(InputError):  # there is no gold yet
            for source in find_sources(gold):
                for one in _documents(source, []):
                    self._texts[source.path if source.path in targets else None][hash(one.text)] += 1
                    self._names.add(one.name)

    def lacks(self, document: Document, target: Path) -> bool:
        for texts in (self._texts[target], self._texts[None]):
            if texts[hash(document.text)]:
                texts[hash(document.text)] -= 1
                return False
        return True

    def add(self, documents: list[Document], target: Path) -> int:
        """Returns how many were added."""
        target.parent.mkdir(parents=True, exist_ok=True)
        with taking_turns(target.parent):
            old = b""
            if target.exists() and target.suffix == Bdoc.collection_suffix:
                old = target.read_bytes()
                old += b"\n" * (old[-1:] not in b"\r\n")
                for one in documents:
                    one.name = self._free(one.name)
            elif target.exists() and not _is_untouched(target):
                log.warning("%s is kept as it is, with its gold, though the input now has another text", target)
                return 0
            with unguarded_write(target) as stream:
                stream.writelines([old, *map(Bdoc().render, documents)])
        return len(documents)

    def _free(self, wanted: str) -> str:
        name, copies = wanted, 1
        while name in self._names:
            name = f"{wanted} ({(copies := copies + 1)})"
        self._names.add(name)
        return name


def copy_for_editing(corpus: Path, gold: Path, reading: ReadOptions) -> int:
    """`gold` is a folder or a JSON Lines file. Returns how many documents it has gained."""
    if corpus.resolve().is_relative_to(gold.resolve()):
        raise ConfigError("the gold must be kept apart from the input: give -o a folder of its own", gold)
    if gold.exists() and gold.is_dir() == (gold.suffix == Bdoc.collection_suffix):
        raise ConfigError("-o needs a folder, or a file whose name ends in .jsonl", gold)
    sources = [one for one in find_sources(corpus, reading, gold) if one.path.resolve() != gold.resolve()]
    by_target: dict[Path, list[Source]] = defaultdict(list)
    for source in sources:
        by_target[_target(source, gold)].append(source)
    faults: list[InputError] = []
    held, added, read = _Gold(gold, set(by_target)), 0, 0
    for target, own in by_target.items():
        documents = [one for source in own for one in _documents(source, faults)]
        read += len(documents)
        if new := [one for one in documents if held.lacks(one, target)]:
            added += held.add(new, target)
    if not read:
        raise faults[0] if faults else InputError("there are no documents here", corpus)
    for fault in faults:
        log.warning("left out: %s", fault)
    return added
