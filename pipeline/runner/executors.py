"""Where tasks are done: in this process, or in worker processes that may die without harm to the run."""

from __future__ import annotations

import gc
import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Literal, NamedTuple, Protocol, cast

from scopegate.pipeline.cores import limit_threads
from scopegate.pipeline.errors import ScopegateError
from scopegate.pipeline.runner.units import Task
from scopegate.pipeline.runner.work import Job, Outcome

MOST_HANDLES_AT_ONCE = 60 if os.name == "nt" else 1 << 16
"""Windows waits for at most 63, and each worker has two."""


class Executor(Protocol):
    def capacity(self) -> int:
        """How many tasks may be under way at once."""

    def submit(self, task: Task) -> None: ...

    def collect(self) -> tuple[Task, Outcome | None]:
        """Waits for a task to end; None means that its worker died."""

    def close(self) -> None: ...


class InProcess:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._waiting: list[Task] = []

    def capacity(self) -> int:
        return 1

    def submit(self, task: Task) -> None:
        self._waiting.append(task)

    def collect(self) -> tuple[Task, Outcome | None]:
        task = self._waiting.pop()
        return task, self._job.do(task)

    def close(self) -> None:
        self._waiting.clear()


class _Worker(NamedTuple):
    process: BaseProcess
    connection: Connection


class WorkerProcesses:
    """Each worker has its own pipe, so a death is traced to one task. The standard pools break whole instead."""

    def __init__(self, job: Job, workers: int, threads: int | None = None) -> None:
        """`threads` are for each worker's models. By default several workers take one each."""
        self._job, self._workers, self._threads = job, workers, threads or int(workers > 1)
        self._busy: dict[_Worker, Task] = {}
        self._idle = [self._start("fork") for _ in range(workers)] if _can_fork() else []

    def capacity(self) -> int:
        return self._workers

    def _start(self, method: Literal["fork", "spawn"] = "spawn") -> _Worker:
        context: Any = multiprocessing.get_context(method)
        ours, theirs = context.Pipe()
        job = self._job if method == "fork" else pickle.dumps(self._job)
        process = context.Process(target=_serve, args=(theirs, job, self._threads), daemon=True)
        # Ctrl-C reaches the whole process group, but is for this process to act on. The worker inherits the mask.
        interrupts = {signal.SIGINT} if hasattr(signal, "pthread_sigmask") else None
        if interrupts:
            signal.pthread_sigmask(signal.SIG_BLOCK, interrupts)
        try:
            process.start()
        finally:
            if interrupts:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, interrupts)
        theirs.close()
        return _Worker(process, ours)

    def submit(self, task: Task) -> None:
        worker = self._idle.pop() if self._idle else self._start()
        self._busy[worker] = task
        with suppress(ConnectionError):  # `collect` reports the death
            worker.connection.send(task)

    def collect(self) -> tuple[Task, Outcome | None]:
        ready = _wait_for_any([handle for one in self._busy for handle in (one.connection, one.process.sentinel)])
        worker = next(one for one in self._busy if one.connection in ready or one.process.sentinel in ready)
        try:
            result = worker.connection.recv() if worker.connection.poll() else None
        except (EOFError, OSError):
            result = None
        task = self._busy.pop(worker)
        if result is None:
            _stop(worker)
            return task, None
        self._idle.append(worker)
        if isinstance(result, Exception):
            raise result
        return task, result

    def close(self) -> None:
        for worker in [*self._idle, *self._busy]:
            _stop(worker)


def _can_fork() -> bool:
    """A fork spares each worker the imports and the loading of lists, but would inherit the locks of other threads."""
    return sys.platform == "linux" and os.path.isdir("/proc/self/task") and len(os.listdir("/proc/self/task")) == 1


def _wait_for_any(handles: list[Connection | int]) -> list[object]:
    """Past the most that one wait can take, the handles are polled in groups."""
    groups = [handles[start : start + MOST_HANDLES_AT_ONCE] for start in range(0, len(handles), MOST_HANDLES_AT_ONCE)]
    while not (ready := [one for group in groups for one in wait(group, 0.005 if len(groups) > 1 else None)]):
        pass
    return list(ready)


def _stop(worker: _Worker) -> None:
    worker.process.kill()
    worker.process.join()
    worker.connection.close()


def _serve(connection: Connection, job: Job | bytes, threads: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    log = logging.getLogger("scopegate")
    log.handlers, log.propagate = [], False  # warnings go back with each outcome
    gc.freeze()
    if threads:
        limit_threads(threads)
    with suppress(EOFError, ConnectionError):
        while True:
            task = connection.recv()
            result: Outcome | Exception
            try:
                result = (job if isinstance(job, Job) else pickle.loads(job)).do_remotely(task)
            except (ScopegateError, OSError) as error:
                result = error
            connection.send(result)


def _exit_with_parent() -> None:
    cast(BaseProcess, multiprocessing.parent_process()).join()
    os._exit(1)
