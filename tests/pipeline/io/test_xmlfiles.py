import pytest

from scopegate.pipeline import ConfigError, InputError
from scopegate.pipeline.io.xmlfiles import MAX_XML_DEPTH, parse_xml


@pytest.fixture
def parsed(tmp_path):
    def root(content, *arguments):
        (tmp_path / "a.xml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return parse_xml(tmp_path / "a.xml", *arguments)

    return root


@pytest.mark.parametrize("declared", ["UTF-8", "utf-16", "windows-1252", "ISO-8859-1"])
@pytest.mark.parametrize("saved", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_stale_declaration_does_no_harm(parsed, declared, saved):
    assert parsed(f'<?xml version="1.0" encoding="{declared}"?><a>café’s</a>'.encode(saved)).text == "café’s"


def test_any_other_declaration_is_obeyed(parsed):
    assert parsed('<?xml version="1.0" encoding="koi8-r"?><a>нет</a>'.encode("koi8-r")).text == "нет"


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
