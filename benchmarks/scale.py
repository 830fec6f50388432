"""How the time and memory of `default` grow with the number of documents, and with the length of one."""

import argparse
import csv
import tempfile
from itertools import cycle, islice
from pathlib import Path

from measuring import SCOPEGATE, corpus_texts, measure, words_written, write_texts

WORDS = 100_000
TOKENS_PER_SPACED_WORD = 1.15


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="anything that scopegate reads; it is repeated as needed")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        texts = corpus_texts(parser.parse_args().corpus, scratch)
        words_a_text = TOKENS_PER_SPACED_WORD * sum(len(text.split()) for text in texts) / len(texts)
        count = max(1, round(WORDS / words_a_text))
        base = [texts[number * len(texts) // count] for number in range(count)]
        print("| Input | Words | Seconds | Peak MB a process | kB a word |\n|---|--:|--:|--:|--:|")
        for times in (1, 10):
            chosen = list(islice(cycle(base), times * len(base)))
            with (scratch / f"rows-{times}.csv").open("w", encoding="utf-8", newline="") as stream:
                csv.writer(stream).writerows([["text"], *([text] for text in chosen)])
            inputs = {
                f"{len(chosen):,} files": write_texts(chosen, scratch / f"files-{times}"),
                f"One CSV of {len(chosen):,} rows": scratch / f"rows-{times}.csv",
                "One document": write_texts(["\n\n".join(chosen)], scratch / f"long-{times}"),
            }
            for kind, path in inputs.items():
                output = scratch / f"out-{path.name}"
                run = measure(*SCOPEGATE, "run", "default", path, "-o", output)
                words = words_written(output)
                memory = f"{run.megabytes:,.0f} | {1024 * run.megabytes / words:.2f}"
                print(f"| {kind} | {words:,} | {run.seconds:.1f} | {memory} |", flush=True)


if __name__ == "__main__":
    main()
