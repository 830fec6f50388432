"""Stanza's speed without its published models: its default-size tagger and parser, with untrained weights.

    python benchmarks/stanza_peer.py --build       # once, so that building is not timed
    python benchmarks/stanza_peer.py FOLDER        # prints one JSON object

Like the published `nocharlm` models, these have word vectors and a character LSTM but no character language model.
Stanza's tokeniser and lemmatiser are left out, to its advantage: the words come from scopegate's rules. Untrained
scores leave its tree decoder more cycles to break than trained ones would, so `decoder_seconds` is reported too.
"""

from __future__ import annotations

import argparse
import json
import logging
import random
import sys
import time
from contextlib import redirect_stdout
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

import pooch

# The sizes of the output layers are those of English EWT.
UPOS, XPOS, RELATIONS, FEATURES, FEATURE_VALUES = 17, 49, 50, 20, 3
VECTOR_SIZE = 100
DOCUMENTS_AT_ONCE = 64


def _treebank() -> str:
    """Nonsense that shows the trainers every label."""
    draw = random.Random(0)
    lines = []
    for row in range(200):
        word, number = "".join(draw.choices("abcdefghijklmnopqrstuvwxyzABC.,", k=5)), row % 10 + 1
        labels = [f"U{row % UPOS}", f"X{row % XPOS}", f"F{row % FEATURES}=V{row % FEATURE_VALUES}"]
        relation = f"r{row // 2 % RELATIONS}" if number > 1 else "root"
        cells = [str(number), word, word, *labels, str(number - 1), relation, "_", "_"]
        lines.append("\t".join(cells) + ("\n\n" if number == 10 else "\n"))
    return "".join(lines)


def build_models(cache: Path | None = None) -> Path:
    """The folder of the models, which are built if this version of Stanza has none in the cache."""
    folder = Path(cache or pooch.os_cache("scopegate")) / f"stanza-peer-{version('stanza')}"
    if folder.exists():
        return folder
    import torch
    from stanza.models import parser, tagger
    from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

    logging.getLogger("stanza").setLevel(logging.ERROR)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch, redirect_stdout(sys.stderr):
        models, treebank = Path(scratch, "models"), Path(scratch, "treebank.conllu")
        models.mkdir()
        treebank.write_text(_treebank())
        (models / "resources.json").write_text('{"en": {}}')
        vocabulary = PretrainedWordVocab([f"word{number}" for number in range(1000)], lower=True)
        Pretrain(vocab=vocabulary, emb=torch.randn(len(vocabulary), VECTOR_SIZE)).save(str(models / "pretrain.pt"))
        options = {"train_file": treebank, "eval_file": treebank, "wordvec_pretrain_file": models / "pretrain.pt"}
        arguments = [f"--{name}={path}" for name, path in options.items()]
        arguments += [
            f"--save_dir={models}",
            "--shorthand=en_peer",
            "--max_steps=1",
            "--eval_interval=1",
            "--lr=0",
            "--augment_nopunct=0",
        ]
        tagger.main([*arguments, "--save_name=pos.pt"])
        parser.main([*arguments, "--save_name=depparse.pt", "--no_checkpoint"])
        models.rename(folder)
    return folder


def _load(models: Path) -> Any:
    import stanza

    files = {
        "pos_model": "pos",
        "depparse_model": "depparse",
        "pos_pretrain": "pretrain",
        "depparse_pretrain": "pretrain",
    }
    return stanza.Pipeline(
        dir=str(models),
        package=None,
        download_method=None,
        logging_level="ERROR",
        device="cpu",
        pos_check_requirements=False,
        depparse_pretagged=True,
        depparse_resolve_head_constraints=False,
        **{f"{option}_path": str(models / f"{name}.pt") for option, name in files.items()},
    )


def run(folder: Path, models: Path, threads: int) -> dict[str, float]:
    """Tags and parses every .txt file under the folder."""
    import stanza
    import torch
    from stanza.models.depparse import model as parser_model

    from scopegate.pipeline import Pipeline, read_documents
    from scopegate.resources.parsed import parsed_sentences
    from scopegate.resources.syntax.splitter import SentenceSplitter
    from scopegate.resources.syntax.tokeniser import Tokeniser

    torch.set_num_threads(threads)
    peer = _load(models)
    documents = Pipeline([SentenceSplitter.model_validate({}), Tokeniser.model_validate({})]).pipe(
        read_documents(sorted(folder.rglob("*.txt")))
    )
    figures = {"words": 0.0, "seconds": 0.0, "decoder_seconds": 0.0}
    decode = parser_model.chuliu_edmonds_one_root

    def timed_decode(scores: Any) -> Any:
        started = time.perf_counter()
        tree = decode(scores)
        figures["decoder_seconds"] += time.perf_counter() - started
        return tree

    with mock.patch.object(parser_model, "chuliu_edmonds_one_root", timed_decode):
        while batch := list(islice(documents, DOCUMENTS_AT_ONCE)):
            sentences = [
                [{"id": number, "text": word} for number, word in enumerate(sentence.words, 1)]
                for document in batch
                for sentence in parsed_sentences(document)
            ]
            started = time.perf_counter()
            figures["words"] += peer(stanza.Document(sentences)).num_words if sentences else 0
            figures["seconds"] += time.perf_counter() - started
    return figures | {"words": int(figures["words"])}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("folder", type=Path, nargs="?", help="a folder of .txt files")
    task.add_argument("--build", action="store_true", help="only build the models, and print their folder")
    parser.add_argument("--cache", type=Path, help="where the models are kept, if not in the user's cache")
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.folder and not any(arguments.folder.rglob("*.txt")):
        parser.error(f"there are no .txt files under {arguments.folder}")
    models = build_models(arguments.cache)
    print(models if arguments.build else json.dumps(run(arguments.folder, models, arguments.threads)))


if __name__ == "__main__":
    main()
