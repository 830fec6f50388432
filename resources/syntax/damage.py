"""Finds words that a PDF or an export has broken: "didn 't", "possi- bly", "nev-" and "er" on two lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from scopegate.resources.spelling import normalise
from scopegate.resources.syntax import model_folder

# Each starts with a plain character, which lets the search skip most of the text.
_BROKEN_NOT = re.compile(
    r"""[nN](?: ?['’‘`´ʼ]\r?\s|[ \\'’]['’‘`´ʼ]|[ \n`"?;\ufffd\x92\u00d5]"""
    r"""|\u00e2\u20ac\u2122|&(?:apos|rsquo|#\w{2,5});)"""
    r"""[tT](?![\w'’/-]| cells?\b)"""
)
_SHIFTED_NOT = re.compile(r"['’](?:nt|NT)\b")
_BREAK = re.compile(r"([-¬\u2010\u00ad\ufb00-\ufb04])( ?| *(?:\r?\n[ \t]*){1,2})(?<=\s)([^\W\d_]{2,30})(?![^\W_]|:)")
_POSSESSIVE = re.compile(r"[tu](?P<rest>(?<=[Ii]t)s|(?<=[Yy]ou)r) (?=(?P<next>[a-z]{1,12})(?![\w-]))")
_LETTERS_BEFORE = re.compile(r"(?<![^\W_])[^\W\d_]+$")
_LONGEST_PART = 30
_SURE_LENGTH = 8
_INFLECTIONS = [
    (re.compile(f"{ending}$"), stem)
    for ending, stem in (
        ("[sd]", ""),
        ("(?:e[sdr]|ing|ly)", ""),
        ("ing", "e"),
        ("ie[sd]", "y"),
        (r"(.)\1(?:ed|ing)", r"\1"),
    )
]


def broken_words(text: str, lists: dict[str, frozenset[str]]) -> list[tuple[int, ...]]:
    """In text order, the offsets at which each such word starts, is cut into tokens, and ends."""
    return sorted([*_contractions(text, lists), *_hyphenated(text, lists), *_false_possessives(text, lists)])


def _word_before(text: str, end: int) -> str:
    found = _LETTERS_BEFORE.search(text, max(0, end - _LONGEST_PART), end)
    return found[0] if found else ""


def _contractions(text: str, lists: dict[str, frozenset[str]]) -> Iterator[tuple[int, ...]]:
    for found in _BROKEN_NOT.finditer(text):
        verb = _word_before(text, found.start())
        if f"{verb.lower()}|nt" in lists["fused"] and found[0][0].islower() == found[0][-1].islower():  # not "Don T."
            yield found.start() - len(verb), *found.span()
        elif (
            not verb and f"{_word_before(text, max(0, found.start() - 1)).lower()}|nt" in lists["fused"]
        ):  # "did n ' t"
            yield found.span()
    for found in _SHIFTED_NOT.finditer(text):
        if f"{(verb := _word_before(text, found.start())).lower()}|nt" in lists["fused"]:
            yield found.start() - len(verb), *found.span()


def _false_possessives(text: str, lists: dict[str, frozenset[str]]) -> Iterator[tuple[int, ...]]:
    """As in "its not working" and "your a star", where no noun can follow."""
    for found in _POSSESSIVE.finditer(text):
        before = _word_before(text, found.start() + 1)
        if (before + found["rest"]).lower() in ("its", "your") and found["next"] in lists["after-pronouns"]:
            yield found.start() + 1 - len(before), found.end("rest") - 1, found.end("rest")


def _hyphenated(text: str, lists: dict[str, frozenset[str]]) -> Iterator[tuple[int, ...]]:
    for found in _BREAK.finditer(text):
        mark, gap, written = found.groups()
        stands_apart = text[found.start() - 1 : found.start() + 1] == " -"
        end = found.start() + mark.isalpha() - stands_apart
        before = _word_before(text, end)
        if not before or not (written.islower() or (written.isupper() and before.isupper())):
            continue
        first, second = normalise(before), normalise(written)
        if stands_apart:
            joins = "\n" in gap and _is_word(first + second) and not (_is_word(first, 3) and _is_word(second, 3))
        elif mark in "¬\u00ad" or _is_word(first + second):
            # Within a line, "leg- ends" and "pre- or post-" are more likely two words, unlike "with- out".
            are_two = _is_word(first, 3) and _is_word(second) and second not in lists["word-endings"]
            joins = "\n" in gap or not are_two or first in lists["continuers"] or len(first + second) >= _SURE_LENGTH
        elif second in lists["word-endings"]:
            joins = True
        else:
            # Only the end of a line vouches for a word that we do not know.
            is_compound = {first, second} & lists["compound-parts"] or (_is_word(first, 4) and _is_word(second, 4))
            joins = "\n" in gap and not (mark.isalpha() or is_compound or written.isupper())
        if joins:
            yield end - len(before), found.end()


def _is_word(word: str, shortest: int = 2) -> bool:
    stems = [word, *(ending.sub(stem, word) for ending, stem in _INFLECTIONS)]
    return any(len(stem) >= shortest and stem in _vocabulary() for stem in stems)


@cache
def _vocabulary() -> frozenset[str]:
    path = Path(__file__).with_name("models") / model_folder.SHIPPED_MODEL / model_folder.LEMMAS_FILE
    return frozenset(model_folder.read_part(model_folder.LemmaTables, path).vocabulary.split())
