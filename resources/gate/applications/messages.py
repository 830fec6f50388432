"""What the user is told of the steps that do not run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from scopegate.pipeline import ConfigError
from scopegate.resources.gate.applications.locations import MissingPluginError
from scopegate.resources.gate.applications.losses import DeadRule
from scopegate.resources.gate.applications.parameters import LackingError, Parameters
from scopegate.resources.gate.applications.plugins import FETCHABLE
from scopegate.resources.gate.applications.scripts import exported_types

_RULES_SHOWN = 8


def refusal(faults: Sequence[tuple[Parameters, LackingError | ConfigError, list[DeadRule]]]) -> str:
    """All that keeps an application from running, and the remedies."""
    lines = [f"{len(faults)} of this application's steps cannot be run:"]
    for given, error, dead in faults:
        if isinstance(error, LackingError):
            reason = f"is not supported, as {error}" if error.args else "is not supported"
        else:
            reason = error.message if isinstance(error, MissingPluginError) else f"cannot be read: {error.message}"
        lines.append(f"  line {given.step.line}: {given.step.title} {reason}")
        lines += [f"    Without it, {_stopped(dead)}"] if dead else []
    missing = list(dict.fromkeys(error.plugin for _, error, _ in faults if isinstance(error, MissingPluginError)))
    if fetchable := " ".join(plugin for plugin in missing if plugin in FETCHABLE):
        lines.append(
            f"For the plugins' files, run `scopegate fetch {fetchable}`, or name their folder with --plugins DIR."
        )
    if others := ", ".join(plugin for plugin in missing if plugin not in FETCHABLE):
        lines.append(f"Put a checkout or the jar of {others} in a folder, and name that with --plugins DIR.")
    if lacking := [given for given, error, _ in faults if isinstance(error, LackingError)]:
        lines.append("To run the application without the steps that are not supported, add --skip-unsupported.")
        lines.append('To run a Python function in the place of one, add --replace "STEP=FILE.py:FUNCTION".')
        lines += _exports(lacking)
    return "\n".join(lines)


def nothing_to_run(skipped: Sequence[Parameters]) -> str:
    if not skipped:
        return "this application has no step that is switched on, so there is nothing to run"
    return f"every step is skipped, so there is nothing to run: {', '.join(one.step.title for one in skipped)}"


def skipping(skipped: Sequence[tuple[Parameters, list[DeadRule]]]) -> Iterator[str]:
    """A line for each class."""
    for type in dict.fromkeys(given.step.type for given, _ in skipped):
        steps = [(given, dead) for given, dead in skipped if given.step.type == type]
        line = f"skipping {steps[0][0].step.title}" + (f" and {len(steps) - 1} more of that class" * (len(steps) > 1))
        rules = [rule for _, dead in steps for rule in dead]
        rest = " (`scopegate check` with the same options lists them all)" * (len(rules) > _RULES_SHOWN)
        yield f"{line}; {_stopped(rules)}{rest}" if rules else line
    yield from _exports(given for given, _ in skipped)


def _stopped(rules: Sequence[DeadRule]) -> str:
    shown = ", ".join(f"{rule.name} ({rule.place})" for rule in rules[:_RULES_SHOWN])
    count = "this rule" if len(rules) == 1 else f"these {len(rules)} rules"
    return f"{count} can no longer fire: {shown}" + (", ..." if len(rules) > _RULES_SHOWN else "")


def _exports(steps: Iterable[Parameters]) -> list[str]:
    types = dict.fromkeys(type for given in steps for type in exported_types(given))
    options = " ".join(f"--type {type}" for type in types)
    return [f"For the tables that the Groovy scripts write, add: --to csv {options}"] if types else []
