"""Cues that act by word order, for lists, forms and fragments, whose parse cannot be trusted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scopegate.resources.factuality.clauses import Cue
from scopegate.resources.factuality.lexicon import LexiconEntry
from scopegate.resources.factuality.passages import HESITATIONS, SPEAKERS, answer_at, is_query, line_starts
from scopegate.resources.factuality.stretches import MAX_STRETCH, Stretches
from scopegate.resources.factuality.walk import Walk

Found = tuple[int, int, list[LexiconEntry]]

_MAX_LOCAL = 6
_MAX_FIELD = 12
_MAX_REACHES_A_WORD = 4
_AFTER_A_TRAIL = frozenset({"PUNCT", "ADP", "CCONJ", "SCONJ", "ADV", "SYM", "NUM", "AUX"})


class Reach(NamedTuple):
    """`cues` act on the `items`, outermost first: "cannot", then "rule out"."""

    cues: tuple[Cue, ...]
    role: str
    items: Sequence[range]


class WordOrder:
    """What reaches each word of a sentence. `found` are its matches of `Lexicon.ordered`."""

    def __init__(self, walk: Walk, found: Iterable[Found]) -> None:
        self.walk, self._clauses = walk, walk.clauses
        self._operators = {
            cue.words[-1]: cue
            for cues in walk.operators.cues.values()
            for cue in cues
            if cue.place != "mood" and cue.rule.name != "scarcity"
        }
        self.reaches: dict[int, list[Reach]] = defaultdict(list)
        self.led: set[int] = set()  # the words of cues that lead a list
        phrases = self._longest(found)
        phrases += self._given(phrases)
        bridges = {span.start: span.stop for span, entry in phrases if entry.role == "bridge"}
        self.boundaries = {span.start for span, entry in phrases if entry.role == "boundary"}
        # A list ends where the next begins, unless that only qualifies an item: "no probable fracture or effusion".
        leads = {span.start for span, entry in phrases if entry.role == "lead" and entry.rule.negates}
        self.stretches = Stretches(self._clauses, bridges, self.boundaries | leads, line_starts(self._clauses.sentence))
        for span, entry in phrases:
            if entry.role not in ("bridge", "boundary") and entry.rule.name != "plain":
                self._add(span, entry)

    def _longest(self, found: Iterable[Found]) -> list[tuple[range, LexiconEntry]]:
        """Leftmost and longest. One phrase may play several roles, as "vs" leads and trails."""
        phrases, free, hidden = [], 0, self.walk.operators.in_idiom
        for start, end, entries in found:
            if start < free or hidden.issuperset(range(start, end)):
                continue
            span = range(start, end)
            latest = {entry.role: entry for entry in reversed(entries)}
            fitting = [entry for entry in latest.values() if self._fits(span, entry)]
            if fitting:
                answers = [entry for entry in fitting if entry.role == "answer"]
                phrases += [(span, entry) for entry in answers or fitting]
                free = end
        return phrases

    def _given(self, known: list[tuple[range, LexiconEntry]]) -> list[tuple[range, LexiconEntry]]:
        """A trigger from outside the lexicon acts on the things after it or, if it ends its clause, before it."""
        taken = {word for span, _ in known for word in span}
        phrases = []
        for words, entry in self.walk.operators.given.items():
            span = range(words[0], words[-1] + 1)
            if words[-1] not in taken:
                roles = [entry._replace(role=role) for role in ("answer", "trail", "lead")]
                phrases += [(span, one) for one in roles if self._fits(span, one)][:1]
        return phrases

    def _fits(self, span: range, entry: LexiconEntry) -> bool:
        clauses, before, after = self._clauses, span.start - 1, span.stop
        words, upos = clauses.sentence.words, clauses.upos
        if "set-off" in entry.when and before >= 0 and upos[before] not in ("PUNCT", "CCONJ", "SYM"):
            return False
        if "query" in entry.when and not is_query(clauses.sentence, span.start):
            return False
        if "before-noun" in entry.when and clauses.tag(after)[:2] not in ("NN", "JJ", "DT", "PR", "EX"):
            return False
        if "asked" in entry.when and "?" not in clauses.forms[span.stop : span.stop + MAX_STRETCH]:
            return False
        if "signed" in entry.when and not self._is_minus(span.start):
            return False
        if "not-names" in entry.when and (after == len(words) or words[after].istitle() or words[after][0].isdigit()):
            return False
        if "after-advice" in entry.when and not self._follows_advice(span):
            return False
        if entry.role == "answer":
            return answer_at(clauses.sentence, span)
        if entry.role == "trail" and not entry.when:
            is_last = (
                after == len(words)
                or upos[after] in _AFTER_A_TRAIL
                or clauses.forms[after] in clauses.sets["adverbial"]
            )
            return before >= 0 and is_last and clauses.form(after) not in ("of", "for", "that")
        if entry.role == "lead" and after < len(words):
            tokens = clauses.sentence.tokens
            in_compound = clauses.forms[after] == "-" and tokens[after - 1].end == tokens[after].start
            return not in_compound and not (words[before + 1] == "No" and words[after].isdigit())
        return True

    def _is_minus(self, word: int) -> bool:
        """As in "+cough, -fever". With no plus about, it is more likely a bullet."""
        text, token = self._clauses.sentence.text, self._clauses.sentence.tokens[word]
        is_sign = text[token.end : token.end + 1].isalpha() and not text[token.start - 1 : token.start].isalnum()
        return is_sign and "+" in self._clauses.forms[max(0, word - _MAX_FIELD) : word + _MAX_FIELD]

    def _follows_advice(self, span: range) -> bool:
        """As "for" does in "call the ward for fever", but not in "return in a week for a check"."""
        clauses, near = self._clauses, range(max(0, span.start - _MAX_FIELD), span.start)
        verbs = [word for word in near if clauses.forms[word] in clauses.sets["seeking-help"]]
        if not verbs or not (verbs[-1] == 0 or clauses.xpos[verbs[-1]] == "VB"):
            return False
        return clauses.sets["appointment"].isdisjoint(clauses.forms[verbs[-1] : span.stop + 3])

    def _add(self, span: range, entry: LexiconEntry) -> None:
        stretches, role = self.stretches, entry.role
        outer, start = self._local_cues(span) if role in ("lead", "trail") else ([], span.start)
        if not (outer or entry.rule.gives[0] or role == "answer"):
            return
        if not self._clauses.sets["in-part"].isdisjoint(self._clauses.forms[start : span.start]):
            return
        if role == "lead":
            items = stretches.after(span.stop)
        elif role == "wide-lead":
            items = stretches.clause_after(span.stop)
        elif role == "prefix":
            items = stretches.after(span.stop)[:1]
        elif role == "answer":
            items = self._field(span.start)
        else:
            is_afterthought = self._clauses.form(start - 1) == "," and self._clauses.form(span.stop) in ("", ".", ";")
            start -= is_afterthought or (role == "suffix" and self._clauses.form(start - 1) in ("-", ","))
            items = stretches.name_before(start) if role == "suffix" else stretches.before(start)
        if items:
            cue = Cue.of(entry, items[0][-1], tuple(span))
            self.led.update(range(start, span.stop) if role == "lead" else ())
            reach = Reach((*outer, cue), role, items)
            for word in (word for item in items for word in item):
                self.reaches[word] = [*self.reaches[word][1 - _MAX_REACHES_A_WORD :], reach]

    def _local_cues(self, span: range) -> tuple[list[Cue], int]:
        """The cues among the auxiliaries and adverbs before a phrase, and where those start."""
        clauses, start, cues = self._clauses, span.start, []
        while start > max(0, span.start - _MAX_LOCAL):
            word = start - 1
            cue = self._operators.get(word)
            if cue and cue.place in ("adverb", "auxiliary", "noun") and clauses.upos[word] in ("AUX", "ADV", "PART"):
                cues.append(cue)
                word = cue.words[0]
            elif clauses.upos[word] not in ("AUX", "ADV") and clauses.forms[word] not in clauses.sets["linking"]:
                break
            start = word
        return cues[::-1], start

    def _field(self, answer: int) -> list[range]:
        """What an answer is to: the label of a form's field, or the things at the end of a question."""
        clauses, end = self._clauses, answer
        end -= (clauses.form(end - 1) in SPEAKERS) + 2 * (clauses.form(end - 2) in HESITATIONS)
        if clauses.form(end - 1) == ":" and clauses.form(end - 3) == "?":
            end -= 2  # a speaker's name
        while end and not clauses.forms[end - 1][0].isalnum() and clauses.forms[end - 1] != ")":
            end -= 1
        items = self.stretches.before(end, commas=clauses.forms[end] not in (",", ";"))
        verb = self._verb_of_label(end) if clauses.forms[end] not in ("?", ",", "(") else []
        if not items or clauses.form(items[0].start - 1) in clauses.sets["exception"]:
            return verb
        start = items[0].start
        if clauses.form(start - 1) in (":", "=", "-") and start not in line_starts(clauses.sentence):
            # The value of the field before may stand in the way: "Fever: yes Rash: no".
            words, near = clauses.sentence.words, range(start + 1, min(end, start + _MAX_FIELD))
            cuts = [word for word in near if words[word - 1] == "," or words[word].istitle()]
            cut = (
                cuts[0]
                if cuts
                else start + (clauses.forms[start] in clauses.lexicon.ordered.values and start + 1 < end)
            )
            items = [range(max(cut, item.start), item.stop) for item in items if item.stop > cut]
        return [*items, *verb]

    def _verb_of_label(self, end: int) -> list[range]:
        """As in "Payment received: no" and "Do you smoke: no", but not "The court ruled: no"."""
        clauses, start = self._clauses, end
        while start > max(0, end - _MAX_FIELD) and clauses.upos[start - 1] != "PUNCT":
            start -= 1
        verb = next((word for word in range(start, end) if clauses.upos[word] == "VERB"), None)
        if verb is None or clauses.upos[start] in ("DET", "PRON") or self.stretches.is_a("answering", verb):
            return []
        return [range(verb, verb + 1)]
