import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.resources.gazetteers.entries import LISTS, read_list
from scopegate.resources.gazetteers.gazetteer import Gazetteer


@pytest.fixture
def listed(tmp_path):
    def write(content, name="mine.xml"):
        path = tmp_path / name
        is_body = name.endswith(".xml") and not content.startswith("<list")
        path.write_text(f'<list phenomenon="negation">\n{content}</list>' if is_body else content, "utf-8")
        return path

    return write


def cut(marked):
    """A document whose tokens end at each space and bar."""
    document, start = Document(marked.replace("|", "")), 0
    for word in marked.split(" "):
        for token in word.split("|"):
            document.annotations.add("Token", start, start + len(token))
            start += len(token)
        start += 1
    document.annotations.add("Sentence", 0, len(document.text))
    return document


def found(document, *lists, **settings):
    Gazetteer(list=list(lists), **settings).process([document])
    return [document.text_of(one) for one in document.annotations.of_type("Trigger")]


@pytest.mark.parametrize(
    ("entries", "text", "expected"),
    [
        ("<entry>can't</entry>", "We ca|n't swim", ["can't"]),
        ("<entry>can't</entry>", "We CA|N’T swim", ["CAN’T"]),
        ("<entry>can’t</entry>", "We ca n't swim", ["ca n't"]),
        ("<entry>not</entry>", "a knotted notice", []),
        ("<entry>inaction</entry>", "seen in action", []),
        ("<entry>non-stop</entry>", "a non|-|stop train", ["non-stop"]),
        ("<entries>no, no sign, no sign of</entries>", "no sign of rust , no dents", ["no sign of", "no"]),
        ("<entries>no\n never</entries>", "never no", ["never", "no"]),
        ('<entry>no</entry><entry pseudo="true">no doubt</entry>', "no doubt no dents", ["no"]),
        ('<entry>cannot</entry><entry phenomenon="modality">can</entry>', "I can|not", ["can", "cannot"]),
        ("<entry>no sign of</entry>", "no sign", []),
    ],
)
def test_matching(listed, entries, text, expected):
    assert found(cut(text), listed(entries)) == expected


def test_case_sensitive(listed):
    assert found(cut("NO and no"), listed("<entry>no</entry>"), case_sensitive=True) == ["no"]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [("", []), ('match="lemma"', ["ruled out"]), ('match="lemma" pos="vbd"', ["ruled out"])]
    + [(f'match="lemma" {test}', []) for test in ('pos="NOUN"', 'deprel="obj"')],
)
def test_lemmas_and_constraints(listed, hand_parsed, attributes, expected):
    document = hand_parsed("ruled rule VERB VBD 0 root\nout out ADP RP 1 compound:prt")
    assert found(document, listed(f"<group {attributes}><entry>rule out</entry></group>")) == expected


@given(st.text("ab'-", min_size=1, max_size=8), st.sets(st.integers(1, 7)))
def test_an_entry_matches_however_it_is_cut(tmp_path_factory, word, cuts):
    path = tmp_path_factory.mktemp("lists") / "one.xml"
    path.write_text(f'<list phenomenon="negation"><entry>{word}</entry></list>')
    pieces = "".join("|" * (at in cuts) + character for at, character in enumerate(word))
    assert found(cut(f"x {pieces} y"), path) == [word]


@pytest.mark.parametrize(("tags", "expected"), [("VBD", ["will"]), ("NOUN", ["Will", "will"])])
def test_not_before(listed, hand_parsed, tags, expected):
    document = hand_parsed("Will will AUX MD 2 aux\nsaid say VERB VBD 0 root\nwill will AUX MD 2 ccomp")
    assert found(document, listed(f'<entry not-before="{tags}">will</entry>')) == expected


def test_gate_lists(listed):
    listed("might be\nnil:phenomenon=negation:kind=clinical\n", "hedges.lst")
    definition = listed("hedges.lst:modality:hedge\n", "lists.def")
    document = cut("It might be nil")
    assert found(document, definition) == ["might be", "nil"]
    assert [one.features for one in document.annotations.of_type("Trigger")] == [
        {"phenomenon": "modality", "kind": "hedge", "list": "hedges"},
        {"phenomenon": "negation", "kind": "clinical", "list": "hedges"},
    ]
    assert [path.name for path in Gazetteer(list=[definition]).files()] == ["lists.def", "hedges.lst"]


@pytest.mark.parametrize("name", ["ward.lst", "negation-or-modality.lst"])
def test_a_gate_list_must_name_one_phenomenon(listed, name):
    with pytest.raises(ConfigError, match=f"{name}:1: this trigger list does not say"):
        found(cut("nil by mouth"), listed("nil\n", name))
    assert found(cut("nil by mouth"), listed("nil\n", "Ward-Negation.lst")) == ["nil"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<entyr>no</entyr>", r"mine.xml:2: unknown element 'entyr'. Did you mean 'entry'"),
        ('<entry pos="VREB">no</entry>', r":2: unknown part of speech 'VREB'"),
        ('<entry mach="lemma">no</entry>', r":2: unknown attribute of <entry> 'mach'"),
        ('<entry affix="un">sad</entry>', r":2: 'sad' does not hold the affix"),
        ("never", "'never' stands loose"),
        ("<list><entry>no</entry></list>", "no phenomenon"),
        ("<entry>no", "broken XML"),
        ("<group>" * 30 + "</group>" * 30, "nested"),
    ],
)
def test_faults_name_their_place(listed, content, message):
    with pytest.raises(ConfigError, match=message):
        read_list(listed(content))


def test_the_modality_list_has_eleven_categories():
    assert len({entry.kind for entry in read_list(LISTS / "modality.xml")}) == 11


def test_affixes_are_real():
    affixes = {entry.text: entry.affix for entry in read_list(LISTS / "negation-affixal.xml")}
    assert (affixes["unhappy"], affixes["carelessly"]) == ("un", "less")
    assert affixes.keys().isdisjoint(["uncle", "under", "unless", "invaluable", "disturb", "bless"])


def test_a_users_config_with_a_list_of_its_own(listed, tmp_path):
    listed("<entry>nil</entry>")
    config = tmp_path / "notes.xml"
    config.write_text(
        '<pipeline><include config="syntax"/>'
        '<resource type="gazetteer" id="triggers"><list>negation-explicit</list><list>mine.xml</list></resource>'
        '<resource type="scope-detector"/><resource type="event-labeller" strategy="narrow"/></pipeline>'
    )
    document = Pipeline.load(config)("She did not sleep. Intake was nil.")
    assert [one.features["list"] for one in document.annotations.of_type("Trigger")] == ["negation-explicit", "mine"]
    assert document.annotations.of_type("Event")[0].features["label"] == "NEG"
