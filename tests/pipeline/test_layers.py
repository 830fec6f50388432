import copy
import pickle
import socket

import pytest

from scopegate.pipeline import Document, InputError, Pipeline
from scopegate.resources.syntax.verb_groups import VerbGrouper

TEXT = "The kiln did not cool. It may crack."


@pytest.mark.parametrize("config", ["syntax", "clac-narrow", "default", "causal-rules", "causal"])
def test_a_second_run_changes_nothing(pipeline, config):
    once = pipeline(config)(TEXT + " It cracked because it cooled.")
    assert pipeline(config)(copy.deepcopy(once)) == once


def test_another_config_replaces_our_layers_and_all_that_rests_on_them(pipeline):
    assert pipeline("syntax")(pipeline("default")(TEXT)) == pipeline("syntax")(TEXT)


def test_other_sets_and_types_are_untouched(pipeline):
    document = Document(TEXT)
    gold = document.annset("Key").add("Token", 0, 3, {"note": "gold"})
    own = document.annotations.add("Note", 0, 8)
    pipeline("default")(pipeline("default")(document))
    assert (list(document.annset("Key")), document.annotations.of_type("Note")) == ([gold], [own])


def test_bare_tokens_are_kept_and_get_a_parse(pipeline):
    document = Document("New York didn't flood.")
    spans = [(0, 8), (9, 15), (16, 21), (21, 22)]
    document.annotations.add_spans("Token", spans)[0].features["upos"] = "X"
    for _ in range(2):
        tokens = pipeline("syntax")(document).annotations.of_type("Token")
        assert [(token.start, token.end) for token in tokens] == spans
        assert (tokens[0].features["upos"], tokens[2].features["deprel"]) == ("X", "root")


def test_a_parse_from_elsewhere_is_kept(pipeline, hand_parsed):
    document = hand_parsed("Time time VERB VB 0 root\nflies fly NOUN NNS 1 obj")
    before = copy.deepcopy(document.annotations.of_type("Token"))
    assert pipeline("default")(document).annotations.of_type("Token") == before


def test_a_layer_taken_as_given_must_be_there():
    with pytest.raises(InputError, match="takes Sentence as given"):
        Pipeline([VerbGrouper()], given=VerbGrouper.requires)(TEXT)


def test_a_config_may_make_what_one_that_it_includes_takes_as_given(pipeline, tmp_path):
    config = tmp_path / "both.xml"
    config.write_text('<pipeline><include config="syntax"/><include config="factuality"/></pipeline>')
    assert Pipeline.load(config)(TEXT) == pipeline("default")(TEXT)


@pytest.mark.parametrize("config", ["default", "clac-greedy", "causal"])
def test_empty_texts_keep_their_place(pipeline, config):
    documents = list(pipeline(config).pipe(["", TEXT, "  \n", ""]))
    assert [document.annotations.count("Sentence") for document in documents] == [0, 2, 0, 0]


@pytest.mark.parametrize("config", ["clac-narrow", "starsem", "causal-rules", "causal"])
def test_nothing_needs_the_network(monkeypatch, config):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was tried"))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("a name was looked up"))
    assert Pipeline.load(config)(TEXT).annotations.has_type("Trigger")


def test_a_process_unpickles_one_copy_of_a_pipeline(pipeline):
    sent = pickle.dumps(pipeline("default"))
    assert pickle.loads(sent) is pickle.loads(sent)
    assert pickle.loads(sent)(TEXT) == pipeline("default")(TEXT)


@pytest.mark.parametrize("config", ["default", "clac-narrow"])
def test_events_from_elsewhere_get_the_labels_that_they_lack_and_are_added_to(pipeline, config):
    document = Document("We did not go. It may rain. She left.")
    document.annotations.add("Event", 11, 13, {"by": "me"})
    document.annotations.add("Event", 22, 26, {"label": "NEG"})
    first, second, third = pipeline(config)(document).annotations.of_type("Event")
    assert (first.features["label"], first.features["by"], second.features) == ("NEG", "me", {"label": "NEG"})
    assert document.text_of(third) == "left"


@pytest.mark.parametrize("texts", ["One text.", ["A text.", None], [["A", "list"]]])
def test_what_is_no_series_of_texts_is_refused(pipeline, texts):
    with pytest.raises(TypeError, match="pipe"):
        list(pipeline("syntax").pipe(texts))
