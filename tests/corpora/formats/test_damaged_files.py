"""Whatever is done to a file, it is read or refused with a message; and what is read can be written."""

import random
import re

import pytest

from scopegate.pipeline import Document, InputError, read_documents
from scopegate.pipeline.corpus import named_format

WRITERS = ["bdoc", "bdoc-utf16", "gatexml", "conllu", "brat", "csv", "relations-csv", "text"]
SPLINTERS = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"'<>&;,:[]{}#_-.09\xff"),
    *(b"", b"null", b"true", b"-1", b"1.5", b"[]", b"{}", b'""', b"9" * 5000, b"\\ud800", b"&#xd800;", "²🎉".encode()),
]
TYPED_SEEDS = {
    "a.xml": b'<?xml version="1.0" encoding="utf-8"?><d xmlns:x="u">No <event x:n="1" label="NEG">thaw</event><b/></d>',
    "a.html": b'<meta charset="utf-8"><title>T</title><p class="a">No&nbsp;<event label="NEG">thaw</event><br>x</p>',
    "a.csv": b'Title\nid,text\n1,"No, thaw"\n2,Rain\n',
    "a.json": b'[{"text": "No thaw", "n": [1]}, "Rain"]',
}


def seed_document():
    document = Document("Don't 🎿\nski", "d", {"map": {"a": [1, None, 0.5]}, "brat.links": ["R1\tOf Arg1:T1 Arg2:T2"]})
    members = document.annotations
    members.add("Token", 0, 2, {"head": 1, "misc": "A=b"})
    members.add("Token", 2, 5, {"head": None, "form": "not"})
    members.add("MultiwordToken", 0, 5)
    members.add("Sentence", 0, 11, {"sent_id": "1", "comments": ["c"], "empty_nodes": ["1.1" + "\t_" * 9]})
    members.add("Event", 8, 11, {"label": "NEG", "triggers": [1], "segments": [[8, 9], [10, 11]]})
    members.add("Cause", 0, 2, {"relation": 0})
    members.add("Effect", 6, 11, {"relation": 0})
    return document


def damaged(content, chance):
    pieces = re.findall(rb"\w+|.", content, re.S)
    for _ in range(chance.randint(1, 2)):
        pieces[chance.randrange(len(pieces))] = chance.choice(chance.choice([SPLINTERS, pieces]))
    return b"".join(pieces)


@pytest.mark.parametrize("kind", [*TYPED_SEEDS, "bdoc", "bdoc-utf16", "bdoc-gz", "jsonl", "gatexml", "conllu", "brat"])
def test_damage_never_crashes(save, tmp_path, kind):
    path = tmp_path / kind if kind in TYPED_SEEDS else save(seed_document(), kind)
    content = TYPED_SEEDS.get(kind) or path.read_bytes()
    writers = [named_format(name, writing=True) for name in WRITERS]
    chance, outcomes = random.Random(0), set()
    for _ in range(200):
        path.write_bytes(damaged(content, chance))
        try:
            for document in read_documents(path):
                outcomes.add("read")
                for writer in writers:
                    writer.render(document)
                    writer.losses(document)
        except InputError:
            outcomes.add("refused")
    assert outcomes >= ({"read"} if kind == "a.html" else {"read", "refused"})  # HTML parsers forgive anything
