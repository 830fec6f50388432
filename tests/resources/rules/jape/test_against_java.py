"""Where Python's habits differ from Java's. java_cases.txt has what Java 17 gives."""

import shutil
import subprocess
from pathlib import Path

import pytest

from scopegate.resources.rules.jape.errors import GrammarError, RuleError

LINES = Path(__file__).with_name("java_cases.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.rsplit("  is  ", 1) for line in LINES if line and not line.startswith("#")]
PACKAGES = "util util.stream text math time time.format"


def caught(code):
    """Statements that leave in `seen` the value after `=>`, or the class of the exception."""
    statements, _, value = code.rpartition("=>")
    return f"""String seen; try {{ {statements} seen = "" + ({value}); }}
        catch (Exception error) {{ seen = error.toString().split(":")[0]; }}"""


def java_results(cases, folder):
    imports = "".join(f"import java.{name}.*;" for name in PACKAGES.split())
    blocks = "\n".join(f"{{ {caught(code)} System.out.println(seen); }}" for code in cases)
    (folder / "Cases.java").write_text(
        f"{imports} class Cases {{ public static void main(String[] _a) {{ {blocks} }} }}"
    )
    options = ["-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US", "-XX:TieredStopAtLevel=1"]
    return subprocess.check_output(["java", *options, folder / "Cases.java"], text=True).splitlines()


@pytest.fixture(scope="module")
def seen(transduce):
    def run(code, right_side=""):
        output = 'Utils.addAnn(outputAS, mAnnots, "Out", Utils.featureMap("seen", seen));'
        first = f"Phase: First Input: Box Rule: R ({{Box}}):m --> {right_side}\n" if right_side else ""
        grammar = f"{first}Phase: P Input: Box Rule: R ({{Box}}):m --> :m{{ {caught(code)} {output} }}"
        return transduce(grammar, "aa bb", ("Box", 0, 2, {"n": 5, "ids": [0]}))[-1][2]["seen"]

    return run


@pytest.mark.parametrize(("code", "expected"), CASES, ids=range(len(CASES)))
def test_we_give_what_java_gives(seen, code, expected):
    assert seen(code) == expected


@pytest.mark.skipif(not shutil.which("javac"), reason="no Java compiler is installed")
def test_java_gives_what_is_stored(tmp_path):
    assert java_results([code for code, _ in CASES], tmp_path) == [expected for _, expected in CASES]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ('=> inputAS.get("", 0L, 2L).size() + " " + inputAS.getCovering(" ", 0L, 1L).size()', "3 3"),
        ('=> (made.get("n") instanceof Long) + " " + (made.get("size") instanceof Integer)', "true true"),
        ('=> made.get("n").equals(5) + " " + made.get("n").equals(5L)', "false true"),
        ('=> (box.get("n") instanceof Long) + " " + (box.get("n") instanceof Integer)', "true false"),
        ('=> (Integer) box.get("n") + " " + ((List) box.get("ids")).contains(token.getId())', "5 true"),
        ('Map m = new HashMap(); m.put(token.getId(), "id"); => m.get(Utils.start(token)) + " " + m.get(0)', "null id"),
        ('Map m = new HashMap(); m.put(5, "found"); => m.get(box.get("n"))', "found"),
    ],
)
def test_numbers_and_queries_of_gate(seen, code, expected):
    """A number from a file does not say its class, so it serves as either."""
    given = """Annotation token = inputAS.get(0); FeatureMap box = Utils.getOnlyAnn(mAnnots).getFeatures();
        FeatureMap made = Utils.getOnlyAnn(inputAS.get("Made")).getFeatures();"""
    assert seen(given + code, ":m.Made = {n = 5, size = :m@length}") == expected


@pytest.mark.parametrize(
    "code",
    [
        '=> new SimpleDateFormat("dd ww")',
        'String p = "dd " + "G"; => new SimpleDateFormat(p, Locale.UK)',
        'String[] all = {"dd", "DDD"}; for (String p : all) new SimpleDateFormat(p); => 1',
        'String[] all = {"dd", "DDD"}; => new SimpleDateFormat(all[1])',
        'for (String p : Arrays.asList("dd", "dd[/MM]")) DateTimeFormatter.ofPattern(p); => 1',
        '=> DateTimeFormatter.ofPattern("MMMMM")',
        '=> new DecimalFormat("0.0E0")',
        "=> new DecimalFormat(\"0'%'\")",
        'DecimalFormat f = new DecimalFormat(); f.applyPattern("#,##,##0"); => f',
        '=> String.format("%tY", 5L)',
        '=> "%g".formatted(1.5)',
        '=> MessageFormat.format("{0,number}", 5)',
        '=> TimeZone.getTimeZone("Europe/London")',
        '=> new Locale("fr")',
    ],
)
def test_a_pattern_that_we_lack_is_refused_at_load(seen, code):
    with pytest.raises(GrammarError, match="support"):
        seen(code)


@pytest.mark.parametrize(
    "code",
    [
        '=> new SimpleDateFormat("g".toUpperCase())',
        '=> new DecimalFormat("0.0e0".toUpperCase())',
        '=> new SimpleDateFormat("HH z").parse("10 EST")',
        "=> Calendar.getInstance().get(Calendar.YEAR)",
    ],
)
def test_catch_does_not_hide_what_we_lack(seen, code):
    with pytest.raises(RuleError, match=r"not supported|no clock"):
        seen(code)
