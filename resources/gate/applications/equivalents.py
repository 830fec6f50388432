"""For each kind of GATE resource that we have, the resources and settings that do its work."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline import ConfigError
from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.resources.gate.applications.parameters import LackingError, Parameters

Setting = str | bool | Path | list[str] | list[Path] | None
Settings = dict[str, Setting]

_DEFAULT_GAZETTEER = "gate.creole.gazetteer.DefaultGazetteer"
_STRING_ANNOTATION = "com.jpetrak.gate.stringannotation.extendedgazetteer"
_SEPARATORS = {"": "none", "\t": "tab", "\\t": "tab", "\\u0009": "tab"}
_ENGLISH_MODEL = re.compile(r"english|wsj|^en[-_.]|^(?:gate|opennlp)-en[-_.]", re.IGNORECASE)
_FEATURE_MODES = {
    "AddFeatures": None,
    "OverwriteFeatures": "overwrite",
    "OverwriteAndBackupFeatures": "back-up",
    "RemoveAnnotation": "remove",
    "KeepAnnotation": "keep",
    "AddNewAnnotation": "annotate",
}


class Equivalent(NamedTuple):
    """A resource of ours. A setting that is None keeps its default."""

    type: str
    settings: Settings


def equivalents(given: Parameters) -> list[Equivalent]:
    if given.known.base not in _CONVERSIONS:
        raise LackingError
    return list(_CONVERSIONS[given.known.base](given))


def stand_in(given: Parameters, file: Path, function: str) -> Equivalent:
    """A user's function, with the step's sets and a script's parameters."""
    own: Settings = {"file": file, "function": function or None, "parameter": given.pairs("scriptParams")}
    return Equivalent("python-function", own | _sets(given))


def _sets(given: Parameters) -> Settings:
    return {"input-set": given.input_set, "output-set": given.output_set}


def _if_found(given: Parameters, name: str) -> Path | None:
    """For a file of ANNIE's that we can do without."""
    try:
        return given.file(name)
    except ConfigError:
        if given.in_annie(name):
            return None
        raise


def _reset(given: Parameters) -> Iterator[Equivalent]:
    kept = given.items("setsToKeep", GOLD_SET)
    settings: Settings = {
        "keep-gold": None if GOLD_SET in kept else False,
        "keep-markup": given.flag("keepOriginalMarkupsAS", True),
        "keep-set": [name for name in kept if name != GOLD_SET],
        "remove-set": given.items("setsToRemove"),
        "annotation-type": given.items("annotationTypes"),
    }
    yield Equivalent("document-reset", settings)


def _transfer(given: Parameters) -> Iterator[Equivalent]:
    within, within_set = given.name("textTagName"), given.text("tagASName", MARKUP_SET)
    settings: Settings = {
        "keep-originals": given.flag("copyAnnotations", False),
        "within": within,
        "within-set": within_set if within and within_set != MARKUP_SET else None,
        "all-unless-found": given.flag("transferAllUnlessFound", True),
        "annotation-type": given.items("annotationTypes"),
    }
    yield Equivalent("annotation-set-transfer", _sets(given) | settings)


def _english_tokeniser(given: Parameters) -> Iterator[Equivalent]:
    rules = given.own_file("tokeniserRulesURL", "tokeniser/DefaultTokeniser.rules")
    grammar = given.own_file("transducerGrammarURL", "tokeniser/postprocess.jape")
    joins = False if grammar else None
    yield Equivalent("gate-tokeniser", {"annotation-set": given.output_set, "rules": rules, "join-english": joins})
    if grammar:
        yield Equivalent("jape", {"grammar": grammar, "encoding": given.encoding} | _sets(given))


def _unicode_tokeniser(given: Parameters) -> Iterator[Equivalent]:
    rules = given.own_file("rulesURL", "tokeniser/DefaultTokeniser.rules")
    yield Equivalent("gate-tokeniser", {"annotation-set": given.output_set, "rules": rules, "join-english": False})


def _splitter(given: Parameters) -> Iterator[Equivalent]:
    settings: Settings = {"annotation-set": given.input_set}
    if given.in_annie("transducerURL") == "sentenceSplitter/grammar/main.jape":
        settings["line-breaks"] = "2"
    else:
        settings["grammar"] = given.own_file("transducerURL", "sentenceSplitter/grammar/main-single-nl.jape")
    yield Equivalent("gate-splitter", settings | {"abbreviations": _if_found(given, "gazetteerListsURL")})
    if given.output_set != given.input_set:
        sentences: Settings = {"keep-originals": True, "annotation-type": ["Sentence"]}
        yield Equivalent("annotation-set-transfer", _sets(given) | sentences)


