"""The XML elements that all dependency rules are written with, and how they become steps."""

from __future__ import annotations

import shlex
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import Field

from scopegate.pipeline.declarative import Node, Words, split_words
from scopegate.pipeline.errors import ConfigError
from scopegate.resources.matching.paths import moves
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.matching.paths.steps import MARKS, Block, Check, Extent, Filter, Go, PathStep, WordTest
from scopegate.resources.matching.tags import TAGS
from scopegate.resources.spelling import normalise

__all__ = ["Choice", "Compiler", "DefineElement", "ExtentElement", "SetElement", "StepElement", "WordTests"]

MAX_DEPTH = 40
MAX_STEPS = 10_000

_PROPERTIES: dict[str, Callable[[Scene, int], Iterable[str]]] = {
    "form": lambda scene, word: (scene.sentence.forms[word],),
    "lemma": lambda scene, word: (scene.sentence.lemmas[word],),
    "pos": lambda scene, word: (scene.sentence.upos[word], scene.sentence.xpos[word]),
    "feats": lambda scene, word: scene.sentence.feats[word].split("|"),
    "deprel": lambda scene, word: (scene.sentence.deprels[word],),
    "rel": Scene.relation_names,
    "side": lambda scene, word: ("left" if word < scene.sentence.heads[word] else "right",),
    "place": lambda scene, word: ("trigger" if word in scene.words else "before" if word < scene.start else "after",),
}
_CLOSED_VALUES = {"pos": TAGS, "side": ("left", "right"), "place": ("before", "trigger", "after")}


class Choice(NamedTuple):
    """The values of an attribute, of which a word must have one or, if `negated`, none."""

    values: frozenset[str]
    negated: bool = False

    @classmethod
    def of(cls, written: Sequence[str]) -> Choice:
        negated = bool(written) and written[0].startswith("!") and written[0] != "!"  # alone, it is a word
        return cls(frozenset([written[0][1:], *written[1:]] if negated else written), negated)

    def allows(self, found: Iterable[str]) -> bool:
        return self.values.isdisjoint(found) == self.negated


class WordTests(Node):
    """An element whose attributes test a word. `type` and `with` ask for an annotation over it, with those features."""

    ignores_text = True

    word: str = ""
    form: str = ""
    lemma: str = ""
    pos: str = ""
    feats: str = ""
    deprel: str = ""
    rel: str = ""
    side: str = ""
    place: str = ""
    type: Words = ()
    features: str = Field(default="", alias="with")

    def choice(self, name: str, valid: Collection[str] = ()) -> Choice:
        written: str = getattr(self, name)
        written = written.upper() if name == "pos" else written if name in ("feats", "listed") else normalise(written)
        # In `form`, a comma is a value.
        choice = Choice.of(split_words(written) if name in ("word", "pos", "deprel") else written.split())
        for value in choice.values if valid else ():
            self.choose(f"value of {name}", value, valid)
        return choice

    def annotation_test(self) -> Callable[[dict[str, Any]], bool]:
        """From `with="majorType=drug,food label=!NEG"`. Letter case is ignored, and a bare name asks for any value."""
        try:
            pairs = [item.partition("=") for item in shlex.split(self.features)]
        except ValueError as error:
            raise self.error(f"with holds NAME=VALUE pairs, but '{self.features}' has an open quote") from error
        if pairs and not self.type:
            raise self.error("with tests the features of an annotation, so it needs type")
        wanted = [(name, Choice.of((value or "!none").lower().split(","))) for name, _, value in pairs]
        return lambda features: all(choice.allows([str(features.get(name)).lower()]) for name, choice in wanted)


class _Move(WordTests):
    tags = ("word", "first-word", "trigger")
    at: str = ""


class _Arc(WordTests):
    tags = ("up", "down")
    via: str = ""


class _Along(WordTests):
    tags = ("next", "previous")
    within: int = Field(default=1, ge=1, le=200)


class _Block(WordTests):
    tags: ClassVar[Collection[str]] = ("if", "unless", "maybe", "aside", "repeat", "all")
    at: str = ""
    children: list[StepElement]


class _Either(Node):
    tags, ignores_text = ("either",), True
    children: list[StepElement]


class _Use(Node):
    tags, ignores_text = ("use",), True
    name: str


class _Take(Node):
    tags, ignores_text = ("take",), True
    extent: str


class _Mark(Node):
    tags, ignores_text = tuple(MARKS), True


StepElement = _Move | _Arc | _Along | _Block | _Either | _Use | _Take | _Mark


class _Limit(_Block):
    tags = ("omit", "keep", "stop")
    deep: bool = False


class ExtentElement(Node):
    tags, ignores_text = ("extent",), True
    name: str
    extent: str = ""
    start: Literal["anywhere", "word", "trigger", "after-trigger"] | None = Field(default=None, alias="from")
    constituent: str | None = None
    children: list[_Limit]


class DefineElement(Node):
    tags, ignores_text = ("define",), True
    name: str
    children: list[StepElement]


class SetElement(Node):
    tags = ("set",)
    name: str
    content: Words = ()


