"""What a rule sees: a sentence, the words that it starts from, and the collapsed dependency graph around them."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from scopegate.pipeline import Annotation, AnnotationSet
from scopegate.resources.parsed import ROOT, ParsedSentence

__all__ = ["MARKERS", "SUBJECTS", "Scene"]

# These bound the work of one move, however long its sentence is.
MAX_CLIMB = 12
MAX_WORDS = 40
# A window has at least this many words on each side, and at most twice as many, so endless sentences take linear time.
REACH = 150

SUBJECTS = frozenset({"nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass"})
MARKERS = frozenset({"case", "mark"})

# For each relation that collapses, the dependents that may lend it their word.
_LENDERS = {"nmod": ("case",), "obl": ("case",), "acl": MARKERS, "advcl": MARKERS, "conj": ("cc",)}
_SHARED_SUBJECTS = ("nsubj", "csubj", "expl")
_ROOT_NAMES = ("root",)


@dataclass(slots=True)
class Scene:
    """A rule starts from `words`, whose head is `start`, and stays in `window`. `named` are the words it has found."""

    sentence: ParsedSentence
    words: range
    start: int
    window: range
    annotations: AnnotationSet | None = None
    named: dict[str, int] = field(default_factory=dict)

    @classmethod
    def around(cls, sentence: ParsedSentence, words: range, start: int, annotations: AnnotationSet | None) -> Scene:
        block = start - start % REACH
        window = range(max(0, block - REACH), min(len(sentence), block + 2 * REACH))
        return cls(sentence, words, start, window, annotations)

    def dependents(self, word: int, relations: Container[str]) -> list[int]:
        deprels = self.sentence.deprels
        return [child for child in self.sentence.children[word][:MAX_WORDS] if deprels[child] in relations]

    def children(self, word: int) -> list[int]:
        children, window = self.sentence.children[word], self.window
        return children if len(window) == len(self.sentence) else [child for child in children if child in window]

    def ancestry(self, word: int) -> Iterator[int]:
        """The word and those above it."""
        for _ in range(MAX_CLIMB):
            if word == ROOT:
                return
            yield word
            word = self.sentence.heads[word]

    def annotations_at(self, word: int, type: str) -> list[Annotation]:
        token = self.sentence.tokens[word]
        return self.annotations.overlapping(token.start, token.end, type) if self.annotations else []

    def relation_names(self, word: int, governor: int | None = None) -> tuple[str, ...]:
        """What a rule may call the edge to the word, fullest first: `obl:without`, `obl`. By default, from its head."""
        sentence = self.sentence
        head, deprels = sentence.heads[word], sentence.deprels
        if governor is not None and governor != head:
            return (f"shared:{deprels[word].partition(':')[0]}",)
        if head not in self.window:
            return _ROOT_NAMES
        lenders = _LENDERS.get(deprels[word], ())
        for child in sentence.children[word] if lenders else ():
            if deprels[child] in lenders:
                fixed = [part for part in sentence.children[child] if deprels[part] == "fixed"]
                return _names(deprels[word], "_".join(sentence.forms[part] for part in [child, *fixed]))
        return _names(deprels[word], "")

    def shared(self, word: int) -> list[int]:
        """The subject and auxiliaries that a conjunct with no subject of its own takes from the conjunct before."""
        sentence = self.sentence
        head, deprels = sentence.heads[word], sentence.deprels
        if deprels[word] != "conj" or head not in self.window:
            return []
        own = [deprels[child] for child in sentence.children[word]]
        if any(deprel.startswith(_SHARED_SUBJECTS) for deprel in own):
            return []
        finite = sentence.xpos[word] in ("VBD", "VBP", "VBZ") or "aux" in own or "cop" in own
        wanted = _SHARED_SUBJECTS if finite else (*_SHARED_SUBJECTS, "aux", "cop")
        offered = [*self.children(head), *(self.shared(head) if head < word else ())]
        return [child for child in offered if deprels[child].startswith(wanted)]


@lru_cache(maxsize=4096)
def _names(deprel: str, marker: str) -> tuple[str, ...]:
    base = deprel.partition(":")[0]
    return (f"{base}:{marker}" if marker else deprel, deprel, base)
