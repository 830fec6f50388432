import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from scopegate.pipeline import Document, InputError, Pipeline, Resource, read_documents
from scopegate.pipeline.corpus import named_format
from scopegate.pipeline.layers import LAYERS_FEATURE
from scopegate.pipeline.resource import ExistingPath

TEXT = "The ferry did not sail. The crew may leave. The cook slept."


def span(words, text=TEXT):
    return text.index(words), text.index(words) + len(words)


def at(document, words, type):
    (found,) = [one for one in document.annotations.of_type(type) if document.text_of(one) == words]
    return found


def texts(document, type):
    return [document.text_of(one) for one in document.annotations.of_type(type)]


def labels(document):
    return {document.text_of(one): one.features.get("label") for one in document.annotations.of_type("Event")}


def stored(document, folder, to="bdoc"):
    writer = named_format(to, writing=True)
    path = folder / f"stored{writer.output_suffix}"
    path.write_bytes(writer.header + writer.render(document))
    return next(iter(read_documents([path])))


def afresh(pipeline):
    return Pipeline(pipeline.steps, fresh=True)


class Marker(Resource):
    """Marks a pattern's matches, with `run` as a feature so that a test can tell what was made again."""

    provides = ("Mark",)
    pattern: str = r"\w+"
    run: int = 1

    def process(self, documents):
        for document in documents:
            for found in re.finditer(self.pattern, document.text):
                document.annotations.add("Mark", *found.span(), {"run": self.run, "score": 1.0, "none": None})


class Grammar(Marker):
    provides = ()
    always_runs = True
    file: list[ExistingPath] = Field(default=[])


@pytest.mark.parametrize("to", ["bdoc", "bdoc-utf16", "gatexml"])
@pytest.mark.parametrize("config", ["default", "clac-narrow", "causal-rules"])
def test_a_changed_label_and_an_added_event_outlast_reruns(pipeline, tmp_path, config, to):
    first = pipeline(config)(TEXT)
    document = stored(first, tmp_path, to)
    at(document, "leave", "Event").features["label"] = "NONE"
    document.annotations.add("Event", *span("cook"))
    document.annotations.add("Event", *span("crew"), {"label": "MOD"})
    once = pipeline(config)(stored(document, tmp_path, to))
    assert labels(once) == {"sail": "NEG", "crew": "MOD", "leave": "NONE", "cook": "NONE", "slept": "NONE"}
    assert [once.text_of(once.annotations[id]) for id in at(once, "leave", "Event").features["triggers"]] == ["may"]
    assert pipeline(config)(stored(once, tmp_path, to)).sets == once.sets
    assert afresh(pipeline(config))(once).sets == first.sets


def test_an_added_trigger_joins_ours(pipeline):
    document = pipeline("clac-narrow")(TEXT)
    document.annotations.add("Trigger", *span("slept"), {"phenomenon": "modality", "kind": "mine"})
    assert texts(pipeline("clac-narrow")(document), "Trigger") == ["not", "may", "slept"]


def test_labels_follow_a_deleted_trigger(pipeline):
    document = pipeline("clac-narrow")(TEXT)
    document.annotations.remove(at(document, "not", "Trigger"))
    assert labels(pipeline("clac-narrow")(document))["sail"] == "NONE"


def test_nothing_refers_to_a_deleted_trigger(pipeline):
    document = pipeline("default")(TEXT)
    document.annotations.remove(at(document, "not", "Trigger"))
    annotations = pipeline("default")(document).annotations
    ids = [id for event in annotations.of_type("Event") for id in event.features["triggers"]]
    ids += [scope.features["trigger"] for scope in annotations.of_type("Scope")]
    assert {document.text_of(annotations[id]) for id in ids} == {"may"}


def test_edits_outlast_a_config_that_does_not_make_their_type(pipeline):
    document = pipeline("default")(TEXT)
    at(document, "leave", "Event").features["label"] = "NONE"
    document.annotations.remove(at(document, "slept", "Event"))
    assert labels(pipeline("syntax")(document)) == {"leave": "NONE"}
    assert labels(pipeline("default")(document)) == {"sail": "NEG", "leave": "NONE"}


def test_corrected_tokens_and_sentences_are_kept_and_the_rest_is_parsed_around_them(pipeline):
    document = pipeline("default")(TEXT)
    annotations = document.annotations
    at(document, "ferry", "Token").features["upos"] = "X"
    annotations.add("Token", *span("The cook"))
    annotations.remove(annotations.of_type("Sentence")[1])
    annotations.add("Sentence", *span("The crew may leave. The cook slept."))
    once = copy.deepcopy(pipeline("default")(document))
    assert texts(once, "Sentence") == ["The ferry did not sail.", "The crew may leave. The cook slept."]
    assert texts(once, "Token")[-3:] == ["The cook", "slept", "."]
    assert at(once, "ferry", "Token").features["upos"] == "X"
    assert once.text_of(once.annotations[at(once, "ferry", "Token").features["head"]]) == "sail"
    assert "deprel" in at(once, "The cook", "Token").features
    assert pipeline("default")(document).sets == once.sets


def test_a_document_stripped_of_its_tokens_gets_them_again(pipeline):
    document = pipeline("syntax")(TEXT)
    document.annotations.remove_type("Token")
    assert texts(pipeline("syntax")(document), "Token") == texts(pipeline("syntax")(TEXT), "Token")


def test_a_corrected_label_on_another_tools_event_is_kept(pipeline):
    document = Document(TEXT)
    for word in ("sail", "leave"):
        document.annotations.add("Event", *span(word))
    at(pipeline("default")(document), "leave", "Event").features["label"] = "NONE"
    for config in ("clac-narrow", "default"):
        assert labels(pipeline(config)(document)) == {"sail": "NEG", "leave": "NONE", "slept": "NONE"}
    assert labels(afresh(pipeline("default"))(document)) == {"sail": "NEG", "leave": "MOD", "slept": "NONE"}


