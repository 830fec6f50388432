import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Document, Pipeline, read_documents
from scopegate.resources.gazetteers.gate.gazetteer import GateGazetteer
from scopegate.resources.gazetteers.gate.matcher import Folding, Matcher


@pytest.fixture
def load(tmp_path):
    """Saves the files, and loads a config that names the first."""

    def build(files, settings=""):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        resource = f'<resource type="gate-gazetteer" {settings}><list>{next(iter(files))}</list></resource>'
        (tmp_path / "config.xml").write_text(f"<pipeline>{resource}</pipeline>")
        return Pipeline.load(tmp_path / "config.xml")

    return build


def marked(document):
    return [(document.text_of(one), one.type, one.features) for one in document.annotations.of_type()]


@pytest.mark.parametrize(
    ("entries", "settings", "text", "expected"),
    [
        ("oil\noil pump\npump", "", "oil pump", ["oil pump", "pump"]),
        ("oil\noil pump\npump", 'longest-match-only="false"', "oil pump", ["oil", "oil pump", "pump"]),
        ("oil\noil pump", "", "oil pumps", ["oil"]),
        ("oil  pump", "", "  An oil\r\n\u00a0pump,  oil\tpump", ["oil\r\n\u00a0pump", "oil\tpump"]),
        ("oil", "", "Oil boiler oils oil\u0301", []),
        ("oil", "", "oil2 oil's _oil-", ["oil"] * 3),
        ("oil", 'whole-words-only="false"', "boiler", ["oil"]),
        ("n't", "", "isn't", []),
        ("café\nstraße", 'case-sensitive="false"', "ß CAFÉ STRASSE Straße", ["CAFÉ", "Straße"]),
        ("can't", "", "🎉 We can’t", ["can’t"]),
        ("can't", 'straighten-punctuation="false"', "We can’t", []),
        ("oil ", "", "oil, oil  .", ["oil", "oil"]),
        ("oil ", 'trim-entries="false"', "oil, oil  .", ["oil  "]),
        ("oil ", 'trim-entries="false"', "oil can, oil  can", ["oil "]),
        (" oil", 'trim-entries="false"', "hot oil, hot  oil,  oil", [" oil", "  oil", " oil"]),
        ("9:45", 'feature-separator="none"', "at 9:45", ["9:45"]),
        ("9:45\tkind=time", "", "at 9:45", ["9:45"]),
        ("9:45|kind=time", 'feature-separator="|"', "at 9:45", ["9:45"]),
        ("#oil\noil\noil", "", "#oil", ["#oil", "oil"]),
        ("oil", "", "\0oil\ud83d", ["oil"]),
        ("oil", "", "", []),
        ("", "", "oil", []),
    ],
)
def test_matching(load, entries, settings, text, expected):
    assert [match[0] for match in marked(load({"a.lst": entries}, settings)(text))] == expected


@pytest.mark.parametrize(
    ("definition", "entries", "expected"),
    [
        ("a.lst:part", "oil", [("Lookup", {"majorType": "part"})]),
        ("a.lst:part:wet:en", "oil", [("Lookup", {"majorType": "part", "minorType": "wet", "language": "en"})]),
        ("a.lst:part:::Part", "oil", [("Part", {"majorType": "part", "minorType": "", "language": ""})]),
        ("a.lst:part", "oil: sum = a=b ::x=:=y:majorType=own", [("Lookup", {"majorType": "own", "sum": "a=b"})]),
        ("a.lst:p", "oil:n=1\noil:n=2\noil:n=1", [("Lookup", {"majorType": "p", "n": n}) for n in "12"]),
        ("a.lst:p\na.lst:q", "oil", [("Lookup", {"majorType": "p"})]),
        ("a.lst:p\nb.lst:q", "oil", [("Lookup", {"majorType": major}) for major in "pq"]),
        ("a.lst:p:q:r:A\nb.lst:p:q:r:B", "oil", [("A", {"majorType": "p", "minorType": "q", "language": "r"})]),
    ],
)
def test_types_and_features(load, definition, entries, expected):
    pipeline = load({"lists.def": definition, "a.lst": entries, "b.lst": entries})
    assert [match[1:] for match in marked(pipeline("oil"))] == expected


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(lambda text: text.encode("utf-8-sig"), id="bom"),
        pytest.param(lambda text: text.encode("utf-16"), id="utf-16"),
        pytest.param(lambda text: text.encode("cp1252"), id="windows-1252"),
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="crlf"),
        pytest.param(lambda text: text.replace("\n", "\r"), id="cr"),
        pytest.param(lambda text: "\n" + text.replace("\n", "\n \n"), id="empty lines"),
        pytest.param(lambda text: text.replace("\n", " \t\n").replace(":", " : "), id="spaces"),
        pytest.param(lambda text: text.replace(":strength", "\tstrength"), id="tabs"),
        pytest.param(lambda text: text.replace("/drinks.lst", "\\Drinks.LST"), id="windows path"),
    ],
)
def test_lists_as_people_save_them(load, saved):
    files = {"lists.def": "mes listes/drinks.lst:drink\n", "mes listes/drinks.lst": "café noir:strength=high\ntea\n"}
    assert marked(load({name: saved(text) for name, text in files.items()})("café noir or tea")) == [
        ("café noir", "Lookup", {"majorType": "drink", "strength": "high"}),
        ("tea", "Lookup", {"majorType": "drink"}),
    ]


def test_bad_bytes_may_be_passed_over_and_check_tells_of_them(load):
    files = {"l.def": "a.lst:p\nb.lst:p", "a.lst": "café\n".encode() + b"th\x8e\x81", "b.lst": ""}
    pipeline = load(files, 'replace-bad-bytes="true"')
    assert [match[0] for match in marked(pipeline("café thé"))] == ["café"]
    damaged, empty = pipeline.steps[0].resource.warnings()
    assert "a.lst:2: " in damaged
    assert "b.lst: this list has no entries" in empty


