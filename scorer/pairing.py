"""Pairs each gold document with the system's version of it."""

from __future__ import annotations

import logging
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from scopegate.pipeline import Document, InputError

log = logging.getLogger(__name__)


class DocumentPair(NamedTuple):
    """No other pair has this `name`. Where the system lacks the document, `system` is the bare text."""

    name: str
    gold: Document
    system: Document


@dataclass
class Coverage:
    """The documents that were not scored in the ordinary way, by name."""

    missing_documents: list[str] = field(default_factory=list)
    extra_documents: list[str] = field(default_factory=list)
    documents_without_gold: list[str] = field(default_factory=list)
    failed_documents: list[str] = field(default_factory=list)
    """Those that a run failed on. Where the gold is that run's output too, nothing else tells of them."""

    def as_dict(self) -> dict[str, list[str]]:
        return {kind: names for kind, names in asdict(self).items() if names or kind != "failed_documents"}

    def notes(self) -> list[str]:
        kinds = {
            "Gold documents that the system lacks, scored as all missed": self.missing_documents,
            "System documents that the gold lacks, not scored": self.extra_documents,
            "Documents with no gold annotations, not scored": self.documents_without_gold,
            "Documents that the run failed on, and did not write": self.failed_documents,
        }
        return [
            f"{kind}: {len(names)} ({', '.join(names[:5])}{', ...' if len(names) > 5 else ''})"
            for kind, names in kinds.items()
            if names
        ]


def distinctly_named(documents: Iterable[Document]) -> Iterator[tuple[str, Document]]:
    """Each document with its name; a second of the same name is `NAME (2)`."""
    copies: dict[str, int] = {}
    for document in documents:
        name = base = document.name or "document"
        while name in copies:
            copies[base] += 1
            name = f"{base} ({copies[base]})"
        copies[name] = 1
        yield name, document


def _warning_of_namesakes(documents: Iterable[Document]) -> Iterator[Document]:
    seen: set[str] = set()
    warned = False
    for document in documents:
        if document.name and document.name in seen and not warned:
            log.warning("more than one document is named '%s'. Does a folder hold two runs' output?", document.name)
            warned = True
        seen.add(document.name)
        yield document


def pair_documents(
    gold: Iterable[Document], system: Iterable[Document] | None = None, coverage: Coverage | None = None
) -> Iterator[DocumentPair]:
    """Pairs by name, and what is left over by identical text. Without `system`, each document is its own partner.

    Both sides are streamed, so corpora in the same order take constant memory. `coverage` is complete at the end.
    """
    gold = _warning_of_namesakes(gold)
    if system is None:
        yield from (DocumentPair(name, document, document) for name, document in distinctly_named(gold))
        return
    unread = _warning_of_namesakes(system)
    waiting: dict[tuple[str, str], deque[Document]] = defaultdict(deque)
    unpaired = []
    paired = 0
    for name, document in distinctly_named(gold):
        partners = waiting[document.name, document.text]
        while not partners and (candidate := next(unread, None)) is not None:
            waiting[candidate.name, candidate.text].append(candidate)
        if partners:
            paired += 1
            yield DocumentPair(name, document, partners.popleft())
        else:
            unpaired.append((name, document))
        if not partners:
            del waiting[document.name, document.text]
    spare = [*(document for namesakes in waiting.values() for document in namesakes), *unread]
    yield from _pair_leftovers(unpaired, spare, paired > 0, coverage or Coverage())


def _pair_leftovers(
    unpaired: list[tuple[str, Document]], spare: list[Document], any_paired: bool, coverage: Coverage
) -> Iterator[DocumentPair]:
    by_name = {document.name: document for document in spare}
    by_text: dict[str, deque[Document]] = defaultdict(deque)
    for document in spare:
        by_text[document.text].append(document)
    for name, document in unpaired:
        if document.name in by_name and document.text != by_name[document.name].text:
            raise InputError(_difference(name, document.text, by_name[document.name].text))
    if unpaired and spare and not any_paired and not any(document.text in by_text for _, document in unpaired):
        if len(unpaired) == len(spare) == 1:
            raise InputError(_difference(unpaired[0][0], unpaired[0][1].text, spare[0].text))
        raise InputError(
            "the gold and the system have no document in common, by name or by text:"
            f" the gold starts with '{unpaired[0][0]}', the system with '{spare[0].name}'."
            " Both need the whole text, which a table of events lacks"
        )
    for name, document in unpaired:
        if partners := by_text.get(document.text):
            yield DocumentPair(name, document, partners.popleft())
        else:
            coverage.missing_documents.append(name)
            yield DocumentPair(name, document, Document(document.text, document.name))
    coverage.extra_documents += [document.name for namesakes in by_text.values() for document in namesakes]


def _difference(name: str, gold: str, system: str) -> str:
    at = next(at for at, (one, other) in enumerate(zip_longest(gold, system)) if one != other)
    return (
        f"the gold and system texts of '{name}' differ from character {at}:"
        f" {gold[at : at + 30]!r} against {system[at : at + 30]!r}. Run the system on the gold files"
    )
