"""Moves from one word to others, and the paths that are written with them: `^obl >nsubj | subject`."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.resources.matching.paths.scene import MARKERS, MAX_WORDS, SUBJECTS, Scene
from scopegate.resources.parsed import ROOT

__all__ = ["MOVES", "Move", "along", "down", "endings_in", "is_spelt", "read_path", "up"]

Move = Callable[[Scene, int], Iterable[int]]

_ARC = re.compile(r"([>^])([a-z:,]*)(?:\[([^\[\]]+)\])?")
_RELATIVE_PRONOUNS = frozenset({"which", "that", "who"})


def up(shared: bool, scene: Scene, word: int) -> list[int]:
    """The head and, with `shared`, the conjuncts that take the word from it."""
    if (head := scene.sentence.heads[word]) not in scene.window:
        return []
    found = [head]
    for governor in found if shared else ():
        found += [child for child in scene.children(governor) if word in scene.shared(child)]
    return [head, *sorted(found[1:])]


def down(shared: bool, scene: Scene, word: int) -> list[int]:
    return [*scene.children(word), *scene.shared(word)] if shared else scene.children(word)


def along(sign: int, within: int, scene: Scene, word: int) -> list[int]:
    return [other for other in range(word + sign, word + sign * (within + 1), sign) if other in scene.window]


def _first_word(scene: Scene, word: int) -> list[int]:
    while (leftmost := min(scene.sentence.children[word][:1], default=word)) < word and leftmost in scene.window:
        word = leftmost
    return [word]


def _complement(scene: Scene, _: int) -> Iterator[int]:
    """The head of the phrase or clause that the starting words introduce."""
    sentence, last = scene.sentence, scene.words[-1]
    for word in reversed(scene.words):
        if sentence.heads[word] > last and sentence.deprels[word] in (*MARKERS, "advmod", "cc"):
            yield sentence.heads[word]
            return
    following = [child for word in scene.words for child in sentence.children[word] if child > last]
    yield from sorted(child for child in following if sentence.upos[child] != "PUNCT")[:1]
    if not following and sentence.heads[scene.start] > last:
        yield sentence.heads[scene.start]


def _host(scene: Scene, _: int) -> Iterator[int]:
    """What the start and its complement are said of: the word that they modify, or the subject of their copula."""
    sentence, first = scene.sentence, scene.words[0]
    for complement in _complement(scene, first):
        # In "not because of A but because of B", B modifies what A does.
        leader = sentence.heads[complement]
        parallel = sentence.deprels[complement] == "conj" and sentence.deprels[leader] in ("advcl", "obl")
        if parallel and scene.dependents(complement, MARKERS):
            yield sentence.heads[leader]
            return
        for word in scene.ancestry(complement):
            if word != complement and word not in scene.words:
                # Parsers hang an adjunct on "said" that belongs to what was said.
                reported = [one for one in scene.dependents(word, ("ccomp",)) if word < one < first]
                yield reported[-1] if reported else word
                return
            if any(copula < first for copula in scene.dependents(word, ("cop",))):
                yield from _subject(scene, word)
                return


def _subject(scene: Scene, word: int) -> Iterator[int]:
    """The subject, also where it is shared, understood, or the noun that a relative pronoun stands for."""
    sentence = scene.sentence
    for verb in scene.ancestry(word):
        relation, head = sentence.deprels[verb], sentence.heads[verb]
        subjects = scene.dependents(verb, SUBJECTS)
        relative = relation.endswith(":relcl") and (not subjects or sentence.forms[subjects[0]] in _RELATIVE_PRONOUNS)
        if subjects and not relative:
            yield subjects[0]
        elif head != ROOT and (relative or relation == "acl"):
            yield head
        elif head != ROOT and relation == "xcomp" and (objects := scene.dependents(head, ("obj", "iobj"))):
            yield objects[0]
        elif relation in ("conj", "xcomp"):
            continue
        return


def _clause(scene: Scene, word: int) -> Iterator[int]:
    """The head of the whole clause that the word stands in, up to its subject or the noun that it modifies."""
    sentence = scene.sentence
    for head in scene.ancestry(word):
        relation = sentence.deprels[head]
        verbal = sentence.upos[head] == "VERB" or scene.dependents(head, ("cop",))
        continues = relation == "xcomp" or (relation == "conj" and not scene.dependents(head, SUBJECTS))
        if sentence.heads[head] == ROOT or (verbal and not continues):
            modifies_noun = relation in ("acl", "acl:relcl") and sentence.heads[head] != ROOT
            yield sentence.heads[head] if modifies_noun else head
            return


def _inside(scene: Scene, word: int) -> list[int]:
    """The word and what depends on it, nearest first, short of a cause or an effect."""
    found, arguments = [word], (scene.named.get("cause"), scene.named.get("effect"))
    for member in found:
        if len(found) >= MAX_WORDS:
            break
        found += [one for one in scene.sentence.children[member][:MAX_WORDS] if one not in arguments]
    return found


def _nearest(scene: Scene, word: int) -> list[int]:
    """The other words, those that are fewest arcs away first. Another conjunct's words come after all the rest."""
    heads, deprels = scene.sentence.heads, scene.sentence.deprels
    costs, found = {word: 0}, [word]
    for one in found:
        for other in [*scene.children(one), *up(False, scene, one)]:
            if other not in costs and len(found) <= 4 * MAX_WORDS:
                arc = deprels[other if heads[other] == one else one]
                costs[other] = costs[one] + (MAX_WORDS if arc == "conj" else 1)
                found.append(other)
    return sorted(found[1:], key=lambda other: (costs[other], abs(other - word)))


