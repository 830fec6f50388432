"""Parses written out by hand: common slips, and trees too deep or too wide for a careless walk."""

import sys

import pytest

from scopegate.resources.factuality.tree import scopes

SLIPS = {
    "a name tagged as a modal": (
        "Will will AUX MD 3 aux / Smith Smith PROPN NNP 3 nsubj / won win VERB VB 0 root / . . PUNCT . 3 punct",
        "NONE",
    ),
    "a participle tagged as an adjective": (
        "He he PRON PRP 3 nsubj / is be AUX VBZ 3 cop / accused accused ADJ JJ 0 root / of of SCONJ IN 5 mark"
        " / lying lie VERB VBG 3 advcl",
        "MOD",
    ),
    "a complement hung on the object": (
        "It it PRON PRP 2 nsubj / kept keep VERB VBD 0 root / ships ship NOUN NNS 2 obj / from from SCONJ IN 5 mark"
        " / sinking sink VERB VBG 3 acl",
        "NEG",
    ),
    "a complement taken for a relative clause": (
        "Rumours rumour NOUN NNS 0 root / that that PRON WDT 4 obj / he he PRON PRP 4 nsubj"
        " / took take VERB VBD 1 acl:relcl / bribes bribe NOUN NNS 4 obj",
        "MOD",
    ),
    "a true relative clause": (
        "Rumours rumour NOUN NNS 0 root / that that PRON WDT 4 obj / he he PRON PRP 4 nsubj"
        " / spread spread VERB VBD 1 acl:relcl",
        "NONE",
    ),
    "a cycle": ("never never ADV RB 2 advmod / ate eat VERB VBD 3 conj / drank drink VERB VBD 2 parataxis", "NONE"),
}


def last_label(document):
    return document.annotations.of_type("Event")[-1].features["label"]


@pytest.mark.parametrize("slip", SLIPS)
def test_slips(pipeline, hand_parsed, slip):
    table, label = SLIPS[slip]
    assert last_label(pipeline("factuality")(hand_parsed(table.replace(" / ", "\n")))) == label


START = ["We we PRON PRP 4 nsubj", "did do AUX VBD 4 aux", "not not PART RB 4 advmod"]


def grown(verb, opener, word, relation, chained):
    """`did not VERB`, then `opener word` many times, each hung on the one before or all on the verb."""

    def table(size):
        rows = [*START, f"{verb} {verb} VERB VB 0 root"]
        for own in range(6, 6 + 2 * size, 2):
            rows += [opener.format(own), f"{word} {own - 2 if chained else 4} {relation}"]
        return "\n".join(rows)

    return table


OR, TO, IF = "or or CCONJ CC {} cc", "to to PART TO {} mark", "if if SCONJ IN {} mark"
SHAPES = {
    "flat coordination": (grown("eat", OR, "drink drink VERB VB", "conj", False), "NEG"),
    "chained coordination": (grown("eat", OR, "drink drink VERB VB", "conj", True), "NEG"),
    "implicatives": (grown("manage", TO, "manage manage VERB VB", "xcomp", True), "NEG"),
    "negations that cancel": (grown("fail", TO, "fail fail VERB VB", "xcomp", True), "NEG"),
    "infinitives of a phrasal verb": (grown("go", TO, "eat eat VERB VB", "advcl", False), "NEGMOD"),
    "conditions": (grown("eat", IF, "rains rain VERB VBZ", "advcl", False), "MOD"),
}


@pytest.fixture
def short_scopes(monkeypatch):
    """A scope's length is capped anyway, and a low cap lets small trees show how the rest of the work grows."""
    monkeypatch.setattr(scopes, "MAX_SCOPE_WORDS", 5)


@pytest.mark.usefixtures("short_scopes")
@pytest.mark.parametrize("shape", SHAPES)
def test_a_tree_deeper_than_the_stack(pipeline, hand_parsed, shape):
    table, label = SHAPES[shape]
    document = hand_parsed(table(2 * (sys.getrecursionlimit() // 2 + 50)))
    # With only the last word marked, nothing above it has been worked out before.
    last = document.annotations.of_type("Token")[-1]
    document.annset("Key").add("Event", last.start, last.end)
    [event] = pipeline("factuality")(document).annotations.of_type("Event")
    assert event.features["label"] == label
    assert len(event.features["explanation"]) <= 8


def lines_run(function, argument):
    count = 0

    def trace(frame, event, _):
        nonlocal count
        count += 1
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        function(argument)
    finally:
        sys.settrace(previous)
    return count


@pytest.mark.usefixtures("short_scopes")
@pytest.mark.parametrize("shape", SHAPES)
def test_work_grows_in_step_with_the_tree(pipeline, hand_parsed, shape):
    table, _ = SHAPES[shape]
    _, small, large = (lines_run(pipeline("factuality"), hand_parsed(table(size))) for size in (1, 50, 200))
    assert large < 4.4 * small


def test_a_scope_is_capped(pipeline, hand_parsed):
    document = pipeline("factuality")(hand_parsed(SHAPES["implicatives"][0](500)))
    [scope] = document.annotations.of_type("Scope")
    assert 100 < len(document.annotations.within(scope.start, scope.end, "Token")) < 300
