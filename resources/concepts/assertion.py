"""The resource that says whether each concept is negated, uncertain, past or someone else's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from scopegate.pipeline import Annotation, Document, Resource
from scopegate.pipeline.annotations import Features
from scopegate.pipeline.declarative import split_words
from scopegate.pipeline.document import GOLD_SET
from scopegate.pipeline.layers import layer_in, made_layers
from scopegate.pipeline.resource import built_in_or_path
from scopegate.resources.concepts.context import DEFAULTS, Context, ContextCues
from scopegate.resources.concepts.sections import LISTS
from scopegate.resources.factuality.linear.reach import Reach, Reaches
from scopegate.resources.factuality.reading import Reading, reading_of
from scopegate.resources.parsed import PARSE_LAYERS, ParsedSentence

__all__ = ["FEATURES", "Assertion"]

FEATURES = ("label", "negated", "temporality", "experiencer", "triggers", "explanation")

_EFFECTS = {
    "recent": "recent",
    "historical": "historical: in the past, or of long standing",
    "hypothetical": "hypothetical: has not come about",
    "patient": "said of the patient",
    "other": "said of some other person",
}


class Assertion(Resource):
    """Labels annotations of the given types: negated or uncertain, recent or past, the patient's or another's."""

    requires = PARSE_LAYERS
    always_runs = by_sentence = True

    types: list[str] = Field(default=["Concept"], min_length=1, description="The annotation types to label.")
    input_set: str = Field(default="", description="The set that holds them, if not the default set.")
    context: list[Annotated[Path, built_in_or_path(LISTS)]] = Field(
        default=[Path("context")], description="XML files of the cues of temporality and experiencer; later ones win."
    )

    @field_validator("types")
    @classmethod
    def _split(cls, types: list[str]) -> list[str]:
        return list(dict.fromkeys(type for written in types for type in split_words(written)))

    def provided_layers(self) -> Sequence[str]:
        return [layer_in(self.input_set, f"{type}.{feature}") for type in self.types for feature in FEATURES]

    @cached_property
    def _context(self) -> Context:
        return Context(self.context)

    def check(self) -> None:
        _ = self._context

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            if concepts := sorted(self._concepts(document), key=lambda concept: concept.start):
                judge = _Judge(reading_of(document), self._context)
                for concept in concepts:
                    concept.features.update(judge.features(concept.start, concept.end))

    def _takes_gold(self, document: Document, type: str) -> bool:
        """Not where the user's rules look for the type: gold spans among theirs would raise their score."""
        if self.input_set:
            return self.input_set == GOLD_SET
        return type == "Concept" or made_layers(document).get(type, {}).get("resource") in (None, "assertion", "terms")

    def _concepts(self, document: Document) -> Iterator[Annotation]:
        """Gold spans are copied to the default set, without their features."""
        gold, source = (
            document.sets.get(GOLD_SET),
            document.sets.get(self.input_set) if self.input_set else document.annotations,
        )
        for type in self.types:
            if gold is not None and gold.has_type(type) and self._takes_gold(document, type):
                present = {(one.start, one.end): one for one in document.annotations.of_type(type)}
                spans = [(one.start, one.end) for one in gold.of_type(type)]
                yield from (present.get(span) or document.annotations.add(type, *span) for span in spans)
            elif source is not None:
                yield from source.of_type(type)


class _Judge:
    """Works out the features of one document's mentions, which come in text order."""

    def __init__(self, reading: Reading, context: Context) -> None:
        self._reading, self._context = reading, context
        self._sentence: ParsedSentence | None = None
        self._reaches = Reaches[ContextCues]()

    def features(self, start: int, end: int) -> Features:
        label, triggers, explanation = self._reading.mention(start, end, mark=True)
        values: dict[str, str] = {}
        if "MOD" in label:
            for step in explanation:
                if step["rule"] in self._context.hypothetical_rules:
                    values["temporality"] = "hypothetical"
                    step["effect"] = (
                        step["effect"] if "hypothetical" in step["effect"] else f"hypothetical: {step['effect']}"
                    )
        negated = label == "NEG" or (label == "NEGMOD" and not values)
        sentence, words = self._reading.locate(start, end)
        for cue in self._cues_at(sentence, words) if sentence else ():
            if sentence and (negated or cue.says.when != "negated"):
                for feature, value in cue.says.values().items():
                    if feature not in values:
                        values[feature] = value
                        if value != DEFAULTS[feature]:
                            explanation.append(self._step(sentence, words, cue, feature))
                            triggers += {explanation[-1]["trigger"]} - set(triggers)
        text, sections = self._reading.document.text, self._reading.document.annotations.covering(start, end, "Section")
        forms = sentence.forms if sentence else []
        for section in reversed(sections):
            category = str(section.features.get("category", "")).lower()
            is_heading = section.start == start and text.startswith(str(section.features.get("title")), start)
            for feature, value in () if is_heading else self._context.section_values(category, forms).items():
                if feature not in values:
                    values[feature] = value
                    path = f"under {section.features.get('title') or category}"
                    explanation.append({"trigger": None, "rule": category, "path": path, "effect": _EFFECTS[value]})
        if values.get("temporality") == "hypothetical" and "MOD" not in label:
            label, negated = "NEGMOD" if negated else "MOD", False
        return dict(zip(FEATURES, (label, negated, *(DEFAULTS | values).values(), triggers, explanation), strict=True))

    def _cues_at(self, sentence: ParsedSentence, words: range) -> list[Reach[ContextCues]]:
        """The nearest first."""
        if sentence is not self._sentence:
            self._sentence, self._reaches = sentence, self._context.reaches(self._reading.parse_of(sentence))
        cues = [cue for cue, _ in self._reaches.at.get(words[0], ()) if _acts_on(cue, words)]
        cues += [cue for word in words[1:] for cue, _ in self._reaches.at.get(word, ()) if cue.shape == "self"]
        cues = [cue for cue in cues if not self._reading.triggers.was_deleted(sentence, cue.words)]
        return sorted(cues, key=lambda cue: max(cue.words.start - words.stop, words.start - cue.words.stop))

    def _step(self, sentence: ParsedSentence, words: range, cue: Reach[ContextCues], feature: str) -> Features:
        value = cue.says.values()[feature]
        features = {"phenomenon": feature, "kind": value, "list": Path(cue.says.origin.path).stem}
        trigger = self._reading.triggers.trigger(sentence, tuple(cue.words), features)
        path = " ... ".join(sentence.words[word][:40] for word in sorted({words[-1], cue.words[0]}))
        return {"trigger": trigger.id, "rule": value, "path": path, "effect": _EFFECTS[value]}


def _acts_on(cue: Reach[ContextCues], words: range) -> bool:
    """A cue inside a mention is part of its name ("sick contact"), unless it dates the rest ("status post CABG")."""
    if cue.says.reach == "self" or cue.words[-1] not in words:
        return True
    return cue.words[0] <= words[0] and cue.says.experiencer is None
