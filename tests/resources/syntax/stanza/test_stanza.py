import json
import shlex
import shutil
import sys
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.resources.syntax.stanza.segments import place_words

TEXT = "The pump won't leak. The crew tested the valve."
WITH_TREES = "tokenize,pos,lemma,depparse,constituency"


def texts(document, type):
    return [document.text_of(one) for one in document.annotations.of_type(type)]


@pytest.mark.parametrize(
    ("token", "forms", "expected"),
    [
        ("didn't", "did n't", [("did", None), ("n't", None)]),
        ("CANNOT", "can not", [("CAN", None), ("NOT", None)]),
        ("can not", "can not", [("can", None), ("not", None)]),
        ("won't", "will n't", [("wo", "will"), ("n't", None)]),
        ("can't", "can not", [("can", None), ("'t", "not")]),
        ("dámelo", "da me lo", [("dá", "da"), ("me", None), ("lo", None)]),
        ("du", "de le", [("du", "de"), ("du", "le")]),
    ],
)
def test_words_of_a_multiword_token(token, forms, expected):
    assert [(token[start:end], form) for start, end, form in place_words(token, forms.split())] == expected


@given(st.text("abİ'", min_size=1, max_size=8), st.lists(st.text("abİ'", min_size=1, max_size=3), min_size=1))
def test_the_words_cover_the_token_in_order(token, forms):
    spans = [word[:2] for word in place_words(token, forms)]
    assert len(spans) == len(forms)
    assert spans == sorted(spans)
    assert all(start < end for start, end in spans)
    assert "".join(token[start:end] for start, end in dict.fromkeys(spans)) == token


def test_a_word_that_the_text_does_not_spell_keeps_its_form(stanza):
    token = Pipeline([stanza()])(TEXT).annotations.of_type("Token")[2]
    assert (token.start, token.end, token.features["form"], token.features["lemma"]) == (9, 11, "will", "will")


def test_one_by_one_gives_the_same_as_together(stanza):
    steps = [stanza(processor) for processor in f"ssplit,{WITH_TREES}".split(",")]
    assert Pipeline(steps)(TEXT).annotations == Pipeline([stanza(WITH_TREES)])(TEXT).annotations


def test_the_parse_is_stanzas_own(stanza, stanza_models):
    from stanza import Pipeline as StanzaPipeline

    text = TEXT + " Testing the boiler today helped. Nobody has seen such words, or so many."
    paths = {f"{name}_model_path": str(stanza_models / f"{name}.pt") for name in ["mwt", *stanza().processors]}
    (index := stanza_models.parent / "resources.json").write_text('{"en": {}}')
    direct = StanzaPipeline(dir=str(index.parent), package=None, download_method=None, **paths)(text)
    annotations = Pipeline([stanza()])(text).annotations
    for sentence, theirs in zip(annotations.of_type("Sentence"), direct.sentences, strict=True):
        tokens = annotations.within(sentence.start, sentence.end, "Token")
        ids = [None, *(token.id for token in tokens)]
        assert [tuple(map(token.features.get, ("lemma", "xpos", "head", "deprel"))) for token in tokens] == [
            (word.lemma, word.xpos, ids[word.head], word.deprel) for word in theirs.words
        ]


def test_a_processor_adds_only_its_own_layer(stanza, pipeline):
    assert Pipeline([stanza("ssplit")])(TEXT).annotations.types == ["Sentence"]
    document = Pipeline([*pipeline("syntax").steps[:2], stanza("pos")])(TEXT)
    assert {name for token in document.annotations.of_type("Token") for name in token.features} == {
        "upos",
        "xpos",
        "feats",
    }


def test_a_processor_without_its_input_is_refused(stanza):
    with pytest.raises(ConfigError, match=r"needs Token\.upos, Token\.xpos, Token\.feats, Token\.lemma"):
        Pipeline([stanza("tokenize,depparse")])


def test_a_long_given_sentence_is_parsed_in_parts_into_one_tree(stanza, caplog):
    document = Document(TEXT)
    document.annotations.add("Sentence", 0, len(TEXT))
    tokens = Pipeline([stanza(max_sentence_words=6)])(document).annotations.of_type("Token")
    assert [token.features["head"] for token in tokens].count(None) == 1
    assert (tokens[8].features["head"], tokens[8].features["deprel"]) == (tokens[4].id, "parataxis")
    assert "parsed in parts" in caplog.text


def test_a_long_sentence_of_stanzas_own_is_cut(stanza, caplog):
    document = Pipeline([stanza("tokenize", max_sentence_words=4)])("The crew tested the valve.")
    assert texts(document, "Sentence") == ["The crew tested the", "valve."]
    assert "over 4 words" in caplog.text


def test_trees_become_constituents(stanza):
    document = Pipeline([stanza(WITH_TREES)])("🎉\n\nThe crew didn't start.")
    phrases = sorted(document.annotations.within(3, 25, "Constituent"), key=lambda phrase: phrase.id)
    assert [(phrase.features["label"], document.text_of(phrase), phrase.features["parent"]) for phrase in phrases] == [
        ("S", "The crew didn't start.", None),
        ("NP", "The crew", phrases[0].id),
        ("VP", "didn't start", phrases[0].id),
        ("VP", "start", phrases[2].id),
    ]


