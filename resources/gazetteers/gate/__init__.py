"""Gazetteers in GATE's .def and .lst formats."""
