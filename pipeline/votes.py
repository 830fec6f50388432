"""Annotators' names and labels as people type them, for the readers of votes and for agreement."""

from __future__ import annotations

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from unicodedata import normalize

from scopegate.pipeline.io.tables import FLAGS

log = logging.getLogger(__name__)

ANNOTATORS_FEATURE = "scopegate.annotators"
"""The names of a document's sets that annotators made in another tool. They are no results, and `Key` is no voter."""

_DASHES = str.maketrans("−–—", "---")


def folded(typed: str) -> str:
    """Without what typing and spreadsheets vary: letter case, spacing, the kind of dash, a last `.0` or full stop."""
    plain = " ".join(normalize("NFKC", typed).casefold().translate(_DASHES).split())
    # A spreadsheet needs the apostrophe to take + or - as text.
    return plain.removeprefix("'").removesuffix(".0").removesuffix(".")


def label_key(typed: str) -> str:
    """The same for all spellings of a label, such as `1`, `TRUE` and `yes`."""
    plain = folded(typed)
    return str(int(FLAGS[plain])) if plain in FLAGS else plain


def variants(typed: Iterable[str], key: Callable[[str], str] = folded) -> list[list[str]]:
    """The spellings of each thing, the commonest first."""
    groups = defaultdict(list)
    for spelling, _ in Counter(iter(typed)).most_common():
        groups[key(spelling)].append(spelling)
    return list(groups.values())


def quoted(spellings: Iterable[str]) -> str:
    return " and ".join(f"'{spelling[:40]}'" for spelling in spellings)


def label_spellings(votes: Iterable[str], *, as_digits: bool = False) -> dict[str, str]:
    """One spelling for each label: the commonest. With `as_digits`, it is `1` or `0` where all are yes or no."""
    groups = variants(votes, label_key)
    if all(label_key(group[0]) in ("0", "1") for group in groups):
        return {spelling: label_key(spelling) if as_digits else group[0] for group in groups for spelling in group}
    for group in groups:
        if len(set(map(folded, group))) > 1:  # beside other labels, `N` or `0` might not mean no
            log.warning("%s", f"{quoted(group)} are read as one label")
    return {spelling: group[0] for group in groups for spelling in group}


def annotator_spellings(names: Iterable[str], side_by_side: Iterable[Collection[str]] = ()) -> dict[str, str]:
    """One spelling for each annotator. Namesakes that stand side by side, as columns or sets, stay two people."""
    apart = {name for together in side_by_side for group in variants(together) if len(group) > 1 for name in group}
    spellings: dict[str, str] = {}
    for group in variants(names):
        one = apart.isdisjoint(group)
        if len(group) > 1:
            log.warning("%s", f"{quoted(group)} are read as {'one annotator' if one else 'different annotators'}")
        spellings |= {name: group[0] if one else name for name in group}
    return spellings


def as_spelt(name: str, known: Collection[str]) -> str:
    """The one of `known` that an option means. If none is, or several might be, the name as it was given."""
    fitting = [one for one in known if folded(one) == folded(name)]
    return fitting[0] if len(fitting) == 1 else name
