import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Document, Pipeline
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.resources.syntax.tokeniser import Tokeniser

segment = Pipeline([SentenceSplitter(), Tokeniser()])


def texts(text, type):
    document = segment(text)
    return [document.text_of(one) for one in document.annotations.of_type(type)]


@pytest.mark.parametrize(
    "marked",
    [
        "We |ca|n't |and |they |can|not|.",
        "It |does|n’t|, |and |I|'m |gon|na |ask|.",
        "“|She|’d|’ve |won|,|” |O’Neil |said|.",
        "The |crews|' |well|-|known |e-mail |was |non-toxic",
        "See |https://example.org/a?b=1|, |or |ann.lee@example.org|.",
        "Dr. |Ito |paid |$|1,250.50 |(|5|%|) |at |10:30|pm |on |12/03/2021",
        "Bay |No. |4 |in |the |U.S. |said |no|.",
        "Pens|, |ink|, |etc|.",
        "`` |We |ca |n't |go |, |'' |he |'s |told |AT&T |.",
        "Wait|... |what|?!",
        "It|s |not |its |in |vitro |use|, |you|r |a |fan |of |its |not|-|so|-|new |org.example.tools|.",
        "👩‍🚀|🎉 |cafe\u0301 |in |the |1990s",
    ],
)
def test_tokens(marked):
    assert texts(marked.replace("|", ""), "Token") == [token.strip() for token in marked.split("|")]


@pytest.mark.parametrize(
    "marked",
    [
        "The crew used a 3/8 in. nylon rope, 2in. wide, and a 6 in. 40 ft. pipe. |He fell in. |then we left.",
        "Give 5 mg. daily for 10 min. |The pain eased.",
        "HISTORY: None.,|EXAM:,|Edema (e.g.,Left),|PLAN: rest",
        "It sank. |Nobody cared! |Why? |Ask Mr. J. R. Okoro.",
        "No trial (e.g. Lund et al. 2011) saw it in Fig. 2 or E. coli.",
        "Valve No. 7 stuck. |She said no. |Then she left.",
        "He joined Acme Inc. in May. |He left the U.S. |The firm folded.",
        '"Is it over?" she asked. |"Yes." |They went.',
        "He said `` it sank . '' |Nobody cared .",
        "It was rebuilt.[3] |The nave survives.",
        "It broke.|Then we read notes.txt again.",
        "Ward Office |03/14/2021 09:05 AM |The lift is out. |Kind regards, |Front Desk",
        "Seen on 03/14/2021 09:05 AM by Dr. _____ and sent home.",
        "See https://example.org/a |Nothing else changed |============ |Old notes",
        "It was rebuilt. [3] |The nave survives.",
        "We waited...|Nobody came, why not?|ask them",
        "Denies nausea\n|Slept through the night",
        "no fever\n|ate breakfast",
        "All quiet\n \n|the watch changed",
        "Storm closes port\r\n|The harbour shut on Monday as winds rose across the bay, and it\r\nstayed shut.",
        "# Method\n|we used three steps:\n|1. Wash the slide\n|2. Dry it\n|- not in the sun",
    ],
)
def test_sentences(marked):
    assert texts(marked.replace("|", ""), "Sentence") == [sentence.strip() for sentence in marked.split("|")]


@pytest.mark.parametrize("width", range(45, 101, 5))
def test_hard_wrapped_prose_is_not_split_at_its_lines(width):
    sentences = [
        "Engineers from Northern Water told Councillor Maria Duarte on Friday that the Eastfield Road main had burst.",
        "Repairs near Saint Anne Primary School will take 14 days, Duarte said, and cost 90,000 euros.",
        "Nobody in Lower Eastfield lost supply.",
    ]
    found = texts(textwrap.fill(" ".join(sentences), width), "Sentence")
    assert [" ".join(sentence.split()) for sentence in found] == sentences


def test_no_sentence_crosses_a_block_element():
    document = Document("A headingSome text")
    document.annset("Original markups").add_spans("p", [(0, 9), (9, 18)])
    assert texts(document, "Token") == ["A", "heading", "Some", "text"]


FRAGMENTS = [*"aI5.!'’\"-/@:(\n\r \t\u00a0İß😀\u200d\u0301", "n't", "No.", "can", "not", "www.", "e.g.", "'s", "pm"]


@given(
    st.lists(st.sampled_from(FRAGMENTS) | st.characters(exclude_characters="\u200b\ufeff"), max_size=60).map("".join)
)
def test_every_visible_character_is_in_one_token_of_one_sentence(text):
    annotations = segment(text).annotations
    tokens = annotations.of_type("Token")
    assert "".join(text[one.start : one.end] for one in tokens) == "".join(text.split())
    assert all(one.end <= following.start for one, following in pairwise(tokens))
    assert all(one.start < one.end and len(annotations.covering(one.start, one.end, "Sentence")) == 1 for one in tokens)
