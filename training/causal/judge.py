"""Teaches the judge of doubtful rules: from SemEval's pairs of nouns for things, and from GUM's clauses for events."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.preprocessing import normalize

from scopegate.corpora.datasets.gum import DiscourseSentence, read_discourse_sentences
from scopegate.corpora.datasets.semeval import NounPair, read_noun_pairs
from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.pipeline.relations import Relation
from scopegate.resources.causal.arguments import relation_at
from scopegate.resources.causal.finding import SignalLists, findings
from scopegate.resources.causal.judge import SURE, Judge, JudgeHead, features_of
from scopegate.resources.causal.rule_table import RULES, CausalRule, RuleTable
from scopegate.resources.gazetteers.entries import LISTS
from scopegate.resources.matching.paths.scene import Scene
from scopegate.resources.parsed import parsed_sentences
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.training.causal.linear import Case, Floats, fit_linear

log = logging.getLogger(__name__)

STRENGTH = 0.5
VECTOR_LENGTH = 4.0
# SemEval marks one pair in a sentence. Most of the others are not causal, but some are.
UNMARKED_WEIGHT = 0.1
# Pairs that no rule joins still show which nouns tend to be causes and effects.
NOUNS_WEIGHT = 0.3
LEAST_SCORES = {"things": -0.75, "events": 0.75}
MIN_CASES_OF_A_RULE = 8


NamedCase = tuple[str, Case]
"""With the name of its rule, if a rule found it."""


class Candidate(NamedTuple):
    rule: CausalRule
    relation: Relation
    features: list[str]


def train_judge(pairs_table: Path, discourse: Path, output: Path, encoder: str, rules: Sequence[Path] = ()) -> None:
    pairs, sentences = read_noun_pairs(pairs_table), read_discourse_sentences(discourse)
    parse = Pipeline.load("syntax").pipe
    finder = CandidateFinder([RULES / "english.xml", *rules])
    things = list(pair_cases(pairs, parse(pair.text for pair in pairs), finder))
    events = list(link_cases(sentences, parse(sentence.text for sentence in sentences), finder))
    fitted_judge(things, events, word_vectors(argument_words(things), encoder)).write(output)


class CandidateFinder:
    def __init__(self, rules: Iterable[Path]) -> None:
        self._table, self._signals = RuleTable(rules), SignalLists([LISTS / "causality.xml"])

    def find(self, document: Document) -> list[Candidate]:
        """What the doubtful rules find at the signals that no sure rule takes."""
        found = []

        def admit(rule: CausalRule, scene: Scene) -> float:
            if rule.score < SURE and (relation := relation_at(scene, rule)):
                found.append(Candidate(rule, relation, features_of(rule, scene)))
            return rule.score if rule.score >= SURE else 0

        for sentence in parsed_sentences(document):
            list(findings(sentence, self._signals.find(sentence), self._table, lambda _: True, admit))
        return found


def pair_cases(pairs: Iterable[NounPair], parsed: Iterable[Document], finder: CandidateFinder) -> Iterator[NamedCase]:
    for group, (pair, document) in enumerate(zip(pairs, parsed, strict=True)):
        nouns = [document.annotations.overlapping(*span, "Token") for span in (pair.first, pair.second)]
        if all(nouns) and (pair.causal or group % 3 == 0):
            # The order of a pair that is not causal means nothing.
            roles = ("cause", "effect") if pair.causal or group % 2 else ("effect", "cause")
            lemmas = [f"{role}={noun[-1].features['lemma'].lower()}" for role, noun in zip(roles, nouns, strict=True)]
            yield "", Case(["nouns alone", *lemmas], pair.causal, group, NOUNS_WEIGHT)
        for rule, relation, features in (one for one in finder.find(document) if one.rule.between == "things"):
            verdict = pair.verdict(relation)
            yield rule.name, Case(features, bool(verdict), group, UNMARKED_WEIGHT if verdict is None else 1)


def link_cases(
    sentences: Iterable[DiscourseSentence], parsed: Iterable[Document], finder: CandidateFinder
) -> Iterator[NamedCase]:
    for group, (sentence, document) in enumerate(zip(sentences, parsed, strict=True)):
        for rule, relation, features in (one for one in finder.find(document) if one.rule.between == "events"):
            yield rule.name, Case(features, bool(sentence.verdict(relation)), group)


def fitted_judge(things: list[NamedCase], events: list[NamedCase], words: dict[str, Floats]) -> Judge:
    words = {word: VECTOR_LENGTH * vector for word, vector in words.items()}
    nothing = np.zeros_like(next(iter(words.values())))
    vectors = {f"cause={word}": np.concatenate([vector, nothing]) for word, vector in words.items()}
    vectors |= {f"effect={word}": np.concatenate([nothing, vector]) for word, vector in words.items()}
    return Judge(heads={"things": _head("things", things, vectors), "events": _head("events", events, {})})


def _head(between: str, named_cases: list[NamedCase], vectors: dict[str, Floats]) -> JudgeHead:
    names, cases = [name for name, _ in named_cases], [case for _, case in named_cases]
    fit, least = fit_linear(cases, STRENGTH, vectors), LEAST_SCORES[between]
    marked = [(case.label, score > least) for case, score in zip(cases, fit.held_out, strict=True) if case.weight == 1]
    counts = BinaryCounts.of(*zip(*marked, strict=True))
    log.info("Between %s: F1 %.1f%% on %d candidates, held out in turn", between, 100 * counts.f1, counts.total)
    # A rule that was never right is not worth trying.
    right = {name for name, case in named_cases if case.label and name}
    rules = sorted(name for name in right if names.count(name) >= MIN_CASES_OF_A_RULE)
    return JudgeHead(rules=rules, weights=fit.accepting_from(least))


def argument_words(named_cases: list[NamedCase]) -> set[str]:
    features = (feature.partition("=") for _, case in named_cases for feature in case.features)
    return {lemma for name, _, lemma in features if name in ("cause", "effect")}


def word_vectors(words: Iterable[str], encoder_name: str) -> dict[str, Floats]:
    """Centred unit vectors of these words, and of every whole word that the encoder knows, from its embeddings."""
    from transformers import AutoModel, AutoTokenizer

    try:
        tokenizer, encoder = AutoTokenizer.from_pretrained(encoder_name), AutoModel.from_pretrained(encoder_name)
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise ConfigError(f"'{encoder_name}' is not the name or folder of a usable encoder: {reason}") from error
    known = (word for word in tokenizer.get_vocab() if word.isascii() and word.isalpha() and len(word) > 2)
    ordered = sorted({*words, *known})
    embeddings = encoder.get_input_embeddings().weight.detach().numpy()
    table = np.array([embeddings[ids].sum(0) for ids in tokenizer(ordered, add_special_tokens=False)["input_ids"]])
    return dict(zip(ordered, normalize(normalize(table) - normalize(table).mean(0)), strict=True))
