"""The table of repairs in docs/factuality.md: how often each is made, and how many labels it changes.

    python benchmarks/repairs.py CORPUS... [--show NAME]

Each verb, noun and adjective is labelled with and without the repair. `--show` prints the changes that one makes.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from unittest.mock import patch

from scopegate.pipeline import Document, Pipeline, read_documents
from scopegate.pipeline.labels import LABELS
from scopegate.resources.factuality.lexicon import FOLDER
from scopegate.resources.factuality.reading import BUILT_IN_LEXICONS, Factuality
from scopegate.resources.factuality.repairs.catalogue import REPAIRS
from scopegate.resources.factuality.verdicts import Verdicts
from scopegate.resources.parsed import ParsedSentence, parsed_sentences

ENGINE = Factuality([FOLDER / f"{name}.xml" for name in (*BUILT_IN_LEXICONS, "clinical")])


def labels(sentence: ParsedSentence) -> dict[int, str]:
    verdicts = Verdicts(sentence, ENGINE.lexicon)
    words = [word for word, tag in enumerate(sentence.upos) if tag in ("VERB", "NOUN", "ADJ", "PRON")]
    return {word: LABELS[verdicts.event(word)[0].label] for word in words}


def print_table(documents: Iterable[Document], show: list[str]) -> None:
    made, changed, words = Counter[str](), Counter[str](), 0
    for sentence in (one for document in documents for one in parsed_sentences(document)):
        words += len(sentence)
        for name, count in Counter(Verdicts(sentence, ENGINE.lexicon).repairs).items():
            others = {key: [one for one in repairs if one.__name__ != name] for key, repairs in REPAIRS.items()}
            with patch.dict(REPAIRS, others):
                without = labels(sentence)
            changes = [
                (sentence.words[at], without[at], new) for at, new in labels(sentence).items() if new != without[at]
            ]
            made[name] += count
            changed[name] += len(changes)
            if changes and name in show:
                print(name, " ".join(sentence.words), changes)
    print(f"| Repair | Times made in {words:,} words | Labels changed |\n|---|--:|--:|")
    for name in dict.fromkeys(one.__name__ for repairs in REPAIRS.values() for one in repairs):
        print(f"| `{name}` | {made[name]} | {changed[name]} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path, nargs="+", metavar="CORPUS")
    parser.add_argument("--show", action="append", default=[], metavar="NAME")
    arguments = parser.parse_args()
    documents = (document for corpus in arguments.corpora for document in read_documents(corpus))
    print_table(Pipeline.load("syntax").pipe(documents), arguments.show)


if __name__ == "__main__":
    main()
