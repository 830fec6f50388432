"""Linear models over the parse, before and after the network.

The screen spares it the sentences that are plainly not causal. The check drops the relations that it finds only because
it learnt from one genre: in news of riots "when" mostly gives a cause, and in a biography it mostly gives a date.
It has one head for relations between events and one for those between things.
"""

from __future__ import annotations

from scopegate.pipeline.relations import Relation
from scopegate.resources.causal.earlier.weights import Weights, WeightsFile, accepts
from scopegate.resources.causal.rule_table import Between
from scopegate.resources.matching.paths.scene import MARKERS, SUBJECTS
from scopegate.resources.matching.spans import head_word, words_between
from scopegate.resources.parsed import ROOT, ParsedSentence

_MAX_VERBS = 5
_SCORE_STEPS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98)


class Filters(WeightsFile):
    """`home` accepts the sentences that are like those the network learnt from. There it is not checked."""

    screen: Weights
    home: Weights
    check: dict[Between, Weights]

    def passes(self, sentence: ParsedSentence) -> bool:
        return accepts(self.screen, sentence_features(sentence))

    def kept(self, sentence: ParsedSentence, relations: list[Relation]) -> list[Relation]:
        if accepts(self.home, genre_features(sentence)):
            return relations
        return [
            one for one in relations if accepts(self.check[between(sentence, one)], relation_features(sentence, one))
        ]


def between(sentence: ParsedSentence, relation: Relation) -> Between:
    ends = (words_between(sentence, *span) for span in (relation.cause, relation.effect))
    return "events" if all(any(sentence.upos[word] in ("VERB", "AUX") for word in end) for end in ends) else "things"


def genre_features(sentence: ParsedSentence) -> set[str]:
    """Words alone: a corpus's punctuation and numbers say more of how it was typed than of its genre."""
    return {"bias", *(lemma for lemma in sentence.lemmas if lemma.isalpha())}


def sentence_features(sentence: ParsedSentence) -> set[str]:
    deprels, heads = sentence.deprels, sentence.heads
    return {
        "bias",
        *sentence.lemmas,
        *(f"{least} words" for least in (6, 10, 15, 20, 30, 40) if len(sentence) >= least),
        *(f"{count + 1} verbs" for count in range(min(sentence.upos.count("VERB"), _MAX_VERBS))),
        *map(" as ".join, zip(sentence.xpos, deprels, strict=True)),
        *(
            f"{form} {deprel} of {deprels[head]}"
            for form, deprel, head in zip(sentence.forms, deprels, heads, strict=True)
            if deprel in ("mark", "case", "advmod")
        ),
    }


def relation_features(sentence: ParsedSentence, relation: Relation) -> set[str]:
    lemmas, deprels, heads = sentence.lemmas, sentence.deprels, sentence.heads
    cause, effect = (words_between(sentence, *span) or range(1) for span in (relation.cause, relation.effect))
    tops = {"cause": head_word(sentence, cause), "effect": head_word(sentence, effect)}
    later = max(tops.values())
    signal = [word for span in relation.signals for word in words_between(sentence, *span)]
    markers = [one for top in tops.values() for one in sentence.children[top] if deprels[one] in (*MARKERS, "cc")]
    before = max(cause.start, effect.start) - 1
    link = " ".join(lemmas[word] for word in signal) or f"unmarked {lemmas[min(markers, default=before)]}"
    governed = (
        "under effect" if heads[tops["cause"]] in effect else "under cause" if heads[tops["effect"]] in cause else ""
    )
    shape = [f"marked={bool(signal)}", f"cause-first={cause.start < effect.start}", f"tree={governed}"]
    for role, top in tops.items():
        has_subject = not SUBJECTS.isdisjoint(deprels[one] for one in sentence.children[top])
        shape += [f"{role}-as={deprels[top]}", f"{role}-tag={sentence.xpos[top]}", f"{role}-subject={has_subject}"]
    return {
        "bias",
        f"link={link}",
        f"previous={lemmas[before]}",
        f"governor={lemmas[heads[later]] if heads[later] != ROOT else ''}",
        *shape,
        *(f"{link} {feature}" for feature in shape),
        *(f"signal={lemmas[word]}" for word in signal),
        *(f"{role}={lemmas[top]}" for role, top in tops.items()),
        *(f"score>{least}" for least in _SCORE_STEPS if (relation.score or 0) > least),
    }
