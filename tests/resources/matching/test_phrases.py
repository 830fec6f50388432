from hypothesis import given
from hypothesis import strategies as st

from scopegate.resources.matching.phrases import PhraseMatcher

WORDS = st.sampled_from(["a", "b", "ab"])


@given(st.lists(st.lists(WORDS, min_size=1, max_size=4), max_size=8), st.lists(WORDS, max_size=12))
def test_every_match_is_found_by_start_and_longest_first(phrases, words):
    matcher = PhraseMatcher()
    for number, phrase in enumerate(phrases):
        matcher.add(" ".join(phrase), number)
    assert list(matcher.find(words)) == [
        (start, end, numbers)
        for start in range(len(words))
        for end in range(len(words), start, -1)
        if (numbers := [number for number, phrase in enumerate(phrases) if phrase == words[start:end]])
    ]