def test_a_named_set(load):
    document = load({"a.lst": "oil"}, 'annotation-set="Bio"')("oil")
    assert (len(document.annotations), document.sets["Bio"].count("Lookup")) == (0, 1)


def test_another_encoding_by_name(load):
    assert len(marked(load({"a.lst": "Łódź".encode("iso-8859-2")}, 'encoding="latin2"')("Łódź"))) == 1


@pytest.mark.parametrize(
    ("files", "settings", "message"),
    [
        ({"l.def": "\nMy lists\n"}, "", r"l.def:2: 'My lists' is not of the form file:major"),
        ({"l.def": "a.lst:1:2:3:4:5"}, "", r"l.def:1: .* is not of the form"),
        ({"l.def": "a.lst:1:2:3:A.b"}, "", r"l.def:1: .* full stop"),
        ({"l.def": "gone.lst:part"}, "", r"l.def:1: there is no list file .*gone.lst"),
        ({"l.def": ""}, "", "names no lists"),
        ({"a.lst": "oil\r\n9:45"}, "", r"a.lst:2: '45' follows the separator ':' .* feature-separator"),
        ({"a.lst": "oil\t7\n"}, "", r"a.lst:1: '7' follows the separator '\\t'"),
        ({"a.lst": "oil " * 300}, "", r"a.lst:1: this entry has over 1000 characters"),
        ({"a.lst": b"%PDF-1.7\n\x00\x01\x81\x8d"}, "", "a.lst: "),
        ({"a.lst": "oil"}, 'feature-separator="::"', "config.xml:1: .* one character"),
        ({"a.lst": "oil"}, 'encoding="ansii"', "config.xml:1: .* name of an encoding"),
        ({"a.lst": "oil"}, 'encoding="hex" replace-bad-bytes="true"', "name of an encoding"),
        ({"a.lst": b"caf\xe9"}, 'encoding="utf-8"', "a.lst"),
    ],
)
def test_faults_are_found_at_load(load, files, settings, message):
    with pytest.raises(ConfigError, match=message):
        load(files, settings)


def test_a_second_run_doubles_nothing_and_adds_to_anothers_lookups(load):
    pipeline = load({"l.def": "a.lst:p\nb.lst:q:::Part", "a.lst": "oil", "b.lst": "pump"})
    document = Document("oil pump")
    document.annotations.add("Lookup", 0, 1)
    assert [match[:2] for match in marked(pipeline(pipeline(document)))] == [
        ("o", "Lookup"),
        ("oil", "Lookup"),
        ("pump", "Part"),
    ]


def test_a_worker_gets_the_settings_and_resume_sees_every_list(load):
    resource = load({"l.def": "a.lst:p", "a.lst": "oil"}).steps[0].resource
    assert [path.name for path in resource.files()] == ["l.def", "a.lst"]
    assert len(marked(Pipeline([pickle.loads(pickle.dumps(resource))])("oil"))) == 1


@given(
    st.sets(st.from_regex(r" ?[ab1](?: ?[ab1]){0,2} ?", fullmatch=True), min_size=1),
    st.text("abB1 \n🎉", max_size=40),
    st.booleans(),
    st.booleans(),
    st.booleans(),
)
def test_the_matcher_agrees_with_trying_every_span(entries, text, case_sensitive, whole_words, longest):
    expected = []
    for start in range(len(text)):
        ends = [
            end
            for end in range(start + 1, len(text) + 1)
            if re.sub(r"\s+", " ", (text if case_sensitive else text.lower())[start:end]) in entries
            and not (whole_words and (text[:start][-1:].isalpha() or text[end : end + 1].isalpha()))
        ]
        expected += [(start, end) for end in (ends[-1:] if longest else ends)]
    folding = Folding(case_sensitive, True)
    matcher = Matcher(set(map(folding.key, entries)), folding, whole_words, longest)
    assert [match[:2] for match in matcher.matches(text)] == expected


@pytest.mark.parametrize("definition", ["annie/lists.def", "splitter/lists.def", "gatenlp/gaz1.def"])
def test_every_entry_of_gates_own_lists_matches_itself(shared, definition):
    path = shared / "gate/samples/gazetteer" / definition
    lines = [line for file in path.parent.glob("*.lst") for line in file.read_text("utf-8").splitlines()]
    entries = [re.split("[:\t]", line)[0].strip() for line in lines if line.strip()]
    documents = Pipeline([GateGazetteer(lists=[path])]).pipe(entries)
    assert entries
    assert [one.text for one in documents if not one.annotations.covering(0, len(one.text))] == []


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("default", {}),
        ("ignore-case", {"case_sensitive": False}),
        ("all-matches", {"longest_match_only": False}),
        ("inside-words", {"whole_words_only": False}),
    ],
)
def test_java_gates_matches(shared, name, settings):
    folder = shared / "gate/jape/gazetteer"
    (gates,) = read_documents(folder / f"out/{name}.bdocjs")
    gazetteer = GateGazetteer(
        lists=[folder / "lists.def"], trim_entries=False, straighten_punctuation=False, **settings
    )
    after_astral_letter = gates.text.index("𝐀") + 1  # a word boundary only to GATE

    def rows(document):
        found = [one for one in document.annotations if one.start != after_astral_letter]
        return sorted((one.start, one.end, one.type, sorted(one.features.items())) for one in found)

    assert rows(Pipeline([gazetteer])(gates.text)) == rows(gates)
