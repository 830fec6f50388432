"""The entry point: gathers the commands, and turns a user's mistake into a message and an exit status."""

import io
import logging
import os
import sys
from importlib import import_module

from scopegate.cli.groups import app
from scopegate.cli.startup import COMMANDS, run_as_whole_process
from scopegate.pipeline.errors import ScopegateError
from scopegate.pipeline.io.display import terminal_text
from scopegate.pipeline.io.overwriting import guarded_command

# Each module adds its commands when it is imported; this is their order in --help.
COMMAND_MODULES = (
    "run",
    "answers",
    "syntax",
    "analysis",
    "agreement",
    "learning",
    "causal_training",
    "editing",
    "gate",
    "fetch",
    "inventory",
)
for _name in COMMAND_MODULES:
    import_module(f"scopegate.cli.{_name}")
for _command in app.registered_commands:  # or the list in --help would cut each off at the end of its line
    _command.short_help = (_command.callback.__doc__ or "").partition("\n")[0]


class _StandardErrorHandler(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if getattr(record, "once", False):  # a command may read one folder several times
            if record.getMessage() in self._said:
                return
            self._said.add(record.getMessage())
        prefix = f"{record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        print(prefix + terminal_text(record.getMessage()), file=sys.stderr)


def main(arguments: list[str] | None = None) -> None:
    """Runs a command and exits: 0 done, 1 some documents failed, 2 a bad call, config or sole input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack a document's characters
    log = logging.getLogger("scopegate")
    handler = _StandardErrorHandler()
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        with guarded_command():
            if arguments is None and sys.argv[1:] and sys.argv[1] in COMMANDS:
                run_as_whole_process(sys.argv[1])
            else:
                app(arguments, prog_name="scopegate")
    except ScopegateError as error:
        log.error("%s", error)
        sys.exit(2)
    except OSError as error:
        log.error("%s", f"{os.fsdecode(error.filename)}: {error.strerror}" if error.filename else error)
        sys.exit(2)
    finally:
        log.removeHandler(handler)
