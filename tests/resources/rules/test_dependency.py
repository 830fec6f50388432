import pytest

from scopegate.pipeline import ConfigError, InputError
from scopegate.resources.rules.dependency import DependencyRules

TOOK = """
    She she PRON PRP 2 nsubj
    took take VERB VBD 0 root
    5 5 NUM CD 4 nummod
    mg mg NOUN NN 2 obj
    of of ADP IN 6 case
    morphine morphine NOUN NN 4 nmod
    and and CCONJ CC 9 cc
    2 2 NUM CD 9 nummod
    g g NOUN NN 4 conj
    of of ADP IN 11 case
    aspirin aspirin NOUN NN 9 nmod
"""


@pytest.fixture
def note(hand_parsed):
    document = hand_parsed(TOOK)
    for type, text, features in [
        ("Drug", "morphine", {"class": "strong opioid"}),
        ("Drug", "aspirin", {"class": "NSAID"}),
        ("Dose", "5 mg", {"value": 5}),
        ("Dose", "2 g", {"value": 2}),
    ]:
        start = document.text.index(text)
        document.annotations.add(type, start, start + len(text), features)
    return document


@pytest.fixture
def resource(tmp_path):
    def build(body, **settings):
        path = tmp_path / "mine.xml"
        path.write_text(f"<dependency-rules>\n{body}\n</dependency-rules>")
        made = DependencyRules(rules=[path], **settings)
        made.check()
        return made

    return build


def made(document, type="X", set=""):
    return [(document.text_of(one), one.features) for one in document.annset(set).of_type(type)]


def test_each_drug_its_dose_and_the_verb(resource, note):
    resource("""<rule name="dosing" type="Drug">
        <find name="dose" at="nearest" type="Dose"/>
        <find name="verb" at="ancestors" pos="VERB"/>
        <make type="X" over="start dose" drugName="{start}" value="{dose.value}" how="{verb.lemma} {dose}"/>
    </rule>""").process([note])
    assert made(note) == [
        ("5 mg of morphine", {"drugName": "morphine", "value": 5, "how": "take 5 mg"}),
        ("2 g of aspirin", {"drugName": "aspirin", "value": 2, "how": "take 2 g"}),
    ]


@pytest.mark.parametrize(
    ("tests", "body", "expected"),
    [
        ('type="Drug" with="class=nsaid"', '<make type="X"/>', ["aspirin"]),
        ("""type="Drug" with="class='strong opioid'" """, '<make type="X"/>', ["morphine"]),
        ('type="Drug Dose" with="value"', '<make type="X"/>', ["5 mg", "2 g"]),
        ('word="@unit"', '<unless at="^conj"/><make type="X"/>', ["mg"]),
        ('word="take"', '<find name="a" at="inside" type="Dose"/><make type="X" over="a"/>', ["5 mg"]),
        (
            'word="take"',
            '<find name="a" at="inside" type="Dose" each="true"/><make type="X" over="a"/>',
            ["5 mg", "2 g"],
        ),
        ('word="take"', '<find name="a" at=">obj conjuncts"/><if at="a >" word="2"/><make type="X" over="a"/>', ["g"]),
        (
            'word="take"',
            '<find name="a"><down via="obj"/><down via="conj:and"/></find><make type="X" over="a"/>',
            ["g"],
        ),
        ('word="g" extent="subtree"', '<make type="X"/>', ["and 2 g of aspirin"]),
        ('word="take"', '<find name="a" at=">obl"/><make type="X"/>', []),
        ('type="Drug"', '<find name="a" at="ancestors" pos="VERB"/><make type="X" over="a"/>', ["took"]),
    ],
)
def test_starts_paths_and_conditions(resource, note, tests, body, expected):
    resource(f'<rule name="r" {tests}>{body}</rule><set name="unit">MG, g</set>').process([note])
    assert [text for text, _ in made(note)] == expected


def test_an_optional_word_that_is_missing_gives_no_feature(resource, note):
    resource("""<rule name="r" word="take"><find name="when" at=">obl" optional="true"/>
        <make type="X" when="{when}"><feature name="type">{start.upos}</feature></make></rule>""").process([note])
    assert made(note) == [("took", {"type": "VERB"})]


def test_a_rule_sees_what_those_above_made(resource, note):
    resource(
        '<rule name="a" pos="VERB"><make type="V"/></rule><rule name="b" type="V"><make type="X"/></rule>'
    ).process([note])
    assert made(note) == [("took", {})]


def test_named_sets(resource, note):
    note.annset("In").add("Drug", 0, 3)
    resource('<rule name="r" type="Drug"><make type="X"/></rule>', input_set="In", output_set="Out").process([note])
    assert (made(note), made(note, set="Out")) == ([], [("She", {})])


def test_a_rule_that_would_search_for_ever_is_stopped(resource, note):
    finds = "".join(f'<find name="w{number}" at="nearest"/>' for number in range(20))
    with pytest.raises(InputError, match="narrow its paths"):
        resource(f'<rule name="r" word="take">{finds}<if word="no"/><make type="X"/></rule>').process([note])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "makes nothing"),
        ('<find name="dose" at="nerest"/>', "Did you mean 'nearest'"),
        ('<find name="subject"/>', "cannot name a word"),
        ('<find name="dose"/><make type="X" a="{dos}"/>', "Did you mean 'dose'"),
        ('<make type="X" over="dose"/>', "must be found above"),
        ('<if with="a=b"/>', "needs type"),
        ("<up/>", "belongs inside <find>"),
    ],
)
def test_faults_name_their_place(resource, body, message):
    with pytest.raises(ConfigError, match=f"mine.xml:2: .*{message}"):
        resource(f'<rule name="r">{body}</rule>')
