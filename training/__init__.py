"""Training, export and experiments: the only code that imports torch."""
