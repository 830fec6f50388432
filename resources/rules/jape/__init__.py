"""GATE's JAPE rule language: `grammar` reads it, `matching` finds its patterns, `java` runs its Java actions."""
