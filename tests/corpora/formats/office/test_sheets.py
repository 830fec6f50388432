"""The files in `files/` were saved by LibreOffice 7.4."""

import gzip
import io
import zipfile
from datetime import datetime, time, timedelta
from pathlib import Path

import openpyxl
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, InputError
from scopegate.pipeline.io.sheets import writing
from scopegate.pipeline.io.sheets.shown import shown
from scopegate.pipeline.io.sheets.writing import table_bytes
from scopegate.pipeline.io.tables import csv_bytes, has_columns, read_table

FILES = Path(__file__).parent / "files"
WORKBOOKS = [FILES / f"ward.{suffix}" for suffix in ("xlsx", "xls", "ods")]


def workbook(path, **sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("path", WORKBOOKS, ids=lambda path: path.suffix)
def test_cells_are_read_as_shown_from_the_visible_sheet_with_the_columns(path):
    assert [(row.line, *row.cells.values()) for row in read_table(path, ["text"])] == [
        (4, "007", "01/03/2024", "250.10", "12.5%", "TRUE", "No fever.\nCough  for a week 😀."),
        (6, "012", "25 Dec 2024 14:05", "NA", "1,234,567.89", "FALSE", "=not a formula"),
    ]
    assert has_columns(path, ["id", "text"])
    assert not has_columns(path, ["term"])


@pytest.mark.parametrize("path", WORKBOOKS, ids=lambda path: path.suffix)
def test_a_sheet_is_chosen_by_name_or_number(path):
    for sheet in ("old", "3"):
        assert [row["text"] for row in read_table(path, ["text"], sheet=sheet)] == ["An earlier draft."]
    assert [row["text"] for row in read_table(path, ["text"], no_header=True, sheet="1")] == ["Exported for the audit."]
    with pytest.raises(InputError, match="Valid choices: Old, Read me, Ward notes"):
        list(read_table(path, ["text"], sheet="New"))


@pytest.mark.parametrize("path", WORKBOOKS, ids=lambda path: path.suffix)
def test_content_tells_the_kind_and_damage_is_named(path, tmp_path):
    (tmp_path / "a.csv").write_bytes(gzip.compress(path.read_bytes()))
    assert len(list(read_table(tmp_path / "a.csv", ["text"]))) == 2
    (tmp_path / path.name).write_bytes(path.read_bytes()[:2000])
    with pytest.raises(InputError, match="damaged or cut short"):
        list(read_table(tmp_path / path.name, ["text"]))


def test_every_sheet_with_the_columns_is_read(tmp_path):
    path = workbook(tmp_path / "a.xlsx", May=[["text"], ["a"]], Key=[["code"]], June=[["n", "Text"], [1, "b"]])
    assert [(row.sheet, row["text"]) for row in read_table(path, ["text"])] == [("May", "a"), ("June", "b")]
    with pytest.raises(InputError, match="--sheet: 'May', 'Key', 'June'"):
        list(read_table(path, ["1"], no_header=True))


def test_text_that_was_saved_as_a_formula_is_not_lost(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Notes=[["n", "text"], [1, "=> no fever"], [2]])
    assert [row["text"] for row in read_table(path, ["text"])] == ["=> no fever", ""]


def test_a_web_page_under_a_spreadsheets_name_is_named(tmp_path):
    (tmp_path / "a.xls").write_text("<html><table><tr><td>text</td></tr></table></html>")
    with pytest.raises(InputError, match="this is HTML or XML"):
        list(read_table(tmp_path / "a.xls", ["text"]))


def test_a_zip_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr("scopegate.pipeline.io.files.UNZIP_ALLOWANCE_BYTES", 1000)
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 1_000_000)
    with pytest.raises(InputError, match="over 100 times its size"):
        list(read_table(tmp_path / "a.xlsx", ["text"]))


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7.0, "General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (123456789012, "General", "123456789012"),
        (12345678, "000-00-0000", "012-34-5678"),
        (42, '"P"0000', "P0042"),
        (2.675, "0.00", "2.68"),
        (0.5, "#.##", ".5"),
        (-5, "0.0", "-5.0"),
        (-1234, "#,##0_);[Red](#,##0)", "(1,234)"),
        (75, 'General" mg"', "75 mg"),
        (9.5, "#,##0.00\\ [$€-407]", "9.50 €"),
        (12000, "0.00E+00", "1.20E+04"),
        (1.5, "# ?/?", "1.5"),
        (datetime(2024, 3, 1, 15, 4, 5), "m/d/yy h:mm AM/PM", "3/1/24 3:04 PM"),
        (datetime(2024, 3, 1), "[$-809]dddd\\ d\\ mmmm\\ yyyy;@", "Friday 1 March 2024"),
        (time(8, 29, 59, 999_000), "hh:mm", "08:30"),
        (timedelta(hours=30, minutes=5), "[h]:mm:ss", "30:05:00"),
    ],
)
def test_number_formats(value, number_format, text):
    assert shown(value, number_format) == text


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.floats() | st.integers(-(10**18), 10**18) | st.datetimes(max_value=datetime(9000, 1, 1)),
    st.text('0#?,.%;"\\[]$-Eymdhs/@_* ', max_size=10),
)
def test_any_number_format_gives_text(value, number_format):
    assert isinstance(shown(value, number_format), str)


