"""Learning one of several values: a feature of given spans, or a class for each document."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from scopegate.pipeline import Annotation, Document, InputError
from scopegate.pipeline.classes import Value, class_column, gold_class, usual_spellings, value_key, value_of
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.errors import unknown_name
from scopegate.resources.learnt.choices import NO_RULE, chances_of, choice, mean_states
from scopegate.resources.learnt.facts import Facts
from scopegate.resources.learnt.inputs import (
    Mention,
    document_facts,
    document_rows,
    mention_at,
    mention_facts,
    mention_rows,
)
from scopegate.resources.learnt.manifest import Correction, Manifest
from scopegate.resources.learnt.model import Example
from scopegate.resources.learnt.network import Floats, Rows
from scopegate.resources.learnt.passages import Passage, Reader, passages_of
from scopegate.scorer.metrics.counts import Confusion, averages, counts_by_label
from scopegate.training.learning.fitting import Lesson, Recipe
from scopegate.training.learning.rules import Rules, types_made
from scopegate.training.learning.spans import gold_types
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

_FEWEST_EXAMPLES = 10
_LEAST_SCORES = (0.5, 0.7, 0.9)
# A kind of correction must mend more than it breaks by this many standard deviations of chance.
_SURENESS = 2.0
_QUOTED_TEXT, _PASSAGES_TUNED_ON = 160, 4

Numbers = NDArray[np.int64]


class _Choices(Subject):
    """A lesson is one example."""

    def _set_answers(self, golds: Sequence[Value], ruled: Sequence[Value | None], name: str) -> list[Value]:
        """Gives the values, the commonest first. The rules' spelling of one wins."""
        counts = Counter(map(value_key, golds))
        if len(golds) < _FEWEST_EXAMPLES:
            raise InputError(
                f"too little gold: {len(golds)} examples have a value for '{name}'."
                f" It takes {_FEWEST_EXAMPLES} to start, and some dozens of each value to be of use"
            )
        if len(counts) == 1:
            raise InputError(f"'{name}' is '{golds[0]}' in all {len(golds):,} examples; it takes two values to learn")
        if 2 * len(counts) > len(golds):
            raise InputError(
                f"'{name}' has {len(counts):,} different values in {len(golds):,} examples;"
                " it takes several examples of each value to learn"
            )
        spellings = usual_spellings(golds) | usual_spellings(one for one in ruled if one is not None)
        numbers = {key: number for number, key in enumerate(spellings)}
        self._answers = np.array([numbers[value_key(one)] for one in golds])
        self._ruled = np.array([NO_RULE if one is None else numbers[value_key(one)] for one in ruled])
        self.labels, self.groups = list(map(str, spellings.values())), [len(spellings)]
        self.baseline_name = "rules alone" if (self._ruled != NO_RULE).any() else f"always {self.labels[0]}"
        return list(spellings.values())

    def _lessons(self, rows: Sequence[Rows]) -> list[Lesson]:
        return [Lesson(*pair) for pair in zip(rows, self._answers.astype(np.int32).reshape(-1, 1, 1), strict=True)]

    def _counted(self, lessons: Sequence[int], said: Sequence[int]) -> Tallies:
        confusions: dict[str, Confusion] = defaultdict(Counter)
        for at, value in zip(lessons, said, strict=True):
            confusions[str(self.folds.units[at])][self.labels[self._answers[at]], self.labels[value]] += 1
        return {unit: counts_by_label(confusion) for unit, confusion in confusions.items()}

    def baseline(self) -> Tallies:
        """Where the rules give no value, they are taken to give the commonest."""
        return self._counted(range(len(self._ruled)), np.maximum(self._ruled, 0).tolist())

    def tallies(self, scores: Scores) -> Tallies:
        """Each example is judged by corrections that were chosen without it."""
        lessons, outputs = _stacked(scores)
        parts = np.unique(np.array(self.folds.units)[lessons], return_inverse=True)[1] % FOLDS
        said = np.zeros(len(lessons), int)
        for part in (parts == number for number in np.unique(parts)):
            rest = part if part.all() else ~part
            slope, offset, corrections = self._fitted(lessons[rest], outputs[rest])
            ruled = self._ruled[lessons[part]]
            chances = chances_of(outputs[part], ruled, slope, offset)
            said[part] = [choice(*pair, corrections) for pair in zip(chances, ruled, strict=True)]
        return self._counted(lessons.tolist(), said.tolist())

    def _fitted(self, lessons: Numbers, outputs: Floats) -> tuple[float, float, list[Correction]]:
        answers, ruled = self._answers[lessons], self._ruled[lessons]

        def loss(line: NDArray[Any]) -> float:
            right = chances_of(outputs, ruled, *line)[range(len(answers)), answers]
            return float(-np.log(right + 1e-9).sum() + np.square(line - [1, 0]).sum())

        slope, offset = minimize(loss, [1, 0], bounds=[(0.02, 3), (0, 10)]).x.round(3).tolist()
        return slope, offset, _corrections(chances_of(outputs, ruled, slope, offset), ruled, answers)

    def settled(self, scores: Scores) -> tuple[Manifest, list[str]]:
        slope, offset, corrections = self._fitted(*_stacked(scores))
        notes = [
            f"The rules' {self.labels[one.old]} becomes {self.labels[one.new]} at a score of {one.least_score} or more."
            for one in corrections
        ]
        if (self._ruled != NO_RULE).any() and not corrections:
            notes = ["Nothing was gained over the rules, so the model keeps their values and only adds a score."]
        return self.manifest.model_copy(update={"slope": slope, "offset": offset, "corrections": corrections}), notes


