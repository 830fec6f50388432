"""The engine: from a cue's words and its shape to the words that it reaches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from scopegate.resources.factuality.linear.forms import field_before, points_ahead
from scopegate.resources.factuality.linear.lists import Lists
from scopegate.resources.factuality.repairs.parse import FINITE_TAGS, Parse

T = TypeVar("T")

_SURE_REACH = 150
_MAX_NAME = 5
_MAX_ITEM = 15
_MAX_REACHES_A_WORD = 12
_ITEM_EDGES = frozenset({",", ";", ":", ".", ")"})
_FRONTED = frozenset({"NUM", "ADV", "DET", "ADJ", "ADP"})


class Reach(NamedTuple, Generic[T]):
    """The cue at `words`, which `says` something of each of the `items`."""

    words: range
    shape: str
    says: T
    items: Sequence[range]


class Reaches(Generic[T]):
    """The cues that reach each word of a sentence, each with the item that holds the word."""

    def __init__(self) -> None:
        self.cues: list[Reach[T]] = []
        self.at: dict[int, list[tuple[Reach[T], range]]] = defaultdict(list)

    def add(self, lists: Lists, words: range, shape: str, says: T) -> bool:
        """Whether the cue reaches anything."""
        reach = Reach(words, shape, says, [item for item in SHAPES[shape](lists, words) if item])
        self.cues.append(reach)
        for item in reach.items:
            for word in item:
                self.at[word] = [*self.at[word][1 - _MAX_REACHES_A_WORD :], (reach, item)]
        return bool(reach.items)


def longest(
    found: Iterable[tuple[int, int, list[T]]], fitting: Callable[[range, list[T]], list[T]]
) -> Iterator[tuple[range, T]]:
    """Of overlapping phrases, the leftmost and then the longest that has a fitting entry."""
    free = 0
    for start, end, entries in found:
        for entry in fitting(range(start, end), entries) if start >= free else ():
            yield range(start, end), entry
            free = end


def _horizon(parse: Parse, cue: range, step: int) -> int:
    """A list may be of any length. To keep the work linear, a far-reaching cue hands over where its word recurs."""
    forms, end = parse.forms, len(parse.forms) if step > 0 else 0
    far = range(cue.start + step * _SURE_REACH, end, step)
    return next((word for word in far if forms[word] == forms[cue.start]), end)


def _forward(lists: Lists, cue: range, stops: Callable[[int], bool]) -> range:
    """From the cue up to a boundary, a word at which it `stops`, or the end of the brackets that it stands in."""
    forms, limit = lists.forms, _horizon(lists.parse, cue, 1)
    before = forms[max(0, cue.start - _MAX_NAME) : cue.start]
    closing = ")" if before.count("(") > before.count(")") else None
    ends = (
        word for word in range(cue.stop, limit) if word in lists.boundaries or forms[word] == closing or stops(word)
    )
    return range(cue.start, next(ends, limit))


def _backward(lists: Lists, cue: range, in_item: bool) -> range:
    start, limit = cue.start - (lists.parse.form(cue.start - 1) in (",", ":")), _horizon(lists.parse, cue, -1)
    while (
        start > limit and start - 1 not in lists.boundaries and not (in_item and lists.forms[start - 1] in _ITEM_EDGES)
    ):
        start -= 1
    return range(start, cue.stop)


def _name_before(parse: Parse, end: int) -> int:
    """Where the nouns and adjectives before `end` start."""
    start = end
    while start > max(0, end - _MAX_NAME) and parse.upos[start - 1] in ("NOUN", "PROPN", "ADJ"):
        start -= 1
    return start


def _skip_comma(parse: Parse, cue: range) -> int:
    """The start of the cue, or of the comma before an afterthought: "pain, now resolved", "pain, which resolved"."""
    is_afterthought = parse.form(cue.stop) in ("", ".", ";") or parse.tag(cue.start) == "WDT"
    return cue.start - (parse.form(cue.start - 1) == "," and is_afterthought)


def _suffix(lists: Lists, cue: range) -> list[range]:
    end = cue.start - (lists.parse.form(cue.start - 1) in ("-", ","))
    is_named = end and lists.upos[end - 1] not in ("AUX", "PUNCT", "DET")
    return [range(min(_name_before(lists.parse, end), end - 1), end)] if is_named else []


def _clause(lists: Lists, cue: range) -> list[range]:
    """Over verbs and boundaries of lists too: "if she has fever, chills or pain", but not ", she should call"."""
    limit = _horizon(lists.parse, cue, 1)
    for word in range(cue.stop, limit):
        if lists.forms[word] == ":" and (
            word + 1 in lists.line_starts or points_ahead(lists.parse.sentence, word, lists.parse.lexicon)
        ):
            break  # all that follows "if you have any of these:" is in it
        if _ends_clause(lists, word, cue):
            return [range(cue.stop, word)]
    return [range(cue.stop, limit)]


def _ends_clause(lists: Lists, word: int, cue: range) -> bool:
    parse = lists.parse
    form, tag = parse.forms[word], parse.xpos[word]
    if form == ";" and _separates_items(parse, word):
        return False
    is_main_modal = tag == "MD" and word > cue.stop + 3 and parse.tag(word - 1) != "WDT"
    if form in (";", ".", "!", "?") or parse.is_a(word, "clause-boundary") or is_main_modal:
        goes_on = parse.is_a(word + 1 + parse.is_kind(word + 1, "copula"), "clause-negator")  # "but is not limited to"
        return not goes_on and word + 1 not in lists.line_starts and word - 1 not in lists.line_starts
    if parse.forms[word - 1] == ",":
        is_subject = tag == "DT" and parse.heads[word] > word and parse.deprels[parse.heads[word]].startswith("nsubj")
        return is_subject or tag in ("PRP", "EX") or parse.is_a(word, "request") or _is_order(parse, word)
    return tag == "VB" and word > cue.stop + 1 and parse.is_kind(word, "instruction") and parse.upos[word - 1] != "PRON"


def _separates_items(parse: Parse, semicolon: int) -> bool:
    """As in "risks include infection; bleeding; and scarring"."""
    ahead = parse.forms[semicolon + 1 : semicolon + _MAX_ITEM]
    end = semicolon + 1 + (ahead.index(";") if ";" in ahead else len(ahead))
    has_verb = not FINITE_TAGS.isdisjoint(parse.xpos[semicolon:end]) or _is_order(parse, semicolon + 1)
    return (";" in ahead or parse.is_a(semicolon + 1, "coordinator")) and not has_verb


def _is_order(parse: Parse, word: int) -> bool:
    has_object = parse.tag(word + 1) in ("DT", "PRP", "PRP$")
    return parse.is_kind(word, "instruction") or (parse.tag(word) == "VB" and has_object)


def _next(lists: Lists, cue: range) -> list[range]:
    def ends_name(word: int) -> bool:
        is_other = lists.upos[word] in ("ADP", "AUX", "CCONJ", "PRON") and not lists.parse.is_a(word, "within-name")
        return lists.forms[word] in _ITEM_EDGES or (is_other and word > cue.stop)

    return [_forward(lists, cue, ends_name)]


def _around(lists: Lists, cue: range) -> list[range]:
    """Its item of a list; but "Ten years ago, she ..." dates all that follows."""
    is_fronted = cue.start <= _MAX_NAME and _FRONTED.issuperset(lists.upos[: cue.start])
    after = _forward(lists, cue, lambda word: not is_fronted and lists.forms[word] in _ITEM_EDGES)
    return [range(_backward(lists, cue, True).start, after.stop)]


def _noun(lists: Lists, cue: range) -> list[range]:
    """What qualifies it and what follows, up to "he" in "a history of gout, he" or "had" in "of gout and had"."""
    parse = lists.parse

    def starts_clause(word: int) -> bool:
        is_tensed = parse.xpos[word] in ("VBD", "VBZ", "MD") and parse.deprels[word] != "amod"
        is_joined = parse.forms[word - 1] == "," or parse.is_a(word - 1, "addition")
        is_cut_off = word == cue.stop and parse.is_a(word, "addition")
        return is_cut_off or (is_joined and (is_tensed or parse.is_a(word, "personal-subject")))

    return [range(_name_before(parse, cue.start), _forward(lists, cue, starts_clause).stop)]


def _predicate(lists: Lists, cue: range) -> list[range]:
    """What is said of a person. The husband in "when her husband died her pain grew" has only his own clause."""
    parse = lists.parse
    is_inner = parse.is_a(cue.start - 1, "time-marker") or parse.is_a(cue.start - 2, "time-marker")
    return [_forward(lists, cue, lambda word: is_inner and (parse.forms[word] == "," or parse.xpos[word][:3] == "PRP"))]


# The first six are roles in a lexicon, and the others are what `reach` names in a file of time and person.
SHAPES: Mapping[str, Callable[[Lists, range], Sequence[range]]] = {
    "lead": lambda lists, cue: lists.after(cue.stop, _horizon(lists.parse, cue, 1)),
    "trail": lambda lists, cue: lists.before(_skip_comma(lists.parse, cue), _horizon(lists.parse, cue, -1)),
    "prefix": lambda lists, cue: lists.after(cue.stop, min(len(lists.forms), cue.stop + _MAX_ITEM))[:1],
    "suffix": _suffix,
    "wide-lead": _clause,
    "answer": lambda lists, cue: field_before(lists, cue.start, _horizon(lists.parse, cue, -1)),
    "after": lambda lists, cue: [_forward(lists, cue, lambda _: False)],
    "before": lambda lists, cue: [_backward(lists, cue, True)],
    "sentence": lambda lists, cue: [
        range(_backward(lists, cue, False).start, _forward(lists, cue, lambda _: False).stop)
    ],
    "next": _next,
    "around": _around,
    "noun": _noun,
    "predicate": _predicate,
    "self": lambda _, cue: [cue],
}
