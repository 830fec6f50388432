"""The collapsed dependency graph that rules walk, as a networkx graph to draw or to search."""

from __future__ import annotations

import networkx

from scopegate.resources.matching.paths.moves import down
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.parsed import ParsedSentence

__all__ = ["collapsed_graph"]


def collapsed_graph(sentence: ParsedSentence, words: range | None = None) -> networkx.DiGraph[int]:
    """Nodes are word indexes, and an edge runs from governor to dependent, with `relation` such as `obl:without`."""
    scene = Scene(sentence, range(0), 0, range(len(sentence)) if words is None else words)
    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_nodes_from(scene.window)
    for governor in scene.window:
        for word in down(True, scene, governor):
            names, shared = scene.relation_names(word, governor), sentence.heads[word] != governor
            graph.add_edge(governor, word, relation=names[0], names=frozenset(names), shared=shared)
    return graph
