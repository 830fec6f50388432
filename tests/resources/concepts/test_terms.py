import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.resources.concepts.terms import Terms
from scopegate.resources.parsed import parsed_sentences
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
        ("Sjögren syndrome", "Sjogren syndrome"),
        ("Meniere disease", "Ménière disease"),
        ("Meniere", "Me\u0301nie\u0300re"),
        ("anemia", "anaemia"),
        ("oedema", "Edema"),
        ("dyspnea", "dyspnoea"),
        ("hemorrhage", "haemorrhages"),
        ("tumour", "tumors"),
        ("fetal distress", "foetal distress"),
        ("celiac", "coeliac"),
        ("catheterization", "catheterisation"),
        ("fibre", "fiber"),
        ("leukemia", "leucaemia"),
        ("COPD", "copd"),
        ("HIV", "hiv"),
        ("CT scan", "ct scans"),
        ("PNEUMONIA", "pneumonia"),
        ("AS", "AS"),
        ("ER-/PR-", "ER-/PR-"),
        ("HER2 -", "HER2\u2212"),
        ("Rh -ve", "Rh -ve"),
        ("#NOF", "#NOF"),
        ("Gout (disorder)", "gout"),
        ("knee pain", "pain in her left knee"),
        ("knee pain", "pain in either knee"),
        ("knee pain", "pains in the hips, ankles and knees"),
        ("fracture of femur", "femur fracture"),
        ("fracture of femur", "fracture of the right femur"),
        ("hip pain", "hip, back or leg pain"),
    ],
)
def test_spellings_that_match(find, term, written):
    assert find(term, f"We saw {written}, today.", "terms.txt") == [(written, {"term": term})]


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("pain", "painless Spain"),
        ("AIDS", "first aid and hearing aids"),
        ("aid", "He has AIDS"),
        ("CA", "CA125, ca. 1990"),
        ("chest pain", "chest, pain"),
        ("ALL", "All is well, and all agree. ALL WOUNDS ARE DRY."),
        ("severe AS", "as severe as before"),
        ("MS", "Ms. Roe"),
        ("CREST", "iliac crest"),
        ("nose", "Anemia, NOS"),
        ("doses", "DOS"),
        ("hives", "HIV"),
        ("ache", "ACh"),
        ("base", "on a daily basis"),
        ("new", "news"),
        ("pile", "piles"),
        ("pet", "poet"),
        ("for", "four"),
        ("HER2-", "HER2+ or HER2-positive or HER2"),
        ("ER- PR+", "ER+ PR+ or ER PR+"),
        ("CD4+", "CD4 count"),
        ("-ve", "+ve"),
        ("chest pain", "We examined the chest and noted pain"),
        ("neck pain", "a rash on the neck and chest pain"),
        ("leg pain", "pain in the neck and leg swelling"),
    ],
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


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("symptom,code\nfever,R50\nrash,R21\n#NOF,S72", "a.txt"),
        ("My list\n\nid;symptom\n1;fever\n2;rash\n3;#NOF", "a.txt"),
        ("fever, rash, #NOF", "a.txt"),
        ("term,code\n<b>fever</b>&nbsp;,R50\n**rash**,R21\n#NOF\0,S72", "a.csv"),
        ("fever;rash;#NOF\n", "a.csv"),
        ("fever\nrash\n#NOF\n", "a.csv"),
        ("term,code\nfever; rash,R\n#NOF,S72\n", "a.csv"),
        ("# mine\n```\n- fever\n2. rash  # skin\n'#NOF',\n```", "a.md"),
        ('{"label": "A", "pattern": "fever"}\n\n{"pattern": [{"LOWER": {"IN": ["rash", "#nof"]}}]}', "a.jsonl"),
        ('{"target_rules": [{"literal": "fever"}, {"literal": "rash", "pattern": [{"TEXT": "#NOF"}]}]}', "a.json"),
    ],
)
def test_lists_as_people_type_them(find, content, name):
    assert [text for text, _ in find(content, "Mine: fever, a rash and #NOF.", name)] == ["fever", "rash", "#NOF"]


def test_a_pattern_that_is_no_phrase_is_named(find, caplog):
    rules = '[{"label": "FLU", "pattern": "flu", "id": "J11"}, {"label": "DOSE", "pattern": [{"LIKE_NUM": true}]}]'
    assert find(rules, "flu", "a.json") == [("flu", {"term": "flu", "term_label": "FLU", "id": "J11"})]
    assert "Rule 2 (DOSE)" in caplog.text


def test_a_list_typed_in_capitals_holds_ordinary_words(find):
    found = find("FEVER\nRASH\nCHEST PAIN\nALL", "All had fever, a rash and chest pain.")
    assert [text for text, _ in found] == ["fever", "rash", "chest pain"]


def test_terms_that_share_a_word(find):
    found = find("pain\nneck\nneck pain\nvalve pain\nneck stiffness", "Neck and valve pain. Neck pain or stiffness.")
    assert [(text, features["term"]) for text, features in found] == [
        ("Neck and valve pain", "neck pain"),
        ("valve pain", "valve pain"),
        ("Neck pain", "neck pain"),
        ("Neck pain or stiffness", "neck stiffness"),
    ]


