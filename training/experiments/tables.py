"""The paper's tables, each worked out from the runs that it needs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from sklearn.model_selection import KFold

from scopegate.pipeline import InputError, ReadOptions
from scopegate.training.causal.examples import balanced, without
from scopegate.training.causal.reading import labelled_examples, require_both_labels
from scopegate.training.experiments import plan as specs
from scopegate.training.experiments.runs import Metrics, Runs, Sample, Training, mean_metrics

HEADINGS = {"f1": "F1", "precision": "P", "recall": "R", "accuracy": "Acc", "mcc": "MCC"}

Row = dict[str, str | float]


class Table(NamedTuple):
    """Scores are fractions."""

    kind: str
    title: str
    rows: list[Row]


class Transferability(NamedTuple):
    """The paper's figures include the corpus's own cross-validation score, though its caption leaves it out."""

    with_own: float
    others_only: float


def transferability(scores: Mapping[str, float], trained_on: str) -> Transferability:
    """From one model's score on each test corpus."""
    others = [score for corpus, score in scores.items() if corpus != trained_on]
    return Transferability(fmean(scores.values()), fmean(others))


def _columns(metrics: Metrics) -> Row:
    return {heading: metrics[metric] for metric, heading in HEADINGS.items()}


class Experiment:
    """Reads and checks every corpus at the start, so that a fault does not wait hours to show."""

    def __init__(self, plan: specs.Plan, folder: Path) -> None:
        self.plan, self.runs = plan, Runs(folder, plan.seed)
        self.corpora: dict[str, Sample] = {}
        for name, corpus in plan.corpora.items():
            options = ReadOptions(text_column=corpus.text_column, encoding=corpus.encoding)
            taken = [example for other in corpus.without for example in self.corpora[other].examples]
            examples = without(labelled_examples(corpus.file, options), taken)
            if corpus.balanced:
                require_both_labels(examples, name)
            if not examples:
                raise InputError(f"the corpus '{name}' has no sentences")
            self.corpora[name] = Sample(name, balanced(examples, plan.seed) if corpus.balanced else examples)
        for table in plan.tables:
            if isinstance(table, specs.CrossValidation):
                for name in table.corpus:
                    if (size := len(self.corpora[name].examples)) < table.folds:
                        raise InputError(f"the corpus '{name}' has {size} sentences, too few for {table.folds} folds")
        self._pre_trained = [
            (model, table.first)
            for table in plan.tables
            if isinstance(table, specs.PreTraining)
            for model in table.model
        ]

    def tables(self) -> Iterator[Table]:
        for spec in self.plan.tables:
            kind = next(tag for tag, form in specs.TABLES.items() if type(spec) is form)
            yield Table(kind, spec.title or kind.capitalize(), list(self._rows(spec)))

    def _rows(self, spec: specs.TableSpec) -> Iterator[Row]:
        if isinstance(spec, specs.TrainTest):
            for model, train, test in product(spec.model, spec.train, spec.test):
                yield {"Model": model, "Train": train, "Test": test, **_columns(self._tested(model, train, test))}
        elif isinstance(spec, specs.Transfer):
            for model, train in product(spec.model, spec.corpus):
                yield from self._transfer_row(spec, model, train)
        elif isinstance(spec, specs.PreTraining):
            for model, corpus in product(spec.model, spec.corpus):
                for first, metrics in (
                    ("nothing", self._cross_validated(spec, model, corpus)),
                    (spec.first, self._cross_validated(spec, model, corpus, pre_training=spec)),
                ):
                    yield {"Model": model, "Corpus": corpus, "Pre-trained on": first, **_columns(metrics)}
        elif isinstance(spec, specs.CrossValidation):
            for model, corpus in product(spec.model, spec.corpus):
                yield {"Model": model, "Corpus": corpus, **_columns(self._cross_validated(spec, model, corpus))}

    def _transfer_row(self, spec: specs.Transfer, model: str, train: str) -> Iterator[Row]:
        # The other corpora come first, so that one trained model serves them all.
        results = {test: self._tested(model, train, test) for test in spec.corpus if test != train}
        results[train] = self._cross_validated(spec, model, train)
        row: Row = {"Model": model, "Train": train}
        for metric in ("f1", "mcc"):
            heading, scores = HEADINGS[metric], {test: results[test][metric] for test in spec.corpus}
            rate = transferability(scores, train)
            row |= {f"{heading} on {test}": score for test, score in scores.items()}
            row |= {f"{heading} TRF": rate.with_own, f"{heading} TRF, others only": rate.others_only}
        yield row

    def _tested(self, model: str, train: str, test: str) -> Metrics:
        training = Training(self.plan.models[model], self.corpora[train])
        return self.runs.metrics(model, training, self.corpora[test], keep_weights=(model, train) in self._pre_trained)

    def _cross_validated(
        self, spec: specs.CrossValidation, name: str, corpus: str, pre_training: specs.PreTraining | None = None
    ) -> Metrics:
        """The mean over random folds, which are the same for every model."""
        model, first, examples = self.plan.models[name], None, self.corpora[corpus].examples
        if pre_training:
            first = Training(model, self.corpora[pre_training.first])
            model = model.model_copy(update={"epochs": pre_training.epochs})
            name = f"{name} pre-trained on {pre_training.first}"
        results = []
        folds = KFold(spec.folds, shuffle=True, random_state=self.plan.seed).split(range(len(examples)))
        for number, (train, test) in enumerate(folds, 1):
            training = Training(model, Sample(corpus, [examples[index] for index in train]), first)
            fold = Sample(f"fold {number} of {spec.folds}", [examples[index] for index in test])
            results.append(self.runs.metrics(name, training, fold))
        return mean_metrics(results)