def _stacked(scores: Scores) -> tuple[Numbers, Floats]:
    lessons = np.array(sorted(scores))
    return lessons, np.concatenate([scores[at] for at in lessons])


def _corrections(chances: Floats, ruled: Numbers, answers: Numbers) -> list[Correction]:
    """Each change from one value to another that mended clearly more than it broke, and cost no macro F1."""

    def macro_f1(said: Numbers) -> float:
        pairs = zip(map(str, answers), map(str, said), strict=True)
        return averages(counts_by_label(Counter(pairs)))["macro_f1"] or 0

    best, sure, kept = chances.argmax(1), chances.max(1), []
    said = np.where(ruled == NO_RULE, best, ruled)
    for old, new in sorted(set(zip(said.tolist(), best.tolist(), strict=True))):
        options = []
        for least in _LEAST_SCORES if old != new else ():
            changed = (ruled == old) & (best == new) & (sure >= least)
            mended, broken = int((answers[changed] == new).sum()), int((answers[changed] == old).sum())
            if mended and mended - broken >= _SURENESS * math.sqrt(mended + broken):
                options.append((mended - broken, -least, np.where(changed, new, said)))
        if options:
            _, least, after = max(options, key=lambda option: option[:2])
            if macro_f1(after) > macro_f1(said):
                said = after
                kept.append(Correction(old=old, new=new, least_score=-least))
    return kept


