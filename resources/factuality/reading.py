"""The one way to ask how a text presents a span: as a fact, as negated, or as only possible."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path

from scopegate.pipeline import AnnotationSet, Document, Pipeline
from scopegate.pipeline.errors import InputError, OffsetError
from scopegate.pipeline.labels import LABELS
from scopegate.resources.factuality.connectives import LinkWords, link_verdict
from scopegate.resources.factuality.explanations import Status, explain
from scopegate.resources.factuality.given import DEFAULT_RULES, GivenTrigger
from scopegate.resources.factuality.lexicon import FOLDER, Lexicon
from scopegate.resources.factuality.links import CLAUSAL
from scopegate.resources.factuality.marks import Marks
from scopegate.resources.factuality.order import Reach, WordOrder
from scopegate.resources.factuality.passages import passages
from scopegate.resources.factuality.screen import Screen
from scopegate.resources.factuality.things import event_verdict, mention_verdict
from scopegate.resources.factuality.walk import FACT, Verdict, Walk
from scopegate.resources.gazetteers.gazetteer import read_trigger_lists
from scopegate.resources.gazetteers.matcher import Matcher
from scopegate.resources.matching.phrases import joints
from scopegate.resources.matching.spans import Locator, head_word, words_between
from scopegate.resources.parsed import ParsedSentence, parsed_sentences
from scopegate.resources.spelling import normalise

__all__ = ["BUILT_IN_LEXICONS", "Factuality", "Reading", "Status", "factuality_of", "reading_of"]

BUILT_IN_LEXICONS = ("operators", "verbs", "adjectives", "nouns", "word-order")

Span = tuple[int, int]

_CLAUSE_PARTS = frozenset({"nsubj", "nsubj:pass", "aux", "aux:pass", "mark", "obj", "ccomp", "xcomp"})
_FIELD_MARKS = frozenset({":", "=", "|", "-"})
_LABEL_WORDS = 8


class Factuality:
    """Lexicons and trigger lists, read once, for any number of documents."""

    def __init__(self, lexicons: Iterable[Path] | None = None, lists: Iterable[Path] = ()) -> None:
        self.lexicon = Lexicon([FOLDER / f"{name}.xml" for name in BUILT_IN_LEXICONS] if lexicons is None else lexicons)
        self.screen = Screen(self.lexicon)
        entries = [entry for entry in read_trigger_lists(lists) if entry.phenomenon in DEFAULT_RULES]
        self.listed = Matcher(entries) if entries else None

    def read(self, document: Document) -> Reading:
        """From now until the run ends, `reading_of` gives this reading."""
        document.left_for_later["factuality"] = self
        reading = document.views["factuality"] = Reading(document, self)
        return reading


class Reading:
    """A parsed document under a `Factuality` and the document's own Triggers. It is fastest asked in text order."""

    def __init__(self, document: Document, factuality: Factuality) -> None:
        self.document, self.factuality = document, factuality
        self.locator = Locator(passages(document, parsed_sentences(document), factuality.lexicon))
        self.marks = Marks(document.annotations)
        self._given: dict[ParsedSentence, list[GivenTrigger]] = {}
        self._last: _SentenceReading | None = None
        self.take_in_triggers()

    def take_in_triggers(self) -> None:
        """Composes the Triggers that have been added to the document since it was last read."""
        annotations, seen = self.document.annotations, self.marks.seen
        for trigger in annotations.of_type("Trigger") if annotations.count("Trigger") > len(seen) else ():
            sentence, words = (None, ()) if trigger.id in seen else self.locator.locate(trigger.start, trigger.end)
            seen.add(trigger.id)
            phenomenon, kind, source = (str(trigger.features.get(key, "")) for key in ("phenomenon", "kind", "list"))
            if sentence and phenomenon.lower() in (*DEFAULT_RULES, "temporality", "experiencer"):
                self.marks.triggers.setdefault(sentence, {}).setdefault(tuple(words), trigger)
                is_own = source in self.factuality.lexicon.sources and kind in self.factuality.lexicon.rules
                if phenomenon.lower() in DEFAULT_RULES and not is_own and not trigger.features.get("affix"):
                    given = GivenTrigger(tuple(words), phenomenon.lower(), kind.lower(), source)
                    self._given.setdefault(sentence, []).append(given)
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
        read = self._read(sentence)
        is_listed = _may_be_listed(sentence, word)
        if (is_listed or not _FIELD_MARKS.isdisjoint(sentence.forms[word : word + _LABEL_WORDS])) and (
            order := read.order
        ):
            return self._status(sentence, word, *event_verdict(order, word, only_answers=not is_listed), mark=mark)
        return self._status(sentence, word, read.walk.verdict(word) if read.walk else FACT, mark=mark)

    def mention(self, start: int, end: int, *, mark: bool = False) -> Status:
        """As `span`, for the name of a thing, such as a symptom or a fault: is the thing there?

        Its own words do not count against it ("no appetite"), and nor does a modal that it only stands beside.
        """
        sentence, words = self.locate(start, end)
        if sentence is None:
            return Status("NONE", [], [])
        read, word = self._read(sentence), head_word(sentence, words)
        if sentence.deprels[word].startswith("obl"):  # in "takes aspirin 75 mg", the amount may hang on the verb too
            objects = (one for one in words if sentence.deprels[one] == "obj")
            word = next((one for one in objects if sentence.heads[one] == sentence.heads[word] not in words), word)
        prefix = normalise(self.document.text[sentence.tokens[words[0]].start : start])
        order = read.order or (WordOrder(read.full_walk, ()) if prefix else None)
        verdict, reach = mention_verdict(order, words, word, prefix) if order else (FACT, None)
        return self._status(sentence, word, verdict, reach, mark=mark)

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
        verdict = link_verdict(self._read(sentence).full_walk, words, conditional, hedges)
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

    def mark_cues(self, sentence: ParsedSentence) -> None:
        """Adds the Triggers and Scopes of one of `locator.sentences`."""
        read = self._read(sentence)
        self.marks.add_listed(sentence, read.listed)
        if read.walk:
            self.marks.add_cues(sentence, read.walk)

    def _status(
        self, sentence: ParsedSentence, word: int, verdict: Verdict, reach: Reach | None = None, *, mark: bool
    ) -> Status:
        if not verdict.steps:
            return Status(LABELS[verdict.label], [], [])
        ids = {}
        for cue in (step.cue for step in verdict.steps if step.cue.words):
            if mark:
                self.marks.add_reach(sentence, cue, reach.items if reach and cue in reach.cues else ())
            if trigger := self.marks.find(sentence, cue.words):
                ids[cue.words] = trigger.id
        return explain(sentence, word, verdict, ids)

    def _read(self, sentence: ParsedSentence) -> _SentenceReading:
        # Keeping more than one costs more in garbage collection than it saves.
        if self._last is None or self._last.sentence is not sentence:
            given = self._given.get(sentence, ())
            self._last = _SentenceReading(sentence, self.factuality, given, self.document.annotations)
        return self._last


