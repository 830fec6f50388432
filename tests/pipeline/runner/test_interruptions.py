import json
import os
import resource
import signal
import subprocess
import sys
import time

import psutil
import pytest

from scopegate.pipeline import read_documents

SCOPEGATE = [sys.executable, "-m", "scopegate.cli"]


def wait_until(condition):
    deadline = time.monotonic() + 50
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_nothing_half_written_and_resumes(cli, unruly, corpus, contents, tmp_path, stop):
    marker, out = tmp_path / "marker", tmp_path / "out"
    texts = ["x" * 200] * 1500 + [f"STALL-ONCE {marker}"]
    folder = corpus({"a.txt": "p", "b.jsonl": "".join(json.dumps({"text": text}) + "\n" for text in texts)})
    command = ["run", unruly, folder, "-o", out, "--workers", "1"]
    with subprocess.Popen(
        [*SCOPEGATE, *command],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        wait_until(lambda: marker.exists() and marker.read_text())
        assert "another run" in cli(*command).err
        (os.killpg if stop == signal.SIGINT else os.kill)(run.pid, stop)
        assert "Traceback" not in run.communicate(timeout=50)[1]
    assert run.returncode == (-stop if stop == signal.SIGKILL else 130)
    wait_until(lambda: not is_running(int(marker.read_text())))
    assert list(contents(out)) == ["a.bdocjs"]

    assert cli(*command, "--resume").status == 0
    counts = json.loads((out / "_scopegate/manifest.json").read_text())["counts"]
    assert 0 < counts["written"] < 600
    assert [document.text for document in read_documents(out)] == ["p", *texts]


def test_a_disk_that_fills_stops_the_run_cleanly(cli, unruly, corpus, contents, tmp_path):
    command = ["run", unruly, corpus({"a.txt": "p", "b.txt": "x" * 90_000}), "-o", tmp_path / "out"]
    run = subprocess.run(
        [*SCOPEGATE, *command],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
    )
    assert (run.returncode, list(contents(tmp_path / "out"))) == (2, ["a.bdocjs"])
    assert "--resume" in run.stderr
    assert cli(*command, "--resume").status == 0
    assert len(list(read_documents(tmp_path / "out"))) == 2
