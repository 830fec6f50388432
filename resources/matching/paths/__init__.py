"""The dependency path language of scope rules, causal rules and `dependency-rules`, and its engine."""