class Feature(_Choices):
    recipe = Recipe(steps=130, width=64, rate=3e-3, cue_rate=0.7, decay=0.1, blind_share=0.5, favours_telling_cues=True)

    def __init__(
        self, documents: Sequence[Document], type: str, feature: str, rules: Rules, gold_set: str, seed: int
    ) -> None:
        [type] = gold_types(documents, [type], gold_set)
        marked = [one for one in documents if gold_set in one.sets and one.sets[gold_set].has_type(type)]
        spans = [(one, span) for one in marked for span in one.sets[gold_set].of_type(type)]
        names = {value_key(name): name for _, span in spans for name in span.features}
        if value_key(feature) not in names:
            raise InputError(unknown_name(f"feature of the gold's {type}", feature, names.values()))
        provided = (layer.partition(".") for step in rules.pipeline.steps for layer in step.provided_layers())
        names |= {value_key(name): name for owner, _, name in provided if owner == type}
        feature = names[value_key(feature)]
        values = [value_of(span.features, feature, f"a {type} in '{one.name}'") for one, span in spans]
        # Some tools write a feature that is true or false only where it is true.
        if {value_key(value) for value in values if value is not None} == {"true"}:
            values = [value is not None for value in values]
        self._documents = rules.annotated((_with_spans(one, type, gold_set) for one in marked), given=type)
        reads = types_made(self._documents)
        self._mentions: list[tuple[Document, Mention, Facts]] = []
        self.shown = []
        golds: list[Value] = []
        ruled: list[Value | None] = []
        remaining = iter(values)
        for original, document in zip(marked, self._documents, strict=True):
            passages, facts = passages_of(document.text), Facts(document, reads)
            by_rules = {(one.start, one.end): one for one in document.annotations.of_type(type)}
            for span, value in zip(original.sets[gold_set].of_type(type), remaining, strict=False):
                if value is not None and passages:
                    mention = mention_at(passages, span.start, span.end)
                    text = quoted(document.text, mention.passage, span.start, span.end)
                    self.shown.append(Shown(Example(str(value), text, document.name), len(golds), slice(1)))
                    self._mentions.append((document, mention, facts))
                    golds.append(value)
                    ruled.append(_rule_value(by_rules.get((span.start, span.end)), feature))
        values_learnt = self._set_answers(golds, ruled, feature)
        self.notes = []
        if len(golds) < len(spans):
            self.notes.append(f"Left out, as they have no '{feature}': {len(spans) - len(golds):,} {type} spans.")
        if 0 < ruled.count(None) < len(ruled):
            self.notes.append(f"The rules give no value for {ruled.count(None):,} spans; there the model decides.")
        self.folds = make_folds([one.text for one, _, _ in self._mentions], self._answers.tolist(), seed)
        self._marks = frequent_marks(
            name
            for _, mention, facts in self._mentions
            for name in set(mention_facts(mention, facts.overlapping(*mention.passage.span)))
        )
        self.manifest = Manifest(
            task="feature", type=type, name=feature, values=values_learnt, reads=reads, marks=list(self._marks)
        )

    def lessons(self, reader: Reader) -> list[Lesson]:
        states = reader.stream(mention.passage for _, mention, _ in self._mentions)
        return self._lessons(
            [
                mention_rows(mention, own, facts.overlapping(*mention.passage.span), self._marks)
                for (_, mention, facts), own in zip(self._mentions, states, strict=True)
            ]
        )

    def focus(self, lesson: int) -> list[tuple[Passage, range]]:
        _, mention, _ = self._mentions[lesson]
        return [(mention.passage, mention.words)]


def _with_spans(document: Document, type: str, gold_set: str) -> Document:
    """With the gold spans in `Key`, where the rules look for given spans."""
    if gold_set == GOLD_SET:
        return document
    copy = Document(document.text, document.name, document.features)
    copy.sets |= {name: members for name, members in document.sets.items() if name != GOLD_SET}
    copy.annset(GOLD_SET).add_spans(type, [(one.start, one.end) for one in document.sets[gold_set].of_type(type)])
    return copy


def _rule_value(span: Annotation | None, feature: str) -> Value | None:
    value = span.features.get(feature) if span else None
    return value if isinstance(value, Value) else None


class Classes(_Choices):
    recipe = Recipe(steps=130, width=64, rate=3e-3, cue_rate=3.0, decay=0.1)

    def __init__(self, documents: Sequence[Document], column: str | None, rules: Rules, seed: int) -> None:
        column = class_column(documents, column)
        labelled = [
            (document, value, passages)
            for document in documents
            if (value := gold_class(document, column)) is not None and (passages := passages_of(document.text))
        ]
        values = self._set_answers([value for _, value, _ in labelled], [None] * len(labelled), column)
        self.notes = []
        if lacking := len(documents) - len(labelled):
            self.notes.append(f"Left out, as they have no '{column}' or no text: {lacking:,} documents.")
        self._documents = rules.annotated(document for document, _, _ in labelled)
        self._passages = [passages for _, _, passages in labelled]
        reads = types_made(self._documents)
        self._facts = [Facts(one, reads).beyond_tokens() for one in self._documents]
        self._marks = frequent_marks(name for facts in self._facts for name in set(document_facts(facts)))
        self.shown = [
            Shown(Example(str(value), " ".join(one.text[:_QUOTED_TEXT].split()), one.name), number, slice(1))
            for number, (one, value, _) in enumerate(labelled)
        ]
        self.folds = make_folds([one.text for one in self._documents], self._answers.tolist(), seed)
        self.manifest = Manifest(task="classes", name=column, values=values, reads=reads, marks=list(self._marks))

    def lessons(self, reader: Reader) -> list[Lesson]:
        parts = zip(self._passages, mean_states(reader, self._passages), self._facts, strict=True)
        return self._lessons([document_rows(*one, self._marks) for one in parts])

    def focus(self, lesson: int) -> list[tuple[Passage, range]]:
        return [(passage, range(len(passage.words))) for passage in self._passages[lesson][:_PASSAGES_TUNED_ON]]
