import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Document, Pipeline, read_documents
from scopegate.resources.gate.splitter import GateSplitter
from scopegate.resources.gate.tokeniser import GateTokeniser
from scopegate.resources.rules.jape.transducer import Jape

TYPES = ("Token", "SpaceToken", "DEFAULT_TOKEN", "Split", "Sentence")
TOKENISE = Pipeline([GateTokeniser()])
SPLIT = Pipeline([GateTokeniser(), GateSplitter()])


def rows(document):
    return [
        (one.type, one.start, one.end, {name: value for name, value in one.features.items() if name != "category"})
        for type in TYPES
        for one in document.annotations.of_type(type)
    ]


def texts(document, type):
    return [document.text_of(one) for one in document.annotations.of_type(type)]


@pytest.mark.parametrize(
    "tokens",
    [
        "0|.|25|mg",
        "12|,|500",
        "3rd",
        "21st",
        "13th",
        "3|st",
        "long-term",
        "non-|Hodgkin",
        "T-|cell",
        "B|12",
        "MacLeod-Jones",
        "did|n't",
        "IS|N'T",
        "n't",
        "did|'|t",
        "isn|’|t",
        "she|'d|'ve",
        "o'clock",
        "fish|'n'|chips",
        "Can|not",
        "'|90|s",
        "?|!",
        "re\u0301sume\u0301",
    ],
)
def test_where_tokens_are_cut(tokens):
    assert texts(TOKENISE(tokens.replace("|", "")), "Token") == tokens.split("|")


@pytest.mark.parametrize(
    ("text", "type", "features"),
    [
        ("A", "Token", {"kind": "word", "orth": "upperInitial"}),
        ("ECG", "Token", {"kind": "word", "orth": "allCaps"}),
        ("mmHg", "Token", {"kind": "word", "orth": "mixedCaps"}),
        ("ECGs", "Token", {"kind": "word", "orth": "mixedCaps"}),
        ("'ll", "Token", {"kind": "word", "orth": "apostrophe"}),
        ("2nd", "Token", {"kind": "word", "length": 3}),
        ("大阪", "Token", {"kind": "word", "type": "other"}),
        ("£", "Token", {"kind": "symbol", "symbolkind": "currency"}),
        ("🎉", "Token", {"kind": "symbol", "length": "2"}),
        ("“", "Token", {"kind": "punctuation", "position": "startpunct"}),
        ("–", "Token", {"kind": "punctuation", "subkind": "dashpunct"}),
        ("\u00a0", "SpaceToken", {"kind": "space"}),
        ("\r\n", "SpaceToken", {"kind": "control"}),
        ("Ⅳ", "DEFAULT_TOKEN", {"type": "UNKNOWN"}),
    ],
)
def test_features(text, type, features):
    (token,) = TOKENISE(text).annotations
    assert (token.type, token.features) == (type, {"string": text, "length": str(len(text)), **features})


@given(st.lists(st.sampled_from([*"'nNtTs1.!- \r\n\tⅣ🎉\ud83d\u0301", "st", "cannot", "Dr", "A"])).map("".join))
def test_tokens_tile_the_text_and_each_lies_in_one_sentence(text):
    annotations = SPLIT(text).annotations
    tokens = [one for one in annotations.of_type() if "string" in one.features]
    assert "".join(one.features["string"] for one in tokens) == text
    assert all(text[one.start : one.end] == one.features["string"] != "" for one in tokens)
    assert all(len(annotations.covering(one.start, one.end, "Sentence")) == 1 for one in annotations.of_type("Token"))


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Go on. Why?! Well... no", ["Go on.", "Why?!", "Well...", "no"]),
        ("Take 2.5 mg of notes.txt from the U.K. now.", None),
        ("Ask Dr. Lee, e.g. by phone.", None),
        ("Contents......7", None),
        ("Dr. Lee", ["Dr.", "Lee"]),
        ("Acme Inc. sells", ["Acme Inc.", "sells"]),
        ("one \r\n two\n", ["one", "two"]),
        (" no split ", None),
    ],
)
def test_sentences(text, sentences):
    assert texts(SPLIT(text), "Sentence") == (sentences or [text])


def test_splits_have_kinds_and_may_need_an_empty_line():
    document = Pipeline([GateTokeniser(), GateSplitter(line_breaks=2)])("one\ntwo.\n \nthree")
    splits = [(document.text_of(one), one.features["kind"]) for one in document.annotations.of_type("Split")]
    assert splits == [(".", "internal"), ("\n \n", "external")]
    assert texts(document, "Sentence") == ["one\ntwo.", "three"]


