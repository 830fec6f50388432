"""How many cores this process may use, and how many of them its models should take."""

from __future__ import annotations

import math
import os
from pathlib import Path

_CGROUP_QUOTA = Path("/sys/fs/cgroup/cpu.max")

# Past this, threads on one small batch cost more than they gain; further cores are better spent on workers.
_MOST_USEFUL_THREADS = 4
_THREADS_VARIABLE = "OMP_NUM_THREADS"


def usable_cores() -> int:
    """The cores that affinity and a container's quota allow."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    quota, _, period = _CGROUP_QUOTA.read_text().partition(" ") if _CGROUP_QUOTA.exists() else ("max", "", "")
    return cores if quota == "max" else min(cores, math.ceil(int(quota) / int(period)))


def threads_for_models() -> int:
    """Follows OMP_NUM_THREADS, which our workers and Dask's both set to 1."""
    asked = os.environ.get(_THREADS_VARIABLE, "")
    return int(asked) if asked.isdecimal() and int(asked) else min(usable_cores(), _MOST_USEFUL_THREADS)


def keep_to_one_thread() -> None:
    os.environ[_THREADS_VARIABLE] = "1"
