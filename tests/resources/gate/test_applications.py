from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from scopegate.pipeline import ConfigError, Document, Pipeline, read_documents
from scopegate.pipeline.config import ImportOptions
from scopegate.resources.gate.applications.conversion import convert_application

GAZETTEER = "gate.creole.gazetteer.DefaultGazetteer"
GROOVY = "gate.groovy.ScriptPR"
ROOT = "gate.util.persistence.GateApplication"


def value(given):
    if isinstance(given, list):
        return f"<list><localList>{''.join(map(value, given))}</localList></list>"
    if isinstance(given, str) and given.startswith(("$", "file:", "creole:", "jar:", "http:")):
        return f"<url><uriString>{given}</uriString></url>"
    return "<null/>" if given is None else f"<string>{given}</string>"


def step(type, name="A step", **parameters):
    entries = "".join(f"<entry>{value(key)}{value(given)}</entry>" for key, given in parameters.items())
    heading = f"<resourceType>{type}</resourceType><resourceName>{name}</resourceName>"
    return f"{heading}<initParams><localMap>{entries}</localMap></initParams>\n"


def lookup(**parameters):
    return step(GAZETTEER, **{"listsURL": "$relpath$lists/a.def", **parameters})


def controller(*steps):
    """As GATE saves one: each step is written under its strategy, and referred to after that."""
    pairs = [one if isinstance(one, tuple) else ("<runMode>1</runMode>", one) for one in steps]
    strategies = "".join(f"<s>{strategy}<pr>{one}</pr></s>" for strategy, one in pairs)
    references = "".join(f'<p reference="../../../strategiesList/localList/s[{n + 1}]/pr"/>' for n in range(len(steps)))
    return (
        f"<strategiesList><localList>{strategies}</localList></strategiesList>"
        f"<prList><localList>{references}</localList></prList>"
        "<resourceType>gate.creole.ConditionalSerialAnalyserController</resourceType>"
    )


def when(feature, value):
    return f"<runMode>4</runMode><featureName>{feature}</featureName><featureValue>{value}</featureValue>"


def whole(content):
    return f"<{ROOT}><application>{content}</application></{ROOT}>"


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOPEGATE_DATA", str(tmp_path / "cache"))
    monkeypatch.delenv("SCOPEGATE_ANNIE", raising=False)
    for folder in ("app/lists", "app/my lists", "annie/resources/gazetteer"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "a.lst").write_text("pump\n")
        for name in ("a.def", "lists.def"):
            (tmp_path / folder / name).write_text(f"a.lst:{Path(folder).name}\n")

    def write(*steps):
        (tmp_path / "app/my.xgapp").write_text(whole(controller(*steps)))
        return tmp_path / "app/my.xgapp"

    return write


def lookups(path, text="pump", features=None, **options):
    document = Pipeline.load(path, import_options=ImportOptions(**options))(Document(text, features=features))
    return [
        (name, one.features["majorType"]) for name, found in document.sets.items() for one in found.of_type("Lookup")
    ]


@pytest.mark.parametrize(
    ("url", "major"),
    [
        ("$relpath$lists/a.def", "lists"),
        ("$relpath$../APP/Lists/A.def", "lists"),
        ("$relpath$my%20lists/a.def", "my lists"),
        ("file:{}/app/lists/a.def", "lists"),
        ("$gatehome$plugins/ANNIE/resources/gazetteer/a.def", "gazetteer"),
        ("$gateplugins$ANNIE/resources/gazetteer/a.def", "gazetteer"),
        ("$relpath$../../gate/plugins/ANNIE/resources/gazetteer/a.def", "gazetteer"),
        ("creole://uk.ac.gate.plugins;annie;9.1/resources/gazetteer/a.def", "gazetteer"),
        ("jar:file:/C:/m2/annie-8.5.jar!/resources/gazetteer/a.def", "gazetteer"),
    ],
)
def test_paths(save, tmp_path, url, major):
    assert lookups(save(lookup(listsURL=url.format(tmp_path))), annie=tmp_path / "annie") == [("", major)]


