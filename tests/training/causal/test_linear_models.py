"""Training the judge and the filters, on corpora in which the words alone tell what is causal."""

import csv
import itertools

import pytest

from scopegate.pipeline import Pipeline
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.model import CausalModel

pytest.importorskip("sklearn", reason="needs the extra 'train'")

MAKERS = ["boiler", "engine", "kettle", "furnace", "heater", "oven", "stove", "reactor", "motor", "lamp", "pump", "fan"]


@pytest.fixture
def corpora(tmp_path):
    """The options that name a table of pairs and a file of discourse relations."""
    rows = [("text", "label", "first_start", "first_end", "second_start", "second_end")]
    for maker, product in itertools.product(MAKERS, ["steam", "shoes"]):
        text = f"The {maker} produces {product}."
        rows.append((text, int(product == "steam"), 4, 4 + len(maker), len(text) - 6, len(text) - 1))
        text = f"The {product} shortage was due to the {maker}."
        rows.append((text, int(product == "steam"), text.index(maker), len(text) - 1, 10, 18))
    with (tmp_path / "pairs.csv").open("w", newline="") as stream:
        csv.writer(stream).writerows(rows)
    words, links = [], ["doc\tunit1_toks\tunit2_toks\tlabel"]
    for number, (maker, aim) in enumerate(itertools.product(MAKERS, ["save", "lose"])):
        words.append(f"# newdoc id = d{number}")
        for at, word in enumerate(f"They sold the {maker} to {aim} money .".split(), 1):
            words.append(f"{at}\t{word}\t_\t{'VERB' if at in (2, 6) else 'X'}" + "\t_" * 6)
        words.append("")
        links += [f"d{number}\t1-4\t5-7\tcontingency.purpose"] * (aim == "save")
    (tmp_path / "d.conllu").write_text("\n".join(words) + "\n")
    (tmp_path / "d.rels").write_text("\n".join(links) + "\n")
    return ["--pairs", tmp_path / "pairs.csv", "--discourse", tmp_path / "d.rels"]


def effects(document):
    return [document.text_of(one) for one in document.annotations.of_type("Effect")]


def test_a_judge_learns_a_head_from_each_corpus(cli, corpora, encoders, tmp_path):
    judge = tmp_path / "judge.json.gz"
    outcome = cli("train", "causal-judge", *corpora, "--encoder", encoders / "bert", "-o", judge)
    assert outcome.status == 0, outcome.err
    judged = Pipeline.load("causal-rules", {"causal-rule-tagger.judge": judge, "causal-rule-tagger.min-score": 0.8})
    text = "The mill produces steam. The mill produces shoes. We sold it to save money. They sold it to lose money."
    assert effects(judged(text)) == ["steam", "We sold it"]


def test_filters_learn_what_the_corpora_reject(cli, pipeline, corpora, tables, tmp_path):
    folder = tmp_path / "model"
    folder.mkdir()
    for file in CausalModel().model.iterdir():
        if file.name != model_folder.FILTERS_FILE:
            (folder / file.name).symlink_to(file)
    options = ["--home", tables / "labels.csv", "--recall", "1"]
    outcome = cli("train", "causal-filters", folder, *corpora, *options)
    assert outcome.status == 0, outcome.err
    text = "We sold the mill to save money. They sold the mill to lose money."
    for filters, expected in ((False, ["We sold the mill", "They sold the mill"]), (True, ["We sold the mill"])):
        tagger = Pipeline([*pipeline("syntax").steps, CausalModel(model=folder, filters=filters)])
        assert effects(tagger(text)) == expected


def test_too_little_data_is_refused(cli, corpora, encoders, tmp_path):
    pairs = corpora[1]
    pairs.write_text("".join(pairs.read_text().splitlines(keepends=True)[:5]))
    outcome = cli("train", "causal-judge", *corpora, "--encoder", encoders / "bert", "-o", tmp_path / "j.json.gz")
    assert (outcome.status, "too little to learn from" in outcome.err) == (2, True)
