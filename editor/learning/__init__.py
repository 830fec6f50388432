"""`edit --learn`: training on the documents that are done, and suggesting annotations for the others."""
