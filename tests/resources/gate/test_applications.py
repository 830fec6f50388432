import zipfile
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
TOKENISER = "gate.creole.tokeniser.DefaultTokeniser"
CONTEXT = "gate.context.ContextFeaturesTagger"
ON_WORDS = "com.jpetrak.gate.stringannotation.extendedgazetteer"
ROOT = "gate.util.persistence.GateApplication"


def value(given):
    if isinstance(given, dict):
        entries = "".join(f"<entry>{value(key)}{value(item)}</entry>" for key, item in given.items())
        return f"<map><localMap>{entries}</localMap></map>"
    if isinstance(given, str) and given.startswith("<resourceType>"):
        return f"<pr>{given}</pr>"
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
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("SCOPEGATE_ANNIE", "SCOPEGATE_PLUGINS"):
        monkeypatch.delenv(name, raising=False)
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
    gates = list(read_documents(shared / "gate/resources/orthomatcher/after"))
    ours = Pipeline.load(path).pipe(one.text for one in gates)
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


def jape(write, name, rules, **parameters):
    write(f"app/{name}.jape", f"Phase: P\nOptions: control = all\n{rules}")
    return step("gate.creole.Transducer", name, grammarURL=f"$relpath${name}.jape", **parameters)


def marked(path, text, type, set="", **options):
    document = Pipeline.load(path, import_options=ImportOptions(**options))(text)
    return [(document.text_of(one), one.features) for one in document.annset(set).of_type(type)]


def jar(path, major):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("resources/a.def", f"a.lst:{major}")
        archive.writestr("resources/a.lst", "pump")
        archive.writestr("../../../outside.txt", "")


IN_TOOLS = "creole://uk.ac.gate.plugins;tools;8.5/resources/a.def"


@pytest.mark.parametrize(
    "place",
    [
        "mine/gateplugin-Tools/src/main/resources/resources",
        "mine/gateplugin-Tools-master/src/main/resources/resources",
        "mine/plugins/Tools/resources",
        "mine/tools-8.6.jar",
        "app/plugins/Tools/resources",
        "maven-cache.gate/uk/ac/gate/plugins/tools/8.5/tools-8.5.jar",
        "home/.m2/repository/uk/ac/gate/plugins/tools/8.5/tools-8.5.jar",
        "cache/tools",
    ],
)
def test_where_a_plugin_is_found(save, write, tmp_path, place):
    path = save(lookup(listsURL=IN_TOOLS))
    with pytest.raises(ConfigError, match=r"(?s)plugin tools's a\.def.*`scopegate fetch tools`.*--plugins DIR"):
        lookups(path)
    if place.endswith(".jar"):
        jar(tmp_path / place, "found")
    else:
        write(f"{place}/a.def", "a.lst:found")
        write(f"{place}/a.lst", "pump")
    assert lookups(path, plugins=(tmp_path / "mine",) * place.startswith("mine")) == [("", "found")]
    assert not [one for one in tmp_path.rglob("outside.txt") if one.parent.parent != tmp_path / "cache/jars"]


def test_the_saved_version_goes_before_the_latest(save, tmp_path):
    for version in ("8.4", "8.5", "8.10"):
        jar(tmp_path / f"mine/tools-{version}.jar", version)
    for url, major in ((IN_TOOLS, "8.5"), (IN_TOOLS.replace("8.5", "9"), "8.10"), ("$gateplugins$Tools/a.def", "8.10")):
        assert lookups(save(lookup(listsURL=url)), plugins=(tmp_path / "mine",)) == [("", major)]


def test_bad_folders_of_plugins(save, write, tmp_path):
    path = save(lookup(listsURL=IN_TOOLS))
    with pytest.raises(ConfigError, match="no such folder of plugins"):
        lookups(path, plugins=(tmp_path / "gone",))
    with pytest.raises(ConfigError, match=r"tools-8\.5\.jar cannot be read"):
        lookups(path, plugins=(write("mine/tools-8.5.jar", "<html>").parent,))


def test_annies_folder_may_be_relative(cli, save, write, tmp_path, monkeypatch):
    write("annie/resources/sentenceSplitter/gazetteer/lists.def", "a.lst:splitter_abbreviation")
    write("annie/resources/sentenceSplitter/gazetteer/a.lst", "Wd")
    path = save(step(TOKENISER), step("gate.creole.splitter.SentenceSplitter"))
    monkeypatch.chdir(tmp_path)
    assert len(marked(path, "On Wd. Six she slept.", "Sentence", annie=Path("annie"))) == 1


