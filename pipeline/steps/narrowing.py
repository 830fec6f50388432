"""Leaves out the work that a table of a few annotation types does not show."""

from __future__ import annotations

from collections.abc import Sequence

from scopegate.pipeline.layers import parse_layer
from scopegate.pipeline.steps.assembly import ConfiguredResource


def narrowed(steps: Sequence[ConfiguredResource], types: Sequence[str]) -> list[ConfiguredResource] | None:
    """Steps that give these types the same features, parsing only their sentences. None if that is not sure."""
    parser = next((at for at, step in enumerate(steps) if "Token.head" in step.provided_layers()), None)
    if parser is None or not all(_bears_gaps(step) for step in steps[parser:]):
        return None
    spellings = {layer.type.lower(): layer.type for step in steps for layer in map(parse_layer, step.provided_layers())}
    wanted = [spellings.get(type.lower(), "") for type in types]
    if (
        not wanted
        or not all(wanted)
        or any(set(wanted) & set(one.provided_layers()) for one in steps if _reads_parse(one))
    ):
        return None
    needed, kept = set(wanted), []
    for step in reversed(steps):
        made = step.provided_layers()
        is_used = any(layer in needed or parse_layer(layer).type in wanted for layer in made)
        if is_used or not _reads_parse(step) or steps.index(step) < parser:
            needed.update(step.required_layers())
            kept.append(step._replace(resource=step.resource.limited_to(wanted)))
        else:
            kept.append(step._replace(idle=True))
    return kept[::-1]


def _reads_parse(step: ConfiguredResource) -> bool:
    return any(layer.type == "Token" and layer.feature for layer in map(parse_layer, step.required_layers()))


def _bears_gaps(step: ConfiguredResource) -> bool:
    return step.resource.by_sentence and not (step.annotation_set or step.conditions)
