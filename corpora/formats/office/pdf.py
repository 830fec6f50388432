"""PDF: the text in reading order, with a `page` annotation for each page in `Original markups`."""

from __future__ import annotations

import logging
import math
import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing
from itertools import repeat
from pathlib import Path
from typing import Any

from scopegate.corpora.export.places import PAGE
from scopegate.corpora.formats.office.flow import Page, flowing_text, set_aside_margins
from scopegate.corpora.formats.office.reading_order import Line, reading_order
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.document import MARKUP_SET
from scopegate.pipeline.io.archives import check_unzipped_size, encrypted, reading_as
from scopegate.pipeline.io.files import check_size, read_bytes

__all__ = ["Pdf"]

log = logging.getLogger(__name__)

MAX_PAGES = 20_000

_STREAM = re.compile(rb"stream\r?\n(?=[\x08\x18(8HXhx])")  # where zlib's header follows
_WORD = re.compile(r"[^\s\x02]+\x02?|\x02")  # PDFium gives a hyphen at a line's end as U+0002, and no line end
_LIGATURES = {0xFB00 + at: letters for at, letters in enumerate(("ff", "fi", "fl", "ffi", "ffl", "st", "st"))}
_SPELLINGS = _LIGATURES | dict.fromkeys([*range(32), 0xFFFE, 0xFFFF], "\ufffd") | {2: "-", 0xF0B7: "•", 0xF0A7: "▪"}
_COLUMN_GAP = 0.8  # in line heights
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
                lines, top, bottom = _lines(characters, page.get_bbox())
                is_scan = not lines and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
                yield Page(lines, top, bottom, is_scan)


def _lines(characters: Any, edges: tuple[float, ...]) -> tuple[list[Line], float, float]:
    """In the order drawn, and then the page's top and bottom. All are turned so that most of the text is upright."""
    from pypdfium2 import raw

    handle, count, box = characters.raw, characters.count_chars(), raw.FS_RECTF()
    codes = map(raw.FPDFText_GetUnicode, repeat(handle), range(count))
    words = list(_WORD.finditer("".join([chr(code) if code < 0x110000 else "\0" for code in codes])))
    angles = [raw.FPDFText_GetCharAngle(handle, word.start()) for word in words[:: len(words) // 9 + 1]]
    turns = [round(angle / (math.pi / 2)) % 4 for angle in angles]
    turn = max(turns, key=turns.count, default=0)

    def upright(left: float, low: float, right: float, high: float) -> tuple[float, float, float, float]:
        """As left, top, right and bottom, measured downwards."""
        for _ in range(turn):
            left, low, right, high = -high, left, -low, right
        return left, -high, right, -low

    def place(at: int) -> tuple[float, float, float, float]:
        raw.FPDFText_GetLooseCharBox(handle, at, box)
        return upright(box.left, box.bottom, box.right, box.top)

    lines: list[Line] = []
    for word in words:
        left, top, _, bottom = place(word.start())
        right, text = place(word.end() - 1)[2], word[0].translate(_SPELLINGS)
        last = lines[-1] if lines else None
        if last and last.is_level_with(top, bottom) and -last.height < left - last.right < _COLUMN_GAP * last.height:
            last.text, last.right = f"{last.text} {text}", right
            last.top, last.bottom = (top, bottom) if len(text) > len(last.text) / 2 else (last.top, last.bottom)
        else:
            lines.append(Line(text, left, top, right, bottom))
    for line in lines:
        line.text = line.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return lines, *upright(*edges)[1::2]


def _check_text(pages: list[Page], path: Path) -> None:
    texts = [line.text for page in pages for line in page.lines]
    if not texts:
        raise InputError("this PDF has no text; if it is a scan, give it some with an OCR program first", path)
    if 3 * sum(text.count("\ufffd") for text in texts) > sum(map(len, texts)):
        raise InputError("this PDF's fonts do not say which letters they draw; read it with an OCR program", path)
    if scans := [str(number) for number, page in enumerate(pages, 1) if page.is_scan]:
        listed = ", ".join(scans[:20]) + ", ..." * (len(scans) > 20)
        log.warning("%s: these pages are pictures with no text, and need OCR if they are scans: %s", path, listed)
