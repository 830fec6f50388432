"""negspacy or medspaCy, with their default rules. Run it with a Python that has both; concepts.py does."""

import csv
import json
import sys
from pathlib import Path

import spacy


def load(name: str, terms: list[str]) -> spacy.Language:
    if name == "negspacy":
        from negspacy.negation import Negex  # noqa: F401 - registers the pipe

        nlp = spacy.blank("en")  # its fastest form: no model
        nlp.add_pipe("sentencizer")
        ruler = nlp.add_pipe("entity_ruler", name="terms", config={"phrase_matcher_attr": "LOWER"})
        ruler.add_patterns([{"label": "Concept", "pattern": term} for term in terms])
        nlp.add_pipe("negex")
        return nlp
    import medspacy
    from loguru import logger
    from medspacy.ner import TargetRule

    logger.remove()  # its sentence splitter logs each sentence
    nlp = medspacy.load()
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule(term, "Concept") for term in terms])
    return nlp


def features(name: str, span: spacy.tokens.Span) -> dict[str, object]:
    """Neither has `current`, so it is what is affirmed and the patient's."""
    if name == "negspacy":
        negated, uncertain, temporality, experiencer = span._.negex, False, "recent", "patient"
    else:
        negated, uncertain = span._.is_negated, span._.is_uncertain or span._.is_hypothetical
        temporality = "hypothetical" if span._.is_hypothetical else "historical" if span._.is_historical else "recent"
        experiencer = "other" if span._.is_family else "patient"
    label = "NEG" * negated + "MOD" * uncertain or "NONE"
    current = label == "NONE" and experiencer == "patient"
    return {
        "label": label,
        "negated": negated,
        "temporality": temporality,
        "experiencer": experiencer,
        "current": current,
    }


def label_spans(name: str, cases: Path, output: Path) -> None:
    nlp, found = load(name, []), []
    if name == "medspacy":
        nlp.add_pipe("medspacy_sectionizer")
    for text, spans in json.loads(cases.read_text(encoding="utf-8")):
        doc = nlp.make_doc(text)
        for pipe_name, pipe in nlp.pipeline:
            if pipe_name in ("terms", "medspacy_target_matcher"):
                given = [doc.char_span(start, end, "Concept", alignment_mode="expand") for start, end in spans]
                doc.ents = spacy.util.filter_spans(given)  # entities may not overlap: the longer one answers for both
            else:
                doc = pipe(doc)
        found += [features(name, min(doc.ents, key=lambda one: abs(one.start_char - start))) for start, _ in spans]
    output.write_text(json.dumps(found), encoding="utf-8")


def find_terms(name: str, notes: Path, terms: Path, output: Path) -> None:
    nlp = load(name, terms.read_text(encoding="utf-8").splitlines())
    with notes.open(encoding="utf-8", newline="") as source, output.open("w", encoding="utf-8", newline="") as target:
        docs = nlp.pipe(row["text"] for row in csv.DictReader(source))
        csv.writer(target).writerows([one.text, *features(name, one).values()] for doc in docs for one in doc.ents)


if __name__ == "__main__":
    job = {"spans": label_spans, "terms": find_terms}[sys.argv[1]]
    job(sys.argv[2], *map(Path, sys.argv[3:]))
