import json

import pytest

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.pipeline import Document, Pipeline
from scopegate.pipeline.relations import Relation, add_relation, relations_in
from scopegate.resources.causal.model import CausalModel
from scopegate.resources.syntax.splitter import SentenceSplitter
from scopegate.resources.syntax.tokeniser import Tokeniser

torch = pytest.importorskip("torch", reason="needs the extra 'train'")

from scopegate.training.causal.examples import Claim, Example  # noqa: E402
from scopegate.training.causal.fit import Trainer  # noqa: E402
from scopegate.training.causal.job import Job  # noqa: E402
from scopegate.training.causal.learner import Learner  # noqa: E402
from scopegate.training.causal.reading import labelled_examples  # noqa: E402
from scopegate.training.causal.recipe import make_recipe  # noqa: E402

QUICK = {"rate": "5e-3", "head-rate": "3e-3", "batch-size": "8", "epochs": "14", "precision": "fp32"}
QUICK_OPTIONS = [part for name, value in QUICK.items() for part in ("--set", f"{name}={value}")]
CAUSAL, PLAIN = "Trains stopped because of heavy snow.", "Trains stopped on the day of the fire."


def tag(folder, text):
    return Pipeline([SentenceSplitter(), Tokeniser(), CausalModel(model=folder)])(text)


def labels(folder):
    return [tag(folder, text).annotations.of_type("Sentence")[0].features["causal"] for text in (CAUSAL, PLAIN)]


def parts(folder):
    relations = relations_in(tag(folder, CAUSAL).annotations).values()
    return [[CAUSAL[start:end] for _, (start, end) in relation.parts()] for relation in relations]


@pytest.fixture(scope="module")
def joint(tables, encoders, tmp_path_factory):
    folder = tmp_path_factory.mktemp("joint")
    Job(make_recipe("small", {**QUICK, "encoder": str(encoders / "bert")}), [tables / "spans.csv"], folder).run()
    return folder


def test_a_joint_model_learns_labels_and_spans(joint):
    assert labels(joint) == [True, False]
    assert parts(joint) == [["heavy snow", "Trains stopped", "because of"]]


def test_a_sentence_longer_than_the_encoders_positions_is_read_to_its_end(joint):
    text = "trains stopped on the day of the fire and " * 3 + "prices rose because of a leak ."
    assert tag(joint, text).annotations.of_type("Cause")[-1].end > text.index("because")


def test_a_student_on_another_architecture_learns_from_a_teacher(cli, joint, tables, encoders, tmp_path):
    (tmp_path / "more.txt").write_text("The school shut because of the day of heavy snow.")
    teaching = ["--teacher", joint, "--unlabelled", tmp_path / "more.txt"]
    encoder = ["--encoder", encoders / "distilbert"]
    outcome = cli("train", "causal", tables / "spans.csv", "-o", tmp_path / "m", *encoder, *teaching, *QUICK_OPTIONS)
    assert "The teacher labelled 1 sentences" in outcome.err
    assert parts(tmp_path / "m") == [["heavy snow", "Trains stopped", "because of"]]


@pytest.mark.parametrize("preset", ["small", "bert", "lstm"])
def test_labels_alone_give_a_sentence_only_model(cli, tables, encoders, tmp_path, preset):
    encoder = [] if preset == "lstm" else ["--encoder", encoders / "bert"]
    outcome = cli(
        "train", "causal", tables / "labels.csv", "-o", tmp_path, "--preset", preset, *encoder, *QUICK_OPTIONS
    )
    assert outcome.status == 0, outcome.err
    assert labels(tmp_path) == [True, False]
    assert parts(tmp_path) == []


def test_fine_tuning_starts_from_the_trained_weights(cli, joint, tables, tmp_path):
    barely = ["--epochs", 1, "--set", "rate=1e-9", "--set", "head-rate=1e-9", "--set", "precision=fp32"]
    assert cli("train", "causal", tables / "labels.csv", "-o", tmp_path, "--start-from", joint, *barely).status == 0
    assert parts(tmp_path) == parts(joint) != []


def write_documents(documents, path):
    path.write_bytes(b"".join(map(Bdoc().render, documents)))


def edited(text, *relations, **kinds):
    """A document as the editor saves it. Each relation is the words of its cause and of its effect."""
    document = Document(text, "note")
    gold = document.annset("Key")
    for number, words in enumerate(relations):
        relation = Relation(*((text.index(one), text.index(one) + len(one)) for one in words))
        add_relation(gold, number, relation)
        gold.add("CausalRelation", *relation.extent(), {"relation": number, **kinds})
    return document


def test_documents_give_their_sentences_but_those_with_part_of_a_relation(tmp_path):
    text = "It was late. Salt stops ice. The dam broke. So the town flooded."
    marked = edited(text, ("Salt", "ice"), ("The dam broke", "the town flooded"), sense="cause", polarity="inhibits")
    write_documents([marked, edited("Nothing here."), Document("Nobody has read this.")], tmp_path / "gold.jsonl")
    assert labelled_examples([tmp_path / "gold.jsonl"]) == [
        Example("It was late.", False),
        Example("Salt stops ice.", True, (Claim(Relation((0, 4), (11, 14)), "cause", "inhibits"),)),
        Example("Nothing here.", False),
    ]


