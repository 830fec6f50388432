"""A resource that misbehaves as the text tells it to. Workers import it by name."""

import os
import signal
import time
from pathlib import Path

from scopegate.pipeline import Resource
from scopegate.pipeline.resource import ExistingPath


class Unruly(Resource):
    provides = ("Seen",)
    words: ExistingPath

    def process(self, documents):
        for document in documents:
            order, _, argument = document.text.partition(" ")
            if order == "RAISE":
                raise ValueError("told to")
            if order == "CRASH":
                os.kill(os.getpid(), signal.SIGKILL)
            if order in ("CRASH-ONCE", "STALL-ONCE") and not (marker := Path(argument.strip())).exists():
                marker.write_text(str(os.getpid()))
                time.sleep(60 if order == "STALL-ONCE" else 0)
                os.kill(os.getpid(), signal.SIGKILL)
            document.annotations.add("Seen", 0, 0, {"words": self.words.read_text()})
