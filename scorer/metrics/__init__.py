"""Counts and scores, one module for each measure."""
