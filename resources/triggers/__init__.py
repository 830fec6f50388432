"""Finding the words that signal negation, modality or causality."""
