"""Annotations as rows, DataFrames and graphs."""
