"""A corpus's causal relations as one table, one graph from causes to effects, or one page."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from scopegate.corpora.export.flat import RelationRow, relation_rows
from scopegate.corpora.export.pages import PAGE_SUFFIXES, excerpt, page_bytes
from scopegate.corpora.export.places import page_of
from scopegate.pipeline import ConfigError, Document
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.files import atomic_write
from scopegate.pipeline.io.sheets.writing import TABLE_SUFFIXES, table_pieces
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.relations import SENSES
from scopegate.pipeline.stored import map_documents

if TYPE_CHECKING:
    import networkx as nx

__all__ = ["causal_graph", "export_relations"]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ARTICLE = re.compile("^(?:the|an|a) ")
_PRONOUNS = frozenset({"i", "you", "he", "she", "it", "we", "they", "this", "that", "these", "those", "them", "which"})


class Groups(Protocol):
    """Says which causes and effects name the same thing."""

    def wordings(self, document: Document, spans: Sequence[tuple[int, int]]) -> Iterable[Hashable]:
        """What `names` needs to know of each span. They come in pairs: a cause, and then its effect."""

    def names(self, counts: Mapping[Any, int]) -> Mapping[Any, str]:
        """The group of each wording, given how often each occurs."""

    def kind(self, name: str) -> str:
        """A wider name, under which the page gathers rare groups; or ""."""


class SamePhrase:
    """Groups phrases that differ only in case, spacing or a leading article."""

    def wordings(self, document: Document, spans: Sequence[tuple[int, int]]) -> Iterator[str]:
        return (_plain(document.text[start:end]) for start, end in spans)

    def names(self, counts: Mapping[str, int]) -> dict[str, str]:
        return {phrase: phrase for phrase in counts}

    def kind(self, name: str) -> str:
        return ""


class _Link(NamedTuple):
    """A pronoun is in no group, and has "" for its name."""

    row: RelationRow
    cause_group: Any
    effect_group: Any
    page: int | None
    quoted: tuple[int, str] | None
    document: int


def _plain(phrase: str) -> str:
    return _ARTICLE.sub("", " ".join(phrase.casefold().split()))


def _rows(document: Document, senses: Collection[str]) -> list[RelationRow]:
    """Gold is exported only from a document that no tagger has seen, never in place of a tagger's "none"."""
    tagged = "Cause" in made_layers(document)
    return [
        row
        for row in relation_rows(document)
        if not (tagged and row.set) and (not senses or (row.sense or "cause") in senses)
    ]


def _links(
    documents: Iterable[Document], senses: Collection[str], groups: Groups, quoting: bool = False
) -> list[_Link]:
    found = map_documents(partial(_links_of, senses, groups, quoting), documents)
    links = [_Link._make((*link, number)) for number, own in enumerate(found) for link in own]
    names = groups.names(Counter(one for link in links for one in (link.cause_group, link.effect_group) if one))
    return [
        link._replace(cause_group=names.get(link.cause_group, ""), effect_group=names.get(link.effect_group, ""))
        for link in links
    ]


def _links_of(senses: Collection[str], groups: Groups, quoting: bool, document: Document) -> list[tuple[Any, ...]]:
    """The fields of each `_Link` but the last, with wordings in place of groups."""
    rows = _rows(document, senses)
    spans = [span for row in rows for span in _spans(row)]
    wordings = [
        None if _plain(document.text[start:end]) in _PRONOUNS else wording
        for (start, end), wording in zip(spans, groups.wordings(document, spans) if spans else (), strict=True)
    ]
    extents = [(min(row.cause_start, row.effect_start), max(row.cause_end, row.effect_end)) for row in rows]
    return [
        (row, cause, effect, page_of(document, extent[0]), excerpt(document, *extent) if quoting else None)
        for row, cause, effect, extent in zip(rows, wordings[::2], wordings[1::2], extents, strict=True)
    ]


def _spans(row: RelationRow) -> list[tuple[int, int]]:
    return [(row.cause_start, row.cause_end), (row.effect_start, row.effect_end)]


def causal_graph(
    documents: Iterable[Document], senses: Collection[str] = (), groups: Groups | None = None
) -> nx.MultiDiGraph[str]:
    """An edge for each relation, with the columns of its table row, from the cause's group to the effect's.

    Without `groups`, only phrases that differ in case, spacing or a leading article share a node.
    """
    import networkx as nx

    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for number, link in enumerate(_links(documents, senses, groups or SamePhrase())):
        cells = link.row._asdict() | {
            "cause_group": link.cause_group,
            "effect_group": link.effect_group,
            "page": link.page,
        }
        edge = {
            name: _NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else value
            for name, value in cells.items()
            if value is not None
        }
        nodes = []
        for side in ("cause", "effect"):
            group, phrase = str(edge[f"{side}_group"]), " ".join(str(edge[side]).split())
            nodes.append(node := group.casefold() or f"{_plain(phrase)} ({side} of e{number})")
            if node not in graph:
                graph.add_node(node, label=group if groups and group else phrase, mentions=0)
            graph.nodes[node]["mentions"] += 1
        graph.add_edge(nodes[0], nodes[1], f"e{number}", **edge)
    return graph


def _page(links: Sequence[_Link], groups: Groups) -> bytes:
    """Texts that recur are given once, and go by their numbers."""
    tables: dict[str, dict[Any, int]] = {"groups": {"": 0}, "sentences": {}, "documents": {}, "kinds": {}}

    def number(table: str, value: Hashable) -> int:
        return tables[table].setdefault(value, len(tables[table]))

    relations = []
    for row, cause, effect, _, quoted, document in links:
        first, sentence = quoted or (0, "")
        kind = row.sense or "cause", row.polarity or "promotes", row.label or "NONE"
        relations.append(
            [
                *(number("groups", cause), number("groups", effect), number("kinds", kind)),
                *(number("documents", (document, row.document)), number("sentences", sentence)),
                None if row.score is None else round(row.score, 3),
                *(offset - first for span in _spans(row) for offset in span),
            ]
        )
    data = {name: list(table) for name, table in tables.items()} | {"relations": relations}
    data["wider"] = list(map(groups.kind, tables["groups"]))
    return page_bytes("causes", "Causes and effects", data)


def export_relations(
    documents: Iterable[Document], path: Path, senses: Collection[str] = (), groups: Groups | None = None
) -> int:
    """Writes the form that the path's suffix names, and returns the number of relations. No `senses` means all."""
    for sense in senses:
        if sense not in SENSES:
            raise ConfigError(unknown_name("sense", sense, SENSES))
    if (suffix := path.suffix.lower()) not in (suffixes := (*TABLE_SUFFIXES, ".graphml", *PAGE_SUFFIXES)):
        raise ConfigError(unknown_name("suffix", suffix, suffixes), path)
    with atomic_write(path) as stream:
        if suffix == ".graphml":
            import networkx as nx

            graph = causal_graph(documents, senses, groups)
            nx.write_graphml(graph, stream)
            return graph.number_of_edges()
        groups = groups or SamePhrase()
        links = _links(documents, senses, groups, quoting=suffix in PAGE_SUFFIXES)
        if suffix in PAGE_SUFFIXES:
            stream.write(_page(links, groups))
        else:
            columns = [*RelationRow._fields, "cause_group", "effect_group", *["page"] * any(one.page for one in links)]
            rows = ((*link.row, link.cause_group, link.effect_group, link.page)[: len(columns)] for link in links)
            stream.writelines(table_pieces(path, columns, rows))
        return len(links)
