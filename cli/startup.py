"""Trims the start and the end of a process that only works through a corpus. They are much of a short run."""

import gc
import os
from copy import copy

from scopegate.cli.groups import app

COMMANDS = ("run", "table", "relations")

# New objects between two looks for cycles. Imports and lists make many that last, and the usual number is 700.
_COLLECTION_THRESHOLD = 200_000


def run_as_whole_process(name: str) -> None:
    # numpy would start a thread for each core, though the networks bring their own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(_COLLECTION_THRESHOLD)
    # Typer builds every command before it runs one.
    lean = copy(app)
    lean.registered_commands = [one for one in app.registered_commands if getattr(one.callback, "__name__", "") == name]
    lean.registered_groups = []
    try:
        lean(prog_name="scopegate")
    finally:
        gc.freeze()  # spares the interpreter a walk over every object as it exits
