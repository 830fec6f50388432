"""Documents from word processors: PDF, Word and RTF."""
