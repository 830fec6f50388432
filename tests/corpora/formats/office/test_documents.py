"""The files in `files/` were saved by LibreOffice 7.4. The others hold what it does not write."""

import io
import zipfile
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.corpora.formats.office.flow import Page, flowing_text
from scopegate.corpora.formats.office.reading_order import Line, reading_order
from scopegate.pipeline import InputError, read_documents

FILES = Path(__file__).parent / "files"
MARKUP = "Original markups"


def pdf(*pages):
    """A page is its content stream, or lines of (x, y, text) in the order drawn."""
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"", b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for page in pages:
        if not isinstance(page, bytes):
            page = "".join(f"BT /F 10 Tf {x} {y} Td ({text}) Tj ET\n" for x, y, text in page).encode()
        stream = zlib.compress(page)
        objects.append(b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(stream), stream))
        resources = b"/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(b"<</Type/Page/Parent 2 0 R%s/Contents %d 0 R>>" % (resources, len(objects)))
    kids = b" ".join(b"%d 0 R" % number for number in range(5, len(objects) + 1, 2))
    objects[1] = b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), kids)
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % numbered for numbered in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\n%%EOF\n"


def column(x, top, *lines):
    return [(x, top - 12 * at, line) for at, line in enumerate(lines)]


def docx(body):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr(
            "word/document.xml", f'<document xmlns="{namespace}" xmlns:w="{namespace}"><body>{body}</body></document>'
        )
    return content.getvalue()


def test_a_sentence_goes_on_over_columns_and_pages_and_its_row_has_the_page(cli, tmp_path):
    [document] = read_documents(FILES / "columns.pdf")
    assert "she gave up her daily walk to the shops.\n\nHer daughter" in document.text
    assert "been any sign at all of angina or of palpitations." in document.text
    first, second = document.sets[MARKUP].of_type("page")
    assert document.text_of(second).startswith("or of palpitations")
    assert (first.features["number"], first.end + 1) == (1, second.start)
    assert second.features == {"number": 2, "header": "Falls clinic letter", "footer": "Page 2 of 2"}
    (tmp_path / "terms.txt").write_text("angina\npalpitations\ncough\n")
    cli("run", "clinical", FILES / "columns.pdf", "--terms", tmp_path / "terms.txt", "-o", tmp_path / "o")
    cli("convert", tmp_path / "o", "--to", "xlsx", "--type", "Concept", "-o", tmp_path / "x")
    rows = [(row.text, row.features["sentence"][:12], row.features["page"]) for row in read_documents(tmp_path / "x")]
    assert rows == [
        ("angina", "Her daughter", "1"),
        ("palpitations", "Her daughter", "2"),
        ("cough", "She has a co", "2"),
    ]
    cli("convert", tmp_path / "o", "--to", "csv", "-o", tmp_path / "c")
    assert {row.features["page"] for row in read_documents(tmp_path / "c")} == {"1", "2"}


LEFT = column(
    50, 700, "The pump was stripped down and", "found to be free of any wear on", "the shaft or on any of the"
)
RIGHT = column(320, 700, "seals that keep the oil in, and", "it was put back on the same day.")
TITLE = [(200, 740, "A report on the pump of the north well")]


@pytest.mark.parametrize(
    "drawn",
    [
        TITLE + LEFT + RIGHT,
        RIGHT + LEFT + TITLE,
        sorted(TITLE + LEFT + RIGHT, key=lambda line: -line[1]),
        (LEFT + RIGHT)[::-1] + TITLE,
    ],
    ids=["as read", "right first", "across", "upwards"],
)
def test_reading_order_is_not_the_order_drawn(read, drawn):
    [document] = read("a.pdf", pdf(drawn))
    assert document.text.split() == " ".join(line[2] for line in TITLE + LEFT + RIGHT).split()


