"""What users trained with 0.2.0. toy-model/ is as that release wrote it; the filters and judges are written here."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.pipeline.relations import EVENTS_ONLY_FEATURE, relations_in
from scopegate.resources.causal.model import CausalModel

TEXT = "Trains stopped because of heavy snow. Prices rose because of a leak."


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).with_name("toy-model"), tmp_path / "model")


def store(path, **content):
    path.write_bytes(gzip.compress(json.dumps({"format": 1, **content}).encode()))


def verdicts(pipeline, text=TEXT, **settings):
    document = Pipeline([*pipeline("syntax").steps, CausalModel(**settings)])(text)
    labels = [sentence.features["causal"] for sentence in document.annotations.of_type("Sentence")]
    assert document.annotations.count("Cause") == sum(labels)
    return labels


def test_a_released_folder_finds_what_it_did(folder):
    document = Pipeline.load("causal", {"causal-model.model": folder})(TEXT)
    assert list(relations_in(document.annotations).values()) == [
        ((26, 36), (0, 14), ((15, 25),), pytest.approx(0.987, abs=0.005)),
        ((61, 67), (38, 49), ((50, 60),), pytest.approx(0.987, abs=0.005)),
    ]


@pytest.mark.parametrize(
    "filters",
    [
        {"screen": {"snow": 1}, "home": {"bias": 1}, "check": {"events": {}, "things": {}}},
        {"screen": {"bias": 1}, "home": {"snow": 1}, "check": {"events": {}, "things": {}}},
        {"screen": {"bias": 1}, "home": {}, "check": {"events": {"bias": 1}, "things": {"cause=snow": 1}}},
    ],
)
def test_each_filter_stops_what_it_rejects_unless_all_is_wanted(pipeline, folder, filters):
    store(folder / "filters.json.gz", **filters)
    assert verdicts(pipeline, model=folder) == [True, False]
    assert verdicts(pipeline, model=folder, filters=False) == [True, True]
    assert verdicts(pipeline, model=folder, threshold=0.4) == [True, True]
    assert verdicts(pipeline, Document(TEXT, features={EVENTS_ONLY_FEATURE: True}), model=folder) == [True, True]


def test_a_copy_of_the_released_config_runs(tmp_path):
    (tmp_path / "mine.xml").write_text(
        """<pipeline name="mine"><include config="default"/>
        <resource type="causal-model" model="en-cnc" filters="true" threshold="0.5" further-threshold="0.2"/>
        <resource type="gazetteer" id="causal-signals"><list>causality</list></resource>
        <resource type="causal-rule-tagger" min-score="0.8" judge="english"/>
        <resource type="causal-linker"/></pipeline>"""
    )
    document = Pipeline.load(tmp_path / "mine.xml")(TEXT)
    assert [document.text_of(one) for one in document.annotations.of_type("Cause")] == ["heavy snow", "a leak"]


def test_a_judge_picks_among_the_relations_of_a_weak_rule(tmp_path):
    head = {"rules": ["produces"], "weights": {"bias": -50, "effect=steam": 51}}
    store(tmp_path / "judge.json.gz", heads={"things": head})
    judged = Pipeline.load("causal-rules", {"causal-rule-tagger.judge": tmp_path / "judge.json.gz"})
    document = judged("The boiler produces steam. The factory produces shoes.")
    assert [document.text_of(one) for one in document.annotations.of_type("Effect")] == ["steam"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{}",
        gzip.compress(b"{}", mtime=0),
        gzip.compress(b'{"format": 2, "heads": {}}', mtime=0),
        gzip.compress(b"{}", mtime=0)[:-9],
    ],
)
def test_a_file_that_is_no_judge_is_refused(tmp_path, content):
    (tmp_path / "judge.json.gz").write_bytes(content)
    with pytest.raises(ConfigError, match=r"judge\.json\.gz: not made by `scopegate train`"):
        Pipeline.load("causal", {"causal-rule-tagger.judge": tmp_path / "judge.json.gz"})
