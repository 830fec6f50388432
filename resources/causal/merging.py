"""Settles what stands where rules and an earlier tagger, such as the model, have both read a sentence."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from scopegate.pipeline.relations import Relation, Span, overlap
from scopegate.resources.causal.finding import Finding

Number = int | str

# Below this score, a guess yields to a rule that finds other arguments at its signal.
_TRUSTED = 0.9


def merged(
    guesses: Mapping[Number, Relation], found: Iterable[Finding], limit: int
) -> tuple[list[Finding], set[Number]]:
    """The findings to add, and the guesses that they show to be wrong.

    A rule's relation is added unless a guess says the same: a model finds the better bounds.
    """
    added: list[Finding] = []
    wrong: set[Number] = set()
    confirmed: set[Number] = set()
    for finding in found:
        rivals = [number for number, guess in guesses.items() if _is_rival(guess, finding)]
        agreeing = [number for number in rivals if number not in wrong and _agrees(guesses[number], finding)]
        confirmed.update(agreeing)
        wrong.update(set(rivals) - confirmed)
        if finding.relation and not agreeing and len(added) + len(guesses) - len(wrong) < limit:
            added.append(finding)
    return added, wrong


def _holds(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _is_rival(guess: Relation, finding: Finding) -> bool:
    """Whether the two are about one link: they share their signal, or they join the same words."""
    if any(overlap(signal, finding.signal) for signal in guess.signals) or _holds(finding.signal, guess.cause):
        return True
    first, second = sorted([guess.cause, guess.effect])
    heads = sorted(finding.heads)
    joins = len(heads) == 2 and overlap(first, heads[0]) and overlap(second, heads[1])
    if ruled := finding.relation:
        return joins or (overlap(guess.cause, ruled.cause) and overlap(guess.effect, ruled.effect))
    return joins and not guess.signals


def _agrees(guess: Relation, finding: Finding) -> bool:
    rule, ruled = finding.rule, finding.relation
    if (
        not ruled
        or rule.overrules
        or len(finding.heads) == 1
        or (finding.polarity, rule.sense) == ("inhibits", "cause")
    ):
        return False
    if rule.inside == "neither" and _holds(guess.effect, finding.signal):
        return False  # a poor node for a graph: "the sores are caused", "which cause sores"
    same_way = overlap(guess.cause, ruled.cause), overlap(guess.effect, ruled.effect)
    trusted = guess.score is None or guess.score >= _TRUSTED
    backwards = overlap(guess.cause, ruled.effect) and overlap(guess.effect, ruled.cause) and not any(same_way)
    return all(same_way) or (trusted and not backwards)
