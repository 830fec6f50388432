import csv

import networkx as nx
import pytest

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.pipeline.relations import Relation, add_relation

REPORTS = [
    [("Ice", "a fall", {}), ("The ice", "the fall", {}), ("Frost", "ice", {})],
    [("Ice", "a bad fall", {}), ("🎉 <b>Haste</b>", "a fall", {"score": 0.3})],
    [("Wind", "a fall", {"label": "MOD"}), ("Ice", "a fall", {"label": "NEG"})],
    [("A stunt", "a fall", {"sense": "purpose"}), ("A rail", "a fall", {"polarity": "inhibits"})],
]


@pytest.fixture
def results(tmp_path, pipeline):
    with (tmp_path / "results.jsonl").open("wb") as lines:
        for number, links in enumerate(REPORTS):
            document = pipeline("syntax")(" ".join(f"{cause} caused {effect}." for cause, effect, _ in links))
            document.name, at = f"report {number}", 0
            for index, (cause, effect, features) in enumerate(links):
                end = at + len(f"{cause} caused {effect}")
                relation = Relation((at, at + len(cause)), (end - len(effect), end), score=features.get("score", 0.9))
                add_relation(document.annotations, index, relation)
                link = {"relation": index, "sense": "cause", "label": "NONE", "polarity": "promotes"}
                document.annotations.add("CausalRelation", at, end, link | features)
                at = end + 2
            lines.write(Bdoc().render(document))
    return tmp_path / "results.jsonl"


def test_the_table_and_the_graph_have_the_groups(cli, results, tmp_path):
    assert cli("relations", results, "-o", tmp_path / "a.csv").status == 0
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8").splitlines()))
    assert [(row["cause_group"], row["effect_group"]) for row in rows[:3]] == [*[("ice", "fall")] * 2, ("frost", "ice")]
    assert cli("relations", results, "-o", tmp_path / "a.graphml").status == 0
    assert nx.read_graphml(tmp_path / "a.graphml").has_edge("frost", "ice")


def test_workers_give_the_same_table(cli, results, tmp_path, monkeypatch):
    (tmp_path / "terms.txt").write_text("ice")
    cli("relations", results, "--terms", tmp_path / "terms.txt", "-o", tmp_path / "one.csv")
    for name, value in {"_BYTES_AT_ONCE": 0, "_BYTES_WORTH_WORKERS": 0, "usable_cores": lambda: 2}.items():
        monkeypatch.setattr(f"scopegate.pipeline.stored.{name}", value)
    assert cli("relations", results, "--terms", tmp_path / "terms.txt", "-o", tmp_path / "two.csv").status == 0
    assert (tmp_path / "one.csv").read_text("utf-8") == (tmp_path / "two.csv").read_text("utf-8")


def test_an_input_or_an_edited_table_is_never_replaced(cli, results, tmp_path):
    table = tmp_path / "a.csv"
    assert [cli("relations", results, "-o", table).status for _ in range(2)] == [0, 0]
    table.write_text("text\nMine.\n")
    assert cli("relations", results, "-o", table).status == 2
    assert cli("relations", table, "-o", table, "--overwrite").status == 2
    assert table.read_text() == "text\nMine.\n"


def test_the_page(cli, results, tmp_path, browser):
    from playwright.sync_api import expect

    assert cli("relations", results, "-o", tmp_path / "causes.html").status == 0
    with browser.new_page() as page:
        page.goto((tmp_path / "causes.html").as_uri())
        top = page.locator("#effects .bar").first
        # Documents, not sentences; hedged and denied apart; no purpose and nothing that prevents.
        expect(top).to_have_attribute(
            "title", "fall: asserted in 2 documents, hedged in 1 document, denied in 1 document"
        )
        assert "stunt" not in page.locator("#causes").inner_text()
        page.get_by_role("button", name="frost → ice").press("Enter")
        assert page.locator(".quote").all_inner_texts() == ["Frost caused ice."]
        page.fill("#search", "haste")
        expect(page.locator("mark")).to_have_text(["🎉 <b>Haste</b>", "a fall"])
        page.fill("#score", "0.5")
        expect(page.locator("#chosen")).to_have_text("No relation fits")
        page.fill("#search", "")
        page.select_option("#polarity", "inhibits")
        expect(page.locator("#causes .bar > :first-child")).to_have_text(["rail"])
