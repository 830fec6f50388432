"""Gives each event the time of its caption."""

from collections.abc import Sequence

from pydantic import Field

from scopegate.pipeline import Document, Resource
from scopegate.pipeline.document import MARKUP_SET


class EventTimer(Resource):
    """Says how many seconds into a recording each event is spoken of."""

    requires = ("Event",)
    provides = ("Event.seconds",)

    delay_seconds: float = Field(default=0.0, description="Added to every time, for subtitles that run early")

    def process(self, documents: Sequence[Document]) -> None:
        for document in documents:
            captions = document.sets[MARKUP_SET].of_type("caption") if MARKUP_SET in document.sets else []
            for caption in captions:
                if (seconds := caption.features.get("seconds")) is not None:
                    for event in document.annotations.within(caption.start, caption.end, "Event"):
                        event.features.setdefault("seconds", float(seconds) + self.delay_seconds)
