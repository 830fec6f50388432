import csv
import io

import pytest

from scopegate.corpora.export.frames import to_dataframe
from scopegate.pipeline import ConfigError, Document
from scopegate.pipeline.corpus import named_format
from scopegate.pipeline.pipeline import Pipeline
from scopegate.pipeline.runner import RunOptions, run_corpus


@pytest.fixture
def note():
    document = Document("Rest. Do not take\n5 mg.", "n1", {"ward": "7", "unit": "ICU", "scopegate.layers": {}})
    members = document.annotations
    members.add("Sentence", 6, 23)
    trigger = members.add("Trigger", 9, 12).id
    members.add("Dose", 18, 22, {"unit": "mg", "type": "=oral", "label": "NEG", "triggers": [trigger], "all": [5]})
    document.annset("Key").add("Dose", 18, 22, {"label": "MOD"})
    return document


def table(document, *types):
    return list(csv.DictReader(io.StringIO(named_format("csv", writing=True, types=types).render(document).decode())))


def test_a_row_has_the_features_the_triggers_and_the_sentence(note):
    assert table(note, "dose") == [
        {"document": "n1", "set": "", "type": "Dose", "id": "2", "start": "18", "end": "22", "text": "5 mg"}
        | {"label": "NEG", "unit": "mg", "feature_type": "'=oral", "all": "[5]", "gold_label": "MOD"}
        | {"triggers": "not", "sentence": "Do not take 5 mg.", "ward": "7", "document_unit": "ICU"}
    ]


def test_gold_never_stands_in_for_what_a_pipeline_missed(note):
    note.annotations.remove_type("Dose")
    note.annset("Rules").add("Drug", 0, 4)
    assert [(row["set"], row["type"]) for row in table(note, "Dose", "Drug")] == [("Rules", "Drug")]
    assert [row["label"] for row in table(note, "Key:Dose")] == ["MOD"]


def test_a_file_has_one_header_with_the_features_of_all_its_documents(note, tmp_path, caplog):
    other = Document("2 g", "n2")
    other.annotations.add("Dose", 0, 3, {"route": "oral"})
    (tmp_path / "notes.jsonl").write_bytes(b"".join(map(named_format("bdoc", writing=True).render, [note, other])))
    run_corpus(Pipeline(), tmp_path / "notes.jsonl", tmp_path / "out", RunOptions("tsv", types=["Dose", "Dosse"]))
    rows = csv.DictReader((tmp_path / "out/notes.tsv").read_text().splitlines(), delimiter="\t")
    assert [(row["document"], row["unit"], row["route"]) for row in rows] == [("n1", "mg", ""), ("n2", "", "oral")]
    assert "no document has an annotation of the type 'Dosse'. Did you mean 'Dose'?" in caplog.text


def test_other_formats_take_no_types():
    with pytest.raises(ConfigError, match="add --to csv"):
        named_format("bdoc", writing=True, types=["Dose"])


def test_the_dataframe_has_the_same_columns_with_their_values_as_they_are(note):
    frame = to_dataframe(note, types="Dose")
    assert list(frame.columns) == list(table(note, "Dose")[0])
    assert frame.loc[0, ["start", "feature_type", "all"]].tolist() == [18, "=oral", [5]]


@pytest.mark.parametrize("options", [{}, {"types": "Event"}], ids=["events", "a type"])
def test_a_frame_without_rows_can_be_the_meta_of_one_with_rows(options):
    documents = [Document("Rain.", name, {"site": "North", "floor": 2}) for name in "ab"]
    documents[1].annotations.add("Event", 0, 4, {"label": "NONE"})
    empty, filled = (to_dataframe(document, **options) for document in documents)
    assert (len(empty), list(empty.dtypes.items())) == (0, list(filled.dtypes.items()))
