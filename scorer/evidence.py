"""What a system's annotations say about why it decided as it did."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import Any

from scopegate.pipeline import Annotation, Document
from scopegate.pipeline.document import DEFAULT_SET
from scopegate.pipeline.relations import PART_TYPES
from scopegate.pipeline.tracing import MADE_BY
from scopegate.scorer.cases import Blame, Facts, Reason, Span
from scopegate.scorer.layout import shortened

# With no sentences to go by, this many characters on either side stand in for one.
NEARBY = 150
_PASSES_ON_TO_HEAD = ("conj", "compound", "flat", "appos")
_MODIFIERS = ("aux", "advmod", "amod", "mark", "det", "case", "cc", "nsubj", "obj", "parataxis")
_MAX_HOPS, _FAR = 6, 1000
_JOINS, _GAP = (":", ";"), 4
_SHOWN_AS_STEPS = ("explanation", "triggers", "segments", MADE_BY)
_LONGEST_FACT = 200


def span_of(annotation: Annotation) -> Span:
    return annotation.start, annotation.end


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _spans_in(values: Iterable[Any]) -> list[Span]:
    return [(one[0], one[1]) for one in map(_listed, values) if list(map(type, one)) == [int, int]]


def segments_of(annotation: Annotation) -> list[Span]:
    """The pieces of an annotation that has gaps, or else its span."""
    pieces = _spans_in(_listed(annotation.features.get("segments")))
    return [one for one in pieces if annotation.start <= one[0] <= one[1] <= annotation.end] or [span_of(annotation)]


def if_gapped(pieces: list[Span]) -> tuple[Span, ...]:
    return tuple(pieces) if len(pieces) > 1 else ()


def _fact(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return shortened(text, _LONGEST_FACT)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def facts_of(document: Document, annotation: Annotation) -> Facts:
    """Its features, and then the words that each label of its rule bound."""
    facts = [(name, value) for name, value in annotation.features.items() if name not in _SHOWN_AS_STEPS]
    bound = _mapping(_mapping(annotation.features.get(MADE_BY)).get("bound"))
    facts += [(f"bound :{label}", document.text[slice(*span)]) for label in bound for span in _spans_in([bound[label]])]
    return tuple((str(name), _fact(value)) for name, value in facts)


def origin_of(annotation: Annotation) -> tuple[Reason, ...]:
    """The rule that made it: as `--explain` records it, or as the rule itself says in the feature `rule`."""
    origin = _mapping(annotation.features.get(MADE_BY)) or {"rule": annotation.features.get("rule")}
    rule, place = (str(origin.get(key) or "") for key in ("rule", "place"))
    return (Reason(None, rule, place, f"made the {annotation.type}"),) if rule and annotation.type != "Scope" else ()


class Evidence:
    """Reads one set of a document. Features from other tools may be absent or of any shape."""

    def __init__(self, document: Document, set_name: str = DEFAULT_SET) -> None:
        self.document = document
        self.annotations = document.sets.get(set_name, document.annotations)

    def linked(self, id: Any, type: str) -> Annotation | None:
        annotations = self.document.parse if type == "Token" else self.annotations
        found = annotations.get(id) if isinstance(id, int) else None
        return found if found and found.type == type else None

    def sentence(self, annotation: Annotation) -> Span:
        around = self.document.parse.covering(annotation.start, annotation.start + 1, "Sentence")
        return span_of(around[0]) if around else (max(0, annotation.start - NEARBY), annotation.end + NEARBY)

    def triggers_of(self, annotation: Annotation) -> list[Annotation]:
        """Those that an Event names in `triggers`, or a Scope in `trigger`."""
        ids = [*_listed(annotation.features.get("triggers")), annotation.features.get("trigger")]
        return [trigger for id in ids if (trigger := self.linked(id, "Trigger"))]

    def _upwards(self, annotation: Annotation) -> list[Annotation]:
        """The annotation's first word, that word's head, and so on."""
        chain = self.document.parse.overlapping(annotation.start, annotation.end, "Token")[:1]
        while chain and len(chain) < _MAX_HOPS and (head := self.linked(chain[-1].features.get("head"), "Token")):
            chain.append(head)
        return chain

    def unused_trigger(self, event: Annotation, phenomena: Iterable[str]) -> Annotation | None:
        """The sentence's trigger that comes nearest to governing the event.

        Given a parse, it must stand above the event, or modify a word that does, or that word's subject or object.
        """
        wanted = tuple(phenomena)
        chain = self._upwards(event)
        above = {token.id: hops for hops, token in enumerate(chain) if "head" in token.features}
        # In "stopped and left", the first verb is the head of the second but does not govern it.
        beside = {span_of(head) for token, head in pairwise(chain) if token.features.get("deprel") == "conj"}

        def hops_to(trigger: Annotation) -> int | None:
            for token in self._upwards(trigger)[:3]:
                if token.id in above:
                    return above[token.id]
                if str(token.features.get("deprel")).partition(":")[0] not in _MODIFIERS:
                    break
            return None if above else 0

        start, end = self.sentence(event)
        nearby = self.annotations.within(max(start, event.start - _FAR), min(end, event.end + _FAR), "Trigger")
        ranked = [
            (hops, trigger.start > event.start, abs(trigger.start - event.start), trigger.id)
            for trigger in nearby
            if trigger.features.get("phenomenon") in wanted and not _is_the_word_itself(trigger, event)
            if span_of(trigger) not in beside and (hops := hops_to(trigger)) is not None
        ]
        return self.annotations[min(ranked)[-1]] if ranked else None

    def nearby_triggers(self, annotation: Annotation) -> list[Annotation]:
        """Those of its sentence, or of one that a colon or a semicolon joins to it. The nearest come first."""
        start, end = self.sentence(annotation)
        text, sentences = self.document.text, self.document.parse
        if text[max(start - _GAP, 0) : start].rstrip().endswith(_JOINS):
            start = min((one.start for one in sentences.overlapping(start - _GAP, start, "Sentence")), default=start)
        if text[start:end].rstrip().endswith(_JOINS):
            end = max((one.end for one in sentences.overlapping(end, end + _GAP, "Sentence")), default=end)
        found = self.annotations.within(max(start, annotation.start - _FAR), min(end, annotation.end + _FAR), "Trigger")
        return sorted(found, key=lambda one: max(one.start - annotation.end, annotation.start - one.end))

    @cached_property
    def _scope_rules(self) -> dict[int, str]:
        return {
            trigger.id: str(scope.features.get("rule") or "")
            for scope in self.annotations.of_type("Scope")
            for trigger in self.triggers_of(scope)
        }

    def step_for(self, trigger: Annotation, effect: str = "") -> Reason:
        effect = effect or str(trigger.features.get("phenomenon", ""))
        return Reason(span_of(trigger), self._scope_rules.get(trigger.id, ""), effect=effect)

    def steps(self, annotation: Annotation) -> tuple[Reason, ...]:
        """The stored explanation, or else one step for each trigger."""
        stored = [step for step in _listed(annotation.features.get("explanation")) if isinstance(step, dict)]
        steps = []
        for step in stored:
            trigger = self.linked(step.get("trigger"), "Trigger")
            words = (str(step.get(key) or "") for key in ("rule", "path", "effect"))
            steps.append(Reason(span_of(trigger) if trigger else None, *words))
        return tuple(steps or map(self.step_for, self.triggers_of(annotation)))

    @cached_property
    def _relations(self) -> dict[str, list[Annotation]]:
        members = defaultdict(list)
        for type in ("CausalRelation", *PART_TYPES):
            for one in self.annotations.of_type(type):
                members[str(one.features.get("relation"))].append(one)
        return members

    def relation_of(self, annotation: Annotation) -> list[Annotation]:
        """The CausalRelation and the parts that have this one's number."""
        return self._relations[str(annotation.features.get("relation"))]

    def relation_steps(self, annotation: Annotation) -> tuple[Reason, ...]:
        """The signals of a relation, with the rule that found it."""
        members = self.relation_of(annotation)
        rule = next((str(one.features["rule"]) for one in members if one.features.get("rule")), "")
        signals = tuple(Reason(span_of(one), rule, effect="signal") for one in members if one.type == "Signal")
        return signals or ((Reason(None, rule, effect="relation"),) if rule else ())

    def relation_facts(self, annotation: Annotation) -> Facts:
        members = self.relation_of(annotation)
        features = {name: value for one in reversed(members) for name, value in one.features.items()}
        facts = [
            (type.lower(), self.document.text_of(one)) for type in PART_TYPES for one in members if one.type == type
        ]
        facts += [(name, features[name]) for name in ("sense", "polarity", "label", "score") if name in features]
        return tuple((name, _fact(value)) for name, value in facts)

    def words(self, span: Span) -> str:
        """In lower case and on one line, as they would stand in a list."""
        return " ".join(self.document.text[span[0] : span[1]].lower().replace("’", "'").split())

    def blames(self, steps: Iterable[Reason]) -> tuple[Blame, ...]:
        found = []
        for step in steps:
            if step.span:
                found.append(Blame("trigger", self.words(step.span)))
            if step.rule:
                found.append(Blame("rule", step.rule))
        return tuple(dict.fromkeys(found))

    def governor(self, event: Annotation) -> tuple[Blame, ...]:
        """The word that the event depends on, which is the first candidate for a trigger that the lists lack."""
        for token, head in pairwise(self._upwards(event)):
            if token.features.get("deprel") not in _PASSES_ON_TO_HEAD:
                return (Blame("word", str(head.features.get("lemma") or self.words(span_of(head))).lower()),)
        return ()


def is_part_of(trigger: Annotation, annotation: Annotation) -> bool:
    return trigger.start < annotation.end and annotation.start < trigger.end


def _is_the_word_itself(trigger: Annotation, event: Annotation) -> bool:
    """A word such as "want" bears on what it embeds. Only an affix bears on its own word."""
    return span_of(trigger) == span_of(event) and trigger.features.get("kind") != "affixal"
