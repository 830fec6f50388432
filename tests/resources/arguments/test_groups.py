from collections import Counter

import pytest

from scopegate.pipeline import ConfigError
from scopegate.resources.arguments.groups import ArgumentGroups


@pytest.fixture
def grouped(pipeline):
    def names(*sentences, **options):
        """The group of the words in brackets, for each sentence."""
        groups, wordings = ArgumentGroups(**options), []
        for marked in sentences:
            document = pipeline("syntax")(marked.replace("[", "").replace("]", ""))
            wordings += groups.wordings(document, [(marked.index("["), marked.index("]") - 1)])
        found = groups.names(Counter(filter(None, wordings)))
        return [found.get(wording) for wording in wordings]

    return names


def test_wordings_of_one_thing_share_the_commonest_short_name(grouped):
    assert set(
        grouped(
            "It led to [a loss of directional control].",
            "It led to [the total loss of directional control during the landing roll].",
            "We noted [the pilot's failure to maintain directional control].",
            "Then [he lost directional control].",
        )
    ) == {"loss of directional control"}


def test_a_clause_and_its_noun_are_one_thing(grouped):
    assert grouped("Then [the worker fell 20 feet].", "Then [she fell].", "We saw [the fall].") == ["fell"] * 3


def test_the_encoder_joins_what_the_words_do_not(grouped):
    assert grouped("He had [head trauma].", "He had [head trauma].", "He had [head injuries].") == ["head trauma"] * 3


@pytest.mark.parametrize(
    "phrases",
    [
        ("engine power", "loss of engine power"),
        ("high blood pressure", "low blood pressure"),
        ("weight gain", "weight loss"),
        ("a stable load", "an unstable load"),
        ("hyperglycemia", "hypoglycemia"),
        ("type 1 diabetes", "type 2 diabetes"),
        ("a broken ankle", "a broken foot"),
        ("the excavator", "the excavator operator"),
        ("heart failure", "the heart"),
    ],
)
def test_opposites_and_siblings_stay_apart(grouped, phrases):
    assert len(set(grouped(*(f"It came from [{phrase}]." for phrase in phrases)))) == 2


def test_of_two_verbs_the_one_beside_the_other_argument_counts(pipeline):
    document = pipeline("syntax")("He fell and died from burns.")
    assert [one.text for one in ArgumentGroups().wordings(document, [(22, 27), (0, 16)])] == ["burns", "died"]


def test_a_pronoun_is_in_no_group(grouped):
    assert grouped("Rain caused [it].") == [None]


def test_the_users_terms_and_codes(grouped, tmp_path):
    (path := tmp_path / "terms.csv").write_text("term,code\nfever,R50\npyrexia,R50\nengine power,P1\n")
    sentences = [
        "It gave [a mild fever].",
        "It gave [pyrexia].",
        "It gave [a loss of engine power].",
        "It gave [rain].",
    ]
    assert grouped(*sentences, terms=[path]) == ["R50", "R50", "no P1", "rain"]
    assert grouped(*sentences[:2], terms=[path], by="term") == ["fever", "pyrexia"]
    with pytest.raises(ConfigError, match="'icd'"):
        ArgumentGroups([path], "icd")
