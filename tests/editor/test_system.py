"""With a config: what it offers, and what happens when its files change."""

import json

import pytest

from scopegate.editor.system import WatchedPipeline


@pytest.fixture
def drugs(saved, marked, tab, drug_config):
    key = [("Drug", "aspirin", {}), ("Drug", "insulin", {})]
    path = saved(marked("Give aspirin in water, then insulin with food.", Key=key))
    return tab(path, config=WatchedPipeline(str(drug_config))).settle()


def changes(page):
    return [(change["kind"], page.text[slice(*change["span"])]) for change in page.view["rerun"]["changes"]]


def test_a_saved_list_shows_what_was_gained_and_lost(drugs, drug_config):
    assert (drugs.states(), drugs.view["rerun"]) == ({"aspirin": "same", "water": "extra", "insulin": "missed"}, None)
    drug_config.with_name("drugs.lst").write_text("insulin\nfood\n")
    assert changes(drugs.settle()) == [
        ("lost", "aspirin"),
        ("gained", "water"),
        ("gained", "insulin"),
        ("lost", "food"),
    ]
    drug_config.with_name("drugs.lst").write_text("insulin\naspirin\n")
    rerun = drugs.settle().view["rerun"]
    assert (rerun["files"], rerun["before"], rerun["after"]) == (["drugs.lst"], 0.5, 1)


def test_a_mistake_shows_with_its_line_and_the_gold_can_still_be_edited(drugs, drug_config):
    working = drug_config.read_text()
    drug_config.write_text(working.replace("gate-gazetteer", "gate-gazeteer"))
    [fault] = drugs.settle().view["faults"]
    [(line, source)] = fault["lines"]
    assert ("drugs.xml:2:" in fault["message"], line, "gate-gazeteer" in source) == (True, 2, True)
    drugs.do("accept", "water")
    drug_config.write_text(working)
    assert (drugs.settle().view["faults"], drugs.states()["water"]) == ([], "same")


def test_a_rule_files_mistake_is_named_from_the_working_folder(saved, marked, tab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    working = '<dependency-rules>\n<rule name="r" word="sank">\n<make type="Loss"/>\n</rule>\n</dependency-rules>'
    (rules := tmp_path / "rules.xml").write_text(working)
    steps = '<include config="syntax"/><resource type="dependency-rules" rules="rules.xml"/>'
    (tmp_path / "mine.xml").write_text(f"<pipeline>{steps}</pipeline>")
    page = tab(saved(marked("It sank.", Key=[("Loss", "sank", {})])), config=WatchedPipeline("mine.xml")).settle()
    rules.write_text(working.replace("<make", "<mak"))
    [fault] = page.settle().view["faults"]
    assert (fault["message"][:12], fault["lines"]) == ("rules.xml:3:", [(3, '<mak type="Loss"/>')])
    assert page.states() == {"sank": "same"}


def test_a_second_save_during_the_loading_does_not_hide_the_gains(drugs, drug_config, monkeypatch):
    config, terms, running = drugs.space.config, drug_config.with_name("drugs.lst"), []

    def load_while_saved_again(load=config._load):
        monkeypatch.undo()
        running.append(drugs.space.view("1.1")["running"])
        terms.write_text("aspirin\nwater\ninsulin\n")
        return load()

    monkeypatch.setattr(config, "_load", load_while_saved_again)
    terms.write_text("aspirin\nwater\ninsulin")
    drugs.settle()
    assert (changes(drugs.settle()), running, drugs.view["running"]) == ([("gained", "insulin")], [True], False)


@pytest.mark.parametrize("named_in", ["drugs.def", "drugs.xml"])
def test_a_file_that_is_named_before_it_is_made_is_noticed(drugs, drug_config, named_in):
    naming = drug_config.with_name(named_in)
    naming.write_text(naming.read_text().replace("drugs.", "my drugs."))
    assert drugs.settle().view["faults"]
    made = {"drugs.def": ("my drugs.lst", "insulin\n"), "drugs.xml": ("my drugs.def", "drugs.lst:drug:::Drug\n")}
    drug_config.with_name(made[named_in][0]).write_text(made[named_in][1])
    drugs.space.config._retry_at = 0
    assert drugs.settle().view["faults"] == []


def test_a_document_that_the_config_fails_on_can_be_edited(saved, marked, tab, tmp_path):
    (config := tmp_path / "given.xml").write_text("<pipeline><given>Token</given></pipeline>")
    page = tab(saved(marked("It sank.")), config=WatchedPipeline(str(config))).settle()
    assert ("takes Token as given" in page.view["faults"][0]["message"], page.view["running"]) == (True, False)
    page.do("add", type="Event", span="sank")
    assert page.states() == {"sank": "alone"}


def test_events_stay_on_offer_as_gold_grows_and_the_score_is_that_of_a_run(saved, marked, tab, cli, tmp_path):
    path = saved(marked("The ferry did not sail. The crew may leave. There was no strike."))
    page = tab(path, config=WatchedPipeline("default")).settle()
    page.do("accept", "sail")
    assert (page.settle().states()["sail"], page.states()["leave"], page.view["f1"]) == ("same", "offered", 1)
    page.do("add", type="Event", span="ferry", features={"label": "NEGMOD"})
    assert (page.settle().states()["ferry"], page.states()["leave"]) == ("differs", "offered")
    assert b"Token" not in path.read_bytes()
    cli("run", "default", path, "-o", tmp_path / "out", "--workers", "1")
    scores = json.loads(cli("score", "events", tmp_path / "out", "--json").out)
    assert page.view["f1"] == scores["micro_f1"]
    page.do("delete", "ferry")
    assert "ferry" not in page.states()


def test_a_term_list_is_judged_on_what_it_finds_itself(saved, marked, tab, tmp_path):
    key = [("Concept", "fever", {"negated": "yes"}), ("Concept", "rash", {"negated": False})]
    path = saved(marked("She has no fever. She has a rash and a cold.", Key=key))
    assert tab(path, config=WatchedPipeline("clinical")).settle().states() == {"fever": "same", "rash": "same"}
    (terms := tmp_path / "terms.txt").write_text("fever\ncold\n")
    page = tab(path, config=WatchedPipeline("clinical", terms=[terms])).settle()
    assert page.states() == {"fever": "same", "rash": "missed", "cold": "extra"}
    terms.write_text("fever\nrash\n")
    assert (changes(page.settle()), page.view["f1"]) == ([("gained", "rash"), ("gained", "cold")], 1)
