import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.resources.gate.chunker import NounChunker
from scopegate.resources.gate.names import comparisons
from scopegate.resources.gate.names.orthomatcher import OrthoMatcher
from scopegate.resources.gate.regex_splitter import RegexSplitter
from scopegate.resources.gate.tokeniser import GateTokeniser
from scopegate.resources.gazetteers.gate.string_annotation import ExtendedGazetteer, FeatureGazetteer

TOKENISER = Pipeline([GateTokeniser()])


def texts(document, type):
    return list(map(document.text_of, document.annotations.of_type(type)))


@pytest.fixture(scope="module")
def definition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    for role, lines in {"cdg": "Ltd", "alias": "Acme£1\nAnn Lee£1", "nickname": "Bill William 0.9"}.items():
        (folder / role).write_text(lines, encoding="utf-8")
    (folder / "names.def").write_text("cdg:cdg\nalias:alias\nnickname:nickname")
    return folder / "names.def"


def with_names(names):
    document, start = TOKENISER(Document(" ; ".join(text for _, text in names))), 0
    for type, text in names:
        document.annotations.add(type, start, start + len(text))
        start += len(text) + 3
    return document


def groups(document):
    ids = document.features.get("MatchesAnnots", {}).get("", [])
    return [[document.text_of(document.annotations[id]) for id in group] for group in ids]


def organizations(*names):
    return with_names([("Organization", name) for name in names])


def test_no_state_passes_between_documents(definition):
    """After the match of a last word, a newcomer must match its whole group, but only in that document."""
    pipeline = Pipeline([OrthoMatcher(definition=definition)])
    first, second = ("Dale Iron", "Iron"), ("Vale", "Vale Steel", "VS")
    assert groups(pipeline(organizations(*first, *second))) == [list(first), ["Vale", "Vale Steel"]]
    documents = pipeline.annotate_all([organizations(*first), organizations(*second)])
    assert list(map(groups, documents)) == [[list(first)], [list(second)]]
    assert groups(pipeline(documents[1])) == [list(second)]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [["Vale Steel", "VALE STEEL", "Vale"]]),
        ({"high_precision_orgs": True}, [["Vale Steel", "VALE STEEL"]]),
        ({"annotation-type": ["Person"]}, []),
    ],
)
def test_orthomatcher_settings(definition, settings, expected):
    document = organizations("Vale Steel", "VALE STEEL", "Vale")
    assert groups(Pipeline([OrthoMatcher(definition=definition, **settings)])(document)) == expected


WORDS = ["Bill", "William", "W", "Ann", "Lee", "Acme", "AL", "acmlee", "acme", "lee", "Ltd", "the", ".", "Lee's", "A"]
NAMES = st.tuples(
    st.sampled_from(["Person", "Organization", "Location", "Unknown"]),
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join),
)


@given(st.lists(NAMES, min_size=6, max_size=14))
def test_the_index_of_names_hides_no_match(definition, names):
    pipeline = Pipeline([OrthoMatcher(definition=definition)])
    indexed = groups(pipeline(with_names(names)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(comparisons, "hooks", lambda *_: {"all"})
        assert groups(pipeline(with_names(names))) == indexed


def test_a_faulty_list_of_names(write):
    write("a.lst", "IBM,1")
    with pytest.raises(ConfigError, match=r"a\.lst:1: 'ibm,1' is not of the form name£group"):
        OrthoMatcher(definition=write("a.def", "a.lst:alias")).check()


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", ["a b c", "d", "e"]),
        ("T_1T0 I I B", ["a", "b", "c", "d", "e"]),  # at all places at once
        ("W_3_2_1 b O", ["a b c", "e"]),  # only where every offset lies in the sentence
        ("T0W1 I ZZZ O", ["a b c"]),
        ("P0 VB I\nT0W0 I c B", ["a b", "c is d", "e"]),
    ],
)
def test_noun_chunks(write, rules, expected):
    document = TOKENISER(Document("a b c is d e"))
    for token in document.annotations.of_type("Token"):
        token.features["category"] = "VB" if token.features["string"] == "is" else "NN"
    document.annotations.add_spans("Sentence", [(0, 10), (11, 12)])
    chunker = NounChunker(rules=write("rules", rules), dictionary=write("tags", "VB O\n"))
    assert texts(Pipeline([chunker])(document), "NounChunk") == expected


