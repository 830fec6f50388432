"""The resource that finds causal relations by dependency rules."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import AnnotationSet, Document, Resource
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.relations import (
    EVENTS_ONLY_FEATURE,
    PART_TYPES,
    Span,
    add_relation,
    relations_in,
    remove_relations,
)
from scopegate.pipeline.resource import built_in_or_path
from scopegate.pipeline.tracing import count_firing
from scopegate.resources.causal.earlier.judge import JUDGES, SURE, Judge
from scopegate.resources.causal.earlier.weights import SUFFIX
from scopegate.resources.causal.finding import Finding, Signal, findings, pointing_back
from scopegate.resources.causal.merging import merged
from scopegate.resources.causal.numbering import free_numbers
from scopegate.resources.causal.rule_table import RULES, CausalRule, RuleTable
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.matching.spans import located
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence, parsed_sentences

__all__ = ["CausalRuleTagger"]

log = logging.getLogger(__name__)

_BUILT_IN_RULES, _BUILT_IN_SIGNALS = "english", "causality"


class CausalRuleTagger(Resource):
    """Marks causes, effects and signals by dependency rules, and says of each sentence whether it is causal."""

    requires = (*PARSE_LAYERS, "Trigger")
    provides = ("Sentence.causal", "Sentence.causal_score", *PART_TYPES)

    rules: list[Annotated[Path, built_in_or_path(RULES)]] = Field(
        default=[Path(_BUILT_IN_RULES)],
        min_length=1,
        description="Rule files. For each signal, the first rule that holds is used.",
    )
    min_score: float = Field(default=0.5, ge=0, le=1, description="Rules with a lower score are not used.")
    max_relations: int = Field(default=8, ge=1, description="The most relations that one sentence gets.")
    beside_model: bool = Field(
        default=False,
        description="Use only the rules marked beside-model, and what your own rule files and signal lists add.",
    )
    judge: Annotated[Path, built_in_or_path(JUDGES, SUFFIX)] | None = Field(
        default=None, description="A judge from 0.2.0, which picks among the relations of weaker rules."
    )

    @cached_property
    def _table(self) -> RuleTable:
        return RuleTable(self.rules)

    @cached_property
    def _built_in(self) -> CausalRuleTagger:
        return CausalRuleTagger(min_score=self.min_score)

    @cached_property
    def _has_built_in_rules(self) -> bool:
        return self.rules == self._built_in.rules

    @cached_property
    def _judge(self) -> Judge | None:
        return Judge.read(self.judge) if self.judge else None

    def check(self) -> None:
        _ = self._table, self._judge

    def rule_names(self) -> Sequence[str]:
        return self._table.names

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._tag(document)

    def _tag(self, document: Document) -> None:
        annotations, made = document.annotations, made_layers(document)
        existing = relations_in(annotations)
        events_only = bool(document.features.get(EVENTS_ONLY_FEATURE))
        triggered = self._triggered(document)
        added: list[Finding] = []
        dropped: set[int | str] = set()
        before = None
        for sentence in parsed_sentences(document):
            span = sentence.span
            effects = annotations.overlapping(span.start, span.end, "Effect")
            guesses = {number: existing[number] for one in effects if (number := one.features["relation"]) in existing}
            scored = "causal_score" in span.features and "Sentence.causal" in made
            new: list[Finding] = []
            wrong: set[int | str] = set()
            is_brought = any(one.id in annotations.brought for one in effects)
            # A model that has learnt the corpus's definition keeps to it better than rules do.
            if not is_brought and not (events_only and scored):
                found = self._findings(sentence, triggered.get(span.id, []), before, events_only, annotations)
                new, wrong = merged(guesses, found, self.max_relations)
                if self.beside_model and before and guesses:
                    _resolve_pronoun(annotations, sentence, before)
            relations = [one for number, one in guesses.items() if number not in wrong]
            relations += [one.relation for one in new if one.relation]
            verdict = {
                "causal": bool(relations),
                "causal_score": max((1.0 if one.score is None else one.score for one in relations), default=0.0),
            }
            if scored and (wrong or (new and not guesses)):
                span.features.update(verdict)
            span.features |= verdict | span.features
            added += new
            dropped |= wrong
            before = _statement(sentence)
        remove_relations(annotations, dropped)
        for one, number in zip(added, free_numbers(annotations), strict=False):
            count_firing(one.rule.name)
            for part in add_relation(annotations, number, one.relation) if one.relation else ():
                part.features |= {"rule": one.rule.name, "sense": one.rule.sense}
                if one.polarity == "inhibits":
                    part.features["polarity"] = one.polarity

    def _findings(
        self,
        sentence: ParsedSentence,
        signals: list[Signal],
        before: Span | None,
        events_only: bool,
        annotations: AnnotationSet,
    ) -> Iterator[Finding]:
        judge, least = self._judge if self.min_score <= SURE else None, self.min_score
        usual_signals = [signal for signal in signals if signal.source == _BUILT_IN_SIGNALS]
        adds_nothing = self.beside_model and not judge and signals == usual_signals and self._has_built_in_rules

        def is_used(rule: CausalRule) -> bool:
            if (events_only and rule.between == "things") or (adds_nothing and not rule.beside_model):
                return False
            return rule.score >= least or bool(judge and judge.knows(rule))

        def admit(rule: CausalRule, scene: Scene) -> float:
            return rule.score if rule.score >= least else SURE * bool(judge and judge.accepts(rule, scene))

        found = findings(sentence, signals, self._table, is_used, admit, before, annotations)
        if adds_nothing or not self.beside_model:
            return found
        usual = self._built_in._findings(sentence, usual_signals, before, events_only, annotations)
        known = {(one.signal, one.relation) for one in usual if not one.rule.beside_model}
        return (one for one in found if (one.signal, one.relation) not in known)

    def _triggered(self, document: Document) -> dict[int, list[Signal]]:
        """The causality triggers, by the id of their Sentence."""
        triggers = (
            one for one in document.annotations.of_type("Trigger") if one.features.get("phenomenon") == "causality"
        )
        candidates: dict[int, list[Signal]] = defaultdict(list)
        for trigger, sentence, words in located(document, triggers):
            if (kind := str(trigger.features.get("kind"))) not in self._table.by_kind:
                _warn_of_kind(kind, ", ".join(sorted(self._table.by_kind)))
            elif sentence is not None:
                candidates[sentence.span.id].append(Signal(words, kind, str(trigger.features.get("list"))))
        return candidates


def _resolve_pronoun(annotations: AnnotationSet, sentence: ParsedSentence, before: Span) -> None:
    """A model's cause that only points back becomes the sentence before."""
    for token in (sentence.tokens[word] for word in pointing_back(sentence)):
        for cause in annotations.within(token.start, token.end, "Cause"):
            annotations.remove(cause)
            annotations.add("Cause", *before, dict(cause.features))


@cache
def _warn_of_kind(kind: str, known: str) -> None:
    log.warning("no causal rule starts from a signal of the kind '%s'. Give its list entry one of: %s", kind, known)


def _statement(sentence: ParsedSentence) -> Span | None:
    """The sentence without the punctuation at its edges. A heading or a question causes nothing."""
    words = [word for word, tag in enumerate(sentence.upos) if tag != "PUNCT"]
    if sentence.forms[-1] == "?" or {"VERB", "AUX"}.isdisjoint(sentence.upos):
        return None
    return sentence.tokens[words[0]].start, sentence.tokens[words[-1]].end
