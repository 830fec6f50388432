"""Works out a mention's features: its label, then what the nearest cues say, then what its section says."""

from __future__ import annotations

from typing import NamedTuple

from scopegate.pipeline import Annotation
from scopegate.pipeline.annotations import Features
from scopegate.resources.concepts.context import Context, ContextCues
from scopegate.resources.concepts.sections import UNKNOWN
from scopegate.resources.factuality.linear.reach import Reach, Reaches
from scopegate.resources.factuality.reading import Reading
from scopegate.resources.parsed import ParsedSentence

_DEFAULTS = {"temporality": "recent", "experiencer": "patient"}
# By feature and value: the rule's name in an explanation, and its effect.
_STEPS = {
    ("temporality", "historical"): ("historical", "historical: in the past, or of long standing"),
    ("temporality", "hypothetical"): ("hypothetical", "hypothetical: has not come about"),
    ("experiencer", "other"): ("other", "said of some other person"),
    ("current", "true"): ("ongoing", "current: said to go on"),
    ("current", "false"): ("ended", "over: said to have ended"),
    ("current", "if-lasting"): ("dated", "over: dated, and not of a kind that lasts"),
    ("asserts", "false"): ("no-mention", "asserts nothing: a heading, or part of another name"),
}
_KIND_STEPS = {
    True: ("lasting", "current: of a kind that lasts"),
    False: ("passing", "over: of a kind that passes"),
    None: ("listed", "current: in the history, with no sign that it has ended"),
}


class _Finding(NamedTuple):
    """A feature's value, and the cue or the Section that gave it."""

    value: str
    source: Reach[ContextCues] | Annotation


