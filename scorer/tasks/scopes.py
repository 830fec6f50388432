"""Cues and their scopes, on *SEM 2012 and BioScope."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from scopegate.scorer.cases import Blame, Case, Cause, Judgement, Lane, Reason, Span, Tally, Task
from scopegate.scorer.evidence import Evidence, if_gapped
from scopegate.scorer.metrics import scopes
from scopegate.scorer.metrics.counts import signature
from scopegate.scorer.metrics.scopes import Cells, Pairing
from scopegate.scorer.pairing import DocumentPair

_PARTS = ("cue", "scope", "event")


class _ScopesTask(Task):
    unit = "cues, scopes and events"

    def measures(self, tally: Tally) -> dict[str, float | None]:
        return {label: tally[label].f1 for label in self.labels}

    def case_label(self, label: str) -> str | None:
        if label == "full-negation":
            return None
        return label.removesuffix("-tokens").removesuffix("s").replace("-", " ")


class StarSemTask(_ScopesTask):
    name = "starsem"
    labels = scopes.STARSEM_MEASURES
    titles = {label: f"F1 of {label.replace('-', ' ')}" for label in ("scope-tokens", *labels)}
    signature = signature("starsem", cues="own", near_miss="fn-only", punctuation="ignored")
    no_gold = "the gold has no labelled *SEM negations: they stand after column seven"

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if (counts := scopes.starsem_counts(pair)) is None:
            return None
        pairs = scopes.starsem_pairs(pair) or []
        cases = [case for sides in pairs for case in _cases(Evidence(pair.system), *sides)]
        return Judgement({label: tally.counts for label, tally in counts.items()}, cases, list(_lanes(pairs)))


class BioScopeTask(_ScopesTask):
    name = "bioscope"
    unit = "cues and scopes"
    labels = tuple(f"{name}-{part}" for name in scopes.BIOSCOPE_PHENOMENA for part in scopes.STARSEM_MEASURES[:3])
    titles = {label: f"F1 of {label.replace('-', ' ')}" for label in ("negation-scope-tokens", *labels)}
    signature = signature("bioscope", part="all", cues="own", near_miss="fp-and-fn", tokens="letters-and-digits")
    no_gold = "the gold has no BioScope cues"

    def judge(self, pair: DocumentPair) -> Judgement | None:
        if (counts := scopes.bioscope_counts(pair)) is None:
            return None
        pairs = {name: scopes.bioscope_pairs(pair, one) for name, one in scopes.BIOSCOPE_PHENOMENA.items()}
        cases = [
            replace(case, gold=case.gold and f"{name} {case.gold}", system=case.system and f"{name} {case.system}")
            for name in pairs
            for sides in pairs[name]
            for case in _cases(Evidence(pair.system), *sides)
        ]
        lanes = [lane for name in pairs for lane in _lanes(pairs[name], f", {name}")]
        return Judgement({label: tally.counts for label, tally in counts.items()}, cases, lanes)


def _lanes(pairs: Pairing, kind: str = "") -> Iterator[Lane]:
    for number, sides in enumerate(pairs, 1):
        for side, cells in zip(("gold", "system"), sides, strict=True):
            if cells:
                marked = (part for part in _PARTS if getattr(cells, part))
                parts = [(start, end, part) for part in marked for start, end in getattr(cells.source, part)]
                yield Lane(side, f"{side.capitalize()} {number}{kind}", parts)


def _extent(spans: list[Span]) -> Span:
    return spans[0][0], max(end for _, end in spans)


def _cases(evidence: Evidence, gold: Cells | None, system: Cells | None) -> Iterator[Case]:
    """A case for the cue, the scope and the event. Where a cue has no partner, all of them are put down to that."""
    trigger = evidence.linked(system.source.trigger, "Trigger") if system else None
    rule = evidence.step_for(trigger).rule if trigger else ""
    for part in _PARTS:
        wanted: dict[int, str] = getattr(gold, part, {})
        found: dict[int, str] = getattr(system, part, {})
        if not wanted and not found:
            continue
        spans = [getattr(side.source, part) for side in (gold, system) if side and getattr(side, part)]
        case = Case(_extent(spans[0]), part if wanted else None, part if found else None, type=part)
        case.pieces = if_gapped(spans[0])
        if system:
            cue = _extent(system.source.cue)
            case.steps = (Reason(cue, rule if part == "scope" else "", effect=_difference(wanted, found)),)
            case.blames = evidence.blames(case.steps)
        elif gold and part == "cue":
            case.blames = (Blame("word", evidence.words(case.span)),)
        if wanted != found:
            if wanted and found:
                case.system_span, case.system_pieces = _extent(spans[1]), if_gapped(spans[1])
            case.cause = (
                _cause(part, wanted, found) if gold and system else Cause.NO_TRIGGER if gold else Cause.OVERREACH
            )
        yield case


def _cause(part: str, wanted: dict[int, str], found: dict[int, str]) -> Cause:
    if part == "scope":
        surplus, shortfall = len(found.items() - wanted.items()), len(wanted.items() - found.items())
        return Cause.OVERREACH if surplus > shortfall else Cause.SHORT_SCOPE
    return Cause.BOUNDARY if wanted and found else Cause.EVENT_NOT_FOUND if wanted else Cause.SPURIOUS


def _difference(wanted: dict[int, str], found: dict[int, str]) -> str:
    parts = {"lacks": wanted.items() - found.items(), "adds": found.items() - wanted.items()}
    phrases = (f"{verb} “{_with_gaps(dict(words), wanted | found)}”" for verb, words in parts.items() if words)
    return "; ".join(phrases) or "as in the gold"


def _with_gaps(words: dict[int, str], among: dict[int, str]) -> str:
    """With … for others that stand between them. Punctuation is in neither, and so makes no gap."""
    runs = groupby(sorted(among), key=words.__contains__)
    return " … ".join(" ".join(words[at] for at in run) for chosen, run in runs if chosen)
