"""Where each document lies in a file of many, and knowing it again when another program has changed the file."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple


class Extent(NamedTuple):
    start: int
    size: int
    line: int
    digest: int = 0


class Identity(NamedTuple):
    """What an edit to the annotations leaves alone. Each is a hash, or None for a document that stores no name."""

    name: int | None
    text: int

    @classmethod
    def of(cls, name: str, text: str) -> Identity:
        return cls(hash(name) if name else None, hash(text))


class Places:
    """A document keeps its number wherever it moves in the file, and gets it back if it goes and returns."""

    def __init__(self) -> None:
        self.extents: dict[int, Extent] = {}
        """In the file's order."""
        self.identities: dict[int, Identity] = {}
        """Of those that have been parsed."""
        self._gone: dict[int, Extent] = {}

    def follow(self, found: Sequence[Extent], identify: Callable[[Extent], Identity | None]) -> None:
        """`identify` is asked only about those whose bytes are new. None is for one that cannot be read."""
        spare, known = self.extents | self._gone, self.identities
        numbers: dict[int, int] = {}  # by position
        count = len(spare)

        def pair_off(old: Callable[[int], Hashable], new: Callable[[int], Hashable]) -> None:
            waiting: dict[Hashable, deque[int]] = defaultdict(deque)
            for number in spare:
                waiting[old(number)].append(number)
            waiting.pop(None, None)
            for at in range(len(found)):
                if at not in numbers and (same := waiting.get(new(at))):
                    numbers[at] = same.popleft()
                    del spare[numbers[at]]

        pair_off(lambda number: spare[number].digest, lambda at: found[at].digest)
        is_wanted = any(number in known for number in spare)
        fresh = {at: identify(one) for at, one in enumerate(found) if is_wanted and at not in numbers}

        def pair_by(part: Callable[[Identity], Hashable]) -> None:
            pair_off(
                lambda number: (one := known.get(number)) and part(one), lambda at: (one := fresh.get(at)) and part(one)
            )

        pair_by(lambda one: one)
        pair_by(lambda one: one.name)
        pair_by(lambda one: one.text)
        # A line that is broken, or that nobody has seen, is taken for the one that stood there.
        for at, number in zip(range(len(found)), self.extents, strict=False):
            if at not in numbers and number in spare and not (fresh.get(at) and number in known):
                numbers[at] = number
                del spare[number]
        unused = iter(range(count, count + len(found)))
        self.extents = {numbers[at] if at in numbers else next(unused): one for at, one in enumerate(found)}
        self._gone = spare

    def resize(self, number: int, content: bytes) -> None:
        old = self.extents[number]
        growth = len(content) - old.size
        self.extents = {
            other: Extent(one.start + growth, *one[1:]) if one.start > old.start else one
            for other, one in self.extents.items()
        }
        self.extents[number] = Extent(old.start, len(content), old.line, hash(content))
