import json
from itertools import product

import pytest

transformers = pytest.importorskip("transformers", reason="needs the extra 'train'")

# Not English, and with no XPOS or features: any treebank must do.
NOUNS, VERBS = ["hunden", "katten", "hesten", "musen"], ["ser", "jager", "biter"]


@pytest.fixture
def encoder(tmp_path):
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", *NOUNS, *VERBS]
    transformers.BertTokenizer({word: id for id, word in enumerate(vocabulary)}).save_pretrained(tmp_path / "encoder")
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    transformers.set_seed(0)
    transformers.BertModel(transformers.BertConfig(vocab_size=len(vocabulary), **sizes)).save_pretrained(
        tmp_path / "encoder"
    )
    return tmp_path / "encoder"


@pytest.fixture
def treebank(tmp_path):
    sentences = [
        f"1\t{subject}\t{subject[:-2]}\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\t{verb}\t{verb[:-1]}\tVERB\t_\t_\t0\troot\t_\t_\n"
        f"3\t{patient}\t{patient[:-2]}\tNOUN\t_\t_\t2\tobj\t_\t_\n4\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_\n\n"
        for subject, verb, patient in product(NOUNS, VERBS, NOUNS)
    ]
    (tmp_path / "toy.conllu").write_text("".join(sentences * 10))
    return tmp_path / "toy.conllu"


def test_a_trained_model_parses_through_the_settings(cli, encoder, treebank, tmp_path):
    model = tmp_path / "model"
    assert cli("train", "parser", treebank, "-o", model, "--encoder", encoder, "--epochs", 10).status == 0
    settings = ["--set", f"parser.model={model}", "--set", f"lemmatiser.model={model}"]
    scores = json.loads(cli("score", "syntax", treebank, *settings, "--json").out)
    assert (scores["las"], scores["upos"], scores["lemmas"]) == (1, 1, 1)


def test_an_unusable_encoder_or_treebank_is_explained(cli, treebank, tmp_path):
    (tmp_path / "empty").mkdir()
    assert (
        "cannot be loaded"
        in cli("train", "parser", treebank, "-o", tmp_path / "m", "--encoder", tmp_path / "empty").err
    )
    assert "no *train*.conllu" in cli("train", "parser", tmp_path / "empty", "-o", tmp_path / "m").err


def test_a_teacher_labels_text_for_a_student(cli, encoder, treebank, tmp_path):
    teacher, student, text = tmp_path / "teacher", tmp_path / "student", tmp_path / "text.txt"
    text.write_text("\n\n".join(f"{one} {verb} {other}." for one, verb, other in product(NOUNS, VERBS, NOUNS)))
    common = ["train", "parser", treebank, "--encoder", encoder]
    assert cli(*common, "-o", teacher, "--preset", "teacher", "--epochs", 5).status == 0
    trained = cli(*common, "-o", student, "--teacher", teacher, "--text", text, "--text-words", 100, "--epochs", 12)
    assert "labelled 25 of 25 sentences" in trained.err
    assert "Model-labelled by teacher: text.txt (100 words)" in (student / "README.md").read_text()
    for model in (teacher, student):
        assert json.loads(cli("score", "syntax", treebank, "--set", f"parser.model={model}", "--json").out)["las"] == 1


def test_a_teacher_needs_text(cli, treebank, tmp_path):
    assert "go together" in cli("train", "parser", treebank, "-o", tmp_path / "m", "--teacher", tmp_path).err
