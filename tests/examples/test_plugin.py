import json
import os
import shutil
import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def scopegate_with_plugin(checkout, tmp_path_factory):
    """Runs `scopegate` where the example plugin is installed, in a folder of its own."""
    folder = tmp_path_factory.mktemp("plugin")
    source = shutil.copytree(checkout / "examples/plugin", folder / "source")  # building leaves files in the source
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site", source], check=True)
    path = os.pathsep.join(filter(None, [str(folder / "site"), os.environ.get("PYTHONPATH")]))

    def run(*arguments):
        command = [sys.executable, "-m", "scopegate.cli", *arguments]
        return subprocess.run(command, env={**os.environ, "PYTHONPATH": path}, capture_output=True, text=True)

    return run


def test_its_config_runs_its_resource_on_its_format(scopegate_with_plugin, checkout, tmp_path):
    sample = checkout / "examples/plugin/interview.srt"
    result = scopegate_with_plugin("run", "subtitles", sample, "-o", tmp_path, "--set", "event-timer.delay-seconds=1")
    assert result.returncode == 0, result.stderr
    document = json.loads((tmp_path / "interview.bdocjs").read_text())
    assert document["text"] == "The ferry did not sail this morning. It might leave tonight."
    events = [one["features"] for one in document["annotation_sets"][""]["annotations"] if one["type"] == "Event"]
    assert [(event["label"], event["seconds"]) for event in events] == [("NEG", 2.5), ("MOD", 63.25)]


def test_its_errors_read_like_scopegates_own(scopegate_with_plugin, tmp_path):
    (tmp_path / "broken.srt").write_text("1\nsoon\nIt sailed.\n")
    result = scopegate_with_plugin("convert", tmp_path / "broken.srt", "-o", tmp_path / "out", "--to", "bdoc")
    assert result.returncode == 2
    assert "broken.srt: line 2: expected a timing" in result.stderr


def test_its_task_is_submitted_and_scored(scopegate_with_plugin, checkout, tmp_path):
    gold, run = tmp_path / "gold.txt", tmp_path / "run.txt"
    gold.write_text("4\n70\n")
    result = scopegate_with_plugin("submit", "denials", checkout / "examples/plugin/interview.srt", "-o", run)
    assert result.returncode == 0, result.stderr
    result = scopegate_with_plugin("score", "denials", gold, run, "--tolerance", "3")
    assert result.stdout == "Found 1 of 2, with 1 guesses\n"
