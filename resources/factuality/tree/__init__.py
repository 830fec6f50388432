"""Labels from the dependency tree: `walk` composes the rules that the other modules find in it."""
