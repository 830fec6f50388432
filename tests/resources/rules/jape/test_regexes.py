import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.resources.rules.jape.regexes import RegexError, java_regex


@pytest.mark.parametrize(
    ("pattern", "matched", "missed"),
    [
        (r"\w+\d", "a_1", "é1"),
        (r"(?U)\w", "é", "-"),
        (r"(?i)[a-c]é", "Bé", "BÉ"),
        (r"(?iu)é", "É", "e"),
        (r"a(?i)b|c", "aB", "AB"),
        (r"(a(?i)b)c", "aBc", "aBC"),
        (r"(?i)[^a]", "b", "A"),
        (r"\p{Alpha}\p{Lu}\P{L}\p{IsGreek}\p{InBasicLatin}", "aÉ1αb", "éÉ1αb"),
        (r"[a-z&&[^aeiou]]", "b", "e"),
        (r"[\w-.|~]+", "a-.|~", "/"),
        (r"[]a-]+", "]-a", "b"),
        (r"[+--]", ",", "."),
        (r"[^\S\n]", " ", "\n"),
        (r"\Q.*\E+", ".**", ".a"),
        (r"a*+b|a*+a", "aab", "aa"),
        (r"(?<x>a)\k<x>\11", "aaa1", "aaa"),
        (r"a.", "ab", "a\r"),
        (r"a$\R", "a\r\n", "ab"),
        (r"(?ms)a$.^b", "a\nb", "a b"),
        ("(?x) a # note\n b", "ab", "a b"),
        (r"\x41\u0042\0103\cI\h\uD83D\uDE00", "ABC\t\xa0😀", "ABC"),
        (r"a{2,}}", "aaa}", "a}"),
    ],
)
def test_javas_dialect(pattern, matched, missed):
    assert java_regex(pattern).fullmatch(matched)
    assert not java_regex(pattern).fullmatch(missed)


@pytest.mark.parametrize("pattern", ["(a", "a)", "[a", "*a", "a**", "a{", "\\", r"\y", "[b-a]", r"\p{Nope}", "(?R)"])
def test_what_java_refuses(pattern):
    with pytest.raises(RegexError):
        java_regex(pattern)


SHARED = ["a", "B", ".", r"\d", r"\W", "[a-c]", "[^1 ]", r"\.", "(a|1)", "(?:aB)", "(?!B).", "(?i:b)"]


@given(st.lists(st.tuples(st.sampled_from(SHARED), st.sampled_from(["", "*", "+?", "{1,2}"]))), st.text("aB1. é"))
def test_agrees_with_python_where_the_dialects_do(parts, text):
    pattern = "".join(map("".join, parts[:5]))
    assert java_regex(pattern).findall(text) == re.findall(pattern, text, re.ASCII)


@settings(max_examples=300)
@given(st.text(r"ab1()[]{}\^$|?*+-&,:<>=!ipQEkxu", max_size=12))
def test_any_pattern_compiles_or_is_refused(pattern):
    with contextlib.suppress(RegexError):
        assert java_regex(pattern).groups <= pattern.count("(")
