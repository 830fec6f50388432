"""Makes commands of the tasks in `scopegate.tasks`, loading each only when it is asked for.

The modules of this package are the built-in tasks. Each joins a scorer to the readers of its files.
"""

from __future__ import annotations

import inspect
import logging
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperCommand, TyperGroup

from scopegate.cli.options import Overwrite
from scopegate.pipeline.errors import ConfigError, unknown_name

if TYPE_CHECKING:
    from scopegate.pipeline import ReadOptions
    from scopegate.pipeline.tasks import TaskInputs

log = logging.getLogger(__name__)


def _function(name: str, part: str) -> Callable[..., Any] | None:
    from scopegate.pipeline.registry import TASKS
    from scopegate.pipeline.tasks import SharedTask

    if name not in TASKS.names():
        return None
    if not isinstance(task := TASKS.load(name), SharedTask):
        raise ConfigError(f"the task '{name}' is not a scopegate.pipeline.tasks.SharedTask")
    function: Callable[..., Any] | None = getattr(task, part)
    return function


def _of_each_task(part: str, make: Callable[[str, Callable[..., Any]], Any]) -> dict[str, Any]:
    """For all tasks that have this part. A plugin that is broken does not take the others with it."""
    from scopegate.pipeline.registry import TASKS

    found = {}
    for name in TASKS.names():
        try:
            if function := _function(name, part):
                found[name] = make(name, function)
        except ConfigError as error:
            log.warning("%s", error)
    return found


def _named_function(name: str, part: str) -> Callable[..., Any]:
    if function := _function(name, part) or _function(name.lower(), part):
        return function
    raise ConfigError(unknown_name("task", name, _of_each_task(part, lambda name, function: None)))


def _command(name: str, function: Callable[..., Any]) -> Any:
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    holder.command(name, short_help=(function.__doc__ or "").partition("\n")[0])(function)
    try:
        return typer.main.get_command(holder)
    except (RuntimeError, NameError, AssertionError, TypeError) as error:  # typer's ways of refusing a parameter
        raise ConfigError(f"the task '{name}' has a parameter that cannot be an option: {error}") from error


def _paths(values: Iterable[object]) -> list[Path]:
    listed = (value if isinstance(value, list) else [value] for value in values)
    return [one for several in listed for one in several if isinstance(one, Path)]


class TaskGroup(TyperGroup):
    """`score` or `submit`: a command for each task that has a function of the group's name."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(_of_each_task(str(self.name), _command))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return _command(cmd_name, _guarded(_named_function(cmd_name, str(self.name))))


def _guarded(function: Callable[..., Any]) -> Callable[..., None]:
    """A task's function that has an `output` gains `--overwrite`, and that path is checked before any work."""
    from scopegate.cli.output import warn_of_failed_runs
    from scopegate.pipeline.io.overwriting import claim_output

    names = inspect.signature(function).parameters
    adds_option = "output" in names and "overwrite" not in names

    @wraps(function)
    def guarded(**given: Any) -> None:
        overwrite = given.pop("overwrite") if adds_option else given.get("overwrite", False)
        inputs = _paths(value for name, value in given.items() if name != "output")
        for output in _paths([given.get("output")]):
            claim_output(output, overwrite, inputs=inputs)
        warn_of_failed_runs(inputs)
        function(**given)

    if adds_option:
        option = inspect.Parameter("overwrite", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=Overwrite)
        _take_parameters(guarded, [*inspect.signature(function, eval_str=True).parameters.values(), option])
    return guarded


def _take_parameters(function: Callable[..., Any], parameters: list[inspect.Parameter]) -> None:
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {one.name: one.annotation for one in parameters if one.annotation is not one.empty}


def _own_options(name: str, open: Callable[..., Any]) -> Any:
    """A command that has the options of a task's `open`, and returns their values."""
    options = list(inspect.signature(open, eval_str=True).parameters.values())[2:]

    def values(**given: Any) -> dict[str, Any]:
        return given

    _take_parameters(values, options)
    return _command(name, values)


class TaskCommand(TyperCommand):
    """`report` or `compare`: it takes on the tasks' options, and leaves those of its TASK for `open_task`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        self._tasks = _of_each_task("open", _own_options)
        self._common = {parameter.name for parameter in self.params}
        self.epilog = f"Tasks: {', '.join(self._tasks)}."
        typed = [argument.lower() for argument in args]
        # Where two tasks have the same option, the one that was named says what it means.
        for name in sorted(self._tasks, key=lambda name: name.lower() not in typed):
            taken = {word for parameter in self.params for word in (parameter.name, *parameter.opts)}
            self.params += [one for one in self._tasks[name].params if taken.isdisjoint([one.name, *one.opts])]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        name = ctx.params["task"]
        if not (chosen := self._tasks.get(name) or self._tasks.get(name.lower())):
            raise ConfigError(unknown_name("task", name, self._tasks))
        values = {option.name: ctx.params[option.name] for option in chosen.params}
        strays = {one for one in ctx.params.keys() - values.keys() - self._common if _was_typed(ctx, one)}
        if owners := [task for task in self._tasks.values() if strays & {option.name for option in task.params}]:
            raise ConfigError("; ".join(map(_belonging, owners)))
        ctx.obj = chosen.callback(**values)
        ctx.params = {name: ctx.params[name] for name in self._common}
        return super().invoke(ctx)


def _was_typed(ctx: Any, option: str) -> bool:
    return bool(ctx.get_parameter_source(option).name == "COMMANDLINE")


def _belonging(task: Any) -> str:
    *others, last = (option.opts[-1] for option in task.params)
    return f"{', '.join(others) + f' and {last} belong' if others else f'{last} belongs'} to the task '{task.name}'"


def open_task(name: str, gold: Path, reading: ReadOptions, **options: Any) -> TaskInputs:
    inputs: TaskInputs = _named_function(name, "open")(gold, reading, **options)
    return inputs
