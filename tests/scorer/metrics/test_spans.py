import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Document
from scopegate.scorer.metrics.spans import SpanCounts, SpanRules, score_spans


def document_with(keys, responses, name="doc"):
    document = Document("x" * 50, name)
    for set_name, spans in (("Key", keys), ("", responses)):
        annotations = document.annset(set_name)
        for start, end, *features in spans:
            annotations.add("Name", start, end, *features)
    return document


def counted(keys, responses, *features):
    return score_spans([document_with(keys, responses)], rules=SpanRules(("Name",), features)).types["Name"]


def test_strict_lenient_and_average(cli, saved):
    document = document_with([(1, 3), (5, 9), (20, 22)], [(1, 3), (6, 11), (14, 15), (30, 31)])
    folder = saved("out", document, document_with([], [], "empty"))
    scores = json.loads(cli("score", "spans", folder, "--json").out)
    assert [scores[measure]["f1"] for measure in ("strict", "lenient", "average")] == pytest.approx(
        [2 / 7, 4 / 7, 3 / 7]
    )
    assert scores["documents"]["empty"]["strict"]["f1"] is None
    assert "Name 1 1 1 2 0.2857 0.5714 0.4286" in " ".join(cli("score", "spans", folder).out.split())
    assert cli("score", "spans", folder, "--csv").out.splitlines()[1].startswith("(all),(all),1,1,1,2,0.25,")


@pytest.mark.parametrize(
    ("keys", "responses", "features", "expected"),
    [
        pytest.param([(0, 9), (0, 2)], [(0, 9), (6, 9)], (), (1, 0, 1, 1), id="an exact match is never given up"),
        pytest.param([(0, 4), (3, 8)], [(2, 5), (0, 1)], (), (0, 2, 0, 0), id="the first overlap may not be best"),
        pytest.param([(0, 4)], [(4, 8)], (), (0, 0, 1, 1), id="touching is not overlapping"),
        pytest.param([(4, 4)], [(4, 4)], (), (1, 0, 0, 0), id="empty spans"),
        pytest.param([(0, 4, {"n": 1})], [(0, 4, {"n": 2})], (), (1, 0, 0, 0), id="features count only if named"),
        pytest.param([(0, 4, {"n": 1})], [(0, 4, {"n": "1"})], ("n",), (0, 0, 1, 1), id="a number is not text"),
        pytest.param([(0, 4, {"n": 1})], [(0, 4, {"n": True})], ("*",), (0, 0, 1, 1), id="a number is not true"),
        pytest.param([(0, 4, {"n": 1})], [(0, 4, {"n": 1, "m": 2})], ("*",), (1, 0, 0, 0), id="extra features"),
    ],
)
def test_pairing(keys, responses, features, expected):
    assert counted(keys, responses, *features) == SpanCounts(*expected)


spans = st.lists(st.tuples(st.integers(0, 6), st.integers(1, 4), st.booleans()), max_size=5).map(
    lambda drawn: [(start, start + length, {"kind": kind}) for start, length, kind in drawn]
)


@given(spans, spans)
def test_no_pairing_is_better(keys, responses):
    def value(order):
        pairs = [(key, other) for key, other in zip(keys, order, strict=False) if other and key[2] == other[2]]
        correct = sum(key == other for key, other in pairs)
        return correct, sum(key[0] < other[1] and other[0] < key[1] for key, other in pairs) - correct

    counts = counted(keys, responses, "kind")
    padded = responses + [None] * (len(keys) - len(responses))
    assert (counts.correct, counts.partial) == max(map(value, permutations(padded)))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--type", "name"], "Did you mean 'Name'?"),
        (["--feature", "knd"], "Did you mean 'kind'?"),
        (["--gold-set", "Gold"], "Choices for --gold-set: 'Key'"),
    ],
)
def test_a_name_that_the_gold_lacks_is_refused(cli, saved, arguments, message):
    outcome = cli("score", "spans", saved("out", document_with([(0, 1, {"kind": 1})], [])), *arguments)
    assert outcome.status == 2
    assert message in outcome.err
