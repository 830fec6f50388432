"""RTF: the text that a word processor shows, without tracked deletions, hidden text, headers or pictures."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.document import MARKUP_SET
from scopegate.pipeline.io.archives import reading_as
from scopegate.pipeline.io.files import decode, read_bytes, read_start

__all__ = ["Rtf"]

MAX_RTF_DEPTH = 1000

_START = re.compile(r"[\s\ufeff]*\{\\rtf")
_BINARY = re.compile(rb"\\bin([0-9]{1,10}) ?|\\\\")
_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?[0-9]+)? ?|\\.|[{}]", re.S)
_UNSEEN = ("deleted", "v")
_CELL_END, _LINE_END, _ROW_END = "\x1f", "\x1e", "\x1d"  # stand-ins until the markup is made
_CELL = re.compile(r"(?<![^\n\x1f\x1d])[^\n\x1f\x1d]++(?=[\x1f\x1d])")
# Many systems end each wrapped line as a paragraph. Where a line is as long as those, the splitter must judge.
_PARAGRAPH = re.compile(r"(?:[^\n\x1d]{40,132}\n(?=[^\n\x1d]))*+[^\n\x1d]+")
# striprtf would put a bar after each cell, a link's address after its words, and a new paragraph at a page's end.
_RESPELT = {
    **dict.fromkeys(("cell", "nestcell"), rf"{{\uc0\u{ord(_CELL_END)}}}"),
    **dict.fromkeys(("line", "page"), rf"{{\uc0\u{ord(_LINE_END)}}}"),
    **{word: f"\\{word} " for word in (*_UNSEEN, "fldinst")},
    "nestrow": "\\row ",
}


def is_rtf(text: str) -> bool:
    return bool(_START.match(text))


def rtf_document(source: str, path: Path | None = None) -> Document:
    from striprtf.striprtf import rtf_to_text

    with reading_as("RTF", path):
        text = "\n".join(map(rtf_to_text, _shown_sources(source, path)))
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # RTF spells an emoji in two halves
    text = text.replace("\r", "\n").replace("\xad", "").replace("\0", "").replace(f"{_CELL_END}\n", _ROW_END)
    document = Document(text.replace(_CELL_END, "\t").replace(_LINE_END, "\n").replace(_ROW_END, "\n"))
    for type, pattern in (("p", _PARAGRAPH), ("td", _CELL)):
        document.annset(MARKUP_SET).add_spans(type, [found.span() for found in pattern.finditer(text)])
    return document


def _shown_sources(source: str, path: Path | None) -> Iterator[str]:
    """Each document without deleted and hidden text, which striprtf would keep. A note may have addenda at its end."""
    pieces: list[str] = []
    position = 0
    unseen: list[frozenset[str]] = [frozenset()]
    for token in _TOKEN.finditer(source):
        word = token[1]
        if len(unseen) == 1 and token[0] != "{":
            if word:
                raise InputError("this RTF is damaged: its text goes on after its last brace", path)
            continue
        if len(unseen) == 1:
            pieces = [source[position : token.start()].strip("} \t\r\n\0\ufeff"), "{"]
        elif not unseen[-1]:
            pieces += [source[position : token.start()], _RESPELT.get(word, token[0])]
        elif token[0] in "{}":
            pieces.append(token[0])
        position = token.end()
        if token[0] == "{":
            unseen.append(unseen[-1])
            if len(unseen) > MAX_RTF_DEPTH:
                raise InputError(f"groups are nested deeper than the limit of {MAX_RTF_DEPTH:,} levels", path)
        elif token[0] == "}":
            unseen.pop()
            if len(unseen) == 1:
                yield "".join(pieces)
        elif word in _UNSEEN:
            unseen[-1] = unseen[-1] - {word} if token[2] == "0" else unseen[-1] | {word}
        elif word == "plain":
            unseen[-1] = frozenset()
    if len(unseen) > 1:
        raise InputError("this RTF is damaged or cut short: a brace is never closed", path)
    if rest := source[position:].strip("} \t\r\n\0\x1a"):
        yield rest


def _without_binary(content: bytes) -> bytes:
    pieces, position = [], 0
    while found := _BINARY.search(content, position):
        pieces.append(content[position : found.start() if found[1] else found.end()])
        position = found.end() + int(found[1] or 0)
    return b"".join([*pieces, content[position:]])


class Rtf(Format):
    suffixes = (".rtf", ".doc")

    def claims(self, source: Source) -> int:
        """Record systems often give RTF the suffix of Word's old format."""
        return int(".rtf" in source.path.name.lower() or is_rtf(read_start(source.path, 16)))

    def parse(self, source: Source, record: Record) -> Document:
        # The space gets it past the check that keeps RTF from being read as plain text.
        content = _without_binary(read_bytes(source.path))
        text = decode(b" " + content if content.startswith(b"{") else content, source.path, source.options.encoding)
        return rtf_document(text, source.path) if is_rtf(text) else Document(text)  # as Word opens it
