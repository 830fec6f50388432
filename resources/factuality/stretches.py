"""How far a cue reaches along a list of things, by word order and tags alone."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from scopegate.resources.factuality.clauses import FINITE_TAGS, Clauses

MAX_STRETCH = 150

_COMMAS = frozenset({",", "/"})
_ALTERNATIVES = frozenset({"or", "nor", "and/or"})
_STOPS = frozenset({";", ":", ".", "!", "?", "--", "|"})
_NO_THING = frozenset({"PRON", "SCONJ", "AUX"})
_MAX_VERB_GROUP = 5
_MAX_BRACKETED = 8
_MAX_INNER_CLAUSE = 15
_LONG_LIST = 3


class Stretches:
    """A list is read as items: runs of words separated by commas and conjunctions. What a preposition attaches to an
    item is out of reach, as the chest is in "no pain in the chest or cough", but the list goes on after it.

    `bridges` (first word: end) carry a cue on, as "such as" does. `boundaries` end every list.
    """

    def __init__(
        self, clauses: Clauses, bridges: Mapping[int, int], boundaries: Collection[int], line_starts: Collection[int]
    ) -> None:
        self.clauses, self.forms, self.upos, self.sets = clauses, clauses.forms, clauses.upos, clauses.sets
        self._bridges, self._boundaries, self._line_starts = bridges, boundaries, line_starts

    def after(self, start: int) -> list[range]:
        """The items of the list that begins at `start`."""
        opening = next((word for word in range(start, len(self.forms)) if not self.is_a("list-opening", word)), start)
        start = opening if self.clauses.form(opening) == ":" else start
        while self.clauses.form(start) in (":", "-", '"'):
            start += 1
        if self.clauses.form(start) == ",":
            return []
        parts = self._parts(start, min(len(self.forms), start + MAX_STRETCH))
        last_or = max((at for at, (joint, _) in enumerate(parts) if joint in ("or", ", or")), default=-1)
        items: list[range] = []
        presupposing = False
        for at, (joint, words) in enumerate(parts):
            if joint == "bridge" or (joint == "attached" and self._passes_on(words.start - 1)):
                reached = bool(items) and items[-1] == parts[at - 1][1]
            elif joint == "attached":
                reached = False
                # A "loss of appetite" or a "change in vision" is itself a thing in the list.
                presupposing = presupposing or (
                    self.is_a("presupposing-noun", words.start - 2) and not self.is_a("faculty", words[-1])
                )
            elif (
                at
                and joint != "line"
                and (at > last_or or "and" in joint)
                and self._is_new_statement(words, joint, len(items) >= _LONG_LIST and at < len(parts) - 1)
            ):
                break
            else:
                # "No change in the nodule or effusion" leaves both where they were.
                in_attachment = bool(at) and parts[at - 1][1] not in items[-1:] and joint in ("or", "and")
                is_given = presupposing or self._is_definite(words.start) or self.is_a("faculty", words[-1])
                reached = not (in_attachment and is_given)
                presupposing = presupposing and not reached
            if reached:
                items.append(words)
        return items

    def _parts(self, start: int, limit: int) -> list[tuple[str, range]]:
        """Each run of words with how it is joined on, up to the end of the list."""
        parts: list[tuple[str, range]] = []
        forms, joint, first, word = self.forms, "", start, start
        while word < limit:
            following, next_joint = word + 1, self._joint(word, first)
            if word in self._line_starts and (word > first or joint != "line"):
                following, next_joint = word, "line"
            elif word in self._bridges:
                following, next_joint = self._bridges[word], "bridge"
            elif forms[word] == "(" and self._is_aside(word):
                following, next_joint = forms.index(")", word) + 1, "skip"
            elif comma := self._after_inner_clause(word, limit):
                following, next_joint = comma + 1, ","
            elif word in self._boundaries or self._ends_list(word, first):
                is_subject = self._is_tensed(word, first) and not self._tells_of_all(word, start)
                if joint in (",", "and", ", and") and (is_subject or forms[word] in ("without", "w/o")):
                    first = word  # the last item opens a new statement: "no rash, cough without sputum"
                elif forms[word - 1 : word + 1] == ["with", "no"] and len(parts) > 1 and parts[-1][0] == ",":
                    parts.pop()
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

    def _is_aside(self, bracket: int) -> bool:
        is_short = ")" in self.forms[bracket : bracket + _MAX_BRACKETED]
        return is_short and bracket + 1 not in self._bridges and bracket not in self._boundaries

    def _after_inner_clause(self, word: int, limit: int) -> int:
        """The comma at which the list goes on in "no pain when he walks, numbness or tingling"; else 0."""
        if self.forms[word] not in self.sets["inner-clause"]:
            return 0
        rest = self.forms[word : min(limit, word + _MAX_INNER_CLAUSE)]
        comma = word + rest.index(",") if "," in rest else 0
        for later in range(comma, min(limit, comma + _MAX_INNER_CLAUSE)) if comma else ():
            if self.forms[later] in _ALTERNATIVES:
                return comma
            if later in self._boundaries or self._ends_list(later, comma + 1):
                break
        return 0

    def _joint(self, word: int, first: int) -> str:
        form, upos = self.forms[word], self.upos
        if self._is_hyphenated(word) or self.clauses.form(word - 1) == self.clauses.form(word + 1) == "/":
            return ""
        if form in _COMMAS:
            return ","
        if form in _ALTERNATIVES or form in ("and", "&"):
            return "or" if form in _ALTERNATIVES else "and"
        if form in ("of", "to") or (upos[word] == "ADP" and self.clauses.xpos[word] != "RP"):
            return "" if self.is_a("degree", word - 1) and self.is_a("degree", word + 1) else "attached"
        # As in "no mass causing obstruction".
        governs = (
            upos[word] == "VERB" and self.clauses.xpos[word] == "VBG" and word > first and upos[word - 1] == "NOUN"
        )
        return "attached" if governs and self.clauses.tag(word + 1)[:2] in ("DT", "NN", "JJ", "PR") else ""

    def _is_hyphenated(self, word: int) -> bool:
        return any(self.clauses.form(beside) == "-" and not self._is_dash(beside) for beside in (word - 1, word + 1))

    def _is_dash(self, word: int) -> bool:
        """A hyphen with a space beside it."""
        tokens = self.clauses.sentence.tokens
        if self.clauses.form(word) != "-":
            return False
        return not 0 < word < len(tokens) - 1 or tokens[word - 1].end + 1 != tokens[word + 1].start

    def _ends_list(self, word: int, first: int) -> bool:
        form = self.forms[word]
        if form in _STOPS or form in self.sets["clause-negator"] or self._is_dash(word):
            return word > first or first not in self._line_starts  # a bullet ends nothing
        if self.upos[word] in _NO_THING:
            return self.clauses.xpos[word] != "PRP$" and not self._is_acronym(word)
        return self._is_tensed(word, first)

    def _is_acronym(self, word: int) -> bool:
        """Taggers take "MI" and "US" for pronouns."""
        words = self.clauses.sentence.words
        return len(words[word]) > 1 and words[word].isupper() and not words[word - 1].isupper()

    def _is_tensed(self, word: int, first: int) -> bool:
        """Taggers take "rubs" and "wheezes" for verbs, but a verb has a subject before it or an object after it."""
        clauses = self.clauses
        if clauses.xpos[word] not in FINITE_TAGS or self.upos[word] == "AUX":
            return self.upos[word] == "AUX"
        following = clauses.form(word + 1)
        if not following or following in _COMMAS | _ALTERNATIVES | _STOPS or following in ("and", "of"):
            return word > first and clauses.xpos[word] == "VBD" and not self.is_a("perceived", word)
        if word == first or self.upos[word - 1] in ("ADJ", "DET", "ADV"):
            return clauses.tag(word + 1) in ("DT", "PRP", "PRP$", "CD", "RB") or (
                clauses.xpos[word] == "VBZ" and clauses.tag(word + 1)[:2] in ("NN", "JJ", "VB")
            )
        return not self.is_a("perceived", word)

    def _tells_of_all(self, verb: int, start: int) -> bool:
        """As "are seen" does in "No mass, cyst and stone are seen", where the list is the subject."""
        for word in range(verb, min(verb + _MAX_VERB_GROUP, len(self.forms))):
            if self.upos[word] not in ("AUX", "ADV") or self.is_a("perceived", word):
                break
        return self.is_a("perceived", word) and "," not in self.forms[start:verb][-3:] and not self._has_verb(start)

    def _has_verb(self, end: int) -> bool:
        return not FINITE_TAGS.isdisjoint(self.clauses.xpos[max(0, end - 4) : end])

    def _is_new_statement(self, words: range, joint: str, in_long_list: bool) -> bool:
        """ "No rash, mild edema" and "no edema, pulses intact" go on to say what there is."""
        first, last = words[0], words[-1]
        if self.forms[first] == "+" or (not in_long_list and (self.is_a("degree", first) or self.upos[first] == "NUM")):
            return True
        is_described = self.clauses.xpos[last] in ("JJ", "VBN") and self.upos[last - 1] == "NOUN" and last > first
        if is_described and not in_long_list and not self.is_a("perceived", last):
            return True
        if any(self.is_a("counting", word) and not self._is_hyphenated(word) for word in words[1:]):
            return True
        if "and" in joint and self.clauses.xpos[first] == "VBG" and self.clauses.tag(first + 1) in ("RB", "DT", "PRP$"):
            return True
        if self.is_a("state", first) or self.is_a("state", last) or self._is_definite(first):
            return True
        return "and" in joint and self.forms[first] in ("a", "an")

    def _is_definite(self, word: int) -> bool:
        return self.forms[word] in self.sets["definite"] or self.clauses.xpos[word] == "PRP$"

    def _passes_on(self, preposition: int) -> bool:
        """ "No findings of" and "no areas of" pass a negation on; "no loss of" and "no change in" do not."""
        form, noun = self.forms[preposition], preposition - 1
        if self.is_a("presupposing-noun", noun) or self._is_definite(preposition + 1):
            return False
        return form == "of" or (form in ("for", "with") and (self.is_a("evidence", noun) or self.is_a("test", noun)))

    def is_a(self, name: str, word: int) -> bool:
        """Whether the word is in the lexicon's set of that name."""
        members = self.sets[name]
        return 0 <= word < len(self.forms) and (
            self.forms[word] in members or self.clauses.sentence.lemmas[word] in members
        )

    def before(self, end: int, *, commas: bool = False) -> list[range]:
        """The items of the list that ends at `end`, as the subject of "are absent" does."""
        start, nearest, listed = end, None, commas
        while start > max(0, end - MAX_STRETCH) and start not in self._line_starts:
            word, form = start - 1, self.forms[start - 1]
            if word in self._boundaries or (form == "(" and ")" not in self.forms[word:end]):
                break
            if self._ends_list(word, word - 1) and form not in _COMMAS:
                # After a verb, only the last item is a subject: "had a cough and the fever resolved".
                if nearest and self.upos[word] in ("VERB", "AUX") and not self.is_a("speech", word):
                    start = nearest
                break
            if form in _COMMAS or form in _ALTERNATIVES or form == "and":
                nearest = nearest or start
                if (form == "," and not listed) or self.is_a("state", word - 1) or self.is_a("perceived", word - 1):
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

    def name_before(self, end: int) -> list[range]:
        """The nouns and adjectives just before `end`, as in "chest pain free"."""
        start = end
        while start > max(0, end - _MAX_VERB_GROUP) and self.upos[start - 1] in ("NOUN", "PROPN", "ADJ"):
            start -= 1
        return [range(min(start, end - 1), end)] if end and self.upos[end - 1] not in ("AUX", "PUNCT", "DET") else []

    def clause_after(self, start: int) -> list[range]:
        """The rest of the clause, over verbs too: "if she has fever, chills or pain", but not ", she should call"."""
        limit = min(len(self.forms), start + MAX_STRETCH)
        end = next((word for word in range(start, limit) if self._ends_clause(word, start)), limit)
        return [range(start, end)] if start < end else []

    def _ends_clause(self, word: int, start: int) -> bool:
        form, tag = self.forms[word], self.clauses.xpos[word]
        if form == ";" and self._separates_items(word):
            return False
        if form in (";", ".", "!", "?") or form in self.sets["clause-boundary"] or (tag == "MD" and word > start + 3):
            return (
                self.clauses.form(word + 1 + (self.clauses.form(word + 1) in ("is", "are"))) != "not"
                and word + 1 not in self._line_starts
                and word - 1 not in self._line_starts
            )
        if self.forms[word - 1] == ",":
            return tag in ("PRP", "EX") or form in ("the", "please") or self._is_order(word)
        return tag == "VB" and word > start + 1 and self.is_a("instruction", word) and self.upos[word - 1] != "PRON"

    def _separates_items(self, semicolon: int) -> bool:
        """As in "risks include infection; bleeding; and scarring"."""
        ahead = self.forms[semicolon + 1 : semicolon + _MAX_INNER_CLAUSE]
        end = semicolon + 1 + (ahead.index(";") if ";" in ahead else len(ahead))
        has_verb = not FINITE_TAGS.isdisjoint(self.clauses.xpos[semicolon:end])
        return (";" in ahead or ahead[:1] in (["and"], ["or"])) and not has_verb and not self._is_order(semicolon + 1)

    def _is_order(self, word: int) -> bool:
        follows = self.clauses.tag(word + 1)
        return self.is_a("instruction", word) or (self.clauses.xpos[word] == "VB" and follows in ("DT", "PRP", "PRP$"))
