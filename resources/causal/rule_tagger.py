"""The resource that finds causal relations by dependency rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import count, islice
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.relations import PART_TYPES, Relation, add_relation, relations_in
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.causal.finding import Signal, find_relations
from scopegate.resources.causal.rule_table import RULES, Rule, RuleTable
from scopegate.resources.parsed import PARSE_LAYERS, parsed_sentences
from scopegate.resources.triggers.spans import located


class CausalRuleTagger(Resource):
    """Marks causes, effects and signals by dependency rules, and says of each sentence whether it is causal."""

    requires = (*PARSE_LAYERS, "Trigger")
    provides = ("Sentence.causal", "Sentence.causal_score", *PART_TYPES)

    rules: list[Annotated[Path, built_in_or_path(RULES)]] = Field(
        default=[Path("english")],
        min_length=1,
        description="Rule files. For each signal, the first rule that holds is used.",
    )
    min_score: float = Field(default=0.5, ge=0, le=1, description="Rules with a lower score are not used.")
    max_relations: int = Field(default=8, ge=1, description="The most relations that one sentence gets.")

    @cached_property
    def _table(self) -> RuleTable:
        return RuleTable(self.rules)

    def check(self) -> None:
        _ = self._table

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._tag(document)

    def _tag(self, document: Document) -> None:
        annotations = document.annotations
        existing = relations_in(annotations)
        made = made_layers(document)
        foreign = annotations.has_type("Cause") and "Cause" not in made
        triggered = {} if foreign else self._triggered(document)
        found: list[tuple[Rule, Relation]] = []
        for sentence in parsed_sentences(document):
            span = sentence.span
            # Relations from elsewhere, or from a tagger earlier in the config, are kept and not doubled.
            scores = [one.features.get("score", 1.0) for one in annotations.within(span.start, span.end, "Cause")]
            if not scores and not foreign:
                relations = find_relations(sentence, triggered.get(span.id, []), self._table, self.min_score)
                new = list(islice(relations, self.max_relations))
                found += new
                scores = [rule.score for rule, _ in new]
                if new and "Sentence.causal" in made:  # overrules an earlier tagger that found nothing here
                    span.features.update(causal=True, causal_score=max(scores))
            span.features.setdefault("causal", bool(scores))
            span.features.setdefault("causal_score", max(scores, default=0.0))
        free_numbers = (number for number in count() if number not in existing)
        for (rule, relation), number in zip(found, free_numbers, strict=False):
            for part in add_relation(annotations, number, relation):
                part.features |= {"rule": rule.name, "sense": rule.sense}

    def _triggered(self, document: Document) -> dict[int, list[Signal]]:
        """The causality triggers, by the id of their Sentence."""
        triggers = (
            one for one in document.annotations.of_type("Trigger") if one.features.get("phenomenon") == "causality"
        )
        candidates: dict[int, list[Signal]] = defaultdict(list)
        for trigger, sentence, words in located(document, triggers):
            if sentence is not None:
                candidates[sentence.span.id].append(Signal(words, str(trigger.features.get("kind"))))
        return candidates
