"""Sentences that must be read together: a question and its answer, or "Denies:" and the lines under it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from scopegate.pipeline import Document
from scopegate.resources.factuality.clauses import FINITE_TAGS
from scopegate.resources.factuality.lexicon import Lexicon, LexiconEntry
from scopegate.resources.parsed import ParsedSentence

_SEPARATORS = frozenset({":", "-", "--", "=", "?", "|", "(", "[", "...", "->", ">"})
SPEAKERS = frozenset({"a.", "ans."})
_WRAPPING = SPEAKERS | {"*", "**", "__", '"'}
HESITATIONS = frozenset({"oh", "um", "uh", "hm", "hmm", "well", "ah"})
_LONGEST_PHRASE = 5
_MAX_ITEM_WORDS = 10
_MAX_ITEMS = 30


class Passage(ParsedSentence):
    """Several sentences as one, whose parse has a root for each."""

    def __init__(self, document: Document, sentences: Sequence[ParsedSentence]) -> None:
        span = replace(sentences[0].span, end=sentences[-1].span.end)
        super().__init__(document, span, [token for one in sentences for token in one.tokens])
        self.starts = {self.index_of[one.tokens[0].id] for one in sentences[1:]}


def line_starts(sentence: ParsedSentence) -> Collection[int]:
    return sentence.starts if isinstance(sentence, Passage) else ()


def is_query(sentence: ParsedSentence, mark: int) -> bool:
    """Whether a question mark belongs to the word after it, as in "fell, ?fracture"."""
    tokens, forms = sentence.tokens, sentence.forms
    if mark + 1 < len(forms) and not forms[mark + 1][0].isalpha():
        return False
    if mark == 0 or forms[mark - 1] in (",", ":", ";", "(", "-"):
        return True
    return mark + 1 < len(forms) and tokens[mark - 1].end < tokens[mark].start == tokens[mark + 1].start - 1


def answer_at(sentence: ParsedSentence, span: range) -> bool:
    """Whether the words are the whole value of a field, or answer a question, unlike "no" in "Lungs: no rales"."""
    forms, tokens, words, before, after = sentence.forms, sentence.tokens, sentence.words, span.start - 1, span.stop
    if before > 1 and forms[before] == "," and forms[before - 1] in HESITATIONS:
        before -= 2
    while before > max(0, span.start - 3) and forms[before] in _WRAPPING:
        before -= 1
    if before < 0:
        return False
    if forms[before] in (",", ";"):  # "Fever, no."
        return forms[after : after + 1] in ([], ["."], [";"]) and FINITE_TAGS.isdisjoint(sentence.xpos[:before])
    gap = sentence.text[tokens[before].end : tokens[span.start].start]
    if forms[before] == "-" and not gap and tokens[before - 1].end == tokens[before].start and after < len(forms):
        return False  # "a yes-no question"
    in_columns = "\t" in gap or ("  " in gap and "\n" not in gap and forms[before][-1].isalnum())
    if forms[before] not in _SEPARATORS and not forms[before].startswith(("..", "__")) and not in_columns:
        is_bare = forms[span.start :] in (["no"], ["nil"], ["none"]) and len(forms) < _LONGEST_PHRASE
        return is_bare and FINITE_TAGS.isdisjoint(sentence.xpos)  # "Fever no"
    if forms[span.start].isdigit() and (forms[before] != ":" or forms[before - 1].isdigit()):
        return False  # a score or a ratio
    if after == len(forms) or after in line_starts(sentence):
        return True
    if not forms[after][0].isalnum():
        return forms[after] not in ("/", ":", "+") and (
            forms[after] != "-" or tokens[after].start > tokens[after - 1].end
        )
    if len(span) > 1 and sentence.xpos[after - 1] in ("VBN", "VBD") and sentence.upos[after] == "ADP":
        return True  # "none seen on inspection"
    label_end = next((word for word in range(after + 1, min(after + 4, len(forms))) if forms[word] == ":"), 0)
    starts_field = label_end == after + 1 or (label_end > 0 and words[after].istitle())
    return starts_field or (forms[before] == "?" and forms[after] in ("i", "it", "he", "she", "we", "they", "sir"))


def passages(document: Document, sentences: Sequence[ParsedSentence], lexicon: Lexicon) -> list[ParsedSentence]:
    """The sentences, with those that belong together joined."""
    text, joined, at = document.text, [], 0
    while at < len(sentences):
        first, end = sentences[at], at + 1
        mark = len(first) - 1 - (len(first) > 1 and text[first.tokens[-1].start] in '"”')
        last = text[first.tokens[mark].end - 1]
        if end < len(sentences) and text[sentences[end].tokens[0].start].islower() and _is_cut_short(first, lexicon):
            end += 1
        elif last in "?:" and end < len(sentences):
            if answer_after(Passage(document, sentences[at : end + 1]), mark, lexicon)[1]:
                end += 1
            elif last == ":" and _ends_in_lead(first, lexicon):
                while end < min(len(sentences), at + _MAX_ITEMS) and _is_item(sentences[end - 1], sentences[end]):
                    end += 1
        joined.append(first if end == at + 1 else Passage(document, sentences[at:end]))
        at = end
    return joined


def answer_after(sentence: ParsedSentence, mark: int, lexicon: Lexicon) -> tuple[range, LexiconEntry | None]:
    """The answer that follows a question mark or a colon, perhaps after a speaker's name: "A: No"."""
    forms, first = sentence.forms, mark + 1
    if forms[mark] != ":" and forms[first + 1 : first + 2] == [":"] and not lexicon.ordered.get(forms[first]):
        first += 2
    while first < min(len(forms), mark + 3) and forms[first] in _WRAPPING:
        first += 1
    if forms[first + 1 : first + 2] == [","] and forms[first] in HESITATIONS:
        first += 2
    for start, end, entries in lexicon.ordered.find(forms[first : first + _LONGEST_PHRASE]):
        entry = next((one for one in entries if one.role == "answer"), None)
        if start == 0 and entry and answer_at(sentence, span := range(first, first + end)):
            return span, entry
    return range(0), None


def _is_cut_short(sentence: ParsedSentence, lexicon: Lexicon) -> bool:
    """Whether its last mark is shorthand, as in "neg. for fever" and "fell, ? fracture"."""
    if sentence.forms[-1] == "?":
        return is_query(sentence, len(sentence) - 1)
    return len(sentence) > 1 and sentence.forms[-1] == "." and bool(lexicon.ordered.get("".join(sentence.forms[-2:])))


def _ends_in_lead(sentence: ParsedSentence, lexicon: Lexicon) -> bool:
    words = [form for form in sentence.forms[-2 * _LONGEST_PHRASE : -1] if form not in lexicon.sets["list-opening"]]
    return any(
        end == len(words) and entry.role in ("lead", "wide-lead") and entry.rule.gives[0]
        for _, end, entries in lexicon.ordered.find(words)
        for entry in entries
    )


def _is_item(previous: ParsedSentence, sentence: ParsedSentence) -> bool:
    gap = sentence.text[previous.tokens[-1].end : sentence.tokens[0].start]
    if gap.count("\n") != 1 and previous.forms[-1] != ":":
        return False
    return len(sentence) <= _MAX_ITEM_WORDS and ":" not in sentence.forms and "PRP" not in sentence.xpos[:1]
