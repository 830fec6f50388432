"""Error analysis and significance tests."""

from scopegate.scorer.analysis.decisions import (
    BROKEN,
    ERROR_COLUMNS,
    MENDED,
    Account,
    Analysis,
    DocumentResult,
    Run,
    analyse,
)

__all__ = ["BROKEN", "ERROR_COLUMNS", "MENDED", "Account", "Analysis", "DocumentResult", "Run", "analyse"]
