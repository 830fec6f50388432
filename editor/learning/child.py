"""Runs the trainer in a process of its own, at low priority, so that no edit ever waits for it."""

from __future__ import annotations

import logging
import multiprocessing
import os
import signal
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from scopegate.pipeline import ScopegateError


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the editor's, which then ends this
    if hasattr(os, "nice"):
        os.nice(10)
    logging.disable(logging.WARNING)  # the editor has given the config's warnings already
    from scopegate.editor.learning.trainer import Trainer
    from scopegate.pipeline.io.overwriting import guarded_command

    trainer = Trainer()
    with suppress(EOFError, OSError), guarded_command():
        while True:
            method, arguments = connection.recv()
            try:
                answer: tuple[Any, str | None] = getattr(trainer, method)(*arguments), None
            except (ScopegateError, OSError) as error:
                answer = None, str(error)
            except Exception as error:  # a user's own resource may raise anything
                traceback.print_exc()
                answer = None, f"{type(error).__name__}: {error}"
            connection.send(answer)


class TrainerProcess:
    """Call it with the name of one of the trainer's methods, and the arguments."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    def __call__(self, method: str, *arguments: Any) -> Any:
        try:
            self._connection.send((method, arguments))
            answer, fault = self._connection.recv()
        except (EOFError, OSError) as error:
            raise ScopegateError(
                "the learner has stopped, perhaps for lack of memory. Start the editor again"
            ) from error
        if fault:
            raise ScopegateError(fault)
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
