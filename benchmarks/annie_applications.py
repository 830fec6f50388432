"""How many of the saved GATE applications under a folder import, load and run.

python benchmarks/annie_applications.py FOLDER PLUGINS TEXTS
"""

import argparse
import logging
from pathlib import Path

from scopegate.pipeline import Pipeline, ScopegateError, read_documents
from scopegate.pipeline.config import ImportOptions
from scopegate.resources.gate.applications.conversion import convert_application


def attempt(path: Path, options: ImportOptions, texts: list[str]) -> str:
    stage = "import"
    try:
        convert_application(path, options)
        stage = "load"
        pipeline = Pipeline.load(path, import_options=options)
        stage = "run"
        documents = pipeline.annotate_all(texts)
    except ScopegateError as error:
        return f"does not {stage}: {error}"
    types = {type for document in documents for one in document.sets.values() for type in one.types}
    classes = dict.fromkeys(one.step.rpartition(".")[2].removesuffix(")") for one in pipeline.skipped)
    return f"runs {'without ' + ', '.join(classes) if classes else 'as it is'}, and makes {len(types)} types"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("folder", "plugins", "texts"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    options = ImportOptions(skip_unsupported=True, plugins=(arguments.plugins,))
    texts = [document.text for document in read_documents(arguments.texts)]
    for path in sorted(arguments.folder.rglob("*.*gapp")):
        print(path.relative_to(arguments.folder), attempt(path, options, texts), flush=True)


if __name__ == "__main__":
    main()
