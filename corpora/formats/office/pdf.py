"""PDF: the text in reading order, with a `page` annotation for each page in `Original markups`."""

from __future__ import annotations

import logging
import math
import re
import threading
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double
from itertools import repeat
from pathlib import Path
from typing import Any

from scopegate.corpora.export.places import PAGE
from scopegate.corpora.formats.office.flow import Page, flowing_text, set_aside_margins
from scopegate.corpora.formats.office.reading_order import Line, lines_of, reading_order
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.document import MARKUP_SET
from scopegate.pipeline.io.archives import check_unzipped_size, encrypted, reading_as
from scopegate.pipeline.io.files import check_size, read_bytes

__all__ = ["Pdf"]

log = logging.getLogger(__name__)

MAX_PAGES = 20_000

_STREAM = re.compile(rb"stream\r?\n(?=[\x08\x18(8HXhx])")  # where zlib's header follows
# PDFium gives a hyphen at a line's end as U+0002, with no line end after it.
_WORD = re.compile(r"[•◦▪\uf0b7\uf0a7]|[^\s\x02]+\x02?|\x02")
_CELL = re.compile(r"(?<=\t)[^\t\n]+|(?<![^\n])[^\t\n]++(?=\t)")
_LIGATURES = {0xFB00 + at: letters for at, letters in enumerate(("ff", "fi", "fl", "ffi", "ffl", "st", "st"))}
_SPELLINGS = _LIGATURES | dict.fromkeys([*range(32), 0xFFFE, 0xFFFF], "\ufffd") | {2: "-", 0xF0B7: "•", 0xF0A7: "▪"}
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in threads


class Pdf(Format):
    suffixes = (".pdf",)

    def parse(self, source: Source, record: Record) -> Document:
        content = read_bytes(source.path)
        _check_streams(content, source.path)
        with _ONE_AT_A_TIME, reading_as("a PDF", source.path):
            pages = list(_pages(content, source.path))
        _check_text(pages, source.path)
        set_aside_margins(pages)
        for page in pages:
            page.lines = reading_order(page.lines)
        text, spans = flowing_text(pages)
        document = Document(text)
        for number, (page, span) in enumerate(zip(pages, spans, strict=True), 1):
            document.annset(MARKUP_SET).add(PAGE, *span, {"number": number, **page.margins})
        document.annset(MARKUP_SET).add_spans("td", [cell.span() for cell in _CELL.finditer(text)])
        return document


def _check_streams(content: bytes, path: Path) -> None:
    """PDFium would unzip any amount. It leaves pictures alone."""
    size = position = 0
    while found := _STREAM.search(content, position):
        position = found.end()
        if b"/Image" in content[max(0, found.start() - 500) : found.start()].rpartition(b"obj")[2]:
            continue
        inflater = zlib.decompressobj()
        try:
            while not inflater.eof and position < len(content):
                size += len(inflater.decompress(content[position : position + 4096]))
                position += 4096
                check_unzipped_size(size, len(content), path)
            position -= len(inflater.unused_data)
        except zlib.error:
            continue


def _pages(content: bytes, path: Path) -> Iterator[Page]:
    import pypdfium2 as pdfium

    try:
        pdf = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        if "password" in str(error) or "security" in str(error):
            raise encrypted(path) from error
        raise
    with closing(pdf):
        if len(pdf) > MAX_PAGES:
            raise InputError(f"this PDF has {len(pdf):,} pages, over the limit of {MAX_PAGES:,}; split it up", path)
        size = 0
        for at in range(len(pdf)):
            if pdf.get_formtype():  # what was typed into a form is not yet on its page
                with closing(pdf[at]) as page:
                    pdfium.raw.FPDFPage_Flatten(page, pdfium.raw.FLAT_NORMALDISPLAY)
            with closing(pdf[at]) as page, closing(page.get_textpage()) as characters:
                size += characters.count_chars()
                check_size(size, "this PDF's text", path)
                found = _page(characters, page.get_bbox())
                found.is_scan = not found.lines and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
                yield found


def _page(characters: Any, edges: tuple[float, float, float, float]) -> Page:
    """With its lines in the order drawn, and turned so that most of its text is upright."""
    from pypdfium2 import raw

    handle, box, matrix, x, y = characters.raw, raw.FS_RECTF(), raw.FS_MATRIX(), c_double(), c_double()
    codes = map(raw.FPDFText_GetUnicode, repeat(handle), range(characters.count_chars()))
    by_angle: dict[int, list[Line]] = defaultdict(list)
    for found in _WORD.finditer("".join([chr(code) if code < 0x110000 else "\0" for code in codes])):
        first, last = found.start(), found.end() - 1
        raw.FPDFText_GetMatrix(handle, first, matrix)
        raw.FPDFText_GetCharOrigin(handle, first, x, y)
        raw.FPDFText_GetLooseCharBox(handle, last, box)
        size = abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d) or box.top - box.bottom
        eighths = round(math.atan2(matrix.b, matrix.a) / (math.pi / 4)) % 8
        left, baseline, *_ = _upright(eighths // 2, x.value, y.value, x.value, y.value)
        right = _upright(eighths // 2, box.left, box.bottom, box.right, box.top)[2]
        text = found[0].translate(_SPELLINGS)
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        by_angle[eighths].append(Line(text, left, baseline - 0.8 * size, right, baseline + 0.2 * size))
    usual = max(by_angle, key=lambda angle: len(by_angle[angle]), default=0)
    _, top, _, bottom = _upright(usual // 2, *edges)
    lines = lines_of(by_angle.pop(usual, []))
    return Page(lines, top, bottom, [" ".join(word.text for word in words) for words in by_angle.values()])


def _upright(turns: int, left: float, low: float, right: float, high: float) -> tuple[float, float, float, float]:
    """A box after so many quarter turns to the right: its left, top, right and bottom, measured downwards."""
    for _ in range(turns):
        left, low, right, high = low, -right, high, -left
    return left, -high, right, -low


def _check_text(pages: list[Page], path: Path) -> None:
    texts = [line.text for page in pages for line in page.lines]
    if not texts:
        raise InputError("this PDF has no text; if it is a scan, give it some with an OCR program first", path)
    if 3 * sum(text.count("\ufffd") for text in texts) > sum(map(len, texts)):
        raise InputError("this PDF's fonts do not say which letters they draw; read it with an OCR program", path)
    if scans := [str(number) for number, page in enumerate(pages, 1) if page.is_scan]:
        listed = ", ".join(scans[:20]) + ", ..." * (len(scans) > 20)
        log.warning("%s: these pages are pictures with no text, and need OCR if they are scans: %s", path, listed)
