import pytest

spacy = pytest.importorskip("spacy", reason="needs the extra `spacy`")

TEXT = "🎉 No rash. Her mother had asthma. Cough since Monday."


def build(ruler="entity_ruler", **config):
    nlp = spacy.blank("en")
    patterns = [("rash", "SKIN"), ("asthma", "LUNG"), ("Cough", "LUNG")]
    nlp.add_pipe(ruler).add_patterns([{"label": label, "pattern": term} for term, label in patterns])
    nlp.add_pipe("scopegate", config=config)
    return nlp


def test_entities_survive_saving(tmp_path):
    build().to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    empty, doc = nlp.pipe(["", TEXT])
    doc = spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())
    assert not empty.ents
    assert [(one._.negex, one._.label, one._.experiencer, list(one._.triggers)) for one in doc.ents] == [
        (True, "NEG", "patient", ["No"]),
        (False, "NONE", "other", ["mother"]),
        (False, "NONE", "patient", []),
    ]


def test_span_groups_of_some_types():
    doc = build("span_ruler", config="default", ent_types=["SKIN"])(TEXT)
    assert [one._.label for one in doc.spans["ruler"]] == ["NEG", None, None]
