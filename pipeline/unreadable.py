"""Refuses structured files that no installed format reads. Taken for plain text, their syntax would get labels."""

from __future__ import annotations

import re

from scopegate.pipeline.document import Document
from scopegate.pipeline.errors import InputError
from scopegate.pipeline.formats import Format, Record, Source
from scopegate.pipeline.io.files import read_start

_SUFFIXES = {
    "Bdoc in YAML or MessagePack (save it as .bdocjs)": ".bdocym .bdocmp",
    "one of GATE's binary formats (save it as GATE XML)": ".finf .ser",
    "a part of a GATE application": ".xgapp .gapp .jape .def",
    "another tool's annotations": ".xmi .xcas .naf .kaf .xces .a1 .a2 .pubtator .vrt .conllup .conllx .mrg .ptb .amr",
    "an office document (save it as .docx, .pdf or text)": ".doc .odt .ppt .pptx .odp .pages .wpd .epub",
    "mail or a web archive": ".eml .msg .mbox .mht .mhtml .warc",
    "a bibliography": ".bib .ris .nbib",
    "HL7": ".hl7",
    "a graph": ".rdf .owl .ttl .nt .n3 .jsonld .graphml",
    "structured data": ".yaml .yml .toml .ipynb .sql .arff .psv",
    "a data set (save it as CSV)": ".sqlite .db .pkl .npy .npz .feather .arrow .avro .h5 .sav .dta .sas7bdat .rds",
    "an archive (unpack it)": ".tar .tgz .bz2 .xz .zst .7z .rar",
}
_KINDS = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_OPENINGS = {
    "HTML (add --from html)": re.compile(r"\s*<(!doctype html|html\b)", re.I),
    "XML (if its character data is the text, add --from xml)": re.compile(r"\s*<\?xml\s"),
    "JSON (add --from jsonl or --from bdoc)": re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:'),
}


def unreadable_kind(source: Source, suffix: str) -> str | None:
    """What a file that no format claims is, by its suffix or else its first characters. None for plain text."""
    if suffix in _KINDS:
        return _KINDS[suffix]
    start = read_start(source.path, 256)
    return next((kind for kind, opening in _OPENINGS.items() if opening.match(start)), None)


class Unreadable(Format):
    """Fails only when the file's turn comes, so that the other inputs are still done."""

    def __init__(self, kind: str, suffix: str) -> None:
        self._kind, self._suffix = kind, suffix

    def parse(self, source: Source, record: Record) -> Document:
        files = f"{self._suffix} files" if self._suffix else "files without a suffix"
        raise InputError(f"this is {self._kind}. No format reads such {files}; --from text takes it as prose")
