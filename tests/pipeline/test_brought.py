"""What a document brings never switches a resource off, and is never doubled."""

import copy

import pytest

from scopegate.pipeline import Document, Pipeline

TEXT = "London: aspirin 75 mg."


def rows(document, type):
    return [(document.text_of(one), one.features) for one in document.annotations.of_type(type)]


def bringing(text, *annotations):
    document = Document(text)
    for type, words, features in annotations:
        document.annotations.add(type, text.index(words), text.index(words) + len(words), dict(features))
    return document


@pytest.fixture
def doses(tmp_path):
    def load(drugs="aspirin\n", rule="Drug"):
        (tmp_path / "drugs.lst").write_text(drugs)
        (tmp_path / "lists.def").write_text("drugs.lst:drug:generic\n")
        (tmp_path / "doses.jape").write_text(
            "Phase: Doses\nInput: Lookup\nOptions: control = appelt\n"
            f'Rule: Dose\n({{Lookup.majorType == "drug"}}):m --> :m.Dose = {{rule = "{rule}"}}\n'
        )
        (tmp_path / "doses.xml").write_text(
            '<pipeline name="doses"><resource type="gate-gazetteer"><list>lists.def</list></resource>'
            '<resource type="jape" grammar="doses.jape"/></pipeline>'
        )
        return Pipeline.load(tmp_path / "doses.xml")

    return load


DRUG = {"majorType": "drug", "minorType": "generic"}


@pytest.mark.parametrize(
    ("words", "features", "expected"),
    [
        ("London", {"majorType": "city"}, [("London", {"majorType": "city"}), ("aspirin", DRUG)]),
        ("aspirin", {"majorType": "word"}, [("aspirin", {"majorType": "word"}), ("aspirin", DRUG)]),
        ("aspirin", DRUG, [("aspirin", DRUG)]),
        ("aspirin", {"majorType": "drug", "by": "me"}, [("aspirin", DRUG | {"by": "me"})]),
    ],
)
def test_lookups_are_added_to_without_doubles(doses, words, features, expected):
    pipeline, document = doses(), bringing(TEXT, ("Lookup", words, features))
    for _ in range(3):
        assert rows(pipeline(document), "Lookup") == expected
        assert rows(document, "Dose") == [("aspirin", {"rule": "Drug"})]


def test_a_grammars_own_type_is_added_to_without_doubles(doses):
    document = bringing(TEXT + " Or codeine.", ("Dose", "aspirin", {}), ("Dose", "75 mg", {}))
    for rule in ("First", "Second"):
        doses("aspirin\ncodeine\n", rule)(document)
        assert rows(document, "Dose") == [("aspirin", {"rule": rule}), ("75 mg", {}), ("codeine", {"rule": rule})]


def test_a_brought_annotation_loses_what_a_list_no_longer_gives_it(doses):
    document = doses()(bringing(TEXT, ("Lookup", "aspirin", {"by": "me"})))
    assert rows(doses("codeine\n")(document), "Lookup") == [("aspirin", {"by": "me"})]


def test_terms_are_found_beside_brought_concepts(tmp_path):
    (tmp_path / "terms.txt").write_text("fever\ncough\nrash\n")
    pipeline = Pipeline.load("clinical", terms=[tmp_path / "terms.txt"])
    document = bringing(
        "No fever. Has a cough and a rash.", ("Concept", "fever", {}), ("Concept", "rash", {"term": "R"})
    )
    for _ in range(2):
        found = [
            (words, features["term"], features["label"]) for words, features in rows(pipeline(document), "Concept")
        ]
        assert found == [("fever", "fever", "NEG"), ("cough", "cough", "NONE"), ("rash", "R", "NONE")]


@pytest.mark.parametrize("config", ["clac-narrow", "default"])
def test_labels_refer_to_the_brought_trigger_and_the_others_are_still_found(pipeline, config):
    document = bringing("We did not sail. They may leave.", ("Trigger", "not", {"phenomenon": "negation", "kind": "x"}))
    annotations = pipeline(config)(document).annotations
    assert [words for words, _ in rows(document, "Trigger")] == ["not", "may"]
    assert [[document.text_of(annotations[id]) for id in one["triggers"]] for _, one in rows(document, "Event")] == [
        ["not"],
        ["may"],
    ]
    assert pipeline(config)(copy.deepcopy(document)).sets == document.sets


def test_a_brought_section_leaves_the_others_to_be_found(pipeline):
    document = bringing("HISTORY: None.\nPLAN: Rest.", ("Section", "HISTORY: None.", {"category": "mine"}))
    assert [one["category"] for _, one in rows(pipeline("clinical")(document), "Section")] == ["mine", "plan"]