class _SentenceReading:
    """`walk` is None for a sentence of plain facts."""

    def __init__(
        self,
        sentence: ParsedSentence,
        factuality: Factuality,
        given: Iterable[GivenTrigger],
        annotations: AnnotationSet,
    ) -> None:
        self.sentence, self._lexicon, self._annotations = sentence, factuality.lexicon, annotations
        self.listed = factuality.listed.find(sentence, with_pseudo=True) if factuality.listed else []
        listed = [
            GivenTrigger((*range(first, last + 1),), entry.phenomenon, entry.kind, entry.list, entry.pseudo)
            for first, last, entry in self.listed
            if not entry.affix
        ]
        # An affix negates only its own stem, so it changes no label.
        self._given = [one for one in (*listed, *given) if one.kind != "affixal"]
        self.walk = self.full_walk if self._given or factuality.screen.may_hold_trigger(sentence) else None

    @cached_property
    def full_walk(self) -> Walk:
        walk = Walk(self.sentence, self._lexicon, self._given)
        cues = walk.cues() if self._annotations.keeper else ()
        deleted = [GivenTrigger(cue.words, "", "", "", pseudo=True) for cue in cues if self._was_deleted(cue.words)]
        return Walk(self.sentence, self._lexicon, self._given + deleted) if deleted else walk

    @cached_property
    def order(self) -> WordOrder | None:
        found = list(self._lexicon.ordered.find(self.sentence.forms, joints(self.sentence)))
        if self._annotations.keeper:
            found = [one for one in found if not self._was_deleted(range(*one[:2]))]
        if not (self._given or any(entry.rule.phenomenon for *_, entries in found for entry in entries) or self.walk):
            return None
        return WordOrder(self.full_walk, found)

    def _was_deleted(self, words: Sequence[int]) -> bool:
        """A Trigger that the user has deleted no longer acts."""
        tokens = self.sentence.tokens
        return self._annotations.was_deleted("Trigger", tokens[words[0]].start, tokens[words[-1]].end)


def _may_be_listed(sentence: ParsedSentence, word: int) -> bool:
    """Anything but a verb with the parts of a clause about it."""
    if sentence.upos[word] != "VERB":
        return sentence.upos[word] != "AUX"
    deprels = sentence.deprels
    ends_item = sentence.upos[word + 1 : word + 2] in ([], ["PUNCT"]) and sentence.xpos[word] not in ("VBD", "VBN")
    if ends_item and (word == 1 or sentence.forms[word - 1] == ","):
        return True  # "Nil vomiting", "no cracks, wear"
    if deprels[word] in CLAUSAL or (deprels[word] != "root" and sentence.xpos[word] in ("VB", "VBD", "VBN")):
        return False
    return _CLAUSE_PARTS.isdisjoint(deprels[one] for one in sentence.children[word])


_built_in = cache(Factuality)


def reading_of(document: Document, pipeline: Pipeline | None = None) -> Reading:
    """Within a run, the reading of the config's `factuality` resource, with the user's lexicons and lists.

    After a run, give the pipeline for the same; without it, the built-in lexicons and the document's Triggers count.
    """
    engines = [getattr(step.resource, "factuality", None) for step in pipeline.steps] if pipeline else []
    engine = next(
        (one for one in reversed(engines) if isinstance(one, Factuality)), document.left_for_later.get("factuality")
    )
    reading: Reading | None = document.views.get("factuality")
    if reading and engine in (None, reading.factuality):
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
