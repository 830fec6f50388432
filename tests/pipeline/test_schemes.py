import pytest

from scopegate.pipeline import InputError, read_documents
from scopegate.pipeline.corpus import named_format
from scopegate.pipeline.schemes import check_relations, discard_parse

SPACY = """
They they PRON PRP 2 nsubj
left leave VERB VBD 0 ROOT
without without ADP IN 2 prep
paying pay VERB VBG 3 pcomp
"""
UD_V1 = """
They they PRON PRP 4 nsubj
did do AUX VBD 4 aux
not not PART RB 4 neg
pay pay VERB VB 0 root
it it PRON PRP 4 dobj
"""


def test_subtypes_and_missing_relations_pass():
    check_relations(["nsubj:pass", "obl:tmod", "root", ""])
    with pytest.raises(InputError, match=r"v2 \(ROOT, nsubjpass\)"):
        check_relations(["nsubj:pass", "nsubjpass", "ROOT"])


@pytest.mark.parametrize("config", ["default", "factuality", "clac-narrow", "starsem", "causal-rules"])
@pytest.mark.parametrize("table", [SPACY, UD_V1], ids=["spaCy", "UD v1"])
def test_no_config_labels_from_another_scheme(pipeline, hand_parsed, config, table):
    with pytest.raises(InputError, match=r"not Universal Dependencies v2.*--reparse"):
        pipeline(config)(hand_parsed(table))


@pytest.mark.parametrize("to", ["conllu", "bdoc", "gatexml"])
def test_reparse_keeps_the_tokens_and_gives_the_right_label(cli, hand_parsed, tmp_path, to):
    writer = named_format(to, writing=True)
    (path := tmp_path / f"a{writer.output_suffix}").write_bytes(writer.render(hand_parsed(SPACY)))
    assert cli("run", "default", path, "-o", tmp_path / "out").status == 2
    assert cli("run", "default", path, "-o", tmp_path / "out", "--reparse").status == 0
    [document] = read_documents(tmp_path / "out")
    labels = {document.text_of(one): one.features["label"] for one in document.annotations.of_type("Event")}
    assert (labels, document.annotations.count("Token")) == ({"left": "NONE", "paying": "NEG"}, 4)


def test_a_document_that_was_refused_can_be_parsed_again(pipeline, hand_parsed):
    document = hand_parsed(UD_V1)
    with pytest.raises(InputError):
        pipeline("default")(document)
    discard_parse(document)
    assert [one.features["label"] for one in pipeline("default")(document).annotations.of_type("Event")] == ["NEG"]


def test_our_own_parse_is_not_discarded(pipeline):
    document = pipeline("default")("It did not rain.")
    discard_parse(document)
    assert document == pipeline("default")("It did not rain.")
