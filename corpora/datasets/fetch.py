"""Downloads public corpora and the resources of GATE's plugins from pinned commits, and checks their SHA-256."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from scopegate.pipeline.errors import ConfigError, InputError, unknown_name
from scopegate.pipeline.io.cache import CACHE_VARIABLE, cache_folder
from scopegate.pipeline.io.overwriting import check_replacing

__all__ = ["CACHE_VARIABLE", "CORPORA", "PublicCorpus", "corpus_folder", "corpus_name", "fetch_corpus"]

log = logging.getLogger(__name__)


class PublicCorpus(NamedTuple):
    title: str
    licence: str
    url: str
    checksums: Mapping[str, str]


def _plugin(name: str, repository: str, commit: str, title: str) -> dict[str, PublicCorpus]:
    """The resources of a GATE plugin. plugins.sha256 lists them, as `sha256sum` writes it."""
    lines = Path(__file__).with_name("plugins.sha256").read_text(encoding="utf-8").splitlines()
    listed = ((*path.split("/", 1), checksum) for checksum, path in map(str.split, lines))
    url = f"https://raw.githubusercontent.com/GateNLP/gateplugin-{repository}/{commit}/src/main/resources/resources"
    checksums = {file: checksum for plugin, file, checksum in listed if plugin == name}
    return {name: PublicCorpus(f"{title} (The University of Sheffield)", "LGPL 3.0", url, checksums)}


CORPORA = {
    "ewt": PublicCorpus(
        "UD English EWT (Silveira et al. 2014)",
        "CC BY-SA 4.0",
        "https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb",
        {
            "en_ewt-ud-dev.conllu": "531a54ff90d6ab12201c5a50c3e78e6ddac4de69abc4bce5d275d3cd29efe2b6",
            "en_ewt-ud-test.conllu": "e266e515a0a7547657ed3d90d9ba46487d6bd251f27ad4269d4e8a427c8555cd",
            "en_ewt-ud-train.conllu": "3fb78e2b55482c8ee00caa653af436c88c9e5bc9a73ce26e4ae3ddc79d2b7e7b",
        },
    ),
    "cnc": PublicCorpus(
        "Causal News Corpus, V1 and V2 (Tan et al. 2022)",
        "CC0",
        "https://raw.githubusercontent.com/tanfiona/CausalNewsCorpus/4796c7e89d9b346f8e1280dac441dacde2be6b86/data",
        {
            "V1/dev_subtask1.csv": "046ca24049273fb31c825b8ea5d5d8acded1e39c799784a01fa37d996952822b",
            "V1/test_subtask1_text.csv": "c3a5329ea57fa6ad915d054e17581a11c5c4ca7bd1cceb06d64ccd4f776f90bf",
            "V1/train_subtask1.csv": "39a4ff52e4febf3e342f86f3e267b1bdad9d17f0e182b9211dc2fbe7d847ee0c",
            "V2/dev_subtask1.csv": "ada6a1422c4fff3bc12927a45f63b3c41d8ae56051613f75309a0e52bf1dc9a5",
            "V2/dev_subtask2_grouped.csv": "82da71f12e60f5b0d2cc236b57ca44ce68f75c3047a55f9901d1dd194bf7c367",
            "V2/test_subtask1_text.csv": "d3ab231c054a9779a75c58696b5231df83649fbda9af3746e44016a8c32496e3",
            "V2/test_subtask2_text.csv": "50b7fd1a23bd78085634b3dd661f3cca4b04ed9023a356218d733039451f7899",
            "V2/train_subtask1.csv": "6e865e3eb2d25b20ce682f905b325142957ed8e0aa9f20edabaf35359a8f5097",
            "V2/train_subtask2_grouped.csv": "53e51b461da8e2964a4a00a2b110bfb4a3d216298fe756585e4833bfac09b702",
        },
    ),
    **_plugin(
        "annie", "ANNIE", "c0236fada8696faa68781ae1d3e5ba5a520eef25", "ANNIE's lists, grammars and saved application"
    ),
    **_plugin("tools", "Tools", "7b8724c2e070081fef91d10614f9e77d7305a27c", "The grammar of GATE's VP chunker"),
    **_plugin(
        "tagger-numbers",
        "Tagger_Numbers",
        "3bec6a7c3d123ce80812624496e9425305bc6a0c",
        "The words and grammar of GATE's Numbers Tagger",
    ),
    **_plugin(
        "tagger-np-chunking",
        "Tagger_NP_Chunking",
        "bac69d6baa47b3f6bcf75458cbd5329d5855c7e5",
        "The rules of GATE's NP chunker",
    ),
    **_plugin(
        "twitter", "Twitter", "5c72b5dd1089fb5664fdbd6cb13fbddb54328dd8", "The rules of GATE's Twitter tokeniser"
    ),
    **_plugin(
        "lang-romanian",
        "Lang_Romanian",
        "e9b3f1fad34a63e0afef0ec25363d7929afd96ad",
        "GATE's Romanian lists and grammars",
    ),
}


def corpus_name(written: str) -> str:
    if (name := written.strip().lower().replace("_", "-")) not in CORPORA:
        raise ConfigError(unknown_name("corpus", written, CORPORA))
    return name


def corpus_folder(name: str, cache: Path | None = None) -> Path:
    """Where the corpus is kept, whether or not it has been fetched."""
    return Path(cache or cache_folder()).expanduser() / corpus_name(name)


def fetch_corpus(name: str, cache: Path | None = None, mirror: str | None = None) -> Path:
    """Downloads the files that are missing or changed, and returns their folder. A mirror holds `NAME/FILE`."""
    import pooch

    name = corpus_name(name)
    corpus, folder = CORPORA[name], corpus_folder(name, cache)
    if mirror and not mirror.lower().startswith(("http://", "https://")):
        raise ConfigError(f"a mirror's address starts with http:// or https://, unlike '{mirror}'")
    base = f"{mirror.rstrip('/')}/{name}" if mirror else corpus.url
    pooch.get_logger().setLevel(logging.WARNING)
    for file, checksum in corpus.checksums.items():
        url, path = f"{base}/{file}", folder / file
        if path.is_file() and pooch.file_hash(str(path)) == checksum:
            continue
        check_replacing(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        log.info("fetching %s%s", url, " again, as the copy here has changed" if path.exists() else "")
        try:
            pooch.retrieve(url, f"sha256:{checksum}", path.name, path.parent, downloader=pooch.HTTPDownloader())
        except OSError as error:
            raise InputError(f"cannot fetch {url}: {_reason(error)}. Try again, or give --mirror") from error
        except ValueError as error:
            raise InputError(f"{url} does not have the pinned checksum {checksum}, and was not kept") from error
    return folder


def _reason(error: BaseException) -> str:
    """The first cause, without the layers of the HTTP library around it."""
    while cause := error.__cause__ or error.__context__:
        error = cause
    return str(getattr(error, "strerror", None) or error).partition(" for url")[0]
