import functools
import hashlib
import os
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest
from filelock import FileLock

from scopegate.pipeline import Pipeline
from scopegate.resources.syntax.stanza.backend import Stanza


@pytest.fixture(scope="session")
def stanza_models(pytestconfig, tmp_path_factory):
    """A folder of tiny models, trained once for each version of Stanza and of the training script."""
    stanza = pytest.importorskip("stanza", reason="the extra 'stanza' is not installed")
    import torch

    torch.set_num_threads(1)
    script = Path(__file__).with_name("tiny_models.py")
    cache = pytestconfig.cache.mkdir("stanza") if hasattr(pytestconfig, "cache") else tmp_path_factory.mktemp("stanza")
    folder = cache / f"{stanza.__version__}-{hashlib.sha256(script.read_bytes()).hexdigest()[:12]}"
    with FileLock(cache / "lock"):  # test processes share the cache
        if not folder.exists():
            unfinished = Path(mkdtemp(dir=cache))
            subprocess.run([sys.executable, script, unfinished], check=True, env={**os.environ, "OMP_NUM_THREADS": "1"})
            unfinished.rename(folder)
    return folder


@pytest.fixture(scope="session")
def stanza(stanza_models):
    """`stanza("pos,lemma")` is the resource with those processors and the tiny models."""

    @functools.cache
    def build(processors="tokenize,pos,lemma,depparse", **settings):
        return Stanza(processors=[processors], models=stanza_models, **settings)

    return build


@pytest.fixture(scope="session", params=["syntax", "stanza"])
def backend(request, pipeline):
    """Each back end's pipeline, as far as verb groups."""
    if request.param == "syntax":
        return pipeline("syntax")
    return Pipeline([request.getfixturevalue("stanza")(), pipeline("syntax").steps[-1]])
