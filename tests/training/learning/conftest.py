from dataclasses import replace

import pytest

from scopegate.training.learning import report
from scopegate.training.learning.choices import Classes, Feature
from scopegate.training.learning.spans import Spans


@pytest.fixture(scope="module", autouse=True)
def _short_training():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Spans, "recipe", replace(Spans.recipe, steps=90, width=16, batch=8, rate=1e-2))
        for subject in (Feature, Classes):
            patch.setattr(subject, "recipe", replace(subject.recipe, steps=60, width=16))
        patch.setattr(report, "_SAMPLES", 50)
        yield


@pytest.fixture(scope="session")
def notes(checkout):
    return checkout / "examples" / "learning" / "notes.jsonl"
