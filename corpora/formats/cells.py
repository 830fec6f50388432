"""The text of a cell or a field, which may be HTML or RTF, as record systems store their notes."""

from __future__ import annotations

import re

from scopegate.corpora.formats.markup.html_markup import html_document
from scopegate.corpora.formats.office.rtf import is_rtf, rtf_document
from scopegate.pipeline import Document

_LINE_TAGS = "html|body|p|div|br|hr|ul|ol|li|dl|dt|dd|table|tr|td|th|h[1-6]|blockquote|section|article"
_OTHER_TAGS = (
    "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|code|mark|pre|center|img|input|col|meta|link|head|title|style"
    "|script|thead|tbody|tfoot|wbr"
)
_HTML_NAME = re.compile(f"{_LINE_TAGS}|{_OTHER_TAGS}")
_LINE_NAME = re.compile(_LINE_TAGS)
_ATTRIBUTE = r"""\s++(?:[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>"']++)|nowrap|checked|disabled|hidden|noshade)"""
_TAG = re.compile(rf"<(?:(/?)([a-z][\w:-]*+)(?:{_ATTRIBUTE})*+\s*+/?>|!--|!\[|!doctype|\?xml)?", re.I)
_LINE_END = re.compile("\r\n|\r|\n")


def cell_document(cell: str) -> Document:
    if is_rtf(cell):
        return rtf_document(cell)
    html = _as_html(cell) if "<" in cell else None
    return Document(cell) if html is None else html_document(html)


def _as_html(cell: str) -> str | None:
    """None unless it has HTML's tags. What only looks like a tag, as `<NAME>` or `a<b and c>d` does, stays text."""
    tags = [(found[1], found[2].lower()) for found in _TAG.finditer(cell) if found[2]]
    closed = {name for slash, name in tags if slash}
    paired = closed.intersection(name for slash, name in tags if not slash)
    has_lines = any(_LINE_NAME.fullmatch(name) for _, name in tags)
    opens = (first := _TAG.match(cell.lstrip())) and _LINE_NAME.fullmatch((first[2] or "").lower())
    if not (opens or any(map(_HTML_NAME.fullmatch, paired)) or any(name == "br" for _, name in tags)):
        return None

    def kept(found: re.Match[str]) -> str:
        name = (found[2] or "").lower()
        is_markup = name in closed or _HTML_NAME.fullmatch(name) if name else found[0] != "<"
        return found[0] if is_markup else "&lt;" + found[0][1:]

    html = _TAG.sub(kept, cell)
    # With no tag to part them, the cell's own line ends do.
    return html if has_lines else _LINE_END.sub("<br>", html)
