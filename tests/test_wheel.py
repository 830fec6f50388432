import os
import shutil
import subprocess
import sys
import zipfile

import pytest

FOLDERS = ("pipeline", "resources", "corpora", "scorer", "training", "editor", "cli")
METADATA = ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE")
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def source(checkout, tmp_path_factory):
    """A copy, since building leaves files in the source."""
    copy = tmp_path_factory.mktemp("source")
    for folder in FOLDERS:
        shutil.copytree(checkout / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in METADATA:
        shutil.copy(checkout / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    subprocess.run([*PIP, "wheel", "--no-index", "--no-deps", "--no-build-isolation", "."], cwd=source, check=True)
    return next(source.glob("*.whl"))


def test_the_wheel_holds_every_file_and_stays_small(source, wheel):
    files = [path for folder in FOLDERS for path in (source / folder).rglob("*") if path.is_file()]
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {f"scopegate/{path.relative_to(source).as_posix()}" for path in files}
    assert wheel.stat().st_size < 80_000_000


def test_the_installed_wheel_runs_offline_beside_a_users_own_pipeline_module(wheel, tmp_path):
    subprocess.run([*PIP, "install", "--no-index", "--no-deps", "--target", tmp_path / "site", wheel], check=True)
    (tmp_path / "pipeline.py").write_text("raise SystemExit('the wrong module')")
    script = """
import socket
socket.socket.connect = socket.getaddrinfo = None
import scopegate.resources
from scopegate.pipeline import Pipeline
print(scopegate.resources.__file__)
for config in ("clac-narrow", "clac-greedy", "default", "causal", "causal-news", "causal-rules"):
    print(Pipeline.load(config)("The ferry did not sail.").annotations.of_type("Event")[0].features["label"])
"""
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines() == [str(tmp_path / "site/scopegate/resources/__init__.py"), *["NEG"] * 6]
