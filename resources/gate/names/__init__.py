"""GATE's OrthoMatcher: which names in a document are the same one."""
