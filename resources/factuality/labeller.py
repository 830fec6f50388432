"""The resource that writes composed labels, with their triggers and scopes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Annotated

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.factuality.lexicon import FOLDER, GRAMMAR
from scopegate.resources.factuality.reading import BUILT_IN_LEXICONS, Factuality, Reading
from scopegate.resources.gazetteers.entries import TriggerEntry
from scopegate.resources.gazetteers.gazetteer import TriggerList, list_files, read_trigger_lists
from scopegate.resources.matching.events import find_events
from scopegate.resources.parsed import PARSE_LAYERS

__all__ = ["BUILT_IN_LEXICONS", "FactualityLabeller"]


class FactualityLabeller(Resource):
    """Labels each event by composing what embeds it, and marks the triggers and scopes involved."""

    requires = PARSE_LAYERS
    provides = ("Trigger", "Scope", "Event", "Event.label")
    by_sentence = True

    lexicon: list[Annotated[Path, built_in_or_path(FOLDER)]] = Field(
        default=[Path(name) for name in BUILT_IN_LEXICONS], description="Built-in or own XML lexicons; later ones win."
    )
    lists: list[TriggerList] = Field(
        default=[], alias="list", description="Further triggers: XML trigger lists, or GATE .def or .lst files."
    )
    affixal: list[TriggerList] = Field(
        default=[Path("negation-affixal")], description="Trigger lists of single words that negate only their own stem."
    )

    @cached_property
    def factuality(self) -> Factuality:
        """The engine with these settings: `factuality.read(document).span(start, end)`."""
        return Factuality(self.lexicon, self.lists)

    @cached_property
    def _affixal(self) -> dict[str, TriggerEntry]:
        return {entry.text.lower(): entry for entry in read_trigger_lists(self.affixal)}

    def check(self) -> None:
        _ = self.factuality, self._affixal

    def files(self) -> list[Path]:
        return [GRAMMAR, *list_files(super().files())]

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            self._label(self.factuality.read(document))

    def _label(self, reading: Reading) -> None:
        annotations = reading.document.annotations
        sites = sorted(find_events(reading.document), key=attrgetter("start"))[::-1]
        for sentence in reading.locator.sentences:
            if "deprel" in sentence.tokens[0].features:  # `parser.only` leaves some unparsed
                reading.mark_cues(sentence)
                reading.triggers.add_affixes(sentence, self._affixal)
            while sites and sites[-1].start < sentence.tokens[-1].end:
                site = sites.pop()
                if site.sentence is sentence:
                    label, triggers, steps = reading.word(sentence, site.word, mark=True)
                else:
                    label, triggers, steps = reading.span(site.start, site.end, mark=True)
                site.store(annotations, {"label": label, "triggers": triggers, "explanation": steps})
        for site in reversed(sites):
            site.store(annotations, {"label": "NONE", "triggers": [], "explanation": []})
