"""A rule's Java blocks, which GATE makes into one method, and what they see when they run."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager

from scopegate.pipeline import Annotation
from scopegate.pipeline.steps.running import run_notes
from scopegate.resources.rules.jape.errors import Fault, LimitError
from scopegate.resources.rules.jape.grammar.model import JavaBlock
from scopegate.resources.rules.jape.java.classes import parse_types
from scopegate.resources.rules.jape.java.compiling import calls, switches  # noqa: F401 (they enter their node types)
from scopegate.resources.rules.jape.java.compiling.compiler import Compiler, Frame
from scopegate.resources.rules.jape.java.compiling.names import Imports
from scopegate.resources.rules.jape.java.compiling.source import Source, parts
from scopegate.resources.rules.jape.java.compiling.statements import sequence
from scopegate.resources.rules.jape.java.library.gate.documents import (
    ActionContext,
    Corpus,
    JavaDocument,
    RhsAction,
    Subset,
)
from scopegate.resources.rules.jape.java.objects import LinkedHashMap
from scopegate.resources.rules.jape.java.runtime import BUDGET, Budget, thrown
from scopegate.resources.rules.jape.java.storing import features_as_objects
from scopegate.resources.rules.jape.store import Workspace

# In the order of the frame. The names with a space cannot be written in Java.
_GIVEN = {
    "the budget": "Object",
    "the action": "RhsAction",
    "doc": "Document",
    "inputAS": "AnnotationSet",
    "outputAS": "AnnotationSet",
    "ctx": "ActionContext",
    "bindings": "Map<String,AnnotationSet>",
}


class JavaRun:
    """What Java actions share on one document. They can run only inside `active`."""

    def __init__(self, workspace: Workspace, input_set: str, output_set: str, name: str = "") -> None:
        self.budget = Budget(workspace)
        self.document = JavaDocument(workspace)
        self.sets = self.document.annotations(input_set), self.document.annotations(output_set)
        corpus = run_notes().setdefault(("jape corpus", id(workspace.document.features)), Corpus())
        self.context = ActionContext(name, corpus)

    @contextmanager
    def active(self) -> Iterator[None]:
        before = BUDGET.set(self.budget)
        try:
            with features_as_objects(self.document.document):
                yield
        finally:
            for name in self.document.removed_sets:
                if not self.document.document.sets[name]:
                    del self.document.document.sets[name]
            BUDGET.reset(before)


class JavaActions:
    """Compiles the blocks of one rule in their order. As in GATE, a later one sees an unlabelled one's variables."""

    def __init__(self, rule: str, phase: str, labels: Collection[str], imports: Imports) -> None:
        self._rule, self._phase = rule, phase
        self._locals: Frame = []
        self._compiler = compiler = Compiler(imports)
        for name, type in _GIVEN.items():
            compiler.scopes.declare(name, parse_types(type)[0])
        self._labels = sorted(labels)
        for label in self._labels:
            compiler.scopes.declare(f"{label}Annots", parse_types("AnnotationSet")[0])
        self.faults, self.strings, self.types_made = compiler.faults, compiler.strings, compiler.types_made

    def compile(self, block: JavaBlock) -> Callable[[Frame], bool]:
        """The function tells whether the block ended in `return`, which skips the rule's later actions."""
        compiler = self._compiler
        source = compiler.source = Source(block)
        faults = list(source.syntax_faults())
        if not faults and [node.type for node in parts(source.root)] != ["block"]:
            faults.append(Fault(block.place, "Java syntax: this is not one block", "Check its braces and quotes"))
        if faults:
            self.faults += faults
            return lambda _: False
        [root] = parts(source.root)
        try:
            execute = compiler.statement(root) if block.label else sequence(compiler, parts(root))
        except RecursionError:
            self.faults.append(Fault(block.place, "this Java is nested too deeply"))
        self._locals = [None] * (compiler.scopes.size - len(_GIVEN) - len(self._labels))

        def run(frame: Frame) -> bool:
            try:
                return execute(frame) is not None
            except RecursionError:
                raise LimitError("its action nested calls or collections some hundreds deep") from None
            except TypeError as error:  # a value that got past its declared type, through a raw collection or array
                raise thrown("ClassCastException", "a value is not of its declared type") from error

        return run

    def frame(self, run: JavaRun, bindings: Mapping[str, list[Annotation]]) -> Frame:
        """The variables for one firing."""
        run.budget.start_firing()
        sets = LinkedHashMap()
        for label, bound in bindings.items():
            sets[label] = Subset(run.document, bound.copy(), writable=True)
        given = run.budget, RhsAction(self._rule, self._phase, run.context), run.document, *run.sets, run.context, sets
        return [*given, *map(sets.get, self._labels), *self._locals]
