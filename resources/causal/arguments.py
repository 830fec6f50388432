"""From the head words that a rule found to the spans of the cause, the effect and the signal."""

from __future__ import annotations

from scopegate.pipeline.declarative import split_words
from scopegate.pipeline.relations import Relation, Span, overlap
from scopegate.resources.causal.rule_table import CausalRule
from scopegate.resources.matching.paths.scene import MARKERS, SUBJECTS, Scene
from scopegate.resources.parsed import ROOT, ParsedSentence

_BREAKS = frozenset({":", ";", "|"})
_ASIDES = frozenset({"parataxis", "discourse", "vocative", "list"})
_CLAUSE_FRAME = frozenset({*SUBJECTS, "cop", "aux", "expl", "mark"})
_CONTRASTS = frozenset({"but", "yet", "although", "though", "whereas", "while"})
_CLOSERS = {")": "(", "]": "[", '"': '"', "'": "'"}
_LOOSE_ENDS = frozenset({"cc", "case", "mark", "aux", "aux:pass", "cop", "det"})
_LINKING_ADVERBS = split_words(
    "not n't only just partly partially largely mainly mostly chiefly primarily solely simply even perhaps possibly"
    " probably apparently allegedly reportedly presumably soon shortly immediately however also later meanwhile"
    " when where"
)


def relation_at(scene: Scene, rule: CausalRule, before: Span | None = None) -> Relation | None:
    """`before` stands in for a cause that the rule did not look for. None where nothing is left of an argument."""
    sentence, signal, named = scene.sentence, scene.words, scene.named
    words = {
        role: _bare(scene, named[role])
        if role == rule.bare
        else _argument(scene, named[role], named.get(other, ROOT), role == rule.inside)
        for role, other in (("cause", "effect"), ("effect", "cause"))
        if role in named
    }
    if not all(words.values()):
        return None
    spans = {role: characters(sentence, one) for role, one in words.items()}
    cause, effect = spans.get("cause", before), spans["effect"]
    if not cause or overlap(cause, effect):
        return None
    if any(one.start == signal.stop + 1 for one in words.values()) and sentence.deprels[signal.stop] == "case":
        signal = range(signal.start, signal.stop + 1)  # "caused by", "the reason for"
    return Relation(cause, effect, (characters(sentence, signal),) if rule.marked else (), rule.score)


def _bare(scene: Scene, head: int) -> range:
    """The noun with the nouns that are compounded with it: "lung cancer" in "a lung cancer causing gas"."""
    first = head
    while first and scene.sentence.deprels[first - 1] == "compound" and scene.sentence.heads[first - 1] <= head:
        first -= 1
    return range(first, head + 1)


def characters(sentence: ParsedSentence, words: range) -> Span:
    return sentence.tokens[words[0]].start, sentence.tokens[words[-1]].end


def _argument(scene: Scene, head: int, other: int, with_signal: bool) -> range:
    """The unbroken run of the head's phrase around it.

    Where the head is the signal, the argument is what follows it, unless the other argument is there.
    """
    signal = scene.words
    members = _phrase(scene, head, other)
    if head in signal and not (other > head and scene.sentence.heads[other] == head):
        members = {word for word in members if word >= signal.stop}
        head = signal[-1] if with_signal else signal.stop
    members = members | set(signal) if with_signal else members - set(signal)
    if head not in members:
        return range(0)
    first = last = head
    while first - 1 in members:
        first -= 1
    while last + 1 in members:
        last += 1
    return _trimmed(scene, first, last, head)


def _phrase(scene: Scene, head: int, other: int) -> set[int]:
    """The head's subtree, without the other argument, asides and clauses that say something else."""
    sentence = scene.sentence
    found = [head]
    for word in found:
        found += [
            child for child in sentence.children[word] if child != other and not _stands_apart(scene, child, head)
        ]
    return {word for word in found if sentence.forms[word] not in _BREAKS or sentence.upos[word - 1] == "NUM"}


def _stands_apart(scene: Scene, word: int, head: int) -> bool:
    sentence = scene.sentence
    relation = sentence.deprels[word]
    if sentence.heads[word] != head:
        return False
    if relation in _ASIDES or (relation in _CLAUSE_FRAME and _is_modified_by_signal(scene, head)):
        return True
    if relation in ("advcl", "obl") and word > head and _is_denied_reason(scene, word):
        return True
    if relation not in ("conj", "advcl"):
        return False
    if relation == "advcl" and word < head and word not in scene.words and head not in scene.words:
        return bool(scene.dependents(word, ("mark", "advmod"))) or sentence.xpos[word] in ("VBG", "VBN")
    if head in scene.words and (sentence.xpos[head] != "VBG" or scene.dependents(head, ("aux",))):
        return relation == "conj" or sentence.forms[word - 1] == "," or bool(scene.dependents(word, SUBJECTS))
    return any(sentence.forms[one] in _CONTRASTS for one in scene.dependents(word, ("cc", "mark")))


def _is_modified_by_signal(scene: Scene, noun: int) -> bool:
    """As in "it is a virus causing fever" and "it is pain from a fall": the argument is the noun, not its clause."""
    heads, deprels = scene.sentence.heads, scene.sentence.deprels
    modifier = heads[scene.start] if scene.sentence.forms[scene.start] in ("from", "after") else scene.start
    is_noun = scene.sentence.upos[noun] == "NOUN" and deprels[modifier] == "nmod" and modifier != scene.start
    return heads[modifier] == noun and (is_noun or deprels[modifier].startswith("acl"))


def _is_denied_reason(scene: Scene, word: int) -> bool:
    """The first reason of "not because A but because B", wherever its "not" stands."""
    forms = scene.sentence.forms
    reasons = (one for one in scene.dependents(word, MARKERS) if forms[one] in ("because", "due"))
    return any(forms[one - 1] == "not" or forms[scene.words.start - 1] == "but" for one in reasons)


def _trimmed(scene: Scene, first: int, last: int, head: int) -> range:
    """Without punctuation and linking words at the edges, but with the end of a bracket that opens inside."""
    sentence = scene.sentence
    forms, deprels = sentence.forms, sentence.deprels

    def is_linking(word: int) -> bool:
        return sentence.upos[word] == "PUNCT" or (forms[word] in _LINKING_ADVERBS and forms[word] != "not")

    def introduces(word: int) -> bool:
        """A marker of the argument as a whole, unlike the "on" of "on Monday, it rained"."""
        if deprels[word] == "cop" or forms[word] == "not":  # "the cause was ice"
            return sentence.heads[word] == head and not set(scene.dependents(head, SUBJECTS)).isdisjoint(
                scene.ancestry(scene.start)
            )
        return deprels[word] in (*MARKERS, "cc") and (sentence.heads[word] == head or word == scene.words.stop)

    while first < last and first not in scene.words and (is_linking(first) or introduces(first)):
        first += 1
    while last > first and last != head and last not in scene.words:
        if forms[last] in _CLOSERS and forms[first:last].count(_CLOSERS[forms[last]]) % 2:
            break
        dangles = deprels[last] in _LOOSE_ENDS and sentence.heads[last] > last
        if not (is_linking(last) or dangles or forms[last] in ("not", "which", "that")):
            break
        last -= 1
    return range(0) if first == last and sentence.upos[first] == "PUNCT" else range(first, last + 1)