def test_synonyms_go_by_their_rows_term(find):
    table = 'term,Synonyms\nfever; febrile,"pyrexia, high temperature"\nshortness of breath (SOB),\n'
    found = find(table, "Febrile, pyrexia, SOB and shortness of breath")
    assert [features["term"] for _, features in found] == [*["fever"] * 2, *["shortness of breath (SOB)"] * 2]


def test_a_mac_apostrophe_read_as_windows_1252_still_negates(cli, tmp_path):
    (tmp_path / "note.txt").write_bytes("She doesn’t have a fever.".encode("mac_roman"))
    (tmp_path / "terms.txt").write_text("fever")
    outcome = cli("run", "clinical", tmp_path / "note.txt", "--terms", tmp_path / "terms.txt")
    assert ("[fever NEG]" in outcome.out, "--encoding" in outcome.err) == (True, True)


def test_the_signed_term_wins(find):
    found = find("HER2\nHER2-\nHER2+", "HER2-, HER2+ and HER2")
    assert [(text, features["term"]) for text, features in found] == [(one, one) for one in ("HER2-", "HER2+", "HER2")]


def test_lasting_is_a_boolean(find):
    found = find("term,Lasting\ngout,Yes\nflu,0\nrash,", "gout, flu, rash")
    assert [features.get("lasting") for _, features in found] == [True, False, None]


@given(st.lists(st.sampled_from([*"-+#,/'\u0301\u00ad é", "pain", "in", "the", "and", "neck", "AS", " ", " "])))
def test_mentions_lie_in_the_text(finder, parts):
    document = SEGMENT("".join(parts))
    for sentence in parsed_sentences(document):
        for start, end, _ in finder.mentions(sentence):
            assert 0 <= start < end <= len(document.text)
            assert document.text[start:end] == document.text[start:end].strip()


@pytest.fixture(scope="module")
def finder(tmp_path_factory):
    path = tmp_path_factory.mktemp("terms") / "terms.txt"
    path.write_text("neck pain\npain-\n-AS\nAS+\né\npain in the neck", encoding="utf-8")
    return Terms(list=[path]).finder


def test_the_reference_cases(shared, find):
    with (shared / "cases/terms.tsv").open(encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t"))
    terms = "\n".join(row["term"] for row in rows)
    cases = [row for row in rows if row["feature"] == "found"]
    found = [row["term"] in [features["term"] for _, features in find(terms, row["text"])] for row in cases]
    assert found == [row["expected"] == "true" for row in cases]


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
    assert texts("R50,fever\nR21,rash", "fever", column="2") == ["fever"]
    assert texts("id,fault\n1,leak", "Leaks", column="fault") == ["Leaks"]


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("id,fault\n1,leak\n", "a.csv", "no column 'term'.*id, fault.*terms.column"),
        ("term,code\n", "a.csv", "no terms"),
        ("", "a.txt", "no terms"),
        ("x" * 2000, "a.txt", "one on each line"),
        ("<terms/>", "a.xml", "a table, a plain list"),
        ("fever,symptom\nrash,sign\n", "a.csv", "no header"),
        ("fever,name\nrash,skin\n", "a.csv", "no header"),
        ("symptom,fever\nsign,rash\n", "a.csv", "no header"),
        ("fever,R50\nrash,R21\n", "a.csv", "terms.column=1"),
        ("fever,R50\nrash,R21\n", "a.txt", "may be a table"),
        ("fever, rash\ncough, gout, flu\n", "a.txt", "several terms a line"),
        ("fever, rash", "a.txt", "two terms"),
        ("term,lasting\ngout,often\n", "a.csv", "'lasting' is 'often'"),
        ('{"label": "X", "pattern": "flu"}\n{"label"', "a.jsonl", "2: broken JSON"),
        ('{"flu": 1}', "a.json", "no 'pattern' or 'literal'"),
    ],
)
def test_faults(find, content, name, message):
    with pytest.raises(ConfigError, match=message):
        find(content, "text", name)


def test_terms_are_found_whatever_the_gold_has(tmp_path):
    (tmp_path / "terms.txt").write_text("rash\ncough")
    document = Document("No rash or cough.")
    document.annset("Key").add_spans("Concept", [(3, 7), (8, 10)])
    Pipeline.load("clinical", terms=[tmp_path / "terms.txt"])(document)
    assert [document.text_of(one) for one in document.annotations.of_type("Concept")] == ["rash", "cough"]
    assert len(document.sets["Key"]) == 2


@pytest.mark.parametrize(("config", "negated"), [("clinical", "true"), ("default", "false"), ("syntax", "false")])
def test_from_a_table_of_notes_to_a_table_of_mentions(cli, tmp_path, config, negated):
    (tmp_path / "notes.csv").write_text('id,text\na,"No rash, fevers or cough. Flu came back negative."\n')
    (tmp_path / "terms.csv").write_text("term,code\nfever,R50\nflu,J11\n")
    arguments = ["--terms", tmp_path / "terms.csv", "--to", "csv", "--type", "Concept", "-o", tmp_path / "found"]
    assert cli("run", config, tmp_path / "notes.csv", *arguments).status == 0
    [path] = (tmp_path / "found").glob("*.csv")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["code"], row["negated"].lower()) for row in rows] == [("R50", "true"), ("J11", negated)]
