import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import InputError
from scopegate.pipeline.io.tables import Row, csv_bytes, has_columns, read_table
from scopegate.pipeline.labels import LABELS


@pytest.fixture
def table(tmp_path):
    def rows(content, columns=("id", "text|sentence"), **options):
        (tmp_path / "t.csv").write_bytes(content.encode())
        return list(read_table(tmp_path / "t.csv", columns, **options))

    return rows


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"No, it held; just."\n2,NA\n',
        'id;text\r\n1;"No, it held; just."\r\n2;NA',
        "id\ttext\r1\tNo, it held; just.\r2\tNA\r",
        "id|text\n1|No, it held; just.\n2|NA\n",
        '\ufeff ID , Sentence \n1, "No, it held; just."\n2, NA\n',
        'Ward notes, March\n\nid,text\n\n1,"No, it held; just."\n,\n  \n2,NA\n,\n',
        'sep=;\nText;;\nid;text;\n1;"No, it held; just.";\n2;NA;\n',
        '"text","id"\n"No, it held; just.","1"\n"NA","2"\n',
        'id,text\n1,"No, it held; just."\n\ufeffid,text\n2,NA\n',
    ],
)
def test_tables_as_people_save_them(table, content):
    assert [row.cells for row in table(content)] == [
        {"id": "1", "text": "No, it held; just."},
        {"id": "2", "text": "NA"},
    ]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("text\nYes, it is; no\n", ["Yes, it is; no"]),
        ('text\n"Yes, it is"\n""\n', ["Yes, it is", ""]),
        ("Text\nid,text\n1,a\n", ["a"]),
        ('id\ttext\n1\t"Stop," she said.\n2\t"Go on\n3\tfine\n', ['"Stop," she said.', '"Go on', "fine"]),
        ('id,text\n1,"two\r\nlines"\n2,\n', ["two\r\nlines", ""]),
        (f"id,text\n1,{'x' * 200_000}\n", ["x" * 200_000]),
    ],
    ids=["one column", "empty text", "title like a column", "unquoted TSV", "line break", "huge cell"],
)
def test_awkward_cells(table, content, texts):
    assert [row["text"] for row in table(content, ["text"])] == texts


def test_no_other_column_is_lost(table):
    assert table(",id,text,note,note\n0,1,a,b,c\n")[0].cells == {
        "column 1": "0",
        "id": "1",
        "text": "a",
        "note": "b",
        "note (5)": "c",
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("Report, May\nid;body\n1;a\n", ":2: the header has no column 'text'. Its columns: id, body"),
        ("id,text,text\n", ":1: two columns"),
        ('Title\nid,text\n1,"a\nb"\n\n2,well, no\n', ":6: the header has 2 cells and this row has 3"),
        ("id,text\n1,a\nExported on Monday\n", ":3: .*footer"),
        ('id,text\n1,a\n2,"cut off\n3,b\n', ":3: a quoted cell is not closed"),
    ],
)
def test_faults_name_their_line(table, content, message):
    with pytest.raises(InputError, match=message):
        table(content)


def test_a_title_is_not_reported_as_the_header(table):
    with pytest.raises(InputError, match="Its columns: ward, body"):
        table("Report, May\nward;body\n1;a\n")


def test_a_faulty_row_can_fail_alone(table):
    rows = table('id,text\n1,"open\n2,"fine"\n', keep_faulty=True)
    assert [(row.line, bool(row.problem), row["text"]) for row in rows] == [(2, True, ""), (3, False, "fine")]


def test_quotes_that_never_pair_up_end_the_reading(table):
    with pytest.raises(InputError, match="do not pair up"):
        table("id,text\n" + 'a","b\n' * 1000, keep_faulty=True)


def test_has_columns(table, tmp_path):
    table("id;text\n")
    assert [has_columns(tmp_path / "t.csv", [name]) for name in ("TEXT", "label")] == [True, False]


@pytest.mark.parametrize(
    ("kind", "cell", "value"),
    [("flag", "TRUE", True), ("flag", " 0.0", False), ("integer", "12.0", 12), ("choice", "neg-mod ", "NEGMOD")],
)
def test_typed_cells(kind, cell, value):
    assert getattr(Row("t.csv", 7, {"x": cell}), kind)("x", *[LABELS] * (kind == "choice")) == value


@pytest.mark.parametrize(("kind", "cell"), [("flag", "2"), ("flag", ""), ("integer", "1,000"), ("choice", "maybe")])
def test_mistyped_cells(kind, cell):
    with pytest.raises(InputError, match=f"t.csv:7: .*'{cell}'"):
        getattr(Row("t.csv", 7, {"x": cell}), kind)("x", *[LABELS] * (kind == "choice"))