def test_annies_folder_is_named_or_fetched(save, tmp_path, monkeypatch):
    path = save(step(GAZETTEER))
    with pytest.raises(ConfigError, match=r"(?s)needs ANNIE's gazetteer/lists\.def.*scopegate fetch annie"):
        lookups(path)
    with pytest.raises(ConfigError, match="not a folder of ANNIE's resources"):
        lookups(path, annie=tmp_path / "app")
    with monkeypatch.context() as patch:
        patch.setenv("SCOPEGATE_ANNIE", str(tmp_path / "annie"))
        assert lookups(path) == [("", "gazetteer")]
    (tmp_path / "cache").mkdir()
    (tmp_path / "annie/resources").rename(tmp_path / "cache/annie")
    assert lookups(path) == [("", "gazetteer")]


def test_parameters_and_named_sets(save):
    path = save(
        lookup(annotationSetName="Bio"),
        lookup(annotationSetName="Bio", caseSensitive="false", gazetteerFeatureSeparator=None),
        step(
            "gate.creole.annotransfer.AnnotationSetTransfer",
            inputASName="Bio",
            outputASName="Out",
            annotationTypes=["Lookup"],
        ),
    )
    assert lookups(path, "pump PUMP") == [("Out", "lists")] * 3


@pytest.mark.parametrize(
    ("features", "sets"), [({}, "A"), ({"lang": "en"}, "AB"), ({"lang": "en", "ward": 7}, "ABC"), ({"ward": 7}, "A")]
)
def test_nested_and_conditional_controllers(save, features, sets):
    inner = controller(lookup(annotationSetName="B"), (when("ward", 7), lookup(annotationSetName="C")))
    never = [("<runMode>2</runMode>", step(GROOVY)), ("<shouldRun>false</shouldRun>", controller(lookup()))]
    path = save(lookup(annotationSetName="A"), (when("lang", "en"), inner), *never)
    assert "".join(name for name, _ in lookups(path, features=features)) == sets


def test_a_reset_clears_the_way_for_a_document_that_gate_annotated(save):
    path = save(
        step("gate.creole.annotdelete.AnnotationDeletePR"), step("gate.creole.tokeniser.DefaultTokeniser"), lookup()
    )
    document = Document("a pump")
    for type in ("Token", "SpaceToken", "Lookup", "Person"):
        document.annotations.add(type, 0, 6, {"string": "old"})
    pipeline = Pipeline.load(path)
    for _ in range(2):
        found = [(one.type, one.start) for one in pipeline(document).annotations.of_type()]
        assert found == [("Token", 0), ("SpaceToken", 1), ("Token", 2), ("Lookup", 2)]


@pytest.mark.parametrize("name", ["", "Mine"])
def test_tags_and_roots_on_the_applications_tokens_or_the_inputs(save, name):
    tokens = step("gate.creole.tokeniser.DefaultTokeniser", annotationSetName=name)
    rest = [
        step("gate.creole.splitter.SentenceSplitter", inputASName=name),
        step("gate.creole.POSTagger", inputASName=name),
        step("gate.creole.morph.Morph", annotationSetName=name),
    ]
    brought = Document("The pumps")
    for start, end in ((0, 3), (4, 9)):
        brought.annset(name).add("Token", start, end)
    for document in (Pipeline.load(save(tokens, *rest))("The pumps"), Pipeline.load(save(*rest))(brought)):
        found = [(one.features["category"], one.features["root"]) for one in document.sets[name].of_type("Token")]
        assert found == [("DT", "the"), ("NNS", "pump")]


def test_a_grammar_sees_its_steps_features(save, tmp_path):
    action = 'doc.getFeatures().put("seen", ctx.getPRFeatures().get("ward"));'
    (tmp_path / "app/a.jape").write_text(f"Phase: P Input: Lookup Rule: R ({{Lookup}}) --> {{ {action} }}")
    features = f"<features><localMap><entry>{value('ward')}{value('7')}</entry></localMap></features>"
    path = save(lookup(), step("gate.creole.Transducer", grammarURL="$relpath$a.jape") + features)
    assert Pipeline.load(path)("pump").features["seen"] == "7"


def test_every_step_that_cannot_run_is_named_at_once(cli, save):
    path = save(
        step(GROOVY, "Export"),
        step("os.system", "Shell"),
        step("gate.creole.Transducer", "Classes", ontology="$relpath$o.owl"),
        lookup(listsURL="$relpath$gone.def"),
        lookup(listsURL="http://example.invalid/a.def"),
    )
    status, out, err = cli("run", path, "--text", "pump")
    assert (status, out) == (2, "")
    for part in ("line 1: 'Export' (gate.groovy", "line 2: 'Shell'", "sets ontology", "gone.def", "not a file on this"):
        assert part in err
    assert "2 of this application's steps" in cli("run", path, "--text", "pump", "--skip-unsupported").err


