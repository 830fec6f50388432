"""The engine: a rule is a series of steps that move, test, and gather words on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scopegate.resources.matching.paths.moves import Move
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.matching.spans import words_between

__all__ = ["MARKS", "Block", "Check", "Extent", "Filter", "Go", "PathStep", "Walk", "WordTest", "follow"]

MAX_REPEATS = 30


class Walk(NamedTuple):
    """How far a rule has come: the word it stands on, the way there, and what it has gathered."""

    word: int
    path: str = ""
    taken: frozenset[int] = frozenset()
    head: int | None = None
    head_path: str = ""
    partners: tuple[int, ...] = ()
    event: tuple[int, ...] = ()


WordTest = Callable[[Scene, int], bool]
PathStep = Callable[[Scene, Walk], Iterable[Walk]]
"""Gives every way to take the step; none if it fails."""

MARKS: dict[str, PathStep] = {
    "partner": lambda _, walk: [walk._replace(partners=(*walk.partners, walk.word))],
    "event": lambda _, walk: [walk._replace(event=(*walk.event, walk.word))],
    "head": lambda _, walk: [walk._replace(head=walk.word, head_path=walk.path)],
}


def follow(steps: Sequence[PathStep], scene: Scene, walk: Walk) -> Walk | None:
    """The first way through all the steps, going back to try another wherever one fails."""
    for done, step in enumerate(steps):
        if type(step) is not Check:
            return _search(steps[done:], scene, walk)
        if not step(scene, walk):
            return None
    return walk


def _search(steps: Sequence[PathStep], scene: Scene, walk: Walk) -> Walk | None:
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


@dataclass(frozen=True)
class Go:
    """Goes to each word of the move that passes the tests. A move along an edge has a `direction` and `via`."""

    move: Move | None = None
    tests: tuple[WordTest, ...] = ()
    direction: str = ""
    via: Callable[[Iterable[str]], bool] | None = None

    def __call__(self, scene: Scene, walk: Walk) -> Iterator[Walk]:
        for word in self.move(scene, walk.word) if self.move else (walk.word,):
            arrow = "..."
            if self.direction:
                upward = self.direction == "up"
                names = scene.relation_names(walk.word, word) if upward else scene.relation_names(word, walk.word)
                if self.via and not self.via(names):
                    continue
                arrow = f"-{names[0]}->" if upward else f"<-{names[0]}-"
            for test in self.tests:
                if not test(scene, word):
                    break
            else:
                yield Walk(word, f"{scene.sentence.words[word]} {arrow} {walk.path}", *walk[2:]) if self.move else walk


@dataclass(frozen=True, slots=True)
class Check:
    """An `<if>` or `<unless>` with no steps inside. Most conditions are such, and need no walk."""

    wanted: bool
    move: Move | None
    tests: tuple[WordTest, ...]

    def __call__(self, scene: Scene, walk: Walk) -> tuple[Walk, ...]:
        for word in self.move(scene, walk.word) if self.move else (walk.word,):
            for test in self.tests:
                if not test(scene, word):
                    break
            else:
                return (walk,) * self.wanted
        return (walk,) * (not self.wanted)


@dataclass(frozen=True)
class Block:
    """Steps that are tried together; `kind` says what becomes of their success or failure."""

    kind: str
    steps: tuple[PathStep, ...]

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


class Filter(NamedTuple):
    """Decides, for a dependent on which its steps succeed, whether it and all under it belong."""

    keeps: bool
    deep: bool
    steps: tuple[PathStep, ...]


@dataclass(frozen=True)
class Extent:
    """Takes the word and what depends on it, less what the filters omit, up to the nearest stop on each side."""

    filters: tuple[Filter, ...] = ()
    stops: tuple[tuple[PathStep, ...], ...] = ()
    start: str = "anywhere"
    constituent: str = ""

    def __call__(self, scene: Scene, walk: Walk) -> list[Walk]:
        word = walk.word
        first = {"word": word, "trigger": scene.words.start, "after-trigger": scene.words.stop}.get(self.start, 0)
        words = [one for one in self._constituent(scene, word) or self._dependents(scene, word) if one >= first]
        if not words:
            return []
        if self.stops:
            words = self._between_stops(scene, words, word)
        if walk.head is None:
            walk = walk._replace(head=word, head_path=walk.path)
        return [walk._replace(taken=walk.taken.union(words))]

    def _constituent(self, scene: Scene, word: int) -> range | None:
        around = scene.annotations_at(word, "Constituent") if self.constituent else []
        phrases = [phrase for phrase in around if phrase.features.get("label") == self.constituent]
        smallest = min(phrases, key=lambda phrase: phrase.end - phrase.start, default=None)
        return words_between(scene.sentence, smallest.start, smallest.end) if smallest else None

    def _dependents(self, scene: Scene, top: int) -> list[int]:
        def belongs(filters: Sequence[Filter], word: int) -> bool:
            return next((one.keeps for one in filters if follow(one.steps, scene, Walk(word))), True)

        deep = [one for one in self.filters if one.deep]
        found = [top]
        for word in found:
            filters = self.filters if word == top else deep
            found += [child for child in scene.children(word) if not filters or belongs(filters, child)]
        return found

    def _between_stops(self, scene: Scene, words: list[int], top: int) -> list[int]:
        def first_stop(way: range) -> int:
            stopping = (word for word in way if any(follow(steps, scene, Walk(word)) for steps in self.stops))
            return next(stopping, way.stop)

        left = first_stop(range(min(top, scene.words.start) - 1, min(words) - 1, -1))
        right = first_stop(range(max(top + 1, scene.words.stop), max(words) + 1))
        return [word for word in words if left < word < right]
