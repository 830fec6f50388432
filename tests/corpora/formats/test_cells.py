import json

import pyarrow as pa
import pyarrow.parquet
import pytest

from scopegate.corpora.export.frames import to_dataframe
from scopegate.pipeline import Document, InputError, ReadOptions, read_documents
from scopegate.pipeline.io.sheets.writing import table_bytes


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<div>No fever</div><div>Cough for a week</div>", "No fever\nCough for a week\n"),
        ("No fever<BR>Na <130 &amp; K >5", "No fever\nNa <130 & K >5"),
        ('<p class="a">Seen by <NAME>; a<b and c>d<o:p></o:p></p>', "Seen by <NAME>; a<b and c>d\n"),
        ("No <b>fever</b>\nCough", "No fever\nCough"),
        (r"{\rtf1\ansi No fever\par Cough}", "No fever\nCough"),
    ],
)
@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".parquet"])
def test_markup_in_a_cell_is_read_as_its_file_would_be(read, cell, text, suffix):
    assert read(f"a{suffix}", table_bytes(suffix, ["text"], [[cell]]))[0].text == text


@pytest.mark.parametrize(
    "cell", ["BP <90, p<.05, x<y>z", "Use the <b> key  &amp; <DATE>", "<ARG0>Rain</ARG0>", "<a@b.org>"]
)
def test_a_stray_bracket_stays_text(read, cell):
    assert read("a.jsonl", json.dumps({"text": cell}))[0].text == cell


def test_a_cue_stops_at_the_end_of_its_block(cli, tmp_path):
    (tmp_path / "a.csv").write_text("text\n<div>No fever</div><div>Cough for a week</div>\n")
    (tmp_path / "terms.xlsx").write_bytes(table_bytes(".xlsx", ["term"], [["fever"], ["cough"]]))
    table = cli(
        "run", "clinical", tmp_path / "a.csv", "--terms", tmp_path / "terms.xlsx", "--to", "csv", "--type", "Concept"
    ).out
    assert ",fever,NEG," in table
    assert ",Cough,NONE," in table


def test_parquet_keeps_types_and_nested_fields(tmp_path):
    rows = [{"n": n, "data": {"text": f"Note {n}.", "ward": None}} for n in range(5)]
    pyarrow.parquet.write_table(pa.Table.from_pylist(rows), tmp_path / "a.parquet", row_group_size=2)
    documents = list(read_documents(tmp_path / "a.parquet", ReadOptions(text_column="data.text", name_column="n")))
    assert len(documents) == 5
    assert documents[4] == Document("Note 4.", "4", {"n": 4, "data.ward": None})
    with pytest.raises(InputError, match=r"no column 'text'\. Its columns: n, data"):
        list(read_documents(tmp_path / "a.parquet"))


def test_parquet_without_its_extra_names_the_remedy(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("scopegate.pipeline.io.sheets.parquet.find_spec", lambda _: None)
    (tmp_path / "a.txt").write_text("Dry.")
    (tmp_path / "b.parquet").write_bytes(b"PAR1")
    for name, to in (("a.txt", "parquet"), ("b.parquet", "bdoc")):
        outcome = cli("convert", tmp_path / name, "--to", to, "-o", tmp_path / to)
        assert (outcome.status, "the extra 'parquet'" in outcome.err) == (2, True)


def test_a_missing_field_offers_the_nested_ones(read):
    with pytest.raises(InputError, match=r"from: id, note\.body"):
        read("a.jsonl", '{"id": 1, "note": {"body": "Dry."}}')


def test_concept_rows_name_their_section():
    document = Document("Intro. PLAN: rest. MISC: tea.", "d")
    document.annotations.add("Section", 7, 18, {"category": "plan", "title": "PLAN"})
    document.annotations.add("Section", 19, 29, {"title": "MISC"})
    document.annotations.add_spans("Concept", [(0, 5), (13, 17), (25, 28)])
    assert list(to_dataframe(document, types="Concept")["section"]) == ["", "plan", "MISC"]


@pytest.mark.parametrize(("end", "kind", "stored"), [("\n", "LF", "\n"), ("\r\n", "CRLF", "\r\n"), ("\r", "CR", "\n")])
def test_text_is_unpacked_as_gate_does_it(read, spans, end, kind, stored):
    [document] = read("a b.txt", "|One|two||Three| |four|".replace("|", end), as_gate=True)
    paragraphs = [text.replace(stored, "|") for _, text in spans(document, "Original markups")]
    assert (paragraphs, document.features["docNewLineType"]) == (["One|two", "Three| |four"], kind)
    assert document.features["gate.SourceURL"].endswith("/a%20b.txt")


@pytest.mark.parametrize("name", ["a.xml", "a.html"])
def test_gate_puts_a_space_at_tags(read, spans, name):
    [document] = read(name, "<i>un<b>tidy</b></i>", as_gate=True)
    assert (document.text, spans(document, "Original markups")[-1]) == ("un tidy", ("b", "tidy"))
