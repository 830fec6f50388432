"""The resource that joins causes and effects into relations with a sense and a factuality label."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.relations import SENSES, Relation, relations_in
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.causal.finding import Signal, SignalLists
from scopegate.resources.causal.link_label import LinkWords, link_verdict
from scopegate.resources.factuality.explanations import Status, TriggerIds, explain
from scopegate.resources.factuality.labeller import BUILT_IN_LEXICONS
from scopegate.resources.factuality.lexicon import FOLDER, Lexicon
from scopegate.resources.factuality.walk import Verdict, Walk
from scopegate.resources.gazetteers.entries import LISTS
from scopegate.resources.matching.spans import located, words_between
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence

HEDGES = "may might could will 'll would perhaps maybe possibly probably allegedly reportedly apparently presumably"


class CausalLinker(Resource):
    """Gives each Cause and Effect that share a number a CausalRelation, with its sense and factuality label."""

    requires = (*PARSE_LAYERS, "Cause", "Effect")
    provides = ("CausalRelation",)

    lexicon: list[Annotated[Path, built_in_or_path(FOLDER)]] = Field(
        default=[Path(name) for name in BUILT_IN_LEXICONS], description="The factuality lexicons, as for events."
    )
    lists: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("causality")], alias="list", description="The trigger lists whose kinds give signals their sense."
    )
    hedge: list[str] = Field(
        default=HEDGES.split(), description="Words of an effect that make a reason after it modal."
    )

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self.lexicon)

    @cached_property
    def _signals(self) -> SignalLists:
        return SignalLists(self.lists)

    def check(self) -> None:
        _ = self._lexicon, self._signals

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._link(document)

    def _link(self, document: Document) -> None:
        annotations = document.annotations
        relations = relations_in(annotations)
        causes = {cause.features["relation"]: cause for cause in annotations.of_type("Cause")}
        read: dict[int, tuple[Walk, list[Signal]]] = {}
        for cause, sentence, _ in located(document, [causes[number] for number in relations]):
            number = cause.features["relation"]
            sense, status = cause.features.get("sense"), Status("NONE", [], [])
            if sentence is not None:
                if sentence.span.id not in read:
                    read[sentence.span.id] = Walk(sentence, self._lexicon), self._signals.find(sentence)
                walk, signals = read[sentence.span.id]
                words = _words_of(sentence, relations[number])
                sense = sense if sense in SENSES else _sense(sentence, words, signals)
                verdict = link_verdict(walk, words, sense, self.hedge)
                if verdict.steps:
                    status = explain(
                        sentence, verdict.steps[0].word, verdict, _trigger_ids(document, sentence, verdict)
                    )
            features = {"relation": number, "sense": sense if sense in SENSES else "cause", **status._asdict()}
            annotations.add("CausalRelation", *relations[number].extent(), features)


def _words_of(sentence: ParsedSentence, relation: Relation) -> LinkWords:
    spans = (relation.cause, relation.effect, relation.signals[0] if relation.signals else (0, 0))
    return LinkWords(*(words_between(sentence, *span) for span in spans))


def _trigger_ids(document: Document, sentence: ParsedSentence, verdict: Verdict) -> TriggerIds:
    tokens = sentence.tokens
    return {
        words: trigger.id
        for words in (step.cue.words for step in verdict.steps if step.cue.words)
        for trigger in reversed(document.annotations.within(tokens[words[0]].start, tokens[words[-1]].end, "Trigger"))
    }


def _sense(sentence: ParsedSentence, words: LinkWords, signals: Sequence[Signal]) -> str:
    """From the list entry at the signal or, where none is marked, at the start of the cause."""
    start = words.cause.start
    place = words.signal or range(max(start - 1, 0), start + 1)
    for signal in signals:
        if signal.words.start < place.stop and place.start < signal.words.stop:
            return next((sense for sense in SENSES if signal.kind.startswith(sense)), "cause")
    infinitive = any(sentence.xpos[word] == "TO" and sentence.deprels[word] == "mark" for word in place)
    return "purpose" if infinitive and place.start <= start else "cause"
