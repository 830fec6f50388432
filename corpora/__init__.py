"""File formats, public corpora and shared-task submissions."""
