"""How the report shows spans: gold beside system, gaps, dropped relations and counts."""

import csv
import json

import pytest

from scopegate.corpora.datasets.cnc_tags import read_tagged
from scopegate.pipeline import Document
from scopegate.pipeline.relations import add_relation

TEXT = "Heavy rain fell , so the match ended early ."
GOLD = "<ARG0>Heavy rain fell</ARG0> , <SIG0>so</SIG0> <ARG1>the match ended early</ARG1> ."
SHORT = "Heavy <ARG0>rain fell</ARG0> , <SIG0>so</SIG0> <ARG1>the match ended early</ARG1> ."
OTHER = "Heavy rain fell , so <ARG0>the match</ARG0> <ARG1>ended early</ARG1> ."


@pytest.fixture
def opened(cli, page, tmp_path):
    def open_report(address, *arguments):
        outcome = cli("report", *arguments, "-o", tmp_path / "report.html")
        assert outcome.status == 0, outcome.err
        page.goto(f"{(tmp_path / 'report.html').as_uri()}#{address}")

    return open_report


@pytest.fixture
def gold(tmp_path):
    with (tmp_path / "gold.csv").open("w", newline="") as stream:
        csv.writer(stream).writerows([["index", "text", "causal_text_w_pairs"], ["a", TEXT, [GOLD]]])
    return tmp_path / "gold.csv"


@pytest.fixture
def submitted(tmp_path):
    def write(*copies):
        (tmp_path / "run.json").write_text(json.dumps({"index": 0, "prediction": copies}))
        return tmp_path / "run.json"

    return write


def marked(page, selector):
    return "|".join(page.locator(selector).all_text_contents())


@pytest.mark.parametrize("task", ["causal", "cnc-2"])
def test_gold_and_system_can_be_told_apart_where_they_overlap(page, opened, gold, submitted, task):
    opened("document", task, gold, submitted(SHORT))
    assert (marked(page, ".text .x:not(.y)"), marked(page, ".text .y:not(.x)")) == ("Heavy ", "")
    assert "gold" in page.inner_text(".legend .x")
    assert "system" in page.inner_text(".legend .y")
    assert marked(page, "dd.gold [data-above=Cause]") == "Heavy rain fell"
    assert marked(page, "dd.system [data-above=Cause]") == "rain fell"
    assert page.locator(".legend .w").count() == 0, "the text has no wrong label"
    page.keyboard.press("n")
    assert marked(page, ".panel dd.gold .only") == "Heavy "
    assert marked(page, ".verdict span") == "gold Cause|system other span"


def test_a_scope_keeps_its_gap(page, opened, tmp_path):
    for name, scope in (("gold.txt", "It is _ proper"), ("run.txt", "It is most proper")):
        rows = enumerate(zip(["It", "is", "most", "improper"], "___i", scope.split(), strict=True))
        lines = [
            f"a\t0\t{at}\t{word}\t{word}\tNN\t*\t{cue.replace('i', 'im')}\t{part}\t_\n"
            for at, (word, cue, part) in rows
        ]
        (tmp_path / name).write_text("".join(lines))
    opened("document", "starsem", tmp_path / "gold.txt", tmp_path / "run.txt")
    assert marked(page, "dd.gold .in") == "It is|proper"
    assert marked(page, "dd.system .in") == "It is most|proper"
    assert "most" not in marked(page, ".text .x")
    assert "improper" in page.text_content(".text"), "the cue's button must not cut the word"
    page.keyboard.press("n")
    assert page.inner_text(".verdict mark") == "It is … proper"
    cue, scope = (
        page.locator(f".sg-view > dl .gold {part}").last.bounding_box() for part in ("[data-below=cue]", ".in")
    )
    assert scope["x"] - cue["x"] > 22, "a short cue leaves no room for its name"


def test_the_words_that_a_scope_adds_keep_their_gap(page, opened, tmp_path):
    for name, scope in (("gold.txt", "_ we _ go _"), ("run.txt", "So we _ go home")):
        rows = enumerate(
            zip(["So", "we", "never", "go", "home"], ["_", "_", "never", "_", "_"], scope.split(), strict=True)
        )
        lines = [f"a\t0\t{at}\t{word}\t{word}\tNN\t*\t{cue}\t{part}\t_\n" for at, (word, cue, part) in rows]
        (tmp_path / name).write_text("".join(lines))
    opened("document", "starsem", tmp_path / "gold.txt", tmp_path / "run.txt")
    page.keyboard.press("n")
    assert marked(page, ".steps :is(th, td)") == "Trigger|Effect|never|adds “So … home”"


@pytest.mark.parametrize("as_documents", [False, True])
def test_a_relation_that_the_official_score_drops_is_not_called_nothing(
    page, opened, gold, submitted, saved, as_documents
):
    document = Document(TEXT, "a")
    add_relation(document.annotations, 1, read_tagged(GOLD)._replace(score=0.4))
    add_relation(document.annotations, 2, read_tagged(OTHER)._replace(score=0.9))
    opened("document", "cnc-2", gold, saved("out", document) if as_documents else submitted(OTHER, GOLD))
    assert "system nothing" not in page.inner_text(".text")
    assert page.inner_text("dt.dropped") == "System 1, dropped"
    page.keyboard.press("n")
    assert "relation dropped" in page.inner_text(".verdict")
    assert "Relation 1 of the system has exactly this span as its Cause" in page.inner_text(".reason")


@pytest.mark.parametrize("task", ["causal", "cnc-2"])
def test_the_gold_column_counts_spans_and_a_cell_says_what_it_selects(page, opened, gold, submitted, task):
    opened("overview", task, gold, submitted(SHORT))
    assert page.inner_text("tr:has(td > a:text-is('Cause')) .n") == "1"  # FairEval's tally has 0.5
    page.get_by_role("link", name="gold Cause, system nothing: 1").click()
    assert "the gold has a span of Cause that the system lacks, or gives other bounds" in page.inner_text(".selection")
    assert page.locator("#filter-gold option").all_text_contents() == ["any", "Cause (1)"]


def test_the_users_own_type_with_its_features_and_rule(page, opened, saved):
    document = Document("Take 5 mg daily", "note")
    document.annset("Key").add("Dose", 5, 9, {"unit": "mg"})
    origin = {"rule": "AmountAndUnit", "place": "doses.jape:12", "bound": {"amount": [5, 6]}}
    document.annotations.add("Dose", 5, 15, {"unit": "mg", "made_by": origin})
    opened("overview", "spans", saved("out", document))
    page.get_by_role("link", name="AmountAndUnit").click()
    page.click("summary")
    shown = " ".join(page.inner_text(".detail").split())
    for told in ("Gold: unit mg", "bound :amount 5", "made the Dose AmountAndUnit doses.jape:12"):
        assert told in shown


def test_concepts_have_a_matrix_for_each_feature_and_no_row_of_ticks(page, opened, saved):
    document = Document("No cough or rash", "note")
    plain = {"negated": False, "temporality": "recent", "experiencer": "patient"}
    for span, negated in (((3, 8), True), ((12, 16), False)):
        document.annset("Key").add("Concept", *span, plain | {"negated": negated})
        document.annotations.add("Concept", *span, dict(plain))
    opened("overview", "concepts", saved("out", document))
    assert marked(page, ".matrix caption") == "negated|temporality|experiencer"
    page.get_by_role("link", name="gold patient, system patient: 2").click()
    page.click("summary")
    page.click("text=Open in the document")
    assert page.inner_text(".panel .verdict mark") == "cough"
    assert marked(page, ".text button") == "✗ gold negated, system affirmed|✓"
