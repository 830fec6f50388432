"""Doing tasks on a Dask cluster."""

from __future__ import annotations

import time
from typing import Any

from scopegate.pipeline.errors import ConfigError, MissingExtraError, ScopegateError
from scopegate.pipeline.runner.units import Task
from scopegate.pipeline.runner.work import Job, Outcome

CONNECT_SECONDS = 10
WAIT_FOR_WORKERS_SECONDS = 120
_POLL_SECONDS = 5


class DaskCluster:
    """Dask itself runs a dead worker's task again; one that kills worker after worker comes back as a death."""

    def __init__(self, job: Job, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise MissingExtraError.for_extra("dask", "--scheduler") from error
        try:
            self._client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ConfigError(f"no Dask scheduler answers at {address}: {error}") from error
        self._job = job
        self._running: dict[Any, Task] = {}
        self._threads, self._counted_at = 0, -float("inf")

    def _thread_count(self) -> int:
        if time.monotonic() - self._counted_at > _POLL_SECONDS:
            self._threads, self._counted_at = sum(self._client.nthreads().values()), time.monotonic()
        return self._threads

    def capacity(self) -> int:
        return 2 * max(1, self._thread_count())

    def submit(self, task: Task) -> None:
        self._running[self._client.submit(_Call(self._job, task), pure=False)] = task

    def collect(self) -> tuple[Task, Outcome | None]:
        from distributed import KilledWorker

        future = self._first_done()
        task = self._running.pop(future)
        try:
            return task, future.result()
        except KilledWorker:
            return task, None
        except (ScopegateError, OSError):
            raise
        except Exception as error:
            raise ScopegateError(f"the Dask cluster could not run the job: {error!r}") from error

    def _first_done(self) -> Any:
        from distributed import wait

        had_workers_at = time.monotonic()
        while time.monotonic() - had_workers_at < WAIT_FOR_WORKERS_SECONDS:
            try:
                with self._client.as_current():
                    return wait(list(self._running), _POLL_SECONDS, return_when="FIRST_COMPLETED").done.pop()
            except TimeoutError:
                if self._thread_count():
                    had_workers_at = time.monotonic()
            except Exception as error:
                raise ScopegateError(f"the Dask scheduler was lost ({error!r}); go on with --resume") from error
        raise ScopegateError(f"the cluster has had no workers for {WAIT_FOR_WORKERS_SECONDS} s; go on with --resume")

    def close(self) -> None:
        self._client.close()


class _Call:
    """Hides the task from Dask, which would search its lists and tuples for other tasks."""

    def __init__(self, job: Job, task: Task) -> None:
        self._job, self._task = job, task

    def __call__(self) -> Outcome:
        return self._job.do_remotely(self._task)
