"""Finds Stanza's models on disk and loads them. Nothing here downloads."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from scopegate.pipeline.errors import ConfigError, MissingExtraError, unknown_name
from scopegate.pipeline.io.files import read_text

PROCESSORS = ("tokenize", "mwt", "pos", "lemma", "depparse", "constituency")
_SHARED_MODELS = ("pretrain", "forward_charlm", "backward_charlm")
_INDEX = "resources.json"


class Models(NamedTuple):
    """Models that are known to be on disk, and the arguments that make `stanza.Pipeline` load just those."""

    folder: Path
    files: list[Path]
    arguments: dict[str, Any]

    def load(self, device: str) -> Any:
        import stanza

        # Whether each processor has its input is the config's business: it may come from another resource.
        unchecked = {f"{processor}_check_requirements": False for processor in PROCESSORS}
        with TemporaryDirectory() as scratch:
            # Stanza insists on an index, even for models that are given by their paths.
            Path(scratch, _INDEX).write_text(json.dumps({self.arguments["lang"]: {}}))
            arguments = {"dir": scratch, **unchecked, **self.arguments}
            try:
                return stanza.Pipeline(**arguments, device=device, download_method=None, logging_level="ERROR")
            except Exception as error:  # a damaged or outdated model can raise anything
                reason = f"{type(error).__name__}: {error}".splitlines()[0][:300]
                raise ConfigError(
                    f"Stanza {stanza.__version__} cannot load these models: {reason}", self.folder
                ) from error


def find_models(processors: Sequence[str], language: str, package: str, folder: Path | None) -> Models:
    """In a folder of files named after the processors, or in one that `stanza.download` filled."""
    try:
        from stanza.resources.common import DEFAULT_MODEL_DIR
    except ImportError as error:
        raise MissingExtraError.for_extra("stanza", "The Stanza back end") from error
    if folder and not folder.is_dir():
        raise ConfigError(f"'models' takes a folder, and {folder} is a file")
    if folder and any(folder.glob("*.pt")):
        return _own_models(processors, language, folder)
    return _downloaded_models(processors, language, package, folder or Path(DEFAULT_MODEL_DIR))


def _own_models(processors: Sequence[str], language: str, folder: Path) -> Models:
    present = {name: path for name in PROCESSORS + _SHARED_MODELS if (path := folder / f"{name}.pt").is_file()}
    if lacking := [f"{processor}.pt" for processor in processors if processor not in present]:
        raise ConfigError(
            f"{folder} lacks {', '.join(lacking)}. Add each model under that name, or change 'processors'"
        )
    paths = {}
    for processor in [*processors, *(["mwt"] if "tokenize" in processors and "mwt" in present else [])]:
        paths[f"{processor}_model_path"] = present[processor]
        paths |= {f"{processor}_{shared}_path": present[shared] for shared in _SHARED_MODELS if shared in present}
    arguments = {"lang": language, "package": None} | {name: str(path) for name, path in paths.items()}
    return Models(folder, sorted(set(paths.values())), arguments)


def _downloaded_models(processors: Sequence[str], language: str, package: str, folder: Path) -> Models:
    from stanza.pipeline.core import build_default_config
    from stanza.resources.common import add_dependencies, logging_level_context, maintain_processor_list

    def not_downloaded(what: str) -> ConfigError:
        wanted = f"{language!r}, model_dir={str(folder)!r}, package={package!r}, processors={','.join(processors)!r}"
        return ConfigError(f'{what} not downloaded. Run: python -c "import stanza; stanza.download({wanted})"')

    index = _read_index(folder / _INDEX)
    code = index.get(language, {}).get("alias", language)
    offered = [name for name, entry in index.items() if "packages" in entry]
    if not offered:
        raise not_downloaded("Stanza's models are")
    if code not in offered:
        raise ConfigError(unknown_name("Stanza language", language, offered))
    with logging_level_context("ERROR", None):
        chosen = maintain_processor_list(index, code, None, dict.fromkeys(processors, package))
    for processor in processors:
        if processor not in index[code] and (processor != "lemma" or package not in index[code]["packages"]):
            raise ConfigError(f"Stanza has no {processor} model for '{language}'; take it out of 'processors'")
        if processor not in dict(chosen):
            bundles = [name for name, bundle in index[code]["packages"].items() if processor in bundle]
            raise ConfigError(
                unknown_name(f"Stanza package for {processor}", package, {*bundles, *index[code][processor]})
            )
    config = build_default_config(index, code, str(folder), add_dependencies(index, code, chosen))
    files = sorted({Path(value) for name, value in config.items() if name.endswith("_path")})
    if lacking := [path.relative_to(folder).as_posix() for path in files if not path.is_file()]:
        raise not_downloaded(f"Stanza's {', '.join(lacking)} {'is' if len(lacking) == 1 else 'are'}")
    arguments = {"lang": code, "dir": str(folder), "package": package, "processors": ",".join(processors)}
    return Models(folder, files, arguments)


def _read_index(path: Path) -> dict[str, dict[str, Any]]:
    try:
        index = json.loads(read_text(path)) if path.exists() else {}
    except ValueError:
        index = None
    if not isinstance(index, dict):
        raise ConfigError("this is not Stanza's index of models; delete it and download the models again", path)
    return {language: entry for language, entry in index.items() if isinstance(entry, dict)}


def check_device(device: str) -> None:
    import torch

    kind, _, number = device.partition(":")
    if kind != "cpu" and int(number or 0) >= getattr(torch, kind).device_count():
        raise ConfigError(f"PyTorch {torch.__version__} finds no device '{device}' here; set device to 'cpu'")
