"""A walk's steps in the form that Event annotations store."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from scopegate.pipeline.annotations import Features
from scopegate.pipeline.labels import LABELS
from scopegate.resources.factuality.lexicon import NEGATED
from scopegate.resources.factuality.tree.walk import Verdict, WalkStep
from scopegate.resources.parsed import ROOT, ParsedSentence

_MAX_ARCS = 5
_MAX_WORD_LENGTH = 40

TriggerIds = Mapping[tuple[int, ...], int]


class Status(NamedTuple):
    """A label, the ids of the Triggers that decided it, and its steps from the word outward."""

    label: str
    triggers: list[int]
    explanation: list[Features]


def explain(sentence: ParsedSentence, word: int, verdict: Verdict, trigger_ids: TriggerIds) -> Status:
    explanation: list[Features] = []
    triggers: list[int] = []
    for step in verdict.steps:
        rule = step.cue.rule
        trigger = trigger_ids.get(step.cue.words) if rule.phenomenon else None
        if trigger is not None and trigger not in triggers:
            triggers.append(trigger)
        effect = rule.effect_if_negated if step.met & NEGATED else rule.effect
        path = _path(sentence, step.word if explanation else word, step)
        explanation.append({"trigger": trigger, "rule": rule.name, "path": path, "effect": effect})
    return Status(LABELS[verdict.label], triggers, explanation)


def _path(sentence: ParsedSentence, start: int, step: WalkStep) -> str:
    """Up from the word and down to where the step came from: "sign <-xcomp- refused", "sign -advmod-> not"."""
    words, heads, deprels = sentence.words, sentence.heads, sentence.deprels
    end = step.origin
    down = [start if end == ROOT else end]
    while len(down) <= _MAX_ARCS and down[-1] != start and heads[down[-1]] != ROOT:
        down.append(heads[down[-1]])
    path, word = words[start][:_MAX_WORD_LENGTH], start
    for _ in range(_MAX_ARCS):
        if word in down:
            for lower in reversed(down[: down.index(word)]):
                path += f" -{deprels[lower]}-> {words[lower][:_MAX_WORD_LENGTH]}"
            return path
        if heads[word] == ROOT:
            break
        path += f" <-{deprels[word]}- {words[heads[word]][:_MAX_WORD_LENGTH]}"
        word = heads[word]
    return f"{path} ... {words[down[0]][:_MAX_WORD_LENGTH]}"
