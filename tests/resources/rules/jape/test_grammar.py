import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopegate.resources.rules.jape.errors import GrammarError, RuleError
from scopegate.resources.rules.jape.grammar import parse_grammar, read_grammar
from scopegate.resources.rules.jape.grammar.model import Comparison, JavaBlock

HEAD = "Phase: P\nInput: Token\n"
RULE = "Rule: R ({Token}):m --> :m.X = {}\n"
WHOLE = r"""
Imports: { import static gate.Utils.*; }
Phase: Whole-1  /* a */ #| b |# ;; c
Input: Token "my type" Options: control = appelt negationGrouping = false
Template: unit = "${name}s?"
Macro: NUMBER ({Token.kind == number} | {Token.string ==~ [unit name = "one"], !Token@length > 3})
Macro: MARK :n.Number = {value = :n.Token.string, ratio = -1.5e2, sure = true :n.Token}
Macro: CODE { int unused = (1); }
Rule: Count Priority: -2
((NUMBER)[1,3]):n ({Token within {Token.string != "\u00e9\t"}})*:rest
--> MARK, CODE, :rest{ for (Annotation a : restAnnots) { if (a.getId() % 2 == 0 && '}' > 0) continue;
  String s = "}" + stringFor(doc, a).substring(1); int[] n = {1}; n[0] += s.length();
  try { outputAS.add(start(a), end(a), "Rest", featureMap("s", s)); } catch (Exception e) { throw e; }
  List.of(s).forEach(x -> { switch (x) { case "a": break; default: return; } }); } }
"""


def test_every_construct_is_read():
    grammar = parse_grammar(WHOLE)
    [phase] = grammar.phases
    [rule] = phase.rules
    assert grammar.faults == []
    assert (phase.name, phase.inputs, phase.control) == ("Whole-1", ["Token", "my type"], "appelt")
    assert (rule.priority, rule.pattern.labels, rule.place[1:]) == (-2, {"n", "rest"}, (9, 7))
    assert Comparison("string", "==~", "ones?") in [one.test for one in rule.pattern.constraints()]
    assert [one.label for one in rule.actions if isinstance(one, JavaBlock)] == [None, "rest"]


@pytest.mark.parametrize(
    ("rule", "column", "words"),
    [
        ('Rule: R ({Token.string = "a"}):m --> {}', 24, "Write =="),
        ("Rule: R (({Token}):m --> {}", 22, "The '(' at line 3, column 9 is never closed"),
        ("Rule: R ({Token):m --> {}", 16, "The '{' at line 3, column 10 is never closed"),
        ("Rule: R ({Token})):m --> {}", 18, "No bracket is open"),
        ("Rule: R {Token}+ --> {}", 16, "needs round brackets"),
        ("Rule: R {Token}:m --> {}", 16, "needs round brackets"),
        ("Rule: R ({Token}):m+ --> {}", 20, "before the label"),
        ("Rule: R ({Token}):m -> {}", 21, "The arrow is written -->"),
        ("Rule: R ({Token}):m --> :m.X = {a == 1}", 35, "a single ="),
        ("Rule: R ({Token}):m --> :m.X = {} :m.Y = {}", 35, "Separate actions by commas"),
        ("Rule: R ({Token}):m --> :m[0,1].X = {}", 27, "takes no offsets"),
        ("Rule: R ({Token}):m --> :k.X = {}", 26, "no label 'k'. It has: m"),
        ("Rule: R ({Token}):m --> :m{ if (true) { }", 27, "never closed"),
        ("Rule: R ({Token.string == “a”}) --> {}", 27, "straight double quotes"),
        ('Rule: R ({Token.string == "a}) --> {}', 27, "string is never closed"),
        ('Rule: R ({Token.string =~ "a\\d"}) --> {}', 29, "Double the backslash"),
        ('Rule: R ({Token.string =~ "(a"}) --> {}', 24, "'(' is never closed"),
        ("Rule: R ({Token.a == 1 && Token.b == 2}) --> {}", 24, "by commas"),
        ("Rule: R ({Token | Lookup}) --> {}", 17, "between braces"),
        ("Rule: R ({Token Lookup}) --> {}", 23, "comma"),
        ("Rule: R ({Token overlaps A}) --> {}", 17, "unknown operator"),
        ("Rule: R ({Token@size > 1}) --> {}", 17, "unknown meta-property"),
        ('Rule: R ({Token} "b") --> {}', 18, 'Write {Token.string == "b"}'),
        ("Rule: R ({Token})[3,1] --> {}", 19, "impossible"),
        ("Rule: R ({Token} ()) --> {}", 19, "empty"),
        ("Macro: NUM ({Token}) Rule: R (NUN) --> {}", 31, "unknown macro 'NUN'"),
        ("Rule: R ({Token}) /* --> {}", 19, "comment is never closed"),
        ("Input: A, B", 9, "without commas"),
        ("Rul: R ({Token}) --> {}", 4, "Did you mean 'Rule:'"),
        ("Rule : R ({Token}) --> {}", 6, "no space"),
        ("Rule: R ({Token}) --> {} Rule S ({Token}) --> {}", 26, "Write 'Rule:'"),
        ("Rule: R ({Token}):m --> :m.X = {rule = a b}", 43, "quotes"),
        ("Rule: R ((({Token})[99])[99])[99] --> {}", 9, "over the limit"),
    ],
)
def test_faults_have_a_place_and_a_hint(rule, column, words):
    [fault] = parse_grammar(HEAD + rule).faults
    assert words in str(fault)
    assert fault.place[1:] == (3, column)


