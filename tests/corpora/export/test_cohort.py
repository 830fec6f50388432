import csv

import pytest

from scopegate.corpora.export.cohort import cohort_table, status_of
from scopegate.pipeline import ConfigError, Document, Pipeline

NOTES = """patient,text
p1,"Denies fever. Has a cough."
p1,"Pyrexia since noon. Her mother had asthma."
p2,"Possible pneumonia. Return if a cough develops."
p3,Nothing of note.
,<img src=x onerror=alert(1)> cough
"""
TERMS = "term,code\nfever,R50\npyrexia,R50\ncough,R05\nasthma,J45\npneumonia,\ngout,M10\n"


@pytest.fixture
def files(tmp_path, monkeypatch):
    (tmp_path / "notes.csv").write_text(NOTES)
    (tmp_path / "terms.csv").write_text(TERMS)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def filled(path):
    with path.open(encoding="utf-8-sig") as lines:
        return [{name: cell for name, cell in row.items() if cell} for row in csv.DictReader(lines)]


@pytest.mark.parametrize(
    ("features", "status"),
    [
        ({}, "present"),
        ({"label": "NONE", "temporality": "historical", "current": True}, "present"),
        ({"label": "NONE", "temporality": "historical", "current": False}, "past"),
        ({"label": "NONE", "temporality": "historical"}, "past"),
        ({"label": "MOD", "current": False}, "possible"),
        ({"label": "MOD", "temporality": "hypothetical"}, ""),
        ({"label": "NEGMOD"}, "absent"),
        ({"label": "NONE", "negated": True, "temporality": "recent", "current": False, "triggers": [4]}, "present"),
        ({"label": "NONE", "experiencer": "other"}, "family"),
        ({"label": "NEG", "experiencer": "other"}, ""),
        ({"label": "NONE", "current": False, "explanation": [{"rule": "no-mention"}]}, ""),
    ],
)
def test_what_a_mention_says(features, status):
    assert status_of(features) == status


def test_a_row_for_each_patient_and_a_column_for_each_code(cli, files):
    assert cli("run", "clinical", "notes.csv", "--terms", "terms.csv", "-o", "out").status == 0
    assert cli("table", "out", "-o", "cohort.csv", "--by", "Code", "--group", "Patient").status == 0
    assert filled(files / "cohort.csv") == [
        {"Patient": "p1", "documents": "2", "R50": "present", "R05": "present", "J45": "family", "conflicts": "R50"},
        {"Patient": "p2", "documents": "1", "pneumonia": "possible"},
        {"Patient": "p3", "documents": "1"},
        {"Patient": "(notes#5)", "documents": "1", "R05": "present"},
    ]


def test_from_raw_notes_every_term_has_its_column(cli, files):
    assert cli("table", "notes.csv", "--terms", "terms.csv", "-o", "cohort.csv").status == 0
    lines = (files / "cohort.csv").read_text("utf-8-sig").splitlines()
    assert lines[:2] == [
        "document,patient,asthma,cough,fever,gout,pneumonia,pyrexia,conflicts",
        "notes#1,p1,,present,absent,,,,",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "a.csv"], "no Concept"),
        (["-o", "a.csv", "--terms", "terms.csv", "--by", "icd"], "unknown feature 'icd'"),
        (["-o", "a.csv", "--terms", "terms.csv", "--group", "mrn"], "unknown column 'mrn'"),
        (["-o", "a.pdf"], "unknown suffix"),
        (["-o", "terms.csv", "--terms", "terms.csv", "--overwrite"], "would overwrite the input"),
        (["-o", "notes.csv", "--overwrite"], "would overwrite the input"),
    ],
)
def test_faults(cli, files, arguments, message):
    outcome = cli("table", "notes.csv", *arguments)
    assert (outcome.status, message in outcome.err, (files / "a.csv").exists()) == (2, True, False)
    assert ((files / "notes.csv").read_text(), (files / "terms.csv").read_text()) == (NOTES, TERMS)


def test_a_list_and_the_table_itself_may_lie_among_the_notes(cli, files):
    for output in ("cohort.html", "cohort.csv", "cohort.csv"):
        assert cli("table", ".", "--terms", "terms.csv", "-o", output).status == 0
    assert [row["document"] for row in filled(files / "cohort.csv")] == [f"notes#{row}" for row in range(1, 6)]


def test_a_second_batch_never_takes_the_place_of_the_first(cli, files):
    for month in ("jan", "feb"):
        (files / month).mkdir()
        (files / month / "notes.csv").write_text(f"patient,text\n{month},A cough.\n")
    run = ("run", "clinical", "--terms", "terms.csv", "-o", "out")
    assert [cli(*run, *inputs).status for inputs in (["jan"], ["feb"], ["jan", "feb"])] == [0, 2, 0]
    assert cli("table", "out", "-o", "cohort.csv").status == 0
    assert sorted(row["patient"] for row in filled(files / "cohort.csv")) == ["feb", "jan"]


def test_any_type_from_pandas():
    documents = [Document("Pump  A and pump a", "one"), Document("None", "two")]
    documents[0].annotations.add_spans("Part", [(0, 7), (12, 18)])
    table = cohort_table(documents, types="part").fillna("")
    assert table.to_dict("list") == {"document": ["one", "two"], "pump a": ["present", ""], "conflicts": ["", ""]}
    with pytest.raises(ConfigError, match="its types are Part"):
        cohort_table(documents)


def test_only_sentences_with_a_term_are_parsed_and_the_features_are_the_same(files):
    text = "It rained. Any fever? No. We went home.\nDenies:\n- gout\n- cough\n\nShe may walk. No asthma in the family."
    whole = Pipeline.load("clinical", terms=["terms.csv"])
    full, narrow = whole(text), whole.for_types(["concept"])(text)
    features = ("term", "label", "temporality", "experiencer", "current")

    def labels(document):
        return [[one.features.get(name) for name in features] for one in document.annotations.of_type("Concept")]

    assert labels(narrow) == labels(full)
    unparsed = [narrow.text_of(one) for one in narrow.annotations.of_type("Token") if "deprel" not in one.features]
    assert ({"rained", "walk"} <= set(unparsed), narrow.annotations.has_type("Event")) == (True, False)
    assert whole.for_types(["Event"]) is whole.for_types(["Concept", "Trigger"]) is whole


def test_a_click_on_a_cell_shows_its_sentences(cli, files, browser):
    arguments = ["--terms", "terms.csv", "--by", "code", "--group", "patient", "-o", "cohort.html"]
    assert cli("table", "notes.csv", *arguments).status == 0
    with browser.new_page() as page:
        page.goto((files / "cohort.html").as_uri())
        page.get_by_role("button", name="present ⚠").click()
        assert page.locator(".quote").all_inner_texts() == ["Denies fever.", "Pyrexia since noon."]
        assert page.locator("mark").all_inner_texts() == ["fever", "Pyrexia"]
        page.locator("tbody tr:last-child button").click()
        assert page.locator(".quote").inner_text() == "<img src=x onerror=alert(1)> cough"
        page.check("#conflicts")
        assert page.locator("tbody th").all_inner_texts() == ["p1"]
