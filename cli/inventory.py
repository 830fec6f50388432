"""`list` and `check`: what is installed, and whether a config is sound."""

import logging
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from scopegate.cli import options
from scopegate.cli.groups import app
from scopegate.pipeline import ConfigError
from scopegate.pipeline.io.display import terminal_text

log = logging.getLogger(__name__)


class Kind(StrEnum):
    CONFIGS = "configs"
    RESOURCES = "resources"
    FORMATS = "formats"
    TASKS = "tasks"


def _summary(documented: object) -> str:
    return (documented.__doc__ or "").strip().partition("\n")[0]


def _shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value)) or "(none)"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _config_lines(name: str, detailed: bool) -> Iterator[str]:
    from scopegate.pipeline.config import read_config

    yield read_config(name).description


def _resource_lines(name: str, detailed: bool) -> Iterator[str]:
    from scopegate.pipeline.steps.assembly import resource_class

    resource = resource_class(name)
    yield _summary(resource)
    if detailed:
        yield f"requires: {_shown(resource.requires)}"
        yield f"provides: {_shown(resource.provides)}"
        for field in resource.model_fields.values():
            default = "(required)" if field.is_required() else _shown(field.get_default(call_default_factory=True))
            yield f"{field.alias} = {default}  {field.description or ''}"


def _format_lines(name: str, detailed: bool) -> Iterator[str]:
    from scopegate.pipeline.registry import FORMATS

    format = FORMATS.load(name)
    written = dict.fromkeys(filter(None, (format.output_suffix, format.collection_suffix)))
    reads = [f"reads {' '.join(format.suffixes)}"] if format.can_read() and format.suffixes else []
    yield "; ".join(reads + ([f"writes {' '.join(written)}"] if written else [])) or f"read with --from {name}"


def _task_lines(name: str, detailed: bool) -> Iterator[str]:
    from scopegate.pipeline.registry import TASKS

    task = TASKS.load(name)
    commands = {"score": task.score, "report, compare": task.open, "submit": task.submit}
    yield ", ".join(command for command, function in commands.items() if function)
    if detailed and (documented := task.score or task.submit):
        yield _summary(documented)


@app.command("list")
def list_installed(
    kind: Annotated[
        Kind | None, typer.Argument(case_sensitive=False, help="Only these; resources with settings.")
    ] = None,
) -> None:
    """Show the installed configs, resources, formats and tasks."""
    from scopegate.pipeline.registry import CONFIGS, FORMATS, RESOURCES, TASKS

    sections = {
        Kind.CONFIGS: (CONFIGS, _config_lines),
        Kind.RESOURCES: (RESOURCES, _resource_lines),
        Kind.FORMATS: (FORMATS, _format_lines),
        Kind.TASKS: (TASKS, _task_lines),
    }
    for section in [kind] if kind else Kind:
        registry, describe = sections[section]
        print(f"{section.capitalize()}:")
        width = max(map(len, registry.names()), default=0)
        for name in registry.names():
            try:
                first, *rest = describe(name, kind is not None)
            except ConfigError as error:
                first, rest = f"BROKEN: {error}", []
            details = [f"      {line}".rstrip() for line in rest]
            print(terminal_text("\n".join([f"  {name:<{width}}  {first}", *details])))


@app.command()
def check(
    config: Annotated[
        str, typer.Argument(metavar="CONFIG", help="A built-in config, an XML file or a saved GATE application.")
    ],
    settings: options.Settings = None,
    terms: options.Terms = None,
    skip_unsupported: options.SkipUnsupported = False,
    skip: options.Skip = None,
    replace: options.Replace = None,
    plugins: options.Plugins = None,
    annie: options.Annie = None,
) -> None:
    """Check a config with its lists and models, and show what it would run."""
    from scopegate.pipeline import Pipeline
    from scopegate.pipeline.config import ImportOptions

    importing = ImportOptions(skip_unsupported, annie, tuple(skip or ()), tuple(plugins or ()), tuple(replace or ()))
    pipeline = Pipeline.load(config, settings or (), terms=terms or (), import_options=importing)
    warnings = [warning for step in pipeline.steps for warning in step.resource.warnings()]
    lines = [f"{pipeline.name}: OK" + (f", with {len(warnings)} warning(s)" if warnings else "")]
    for number, step in enumerate(pipeline.steps, 1):
        type = "" if step.id == step.type else f" ({step.type})"
        lines.append(f"{number:>3}. {step.id}{type} -> {_shown(step.provided_layers())}")
        for name, field in step.resource.__class__.model_fields.items():
            value = getattr(step.resource, name)
            values = value if isinstance(value, list | tuple) else [value]
            lines.append(
                f"       {field.alias} = {_shown([one.name if isinstance(one, Path) else one for one in values])}"
            )
    for skipped in pipeline.skipped:
        lines.append(f"Skipped: {skipped.step}" + (". These rules can no longer fire:" if skipped.rules else ""))
        lines += [f"       {rule}" for rule in skipped.rules]
    print(terminal_text("\n".join(lines)), flush=True)
    for warning in warnings:
        log.warning("%s", warning)
