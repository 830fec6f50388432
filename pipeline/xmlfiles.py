"""Parsing XML safely, with errors that name the line."""

from __future__ import annotations

from pathlib import Path
from typing import TypeAlias

from lxml import etree

from scopegate.pipeline.errors import InputError, ScopegateError
from scopegate.pipeline.files import read_bytes

Element: TypeAlias = etree._Element


def parse_xml(path: Path, fault: type[ScopegateError] = InputError) -> Element:
    """The root element, without comments. External entities and DTDs are never fetched."""
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(read_bytes(path), parser)
    except etree.XMLSyntaxError as error:
        raise fault(f"broken XML: {error.msg}", path, error.lineno) from error