def _regex_splitter(given: Parameters) -> Iterator[Equivalent]:
    settings: Settings = {
        "annotation-set": given.output_set,
        "internal": given.file("internalSplitListURL"),
        "external": given.file("externalSplitListURL"),
        "non-split": given.file("nonSplitListURL"),
        "encoding": given.encoding,
    }
    yield Equivalent("gate-regex-splitter", settings)


def _tagged_set(given: Parameters) -> Settings:
    given.refuse("baseTokenAnnotationType", "Token")
    given.refuse("outputAnnotationType", "Token")
    given.refuse("outputASName", given.input_set or "")
    return {"annotation-set": given.input_set}


def _annies_tagger(given: Parameters) -> Iterator[Equivalent]:
    settings = _tagged_set(given)
    lexicon, rules = _if_found(given, "lexiconURL"), _if_found(given, "rulesURL")
    if lexicon and rules:
        settings |= {"lexicon": lexicon, "rules": rules, "encoding": given.encoding}
    elif not (given.in_annie("lexiconURL") and given.in_annie("rulesURL")):
        given.file("rulesURL" if lexicon else "lexiconURL")  # a file of the user's own must not go unused
    yield Equivalent("gate-tagger", settings)


def _english_tagger(given: Parameters) -> Iterator[Equivalent]:
    """Stanford's or OpenNLP's. Only its model's name tells the language."""
    model = re.split(r"[/\\$]", given.name("modelFile", "modelUrl", "modelURL", "model") or "english")[-1]
    if not _ENGLISH_MODEL.search(model):
        raise LackingError(f"its model {model} is not known to be for English")
    keeps = given.known.base == "gate.stanford.Tagger" and given.flag("useExistingTags", True) is None
    yield Equivalent("gate-tagger", _tagged_set(given) | {"keep-tags": keeps or None})


def _morphology(given: Parameters) -> Iterator[Equivalent]:
    given.refuse("rootFeatureName", "root")
    yield Equivalent("gate-tagger", {"annotation-set": given.input_set, "feature": ["root"]})


def _lists(given: Parameters) -> Settings:
    """A gazetteer's lists, and how they are read."""
    separator = given.text("gazetteerFeatureSeparator")
    on_words = given.known.base.startswith(_STRING_ANNOTATION)
    definition = given.file("configFileURL" if on_words else "listsURL")
    if definition.suffix.lower() == ".defyaml":
        raise LackingError("its lists are defined in YAML, not in a .def file")
    return {
        "case-sensitive": given.flag("caseSensitive", True),
        "feature-separator": _SEPARATORS.get(separator or "\t" * on_words, separator),
        "encoding": given.encoding,
        "trim-entries": None if on_words else False,
        "straighten-punctuation": False,
        "list": [definition],
    }


def _matching(given: Parameters) -> Settings:
    given = given.inner("bootstrapGazetteer") or given
    return {
        "whole-words-only": given.flag("wholeWordsOnly", True),
        "longest-match-only": given.flag("longestMatchOnly", True),
    } | _lists(given)


def _gazetteer(given: Parameters) -> Iterator[Equivalent]:
    yield Equivalent("gate-gazetteer", {"annotation-set": given.output_set} | _matching(given))


def _flexible_gazetteer(given: Parameters) -> Iterator[Equivalent]:
    inner = given.inner("gazetteerInst")
    if inner is None or inner.known.base != _DEFAULT_GAZETTEER:
        raise LackingError(f"its gazetteer is a {inner.step.type}" if inner else "it has no gazetteerInst")
    features: Settings = {"feature": given.items("inputFeatureNames")}
    yield Equivalent("gate-flexible-gazetteer", _sets(given) | _matching(inner) | features)


def _on_words(given: Parameters) -> Settings:
    settings: Settings = {
        "output-type": given.name("outputAnnotationType"),
        "word-type": given.other_than("Token", "wordAnnotationType"),
        "text-feature": given.name("textFeature"),
        "within": given.name("containingAnnotationType"),
    }
    return _sets(given) | settings | _lists(given)


def _extended_gazetteer(given: Parameters) -> Iterator[Equivalent]:
    settings: Settings = {
        "space-type": given.other_than("SpaceToken", "spaceAnnotationType"),
        "split-type": None if (split := given.text("splitAnnotationType", "Split")) == "Split" else split,
        "at-word-start": given.flag("matchAtWordStartOnly", True),
        "at-word-end": given.flag("matchAtWordEndOnly", True),
        "longest-match-only": given.flag("longestMatchOnly", True),
    }
    yield Equivalent("gate-extended-gazetteer", settings | _on_words(given))


