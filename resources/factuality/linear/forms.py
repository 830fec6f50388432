"""Fields of forms, and questions with their answers: "Fever: no", "Any cough? None."."""

from __future__ import annotations

from scopegate.resources.factuality.lexicon import Cue, Lexicon
from scopegate.resources.factuality.linear.lists import Lists, line_starts
from scopegate.resources.factuality.repairs.parse import FINITE_TAGS, Parse
from scopegate.resources.parsed import ParsedSentence

LONGEST_PHRASE = 5

_SEPARATORS = frozenset({":", "-", "--", "=", "?", "|", "(", "[", "...", "->", ">"})
_MARKUP = frozenset({"*", "**", "__", '"'})
_MAX_FIELD = 12


def is_query(sentence: ParsedSentence, mark: int) -> bool:
    """Whether a question mark belongs to the word after it, as in "fell, ?fracture"."""
    tokens, forms = sentence.tokens, sentence.forms
    if mark + 1 < len(forms) and not forms[mark + 1][0].isalpha():
        return False
    if mark == 0 or forms[mark - 1] in (",", ":", ";", "(", "-"):
        return True
    return mark + 1 < len(forms) and tokens[mark - 1].end < tokens[mark].start == tokens[mark + 1].start - 1


def points_ahead(sentence: ParsedSentence, colon: int, lexicon: Lexicon) -> bool:
    """As in "any of the following occur:"."""
    return not lexicon.sets["announcing"].isdisjoint(sentence.forms[max(0, colon - LONGEST_PHRASE) : colon])


def questions(parse: Parse) -> dict[int, Cue | None]:
    """The marks that end a question, each with its answer."""
    if "?" not in "".join(parse.forms):
        return {}
    marks = (word for word, form in enumerate(parse.forms) if "?" in form and parse.upos[word] == "PUNCT")
    return {mark: answer_after(parse, mark) for mark in marks if not is_query(parse.sentence, mark)}


def answer_after(parse: Parse, mark: int) -> Cue | None:
    """The answer that follows a question mark or a colon, perhaps after a speaker's name: "A: No"."""
    forms, first, phrases = parse.forms, mark + 1, parse.lexicon.ordered
    if forms[mark] != ":" and parse.form(first + 1) == ":" and not phrases.get(forms[first]):
        first += 2
    while first < mark + 3 and _is_wrapping(parse, first):
        first += 1
    if parse.form(first + 1) == "," and parse.is_a(first, "hesitation"):
        first += 2
    for start, end, entries in phrases.find(forms[first : first + LONGEST_PHRASE]):
        entry = next((one for one in entries if one.role == "answer"), None)
        if start == 0 and entry and is_answer(parse, span := range(first, first + end)):
            return Cue.of(entry, mark, tuple(span))
    return None


def _is_wrapping(parse: Parse, word: int) -> bool:
    return parse.form(word) in _MARKUP or parse.is_a(word, "answer-label")


def is_answer(parse: Parse, span: range) -> bool:
    """Whether the words are the whole value of a field, or answer a question, unlike "no" in "Lungs: no rales"."""
    sentence, forms, before, after = parse.sentence, parse.forms, span.start - 1, span.stop
    tokens = sentence.tokens
    if before > 1 and forms[before] == "," and parse.is_a(before - 1, "hesitation"):
        before -= 2
    while before > max(0, span.start - 3) and _is_wrapping(parse, before):
        before -= 1
    if before < 0:
        return False
    if forms[before] in (",", ";"):  # "Fever, no."
        return parse.form(after) in ("", ".", ";") and FINITE_TAGS.isdisjoint(parse.xpos[:before])
    if parse.is_hyphen(before) and after < len(forms):
        return False  # "a yes-no question"
    gap = sentence.text[tokens[before].end : tokens[span.start].start]
    in_columns = "\t" in gap or ("  " in gap and "\n" not in gap and forms[before][-1].isalnum())
    if forms[before] not in _SEPARATORS and not forms[before].startswith(("..", "__")) and not in_columns:
        is_bare = span.start + 1 == len(forms) < LONGEST_PHRASE and parse.is_a(span.start, "bare-answer")
        return is_bare and FINITE_TAGS.isdisjoint(parse.xpos)  # "Fever no"
    if forms[span.start].isdigit() and (forms[before] != ":" or forms[before - 1].isdigit()):
        return False  # a score or a ratio
    if after == len(forms) or after in line_starts(sentence):
        return True
    if not forms[after][0].isalnum():
        is_joined = forms[after] == "-" and tokens[after].start == tokens[after - 1].end
        return forms[after] not in ("/", ":", "+") and not is_joined
    if len(span) > 1 and parse.xpos[after - 1] in ("VBN", "VBD") and parse.upos[after] == "ADP":
        return True  # "none seen on inspection"
    label_end = next((word for word in range(after + 1, min(after + 4, len(forms))) if forms[word] == ":"), 0)
    starts_field = label_end == after + 1 or (label_end > 0 and sentence.words[after].istitle())
    return starts_field or (forms[before] == "?" and parse.is_a(after, "after-answer"))


def field_before(lists: Lists, answer: int, limit: int) -> list[range]:
    """What an answer is to: the label of a form's field, or the things at the end of a question."""
    parse, forms = lists.parse, lists.forms
    end = answer - parse.is_a(answer - 1, "answer-label") - 2 * parse.is_a(answer - 2, "hesitation")
    if parse.form(end - 1) == ":" and parse.form(end - 3) == "?":
        end -= 2  # a speaker's name
    while end and not forms[end - 1][0].isalnum() and forms[end - 1] != ")":
        end -= 1
    items = lists.before(end, limit, commas=forms[end] not in (",", ";"))
    verb = _verb_of_label(parse, end) if forms[end] not in ("?", ",", "(") else []
    if not items or parse.is_a(items[0].start - 1, "exception"):
        return verb
    start = items[0].start
    if parse.form(start - 1) in (":", "=", "-") and start not in lists.line_starts:
        # The value of the field before may stand in the way: "Fever: yes Rash: no".
        near = range(start + 1, min(end, start + _MAX_FIELD))
        after_value = start + (forms[start] in parse.lexicon.ordered.values and start + 1 < end)
        cut = next(
            (word for word in near if forms[word - 1] == "," or parse.sentence.words[word].istitle()), after_value
        )
        items = [range(max(cut, item.start), item.stop) for item in items]
    return [*items, *verb]


def _verb_of_label(parse: Parse, end: int) -> list[range]:
    """As in "Payment received: no" and "Do you smoke: no", but not "The court ruled: no"."""
    start = end
    while start > max(0, end - _MAX_FIELD) and parse.upos[start - 1] != "PUNCT":
        start -= 1
    verb = next((word for word in range(start, end) if parse.upos[word] == "VERB"), None)
    if verb is None or parse.upos[start] in ("DET", "PRON") or parse.is_kind(verb, "answering"):
        return []
    return [range(verb, verb + 1)]
