"""Each repair on a parse with the fault, written by hand so that a better parser leaves the test standing."""

import pytest

from scopegate.resources.factuality.repairs.catalogue import REPAIRS

# The parse, and the label of each verb.
FAULTS = {
    "modal_homograph": ("Will will AUX MD 3 aux / Smith Smith PROPN NNP 3 nsubj / won win VERB VBD 0 root", "NONE"),
    "modal_on_later_verb": (
        "Men man NOUN NNS 0 root / who who PRON WP 5 nsubj / can can AUX MD 5 aux / swim swim VERB VB 1 acl:relcl"
        " / won win VERB VBD 1 acl:relcl",
        "MOD NONE",
    ),
    "verb_as_noun": (
        "Rights right NOUN NNS 0 root / no no DET DT 3 det / one one NOUN NN 4 nummod"
        " / challenges challenge NOUN NNS 1 acl:relcl",
        "NEG",
    ),
    "clause_as_subject": (
        "Whether whether SCONJ IN 4 mark / it it PRON PRP 3 nsubj / lasts last VERB VBZ 4 nsubj"
        " / matters matter VERB VBZ 0 root",
        "MOD NONE",
    ),
    "loose_participle": (
        "No no DET DT 2 det / charges charge NOUN NNS 0 root / brought bring VERB VBN 2 parataxis",
        "NEG",
    ),
    "outer_speech": (
        "He he PRON PRP 2 nsubj / denied deny VERB VBD 0 root / she she PRON PRP 4 nsubj / knew know VERB VBD 2 ccomp"
        " / and and CCONJ CC 6 cc / said say VERB VBD 4 conj",
        "NONE NEG NONE",
    ),
    "tensed_conjunct": (
        "He he PRON PRP 2 nsubj / hoped hope VERB VBD 0 root / to to PART TO 4 mark / win win VERB VB 2 xcomp"
        " / and and CCONJ CC 6 cc / lost lose VERB VBD 4 conj",
        "NONE MOD NONE",
    ),
}
NAMES = sorted({repair.__name__ for repairs in REPAIRS.values() for repair in repairs})


@pytest.mark.parametrize("name", NAMES)
def test_a_repair_mends_the_label_and_leaves_the_tokens(pipeline, hand_parsed, monkeypatch, name):
    table, expected = FAULTS[name]

    def labels():
        document = hand_parsed(table.replace(" / ", "\n"))
        tokens = document.annotations.of_type("Token")
        parse = [dict(token.features) for token in tokens]
        for token in tokens:
            if token.features["upos"] == "VERB" or token.features["deprel"] == "acl:relcl":
                document.annset("Key").add("Event", token.start, token.end)
        events = pipeline("factuality")(document).annotations.of_type("Event")
        assert [token.features for token in tokens] == parse
        return " ".join(event.features["label"] for event in events)

    assert labels() == expected
    for relation, repairs in REPAIRS.items():
        monkeypatch.setitem(REPAIRS, relation, [repair for repair in repairs if repair.__name__ != name])
    assert labels() != expected