@pytest.mark.parametrize("text", ["-5", "+3.5", "-1e-3", "-1,5", "-12%", "-5 mg/dL", "+", "-", "+/-", "++", "a=b"])
def test_what_no_spreadsheet_runs_is_written_as_it_is(text):
    assert csv_bytes([[text]], "\t").decode() == f"{text}\r\n"


@pytest.mark.parametrize("text", ["=A1", "-2+3", "+A1", "- no fever", "@SUM(A1)", "\t=1", "-1e3*A1", "-5 x(1)"])
def test_a_formula_is_guarded(text):
    assert csv_bytes([[text]]).decode() == f"'{text}\r\n"


ROWS = [["=1+1", 1, 0.5, True, ["a"]], ["007", None, 2, False, "x"], ["<r>a & b</r>", 3, float("nan"), None, 4]]


def test_xlsx_keeps_text_as_text():
    content = table_bytes("t.XLSX", "abcde", ROWS)
    sheet = openpyxl.load_workbook(io.BytesIO(content), data_only=True).active
    assert list(sheet.values)[1:] == [
        ("=1+1", 1, 0.5, True, '["a"]'),
        ("007", None, 2, False, "x"),
        ("<r>a & b</r>", 3, None, None, 4),
    ]
    assert content == table_bytes(".xlsx", "abcde", ROWS)


def test_parquet_columns_have_types():
    assert pyarrow.parquet.read_table(io.BytesIO(table_bytes("t.parquet", "abcde", ROWS))).to_pydict() == {
        "a": ["=1+1", "007", "<r>a & b</r>"],
        "b": [1, None, 3],
        "c": [0.5, 2.0, None],
        "d": [True, False, None],
        "e": ['["a"]', "x", "4"],
    }


@pytest.mark.parametrize("suffix", writing.TABLE_SUFFIXES)
def test_each_kind_of_table_reads_back(suffix, tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "MAX_SHEET_ROWS", 3)
    texts = ["a\r\nb\x0c", " é 😀", "-5"]
    path = tmp_path / f"t{suffix}"
    path.write_bytes(table_bytes(path, ["n", "text"], enumerate(texts)))
    assert [(row.integer("n"), row["text"]) for row in read_table(path, ["n", "text"])] == list(enumerate(texts))


def test_a_kind_that_cannot_be_written_is_refused():
    with pytest.raises(ConfigError, match=r"Valid choices: \.csv, \.tsv, \.xlsx, \.parquet"):
        table_bytes("t.ods", ["a"], [])