def test_a_users_abbreviations(tmp_path):
    (tmp_path / "mine.lst").write_text("tab\n")
    pipeline = Pipeline([GateTokeniser(), GateSplitter(abbreviations=tmp_path / "mine.lst")])
    assert texts(pipeline("One tab. Ask Dr. Lee"), "Sentence") == ["One tab. Ask Dr.", "Lee"]


def test_another_tools_tokens_are_kept_and_described():
    document = Document("2.5 mg")
    document.annotations.add("Token", 0, 3)
    document.annotations.add("Token", 4, 6, {"kind": "unit"})
    described = [(one.features["string"], one.features["kind"]) for one in TOKENISE(document).annotations.of_type()]
    assert described == [("2.5", "number"), (" ", "space"), ("mg", "unit")]


@pytest.fixture
def with_rules(tmp_path):
    def build(rules):
        (tmp_path / "my.rules").write_text(rules)
        return Pipeline([GateTokeniser(rules=tmp_path / "my.rules", join_english=False)])

    return build


def test_a_users_rule_file(with_rules):
    rules = """# a comment
        DECIMAL_DIGIT_NUMBER+ (OTHER_PUNCTUATION \\
          "DECIMAL_DIGIT_NUMBER"+)* > Token; kind=number;
        LOWERCASE_LETTER|UPPERCASE_LETTER+ >Token;kind="word"
    """
    found = [(one.type, one.features.get("kind")) for one in with_rules(rules)("2.5mL7.").annotations.of_type()]
    assert found == [("Token", "number"), ("Token", "word"), ("Token", "number"), ("DEFAULT_TOKEN", None)]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("\nLOWER_LETTER > Token", "my.rules:2: unknown character category"),
        ("(CONTROL > Token", "my.rules:1: .* brackets match"),
        ("CONTROL) > Token", "brackets match"),
        ("CONTROL| > Token", "brackets match"),
        ("CONTROL", "PATTERN > Type"),
        ("(" * 500 + "> Token", "nested more than"),
        ("# nothing", "no tokeniser rules"),
    ],
)
def test_faults_in_a_rule_file(with_rules, rules, message):
    with pytest.raises(ConfigError, match=message):
        with_rules(rules)("a")


@given(st.lists(st.sampled_from([*'()|+*"> ;=\\\n', "CONTROL", "FORMAT", "> T"])).map("".join))
def test_any_rule_file_is_read_or_refused(tmp_path_factory, rules):
    path = tmp_path_factory.getbasetemp() / "any.rules"
    path.write_text(rules)
    try:
        document = Pipeline([GateTokeniser(rules=path)])("\t\u200b\ta")
    except ConfigError:
        return
    assert "".join(map(document.text_of, document.annotations.of_type())) == document.text


@pytest.mark.parametrize("folder", ["before", "awkward/split-pos"])
def test_java_gates_tokens_and_sentences(shared, folder):
    documents = list(read_documents(shared / "gate/jape/annie" / folder))
    assert documents
    assert [rows(SPLIT(one.text)) for one in documents] == list(map(rows, documents))


def test_a_users_splitting_grammar(tmp_path):
    (tmp_path / "split.jape").write_text("""Phase: P Input: Token Lookup Options: control = appelt
        Rule: Before ({Token}):s {Lookup.majorType == splitter_abbreviation} --> :s.Sentence = {}""")
    document = Pipeline([GateTokeniser(), GateSplitter(grammar=tmp_path / "split.jape")])("Ask Dr Lee. Now.")
    assert (texts(document, "Sentence"), texts(document, "Lookup")) == (["Ask", "Dr Lee. Now."], [])


@pytest.mark.parametrize(("grammar", "line_breaks"), [("main-single-nl", 1), ("main", 2)])
def test_the_built_in_ways_agree_with_annies_own_rules_on_random_text(annie, grammar, line_breaks):
    lists = annie / "sentenceSplitter/gazetteer/lists.def"
    built_in = Pipeline([GateTokeniser(), GateSplitter(line_breaks=line_breaks, abbreviations=lists)])
    from_files = Pipeline(
        [
            GateTokeniser(rules=annie / "tokeniser/DefaultTokeniser.rules", join_english=False),
            Jape(grammar=annie / "tokeniser/postprocess.jape"),
            GateSplitter(grammar=annie / f"sentenceSplitter/grammar/{grammar}.jape", abbreviations=lists),
        ]
    )
    pieces = [
        *"....''   \n\n\r\t!?-(123AaNnTtsd\u00ad\u0301é東",
        "st",
        "th",
        "ll",
        "cannot",
        "Dr",
        "e.g",
        "al",
        "Net",
        "o'clock",
    ]
    chance = random.Random(1)
    for _ in range(400):
        text = "".join(chance.choices(pieces, k=chance.randrange(25)))
        assert rows(built_in(text)) == rows(from_files(text)), repr(text)
