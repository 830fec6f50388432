"""Reads GATE's gazetteer files: a .def that names lists, and .lst files of one entry a line."""

from __future__ import annotations

import codecs
import logging
import os
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from scopegate.pipeline.errors import ConfigError, InputError
from scopegate.pipeline.io.files import decode, read_bytes

log = logging.getLogger(__name__)

GATE_SUFFIXES = (".def", ".lst")
MAX_ENTRY_CHARACTERS = 1000

_MAX_FOLDERS = 100
_DEFINITION_FORM = "file:major[:minor[:language[:annotation type]]]"
_NO_FEATURES: Mapping[str, str] = MappingProxyType({})


def _known_encoding(encoding: str | None) -> str | None:
    try:
        b"\xff".decode(encoding or "utf-8", "replace")  # some codecs are not for text
        return encoding and codecs.lookup(encoding).name
    except (LookupError, UnicodeError) as error:
        raise ValueError("give the name of an encoding, such as utf-8 or iso-8859-2") from error


Encoding = Annotated[str | None, AfterValidator(_known_encoding)]


class ListEntry(NamedTuple):
    text: str
    features: Mapping[str, str]
    line: int


class GateList(NamedTuple):
    """One line of a .def file. A field that the line leaves out is None, and an empty one is "", as in GATE."""

    path: Path
    major: str
    minor: str | None = None
    language: str | None = None
    annotation_type: str | None = None

    @property
    def features(self) -> dict[str, str]:
        """What GATE gives every match from this list."""
        fields = {"majorType": self.major, "minorType": self.minor, "language": self.language}
        return {name: value for name, value in fields.items() if value is not None}

    def entries(
        self, separator: str | None = None, encoding: str | None = None, trim: bool = True, replace: bool = False
    ) -> Iterator[ListEntry]:
        """`separator` stands before each feature: "" if there are none, None for the file's tab or colon."""
        lines = read_lines(self.path, encoding, replace)
        if separator is None:
            separator = "\t" if any("\t" in line.strip() for line in lines) else ":"
        for number, line in enumerate(lines, 1):
            text, features = line.lstrip() if trim else line, _NO_FEATURES
            try:
                if separator and separator in text:
                    text, _, written = text.partition(separator)
                    features = _parse_features(written, separator)
                if len(text) > MAX_ENTRY_CHARACTERS:
                    raise ValueError(f"this entry has over {MAX_ENTRY_CHARACTERS} characters; put one on each line")
            except ValueError as error:
                raise ConfigError(str(error), self.path, number) from error
            if trimmed := text.strip():
                yield ListEntry(trimmed if trim else text, features, number)


@lru_cache(maxsize=4096)  # a long list tends to repeat a few sets of features
def _parse_features(written: str, separator: str) -> Mapping[str, str]:
    features = {}
    for piece in written.split(separator):
        name, equals, value = (part.strip() for part in piece.partition("="))
        if name and not equals:
            raise ValueError(
                f"'{name[:40]}' follows the separator {separator!r} but is not of the form name=value."
                ' If it is part of the entry, set feature-separator to "none" or to another character'
            )
        if name and value:
            features[name] = value
    return MappingProxyType(features)


def read_lines(path: Path, encoding: str | None = None, replace: bool = False) -> list[str]:
    """With `replace`, a byte that the encoding (by default UTF-8) lacks becomes U+FFFD, as in GATE."""
    try:
        if replace:
            text = read_bytes(path).decode(encoding or "utf-8", "replace").removeprefix("\ufeff")
        else:
            text = _decoded(read_bytes(path), path, encoding)
    except InputError as error:
        raise ConfigError(error.message.replace("--encoding", "the setting 'encoding'"), path, error.line) from error
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _decoded(data: bytes, path: Path, encoding: str | None) -> str:
    """Published lists are often pasted together from UTF-8 and Windows-1252, and each line is then in one of them."""
    lines = [] if encoding or data.isascii() or b"\0" in data else data.splitlines()
    is_utf8 = {line: line.decode("utf-8", "ignore").encode() == line for line in lines if not line.isascii()}
    if len(set(is_utf8.values())) < 2:
        return decode(data, path, encoding)
    joined = b"\n".join(
        line if is_utf8.get(line, True) else line.decode("cp1252", "replace").encode() for line in lines
    )
    return decode(joined, path, "utf-8")


def read_lists(path: Path) -> list[GateList]:
    """The lists that a .def file names. Any other file is itself a list, with its stem as the major type."""
    if path.suffix.lower() != ".def":
        return [GateList(path, path.stem)]
    lists: dict[Path, GateList] = {}
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        name, *fields = (field.strip() for field in line.split(":"))
        if not name or not 1 <= len(fields) <= 4:
            raise ConfigError(f"'{line.strip()[:60]}' is not of the form {_DEFINITION_FORM}", path, number)
        if len(fields) == 4 and "." in fields[3]:
            raise ConfigError(f"the annotation type '{fields[3]}' may not hold a full stop", path, number)
        file = find_in_any_case(path.parent / name.replace("\\", "/"))
        if file is None or not file.is_file():
            raise ConfigError(f"there is no list file {path.parent / name}", path, number)
        listed = GateList(file, *fields)
        if lists.setdefault(file, listed) != listed:
            log.warning("%s:%d: %s is listed already; as in GATE, this line is ignored", path, number, name)
    if not lists:
        raise ConfigError(f"this file names no lists; each line is {_DEFINITION_FORM}", path)
    return list(lists.values())


def find_in_any_case(path: Path) -> Path | None:
    """What was written on Windows or macOS need not have the letter case of its files and folders."""
    if os.path.exists(path):
        return path
    folder = find_in_any_case(path.parent) if path.name and len(path.parts) <= _MAX_FOLDERS else None
    if folder is None or path.name == "..":
        return folder and folder / ".."
    namesakes = [one for one in folder.glob("*") if one.name.casefold() == path.name.casefold()]
    return namesakes[0] if len(namesakes) == 1 else None
