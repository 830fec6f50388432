import pytest

from scopegate.pipeline import ConfigError, Pipeline
from scopegate.resources.factuality.labeller import BUILT_IN_LEXICONS, FactualityLabeller
from scopegate.resources.factuality.lexicon import Lexicon

RULE = 'if-none="NEG" if-neg="NONE" if-mod="NEGMOD"'


@pytest.fixture
def lexicon(tmp_path):
    def write(body, root="lexicon"):
        path = tmp_path / "own.xml"
        path.write_text(f"<{root}>\n\n{body}\n</{root}>", encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("body", "parts"),
    [
        ('<word rule="denial" as="verb">x</word>', ["'word'", "rule, set, words"]),
        ('<words rule="denail" as="verb" takes="that">x</words>', ["'denail'", "denial"]),
        ('<words rule="denial" as="vreb" takes="that">x</words>', ["'vreb'", "adjective", "marker"]),
        ('<words rule="denial" as="verb" takes="clause">x</words>', ["'clause'", "whether", "content"]),
        ('<words rule="denial" as="verb" take="that">x</words>', ["'take'", "takes", "prepositions"]),
        ('<words rule="denial" as="verb" takes="to" when="never">x</words>', ["'never'", "passive"]),
        ('<words rule="negator" as="adverb" when="past">x</words>', ["'past'", "set-off"]),
        ('<words rule="denial" as="verb">x</words>', ["needs takes or prepositions"]),
        ('<words rule="negator" as="adverb" takes="to">x</words>', ["only for: verb, adjective, noun"]),
        ('<words as="adverb">x</words>', ["needs: rule"]),
        ('<words rule="negator" as="adverb"><entry>x</entry></words>', ["holds no elements"]),
        (f'<rule name="mine" {RULE}/>', ["needs: if-negmod"]),
        (f'<rule name="mine" {RULE} if-negmod="MAYBE"/>', ["'MAYBE'", "NEGMOD"]),
        (f'<rule name="mine" {RULE} if-negmod="MOD" phenomenon="doubt"/>', ["'doubt'", "modality"]),
        ('<set name="ocasion">x</set>', ["'ocasion'", "occasion"]),
    ],
)
def test_a_fault_is_reported_with_its_place_and_the_valid_choices(lexicon, body, parts):
    with pytest.raises(ConfigError) as caught:
        Lexicon([lexicon(body)])
    assert [part for part in ["own.xml:3", *parts] if part not in str(caught.value)] == []


@pytest.mark.parametrize(
    ("body", "root", "message"), [("", "list", "starts with <lexicon>"), ("nil", "lexicon", "'nil' stands loose")]
)
def test_a_file_of_another_shape(lexicon, body, root, message):
    with pytest.raises(ConfigError, match=message):
        Lexicon([lexicon(body, root)])


def test_the_command_reports_a_fault_without_a_traceback(cli, lexicon):
    path = lexicon('<words rule="denail" as="verb" takes="that">x</words>')
    outcome = cli("run", "default", "--set", f"factuality.lexicon+={path}", "--text", "It rained.")
    assert (outcome.status, outcome.out) == (2, "")
    assert "denail" in outcome.err
    assert "Traceback" not in outcome.err


@pytest.mark.parametrize(
    ("body", "row"),
    [
        ('<words rule="doubt" as="verb" takes="that">mutter</words>', "He muttered that it [leaks NEGMOD]."),
        ('<words rule="refusal" as="verb" takes="ing">put down</words>', "She put down [buying NEG] it."),
        ('<words rule="absence" as="noun" prepositions="of">vacuum</words>', "It left a vacuum of [support NEG]."),
        ('<words rule="epistemic" as="adverb">Notionally</words>', "It notionally [works MOD]."),
        ('<words rule="factive" as="verb" takes="that">believe</words>', "We believe that it [works NONE]."),
        ('<words rule="plain" as="idiom">never ever</words>', "It never ever [works NONE]."),
        ('<set name="occasion">regatta</set>', "The [regatta MOD] will attract crowds."),
        (
            '<rule name="future" if-none="NONE" if-neg="NEG" if-mod="MOD" if-negmod="NEGMOD"/>',
            "It will not [work NEG].",
        ),
        (
            '<words rule="hearsay" as="verb" takes="that">say</words>\n'
            '<rule name="hearsay" phenomenon="modality" if-none="MOD" if-neg="MOD" if-mod="MOD" if-negmod="MOD"/>',
            "They said that it [works MOD].",
        ),
    ],
)
def test_a_user_can_add_words_and_rules_and_overrule_the_built_in_ones(pipeline, relabel, lexicon, body, row):
    labeller = FactualityLabeller.model_validate({"lexicon": [*BUILT_IN_LEXICONS, lexicon(body)]})
    assert relabel(row) != row
    assert relabel(row, Pipeline([*pipeline("syntax").steps, labeller])) == row
