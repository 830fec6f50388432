"""Options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer

Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="ID.SETTING=VALUE", help="Change a setting of the config; += adds to a list."),
]
ConfigName = Annotated[str, typer.Option("--config", metavar="CONFIG", help="A built-in config or an XML file.")]
InputFormat = Annotated[
    str | None, typer.Option("--from", metavar="FORMAT", help="The input format, if the suffix does not tell.")
]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The input's encoding, if not UTF-8, UTF-16 or Windows-1252.")
]
TextColumn = Annotated[str | None, typer.Option(metavar="NAME", help="The column or JSON key that holds the text.")]
NameColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="The column or JSON key that names each document.")
]
SpaceAtTags = Annotated[
    bool, typer.Option("--space-at-tags", help="In XML, put a space where a tag separates two words, as GATE does.")
]
SkipUnsupported = Annotated[
    bool, typer.Option("--skip-unsupported", help="Leave out the steps of a GATE application that scopegate lacks.")
]
Skip = Annotated[
    list[str] | None, typer.Option("--skip", metavar="STEP", help="Leave out this step of a GATE application.")
]
Annie = Annotated[
    Path | None, typer.Option("--annie", metavar="DIR", help="The folder of ANNIE's resources, for a GATE application.")
]
Plugins = Annotated[
    list[Path] | None,
    typer.Option("--plugins", metavar="DIR", help="A folder of GATE plugins, as checkouts or jars; may repeat."),
]
Replace = Annotated[
    list[str] | None,
    typer.Option(
        "--replace",
        metavar="STEP=FILE.py:FUNCTION",
        help="Run a Python function in place of a GATE application's step.",
    ),
]
Terms = Annotated[
    list[Path] | None,
    typer.Option("--terms", metavar="FILE", help="Find and label these terms: a CSV, a plain list or a GATE .def."),
]
NoHeader = Annotated[
    bool, typer.Option("--no-header", help="The table has no header; --text-column is then a number, from 1.")
]
Sheet = Annotated[
    str | None, typer.Option(metavar="NAME", help="The sheet of a workbook, by its name or its number from 1.")
]
RowTypes = Annotated[
    list[str] | None,
    typer.Option("--type", metavar="TYPE", help="Show just this type, or make it the rows of csv or tsv; may repeat."),
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace an output that you changed, or that scopegate did not write.")
]
Reparse = Annotated[bool, typer.Option("--reparse", help="Drop the tags and parse that the input brings; parse again.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
