"""Changes one value in a JSON text, keeping the spacing, order and spelling of the rest."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

_DECODER = json.JSONDecoder(strict=False)
_GAP = re.compile(r"[\s\ufeff,:]*")
_LONG = 100_000


class Part(NamedTuple):
    """An item of a list, or a member of an object with its key."""

    start: int
    end: int
    value: Any


def dumped(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _past_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def parts(text: str, opening: int) -> Iterator[Part]:
    """The items of the list that opens there, with their values, or the members of the object, with their keys."""
    at = _past_gap(text, opening + 1)
    while text[at] not in "]}":
        value, end = _DECODER.raw_decode(text, at)
        if text[opening] == "{":
            _, end = _DECODER.raw_decode(text, _past_gap(text, end))
        yield Part(at, end, value)
        at = _past_gap(text, end)


def with_parts(text: str, opening: int, old: Sequence[Part], kept: Sequence[str | None], added: Sequence[str]) -> str:
    """Each old part gives way to its text in `kept`, or goes if that is None. New ones are spaced like the last."""
    first = old[0].start if old else opening + 1
    gaps = [text[one.end : after.start] for one, after in pairwise(old)]
    usual = gaps[-1] if gaps else "," + text[opening + 1 : first]
    spaced = [*zip([usual, *gaps], kept, strict=False), *((usual, part) for part in added)]
    pieces = [piece for gap, part in spaced if part is not None for piece in (gap, part)]
    return "".join([text[:first], *pieces[1:], text[old[-1].end if old else first :]])


class JsonText:
    """Values are named by a path of keys from the top object. The text must be valid JSON."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._passed: dict[str, str] = {}

    def _end_of(self, key: str, at: int) -> int:
        """A long value, such as a book's tokens, is decoded once and from then on recognised."""
        if (known := self._passed.get(key)) and self.text.startswith(known, at):
            return at + len(known)
        end = _DECODER.raw_decode(self.text, at)[1]
        if end - at > _LONG:
            self._passed[key] = self.text[at:end]
        return end

    def _member(self, opening: int, wanted: str) -> int | None:
        at = _past_gap(self.text, opening + 1)
        while self.text[at] != "}":
            key, end = _DECODER.raw_decode(self.text, at)
            at = _past_gap(self.text, end)
            if key == wanted:
                return at
            at = _past_gap(self.text, self._end_of(key, at))
        return None

    def find(self, *path: str) -> int | None:
        """Where the value starts."""
        at: int | None = _past_gap(self.text, 0)
        for key in path:
            at = self._member(at, key) if at is not None and self.text[at] == "{" else None
        return at

    def get(self, *path: str) -> Any:
        at = self.find(*path)
        return None if at is None else _DECODER.raw_decode(self.text, at)[0]

    def set(self, path: Sequence[str], value: Any) -> None:
        """Makes the objects on the way, where they are absent or null."""
        if (at := self.find(*path)) is not None:
            self.text = self.text[:at] + dumped(value) + self.text[_DECODER.raw_decode(self.text, at)[1] :]
        elif (holder := self.find(*path[:-1])) is None or self.text[holder] != "{":
            self.set(path[:-1], {path[-1]: value})
        else:
            self._rebuild(holder, None, [f"{dumped(path[-1])}:{dumped(value)}"])

    def remove(self, path: Sequence[str]) -> None:
        if (holder := self.find(*path[:-1])) is not None and self.text[holder] == "{":
            self._rebuild(holder, path[-1], [])

    def _rebuild(self, holder: int, removed: str | None, added: list[str]) -> None:
        old = list(parts(self.text, holder))
        kept = [None if part.value == removed else self.text[part.start : part.end] for part in old]
        self.text = with_parts(self.text, holder, old, kept, added)
