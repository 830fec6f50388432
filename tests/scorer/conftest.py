import pytest

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.pipeline import Document


@pytest.fixture(scope="session")
def labelled():
    """A document with one event a word, from gold and system labels such as "NEG MOD"; `-` is no event."""

    def build(gold, system="", name="doc"):
        document = Document("go " * max(len(gold.split()), len(system.split())), name)
        for set_name, labels in (("Key", gold), ("", system)):
            for at, label in enumerate(labels.split()):
                if label != "-":
                    document.annset(set_name).add("Event", 3 * at, 3 * at + 2, {"label": label})
        return document

    return build


@pytest.fixture
def saved(tmp_path):
    """Writes documents to a folder, and returns it."""

    def save(folder, *documents):
        (tmp_path / folder).mkdir()
        for number, document in enumerate(documents):
            (tmp_path / folder / f"{number}.bdocjs").write_bytes(Bdoc().render(document))
        return tmp_path / folder

    return save


@pytest.fixture(scope="session")
def traced(hand_parsed):
    """Parsed "crews may not plan to dig and rest", with events as (word, gold, system, triggers...)."""

    def build(triggers, events, name="doc"):
        document = hand_parsed("""
            crews crew NOUN NNS 4 nsubj
            may may AUX MD 4 aux
            not not PART RB 4 advmod
            plan plan VERB VB 0 root
            to to PART TO 6 mark
            dig dig VERB VB 4 xcomp
            and and CCONJ CC 8 cc
            rest rest VERB VB 6 conj
        """)
        document.name = name
        annotations = document.annotations
        spans = {document.text_of(token): (token.start, token.end) for token in annotations.of_type("Token")}
        ids = {}
        for word, phenomenon in triggers.items():
            ids[word] = annotations.add("Trigger", *spans[word], {"phenomenon": phenomenon}).id
            scope = {"trigger": ids[word], "phenomenon": phenomenon, "rule": f"{word}-rule"}
            annotations.add("Scope", *spans["plan"], scope)
        for word, gold, system, *deciding in events:
            if gold:
                document.annset("Key").add("Event", *spans[word], {"label": gold})
            if system:
                annotations.add("Event", *spans[word], {"label": system, "triggers": [ids[one] for one in deciding]})
        return document

    return build
