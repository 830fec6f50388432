"""Learning spans: the gold as a tag for each word."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

import numpy as np
from scipy.optimize import minimize

from scopegate.pipeline import Annotation, Document, InputError
from scopegate.pipeline.errors import unknown_name
from scopegate.pipeline.steps.assembly import PARSE_TYPES
from scopegate.resources.learnt.facts import Facts
from scopegate.resources.learnt.inputs import word_facts, word_rows
from scopegate.resources.learnt.manifest import Manifest
from scopegate.resources.learnt.model import Example
from scopegate.resources.learnt.network import as_score
from scopegate.resources.learnt.passages import Passage, Reader, passages_of
from scopegate.resources.learnt.spans import THRESHOLD, Found, candidates, log_odds
from scopegate.resources.learnt.tags import WordSpan, tag_count, tags_of, without_overlap
from scopegate.scorer.cases import total
from scopegate.scorer.metrics.counts import Counts
from scopegate.training.learning.fitting import UNKNOWN, Lesson, Recipe
from scopegate.training.learning.rules import Rules, types_made
from scopegate.training.learning.subject import (
    FOLDS,
    Scores,
    Shown,
    Subject,
    Tallies,
    frequent_marks,
    make_folds,
    quoted,
)

CHECKED_FEATURE = "scopegate.checked.{}"
"""For a gold set, the types that were looked for in a document. The editor writes it."""

_NOT_ENTITIES = {*PARSE_TYPES, "SpaceToken", "Split", "Relation"}
# Types that overlap less often than this do so by a slip.
_OVERLAPPING_SHARE = 0.02
_LEAST_RIVAL_F1 = 0.1

Key = tuple[str, int, int]


def gold_types(documents: Sequence[Document], asked: Sequence[str], gold_set: str) -> list[str]:
    """As the gold spells them. With none asked for, all but tokens, sentences and relations."""
    present = sorted({type for one in documents if gold_set in one.sets for type in one.sets[gold_set].types})
    if not present:
        others = {name for one in documents for name, members in one.sets.items() if members}
        hint = f" If it is in another, give --gold-set: {', '.join(map(repr, sorted(others)))}" if others else ""
        raise InputError(f"there is no gold: no document has annotations in the set '{gold_set}'.{hint}")
    spellings = {type.lower(): type for type in present} | {type: type for type in present}
    for type in asked:
        if type not in spellings and type.lower() not in spellings:
            raise InputError(unknown_name("gold type", type, present))
    chosen = [spellings.get(type) or spellings[type.lower()] for type in asked]
    return list(dict.fromkeys(chosen)) or [type for type in present if type not in _NOT_ENTITIES] or present


def _trimmed(text: str, one: Annotation) -> Key:
    written = text[one.start : one.end]
    start = one.end - len(written.lstrip())
    return one.type, start, start + len(written.strip())


def _known_types(document: Document, types: Sequence[str], gold_set: str) -> set[str]:
    """Those whose absence from the document's gold means that there are none."""
    checked = document.features.get(CHECKED_FEATURE.format(gold_set))
    if (gold := document.sets.get(gold_set)) is None:
        return set()
    return {type for type in types if not isinstance(checked, list) or type in checked or gold.has_type(type)}


def _groups(types: Sequence[str], golds: Sequence[Sequence[Key]], known: Sequence[set[str]]) -> list[list[str]]:
    """Types share a group, and so compete for each word, unless they overlap or are known in different documents."""
    counts = Counter(type for gold in golds for type, _, _ in gold)
    overlaps: Counter[frozenset[str]] = Counter()
    for gold in golds:
        reach: dict[str, int] = {}
        for type, start, end in gold:
            overlaps.update(frozenset((type, other)) for other in reach if reach[other] > start)
            reach[type] = max(reach.get(type, 0), end)

    def are_apart(one: str, other: str) -> bool:
        is_rare = overlaps[frozenset((one, other))] <= _OVERLAPPING_SHARE * min(counts[one], counts[other])
        return is_rare and all((one in own) == (other in own) for own in known)

    groups: list[list[str]] = []
    for type in types:
        if group := next((group for group in groups if all(are_apart(type, other) for other in group)), None):
            group.append(type)
        else:
            groups.append([type])
    return groups


