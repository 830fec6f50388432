"""Whether configs give the same annotations as in another installation of scopegate, and how their CPU time compares.

Ids and the record of who made each annotation are left out of the comparison, so long as references agree.
"""

import argparse
import hashlib
import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

CONFIGS = [
    *("syntax", "default", "factuality", "clac-narrow", "clac-greedy"),
    *("starsem", "bioscope", "causal-rules", "causal"),
]
SYNTAX_IDS = {"sentence-splitter", "tokeniser", "parser", "lemmatiser", "verb-grouper"}
REFERENCES = {"head", "trigger", "triggers", "partners", "parent"}
DIFFERENCES_SHOWN = 6
WORDS_A_DOCUMENT = 2000


def sample(corpora, words):
    """About `words` words, in equal shares and evenly spread; 0 takes all. Gold is kept, for the events it marks."""
    from scopegate.pipeline import read_documents

    chosen = []
    for corpus in corpora:
        documents = [piece for document in read_documents([corpus]) for piece in pieces(document, cut=bool(words))]
        total = sum(len(one["text"].split()) for one in documents)
        count = max(1, round(len(documents) * words / len(corpora) / total)) if words else len(documents)
        chosen += [documents[number * len(documents) // count] for number in range(min(count, len(documents)))]
    return chosen


def pieces(document, cut):
    gold = [[one.type, one.start, one.end] for one in document.sets.get("Key", ()) if one.type == "Event"]
    texts = [document.text]
    if cut and len(document.text.split()) > WORDS_A_DOCUMENT:
        texts, gold = [line for line in document.text.splitlines() if line.strip()], []
    return [{"name": document.name, "text": text, "gold": gold} for text in texts]


def as_documents(stored):
    from scopegate.pipeline import Document

    documents = [Document(one["text"], one["name"]) for one in stored]
    for document, one in zip(documents, stored, strict=True):
        for type, start, end in one["gold"]:
            document.annset("Key").add(type, start, end)
        for id, type, start, end, features in one.get("annotations", ()):
            document.annotations.add(type, start, end, dict(features), id=id)
        if "layers" in one:
            document.features["scopegate.layers"] = json.loads(one["layers"])
    return documents


def as_stored(document, stored):
    annotations = [(one.id, one.type, one.start, one.end, one.features) for one in document.annotations]
    return {**stored, "annotations": annotations, "layers": json.dumps(document.features["scopegate.layers"])}


def comparable(document):
    """Each annotation as a line, with spans in place of the ids that it refers to."""
    annotations = document.annotations

    def resolved(value, is_reference=False):
        if isinstance(value, dict):
            return {name: resolved(one, name in REFERENCES) for name, one in value.items()}
        if isinstance(value, list | tuple):
            return [resolved(one, is_reference) for one in value]
        target = annotations.get(value) if is_reference and type(value) is int else None
        return f"{target.type}@{target.start}-{target.end}" if target else value

    return [(one.start, one.end, one.type, json.dumps(resolved(one.features), sort_keys=True)) for one in annotations]


def annotate(config, stored, parse_once):
    """The annotated documents, and the CPU seconds that they took once lists and models were loaded."""
    from scopegate.pipeline import Pipeline

    pipeline = Pipeline.load(config, ())
    if parse_once and config != "syntax":
        steps = [step for step in pipeline.steps if step.id not in SYNTAX_IDS]
        given = {layer for step in Pipeline.load("syntax").steps for layer in step.resource.provided_layers()}
        pipeline = Pipeline(steps, config, sorted(given - {"MultiwordToken", "VerbGroup"}))
    list(pipeline.pipe(as_documents(stored[:1])))
    documents = as_documents(stored)
    started = time.process_time()
    documents = list(pipeline.pipe(documents))
    return documents, time.process_time() - started


def other_side(python, config, source, target, parse_once):
    """Runs this file under the other installation, unless its result is kept from an earlier time."""
    if not target.exists():
        command = [python, __file__, "--as-other", config, source, target, str(int(parse_once))]
        subprocess.run(command, check=True, cwd=target.parent)
    return pickle.loads(target.read_bytes())


def serve(config, source, target, parse_once):
    stored = pickle.loads(Path(source).read_bytes())["documents"]
    documents, seconds = annotate(config, stored, parse_once == "1")
    parsed = list(map(as_stored, documents, stored)) if config == "syntax" else None
    result = {"lines": list(map(comparable, documents)), "seconds": seconds, "documents": parsed}
    Path(target).write_bytes(pickle.dumps(result))


def differences(documents, theirs):
    for document, lines in zip(documents, theirs, strict=True):
        here, there = Counter(comparable(document)), Counter(lines)
        signed = [(line, "+") for line in here - there] + [(line, "-") for line in there - here]
        for (start, end, type, features), sign in sorted(signed):
            around = document.text[max(0, start - 50) : start] + f"[{document.text[start:end]}]"
            yield f"{sign} {type} in {document.name}: {around + document.text[end : end + 30]!r}\n    {features}"


def compare(arguments, kept):
    key = hashlib.sha256(repr((arguments.other, arguments.corpora, arguments.words)).encode()).hexdigest()[:8]
    texts, parses = kept / f"{key}-texts.pickle", kept / f"{key}-syntax.pickle"
    if not texts.exists():
        texts.write_bytes(pickle.dumps({"documents": sample(arguments.corpora, arguments.words)}))
    parsed = other_side(arguments.other, "syntax", texts, parses, False)["documents"]
    words = sum(line[1] == "Token" for one in parsed for line in one["annotations"])
    print(f"{len(parsed):,} documents, {words:,} words\n")
    print("| Config | Annotations | Differences | CPU µs a word, other | Here |\n|---|--:|--:|--:|--:|")
    found, same = [], True
    for config in arguments.config or CONFIGS:
        on_parse = config == "factuality" or (arguments.parse_once and config != "syntax")
        if arguments.parse_once and not arguments.config and config in ("syntax", "factuality", "causal"):
            continue  # they run a network, or repeat `default`
        source, target = parses if on_parse else texts, kept / f"{key}-{config}{'-on-parse' * on_parse}.pickle"
        theirs = other_side(arguments.other, config, source, target, on_parse)
        documents, seconds = annotate(config, pickle.loads(source.read_bytes())["documents"], on_parse)
        different = list(differences(documents, theirs["lines"]))
        count, times = sum(map(len, theirs["lines"])), (1e6 * theirs["seconds"] / words, 1e6 * seconds / words)
        print(f"| {config} | {count:,} | {len(different):,} | {times[0]:.1f} | {times[1]:.1f} |", flush=True)
        same = same and not different
        found += [f"{config}: {line}" for line in different[: arguments.show]]
    print(*found, sep="\n")
    return 0 if same else 1


def main():
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    if sys.argv[1:2] == ["--as-other"]:
        return serve(*sys.argv[2:])
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=os.path.abspath, help="the Python of the other installation")
    parser.add_argument("corpora", nargs="+", type=os.path.abspath, help="files or folders, each one corpus")
    parser.add_argument("--config", action="append", help="compare only this one; may be repeated")
    parser.add_argument("--words", type=int, default=60_000, help="the size of the sample; 0 for everything")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the sample and the other side's results")
    parser.add_argument("--parse-once", action="store_true", help="run only what follows syntax, on the other's parse")
    parser.add_argument("--show", type=int, default=DIFFERENCES_SHOWN, help="differences to print for each config")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        kept = (arguments.keep or Path(scratch)).absolute()
        kept.mkdir(parents=True, exist_ok=True)
        return compare(arguments, kept)


if __name__ == "__main__":
    sys.exit(main())
