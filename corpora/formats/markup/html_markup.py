"""Web pages: the text as a browser would part it into lines, and the elements in the set `Original markups`."""

from __future__ import annotations

import re
from pathlib import Path

from scopegate.corpora.formats.gate.unpacking import with_gate_features
from scopegate.corpora.formats.markup.elements import MarkedText, Tagged
from scopegate.pipeline import Document, Format, Record, Source

__all__ = ["HtmlMarkup"]

MAX_HTML_DEPTH = 2000
"""Higher than for XML, since each tag that a page forgets to close adds a level. libxml2 gives up at 2048."""

_HIDDEN = {"script", "style", "iframe", "template"}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_CELLS = {"td", "th", "option", "button"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_LINE_FEEDS_AFTER = dict.fromkeys({"p", "tr", "center", "li", *_HEADINGS}, "\n") | {"title": "\n\n"}
# GATE sets only `div` on a line of its own, and keeps the others apart by its space at every tag.
_BLOCKS = {
    *("div", "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "nav", "ol", "pre"),
    *("section", "summary", "table", "tr", "ul", *_HEADINGS),
}
_WHITE_SPACE = re.compile("[ \t\r\n\f]+")
# Browsers show what follows these tags, while libxml2 would drop it.
_EARLY_ENDS = re.compile(r"</(?:body|html)\s*>", re.I)


class _Page(MarkedText):
    def __init__(self, space_at_tags: bool) -> None:
        super().__init__()
        self._space_at_tags = space_at_tags
        self._space_due = False

    def start_tag(self, element: Tagged) -> None:
        if element.type == "br" or (element.type == "p" and self.length >= 2 and self.ending[0] != "\n"):
            self.pad("\n")
        self._set_apart(element.type)
        self.open(element)

    def end_tag(self) -> None:
        element = self.close()
        if element.start < element.end:
            self.pad(_LINE_FEEDS_AFTER.get(element.type, ""))
            self._set_apart(element.type)
        elif element.type not in _VOID:
            element.features["isEmptyAndSpan"] = "true"

    def _set_apart(self, tag: str) -> None:
        if tag in _BLOCKS and self.length and not self.ending.endswith("\n"):
            self.pad("\n")
        self._space_due |= tag in _CELLS or tag == "p"

    def run(self, source: str) -> None:
        collapsed = _WHITE_SPACE.sub(" ", source)
        self._space_due |= self._space_at_tags or collapsed.startswith(" ")
        if words := collapsed.strip(" "):
            if self._space_due and self.ending[-1:].strip():
                self.pad(" ")
            self.write(words)
            self._space_due = collapsed.endswith(" ")


class HtmlMarkup(Format):
    suffixes = (".html", ".htm", ".xhtml")

    def parse(self, source: Source, record: Record) -> Document:
        from scopegate.pipeline.io.xmlfiles import read_markup

        markup, options = read_markup(source.path, source.options.encoding), source.options
        document = html_document(markup, source.path, options.space_at_tags or options.as_gate)
        return with_gate_features(document, source, "text/html")


def html_document(markup: str, path: Path | None = None, space_at_tags: bool = False) -> Document:
    from lxml import etree

    from scopegate.pipeline.io.xmlfiles import check_depth

    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(_EARLY_ENDS.sub("", markup).encode("utf-8", "replace"), parser)
    if root is None:
        return Document("")
    check_depth(root, MAX_HTML_DEPTH, path)
    page, hidden = _Page(space_at_tags), 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if event == "start":
            page.start_tag(Tagged(element.tag, dict(element.items()), element.sourceline))
            hidden += element.tag in _HIDDEN
        else:
            page.end_tag()
            hidden -= element.tag in _HIDDEN
        if not hidden and (run := element.text if event == "start" else element.tail):
            page.run(run)
    return page.document(path)
