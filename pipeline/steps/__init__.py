"""From a config's declarations to steps that run: building, ordering, narrowing, scheduling and sending them."""
