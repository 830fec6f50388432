"""The zip that a tool exports: INCEpTION's or WebAnno's XMI, for a document or a project, or doccano's JSON Lines."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

from scopegate.corpora.formats.jsonfiles import parse_json
from scopegate.corpora.formats.records import record_document
from scopegate.corpora.formats.tools.gold import Work, add_gold, set_names, vote_feature
from scopegate.corpora.formats.tools.span_fields import gold_among
from scopegate.corpora.formats.tools.xmi import Cas, type_system
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.io.archives import check_unzipped_size, open_zip, reading_as
from scopegate.pipeline.io.files import decode, read_bytes
from scopegate.pipeline.votes import ANNOTATORS_FEATURE

if TYPE_CHECKING:
    from zipfile import ZipFile

__all__ = ["ExportZip"]

_KIND = "a zip archive"
_STRAY = re.compile(r"(?:^|/)(?:\.|__MACOSX)|/$")
_IN_A_PROJECT = re.compile(r"(?:.*/)?(annotation|curation)/([^/]+)/([^/]+)\.(?:xmi|zip)", re.I)
_UNTOUCHED = "INITIAL_CAS"  # the document as it was imported
_CHOOSE_XMI = "export it again with the format 'UIMA CAS XMI'"


class ExportZip(Format):
    suffixes = (".zip",)

    def holds_many(self, source: Source) -> bool:
        return True

    def split(self, source: Source) -> Iterator[Record]:
        """Each record has the function that makes its document and that function's arguments, or else its error."""
        content = read_bytes(source.path)
        archive = open_zip(content, _KIND, source.path)
        names = sorted(name for name in archive.namelist() if not _STRAY.search(name))
        with reading_as(_KIND, source.path):
            if documents := _xmi_members(names):
                yield from _xmi_records(archive, documents, len(content), source.path)
            elif any(name.endswith(("exportedproject.json", ".ser")) for name in names):
                raise InputError(f"this INCEpTION or WebAnno project holds no XMI; {_CHOOSE_XMI}", source.path)
            elif names and all(name.lower().endswith(".jsonl") for name in names):
                yield from _doccano_records(archive, names, source)
            else:
                raise InputError(
                    "this zip archive is no export of INCEpTION, WebAnno or doccano; unzip it", source.path
                )

    def parse(self, source: Source, record: Record) -> Document:
        if isinstance(record.content, InputError):
            raise record.content
        build, *arguments = record.content
        document: Document = build(source, *arguments)
        return document


def _xmi_members(names: list[str]) -> dict[str, dict[str, str]]:
    """For each document, its members by annotator. The curator goes by `Key`."""
    documents: dict[str, dict[str, str]] = defaultdict(dict)
    for found in filter(None, map(_IN_A_PROJECT.fullmatch, names)):
        documents[found[2]][GOLD_SET if found[1].lower() == "curation" else found[3]] = found[0]
    if documents or any(name.endswith("exportedproject.json") for name in names):
        return documents
    return {name: {GOLD_SET: name} for name in names if name.lower().endswith(".xmi")}


def _type_system_in(archive: ZipFile) -> bytes:
    return next((archive.read(name) for name in archive.namelist() if name.lower().endswith("typesystem.xml")), b"")


def _xmi_records(archive: ZipFile, documents: dict[str, dict[str, str]], zipped: int, path: Path) -> Iterator[Record]:
    shared_types, unzipped = _type_system_in(archive), 0
    for row, (name, members) in enumerate(documents.items(), 1):
        chosen = {annotator: one for annotator, one in members.items() if annotator != _UNTOUCHED} or members
        files = {}
        try:
            for annotator, member in chosen.items():
                with reading_as(_KIND, path):
                    files[annotator] = archive.read(member), shared_types
                    if member.lower().endswith(".zip"):
                        inner = open_zip(files[annotator][0], _KIND, path)
                        unzipped += sum(one.file_size for one in inner.infolist())
                        check_unzipped_size(unzipped, zipped, path)
                        if not (xmi := [one for one in inner.namelist() if one.lower().endswith(".xmi")]):
                            raise InputError(f"it holds no XMI; {_CHOOSE_XMI}")
                        files[annotator] = inner.read(xmi[0]), _type_system_in(inner)
        except InputError as error:
            yield Record(row, InputError(f"{member}: {error.message}", path))
        else:
            yield Record(row, (_xmi_document, name, files), max(len(xmi) for xmi, _ in files.values()) // 20)


def _xmi_document(source: Source, name: str, files: dict[str, tuple[bytes, bytes]]) -> Document:
    from scopegate.pipeline.io.xmlfiles import parse_xml_text

    document = None
    for annotator, set_name in zip(files, set_names(list(files)), strict=True):
        xmi, types = files[annotator]
        try:
            ranges = type_system(parse_xml_text(decode(types, source.path))) if types else {}
            cas = Cas(parse_xml_text(decode(xmi, source.path)), ranges)
            document = document or Document(cas.text, str(PurePosixPath(name).with_suffix("")))
            if cas.text != document.text:
                raise InputError("its annotators have different texts")
            cas.add_to(document, set_name)
        except InputError as error:
            raise InputError(f"{name}: {error.message}", source.path) from error
    assert document is not None
    if len(files) > 1:
        document.features[ANNOTATORS_FEATURE] = [name for name in set_names(list(files)) if name != GOLD_SET]
    if _UNTOUCHED in files and not document.sets[GOLD_SET]:
        del document.sets[GOLD_SET]
    return document


def _doccano_records(archive: ZipFile, names: list[str], source: Source) -> Iterator[Record]:
    """There is a file for each annotator, and a text has the same `id` in all."""
    texts: dict[object, dict[str, Any]] = defaultdict(dict)
    for name in names:
        for number, line in enumerate(decode(archive.read(name), source.path).split("\n"), 1):
            try:
                fields = parse_json(line, source.path) if line.strip() else {}
                if not isinstance(fields, dict):
                    raise InputError("a document must be a JSON object")
            except InputError as error:
                texts[name, number] = {"": InputError(f"{name}, line {number}: {error.message}", source.path)}
                continue
            if fields:
                texts[str(fields.get("id", (name, number))), str(fields.get("text"))][PurePosixPath(name).stem] = fields
    for row, versions in enumerate(texts.values(), 1):
        yield Record(row, versions.get("") or (_doccano_document, versions), len(str(versions)) // len(versions))


def _doccano_document(source: Source, versions: dict[str, dict[str, Any]]) -> Document:
    """doccano also lists a text for those who never opened it, so only those who marked something count."""
    works = []
    for annotator, fields in versions.items():
        others, work, _ = gold_among(fields)
        classes = {key: others[key] for key in ("label", "cats") if others.get(key)}
        if classes or (work and work.spans):
            works.append(replace(work or Work(), annotator=annotator, classes=classes))
    first = versions[works[0].annotator] if works else next(iter(versions.values()))
    document = record_document(first, source.options.text_column, source.options.name_column)
    if len(works) < 2:
        return document
    features = {key: value for key, value in document.features.items() if key not in works[0].classes}
    document = Document(document.text, document.name, features)
    add_gold(document, works, utf16=True, vote=vote_feature(any(work.spans for work in works)))
    return document
