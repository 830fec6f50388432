"""The exports of annotation tools, whose annotations become gold."""
