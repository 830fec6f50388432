"""Error analysis and significance tests."""

from scopegate.scorer.analysis.decisions import ERROR_COLUMNS, Account, Analysis, DocumentResult, Run, analyse

__all__ = ["ERROR_COLUMNS", "Account", "Analysis", "DocumentResult", "Run", "analyse"]
