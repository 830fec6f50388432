"""The spelling that words are matched by. The document's text itself is never changed."""

_STRAIGHT = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u02bc": "'", "\u00b4": "'", "\u201c": '"', "\u201d": '"', "\u201e": '"'}
    | {"\u2010": "-", "\u2011": "-", "\u2013": "-", "\u2014": "--", "\u2026": "...", "\u00ad": ""}
)
_TREEBANK_QUOTES = {"``": '"', "''": '"', "`": "'"}


def straighten(word: str) -> str:
    """The word with typographic quotes and dashes as a keyboard has them."""
    return _TREEBANK_QUOTES.get(word, word) if word.isascii() else word.translate(_STRAIGHT)


def normalise(word: str) -> str:
    """The straightened word in lower case."""
    return straighten(word).lower()
