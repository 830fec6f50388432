"""Finds the lexicon's cues that act by word order, and gives them to the engine."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile

from scopegate.resources.factuality.lexicon import Cue, LexiconEntry
from scopegate.resources.factuality.linear.forms import is_answer, is_query
from scopegate.resources.factuality.linear.lists import Lists
from scopegate.resources.factuality.linear.reach import Reaches, longest
from scopegate.resources.factuality.repairs.parse import Parse

_MAX_LOCAL = 6
_NEAR = 12
_MAX_QUESTION = 150
_AFTER_A_TRAIL = frozenset({"PUNCT", "ADP", "CCONJ", "SCONJ", "ADV", "SYM", "NUM", "AUX"})


class WordOrder(Reaches[tuple[Cue, ...]]):
    """A reach says its cues, outermost first: "cannot", then "rule out".

    `found` are the matches of `Lexicon.ordered`, `outside` the triggers from elsewhere, `operators` the cues that
    may qualify a phrase, and `hidden` the words of idioms.
    """

    def __init__(
        self,
        parse: Parse,
        found: Iterable[tuple[int, int, list[LexiconEntry]]],
        outside: Mapping[tuple[int, ...], LexiconEntry],
        operators: Iterable[Cue],
        hidden: set[int],
    ) -> None:
        super().__init__()
        self._parse, self._hidden = parse, hidden
        self._operators = {
            cue.words[-1]: cue for cue in operators if cue.place != "mood" and "rare" not in cue.rule.traits
        }
        self.leads: set[int] = set()  # the words of cues that lead a list
        phrases = list(longest(found, self._fitting))
        taken = {word for span, _ in phrases for word in span}
        for words, entry in outside.items():  # it acts on the things after it or, if it ends its clause, before it
            span, roles = range(words[0], words[-1] + 1), () if words[-1] in taken else ("answer", "trail", "lead")
            phrases += [(span, one) for role in roles if _fits(parse, span, one := entry._replace(role=role))][:1]
        self.boundaries = {span.start for span, entry in phrases if entry.role == "boundary"}
        if not parse.sets["showing"].isdisjoint(parse.forms):
            self.boundaries.update(word for word in range(len(parse.forms)) if _turns_to_findings(parse, word))
        # A list ends where the next begins, unless that only qualifies an item: "no probable fracture or effusion".
        negations = {span.start for span, entry in phrases if entry.role == "lead" and entry.rule.negates}
        negations -= {
            word for word in negations if parse.is_a(word, "presupposing-noun")
        }  # "lack of energy" is an item
        bridges = {span.start: span.stop for span, entry in phrases if entry.role == "bridge"}
        lists = Lists(parse, self.boundaries | negations, bridges)
        for span, entry in phrases:
            if entry.role not in ("bridge", "boundary") and any(entry.rule.gives):
                self._add_cue(lists, span, entry)

    def _fitting(self, span: range, entries: list[LexiconEntry]) -> list[LexiconEntry]:
        """One phrase may play several roles, as "vs" leads and trails. In each, the last entry read that fits wins."""
        entries = [] if self._hidden.issuperset(span) else [one for one in entries if _fits(self._parse, span, one)]
        fitting = list({entry.role: entry for entry in reversed(entries)}.values())
        return [entry for entry in fitting if entry.role == "answer"] or fitting

    def _add_cue(self, lists: Lists, span: range, entry: LexiconEntry) -> None:
        role = entry.role
        outer, start = self._qualifiers(span) if role in ("lead", "trail") else ([], span.start)
        is_partial = not self._parse.sets["in-part"].isdisjoint(self._parse.forms[start : span.start])
        if (outer or entry.rule.gives[0] or role == "answer") and not is_partial:
            words, cues = range(start, span.stop), (*outer, Cue.of(entry, span[-1], tuple(span)))
            if self.add(lists, span if role == "lead" else words, role, cues) and role == "lead":
                self.leads.update(words)

    def _qualifiers(self, span: range) -> tuple[list[Cue], int]:
        """The cues among the auxiliaries and adverbs before a phrase, and where those start."""
        parse, start, cues = self._parse, span.start, []
        while start > max(0, span.start - _MAX_LOCAL):
            word = start - 1
            cue = self._operators.get(word)
            if (
                cue
                and cue.place in ("adverb", "auxiliary", "negated-noun")
                and parse.upos[word] in ("AUX", "ADV", "PART")
            ):
                cues.append(cue)
                word = cue.words[0]
            elif parse.upos[word] not in ("AUX", "ADV") and not parse.is_a(word, "linking"):
                break
            start = word
        return cues[::-1], start


def _turns_to_findings(parse: Parse, word: int) -> bool:
    """As "and" does in "negative for stones and showed a cyst"."""
    verb = word + 1 + parse.is_kind(word + 1, "primary-verb")
    return parse.is_a(word, "addition") and parse.is_a(verb, "showing")


def _fits(parse: Parse, span: range, entry: LexiconEntry) -> bool:
    after, words, tokens = span.stop, parse.sentence.words, parse.sentence.tokens
    if not all(_CONDITIONS[condition](parse, span) for condition in entry.when):
        return False
    if entry.role == "answer":
        return is_answer(parse, span)
    if entry.role == "trail" and not entry.when:
        is_last = after == len(words) or parse.upos[after] in _AFTER_A_TRAIL or parse.is_a(after, "adverbial")
        return span.start > 0 and is_last and not parse.is_a(after, "complement-opening")
    if entry.role == "lead" and after < len(words):
        in_compound = parse.forms[after] == "-" and tokens[after - 1].end == tokens[after].start
        is_number = words[span.start].istitle() and parse.is_a(span.start, "number-sign") and words[after].isdigit()
        return not (in_compound or is_number)
    return True


def _is_minus(parse: Parse, span: range) -> bool:
    """As in "+cough, -fever". With no plus about, it is more likely a bullet."""
    text, token = parse.sentence.text, parse.sentence.tokens[span.start]
    is_sign = text[token.end : token.end + 1].isalpha() and not text[token.start - 1 : token.start].isalnum()
    return is_sign and "+" in parse.forms[max(0, span.start - _NEAR) : span.start + _NEAR]


def _follows_advice(parse: Parse, span: range) -> bool:
    """As "for" does in "call the ward for fever", but not in "return in a week for a check"."""
    verbs = [word for word in range(max(0, span.start - _NEAR), span.start) if parse.is_a(word, "seeking-help")]
    if (
        not verbs
        or not (verbs[-1] == 0 or parse.xpos[verbs[-1]] == "VB")
        or "VBG" in parse.xpos[verbs[-1] + 1 : span.start]
    ):
        return False
    return parse.sets["appointment"].isdisjoint(parse.forms[verbs[-1] : span.stop + 3])


def _follows(parse: Parse, span: range, name: str, distance: int) -> bool:
    return not parse.sets[name].isdisjoint(parse.forms[max(0, span.start - distance) : span.start])


def _is_near_need(parse: Parse, span: range) -> bool:
    """As "for" is in "as needed every six hours for pain" and in "for pain as needed"."""
    ahead = takewhile(lambda form: form not in (",", ";"), parse.forms[span.stop : span.stop + _MAX_LOCAL - 1])
    return _follows(parse, span, "as-needed", _MAX_LOCAL + 1) or not parse.sets["as-needed"].isdisjoint(ahead)


def _follows_risk(parse: Parse, span: range) -> bool:
    """As "include" does in "side effects of it include", but not in "she had side effects including"."""
    return any(
        parse.is_kind(word, "risk")
        and not parse.is_kind(word + 1, "not-risk")
        and not any(parse.is_kind(before, "suffering") for before in range(word - 3, word))
        for word in range(max(0, span.start - 2 * _NEAR), span.start)
    )


def _follows_modal(parse: Parse, span: range) -> bool:
    before = [word for word in range(max(0, span.start - 3), span.start) if parse.upos[word] != "ADV"]
    return any(parse.is_a(word, "possibility") for word in before[-1:])


def _is_explained(parse: Parse, span: range) -> bool:
    """Whether it is the topic of advice: "counselled on the signs of", "Signs of infection were reviewed"."""
    for word in reversed(range(max(0, span.start - _NEAR), span.start)):
        if parse.is_kind(word, "explaining"):
            return True
        if parse.upos[word] in ("VERB", "AUX") or parse.xpos[word] == "PRP$" or parse.is_a(word, "not-topic"):
            return False
    verbs = (
        word for word in range(span.stop, min(len(parse.forms), span.stop + 2 * _NEAR)) if parse.xpos[word] == "VBN"
    )
    return span.start < _NEAR and any(parse.is_kind(word, "explaining") for word in verbs)


def _precedes_common_word(parse: Parse, span: range) -> bool:
    return any(not word.istitle() and not word[0].isdigit() for word in parse.sentence.words[span.stop : span.stop + 1])


_CONDITIONS: Mapping[str, Callable[[Parse, range], bool]] = {
    "set-off": lambda parse, span: span.start == 0 or parse.upos[span.start - 1] in ("PUNCT", "CCONJ", "SYM"),
    "query": lambda parse, span: is_query(parse.sentence, span.start),
    "before-noun": lambda parse, span: parse.tag(span.stop)[:2] in ("NN", "JJ", "DT", "PR", "EX"),
    "asked": lambda parse, span: "?" in parse.forms[span.stop : span.stop + _MAX_QUESTION],
    "signed": _is_minus,
    "not-names": _precedes_common_word,
    "after-advice": _follows_advice,
    "after-risk": _follows_risk,
    "near-need": _is_near_need,
    "after-differential": lambda parse, span: _follows(parse, span, "differential", _NEAR),
    "after-hedge": lambda parse, span: _follows(parse, span, "hedge", 2),
    "after-modal": _follows_modal,
    "explained": _is_explained,
}
