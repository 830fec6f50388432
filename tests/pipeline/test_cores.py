import multiprocessing
import os

import pytest

from scopegate.pipeline import cores
from scopegate.pipeline.runner import executors

V1 = "cpu.cfs_quota_us", "cpu.cfs_period_us"


@pytest.mark.parametrize(
    ("own_groups", "files", "expected"),
    [
        ("0::/", {"cpu.max": "250000 100000\n"}, 3),
        ("0::/", {"cpu.max": "max 100000\n"}, 64),
        ("0::/jobs/7", {"jobs/cpu.max": "400000 100000", "jobs/7/cpu.max": "max 100000"}, 4),
        ("4:cpu,cpuacct:/docker/abc", {f"cpu/{V1[0]}": "200000\n", f"cpu/{V1[1]}": "100000\n"}, 2),
        ("4:cpu,cpuacct:/job", {f"cpu,cpuacct/job/{V1[0]}": "50000", f"cpu,cpuacct/job/{V1[1]}": "100000"}, 1),
        ("4:cpu:/", {f"cpu/{V1[0]}": "-1", f"cpu/{V1[1]}": "100000"}, 64),
        ("", {}, 64),
    ],
)
def test_a_quota_limits_the_cores(corpus, monkeypatch, own_groups, files, expected):
    folder = corpus({"own": own_groups, **files})
    monkeypatch.setattr(cores, "_CGROUPS", folder)
    monkeypatch.setattr(cores, "_OWN_CGROUPS", folder / "own")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert cores.usable_cores() == expected


def test_more_workers_than_windows_can_wait_for(monkeypatch):
    real_wait = executors.wait

    def wait_as_windows(handles, timeout):
        assert len(handles) <= 63
        return real_wait(handles, timeout)

    monkeypatch.setattr(executors, "wait", wait_as_windows)
    monkeypatch.setattr(executors, "MOST_HANDLES_AT_ONCE", 60)
    pipes = [multiprocessing.Pipe() for _ in range(130)]
    pipes[-1][1].send("done")
    assert executors._wait_for_any([ours for ours, _ in pipes]) == [pipes[-1][0]]
