import json
import zipfile

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.corpora.datasets.cnc import Row, read_rows
from scopegate.corpora.datasets.cnc_submission import prediction_for, read_submission, write_submission
from scopegate.corpora.datasets.cnc_tags import read_tagged, without_tags, write_tagged
from scopegate.corpora.export.causal_graph import causal_graph, export_relations
from scopegate.pipeline import Document, InputError, read_documents
from scopegate.pipeline.relations import Relation, add_relation, relations_in

TEXT = "Fog delayed the café van"
TAGGED = "<ARG0>Fog</ARG0> <ARG1><SIG0>delayed</SIG0> the café van</ARG1>"
RELATION = Relation((0, 3), (4, 24), ((4, 11),))
ROWS = [Row("a", TEXT), Row("b", "It left")]


def table(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "rows.csv"
    path.write_bytes(content.encode(encoding))
    return path


def test_tags_and_spans_are_two_views_of_a_relation():
    assert (read_tagged(TAGGED), write_tagged(TEXT, RELATION)) == (RELATION, TAGGED)


@pytest.mark.parametrize(
    ("text", "relation", "expected"),
    [
        (
            "Ice, so skids.",
            Relation((0, 3), (8, 13), ((5, 7),)),
            "<ARG0>Ice,</ARG0> <SIG0>so</SIG0> <ARG1>skids.</ARG1>",
        ),
        ("ice-induced road skids", Relation((0, 3), (4, 22)), "<ARG0>ice-induced</ARG0> <ARG1>road skids</ARG1>"),
        ("ice/skids", Relation((0, 3), (4, 9)), None),
        (" a  b\n", Relation((0, 3), (3, 5)), " <ARG0>a</ARG0>  <ARG1>b\n</ARG1>"),
    ],
)
def test_spans_snap_to_space_separated_tokens(text, relation, expected):
    assert write_tagged(text, relation) == expected


spans = st.tuples(st.integers(0, 20), st.integers(0, 20)).map(sorted).map(tuple)


@given(st.text("ab é🎉<\n", min_size=8, max_size=20), spans, spans, st.lists(spans, max_size=3))
def test_tagging_keeps_the_text_and_is_stable(text, cause, effect, signals):
    if tagged := write_tagged(text, Relation(cause, effect, tuple(signals))):
        assert without_tags(tagged) == text
        assert write_tagged(text, read_tagged(tagged)) == tagged


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (f"index,text,label\na,{TEXT},1\nb,It left,0\n", "utf-8-sig"),
        (f"My sample\r\n\r\nIndex;TEXT;Label\r\na;{TEXT};TRUE\r\n;;\r\nb;It left;no\r\n", "utf-16"),
        (f"id\tsentence\tcausal\na\t{TEXT}\tCausal\nb\tIt left\tNon-causal\n", "cp1252"),
        (f"index,text,causal_text_w_pairs\na,{TEXT},['{TAGGED}']\nb,It left,[]\n", "utf-8"),
    ],
)
def test_labelled_tables_as_users_save_them(tmp_path, content, encoding):
    path = table(tmp_path, content, encoding)
    assert [row[:3] for row in read_rows(path)] == [("a", TEXT, True), ("b", "It left", False)]
    sentences = [document.sets["Key"].of_type("Sentence")[0] for document in read_documents(path)]
    assert [sentence.features["causal"] for sentence in sentences] == [True, False]


def test_gold_relations_go_to_key(tmp_path):
    [document] = read_documents(table(tmp_path, f"text,causal_text_w_pairs\n{TEXT},['{TAGGED}']\n"))
    assert relations_in(document.sets["Key"]) == {0: RELATION}
    assert not document.annotations


