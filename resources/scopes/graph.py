"""A sentence's collapsed dependency graph, in which prepositions and conjunctions name the edges."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from scopegate.resources.parsed import ParsedSentence

if TYPE_CHECKING:
    import networkx

Graph: TypeAlias = "networkx.DiGraph[int]"

# For each relation that collapses, the dependants that may lend it their word.
_MARKERS = {
    "nmod": ("case",),
    "obl": ("case",),
    "acl": ("mark", "case"),
    "advcl": ("mark", "case"),
    "conj": ("cc",),
}
_SUBJECTS = ("nsubj", "csubj", "expl")


def collapsed_graph(sentence: ParsedSentence, words: range | None = None) -> Graph:
    """Nodes are word indexes, and an edge runs from governor to dependant, with `relation` such as `obl:without`.

    A conjunct that has no subject gets `shared:nsubj` and `shared:aux` edges to those of the first conjunct.
    `names` holds all that a rule may call an edge by. Function words stay in the graph, since many are triggers.
    """
    import networkx  # slow to import, and most configs never need it

    words = range(len(sentence)) if words is None else words
    heads, deprels = sentence.heads, sentence.deprels
    graph: Graph = networkx.DiGraph()
    graph.add_nodes_from(words)
    attached = [word for word in words if heads[word] in words]
    graph.add_edges_from((heads[word], word, _edge(deprels[word], _marker(sentence, word))) for word in attached)
    for word in attached:
        if deprels[word] == "conj":
            for shared in _shared_with(graph, sentence, word):
                relation = f"shared:{deprels[shared].partition(':')[0]}"
                graph.add_edge(word, shared, relation=relation, names=frozenset([relation]), shared=True)
    return graph


@lru_cache(maxsize=4096)
def _edge(deprel: str, marker: str) -> dict[str, object]:
    base = deprel.partition(":")[0]
    relation = f"{base}:{marker}" if marker else deprel
    return {"relation": relation, "names": frozenset([base, deprel, relation]), "shared": False}


def _marker(sentence: ParsedSentence, word: int) -> str:
    deprels, children = sentence.deprels, sentence.children
    wanted = _MARKERS.get(deprels[word], ())
    for child in children[word] if wanted else ():
        if deprels[child] in wanted:
            fixed = [part for part in children[child] if deprels[part] == "fixed"]
            return "_".join(sentence.forms[part] for part in [child, *fixed])
    return ""


def _shared_with(graph: Graph, sentence: ParsedSentence, conjunct: int) -> list[int]:
    deprels = sentence.deprels
    own = [deprels[child] for child in sentence.children[conjunct]]
    if any(deprel.startswith(_SUBJECTS) for deprel in own):
        return []
    finite = sentence.xpos[conjunct] in ("VBD", "VBP", "VBZ") or "aux" in own or "cop" in own
    wanted = _SUBJECTS if finite else (*_SUBJECTS, "aux", "cop")
    return [child for child in graph.succ[sentence.heads[conjunct]] if deprels[child].startswith(wanted)]
