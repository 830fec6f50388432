"""Which words a rule takes around the word that it has reached."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from scopegate.resources.scopes.steps import Scene, Step, Walk, follow

STARTS = ("anywhere", "word", "trigger", "after-trigger")


class Filter(NamedTuple):
    """Decides, for a dependant on which its steps succeed, whether it and all under it belong."""

    keeps: bool
    deep: bool
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Extent:
    """The word and what depends on it, less what the filters omit, and cut short at the nearest stop on each side."""

    filters: tuple[Filter, ...] = ()
    stops: tuple[tuple[Step, ...], ...] = ()
    start: str = "anywhere"
    constituent: str = ""

    def __call__(self, scene: Scene, walk: Walk) -> list[Walk]:
        word = walk.word
        phrase = scene.constituent(self.constituent, word) if self.constituent else None
        first = {"word": word, "trigger": scene.trigger.start, "after-trigger": scene.trigger.stop}.get(self.start, 0)
        words = [one for one in phrase or self._dependants(scene, word) if one >= first]
        if not words:
            return []
        if self.stops:
            words = self._between_stops(scene, words, word)
        if walk.head is None:
            walk = walk._replace(head=word, head_path=walk.path)
        return [walk._replace(scope=walk.scope.union(words))]

    def _dependants(self, scene: Scene, top: int) -> list[int]:
        deep = tuple(one for one in self.filters if one.deep)
        found = [top]
        for word in found:
            filters = self.filters if word == top else deep
            for child, edge in scene.graph.succ[word].items():
                if not edge["shared"] and (not filters or _belongs(filters, scene, child)):
                    found.append(child)
        return found

    def _between_stops(self, scene: Scene, words: list[int], top: int) -> list[int]:
        def first_stop(way: range) -> int:
            stopping = (word for word in way if any(follow(steps, scene, Walk(word)) for steps in self.stops))
            return next(stopping, way.stop)

        left = first_stop(range(min(top, scene.trigger.start) - 1, min(words) - 1, -1))
        right = first_stop(range(max(top + 1, scene.trigger.stop), max(words) + 1))
        return [word for word in words if left < word < right]


def _belongs(filters: tuple[Filter, ...], scene: Scene, word: int) -> bool:
    walk = Walk(word)
    return next((one.keeps for one in filters if follow(one.steps, scene, walk)), True)
