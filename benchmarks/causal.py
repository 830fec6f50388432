"""How well a config finds causal relations on SemEval-2010 task 8, GUM and the Causal News Corpus.

DATA holds semeval/train.csv, gum/{dev,test}.{rels,conllu}.gz and cnc/V2.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from scopegate.corpora.datasets.cnc import read_rows, row_document, sentence_document
from scopegate.corpora.datasets.gum import read_discourse_sentences
from scopegate.corpora.datasets.semeval import read_noun_pairs
from scopegate.pipeline import Pipeline
from scopegate.pipeline.relations import is_causal, overlap, relations_in
from scopegate.scorer.metrics.binary import BinaryCounts
from scopegate.scorer.metrics.causal import score_causal

SEMEVAL_PARTS = {"test": slice(-1500, None), "dev": slice(-3000, -1500)}
RESAMPLES = 1000


def relations(document, sense=None):
    found = relations_in(document.annotations)
    links = (link.features for link in document.annotations.of_type("CausalRelation"))
    return [found[link["relation"]] for link in links if sense in (None, link["sense"])]


def pair_counts(pair, document):
    """A pair is found if a relation of the sense `cause` overlaps both nouns; the wrong way round is a false alarm."""

    def links(cause, effect):
        return any(overlap(one.cause, cause) and overlap(one.effect, effect) for one in relations(document, "cause"))

    forward, backward = links(pair.first, pair.second), links(pair.second, pair.first)
    hit = pair.causal and forward
    return Counter(tp=int(hit), fn=int(pair.causal and not hit), fp=int(not hit and (forward or backward)))


def link_counts(sentence, document, clauses_only):
    """Each relation finds one link at most. With `clauses_only`, one is a false alarm only if both ends have a verb."""
    counts, unfound = Counter(), list(sentence.links)
    for relation in relations(document):
        if link := next((link for link in unfound if link.is_found_by(relation)), None):
            unfound.remove(link)
            counts["tp"] += 1
        else:
            counts["fp"] += not clauses_only or sentence.joins_clauses(relation)
    return counts + Counter(fn=len(unfound))


def f1(counts):
    tp, fp, fn = (sum(one[key] for one in counts) for key in ("tp", "fp", "fn"))
    return 200 * tp / max(1, 2 * tp + fp + fn), 100 * tp / max(1, tp + fp), 100 * tp / max(1, tp + fn)


def show(name, counts):
    """With a 95% interval for F1, by resampling sentences."""
    counts = [one for one in counts if one.total()]
    chooser = random.Random(1)
    samples = sorted(f1(chooser.choices(counts, k=len(counts)))[0] for _ in range(RESAMPLES))
    low, high = samples[RESAMPLES // 40], samples[-RESAMPLES // 40]
    print(
        "| {} | {:.1f} | {:.0f} to {:.0f} | {:.1f} | {:.1f} |".format(name, f1(counts)[0], low, high, *f1(counts)[1:])
    )


def semeval(pipeline, data, part):
    pairs = read_noun_pairs(data / "semeval/train.csv")[SEMEVAL_PARTS[part]]
    show("SemEval, directed pairs", map(pair_counts, pairs, pipeline.pipe(pair.text for pair in pairs)))


def gum(pipeline, data, part):
    sentences = read_discourse_sentences(data / f"gum/{part}.rels.gz")
    tagged = list(zip(sentences, pipeline.pipe(sentence.text for sentence in sentences), strict=True))
    show("GUM, all relations found", (link_counts(*one, clauses_only=False) for one in tagged))
    show("GUM, those between clauses", (link_counts(*one, clauses_only=True) for one in tagged))


def cnc(pipeline, data, part):
    """As `submit cnc-1` with `score cnc-1`, and as `run` with `score causal`. The corpus has no part to develop on."""
    if part != "test":
        return
    rows = read_rows(data / "cnc/V2/dev_subtask1.csv")
    labels = [is_causal(one.annotations, 0, len(one.text)) for one in pipeline.pipe(map(sentence_document, rows))]
    mcc = BinaryCounts.of([row.label for row in rows], labels).mcc
    kinds = {(True, True): "tp", (False, True): "fp", (True, False): "fn", (False, False): "tn"}
    show(
        f"CNC sentences (MCC {100 * mcc:.1f})",
        (Counter([kinds[row.label, label]]) for row, label in zip(rows, labels, strict=True)),
    )
    scores = score_causal(pipeline.pipe(map(row_document, read_rows(data / "cnc/V2/dev_subtask2_grouped.csv"))))
    for name in ("pairs", "spans"):
        f1, precision, recall = (100 * scores[name][key] for key in ("f1", "precision", "recall"))
        print(f"| CNC {name} | {f1:.1f} | | {precision:.1f} | {recall:.1f} |")


def main() -> None:
    corpora = {"semeval": semeval, "gum": gum, "cnc": cnc}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--config", default="causal")
    parser.add_argument("--set", action="append", default=[], metavar="ID.SETTING=VALUE")
    parser.add_argument("--part", choices=SEMEVAL_PARTS, default="test", help="test is for measuring only")
    parser.add_argument("--corpus", choices=corpora, nargs="+", default=list(corpora))
    arguments = parser.parse_args()
    pipeline = Pipeline.load(arguments.config, arguments.set)
    print("| Measure | F1 | 95% interval | Precision | Recall |\n|---|--:|--:|--:|--:|")
    for name in arguments.corpus:
        corpora[name](pipeline, arguments.data, arguments.part)


if __name__ == "__main__":
    main()
