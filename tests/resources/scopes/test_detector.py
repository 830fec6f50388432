import pytest

from scopegate.pipeline import ConfigError, Document
from scopegate.pipeline.cues import cued_scopes
from scopegate.resources.parsed import parsed_sentences
from scopegate.resources.scopes.detector import REACH, ScopeDetector
from scopegate.resources.scopes.graph import collapsed_graph
from scopegate.resources.scopes.ruleset import read_rule_set

SAILED = """
    Boats boat NOUN NNS 4 nsubj
    did do AUX VBD 4 aux
    not not PART RB 4 advmod
    sail sail VERB VB 0 root
    at at ADP IN 6 case
    dawn dawn NOUN NN 4 obl
    or or CCONJ CC 8 cc
    return return VERB VB 4 conj
    . . PUNCT . 4 punct
"""


def scopes(document, word, rules, phenomenon="negation", kind="explicit"):
    token = document.annotations[word]
    document.annotations.add("Trigger", token.start, token.end, {"phenomenon": phenomenon, "kind": kind})
    ScopeDetector(rules=rules).process([document])
    return [
        [document.text[start:end] for start, end in one.features.get("segments", [(one.start, one.end)])]
        for one in document.annotations.of_type("Scope")
    ]


def test_the_graph_is_collapsed(hand_parsed):
    graph = collapsed_graph(parsed_sentences(hand_parsed(SAILED))[0])
    relations = {(head, word): relation for head, word, relation in graph.edges(data="relation")}
    assert [relations[edge] for edge in [(3, 5), (3, 7), (7, 0), (7, 1)]] == [
        "obl:at",
        "conj:or",
        "shared:nsubj",
        "shared:aux",
    ]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("clac", ["sail at dawn or return"]),
        ("starsem", ["Boats did", "sail at dawn or return"]),
        ("bioscope", ["not sail at dawn or return"]),
    ],
)
def test_the_rule_set_decides_what_a_scope_holds(hand_parsed, rules, expected):
    assert scopes(hand_parsed(SAILED), 2, rules) == [expected]


@pytest.mark.parametrize(("verb_phrase_end", "expected"), [(None, "sail at dawn or return"), (26, "sail at dawn")])
def test_verb_phrases_come_from_constituents_where_there_are_any(hand_parsed, verb_phrase_end, expected):
    document = hand_parsed(SAILED)
    if verb_phrase_end:
        document.annotations.add("Constituent", 6, 36, {"label": "VP"})
        document.annotations.add("Constituent", 14, verb_phrase_end, {"label": "VP"})
    assert scopes(document, 3, "clac", "modality", "non-finite") == [[expected]]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ('<up/><down via="obl:at"/><take extent="subtree"/>', [["at dawn"]]),
        ('<up/><down via="obl:on"/><take extent="subtree"/>', []),
        ('<up/><down/><word pos="VERB"/><take extent="word"/>', [["return"]]),
        ('<up/><unless><down via="aux"/></unless><take extent="word"/>', []),
        ('<next pos="!verb adp" within="3"/><take extent="word"/>', [["dawn"]]),
        ('<repeat><previous/></repeat><take extent="word"/>', [["Boats"]]),
        ('<up/><aside><first-word/><take extent="word"/></aside><take extent="word"/>', [["Boats", "sail"]]),
        ('<either><down/><previous/></either><maybe><down/></maybe><take extent="word"/>', [["did"]]),
    ],
)
def test_a_users_rules(hand_parsed, tmp_path, steps, expected):
    path = tmp_path / "mine.xml"
    path.write_text(f'<rules gaps="true"><rule name="mine">{steps}</rule></rules>')
    assert scopes(hand_parsed(SAILED), 2, path) == expected


DOUBLING = '<define name="0"><up/></define>' + "".join(
    f'<define name="{n + 1}"><use name="{n}"/><use name="{n}"/></define>' for n in range(30)
)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "no <rule>"),
        ("<rule/>", ":2: <rule> needs: name"),
        ('<rule name="a"><upp/></rule>', ":2: unknown element 'upp'. Did you mean 'up'"),
        ('<rule name="a"><up vai="obj"/></rule>', "Did you mean 'via'"),
        ('<rule name="a"><up pos="VREB"/></rule>', "unknown value of pos"),
        ('<rule name="a"><next within="many"/></rule>', "bad value 'many' for 'within'"),
        ('<rule name="a"><take extent="claus"/></rule>', "Valid choices: subtree, word"),
        ('<define name="a"><use name="a"/></define>', "must be defined above"),
        pytest.param(DOUBLING, "over 10000 steps", id="doubling"),
    ],
)
def test_faults_name_their_place(tmp_path, body, message):
    path = tmp_path / "mine.xml"
    path.write_text(f"<rules>\n{body}</rules>")
    with pytest.raises(ConfigError, match=message):
        read_rule_set(path)


def test_a_very_deep_tree_gives_a_bounded_scope(hand_parsed):
    chain = "\n".join(f"go go VERB VB {head} xcomp" for head in range(2, 5000))
    [[scope]] = scopes(hand_parsed(f"not not PART RB 2 advmod\ngo go VERB VB 0 root\n{chain}"), 0, "clac")
    assert REACH <= len(scope.split()) <= 2 * REACH


def test_a_trigger_outside_every_sentence_has_no_scope():
    document = Document("no")
    document.annotations.add("Trigger", 0, 2)
    ScopeDetector().process([document])
    assert document.annotations.types == ["Trigger"]


@pytest.mark.parametrize(
    ("config", "phenomenon", "text", "cue", "scope"),
    [
        ("starsem", "negation", "The clerk was unhappy.", "un", "The clerk was|happy"),
        ("starsem", "negation", "We met a careless driver.", "less", "a care|driver"),
        ("starsem", "negation", "He left without his coat.", "without", "his coat"),
        ("starsem", "negation", "She had neither tea nor milk.", "neither|nor", "She had|tea|milk"),
        ("starsem", "negation", "No, I stayed.", "No", ""),
        ("starsem", "negation", "I knocked, but she heard no sound.", "no", "she heard|sound"),
        ("bioscope", "negation", "The drug did not bind the receptor.", "not", "not bind the receptor"),
        ("bioscope", "negation", "The gene was not expressed.", "not", "The gene was not expressed"),
        ("bioscope", "modality", "The data suggest that it binds.", "suggest", "suggest that it binds"),
        ("bioscope", "modality", "The enzyme appears to be active.", "appears", "The enzyme appears to be active"),
    ],
)
def test_the_corpus_configs_on_raw_text(pipeline, config, phenomenon, text, cue, scope):
    [found] = cued_scopes(pipeline(config)(text), "", phenomenon, without_cue=config == "starsem")
    assert ["|".join(text[start:end].strip() for start, end in part) for part in found[:2]] == [cue, scope]