class Compiler:
    """Turns elements into steps. A definition or an extent must stand above its use, so no rule can call itself."""

    def __init__(self, elements: Iterable[Node], names: Collection[str] = ()) -> None:
        """Takes the sets among `elements`, joining those of one name. `names` are the words that paths may name."""
        self.names = names
        self.extents = {"subtree": Extent(), "word": Extent((Filter(False, False, ()),))}
        self._definitions: dict[str, PathStep] = {}
        self._sizes: dict[tuple[str, str], tuple[int, int]] = {}
        self._sets: dict[str, set[str]] = defaultdict(set)
        for element in elements:
            if isinstance(element, SetElement):
                self._sets[normalise(element.name)].update(map(normalise, element.content))

    def declare(self, element: Node) -> None:
        """Call it on each element of a file in turn: it checks the size, and keeps definitions and extents."""
        steps, depth = self._sizes[element.tag, getattr(element, "name", "")] = self._size(element)
        if steps > MAX_STEPS or depth > MAX_DEPTH:
            raise element.error(f"with all it uses, this is over {MAX_STEPS} steps or nested over {MAX_DEPTH} deep")
        if isinstance(element, DefineElement):
            self._definitions[element.name] = Block("all", self.steps(element.children))
        elif isinstance(element, ExtentElement):
            base = self.extent(element, element.extent) if element.extent else Extent()
            limits = [(one, self.tested_steps(one, one.children, one.at)) for one in element.children]
            filters = [Filter(one.tag == "keep", one.deep, way) for one, way in limits if one.tag != "stop"]
            self.extents[element.name] = Extent(
                (*filters, *base.filters),
                (*(way for one, way in limits if one.tag == "stop"), *base.stops),
                element.start or base.start,
                base.constituent if element.constituent is None else element.constituent,
            )

    def _size(self, element: Node) -> tuple[int, int]:
        used = ("define", element.name) if isinstance(element, _Use) else ("extent", getattr(element, "extent", ""))
        sizes = [self._sizes.get(used, (0, 0)), *map(self._size, getattr(element, "children", ()))]
        return 1 + sum(steps for steps, _ in sizes), 1 + max(depth for _, depth in sizes)

    def extent(self, element: Node, name: str) -> Extent:
        return self.extents[element.choose("extent (it must be defined above)", name, self.extents)]

    def path(self, element: Node, text: str) -> moves.Move:
        try:
            return moves.read_path(text, self.names, self._sets)
        except ConfigError as error:
            raise element.error(error.message) from error

    def words(self, element: WordTests) -> Choice:
        """The attribute `word`, with its sets filled in."""
        written, words = element.choice("word"), set[str]()
        for name in written.values:
            words |= self._sets[element.choose("set", name[1:], self._sets)] if name.startswith("@") else {name}
        return Choice(frozenset("," if word == "comma" else word for word in words), written.negated)

    def tests(self, element: WordTests) -> tuple[WordTest, ...]:
        tests: list[WordTest] = [
            partial(_has_property, read, element.choice(name, _CLOSED_VALUES.get(name, ())))
            for name, read in _PROPERTIES.items()
            if getattr(element, name)
        ]
        if (words := self.words(element)).values:
            tests.append(partial(_is_spelt, words, moves.endings_in(words.values)))
        fits = element.annotation_test()
        if element.type:
            tests.append(partial(_is_annotated, element.type, fits))
        return tuple(tests)

    def tested_steps(self, element: WordTests, children: Iterable[StepElement], at: str = "") -> tuple[PathStep, ...]:
        """The element's own path and tests, and then the steps inside it."""
        own = Go(self.path(element, at) if at else None, self.tests(element))
        return (own, *self.steps(children)) if own.move or own.tests else self.steps(children)

    def steps(self, elements: Iterable[StepElement]) -> tuple[PathStep, ...]:
        return tuple(map(self._step, elements))

    def _step(self, element: StepElement) -> PathStep:
        tag = element.tag
        match element:
            case _Block() if tag in ("if", "unless") and not element.children:
                return Check(tag == "if", self.path(element, element.at), self.tests(element))
            case _Block():
                return Block(tag, self.tested_steps(element, element.children, element.at))
            case _Either():
                return Block(tag, self.steps(element.children))
            case _Move():
                at = element.at if tag == "word" else f"{tag} {element.at}"
                return Go(self.path(element, at) if at else None, self.tests(element))
            case _Arc():
                via = element.choice("via")
                shared = not via.negated and any(name.startswith("shared:") for name in via.values)
                move = partial(moves.up if tag == "up" else moves.down, shared)
                return Go(move, self.tests(element), tag, via.allows if element.via else None)
            case _Along():
                return Go(partial(moves.along, 1 if tag == "next" else -1, element.within), self.tests(element))
            case _Use():
                element.choose("name (it must be defined above)", element.name, self._definitions)
                return self._definitions[element.name]
            case _Take():
                return self.extent(element, element.extent)
            case _:
                return MARKS[tag]


def _has_property(read: Callable[[Scene, int], Iterable[str]], choice: Choice, scene: Scene, word: int) -> bool:
    return choice.values.isdisjoint(read(scene, word)) == choice.negated


def _is_spelt(words: Choice, endings: tuple[str, ...], scene: Scene, word: int) -> bool:
    return moves.is_spelt(words.values, endings, scene, word) != words.negated


def _is_annotated(types: Iterable[str], fits: Callable[[dict[str, Any]], bool], scene: Scene, word: int) -> bool:
    return any(fits(one.features) for type in types for one in scene.annotations_at(word, type))
