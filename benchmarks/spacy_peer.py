"""spaCy's small English model without NER over a folder of text files. Run it with a Python that has spaCy."""

import sys
from pathlib import Path

import spacy

# Its default of 256 documents leaves a process idle on a corpus of a few hundred, and is slower.
BATCH_DOCUMENTS = 8

if __name__ == "__main__":
    folder, processes = Path(sys.argv[1]), int(sys.argv[2])
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt")))
    print(sum(map(len, nlp.pipe(texts, n_process=processes, batch_size=BATCH_DOCUMENTS))))
