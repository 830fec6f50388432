"""LAS from raw text on CoNLL-U treebanks, as they are and with their text in lower case and in capitals."""

import argparse
from collections.abc import Callable
from pathlib import Path

from scopegate.pipeline import Document, Pipeline, read_documents
from scopegate.scorer.metrics.syntax import Syntax, score_syntax

CASES: dict[str, Callable[[str], str]] = {"As written": str, "Lower case": str.lower, "Capitals": str.upper}


def recased(text: str, case: Callable[[str], str]) -> str:
    """Letters that would become two, such as ß, stay as they are, so that the gold's offsets hold."""
    return "".join(changed if len(changed := case(letter)) == 1 else letter for letter in text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", type=Path, nargs="+")
    parser.add_argument("--model", help="a folder made by `scopegate train parser`")
    arguments = parser.parse_args()
    settings = {"parser.model": arguments.model, "lemmatiser.model": arguments.model} if arguments.model else {}
    pipeline = Pipeline.load("syntax", settings)
    print(f"| Treebank | {' | '.join(CASES)} |\n|---|{'--:|' * len(CASES)}")
    for treebank in arguments.treebanks:
        gold, figures = list(read_documents(treebank)), []
        for case in CASES.values():
            parsed = pipeline.pipe(Document(recased(one.text, case)) for one in gold)
            scores = score_syntax(
                (Syntax.of(one, one.annotations) for one in gold),
                (Syntax.of(one, system.annotations) for one, system in zip(gold, parsed, strict=True)),
            )
            figures.append(f"{100 * scores.as_dict()['las']:.2f}")
        print(f"| {treebank.name} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
