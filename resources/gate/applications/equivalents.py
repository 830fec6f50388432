"""For each kind of GATE resource that we have, the resources and settings that do its work."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.document import GOLD_SET, MARKUP_SET
from scopegate.resources.gate.applications.locations import ANNIE, Locations
from scopegate.resources.gate.applications.saved import SavedResource

Setting = str | bool | Path | list[str] | list[Path] | None


class Equivalent(NamedTuple):
    """A resource of ours. A setting that is None keeps its default."""

    type: str
    settings: dict[str, Setting]


class LackingError(Exception):
    """The step asks for something that we do not have."""


class Parameters:
    """A step's parameters, with GATE's defaults for those that the file leaves out."""

    def __init__(self, step: SavedResource, locations: Locations) -> None:
        self._values, self.features, self.locations = step.parameters, step.features, locations

    def text(self, name: str, default: str = "") -> str:
        value = self._values.get(name, default)
        return value if isinstance(value, str) else ""

    def name(self, name: str) -> str | None:
        return self.text(name).strip() or None

    def flag(self, name: str, default: bool) -> bool | None:
        """None where it has the default, which is ours too."""
        value = (self.text(name).strip() or str(default)).lower() == "true"
        return None if value == default else value

    def items(self, name: str, *default: str) -> list[str]:
        value = self._values.get(name, list(default))
        return value if isinstance(value, list) else []

    def url(self, name: str, in_annie: str = "") -> str:
        if not (url := self.name(name) or (in_annie and ANNIE + in_annie)):
            raise LackingError(f"it has no {name}")
        return url

    def file(self, name: str, in_annie: str = "") -> Path:
        return self.locations.file(self.url(name, in_annie))

    def own_file(self, name: str, in_annie: str) -> Path | None:
        """None where the file is ANNIE's usual one, whose behaviour is built in."""
        return None if self.locations.annies_own(self.url(name, in_annie)) == in_annie else self.file(name)

    def refuse(self, name: str, usual: str = "") -> None:
        if (self.name(name) or usual) != usual:
            raise LackingError(f"it sets {name}")

    @property
    def encoding(self) -> str | None:
        """UTF-8 needs no naming."""
        encoding = self.name("encoding")
        return None if (encoding or "").upper() in ("UTF-8", "UTF8") else encoding


def _reset(given: Parameters) -> Iterator[Equivalent]:
    kept = given.items("setsToKeep", GOLD_SET)
    settings: dict[str, Setting] = {
        "keep-gold": None if GOLD_SET in kept else False,
        "keep-markup": given.flag("keepOriginalMarkupsAS", True),
        "keep-set": [name for name in kept if name != GOLD_SET],
        "remove-set": given.items("setsToRemove"),
        "annotation-type": given.items("annotationTypes"),
    }
    yield Equivalent("document-reset", settings)


def _transfer(given: Parameters) -> Iterator[Equivalent]:
    within, within_set = given.name("textTagName"), given.text("tagASName", MARKUP_SET)
    settings: dict[str, Setting] = {
        "input-set": given.name("inputASName"),
        "output-set": given.name("outputASName"),
        "keep-originals": given.flag("copyAnnotations", False),
        "within": within,
        "within-set": within_set if within and within_set != MARKUP_SET else None,
        "all-unless-found": given.flag("transferAllUnlessFound", True),
        "annotation-type": given.items("annotationTypes"),
    }
    yield Equivalent("annotation-set-transfer", settings)


def _english_tokeniser(given: Parameters) -> Iterator[Equivalent]:
    set_name = given.name("annotationSetName")
    rules = given.own_file("tokeniserRulesURL", "tokeniser/DefaultTokeniser.rules")
    grammar = given.own_file("transducerGrammarURL", "tokeniser/postprocess.jape")
    joins = False if grammar else None
    yield Equivalent("gate-tokeniser", {"annotation-set": set_name, "rules": rules, "join-english": joins})
    if grammar:
        yield Equivalent("jape", {"grammar": grammar, "input-set": set_name, "output-set": set_name})


def _unicode_tokeniser(given: Parameters) -> Iterator[Equivalent]:
    rules = given.own_file("rulesURL", "tokeniser/DefaultTokeniser.rules")
    set_name = given.name("annotationSetName")
    yield Equivalent("gate-tokeniser", {"annotation-set": set_name, "rules": rules, "join-english": False})


