"""The first kind of relation head, which `en-cnc` and older model folders have; their filters; judges of rules."""