def _neighbour(offset: int, scene: Scene, word: int) -> list[int]:
    return along(offset, 1, scene, word if word not in scene.words else scene.words[0 if offset < 0 else -1])


MOVES: dict[str, Move] = {
    **dict.fromkeys(("start", "signal", "trigger"), lambda scene, _: [scene.start]),
    "complement": _complement,
    "host": _host,
    "subject": _subject,
    "clause": _clause,
    "inside": _inside,
    "nearest": _nearest,
    "ancestors": lambda scene, word: islice(scene.ancestry(word), 1, None),
    "conjuncts": lambda scene, word: [word, *scene.dependents(word, ("conj",))],
    "root": lambda scene, _: [word for word in scene.ancestry(scene.start) if scene.sentence.heads[word] == ROOT],
    "first-word": _first_word,
    "previous": partial(_neighbour, -1),
    "next": partial(_neighbour, 1),
    "before": lambda scene, word: [word] if word < scene.words[0] else [],
    "after": lambda scene, word: [word] if word > scene.words[-1] else [],
}


def _arc(upward: bool, relations: frozenset[str], markers: frozenset[str], scene: Scene, word: int) -> Iterator[int]:
    sentence = scene.sentence
    for dependent in [word] if upward else sentence.children[word][:MAX_WORDS]:
        if relations and sentence.deprels[dependent] not in relations:
            continue
        if not markers or any(sentence.forms[one] in markers for one in scene.dependents(dependent, MARKERS)):
            yield sentence.heads[word] if upward else dependent


def is_spelt(words: Collection[str], endings: tuple[str, ...], scene: Scene, word: int) -> bool:
    lemma = scene.sentence.lemmas[word]
    return lemma in words or scene.sentence.forms[word] in words or lemma.endswith(endings)


def endings_in(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word[1:] for word in words if word.startswith("*"))


def _move(text: str, names: Collection[str], sets: Mapping[str, Collection[str]]) -> Move:
    if text.startswith("@") and text[1:] not in sets:
        raise ConfigError(unknown_name("set", text[1:], sets))
    if text.startswith(("@", "=")):
        words = sets[text[1:]] if text.startswith("@") else text[1:].split(",")
        fits = partial(is_spelt, words, endings_in(words))
        return lambda scene, word: [word] if fits(scene, word) else []
    if arc := _ARC.fullmatch(text):
        relations, markers = (frozenset(filter(None, (listed or "").split(","))) for listed in arc.groups()[1:])
        return partial(_arc, arc[1] == "^", relations, markers)
    if text in names and text not in MOVES:
        return lambda scene, _: [scene.named.get(text, ROOT)]
    if text not in MOVES:
        raise ConfigError(f"{unknown_name('step', text, [*MOVES, *names])}, or an arc such as >obj,ccomp or ^obl[by]")
    return MOVES[text]


def read_path(text: str, names: Collection[str], sets: Mapping[str, Collection[str]]) -> Move:
    """Moves are separated by spaces, and alternatives, which are tried in order, by `|`. `names` are words found."""
    routes = [[_move(one, names, sets) for one in route.split()] for route in text.lower().split("|")]

    def path(scene: Scene, start: int) -> Iterator[int]:
        for route in routes:
            words = [start]
            for move in route:
                if not (words := [found for word in words for found in move(scene, word) if found != ROOT][:MAX_WORDS]):
                    break
            yield from words

    return path
