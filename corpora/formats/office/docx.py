"""Word's DOCX: the text with its tracked changes accepted, and its structure in `Original markups` by HTML's names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from scopegate.corpora.formats.markup.elements import MarkedText, Tagged
from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.io.archives import open_zip, reading_as
from scopegate.pipeline.io.files import read_bytes

if TYPE_CHECKING:
    from zipfile import ZipFile

    from scopegate.pipeline.io.xmlfiles import Element

__all__ = ["Docx"]

_KIND = "a Word document"
_MAIN_PART = re.compile(r"word/document[0-9]*\.xml")
_NOTE_PARTS = re.compile(r"word/(footnote|endnote|header|footer)[s0-9]*\.xml")
_HEADING_STYLE = re.compile(r"heading ?([1-9])|title")
# `Fallback` repeats a text box for older programs.
_LEFT_OUT = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_TABLE_PARTS = {"tbl": "table", "tr": "tr", "tc": "td"}
# What Word's Insert Symbol stores as a place in a font.
_SYMBOLS = {
    "Symbol": dict(
        zip(b"\xa3\xb3\xb1\xb0\xb4\xb9\xac\xad\xae\xaf\xb7abgdmD<>+-=", "≤≥±°×≠←↑→↓•αβγδµΔ<>+-=", strict=True)
    ),
    "Wingdings": dict(zip(b"\xa8o\xfb\xfc\xfd\xfe\xdf\xe0\xe1\xe2", "☐☐✗✓☒☑←→↑↓", strict=True)),
}


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element | None, name: str = "val") -> str:
    """Word has two namespaces for the same names. An element that is there and says nothing means "on"."""
    if element is None:
        return ""
    return next((str(value) for key, value in element.items() if str(key).endswith("}" + name)), "on")


def _is_gone(element: Element) -> bool:
    """Whether it is a deleted table row, hidden text, or the prompt of a field that nobody has filled in."""
    paths = {"tr": "{*}trPr/{*}del", "r": "{*}rPr/{*}vanish", "sdt": "{*}sdtPr/{*}showingPlcHdr"}
    path = paths.get(_name(element))
    return bool(path) and _attribute(element.find(path or "")) not in ("", "0", "false", "off")


class _Body(MarkedText):
    def __init__(self, styles: Element | None) -> None:
        super().__init__()
        found = [] if styles is None else styles.findall("{*}style")
        self._styles = {_attribute(style, "styleId"): style for style in found}
        self._kinds: dict[str, str] = {}
        self._held: list[str] = []  # the words of paragraphs whose end is deleted

    def blocks(self, parent: Element) -> None:
        for element in parent:
            name = _name(element)
            if name in _LEFT_OUT or _is_gone(element):
                continue
            if name == "p":
                self._paragraph(element)
            elif name in _TABLE_PARTS:
                self.block(_TABLE_PARTS[name], element)
            else:
                self.blocks(element)

    def block(self, kind: str, element: Element) -> None:
        self.flush()
        self._start(kind)
        self.blocks(element)
        self.flush()
        self.close()

    def skip_a_line(self) -> None:
        while self.length and self.ending != "\n\n":
            self.pad("\n")

    def _start(self, kind: str) -> None:
        """A cell follows the one before it on the same line."""
        if self.ending[-1:] not in ("", "\n", "\t") or (kind == "tr" and self.ending[-1:] == "\t"):
            self.pad("\t" if kind == "td" else "\n")
        self.open(Tagged(kind, {}, None))

    def _paragraph(self, paragraph: Element) -> None:
        boxes: list[Element] = []
        self._held += _words(paragraph, boxes)
        ends = all(paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{mark}") is None for mark in ("del", "moveFrom"))
        if ends and not self.flush(self._kind(paragraph)) and not self._open:
            self.skip_a_line()
        for box in boxes:
            self.blocks(box)

    def flush(self, kind: str = "p") -> bool:
        text, self._held = "".join(self._held).strip(), []
        if text:
            self._start(kind)
            self.write(text)
            self.close()
        return bool(text)

    def _kind(self, paragraph: Element) -> str:
        style = _attribute(paragraph.find("{*}pPr/{*}pStyle"))
        if style not in self._kinds:
            self._kinds[style] = self._kind_of_style(style)
        kind = self._kinds[style]
        return kind if kind.startswith("h") else _own_kind(paragraph) or kind

    def _kind_of_style(self, name: str) -> str:
        """A style's id is in the user's language, while the names of Word's own are always English."""
        for _ in range(20):
            style = self._styles.get(name)
            spelt = (name if style is None else _attribute(style.find("{*}name"))).lower()
            if heading := _HEADING_STYLE.fullmatch(spelt):
                return f"h{min(int(heading[1] or 1), 6)}"
            if style is None:
                break
            if kind := _own_kind(style):
                return kind
            name = _attribute(style.find("{*}basedOn"))
        return "p"


def _own_kind(holder: Element) -> str:
    level = _attribute(holder.find("{*}pPr/{*}outlineLvl"))
    if len(level) == 1 and level in "012345678":
        return f"h{min(int(level) + 1, 6)}"
    numbering = _attribute(holder.find("{*}pPr/{*}numPr/{*}numId"))
    return "p" if numbering == "0" else "li" if numbering else ""


def _words(parent: Element, boxes: list[Element]) -> Iterator[str]:
    """Text boxes go to `boxes`, so that they cut no sentence in two."""
    for element in parent:
        name = _name(element)
        if name == "t":
            yield element.text or ""
        elif name in _CHARACTERS:
            yield _CHARACTERS[name]
        elif name == "sym":
            yield _SYMBOLS.get(_attribute(element, "font"), {}).get(int(_attribute(element, "char")[-2:], 16), "\ufffd")
        elif name == "checkBox":
            state = _attribute(element.find("{*}checked")) or _attribute(element.find("{*}default"))
            yield "☐" if state in ("", "0", "false", "off") else "☒"
        elif name == "ddList":
            entries = [_attribute(entry) for entry in element.findall("{*}listEntry")]
            yield from entries[int(_attribute(element.find("{*}result")) or 0) :][:1]
        elif name == "txbxContent":
            boxes.append(element)
        elif name not in _LEFT_OUT and not _is_gone(element):
            yield from _words(element, boxes)


class Docx(Format):
    suffixes = (".docx", ".docm", ".dotx")

    def parse(self, source: Source, record: Record) -> Document:
        archive = open_zip(read_bytes(source.path), _KIND, source.path)
        names = sorted(archive.namelist())
        if not (main := next(filter(_MAIN_PART.fullmatch, names), None)):
            raise InputError("this is a zip archive or an Office file, but no Word document", source.path)
        with reading_as(_KIND, source.path):
            body = _Body(_part(archive, "word/styles.xml", source) if "word/styles.xml" in names else None)
            root = _part(archive, main, source)
            if root.find(".//{*}altChunk") is not None:
                raise InputError("its text is in an embedded file; open it in Word and save it again", source.path)
            body.blocks(root)
            body.flush()
            seen = {""}
            for found in filter(None, map(_NOTE_PARTS.fullmatch, names)):
                part = _part(archive, found[0], source)
                for note in part if found[1].endswith("note") else [part]:
                    if (words := "".join(_words(note, [])).strip()) not in seen:
                        seen.add(words)
                        body.skip_a_line()
                        body.block(found[1], note)
        return body.document(source.path)


def _part(archive: ZipFile, name: str, source: Source) -> Element:
    from scopegate.pipeline.io.xmlfiles import parse_xml_text

    return parse_xml_text(archive.read(name).decode("utf-8-sig"), source.path)
