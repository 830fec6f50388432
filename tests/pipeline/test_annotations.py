import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import AnnotationSet, Document, InputError

spans = st.tuples(st.integers(0, 80), st.integers(0, 80)).map(sorted)
QUERIES = {
    "within": lambda one, start, end: start <= one.start and one.end <= end,
    "overlapping": lambda one, start, end: one.start < end and start < one.end,
    "covering": lambda one, start, end: one.start <= start and end <= one.end,
}


@pytest.mark.parametrize("query", QUERIES)
@given(stored=st.lists(st.tuples(st.sampled_from("AB"), spans)), asked=spans, type=st.sampled_from(["A", None]))
def test_indexed_queries_agree_with_a_scan(query, stored, asked, type):
    annotations = AnnotationSet("", 80)
    for kind, span in stored:
        getattr(annotations, query)(*asked, type)  # so that a stale index would show
        annotations.add(kind, *span)
    expected = [one for one in annotations if type in (None, one.type) and QUERIES[query](one, *asked)]
    assert getattr(annotations, query)(*asked, type) == sorted(expected, key=lambda one: (one.start, one.end, one.id))


@pytest.mark.parametrize(("start", "end"), [(-1, 2), (3, 2), (3, 60)])
def test_an_impossible_span_is_refused_by_name(start, end):
    annotations = Document("It thawed.").annset("Key")
    with pytest.raises(InputError, match=rf"annotation 7 \(Event, {start}-{end}\) of the set 'Key'"):
        annotations.add("Event", start, end, id=7)
    assert len(annotations) == 0


def test_ids_are_unique_and_go_on_from_the_highest():
    annotations = AnnotationSet("", 5)
    annotations.add("A", 0, 1, id=9)
    assert [one.id for one in annotations.add_spans("B", [(0, 1), (1, 2)])] == [10, 11]
    with pytest.raises(InputError, match="used twice"):
        annotations.add("A", 0, 1, id=10)


def test_removal_shows_in_queries():
    annotations = AnnotationSet("", 5)
    first, second = annotations.add_spans("A", [(0, 1), (1, 2)])
    assert annotations.of_type() == [first, second]
    annotations.remove(first)
    assert annotations.within(0, 5) == [second]
    annotations.remove_type("A")
    assert (annotations.types, annotations.of_type()) == ([], [])


def test_the_text_cannot_be_changed():
    with pytest.raises(AttributeError):
        Document("a").text = "b"


@given(st.lists(st.tuples(st.sampled_from(["add", "remove", "put back", "ask"]), st.integers(0, 5)), max_size=30))
def test_counts_and_queries_follow_any_series_of_changes(changes):
    annotations, held, removed = AnnotationSet("", 5), [], []
    for change, number in changes:
        if change == "add":
            held.append(annotations.add("A", number, number))
        elif change == "remove" and held:
            removed.append(held.pop(number % len(held)))
            annotations.remove(removed[-1])
        elif change == "put back" and removed:
            held.append(removed.pop())
            annotations.put_back(held[-1])
        elif change == "ask":
            assert annotations.of_type("A") == sorted(held, key=lambda one: (one.start, one.id))
        assert (annotations.count("A"), annotations.types) == (len(held), ["A"] * bool(held))
