"""The judge and the filters, with weights written by hand."""

import gzip

import pytest

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.pipeline.relations import EVENTS_ONLY_FEATURE
from scopegate.resources.causal import model_folder
from scopegate.resources.causal.filters import Filters
from scopegate.resources.causal.judge import Judge, JudgeHead
from scopegate.resources.causal.model import CausalModel

TEXT = "The road was closed because the river flooded. The mill was closed because the owner died."


@pytest.fixture
def bare_folder(tmp_path):
    """The shipped model without filters, which is how 0.1.0 wrote a folder."""
    for name in (model_folder.TOKENIZER_FILE, model_folder.ENCODER_FILE, model_folder.HEAD_FILE):
        (tmp_path / name).symlink_to(CausalModel().model / name)
    (tmp_path / model_folder.MANIFEST_FILE).write_text(
        '{"format": 1, "finds_spans": true, "takes_batches": true, "unknown_piece": 100, "max_pieces": 510,'
        ' "max_words": 128}'
    )
    return tmp_path


def verdicts(pipeline, text=TEXT, **settings):
    document = Pipeline([*pipeline("syntax").steps, CausalModel(**settings)])(text)
    labels = [sentence.features["causal"] for sentence in document.annotations.of_type("Sentence")]
    assert document.annotations.count("Cause") == sum(labels)
    return labels


def test_a_released_folder_loads(pipeline, bare_folder):
    assert verdicts(pipeline, model=bare_folder) == [True, True]


@pytest.mark.parametrize(
    "filters",
    [
        Filters(screen={"river": 1}, home={"bias": 1}, check={"events": {}, "things": {}}),
        Filters(screen={"bias": 1}, home={"river": 1}, check={"events": {}, "things": {}}),
        Filters(screen={"bias": 1}, home={}, check={"events": {"cause=flood": 1}, "things": {"bias": 1}}),
    ],
)
def test_each_filter_stops_what_it_rejects_unless_all_is_wanted(pipeline, bare_folder, filters):
    filters.write(bare_folder / model_folder.FILTERS_FILE)
    assert verdicts(pipeline, model=bare_folder) == [True, False]
    assert verdicts(pipeline, model=bare_folder, filters=False) == [True, True]
    assert verdicts(pipeline, model=bare_folder, threshold=0.4) == [True, True]
    assert verdicts(pipeline, Document(TEXT, features={EVENTS_ONLY_FEATURE: True}), model=bare_folder) == [True, True]


def test_a_judge_picks_among_the_relations_of_a_weak_rule(tmp_path):
    head = JudgeHead(rules=["produces"], weights={"bias": -50, "effect=steam": 51})
    Judge(heads={"things": head}).write(tmp_path / "judge.json.gz")
    judged = Pipeline.load("causal-rules", {"causal-rule-tagger.judge": tmp_path / "judge.json.gz"})
    document = judged("The boiler produces steam. The factory produces shoes.")
    assert [document.text_of(one) for one in document.annotations.of_type("Effect")] == ["steam"]


@pytest.mark.parametrize(
    "content",
    [b"", b"{}", gzip.compress(b"{}"), gzip.compress(b'{"format": 2, "heads": {}}'), gzip.compress(b"{}")[:-9]],
)
def test_a_file_that_is_no_judge_is_refused(tmp_path, content):
    (tmp_path / "judge.json.gz").write_bytes(content)
    with pytest.raises(ConfigError, match=r"judge\.json\.gz: not made by `scopegate train`"):
        Pipeline.load("causal", {"causal-rule-tagger.judge": tmp_path / "judge.json.gz"})
