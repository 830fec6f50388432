"""brat stand-off: `NAME.ann` beside `NAME.txt`. What is read from it is gold."""

from __future__ import annotations

from pathlib import Path

from scopegate.corpora.formats.brat.reading import read_brat
from scopegate.corpora.formats.brat.writing import BratWriter
from scopegate.corpora.formats.text import text_bytes
from scopegate.pipeline import Document, Format, InputError, Record, Source

_CONFIGS = ("annotation.conf", "visual.conf", "tools.conf", "kb_shortcuts.conf")


def _beside(path: Path, suffix: str) -> Path:
    """The pair's other file, whose suffix may be in capitals or zipped."""
    stem = (path.with_suffix("") if path.suffix.lower() == ".gz" else path).stem
    spellings = [path.with_name(stem + one) for one in (suffix, suffix.upper(), f"{suffix}.gz")]
    return next(filter(Path.exists, spellings), spellings[0])


def _is_ann(path: Path) -> bool:
    return path.name.lower().endswith((".ann", ".ann.gz"))


class Brat(Format):
    suffixes = (".ann",)
    output_suffix = ".ann"

    def companions(self, path: Path) -> list[Path]:
        return [_beside(path, ".txt"), *map(path.with_name, _CONFIGS)] if _is_ann(path) else []

    def parse(self, source: Source, record: Record) -> Document:
        path = source.path
        ann, txt = (path, _beside(path, ".txt")) if _is_ann(path) else (_beside(path, ".ann"), path)
        for half in (ann, txt):
            if not half.exists():
                raise InputError(f"a brat document is two files, and {half.name} is missing", path)
        return read_brat(ann, txt, source.options.encoding)

    def render(self, document: Document) -> bytes:
        return "".join(f"{line}\n" for line in BratWriter(document).lines).encode("utf-8", "replace")

    def render_companions(self, document: Document) -> dict[str, bytes]:
        return {".txt": text_bytes(document.text)}

    def losses(self, document: Document) -> list[str]:
        return sorted(BratWriter(document).losses)
