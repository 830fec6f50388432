from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scopegate.pipeline import Document
from scopegate.resources.rules.jape.errors import RuleError
from scopegate.resources.rules.jape.grammar import parse_grammar
from scopegate.resources.rules.jape.grammar.model import Brace
from scopegate.resources.rules.jape.matching import Matcher, traits
from scopegate.resources.rules.jape.matching import comparisons as comparing
from scopegate.resources.rules.jape.store import Index, Workspace


def phase(control, *rules, inputs="Token"):
    return f"Phase: P Input: {inputs} Options: control = {control} " + " ".join(
        f"Rule: R{number} {rule}" for number, rule in enumerate(rules)
    )


def paths(part, offset, annotations):
    """Every way through a pattern, tried one by one: (end, ((brace, annotation id), ...))."""
    if isinstance(part, Brace):
        start = min((one.start for one in annotations if one.start >= offset), default=None)
        here = [one for one in annotations if one.start == start]
        wanted, *forbidden = (one.type for one in part.constraints)
        if any(one.type in forbidden for one in here):
            return set()
        return {(one.end, ((id(part), one.id),)) for one in here if one.type == wanted}
    found, ongoing = set() if part.least else {(offset, ())}, {(offset, ())}
    for _ in range(part.most or len(annotations)):
        further = set()
        for sequence in part.alternatives:
            partial = ongoing
            for inner in sequence:
                partial = {(end, way + more) for at, way in partial for end, more in paths(inner, at, annotations)}
            further |= partial
        ongoing = further - found
        found |= further
    return found


PATTERNS = st.recursive(
    st.sampled_from(["{A}", "{B}", "{A, !B}"]),
    lambda inner: st.builds("({} {} {}){}".format, inner, st.sampled_from(" |"), inner, st.sampled_from(" ?*+")),
    max_leaves=4,
)
SPANS = st.lists(st.tuples(st.sampled_from("AB"), st.integers(0, 4), st.integers(1, 2)), max_size=6)


@settings(max_examples=200)
@given(st.lists(PATTERNS, min_size=1, max_size=2), SPANS, st.sampled_from(["all", "brill", "appelt", "first"]))
def test_agrees_with_trying_every_path(patterns, spans, control):
    document = Document("x" * 7)
    annotations = [document.annotations.add(type, start, start + length) for type, start, length in spans]
    [parsed] = parse_grammar(phase(control, *(f"({one}):m --> {{}}" for one in patterns), inputs="A B")).phases
    found = list(Matcher(parsed).matches(Workspace(document).store("")))
    resume = 0
    for start in sorted({one.start for one in annotations}):
        fired = [(one.rule.name, tuple(each.id for each in one.bindings["m"])) for one in found if one.start == start]
        ways = [
            (end, rule.name, tuple(id for _, id in way))
            for rule in parsed.rules
            for end, way in paths(rule.pattern, start, annotations)
            if way and start >= resume
        ]
        if ways and control in ("appelt", "first"):
            order = (lambda way: (-way[0], way[1], len(way[2]))) if control == "appelt" else lambda way: len(way[2])
            assert len(fired) == 1
            ways = [next(way for way in ways if way[1:] == fired[0] and order(way) == min(map(order, ways)))]
        assert Counter(fired) == Counter(way[1:] for way in ways)
        resume = 0 if control == "all" else max([resume, *(way[0] for way in ways)])


@given(SPANS, st.integers(0, 6), st.integers(0, 3), st.integers(0, 5))
def test_the_index_agrees_with_a_scan(spans, start, length, removed):
    document, index, end = Document("x" * 9), Index([]), start + length
    assume(removed < len(spans))
    for _, first, size in spans:
        index.add(document.annotations.add("A", first, first + size**2))
        index.covering(0, 0)
    index.remove(document.annotations[removed])
    document.annotations.remove(document.annotations[removed])
    assert index.ordered == document.annotations.of_type()
    for query, scan in [("contained", "within"), ("covering", "covering"), ("overlapping", "overlapping")]:
        if length:
            assert {one.id for one in getattr(index, query)(start, end)} == {
                one.id for one in getattr(document.annotations, scan)(start, end)
            }


@pytest.mark.parametrize(
    ("control", "texts"),
    [
        ("appelt", ["1 2", "3"]),
        ("brill", ["1", "1 2", "3"]),
        ("all", ["1", "1 2", "2", "3"]),
        ("first", ["1", "2", "3"]),
        ("once", ["1"]),
    ],
)
def test_control_styles(transduce, control, texts):
    made = transduce(phase(control, "({Token.kind == number})+:m --> :m.X = {}"), "1 2 a 3")
    assert [text for _, text, _ in made] == texts


