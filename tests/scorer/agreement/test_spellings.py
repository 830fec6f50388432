"""Names and labels as people type them: each gives the result of a clean table, or a warning."""

import json

import pytest

from scopegate.pipeline import Document


@pytest.fixture
def agree(cli, tmp_path):
    def run(content, *options):
        (tmp_path / "votes.csv").write_text(content.replace(" ", "\n"), encoding="utf-8")
        outcome = cli("agree", tmp_path / "votes.csv", "--json", *options)
        assert outcome.status == 0, outcome.err
        return json.loads(outcome.out), outcome.err

    return run


def test_an_annotator_in_two_letter_cases_is_one(agree):
    scores, warnings = agree("item,annotator,label 1,ann,x 1,bo,x 2,Ann,y 2,bo,y 3,ann,x 3,bo,y")
    assert {name: one["votes"] for name, one in scores["annotators"].items()} == {"ann": 3, "bo": 3}
    assert "'ann' and 'Ann' are read as one annotator" in warnings


def test_two_columns_that_both_vote_stay_two(agree):
    scores, warnings = agree("item,ann,Ann 1,x,x 2,y,x")
    assert len(scores["annotators"]) == 2
    assert "read as different annotators" in warnings


def test_items_that_look_alike_are_named(agree):
    assert "'s1' and 'S1' are read as different items" in agree("item,annotator,label s1,a,x S1,b,x 2,a,y 2,b,y")[1]


def test_a_third_label_does_not_set_1_against_yes(agree):
    scores, warnings = agree("item,a,b 1,1,yes 2,0,No 3,1,TRUE 4,unsure,1")
    assert scores["labels"] == {"0": 2, "1": 5, "unsure": 1}
    assert "'1' and 'yes' and 'TRUE' are read as one label" in warnings


@pytest.mark.parametrize("minus", ["-", "−", "–", "'-"])
def test_a_minus_is_a_label_beside_a_plus(agree, minus):
    scores, warnings = agree(f"item,a,b 1,+,+ 2,-,{minus} 3,+,- 4,,+")
    assert (scores["labels"], warnings) == ({"+": 4, "-": 3}, "")


def test_marks_that_are_taken_for_skips_are_counted(agree):
    scores, warnings = agree("item,a,b 1,x,x 2,-,y 3,NA,y 4,skip,y")
    assert scores["labels"] == {"x": 2, "y": 3}
    assert "read as skips, not as labels: '-' (1), 'NA' (1)\n" in warnings


@pytest.mark.parametrize(
    "content",
    [
        "item,A,B,C,CURATOR 1,1,0,,1",
        "item,annotator,label,CURATOR 1,A,1,1 1,B,0,1 2,C,0,",
        "item,annotator,label 1,A,1 1,B,0 1,CURATOR,1",
    ],
)
def test_options_name_people_in_any_letter_case(agree, content):
    scores, _ = agree(content, "--curator", "curator", "--annotator", "a", "--annotator", "b")
    assert (list(scores["annotators"]), scores["adjudication"]["curator"]) == (["A", "B"], 1)


def test_the_positive_label_may_be_given_as_it_was_typed(agree):
    scores, _ = agree("item,A,B 1,no,no 2,yes,no", "--expert", "a", "--positive", "No")
    assert scores["crowd"]["each_vote"]["precision"] == 0.5


def test_annotation_sets_are_read_in_the_same_way(cli, saved):
    def marked(name, **votes):
        document = Document("ache", name)
        for annotator, vote in votes.items():
            document.annset(annotator).add("Concept", 0, 4, {"negated": vote})
        return document

    folder = saved("in", marked("a", ann=True, bo="yes", BOSS=1), marked("b", Ann=False, bo="false"))
    scores = json.loads(cli("agree", folder, "--feature", "Negated", "--curator", "boss", "--json").out)
    assert [(pair["annotators"], pair["items"], pair["observed"]) for pair in scores["pairs"]] == [
        (["ann", "bo"], 2, 1)
    ]


def test_a_row_of_totals_is_no_item(agree):
    scores, warnings = agree("item,a,b 1,1,1 2,1,0 Total,2,1")
    assert (scores["items"], scores["labels"]) == (2, {"0": 1, "1": 3})
    assert "votes.csv:4: the row 'Total' is left out" in warnings
