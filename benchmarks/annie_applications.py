"""How many of the saved GATE applications under a folder import, load and run.

python benchmarks/annie_applications.py FOLDER ANNIE TEXTS
"""

import argparse
import logging
from pathlib import Path

from lxml import etree

from scopegate.pipeline import Pipeline, ScopegateError, read_documents
from scopegate.pipeline.config import ImportOptions
from scopegate.resources.gate.applications.conversion import convert_application


def attempt(path: Path, options: ImportOptions, texts: list[str]) -> str:
    stage = "import"
    try:
        skipped = sum("Skipped" in note.text for note in convert_application(path, options).iter(etree.Comment))
        stage = "load"
        pipeline = Pipeline.load(path, import_options=options)
        stage = "run"
        documents = pipeline.annotate_all(texts)
    except ScopegateError as error:
        return f"does not {stage}: {error}"
    types = {type for document in documents for one in document.sets.values() for type in one.types}
    return f"runs, with {skipped} step(s) skipped, and makes {len(types)} types"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("folder", "annie", "texts"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    options = ImportOptions(skip_unsupported=True, annie=arguments.annie)
    texts = [document.text for document in read_documents(arguments.texts)]
    for path in sorted(arguments.folder.rglob("*.*gapp")):
        print(path.relative_to(arguments.folder), attempt(path, options, texts), flush=True)


if __name__ == "__main__":
    main()
