import pytest

from scopegate.pipeline import ConfigError, InputError
from scopegate.pipeline.io.xmlfiles import MAX_XML_DEPTH, parse_xml, read_markup


@pytest.fixture
def parsed(tmp_path):
    def root(content, *arguments):
        (tmp_path / "a.xml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return parse_xml(tmp_path / "a.xml", *arguments)

    return root


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("UTF-8", "cp1252"),
        ("utf-16", "utf-8"),
        ("windows-1252", "utf-8-sig"),
        ("ISO-8859-1", "utf-16"),
        ("no", "utf-8"),
    ],
)
def test_a_declaration_that_the_bytes_rule_out_does_no_harm(parsed, declared, saved):
    assert parsed(f'<?xml version="1.0" encoding="{declared}"?><a>café’s</a>'.encode(saved)).text == "café’s"


@pytest.mark.parametrize(
    "markup",
    [
        '<?xml version="1.0" encoding="{}"?><a>{}</a>',
        "<!DOCTYPE html><meta charset={}><p>{}",
        '<html><head><meta http-equiv="Content-Type" content="text/html; charset={}"></head>{}',
    ],
)
@pytest.mark.parametrize(
    ("declared", "saved", "text"),
    [
        ("koi8-r", "koi8-r", "нет"),
        ("windows-1252", "cp1252", "2×½"),
        ("ISO-8859-1", "cp1252", "NESTLÉ’s"),
        ("macintosh", "mac_roman", "doesn’t"),
        ("IBM850", "cp850", "50 µg"),
    ],
)
def test_a_declaration_is_obeyed(tmp_path, caplog, markup, declared, saved, text):
    (tmp_path / "a").write_bytes(markup.format(declared, text).encode(saved))
    assert (read_markup(tmp_path / "a"), caplog.messages) == (markup.format(declared, text), [])


def test_utf8_under_another_declaration_is_pointed_out(parsed, caplog):
    parsed('<?xml version="1.0" encoding="windows-1252"?><a>café’s</a>')
    assert "--encoding utf-8" in caplog.text


def test_a_fault_has_its_line_despite_blank_lines_on_top(parsed):
    with pytest.raises(ConfigError, match=r"a\.xml:4: broken XML.*&amp;"):
        parsed('\n\n<?xml version="1.0"?>\n<a>R&D costs</a>', ConfigError)


def test_a_binary_file_is_the_callers_kind_of_fault(parsed):
    with pytest.raises(ConfigError, match="PDF"):
        parsed(b"%PDF-1.4", ConfigError)


def test_a_text_may_be_over_ten_megabytes(parsed):
    assert len(parsed(f"<a>{'word ' * 2_200_000}</a>").text) == 11_000_000


def test_nesting_up_to_the_limit_is_read(parsed):
    assert len(list(parsed("<a>" * MAX_XML_DEPTH + "</a>" * MAX_XML_DEPTH).iter())) == MAX_XML_DEPTH


@pytest.mark.parametrize("depth", [MAX_XML_DEPTH + 1, 100_000])
def test_deeper_nesting_is_refused(parsed, depth):
    with pytest.raises(InputError, match=f"limit of {MAX_XML_DEPTH}"):
        parsed("<a>" * depth + "</a>" * depth)


def test_an_external_entity_is_not_read(parsed, tmp_path):
    (tmp_path / "other.txt").write_text("private")
    with pytest.raises(InputError, match="never read"):
        parsed(f'<!DOCTYPE a [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]><a>&x;</a>')


def test_an_external_dtd_is_not_read(parsed, tmp_path):
    (tmp_path / "a.dtd").write_text('<!ENTITY x "private">')
    with pytest.raises(InputError, match="never read"):
        parsed(f'<!DOCTYPE a SYSTEM "{(tmp_path / "a.dtd").as_uri()}"><a>&x;</a>')


def test_entities_may_not_multiply(parsed):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(7))
    with pytest.raises(InputError, match="entities expand"):
        parsed(f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e7;</a>')
