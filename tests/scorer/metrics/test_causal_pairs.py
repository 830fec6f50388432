import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import Document
from scopegate.pipeline.relations import Relation, add_relation
from scopegate.scorer.metrics.causal import score_causal
from scopegate.scorer.metrics.causal_pairs import pair_counts

GOLD = Relation((0, 10), (20, 30))


@pytest.mark.parametrize(
    ("system", "earned"),
    [
        ([GOLD], 1),
        ([Relation((0, 10), (20, 25))], 2 / 3),
        ([Relation((0, 2), (20, 25))], 1 / 3),
        ([Relation((20, 30), (0, 10))], 0),
        ([Relation((0, 10), (20, 25)), GOLD], 1),
        ([], 0),
    ],
)
def test_a_pair_earns_as_much_as_its_worse_argument_and_only_once(system, earned):
    counts = pair_counts([GOLD], system)
    assert (counts.tp, counts.fp, counts.fn) == pytest.approx((earned, len(system) - earned, 1 - earned))


spans = st.tuples(st.integers(0, 40), st.integers(1, 9)).map(lambda one: (one[0], sum(one)))
relations = st.lists(st.builds(Relation, spans, spans, st.just(()), st.none()), max_size=5)


@given(relations, relations)
def test_the_sides_can_be_swapped_and_a_side_matches_itself(one, other):
    assert pair_counts(one, other).tp == pytest.approx(pair_counts(other, one).tp)
    assert pair_counts(one, one[::-1]).tp == pytest.approx(len(one))


def test_an_empty_gold_set_means_no_relations_and_a_missing_one_means_no_gold():
    documents = [Document("Ice made it slip.", name) for name in ("marked", "empty", "unread")]
    for document in documents:
        document.annotations.add("Sentence", 0, 17)
        add_relation(document.annotations, 0, Relation((0, 3), (9, 16)))
    add_relation(documents[0].annset("Key"), 0, Relation((0, 3), (9, 16)))
    documents[1].annset("Key")
    scores = score_causal(documents)
    assert scores["pairs"] == pytest.approx({"precision": 0.5, "recall": 1, "f1": 2 / 3, "gold": 1, "found": 2})
    assert (scores["fp"], scores["documents_without_gold"]) == (1, ["unread"])
