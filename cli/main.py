"""The entry point: gathers the commands, and turns a user's mistake into a message and an exit status."""

import logging
import os
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from scopegate.cli.groups import app
from scopegate.pipeline.display import terminal_text
from scopegate.pipeline.errors import ScopegateError

for _module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    if _module.name not in ("main", "__main__", "running", "terminal"):
        try:
            import_module(f"scopegate.cli.{_module.name}")
        except Exception as _error:
            print(f"cli/{_module.name}.py does not import: {_error}", file=sys.stderr)


class _StandardErrorHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = f"{record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        print(prefix + terminal_text(record.getMessage()), file=sys.stderr)


def main(arguments: list[str] | None = None) -> None:
    """Runs a command and exits: 0 done, 1 some documents failed, 2 a bad call, config or sole input."""
    log = logging.getLogger("scopegate")
    handler = _StandardErrorHandler()
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        app(arguments, prog_name="scopegate")
    except ScopegateError as error:
        log.error("%s", error)
        sys.exit(2)
    except OSError as error:
        log.error("%s", f"{os.fsdecode(error.filename)}: {error.strerror}" if error.filename else error)
        sys.exit(2)
    finally:
        log.removeHandler(handler)
