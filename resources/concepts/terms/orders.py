"""The other orders in which a text gives a term's words: "pain in the chest", "neck and shoulder pain"."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from scopegate.resources.concepts.terms.spelling import Piece, Spelling

Places = tuple[int, ...]
"""Indexes of a sentence's pieces, in the order in which a term would have them."""

_LONGEST_HALF = 3
_LONGEST_LIST = 8


class Orders:
    def __init__(self, spelling: Spelling) -> None:
        lists = spelling.lists
        self._spelling = spelling
        self._links, self._fillers, self._conjunctions = lists["links"], lists["fillers"], lists["conjunctions"]
        self._parts = {piece.plain for word in lists["parts"] for piece in spelling.pieces(word)}

    def turned_round(self, term: Sequence[Piece]) -> list[Piece]:
        """For a term such as "pain in the chest", the pieces of "chest pain". Otherwise none."""
        links = [at for at, piece in enumerate(term) if piece.plain in self._links]
        if len(links) != 1 or not 0 < links[0] < len(term) - 1:
            return []
        last = [piece for piece in term[links[0] + 1 :] if piece.plain not in self._spelling.function_words]
        return [*last, *term[: links[0]]] if last else []

    def candidates(self, pieces: Sequence[Piece], is_term: Callable[[Places], bool]) -> Iterator[Places]:
        for at in range(1, len(pieces) - 1):
            if pieces[at].plain in self._links:
                yield from self._across_link(pieces, at)
            elif pieces[at].plain in self._conjunctions:
                yield from self._across_conjunction(pieces, at, is_term)

    def _across_link(self, pieces: Sequence[Piece], link: int) -> Iterator[Places]:
        """So "pain in the left neck and shoulder" gives "left neck pain", "neck pain" and "shoulder pain"."""
        heads = [tuple(range(start, link)) for start in range(max(0, link - _LONGEST_HALF), link)]
        at = link + 1
        for _ in range(_LONGEST_LIST):
            first = at
            while at < min(len(pieces) - 1, first + _LONGEST_HALF) and pieces[at].plain in self._fillers:
                at += 1
            if first > link + 1 and not self._ends_phrase(pieces, at):
                return  # "pain in the neck and leg swelling"
            ends = range(at + 1, min(at + _LONGEST_HALF, len(pieces)) + 1)
            yield from ((*range(start, end), *head) for start, end, head in product(range(first, at + 1), ends, heads))
            joints = at = at + 1
            while at < min(len(pieces) - 1, joints + 2) and self._joins(pieces[at]):
                at += 1
            if at == joints:
                return

    def _across_conjunction(
        self, pieces: Sequence[Piece], at: int, is_term: Callable[[Places], bool]
    ) -> Iterator[Places]:
        """So "head, neck and back pain" gives "head pain"; "neck pain and stiffness" gives "neck stiffness"."""
        last = at - 1 - (at > 1 and self._joins(pieces[at - 1]))
        if at > 1 and self._ends_phrase(pieces, at + 1) and is_term((at - 2, at - 1)) and not is_term((at + 1,)):
            yield (at - 2, at + 1)
        listed = [last]
        while listed[-1] > 1 and len(listed) < _LONGEST_LIST and self._joins(pieces[listed[-1] - 1]):
            listed.append(listed[-1] - 2)
        before = [piece.plain for piece in pieces[max(0, listed[-1] - 2) : listed[-1]]]
        if len(before) == 2 and before[0] in self._links - {"of"} and before[1] in self._fillers:
            return  # "a rash on the neck and chest pain"
        second = at + 1
        while second < min(len(pieces) - 2, at + _LONGEST_HALF) and pieces[second].plain in self._fillers:
            second += 1
        for end in range(second + 2, min(second + _LONGEST_HALF, len(pieces)) + 1):
            head = tuple(range(second + 1, end))
            if pieces[second].plain in self._parts or is_term((second, *head)):
                yield from ((*range(start, one + 1), *head) for one in listed for start in {one, max(0, one - 1)})

    def _joins(self, piece: Piece) -> bool:
        return piece.plain == "," or piece.plain in self._conjunctions

    def _ends_phrase(self, pieces: Sequence[Piece], at: int) -> bool:
        following = pieces[at + 1].plain if at + 1 < len(pieces) else ""
        return not following.isalpha() or following in self._spelling.function_words
