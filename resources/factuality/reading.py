"""The one way to ask how a text presents a span: as a fact, as negated, or as only possible."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

from scopegate.pipeline import Annotation, Document, Pipeline
from scopegate.pipeline.errors import InputError, OffsetError
from scopegate.resources.factuality.connectives import LinkWords, link_verdict
from scopegate.resources.factuality.explanations import Status, TriggerIds, explain
from scopegate.resources.factuality.given import DEFAULT_RULES, GivenTrigger
from scopegate.resources.factuality.lexicon import FOLDER, Lexicon
from scopegate.resources.factuality.screen import Screen
from scopegate.resources.factuality.walk import Verdict, Walk
from scopegate.resources.gazetteers.gazetteer import read_trigger_lists
from scopegate.resources.gazetteers.matcher import Match, Matcher
from scopegate.resources.matching.spans import Locator, head_word, words_between
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

__all__ = ["BUILT_IN_LEXICONS", "Factuality", "Reading", "Status", "factuality_of", "reading_of"]

BUILT_IN_LEXICONS = ("operators", "verbs", "adjectives", "nouns")

Span = tuple[int, int]


class Factuality:
    """Lexicons and trigger lists, read once, for any number of documents."""

    def __init__(self, lexicons: Iterable[Path] | None = None, lists: Iterable[Path] = ()) -> None:
        self.lexicon = Lexicon([FOLDER / f"{name}.xml" for name in BUILT_IN_LEXICONS] if lexicons is None else lexicons)
        self.screen = Screen(self.lexicon)
        entries = [entry for entry in read_trigger_lists(lists) if entry.phenomenon in DEFAULT_RULES]
        self.listed = Matcher(entries) if entries else None

    def read(self, document: Document) -> Reading:
        """From now until the run ends, `reading_of` gives this reading."""
        reading = document.views["factuality"] = Reading(document, self)
        return reading


class Reading:
    """A parsed document under a `Factuality` and the document's own Triggers."""

    def __init__(self, document: Document, factuality: Factuality) -> None:
        self.document, self.factuality = document, factuality
        self.locator = Locator(document)
        self._walks: dict[ParsedSentence, Walk | None] = {}
        self.marked: dict[ParsedSentence, dict[tuple[int, ...], Annotation]] = defaultdict(dict)
        self.seen_triggers: set[int] = set()
        self.take_in_triggers()

    def take_in_triggers(self) -> None:
        """Composes the Triggers that have been added to the document since it was last read."""
        annotations = self.document.annotations
        for trigger in annotations.of_type("Trigger") if annotations.count("Trigger") > len(self.seen_triggers) else ():
            if (
                trigger.id not in self.seen_triggers
                and str(trigger.features.get("phenomenon")).lower() in DEFAULT_RULES
            ):
                sentence, words = self.locator.locate(trigger.start, trigger.end)
                if sentence:
                    self.marked[sentence].setdefault(tuple(words), trigger)
                    self._walks.pop(sentence, None)
            self.seen_triggers.add(trigger.id)

    def span(self, start: int, end: int) -> Status:
        """The status of the span's head word. A span that covers no word is a plain fact."""
        if not 0 <= start <= end <= len(self.document.text):
            raise OffsetError(f"{start}-{end} does not fit the text, which has {len(self.document.text)} characters")
        sentence, words = self.locator.locate(start, end)
        return self.word(sentence, head_word(sentence, words)) if sentence else Status("NONE", [], [])

    def word(self, sentence: ParsedSentence, word: int, trigger_ids: TriggerIds | None = None) -> Status:
        """As `span`, for a word of one of the document's `parsed_sentences`."""
        walk = self.walk(sentence)
        return self.status(sentence, word, walk.verdict(word) if walk else Verdict(), trigger_ids)

    def link(
        self, cause: Span, effect: Span, signal: Span = (0, 0), conditional: bool = False, hedges: Collection[str] = ()
    ) -> Status:
        """The status of the link between two spans, as against that of either end.

        `hedges` are the words of an effect that also put its cause in doubt, as "may" in "may close because of ice".
        """
        sentence, _ = self.locator.locate(*cause)
        if sentence is None:
            return Status("NONE", [], [])
        words = LinkWords(*(words_between(sentence, *span) for span in (cause, effect, signal)))
        walk = self.walk(sentence) or Walk(sentence, self.factuality.lexicon)
        verdict = link_verdict(walk, words, conditional, hedges)
        return self.status(sentence, verdict.steps[0].word if verdict.steps else 0, verdict)

    def status(self, sentence: ParsedSentence, word: int, verdict: Verdict, ids: TriggerIds | None = None) -> Status:
        if ids is None:
            tokens, within = sentence.tokens, self.document.annotations.within
            ids = {
                words: trigger.id
                for words in (step.cue.words for step in verdict.steps if step.cue.words)
                for trigger in reversed(within(tokens[words[0]].start, tokens[words[-1]].end, "Trigger"))
            }
        return explain(sentence, word, verdict, ids)

    def walk(self, sentence: ParsedSentence) -> Walk | None:
        """None for a sentence of plain facts."""
        if sentence not in self._walks:
            self._walks.clear()  # questions come in text order, and keeping walks costs more than it saves
            given = list(self._given(sentence))
            needed = given or self.factuality.screen.may_hold_trigger(sentence)
            walk = Walk(sentence, self.factuality.lexicon, given) if needed else None
            if walk and self.document.annotations.keeper and (deleted := list(self._deleted(sentence, walk))):
                walk = Walk(sentence, self.factuality.lexicon, given + deleted)
            self._walks[sentence] = walk
        return self._walks[sentence]

    def _deleted(self, sentence: ParsedSentence, walk: Walk) -> Iterator[GivenTrigger]:
        """A Trigger that the user has deleted no longer acts."""
        tokens, annotations = sentence.tokens, self.document.annotations
        for cue in walk.cues():
            if annotations.was_deleted("Trigger", tokens[cue.words[0]].start, tokens[cue.words[-1]].end):
                yield GivenTrigger(cue.words, cue.rule.phenomenon, cue.rule.name, cue.source, pseudo=True)

    def listed(self, sentence: ParsedSentence) -> list[Match]:
        """The matches of the trigger lists."""
        return self.factuality.listed.find(sentence, with_pseudo=True) if self.factuality.listed else []

    def _given(self, sentence: ParsedSentence) -> Iterator[GivenTrigger]:
        """An affix negates only its own stem, so it changes no label."""
        for first, last, entry in self.listed(sentence):
            if not entry.affix and entry.kind != "affixal":
                yield GivenTrigger((*range(first, last + 1),), entry.phenomenon, entry.kind, entry.list, entry.pseudo)
        for words, trigger in self.marked.get(sentence, {}).items():
            phenomenon, kind, source = (str(trigger.features.get(key, "")) for key in ("phenomenon", "kind", "list"))
            if not trigger.features.get("affix") and kind != "affixal":
                yield GivenTrigger(words, phenomenon.lower(), kind.lower(), source)


_built_in = cache(Factuality)


def reading_of(document: Document, pipeline: Pipeline | None = None) -> Reading:
    """Within a run, the reading of the config's `factuality` resource, with the user's lexicons and lists.

    After a run, give the pipeline for the same; without it, the built-in lexicons and the document's Triggers count.
    """
    engines = [getattr(step.resource, "factuality", None) for step in pipeline.steps] if pipeline else []
    engine = next((one for one in reversed(engines) if isinstance(one, Factuality)), None)
    reading: Reading | None = document.views.get("factuality")
    if reading and engine in (None, reading.factuality):
        reading.take_in_triggers()
        return reading
    sentences = parsed_sentences(document)
    if (not any(sentences[0].deprels)) if sentences else any(map(str.isalnum, document.text)):
        document.views.clear()
        raise InputError(f"the document '{document.name}' is not parsed: run a config such as `default` on it first")
    return (engine or _built_in()).read(document)


def factuality_of(document: Document, start: int, end: int, pipeline: Pipeline | None = None) -> Status:
    """The label of any span of a parsed document, with its triggers and its explanation."""
    return reading_of(document, pipeline).span(start, end)
