"""Applies causal rules to one sentence, without writing annotations."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import AnnotationSet
from scopegate.pipeline.relations import Relation, Span
from scopegate.resources.causal.arguments import characters, relation_at
from scopegate.resources.causal.rule_table import CausalRule, RuleTable
from scopegate.resources.gazetteers.entries import read_list
from scopegate.resources.gazetteers.matcher import Matcher
from scopegate.resources.matching.paths.scene import MARKERS, Scene
from scopegate.resources.parsed import ROOT, ParsedSentence

MAX_SIGNALS = 200
"""How many possible signals of one sentence are tried, so that an endless sentence takes linear time."""


class Signal(NamedTuple):
    """The words and the kind of a causality trigger, and the list that it came from."""

    words: range
    kind: str
    source: str = ""


class SignalLists:
    """Finds the signals of trigger lists where no gazetteer has marked them."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._matcher = Matcher(entry for path in paths for entry in read_list(path) if entry.phenomenon == "causality")

    def find(self, sentence: ParsedSentence) -> list[Signal]:
        return [Signal(range(first, last + 1), entry.kind) for first, last, entry in self._matcher.find(sentence)]


class Finding(NamedTuple):
    """What a rule found at a signal. With no `relation`, it found that these words state none in this sentence."""

    rule: CausalRule
    relation: Relation | None
    polarity: str
    signal: Span
    heads: tuple[Span, ...]
    """The head words of the cause, if it is in this sentence, and of the effect."""


Admission = Callable[[CausalRule, Scene], float]
"""The score at which a rule that holds is used; 0 if it is not."""


def findings(
    sentence: ParsedSentence,
    signals: Sequence[Signal],
    table: RuleTable,
    is_used: Callable[[CausalRule], bool],
    admit: Admission = lambda rule, _: rule.score,
    before: Span | None = None,
    annotations: AnnotationSet | None = None,
) -> Iterator[Finding]:
    """For each signal, and then each word that a rule starts from, what the first rule that holds finds."""
    used: set[int] = set()
    linked: set[frozenset[int]] = set()
    for words, rules in islice(_starts(sentence, signals, table), MAX_SIGNALS):
        scene = Scene(sentence, words, _top(sentence, words), range(len(sentence)), annotations)
        for rule in () if words[0] in used else rules:
            if not (is_used(rule) and rule.applies(scene)):
                continue
            named = scene.named
            relation = relation_at(scene, rule, before) if rule.causal else None
            if relation is None and rule.causal and "cause" in named:
                continue
            if relation:
                if not (score := admit(rule, scene)):
                    continue
                if before and named.get("cause") in pointing_back(sentence):
                    relation = relation._replace(cause=before)
                    del named["cause"]
                relation = relation._replace(score=score)
            # Two signals of one link, as in "because ... therefore", give one relation.
            if (link := frozenset(named.values())) not in linked:
                heads = tuple(characters(sentence, range(word, word + 1)) for word in named.values())
                yield Finding(rule, relation, table.polarity(scene, rule), characters(sentence, words), heads)
            linked.add(link)
            used.update(words)
            break


def _starts(
    sentence: ParsedSentence, signals: Sequence[Signal], table: RuleTable
) -> Iterator[tuple[range, list[CausalRule]]]:
    forms, lemmas, by_word = sentence.forms, sentence.lemmas, table.by_word
    for words, kind, _ in signals:
        yield (
            words,
            table.for_word(forms[words[0]], lemmas[words[0]], kind) if len(words) == 1 else table.by_kind.get(kind, []),
        )
    taken = {word for signal in signals for word in signal.words}
    for word, (form, lemma) in enumerate(zip(forms, lemmas, strict=True)):
        if (form in by_word or lemma in by_word) and word not in taken:
            yield range(word, word + 1), table.for_word(form, lemma)


def pointing_back(sentence: ParsedSentence) -> list[int]:
    """The opening words that stand for the sentence before, as the "This" of "This caused a flood" does."""
    opening = enumerate(sentence.forms[:3])
    return [word for word, form in opening if form in ("this", "that") and sentence.heads[sentence.heads[word]] == ROOT]


def _top(sentence: ParsedSentence, words: range) -> int:
    """The word by which a signal hangs in the tree: its first that is not a mere marker, if it has one."""
    tops = [word for word in words if sentence.heads[word] not in words]
    return next((word for word in tops if sentence.deprels[word] not in MARKERS), tops[-1])
