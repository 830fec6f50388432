"""The Causal News Corpus paper's experiments, run from an XML file."""
