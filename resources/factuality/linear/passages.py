"""The units that are read: sentences, cut at the edges of sections, and joined where one needs the next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scopegate.pipeline import Document
from scopegate.resources.factuality.lexicon import Lexicon
from scopegate.resources.factuality.linear.forms import answer_after, is_query, points_ahead
from scopegate.resources.factuality.linear.lists import Passage
from scopegate.resources.factuality.repairs.parse import Parse
from scopegate.resources.matching.neighbours import is_item, last_mark, runs
from scopegate.resources.matching.spans import words_between
from scopegate.resources.parsed import ParsedSentence, parsed_sentences


def passages(document: Document, lexicon: Lexicon) -> list[ParsedSentence]:
    """No passage crosses the edge of a Section, and so no cue does."""
    found: list[ParsedSentence] = []
    for run in (run for sentences in _by_section(document) for run in runs(sentences)):
        at = 0
        while at < len(run):
            end = _end_of_passage(document, run, at, lexicon) if at + 1 < len(run) else at + 1
            found.append(run[at] if end == at + 1 else Passage(document, run[at:end]))
            at = end
    return found


def _by_section(document: Document) -> Iterator[list[ParsedSentence]]:
    sections = document.annotations.of_type("Section")
    edges = sorted({edge for section in sections for edge in (section.start, section.end)}, reverse=True)
    group: list[ParsedSentence] = []
    for sentence in parsed_sentences(document):
        cuts = set()
        while edges and edges[-1] <= sentence.tokens[-1].start:
            cuts.add(words_between(sentence, 0, edges.pop()).stop)
        for start, end in pairwise([0, *sorted(cuts - {0}), len(sentence)]) if cuts else ():
            if start in cuts:
                yield group
                group = []
            is_whole = end - start == len(sentence)
            group.append(sentence if is_whole else ParsedSentence(document, sentence.span, sentence.tokens[start:end]))
        if not cuts:
            group.append(sentence)
    yield group


def _end_of_passage(document: Document, run: Sequence[ParsedSentence], at: int, lexicon: Lexicon) -> int:
    """A question takes in its answer, and "Denies:" the lines under it."""
    first, end = run[at], at + 1
    mark, last = last_mark(first)
    if document.text[run[end].tokens[0].start].islower() and _is_cut_short(first, lexicon):
        return end + 1
    if last in "?:" and answer_after(Parse(Passage(document, run[at : end + 1]), lexicon), mark):
        return end + 1
    if last == ":" and _announces_list(first, lexicon):
        while end < len(run) and is_item(run[end - 1], run[end]) and run[end].xpos[0] != "PRP":
            end += 1
    return end


def _is_cut_short(sentence: ParsedSentence, lexicon: Lexicon) -> bool:
    """Whether its last mark is shorthand, as in "neg. for fever" and "fell, ? fracture"."""
    if sentence.forms[-1] == "?":
        return is_query(sentence, len(sentence) - 1)
    return len(sentence) > 1 and sentence.forms[-1] == "." and bool(lexicon.ordered.get("".join(sentence.forms[-2:])))


def _announces_list(sentence: ParsedSentence, lexicon: Lexicon) -> bool:
    """Whether it ends in a lead ("Denies:"), or points ahead ("Call if you have any of these:")."""
    words = [form for form in sentence.forms[:-1] if form not in lexicon.sets["list-opening"]]
    return points_ahead(sentence, len(sentence) - 1, lexicon) or any(
        entry.rule.gives[0] and (entry.role == "wide-lead" or (entry.role == "lead" and end == len(words)))
        for _, end, entries in lexicon.ordered.find(words)
        for entry in entries
        if not entry.when or end == len(words)
    )
