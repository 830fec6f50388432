"""The scores of `causal`, `cnc-1` and `cnc-2` as text."""

from __future__ import annotations

from typing import Any

from scopegate.scorer.layout import one_line, text_table, worst_documents

_HEADINGS = {"precision": "Precision", "recall": "Recall", "f1": "F1", "accuracy": "Accuracy", "mcc": "MCC"}
_HEADINGS |= {"tp": "TP", "fp": "FP", "fn": "FN", "tn": "TN", "near": "Near misses", "gold": "Gold", "found": "Found"}


def _table(title: str, rows: dict[str, dict[str, Any]]) -> str:
    import pandas as pd

    cells = [
        {title: name} | {heading: scores[key] for key, heading in _HEADINGS.items() if key in scores}
        for name, scores in rows.items()
    ]
    return text_table(pd.DataFrame(cells))


def scores_as_text(scores: dict[str, Any], notes: list[str]) -> str:
    blocks = [_table("Sentences", {"Causal": scores})] if "mcc" in scores else []
    if scores.get("pairs"):
        blocks.append(_table("Relations", {"Pairs": scores["pairs"]}))
    if spans := scores if "labels" in scores else scores.get("spans"):
        rows = {**spans["labels"], "Overall": spans}
        if "multiple_relations" in spans:
            rows["Rows with several relations"] = spans["multiple_relations"]
        blocks.append(_table("Spans", rows))
    documents = {
        name: {"errors": one["fp"] + one["fn"], "sentence accuracy": one["accuracy"]}
        for name, one in scores.get("documents", {}).items()
    }
    blocks += worst_documents(documents, "sentence accuracy")
    return "\n\n".join([*blocks, "\n".join([*map(one_line, notes), scores["signature"]])])
