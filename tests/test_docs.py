"""Runs the examples of the README and docs/. CONTRIBUTING.md says how they are marked."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[1]
PAGES = [CHECKOUT / "README.md", CHECKOUT / "examples/README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(?:<!-- file: (?P<file>\S+) -->\n)?```(?P<language>\w*)\n(?P<code>.*?)^```$", re.M | re.S)
RUNNERS = {"bash": ["bash", "-euo", "pipefail", "-c"], "python": [sys.executable, "-c"]}


def page_id(page):
    return page.relative_to(CHECKOUT).as_posix()


def is_run(block):
    return block["language"] in RUNNERS and not block["file"]


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(map(is_run, BLOCK.finditer(page.read_text("utf-8"))))], ids=page_id
)
def test_examples_run_and_print_what_is_shown(page, tmp_path):
    shutil.copytree(CHECKOUT / "examples", tmp_path / "examples")
    environment = {**os.environ, "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    text, output, ran_to = page.read_text("utf-8"), "", 0
    for block in BLOCK.finditer(text):
        if block["file"]:
            (tmp_path / block["file"]).parent.mkdir(exist_ok=True)
            (tmp_path / block["file"]).write_text(block["code"], "utf-8")
        elif is_run(block):
            command = [*RUNNERS[block["language"]], block["code"]]
            run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
            output, ran_to = run.stdout + run.stderr, block.end()
            assert run.returncode == 0, f"{block['code']}\n{output}"
        elif block["language"] == "text" and not text[ran_to : block.start()].strip():
            assert [line for line in block["code"].splitlines() if squeezed(line) not in squeezed(output)] == [], output


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in [*PAGES, CHECKOUT / "CONTRIBUTING.md", CHECKOUT / "CHANGELOG.md"]:
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text("utf-8"))):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in readme] == []
