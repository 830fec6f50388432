import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Pipeline, ScopegateError
from scopegate.pipeline.config import MAX_INCLUDE_DEPTH

SOUND = """<pipeline name="notes">
  <include config="syntax"/>
  <resource type="gazetteer" id="triggers" case-sensitive="false">
    <list>negation-explicit</list>
  </resource>
  <set>parser.threads=1</set>
</pipeline>"""


@pytest.fixture
def load(tmp_path):
    def load(xml, *settings, encoding="utf-8"):
        (tmp_path / "my.xml").write_bytes(xml.encode(encoding))
        return Pipeline.load(tmp_path / "my.xml", settings)

    return load


def resource(pipeline, id):
    return next(step.resource for step in pipeline.steps if step.id == id)


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ('"gazetteer"', '"gazeteer"', 3, "Did you mean 'gazetteer'.*Valid choices: .*tokeniser"),
        ("case-sensitive", "case-sensitve", 3, "unknown setting.*Valid choices: .*case-sensitive"),
        ('"false"', '"perhaps"', 3, "bad value 'perhaps'.*'true' or 'false'"),
        ("negation-explicit", "lists/gone.xml", 4, "no file .*gone.xml.*negation-explicit"),
        ("</resource>", "</resorce>", 5, "broken XML"),
        ('"syntax"', '"sintax"', 2, "unknown config.*Valid choices: .*default"),
        ('"syntax"', '"my.xml"', 2, "includes itself"),
        ('<include config="syntax"/>', '<resource type="parser"/>', 2, "needs Sentence.*Provided by: .*tokeniser"),
        ("<include ", "<inclde ", 2, "Valid choices: given, if, include, resource, set"),
        ('id="triggers"', 'id="parser"', 3, "already in use"),
        ("parser.threads=1", "parser.threads=-1", 6, "greater than or equal to 0"),
        ("parser.threads=1", "parser.provider=Abacus", 4, "Valid choices: .*CPUExecutionProvider"),
        ("parser.threads=1", "parser.model=.", 4, "lacks encoder.onnx"),
        ('"gazetteer"', '"json:JSONDecoder"', 3, "not a subclass"),
        ('"gazetteer"', '"no_such_module:Thing"', 3, "cannot be imported"),
    ],
)
def test_a_fault_is_reported_at_load_with_its_line(load, old, new, line, message):
    with pytest.raises(ConfigError, match=rf"\.xml:{line}: .*{message}"):
        load(SOUND.replace(old, new))


def test_a_wrong_order_names_what_to_move_it_after(load):
    xml = '<pipeline>\n<resource type="scope-detector"/>\n<include config="syntax"/>\n</pipeline>'
    with pytest.raises(ConfigError, match=r"my.xml:2: 'scope-detector' needs .*Token.head.*after: .*parser"):
        load(xml)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (["triggers.list=negation-affixal"], ["negation-affixal"]),
        (["triggers.list+=negation-affixal"], ["negation-explicit", "negation-affixal"]),
        (
            ["triggers.list=negation-affixal", "triggers.list=negation-implicit"],
            ["negation-affixal", "negation-implicit"],
        ),
    ],
)
def test_set_replaces_or_extends_a_list(load, settings, expected):
    assert [path.stem for path in resource(load(SOUND, *settings), "triggers").lists] == expected


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("threads=2", "ID.SETTING=VALUE"),
        ("parsr.threads=2", "Did you mean 'parser'"),
        ("parser.threads+=2", "one value"),
    ],
)
def test_a_bad_set_is_explained(load, setting, message):
    with pytest.raises(ConfigError, match=f"--set: .*{message}"):
        load(SOUND, setting)


def test_paths_are_relative_to_the_config_that_names_them(load, tmp_path):
    (tmp_path / "part").mkdir()
    (tmp_path / "part" / "words.xml").write_text("<conventions><titles>zog</titles></conventions>")
    (tmp_path / "part" / "inner.xml").write_text(
        '<pipeline><resource type="sentence-splitter" conventions="words.xml"/></pipeline>'
    )
    document = load('<pipeline><include config="part\\inner.xml"/></pipeline>')("Ask Zog. Brown knows.")
    assert document.annotations.count("Sentence") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_config_as_windows_saves_it(load, encoding):
    pipeline = load(SOUND.replace("notes", "café").replace("\n", "\r\n").replace("false", "FALSE"), encoding=encoding)
    assert (pipeline.name, pipeline.fingerprint) == ("café", load(SOUND).fingerprint)


def test_external_entities_are_never_read(load, tmp_path):
    (tmp_path / "other.txt").write_text("negation-explicit")
    doctype = f'<!DOCTYPE pipeline [<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    with pytest.raises(ConfigError):
        load(doctype + SOUND.replace("negation-explicit", "&other;"))


@pytest.mark.parametrize(("depth", "fan", "message"), [(MAX_INCLUDE_DEPTH + 1, 1, "nested"), (12, 9, "elements")])
def test_includes_are_limited(tmp_path, depth, fan, message):
    for level in range(depth + 1):
        includes = f'<include config="{level + 1}.xml"/>' * fan * (level < depth)
        (tmp_path / f"{level}.xml").write_text(f"<pipeline>{includes}</pipeline>")
    with pytest.raises(ConfigError, match=message):
        Pipeline.load(tmp_path / "0.xml")


@given(
    st.lists(
        st.tuples(
            st.integers(0, len(SOUND)),
            st.integers(0, 12),
            st.sampled_from(["", ":", "~x", "/", "\\", "<a/>", "+", "=", ".", "é" * 300, "&#10;", '" x="', "<given/>"]),
        ),
        max_size=3,
    )
)
def test_a_damaged_config_loads_or_is_refused_in_words(tmp_path_factory, edits):
    xml = SOUND
    for at, length, inserted in edits:
        xml = xml[:at] + inserted + xml[at + length :]
    path = tmp_path_factory.getbasetemp() / "damaged.xml"
    path.write_text(xml)
    with contextlib.suppress(ScopegateError):
        assert isinstance(Pipeline.load(path), Pipeline)
