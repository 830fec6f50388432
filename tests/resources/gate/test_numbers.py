import pytest
from hypothesis import given
from hypothesis import strategies as st

from scopegate.pipeline import ConfigError, Document, Pipeline
from scopegate.resources.gate.numbers.gate_tagger import GateNumbers
from scopegate.resources.gate.numbers.tagger import Numbers

OURS = Pipeline([Numbers()])
UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
SMALL = f"{UNITS} seventeen eighteen nineteen".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def values(text, pipeline=OURS):
    return [one.features["value"] for one in pipeline(text).annotations.of_type("Number")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.5 million, half a million and $5bn", [5e5, 5e5, 5e9]),
        ("one and a half million; 2 million 300 thousand", [1.5e6, 2.3e6]),
        ("between two and three, or two hundred and three hundred", [2, 3, 200, 300]),
        ("One two three; nineteen eighty-four", [1, 2, 3, 19, 84]),
        ("a dozen, half a dozen, two thirds, three point one four", [12, 6, 2 / 3, 3.14]),
        ("a third dose in the first half of the twenty-first century, once, hundreds", []),
        ("2 3/4, 1½, ⅓ and 1/2", [2.75, 1.5, 1 / 3, 0.5]),
        ("BP 120/80 on 1/2/2019", [120, 80, 1, 2, 2019]),
        ("10-15 days, 3 - 4 weeks, at -7 or \N{MINUS SIGN}2", [10, 15, 3, 4, -7, -2]),
        ("1.5E-3, 3 x 10^8, 10⁹/L, 12 m²", [0.0015, 3e8, 1e9, 12]),
        ("100mg, .25 ml, two 500 mg tablets", [100, 0.25, 2, 500]),
        ("B12, H1N1, version 1.2.3", []),
        ("1,250,000 but 1,2,3", [1250000, 1, 2, 3]),
        ("twenty\n\nfive", [20, 5]),
        (f"5e999 0^-1 {'9' * 5000}", []),
    ],
    ids=range(15),
)
def test_values(text, expected):
    assert values(text) == expected


def spelt(number, joint):
    for scale, word in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= scale:
            many, rest = divmod(number, scale)
            return f"{spelt(many, joint)} {word}" + (f"{joint if rest < 100 else ' '}{spelt(rest, joint)}" * bool(rest))
    return (
        SMALL[number] if number < 20 else TENS.split()[number // 10 - 2] + f"-{SMALL[number % 10]}" * bool(number % 10)
    )


@given(st.integers(0, 10**12 - 1), st.sampled_from([" ", " and "]))
def test_a_number_is_read_back_from_words_and_digits(number, joint):
    assert values(f"Take {spelt(number, joint)} ({number:,}).") == [number, number]


@given(st.lists(st.sampled_from([*"0129./-^e,½⁻² ", " a ", " half ", " and ", " twenty ", " one ", " hundred "])))
def test_numbers_never_overlap(pieces):
    found = OURS("".join(pieces)).annotations.of_type("Number")
    edges = [edge for one in found for edge in (one.start, one.end)]
    assert edges == sorted(edges)


def test_words_of_ones_own(write):
    words = '<number value="2">zwei</number><scale value="1000000">Millionen</scale>'
    file = write("de.xml", f'<number-words decimal="," grouping=".">{words}</number-words>')
    assert values("zwei Millionen, 1.000,5", Pipeline([Numbers(words=file)])) == [2e6, 1000.5]


def test_gates_tagger_keeps_gates_slips_and_hints(write):
    write("a.xml", '<config><multipliers><word value="6">million</word></multipliers></config>')
    imports = "<imports><url>a.xml</url><url>all.xml</url></imports>"
    words = write("all.xml", f'<config>{imports}<words><word value="1/2">½</word></words></config>')
    document = Document("0.5 million;½ 2")
    document.annset("Original markups").add("sup", 14, 15)
    assert values(document, Pipeline([GateNumbers(words=words)])) == [1e6, 0.5, 2]
    assert [one.features.get("hint") for one in document.annotations.of_type()] == [None, None, "sup"]
    with pytest.raises(ConfigError, match=r"b\.xml:1: 'x' needs a value"):
        GateNumbers(words=write("b.xml", '<config><words><word value="1/0">x</word></words></config>')).check()