@pytest.mark.parametrize(
    "content",
    ["µg\nnaïve\n".encode(encoding) for encoding in ("utf-8", "cp1252", "utf-16")] + [b"\xb5g\nna\xc3\xafve\n"],
)
def test_a_list_in_another_encoding_loses_no_entry(save, write, content):
    write("app/lists/a.lst", content)
    assert [text for text, _ in marked(save(lookup(encoding="UTF-8")), "5 µg, naïve", "Lookup")] == ["µg", "naïve"]


@pytest.mark.parametrize("flags", [["--skip-unsupported"], ["--skip", "groovy"]])
def test_skipping_every_step_is_an_error(cli, save, flags):
    status, out, err = cli("run", save(step(GROOVY, "Export")), "--text", "pump", *flags)
    assert (status, out) == (2, "")
    assert "every step is skipped" in err


def test_a_second_application_and_another_tools_lookups_are_kept(save, tmp_path):
    first = Pipeline.load(save(lookup()).rename(tmp_path / "app/first.xgapp"))
    second = Pipeline.load(save(lookup(listsURL="$relpath$my%20lists/a.def")))
    document = Document("London pump")
    document.annotations.add("Lookup", 0, 6, {"majorType": "city"})
    for pipeline in (first, second, first, second):
        pipeline(document)
    assert sorted(one.features["majorType"] for one in document.annotations) == ["city", "lists", "my lists"]


@pytest.mark.parametrize("parameter", ["grammarURL", "sourceURL"])
def test_jape_plus_compares_across_types(save, write, parameter):
    makes = jape(write, "a", "Rule: A ({Lookup}):m --> :m.N = {w = 5}")
    write("app/b.jape", 'Phase: P Input: N Rule: B ({N.w == "5"}):m --> :m.Five = {}')
    path = save(lookup(), makes, step("gate.jape.plus.Transducer", **{parameter: "$relpath$b.jape"}))
    assert marked(path, "pump", "Five") == [("pump", {})]


def test_other_taggers_are_ours_if_they_are_english(cli, save):
    path = save(
        step(TOKENISER), step("gate.stanford.Tagger"), step("gate.stanford.Tagger"), step("gate.opennlp.OpenNlpPOS")
    )
    status, out, err = cli("run", path, "--text", "The pumps", "--type", "Token")
    assert (status, "category=NNS" in out, err.count("Stanford's"), err.count("OpenNLP's")) == (0, True, 1, 1)
    for tagger in (
        step("gate.stanford.Tagger", modelFile="$relpath$english-app/french.tagger"),
        step("gate.opennlp.OpenNlpPOS", model="$relpath$de-pos-maxent.bin"),
    ):
        assert "not known to be for English" in cli("check", save(step(TOKENISER), tagger)).err


def test_a_subclass_has_its_own_plugins_files(save, write, tmp_path):
    write("mine/gateplugin-Tools/resources/VP/VerbGroups.jape", "Phase: P Rule: R ({Lookup}):m --> :m.VG = {}")
    path = save(lookup(), step("gate.creole.VPChunker"))
    assert marked(path, "pump", "VG", plugins=(tmp_path / "mine",)) == [("pump", {})]
    with pytest.raises(ConfigError, match="it has no listsURL"):
        lookups(save(step("cebuano.CebuanoGazetteer")), annie=tmp_path / "annie")


def test_the_further_gazetteers(save, write):
    write("app/lists/a.lst", "pump\n10:30\n")
    lists = "$relpath$lists/a.def"
    path = save(
        step(TOKENISER),
        step("com.ontotext.gate.gazetteer.HashGazetteer", listsURL=lists, annotationSetName="Hash"),
        step(
            f"{ON_WORDS}.ExtendedGazetteer", configFileURL=lists, caseSensitive="false", outputAnnotationSet="Extended"
        ),
        step(f"{ON_WORDS}.FeatureGazetteer", configFileURL=lists, caseSensitive="false", textFeature="string"),
        step(
            "gate.creole.gazetteer.FlexibleGazetteer",
            gazetteerInst=lookup(caseSensitive="false", gazetteerFeatureSeparator=None),
            inputFeatureNames=["Token.string"],
            outputASName="Flexible",
        ),
    )
    document = Pipeline.load(path)("Pump at 10:30")
    found = {name: list(map(document.text_of, one.of_type("Lookup"))) for name, one in document.sets.items()}
    assert [found[name] for name in ("Hash", "Extended", "Flexible")] == [["10:30"], *[["Pump", "10:30"]] * 2]
    assert document.annotations.of_type("Token")[0].features["majorType"] == "lists"


