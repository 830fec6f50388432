"""The one way to ask how a text presents a span: as a fact, as negated, or as only possible."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache, partial
from pathlib import Path

from scopegate.pipeline import Document, Pipeline
from scopegate.pipeline.errors import InputError, OffsetError
from scopegate.pipeline.labels import LABELS
from scopegate.pipeline.steps.running import running_resources
from scopegate.resources.factuality.explanations import Status, explain
from scopegate.resources.factuality.lexicon import FOLDER, Lexicon
from scopegate.resources.factuality.linear.passages import passages
from scopegate.resources.factuality.repairs.parse import Parse
from scopegate.resources.factuality.tree.connectives import LinkWords
from scopegate.resources.factuality.tree.outside_triggers import DEFAULT_RULES, OutsideTrigger, listed_triggers
from scopegate.resources.factuality.triggers import TriggerWriter
from scopegate.resources.factuality.verdicts import Ruling, Verdicts
from scopegate.resources.gazetteers.gazetteer import read_trigger_lists
from scopegate.resources.gazetteers.matcher import Match, Matcher
from scopegate.resources.matching.spans import Locator, head_word, words_between
from scopegate.resources.parsed import ParsedSentence, parsed_sentences
from scopegate.resources.spelling import normalise

__all__ = ["BUILT_IN_LEXICONS", "Factuality", "Reading", "Status", "factuality_of", "reading_of"]

BUILT_IN_LEXICONS = ("operators", "verbs", "adjectives", "nouns", "word-order")

Span = tuple[int, int]


class Factuality:
    """Lexicons and trigger lists, read once, for any number of documents."""

    def __init__(self, lexicons: Iterable[Path] | None = None, lists: Iterable[Path] = ()) -> None:
        self.lexicon = Lexicon([FOLDER / f"{name}.xml" for name in BUILT_IN_LEXICONS] if lexicons is None else lexicons)
        entries = [entry for entry in read_trigger_lists(lists) if entry.phenomenon in DEFAULT_RULES]
        self.listed = Matcher(entries) if entries else None

    def read(self, document: Document) -> Reading:
        """Until the run ends or the tokens change, `reading_of` gives this reading."""
        reading = document.views["factuality"] = Reading(document, self)
        return reading


class Reading:
    """A parsed document under a `Factuality` and the document's own Triggers. It is fastest asked in text order."""

    def __init__(self, document: Document, factuality: Factuality) -> None:
        self.document, self.factuality = document, factuality
        self.locator = Locator(passages(document, factuality.lexicon))
        self.sections = document.annotations.count("Section")
        self.triggers = TriggerWriter(document.annotations)
        self._outside: dict[ParsedSentence, list[OutsideTrigger]] = {}
        self._last: Verdicts | None = None
        self._listed: list[Match] = []  # what the user's lists find in the last sentence
        self.take_in_triggers()

    def take_in_triggers(self) -> None:
        """Composes the Triggers that have been added to the document since it was last read."""
        for sentence, outside in self.triggers.take_in(self.locator, self.factuality.lexicon):
            self._outside.setdefault(sentence, []).append(outside)
            self._last = None

    def span(self, start: int, end: int, *, mark: bool = False) -> Status:
        """The status of the span's head word, as an event. A span that covers no word is a plain fact.

        With `mark`, the Triggers that decided it are added to the document where it lacks them.
        """
        sentence, words = self.locate(start, end)
        if sentence is None:
            return Status("NONE", [], [])
        return self.word(sentence, head_word(sentence, words), mark=mark)

    def word(self, sentence: ParsedSentence, word: int, *, mark: bool = False) -> Status:
        """As `span`, for a word of one of `locator.sentences`."""
        return self._status(sentence, word, self._read(sentence).event(word), mark)

    def mention(self, start: int, end: int, *, mark: bool = False) -> Status:
        """As `span`, for the name of a thing, such as a symptom or a fault: is the thing there?

        Its own words do not count against it ("no appetite"), and nor does a modal that it only stands beside.
        """
        sentence, words = self.locate(start, end)
        if sentence is None:
            return Status("NONE", [], [])
        prefix = normalise(self.document.text[sentence.tokens[words[0]].start : start])
        return self._status(sentence, head_word(sentence, words), self._read(sentence).mention(words, prefix), mark)

    def link(
        self, cause: Span, effect: Span, signal: Span = (0, 0), conditional: bool = False, hedges: Collection[str] = ()
    ) -> Status:
        """The status of the link between two spans, as against that of either end.

        `hedges` are the words of an effect that also put its cause in doubt, as "may" in "may close because of ice".
        """
        sentence, _ = self.locate(*effect)
        if sentence is None:
            return Status("NONE", [], [])
        words = LinkWords(*(words_between(sentence, *span) for span in (cause, effect, signal)))
        verdict = self._read(sentence).link(words, conditional, hedges)
        tokens, within = sentence.tokens, self.document.annotations.within
        ids = {  # a signal's own Trigger counts too
            words: trigger.id
            for words in (step.cue.words for step in verdict.steps if step.cue.words)
            for trigger in reversed(within(tokens[words[0]].start, tokens[words[-1]].end, "Trigger"))
        }
        return explain(sentence, verdict.steps[0].word if verdict.steps else 0, verdict, ids)

    def locate(self, start: int, end: int) -> tuple[ParsedSentence | None, range]:
        """The sentence of a span, joined to any that is read with it, and the span's words there."""
        if not 0 <= start <= end <= len(self.document.text):
            raise OffsetError(f"{start}-{end} does not fit the text, which has {len(self.document.text)} characters")
        return self.locator.locate(start, end)

    def parse_of(self, sentence: ParsedSentence) -> Parse:
        """The repaired parse of one of `locator.sentences`."""
        return self._read(sentence).parse

    def mark_cues(self, sentence: ParsedSentence) -> None:
        """Adds the Triggers and Scopes of one of `locator.sentences`."""
        self.triggers.add_cues(sentence, self._read(sentence).walk, self._listed)

    def _status(self, sentence: ParsedSentence, word: int, ruling: Ruling, mark: bool) -> Status:
        verdict, reach = ruling
        if not verdict.steps:
            return Status(LABELS[verdict.label], [], [])
        ids = {}
        for cue in (step.cue for step in verdict.steps if step.cue.words):
            if mark:
                self.triggers.add_reach(sentence, cue, reach.items if reach and cue in reach.says else ())
            if trigger := self.triggers.find(sentence, cue.words):
                ids[cue.words] = trigger.id
        return explain(sentence, word, verdict, ids)

    def _read(self, sentence: ParsedSentence) -> Verdicts:
        # Keeping more than one costs more in garbage collection than it saves.
        if self._last is None or self._last.parse.sentence is not sentence:
            engine, outside = self.factuality, self._outside.get(sentence, [])
            if engine.listed:
                self._listed = engine.listed.find(sentence, with_pseudo=True)
                outside = [*listed_triggers(self._listed), *outside]
            was_deleted = partial(self.triggers.was_deleted, sentence) if self.document.annotations.keeper else None
            self._last = Verdicts(sentence, engine.lexicon, outside, was_deleted)
        return self._last


_built_in = cache(Factuality)


def reading_of(document: Document, pipeline: Pipeline | None = None) -> Reading:
    """Within a run, the reading of the config's `factuality` resource, with the user's lexicons and lists.

    After a run, give the pipeline for the same; without it, the built-in lexicons and the document's Triggers count.
    """
    reading: Reading | None = document.views.get("factuality")
    resources = [step.resource for step in pipeline.steps] if pipeline else () if reading else running_resources()
    engines = (getattr(resource, "factuality", None) for resource in reversed(resources))
    engine = next((one for one in engines if isinstance(one, Factuality)), reading.factuality if reading else None)
    if reading and engine is reading.factuality and reading.sections == document.annotations.count("Section"):
        reading.take_in_triggers()
        return reading
    sentences = parsed_sentences(document)
    if not any(one.deprels[0] for one in sentences) and any(map(str.isalnum, document.text)):
        document.views.clear()
        raise InputError(f"the document '{document.name}' is not parsed: run a config such as `default` on it first")
    return (engine or _built_in()).read(document)


def factuality_of(document: Document, start: int, end: int, pipeline: Pipeline | None = None) -> Status:
    """The label of any span of a parsed document, with its triggers and its explanation."""
    return reading_of(document, pipeline).span(start, end)
