"""CPU time and peak memory to read a long PDF, sheet and Parquet file, beside the usual library alone.

    python benchmarks/formats.py [FOLDER] [KIND...]

Each figure is from a process of its own. The files are made once and kept in FOLDER. LibreOffice makes the PDF.
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WORDS = "the valve was not found to leak after a long day of tests on site and no crew saw any sign of wear".split()  # noqa: SIM905
SIZES = {"pdf": (100, 1000), "xlsx": (50_000, 500_000), "parquet": (50_000, 500_000)}
PEERS = {"pdf": "pypdfium2, raw text", "xlsx": "pandas.read_excel", "parquet": "pandas.read_parquet"}


def sentences(count):
    chance = random.Random(0)
    return (" ".join(chance.choices(WORDS, k=14)).capitalize() + "." for _ in range(count))


def make(path, size):
    if path.suffix != ".pdf":
        from scopegate.pipeline.io.sheets.writing import table_pieces

        with path.open("wb") as stream:
            stream.writelines(table_pieces(path, ["id", "text"], enumerate(sentences(size))))
        return
    import pypdfium2

    source = path.with_name("pages.txt")
    source.write_text("\n".join(" ".join(sentences(5 + at % 7)) for at in range(120)))
    subprocess.run(["soffice", "--headless", "--convert-to", "pdf", "--outdir", path.parent, source], check=True)
    pages, whole = pypdfium2.PdfDocument(source.with_suffix(".pdf")), pypdfium2.PdfDocument.new()
    whole.import_pages(pages, [at % 10 for at in range(size)])
    whole.save(path)


def read(path, reader):
    if reader == "scopegate":
        from scopegate.pipeline import read_documents

        return sum(len(document.text) for document in read_documents(path))
    if path.suffix == ".pdf":
        import pypdfium2

        return sum(len(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(path))
    import pandas as pd

    return int((pd.read_excel if path.suffix == ".xlsx" else pd.read_parquet)(path)["text"].str.len().sum())


def main(folder=None, *kinds):
    folder = Path(folder or tempfile.mkdtemp())
    for kind in kinds or SIZES:
        for size in SIZES[kind]:
            path = folder / f"{size}.{kind}"
            if not path.exists():
                subprocess.run([sys.executable, __file__, "--make", path, str(size)], check=True)
            for reader in ("scopegate", PEERS[kind]):
                subprocess.run([sys.executable, __file__, "--read", path, reader], check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--make"]:
        make(Path(sys.argv[2]), int(sys.argv[3]))
    elif sys.argv[1:2] == ["--read"]:
        characters = read(Path(sys.argv[2]), sys.argv[3])
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        name = Path(sys.argv[2]).name
        print(f"{name:15} {sys.argv[3]:20} {time.process_time():6.1f} s {peak:6.0f} MB {characters:12,} characters")
    else:
        main(*sys.argv[1:])
