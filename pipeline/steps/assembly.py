"""Turns a config's declarations into resources, checking their settings and their order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, get_origin

from pydantic import ValidationError

from scopegate.pipeline.config import Assignment, Condition, Declaration, Place
from scopegate.pipeline.declarative import reason_for
from scopegate.pipeline.document import DEFAULT_SET, PARSE_SET
from scopegate.pipeline.errors import ConfigError, ScopegateError, unknown_name
from scopegate.pipeline.layers import IN_SET, layer_in, parse_layer
from scopegate.pipeline.registry import RESOURCES
from scopegate.pipeline.resource import Resource, paths_in

SET_SETTING = "annotation-set"
APPLICATION_SETTING = "application"
PARSE_TYPES = frozenset({"Sentence", "Token", "MultiwordToken", "VerbGroup", "Constituent"})


class ConfiguredResource(NamedTuple):
    id: str
    type: str
    resource: Resource
    place: Place | None = None
    annotation_set: str = DEFAULT_SET
    """The set that the resource is given as the default one."""
    conditions: tuple[Condition, ...] = ()
    parse_is_aside: bool = False
    idle: bool = False
    """It makes nothing, as no output shows its work; other resources may still read its settings."""
    application: str = ""
    """The saved GATE application of which it is a step."""

    @property
    def always_runs(self) -> bool:
        return self.resource.always_runs or bool(self.application)

    def required_layers(self) -> list[str]:
        return self._placed(self.resource.required_layers())

    def provided_layers(self) -> list[str]:
        return [layer_in(self.annotation_set, layer) for layer in self.resource.provided_layers()]

    def _placed(self, layers: Sequence[str]) -> list[str]:
        if self.parse_is_aside:
            return list(map(layer_beside_other_tokens, layers))
        return [layer_in(self.annotation_set, layer) for layer in layers]

    def beside_other_tokens(self) -> ConfiguredResource:
        """As it runs where the default set has GATE's tokens: it writes or finds the parse in the set `Syntax`."""
        if self.annotation_set or self.resource.own_tokens:
            return self
        provides = self.resource.provided_layers()
        makes_parse = provides and all(parse_layer(layer).type in PARSE_TYPES for layer in provides)
        if makes_parse and not self.resource.always_runs:
            return self._replace(annotation_set=PARSE_SET)
        return self._replace(parse_is_aside=True)

    def maker(self, config: str) -> str:
        """What a document's record knows it by. One that runs the user's rules has two names, separated by a tab.

        They are its files and sets, and its place in the config. Work under either name is its own.
        """
        resource = self.resource
        if self.application:  # many applications have a lists.def or a main.jape, and none may undo another's work
            return f"{self.id} in {self.application}"
        if not resource.always_runs:
            return self.type
        settings = {name: getattr(resource, name) for name in type(resource).model_fields}
        files = [path.name for path in paths_in(settings.values())]
        sets = [value for name, value in settings.items() if name.endswith("_set")]
        by_settings = " ".join(filter(None, [self.type, *files, *map(str, sets), self.annotation_set]))
        return f"{by_settings}\t{self.id} in {config}" if config else by_settings


def layer_beside_other_tokens(layer: str) -> str:
    return layer_in(PARSE_SET, layer) if parse_layer(layer).type in PARSE_TYPES else layer


def build_step(declaration: Declaration) -> ConfiguredResource:
    try:
        cls = resource_class(declaration.type)
        named = [one for one in declaration.assignments if _setting_name(one) == APPLICATION_SETTING]
        if APPLICATION_SETTING not in cls.model_fields:  # only a resource that works differently there need know
            declaration = replace(declaration, assignments=[one for one in declaration.assignments if one not in named])
        if "annotation_set" not in cls.model_fields:
            declaration = _with_set_taken_out(declaration)
        resource = _construct(cls, declaration)
        resource.check()
    except ScopegateError as error:
        raise ConfigError(
            error.message, *((error.path, error.line) if error.path else declaration.place[:2])
        ) from error
    placing = (declaration.place, declaration.annotation_set, declaration.conditions)
    application = named[-1].value if named else ""
    return ConfiguredResource(declaration.id, declaration.type, resource, *placing, application=application)


def _with_set_taken_out(declaration: Declaration) -> Declaration:
    """Every resource takes `annotation-set`, without having to know of it."""
    named = [one for one in declaration.assignments if _setting_name(one) == SET_SETTING]
    others = [one for one in declaration.assignments if one not in named]
    return replace(declaration, assignments=others, annotation_set=named[-1].value) if named else declaration


def _setting_name(assignment: Assignment) -> str:
    return assignment.setting.lower().replace("_", "-")


def resource_class(name: str) -> type[Resource]:
    found = RESOURCES.load(name)
    if not (isinstance(found, type) and issubclass(found, Resource)) or found.__abstractmethods__:
        raise ConfigError(f"'{name}' is not a subclass of scopegate.pipeline.Resource with a process method")
    return found


