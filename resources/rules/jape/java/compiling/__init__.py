"""From tree-sitter's nodes to closures: a module for each kind of construct."""
