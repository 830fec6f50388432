"""Scores cues and their scopes: by the official rules of *SEM 2012, and on BioScope."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from scopegate.pipeline import Document, InputError
from scopegate.pipeline.cues import CuedScope, Span, cued_scopes, has_system_output, pieces
from scopegate.pipeline.document import DEFAULT_SET, GOLD_SET
from scopegate.scorer.metrics.counts import Counts
from scopegate.scorer.pairing import Coverage, DocumentPair, pair_documents

STARSEM_MEASURES = ("cues", "scopes", "scope-tokens", "full-negation")
BIOSCOPE_PHENOMENA = {"negation": "negation", "speculation": "modality"}

_WORD = re.compile(r"\w+")
_BEFORE_FULL_STOP = re.compile(r"\w+(?=\.)")
_HIT, _FALSE_ALARM, _MISS = Counts(tp=1), Counts(fp=1), Counts(fn=1)


class Cells(NamedTuple):
    """A cue, its scope and its event as they are compared: from a token's index to the part of it that belongs."""

    cue: dict[int, str]
    scope: dict[int, str]
    event: dict[int, str]
    source: CuedScope


class Tally(NamedTuple):
    """`system` is not always TP + FP: *SEM counts a near miss against recall only."""

    counts: Counts = Counts()
    system: int = 0

    def plus(self, other: Tally) -> Tally:
        return Tally(self.counts + other.counts, self.system + other.system)

    def as_dict(self) -> dict[str, float | None]:
        figures = self.counts.as_dict()
        return {"gold": figures.pop("support"), "system": self.system, **figures}


Pairing = list[tuple[Cells | None, Cells | None]]


def pair_by_cue(gold: Sequence[Cells], system: Sequence[Cells]) -> Pairing:
    """Each gold cue with the first free system cue that shares a token with it, and then the system's left over."""
    at_token: dict[int, list[int]] = defaultdict(list)
    for number, found in enumerate(system):
        for token in found.cue:
            at_token[token].append(number)
    free = dict(enumerate(system))
    pairs: Pairing = []
    for wanted in gold:
        first = min((number for token in wanted.cue for number in at_token[token] if number in free), default=-1)
        pairs.append((wanted, free.pop(first, None)))
    return pairs + [(None, found) for found in free.values()]


def _system_set(pair: DocumentPair) -> str:
    """A system's file in a corpus format is read as any such file is: into `Key`."""
    return DEFAULT_SET if pair.system is pair.gold or has_system_output(pair.system) else GOLD_SET


def _scope_tokens(gold: Cells | None, system: Cells | None) -> Tally:
    wanted, found = (side.scope.items() if side else {}.items() for side in (gold, system))
    shared = len(wanted & found)
    return Tally(Counts(shared, len(found) - shared, len(wanted) - shared), len(found))


def starsem_pairs(pair: DocumentPair) -> Pairing | None:
    """The gold and system negations of a sentence. None unless it comes from a labelled *SEM file."""
    if not pair.gold.features.get("labelled") or GOLD_SET not in pair.gold.sets:
        return None
    if pair.system.features.get("labelled") is False and not has_system_output(pair.system):
        raise InputError(f"the system's sentence '{pair.name}' has only the input columns; make it with submit starsem")
    text, tokens = pair.gold.text, pair.gold.sets[GOLD_SET].of_type("Token")
    spans = [(token.start, token.end) for token in tokens]
    tags = [str(token.features.get("xpos", "")) for token in tokens]

    def cells(negation: CuedScope) -> Cells:
        scope = {
            at: cut[0] if (cut := _BEFORE_FULL_STOP.match(piece)) else piece
            for at, piece in pieces(text, negation.scope, spans).items()
            if _WORD.search(tags[at]) and tags[at] not in ("-LRB-", "-RRB-")
        }
        return Cells(pieces(text, negation.cue, spans), scope, pieces(text, negation.event, spans), negation)

    gold = cued_scopes(pair.gold, GOLD_SET, "negation")
    system = cued_scopes(pair.system, _system_set(pair), "negation", without_cue=True)
    in_file_order = attrgetter("trigger")
    return pair_by_cue(*([cells(one) for one in sorted(side, key=in_file_order)] for side in (gold, system)))


