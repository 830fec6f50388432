"""Takes a batch of documents through the resources: which runs on which document, and in which set."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from scopegate.pipeline.annotations import numbered_together
from scopegate.pipeline.document import GOLD_SET, Document
from scopegate.pipeline.errors import InputError
from scopegate.pipeline.layers import has_layer, parse_layer, record_layers, whole_record
from scopegate.pipeline.ownership import Ownership
from scopegate.pipeline.steps.assembly import ConfiguredResource
from scopegate.pipeline.steps.running import running
from scopegate.pipeline.tracing import Trace


def run_batch(
    config: str,
    steps: Sequence[ConfiguredResource],
    given: Sequence[str],
    documents: Sequence[Document],
    trace: Trace,
    fresh: bool,
) -> None:
    # A resource that runs the user's rules may add to what it reads, so it replaces its own work and no type whole.
    provided = {
        layer
        for step in steps
        for layer in step.provided_layers()
        if not step.application and (parse_layer(layer).feature or not step.always_runs)
    }
    makers = {name for step in steps if step.always_runs for name in step.maker(config).split("\t")}
    makers.update(f"{step.id} in {config}" for step in steps if step.application)  # as 0.2.0 recorded such a step
    shares_ids = any(step.application or step.resource.ids_per_document for step in steps)
    expected = _expected_of_input(steps, given)
    hidden = {type for step in steps for type in step.resource.hidden_gold()}
    with running(step.resource for step in steps), ExitStack() as endings:
        owners = []
        for document in documents:
            owners.append(owner := Ownership(document))
            owner.clear(provided, makers, fresh=fresh)
            endings.callback(owner.finish)
            if shares_ids:
                endings.enter_context(numbered_together(document.sets))
            _require(document, expected)
        for step in (step for step in steps if not step.idle):
            with trace.following(step.id):
                _run_step(step, step.maker(config), owners, hidden)
        trace.write_origins()


def _expected_of_input(steps: Sequence[ConfiguredResource], given: Sequence[str]) -> list[str]:
    """The given layers, less those made in time: a config may supply what one that it includes takes as given."""
    required: set[str] = set()
    supplied: set[str] = set()
    for step in steps if given else ():
        required.update(step.required_layers())
        supplied.update(set(step.provided_layers()) - required)
    return [layer for layer in given if layer not in supplied]


def _require(document: Document, layers: Sequence[str]) -> None:
    record = whole_record(document) if layers else {}
    for layer in layers:
        if layer not in record and document.text.strip() and not has_layer(document, layer):
            raise InputError(f"the config takes {layer} as given, but the document '{document.name}' lacks it")


@contextmanager
def _without_gold(documents: Sequence[Document], types: Collection[str]) -> Iterator[None]:
    wholes = [(one, gold) for one in documents if types and (gold := one.sets.get(GOLD_SET))]
    for document, gold in wholes:
        rest = document.sets[GOLD_SET] = gold.sibling(GOLD_SET)
        for one in (one for type in gold.types if type not in types for one in gold.as_added(type)):
            rest.put_back(one)
    try:
        yield
    finally:
        for document, gold in wholes:
            document.sets[GOLD_SET] = gold


def _run_step(step: ConfiguredResource, maker: str, owners: Sequence[Ownership], hidden: Collection[str]) -> None:
    provides, requires, always_runs = step.provided_layers(), step.required_layers(), step.always_runs
    waiting = []
    for owner in owners:
        if step.conditions and not all(condition.holds(owner.document) for condition in step.conditions):
            continue
        if always_runs or not owner.brings_structure(provides):
            kept = owner.from_elsewhere(provides)
            waiting.append(owner)
            # Recorded first, so that a resource can tell its own layers from another tool's.
            if made := [layer for layer in provides if layer not in kept] if kept else provides:
                record_layers(owner.document, made, step.type, requires)
    if not waiting:
        return
    changes_words = always_runs or any(parse_layer(layer).type in ("Token", "Sentence") for layer in provides)
    try:
        with _without_gold([owner.document for owner in waiting], hidden):
            step.resource.process([owner.document.in_set(step.annotation_set) for owner in waiting])
    finally:  # what a failed step leaves behind must never be taken for a user's work
        for owner in waiting:
            owner.after_step(maker, step.type, requires, provides)
            if changes_words:
                owner.document.views.clear()