def test_the_shipped_model_learns_a_users_wording_and_keeps_the_rest(cli, tmp_path):
    pairs = [("Rust", "leaks"), ("Dust", "faults"), ("Frost", "cracks"), ("Heat", "warping")]
    gold = [edited(f"{one} goes with {other}.", (one, other), sense="cause") for one, other in pairs]
    write_documents(gold, tmp_path / "gold.jsonl")
    options = ["--start-from", "english", "--epochs", 6, "--set", "rate=2e-4"]
    outcome = cli("train", "causal", tmp_path / "gold.jsonl", "-o", tmp_path / "m", *options)
    assert outcome.status == 0, outcome.err
    assert not tag("english", "Damp goes with rot.").annotations.has_type("Cause")
    assert tag(tmp_path / "m", "Damp goes with rot.").annotations.has_type("Cause")
    assert parts(tmp_path / "m") == parts("english") != []
    (cause,) = tag(tmp_path / "m", "Salt prevents ice.").annotations.of_type("Cause")
    assert cause.features["polarity"] == "inhibits"


def test_held_out_sentences_calibrate_the_scores(cli, joint, tables, tmp_path):
    options = ["--start-from", joint, "--epochs", 1, "--set", "held-out=0.5"]
    assert cli("train", "causal", tables / "spans.csv", "-o", tmp_path, *options).status == 0
    slope, _ = json.loads((tmp_path / "causal.json").read_text())["head"]["sentence_weights"]
    assert slope > 1  # it gets them all right, so it may be surer


def test_neither_a_users_file_nor_the_model_to_start_from_is_replaced(cli, joint, tables, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert cli("train", "causal", tables / "spans.csv", "-o", tmp_path).status == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    outcome = cli("train", "causal", tables / "spans.csv", "-o", joint, "--start-from", joint, "--overwrite")
    assert "would overwrite the input" in outcome.err


def test_the_lstm_keeps_given_vectors(cli, tables, tmp_path):
    (tmp_path / "w.vec").write_bytes(b"3 2\r\nbecause 1 0 \r\non 0 1 \r\nunseen 0.5 0.25 \r\n")
    vectors = ["--preset", "lstm", "--vectors", tmp_path / "w.vec"]
    assert cli("train", "causal", tables / "labels.csv", "-o", tmp_path / "m", *vectors, "--epochs", 1).status == 0
    learner = Learner.load(tmp_path / "m")
    assert learner.network.embedding.weight[learner.tokenizer.token_to_id("unseen")].tolist() == [0.5, 0.25]
    assert learner.tokenizer.token_to_id("storm") is None


def test_an_interrupted_run_ends_with_the_same_weights(tables, tmp_path, monkeypatch):
    recipe = make_recipe("lstm", {"epochs": 2})
    Job(recipe, [tables / "labels.csv"], tmp_path / "whole").run()
    batches_of, epochs = Trainer.epoch_batches, []

    def interrupt_once(self, epoch):
        epochs.append(epoch)
        if epochs == [1, 2]:
            raise KeyboardInterrupt
        return batches_of(self, epoch)

    monkeypatch.setattr(Trainer, "epoch_batches", interrupt_once)
    job = Job(recipe, [tables / "labels.csv"], tmp_path / "resumed")
    with pytest.raises(KeyboardInterrupt):
        job.run()
    job.run()
    assert epochs == [1, 2, 2]
    assert (tmp_path / "whole/encoder.onnx").read_bytes() == (tmp_path / "resumed/encoder.onnx").read_bytes()


def test_excluded_sentences_are_neither_trained_on_nor_held_out(tables, tmp_path):
    (tmp_path / "dev.csv").write_text("text\nTrains stopped because of heavy snow.\n")
    job = Job(make_recipe("lstm", {}), [tables / "labels.csv"], tmp_path, excluded=[tmp_path / "dev.csv"])
    examples, held_out = job.split()
    texts = {" ".join(example.words) for example in examples + held_out}
    assert (len(examples), len(held_out), len(texts)) == (42, 5, 47)
    assert "trains stopped because of heavy snow ." not in texts


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ("text\nIt fell.\n", [], "has no labels"),
        ("text,label\nIt fell.,1\nIt rose.,\n", [], "data.csv:3"),
        ("text,label\nIt fell.,1\n", [], "no non-causal sentence"),
        (None, ["--preset", "brt"], "Did you mean 'bert'?"),
        (None, ["--set", "batchsize=4"], "Did you mean 'batch-size'?"),
        (None, ["--epochs", "0"], "epochs='0'"),
        (None, ["--encoder", "."], "usable encoder"),
        (None, ["--unlabelled", "data.csv"], "--teacher"),
        (None, ["--start-from", "englsh"], "Built in: english"),
        (None, ["--vectors", "data.csv"], "only the LSTM"),
        (None, ["--preset", "lstm", "--vectors", "data.csv"], "data.csv:1: expected a word"),
    ],
)
def test_mistakes_are_explained(cli, tables, tmp_path, monkeypatch, table, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data.csv").write_text(table or (tables / "labels.csv").read_text())
    outcome = cli("train", "causal", "data.csv", "-o", "model", *options)
    assert outcome.status == 2
    assert message in outcome.err