def test_contexts_features_have_the_values_that_grammars_test(save, write):
    write("app/lists/a.lst", "fever\nasthma\nstroke\nrash\ncough\n")
    steps = [step(CONTEXT, conceptAnnotationName="Lookup", inputASName=name) for name in "AB"]
    pipeline = Pipeline.load(save(step(TOKENISER), *(lookup(annotationSetName=name) for name in "AB"), *steps))
    text = "She has no fever. Her mother has asthma. She has a history of stroke. Call if a rash develops. Has a cough."
    document = pipeline(text)
    for name in "AB":
        assert [list(one.features.values())[1:] for one in document.sets[name].of_type("Lookup")] == [
            ["Negated", "Patient", "Recent"],
            ["Affirmed", "Other", "Recent"],
            ["Affirmed", "Patient", "historical"],
            ["Affirmed", "Patient", "hypothetical"],
            ["Affirmed", "Patient", "Recent"],
        ]
    assert document.annotations.types == ["SpaceToken", "Token"]


HOOKS = """
def copy(document, input_set, output_set, parameters):
    for one in input_set.of_type("Lookup"):
        output_set.add("Copy", one.start, one.end, dict(parameters))

def fail(document):
    return 1 / 0

def greedy(document, corpus):
    pass
"""


def test_a_function_in_a_steps_place(cli, save, write, tmp_path):
    script = step(GROOVY, "Copy them", inputASName="A", outputASName="B", scriptParams={"ward": "7"})
    later = jape(write, "a", "Rule: A ({Copy}):m --> :m.Seen = {ward = :m.Copy.ward}", inputASName="B")
    path, hooks = save(lookup(annotationSetName="A"), script, later, step(GROOVY)), write("hooks.py", HOOKS)
    options = {"replace": (f"Copy them={hooks}:copy",), "skip": ("groovy",)}
    assert marked(path, "pump", "Seen", **options) == [("pump", {"ward": "7"})]
    include = '<include config="app/my.xgapp" skip="groovy" replace="copy-them=hooks.py:copy"/>'
    assert marked(write("my.xml", f"<pipeline>{include}</pipeline>"), "pump", "Seen") == [("pump", {"ward": "7"})]
    for target, message in {
        f"groovy={hooks}:fail": "hooks.py:7: fail() raised ZeroDivisionError",
        f"groovy={hooks}:greedy": "must take the document",
        f"groovy={hooks}:cpoy": "Did you mean 'copy'?",
        "groovy=gone.py:copy": "names no Python file",
        "Paste=hooks.py:copy": "unknown step to replace",
        "groovy": "STEP=FILE.py:FUNCTION",
    }.items():
        status, _, err = cli("run", path, "--text", "pump", "--replace", target)
        assert (status > 0, message in err) == (True, True), err


def test_the_table_that_replaces_an_export(cli, save, write):
    write(
        "app/e.groovy", 'new File("a.csv").withWriter { doc.getAnnotations("Out").get("Lookup").each { println it } }'
    )
    path = save(lookup(), lookup(annotationSetName="Out"), step(GROOVY, scriptURL="$relpath$e.groovy"))
    advice = cli("check", path).err.rpartition("add: ")[2].split()
    assert advice == ["--to", "csv", "--type", "Out:Lookup"]
    status, out, _ = cli("run", path, "--text", "a pump", "--skip", "groovy", *advice)
    assert (status, len(out.splitlines())) == (0, 2)


RULES = """
Rule: Needs ({Measurement} {Lookup}):m --> :m.Dose = {}
Rule: Either ({Measurement} | {Lookup}):m --> :m.Kept = {}
Rule: Optional (({Measurement})? {Lookup, !Measurement}):m --> :m.Kept = {}
Rule: Inside ({Lookup within Measurement}):m --> :m.Kept = {}
Rule: Affirmed ({Lookup.Negation == Affirmed}):m --> :m.Kept = {}
Rule: NotNegated ({Lookup.Negation != Negated}):m --> :m.Kept = {}
Rule: Scripted ({Block}):m --> :m.Kept = {}
Rule: NeverDid ({Nothing}):m --> :m.Kept = {}
"""


