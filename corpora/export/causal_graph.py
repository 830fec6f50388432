"""A corpus's causal relations as one table, or as one graph from causes to effects."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeAlias

import networkx as nx

from scopegate.corpora.export.flat import RelationRow, relation_rows
from scopegate.pipeline import ConfigError, Document
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.io.files import atomic_write
from scopegate.pipeline.io.tables import csv_bytes
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.relations import SENSES

__all__ = ["causal_graph", "export_relations"]

__all__ = ["causal_graph", "export_relations"]

Graph: TypeAlias = "nx.MultiDiGraph[str]"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ARTICLE = re.compile("^(?:the|an|a) ")
_PRONOUNS = frozenset({"i", "you", "he", "she", "it", "we", "they", "this", "that", "these", "those", "them", "which"})


def _rows(document: Document, senses: Collection[str]) -> list[RelationRow]:
    """Gold is exported only from a document that no tagger has seen, never in place of a tagger's "none"."""
    tagged = "Cause" in made_layers(document)
    return [
        row
        for row in relation_rows(document)
        if not (tagged and row.set) and (not senses or (row.sense or "cause") in senses)
    ]


def causal_graph(documents: Iterable[Document], senses: Collection[str] = ()) -> Graph:
    """An edge for each relation, with the columns of its table row, from the cause's node to the effect's.

    Phrases that differ only in case, spacing or a leading article share a node. A pronoun shares with none.
    """
    graph: Graph = nx.MultiDiGraph()
    rows = (row for document in documents for row in _rows(document, senses))
    for number, row in enumerate(rows):
        attributes = {
            name: _NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else value
            for name, value in row._asdict().items()
            if value is not None
        }
        cause, effect = (_node(graph, attributes[side], f"{side} of e{number}") for side in ("cause", "effect"))
        graph.add_edge(cause, effect, f"e{number}", **attributes)
    return graph


def _node(graph: Graph, phrase: str, place: str) -> str:
    label = " ".join(phrase.split())
    node = _ARTICLE.sub("", label.casefold())
    if node in _PRONOUNS:
        node = f"{node} ({place})"
    if node not in graph:
        graph.add_node(node, label=label, mentions=0)
    graph.nodes[node]["mentions"] += 1
    return node


def _write_graphml(documents: Iterable[Document], senses: Collection[str], stream: BinaryIO) -> int:
    graph = causal_graph(documents, senses)
    nx.write_graphml(graph, stream)
    return graph.number_of_edges()


def _write_table(separator: str, documents: Iterable[Document], senses: Collection[str], stream: BinaryIO) -> int:
    stream.write(csv_bytes([RelationRow._fields], separator))
    count = 0
    for document in documents:
        rows = _rows(document, senses)
        stream.write(csv_bytes(rows, separator))
        count += len(rows)
    return count


_WRITERS: dict[str, Callable[[Iterable[Document], Collection[str], BinaryIO], int]] = {
    ".graphml": _write_graphml,
    ".csv": partial(_write_table, ","),
    ".tsv": partial(_write_table, "\t"),
}


def export_relations(documents: Iterable[Document], path: Path, senses: Collection[str] = ()) -> int:
    """Writes the form that the path's suffix names, and returns the number of relations. No `senses` means all."""
    for sense in senses:
        if sense not in SENSES:
            raise ConfigError(unknown_name("sense", sense, SENSES))
    if (suffix := path.suffix.lower()) not in _WRITERS:
        raise ConfigError(unknown_name("suffix", suffix, _WRITERS), path)
    with atomic_write(path) as stream:
        return _WRITERS[suffix](documents, senses, stream)
