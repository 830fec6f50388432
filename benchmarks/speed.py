"""Words a second, peak memory and start-up time of scopegate and spaCy, on the same text and cores."""

import argparse
import sys
import tempfile
from pathlib import Path

from measuring import SCOPEGATE, corpus_texts, quickest, words_written, write_texts

HERE = Path(__file__).parent
SENTENCE = "The ferry did not leave the harbour."


def row(system: str, words: float, seconds: float, megabytes: float, start_up: float) -> None:
    print(f"| {system} | {words / seconds:,.0f} | {megabytes:,.0f} | {start_up:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="anything that scopegate reads, of 100,000 words or more")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--runs", type=int, default=2, help="the quickest of so many counts")
    parser.add_argument("--spacy-python", default=sys.executable, help="a Python that has en_core_web_sm")
    arguments = parser.parse_args()
    cores, runs = arguments.cores, arguments.runs

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        texts = corpus_texts(arguments.corpus, scratch)
        corpus, single = write_texts(texts, scratch / "corpus"), write_texts([SENTENCE], scratch / "single")
        print("| System | Words a second | Peak MB a process | First sentence, s |\n|---|--:|--:|--:|")
        profiles = []
        for config in ("default", "causal"):
            output = scratch / config
            whole = quickest(runs, *SCOPEGATE, "run", config, corpus, "-o", output, "--workers", cores, "--profile")
            first = quickest(3, *SCOPEGATE, "run", config, "--text", SENTENCE)
            words = words_written(output)
            row(f"scopegate `{config}`", words, whole.seconds, whole.megabytes, first.seconds)
            profiles.append(whole.output)

        spacy = [arguments.spacy_python, HERE / "spacy_peer.py"]
        whole, first = quickest(runs, *spacy, corpus, cores), quickest(runs, *spacy, single, 1)
        row(f"spaCy small, {cores} processes", words, whole.seconds, whole.megabytes, first.seconds)

    helping = quickest(5, *SCOPEGATE, "--help")
    print(f"\n{words:,} words in {len(texts):,} files. `--help` takes {helping.seconds:.2f} s.\n")
    print(*profiles, sep="\n")


if __name__ == "__main__":
    main()