def test_the_rules_that_can_no_longer_fire(cli, save, write):
    write("app/s.groovy", 'outputAS.add(0L, 1L, "Block", features)')
    path = save(
        lookup(),
        step("gate.creole.measurements.MeasurementsTagger", "Units"),
        step(CONTEXT, "ConText", conceptAnnotationName="Lookup"),
        step(GROOVY, "Blocks", scriptURL="$relpath$s.groovy"),
        jape(write, "a", RULES),
        step("gate.creole.annotransfer.AnnotationSetTransfer", outputASName="Out"),
        jape(
            write, "b", "Rule: Later ({Dose}):m --> :m.X = {}\nRule: Fine ({Kept}):m --> :m.X = {}", inputASName="Out"
        ),
    )
    assert "Without it, these 3 rules can no longer fire: Needs (a.jape:4), Inside" in cli("check", path).err
    status, out, err = cli("check", path, "--skip-unsupported", "--skip", "context")
    assert (status, "this rule can no longer fire: Affirmed (a.jape:8)" in err) == (0, True)
    assert [line.strip() for line in out.splitlines() if " needs " in line] == [
        "Needs (a.jape:4) needs Measurement",
        "Inside (a.jape:7) needs Measurement",
        "Later (b.jape:3) needs Dose in the set Out",
        "Affirmed (a.jape:8) needs Negation=Affirmed",
        "Scripted (a.jape:10) needs Block",
    ]


def test_import_repeats_but_never_replaces_a_list(cli, save, tmp_path):
    output, listed = tmp_path / "mine.xml", tmp_path / "app/lists/a.lst"
    assert [cli("import", save(*[lookup()] * count), "-o", output).status for count in (1, 2)] == [0, 0]
    assert (cli("import", save(lookup()), "-o", listed, "--overwrite").status, listed.read_text()) == (2, "pump\n")


def test_plain_text_has_paragraphs_as_in_gate(cli, save, write, tmp_path):
    rules = "Rule: A ({paragraph}):m --> :m.Block = {}"
    path = save(jape(write, "a", rules, inputASName="Original markups"))
    assert [text for text, _ in marked(path, "One\n\nTwo", "Block")] == ["One", "Two"]
    assert cli("run", path, write("in/a.txt", "One\r\rTwo"), "-o", tmp_path / "out").status == 0
    (document,) = read_documents(tmp_path / "out")
    assert (document.text, document.features["gate.SourceURL"][-9:]) == ("One\n\nTwo", "/in/a.txt")


LETTER = (
    "Clinic date: 14/03/2019\n\nRe: Mr John Smith, DOB 02/07/1975\n\nDiagnosis: Focal epilepsy.\n\n"
    "His EDSS is 6.5. He takes lamotrigine 100mg twice a day. He stopped olanzapine 10 mg."
)


@pytest.mark.parametrize(
    ("name", "skip", "set", "type"),
    [
        ("ExECT-V2/epilepsyDiagnosis.xgapp", "", "Output", "Diagnosis"),
        ("ExECT-V2/epilepsy.xgapp", "groovy, DocumentNormalizer", "Output", "Prescription"),
        ("IDEx/IDEx.xgapp", "groovy", "Output", "Date_of_Birth"),
        ("MS_NLP/application.xgapp", "", "Output", "EDSS"),
        ("EDSS-Algorithm/application.xgapp", "groovy", "MS", "EDSS"),
        ("brc-gate-pharmacotherapy/application.xgapp", "groovy, measurements, schema", "", "Drug"),
        ("gateplugin-UNGA/src/main/resources/resources/application.xgapp", "groovy, dates", "", "Person"),
        ("gateplugin-Lang_Romanian/src/main/resources/resources/romanian.gapp", "", "", "Date"),
        (
            "concept-suggester/application/application.xgapp",
            "opennlp, lingpipe, stanford, learningframework",
            "Final",
            "Sentence",
        ),
    ],
)
def test_published_applications_run(save, published, name, skip, set, type):
    assert marked(published / name, LETTER, type, set, skip=(skip,), plugins=(published,))
