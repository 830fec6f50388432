"""Our steps against what Java GATE gave for the same input.

GATE's lists and rules are not ours to ship. So each test runs on small files of ours where those can say the same,
and on the plugin's own where a copy is at hand.
"""

import json
import re
from collections import Counter

import pytest

from scopegate.pipeline import Pipeline, read_documents
from scopegate.resources.gate.chunker import NounChunker
from scopegate.resources.gate.names.orthomatcher import OrthoMatcher
from scopegate.resources.gate.numbers.gate_tagger import GateNumbers
from scopegate.resources.gazetteers.gate.gazetteer import FlexibleGazetteer
from scopegate.resources.rules.jape.transducer import Jape

NAME_LISTS = {
    "cdg": "Inc\nLtd.",
    "alias": "IBM£a\nBig Blue£a\nSEC£b\nSecurities and Exchange Commission£b\n"
    "NASA£c\nNational Aeronautics and Space Administration£c",
    "spur_match": "Eastern Air£a\nEastern Airways£a",
    "nickname": "Art Arthur 1\nBill William 1\nBob Robert 1\nLiz Elizabeth 1\nTony Anthony 1\nSusan Liz 0.1",
}
SMALL = "zero one two three four five six seven eight nine ten nineteen twenty forty fifty eighty"
VALUES = [*range(11), 19, 20, 40, 50, 80]
POWERS = {"hundred": 2, "hundreds": 2, "thousand": 3, "thousands": 3, "million": 6, "billion": 9}

JOINING = """
Phase: Divide Input: Token Number Split Options: control = appelt
Rule: Range (DIGITS ({Number@string =~ "^-"}):all) --> { MERGE(-v.get(0), 1) }
Rule: Ratio (DIGITS {Token.string == "/"} DIGITS):all --> { MERGE(v.get(0) / v.get(1), 0) }

Phase: Add Input: Token Number Split Options: control = appelt
Rule: Mixed ({Number.type == numbers, Number.value >= 1.0} {Number.type == numbers, Number.value < 1.0}):all
--> { MERGE(v.get(0) + v.get(1), 0) }

Phase: Raise Input: Token Number Split Options: control = appelt
Rule: Times (DIGITS {Token.string == "x"} DIGITS {Token.string == "^"} DIGITS):all
--> { MERGE(v.get(0) * Math.pow(v.get(1), v.get(2)), 0) }
Rule: Power (DIGITS {Token.string == "^"} DIGITS):all --> { MERGE(Math.pow(v.get(0), v.get(1)), 0) }
Rule: Tens (DIGITS {Token.string ==~ "[eE]"} DIGITS):all --> { MERGE(v.get(0) * Math.pow(10, v.get(1)), 0) }

Phase: Drop Input: Token Number SpaceToken Options: control = all
Rule: Stuck (WORDY ({Number}):stuck | ({Number}):stuck WORDY)
--> { if (!(Boolean) ctx.getPRFeatures().get("allowWithinWords")) inputAS.removeAll(bindings.get("stuck")); }
"""
MERGE = """
AnnotationSet parts = bindings.get("all").get("Number");
List<Double> v = new ArrayList<Double>();
for (Annotation part : Utils.inDocumentOrder(parts)) v.add((Double) part.getFeatures().get("value"));
FeatureMap features = Utils.featureMap("type", "numbers", "value", {value});
Utils.addAnn(outputAS, Utils.start(parts) + {shift}, Utils.end(parts), "Number", features);
inputAS.removeAll(parts);
"""


def contents(document):
    """With groups as spans, since ids differ."""
    annotations = document.annotations

    def spans(ids):
        return sorted((annotations[id].start, annotations[id].end) for id in ids)

    found = Counter(json.dumps(spans(group)) for group in document.features.get("MatchesAnnots", {}).get("", []))
    for one in annotations:
        features = {name: spans(value) if name == "matches" else value for name, value in one.features.items()}
        found[one.type, one.start, one.end, json.dumps(features, sort_keys=True)] += one.type != "SpaceToken"
    return +found


@pytest.fixture
def same_as_gate(shared):
    def check(resource, step, after="after"):
        folder = shared / "gate/resources" / step
        files = sorted((folder / after).glob("*.bdocjs"))
        inputs = [(folder / "before" / file.name, shared / "gate/jape/annie/after" / file.name) for file in files]
        documents = [next(read_documents(own if own.exists() else annies)) for own, annies in inputs]
        assert len(Pipeline([resource]).annotate_all(documents)) > 0
        for file, ours in zip(files, documents, strict=True):
            assert contents(ours) == contents(next(read_documents(file))), file.name

    return check


@pytest.fixture
def plugin(published):
    return lambda name: published / f"gateplugin-{name}/src/main/resources/resources"


def test_orthomatcher_with_our_lists(same_as_gate, write):
    for role, lines in NAME_LISTS.items():
        write(f"{role}.lst", lines)
    definition = write("names.def", "# none.lst:cdg\n" + "".join(f"{role}.lst:{role}\n" for role in NAME_LISTS))
    same_as_gate(OrthoMatcher(definition=definition), "orthomatcher")


def test_orthomatcher(same_as_gate, annie):
    same_as_gate(OrthoMatcher(definition=annie / "othomatcher/listsNM.def"), "orthomatcher")


@pytest.mark.parametrize("after", ["after", "after-within-words"])
def test_numbers_with_our_words_and_grammar(same_as_gate, write, after):
    groups = {"words": zip(SMALL.split(), VALUES, strict=True), "multipliers": POWERS.items()}
    lines = {group: "".join(f'<word value="{n}">{word}</word>' for word, n in one) for group, one in groups.items()}
    listed = "".join(f"<{group}>{words}</{group}>" for group, words in lines.items())
    words = write("a.xml", f'<config>{listed}<conjunctions><word whole="true">and</word></conjunctions></config>')
    grammar = re.sub(r"MERGE\((.*), (\d)\)", lambda call: MERGE.format(value=call[1], shift=call[2]), JOINING)
    grammar = grammar.replace("DIGITS", "{Number.type == numbers}").replace("WORDY", '{Token.kind ==~ "word|number"}')
    tagger = GateNumbers(words=words, grammar=write("a.jape", grammar), allow_within_words=after != "after")
    same_as_gate(tagger, "numbers", after)


@pytest.mark.parametrize(
    ("after", "language"), [("after", "english"), ("after-within-words", "english"), ("after-all-languages", "all")]
)
def test_numbers(same_as_gate, plugin, after, language):
    folder = plugin("Tagger_Numbers")
    files = {"words": folder / f"languages/{language}.xml", "grammar": folder / "jape/post-process.jape"}
    same_as_gate(GateNumbers(**files, allow_within_words="within" in after), "numbers", after)


def test_flexible_gazetteer(same_as_gate, shared):
    lists = shared / "gate/resources/flexible-gazetteer/lists/lists.def"
    same_as_gate(FlexibleGazetteer(list=[lists], feature=["Token.root"]), "flexible-gazetteer")


def test_np_chunker(same_as_gate, plugin):
    folder = plugin("Tagger_NP_Chunking")
    same_as_gate(NounChunker(rules=folder / "rules", dictionary=folder / "pos_tag_dict"), "np-chunker")


def test_vp_chunker(same_as_gate, plugin):
    same_as_gate(Jape(grammar=plugin("Tools") / "VP/VerbGroups.jape"), "vp-chunker")
