"""Finds the mentions of a list of terms in a sentence."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scopegate.resources.concepts.terms.files import Term
from scopegate.resources.concepts.terms.orders import Orders, Places
from scopegate.resources.concepts.terms.spelling import LONGEST_ACRONYM, Piece, Spelling
from scopegate.resources.matching.phrases import PhraseMatcher
from scopegate.resources.parsed import ParsedSentence
from scopegate.resources.spelling import straighten

_DASH = "[-\u2010\u2011\u2013\u2212]"
# A dash that joins two words is a hyphen. Any other that touches a word is a sign: "HER2-", "-ve".
_MINUS_AFTER = re.compile(rf"{_DASH}(?![^\W_]|{_DASH})")
_MINUS_BEFORE = re.compile(rf"(?<!{_DASH}){_DASH}(?=[^\W_])")
_SPACE_BEFORE_LAST_MINUS = re.compile(rf"\s+(?={_DASH}$)")
_WORD = re.compile(r"\S+")


class _Entry(NamedTuple):
    term: Term
    capitals_count: bool
    """False in a list that is typed in capitals throughout."""
    turned_round: bool = False


class _Mention(NamedTuple):
    start: int
    end: int
    places: Places
    terms: list[Term]


class _Words(NamedTuple):
    """Pieces of a text, each with the offset of the word that it was cut from."""

    text: str
    pieces: list[Piece]
    offsets: list[int]

    def span(self, at: int) -> tuple[int, int]:
        return self.offsets[at] + self.pieces[at].start, self.offsets[at] + self.pieces[at].end


class TermFinder:
    def __init__(self, spelling: Spelling, case_sensitive: bool, keep_nested: bool) -> None:
        self._spelling, self._orders = spelling, Orders(spelling)
        self._case_sensitive, self._keep_nested = case_sensitive, keep_nested
        self._matcher = PhraseMatcher[_Entry]()
        self._last_stems: set[str] = set()
        self.terms: list[Term] = []

    def add(self, terms: Sequence[Term]) -> None:
        """The terms of one file."""
        self.terms += terms
        capitals_count, cut = not self._is_typed_in_capitals(terms), self._spelling.pieces
        for term in terms:
            pieces = [piece for word in self._spelling.without_tag(term[0]).split() for piece in cut(word)]
            for turned, order in enumerate((pieces, self._orders.turned_round(pieces) if len(pieces) > 2 else [])):
                if order:
                    self._matcher.add(" ".join([one.stem for one in order]), _Entry(term, capitals_count, bool(turned)))
                    self._last_stems.add(order[-1].stem)

    def _is_typed_in_capitals(self, terms: Sequence[Term]) -> bool:
        capitals = [text for text, _ in terms if text.isupper()]
        if len(capitals) < max(2, 0.9 * len(terms)):
            return False
        long = [text for text in capitals if len(text) >= LONGEST_ACRONYM]
        return 3 * sum(len(text) > LONGEST_ACRONYM or self._spelling.is_ordinary(text) for text in long) >= len(terms)

    def mentions(self, sentence: ParsedSentence) -> Iterator[tuple[int, int, Term]]:
        cut = list(map(self._spelling.pieces, sentence.words))
        pieces = [piece for own in cut for piece in own]
        stems = [piece.stem for piece in pieces]
        if self._last_stems.isdisjoint(stems):
            return
        offsets = [token.start for token, own in zip(sentence.tokens, cut, strict=True) for _ in own]
        words = _Words(sentence.text, pieces, offsets)

        def mention_at(places: Places) -> _Mention | None:
            entries = stems[places[-1]] in self._last_stems and self._matcher.get(
                " ".join([stems[at] for at in places])
            )
            return self._mention(words, places, entries) if entries else None

        in_order = [tuple(range(first, after)) for first, after, _ in self._matcher.find(stems)]
        reordered = self._orders.candidates(pieces, lambda places: mention_at(places) is not None)
        found = [mention for places in dict.fromkeys([*in_order, *reordered]) if (mention := mention_at(places))]
        for mention in sorted(found if self._keep_nested else _outermost(found), key=lambda one: (one.start, -one.end)):
            yield from ((mention.start, mention.end, term) for term in mention.terms)

    def _mention(self, words: _Words, places: Places, entries: Iterable[_Entry]) -> _Mention | None:
        text, (start, _), (_, end) = words.text, words.span(min(places)), words.span(max(places))
        is_inside_code = (start and text[start - 1 : start + 1].isalnum() and text[start - 1].isalpha()) or (
            text[end - 1 : end].isalpha() and text[end : end + 1].isdecimal()
        )
        fitting = [] if is_inside_code else [entry for entry in entries if self._fits(entry, words, places)]
        if not fitting:
            return None
        terms = _closest(fitting, text[start:end])
        listed = self._listed(terms[0][0])
        has_possessive = straighten(listed[-2:]) == straighten(text[end : end + 2]) == "'s"
        end += 2 if has_possessive else _MINUS_AFTER.match(listed, len(listed) - 1) is not None
        return _Mention(start - (_MINUS_BEFORE.match(listed) is not None), end, places, terms)

    def _listed(self, term: str) -> str:
        return _SPACE_BEFORE_LAST_MINUS.sub("", self._spelling.without_tag(term))

    def _fits(self, entry: _Entry, words: _Words, places: Places) -> bool:
        text = self._listed(entry.term[0])
        cut = [(word.start(), piece) for word in _WORD.finditer(text) for piece in self._spelling.pieces(word[0])]
        term = _Words(text, [piece for _, piece in cut], [offset for offset, _ in cut])
        pieces = self._orders.turned_round(term.pieces) if entry.turned_round else term.pieces
        for own, (listed, at) in enumerate(zip(pieces, places, strict=True)):
            if not self._spelling.are_one_word(listed, words.pieces[at]):
                return False
            if not self._case_fits(entry, len(pieces), listed, words, at):
                return False
            if not entry.turned_round and not _signs(term, own, alone=True) <= _signs(words, at, alone=False):
                return False
        return True

    def _case_fits(self, entry: _Entry, length: int, listed: Piece, words: _Words, at: int) -> bool:
        written, spelling = words.pieces[at].written, self._spelling
        if self._case_sensitive:
            return list(filter(str.isupper, listed.written)) == list(filter(str.isupper, written))
        acronym = listed.written.removesuffix("s")
        if not (acronym.isupper() and 1 < len(acronym) <= LONGEST_ACRONYM) or (length > 1 and entry.term[0].isupper()):
            return True
        is_function_word = written.lower() in spelling.function_words
        if written.removesuffix("s").isupper() and len(written.removesuffix("s")) > 1:
            # In a sentence in capitals, the "ALL" of "ALL WOUNDS" is a word again.
            return not (is_function_word and length == 1 and self._goes_on_in_capitals(words, at))
        if is_function_word or length > 1:
            return not is_function_word
        return len(acronym) > 2 and not (entry.capitals_count and spelling.is_ordinary(written))

    def _goes_on_in_capitals(self, words: _Words, at: int) -> bool:
        following, lists = words.pieces[at + 1] if at + 1 < len(words.pieces) else None, self._spelling.lists
        if (
            following is None
            or not following.written.isupper()
            or "\n" in words.text[words.span(at)[1] : words.span(at + 1)[0]]
        ):
            return False
        return following.plain not in lists["conjunctions"] | lists["links"] and (
            self._spelling.is_ordinary(following.written) or len(following.written) > LONGEST_ACRONYM
        )


def _signs(words: _Words, at: int, *, alone: bool) -> set[str]:
    """The minus signs around a piece. In a term, `alone`, one that follows a word is only a hyphen."""
    text, (start, end) = words.text, words.span(at)
    before = start > 0 and _MINUS_BEFORE.match(text, start - 1) and not (alone and text[: start - 1][-1:].strip())
    return {side for side, is_there in (("before", before), ("after", _MINUS_AFTER.match(text, end))) if is_there}


def _outermost(mentions: list[_Mention]) -> list[_Mention]:
    """Those whose words are not all among another's, as "pain" is in "chest pain"."""
    kept: list[_Mention] = []
    holders: dict[int, list[set[int]]] = {}
    for mention in sorted(mentions, key=lambda one: -len(one.places)):
        places = set(mention.places)
        if not any(places <= other for other in holders.get(mention.places[0], ())):
            kept.append(mention)
            for at in places:
                holders.setdefault(at, []).append(places)
    return kept


def _closest(entries: list[_Entry], written: str) -> list[Term]:
    """Of the rows that match, those spelt most like the text: several, if they differ in their features."""

    def likeness(entry: _Entry) -> tuple[bool, ...]:
        term = entry.term[0]
        is_signed = _MINUS_AFTER.match(term, len(term) - 1) is not None
        return is_signed, term == written, term.lower() == written.lower(), not entry.turned_round

    best = max(entries, key=likeness).term[0]
    return list({tuple(one.term[1].items()): one.term for one in entries if one.term[0] == best}.values())