@pytest.mark.parametrize("turn", ["0 1 -1 0 600 0", "-1 0 0 -1 600 800", "0 -1 1 0 0 800"])
def test_a_turned_page(read, turn):
    lines = "".join(f"BT /F 10 Tf 50 {y} Td ({text}) Tj ET " for y, text in ((488, "Has a cough."), (500, "No fever.")))
    assert read("a.pdf", pdf(f"{turn} cm {lines}".encode()))[0].text == "No fever.\nHas a cough."


def test_a_table_is_read_by_rows_and_a_list_keeps_its_lines(read):
    table = [(50, 700, "Fever"), (300, 700, "No"), (50, 688, "Cough"), (300, 688, "Yes")]
    [document] = read("a.pdf", pdf(table + column(50, 650, "No rash on either of the arms", "Wheeze at night")))
    assert document.text == "Fever\tNo\nCough\tYes\n\nNo rash on either of the arms\nWheeze at night"
    assert [document.text_of(cell) for cell in document.sets[MARKUP].of_type("td")] == ["Fever", "No", "Cough", "Yes"]


def test_the_wide_spaces_of_a_justified_line_part_no_cells(read):
    [document] = read("a.pdf", pdf(b"BT /F 10 Tf 50 700 Td 20 Tw (It did not ever close.) Tj ET"))
    assert document.text == "It did not ever close."


def test_a_broken_word_is_spelt_as_elsewhere_in_the_file(read):
    lines = column(50, 700, "Pneumonia and pain-free days. No pneu-", "monia, and pain-", "free since COVID-", "19.")
    assert read("a.pdf", pdf(lines))[0].text.endswith("No pneumonia, and pain-free since COVID-19.")


def test_a_sentence_that_opens_every_page_is_no_header(read):
    page = [(50, 760, "No fever."), *column(50, 700, "Seen today.", "Sent home.")]
    assert read("a.pdf", pdf(page, page, page))[0].text.count("No fever.") == 3


def test_only_a_page_number_may_differ_in_a_running_header(read):
    pages = [[(50, 780, f"Bed {n}"), (300, 780, f"Ward A, page {n}"), (50, 700, "She was not")] for n in (1, 2)]
    [document] = read("a.pdf", pdf(*pages))
    assert (document.text.count("Bed"), document.text.count("Ward")) == (2, 1)


def test_a_footnote_cuts_no_sentence(read):
    first = b"BT /F 10 Tf 50 300 Td (It was dry.) Tj 0 -12 Td (The valve that we fitted in May did not) Tj "
    first += b"/F 7 Tf 0 -40 Td (1 See the log.) Tj ET"
    [document] = read("a.pdf", pdf(first, [(50, 700, "close at all.")]))
    assert "See the log. The valve that we fitted in May did not close at all." in " ".join(document.text.split())


SCAN = b"BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI"


def test_a_scan_is_an_error_and_a_scanned_page_is_named(read, caplog):
    with pytest.raises(InputError, match=r"no text; if it is a scan.*OCR"):
        read("a.pdf", pdf(SCAN))
    [document] = read("no-suffix", pdf([(50, 700, "Dry.")], SCAN, b""))
    assert [page.features["number"] for page in document.sets[MARKUP]] == [1, 2, 3]
    assert caplog.messages[-1].endswith("if they are scans: 2")


def test_a_pdf_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr("scopegate.pipeline.io.files.UNZIP_ALLOWANCE_BYTES", 1000)
    with pytest.raises(InputError, match="over 100 times its size"):
        read("a.pdf", pdf(b" " * 1_000_000))


WORDS = st.lists(st.sampled_from(["No", "pain-", "free", "painfree", "x.", "•", "7"]), min_size=1, max_size=5).map(
    " ".join
)
LINES = st.builds(
    lambda text, x, y, size: Line(text, x, y, x + 150, y + size), WORDS, *[st.integers(0, 400)] * 2, st.integers(0, 14)
)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.lists(LINES, max_size=8), min_size=1, max_size=3))
def test_each_page_holds_all_its_own_letters(pages):
    def letters(text):
        return sorted(filter(str.isalnum, text))

    expected = [letters("".join(line.text for line in lines)) for lines in pages]
    text, spans = flowing_text([Page(reading_order(lines), 0, 800, []) for lines in pages])
    assert [letters(text[start:end]) for start, end in spans] == expected