def test_trees_are_not_doubled_and_go_with_their_tokens(stanza):
    with_trees = Pipeline([stanza(WITH_TREES)])
    document = with_trees(with_trees(TEXT))
    assert document == with_trees(TEXT)
    assert not Pipeline([stanza()])(document).annotations.has_type("Constituent")


@pytest.mark.parametrize(
    ("processors", "expected"), [(WITH_TREES, "the valve"), ("tokenize,pos,lemma,depparse", "the valve today")]
)
def test_verb_phrase_scopes_come_from_the_trees(stanza, pipeline, processors, expected):
    after_parsing = pipeline("clac-narrow").steps[4:]
    document = Pipeline([stanza(processors), *after_parsing])("Testing the valve today helped.")
    assert [scope.removeprefix("Testing ") for scope in texts(document, "Scope")] == [expected]


def test_the_config_labels_events(cli, stanza_models, tmp_path):
    (tmp_path / "log.txt").write_text("The pump didn't leak. The crew might help. The boiler won't start.")
    status, _, _ = cli(
        "run", "stanza", tmp_path / "log.txt", "-o", tmp_path / "out", "--set", f"stanza.models={stanza_models}"
    )
    annotations = json.loads((tmp_path / "out/log.bdocjs").read_text())["annotation_sets"][""]["annotations"]
    assert status == 0
    assert [one["features"]["label"] for one in annotations if one["type"] == "Event"] == ["NEG", "MOD", "NEGMOD"]


@pytest.fixture
def downloaded(stanza_models, tmp_path):
    """The tiny models, laid out and indexed as `stanza.download` leaves them."""
    names = [model.stem for model in stanza_models.iterdir()]
    for name in names:
        (tmp_path / "en" / name).mkdir(parents=True)
        shutil.copy(stanza_models / f"{name}.pt", tmp_path / "en" / name / "tiny.pt")
    english = {name: {"tiny": {}} for name in names}
    english["constituency"]["tiny"]["dependencies"] = [{"model": "pretrain", "package": "tiny"}]
    english["packages"] = {"default": {name: "tiny" for name in names if name != "pretrain"}}
    french = {"tokenize": {"tiny": {}}, "packages": {"default": {"tokenize": "tiny"}}}
    (tmp_path / "resources.json").write_text(json.dumps({"en": english, "english": {"alias": "en"}, "fr": french}))
    return tmp_path


def load(folder, **settings):
    """The resource alone, from a config."""
    (folder / "config.xml").write_text('<pipeline><resource type="stanza" models="."/></pipeline>')
    return Pipeline.load(folder / "config.xml", {f"stanza.{name}": value for name, value in settings.items()})


@pytest.mark.parametrize("settings", [{}, {"language": "English"}, {"package": "tiny"}])
def test_models_by_language_and_package(stanza, downloaded, settings):
    found = load(downloaded, processors=WITH_TREES, **settings)(TEXT)
    assert found.annotations == Pipeline([stanza(WITH_TREES)])(TEXT).annotations


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"language": "englsh"}, "unknown Stanza language 'englsh'.* Valid choices: en, fr"),
        ({"language": "fr"}, "no pos model for 'fr'"),
        ({"package": "huge"}, "unknown Stanza package .* Valid choices: default, tiny"),
        ({"processors": "tokenize,ner"}, "unknown processor 'ner'"),
        ({"processors": ""}, "unknown processor ''"),
        ({"device": "tpu"}, "give cpu, cuda"),
        ({"device": "cuda:99"}, "finds no device 'cuda:99'"),
    ],
)
def test_bad_settings_are_found_at_load(downloaded, settings, message):
    with pytest.raises(ConfigError, match=message):
        load(downloaded, **settings)


@pytest.mark.parametrize("missing", ["resources.json", "en/pos/tiny.pt", "en/mwt/tiny.pt"])
def test_a_missing_model_gives_one_line_with_the_command(downloaded, missing):
    (downloaded / missing).unlink()
    with pytest.raises(ConfigError) as raised:
        load(downloaded)
    [line] = str(raised.value).splitlines()
    with mock.patch("stanza.download", autospec=True) as download:
        exec(shlex.split(line.partition("Run: python -c ")[2])[0])
    download.assert_called_once_with(
        "en", model_dir=str(downloaded), package="default", processors="tokenize,pos,lemma,depparse"
    )


def test_a_folder_that_lacks_a_model(stanza_models, tmp_path):
    shutil.copy(stanza_models / "tokenize.pt", tmp_path)
    with pytest.raises(ConfigError, match=r"lacks pos\.pt, lemma\.pt, depparse\.pt"):
        load(tmp_path)


@pytest.mark.parametrize(("file", "message"), [("en/pos/tiny.pt", "cannot load"), ("resources.json", "not Stanza's")])
def test_a_damaged_file(downloaded, file, message):
    (downloaded / file).write_bytes((downloaded / file).read_bytes()[:100])
    with pytest.raises(ConfigError, match=message):
        load(downloaded)(TEXT)


def test_a_missing_extra_gives_one_line_with_the_command(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza.resources.common", None)
    with pytest.raises(ConfigError, match=r'^.*pip install "\.\[stanza\]"$'):
        load(tmp_path)