def _rivals(types: Sequence[str], golds: Sequence[Sequence[Key]], facts: Sequence[Facts]) -> dict[str, str]:
    """For each type, what the rules have in its place: the same type, or else the fact that matches it best."""
    made: Counter[str] = Counter()
    hits: dict[str, Counter[str]] = defaultdict(Counter)
    for gold, own in zip(golds, facts, strict=True):
        names: dict[tuple[int, int], set[str]] = defaultdict(set)
        for fact in own.beyond_tokens():
            names[fact.start, fact.end].update(fact.names)
        made.update(name for on_span in names.values() for name in on_span)
        for type, start, end in gold:
            hits[type].update(names.get((start, end), ()))
    counts, rivals = Counter(type for gold in golds for type, _, _ in gold), {}
    for type in types:
        f1 = {name: 2 * right / (made[name] + counts[type]) for name, right in sorted(hits[type].items())}
        if made[type] or max(f1.values(), default=0) >= _LEAST_RIVAL_F1:
            rivals[type] = type if made[type] else max(f1, key=f1.__getitem__)
    return rivals


class Spans(Subject):
    """A lesson is a passage."""

    recipe = Recipe(steps=300, reads_neighbours=True)

    def __init__(self, documents: Sequence[Document], types: Sequence[str], rules: Rules, gold_set: str, seed: int):
        self.labels = types = gold_types(documents, types, gold_set)
        marked = [one for one in documents if _known_types(one, types, gold_set)]
        self._known = [_known_types(one, types, gold_set) for one in marked]
        self.notes = []
        if len(marked) < len(documents):
            self.notes.append(f"Left out, as they have no gold: {len(documents) - len(marked):,} documents.")
        golds = [
            sorted(
                {
                    key
                    for span in one.sets[gold_set]
                    if span.type in types and (key := _trimmed(one.text, span))[1] < key[2]
                },
                key=lambda key: (key[1], -key[2], key[0]),
            )
            for one in marked
        ]
        groups = _groups(types, golds, self._known)
        self.groups = [tag_count(len(group)) for group in groups]
        self._documents = rules.annotated(marked, found=types)
        reads = types_made(self._documents)
        self._facts = [Facts(one, reads, types) for one in self._documents]
        self._rivals = _rivals(types, golds, self._facts)
        self.baseline_name = "rules alone" if self._rivals else ""
        if others := [f"{name} for {type}" for type, name in self._rivals.items() if name != type]:
            self.notes.append(f"The rules alone are scored by taking {', '.join(others)}.")
        self._passages: list[tuple[int, Passage]] = []
        self._answers: list[np.ndarray] = []
        self._gold: dict[int, set[Key]] = defaultdict(set)
        self._ruled: dict[int, set[Key]] = defaultdict(set)
        self._misfits: Counter[str] = Counter()
        self.shown = []
        for number, gold in enumerate(golds):
            self._add(number, gold, groups)
        self.notes += [f"Gold spans that {fault}: {count:,}." for fault, count in self._misfits.items() if count]
        if len(self.shown) < FOLDS or len(self._passages) < FOLDS:
            raise InputError(
                f"too little gold: {len(self.shown)} spans of {', '.join(types)} in {len(self._passages)} sentences."
                f" It takes {FOLDS} of each to start, and some dozens of each type to be of use"
            )
        texts = [self._documents[number].text for number, _ in self._passages]
        kinds = [(len(self._known[number]), len(self._gold[at])) for at, (number, _) in enumerate(self._passages)]
        self.folds = make_folds(texts, kinds, seed)
        self._marks = frequent_marks(
            name
            for number, passage in self._passages
            for name, _ in word_facts(passage, self._facts[number].overlapping(*passage.span))
        )
        self.manifest = Manifest(task="spans", groups=groups, reads=reads, marks=list(self._marks))

    def _add(self, number: int, gold: Sequence[Key], groups: list[list[str]]) -> None:
        document, first_lesson = self._documents[number], len(self._passages)
        if not (passages := passages_of(document.text)):
            return
        whole = Passage((), *(np.concatenate(edges) for edges in zip(*(one[1:] for one in passages), strict=True)))
        firsts = list(accumulate((len(one.words) for one in passages), initial=0))

        def passage_at(start: int) -> int:
            return min(bisect_right(firsts, whole.touching(start, start + 1).start), len(passages)) - 1

        for type, start, end in gold:
            at, words = passage_at(start), whole.touching(start, end)
            self._gold[first_lesson + at].add((type, start, end))
            if rows := passages[at].touching(start, end):
                example = Example(type, quoted(document.text, passages[at], start, end), document.name)
                self.shown.append(Shown(example, first_lesson + at, slice(rows.start, rows.stop)))
                is_cut = (whole.starts[words[0]], whole.ends[words[-1]]) != (start, end)
                self._misfits["start or end inside a word, and are learnt as whole words"] += is_cut
        for type in self._known[number].intersection(self._rivals):
            for start, end in self._facts[number].spans(self._rivals[type]):
                self._ruled[first_lesson + passage_at(start)].add((type, start, end))
        columns: list[np.ndarray] = []
        for group in groups:
            own = ((type, whole.touching(start, end)) for type, start, end in gold if type in group)
            spans = [WordSpan(group.index(type), words.start, words.stop) for type, words in own if words]
            kept = without_overlap(sorted(spans, key=lambda span: span.first - span.after))
            self._misfits["overlap a longer one, which alone is learnt"] += len(spans) - len(kept)
            first_output = sum(self.groups[: len(columns)])
            tags = tags_of(kept, firsts[-1]) + first_output
            columns.append(tags if group[0] in self._known[number] else np.full_like(tags, UNKNOWN))
        self._answers += np.split(np.stack(columns, 1), firsts[1:-1])
        self._passages += [(number, passage) for passage in passages]

    def lessons(self, reader: Reader) -> list[Lesson]:
        states = reader.stream(passage for _, passage in self._passages)
        return [
            Lesson(word_rows(passage, own, self._facts[number].overlapping(*passage.span), self._marks), answers)
            for (number, passage), own, answers in zip(self._passages, states, self._answers, strict=True)
        ]

    def focus(self, lesson: int) -> list[tuple[Passage, range]]:
        _, passage = self._passages[lesson]
        return [(passage, range(len(passage.words)))]

    def _runs(self, lessons: Sequence[int]) -> Iterator[tuple[str, list[int], set[Key]]]:
        """The unit, lessons and gold of each stretch that lies in one document and one unit."""
        for (unit, _), run in groupby(lessons, lambda at: (self.folds.units[at], self._passages[at][0])):
            members = list(run)
            yield str(unit), members, set().union(*(self._gold[at] for at in members))

    def _found(self, scores: Scores) -> Iterator[tuple[str, list[Found], set[Key]]]:
        for unit, members, gold in self._runs(sorted(scores)):
            passages = [self._passages[at][1] for at in members]
            found = candidates(passages, [scores[at] for at in members], self.manifest.groups)
            yield unit, [one for one in found if one.type in self._known[self._passages[members[0]][0]]], gold

    def _counted(self, runs: Iterator[tuple[str, set[Key], set[Key]]]) -> Tallies:
        tallies: Tallies = defaultdict(lambda: defaultdict(Counts))
        for unit, found, gold in runs:
            tally = tallies[unit]
            for key in found | gold:
                tally[key[0]] += Counts(key in found and key in gold, key not in gold, key not in found)
        return dict(tallies)

    def tallies(self, scores: Scores) -> Tallies:
        return self._counted(
            (unit, {one[:3] for one in found if one.score >= THRESHOLD}, gold)
            for unit, found, gold in self._found(scores)
        )

    def baseline(self) -> Tallies:
        runs = self._runs(range(len(self._passages)) if self._rivals else ())
        return self._counted((unit, set().union(*(self._ruled[at] for at in run)), gold) for unit, run, gold in runs)

    def settled(self, scores: Scores) -> tuple[Manifest, list[str]]:
        judged = [(log_odds(one.score), one[:3] in gold) for _, found, gold in self._found(scores) for one in found]
        odds, right = np.array([pair for pair in judged if pair[0] > log_odds(THRESHOLD / 2)]).reshape(-1, 2).T

        def loss(line: np.ndarray) -> float:
            fitted = line[0] * odds + line[1]
            return float((np.logaddexp(0, fitted) - right * fitted).sum() + np.square(line - [0.5, 0]).sum())

        slope, offset = minimize(loss, [0.5, 0], bounds=[(0.05, 3), (-5, 5)]).x.round(3).tolist()
        left = {}
        if self._rivals:
            learnt, by_rules = self.tallies(scores), self.baseline()
            ours, theirs = total(learnt.values()), total(by_rules[unit] for unit in learnt)
            better = [type for type in self._rivals if (theirs[type].f1 or 0) >= (ours[type].f1 or 0)]
            left = {type: (self._rivals[type], as_score(theirs[type].precision or 0)) for type in better}
        notes = [f"{type}: nothing was gained over the rules, so their spans are kept as they are." for type in left]
        return self.manifest.model_copy(update={"slope": slope, "offset": offset, "left_to_rules": left}), notes