def _splitter(given: Parameters) -> Iterator[Equivalent]:
    grammars, lists = "sentenceSplitter/grammar/", "sentenceSplitter/gazetteer/lists.def"
    set_name, output_set = given.name("inputASName"), given.name("outputASName")
    settings: dict[str, Setting] = {"annotation-set": set_name}
    if given.locations.annies_own(given.text("transducerURL")) == f"{grammars}main.jape":
        settings["line-breaks"] = "2"
    else:
        settings["grammar"] = given.own_file("transducerURL", f"{grammars}main-single-nl.jape")
    annie = given.locations.annie
    annies_list = annie / lists if annie and (annie / lists).is_file() else None
    settings["abbreviations"] = given.own_file("gazetteerListsURL", lists) or annies_list
    yield Equivalent("gate-splitter", settings)
    if output_set != set_name:
        sets: dict[str, Setting] = {"input-set": set_name, "output-set": output_set}
        yield Equivalent("annotation-set-transfer", {**sets, "keep-originals": True, "annotation-type": ["Sentence"]})


def _tagger(given: Parameters) -> Iterator[Equivalent]:
    given.refuse("baseTokenAnnotationType", "Token")
    given.refuse("outputAnnotationType", "Token")
    given.refuse("outputASName", given.name("inputASName") or "")
    yield Equivalent("gate-tagger", {"annotation-set": given.name("inputASName")})


def _morphology(given: Parameters) -> Iterator[Equivalent]:
    given.refuse("rootFeatureName", "root")
    yield Equivalent("gate-tagger", {"annotation-set": given.name("annotationSetName"), "feature": ["root"]})


def _gazetteer(given: Parameters) -> Iterator[Equivalent]:
    separator = given.text("gazetteerFeatureSeparator", ":")
    settings: dict[str, Setting] = {
        "annotation-set": given.name("annotationSetName"),
        "case-sensitive": given.flag("caseSensitive", True),
        "whole-words-only": given.flag("wholeWordsOnly", True),
        "longest-match-only": given.flag("longestMatchOnly", True),
        "feature-separator": {"": "none", "\t": "tab", "\\t": "tab", "\\u0009": "tab"}.get(separator, separator),
        "encoding": given.encoding,
        "replace-bad-bytes": True,
        "trim-entries": False,
        "straighten-punctuation": False,
        "list": [given.file("listsURL", "gazetteer/lists.def")],
    }
    yield Equivalent("gate-gazetteer", settings)


def _transducer(parameter: str, in_annie: str = "") -> Callable[[Parameters], Iterator[Equivalent]]:
    def convert(given: Parameters) -> Iterator[Equivalent]:
        for name in ("ontology", "binaryGrammarURL"):
            given.refuse(name)
        given.refuse("sourceType", "JAPE")
        settings: dict[str, Setting] = {
            "grammar": given.file(parameter, in_annie),
            "input-set": given.name("inputASName"),
            "output-set": given.name("outputASName"),
            "encoding": given.encoding,
            # Those that start "gate." are the editor's own, such as the icon.
            "feature": [
                f"{name}={value}"
                for name, value in given.features.items()
                if isinstance(value, str) and name and not name.startswith("gate.")
            ],
        }
        yield Equivalent("jape", settings)

    return convert


EQUIVALENTS: dict[str, Callable[[Parameters], Iterator[Equivalent]]] = {
    "gate.creole.annotdelete.AnnotationDeletePR": _reset,
    "gate.creole.annotransfer.AnnotationSetTransfer": _transfer,
    "gate.creole.tokeniser.DefaultTokeniser": _english_tokeniser,
    "gate.creole.tokeniser.SimpleTokeniser": _unicode_tokeniser,
    "gate.creole.splitter.SentenceSplitter": _splitter,
    "gate.creole.POSTagger": _tagger,
    "gate.creole.morph.Morph": _morphology,
    "gate.creole.gazetteer.DefaultGazetteer": _gazetteer,
    "gate.creole.Transducer": _transducer("grammarURL"),
    "gate.creole.ANNIETransducer": _transducer("grammarURL", "NE/main.jape"),
    "gate.jape.plus.Transducer": _transducer("sourceURL"),
}
