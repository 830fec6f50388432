import gzip

import numpy as np
import pandas as pd
import pytest

from scopegate.corpora.export.frames import from_dataframe, to_dataframe
from scopegate.pipeline import ConfigError, Document, InputError
from scopegate.pipeline.relations import Relation, add_relation


@pytest.fixture
def annotated():
    document = Document("=Frost did not\ncause delays.", "d", {"ward": 7, "label": "x"})
    members = document.annotations
    members.add("Sentence", 0, 28)
    members.add("Event", 15, 20, {"label": "NEG", "triggers": [members.add("Trigger", 11, 14).id]})
    add_relation(members, 0, Relation((0, 6), (21, 27), ((15, 20),), 0.5))
    members.add("CausalRelation", 0, 27, {"relation": 0, "sense": "cause", "polarity": "promotes", "label": "NEG"})
    document.annset("Key").add("Event", 15, 20, {"label": "MOD"})
    return document


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "Ward;Text\n7;NA\n8;\n"), ("a.tsv.gz", gzip.compress(b"Ward\ttext\n7\tNA\n8\t\n", mtime=0))],
    ids=["csv", "zipped tsv"],
)
def test_a_row_is_a_document(read, name, content):
    assert [(one.name, one.text, one.features) for one in read(name, content)] == [
        ("a#1", "NA", {"Ward": "7"}),
        ("a#2", "", {"Ward": "8"}),
    ]


def test_chosen_columns(read):
    [document] = read("a.csv", "Note ID,Note Body,text\nn1,Dry.,x\n", text_column="note_body", name_column="note id")
    assert (document.name, document.text, document.features["text"]) == ("n1", "Dry.", "x")


def test_a_missing_column_names_the_choices(read):
    with pytest.raises(InputError, match=r"Its columns: id, body\. Choose with --text-column"):
        read("a.csv", "id,body\n1,Dry.\n")


@pytest.mark.parametrize(
    ("format", "row"),
    [
        ("csv", "d,,2,15,20,cause,NEG,MOD,not,'=Frost did not cause delays."),
        ("tsv", "d\t\t2\t15\t20\tcause\tNEG\tMOD\tnot\t'=Frost did not cause delays."),
        ("relations-csv", "d,,0,'=Frost,cause,delays,cause,NEG,0.5,0,6,21,27,'=Frost did not cause delays.,promotes"),
    ],
)
def test_flat_output(save, annotated, format, row):
    header, *rows = save(annotated, format).read_text().splitlines()
    assert (header[:8], rows) == ("document", [row])


def test_gold_is_listed_where_there_is_nothing_else(annotated, losses):
    annotated.annotations.remove_type("Event")
    assert to_dataframe(annotated)[["set", "label"]].to_numpy().tolist() == [["Key", "MOD"]]
    assert "the default set" in losses(annotated, "csv")


def test_from_dataframe():
    frame = pd.DataFrame(
        {"Text": ["Dry.", None], "n": [1, np.nan], "day": pd.to_datetime(["2020-01-02", None]), "v": [np.ones(1), []]},
        index=["a", "b"],
    )
    assert [(one.name, one.text, one.features) for one in from_dataframe(frame)] == [
        ("a", "Dry.", {"n": 1.0, "day": "2020-01-02 00:00:00", "v": [1.0]}),
        ("b", "", {"n": None, "day": None, "v": []}),
    ]


@pytest.mark.parametrize(("rows", "count"), [("events", 1), ("relations", 1), ("annotations", 8), ("documents", 1)])
def test_to_dataframe(annotated, rows, count):
    assert to_dataframe([annotated], rows)["ward"].tolist() == [7] * count
    assert to_dataframe([], rows).columns[0] == "document"


def test_a_feature_does_not_overwrite_a_column(annotated):
    assert to_dataframe(annotated)[["label", "document_label"]].to_numpy().tolist() == [["NEG", "x"]]


def test_an_unknown_kind_of_row():
    with pytest.raises(ConfigError, match="Did you mean 'events'"):
        to_dataframe([], "event")