def starsem_counts(pair: DocumentPair) -> dict[str, Tally] | None:
    """One sentence's counts for each of STARSEM_MEASURES, which add up over a corpus."""
    pairs = starsem_pairs(pair)
    return None if pairs is None else _summed((_starsem_tallies(*one) for one in pairs), STARSEM_MEASURES)


def _starsem_tallies(gold: Cells | None, system: Cells | None) -> dict[str, Tally]:
    if gold and system:
        same_cue = gold.cue == system.cue
        same_scope = same_cue and gold.scope == system.scope
        cue = _HIT if same_cue else _MISS
        full = _HIT if same_scope and gold.event == system.event else _MISS
        if gold.scope:
            scope = _HIT if same_scope else _MISS
        else:
            scope = _FALSE_ALARM if same_cue and system.scope else Counts()
    else:
        cue = full = _MISS if gold else _FALSE_ALARM
        scope = cue if any(side and side.scope for side in (gold, system)) else Counts()
    return {
        "cues": Tally(cue, int(system is not None)),
        "scopes": Tally(scope, int(bool(system and system.scope))),
        "scope-tokens": _scope_tokens(gold, system),
        "full-negation": Tally(full, int(system is not None)),
    }


def bioscope_pairs(pair: DocumentPair, phenomenon: str) -> Pairing:
    """A token is a run of letters and digits, so the figures do not depend on the system's tokeniser."""
    text = pair.gold.text
    words: list[Span] = [word.span() for word in _WORD.finditer(text)]

    def cells(document: Document, set_name: str) -> list[Cells]:
        found = cued_scopes(document, set_name, phenomenon)
        return [Cells(pieces(text, one.cue, words), pieces(text, one.scope, words), {}, one) for one in found]

    return pair_by_cue(cells(pair.gold, GOLD_SET), cells(pair.system, _system_set(pair)))


def bioscope_counts(pair: DocumentPair) -> dict[str, Tally] | None:
    """One sentence's counts. A near miss is both a false alarm and a miss, as in CoNLL 2010."""
    if "abstract" not in pair.gold.features:
        return None
    counts: dict[str, Tally] = {}
    for name, phenomenon in BIOSCOPE_PHENOMENA.items():
        tallies = (_bioscope_tallies(*one) for one in bioscope_pairs(pair, phenomenon))
        counts |= {f"{name}-{key}": tally for key, tally in _summed(tallies, STARSEM_MEASURES[:3]).items()}
    return counts


def _bioscope_tallies(gold: Cells | None, system: Cells | None) -> dict[str, Tally]:
    def tally(exact: bool, offered: bool) -> Tally:
        return Tally(_HIT if exact else Counts(0, int(offered), int(gold is not None)), int(offered))

    same_cue = bool(gold and system and gold.cue == system.cue)
    same_scope = bool(gold and system and same_cue and system.scope and gold.scope == system.scope)
    return {
        "cues": tally(same_cue, system is not None),
        "scopes": tally(same_scope, bool(system and system.scope)),
        "scope-tokens": _scope_tokens(gold, system),
    }


def _summed(tallies: Iterable[Mapping[str, Tally]], measures: Iterable[str] = ()) -> dict[str, Tally]:
    total = dict.fromkeys(measures, Tally())
    for one in tallies:
        for measure, tally in one.items():
            total[measure] = total.get(measure, Tally()).plus(tally)
    return total


def score_scopes(
    count: Callable[[DocumentPair], dict[str, Tally] | None],
    gold: Iterable[Document],
    system: Iterable[Document] | None,
    coverage: Coverage,
    documents: dict[str, Counts] | None = None,
) -> dict[str, Tally]:
    """The corpus's totals by `starsem_counts` or `bioscope_counts`. Empty if no document has gold.

    `documents` is given each one's counts of cues and whole scopes together.
    """
    annotated = system is not None

    def sentences() -> Iterator[dict[str, Tally]]:
        nonlocal annotated
        for pair in pair_documents(gold, system, coverage):
            annotated = annotated or has_system_output(pair.system)
            if (counts := count(pair)) is None:
                coverage.documents_without_gold.append(pair.name)
            else:
                if documents is not None:
                    whole = (tally.counts for name, tally in counts.items() if name.endswith(("cues", "scopes")))
                    documents[pair.name] = sum(whole, Counts())
                yield counts

    total = _summed(sentences())
    if total and not annotated:
        raise InputError("these documents hold gold but no system output; give a SYSTEM, or run a config on them first")
    return total