def test_a_faulty_chunking_rule(write):
    with pytest.raises(ConfigError, match="rules:2: give a template"):
        NounChunker(rules=write("rules", "T0 I O\nT0P1 I O"), dictionary=write("tags", "")).check()


def test_the_regex_splitter(write):
    files = {"internal": "// stops\n\\.\n[!?] \n", "external": "\\n\\n\n\\s*\\z", "non_split": "\\bDr\\.\n\\d\\.\\d"}
    splitter = Pipeline([RegexSplitter(**{name: write(name, lines) for name, lines in files.items()})])
    document = splitter("Dr. Lee took 2.5 g.\n Why?\nA title \n\nEnd")
    assert texts(document, "Sentence") == ["Dr. Lee took 2.5 g.", "Why?", "\nA title", "End"]
    assert texts(document, "Split") == [".", "?", "\n\n", ""]
    assert not splitter(" \n").annotations
    with pytest.raises(ConfigError, match="bad:2: this is no regular expression"):
        RegexSplitter(**dict.fromkeys(files, write("bad", "a\n[b"))).check()


@pytest.fixture
def lists(write):
    write("a.lst", "oil  pump \tcode=7\noil\npump\nend. Oil\n")
    return [write("a.def", "a.lst:part")]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["oil\n pump", "pump"]),
        ({"longest_match_only": False}, ["oil", "oil\n pump", "pump"]),
        ({"case_sensitive": False}, ["oil\n pump", "pump", "Oil"]),
        ({"at_word_end": False}, ["oil\n pump", "pump", "pump"]),
        ({"at_word_start": False}, ["oil\n pump", "pump", "oil"]),
        ({"at_word_end": False, "text_feature": "string"}, ["oil\n pump", "pump", "pumps"]),
        ({"within": "Part"}, ["pump"]),
    ],
)
def test_the_extended_gazetteer(lists, settings, expected):
    document = TOKENISER(Document("oil\n pump end. Oil pumps boil"))
    document.annotations.add("Split", 13, 14)
    document.annotations.add("Part", 5, 20)
    assert texts(Pipeline([ExtendedGazetteer(list=lists, **settings)])(document), "Lookup") == expected


def test_the_extended_gazetteers_features(lists):
    document = Pipeline([GateTokeniser(), ExtendedGazetteer(list=lists, case_sensitive=False)])("Oil\tpump")
    assert document.annotations.of_type("Lookup")[0].features == {
        **{"majorType": "part", "minorType": "", "language": "", "code": "7"},
        **{"_listnr": 0, "_string": "Oil pump", "_firstcharUpper": True, "_firstcharCategory": 1},
    }


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [{"majorType": "old"}, {}]),
        ({"mode": "overwrite", "at_start": False}, [{"majorType": "part"}] * 2),
        ({"mode": "back-up"}, [{"majorType": "part", "majorTypeOld": "old"}, {}]),
        ({"feature_prefix": "x"}, [{"majorType": "old", "xmajorType": "part"}, {}]),
        ({"mode": "remove"}, [{}]),
        ({"mode": "keep"}, [{"majorType": "old"}]),
        (
            {"mode": "annotate"},
            [{"majorType": "old"}, {"majorType": "part", "minorType": "", "language": "", "_listnr": 0}, {}],
        ),
    ],
)
def test_the_feature_gazetteer(lists, settings, expected):
    document = Document("oil boil")
    document.annotations.add("Token", 0, 3, {"majorType": "old"})
    document.annotations.add("Token", 4, 8)
    Pipeline([FeatureGazetteer(list=lists, **settings)])(document)
    assert [one.features for one in document.annotations.of_type()] == expected
