import pytest

from scopegate.pipeline import Document, InputError, ReadOptions, read_documents


@pytest.fixture
def brat(tmp_path):
    def document(ann, text="The dam\nnever broke.", **options):
        (tmp_path / "a.txt").write_bytes(text.encode())
        (tmp_path / "a.ann").write_bytes(ann.encode())
        (tmp_path / "annotation.conf").write_text("[entities]")
        [only] = read_documents(tmp_path, ReadOptions(**options))
        return only

    return document


@pytest.mark.parametrize("format", [None, "brat"])
def test_spans_attributes_and_notes_are_gold(brat, format):
    ann = "T1\tEvent 14 19\tbroke\r\nA1\tlabel T1 neg\r\nA2\tSure T1\r\n\r\n#1\tAnnotatorNotes T1\tcheck this\r\n"
    [event] = brat(ann, format=format).sets["Key"]
    assert (event.start, event.features) == (14, {"label": "NEG", "Sure": True, "note": "check this"})


@pytest.mark.parametrize("text", ["The dam\r\nnever broke.", "🌊e dam\nnever broke."], ids=["CRLF", "UTF-16"])
def test_offsets_counted_another_way(brat, spans, text):
    assert spans(brat("T1\tEvent 14 19\tbroke", text), "Key") == [("Event", "broke")]


def test_gaps_and_line_breaks(brat, trip):
    document = brat("T1\tScope 4 7;14 19\tdam broke\nT2\tCause 4 7;8 13\tdam never")
    assert [one.features for one in document.sets["Key"]] == [{"segments": [[4, 7], [14, 19]]}, {}]
    assert trip(document, "brat").sets == document.sets


def test_relations_and_events_are_written_back(brat, save, losses):
    ann = "T1\tThing 4 7\tdam\nT2\tBreak 14 19\tbroke\nE1\tBreak:T2 Theme:T1\nA1\tNegation E1\nR1\tOf Arg1:T1 Arg2:T2\n"
    document = brat(ann)
    assert save(document, "brat").read_text() == ann
    document.sets["Key"].remove_type("Thing")
    assert losses(document, "brat") == ["brat relations whose spans are gone"]


def test_output_comes_back_as_gold_without_the_syntax(save, trip, spans, losses):
    document = Document("No thaw")
    document.annotations.add("Token", 3, 7)
    document.annotations.add("Event", 3, 7, {"label": "NEG", "triggers": [5]})
    assert "A1\tlabel T2 NEG\n" in save(document, "brat").read_text()
    assert spans(trip(document, "brat"), "Key") == [("Event", "thaw")]
    assert losses(document, "brat") == ["Token annotations"]


@pytest.mark.parametrize(
    ("ann", "message"),
    [
        ("T1\tEvent 13 18\tbroke", r":1: annotation T1 \(Event, 13-18\) is 'broke', but the text has ' brok'"),
        ("T1\tEvent 3 60", ":1: annotation T1 .* only 20 characters"),
        ("T1\tEvent 4 7\tdam\nT1\tEvent 4 7\tdam", ":2: the id T1 is used twice"),
        ("A1\tlabel T9 NEG", ":1: this line is about T9"),
        ("T1\tEvent four\tdam", ":1: this is not a brat line"),
    ],
)
def test_faults_name_the_line(brat, ann, message):
    with pytest.raises(InputError, match=message):
        brat(ann)


def test_a_missing_text_is_named(read):
    with pytest.raises(InputError, match=r"a\.txt is missing"):
        read("a.ann", "")
