"""The resource that joins causes and effects into relations with a sense and a factuality label."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.layers import made_layers
from scopegate.pipeline.relations import POLARITIES, SENSES, Span, relations_in, remove_relations
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.causal.finding import Signal, SignalLists
from scopegate.resources.factuality.lexicon import FOLDER
from scopegate.resources.factuality.reading import BUILT_IN_LEXICONS, Factuality, Reading, reading_of
from scopegate.resources.gazetteers.entries import LISTS
from scopegate.resources.matching.spans import located, words_between
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence

__all__ = ["CausalLinker"]

HEDGES = "may might could will 'll would perhaps maybe possibly probably allegedly reportedly apparently presumably"


class CausalLinker(Resource):
    """Gives each Cause and Effect that share a number a CausalRelation, with its sense and factuality label."""

    requires = (*PARSE_LAYERS, "Cause", "Effect")
    provides = ("CausalRelation",)

    lexicon: list[Annotated[Path, built_in_or_path(FOLDER)]] = Field(
        default=[Path(name) for name in BUILT_IN_LEXICONS],
        description="Factuality lexicons in place of those that label the config's events.",
    )
    lists: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("causality")], alias="list", description="The trigger lists whose kinds give signals their sense."
    )
    hedge: list[str] = Field(
        default=HEDGES.split(), description="Words of an effect that make a reason after it modal."
    )
    sense: list[Literal["cause", "purpose", "condition", "negative-condition"]] = Field(
        default=[], description="If any are given, a tagger's relations of the other senses are removed."
    )

    @cached_property
    def _own_factuality(self) -> Factuality | None:
        return Factuality(self.lexicon) if "lexicon" in self.model_fields_set else None

    @cached_property
    def _signals(self) -> SignalLists:
        return SignalLists(self.lists)

    def check(self) -> None:
        _ = self._own_factuality, self._signals

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._link(document)

    def _link(self, document: Document) -> None:
        annotations = document.annotations
        relations = relations_in(annotations)
        if not relations:
            return
        causes = {cause.features["relation"]: cause for cause in annotations.of_type("Cause")}
        reading = Reading(document, self._own_factuality) if self._own_factuality else reading_of(document)
        signals_in = cache(self._signals.find)
        unwanted: set[int | str] = set()
        for cause, sentence, _ in located(document, [causes[number] for number in relations]):
            number, sense, polarity = (cause.features.get(name) for name in ("relation", "sense", "polarity"))
            relation = relations[cause.features["relation"]]
            signal = relation.signals[0] if relation.signals else (0, 0)
            if sense not in SENSES:
                sense = _sense(sentence, relation.cause, signal, signals_in(sentence)) if sentence else "cause"
            if self.sense and sense not in self.sense and "Cause" in made_layers(document):
                unwanted.add(cause.features["relation"])
                continue
            if polarity not in POLARITIES:
                polarity = "inhibits" if sense == "negative-condition" else "promotes"
            status = reading.link(relation.cause, relation.effect, signal, str(sense).endswith("condition"), self.hedge)
            features = {"relation": number, "sense": sense, "polarity": polarity, **status._asdict()}
            annotations.add("CausalRelation", *relation.extent(), features)
        remove_relations(annotations, unwanted)
        for number in unwanted:
            for span in document.parse.overlapping(*relations[number].effect, "Sentence"):
                if not annotations.overlapping(span.start, span.end, "Effect"):
                    span.features.update(causal=False, causal_score=0.0)


def _sense(sentence: ParsedSentence, cause: Span, marked: Span, signals: Sequence[Signal]) -> str:
    """From the list entry at the signal or, where none is marked, at the start of the cause."""
    start = words_between(sentence, *cause).start
    place = words_between(sentence, *marked) or range(max(start - 1, 0), start + 1)
    for signal in signals:
        if signal.words.start < place.stop and place.start < signal.words.stop:
            return next((sense for sense in SENSES if signal.kind.startswith(sense)), "cause")
    infinitive = any(sentence.xpos[word] == "TO" and sentence.deprels[word] == "mark" for word in place)
    return "purpose" if infinitive and place.start <= start else "cause"
