"""Matching, metrics, agreement, significance and the error report."""
