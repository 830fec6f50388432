"""`edit INPUT -o GOLD`, and the command that the page gives for its score."""

import json
import shlex

import pytest

from scopegate.editor.saving.copies import copy_for_editing
from scopegate.editor.system import WatchedPipeline
from scopegate.pipeline import ConfigError, InputError, ReadOptions, read_documents


@pytest.fixture
def notes(tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "a.txt").write_text("No fever.")
    (folder / "b.txt").write_text("A rash.")
    (folder / "ward.csv").write_text("text\nFirst row.\nSecond row.\n")
    return folder


def copy(notes, gold):
    return copy_for_editing(notes, gold, ReadOptions())


def contents(gold):
    return {one.name: (one.text.strip(), len(one.sets.get("Key", ()))) for one in read_documents(gold)}


@pytest.mark.parametrize("name", ["gold", "notes/gold", "gold.jsonl", "notes/gold.jsonl"])
def test_doing_it_again_keeps_the_gold_and_adds_what_is_new(notes, tab, name):
    gold = notes.parent / name
    assert copy(notes, gold) == 4
    for key in list(tab(gold).space.listing.rows)[::2]:
        tab(gold, key).do("add", type="Word", span=(0, 2))
    before = contents(gold)
    assert (copy(notes, gold), contents(gold)) == (0, before)
    (notes / "ward.csv").write_text("text\nNew row.\nFirst row.\nSecond row.\n")
    (notes / "a.txt").rename(notes / "renamed.txt")
    (notes / "c.txt").write_text("A cough.")
    assert copy(notes, gold) == 2
    assert contents(gold) == before | {"c": ("A cough.", 0), "ward#1 (2)": ("New row.", 0)}


def test_a_changed_note_replaces_its_copy_only_if_that_has_no_gold(notes, tab, caplog):
    copy(notes, gold := notes.with_name("gold"))
    tab(gold).do("done")
    for name in "ab":
        (notes / f"{name}.txt").write_text(f"Rewritten {name}.")
    copy(notes, gold)
    assert [contents(gold)[name][0] for name in "ab"] == ["No fever.", "Rewritten b."]
    assert "a.bdocjs is kept as it is" in caplog.text


def test_a_damaged_copy_is_not_replaced(notes):
    copy(notes, gold := notes.with_name("gold"))
    (gold / "a.bdocjs").write_text("{half")
    copy(notes, gold)
    assert (gold / "a.bdocjs").read_text() == "{half"


def test_an_unreadable_file_is_left_out_or_if_alone_refused(notes, caplog):
    (broken := notes / "broken.bdocjs").write_text("{")
    assert (copy(notes, notes.with_name("gold")), "broken.bdocjs" in caplog.text) == (4, True)
    with pytest.raises(InputError, match="broken"):
        copy(broken, notes.with_name("other"))


@pytest.mark.parametrize("name", [".", "notes/a.txt"])
def test_the_gold_is_not_put_among_or_over_the_inputs(notes, name):
    with pytest.raises(ConfigError):
        copy(notes, notes.parent / name)


def concept(words, **features):
    return "Concept", words, {"label": "NONE", "negated": False, "temporality": "recent"} | features


CAUSE = [("Cause", "a rash", {"relation": 0}), ("Effect", "She left", {"relation": 0})]
GOLDS = {
    "events": ("default", [("Event", "left", {"label": "NEG"}), ("Event", "fever", {"label": "NEG"})], ["micro_f1"]),
    "concepts": ("terms", [concept("fever"), concept("rash"), concept("pain")], ["micro_f1"]),
    "concepts, given": ("clinical", [concept("fever"), concept("pain")], ["micro_f1"]),
    "spans": ("terms", [concept("fever"), concept("rash"), ("Place", "home", {})], ["strict", "f1"]),
    "causal": ("causal-rules", CAUSE, ["spans", "f1"]),
}


@pytest.mark.parametrize("task", GOLDS)
def test_the_pages_f1_is_what_its_command_prints(saved, marked, tab, cli, clinical, task):
    config, key, path = GOLDS[task]
    text = "She left home because of a rash. There is no fever or cough. She has pain."
    corpus = saved(
        marked(text, "a", Key=key), marked(text, "b", Key=key[:2]), marked(text, "c"), marked(text, "d", Key=[])
    )
    score = tab(corpus.parent, config=clinical if config == "terms" else WatchedPipeline(config)).settle().view["score"]
    run, scoring = (shlex.split(command)[1:] for command in score["commands"])
    assert (cli(*run, "--workers", "1").status, scoring[1], score["documents"]) == (0, task.partition(",")[0], 3)
    printed = json.loads(cli(*scoring, "--json").out)
    for name in path:
        printed = printed[name]
    assert 0 < score["f1"] == pytest.approx(printed)
    assert score["f1"] < 1