def _feature_gazetteer(given: Parameters) -> Iterator[Equivalent]:
    if (mode := given.name("processingMode") or "AddFeatures") not in _FEATURE_MODES:
        raise LackingError(f"its processingMode is {mode}")
    settings: Settings = {
        "mode": _FEATURE_MODES[mode],
        "at-start": given.flag("matchAtStartOnly", True),
        "at-end": given.flag("matchAtEndOnly", True),
        "feature-prefix": given.name("outputFeaturePrefix"),
    }
    yield Equivalent("gate-feature-gazetteer", settings | _on_words(given))


def _transducer(given: Parameters) -> Iterator[Equivalent]:
    for name in ("ontology", "binaryGrammarURL"):
        given.refuse(name)
    given.refuse("sourceType", "JAPE")
    settings: Settings = {
        "grammar": given.file("sourceURL" if given.name("sourceURL") else "grammarURL"),  # JAPE-Plus has had both
        **_sets(given),
        "name": given.step.name,
        "plus": given.known.base == "gate.jape.plus.Transducer" or None,
        "encoding": given.encoding,
        # Those that start "gate." are the editor's own, such as the icon.
        "feature": [
            f"{name}={value}"
            for name, value in given.step.features.items()
            if isinstance(value, str) and name and not name.startswith("gate.")
        ],
    }
    yield Equivalent("jape", settings)


def _orthomatcher(given: Parameters) -> Iterator[Equivalent]:
    settings: Settings = {
        "annotation-set": given.output_set,
        "definition": given.file("definitionFileURL"),
        "organization-type": given.other_than("Organization", "organizationType"),
        "person-type": given.other_than("Person", "personType"),
        "process-unknown": given.flag("processUnknown", True),
        "case-sensitive": given.flag("caseSensitive", False),
        "high-precision-orgs": given.flag("highPrecisionOrgs", False),
        "listed-suffixes": given.flag("extLists", True),
        "least-nickname-likelihood": given.other_than("0.5", "minimumNicknameLikelihood"),
        "encoding": given.encoding,
        "annotation-type": given.items("annotationTypes"),
    }
    yield Equivalent("gate-orthomatcher", settings)


def _noun_chunker(given: Parameters) -> Iterator[Equivalent]:
    settings: Settings = {
        "rules": given.file("rulesURL"),
        "dictionary": given.file("posTagURL"),
        "pos-feature": given.other_than("category", "posFeature"),
        "unknown-tag": given.other_than("I", "unknownTag"),
        "annotation-type": given.other_than("NounChunk", "annotationName"),
    }
    yield Equivalent("gate-np-chunker", settings | _sets(given))


def _numbers(given: Parameters) -> Iterator[Equivalent]:
    settings: Settings = {
        "annotation-set": given.output_set,
        "words": given.file("configURL"),
        "grammar": given.file("postProcessURL"),
        "allow-within-words": given.flag("allowWithinWords", False),
        "use-markup": given.flag("useHintsFromOriginalMarkups", True),
    }
    yield Equivalent("gate-numbers", settings)


def _context(given: Parameters) -> Iterator[Equivalent]:
    if not (type := given.name("conceptAnnotationName")):
        raise LackingError("it has no conceptAnnotationName")
    yield Equivalent("gate-context", {"annotation-set": given.input_set, "annotation-type": type})


_CONVERSIONS: dict[str, Callable[[Parameters], Iterator[Equivalent]]] = {
    "gate.creole.annotdelete.AnnotationDeletePR": _reset,
    "gate.creole.annotransfer.AnnotationSetTransfer": _transfer,
    "gate.creole.tokeniser.DefaultTokeniser": _english_tokeniser,
    "gate.creole.tokeniser.SimpleTokeniser": _unicode_tokeniser,
    "gate.creole.splitter.SentenceSplitter": _splitter,
    "gate.creole.splitter.RegexSentenceSplitter": _regex_splitter,
    "gate.creole.POSTagger": _annies_tagger,
    "gate.stanford.Tagger": _english_tagger,
    "gate.opennlp.OpenNlpPOS": _english_tagger,
    "gate.creole.morph.Morph": _morphology,
    _DEFAULT_GAZETTEER: _gazetteer,
    "gate.creole.gazetteer.FlexibleGazetteer": _flexible_gazetteer,
    f"{_STRING_ANNOTATION}.ExtendedGazetteer": _extended_gazetteer,
    f"{_STRING_ANNOTATION}.FeatureGazetteer": _feature_gazetteer,
    "gate.creole.Transducer": _transducer,
    "gate.jape.plus.Transducer": _transducer,
    "gate.creole.orthomatcher.OrthoMatcher": _orthomatcher,
    "mark.chunking.GATEWrapper": _noun_chunker,
    "gate.creole.numbers.NumbersTagger": _numbers,
    "gate.context.ContextFeaturesTagger": _context,
}
