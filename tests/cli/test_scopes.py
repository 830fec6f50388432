"""The *SEM and BioScope formats and scores, through their commands."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.corpora.datasets.starsem import StarSem
from scopegate.pipeline import Record, Source, read_documents

WORDS = ["Mr. NNP", "Vale NNP", "was VBD", "unkind JJ", ". ."]
GOLD = "_ Mr. _|_ Vale _|_ was _|un kind kind|_ _ _"

ABSTRACT = """<Document><DocID>7</DocID><DocumentPart><sentence id="S{0}.1">It <xcope id="a"><cue type="speculation"
ref="a">may</cue> <xcope id="b"><cue type="negation" ref="b">not</cue> bind</xcope></xcope>.</sentence>
</DocumentPart></Document>"""
BIOSCOPE = f"<Annotation><DocumentSet>{ABSTRACT.format(1)}{ABSTRACT.format(2)}</DocumentSet></Annotation>"


def table(labels, words=WORDS):
    cells = labels.split("|") if "|" in labels else [labels] * len(words)
    rows = (
        ["tale", "0", str(at), word.split()[0], "lemma", word.split()[1], "(S*" if at == 0 else "*", *cell.split()]
        for at, (word, cell) in enumerate(zip(words, cells, strict=True))
    )
    return "".join("\t".join(row) + "\n" for row in rows) + "\n"


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


def counts(outcome):
    assert outcome.status == 0, outcome.err
    scores = json.loads(outcome.out)
    return {name: "{tp}{fp}{fn}".format(**one) for name, one in scores.items() if isinstance(one, dict)}


@pytest.mark.parametrize(
    ("gold", "system", "expected"),
    [
        pytest.param(GOLD, GOLD, "100 100 400 100", id="exact"),
        pytest.param(GOLD, "_ Mr _|_ Vale _|_ was _|un kind kind|_ . _", "100 100 400 100", id="punctuation"),
        pytest.param(GOLD, "_ _ _|_ Vale _|_ was _|un kind kind|_ _ _", "100 001 301 001", id="near-miss"),
        pytest.param(GOLD, "_ Mr. _|_ Vale _|_ was _|un kind _|_ _ _", "100 100 400 001", id="no-event"),
        pytest.param(GOLD, "_ Mr. _|_ Vale _|_ was _|unkind _ _|_ _ _", "001 001 301 001", id="whole-word-cue"),
        pytest.param(GOLD, "_ _ _|_ Vale _|was _ _|_ _ _|_ _ _", "011 011 014 011", id="other-cue"),
        pytest.param(GOLD, "***", "001 001 004 001", id="missed"),
        pytest.param("_ _ _|_ _ _|_ _ _|un _ _|_ _ _", GOLD, "100 010 040 001", id="empty-gold-scope"),
    ],
)
def test_the_official_rules(cli, saved, gold, system, expected):
    outcome = cli("score", "starsem", saved("gold.txt", table(gold)), saved("system.txt", table(system)), "--json")
    assert " ".join(counts(outcome).values()) == expected


def test_the_organisers_figures(cli, shared):
    cases = shared / "cases" / "starsem"
    scores = json.loads(
        cli("score", "starsem", shared / "data/starsem/dev.txt", cases / "dev-system.txt", "--json").out
    )
    expected = list(csv.DictReader((cases / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    ours = [
        {"measure": measure}
        | {key: str(scores[measure][key]) for key in ("gold", "system", "tp", "fp", "fn")}
        | {key: f"{100 * scores[measure][key]:.2f}" for key in ("precision", "recall", "f1")}
        for measure in ("cues", "scopes", "scope-tokens", "full-negation")
    ]
    assert ours == expected


@pytest.mark.parametrize("labels", ["", "***", "_ _ _|_ Vale _|was _ _|_ _ _|_ _ _"])
def test_a_submission_is_made_from_the_input_columns_alone(cli, saved, tmp_path, labels):
    assert cli("submit", "starsem", saved("in.txt", table(labels)), "-o", tmp_path / "out.txt").status == 0
    assert (tmp_path / "out.txt").read_text() == table(GOLD)


def test_a_config_without_triggers_is_refused(cli, saved, tmp_path):
    outcome = cli("submit", "starsem", saved("in.txt", table(GOLD)), "-o", tmp_path / "out.txt", "--config", "syntax")
    assert "finds no triggers" in outcome.err
    assert (outcome.status, (tmp_path / "out.txt").exists()) == (2, False)


def test_the_input_is_not_overwritten(cli, saved):
    source = saved("in.txt", table(GOLD))
    assert cli("submit", "starsem", source, "-o", source).status == 2


def test_a_run_scores_as_its_submission_does(cli, saved, tmp_path):
    cli("run", "starsem", saved("gold.txt", table(GOLD)), "-o", tmp_path / "out")
    assert " ".join(counts(cli("score", "starsem", tmp_path / "out", "--json")).values()) == "100 100 400 100"


@pytest.mark.parametrize(
    ("change", "encoding"),
    [(("\n", "\r\n"), "utf-16"), (("\t", "  "), "utf-8-sig"), (("\n\n", ""), "cp1252"), (("\n", "\t\n \n"), "utf-8")],
)
def test_files_as_they_are_saved(saved, change, encoding):
    clean, other = saved("clean.txt", table(GOLD)), saved("other.txt", table(GOLD).replace(*change), encoding)
    assert list(read_documents(other)) == list(read_documents(clean))


@pytest.mark.parametrize(
    ("system", "message"),
    [
        (table(GOLD).replace("\t_\twas\t_", "\t_\twas"), "system.txt:3: this line has 9 columns"),
        (table(GOLD).replace("\t2\twas", "\t3\twas"), "system.txt:3: the token number is '3' where 2 is due"),
        (table(GOLD).replace("_\twas", "_\tis"), "system.txt:3: 'is' in column 9 is not part of the word 'was'"),
        (table(GOLD).replace("\tun\t", "\t_\t"), "has no cue"),
        (table(GOLD).replace("Vale", "Dale"), "differ"),
        ("\n", "holds no sentences"),
        (table(""), "only the input columns"),
    ],
    ids=range(7),
)
def test_a_faulty_submission_is_refused(cli, saved, system, message):
    outcome = cli("score", "starsem", saved("gold.txt", table(GOLD)), saved("system.txt", system))
    assert outcome.status == 2
    assert message in outcome.err


def test_gold_alone_is_not_scored(cli, saved):
    assert "no system output" in cli("score", "starsem", saved("gold.txt", table(GOLD))).err


@st.composite
def labelled_tables(draw):
    words = draw(st.lists(st.text("abé🎉", min_size=1, max_size=4), min_size=2, max_size=6))
    cue = draw(st.integers(0, len(words) - 1))
    cells = []
    for at, word in enumerate(words):
        parts = st.sampled_from([word, word[1:] or word, word[:-1] or word])
        first = draw(parts if at == cue else st.just("_") | parts)
        cells.append(" ".join([first, *(draw(st.just("_") | parts) for _ in range(2))]))
    return table("|".join(cells), [f"{word} NN" for word in words])


@given(labelled_tables())
def test_any_table_survives_reading_and_writing(text):
    rows = [(number, line.split("\t")) for number, line in enumerate(text.strip().split("\n"), 1)]
    assert StarSem().render(StarSem().parse(Source(None, "any"), Record(1, rows))).decode() == text


def test_bioscope_is_read_a_sentence_at_a_time(saved):
    first, second = read_documents(saved("corpus.xml", BIOSCOPE))
    assert (first.name, first.text, second.features["abstract"]) == ("S1.1", "It may not bind.", 2)
    assert [(one.type, first.text_of(one), one.features["phenomenon"]) for one in first.sets["Key"]] == [
        ("Trigger", "may", "modality"),
        ("Scope", "may not bind", "modality"),
        ("Trigger", "not", "negation"),
        ("Scope", "not bind", "negation"),
    ]


@pytest.mark.parametrize(("part", "n"), [("all", 2), ("development", 1), ("held-out", 1)])
def test_a_bioscope_near_miss_costs_twice(cli, saved, part, n):
    system = saved("system.xml", BIOSCOPE.replace(" bind</xcope>", "</xcope> bind"))
    scores = counts(cli("score", "bioscope", saved("gold.xml", BIOSCOPE), system, "--part", part, "--json"))
    assert list(scores.values()) == [f"{n}00", f"0{n}{n}", f"{n}0{n}", f"{n}00", f"{n}00", f"{3 * n}00"]


@pytest.mark.parametrize(
    ("change", "message"),
    [(('ref="b"', 'ref="c"'), "gold.xml:2: this cue's ref 'c'"), (('"negation"', '"neg"'), "unknown cue type 'neg'")],
)
def test_faulty_bioscope_is_refused(cli, saved, change, message):
    assert message in cli("score", "bioscope", saved("gold.xml", BIOSCOPE.replace(*change))).err
