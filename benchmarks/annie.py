"""ANNIE from raw text, through its saved application less the OrthoMatcher, against what Java GATE gave.

python benchmarks/annie.py ANNIE_with_defaults.gapp GATE_OUTPUT
"""

import argparse
from collections import Counter
from pathlib import Path

from scopegate.pipeline import Document, Pipeline, read_documents
from scopegate.pipeline.config import ImportOptions

ENTITIES = {"Person", "Organization", "Location", "Date", "Money", "Percent", "Address", "Identifier"}
BEFORE_THE_GRAMMAR = {"Token", "SpaceToken", "DEFAULT_TOKEN", "Split", "Sentence", "Lookup"}


def spans(documents: list[Document], types: set[str]) -> Counter[tuple[int, str, int, int]]:
    return Counter(
        (number, one.type, one.start, one.end)
        for number, document in enumerate(documents)
        for one in document.annotations
        if one.type in types
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("application", type=Path)
    parser.add_argument("reference", type=Path, help="Documents that Java GATE annotated, without the OrthoMatcher")
    parser.add_argument("--differences", action="store_true", help="List the annotations that differ")
    arguments = parser.parse_args()

    gates = list(read_documents(arguments.reference))
    texts = [document.text for document in gates]
    annie = Pipeline.load(arguments.application, import_options=ImportOptions(skip=("OrthoMatcher",)))
    ours = annie.annotate_all(texts)
    made = {type for document in [*gates, *ours] for type in document.annotations.types} - BEFORE_THE_GRAMMAR

    print("| Same type and span | GATE | scopegate | Both | F1 |\n|---|---|---|---|---|")
    for title, types in [
        ("Entities", ENTITIES),
        ("All that the grammar makes", made),
        ("Its input", BEFORE_THE_GRAMMAR),
    ]:
        key, found = spans(gates, types), spans(ours, types)
        both = (key & found).total()
        print(f"| {title} | {key.total()} | {found.total()} | {both} | {200 * both / (key + found).total():.1f} |")
    if arguments.differences:
        key, found = spans(gates, made | BEFORE_THE_GRAMMAR), spans(ours, made | BEFORE_THE_GRAMMAR)
        for side, rows in [("only GATE", key - found), ("only scopegate", found - key)]:
            for number, type, start, end in rows:
                print(side, type, repr(texts[number][start:end]), repr(texts[number][max(0, start - 25) : end + 25]))

    categories = [
        [token.features["category"] for document in side for token in document.annotations.of_type("Token")]
        for side in (gates, ours)
    ]
    if len(categories[0]) == len(categories[1]):
        print(f"The same category: {sum(map(str.__eq__, *categories)) / len(categories[0]):.1%} of tokens")


if __name__ == "__main__":
    main()
