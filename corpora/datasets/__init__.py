"""Public corpora: their formats, fetching them, and shared-task submissions."""