def test_an_edited_causal_relation_stays_whole(pipeline):
    text = "The kiln cracked because it cooled. The road closed because it snowed."
    document = pipeline("causal-rules")(text)
    before = {type: texts(document, type) for type in ("Effect", "Signal", "CausalRelation")}
    document.annotations.remove(cause := document.annotations.of_type("Cause")[0])
    document.annotations.add("Cause", *span("cooled", text), cause.features)
    pipeline("causal-rules")(document)
    assert {type: texts(document, type) for type in before} == before
    assert texts(document, "Cause") == ["cooled", "it snowed"]


def test_an_added_feature_goes_with_the_annotation_made_again():
    document = Pipeline([Marker()])("a b")
    at(document, "a", "Mark").features["note"] = "mine"
    for run in (2, 3):
        features = at(Pipeline([Marker(run=run)])(document), "a", "Mark").features
        assert (features["run"], features["note"]) == (run, "mine")
    assert texts(Pipeline([Marker(pattern="b")])(document), "Mark") == ["a", "b"]


def test_what_other_tools_do_in_saving_is_no_edit():
    first, document = Pipeline([Marker()])("a b"), Document("a b")
    document.features = json.loads(json.dumps(first.features))
    for one in reversed(list(first.annotations)):
        document.annotations.add("Mark", one.start, one.end, {"score": 1, "run": 1.0}, id=50 - one.id)
    assert [one.features["run"] for one in Pipeline([Marker(run=2)])(document).annotations] == [2, 2]


def test_a_grammar_replaces_only_its_own_work(tmp_path):
    for name in "ab":
        (tmp_path / name).touch()
    document = Document("a b c")
    document.annotations.add("Mark", 4, 5)
    for name, run in (("a", 1), ("b", 1), ("a", 2)):
        Pipeline([Grammar(file=[tmp_path / name], pattern=name, run=run)])(document)
    assert [one.features.get("run") for one in document.annotations.of_type("Mark")] == [2, 1, None]
    Pipeline([Grammar(file=[tmp_path / "a"], pattern="a")], fresh=True)(document)
    assert texts(document, "Mark") == ["a", "b", "c"]


def test_what_a_failed_step_left_is_not_taken_for_an_edit():
    class Failing(Marker):
        def process(self, documents):
            super().process(documents)
            raise RuntimeError

    document = Document("a b")
    with pytest.raises(RuntimeError):
        Pipeline([Failing()])(document)
    assert texts(Pipeline([Marker(pattern="b")])(document), "Mark") == ["b"]


@pytest.mark.parametrize("damage", [3, [3], [{"marks": "?"}], [{"by": "x", "features": "", "marks": "AAAA"}]])
def test_a_damaged_record_is_named(damage):
    document = Pipeline([Marker()])("a b")
    document.features[LAYERS_FEATURE]["Mark"]["made"] = damage
    with pytest.raises(InputError, match="is damaged"):
        Pipeline([Marker()])(document)


EDIT = st.tuples(st.sampled_from(["change", "delete", "add"]), st.integers(0, 7))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(EDIT, max_size=3), max_size=4), st.sampled_from([Marker, Grammar]))
def test_after_any_edits_and_reruns_the_users_are_kept_and_the_rest_is_new(rounds, resource):
    document = Pipeline([resource(run=0)])("a b c d e f g h")
    document.annotations.add("Note", 0, 1)
    users = {}
    for run, edits in enumerate(rounds, 1):
        for action, word in edits:
            start = 2 * word + (action == "add" and word < 7)
            for one in document.annotations.within(start, start + 1, "Mark"):
                document.annotations.remove(one)
            users[start] = None if action == "delete" else "mine"
            if action != "delete":
                document.annotations.add("Mark", start, start + 1, {"run": "mine"})
        Pipeline([resource(run=run)])(document)
        expected = dict.fromkeys(range(0, 16, 2), run) | users
        found = [(one.start, one.features["run"]) for one in document.annotations.of_type("Mark")]
        assert found == sorted(item for item in expected.items() if item[1])


def test_a_config_replaces_its_own_work_when_its_grammar_is_another_file(tmp_path):
    document = Document("a b")
    for name in "ab":
        (tmp_path / name).touch()
        Pipeline([Grammar(file=[tmp_path / name], pattern=name)], "doses")(document)
    assert texts(document, "Mark") == ["b"]


def test_edits_hold_against_a_grammar_that_makes_and_remakes_a_span():
    class Phases(Grammar):
        def process(self, documents):
            super().process(documents)
            for document in documents:
                document.annotations.remove_all(document.annotations.of_type("Mark"))
            super().process(documents)

    document = Pipeline([Phases()])("a b c")
    document.annotations.remove(at(document, "a", "Mark"))
    at(document, "b", "Mark").features["run"] = "mine"
    at(document, "c", "Mark").features["note"] = "mine"
    marks = Pipeline([Phases(run=2)])(document).annotations.of_type("Mark")
    assert [(one.features["run"], one.features.get("note")) for one in marks] == [("mine", None), (2, "mine")]


def test_fresh_keeps_what_another_tool_had_put_in_a_set_that_a_grammar_writes():
    class Writer(Grammar):
        def process(self, documents):
            super().process([document.in_set("Key") for document in documents])

    document = Document("a b")
    gold = document.annset("Key").add("Mark", 0, 3)
    for fresh in (False, True):
        Pipeline([Writer()], fresh=fresh)(document)
    assert (document.annset("Key").count("Mark"), document.annset("Key")[gold.id]) == (3, gold)
