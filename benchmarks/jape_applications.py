"""How many of the grammars of published GATE applications load. Give a folder that holds a folder for each."""

import argparse
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from scopegate.pipeline import ScopegateError
from scopegate.resources.rules.jape.transducer import Jape

TRANSDUCERS = "//*[resourceType='gate.creole.Transducer' or resourceType='gate.creole.ANNIETransducer']"
GRAMMARS = TRANSDUCERS + "/initParams//*[self::urlString or self::uriString][starts-with(., '$relpath$')]/text()"


def grammars(folder: Path) -> list[Path]:
    """Those that its saved applications give to a transducer; with none saved, each main.jape."""
    saved = [path for path in folder.rglob("*.xgapp") if not {"plugins", "test"} & set(path.relative_to(folder).parts)]
    named = {
        (path.parent / unquote(url.removeprefix("$relpath$"))).resolve()
        for path in saved
        for url in etree.parse(path).xpath(GRAMMARS)
    }
    return sorted(named or (path for path in folder.rglob("main.jape") if "test" not in path.relative_to(folder).parts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    faults = []
    print("| Application | Grammars | Load | Files | Rules |\n|---|--:|--:|--:|--:|")
    for folder in sorted(path for path in parser.parse_args().folder.iterdir() if path.is_dir()):
        paths, loaded = grammars(folder), []
        for path in paths:
            try:
                (jape := Jape(grammar=path)).check()
                loaded.append(jape)
            except ScopegateError as error:
                faults.append(str(error))
        files = {file for jape in loaded for file in jape.files()}
        rules = {rule for jape in loaded for rule in jape.rule_names()}
        print(f"| {folder.name} | {len(paths)} | {len(loaded)} | {len(files)} | {len(rules)} |")
    print(*faults, sep="\n")


if __name__ == "__main__":
    main()
