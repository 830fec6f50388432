"""`train spans`, `train feature` and `train classes`."""
