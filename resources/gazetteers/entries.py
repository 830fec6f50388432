"""Reads trigger lists: XML files of entries, whose attributes pass down from <list> and <group>."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.xmlfiles import Element, check_depth, line_of, parse_xml

log = logging.getLogger(__name__)

LISTS = Path(__file__).parent / "lists"
MAX_DEPTH = 20
PHENOMENA = ("negation", "modality", "causality")
TAGS = frozenset(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X "  # noqa: SIM905
    "CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP TO UH "
    "VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB".split()
)
_ATTRIBUTES = ("name", "description", "phenomenon", "kind", "match", "pos", "deprel", "not-before", "affix", "pseudo")
_CHOICES = {"phenomenon": PHENOMENA, "match": ("form", "lemma"), "pseudo": ("true", "false")}


class Entry(NamedTuple):
    """A word or phrase. `by_lemma`, `pos` and `deprels` concern its first word; an empty set allows any."""

    text: str
    list: str
    phenomenon: str
    kind: str
    by_lemma: bool = False
    pos: frozenset[str] = frozenset()
    deprels: frozenset[str] = frozenset()
    affix: str = ""
    pseudo: bool = False
    """A phrase that only looks like a trigger: it matches, so hiding shorter entries, and gives nothing."""
    not_before: frozenset[str] = frozenset()
    """Tags that the following word may not have."""


def read_list(path: Path) -> list[Entry]:
    """The entries of an XML list."""
    root = parse_xml(path, ConfigError)
    if str(root.tag).lower() != "list":
        raise ConfigError(f"a trigger list starts with <list>, not <{root.tag}>", path, line_of(root))
    check_depth(root, MAX_DEPTH, path, ConfigError)
    entries = list(_entries_under(root, {"name": path.stem}, path))
    if not entries:
        log.warning("%s: this list has no entries", path)
    return entries


def _entries_under(element: Element, inherited: dict[str, str], path: Path) -> Iterator[Entry]:
    tag = str(element.tag).lower()
    try:
        attributes = inherited | _checked_attributes(element)
        if tag in ("entry", "entries"):
            yield from _entries_in(element, attributes, several=tag == "entries")
            return
        if tag not in ("list", "group"):
            raise ValueError(unknown_name("element", tag, ("group", "entry", "entries")))
        if loose := "".join([element.text or "", *(child.tail or "" for child in element)]).split():
            raise ValueError(f"'{loose[0]}' stands loose in <{tag}>; put it in <entry> or <entries>")
    except ValueError as error:
        raise ConfigError(str(error), path, line_of(element)) from error
    for child in element:
        yield from _entries_under(child, attributes, path)


def _checked_attributes(element: Element) -> dict[str, str]:
    attributes = {str(name).lower(): str(value).strip() for name, value in element.attrib.items()}
    for name, value in attributes.items():
        if name not in _ATTRIBUTES:
            raise ValueError(unknown_name("attribute", name, _ATTRIBUTES))
        if name in _CHOICES:
            attributes[name] = value.lower()
            if value.lower() not in _CHOICES[name]:
                raise ValueError(unknown_name(f"value of {name}", value, _CHOICES[name]))
    if unknown := names_in(f"{attributes.get('pos', '')} {attributes.get('not-before', '')}".upper()) - TAGS:
        raise ValueError(unknown_name("part of speech", min(unknown), TAGS))
    return attributes


def names_in(value: str) -> frozenset[str]:
    """The alternatives in an attribute, parted by spaces, commas or bars."""
    return frozenset(value.replace(",", " ").replace("|", " ").split())


def _entries_in(element: Element, attributes: dict[str, str], several: bool) -> Iterator[Entry]:
    if len(element):
        raise ValueError(f"<{element.tag}> holds text, not elements")
    if "phenomenon" not in attributes:
        raise ValueError(f'no phenomenon is given, as in <list phenomenon="negation">. Valid: {", ".join(PHENOMENA)}')
    affix = attributes.get("affix", "").lower()
    shared = (
        attributes["name"],
        attributes["phenomenon"],
        attributes.get("kind", "explicit").lower(),
        attributes.get("match") == "lemma",
        names_in(attributes.get("pos", "").upper()),
        names_in(attributes.get("deprel", "").lower()),
        affix,
        attributes.get("pseudo") == "true",
        names_in(attributes.get("not-before", "").upper()),
    )
    content = element.text or ""
    for item in content.replace("\n", ",").split(",") if several else [content]:
        if text := " ".join(item.split()):
            if affix not in text.lower():
                raise ValueError(f"'{text}' does not hold the affix '{affix}'")
            yield Entry(text, *shared)
