"""The editor's use of the learner. It lives in the child process, and takes and gives only what can be pickled."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from scopegate.editor.learning.progress import Measure, Suggestions
from scopegate.editor.scheme import own_features
from scopegate.editor.system import provided_layers
from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.document import GOLD_SET
from scopegate.resources.learnt.spans import Found
from scopegate.training.learning.learner import Learnt, Options, learn_spans
from scopegate.training.learning.rules import Rules
from scopegate.training.learning.spans import CHECKED_FEATURE


def _measure(learnt: Learnt) -> Measure | None:
    if (report := learnt.report) is None:
        return None
    by_type = {type: row.f1 for type, row in report.labels.items()}
    return Measure(report.overall.f1, report.f1_at_half, report.overall.interval, report.overall.baseline, by_type)


class Trainer:
    _learnt: Learnt

    def __init__(self) -> None:
        self._rules, self._set_name = Rules(), GOLD_SET
        self._gold: dict[str, Document] = {}
        self._unsaid: set[str] = set()

    def configure(self, set_name: str, config: str | None, terms: Sequence[Path], settings: Sequence[str]) -> None:
        """The config's files are read afresh."""
        self._rules, self._set_name = Rules(config, terms, settings), set_name

    def remember(self, changed: Mapping[str, Document], keys: Sequence[str]) -> None:
        """Those that do not say for which types they are done count only for the types that some of them have."""
        self._gold = {key: changed[key] if key in changed else self._gold[key] for key in keys}
        feature = CHECKED_FEATURE.format(self._set_name)
        self._unsaid = (self._unsaid - {*changed}) | {key for key in changed if feature not in changed[key].features}
        unsaid = [self._gold[key] for key in keys if key in self._unsaid]
        types = sorted({type for one in unsaid for type in one.annset(self._set_name).types})
        for one in unsaid:
            one.features[feature] = types

    def _learn(self, keys: Sequence[str], types: Sequence[str], quick: bool) -> Learnt:
        documents = [self._gold[key] for key in keys]
        marked = {type for one in documents for type in one.annset(self._set_name).types}
        options = Options(self._rules, self._set_name, quick=quick)
        return learn_spans(documents, [type for type in types if type in marked] or types, options)

    def train(self, keys: Sequence[str], types: Sequence[str], quick: bool) -> Measure | None:
        """A quick model is not cross-validated."""
        self._learnt = self._learn(keys, types, quick)
        return _measure(self._learnt)

    def measure(self, keys: Sequence[str], types: Sequence[str]) -> Measure | None:
        """Keeps the model that there is."""
        return _measure(self._learn(keys, types, quick=False))

    def suggest(self, documents: Sequence[Document]) -> list[Suggestions]:
        return [
            Suggestions(self._labelled(one, found.spans), found.doubt / max(1, len(one.text.split())))
            for one, found in zip(documents, self._learnt.predict(documents), strict=True)
        ]

    def _labelled(self, document: Document, spans: Sequence[Found]) -> list[Annotation]:
        """The config labels them where it can, or "no rash" would be accepted as a rash that is present."""
        provided, scratch = provided_layers(self._rules.pipeline), Document(document.text)
        if labelled := [one for one in spans if f"{one.type}.label" in provided]:
            for one in labelled:
                scratch.annset(GOLD_SET if one.type == "Event" else "").add(*one[:3])
            self._rules.pipeline(scratch)
        features = {(one.type, one.start, one.end): own_features(one) for one in scratch.annotations}
        return [Annotation(0, *one[:3], features.get(one[:3], {}) | {"score": one.score}) for one in spans]

    def save(self, folder: Path) -> None:
        self._learnt.save(folder)
