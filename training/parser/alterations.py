"""Rewrites tidy sentences as people also type them, keeping their analysis."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence

from scopegate.training.parser.lessons import HEAD, RELATION, TAG, Lesson
from scopegate.training.parser.treebank import Tag

_NO_SUBJECT, _HEADLINE, _NO_STOP, _LOWER_CASE, _CAPITALS = 0.06, 0.03, 0.1, 0.06, 0.04
_RUN_ON, _RUN_ON_LINK = 0.35, "parataxis"
_LONGEST_HEADLINE = 20
_LONGEST_SUBJECT = 2


def run_together(lessons: Iterable[Lesson], relations: Sequence[str], chooser: random.Random) -> Iterator[Lesson]:
    """Some sentences with no final stop are joined to the next, as the splitter would leave them."""
    remaining = iter(lessons)
    for lesson in remaining:
        is_open = lesson.words[-1][-1].isalnum() and _RUN_ON_LINK in relations
        if is_open and chooser.random() < _RUN_ON and (following := next(remaining, None)):
            yield lesson.followed_by(following, relations.index(_RUN_ON_LINK))
        else:
            yield lesson


def altered(lesson: Lesson, tags: Sequence[Tag], relations: Sequence[str], chooser: random.Random) -> Lesson:
    """Most sentences come back as they are."""
    style = chooser.random()
    dropped: set[int] = set()
    is_headline = style < _HEADLINE and len(lesson.words) <= _LONGEST_HEADLINE
    if is_headline:
        dropped = _headline_omissions(lesson, tags, relations)
    elif style > 1 - _NO_SUBJECT:
        dropped = _opening_subject(lesson, relations, with_auxiliary=chooser.random() < 0.5)
    if lesson.words[-1] == "." and (is_headline or chooser.random() < _NO_STOP):
        dropped.add(len(lesson.words) - 1)
    if dropped and _can_drop(lesson, dropped):
        lesson = lesson.without(dropped)
        if 0 in dropped:
            lesson.words[0] = _capitalised(lesson.words[0])
    case = chooser.random()
    if case < _LOWER_CASE:
        return lesson._replace(words=[word.lower() for word in lesson.words])
    if case < _LOWER_CASE + _CAPITALS:
        return lesson._replace(words=[word.upper() for word in lesson.words])
    if is_headline and case > 0.5:
        return lesson._replace(words=[_capitalised(word) if len(word) > 3 else word for word in lesson.words])
    return lesson


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]


def _can_drop(lesson: Lesson, dropped: set[int]) -> bool:
    heads = lesson.answers[:, HEAD, 0].tolist()
    return all(head != 0 if word in dropped else head - 1 not in dropped for word, head in enumerate(heads))


def _headline_omissions(lesson: Lesson, tags: Sequence[Tag], relations: Sequence[str]) -> set[int]:
    """Articles, and the main clause's copula or passive auxiliary."""
    best = lesson.answers[..., 0]
    return {
        word
        for word, (tag, head, relation) in enumerate(best[:, [TAG, HEAD, RELATION]].tolist())
        if "PronType=Art" in tags[tag].feats
        or (relations[relation] in ("cop", "aux:pass") and "Fin" in tags[tag].feats and best[head - 1, HEAD] == 0)
    }


def _opening_subject(lesson: Lesson, relations: Sequence[str], with_auxiliary: bool) -> set[int]:
    """A short subject, as notes leave it out: "(The patient) denies pain", "(She was) admitted today"."""
    names = [relations[relation] for relation in lesson.answers[:, RELATION, 0]]
    for word, name in enumerate(names[:-1][:_LONGEST_SUBJECT]):
        if name.startswith("nsubj") and lesson.words[-1] != "?" and lesson.words[word + 1].isalpha():
            return set(range(word + 1 + (with_auxiliary and names[word + 1] in ("cop", "aux:pass"))))
    return set()
