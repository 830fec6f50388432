from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.resources.learnt.passages import Reader, encoder_input, passages_of
from scopegate.resources.learnt.tags import WordSpan, likely_spans, tag_count, tags_of, without_overlap
from scopegate.resources.neural.encoder import MAX_PIECES, Encoder


def layouts(words, kinds, first=0):
    """Every set of spans that do not overlap."""
    if first == words:
        yield []
        return
    yield from layouts(words, kinds, first + 1)
    for after, kind in product(range(first + 1, words + 1), range(kinds)):
        yield from ([WordSpan(kind, first, after), *rest] for rest in layouts(words, kinds, after))


@given(st.integers(1, 4), st.integers(1, 2), st.integers(0, 1000))
def test_a_spans_chance_is_its_share_of_all_well_formed_taggings(words, kinds, seed):
    chances = np.random.default_rng(seed).dirichlet([0.5] * tag_count(kinds), words)
    weights, whole = Counter(), 0
    for spans in layouts(words, kinds):
        whole += (weight := chances[range(words), tags_of(spans, words)].prod())
        weights.update({span[:3]: weight for span in spans})
    found = {span[:3]: span.chance for span in likely_spans(np.log(chances))}
    assert found == pytest.approx({span: one / whole for span, one in weights.items() if one / whole > 0.02})


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 30), st.integers(1, 9))))
def test_sure_tags_give_their_spans_back(drawn):
    spans = without_overlap(WordSpan(kind, first, first + size) for kind, first, size in drawn)
    sure = np.where(np.eye(tag_count(3))[tags_of(spans, 40)], 0, -50.0)
    assert {span[:3] for span in likely_spans(sure)} == {span[:3] for span in spans}


@given(st.text(st.sampled_from("aB1 .\n-é\u0301中😀\ud800\u200bǅ"), max_size=60), st.integers(1, 30))
def test_passages_hold_each_visible_character_once_and_fit_the_encoder(text, times):
    text *= times
    passages = passages_of(text)
    spans = [span for one in passages for span in zip(one.starts, one.ends, strict=True)]
    assert [text[start:end] for start, end in spans] == [word for one in passages for word in one.words]
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    assert "".join(text[start:end] for start, end in spans) == "".join(text.replace("\u200b", "").split())
    assert all(one.words and len(encoder_input(one.words)[0]) <= MAX_PIECES for one in passages)


def test_words_are_finer_than_tokens():
    assert passages_of("50mg HER2-positive")[0].words == ("50", "mg", "HER", "2", "-", "positive")


def test_states_do_not_depend_on_the_batch_and_are_made_once():
    passages = passages_of("The dog ran. The cat sat. A bird flew by. The dog ran.")
    encoder = Encoder()
    reader, forgetful = Reader(encoder), Reader(encoder, cache_bytes=0)
    together = reader.states(passages)
    for passage, states in zip(passages, together, strict=True):
        assert np.array_equal(forgetful.states([passage])[0], states)
        assert reader.states([passage])[0] is states
    assert forgetful.states(passages[:1])[0] is not forgetful.states(passages[:1])[0]
    rain, rainfall, smoking = encoder.phrase_vectors(["heavy rain", "rainfall", "smoking"])
    assert rain @ rainfall > rain @ smoking + 0.05