@pytest.mark.parametrize("control", ["appelt", "brill", "all", "first"])
def test_an_empty_match_does_not_hang(transduce, control):
    assert transduce(phase(control, "({Token.kind == number})*:m --> :m.X = {}"), "a 1 b") == [("X", "1", {})]


def test_ties(transduce):
    divided = phase("appelt", "({Token})+:p ({Token})+:q --> :p.P = {}, :q.Q = {v = :p.Token.string}")
    assert transduce(divided, "a b c") == [("P", "a b", {}), ("Q", "c", {"v": "a"})]
    rivals = phase("first", "({Token}):m --> :m.Low = {}", "Priority: 1 ({Token}):m --> :m.High = {}")
    assert transduce(rivals, "a") == [("High", "a", {})]
    senses = [("Sense", 0, 1, {"n": 1}), ("Sense", 0, 1, {"n": 2})]
    assert transduce(phase("appelt", "({Sense}):m --> :m.X = {:m}", inputs="Sense"), "a", *senses)[0][2] == {"n": 1}


@pytest.mark.parametrize(
    ("sign", "literal", "passing", "failing"),
    [
        ("==", 5, [5, "5", "05", "+5"], [5.0, "5.0", " 5", True, None, [5]]),
        ("==", 5.0, [5.0, "5", " 5"], [5]),
        ("==", False, [False, "no"], [0, None, "TRUE"]),
        ("!=", "5", [5, None, ["5"]], ["5"]),
        (">", 1, [2, "2"], [2.5, "2.5", None, "x"]),
        (">", 1.0, [2, 2.5, "2.5"], [None, True]),
        (">", "10", ["9"], [9, None]),
        ("!~", "a", ["b", None], ["ba", 5]),
    ],
)
def test_the_literal_decides_the_type(sign, literal, passing, failing):
    assert list(filter(comparing.value_test(sign, literal), failing + passing)) == passing


def test_nested_contextual_operators_search_the_whole_set(transduce):
    grammar = phase("all", "({Box contains {Mid contains Token}}):m --> :m.X = {}", inputs="Box")
    assert len(transduce(grammar, "a b", ("Box", 0, 3), ("Mid", 2, 3))) == 1


@pytest.mark.parametrize(
    "change",
    ['f.put("kind", "number")', 'f.putAll(Map.of("kind", "number"))', 'a.setFeatures(featureMap("kind", "number"))'],
)
def test_a_changed_feature_is_seen_in_this_phase_and_the_next(transduce, change):
    marking = f'({{Token.string == "a"}}) --> {{ Annotation a = inputAS.get(2); Map f = a.getFeatures(); {change}; }}'
    finding = "({Token.kind == number}):m --> :m.X = {}"
    grammar = "Imports: { import static gate.Utils.*; }" + phase("appelt", marking, finding) + phase("all", finding)
    assert transduce(grammar, "a b c") == [("X", "c", {})] * 2


@pytest.mark.parametrize("pattern", ["({Token})* {Token.kind == number}", "(({Token} | {Token})+)+ {Token, Rare}"])
def test_a_pattern_that_reads_on_in_vain_takes_linear_steps(transduce, pattern):
    grammar = phase("appelt", f"({pattern}):m --> :m.X = {{}}", "({Token}):m --> :m.Y = {}")
    assert len(transduce(grammar, "a " * 2000, steps=20_000)) == 2000


@pytest.mark.parametrize(
    ("control", "pattern", "setting"),
    [
        ("brill", "({Token} | {Token})+", "max-matches"),
        ("brill", "({Token})* ({Token})* ({Token})* ({Token})*", "max-matches"),
        ("all", "({Token})+", "max-steps"),
        ("all", "({Token})[1,3]", "max-annotations"),
    ],
)
def test_an_exploding_rule_is_named(transduce, control, pattern, setting):
    grammar = phase(control, "({Token.kind == number}):m --> {}", f"({pattern}):m --> :m.X = {{}}")
    with pytest.raises(RuleError, match=f"the rule R1 of the phase P failed at offset .*{setting}"):
        transduce(grammar, "a " * 200, steps=10_000, annotations=500)


@pytest.mark.parametrize("subject", [".string", "@string"])
def test_a_slow_regular_expression_is_stopped(transduce, monkeypatch, subject):
    monkeypatch.setattr(comparing, "MAX_SECONDS", 0.02)
    with pytest.raises(RuleError, match=f"the rule R0 .*{traits.SLOW_REGEX}"):
        transduce(phase("all", f'{{Token{subject} ==~ "(a|aa)+(?<!a)"}} --> {{}}'), "a" * 80)
