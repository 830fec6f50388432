from xml.sax.saxutils import escape

import pytest

from scopegate.pipeline import Document, InputError

WRAPPER = "gate.corpora.ObjectWrapper"
NODES = 'so <Node id="50"/>no<Node id="7"/>'


def gate(sets="", text=NODES, features=""):
    return (
        f"<GateDocument><GateDocumentFeatures>{features}</GateDocumentFeatures>"
        f"<TextWithNodes>{text}</TextWithNodes>\n{sets}</GateDocument>"
    )


def cue(attributes='Id="3"', start=50, end=7):
    return f'<Annotation {attributes} Type="Cue" StartNode="{start}" EndNode="{end}"/>'


def annotation_set(*members):
    return f"<AnnotationSet>{''.join(members)}</AnnotationSet>"


def wrapper(kind, content):
    return f"<?xml version='1.1'?><{WRAPPER}><value class='{kind}'>{content}</value></{WRAPPER}>"


@pytest.fixture
def value_of(read):
    def value(text, java_class, more=""):
        feature = f'<Feature><Name>x</Name><Value className="{java_class}" {more}>{escape(text)}</Value></Feature>'
        return read("a.xml", gate(features=feature))[0].features["x"]

    return value


def test_node_ids_are_labels(read, spans):
    assert spans(read("a.xml", gate(annotation_set(cue())))[0]) == [("Cue", "no")]


def test_annotations_without_ids_are_numbered_and_a_repeated_set_replaces(read):
    [document] = read("a.xml", gate(annotation_set(cue("")) + annotation_set(cue(""), cue(""))))
    assert [one.id for one in document.annotations] == [1, 2]


def test_surrogate_references_are_joined_outside_cdata(read):
    [document] = read("a.xml", gate(text="&#x20ac;&#xd83c;&#xDF89; &#55356;&#57225; <![CDATA[&#xd83c;&#xdf89;]]>"))
    assert document.text == "€🎉 🎉 &#xd83c;&#xdf89;"


@pytest.mark.parametrize(
    ("text", "java_class", "value"),
    [
        (" a ", "java.lang.String", " a "),
        ("", "java.lang.String", ""),
        ("-4", "java.lang.Short", -4),
        ("4x", "java.lang.Integer", "4x"),
        ("1.0E-4", "java.lang.Double", 0.0001),
        ("NaN", "java.lang.Double", "NaN"),
        ("TRUE", "java.lang.Boolean", True),
        ("false", "java.lang.Boolean", False),
        ("a;;b", "java.util.HashSet", ["a", "b"]),
        ("file:/x", "java.net.URL", "file:/x"),
    ],
)
def test_typed_values(value_of, text, java_class, value):
    assert repr(value_of(text, java_class)) == repr(value)


def test_typed_items(value_of):
    assert value_of("1;2", "java.util.ArrayList", 'itemClassName="java.lang.Integer"') == [1, 2]


@pytest.mark.parametrize(
    ("kind", "content", "value"),
    [
        ("set", "<double>0.5</double><null/><string/>", [0.5, None, ""]),
        ("map", "<entry><null/><int-array><int>1</int></int-array></entry>", {"null": [1]}),
        ("list", "<list/><list><int>1</int></list><list reference='../list[2]'/>", [[], [1], [1]]),
        ("date", "2021-03-04 05:06:07.0 UTC", "2021-03-04 05:06:07.0 UTC"),
    ],
)
def test_wrapped_values(value_of, kind, content, value):
    assert value_of(wrapper(kind, content), WRAPPER) == value


DOUBLING = "<list/>" + "".join(f"<list>{f'''<list reference='../../list[{n}]'/>''' * 2}</list>" for n in range(1, 40))


@pytest.mark.parametrize(
    ("kind", "content"),
    [
        ("org.example.Thing", "<size>3</size>"),
        ("list", "<list reference='..'/>"),
        ("list", "<list reference='//*'/>"),
        ("list", "<unclosed>"),
        ("byte-array", "AQID"),
        ("list", DOUBLING),
    ],
    ids=["object", "cycle", "not a path", "broken", "bytes", "doubling"],
)
def test_what_cannot_be_interpreted_is_kept_as_text(value_of, kind, content):
    assert value_of(wrapper(kind, content), WRAPPER) == wrapper(kind, content)


def test_relations_are_kept_and_written_back(read, save, trip):
    relation = '<RelationSet><Relation Id="4" Type="coref" Members="3;3"><UserData/></Relation></RelationSet>'
    [document] = read("a.xml", gate(annotation_set(cue()) + relation))
    assert document.features["gate.relations"][""][0]["members"] == [3, 3]
    assert '<Relation Id="4" Type="coref" Members="3;3"><UserData>' in save(document, "gatexml").read_text()
    assert trip(document, "gatexml") == document


@pytest.mark.parametrize(
    ("sets", "message"),
    [
        (annotation_set(cue(end=60)), r"annotation 3 \(Cue, 50-60\) names the node 60"),
        (annotation_set(cue(start=7, end=50)), "ends before it starts"),
        (annotation_set(cue(), cue()), "used twice"),
        (annotation_set(cue(), cue("")), "mixes"),
        (annotation_set(cue('Id="x"')), "not a whole number"),
        (annotation_set("<Annotation Id='1'/>"), "lacks the attribute Type"),
        ("<Annotations/>", "Did you mean 'AnnotationSet'"),
    ],
)
def test_faults_name_the_line(read, sets, message):
    with pytest.raises(InputError, match=rf"a\.xml:2: .*{message}"):
        read("a.xml", gate(sets))


def test_nodes_are_written_at_utf16_offsets_and_control_characters_as_spaces(save, losses):
    document = Document("🎿\x0cnot")
    document.annotations.add("Cue", 2, 5)
    assert '🎿 <Node id="3"/>not<Node id="6"/>' in save(document, "gatexml").read_text("utf-8")
    assert "control characters" in losses(document, "gatexml")[0]