@pytest.mark.parametrize(
    "source",
    [
        "Rule: R " + "(" * 3000 + "{A}" + ")" * 3000 + " --> {}",
        "Rule: R {A" + " contains A" * 3000 + "} --> {}",
        "Macro: M ({A})" + "Macro: M (M M)" * 80 + "Rule: R M --> {}",
        'Template: t = "${a}${a}"' + "Template: t = [t a = [t]]" * 40 + RULE,
        'Rule: R {A.b =~ "((a{999}){999}){999}"} --> {}',
    ],
    ids=["brackets", "contexts", "macros", "templates", "regex"],
)
def test_a_short_grammar_cannot_describe_a_huge_one(source):
    assert "limit" in parse_grammar(HEAD + source).faults[0].message


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("Rule: R ({Tokn}):m --> {}", "3:11: the rule R uses Tokn, which 'Input:' omits, so it never matches. Did you"),
        ("Rule: R {Token, !Split} --> {}", "its negation always holds"),
        ("Rule: R ({Token})* --> {}", "can match nothing"),
        ("Rule: R ({Token}):m --> :m.X = {a = :m.Lookup.a}", "never binds"),
        ("Options: control = apelt " + RULE, "Did you mean 'appelt'?"),
    ],
)
def test_warnings(rule, words):
    [warning] = parse_grammar(HEAD + rule).warnings
    assert words in str(warning)


def test_the_right_side_of_contains_needs_no_input():
    assert parse_grammar(HEAD + "Rule: R {Token contains Lookup} --> {}").warnings == []


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("cp1252", "\r")])
def test_phase_files_as_windows_saves_them(tmp_path, encoding, end):
    (tmp_path / "Sub").mkdir()
    (tmp_path / "main.jape").write_text("MultiPhase: M\nPhases: sub\\first // why\n SUB/second.jape")
    for name, text in {"First": 'Template: t = "é" // x\n', "second": ""}.items():
        source = f"Phase: {name}\n{text}Rule: R ({{Token}}):m --> :m.X = {{a = [t]}}"
        (tmp_path / "Sub" / f"{name}.JAPE").write_bytes(source.replace("\n", end).encode(encoding))
    grammar = read_grammar(tmp_path / "main.jape")
    assert [(one.name, one.rules[0].actions[0].features[0].value) for one in grammar.phases] == [
        ("First", "é"),
        ("second", "é"),
    ]


def test_the_rules_after_one_that_cannot_be_read_are_checked_too():
    rules = ["({Token.a = 1}) --> {}", "({Token}) --> { if (true) { }", "({Token}):m --> :n.X = {}", "({Token}):m"]
    grammar = parse_grammar(HEAD + "".join(f"Rule: R {rule}\n" for rule in rules))
    assert sorted(fault.place.line for fault in grammar.faults) == [3, 4, 5, 6]
    assert len(parse_grammar(f"{HEAD}Rule: R {rules[0]} /*\nRule: Old */\n{RULE}").faults) == 1


def test_faults_of_all_files_are_listed(tmp_path):
    (tmp_path / "main.jape").write_text("MultiPhase: M Phases: main broken brokn")
    (tmp_path / "broken.jape").write_text("")
    messages = [str(fault) for fault in read_grammar(tmp_path / "main.jape").faults]
    assert len(messages) == 3
    assert "lists itself" in messages[0]
    assert "starts with 'Phase: NAME'" in messages[1]
    assert "Did you mean 'broken'?" in messages[2]


PIECES = re.findall(r'\s+|"[^"]*"|\w+:?|-->|.', WHOLE)
EDITS = st.lists(
    st.tuples(st.integers(0, len(PIECES) - 1), st.one_of(st.just(""), st.sampled_from(PIECES), st.text(max_size=3))),
    min_size=1,
    max_size=3,
)


@settings(max_examples=300)
@given(EDITS)
def test_a_damaged_grammar_runs_or_gets_a_placed_error(transduce, edits):
    pieces = PIECES.copy()
    for at, replacement in edits:
        pieces[at] = replacement
    source = "".join(pieces)
    try:
        with contextlib.suppress(RuleError):
            transduce(source, "one 2 three four", action_steps=1000)
    except GrammarError as error:
        faults = error.faults
    else:
        faults = []
    assert all(1 <= fault.place.line <= len(source.splitlines()) + 1 and fault.place.column >= 1 for fault in faults)


@given(st.lists(st.one_of(st.sampled_from(PIECES), st.text(max_size=5))).map(" ".join))
def test_any_text_gives_phases_or_faults(source):
    grammar = parse_grammar(HEAD + source)
    assert grammar.faults or grammar.phases[0].rules
