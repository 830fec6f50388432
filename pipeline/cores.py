"""How many cores this process may use, and how many of them its models should take."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

__all__ = ["threads_for_models", "usable_cores"]

_CGROUPS = Path("/sys/fs/cgroup")
_OWN_CGROUPS = Path("/proc/self/cgroup")

# Past this, threads on one small batch cost more than they gain; further cores are better spent on workers.
_MOST_USEFUL_THREADS = 4
_THREADS_VARIABLE = "OMP_NUM_THREADS"


def usable_cores() -> int:
    """The cores that affinity and a container's quota allow."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *_quotas()])


def _quotas() -> Iterator[int]:
    """In cores, of this process's control group and those above it. A container sees its own group as the root."""
    groups = {(_CGROUPS, ""), (_CGROUPS / "cpu", "")}
    with suppress(OSError, ValueError):
        for _, controllers, group in (line.split(":", 2) for line in _OWN_CGROUPS.read_text().splitlines()):
            if not controllers or "cpu" in controllers.split(","):
                groups.add((_CGROUPS / controllers, group.lstrip("/")))
    for folder in {root / above for root, group in groups for above in [Path(group), *Path(group).parents]}:
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):  # cgroup v2, and v1
            with suppress(OSError, ValueError):  # no limit is "max" in v2, and -1 in v1
                quota, period = map(int, " ".join((folder / name).read_text() for name in names).split())
                if quota > 0 and period > 0:
                    yield math.ceil(quota / period)


def threads_for_models() -> int:
    """Follows OMP_NUM_THREADS, which our workers and Dask's both set to 1."""
    asked = os.environ.get(_THREADS_VARIABLE, "")
    return int(asked) if asked.isdecimal() and int(asked) else min(usable_cores(), _MOST_USEFUL_THREADS)


def limit_threads(threads: int) -> None:
    """Never raises a limit that the user has set."""
    asked = os.environ.get(_THREADS_VARIABLE, "")
    os.environ[_THREADS_VARIABLE] = str(min(threads, int(asked) or threads) if asked.isdecimal() else threads)
