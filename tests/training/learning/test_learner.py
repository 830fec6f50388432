import json
import re
import shutil
import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from scopegate.pipeline import ConfigError, Document, InputError, Pipeline, read_documents
from scopegate.training.learning.learner import Options, learn_classes, learn_feature, learn_spans
from scopegate.training.learning.rules import Rules
from scopegate.training.learning.spans import Spans

QUICK = Options(quick=True)
DRUGS = ["aspirin", "warfarin", "insulin", "codeine", "heparin", "lithium"]


def marked(written, **features):
    """From text with spans as [Type words]."""
    parts = re.split(r"\[(\w+) ([^]]*)\]", written)
    document = Document("".join(part for at, part in enumerate(parts) if at % 3 != 1), written)
    gold, start = document.annset("Key"), len(parts[0])
    for type, words, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        gold.add(type, start, start + len(words), dict(features))
        start += len(words + rest)
    return document


def found(document, type):
    return [document.text_of(one) for one in document.annotations.of_type(type)]


def saved(learnt, folder, **options):
    learnt.save(folder)
    return Pipeline.load(folder, **options)


@pytest.fixture(scope="module")
def drugs(notes, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "drugs"
    learn_spans(list(read_documents(notes)), ["drug"]).save(folder)
    return folder


def test_it_finds_names_that_it_has_not_seen_and_says_why(drugs):
    document = Pipeline.load(drugs, explain=True)("No change today. She stays on simvastatin for now.")
    assert found(document, "Drug") == ["simvastatin"]
    [drug] = document.annotations.of_type("Drug")
    assert 0.5 < drug.features["score"] <= 1
    assert re.fullmatch(r'like ".*\[\w+\].*": Drug, in note-\d+', drug.features["made_by"]["notes"][0])


def test_the_report_counts_all_the_gold(drugs, notes):
    scores = json.loads((drugs / "scores.json").read_text())
    low, high = scores["overall"]["interval"]
    assert scores["overall"]["gold"] == notes.read_text().count('"Drug"')
    assert 0.6 < low <= scores["overall"]["f1"] <= high
    assert "half the gold" in (drugs / "README.md").read_text()


def test_a_rerun_changes_nothing_and_keeps_a_deletion(drugs):
    pipeline = Pipeline.load(drugs)
    document = pipeline("He takes aspirin and warfarin.")
    assert pipeline(pipeline(document.text)) == document == list(pipeline.pipe(["Other words.", "", document.text]))[2]
    document.annotations.remove(document.annotations.of_type("Drug")[0])
    assert found(pipeline(document), "Drug") == ["warfarin"]


def test_learning_and_running_need_no_torch():
    modules = "scopegate.training.learning.learner, scopegate.resources.learnt.resource"
    check = f"import sys, {modules}; assert not {{'torch', 'sklearn', 'onnx', 'transformers'}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("name", ["model.json", "weights.npz", "examples.json"])
def test_a_damaged_file_is_named(drugs, tmp_path, name):
    copy = shutil.copytree(drugs, tmp_path / "copy")
    (copy / name).write_bytes((copy / name).read_bytes()[:30])
    with pytest.raises(ConfigError, match=name):
        Pipeline.load(copy)


def test_the_seed_alone_decides_the_weights():
    gold = [marked(f"Take [Drug {drug}].") for drug in DRUGS]
    first, again, other = (learn_spans(gold, options=Options(quick=True, seed=n)).model.network for n in (1, 1, 2))
    assert np.array_equal(first.first, again.first)
    assert not np.array_equal(first.first, other.first)


def test_types_may_overlap_and_end_inside_a_token():
    gold = [marked(f"Give [Drug {drug}] [Amount {5 * n}]mg.") for n, drug in enumerate(DRUGS, 1)]
    for document in gold:
        document.sets["Key"].add("Order", 4, len(document.text) - 1)
    [(spans, doubt)] = learn_spans(gold, options=QUICK).predict([Document("Give aspirin 40mg.")])
    assert [span[:3] for span in spans] == [("Drug", 5, 12), ("Order", 5, 17), ("Amount", 13, 15)]
    assert doubt > 0


def test_what_nobody_looked_for_is_no_negative_example():
    gold = [marked(f"[Person She] takes [Drug {drug}].") for drug in DRUGS]
    earlier = [marked(f"[Person She] takes {drug}.") for drug in DRUGS * 3]
    for document in earlier:
        document.features["scopegate.checked.Key"] = ["Person"]
    unread = [Document(document.text) for document in earlier]
    [(spans, _)] = learn_spans(gold + earlier + unread, options=QUICK).predict([Document("She takes aspirin.")])
    assert [span.type for span in spans] == ["Person", "Drug"]


def test_the_folder_holds_the_rules_and_gold_does_not_leak_through_them(tmp_path, caplog):
    source = tmp_path / "source"
    (source / "lists").mkdir(parents=True)
    (source / "lists" / "drugs.csv").write_text("term,code\n" + "".join(f"{drug},{drug[0]}\n" for drug in DRUGS[:4]))
    (source / "other.txt").write_text("daily\n")
    (source / "mine.xml").write_text(
        f'<pipeline><include config="clinical"/><resource type="terms" id="times" annotation-type="Time">'
        f"<list>{source / 'other.txt'}</list></resource></pipeline>"
    )
    rules = Rules(source / "mine.xml", settings=["times.case-sensitive=true"])
    (source / "mine.xml").write_text(
        (source / "mine.xml")
        .read_text()
        .replace("</pipeline>", '<resource type="terms" before="assertion" list="lists/drugs.csv"/></pipeline>')
    )
    gold = [marked(f"She {verb} [Concept {drug}] daily.") for verb, drug in product(("takes", "denies"), DRUGS)]
    assert sum(len(found(one, "Concept")) for one in rules.annotated(gold, found=["Concept"])) == 8
    learn_spans(gold, options=Options(rules, quick=True)).save(tmp_path / "model")
    assert "full path" not in caplog.text
    shutil.rmtree(source)
    pipeline = Pipeline.load((tmp_path / "model").rename(tmp_path / "moved"))
    document = pipeline(marked("[Concept She] denies aspirin daily. She takes lithium Daily."))
    concepts = [(one.features.get("code"), one.features["label"]) for one in document.annotations.of_type("Concept")]
    assert (found(document, "Concept"), concepts) == (["aspirin", "lithium"], [("a", "NEG"), (None, "NONE")])
    assert found(document, "Time") == ["daily"]
    assert len(document.sets["Key"]) == 1


@pytest.mark.parametrize("type", ["Concept", "Drug"])
def test_rules_that_are_as_good_are_left_alone(tmp_path, type):
    (tmp_path / "terms.txt").write_text("\n".join(DRUGS))
    gold = [marked(f"Take [{type} {drug}].") for drug in DRUGS]
    learnt = learn_spans(gold, options=Options(Rules(terms=[tmp_path / "terms.txt"])))
    assert "nothing was gained" in learnt.report.as_text()
    assert learnt.report.overall.baseline == 1
    assert found(saved(learnt, tmp_path / "model")("Take digoxin. Take aspirin."), type) == ["aspirin"]


def findings(frames):
    things = ["pneumonia", "a fracture", "an abscess", "gout", "cirrhosis", "asthma"]
    return [marked(frame.format(f"[Concept {one}]"), label=label) for frame, label in frames.items() for one in things]


def test_it_learns_a_convention_and_leaves_the_rest_to_the_rules(tmp_path):
    frames = {"He has {}.": "NONE", "We treated {}.": "none", "No sign of {}.": "NEG"}
    frames |= {"The scan speaks for {}.": "MOD", "This speaks for {}.": "MOD"}
    pipeline = saved(learn_feature(findings(frames), "Concept", "Label", Options(Rules("clinical"))), tmp_path)
    texts = ["The test speaks for [Concept anaemia].", "She has [Concept anaemia].", "Possibly [Concept anaemia]."]
    features = [pipeline(marked(text)).annotations.of_type("Concept")[0].features for text in texts]
    assert [one["label"] for one in features] == ["MOD", "NONE", "MOD"]
    assert "corrected from NONE" in features[0]["explanation"][-1]["effect"]
    assert features[0]["score"] == features[0]["label_score"] > 0.5


def test_noise_in_the_gold_overrules_nothing():
    gold = findings({"He has {}.": "NONE", "We treated {}.": "NONE", "No sign of {}.": "NEG"})
    for document in gold[::7]:
        document.sets["Key"][0].features["label"] = "MOD"
    learnt = learn_feature(gold, "Concept", "label", Options(Rules("clinical")))
    assert learnt.model.manifest.corrections == []
    assert "Nothing was gained" in learnt.report.as_text()


def test_models_can_be_included_one_after_another(drugs, tmp_path):
    gold = [
        marked(f"We {verb} [Drug {drug}].", stopped=verb == "stopped")
        for verb, drug in product(("stopped", "started"), DRUGS)
    ]
    learn_feature(gold, "Drug", "stopped", QUICK).save(tmp_path / "status")
    (tmp_path / "both.xml").write_text(f'<pipeline><include config="{drugs}"/><include config="status"/></pipeline>')
    document = Pipeline.load(tmp_path / "both.xml")("We stopped ramipril. We started atenolol.")
    assert [one.features["stopped"] for one in document.annotations.of_type("Drug")] == [True, False]


def with_classes(*values):
    return [Document(f"Text {number}.", features={"kind": value}) for number, value in enumerate(values)]


@pytest.mark.parametrize(
    ("learn", "message"),
    [
        (lambda: learn_spans([Document("No gold.")]), "there is no gold"),
        (lambda: learn_spans([marked("Take [Drug it].")]), "too little gold: 1 spans"),
        (lambda: learn_spans([marked("Take [Drug it].")], ["Dose"]), "unknown gold type 'Dose'.* Drug"),
        (lambda: learn_feature([marked("Take [Drug it].", route="oral")], "Drug", "dose"), "'dose'.* route"),
        (lambda: learn_classes(with_classes("a", "b"), "kind"), "too little gold: 2 examples"),
        (lambda: learn_classes(with_classes(*["Yes", " yes"] * 6), "kind"), "'Yes' in all 12"),
        (lambda: learn_classes(with_classes(*range(12)), "kind"), "12 different values"),
        (lambda: learn_classes(with_classes(["a", "b"]), "kind"), "several values"),
        (lambda: learn_classes(with_classes("a"), None), "--column. Choices: kind"),
    ],
)
def test_gold_that_cannot_be_learnt_from_gets_a_clear_message(learn, message):
    with pytest.raises(InputError, match=message):
        learn()


def test_progress_can_stop_the_training():
    def stop(share):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        learn_spans([marked(f"Take [Drug {drug}].") for drug in DRUGS], options=Options(progress=stop))


def test_fine_tuning_changes_the_encoder_and_its_graph(monkeypatch):
    transformers = pytest.importorskip("transformers")
    from scopegate.resources.learnt.passages import Reader, passages_of, shared_reader
    from scopegate.resources.neural.encoder import Encoder
    from scopegate.training.learning import fine_tuning

    sizes = {"hidden_size": 12, "num_attention_heads": 1, "intermediate_size": 12, "num_hidden_layers": 12}
    monkeypatch.setattr(fine_tuning, "pretrained", lambda: transformers.BertModel(transformers.BertConfig(**sizes)))
    monkeypatch.setattr(fine_tuning, "WIDTH", 12)
    subject = Spans([marked(f"Take [Drug {drug}].") for drug in DRUGS], [], Rules(), "Key", 1)
    tuning = fine_tuning.Tuning(subject, subject.lessons(shared_reader()), 1)

    def loss():
        tuning._network.eval()
        return sum(part.item() for part in tuning.losses(list(range(6))))

    before = loss()
    graph = tuning.first_round(range(6))
    assert loss() < before
    assert Reader(Encoder(graph)).states(passages_of("Take this."))[0].shape == (3, 36)


def test_classes_from_a_table_to_a_score_a_report_and_a_comparison(cli, notes, tmp_path):
    rows = [(one.text, one.features["urgency"]) for one in read_documents(notes)]
    lines = [f"{text.replace(';', ',')};{value.upper() if len(text) % 5 == 0 else value}" for text, value in rows]
    table, model, out = tmp_path / "notes.csv", tmp_path / "model", tmp_path / "out"
    table.write_text("\n".join(["Text;Urgency", *lines, "Not yet labelled.;"]))
    trained = cli("train", "classes", table, "--column", "urgency", "-o", model, "--no-examples")
    assert "always routine" in trained.out
    assert "no text: 1 documents" in trained.out
    assert "aspirin" not in (model / "examples.json").read_text()
    assert cli("run", model, table, "-o", out, "--workers", 1).status == 0
    scores = json.loads(cli("score", "classes", out, "--column", "Urgency", "--json").out)
    assert (list(scores["labels"]), scores["answers"]) == (["routine", "urgent"], 40)
    assert scores["accuracy"] > 0.9
    assert cli("report", "classes", table, out, "--column", "urgency", "-o", tmp_path / "report.html").status == 0
    assert (
        "significantly better"
        in cli("compare", "classes", table, table, out, "--column", "urgency", "--samples", 100).out
    )
    (model / "config.xml").write_text("<pipeline/>")
    assert "--overwrite" in cli("train", "classes", table, "--column", "urgency", "-o", model).err