@given(st.lists(st.text('ab ,;\t"\r\n🎉'), max_size=5), st.sampled_from(",;\t"))
def test_any_saved_cells_come_back(table, texts, separator):
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    assert [row["text"] for row in table(content.getvalue())] == texts


def test_written_cells_are_not_formulas():
    assert csv_bytes([["=1+1", "@x", -3, None, "é,"]]).decode() == "'=1+1,'@x,-3,,\"é,\"\r\n"


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("body,kind\nIt did not rain.,sentence\nIt may snow.,sentence\nWe left.,title\n", "body, kind"),
        ("body,kind\n\nIt did not rain.,sentence\n\nWe left.,title\n", "body, kind"),
        ("Export\n\nid;kind;body\n1;image;a\n2;text;b\n", "id, kind, body"),
        ("name,type\nalpha,text\nbeta,image\n", "name, type"),
        ('id,body\n1,"Findings\nText\nnone"\n', "id, body"),
        ("id\tbody\n1\tNo image, text, or sound\n", "id, body"),
        ("body\nIt rained.\nIt snowed.\ntext\n", "body"),
        ("body\tkind\n\nIt did not rain\ttext\n", "body, kind"),
        ("body,kind\n\nno rain,sentence\nsome snow,sentence\n", "body, kind"),
    ],
)
def test_a_row_is_never_taken_for_the_header(table, content, columns):
    with pytest.raises(InputError, match=f"no column 'text'. Its columns: {columns}$"):
        table(content, ["text|sentence"])


def test_nor_is_the_first_row_of_a_table_without_one(table):
    with pytest.raises(InputError, match="reads as a row"):
        table("It rained.,sentence\nIt snowed.,sentence\n", ["text|sentence"])


@pytest.mark.parametrize(
    "title", ["Notes, March\n", "Exported,2024-05-01\n", "Ward,North\n\n", "Notes,\n", '12" pipes\n']
)
def test_a_title_as_wide_as_the_table(table, title):
    assert [row["text"] for row in table(f"{title}id,text\n1,a\n", ["text"])] == ["a"]


@pytest.mark.parametrize(
    ("rows", "texts"),
    [
        ('1\t"We will not go\n2\tIt may rain.\n\n3\tIt is 12"\n', ['"We will not go', "It may rain.", 'It is 12"']),
        ('1\t"Two\nlines"\n2\t"A\ttab\nand\tmore"\n', ["Two\nlines", "A\ttab\nand\tmore"]),
    ],
    ids=["stray quotes", "quoted cells"],
)
def test_quotes_in_tsv_do_not_swallow_rows(table, rows, texts):
    assert [row["text"] for row in table("id\ttext\n" + rows)] == texts


@pytest.mark.parametrize(
    ("name", "content", "is_pointed_out"),
    [
        ("t.csv", 'id,text\n1,"We will not go\n2,It may rain.\n3,It is 12"\n', True),
        ("t.csv", 'id,text\na,"We will not go\nb,It may rain.\nc,It is 12"\n', True),
        ("t.tsv", 'text\n"We will not go\nIt may rain.\nIt is 12"\n', True),
        ("t.csv", 'id,text\na,"Dear all\nYes, we go.\nBest, Jo"\n', False),
        ("t.csv", 'text\n"Findings\nNo edema.\nNo effusion."\n', False),
    ],
)
def test_rows_inside_quotes_are_pointed_out(tmp_path, caplog, name, content, is_pointed_out):
    (tmp_path / name).write_text(content)
    assert len(list(read_table(tmp_path / name, ["text"]))) == 1
    assert (f"{name}:2: a quote joins 3 lines" in caplog.text) == is_pointed_out


@pytest.mark.parametrize(
    ("content", "column", "texts"),
    [
        ('"No effusion.\nNo mass, no edema."\n"Clear."\n', "text", ["No effusion.\nNo mass, no edema.", "Clear."]),
        ("No mass, no edema.\nClear, stable.\n", "text", ["No mass, no edema.", "Clear, stable."]),
        ("sep=;\nNo mass, no edema.;\nClear.;\n", "text", ["No mass, no edema.", "Clear."]),
        ("Clear.\nClear.\n", "1", ["Clear.", "Clear."]),
        ("1;2\n7;No mass, no edema.\n", "2", ["2", "No mass, no edema."]),
    ],
)
def test_a_table_without_a_header(table, content, column, texts):
    assert [row[column] for row in table(content, [column], no_header=True)] == texts


def test_without_a_header_one_of_several_columns_must_be_chosen(table):
    with pytest.raises(InputError, match="go by number: 1, 2"):
        table('7,"Clear."\n8,"No mass."\n', ["text"], no_header=True)
