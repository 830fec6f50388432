"""Calls every method in the table, and checks that what comes back is one of Java's values."""

from contextlib import suppress

from scopegate.resources.rules.jape.errors import UnsupportedError
from scopegate.resources.rules.jape.java import JavaError, JavaRun
from scopegate.resources.rules.jape.java.classes import CLASSES, Type
from scopegate.resources.rules.jape.java.conversions import accepts
from scopegate.resources.rules.jape.java.dispatch import invoker
from scopegate.resources.rules.jape.java.library.gate.documents import RhsAction
from scopegate.resources.rules.jape.java.runtime import Array, Char, Float, Function
from scopegate.resources.rules.jape.store import Workspace

METHODS = [one for owner in CLASSES.values() for overloads in owner.methods.values() for one in overloads]


def call(owner, name, *values):
    return invoker(CLASSES[owner].methods[name])(*values)


def samples(run):
    """Fresh values, among which is one of each class."""
    tokens = run.sets[0].of_types(["Token"])
    matcher = call("Pattern", "matcher", pattern := call("Pattern", "compile", "1"), "11")
    call("Matcher", "find", matcher)
    day, date = call("LocalDate", "of", 2020, 1, 1), call("Date", "new", 0)
    made = {
        "StringBuilder StringTokenizer StringJoiner Scanner DecimalFormat BigDecimal": ["1"],
        "HashSet LinkedHashSet TreeSet PriorityQueue": [["1", "2"]],
        "HashMap LinkedHashMap TreeMap": [{"1": "1"}],
        "SimpleEntry": ["1", "1"],
        "GregorianCalendar": [2020, 1, 1],
        "SimpleDateFormat": ["d"],
        "AtomicInteger MathContext": [1],
        "Object": [],
    }
    return [
        *("1", 1, 1.5, Float(1.5), Char(49), True, ["1", "1"], {"1": "1"}, Array(["1", "1"])),
        *(call(name, "new", *given) for names, given in made.items() for name in names.split()),
        *(tokens, next(iter(tokens)), run.document, run.context, run.context.corpus, RhsAction("R", "P", run.context)),
        *(call("AnnotationSet", "firstNode", tokens), call("Document", "getContent", run.document)),
        *(call("Document", "getSourceUrl", run.document), call("Iterable", "iterator", ["1"]), matcher, pattern),
        *(call("Stream", "of", 1), call("Optional", "of", 1), call("Collectors", "toList"), day, date),
        *(call("Period", "between", day, day), call("Month", "of", 1), call("DateTimeFormatter", "ofPattern", "d")),
        *(call("Out", "getPrintWriter"), call("Map", "keySet", {}), Function(lambda *_: 1)),
        *(kind("1") for kind in JavaError.classes.values()),
    ]


def test_no_method_leaks_a_python_object_or_error(tokenised):
    held, wrong, gave = set().union(*(one.held for one in CLASSES.values()), [type(None)]), [], 0
    for method in METHODS:
        run = JavaRun(Workspace(tokenised("aa")), "", "")
        with run.active(), suppress(JavaError, UnsupportedError):
            values, types = samples(run), [*[Type(method.owner.name)] * (not method.static), *method.parameters]
            given = [next(one for one in values if accepts(type_, type(one))) for type_ in types]
            result = invoker([method])(*given)
            gave += 1
            if method.result.name != "void" and type(result) not in held:
                wrong.append(f"{method.owner.name}.{method}")
    assert wrong == []
    assert gave > 0.9 * len(METHODS)
