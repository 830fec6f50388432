import subprocess
import sys

import pytest

from scopegate.corpora.formats.conllu.format import Conllu
from scopegate.pipeline import Document, InputError, read_documents


def conllu(table):
    """Word lines are typed with spaces, and without the empty columns at their end."""
    return "".join(
        (line if line[:1] in "#" else "\t".join((line.split() + ["_"] * 10)[:10])) + "\n" for line in table.split("\n")
    )


TREEBANK = conllu("""# newdoc id = first
# sent_id = 1
# text = Don't  go.
1-2 Don't _ _ _ _ _ _ _ SpacesAfter=\\s\\s
1 Do do AUX VB Mood=Imp 3 aux
2 n't not PART RB _ 3 advmod
3 go go VERB VB _ 0 root 0:root SpaceAfter=No
3.1 go go VERB
4 . . PUNCT . _ 3 punct _ Note=x

# newpar
# sent_id = 2
# source = menu
# text = du pain
1-2 du
1 de
2 le
3 pain

# newdoc id = second
# sent_id = 3
# text = Bare
1 Bare
""")


@pytest.mark.parametrize("content", [TREEBANK, TREEBANK.replace("\n", "\r\n").encode("utf-16"), TREEBANK.rstrip()])
def test_text_and_words(read, content):
    first, second = read("a.conllu", content)
    assert (first.name, first.text, second.name) == ("first", "Don't  go.\n\ndu pain", "second")
    tokens = first.annotations.of_type("Token")
    assert [first.text_of(one) for one in tokens] == ["Do", "n't", "go", ".", "du", "du", "pain"]
    assert [one.features.get("head", "absent") for one in tokens[:5]] == [2, 2, None, 2, "absent"]
    assert (tokens[1].features["feats"], tokens[5].features["form"]) == ("", "le")
    assert second.annotations.of_type("Token")[0].features == {}


def test_a_treebank_is_written_as_it_was_read(read):
    assert b"".join(map(Conllu().render, read("a.conllu", TREEBANK))).decode() == TREEBANK


def test_ewt_is_written_as_it_was_read(shared):
    [path] = (shared / "data/ewt").glob("*dev.conllu")
    assert b"".join(map(Conllu().render, read_documents(path))) == path.read_bytes()


def test_documents_without_tokens_keep_their_place(read):
    documents = [Document("", "empty"), Document("Raw text\n", "raw"), Document("", "last")]
    assert read("a.conllu", b"".join(map(Conllu().render, documents))) == documents


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("# a\n1 word _ _", ":2: a CoNLL-U line has 10 columns"),
        (conllu("1 a\n3 b"), ":2: the id is 3 where 2 is due"),
        (conllu("x a"), ":1: a CoNLL-U line starts with an id"),
        (conllu("1-3 ab\n1 a\n2 b"), ":3: the sentence ends inside"),
        (conllu("# newdoc\n1 a\n\n# newdoc\n1 b _ _ _ _ 9 dep"), ":5: the head '9'"),
    ],
)
def test_faults_name_the_line(read, content, message):
    with pytest.raises(InputError, match=message):
        read("a.conllu", content)


def test_losses(losses):
    document = Document("ab", features={"ward": 1})
    document.annotations.add("Token", 0, 2, {"orth": "lower"})
    document.annotations.add("Token", 1, 2)
    document.annotations.add("Event", 0, 2)
    document.annset("Key").add("Event", 0, 2)
    assert losses(document, "conllu") == [
        "document features",
        "Event annotations",
        "the set 'Key'",
        "the Token feature 'orth'",
        "tokens that are blank or overlap",
    ]


@pytest.mark.parametrize("text", ["It rained\nall day", "It rained \n\n12 days", "It\nrained\n\tall day"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_text_comment_over_several_lines(read, text, line_end):
    words = conllu("\n".join(f"{number} {word}" for number, word in enumerate(text.split(), 1)))
    [document] = read("a.conllu", (f"# text = {text}\n{words}\n" * 2).replace("\n", line_end))
    assert document.text == f"{text} {text}"


@pytest.mark.parametrize("line", ["1 It it PRON _ _ 0 root _ _", "1 It", "1\tIt\tit\tPRON"])
def test_a_damaged_first_word_is_not_taken_for_more_text(read, line):
    with pytest.raises(InputError, match=":2: a CoNLL-U line has 10 columns"):
        read("a.conllu", f"# text = It\n{line}\n")


def test_documents_without_words_are_valid_and_come_back(tmp_path):
    documents = [Document(text, name) for name, text in [("a", ""), ("b", " \n"), ("c", "Not yet split.")]]
    (path := tmp_path / "a.conllu").write_bytes(b"".join(map(Conllu().render, documents)))
    assert list(read_documents(path)) == documents
    command = [sys.executable, "-m", "udtools.cli", "--lang", "en", "--level", "2", path]
    assert "PASSED" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
