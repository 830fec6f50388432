"""Reads trigger lists: XML files of entries, whose attributes pass down from <list> and <group>."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from scopegate.pipeline.declarative import Names, Node, load, names_from
from scopegate.resources.matching.tags import TAGS
from scopegate.resources.parsed import ParsedSentence

__all__ = ["LISTS", "PHENOMENA", "TAGS", "TriggerEntry", "read_list"]

log = logging.getLogger(__name__)

LISTS = Path(__file__).parent / "lists"
MAX_DEPTH = 20
PHENOMENA = ("negation", "modality", "causality")


class TriggerEntry(NamedTuple):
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

    def fits(self, sentence: ParsedSentence, first: int, last: int) -> bool:
        """Whether these words have the tags and the relation that the entry asks for."""
        following = slice(last + 1, last + 2)
        if self.not_before and self.not_before.intersection(sentence.upos[following] + sentence.xpos[following]):
            return False
        if self.pos and sentence.upos[first] not in self.pos and sentence.xpos[first] not in self.pos:
            return False
        return not self.deprels or sentence.deprels[first] in self.deprels

    def features(self) -> dict[str, str]:
        """Those of its Triggers."""
        features = {"phenomenon": self.phenomenon, "kind": self.kind, "list": self.list}
        return features | {"affix": self.affix} if self.affix else features


class _Attributes(Node):
    name: str = ""
    description: str = ""
    phenomenon: Literal["negation", "modality", "causality"] | None = None
    kind: str = "explicit"
    match: Literal["form", "lemma"] = "form"
    pos: Annotated[frozenset[str], names_from("part of speech", TAGS)] = frozenset()
    not_before: Annotated[frozenset[str], names_from("part of speech", TAGS)] = frozenset()
    deprel: Names = ()
    affix: str = ""
    pseudo: bool = False


class _Entries(_Attributes):
    tags = ("entry", "entries")
    content: str = ""


class _Group(_Attributes):
    tags: ClassVar[tuple[str, ...]] = ("group", "list")
    children: list[_Group | _Entries] = []


class _List(_Group):
    tags = ("list",)


def read_list(path: Path) -> list[TriggerEntry]:
    """The entries of an XML list."""
    entries = list(_entries_under(load(path, _List, MAX_DEPTH), {"name": path.stem}))
    if not entries:
        log.warning("%s: this list has no entries", path)
    return entries


def _entries_under(node: _Group | _Entries, inherited: dict[str, Any]) -> Iterator[TriggerEntry]:
    written = inherited | {name: getattr(node, name) for name in node.model_fields_set & {*_Attributes.model_fields}}
    if isinstance(node, _Group):
        for child in node.children:
            yield from _entries_under(child, written)
        return
    node = node.model_copy(update=written)
    if not node.phenomenon:
        raise node.error(f'no phenomenon is given, as in <list phenomenon="negation">. Valid: {", ".join(PHENOMENA)}')
    tests = node.match == "lemma", node.pos, frozenset(node.deprel)
    shared = node.name, node.phenomenon, node.kind.lower(), *tests, node.affix.lower(), node.pseudo, node.not_before
    for item in node.content.replace("\n", ",").split(",") if node.tag == "entries" else [node.content]:
        if text := " ".join(item.split()):
            if node.affix.lower() not in text.lower():
                raise node.error(f"'{text}' does not hold the affix '{node.affix}'")
            yield TriggerEntry(text, *shared)
