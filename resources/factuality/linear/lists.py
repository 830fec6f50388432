"""Reads a list of things as items, by word order and tags alone."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from scopegate.pipeline import Document
from scopegate.resources.factuality.repairs.parse import FINITE_TAGS, Parse
from scopegate.resources.parsed import ParsedSentence

_COMMAS = frozenset({",", "/"})
_STOPS = frozenset({";", ":", ".", "!", "?", "--", "|"})
_NO_THING = frozenset({"PRON", "SCONJ", "AUX"})
_NAME = frozenset({"NOUN", "PROPN", "ADJ"})
_MAX_VERB_GROUP = 5
_MAX_BRACKETED = 8
_MAX_INNER_CLAUSE = 15
_LONG_LIST = 3


class Passage(ParsedSentence):
    """Several sentences or lines as one, whose parse has a root for each."""

    def __init__(self, document: Document, sentences: Sequence[ParsedSentence]) -> None:
        span = replace(sentences[0].span, end=sentences[-1].span.end)
        super().__init__(document, span, [token for one in sentences for token in one.tokens])
        self.starts = {self.index_of[one.tokens[0].id] for one in sentences[1:]}


def line_starts(sentence: ParsedSentence) -> Collection[int]:
    return sentence.starts if isinstance(sentence, Passage) else ()


class Lists:
    """Items are runs of words separated by commas and conjunctions. What a preposition attaches to an item is out of
    reach, as the chest is in "no pain in the chest or cough", but the list goes on after it.

    `boundaries` are the words that end every list. `bridges` (first word: end) carry a cue on, as "such as" does.
    """

    def __init__(self, parse: Parse, boundaries: Collection[int], bridges: Mapping[int, int]) -> None:
        self.parse, self.forms, self.upos, self.is_kind = parse, parse.forms, parse.upos, parse.is_kind
        self.boundaries, self._bridges, self.line_starts = boundaries, bridges, line_starts(parse.sentence)

    def after(self, start: int, limit: int) -> list[range]:
        """The items of the list that begins at `start`."""
        opening = next((word for word in range(start, limit) if not self.is_kind(word, "list-opening")), start)
        start = opening if self.parse.form(opening) == ":" else start
        while self.parse.form(start) in (":", "-", '"'):
            start += 1
        if self.parse.form(start) == "," and self.parse.tag(start - 1) != "VBZ":  # dictation gives "denies, fever"
            return []
        start += self.parse.form(start) == ","
        parts = self._parts(start, limit)
        last_or = max((at for at, (joint, _) in enumerate(parts) if joint in ("or", ", or")), default=-1)
        is_own_item = self.parse.is_a(start - 2, "presupposing-noun")  # "fever, lack of energy, cough"
        if (is_own_item and (last_or < 0 or self.parse.form(start - 3) == ",")) or (
            last_or < 0 and self._is_among_facts(start, parts)
        ):
            parts = list(takewhile(lambda part: part[0] != ",", parts))
        items: list[range] = []
        presupposing = False
        for at, (joint, words) in enumerate(parts):
            if joint == "bridge" or (joint == "attached" and self._passes_on(words.start - 1)):
                # "No signs linked to gout, such as swelling" lists the signs, and not kinds of gout.
                gives_examples = joint == "bridge" and any(
                    self.is_kind(word, "evidence") for one in items[-1:] for word in one
                )
                reached = (joint == "bridge" and not at) or gives_examples or parts[at - 1][1] in items[-1:]
            elif joint == "gloss":
                reached = bool(items) and not presupposing
            elif joint == "attached":
                reached = False
                # A "loss of appetite" or a "change in vision" is itself a thing in the list.
                presupposing = presupposing or (
                    self.is_kind(words.start - 2, "presupposing-noun") and not self.is_kind(words[-1], "faculty")
                )
            elif (
                at
                and joint != "line"
                and (at > last_or or "and" in joint)
                and self._is_new_statement(words, joint, len(items) >= _LONG_LIST * (1 + (at == len(parts) - 1)))
            ):
                break
            else:
                # "No change in the nodule or effusion" leaves both where they were.
                in_attachment = bool(at) and parts[at - 1][1] not in items[-1:] and joint in ("or", "and")
                is_given = presupposing or self._is_definite(words.start) or self.is_kind(words[-1], "faculty")
                reached = not (in_attachment and is_given)
                presupposing = presupposing and not reached
            if reached:
                items.append(words)
        return items

    def _is_among_facts(self, start: int, parts: list[tuple[str, range]]) -> bool:
        """In "Widowed, no pets, asthma, no surgery", each absent thing has its own "no", and the others are there."""
        end = parts[-1][1].stop if parts else start
        is_between = self.parse.form(start - 2) == self.parse.form(end) == "," and end + 1 in self.boundaries
        is_first = not any(word in self.boundaries for word in range(max(0, start - _MAX_INNER_CLAUSE), start - 1))
        return is_between and is_first and len(parts) == 2 and self.forms[start - 1] == self.forms[end + 1]

    def _parts(self, start: int, limit: int) -> list[tuple[str, range]]:
        """Each run of words with how it is joined on, up to the end of the list."""
        parts: list[tuple[str, range]] = []
        forms, joint, first, word = self.forms, "", start, start
        has_semicolons = self._has_semicolons(start)
        while word < limit:
            following, next_joint = word + 1, self._joint(word, first)
            if word in self.line_starts and (word > first or joint != "line"):
                following, next_joint = word, "line"
            elif has_semicolons and forms[word] == ";":
                next_joint = ","
            elif word in self._bridges:
                following, next_joint = self._bridges[word], "bridge"
            elif forms[word] == "(" and self._is_aside(word):
                following, next_joint = forms.index(")", word) + 1, "skip"
                if word > first and _NAME.issuperset(self.upos[word + 1 : following - 1]):  # "hives (urticaria)"
                    parts += [(joint, range(first, word)), ("gloss", range(word + 1, following - 1))]
                    first, joint = word, "attached"
            elif comma := self._after_inner_clause(word, limit):
                following, next_joint = comma + 1, ","
            elif word in self.boundaries or (self._ends_list(word, first) and not self._is_lone(word, len(parts))):
                is_subject = self._is_tensed(word, first) and not self._tells_of_all(word, start)
                is_described = self.parse.is_a(word, "lacking") and len(parts) <= 2 * _LONG_LIST
                if joint in (",", "and", ", and") and (is_subject or is_described):
                    first = word  # the last item opens a new statement: "no rash, cough without sputum"
                break
            if next_joint:
                if word > first:
                    parts.append((joint, range(first, word)))
                elif joint == "," and next_joint in ("or", "and"):
                    next_joint = f", {next_joint}"
                elif next_joint == "skip" or (joint == "line" and next_joint == "attached"):
                    next_joint = joint
                joint, first = "attached" if next_joint == "skip" else next_joint, following
            word = following
        return [*parts, (joint, range(first, word))] if first < word else parts

    def _has_semicolons(self, start: int) -> bool:
        """As in "denies fever; chills; cough". After "no", each part between semicolons is a statement."""
        near = self.forms[start : start + _MAX_BRACKETED + 1]
        return near.count(";") > 1 and "," not in near and self.upos[start - 1] in ("VERB", "ADP")

    def _is_lone(self, word: int, earlier: int) -> bool:
        """A word alone between commas is an item, whatever its tag. In a long list, so are two or three."""
        parse, most = self.parse, 3 if earlier > 2 * _LONG_LIST and self.upos[word] == "VERB" else 1
        ends = [
            at for at in range(word - most, word + most + 1) if parse.form(at) == "," or parse.is_a(at, "coordinator")
        ]
        is_between = any(before < word < after <= before + most + 1 for before, after in pairwise(ends))
        return is_between and self.forms[word].isalpha() and not parse.is_a(word, "clause-negator")

    def _is_aside(self, bracket: int) -> bool:
        is_short = ")" in self.forms[bracket : bracket + _MAX_BRACKETED]
        return is_short and bracket + 1 not in self._bridges and bracket not in self.boundaries

    def _after_inner_clause(self, word: int, limit: int) -> int:
        """The comma at which the list goes on in "no pain when he walks, numbness or tingling"; else 0."""
        if not self.parse.is_a(word, "inner-clause"):
            return 0
        rest = self.forms[word : min(limit, word + _MAX_INNER_CLAUSE)]
        comma = word + rest.index(",") if "," in rest else 0
        for later in range(comma, min(limit, comma + _MAX_INNER_CLAUSE)) if comma else ():
            if self.parse.is_a(later, "alternative"):
                return comma
            if later in self.boundaries or self._ends_list(later, comma + 1):
                break
        return 0

    def _joint(self, word: int, first: int) -> str:
        form, upos = self.forms[word], self.upos
        if self._is_hyphenated(word) or self.parse.form(word - 1) == self.parse.form(word + 1) == "/":
            return ""
        if form in _COMMAS:
            return ","
        if self.parse.is_a(word, "coordinator"):
            return "or" if self.parse.is_a(word, "alternative") else "and"
        if self.parse.is_a(word, "attaching") or (upos[word] == "ADP" and self.parse.xpos[word] != "RP"):
            return "" if self.is_kind(word - 1, "degree") and self.is_kind(word + 1, "degree") else "attached"
        # As in "no mass causing obstruction".
        governs = upos[word] == "VERB" and self.parse.xpos[word] == "VBG" and word > first and upos[word - 1] == "NOUN"
        return "attached" if governs and self.parse.tag(word + 1)[:2] in ("DT", "NN", "JJ", "PR") else ""

    def _is_hyphenated(self, word: int) -> bool:
        return self.parse.is_hyphen(word - 1) or self.parse.is_hyphen(word + 1)

    def _ends_list(self, word: int, first: int) -> bool:
        form = self.forms[word]
        is_dash = form == "-" and not self.parse.is_hyphen(word)
        if form in _STOPS or is_dash or self.parse.is_a(word, "clause-negator"):
            return word > first or first not in self.line_starts  # a bullet ends nothing
        if self.upos[word] in _NO_THING:
            return self.parse.xpos[word] != "PRP$"
        return self._is_tensed(word, first)

    def _is_tensed(self, word: int, first: int) -> bool:
        """Taggers take "rubs" and "wheezes" for verbs, but a verb has a subject before it or an object after it."""
        parse = self.parse
        if parse.xpos[word] not in FINITE_TAGS or self.upos[word] == "AUX":
            return self.upos[word] == "AUX"
        following = parse.form(word + 1)
        if not following or following in _COMMAS | _STOPS or following in parse.sets["after-noun"]:
            return word > first and parse.xpos[word] == "VBD" and not self.is_kind(word, "perceived")
        if word == first or self.upos[word - 1] in ("ADJ", "DET", "ADV"):
            has_object = parse.xpos[word] == "VBD" and any(parse.deprels[one] == "obj" for one in parse.children[word])
            return (
                has_object
                or parse.tag(word + 1) in ("DT", "PRP", "PRP$", "CD", "RB")
                or (parse.xpos[word] == "VBZ" and parse.tag(word + 1)[:2] in ("NN", "JJ", "VB"))
            )
        return not parse.is_a(word, "perceived")

    def _tells_of_all(self, verb: int, start: int) -> bool:
        """As "are seen" does in "No mass, cyst and stone are seen", where the list is the subject."""
        for word in range(verb, min(verb + _MAX_VERB_GROUP, len(self.forms))):
            if self.upos[word] not in ("AUX", "ADV") or self.is_kind(word, "perceived"):
                break
        return self.is_kind(word, "perceived") and "," not in self.forms[start:verb][-3:] and not self._has_verb(start)

    def _has_verb(self, end: int) -> bool:
        return not FINITE_TAGS.isdisjoint(self.parse.xpos[max(0, end - 4) : end])

    def _is_new_statement(self, words: range, joint: str, in_long_list: bool) -> bool:
        """ "No rash, mild edema" and "no edema, pulses intact" go on to say what there is."""
        first, last = words[0], words[-1]
        if self.forms[first] == "+" or (
            not in_long_list and (self.is_kind(first, "degree") or self.upos[first] == "NUM")
        ):
            return True
        is_described = self.parse.xpos[last] in ("JJ", "VBN") and self.upos[last - 1] == "NOUN" and last > first
        if is_described and not in_long_list and not self.is_kind(last, "perceived"):
            return True
        if any(self.is_kind(word, "counting") and not self._is_hyphenated(word) for word in words[1:]):
            return True
        if "and" in joint and self.parse.xpos[first] == "VBG" and self.parse.tag(first + 1) in ("RB", "DT", "PRP$"):
            return True
        if (
            self.is_kind(last, "state")
            or (not in_long_list and self.is_kind(first, "state"))
            or self._is_definite(first)
        ):
            return True
        return "and" in joint and self.parse.is_a(first, "article") and not in_long_list

    def _is_definite(self, word: int) -> bool:
        return self.parse.is_a(word, "definite") or self.parse.xpos[word] == "PRP$"

    def _passes_on(self, preposition: int) -> bool:
        """ "No findings of" and "no areas of" pass a negation on; "no loss of" and "no change in" do not."""
        noun = preposition - 1
        if self.is_kind(noun, "presupposing-noun") or self._is_definite(preposition + 1):
            return False
        is_evidence = self.is_kind(noun, "evidence") or self.is_kind(noun, "test")
        return self.parse.is_a(preposition, "evidence-preposition" if is_evidence else "genitive")

    def before(self, end: int, limit: int, *, commas: bool = False) -> list[range]:
        """The items of the list that ends at `end`, as the subject of "are absent" does."""
        start, nearest, listed = end, None, commas
        while start > limit and start not in self.line_starts:
            word, form = start - 1, self.forms[start - 1]
            is_infinitive = self.parse.xpos[word] == "VB" and self.parse.tag(word - 1) == "TO"
            if is_infinitive or word in self.boundaries or (form == "(" and ")" not in self.forms[word:end]):
                break
            if self._ends_list(word, word - 1) and form not in _COMMAS and not self._is_lone(word, (end - word) // 3):
                # After a verb, only the last item is a subject: "had a cough and the fever resolved".
                if nearest and self.upos[word] in ("VERB", "AUX") and not self.is_kind(word, "speech"):
                    start = nearest
                break
            if form in _COMMAS or self.parse.is_a(word, "coordinator"):
                nearest = nearest or start
                if (
                    (form == "," and not listed)
                    or self.is_kind(word - 1, "state")
                    or self.is_kind(word - 1, "perceived")
                ):
                    break
                listed = True
            start = word
        while start < end and self.upos[start] in ("ADP", "CCONJ", "PUNCT"):
            start += 1
        parts = self._parts(start, end)
        return [
            words
            for at, (joint, words) in enumerate(parts)
            if joint != "attached" or (self._passes_on(words.start - 1) and (at < 2 or parts[at - 1][0] != "attached"))
        ]
