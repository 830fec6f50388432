"""Verb tags that the word's own spelling rules out, mended before any rule reads them."""

from __future__ import annotations

import re
from collections.abc import Collection

from scopegate.resources.parsed import ParsedSentence

_BASE_OR_PRESENT = frozenset({"VB", "VBP", "VBZ"})
# A vowel in the stem keeps out "bring" and "shed".
_ING = re.compile(r"[aeiouy].*ing$")
_THIRD_PERSON = re.compile(r"..[^sua]s$")
_ED = re.compile(r"[aeiouy].*(?<!e)(?<!mb)ed$")


def is_past_form(form: str, irregular: Collection[str]) -> bool:
    return form in irregular or (form.endswith("ed") and bool(_ED.search(form)))


def mended_tags(sentence: ParsedSentence, irregular_past: Collection[str]) -> list[str]:
    """The sentence's Penn tags; its tokens are left as they are."""
    tags, forms = list(sentence.xpos), sentence.forms
    for word in [word for word, tag in enumerate(tags) if tag in _BASE_OR_PRESENT]:
        form = forms[word]
        if form.endswith("ing") and _ING.search(form):
            tags[word] = "VBG"
        elif is_past_form(form, irregular_past):
            tags[word] = "VBD"
        elif form.endswith("s") and _THIRD_PERSON.search(form) and sentence.upos[word] == "VERB":
            tags[word] = "VBZ"
        elif tags[word] == "VBZ" and not form.endswith("s") and sentence.upos[word] == "VERB":
            tags[word] = "VB"
    return tags
