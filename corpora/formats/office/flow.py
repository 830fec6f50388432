"""Joins a PDF's lines into running text, so that a sentence goes on over the end of a line, a column or a page."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low

from scopegate.corpora.formats.office.reading_order import Line

_MARGIN = 0.15  # the share of a page's height, at each end, in which a running header or footer may lie
_SIDES = ("header", "footer")
_PAGE_WIDE = 38  # line heights; a line as long as this runs to the margin
_PAGE_IN_LINE = re.compile(r"(?:\bp(?:age|g?\.)|[-–|·:]|^) ?([0-9]{1,5})(?= ?(?:of |[-–|·/]|$))", re.I)
_PAGE_NUMBER = re.compile(r"[-–\s]*(?:page |p\. ?)?([0-9]{1,5})(?: ?(?:of|/) ?[0-9]{1,5})?[-–\s]*", re.I)
_FINAL_STOP = re.compile(r"""[.!?:]["'”’)\]]*$""")
_ITEM_OR_FIELD = re.compile(r"(?:[-*•◦▪‣·–]|\(?(?:[0-9]{1,2}|[a-z])[.)])\s|[•◦▪]|[A-Z][\w/]*(?: [\w/]+){0,4}:(?!\S)")
_BROKEN_WORD = re.compile(r"([^\W_]{1,40})[-\u2010\u00ad]$")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


@dataclass
class Page:
    lines: list[Line]
    top: float
    bottom: float
    asides: list[str]
    """Text at another angle, such as a stamp."""
    is_scan: bool = False
    margins: dict[str, str] = field(default_factory=dict)
    """The running `header` and `footer` that are left out of the text."""


def set_aside_margins(pages: list[Page]) -> None:
    """Page numbers, and what recurs in the margins, would cut sentences. The first header and last footer stay."""
    margins = {
        side: [(at, line) for at, page in enumerate(pages) for line in _in_margin(page, side)] for side in _SIDES
    }
    marginal = {id(line) for found in margins.values() for _, line in found}
    bodies = [[line for line in page.lines if id(line) not in marginal] or page.lines for page in pages]
    last_lines = [max(body, key=lambda line: (line.top, line.left), default=None) for body in bodies[:-1]]
    runs_on = [line and not _FINAL_STOP.search(line.text[-8:]) for line in last_lines] + [False]
    for side, found in margins.items():
        recurring = Counter(key for keys in _keys_by_page(found).values() for key in keys)
        seen: set[object] = set()
        for at, line in found if side == "header" else reversed(found):
            keys, page = _keys(line, at), pages[at]
            number = _PAGE_NUMBER.fullmatch(line.text)
            is_number = number and (any(recurring[key] > 1 for key in keys) or int(number[1]) == at + 1)
            # A heading or a sentence that opens page after page may be the text itself.
            may_be_text = _FINAL_STOP.search(line.text[-8:]) or line.height > 1.1 * bodies[at][-1].height
            if is_number or (not seen.isdisjoint(keys) and (runs_on[at - (side == "header")] or not may_be_text)):
                page.lines = [one for one in page.lines if one is not line]
                page.margins[side] = f"{page.margins.get(side, '')} {line.text}".strip()
            elif _is_drawn_out_of_turn(line, bodies[at], page.lines, side):
                others = [one for one in page.lines if one is not line]
                page.lines = [line, *others] if side == "header" else [*others, line]
            seen.update(keys)


def _is_drawn_out_of_turn(line: Line, body: list[Line], lines: list[Line], side: str) -> bool:
    """A footer that is drawn first must not make the whole page's order look wrong."""
    order = list(map(id, lines))
    if id(body[0]) not in order or id(body[-1]) not in order:
        return False
    at = order.index(id(line))
    return at > order.index(id(body[-1])) if side == "header" else at < order.index(id(body[0]))


def _in_margin(page: Page, side: str) -> list[Line]:
    """The lines near that edge that a gap sets apart from the rest."""

    def depth(line: Line) -> float:
        return line.top - page.top if side == "header" else page.bottom - line.bottom

    lines, usual = sorted(page.lines, key=depth), _usual_step(sorted(page.lines, key=lambda line: line.top))
    count = 0
    for at, (line, following) in enumerate(pairwise(lines[:12]), 1):
        if depth(line) > _MARGIN * (page.bottom - page.top):
            break
        step = depth(following) - depth(line)
        if step > 1.4 * min(usual, 2 * line.height) or (step > line.height / 2 and _differ_in_size(line, following)):
            count = at
            break
    return lines[:count]


def _keys(line: Line, page: int) -> set[object]:
    """Lines that share one are the same but for a page number."""
    text, place = line.text, round(line.top / 10)
    numbers = list(_PAGE_IN_LINE.finditer(text))[:8]
    return {(place, text), *((place, text[: one.start(1)], int(one[1]) - page, text[one.end() :]) for one in numbers)}


def _keys_by_page(found: list[tuple[int, Line]]) -> dict[int, set[object]]:
    keys: dict[int, set[object]] = defaultdict(set)
    for at, line in found:
        keys[at] |= _keys(line, at)
    return keys