@pytest.mark.parametrize(
    "flags", [["--skip-unsupported"], ["--skip", "groovy"], ["--skip", "ScriptPR"], ["--skip", "Export, all"]]
)
def test_a_step_is_skipped_when_the_user_says_so(cli, save, flags):
    status, out, err = cli("run", save(step(GROOVY, "Export, all"), lookup()), "--text", "pump", *flags)
    assert (status, "Lookup" in out) == (0, True)
    assert "skipping 'Export, all'" in err


def test_an_unknown_step_to_skip(cli, save):
    assert "Valid choices: ScriptPR" in cli("import", save(step(GROOVY)), "--skip", "Ortho").err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<pipeline/>", "not a saved GATE application"),
        (whole('<prList reference="../nowhere"/><resourceType>gate.creole.SerialController</resourceType>'), "nothing"),
        (whole('<resourceType reference="."/>'), "leads to nothing"),
        (whole(controller(lookup()).replace("../../../strategiesList/localList/s[1]/pr", "../../..")), "one another"),
        (whole(controller(("<runMode>3</runMode>", lookup()))), "unknown runMode"),
        (whole(controller(*[step(GROOVY)] * 600)), "more than 500 steps"),
        (whole(controller(lookup()))[:200], "broken XML"),
    ],
    ids=range(7),
)
def test_a_broken_file(tmp_path, content, message):
    (tmp_path / "a.xgapp").write_text(content)
    with pytest.raises(ConfigError, match=message):
        Pipeline.load(tmp_path / "a.xgapp")


@given(st.data())
def test_a_damaged_file_is_read_or_refused(checkout, tmp_path_factory, data):
    root = etree.parse(checkout / "examples/gate/doses.xgapp").getroot()
    elements = list(root.iter())[1:]
    for index in data.draw(st.sets(st.integers(0, len(elements) - 1), max_size=6)):
        element, junk = elements[index], data.draw(st.sampled_from(["", "..", "../..", "$relpath$%00", "-", "x[0]"]))
        match data.draw(st.integers(0, 2)):
            case 0:
                element.getparent().remove(element)
            case 1:
                element.set("reference", junk)
            case 2:
                element.text = junk
    path = tmp_path_factory.getbasetemp() / "damaged.xgapp"
    path.write_bytes(etree.tostring(root).replace(b"$relpath$d", f"file:{checkout}/examples/gate/d".encode()))
    try:
        config = convert_application(path, ImportOptions(skip_unsupported=True))
    except ConfigError:
        return
    assert etree.fromstring(etree.tostring(config)).tag == "pipeline"


def test_import_writes_a_config_that_moves_with_its_files(cli, save, tmp_path):
    path = save(lookup(), step(GROOVY, "To -- CSV-"))
    assert cli("import", path, "-o", tmp_path / "app/configs/my.xml", "--skip-unsupported").status == 0
    (tmp_path / "app").rename(tmp_path / "moved")
    assert lookups(tmp_path / "moved/configs/my.xml") == [("", "lists")]
    assert "Skipped: 'To - CSV-'" in (tmp_path / "moved/configs/my.xml").read_text()


def test_import_overwrites_only_when_asked_and_never_the_application(cli, save, tmp_path):
    path, output = save(lookup()), tmp_path / "mine.xml"
    output.write_text("edited")
    assert (cli("import", path, "-o", output).status, output.read_text()) == (2, "edited")
    assert cli("import", path, "-o", output, "--overwrite").status == 0
    assert cli("import", path, "-o", path, "--overwrite").status == 2


def test_annie_finds_gates_entities(shared, annie):
    path = annie / "ANNIE_with_defaults.gapp"
    gates = list(read_documents(shared / "gate/jape/annie/after"))
    ours = Pipeline.load(path, import_options=ImportOptions(skip=("OrthoMatcher",))).pipe(one.text for one in gates)
    types = ("Person", "Organization", "Location", "Date", "Money", "Percent")
    key, found = (
        {
            (n, one.type, one.start, one.end)
            for n, text in enumerate(side)
            for one in text.annotations
            if one.type in types
        }
        for side in (gates, ours)
    )
    assert 2 * len(key & found) / (len(key) + len(found)) >= 0.98
