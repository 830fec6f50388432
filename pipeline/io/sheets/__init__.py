"""Spreadsheets and Parquet: cells as they are shown, and tables in the form that a suffix names."""
