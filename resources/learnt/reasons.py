"""Which of the rules' annotations counted for a prediction, found by leaving each out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

from scopegate.resources.learnt.facts import Fact

_LEAST_LOG_ODDS = 0.25
_MOST_SHOWN, _MOST_TRIED = 3, 200


def facts_that_counted(facts: Sequence[Fact], lead: Callable[[Sequence[Fact]], float], text: str) -> list[str]:
    """`lead` gives the log odds of the prediction from some facts. Those with the same names are left out together."""
    alike: dict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.type != "Token":
            alike[fact.names].append(fact)
    whole = lead(facts)
    gains = [
        (whole - lead([one for one in facts if one.names != names]), alike[names])
        for names in list(alike)[:_MOST_TRIED]
    ]
    best = sorted(gains, key=lambda pair: -pair[0])[:_MOST_SHOWN]
    return [f"helped by {same[0].described(text)}" for gain, same in best if gain >= _LEAST_LOG_ODDS]
