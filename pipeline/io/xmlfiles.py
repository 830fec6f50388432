"""Parsing XML safely, with errors that name the line."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TypeAlias, cast

from lxml import etree

from scopegate.pipeline.errors import InputError, ScopegateError
from scopegate.pipeline.io.encodings import declared_codec
from scopegate.pipeline.io.files import decode, read_bytes

Element: TypeAlias = etree._Element

MAX_XML_DEPTH = 256

_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*\?>")
_HEAD_BYTES = 4096
_TOO_DEEP = "elements are nested deeper than the limit of {} levels"


def read_markup(path: Path, encoding: str | None = None) -> str:
    """The source text of an XML or HTML file."""
    data = read_bytes(path)
    if encoding is None and (declared := _declared_encoding(data[:_HEAD_BYTES].lstrip())):
        encoding = declared_codec(declared, data, path)
    return decode(data, path, encoding)


def _declared_encoding(head: bytes) -> str | None:
    """As lxml reads it from an XML declaration or a meta element. A byte order mark comes before either."""
    if head.startswith(b"<?xml"):
        try:
            return etree.fromstring(head.partition(b"?>")[0] + b"?><a/>").getroottree().docinfo.encoding
        except etree.XMLSyntaxError:  # it names UTF-16, which these bytes are not, or no encoding at all
            return None
    if not head.startswith(b"<") or (page := etree.fromstring(head, etree.HTMLParser(encoding="latin1"))) is None:
        return None
    for meta in page.iter("meta"):
        if charset := meta.get("charset") or meta.get("content", "").lower().partition("charset=")[2]:
            return charset.strip(" ;'\"")
    return None


def check_depth(root: Element, limit: int, path: Path | None, fault: type[ScopegateError] = InputError) -> None:
    if root.xpath("/*" * (limit + 1)):
        raise fault(_TOO_DEEP.format(limit), path)


def parse_xml_text(text: str, path: Path | None = None, fault: type[ScopegateError] = InputError) -> Element:
    """The root element, without comments. External entities and DTDs are never fetched."""
    # `huge_tree` allows texts over 10 MB; libxml2 still stops entities that expand out of proportion.
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]  # the stubs predate this value
        no_network=True,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
    )
    source = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text)
    try:
        root = etree.fromstring(source.encode("utf-8", "replace"), parser)
    except etree.XMLSyntaxError as error:
        raise fault(_explained(str(error.msg)), path, error.lineno) from error
    check_depth(root, MAX_XML_DEPTH, path, fault)
    return root


def _explained(complaint: str) -> str:
    if "Excessive depth" in complaint:
        return _TOO_DEEP.format(MAX_XML_DEPTH)
    if "amplification" in complaint:
        return "its entities expand to far more than the file's size"
    if "Entity '" in complaint:
        return f"broken XML: {complaint} (external entities and DTDs are never read)"
    if "Start tag expected" in complaint:
        return "this is not XML, as it does not start with a tag (a plain list of words needs the suffix .lst)"
    if "EntityRef" in complaint:
        return f"broken XML: {complaint} (write a plain & as &amp;)"
    return f"broken XML: {complaint}"


def parse_xml(path: Path, fault: type[ScopegateError] = InputError, encoding: str | None = None) -> Element:
    """The file's root element. Whatever is wrong with the file is raised as `fault`."""
    try:
        text = read_markup(path, encoding)
    except InputError as error:
        raise fault(error.message, path) from error
    return parse_xml_text(text, path, fault)


def local_name(element: Element) -> str:
    """The tag without its namespace."""
    return element.tag.rpartition("}")[2]


def line_of(element: Element) -> int | None:
    return cast("int | None", element.sourceline)  # lxml's stubs give it no type
