"""From votes to gold: adjudication, the disagreements, and a crowd's scores against experts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from scopegate.pipeline import InputError
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.votes import as_spelt, label_key
from scopegate.scorer.agreement.coefficients import UNMARKED, Ballot, agreement, cast
from scopegate.scorer.layout import figure, one_line, text_table
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.scorer.metrics.counts import Confusion, averages, counts_by_label, ratio, signature

if TYPE_CHECKING:
    import pandas as pd

MAJORITY, CURATOR, UNRESOLVED = "majority", "curator", "unresolved"
_POSITIVE_LABELS = ("1", "+", "causal")
_ROWS_IN_TERMINAL = 12
_TITLES = {
    "alpha": "Krippendorff's alpha",
    "fleiss_kappa": "Fleiss' kappa",
    "cohen_kappa": "Cohen's kappa, mean of pairs",
    "micro_f1": "Micro F1, mean of pairs",
    "macro_f1": "Macro F1, mean of pairs",
}


class Verdict(NamedTuple):
    """`agreement` is the share of the votes that went to the label."""

    label: str | None
    decided_by: str
    agreement: float | None
    num_votes: int


def commonest(votes: Iterable[str]) -> str | None:
    """None on a tie."""
    ranked = Counter(votes).most_common(2)
    return ranked[0][0] if len(ranked) == 1 or (ranked and ranked[0][1] > ranked[1][1]) else None


def adjudicate(votes: Collection[str], curator: str | None = None, quorum: int = 2) -> Verdict:
    """The commonest label wins. The curator decides a tie and a lone vote, and without one they stay open."""
    label = commonest(votes) if len(votes) >= quorum else None
    decided_by = MAJORITY if label is not None else CURATOR if curator is not None else UNRESOLVED
    label = curator if label is None else label
    share = None if label is None else ratio(sum(vote == label for vote in votes), len(votes))
    return Verdict(label, decided_by, share, len(votes))


@dataclass
class Study:
    """Votes by item. Agreement is among `annotators`; the gold is theirs too, unless there are `experts`."""

    ballots: Mapping[str, Ballot]
    texts: Mapping[str, str] = field(default_factory=dict)
    annotators: Collection[str] = ()
    curator: str | None = None
    experts: Collection[str] = ()
    positive: str | None = None
    unmarked_votes: bool = False

    def __post_init__(self) -> None:
        voters = {name for ballot in self.ballots.values() for name in ballot}
        self.annotators = [as_spelt(name, voters) for name in self.annotators]
        self.experts = [as_spelt(name, voters) for name in self.experts]
        self.curator = self.curator and as_spelt(self.curator, voters)
        for name in [*self.annotators, *self.experts, *filter(None, [self.curator])]:
            if name not in voters:
                raise InputError(unknown_name("annotator", name, voters))
        self.annotators = set(self.annotators or voters) - {self.curator, *self.experts}
        if len(self.annotators) < (1 if self.experts else 2):
            found = ", ".join(sorted(self.annotators)) or "none"
            raise InputError(f"agreement needs two annotators, apart from any curator. Found: {found}")
        if self.positive is not None and label_key(self.positive) not in self._labels:
            raise InputError(unknown_name("label", self.positive, self._labels.values()))

    @cached_property
    def _labels(self) -> dict[str, str]:
        return {label_key(one): one for one in {label for ballot in self.ballots.values() for label in ballot.values()}}

    def _votes(self, item: str, voters: Collection[str]) -> list[str]:
        return [label for name, label in cast(self.ballots[item], self.unmarked_votes).items() if name in voters]

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        voters = self.experts or self.annotators
        return {
            item: adjudicate(self._votes(item, voters), ballot.get(self.curator or ""), min(2, len(voters)))
            for item, ballot in self.ballots.items()
        }

    def _rows(self, items: Iterable[str]) -> list[dict[str, Any]]:
        return [{"index": item, "text": self.texts.get(item, ""), **self.verdicts[item]._asdict()} for item in items]

    def gold(self) -> pd.DataFrame:
        """The items that were decided."""
        import pandas as pd

        decided = (item for item, verdict in self.verdicts.items() if verdict.label not in (None, UNMARKED))
        return pd.DataFrame(self._rows(decided), columns=["index", "text", *Verdict._fields])

    @cached_property
    def _disputed(self) -> list[dict[str, Any]]:
        items = [
            item
            for item, ballot in self.ballots.items()
            if self.verdicts[item].decided_by != MAJORITY
            or len({label for name, label in ballot.items() if name in self.annotators or name in self.experts}) > 1
        ]
        items.sort(key=lambda item: (len(set(self.ballots[item].values())) < 2, self.verdicts[item].agreement or 0))
        return [row | {"votes": dict(sorted(self.ballots[row["index"]].items()))} for row in self._rows(items)]

    def disagreements(self) -> pd.DataFrame:
        """The items on which votes differ or no majority decided, the least agreed first."""
        import pandas as pd

        rows = [
            row | {"votes": "; ".join(f"{name}: {label}" for name, label in row["votes"].items())}
            for row in self._disputed
        ]
        return pd.DataFrame(rows, columns=["index", "text", *Verdict._fields, "votes"])

    def crowd(self) -> dict[str, dict[str, Any]]:
        """The annotators against the experts' gold: by their commonest vote, leaving out ties, and vote by vote."""
        gold = {item: verdict.label for item, verdict in self.verdicts.items() if verdict.label is not None}
        votes = {item: cast for item in gold if (cast := self._votes(item, self.annotators))}
        modes = {item: commonest(cast) for item, cast in votes.items()}
        ways: dict[str, Confusion] = {
            "majority": Counter((gold[item], mode) for item, mode in modes.items() if mode is not None),
            "each_vote": Counter((gold[item], vote) for item, cast in votes.items() for vote in cast),
        }
        guesses = _POSITIVE_LABELS if len(self._labels) <= 2 else ()
        keys = [label_key(self.positive)] if self.positive is not None else guesses
        positive = next((self._labels[key] for key in keys if key in self._labels), None)
        if positive is not None:
            ways["all_positive"] = Counter((gold[item], positive) for item in votes)
        scores = {way: {"scored": one.total(), **_scores(one, positive)} for way, one in ways.items()}
        scores["majority"]["ties"] = len(votes) - ways["majority"].total()
        return scores

    def as_dict(self) -> dict[str, Any]:
        among = [{k: v for k, v in ballot.items() if k in self.annotators} for ballot in self.ballots.values()]
        decided = Counter(verdict.decided_by for verdict in self.verdicts.values())
        unmarked = "vote" if self.unmarked_votes else "skip"
        return {
            **agreement(among, self.unmarked_votes),
            "adjudication": {way: decided[way] for way in (MAJORITY, CURATOR, UNRESOLVED)},
            "disagreements": self._disputed,
            "crowd": self.crowd() if self.experts else None,
            "signature": signature(
                "agree", level="nominal", spans="exact", unmarked=unmarked, zero_by_zero="undefined"
            ),
        }

    def as_text(self) -> str:
        import pandas as pd

        def excerpt(table: pd.DataFrame, what: str, where: str = "--json") -> str:
            rest = len(table) - _ROWS_IN_TERMINAL
            return text_table(table[:_ROWS_IN_TERMINAL]) + (
                f"\n... and {rest} more {what}; see {where}" if rest > 0 else ""
            )

        scores = self.as_dict()
        people = [
            {"annotator": name, "votes": one["votes"], "alpha without them": one["alpha_without"]}
            for name, one in sorted(scores["annotators"].items(), key=lambda item: -(item[1]["alpha_without"] or 0))
        ]
        pairs = [pair | {"annotators": " / ".join(pair["annotators"])} for pair in scores["pairs"]]
        disputed = self.disagreements().fillna({"label": "-"})
        disputed = disputed.assign(
            text=[text[:40] for text in disputed["text"]], votes=[v[:70] for v in disputed["votes"]]
        )
        disputed = disputed[["index", *(["text"] if self.texts else []), "label", "decided_by", "votes"]]
        blocks = [
            excerpt(disputed.rename(columns={"index": "disagreement"}), "items", "--disagreements")
            if len(disputed)
            else "",
            excerpt(pd.DataFrame(pairs), "pairs"),
            excerpt(pd.DataFrame(people), "annotators"),
            "\n".join(f"{title:<29} {figure(scores[key]):>7}" for key, title in _TITLES.items()),
        ]
        counts = "Items: {items}, with two votes or more: {items_with_two_votes}.".format_map(scores)
        counts += " Decided by majority: {majority}, by the curator: {curator}. Unresolved: {unresolved}.".format_map(
            scores["adjudication"]
        )
        labels = ", ".join(f"{label} ({votes})" for label, votes in list(scores["labels"].items())[:_ROWS_IN_TERMINAL])
        counts = f"Votes by label: {one_line(labels)}.\n{counts}"
        if crowd := scores["crowd"]:
            counts += f" Crowd ties, left out of its majority: {crowd['majority'].pop('ties')}."
            rows = [{"crowd against experts": way.replace("_", " "), **one} for way, one in crowd.items()]
            blocks.append(text_table(pd.DataFrame(rows)))
        return "\n\n".join(filter(None, [*blocks, f"{counts}\n{one_line(scores['signature'])}"]))


def _scores(confusion: Confusion, positive: str | None) -> Mapping[str, float | None]:
    if positive is None:
        scores = averages({label: one for label, one in counts_by_label(confusion).items() if label != UNMARKED})
        return {key: scores[key] for key in ("micro_f1", "macro_f1", "accuracy")}
    cells = list(confusion.elements())
    return BinaryCounts.of((gold == positive for gold, _ in cells), (vote == positive for _, vote in cells)).scores()
