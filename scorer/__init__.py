"""Matching, metrics, agreement, significance and the error report."""

from scopegate.pipeline.moved import keep_released_paths

keep_released_paths(
    __name__,
    {
        "binary": "metrics.binary",
        "causal": "metrics.causal",
        "causal_tables": "metrics.causal_tables",
        "cnc": "metrics.cnc",
        "counts": "metrics.counts",
        "events": "metrics.events",
        "faireval": "metrics.faireval",
        "matching": "metrics.matching",
        "scopes": "metrics.scopes",
        "spans": "metrics.spans",
        "syntax": "metrics.syntax",
        "adjudication": "agreement.adjudication",
        "annotators": "agreement.annotators",
        "significance": "analysis.significance",
        "drawing": "html.drawing",
        "report": "html.report",
        "view": "html.view",
        "pages": "html.pages",
    },
)
