"""Finds the input files, names them, and reads their documents."""

from __future__ import annotations

import logging
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import ConfigError, InputError, ScopegateError, unknown_name
from scopegate.pipeline.formats import Format, ReadOptions, Record, Source
from scopegate.pipeline.io.overwriting import note_read
from scopegate.pipeline.io.pipes import readable_again
from scopegate.pipeline.registry import FORMATS
from scopegate.pipeline.results import RUN_FOLDER, current_files
from scopegate.pipeline.schemes import discard_parse
from scopegate.pipeline.unreadable import Unreadable, unreadable_kind

__all__ = ["find_sources", "named_format", "read_documents"]

log = logging.getLogger(__name__)

NAME_SUFFIX = ".scopegate-name"
_STRAY_NAMES = {RUN_FOLDER, "__macosx", "thumbs.db", "desktop.ini", "icon\r"}

# `html` names the view that is written; HTML is read by another format.
_READERS = {"html": "html-markup"}

Paths = Path | str | Iterable[Path | str]


@cache
def installed_formats() -> dict[str, Format]:
    formats = {}
    for name in FORMATS.names():
        try:
            formats[name] = FORMATS.load(name)()
        except ConfigError as error:
            log.warning("%s", error)
    return formats


def named_format(name: str, *, writing: bool, types: Sequence[str] = ()) -> Format:
    def able() -> list[str]:
        return [other for other, format in installed_formats().items() if _serves(format, writing)]

    if ":" not in name and {name, name.strip().lower()}.isdisjoint(FORMATS.names()):
        raise ConfigError(unknown_name("format", name, able()))
    found: Format = FORMATS.load(name if writing else _READERS.get(name.lower(), name))()
    if not _serves(found, writing):
        use = "written" if writing else "read"
        raise ConfigError(f"the format '{name}' cannot be {use}. Valid choices: {', '.join(able())}")
    return found.for_types(types) if types else found


def _serves(format: Format, writing: bool) -> bool:
    return bool(format.output_suffix) if writing else format.can_read()


def _without_gz(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def _formats_by_suffix(path: Path) -> list[Format]:
    suffix = _without_gz(path).suffix.lower()
    return [format for format in installed_formats().values() if suffix in format.suffixes]


def format_of(source: Source) -> Format:
    """The format that the user named, or else the best claim on the suffix, or else plain text if it may be that."""
    if source.options.format:
        return named_format(source.options.format, writing=False)
    claims = [(format.claims(source), format) for format in _formats_by_suffix(source.path)]
    strength, best = max(claims, key=lambda claim: claim[0], default=(0, None))
    if best and strength:
        return best
    suffix = _without_gz(source.path).suffix.lower()
    kind = None if source.options.as_gate else unreadable_kind(source, suffix)  # GATE takes any file for text
    return Unreadable(kind, suffix) if kind else named_format("text", writing=False)


def _is_stray(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith(("~", NAME_SUFFIX)) or name.lower() in _STRAY_NAMES


def _files_under(folder: Path, excluded: Path | None) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(error.strerror or str(error), error.filename)

    seen = {folder.resolve(), excluded}
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        # Linked folders are followed once each, so a link to a parent is no loop.
        real = {Path(parent, name).resolve(): name for name in sorted(folders, reverse=True) if not _is_stray(name)}
        folders[:] = sorted(name for target, name in real.items() if target not in seen)
        seen.update(real)
        for path in (Path(parent, name) for name in sorted(names) if not _is_stray(name)):
            if os.path.isfile(path) or not os.path.exists(path):  # a broken link fails, and is named
                yield path
            else:  # nothing may ever write to it
                log.warning("%s is a pipe or a device, and is skipped; a pipe is read if it is named as an input", path)


def find_sources(paths: Paths, options: ReadOptions | None = None, excluded: Path | None = None) -> list[Source]:
    """The files named and those under the folders named, apart from `excluded`, the output folder of a run.

    Of a folder of results, only the latest run's files are found.
    """
    options = options or ReadOptions()
    found: dict[str, tuple[Path, int]] = {}  # by absolute path: the file, and how many parts of its path name it
    for given in map(Path, [paths] if isinstance(paths, Path | str) else paths):
        given = readable_again(given, anew=True)
        if not os.path.exists(given):
            raise InputError("no such file or folder", given)
        files = [given]
        if given.is_dir():
            if given.name == RUN_FOLDER:  # as the shell gives it for `out/*`
                continue
            files = list(_files_under(given, excluded and excluded.resolve()))
            files = current_files(given, files, for_a_run=excluded is not None)
        if not files:
            raise InputError("this folder holds no documents", given)
        for file in files:
            found.setdefault(os.path.abspath(file), (file, max(1, len(file.parts) - len(given.parts))))
    note_read(*(file for file, _ in found.values()))
    named = [named_format(options.format, writing=False)] if options.format else None
    for file, _ in list(found.values()):
        for format in named or _formats_by_suffix(file):
            for companion in format.companions(file):
                found.pop(os.path.abspath(companion), None)
    names = _distinct_names([(absolute, depth) for absolute, (_, depth) in found.items()])
    return [Source(file, name, options) for (file, _), name in zip(found.values(), names, strict=True)]


def _distinct_names(files: list[tuple[str, int]]) -> list[str]:
    """Relative paths without suffixes. Namesakes take on their suffix or their parent folders until they differ."""

    def spellings(absolute: str, depth: int) -> Iterator[str]:
        path = Path(absolute)
        for length in range(depth, len(path.parts)):
            yield "/".join([*path.parts[-length:-1], _without_gz(path).stem])
            yield "/".join(path.parts[-length:])

    names = [next(spellings(*file)) for file in files]
    # Compared without case, since the output may land on a file system that ignores it.
    counts = Counter(name.casefold() for name in names)
    clashing = sorted((file, at) for at, file in enumerate(files) if counts[names[at].casefold()] > 1)
    offered = Counter(spelling.casefold() for file, _ in clashing for spelling in set(spellings(*file)))
    for file, at in clashing:
        free = (one for one in spellings(*file) if offered[one.casefold()] == 1 and one.casefold() not in counts)
        name = next(free, names[at])
        while name.casefold() in counts:
            name += "_"
        names[at] = name
        counts[name.casefold()] += 1
    return names


def default_name(source: Source, record: Record, many: bool) -> str:
    return f"{source.name}#{record.row}" if many else source.name


def parse_record(format: Format, source: Source, record: Record, many: bool) -> Document:
    """The record's document, with a name; any fault names the file."""
    try:
        document = format.parse(source, record)
    except ScopegateError as error:
        if error.path is not None:
            raise
        raise type(error)((f"row {record.row}: " if many else "") + error.message, source.path, error.line) from error
    document.name = document.name or default_name(source, record, many)
    if source.options.reparse:
        discard_parse(document)
    return document


def read_documents(paths: Paths, options: ReadOptions | None = None) -> Iterator[Document]:
    """Streams the documents of files and folders, in any readable format."""
    for source in find_sources(paths, options):
        format = format_of(source)
        many = format.holds_many(source)
        for record in format.split(source):
            yield parse_record(format, source, record, many)
