import json

import pytest
from udtools import udeval

GOLD = """# text = We can't go.
1	We	we	PRON	PRP	_	4	nsubj	_	_
2-3	can't	_	_	_	_	_	_	_	_
2	ca	can	AUX	MD	_	4	aux	_	_
3	n't	not	PART	RB	_	4	advmod	_	_
4	go	go	VERB	VB	_	0	root	_	SpaceAfter=No
5	.	.	PUNCT	.	_	4	punct	_	_

"""
UNSPLIT = """1	We	we	PRON	PRP	_	3	nsubj:outer	_	_
2	can't	can	AUX	MD	_	3	aux	_	_
3	go	go	NOUN	VB	_	0	root	_	_
4	.	.	PUNCT	.	_	3	dep	_	_

"""


@pytest.fixture
def score(cli, tmp_path):
    def score(gold, system):
        (tmp_path / "gold.conllu").write_text(gold)
        (tmp_path / "system.conllu").write_text(system)
        return cli("score", "syntax", tmp_path / "gold.conllu", tmp_path / "system.conllu", "--json")

    return score


def test_a_worked_example(score):
    scores = json.loads(score(GOLD, UNSPLIT).out)
    expected = {"tokens": 1, "sentences": 1, "words": 6 / 9, "upos": 4 / 9, "uas": 6 / 9, "las": 4 / 9}
    assert {name: scores[name] for name in expected} == pytest.approx(expected)


def test_the_sides_may_cut_the_text_into_other_documents(score):
    assert json.loads(score(f"# newdoc\n{GOLD}" * 2, GOLD * 2).out)["las"] == 1


def test_a_missing_document_counts_as_missed(score):
    scores = json.loads(score(f"# newdoc id = a\n{GOLD}# newdoc id = b\n{GOLD}", GOLD).out)
    assert (scores["measures"]["las"]["recall"], scores["missing_documents"]) == (0.5, ["b"])


def test_other_characters_are_an_error(score):
    outcome = score(GOLD, UNSPLIT.replace("go", "do"))
    assert outcome.status == 2
    assert "differ in more than white space" in outcome.err


def test_the_parser_meets_its_target_and_the_official_script_agrees(cli, shared, tmp_path):
    gold = shared / "data/ewt/en_ewt-ud-dev.conllu"
    cli("convert", gold, "-o", tmp_path / "raw", "--to", "text")
    raw = sorted((tmp_path / "raw").rglob("*.txt"), key=lambda path: int(path.name.partition("-")[0]))
    (tmp_path / "all.txt").write_text("\n\n".join(path.read_text() for path in raw))
    cli("run", "syntax", tmp_path / "all.txt", "-o", tmp_path / "out", "--to", "conllu")
    system = tmp_path / "out/all.conllu"
    ours = json.loads(cli("score", "syntax", gold, system, "--json").out)
    official = udeval.evaluate(*(udeval.load_conllu_file(str(path)) for path in (gold, system)))
    for name in ("Tokens", "Sentences", "Words", "UPOS", "XPOS", "UFeats", "Lemmas", "UAS", "LAS"):
        assert ours[name.lower()] == pytest.approx(official[name].f1, abs=1e-4), name
    assert ours["tokens"] > 0.985
    assert ours["las"] > 0.85