def _construct(cls: type[Resource], declaration: Declaration) -> Resource:
    fields = {field.alias or name: field for name, field in cls.model_fields.items()}
    values: dict[str, Any] = {}
    last: dict[str, Assignment] = {}
    for assignment in declaration.assignments:
        setting = _setting_name(assignment)
        if setting not in fields:
            raise assignment.place.error(f"{declaration.id}: {unknown_name('setting', assignment.setting, fields)}")
        field, previous = fields[setting], last.get(setting)
        same_source = previous is not None and _same_source(previous, assignment)
        if get_origin(field.annotation) in (list, tuple):
            default = [] if field.is_required() else list(field.get_default(call_default_factory=True))
            kept = values.get(setting, default) if assignment.appends or same_source else []
            values[setting] = [*kept, assignment.value]
        elif assignment.appends or (same_source and not assignment.overrides):
            raise assignment.place.error(f"{declaration.id}: the setting '{setting}' takes one value, not a list")
        else:
            values[setting] = assignment.value
        last[setting] = assignment
    folders = {assignment.value: assignment.place.folder for assignment in declaration.assignments}
    try:
        return cls.model_validate(values, context={"folders": folders})
    except ValidationError as error:
        raise _bad_value(error, declaration, last) from error


def _same_source(first: Assignment, second: Assignment) -> bool:
    return (first.overrides, first.place.path) == (second.overrides, second.place.path)


def _bad_value(error: ValidationError, declaration: Declaration, last: dict[str, Assignment]) -> ConfigError:
    detail, reason = error.errors()[0], reason_for(error)
    setting = str(detail["loc"][0]).replace("_", "-") if detail["loc"] else ""
    if detail["type"] == "missing":
        return declaration.place.error(f"{declaration.id}: the setting '{setting}' is required")
    if setting not in last:
        return declaration.place.error(f"{declaration.id}: {reason}")
    culprit = next((one for one in declaration.assignments if one.value == detail["input"]), last[setting])
    return culprit.place.error(f"{declaration.id}: bad value '{culprit.value}' for '{setting}': {reason}")


def with_optional_layers_first(steps: Sequence[ConfiguredResource], given: Sequence[str]) -> list[ConfiguredResource]:
    """Moves a resource ahead of one that asks for its layer, as `terms` ahead of a parser with `only="Concept"`."""
    ordered = list(steps)
    for step in steps:
        wanted = set(step.resource.optional_layers())
        for later in ordered[ordered.index(step) + 1 :] if wanted else ():
            position = ordered.index(step)
            available = {*given, *(layer for earlier in ordered[:position] for layer in earlier.provided_layers())}
            if not (layers := wanted.intersection(later.provided_layers()) - available):
                continue
            # What a user's rules read is not declared, so only the user can move them.
            if later.resource.rule_names() or not available.issuperset(later.required_layers()):
                message = f"'{step.id}' asks for {', '.join(sorted(layers))}, made later; move it after: {later.id}"
                raise step.place.error(message) if step.place else ConfigError(message)
            ordered.remove(later)
            ordered.insert(position, later)
    return ordered


def check_order(steps: Sequence[ConfiguredResource], given: Sequence[str]) -> None:
    """Refuses a pipeline in which a resource runs before what it needs, naming every such resource."""
    available = {*given, *map(layer_beside_other_tokens, given)}
    faults = []
    after_rules = False
    for position, step in enumerate(steps):
        lacking = [layer for layer in step.required_layers() if layer not in available]
        if after_rules:  # a user's rules may make any type, but hardly a parse
            lacking = [layer for layer in lacking if "." in layer and any(_registered_providers([layer]))]
        if lacking:
            message = f"'{step.id}' needs {', '.join(lacking)}. {_remedy(lacking, steps[position + 1 :])}"
            faults.append(step.place.error(message) if step.place else ConfigError(message))
        available.update(step.provided_layers())
        if step.annotation_set == PARSE_SET:  # `document.parse` finds it there
            available.update(step.resource.provided_layers())
        after_rules |= step.resource.always_runs
    if faults:
        first = faults[0]
        raise ConfigError("\n".join([first.message, *map(str, faults[1:])]), first.path, first.line)


def _remedy(lacking: Sequence[str], later: Sequence[ConfiguredResource]) -> str:
    movable = [step.id for step in later if set(lacking) & set(step.provided_layers())]
    if movable:
        return f"Move it after: {', '.join(movable)}"
    providers = ", ".join(_registered_providers(lacking)) or "no installed resource"
    return f"Provided by: {providers}. If the input brings them, say so with <given>{' '.join(lacking)}</given>"


def _registered_providers(layers: Sequence[str]) -> Iterator[str]:
    layers = [layer.rpartition(IN_SET)[2] for layer in layers]
    for name in RESOURCES.names():
        with suppress(ConfigError):
            if set(layers) & set(resource_class(name).provides):
                yield name
