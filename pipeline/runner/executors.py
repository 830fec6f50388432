"""Where tasks are done: in this process, or in worker processes that may die without harm to the run."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple, Protocol, cast

from scopegate.pipeline.cores import keep_to_one_thread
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

    def __init__(self, job: Job, workers: int) -> None:
        self._job, self._workers = pickle.dumps(job), workers
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, Task] = {}

    def capacity(self) -> int:
        return self._workers

    def _start(self) -> _Worker:
        context = multiprocessing.get_context("spawn")  # a fork would inherit the locks of other threads
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._job, self._workers > 1), daemon=True)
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


def _serve(connection: Connection, pickled_job: bytes, shares_cores: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if shares_cores:
        keep_to_one_thread()
    with suppress(EOFError, ConnectionError):
        while True:
            task = connection.recv()
            result: Outcome | Exception
            try:
                result = pickle.loads(pickled_job).do_remotely(task)
            except (ScopegateError, OSError) as error:
                result = error
            connection.send(result)


def _exit_with_parent() -> None:
    cast(BaseProcess, multiprocessing.parent_process()).join()
    os._exit(1)
