"""brat stand-off: `NAME.ann` beside `NAME.txt`. What is read from it is gold."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from scopegate.corpora.formats.brat.conf import annotation_conf
from scopegate.corpora.formats.brat.reading import read_brat
from scopegate.corpora.formats.brat.writing import BratWriter
from scopegate.corpora.formats.text import text_bytes
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.corpus import NAME_SUFFIX
from scopegate.pipeline.io.files import read_text

__all__ = ["Brat"]

_CONFIGS = ("annotation.conf", "visual.conf", "tools.conf", "kb_shortcuts.conf")


def _beside(path: Path, suffix: str) -> Path:
    """The pair's other file, whose suffix may be in capitals or zipped."""
    stem = (path.with_suffix("") if path.suffix.lower() == ".gz" else path).stem
    spellings = [path.with_name(stem + one) for one in (suffix, suffix.upper(), f"{suffix}.gz")]
    return next(filter(os.path.exists, spellings), spellings[0])


def _is_ann(path: Path) -> bool:
    return path.name.lower().endswith((".ann", ".ann.gz"))


class Brat(Format):
    suffixes = (".ann",)
    output_suffix = ".ann"
    name_suffix = NAME_SUFFIX

    def companions(self, path: Path) -> list[Path]:
        return (
            [_beside(path, ".txt"), _beside(path, NAME_SUFFIX), *map(path.with_name, _CONFIGS)] if _is_ann(path) else []
        )

    def parse(self, source: Source, record: Record) -> Document:
        path = source.path
        ann, txt = (path, _beside(path, ".txt")) if _is_ann(path) else (_beside(path, ".ann"), path)
        for half in (ann, txt):
            if not os.path.exists(half):
                raise InputError(f"a brat document is two files, and {half.name} is missing", path)
        document = read_brat(ann, txt, source.options.encoding)
        if os.path.exists(name := _beside(path, NAME_SUFFIX)):
            document.name = read_text(name).rstrip("\r\n")
        return document

    def render(self, document: Document) -> bytes:
        return "".join(f"{line}\n" for line in BratWriter(document).lines).encode("utf-8", "replace")

    def render_companions(self, document: Document) -> dict[str, bytes]:
        return {".txt": text_bytes(document.text)}

    def render_folder(self, files: Sequence[Path]) -> dict[str, bytes]:
        return {
            _CONFIGS[0]: annotation_conf(
                path.read_text("utf-8", "replace") for path in files if path.is_file()
            ).encode()
        }

    def losses(self, document: Document) -> list[str]:
        return sorted(BratWriter(document).losses)
