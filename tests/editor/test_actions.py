"""What each action does to the gold, and how gold and system then stand."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.corpora.formats.gate.bdoc import Bdoc
from scopegate.pipeline import Document, InputError, read_documents

TEXT = "It did not sail, may leave, slept, woke and ate."
CAUSAL = "Rain fell, so roads flooded. Ice formed because it froze."


def gold(path, set_name="Key"):
    [document] = read_documents(path)
    return [(one.type, document.text_of(one), one.features) for one in document.annset(set_name).of_type()]


def relation(number, cause, effect, signal=None):
    parts = {"Cause": cause, "Effect": effect, "Signal": signal}
    return [(type, words, {"relation": number}) for type, words in parts.items() if words]


@pytest.fixture
def events(saved, marked):
    key = {"sail": "NONE", "leave": "mod", "slept": "NONE", "woke and": "NONE"}
    found = {"sail": "NEG", "leave": "MOD", "woke": "NONE", "ate": "NONE"}
    system = [("Event", words, {"label": label, "triggers": [7], "explanation": []}) for words, label in found.items()]
    key = [("Event", words, {"label": label, "id": words}) for words, label in key.items()]
    return saved(marked(TEXT, "a", system, Key=key))


def test_each_kind_of_difference_is_told_apart(events, tab):
    expected = {"sail": "differs", "leave": "same", "slept": "missed", "woke and": "differs", "ate": "extra"}
    assert tab(events).states() == expected


def test_the_score_follows_each_edit_and_is_the_scorers(events, tab, cli):
    page, seen = tab(events), []
    for action in (("accept", "sail"), ("delete", "slept"), ("accept", "woke and"), ("accept", "ate")):
        page.do(*action)
        scores = json.loads(cli("score", "events", events, "--json").out)
        assert page.view["f1"] == page.view["score"]["f1"] == scores["micro_f1"]
        seen.append(page.view["f1"])
    assert seen == pytest.approx([4 / 8, 4 / 7, 6 / 7, 1])


def test_accepting_all_keeps_the_golds_own_and_is_one_step_to_undo(events, tab):
    page, before = tab(events), events.read_bytes()
    page.do("accept-all")
    assert gold(events) == [
        ("Event", "sail", {"label": "NONE", "id": "sail"}),
        ("Event", "leave", {"label": "mod", "id": "leave"}),
        ("Event", "slept", {"label": "NONE", "id": "slept"}),
        ("Event", "woke and", {"label": "NONE", "id": "woke and"}),
        ("Event", "ate", {"label": "NONE"}),
    ]
    after = events.read_bytes()
    page.do("undo")
    assert events.read_bytes() == before
    page.do("redo")
    assert events.read_bytes() == after


def test_a_label_for_the_systems_own_event_puts_it_in_the_gold(events, tab):
    tab(events).do("change", "ate", features={"label": "mod"})
    assert gold(events)[-1] == ("Event", "ate", {"label": "MOD"})


def test_adding_the_same_span_again_doubles_nothing(events, tab):
    tab(events).do("add", type="Event", span="slept", features={"label": "NEG"})
    assert [one for one in gold(events) if one[1] == "slept"] == [("Event", "slept", {"label": "NEG", "id": "slept"})]


@pytest.mark.parametrize(
    ("kind", "on", "fields", "message"),
    [
        ("change", "sail", {"features": {"label": "NGE"}}, "unknown label 'NGE'"),
        ("change", "sail", {"features": {"label": None}}, "unknown label"),
        ("change", "sail", {"span": (3, 3)}, "must cover some of the text"),
        ("add", None, {"type": "Dose", "span": (3, 999)}, "must cover some of the text"),
        ("add", None, {"span": (0, 2)}, "needs a type"),
        ("change", "sail", {"span": "leave"}, "already has an annotation of the type Event"),
        ("accept-all", None, {"open": 0}, "suggestions have just changed"),
        ("accept", "slept", {}, "nothing here to accept"),
        ("delete", None, {"pair": "gone"}, "no longer there"),
        ("undo", None, {}, "nothing to undo"),
    ],
)
def test_a_senseless_edit_is_refused(events, tab, kind, on, fields, message):
    before = events.read_bytes()
    with pytest.raises(InputError, match=message):
        tab(events).do(kind, on, **fields)
    assert events.read_bytes() == before


@pytest.mark.parametrize(
    ("changes", "label", "negated"),
    [
        ([{"label": "neg"}], "NEG", True),
        ([{"label": "NEG"}, {"negated": "no"}], "NONE", False),
        ([{"label": "MOD"}, {"label": "NEGMOD"}], "NEGMOD", True),
        ([{"label": "MOD"}, {"Negated": True}], "NEGMOD", True),
        ([{"label": "NEGMOD"}, {"label": "MOD"}], "MOD", False),
        ([{"label": "NEGMOD"}, {"temporality": "hypothetical"}], "NEGMOD", False),
    ],
)
def test_a_concepts_label_and_negated_keep_in_step(saved, marked, tab, changes, label, negated):
    page = tab(path := saved(marked("No fever.")))
    for features in changes:
        page.do("add", type="Concept", span="fever", features=features)
    [(_, _, features)] = gold(path)
    assert (features["label"], features["negated"], "Negated" in features) == (label, negated, False)


def test_current_follows_the_other_features_until_it_is_set(saved, marked, tab):
    system = [("Concept", "rash", {"label": "NONE", "negated": False, "current": True})]
    page, seen = tab(path := saved(marked("No fever, but a rash.", system=system))), []
    for features in ({"label": "NEG"}, {"negated": False}, {"temporality": "historical"}, {"current": "yes"}):
        page.do("add", type="Concept", span="fever", features=features)
        seen.append(gold(path)[0][2]["current"])
    assert seen == [False, True, False, True]


def test_a_new_type_brings_no_value_that_the_scorer_cannot_read(saved, marked, tab):
    key = [("Note", "No", {"label": "odd"}), ("Event", "fever", {"label": "NEG"})]
    page = tab(path := saved(marked("No fever.", Key=key)))
    page.do("change", "No", type="Event")
    page.do("change", "fever", type="Concept")
    assert [(one["label"], one.get("negated")) for *_, one in gold(path)] == [("NONE", None), ("NEG", True)]


@pytest.mark.parametrize(
    ("kind", "fields"), [("delete", {}), ("change", {"type": "Drug"}), ("change", {"span": "woke"})]
)
@pytest.mark.parametrize("accepted", [False, True])
def test_what_was_turned_down_is_not_accepted_after_a_restart(saved, marked, tab, kind, fields, accepted):
    page = tab(path := saved(marked(TEXT, system=[("Dose", "sail", {}), ("Dose", "ate", {})])))
    if accepted:
        page.do("accept", "sail")
    page.do(kind, "sail", **fields)
    (page := tab(path)).do("accept-all")
    assert (("Dose", "sail", {}) in gold(path), ("Dose", "ate", {}) in gold(path)) == (False, True)


def test_accepting_all_leaves_a_relation_that_was_corrected_or_rejected(saved, marked, tab):
    system = [*relation(0, "Rain fell", "roads flooded", "so"), *relation(1, "it froze", "Ice formed", "because")]
    page = tab(path := saved(marked(CAUSAL, system=system)))
    for action in (("accept", "so"), ("delete", "so"), ("delete", "it froze"), ("accept-all",)):
        page.do(*action)
    assert gold(path) == relation(0, "Rain fell", "roads flooded")


@pytest.mark.parametrize(
    "steps", [[("done",), ("not-done",)], [("accept", "It"), ("delete", "It")], [("delete", "It")]]
)
def test_only_done_leaves_an_empty_gold_set(saved, marked, tab, steps):
    page = tab(path := saved(marked(TEXT, system=[("Dose", "It", {})])))
    for step in steps:
        page.do(*step)
    assert "Key" not in next(read_documents(path)).sets


def test_a_users_type_is_compared_on_the_features_that_both_sides_have(saved, marked, tab):
    system = [("Dose", "5 mg", {"unit": "mg", "rule": "a"}), ("Dose", "2 ml", {"unit": "mg"}), ("Token", "5", {})]
    key = [("Dose", "5 mg", {"unit": "mg", "rule": "b", "note": "sure"}), ("Dose", "2 ml", {"unit": "ml"})]
    page = tab(saved(marked("5 mg or 2 ml", system=system, Key=key)))
    assert page.states() == {"5 mg": "same", "2 ml": "differs"}
    assert page.view["types"][0]["choices"][0] == ("unit", ["mg", "ml"])


def test_an_edge_of_a_span_with_a_gap_moves_its_piece(saved, marked, tab):
    page = tab(path := saved(marked("a b c d", Key=[("Scope", "a b c", {"segments": [[0, 1], [4, 5]]})])))
    page.do("change", "a b c", span="a b c d")
    assert gold(path) == [("Scope", "a b c d", {"segments": [[0, 1], [4, 7]]})]
    page.do("change", "a b c d", span="c d")
    assert gold(path) == [("Scope", "c d", {})]


def test_parts_added_by_hand_find_their_relation(saved, marked, tab):
    page = tab(path := saved(marked(CAUSAL)))
    expected = [*relation(0, "Rain fell", "roads flooded", "so"), *relation(1, "it froze", "Ice formed", "because")]
    for type, words, _ in expected:
        page.do("add", type=type, span=words)
    assert sorted(gold(path), key=str) == sorted(expected, key=str)


def test_accepting_a_part_brings_its_relation_under_the_golds_number(saved, marked, tab):
    system = [*relation(5, "Rain fell", "roads flooded", "so"), *relation(0, "it froze", "Ice formed", "because")]
    page = tab(path := saved(marked(CAUSAL, system=system, Key=relation(0, "roads flooded", "Rain"))))
    page.do("accept", "because")
    page.do("accept", "Rain")
    expected = [*relation(0, "Rain fell", "roads flooded", "so"), *relation(1, "it froze", "Ice formed", "because")]
    assert sorted(gold(path), key=str) == sorted(expected, key=str)
    assert page.view["f1"] == 1


def test_a_causal_relation_follows_its_parts(saved, marked, tab):
    whole = ("CausalRelation", "Rain fell, so roads flooded", {"relation": 3, "sense": "cause", "label": "NONE"})
    page = tab(path := saved(marked(CAUSAL, system=[*relation(3, "Rain fell", "roads flooded"), whole])))
    page.do("accept-all")
    page.do("change", "Rain fell", span="fell")
    assert gold(path)[1] == ("CausalRelation", "fell, so roads flooded", {**whole[2], "relation": 0})


def test_two_annotators_work_goes_to_agree(events, tab, cli, tmp_path):
    for name, label in (("Ann", "NEG"), ("Ben", "MOD")):
        page = tab(events, set_name=name)
        page.do("accept-all")
        page.do("change", "sail", features={"label": label})
    page.do("done")
    cli("agree", events, "--annotator", "Ann", "--annotator", "Ben", "--disagreements", table := tmp_path / "d.csv")
    assert ["sail" in line for line in table.read_text().splitlines()] == [False, True]
    assert [tab(events, set_name=name).view["done"] for name in ("Ann", "Ben")] == [False, True]
    between = tab(events, set_name="Ann", system_set="Ben").states()
    assert between == {"sail": "differs", "leave": "same", "woke": "same", "ate": "same"}


def test_done_with_nothing_marked_is_gold_that_says_so(saved, marked, tab):
    page = tab(path := saved(marked(TEXT, system=[("Dose", "It", {})])))
    assert page.states() == {"It": "offered"}
    page.do("done")
    assert (page.states(), len(next(read_documents(path)).sets["Key"])) == ({"It": "extra"}, 0)


def test_the_list_says_which_are_done_and_how_far_each_differs(saved, marked, tab):
    system = [("Dose", "It", {}), ("Dose", "ate", {})]
    path = saved(*(marked(TEXT, name, system, Key=system[:kept]) for kept, name in enumerate("abc")), marked(TEXT))
    tab(path, "1.3").do("done")
    rows = tab(path).settle().space.status("", 0)["rows"]
    assert [row[1:4] for row in rows] == [
        ["a", False, {"Dose": 2}],
        ["b", False, {"Dose": 1}],
        ["c", True, {}],
        ["notes#4", False, None],
    ]


@settings(max_examples=30)
@given(data=st.data())
def test_comparing_around_an_edit_gives_what_comparing_all_does(tmp_path_factory, tab, data):
    spans = st.tuples(st.integers(0, 30), st.integers(0, 5)).map(lambda one: (one[0], sum(one)))
    types, features = st.sampled_from(["Dose", "Drug"]), st.fixed_dictionaries({"kind": st.integers(0, 1)})
    document = Document("x" * 35)
    for set_name in ("", "Key"):
        for type, span, own in data.draw(st.lists(st.tuples(types, spans, features), min_size=2, max_size=8)):
            document.annset(set_name).add(type, *span, own)
    (path := tmp_path_factory.mktemp("corpus") / "a.bdocjs").write_bytes(Bdoc().render(document))
    page = tab(path, types=["Dose", "Drug"])
    for kind in data.draw(st.lists(st.sampled_from(["add", "change", "delete", "accept", "undo"]), max_size=5)):
        fields = {"type": data.draw(types), "span": data.draw(spans)} if kind in ("add", "change") else {}
        with suppress(InputError):
            page.do(kind, pair=data.draw(st.sampled_from(page.view["pairs"]))["key"], **fields)
        whole = tab(path, types=["Dose", "Drug"]).view
        golds = [[pair["key"] for pair in view["pairs"] if "gold" in pair] for view in (page.view, whole)]
        systems = [
            sorted(str(pair["system"]) for pair in view["pairs"] if "system" in pair) for view in (page.view, whole)
        ]
        states = [sorted((pair["state"], "open" in pair) for pair in view["pairs"]) for view in (page.view, whole)]
        assert (sorted(golds[0]), systems[0], states[0]) == (sorted(golds[1]), systems[1], states[1])
