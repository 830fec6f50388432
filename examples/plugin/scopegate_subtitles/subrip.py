"""SubRip subtitles, as one text with a `caption` annotation for each cue."""

import re
from itertools import groupby

from scopegate.pipeline import Document, Format, InputError, Record, Source
from scopegate.pipeline.document import MARKUP_SET
from scopegate.pipeline.io.files import read_text

_TIMING = re.compile(r"\s*(\d{1,3}):(\d\d):(\d\d[,.]\d+)\s*-->")


class SubRip(Format):
    """SubRip subtitles."""

    suffixes = (".srt",)

    def parse(self, source: Source, record: Record) -> Document:
        lines = enumerate(read_text(source.path, source.options.encoding).splitlines(), 1)
        cues = [list(block) for filled, block in groupby(lines, lambda line: bool(line[1].strip())) if filled]
        texts = [" ".join(line.strip() for _, line in cue[2:]) for cue in cues]
        document = Document(" ".join(texts))
        start = 0
        for cue, text in zip(cues, texts, strict=True):
            number, line = cue[:2][-1]
            if not (timing := _TIMING.match(line)):
                raise InputError("expected a timing such as 00:00:01,500 --> 00:00:04,000", source.path, number)
            hours, minutes, seconds = (float(part.replace(",", ".")) for part in timing.groups())
            features = {"seconds": 3600 * hours + 60 * minutes + seconds}
            document.annset(MARKUP_SET).add("caption", start, start + len(text), features)
            start += len(text) + 1
        return document
