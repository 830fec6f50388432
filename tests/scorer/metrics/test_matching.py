import tracemalloc
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Document
from scopegate.scorer.metrics import matching
from scopegate.scorer.metrics.events import score_events
from scopegate.scorer.metrics.spans import SpanCounts, SpanRules, score_spans

SPANS = st.lists(st.tuples(st.integers(0, 6), st.integers(0, 4), st.sampled_from([1, 1.0, True, "1", [1]])), max_size=9)
RULES = SpanRules(("Event",), ("label",))


def marked(gold, system):
    document = Document("x" * 9000, "doc")
    for annotations, spans in ((document.annset("Key"), gold), (document.annotations, system)):
        for start, length, label in spans:
            annotations.add("Event", start, start + length, {"label": label})
    return document


@given(SPANS, SPANS)
def test_the_way_of_pairing_crowded_spans_gives_the_best_score_too(gold, system):
    documents = [marked(gold, system)]
    weighed = score_spans(documents, rules=RULES).types
    with patch.multiple(matching, FEW_PAIRS=1, PAIRS_A_SPAN=0):
        assert score_spans(documents, rules=RULES).types == weighed


def test_memory_does_not_grow_with_the_number_of_overlaps():
    gold = [(at, 5000, "NEG" if at % 2 else "MOD") for at in range(1000)]
    document = marked(gold, gold[:100] + [(at, 6000, "NEG") for at in range(900)])
    score_events([marked(gold[:2], gold[:2])])  # loads scipy
    tracemalloc.start()
    counts = score_spans([document], rules=RULES).types["Event"]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert counts == SpanCounts(correct=100, partial=450, missing=450, spurious=450)
    assert peak < 20e6  # a million pairs take over 100 MB
    assert score_events([document], overlap=True).as_dict()["accuracy"] == 0.55
