"""A small linear model that tells where a doubtful signal, such as "from" or "to", is causal.

Corpora define "causal" differently, so it has one head for relations between things and one for those between events.
"""

from __future__ import annotations

from pathlib import Path

from pydantic import BaseModel

from scopegate.resources.causal.earlier.weights import Weights, WeightsFile, accepts
from scopegate.resources.causal.rule_table import Between, CausalRule
from scopegate.resources.matching.paths.scene import SUBJECTS, Scene
from scopegate.resources.parsed import ROOT

JUDGES = Path(__file__).with_name("judges")
SURE = 0.8
"""Rules from this score up are not judged, and a relation that the judge accepts gets this score."""
_TELLING = frozenset({*SUBJECTS, "obj", "obl", "aux", "cop", "det", "nummod", "nmod:poss", "advmod"})


class JudgeHead(BaseModel):
    """`rules` are the names of those that it has learnt about."""

    rules: list[str]
    weights: Weights


class Judge(WeightsFile):
    heads: dict[Between, JudgeHead]

    def knows(self, rule: CausalRule) -> bool:
        return rule.between in self.heads and rule.name in self.heads[rule.between].rules

    def accepts(self, rule: CausalRule, scene: Scene) -> bool:
        return accepts(self.heads[rule.between].weights, features_of(rule, scene))


def features_of(rule: CausalRule, scene: Scene) -> list[str]:
    """`cause=LEMMA` and `effect=LEMMA` also carry what training has learnt of words that mean much the same."""
    sentence, start = scene.sentence, scene.start
    lemmas, deprels, xpos = sentence.lemmas, sentence.deprels, sentence.xpos
    own = [
        f"signal={lemmas[start]}",
        f"signal-as={deprels[start]}",
        f"previous={sentence.forms[start - 1] if start else ''}",
    ]
    shared = ["bias"]
    for role, word in scene.named.items():
        head = sentence.heads[word]
        shared += [
            f"{role}={lemmas[word]}",
            f"{role}-tag={xpos[word]}",
            f"{role}-head={lemmas[head] if head != ROOT else ''}",
        ]
        own += [f"{role}-as={deprels[word]}", f"{role}-tag={xpos[word]}", f"{role}-first={word < start}"]
        own.append(f"{role}-head-tag={xpos[head] if head != ROOT else ''}")
        own += [f"{role}-has={deprels[child]}" for child in scene.dependents(word, _TELLING)]
    return [*shared, rule.name, *(f"{rule.name} {feature}" for feature in dict.fromkeys(own))]