def test_word_has_its_changes_accepted_and_its_structure_as_markup(spans):
    [document] = read_documents(FILES / "letter.docx")
    assert document.text == (
        "Findings\nThe wound did not close. It bled after 50 µg 😀, see the chart.\nNo fever\ncough at night\n"
        "Skin\tno rash\nChest\twheeze\nReview in a week.\n\nSeen on day 3.\n\nWard 4"
    )
    expected = {
        ("h1", "Findings"),
        ("li", "No fever"),
        ("td", "no rash"),
        ("tr", "Chest\twheeze"),
        ("header", "Ward 4"),
    }
    assert expected <= set(spans(document, MARKUP))


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (
            "<p><pPr><rPr><del/></rPr></pPr><r><t>It did not </t></r></p><p><r><t>close.</t></r></p>",
            "It did not close.",
        ),
        ("<p><moveFrom><r><t>Dry</t></r></moveFrom><moveTo><r><t>Wet</t></r></moveTo></p>", "Wet"),
        ("<tbl><tr><trPr><del/></trPr><tc><p><r><t>Gone</t></r></p></tc></tr></tbl><p><r><t>Dry</t></r></p>", "Dry"),
        ("<p><r><instrText>PAGE</instrText></r><r><t>a</t><noBreakHyphen/><t>b</t><br/><t>c</t></r></p>", "a-b\nc"),
        ('<p><r><t>5 </t><sym w:font="Symbol" w:char="F06D"/><t>g</t></r></p>', "5 µg"),
        ("<p><r><t>No </t><txbxContent><p><r><t>Box</t></r></p></txbxContent><t>rash</t></r></p>", "No rash\nBox"),
        ('<p><r><checkBox><default w:val="0"/><checked/></checkBox><t>Fever</t></r></p>', "☒Fever"),
        ("<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent><p><r><t>Type here</t></r></p></sdtContent></sdt>", ""),
    ],
)
def test_what_word_stores_around_the_text(read, body, text):
    assert read("a.docx", docx(body))[0].text == text


def test_rtf_is_read_as_it_is_shown(spans):
    [document] = read_documents(FILES / "letter.rtf")
    assert "The wound did not close. It bled after 50 µg 😀, see the chart.\n" in document.text
    assert {("td", "no rash"), ("td", "Chest"), ("p", "Review in a week.")} <= set(spans(document, MARKUP))
    assert document.text.endswith("Skin\tno rash\nChest\twheeze\nReview in a week.\n")


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (rb"{\rtf1\ansi\ansicpg1251 \'e4\'e0\par}" + b"\r\n\0", "да\n"),
        (rb"{\rtf1 Has \v\b SMARTLINK\v0 a \deleted no \plain rash \{x\}}", "Has a rash {x}"),
        (rb"{\rtf1 Dry.{\pict\bin3 }" + b"\0\xff}}", "Dry."),
        (rb"{\rtf1 Dry.}{\rtf1 Now wet.}", "Dry.\nNow wet."),
        ("\ufeff{\\rtf1 5 µg}".encode(), "5 µg"),
    ],
)
def test_rtf_as_record_systems_export_it(read, content, text):
    assert [read(name, content)[0].text for name in ("a.rtf", "a.txt", "a.doc")] == [text] * 3


def test_each_damaged_file_fails_alone_with_its_cause(cli, tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("letter.docx", "letter.rtf", "columns.pdf"):
        (tmp_path / "in" / f"cut-{name}").write_bytes((FILES / name).read_bytes()[:3000])
    outcome = cli(
        "convert", tmp_path / "in", FILES / "locked.pdf", FILES / "letter.rtf", "--to", "text", "-o", tmp_path / "o"
    )
    assert (outcome.status, outcome.err.count("damaged or cut short"), outcome.err.count("is encrypted")) == (1, 3, 1)
    assert (tmp_path / "o" / "letter.txt").exists()
