"""The spelling that words are matched by. The document's text itself is never changed."""

import re

_STRAIGHT = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u02bc": "'", "\u00b4": "'", "\u201c": '"', "\u201d": '"', "\u201e": '"'}
    | {"\u2010": "-", "\u2011": "-", "\u2013": "-", "\u2014": "--", "\u2026": "...", "\u00ad": ""}
    | {"\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl", "\ufb03": "ffi", "\ufb04": "ffl", "\ufb05": "st", "\ufb06": "st"}
)
_APOSTROPHES = "'\u2019"
_TREEBANK_QUOTES = {"``": '"', "''": '"', "`": "'"}
# The tokeniser keeps a broken word in one token: "nev- er", and the "n 't" of "didn 't".
_BREAK = re.compile(r"(?<=[^\W\d_])(?:[-¬\u2010\u00ad]| -(?= *[\r\n]))\s+(?=[^\W\d_])|(?<=[\ufb00-\ufb04]) ")
_BROKEN_NOT = re.compile(r"n(?:\W{1,4}|\u00d5|\u00e2\u20ac\u2122|&#?\w+;)t|['\u2019]nt", re.IGNORECASE)
_UNTIDY = re.compile(r"""[\s`\\]|''|["?;][tT]|'[nN][tT]""")


def straighten(word: str) -> str:
    """The word in one piece, with typographic quotes, dashes and ligatures as a keyboard has them."""
    if len(word) > 2 and not (word.isalnum() and word[1] != "\u00d5"):  # Mac Roman's apostrophe, misread
        word = f"{word.lstrip(_APOSTROPHES)[0]}'{word[-1]}" if _BROKEN_NOT.fullmatch(word) else _BREAK.sub("", word)
    return _TREEBANK_QUOTES.get(word, word) if word.isascii() else word.translate(_STRAIGHT)


def normalise(word: str) -> str:
    """The straightened word in lower case."""
    return straighten(word).lower()


def normalise_all(words: list[str]) -> list[str]:
    """As `normalise` for each word, but quicker, as most sentences need only lower case."""
    joined = "".join(words)
    return list(map(str.lower if joined.isascii() and not _UNTIDY.search(joined) else normalise, words))
