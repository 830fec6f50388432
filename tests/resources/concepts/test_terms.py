import csv

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.resources.concepts.terms import Terms
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.resources.syntax.tokeniser import Tokeniser

SEGMENT = Pipeline([SentenceSplitter(), Tokeniser()])


@pytest.fixture
def find(tmp_path):
    def run(content, text, name="terms.csv", **settings):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        document = SEGMENT(text)
        Terms(list=[tmp_path / name], **settings).process([document])
        return [(document.text_of(one), one.features) for one in document.annotations.of_type("Concept")]

    return run


@pytest.mark.parametrize(
    ("term", "written"),
    [
        ("rash", "RASHES"),
        ("Headaches", "headache"),
        ("allergy", "allergies"),
        ("leg", "legs"),
        ("virus", "viruses"),
        ("abscess", "abscesses"),
        ("stenosis", "stenoses"),
        ("embolus", "emboli"),
        ("varix", "varices"),
        ("diverticulum", "diverticula"),
        ("vertebra", "vertebrae"),
        ("cold foot", "cold feet"),
        ("UTI", "UTIs"),
        ("x-ray", "X rays"),
        ("Crohn's disease", "Crohn disease"),
        ("Crohn's", "Crohn’s"),
        ("covid19", "COVID-19"),
        ("chest pain", "chest  pain"),
        ("can't sleep", "can’t sleep"),
        ("cannot start", "cannot start"),
        ("fibrosis", "ﬁbrosis"),
        ("pneumonia", "pneu-\nmonia"),
        ("C. diff", "c. diff"),
    ],
)
def test_spellings_that_match(find, term, written):
    assert find(term, f"We saw {written}, today.", "terms.txt") == [(written, {"term": term})]


@pytest.mark.parametrize(
    ("term", "text"),
    [("pain", "painless Spain"), ("AIDS", "first aid"), ("CA", "CA125"), ("chest pain", "chest, pain")],
)
def test_spellings_that_do_not(find, term, text):
    assert find(term, text, "terms.txt") == []


@pytest.mark.parametrize(
    "content",
    [
        "term,code\nrash,R21\n",
        "code;Term\r\nR21; rash \r\n;\r\n",
        "My terms\n\nSymptom\tcode\nrash\tR21\n".encode("utf-16"),
        "term,code\nrash,R21\nrash,R21\n",
    ],
)
def test_columns_become_features(find, content):
    assert find(content, "A rash.") == [("rash", {"term": "rash", "code": "R21"})]


@pytest.mark.parametrize("content", ["rash\ncough\n", "Term\nrash\ncough\n", '"rash"\n\n"cough"\n"a, b"'])
def test_one_column_needs_no_header(find, content):
    assert [text for text, _ in find(content, "A term: rash, cough.")] == ["rash", "cough"]


def test_a_gate_definition(find, tmp_path):
    (tmp_path / "skin.lst").write_text("rash:code=R21\n")
    features = {"term": "rash", "majorType": "symptom", "minorType": "skin", "code": "R21"}
    assert find("skin.lst:symptom:skin\n", "Rashes.", "lists.def") == [("Rashes", features)]


def test_a_column_named_as_our_features_is_kept_apart(find):
    assert find("term,label\nrash,SKIN\n", "rash")[0][1] == {"term": "rash", "term_label": "SKIN"}


def test_settings(find):
    def texts(*arguments, **settings):
        return [text for text, _ in find(*arguments, **settings)]

    assert texts("pain\nchest pain", "chest pain") == ["chest pain"]
    assert texts("pain\nchest pain", "chest pain", overlaps="all") == ["chest pain", "pain"]
    assert texts("ALL", "all have ALL", case_sensitive=True) == ["ALL"]
    assert texts("id,fault\n1,leak", "Leaks", column="fault") == ["Leaks"]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("id,fault\n1,leak\n", "a.csv", "no column 'term'.*id, fault.*terms.column"),
        ("term,code\n", "a.csv", "no terms"),
        ("", "a.txt", "no terms"),
        ("x" * 2000, "a.txt", "one on each line"),
        ("PK", "a.xlsx", "CSV or TSV"),
    ],
)
def test_faults(find, content, name, message):
    with pytest.raises(ConfigError, match=message):
        find(content, "text", name)


def test_gold_concepts_take_the_place_of_terms(tmp_path):
    (tmp_path / "terms.txt").write_text("rash\ncough")
    document = Document("No rash or cough.")
    document.annset("Key").add("Concept", 3, 7)
    Pipeline.load("clinical", terms=[tmp_path / "terms.txt"])(document)
    assert [document.text_of(one) for one in document.annotations.of_type("Concept")] == ["rash"]


@pytest.mark.parametrize(("config", "negated"), [("clinical", "true"), ("default", "false"), ("syntax", "false")])
def test_from_a_table_of_notes_to_a_table_of_mentions(cli, tmp_path, config, negated):
    (tmp_path / "notes.csv").write_text('id,text\na,"No rash, fevers or cough. Flu came back negative."\n')
    (tmp_path / "terms.csv").write_text("term,code\nfever,R50\nflu,J11\n")
    arguments = ["--terms", tmp_path / "terms.csv", "--to", "csv", "--type", "Concept", "-o", tmp_path / "found"]
    assert cli("run", config, tmp_path / "notes.csv", *arguments).status == 0
    [path] = (tmp_path / "found").glob("*.csv")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["code"], row["negated"].lower()) for row in rows] == [("R50", "true"), ("J11", negated)]
