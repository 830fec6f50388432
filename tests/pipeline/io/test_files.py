import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, InputError
from scopegate.pipeline.io import files
from scopegate.pipeline.io.files import atomic_write, decode, read_bytes, read_lines, read_text


def streamed(path, encoding=None):
    return "".join(read_lines(path, encoding))


both_readers = pytest.mark.parametrize("reader", [read_text, streamed])


@pytest.fixture
def saved(tmp_path):
    def path_of(content, name="notes é.txt"):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return path_of


@both_readers
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "£5", "“x”", "It’s\r\nso\rnaïve\n", "€€€ §§", "\x1b[31m red"])
def test_short_texts_are_decoded(saved, reader, text, encoding):
    assert reader(saved(text.encode(encoding))) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.sampled_from(["utf-8", "utf-16"]))
def test_any_unicode_text_is_decoded(text, encoding):
    assert decode(text.encode(encoding), "any.txt") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_stream_is_decoded_by_its_first_accent_however_late(saved, monkeypatch, encoding):
    monkeypatch.setattr(files, "_BLOCK_BYTES", 64)
    text = "plain line\n" * 50 + "café crème\n" * 50
    assert streamed(saved(text.encode(encoding))) == text


@both_readers
def test_a_named_encoding_wins(saved, reader):
    assert reader(saved("Łódź".encode("iso-8859-2")), "iso-8859-2") == "Łódź"


@both_readers
@pytest.mark.parametrize("encoding", ["utf-9", "base64"])
def test_an_unknown_encoding_is_a_bad_call(saved, reader, encoding):
    with pytest.raises(ConfigError, match=f"unknown encoding '{encoding}'"):
        reader(saved(b"abc"), encoding)


@both_readers
@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        (b"%PDF-1.7\n1 0 obj", None, "a PDF file"),
        (b"PK\x03\x04\x14\x00", None, ".docx"),
        (b"{\\rtf1 hello}", None, "an RTF file"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", None, "binary"),
        (bytes(range(256)), None, "binary"),
        ("no mark".encode("utf-16-le"), None, "--encoding utf-16-le"),
        (b"caf\xe9", "utf-8", "not utf-8"),
        (gzip.compress(b"some text" * 9)[:-12], None, "cut short"),
    ],
    ids=["pdf", "docx", "rtf", "program", "bytes", "bare utf-16", "wrong encoding", "cut gzip"],
)
def test_what_is_not_text_is_refused_by_name(saved, reader, content, encoding, cause):
    with pytest.raises(InputError, match=f"notes é.txt: .*{cause}"):
        reader(saved(content), encoding)


@both_readers
@pytest.mark.parametrize("content", [gzip.compress(b"zipped"), b"zipped"], ids=["gzip", "unzipped on download"])
def test_gzip_goes_by_content(saved, reader, content):
    assert reader(saved(content, "a.txt.gz")) == "zipped"


@both_readers
def test_a_gzip_bomb_is_refused(saved, monkeypatch, reader):
    monkeypatch.setattr(files, "UNZIP_ALLOWANCE_BYTES", 1000)
    with pytest.raises(InputError, match="unzips to over 100 times"):
        reader(saved(gzip.compress(b"a\n" * 500_000)))


def test_an_oversized_file_is_refused_unread(saved):
    path = saved(b"")
    with path.open("wb") as stream:
        stream.truncate(files.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 1,024 MB"):
        read_bytes(path)


def test_a_streamed_file_is_limited_by_the_line(saved, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 10)
    assert len(streamed(saved(b"short\n" * 9))) == 54
    with pytest.raises(InputError, match=":2: this line is over the limit"):
        streamed(saved(b"short\nfar too long a line\n"))


def test_a_failed_write_leaves_the_old_file(saved, tmp_path):
    path = saved(b"old")

    def fail():
        with atomic_write(path) as stream:
            stream.write(b"new")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail()
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_a_gz_name_is_written_zipped(tmp_path):
    with atomic_write(tmp_path / "a.gz") as stream:
        stream.write(b"content")
    assert gzip.decompress((tmp_path / "a.gz").read_bytes()) == b"content"


@both_readers
@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("Dry.\r\nIt didn’t rain.".encode() + b"\xff", r"0xFF \(line 2, column 16, after 'It didn’t rain.'"),
        ("It didn’t rain. “".encode()[:-1], r"0xE2 \(line 1, column 17"),
        (b"caf\xe9\n" + b"plain\n" * 50 + "It didn’t.".encode(), r"0xE9 \(line 1, column 4"),
        ("Не было".encode() + b"\xa0", "0xA0"),
    ],
    ids=["stray byte", "cut", "stray byte first", "Cyrillic"],
)
def test_damaged_utf8_is_not_taken_for_windows_1252(saved, monkeypatch, reader, content, place):
    monkeypatch.setattr(files, "_BLOCK_BYTES", 64)
    with pytest.raises(InputError, match=place):
        reader(saved(content))


@both_readers
@pytest.mark.parametrize("text", ["“CAFÉ”", "JOSÉ’S", "« passé\xa0»", "“groß”", "déjà…”"])
def test_windows_1252_that_is_utf8_by_chance_here_and_there(saved, reader, text):
    assert reader(saved(f"déjà é {text}".encode("cp1252"))) == f"déjà é {text}"


@both_readers
@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("She doesn’t have a fever.", "mac_roman", "doesnÕt"),
        ("Give 50 µg daily.", "cp850", "æg"),
        ("Łódź", "iso-8859-2", "£ód¼"),
        ("NESTLÉ’s shares fell.", "cp1252", "NESTLɒs"),
        ("Take 2×½ tablets.", "cp1252", "2"),
    ],
)
def test_a_guess_at_the_encoding_is_told_with_a_word_to_judge_it_by(saved, caplog, reader, text, encoding, shown):
    reader(path := saved(text.encode(encoding)))
    (message,) = caplog.messages
    assert all(part in message for part in ("notes é.txt", f"'{shown}", "Windows-1252", "--encoding"))
    assert (reader(path, encoding), len(caplog.messages)) == (text, 1)


@both_readers
@pytest.mark.parametrize("text", ["It’s 50 µg.", "TNFα", "Ménière", "Не было", "Bucureşti", "[ɒ]", "患者"])
def test_ordinary_utf8_is_read_without_a_word(saved, caplog, reader, text):
    assert (reader(saved(text.encode())), caplog.messages) == (text, [])


def test_of_many_windows_files_only_those_with_a_new_character_are_named(saved, caplog):
    for number, content in enumerate([b"It\x92s.", b"He\x92s.", b"He\xd5s."]):
        read_text(saved(content, f"{number}.txt"))
    assert ["0.txt" in caplog.text, "1.txt" in caplog.text, "2.txt" in caplog.text] == [True, False, True]
