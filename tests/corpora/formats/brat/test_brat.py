import pytest

from scopegate.corpora.formats.brat.conf import annotation_conf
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


@pytest.mark.parametrize(
    "ann",
    [
        "T1\tThing 4 7\tdam\nN1\tReference T1 UMLS:T047\tT9 disease\n",
        "T0\tThing 4 7\tdam\nT1\tBreak 14 19\tbroke\nR1\tOf Arg1:T0 Arg2:T1\n*\tEquiv T0 T1\n",
    ],
    ids=["a reference like an id", "T0"],
)
def test_lines_come_back_as_they_were(brat, save, ann):
    assert save(brat(ann), "brat").read_text() == ann


def test_a_link_follows_a_span_that_is_renumbered(brat, save):
    document = brat("Tdam\tThing 4 7\tdam\nT1\tBreak 14 19\tbroke\nE1\tBreak:T1 Theme:Tdam\n")
    assert (
        save(document, "brat")
        .read_text()
        .endswith("T2\tThing 4 7\tdam\nT1\tBreak 14 19\tbroke\nE1\tBreak:T1 Theme:T2\n")
    )


def test_what_rests_on_a_lost_event_goes_with_it(brat, save):
    document = brat("T1\tThing 4 7\tdam\nT2\tBreak 14 19\tbroke\nE1\tBreak:T2 Theme:T1\nA1\tNegation E1\n")
    document.sets["Key"].remove_type("Thing")
    assert save(document, "brat").read_text() == "T2\tBreak 14 19\tbroke\n"


@pytest.mark.parametrize("line_break", "\x0b\x0c\x1c\x85\u2028\u2029")
def test_a_span_is_split_at_all_that_ends_a_line_for_brat(save, trip, line_break):
    document = Document(f"never{line_break}broke")
    document.annset("Key").add("Scope", 0, 11)
    assert save(document, "brat").read_text().splitlines() == ["T1\tScope 0 5;6 11\tnever broke"]
    assert trip(document, "brat").sets == document.sets


@pytest.mark.parametrize(
    ("ann", "types"),
    [
        ("T1\tEvent 4 7\tdam\nT2\tevent 14 19\tbroke", ["Event"]),
        ("T1\tEVENT 14 19\tbroke\nA1\tLabel T1 neg", ["Event"]),
        ("T1\tEVENT 14 19\tbroke", ["EVENT"]),
    ],
)
def test_events_in_another_case(brat, ann, types):
    assert brat(ann).sets["Key"].types == types


def test_a_ticked_box_outweighs_the_note(brat):
    [concept] = brat('T1\tConcept 4 7\tdam\nA1\tnegated T1\n#1\tAnnotatorNotes T1\t{"negated": false}').sets["Key"]
    assert concept.features == {"negated": True}


def test_the_conf_declares_all_that_the_files_use():
    first = "T1\tDose 0 1\ta\nA1\tunit T1 mg\nA2\tlabel T1 NEG\nA3\tscopegate_set T1 :4\n"
    first += "T2\tTake 2 3\tb\nE1\tTake:T2 Theme2:T1\n"
    second = "T1\tDose 0 1\ta\nA1\tunit T1 g\nA2\tsure T1\nR1\tOf Arg1:T1 Arg2:T1\n"
    assert [line for line in annotation_conf([first, second]).splitlines() if line] == [
        *("[entities]", "Dose", "Event"),
        *("[relations]", "<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>", "Of\tArg1:<ANY>, Arg2:<ANY>"),
        *("[events]", "Take\tTheme*:<ANY>"),
        *("[attributes]", "label\tArg:Dose|Event, Value:NONE|NEG|MOD|NEGMOD", "scopegate_set\tArg:Dose, Value::4"),
        *("sure\tArg:Dose", "unit\tArg:Dose, Value:g|mg"),
    ]