def _usual_step(lines: list[Line]) -> float:
    steps = sorted(step for one, other in pairwise(lines) if (step := other.top - one.top) > one.height / 2)
    return steps[len(steps) // 4] if steps else 0


def _differ_in_size(line: Line, other: Line) -> bool:
    return abs(line.height - other.height) > 0.12 * max(line.height, other.height)


def flowing_text(pages: list[Page]) -> tuple[str, list[tuple[int, int]]]:
    """The text, and each page's span in it."""
    words = {word.lower() for page in pages for line in page.lines for word in _WORD.findall(line.text)}
    pieces: list[str] = []
    spans, length = [], 0
    last, last_room = None, 0.0
    for at, page in enumerate(pages):
        lines = page.lines + [Line(text, 0, page.bottom, 1, page.bottom + 1) for text in page.asides]  # as small print
        start, usual, rooms = None, _usual_step(page.lines), _rooms(lines)
        following = next((one.lines[0] for one in pages[at + 1 : at + 2] if one.lines), None)
        for line in _footnotes_first(lines, following):
            if last:
                step = line.top - last.top if start is not None else 0
                room = last_room if start is not None or not line.text[0].islower() else 0
                joint = _joint(last, line, room, is_set_apart=step > 1.35 * min(usual, 2.2 * last.height))
                if (broken := _BROKEN_WORD.search(last.text[-41:])) and line.text[0].isalnum():
                    keeps_hyphen, joint = _hyphenation(broken[1], line.text, words)
                    if not keeps_hyphen:
                        pieces[-1], length = pieces[-1][:-1], length - 1
                pieces.append(joint)
                length += len(joint)
            start = length if start is None else start
            pieces.append(line.text)
            length += len(line.text)
            last, last_room = line, rooms[id(line)]
        spans.append((length if start is None else start, length))
    # A hyphen at a page's end may have gone since its span was taken.
    ends = [start for start, _ in spans[1:]] + [length]
    return "".join(pieces), [
        (min(start, limit), min(end, limit)) for (start, end), limit in zip(spans, ends, strict=True)
    ]


def _rooms(lines: list[Line]) -> dict[int, float]:
    """By each line's `id`, the room at its end. Only several long lines that end alike show where the margin is."""
    ends = sorted(line.right for line in lines if line.is_prose)
    rooms = {}
    for at, line in enumerate(lines):
        near = [one for one in lines[max(0, at - 6) : at + 7] if abs(one.left - line.left) < 4 * line.height]
        margin = max((one.right for one in near if not _differ_in_size(one, line)), default=line.right)
        alike = bisect_left(ends, margin + 1) - bisect_left(ends, margin - 0.15 * (margin - line.left))
        is_known = alike > 2 and any(one.text[0].islower() for one in near)
        rooms[id(line)] = (
            margin - line.right if is_known or margin - line.left > _PAGE_WIDE * line.height else float("inf")
        )
    return rooms


def _footnotes_first(lines: list[Line], following: Line | None) -> list[Line]:
    """Small print at the foot of a page goes before the paragraph that runs on to the next."""
    size = median_low(line.height for line in lines) if lines else 0
    end = len(lines)
    while end and lines[end - 1].height < 0.88 * size:
        end -= 1
    if not following or end in (0, len(lines)) or _FINAL_STOP.search(lines[end - 1].text[-8:]):
        return lines
    start = end - 1
    while start and not _FINAL_STOP.search(lines[start - 1].text[-8:]):
        start -= 1
    return lines[:start] + lines[end:] + lines[start:end]


def _joint(line: Line, following: Line, room: float, is_set_apart: bool) -> str:
    """A space where the line was wrapped, an empty line between paragraphs, and otherwise a line end."""
    stops, is_item = _FINAL_STOP.search(line.text[-8:]), _ITEM_OR_FIELD.match(following.text) or "\t" in following.text
    first_word = following.text.partition(" ")[0]
    needed = (following.right - following.left) * (len(first_word) + 2) / len(following.text)
    is_full, is_long = room < needed + line.height, line.right - line.left > 10 * line.height
    runs_on = not stops and not is_item and first_word[0].islower()
    if runs_on and is_full and (is_long or following.top <= line.top):
        return " "
    if _differ_in_size(line, following) or is_set_apart:
        return "\n" if runs_on and is_long else "\n\n"
    return " " if is_full and is_long and not stops and not is_item else "\n"


def _hyphenation(first: str, following: str, words: set[str]) -> tuple[bool, str]:
    """Whether the hyphen stays, and what follows it. The tokeniser judges a word that the file spells nowhere else."""
    second = _WORD.match(following)
    if not second or not first.isalpha() or "-" in second[0] or (second[0][0].isupper() and not first.isupper()):
        return True, ""
    if f"{first}-{second[0]}".lower() in words:
        return True, ""
    return (False, "") if (first + second[0]).lower() in words else (True, "\n")
