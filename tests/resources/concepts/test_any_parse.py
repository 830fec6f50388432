"""Cues in any order, under any tags and any tree."""

from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.pipeline import Pipeline
from scopegate.pipeline.labels import LABELS

WORDS = """no not denies without if any will may resolved removed history of her mother diagnosed fever on in 1998
    , , ; : ? ( ) - . and or but such as for needed risks include following said
    whether one clinic s/p lack too to r/o yes which it"""
TAGS = ["NOUN NN", "NOUN NNS", "VERB VB", "VERB VBD", "VERB VBZ", "VERB VBG", "AUX MD", "PUNCT ,", "ADP IN", "DET DT"]
TAGS += ["PART TO", "ADV RB", "PRON PRP$", "CCONJ CC"]
RELATIONS = "nsubj obj obl conj advcl acl:relcl parataxis aux cop mark case det advmod xcomp ccomp compound nmod cc"
TOKENS = st.tuples(*map(st.sampled_from, (WORDS.split(), TAGS, range(13), RELATIONS.split())))
PIPELINE = Pipeline.load("clinical")


@settings(max_examples=100, deadline=None)
@given(st.lists(TOKENS, min_size=1, max_size=12), st.integers(0, 12))
def test_every_word_gets_features_that_agree(hand_parsed, tokens, edge):
    rows = [f"{word} {word} {tags} {head % (len(tokens) + 1)} {relation}" for word, tags, head, relation in tokens]
    document = hand_parsed("\n".join(rows))
    words = document.annotations.of_type("Token")
    document.annotations.add_spans("Concept", [(word.start, word.end) for word in words])
    document.annotations.add("Section", words[edge % len(words)].start, len(document.text), {"category": "plan"})
    for concept in PIPELINE(document).annotations.of_type("Concept"):
        features = concept.features
        assert features["label"] in LABELS
        assert not features["current"] or (features["label"], features["experiencer"]) == ("NONE", "patient")
        is_before = concept.start < words[edge % len(words)].start
        for trigger in map(document.annotations.__getitem__, features["triggers"]):
            assert (trigger.start < words[edge % len(words)].start) == is_before
