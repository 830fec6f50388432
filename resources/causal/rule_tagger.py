"""The resource that finds causal relations by dependency rules."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import count, islice, product
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.relations import PART_TYPES, Relation, add_relation, overlap, relations_in
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.causal.finding import Signal, find_relations
from scopegate.resources.causal.rule_table import RULES, CausalRule, RuleTable
from scopegate.resources.matching.spans import located
from scopegate.resources.parsed import PARSE_LAYERS, parsed_sentences

__all__ = ["CausalRuleTagger"]

log = logging.getLogger(__name__)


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
        found: list[tuple[CausalRule, Relation]] = []
        reversed_numbers: set[int | str] = set()
        for sentence in parsed_sentences(document):
            span = sentence.span
            # Relations from elsewhere, or from a tagger earlier in the config, are kept and not doubled.
            causes = annotations.within(span.start, span.end, "Cause")
            scores = [one.features.get("score", 1.0) for one in causes]
            relations = find_relations(sentence, triggered.get(span.id, []), self._table, self.min_score, annotations)
            new = [] if foreign else list(islice(relations, self.max_relations))
            if causes:
                for (rule, relation), cause in product(new, causes):
                    number = cause.features["relation"]
                    if number in existing and number not in reversed_numbers and _reverses(existing[number], relation):
                        reversed_numbers.add(number)
                        found.append((rule, relation._replace(score=existing[number].score)))
            else:
                found += new
                scores = [rule.score for rule, _ in new]
                if new and "Sentence.causal" in made:  # overrules an earlier tagger that found nothing here
                    span.features.update(causal=True, causal_score=max(scores))
            span.features.setdefault("causal", bool(scores))
            span.features.setdefault("causal_score", max(scores, default=0.0))
        for type in PART_TYPES if reversed_numbers else ():
            for part in [one for one in annotations.of_type(type) if one.features["relation"] in reversed_numbers]:
                annotations.remove(part)
        free_numbers = (number for number in count() if number not in existing or number in reversed_numbers)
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
            if (kind := str(trigger.features.get("kind"))) not in self._table.by_kind:
                _warn_of_kind(kind, ", ".join(sorted(self._table.by_kind)))
            elif sentence is not None:
                candidates[sentence.span.id].append(Signal(words, kind))
        return candidates


@cache
def _warn_of_kind(kind: str, known: str) -> None:
    log.warning("no causal rule starts from a signal of the kind '%s'. Give its list entry one of: %s", kind, known)


def _reverses(guess: Relation, ruled: Relation) -> bool:
    """Whether a model has the same link the wrong way round. The signal's wording settles the direction."""
    return (
        any(overlap(*signals) for signals in product(guess.signals, ruled.signals))
        and overlap(guess.cause, ruled.effect)
        and overlap(guess.effect, ruled.cause)
        and not (overlap(guess.cause, ruled.cause) or overlap(guess.effect, ruled.effect))
    )