class Judge:
    """For one document's mentions. It is fastest asked in text order."""

    def __init__(self, reading: Reading, context: Context) -> None:
        self._reading, self._context = reading, context
        self._sentence: ParsedSentence | None = None
        self._reaches = Reaches[ContextCues]()

    def features(self, concept: Annotation) -> Features:
        label, triggers, explanation = self._reading.mention(concept.start, concept.end, mark=True)
        is_hypothetical = "MOD" in label and self._mark_hypothetical(explanation)
        negated = label == "NEG" or (label == "NEGMOD" and not is_hypothetical)
        sentence, words = self._reading.locate(concept.start, concept.end)
        lasting = concept.features.get("lasting")
        if sentence and not isinstance(lasting, bool):
            lasting = self._context.is_lasting(sentence, words)
        found = self._from_sections(concept, sentence)
        if sentence:
            found |= self._from_cues(sentence, words, {"": True, "negated": negated, "lasting": bool(lasting)})
        if is_hypothetical:
            found.pop("temporality", None)
        if negated:
            found.pop("asserts", None)  # "ALLERGIES: none" and "flu test negative" do say something
        values = _DEFAULTS | {name: found[name].value for name in _DEFAULTS if name in found}
        if is_hypothetical or values["temporality"] == "hypothetical":
            values["temporality"] = "hypothetical"
            label, negated = label if "MOD" in label else "NEGMOD" if negated else "MOD", False
        current = label == "NONE" and values["experiencer"] == "patient" and "asserts" not in found
        steps = [
            self._step(name, found[name], words)
            for name in found
            if (name, found[name].value) in _STEPS and name != "current"
        ]
        if current and values["temporality"] == "historical":
            current, step = self._outlives_history(found.get("current"), lasting, words)
            steps.append(step)
        triggers = list(dict.fromkeys([*triggers, *(step["trigger"] for step in steps if step["trigger"] is not None)]))
        reasons = {"triggers": triggers, "explanation": explanation + steps}
        return {"label": label, "negated": negated, **values, "current": current, **reasons}

    def _mark_hypothetical(self, explanation: list[Features]) -> bool:
        """Whether any step makes the mention hypothetical. Each that does now says so."""
        rules = [step["rule"] for step in explanation]
        steps = [step for step in explanation if self._context.is_hypothetical(step["rule"], rules)]
        for step in steps:
            if "hypothetical" not in step["effect"]:
                step["effect"] = f"hypothetical: {step['effect']}"
        return bool(steps)

    def _outlives_history(self, said: _Finding | None, lasting: bool | None, words: range) -> tuple[bool, Features]:
        """Whether what is given as history is still there. Wording decides first, and then the kind of thing."""
        if said and not (said.value == "if-lasting" and lasting):
            return said.value == "true", self._step("current", said, words)
        rule, effect = _KIND_STEPS[lasting]
        return lasting is not False, {"trigger": None, "rule": rule, "path": "", "effect": effect}

    def _from_sections(self, concept: Annotation, sentence: ParsedSentence | None) -> dict[str, _Finding]:
        """The innermost section wins. An unlisted heading may name a problem, but a known one names only its topic."""
        document = self._reading.document
        found: dict[str, _Finding] = {}
        for section in document.annotations.covering(concept.start, concept.end, "Section"):
            category, title = (str(section.features.get(name) or "") for name in ("category", "title"))
            if concept.end > section.start + len(title) or not document.text.startswith(title, section.start):
                values = self._context.section_values(category.lower(), sentence.forms if sentence else [])
            else:
                values = {} if category == UNKNOWN else {"asserts": "false"}
            found |= {name: _Finding(value, section) for name, value in values.items()}
        return found

    def _from_cues(self, sentence: ParsedSentence, words: range, holds: dict[str, bool]) -> dict[str, _Finding]:
        """The nearest cue wins, but a date gives way to any word on whether the thing goes on."""
        if sentence is not self._sentence:
            self._sentence, self._reaches = sentence, self._context.reaches(self._reading.parse_of(sentence))
            for cue in self._reaches.cues:  # also those that reach no mention, so that a report can show them
                for name in _DEFAULTS:
                    if (name, cue.says.values().get(name)) in _STEPS and cue.says.when != "lasting":
                        self._trigger(name, cue)
        cues = [cue for cue, _ in self._reaches.at.get(words[0], ())]
        cues += [cue for word in words[1:] for cue, _ in self._reaches.at.get(word, ()) if cue.shape == "self"]
        found: dict[str, _Finding] = {}
        for cue in sorted(cues, key=lambda cue: max(cue.words.start - words.stop, words.start - cue.words.stop)):
            is_deleted = self._reading.triggers.was_deleted(sentence, cue.words)
            if holds.get(cue.says.when, True) and _acts_on(cue, words) and not is_deleted:
                for name, value in cue.says.values().items():
                    if name not in found or (found[name].value == "if-lasting" and value != "if-lasting"):
                        found[name] = _Finding(value, cue)
        return found

    def _trigger(self, name: str, cue: Reach[ContextCues]) -> int:
        assert self._sentence is not None
        phenomenon, kind = "current" if name == "asserts" else name, _STEPS[name, cue.says.values()[name]][0]
        features = {"phenomenon": phenomenon, "kind": kind, "list": cue.says.list_name}
        return self._reading.triggers.trigger(self._sentence, tuple(cue.words), features).id

    def _step(self, name: str, finding: _Finding, words: range) -> Features:
        (rule, effect), source = _STEPS[name, finding.value], finding.source
        if isinstance(source, Annotation):
            category = str(source.features.get("category", "")).lower()
            path = f"under {source.features.get('title') or category}"
            return {"trigger": None, "rule": rule if name == "asserts" else category, "path": path, "effect": effect}
        assert self._sentence is not None
        path = " ... ".join(self._sentence.words[word][:40] for word in sorted({words[-1], source.words[0]}))
        return {"trigger": self._trigger(name, source), "rule": rule, "path": path, "effect": effect}


def _acts_on(cue: Reach[ContextCues], words: range) -> bool:
    """A cue inside a mention is part of its name ("sick contact"), unless it dates the rest ("status post CABG")."""
    is_inside = cue.words[0] in words and cue.words[-1] in words
    if cue.says.asserts:
        return not is_inside
    if cue.shape == "self" or cue.words[-1] not in words:
        return True
    return cue.words[0] <= words[0] and cue.says.experiencer is None
