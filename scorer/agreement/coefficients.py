"""How far annotators agree on nominal labels: Krippendorff's alpha, Fleiss' and Cohen's kappa, and pairwise F1."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from scopegate.scorer.metrics.counts import Confusion, averages, counts_by_label, mean_defined, ratio

UNMARKED = "(unmarked)"
"""The vote of an annotator who worked on a document and did not mark a span that another did."""

Ballot = Mapping[str, str]
"""The votes on one item, by annotator. Whoever skipped it is left out."""


def cast(ballot: Ballot, unmarked_votes: bool) -> dict[str, str]:
    """The votes that count. Leaving a span unmarked is either a vote against it or a skip."""
    return {name: label for name, label in ballot.items() if unmarked_votes or label != UNMARKED}


@dataclass
class _Coincidences:
    """All that nominal alpha needs. It adds up over items, so an item can be taken out again."""

    disagreement: float = 0
    labels: Counter[str] = field(default_factory=Counter)

    def add(self, votes: Iterable[str], sign: int = 1) -> None:
        counts = Counter(votes)
        if (total := counts.total()) > 1:
            self.disagreement += sign * _differing_pairs(counts) / (total - 1)
            self.labels.update({label: sign * count for label, count in counts.items()})

    @property
    def alpha(self) -> float | None:
        share = ratio(self.disagreement * (self.labels.total() - 1), _differing_pairs(self.labels))
        return None if share is None else 1 - share


def _differing_pairs(counts: Counter[str]) -> int:
    return counts.total() ** 2 - sum(count**2 for count in counts.values())


def _coincidences(ballots: Iterable[Ballot]) -> _Coincidences:
    coincidences = _Coincidences()
    for ballot in ballots:
        coincidences.add(ballot.values())
    return coincidences


def krippendorff_alpha(ballots: Iterable[Ballot]) -> float | None:
    """Over the items with two votes or more. Undefined if they all have the same label."""
    return _coincidences(ballots).alpha


def alpha_without_each(ballots: Sequence[Ballot]) -> dict[str, float | None]:
    whole = _coincidences(ballots)
    without: dict[str, _Coincidences] = defaultdict(lambda: _Coincidences(whole.disagreement, whole.labels.copy()))
    for ballot in ballots:
        for name in ballot:
            without[name].add(ballot.values(), -1)
            without[name].add(label for other, label in ballot.items() if other != name)
    return {name: coincidences.alpha for name, coincidences in sorted(without.items())}


def fleiss_kappa(ballots: Iterable[Ballot]) -> float | None:
    """Over the items with two votes or more, each with the same weight however many votes it has."""
    items = [Counter(ballot.values()) for ballot in ballots if len(ballot) > 1]
    shares: dict[str, float] = defaultdict(float)
    for counts in items:
        for label, count in counts.items():
            shares[label] += count / counts.total() / len(items)
    if len(shares) < 2:
        return None
    observed = sum(_differing_pairs(counts) / (counts.total() * (counts.total() - 1)) for counts in items) / len(items)
    return 1 - observed / (1 - sum(share**2 for share in shares.values()))


def cohen_kappa(confusion: Confusion) -> float | None:
    total, labels = confusion.total(), counts_by_label(confusion).values()
    by_chance = sum(counts.support * (counts.tp + counts.fp) for counts in labels)
    return ratio(total * sum(counts.tp for counts in labels) - by_chance, total**2 - by_chance)


def _pair_scores(confusion: Confusion, unmarked_votes: bool) -> dict[str, Any]:
    """For F1 an unmarked span is always a miss."""
    voted: Confusion = Counter({cell: n for cell, n in confusion.items() if unmarked_votes or UNMARKED not in cell})
    scores = averages({label: counts for label, counts in counts_by_label(confusion).items() if label != UNMARKED})
    return {
        "items": voted.total(),
        "observed": ratio(sum(number for (one, other), number in voted.items() if one == other), voted.total()),
        "cohen_kappa": cohen_kappa(voted),
        "micro_f1": scores["micro_f1"],
        "macro_f1": scores["macro_f1"],
    }


def agreement(ballots: Sequence[Ballot], unmarked_votes: bool = False) -> dict[str, Any]:
    """Every coefficient. Each pair of annotators is judged on the items that both saw."""
    confusions: dict[tuple[str, str], Confusion] = defaultdict(Counter)
    for ballot in ballots:
        for one, other in combinations(sorted(ballot), 2):
            confusions[one, other][ballot[one], ballot[other]] += 1
    pairs = [
        {"annotators": list(pair), **_pair_scores(confusions[pair], unmarked_votes)} for pair in sorted(confusions)
    ]
    counted = [cast(ballot, unmarked_votes) for ballot in ballots]
    votes = Counter(name for ballot in counted for name in ballot)
    return {
        "items": len(ballots),
        "items_with_two_votes": sum(len(ballot) > 1 for ballot in counted),
        "labels": dict(sorted(Counter(label for ballot in counted for label in ballot.values()).items())),
        "alpha": krippendorff_alpha(counted),
        "fleiss_kappa": fleiss_kappa(counted),
        **{key: mean_defined(pair[key] for pair in pairs) for key in ("cohen_kappa", "micro_f1", "macro_f1")},
        "annotators": {
            name: {"votes": votes[name], "alpha_without": alpha} for name, alpha in alpha_without_each(counted).items()
        },
        "pairs": pairs,
    }
