"""The resource that labels events by the scopes that hold them, as Rosenberg, Kilicoglu and Bergler (2012) do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.labels import label_for
from scopegate.resources.matching.events import EventSite, find_events
from scopegate.resources.parsed import PARSE_LAYERS

__all__ = ["EventLabeller"]

_EFFECTS = {"negation": "negated", "modality": "made modal"}


class EventLabeller(Resource):
    """Labels each event NONE, NEG, MOD or NEGMOD by the negation and modality scopes around it."""

    requires = (*PARSE_LAYERS, "Trigger", "Scope")
    provides = ("Event", "Event.label")

    strategy: Literal["narrow", "greedy"] = Field(
        default="narrow", description="narrow: only a scope's head word, or its copula; greedy: every event in a scope."
    )

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            for site in find_events(document):
                site.store(document.annotations, self._features(document, site))

    def _features(self, document: Document, site: EventSite) -> Features:
        steps, phenomena = [], set()
        if site.sentence:
            token = site.sentence.tokens[site.word]
            for scope in reversed(document.annotations.covering(token.start, token.end, "Scope")):
                phenomenon = scope.features.get("phenomenon")
                if phenomenon in _EFFECTS and (path := self._path_to_trigger(document, token, scope)) is not None:
                    phenomena.add(phenomenon)
                    step = {key: scope.features.get(key) for key in ("trigger", "rule")}
                    steps.append(step | {"path": path, "effect": _EFFECTS[phenomenon]})
        return {
            "label": label_for("negation" in phenomena, "modality" in phenomena),
            "triggers": sorted({step["trigger"] for step in steps if step["trigger"] is not None}),
            "explanation": steps,
        }

    def _path_to_trigger(self, document: Document, token: Annotation, scope: Annotation) -> str | None:
        """None if the scope does not count for this word."""
        segments = scope.features.get("segments") or [(scope.start, scope.end)]
        if not any(start <= token.start < end for start, end in segments):
            return None
        head, path = scope.features.get("head"), str(scope.features.get("path", ""))
        if token.id == head:
            return path
        if token.features.get("deprel") == "cop" and token.features.get("head") == head:
            return f"{document.text_of(token)} <-cop- {path}"
        return f"{document.text_of(token)} ... {path}" if self.strategy == "greedy" else None