@pytest.mark.parametrize("content", ["text,label\nFine,1\n", "index,text,label\n0,Fine,positive\n"])
def test_other_labels_are_not_taken_for_causal_gold(tmp_path, content):
    [document] = read_documents(table(tmp_path, content))
    assert "Key" not in document.sets


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("maybe,", "'label' is 'maybe'"),
        ("1,a b", "must be a list"),
        ("1," + "[" * 5000, "must be a list"),
        ("1,['<ARG0>a</ARG0> <ARG1>c</ARG1>']", "differs from the text"),
        ("1,['<ARG0>a <ARG1>b</ARG1>']", "<ARG0> is never closed"),
        ("1,['<ARG0>a</ARG0> b']", "needs both"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_row_is_named_by_its_line(tmp_path, cells, message):
    with pytest.raises(InputError, match=rf"rows\.csv:3: .*{message}"):
        read_rows(table(tmp_path, f"text,label,causal_text_w_pairs\nx,0,[]\na b,{cells}\n"))


@pytest.mark.parametrize(
    ("name", "rows", "causal", "relations"),
    [
        ("cnc/V1/dev_subtask1.csv", 323, 178, 0),
        ("cnc/V1/test_subtask1_text.csv", 311, 0, 0),
        ("cnc/V2/train_subtask2_grouped.csv", 3075, 1624, 2257),
        ("cnc/V2/test_subtask2_text.csv", 352, 0, 0),
        ("ctb/CTB_forCASE.csv", 1736, 318, 0),
    ],
)
def test_the_public_files(shared, name, rows, causal, relations):
    found = read_rows(shared / "data" / name)
    counts = len(found), sum(bool(row.label) for row in found), sum(len(row.relations or ()) for row in found)
    assert counts == (rows, causal, relations)


def test_a_row_is_causal_if_any_of_its_sentences_is_and_its_best_relation_comes_first():
    document = Document("a b. c d.")
    document.annotations.add("Sentence", 0, 4, {"causal": False})
    document.annotations.add("Sentence", 5, 9, {"causal": True})
    add_relation(document.annotations, 0, Relation((0, 1), (2, 3), score=0.2))
    add_relation(document.annotations, 1, Relation((5, 6), (7, 8), score=0.9))
    assert prediction_for(document, 1) == 1
    assert [copy.index("<ARG0>") for copy in prediction_for(document, 2)] == [5, 0]


def test_a_submission_is_one_json_lines_file_in_a_zip(tmp_path):
    path = tmp_path / "run.zip"
    write_submission(path, [[TAGGED], []], ROWS, 2)
    with zipfile.ZipFile(path) as archive:
        [name] = archive.namelist()
        assert json.loads(archive.read(name).splitlines()[1]) == {"index": 1, "prediction": []}
    assert read_submission(path, ROWS, 2) == [[TAGGED], []]


def test_a_submission_that_fails_its_check_is_not_written(tmp_path):
    with pytest.raises(InputError, match="alters the text"):
        write_submission(tmp_path / "run.zip", [["other"], []], ROWS, 2)
    assert not list(tmp_path.iterdir())


def lines(*predictions, first=0):
    return "".join(json.dumps({"index": at, "prediction": one}) + "\n" for at, one in enumerate(predictions, first))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_submission_from_another_system(tmp_path, encoding):
    path = tmp_path / "run.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("run/mine.json", lines(1, 0).replace("\n", "\r\n\r\n").encode(encoding))
        archive.writestr("__MACOSX/run/._mine.json", "")
    assert read_submission(path, ROWS, 1) == [1, 0]


@pytest.mark.parametrize(
    ("subtask", "content", "message"),
    [
        (1, lines(1), r"1 predictions for 2 rows: row 1 \('b'\)"),
        (1, lines(1, 0, 0), "3 predictions for 2 rows: row 2"),
        (1, lines(1, 0, first=1), "row 0 .* its index is 1"),
        (1, lines(1, 0.7), "row 1 .* must be 0 or 1"),
        (1, lines([], []), "belongs to cnc-2"),
        (2, lines(1, 0), "belongs to cnc-1"),
        (2, lines([], ["<ARG0>It</ARG0> left ."]), "2: row 1 .* alters the text at character 7"),
        (2, "{oops", "1: broken JSON"),
        (2, "[" * 100_000, "broken JSON"),
        (2, "PK nonsense", "cannot unzip"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_submission_is_refused_with_its_row(tmp_path, subtask, content, message):
    with pytest.raises(InputError, match=message):
        read_submission(table(tmp_path, content), ROWS, subtask)


def linked(name, cause, effect):
    document = Document(f"{cause} caused {effect}", name)
    end = len(document.text)
    document.annotations.add("Sentence", 0, end)
    add_relation(document.annotations, 0, Relation((0, len(cause)), (end - len(effect), end)))
    document.annotations.add("CausalRelation", 0, end, {"relation": 0, "sense": "cause", "label": "NEG"})
    return document


def test_graphml_has_an_edge_for_each_relation_with_its_sentence(tmp_path):
    corpus = [linked("a", "The fog", "delays"), linked("b", "fog", "Delays"), linked("c", "delays", "<b> \x0b\x01")]
    assert export_relations(corpus, tmp_path / "graph.graphml") == 3
    graph = nx.read_graphml(tmp_path / "graph.graphml")
    assert graph.nodes["delays"]["mentions"] == 3
    assert [(edge["document"], edge["sentence"], edge["label"]) for edge in graph["fog"]["delays"].values()] == [
        ("a", "The fog caused delays", "NEG"),
        ("b", "fog caused Delays", "NEG"),
    ]


def test_pronouns_do_not_join_relations():
    assert len(causal_graph([linked("a", "It", "delays"), linked("b", "It", "floods")])) == 4


def test_the_table_is_inert_in_a_spreadsheet(tmp_path):
    export_relations([linked("a", "=1+1", "delays")], tmp_path / "table.csv")
    assert ",'=1+1," in (tmp_path / "table.csv").read_text()
