import pytest

from scopegate.pipeline import Document, Pipeline
from scopegate.resources.gate.tagger import GateTagger
from scopegate.resources.gate.tokeniser import GateTokeniser

PARSE = """
Doses dose NOUN NNS 0 root
( ( PUNCT -LRB- 3 punct
2.5 2.5 NUM CD 1 appos
) ) PUNCT -RRB- 3 punct
of of ADP IN 9 case
long long ADV RB 8 advmod
- - PUNCT HYPH 8 punct
acting act VERB VBG 9 amod
Insulin insulin NOUN NN 1 nmod
iPump iPump PROPN NNP 9 flat
"""


def test_the_parse_is_carried_over_by_offsets(hand_parsed):
    parsed = hand_parsed(PARSE)
    document = Document(parsed.text.replace(" - ", "---"))
    for one in parsed.annotations:
        document.annset("Syntax").add(one.type, one.start, one.end, one.features, id=one.id)
    for resource in (GateTokeniser(), GateTagger(features=["category", "root", "deprel"])):
        resource.process([document])
    tokens = [one.features for one in document.annotations.of_type("Token")]
    assert " ".join(one["category"] for one in tokens) == "NNS ( CD . CD ) IN JJ NNP NN"
    assert [(one["root"], one["deprel"]) for one in (tokens[0], tokens[7])] == [
        ("dose", "root"),
        ("long---acting", "amod"),
    ]


RULES = """<resource type="gate-gazetteer"><list>{0}/drugs.def</list></resource>
<resource type="jape" grammar="{0}/doses.jape" input-set="" output-set=""/>"""
ASSERTION = '<resource type="assertion" types="Dose"/>'
TEXT = "She takes ramipril 2.5 mg at night. She is not taking aspirin 75mg."


def include(*names):
    return "".join(f'<include config="{name}"/>' for name in names)


@pytest.mark.parametrize(
    "body",
    [
        include("gate-syntax") + RULES + ASSERTION,
        include("gate-syntax") + RULES + include("default") + ASSERTION,
        include("default", "gate-syntax") + RULES + ASSERTION,
        include("gate-syntax") + RULES + include("clinical") + ASSERTION,
        include("{0}/doses.xgapp", "default") + ASSERTION,
    ],
    ids=["alone", "default after", "default before", "clinical", "saved application"],
)
def test_what_is_made_over_gates_tokens_gets_a_label(checkout, tmp_path, body):
    (tmp_path / "doses.xml").write_text(f"<pipeline>{body.format(checkout / 'examples/gate')}</pipeline>")
    pipeline = Pipeline.load(tmp_path / "doses.xml")
    document = pipeline(TEXT)
    doses = [(one.features["mg"], one.features["label"]) for one in document.annotations.of_type("Dose")]
    assert doses == [(2.5, "NONE"), (75, "NEG")]
    assert [one.count("Token") for one in (document.annotations, document.parse)] == [18, 16]
    assert [one.count("Sentence") for one in (document.annotations, document.parse)] == [2, 2]
    assert pipeline(pipeline(TEXT)) == document


def test_a_stored_document_is_labelled_later_without_losing_gates_tokens(pipeline):
    document = pipeline("default")(pipeline("gate-syntax")(TEXT))
    assert document.annotations.count("Token") == 18
    assert [one.features["label"] for one in document.annotations.of_type("Event")] == ["NONE", "NEG"]


@pytest.mark.parametrize(
    ("text", "found"),
    [("She takes two pills, and no aspirin 75mg.", [("aspirin 75mg", "NEG")]), ("She takes two pills.", [])],
)
def test_gold_spans_are_not_passed_off_as_the_grammars(checkout, text, found):
    document = Document(text)
    document.annset("Key").add("Dose", 10, 19)
    Pipeline.load(checkout / "examples/gate/doses.xml")(document)
    assert [(document.text_of(one), one.features["label"]) for one in document.annotations.of_type("Dose")] == found
