"""Simulates `edit --learn`: does correcting the least sure documents first give a better model than a random order?

Each order gets the same number of words to read, since a long document takes longer to correct. All start from the same
random documents. After each round a model is trained as the editor trains it, and is scored on the test documents.

    python benchmarks/editor_order.py POOL TEST
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from scopegate.pipeline import Document, read_documents
from scopegate.scorer.metrics.counts import Counts
from scopegate.training.learning.learner import Learnt, Options, learn_spans

WORDS = (500, 1000, 1500, 2000, 3000, 4000)
ORDERS: dict[str, Callable[[float, Document], float] | None] = {
    "random": None,
    "doubt": lambda doubt, _: doubt,
    "doubt per word": lambda doubt, document: doubt / words(document),
}


def words(document: Document) -> int:
    return max(1, len(document.text.split()))


def strict_f1(learnt: Learnt, test: list[Document]) -> float:
    counts = Counts()
    for document, prediction in zip(test, learnt.predict(test), strict=True):
        gold = {(one.type, one.start, one.end) for one in document.annset("Key")}
        found = {one[:3] for one in prediction.spans}
        counts += Counts(len(gold & found), len(found - gold), len(gold - found))
    return counts.f1 or 0


def simulate(pool: list[Document], test: list[Document], order: str, seed: int) -> Iterator[tuple[float, int]]:
    """After each round: F1, and how many documents are done."""
    waiting, done = random.Random(seed).sample(pool, len(pool)), []
    for budget in WORDS:
        while waiting and sum(map(words, done)) < budget:
            done.append(waiting.pop(0))
        learnt = learn_spans(done, options=Options(seed=seed, quick=True, keep_examples=False))
        yield strict_f1(learnt, test), len(done)
        if (rank := ORDERS[order]) and budget != WORDS[-1]:
            ranks = [rank(found.doubt, one) for one, found in zip(waiting, learnt.predict(waiting), strict=True)]
            waiting = [waiting[at] for at in sorted(range(len(waiting)), key=lambda at: -ranks[at])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pool", type=Path, help="documents with gold, which the simulated user corrects")
    parser.add_argument("test", type=Path, help="other documents with gold")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--pool-size", type=int, default=600)
    arguments = parser.parse_args()
    pool, test = list(read_documents(arguments.pool))[: arguments.pool_size], list(read_documents(arguments.test))
    print(f"{'words read':<16}", *(f"{budget:>6}" for budget in WORDS), " documents  mean after the start, by seed")
    for order in ORDERS:
        runs = [list(simulate(pool, test, order, seed)) for seed in range(1, arguments.seeds + 1)]
        means = [100 * statistics.mean(f1 for f1, _ in point) for point in zip(*runs, strict=True)]
        by_seed = [100 * statistics.mean(f1 for f1, _ in run[1:]) for run in runs]
        documents = statistics.mean(run[-1][1] for run in runs)
        figures = [*(f"{mean:6.1f}" for mean in means), f"{documents:10.0f} ", *(f"{mean:.1f}" for mean in by_seed)]
        print(f"{order:<16}", *figures, flush=True)
    print(f"CPU: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
