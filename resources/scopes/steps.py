"""The steps that a scope rule is made of: moves over the graph, conditions, and what to take on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from scopegate.resources.parsed import ParsedSentence
from scopegate.resources.scopes.graph import Graph

MAX_REPEATS = 30
_ROOT_NAMES = frozenset(["root"])


class Scene(NamedTuple):
    """One trigger in its sentence. `constituent` gives the words of the smallest phrase of a label around a word."""

    sentence: ParsedSentence
    graph: Graph
    trigger: range
    start: int
    constituent: Callable[[str, int], range | None]

    def relation_names(self, word: int) -> frozenset[str]:
        edge = self.graph.pred[word].get(self.sentence.heads[word])
        return edge["names"] if edge else _ROOT_NAMES


class Walk(NamedTuple):
    """How far a rule has come: the word it stands on, the way there, and what it has gathered."""

    word: int
    path: str = ""
    scope: frozenset[int] = frozenset()
    head: int | None = None
    head_path: str = ""
    partners: tuple[int, ...] = ()
    event: tuple[int, ...] = ()


class Step(Protocol):
    def __call__(self, scene: Scene, walk: Walk, /) -> Iterable[Walk]:
        """Every way to take this step; none if it fails."""


def follow(steps: Sequence[Step], scene: Scene, walk: Walk) -> Walk | None:
    """The first way through all the steps, going back to try another wherever one fails."""
    choices: list[Iterator[Walk]] = [iter((walk,))]
    while choices:
        reached = next(choices[-1], None)
        if reached is None:
            choices.pop()
        elif len(choices) > len(steps):
            return reached
        else:
            choices.append(iter(steps[len(choices) - 1](scene, reached)))
    return None


class Choice(NamedTuple):
    """The values of an attribute, of which a word must have one or, if `negated`, none."""

    values: frozenset[str]
    negated: bool = False

    def allows(self, found: Iterable[str]) -> bool:
        return self.values.isdisjoint(found) == self.negated


PROPERTIES: dict[str, Callable[[Scene, int], Iterable[str]]] = {
    "form": lambda scene, word: (scene.sentence.forms[word],),
    "lemma": lambda scene, word: (scene.sentence.lemmas[word],),
    "pos": lambda scene, word: (scene.sentence.upos[word], scene.sentence.xpos[word]),
    "feats": lambda scene, word: scene.sentence.feats[word].split("|"),
    "rel": Scene.relation_names,
    "side": lambda scene, word: ("left" if word < scene.sentence.heads[word] else "right",),
    "place": lambda scene, word: ("trigger" if word in scene.trigger else "before" if word < scene.start else "after",),
}


@dataclass(frozen=True)
class Move:
    """Goes to a word that passes the tests. `via` tests the edge taken; `within` is how far to look along the text."""

    direction: str
    tests: tuple[tuple[Callable[[Scene, int], Iterable[str]], Choice], ...] = ()
    via: Choice | None = None
    within: int = 1

    def __call__(self, scene: Scene, walk: Walk) -> Iterator[Walk]:
        for word, arrow in self._reachable(scene, walk.word):
            for read, choice in self.tests:
                if not choice.allows(read(scene, word)):
                    break
            else:
                yield Walk(word, f"{scene.sentence.words[word]} {arrow} {walk.path}", *walk[2:]) if arrow else walk

    def _reachable(self, scene: Scene, word: int) -> list[tuple[int, str]]:
        graph, via = scene.graph, self.via
        match self.direction:
            case "word":
                return [(word, "")]
            case "up" | "down":
                edges, arrow = (graph.pred, "-{}->") if self.direction == "up" else (graph.succ, "<-{}-")
                named = via is not None and not via.negated
                return [
                    (other, arrow.format(edge["relation"]))
                    for other, edge in edges[word].items()
                    if (named or not edge["shared"]) and (via is None or via.allows(edge["names"]))
                ]
            case "trigger":
                return [(scene.start, "...")]
            case "first-word":
                while (leftmost := min(scene.sentence.children[word][:1], default=word)) < word and leftmost in graph:
                    word = leftmost
                return [(word, "...")]
            case _:
                sign = 1 if self.direction == "next" else -1
                nearby = range(word + sign, word + sign * (self.within + 1), sign)
                return [(other, "...") for other in nearby if other in graph]


@dataclass(frozen=True)
class Block:
    """Steps that are tried together; `kind` says what becomes of their success or failure."""

    kind: str
    steps: tuple[Step, ...]

    def __call__(self, scene: Scene, walk: Walk) -> Iterable[Walk]:
        if self.kind == "either":
            return (reached for step in self.steps for reached in step(scene, walk))
        reached = follow(self.steps, scene, walk)
        match self.kind:
            case "if":
                return [walk] if reached else []
            case "unless":
                return [] if reached else [walk]
            case "maybe":
                return [reached or walk]
            case "aside":
                return [reached._replace(word=walk.word, path=walk.path) if reached else walk]
            case "repeat":
                for _ in range(MAX_REPEATS):
                    if reached is None:
                        break
                    walk, reached = reached, follow(self.steps, scene, reached)
                return [walk]
            case _:
                return [reached] if reached else []


def mark_partner(scene: Scene, walk: Walk) -> list[Walk]:
    return [walk._replace(partners=(*walk.partners, walk.word))]


def mark_event(scene: Scene, walk: Walk) -> list[Walk]:
    return [walk._replace(event=(*walk.event, walk.word))]


def mark_head(scene: Scene, walk: Walk) -> list[Walk]:
    return [walk._replace(head=walk.word, head_path=walk.path)]
