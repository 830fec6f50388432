"""Whether two names may be the same. Of each pair, `long` has the longer key."""

from __future__ import annotations

from dataclasses import dataclass
from os.path import commonprefix
from typing import NamedTuple

from scopegate.pipeline import Annotation
from scopegate.resources.gate.names.lists import NameLists

_POSSESSIVE = "'s"
_PARTICLES = ("de", "von")


class Word(NamedTuple):
    text: str
    is_punctuation: bool
    is_stop: bool


@dataclass(eq=False)
class Name:
    annotation: Annotation
    key: str
    words: list[Word]

    def __post_init__(self) -> None:
        self.exact = [word.text for word in self.words]
        self.lower = [text.lower() for text in self.exact]
        self.unpunctuated = [word.text.lower() for word in self.words if not word.is_punctuation]
        self.content = [word.text for word in self.words if not (word.is_punctuation or word.is_stop)]

    @property
    def initials(self) -> str:
        return "".join(text[:1] for text in self.lower)


def hooks(name: Name, lists: NameLists, by_words: bool) -> set[str]:
    """Names that match always share one of these, so no others need comparing."""
    key = name.key.lower()
    found = {key, key.removesuffix(_POSSESSIVE), key.removesuffix("'"), f"alias {lists.aliases.get(key, key)}"}
    found.update(name.lower[:1])
    if by_words:
        found.update(name.lower, [name.initials, key.replace(".", ""), name.initials.replace(".", "")])
        found.update(f"begins {text[:3]}" for text in (key, *name.lower[:1]))
        shared = commonprefix(name.lower[:2]) if len(name.lower) > 1 else ""
        found.update(shared[:length] for length in range(1, len(shared) + 1))
        for text in (key, *name.lower[:1], *name.unpunctuated[:1]):
            found.update(lists.nicknames.get(text, ()))
    return found


def in_one_group(long: Name, short: Name, groups: dict[str, str]) -> bool:
    group = groups.get(long.key.lower())
    return group is not None and group == groups.get(short.key.lower())


def is_possessive(long: Name, short: Name) -> bool:
    first, key = long.lower[0], short.key.lower()
    return long.key.lower() == _possessive(key) or key == _possessive(first)


def _possessive(text: str) -> str:
    return text + ("'" if text.endswith(_POSSESSIVE) else _POSSESSIVE)


def starts_alike(long: Name, short: Name) -> bool:
    """Acme Steel Corp. and Acme Steel."""
    pairs = list(zip(long.content, short.content, strict=False))
    return bool(pairs) and all(first == second for first, second in pairs)


def is_first_word(long: Name, short: Name) -> bool:
    return len(long.words) > 1 and long.lower[0] == short.key.lower() and not short.words[0].is_stop


def is_last_word(long: Name, short: Name) -> bool:
    return len(long.words) > 1 and long.lower[-1] == short.key.lower()


def is_acronym(long: Name, short: Name) -> bool:
    return len(long.words) > 1 and short.key.lower() in (long.initials, ".".join(long.initials) + ".")


def is_contraction(long: Name, short: Name) -> bool:
    """Pan American and PanAm."""
    if len(long.words) < 2:
        return False
    first, second = long.exact[:2]
    if len(short.words) == 1:
        cuts = range(3, min(len(short.key), len(first)) + 1)
        return any(first.startswith(short.key[:cut]) and second.startswith(short.key[cut:]) for cut in cuts)
    return len(short.words) == 2 and first.startswith(short.exact[0]) and second.startswith(short.exact[0])


def has_same_ends(long: Name, short: Name) -> bool:
    several = len(long.words) > 1 and len(short.words) > 1
    return several and (long.lower[0], long.lower[-1]) == (short.lower[0], short.lower[-1])


def lacks_one_word(long: Name, short: Name) -> bool:
    if len(long.words) < 3 or len(short.words) < 2:
        return False
    taken = misses = 0
    for text in short.exact:
        if taken < len(long.exact) and long.exact[taken] == text:
            taken += 1
        elif (misses := misses + 1) == 2:
            break
    return taken >= len(long.exact) - 1


def has_same_words(long: Name, short: Name) -> bool:
    return bool(long.content) and set(map(str.lower, long.content)) == set(map(str.lower, short.content))


def _alike_or_initial(first: str, second: str, lists: NameLists) -> bool:
    shorter, longer = sorted((first.lower(), second.lower()), key=len)
    return lists.alike(first, second) or (len(shorter) == 1 and longer.startswith(shorter))


def middle_names_differ(long: Name, short: Name, lists: NameLists) -> bool:
    first, second = long.content, short.content
    if min(len(first), len(second)) < 3:
        return False
    if len(first) == len(second):
        return not all(_alike_or_initial(*pair, lists) for pair in zip(first[1:-1], second[1:-1], strict=True))
    middles = (*first[1:-1], *second[1:-1])
    if any(text.lower() in _PARTICLES or not set(text).isdisjoint("'\"()") for text in middles):
        return False
    return lists.alike(first[0], second[0]) and lists.alike(first[-1], second[-1])


def words_alike(long: Name, short: Name, lists: NameLists) -> bool:
    """William Hale Jones and Bill Hale."""
    pairs = list(zip(long.unpunctuated, short.lower, strict=False))
    return bool(pairs) and all(lists.alike(*pair) for pair in pairs)


def same_surname(long: Name, short: Name, lists: NameLists) -> bool:
    several = len(long.words) > 1 and len(short.words) > 1
    return several and long.lower[-1] == short.lower[-1] and _alike_or_initial(long.lower[0], short.lower[0], lists)


def words_contained(long: Name, short: Name, lists: NameLists) -> bool:
    return bool(short.unpunctuated) and all(
        word.is_punctuation or text in long.lower or (not position and lists.alike(text, long.lower[0]))
        for position, (word, text) in enumerate(zip(short.words, short.lower, strict=True))
    )
